#include "merging/windows.hpp"

#include <cmath>
#include <numeric>
#include <optional>

namespace phonocore {

Windows::Windows(const NgramTable& counted, const HierarchyOptions& options, Team& team)
    : order_(options.order), side_(counted.symbols + 1) {
  std::optional<NgramTable> shortened;
  if (counted.order != order_) shortened = shorten(counted, order_);
  const NgramTable& table = shortened ? *shortened : counted;

  const auto for_each_window = [&](auto visit) {
    for (std::size_t row = 0; row < table.size(); ++row) {
      if (row % (1 << 20) == 0) team.check();
      const Id* gram = table.gram(row);
      const bool is_padding = order_ == 3 && gram[1] == boundary;
      const bool at_edge = gram[0] == boundary || gram[order_ - 1] == boundary;
      if (is_padding || (at_edge && !options.boundaries)) continue;
      visit(Point{gram[0], gram[1], order_ == 3 ? gram[2] : 0}, table.weights[row]);
    }
  };

  Weight sum{};
  bool fractional = false;
  double least = 0x1p64;
  for_each_window([&](const Point&, Weight weight) {
    sum += weight;
    least = std::min(least, weight.value());
    fractional |= weight.fraction != 0;
    ++cells_;
  });

  // Information does not depend on scale, so other weights become whole numbers that sum to 2^46.
  // The least weight is usually the commonest, so it gets no rounding error.
  double scale = fractional || sum.value() > 0x1p46 ? 0x1p46 / sum.value() : 1;
  fractional |= scale != 1;
  if (scale != 1 && least * scale >= 1) scale = std::floor(least * scale) / least;
  team.for_each(order_, [&](std::size_t task, unsigned) {
    const auto axis = static_cast<unsigned>(task);
    std::vector<std::uint32_t> sizes(order_ == 3 ? std::size_t{side_} * side_ : side_);
    for_each_window([&](const Point& point, Weight) { ++sizes[index(axis, point)]; });
    marginals_[axis].resize(side_);
    fibres_[axis].resize(sizes.size());
    for (std::size_t i = 0; i < sizes.size(); ++i) fibres_[axis][i].reserve(sizes[i]);
    for_each_window([&](const Point& point, Weight weight) {
      const auto count =
          std::max<std::int64_t>(1, !fractional ? static_cast<std::int64_t>(weight.whole)
                                                : std::llround(weight.value() * scale));
      fibre(axis, point).append(point[axis], count);
      marginals_[axis][point[axis]] += count;
    });
  });
  total_ = std::reduce(marginals_[0].begin(), marginals_[0].end());
}

std::int64_t Windows::at(const Point& point) const { return count_in(fibre(0, point), point[0]); }

}  // namespace phonocore
