#pragma once

#include <cstdint>

namespace phonocore {

// The n-th number of a SplitMix64 generator: random bits, with no state to carry.
constexpr std::uint64_t random_bits(std::uint64_t n, std::uint64_t seed = 0) {
  std::uint64_t x = seed + (n + 1) * 0x9e3779b97f4a7c15;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

}  // namespace phonocore
