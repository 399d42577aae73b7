#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "kernels/kernels.hpp"
#include "phonocore/hierarchy.hpp"
#include "team.hpp"

namespace phonocore {

using Point = std::array<Id, 3>;  // a pair's third coordinate is 0

// The non-zero cells along one axis, the other coordinates being fixed, in order of label.
struct Fibre : std::vector<Cell> {
  std::int64_t largest = 0;  // of the counts

  void append(Id label, std::int64_t count) {
    push_back(make_cell(label, count));
    largest = std::max(largest, count);
  }
};

// The table of pairs or triplets, in whole numbers, held once along each axis.
class Windows {
 public:
  Windows(const NgramTable& table, const HierarchyOptions& options, Team& team);

  unsigned order() const { return order_; }
  Id side() const { return side_; }
  std::int64_t total() const { return total_; }
  std::size_t cells() const { return cells_; }  // before any merge

  // The point's coordinate on `axis` is ignored.
  Fibre& fibre(unsigned axis, const Point& point) { return fibres_[axis][index(axis, point)]; }
  const Fibre& fibre(unsigned axis, const Point& point) const {
    return fibres_[axis][index(axis, point)];
  }
  const std::vector<Fibre>& fibres(unsigned axis) const { return fibres_[axis]; }

  std::int64_t at(const Point& point) const;
  std::vector<std::int64_t>& marginal(unsigned axis) { return marginals_[axis]; }
  const std::vector<std::int64_t>& marginal(unsigned axis) const { return marginals_[axis]; }

 private:
  std::size_t index(unsigned axis, const Point& point) const {
    return point[axis == 0 ? 1 : 0] + std::size_t{side_} * point[axis == 2 ? 1 : 2];
  }

  unsigned order_;
  Id side_;
  std::int64_t total_ = 0;
  std::size_t cells_ = 0;
  std::array<std::vector<Fibre>, 3> fibres_;
  std::array<std::vector<std::int64_t>, 3> marginals_;
};

// The first cell whose label is not below `label`.
template <class AnyFibre>
auto cell_from(AnyFibre& fibre, Id label) {
  // Halving without a branch: which way it goes is a coin toss.
  auto first = fibre.begin();
  auto size = std::ssize(fibre);
  for (; size > 1; size -= size / 2) first += label_of(first[size / 2 - 1]) < label ? size / 2 : 0;
  return first + (size == 1 && label_of(*first) < label);
}

inline std::int64_t count_in(const Fibre& fibre, Id label) {
  const auto cell = cell_from(fibre, label);
  return cell != fibre.end() && label_of(*cell) == label ? count_of(*cell) : 0;
}

}  // namespace phonocore
