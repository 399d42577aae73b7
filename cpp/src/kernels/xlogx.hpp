#pragma once

#include <cstdint>
#include <cstring>

#include "kernels/kernels.hpp"

namespace phonocore {

// Everything here is static, so each instruction set compiles its own copy.

template <class To, class From>
static inline To same_bits(From from) {
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

using Bits = std::uint64_t;
static constexpr Bits two_52 = 0x4330000000000000;

// Unlike std::log it has no branch, so it vectorises, and it gives the same bits on every platform.
static inline double natural_log(double x) {
  constexpr Bits one = 0x3FF0000000000000;
  constexpr Bits root_half = 0x3FE6A09E667F3BCD, mantissa = 0x000FFFFFFFFFFFFF;
  // x = 2^e × m, with m between √½ and √2.
  const Bits shifted = same_bits<Bits>(x) + (one - root_half);
  const double e = same_bits<double>(shifted >> 52 | two_52) - (0x1p52 + 1023);
  const double m = same_bits<double>((shifted & mantissa) + root_half);
  // ln m = 2 atanh z = 2 (z + z³/3 + z⁵/5 + ...), and |z| < 0.172.
  const double z = (m - 1) / (m + 1), z2 = z * z, z4 = z2 * z2, z8 = z4 * z4;
  const double low = (2.0 + 2.0 / 3 * z2) + z4 * (2.0 / 5 + 2.0 / 7 * z2);
  const double high = (2.0 / 9 + 2.0 / 11 * z2) + z4 * (2.0 / 13 + 2.0 / 15 * z2 + 2.0 / 17 * z4);
  return e * 0.6931471805599453 + z * (low + z8 * high);
}

// round(2^58 x ln x) with x = count × scale, which must not exceed 1.
static inline std::int64_t xlogx(std::int64_t count, double scale) {
  const double x = (same_bits<double>(static_cast<Bits>(count) | two_52) - 0x1p52) * scale;
  // Between 1 and 2, doubles are 2^-52 apart. The second rounding keeps six bits more.
  const double value = x * natural_log(x), coarse = value + 1.5,
               fine = (value - (coarse - 1.5)) * 64 + 1.5;
  constexpr Bits one_and_a_half = 0x3FF8000000000000;
  return static_cast<std::int64_t>(64 * same_bits<Bits>(coarse) + same_bits<Bits>(fine) -
                                   65 * one_and_a_half);
}

static inline std::int64_t entropy_term(const EntropyTerms& terms, std::int64_t count) {
  return count < terms.table_size ? terms.table[count] : xlogx(count, terms.scale);
}

}  // namespace phonocore
