#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "kernels/kernels.hpp"
#include "phonocore/hierarchy.hpp"

namespace phonocore {

using Point = std::array<Id, 3>;  // a pair's third coordinate is 0

// The non-zero cells along one axis, the other coordinates being fixed, in order of label.
using Fibre = std::vector<Cell>;

// The table of pairs or triplets, in whole numbers, held once along each axis.
class Windows {
 public:
  Windows(const NgramTable& table, const HierarchyOptions& options);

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
  return std::ranges::lower_bound(fibre, label, {}, &Cell::label);
}

inline std::int64_t count_in(const Fibre& fibre, Id label) {
  const auto cell = cell_from(fibre, label);
  return cell != fibre.end() && cell->label == label ? cell->count : 0;
}

}  // namespace phonocore
