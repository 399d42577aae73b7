#include "merging/loss_table.hpp"

#include <algorithm>

namespace phonocore {
namespace {
constexpr std::int64_t never = std::int64_t{1} << 62;
}

LossTable::LossTable(Id side, const LossKernels& kernels)
    : side_(side),
      kernels_(kernels),
      losses_(side_ * (side_ - 1) / 2 + 1, 0),
      bounds_(side, -never / 2) {}

void LossTable::add_to_row(Id a, const std::int64_t* amounts) {
  std::int64_t* losses = row(a) + a + 1;
  const std::size_t size = side_ - a - 1;
  if (kernels_.add_all(losses, amounts + a + 1, size, bounds_[a])) {
    bounds_[a] = kernels_.least(losses, size);
  }
}

void LossTable::retire(Id label) {
  for (Id a = 0; a < label; ++a) row(a)[label] = never;
  bounds_[label] = never;
}

LossTable::Best LossTable::best() {
  for (;;) {
    // Row 0 is the boundary's, which never merges.
    const std::int64_t bound = kernels_.least(bounds_.data() + 1, side_ - 1);
    const auto a =
        static_cast<Id>(std::find(bounds_.begin() + 1, bounds_.end(), bound) - bounds_.begin());
    const std::int64_t* losses = row(a);
    bounds_[a] = kernels_.least(losses + a + 1, side_ - a - 1);
    if (bounds_[a] == bound) {
      return {a, static_cast<Id>(std::find(losses + a + 1, losses + side_, bound) - losses), bound};
    }
  }
}

}  // namespace phonocore
