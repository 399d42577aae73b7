#include "kernels/kernels.hpp"

namespace phonocore::PHONOCORE_ISA {
namespace {

unsigned ones(std::uint64_t x) {
#if defined(__POPCNT__) || defined(__aarch64__)
  return static_cast<unsigned>(__builtin_popcountll(x));
#else
  x -= x >> 1 & 0x5555555555555555;
  x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
  return static_cast<unsigned>(((x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
#endif
}

void count_shared(const RowSet* sets, std::size_t size, const RowSet& other,
                  std::uint16_t* __restrict counts) {
  for (std::size_t i = 0; i < size; ++i) {
    unsigned count = 0;
    for (std::size_t k = 0; k < 8; ++k) count += ones(sets[i].words[k] & other.words[k]);
    counts[i] = static_cast<std::uint16_t>(count);
  }
}

}  // namespace

const BitKernels bit_kernels{count_shared};

}  // namespace phonocore::PHONOCORE_ISA
