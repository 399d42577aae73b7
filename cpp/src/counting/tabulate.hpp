#pragma once

#include <span>

#include "phonocore/ngram_table.hpp"
#include "team.hpp"

namespace phonocore {

// N-grams in any order, repeats allowed: a table's rows, or the sliding windows of a stream of ids.
struct Rows {
  const Id* ids;
  std::size_t size;
  std::size_t stride;
  const Weight* weights;  // null if each row counts once
};

inline Rows rows_of(const NgramTable& table) {
  return {table.grams.data(), table.size(), table.order, table.weights.data()};
}

// Relabels, sorts and sums rows. What follows a sequence's end in a row becomes padding, and rows
// of an empty sequence or of weight zero are dropped.
NgramTable tabulate(std::span<const Rows> parts, unsigned order, std::span<const Id> labels,
                    Team& team);

}  // namespace phonocore
