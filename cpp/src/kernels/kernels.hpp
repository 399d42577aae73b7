#pragma once

// The innermost loops. Their sources are compiled for each instruction set, and chosen at run
// time. They call no library template: the linker could give the portable build an AVX2 copy of it.

#include <cstddef>
#include <cstdint>

namespace phonocore {

enum class InstructionSet;

static inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

// A token of up to 7 bytes is its own key in an open-addressed table.
struct TokenSlot {
  static constexpr std::uint64_t vacant = ' ';
  static constexpr std::uint64_t multiplier = 0x9E3779B97F4A7C15;
  std::uint64_t key = vacant;
  std::uint32_t id = 0;
  std::uint32_t emits = 0;  // 0 for a token that means nothing, else 1
};

struct TokenTable {
  const TokenSlot* slots;
  unsigned bits;
};

// Text passed to these must be followed by 64 readable bytes.
struct TextKernels {
  // Writes where tokens start and returns their number; `starts` needs size + 64 places. A control
  // character other than tab is a token of its own. The text must not begin inside a token.
  std::size_t (*find_tokens)(const char* text, std::size_t size, std::uint32_t* starts);
  // Appends ids at `out` up to the first token not in the table, and returns how many it passed.
  std::size_t (*translate)(const char* text, const std::uint32_t* starts, std::size_t size,
                           TokenTable table, std::uint32_t*& out);
  // LF, CRLF and a lone CR each count once.
  std::size_t (*count_line_ends)(const char* text, std::size_t size);
};

// One count n of a symbol in a context, with l = log(1 + n / smoothing).
struct alignas(16) CountAndLog {
  double count;
  double log;
};

// An entry of a sparse context, and the end of that context's entries.
struct EntryRange {
  std::uint32_t entry;
  std::uint32_t end;
};

struct ProductKernels {
  static constexpr std::size_t tile = 32;
  // sums[j] += (l_i n_j, n_i l_j) for each range's entry i and every later entry j of its context.
  void (*add_sparse)(const EntryRange* ranges, std::size_t size, const std::uint16_t* symbols,
                     const CountAndLog* entries, double* sums);
  // sums[i][0..tile) += Σ_k counts[k] × panel[contexts[k]][0..tile), for k from starts[i] up to
  // starts[i + 1].
  void (*dense_tile)(const std::uint32_t* starts, std::size_t rows, const std::uint32_t* contexts,
                     const double* counts, const double* panel, double* sums);
  // plain[i] = ln counts[i], and smoothed[i] = ln(1 + counts[i] / smoothing)
  void (*logs)(const double* counts, std::size_t size, double smoothing, double* plain,
               double* smoothed);
};

// f(x) = x ln x for whole counts, in fixed point: looked up when x is small, else computed.
struct EntropyTerms {
  const std::int64_t* table;
  std::int64_t table_size;
  double scale;
};

// A class and its count in one word, since merging is bound by memory.
struct Cell {
  std::uint64_t bits;
};

static inline Cell make_cell(std::uint32_t label, std::int64_t count) {
  return {static_cast<std::uint64_t>(count) << 16 | label};
}
static inline std::uint32_t label_of(Cell cell) { return cell.bits & 0xFFFF; }
static inline std::int64_t count_of(Cell cell) {
  return static_cast<std::int64_t>(cell.bits >> 16);
}

// One class's counts in two fibres that are being added up, and g(s, t).
struct Addends {
  std::uint32_t label;
  std::int64_t s, t, gain;
};

// With g(x, y) = f(x + y) − f(x) − f(y), each subtracts a gain from losses[label] for every item,
// and may return the least loss that it wrote. f is never taken of more than `bound`.
struct LossKernels {
  // g(x, count)
  std::int64_t (*pair)(std::int64_t* losses, const Cell* cells, std::size_t size, std::int64_t x,
                       std::int64_t bound, const EntropyTerms& terms);
  // g(after, count) − g(before, count)
  void (*grow)(std::int64_t* losses, const Cell* cells, std::size_t size, std::int64_t before,
               std::int64_t after, std::int64_t bound, const EntropyTerms& terms);
  // g(a.s + a.t, s + t) − g(a.s, s) − g(a.t, t)
  std::int64_t (*join)(std::int64_t* losses, const Addends* others, std::size_t size, Addends a,
                       std::int64_t bound, const EntropyTerms& terms);
  // losses[i] += amounts[i]. Returns whether any is then below `floor`.
  bool (*add_all)(std::int64_t* losses, const std::int64_t* amounts, std::size_t size,
                  std::int64_t floor);
  std::int64_t (*least)(const std::int64_t* losses, std::size_t size);
};

struct RowSet {
  std::uint64_t words[8] = {};
};

struct BitKernels {
  // counts[i] = the number of rows in both sets[i] and `other`
  void (*count_shared)(const RowSet* sets, std::size_t size, const RowSet& other,
                       std::uint16_t* counts);
};

struct Kernels {
  const TextKernels& text;
  const ProductKernels& product;
  const LossKernels& loss;
  const BitKernels& bits;
};

const Kernels& kernels_for(InstructionSet instruction_set);

#ifdef PHONOCORE_ISA
namespace PHONOCORE_ISA {
extern const TextKernels text_kernels;
extern const ProductKernels product_kernels;
extern const LossKernels loss_kernels;
extern const BitKernels bit_kernels;
}  // namespace PHONOCORE_ISA
#endif

namespace portable {
extern const Kernels kernels;
}
namespace avx2 {
extern const Kernels kernels;
}
namespace avx512 {
extern const Kernels kernels;
}

}  // namespace phonocore
