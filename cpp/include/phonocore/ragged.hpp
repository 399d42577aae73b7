#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "phonocore/error.hpp"

namespace phonocore {

// Sequences laid end to end: the i-th is values[offsets[i]..offsets[i + 1]).
struct RaggedArray {
  std::span<const std::uint32_t> values;
  std::span<const std::int64_t> offsets;
  std::span<const double> weights = {};  // one a sequence, or none if each counts once

  std::size_t size() const { return offsets.size() - 1; }
  double weight(std::size_t i) const { return weights.empty() ? 1 : weights[i]; }
  std::span<const std::uint32_t> operator[](std::size_t i) const {
    return {values.data() + offsets[i], values.data() + offsets[i + 1]};
  }

  void validate() const {
    if (offsets.empty() || offsets.front() != 0 || !std::ranges::is_sorted(offsets) ||
        offsets.back() != std::ssize(values)) {
      throw Error("offsets must rise from 0 to the number of values");
    }
    if (!weights.empty() && weights.size() != size()) {
      throw Error("there must be one weight for each sequence");
    }
  }
};

}  // namespace phonocore
