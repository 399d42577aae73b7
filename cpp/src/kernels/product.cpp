#include "kernels/kernels.hpp"

namespace phonocore::PHONOCORE_ISA {
namespace {

using std::size_t;

// As many doubles as a register holds. Compilers do not find this form on their own.
#if defined(__AVX2__)
typedef double Pack __attribute__((vector_size(32), aligned(8), may_alias));
#elif defined(__GNUC__)
typedef double Pack __attribute__((vector_size(16), aligned(8), may_alias));
#else
using Pack = double;
#endif

void add_sparse(const EntryRange* ranges, size_t size, const std::uint16_t* __restrict symbols,
                const CountAndLog* __restrict entries, double* __restrict sums) {
  constexpr size_t ahead = 6;
  for (size_t k = 0; k < size; ++k) {
    if (k + ahead < size) {
      prefetch(entries + ranges[k + ahead].entry);
      prefetch(symbols + ranges[k + ahead].entry);
    }
    const CountAndLog own = entries[ranges[k].entry];
    for (size_t j = ranges[k].entry + 1, end = ranges[k].end; j < end; ++j) {
      double* sum = sums + 2 * size_t{symbols[j]};
      sum[0] += own.log * entries[j].count;
      sum[1] += own.count * entries[j].log;
    }
  }
}

// Each lane has its own accumulator, so the vector width cannot change a sum.
void dense_tile(const std::uint32_t* contexts, const CountAndLog* entries, size_t size,
                const double* panel, double* sums) {
  constexpr size_t tile = ProductKernels::tile, packs = tile * sizeof(double) / sizeof(Pack);
  Pack lanes[packs] = {};
  for (size_t k = 0; k < size; ++k) {
    const Pack* logs = reinterpret_cast<const Pack*>(panel + contexts[k] * tile);
    const double count = entries[k].count;
    for (size_t j = 0; j < packs; ++j) lanes[j] += count * logs[j];
  }
  for (size_t j = 0; j < packs; ++j) reinterpret_cast<Pack*>(sums)[j] += lanes[j];
}

}  // namespace

const ProductKernels product_kernels{add_sparse, dense_tile};

}  // namespace phonocore::PHONOCORE_ISA
