#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "phonocore/ngram_table.hpp"

namespace phonocore {

// A cell for every possible n-gram, indexed by its packed ids. Count is uint32 or Weight.
template <class Count>
class DenseTable {
 public:
  static constexpr bool weighted = std::is_same_v<Count, Weight>;

  // The table must fit in 64 MB, and there must be work enough to pay for clearing and reading it.
  static bool suits(unsigned order, unsigned bits, std::uint64_t windows) {
    const unsigned index_bits = order * bits;
    return index_bits <= (weighted ? 22 : 24) && windows >= (std::uint64_t{1} << index_bits) / 8;
  }

  bool empty() const { return cells_.empty(); }

  // False if ids of this width do not fit, or if so many more windows might overflow a cell.
  bool has_room(unsigned bits, std::size_t windows) const {
    return !empty() && bits <= bits_ && (weighted || added_ + windows <= UINT32_MAX);
  }

  void reset(unsigned order, unsigned bits) {
    order_ = order;
    bits_ = bits;
    added_ = 0;
    cells_.assign(std::size_t{1} << (order * bits), Count{});
  }

  void add(const Id* ids, std::size_t windows, const Weight* weights) {
    const unsigned bits = bits_;
    const std::size_t mask = cells_.size() - 1;
    Count* cells = cells_.data();
    std::size_t history = 0;
    for (unsigned k = 1; k < order_; ++k) history = history << bits | *ids++;
    for (std::size_t i = 0; i < windows; ++i) {
      history = history << bits | ids[i];
      if constexpr (weighted) {
        cells[history & mask] += weights[i];
      } else {
        ++cells[history & mask];
      }
    }
    added_ += windows;
  }

  // Appends the cells in use to `rows`, as they were seen: unpadded. Frees the table.
  void drain(NgramTable& rows) {
    if (empty()) return;
    const unsigned order = order_, bits = bits_;
    const std::size_t side = std::size_t{1} << bits, first = rows.size();
    const auto used = cells_.size() - static_cast<std::size_t>(std::ranges::count(cells_, Count{}));
    rows.grams.resize((first + used) * order);
    rows.weights.resize(first + used);
    Id* gram = rows.grams.data() + first * order;
    Weight* weight = rows.weights.data() + first;
    std::vector<Id> found(side);
    for (std::size_t line = 0; line < cells_.size(); line += side) {
      // Whether a cell is in use is hard to predict, so they are listed without a branch.
      std::size_t size = 0;
      for (Id last = 0; last < side; ++last) {
        found[size] = last;
        size += cells_[line + last] != Count{};
      }
      for (std::size_t i = 0; i < size; ++i) {
        const std::size_t index = line + found[i];
        for (unsigned k = order; k-- > 0;)
          *gram++ = static_cast<Id>(index >> k * bits & (side - 1));
        if constexpr (weighted) {
          *weight++ = cells_[index];
        } else {
          *weight++ = {cells_[index], 0};
        }
      }
    }
    cells_ = Buffer<Count>();
  }

 private:
  unsigned order_ = 0, bits_ = 0;
  std::uint64_t added_ = 0;
  Buffer<Count> cells_;
};

}  // namespace phonocore
