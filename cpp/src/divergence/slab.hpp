#pragma once

#include <vector>

#include "kernels/kernels.hpp"
#include "phonocore/divergence.hpp"

namespace phonocore {

// Sums over one symbol's contexts, where n is its count there and l = log(1 + n / smoothing).
struct SymbolSums {
  double count = 0;             // Σ n
  double log = 0;               // Σ l
  double count_log = 0;         // Σ n l
  double count_ln_count = 0;    // Σ n ln n
  double count_ln_context = 0;  // Σ n ln n(c)

  void operator+=(const SymbolSums& other) {
    count += other.count;
    log += other.log;
    count_log += other.count_log;
    count_ln_count += other.count_ln_count;
    count_ln_context += other.count_ln_context;
  }
};

// Some of the contexts, with every symbol's counts in them, laid out for the product kernels. Slabs
// are cut by the data alone, so the order of every sum is the same for any number of threads.
struct Slab {
  std::vector<SymbolSums> sums;
  std::size_t contexts = 0;
  double ln_contexts = 0;  // Σ ln n(c)

  // The sparse contexts' entries, context by context and in rising order of symbol within each.
  Buffer<std::uint16_t> symbols;
  Buffer<CountAndLog> entries;
  // Symbol i's entries in sparse contexts are sparse[sparse_starts[i]..sparse_starts[i + 1]).
  std::vector<std::uint32_t> sparse_starts;
  Buffer<EntryRange> sparse;

  // Contexts that hold a good part of the inventory, symbol by symbol.
  std::uint32_t dense_contexts = 0;
  std::vector<std::uint32_t> dense_starts;
  Buffer<std::uint32_t> dense_indices;
  Buffer<double> dense_counts, dense_logs;
};

// A table of just the order that a context needs, seen as symbols in contexts.
class ContextTable {
 public:
  ContextTable(const NgramTable& table, const DivergenceOptions& options);

  double scale() const { return scale_; }
  std::size_t slabs() const { return cuts_.size() - 1; }
  Slab slab(std::size_t index, const ProductKernels& kernels) const;

 private:
  struct RowRange {
    std::size_t begin, end;
  };
  // Rows among which one id, or none, tells contexts apart.
  using Group = std::vector<RowRange>;

  std::vector<Group> groups_in(std::size_t slab) const;

  const NgramTable& table_;
  DivergenceOptions options_;
  unsigned target_;  // where in an n-gram the symbol is
  double scale_ = 1;
  std::vector<std::size_t> starts_;  // of the rows that begin with each id
  std::vector<Id> cuts_;             // between slabs: following ids, or else preceding ones
};

}  // namespace phonocore
