#pragma once

#include <cstdint>

#include "phonocore/error.hpp"

namespace phonocore {

// A count in 64.64 fixed point. Sums are exact, so they do not depend on the order of adding.
struct Weight {
  std::uint64_t whole;
  std::uint64_t fraction;

  // No positive value rounds to zero.
  static Weight from(double value) {
    if (!(value >= 0 && value < 0x1p63)) throw Error("a weight must lie between 0 and 2^63");
    const auto whole = static_cast<std::uint64_t>(value);
    const auto fraction = static_cast<std::uint64_t>((value - static_cast<double>(whole)) * 0x1p64);
    return {whole, value > 0 && whole == 0 && fraction == 0 ? 1 : fraction};
  }

  double value() const {
    const auto rounded = static_cast<double>(whole);
    return fraction == 0 ? rounded : rounded + static_cast<double>(fraction) * 0x1p-64;
  }

  Weight& operator+=(Weight other) {
    fraction += other.fraction;
    const std::uint64_t sum = whole + other.whole;
    const std::uint64_t carried = sum + (fraction < other.fraction);
    if (sum < whole || carried < sum) throw Error("a count passed 2^64: scale the weights down");
    whole = carried;
    return *this;
  }

  bool operator==(const Weight&) const = default;
};

}  // namespace phonocore
