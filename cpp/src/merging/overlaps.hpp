#pragma once

#include "merging/state.hpp"

namespace phonocore {

// The parts of each loss that are not sums over fibres: the marginals, and the cells in which the
// two classes stand more than once.
class Overlaps {
 public:
  explicit Overlaps(MergeState& state);

  // Adds sign × these parts for class a with each class in `others`.
  void add_for_class(Id a, std::span<const Id> others, int sign, LossRow& row);

  // Adds sign × the 2 × 2 blocks of triplets whose third position holds c, for the pairs of
  // classes other than s and t.
  void add_for_slice(Id c, Id s, Id t, int sign);

 private:
  // Two mapped axes, and the remaining one.
  struct Plane {
    unsigned p, q, r;
    Point point(Id on_p, Id on_q, Id on_r = 0) const {
      Point result;
      result[p] = on_p;
      result[q] = on_q;
      result[r] = on_r;
      return result;
    }
  };

  std::int64_t blocks(const Plane& plane, Id a, Id b) const;
  std::int64_t cube(Id a, Id b) const;

  MergeState& state_;
  std::vector<Plane> planes_;
  std::vector<std::int64_t> diagonal_;  // for pairs: how often each class follows itself
};

}  // namespace phonocore
