#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "merging/loss_table.hpp"

namespace phonocore {

// Classes with equal counts in a fibre change by equal amounts, and most counts are small. So the
// change is worked out once for each small count, and added to the other rows as a plain vector.
class RowSharing {
 public:
  static constexpr std::size_t keys = 256;

  RowSharing(LossTable& losses, Id side) : losses_(losses), change_(side) { first_.fill(none); }

  // Row `label` is to change in `entries` places, by change(item, losses). Rows of one fibre come
  // in rising order, and those with one key change alike. A key of `keys` or more is shared by
  // none.
  template <class Change>
  void add(Id label, std::size_t entries, std::size_t key, std::size_t item, Change change) {
    if (key >= keys || entries < 24 || 5 * entries < change_.size() - label) {
      return losses_.lowered(label, change(item, losses_.row(label)));
    }
    const auto index = static_cast<std::uint32_t>(rows_.size());
    rows_.push_back({item, label, none});
    if (first_[key] == none) used_.push_back(key);
    (first_[key] == none ? first_[key] : rows_[last_[key]].next) = index;
    last_[key] = index;
  }

  // Call it at the end of each fibre.
  template <class Change>
  void flush(Change change) {
    for (const std::size_t key : used_) {
      const Row& lowest = rows_[first_[key]];
      if (lowest.next == none) {
        losses_.lowered(lowest.label, change(lowest.item, losses_.row(lowest.label)));
      } else {
        std::fill(change_.begin() + lowest.label, change_.end(), 0);
        change(lowest.item, change_.data());
        for (auto i = first_[key]; i != none; i = rows_[i].next) {
          losses_.add_to_row(rows_[i].label, change_.data());
        }
      }
      first_[key] = none;
    }
    used_.clear();
    rows_.clear();
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Row {
    std::size_t item;
    Id label;
    std::uint32_t next;  // with the same key
  };

  LossTable& losses_;
  std::vector<std::int64_t> change_;
  std::vector<Row> rows_;
  std::vector<std::size_t> used_;
  std::array<std::uint32_t, keys> first_, last_{};
};

}  // namespace phonocore
