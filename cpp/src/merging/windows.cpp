#include "merging/windows.hpp"

#include <cmath>
#include <optional>

namespace phonocore {

Windows::Windows(const NgramTable& counted, const HierarchyOptions& options)
    : order_(options.order), side_(counted.symbols + 1) {
  std::optional<NgramTable> shortened;
  if (counted.order != order_) shortened = shorten(counted, order_);
  const NgramTable& table = shortened ? *shortened : counted;

  const auto for_each_window = [&](auto visit) {
    for (std::size_t row = 0; row < table.size(); ++row) {
      const Id* gram = table.gram(row);
      const bool is_padding = order_ == 3 && gram[1] == boundary;
      const bool at_edge = gram[0] == boundary || gram[order_ - 1] == boundary;
      if (is_padding || (at_edge && !options.boundaries)) continue;
      visit(Point{gram[0], gram[1], order_ == 3 ? gram[2] : 0}, table.weights[row]);
    }
  };

  const std::size_t fibres = order_ == 3 ? std::size_t{side_} * side_ : side_;
  std::vector<std::vector<std::uint32_t>> sizes(order_, std::vector<std::uint32_t>(fibres));
  Weight sum{};
  bool fractional = false;
  double least = 0x1p64;
  for_each_window([&](const Point& point, Weight weight) {
    sum += weight;
    least = std::min(least, weight.value());
    fractional |= weight.fraction != 0;
    for (unsigned axis = 0; axis < order_; ++axis) ++sizes[axis][index(axis, point)];
    ++cells_;
  });
  for (unsigned axis = 0; axis < order_; ++axis) {
    marginals_[axis].resize(side_);
    fibres_[axis].resize(fibres);
    for (std::size_t i = 0; i < fibres; ++i) fibres_[axis][i].reserve(sizes[axis][i]);
  }

  // Information does not depend on scale, so other weights become whole numbers that sum to 2^46.
  // The least weight is usually the commonest, so it gets no rounding error.
  double scale = fractional || sum.value() > 0x1p46 ? 0x1p46 / sum.value() : 1;
  if (scale != 1 && least * scale >= 1) scale = std::floor(least * scale) / least;
  for_each_window([&](const Point& point, Weight weight) {
    const auto count = std::max<std::int64_t>(1, std::llround(weight.value() * scale));
    total_ += count;
    for (unsigned axis = 0; axis < order_; ++axis) {
      fibre(axis, point).append(point[axis], count);
      marginals_[axis][point[axis]] += count;
    }
  });
}

std::int64_t Windows::at(const Point& point) const { return count_in(fibre(0, point), point[0]); }

}  // namespace phonocore
