#pragma once

#include <array>
#include <vector>

#include "phonocore/ngram_table.hpp"

namespace phonocore {

// Either limit keeps the tables that grow with the square of the inventory under 0.5 GB.
inline constexpr Id max_pair_symbols = 10'000;
inline constexpr Id max_triplet_symbols = 2'048;

struct HierarchyOptions {
  unsigned order = 3;       // pairs or triplets
  bool boundaries = false;  // count windows at the edges too, with # as a class that never merges
  std::array<bool, 3> mapped = {true, true, true};  // the positions that Φ applies to
};

// A class goes by the id of one of its members.
struct Merge {
  Id kept;
  Id absorbed;
  double information;  // bits left after this merge
};

struct Hierarchy {
  double information = 0;  // bits before any merge
  std::vector<Merge> merges;
};

// Kassel and Zue's clustering: at each step, exactly the merge that keeps the most information.
Hierarchy agglomerate(const NgramTable& table, const HierarchyOptions& options,
                      const Execution& execution);

}  // namespace phonocore
