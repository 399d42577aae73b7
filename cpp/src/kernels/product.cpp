#include "kernels/kernels.hpp"
#include "kernels/xlogx.hpp"

namespace phonocore::PHONOCORE_ISA {
namespace {

using std::size_t;

// As many doubles as a register holds. Compilers do not find this form on their own.
#if defined(__AVX512F__)
typedef double Pack __attribute__((vector_size(64), aligned(8), may_alias));
#elif defined(__AVX2__)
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
void dense_tile(const std::uint32_t* starts, size_t rows, const std::uint32_t* contexts,
                const double* counts, const double* panel, double* sums) {
  constexpr size_t tile = ProductKernels::tile, packs = tile * sizeof(double) / sizeof(Pack);
  for (size_t i = 0; i < rows; ++i, sums += tile) {
    Pack lanes[packs] = {};
    for (size_t k = starts[i], end = starts[i + 1]; k < end; ++k) {
      const Pack* logs = reinterpret_cast<const Pack*>(panel + contexts[k] * tile);
      for (size_t j = 0; j < packs; ++j) lanes[j] += counts[k] * logs[j];
    }
    for (size_t j = 0; j < packs; ++j) reinterpret_cast<Pack*>(sums)[j] += lanes[j];
  }
}

void logs(const double* __restrict counts, size_t size, double smoothing, double* __restrict plain,
          double* __restrict smoothed) {
  for (size_t i = 0; i < size; ++i) {
    // The last term makes up for what rounding takes from 1 + x.
    const double x = counts[i] / smoothing, sum = 1 + x;
    smoothed[i] = natural_log(sum) + (x - (sum - 1)) / sum;
    plain[i] = natural_log(counts[i]);
  }
}

}  // namespace

const ProductKernels product_kernels{add_sparse, dense_tile, logs};

}  // namespace phonocore::PHONOCORE_ISA
