#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>
#include <vector>

#include "phonocore/ragged.hpp"

namespace phonocore {

// The sequences of one length. Only these can ever be equal, or differ in one place.
struct SameLength {
  std::size_t length;
  std::vector<std::uint32_t> members;
};

// The largest come first, so that threads finish together.
inline std::vector<SameLength> by_length(const RaggedArray& sequences) {
  sequences.validate();
  if (sequences.size() >= std::numeric_limits<std::uint32_t>::max()) {
    throw Error("there are too many sequences");
  }
  std::vector<SameLength> groups(32);
  std::unordered_map<std::size_t, std::size_t> longer;
  for (std::uint32_t i = 0; i < sequences.size(); ++i) {
    const std::size_t length = sequences[i].size();
    const std::size_t at =
        length < 32 ? length : longer.try_emplace(length, groups.size()).first->second;
    if (at == groups.size()) groups.emplace_back();
    groups[at].length = length;
    groups[at].members.push_back(i);
  }
  std::erase_if(groups, [](const SameLength& group) { return group.members.empty(); });
  std::ranges::stable_sort(groups, std::greater(), [](const SameLength& group) {
    return group.length * group.members.size();
  });
  return groups;
}

inline double weight_log_weight(double weight) {
  return weight > 0 ? weight * std::log(weight) : 0;
}

}  // namespace phonocore
