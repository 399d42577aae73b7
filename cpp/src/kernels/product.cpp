#include "kernels/kernels.hpp"

namespace phonocore::PHONOCORE_ISA {
namespace {

using std::size_t;

void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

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
  constexpr size_t tile = ProductKernels::tile;
  double lanes[tile] = {};
  for (size_t k = 0; k < size; ++k) {
    const double* logs = panel + contexts[k] * tile;
    const double count = entries[k].count;
#ifdef __GNUC__
#pragma GCC unroll 32
#endif
    for (size_t j = 0; j < tile; ++j) lanes[j] += count * logs[j];
  }
  for (size_t j = 0; j < tile; ++j) sums[j] += lanes[j];
}

}  // namespace

const ProductKernels product_kernels{add_sparse, dense_tile};

}  // namespace phonocore::PHONOCORE_ISA
