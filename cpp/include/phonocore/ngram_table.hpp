#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "phonocore/buffer.hpp"
#include "phonocore/execution.hpp"
#include "phonocore/weight.hpp"

namespace phonocore {

using Id = std::uint32_t;
inline constexpr Id boundary = 0;  // symbols are numbered from 1
inline constexpr unsigned max_order = 8;

// Distinct n-grams in lexicographic order, each with a positive weight.
//
// A sequence `a b` gives one n-gram for each start in `# a b`, padded with boundaries on the right:
// `# a b`, `a b #`, `b # #`. So any shorter n-gram's count is the sum of the rows that begin with
// it.
struct NgramTable {
  unsigned order = 1;
  Id symbols = 0;    // no id is higher
  Buffer<Id> grams;  // `order` ids a row
  Buffer<Weight> weights;

  std::size_t size() const { return weights.size(); }
  const Id* gram(std::size_t row) const { return grams.data() + row * order; }
};

// Throws Error unless the table is as described above.
void validate(const NgramTable& table);

// The summed weight of the rows that begin with `prefix`.
Weight total(const NgramTable& table, std::span<const Id> prefix);

// How often each id occurs, the boundary first.
std::vector<Weight> symbol_totals(const NgramTable& table);

// The same corpus counted at a lower order.
NgramTable shorten(const NgramTable& table, unsigned order);

// Gives id i the number `labels[i]`. Rows that become equal are summed.
NgramTable relabel(const NgramTable& table, std::span<const Id> labels, const Execution& execution);

// The sum of two tables of one order and one numbering.
NgramTable add(const NgramTable& left, const NgramTable& right, const Execution& execution);

}  // namespace phonocore
