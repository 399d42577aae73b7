#include "phonocore/ngram_table.hpp"

#include <algorithm>
#include <compare>

#include "counting/tabulate.hpp"

namespace phonocore {
namespace {

std::strong_ordering compare(const Id* left, const Id* right, std::size_t length) {
  for (std::size_t k = 0; k < length; ++k) {
    if (left[k] != right[k]) return left[k] <=> right[k];
  }
  return std::strong_ordering::equal;
}

// Takes rows in order, and sums those that are equal.
class SortedWriter {
 public:
  SortedWriter(unsigned order, Id symbols, std::size_t most_rows)
      : table_{order, symbols, Buffer<Id>(most_rows * order), Buffer<Weight>(most_rows)} {}

  void push(const Id* gram, Weight weight) {
    if (rows_ > 0 && compare(table_.gram(rows_ - 1), gram, table_.order) == 0) {
      table_.weights[rows_ - 1] += weight;
      return;
    }
    for (unsigned k = 0; k < table_.order; ++k) table_.grams[rows_ * table_.order + k] = gram[k];
    table_.weights[rows_++] = weight;
  }

  // The unused tail was never touched, so it holds address space but no memory.
  NgramTable finish() {
    table_.grams.resize(rows_ * table_.order);
    table_.weights.resize(rows_);
    return std::move(table_);
  }

 private:
  NgramTable table_;
  std::size_t rows_ = 0;
};

bool is_padded(const Id* gram, unsigned order) {
  const Id* edge = std::find(gram + 1, gram + order, boundary);
  const bool is_empty = order > 1 && gram[0] == boundary && edge == gram + 1;
  return !is_empty && std::all_of(edge, gram + order, [](Id id) { return id == boundary; });
}

}  // namespace

void validate(const NgramTable& table) {
  if (table.order < 1 || table.order > max_order) throw Error("the order is not from 1 to 8");
  if (table.grams.size() != table.size() * table.order) throw Error("rows and weights differ");
  if (std::ranges::any_of(table.grams, [&](Id id) { return id > table.symbols; })) {
    throw Error("an n-gram holds an unknown symbol");
  }
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (table.weights[row] == Weight{}) throw Error("an n-gram has no weight");
    if (!is_padded(table.gram(row), table.order)) throw Error("an n-gram crosses a boundary");
    if (row > 0 && compare(table.gram(row - 1), table.gram(row), table.order) >= 0) {
      throw Error("the n-grams are out of order");
    }
  }
}

Weight total(const NgramTable& table, std::span<const Id> prefix) {
  if (prefix.size() > table.order) throw Error("the n-gram is longer than those counted");
  const auto against = [&](std::size_t row) {
    return compare(table.gram(row), prefix.data(), prefix.size());
  };
  std::size_t row = 0;
  for (std::size_t end = table.size(); row < end;) {
    const std::size_t middle = row + (end - row) / 2;
    if (against(middle) < 0) {
      row = middle + 1;
    } else {
      end = middle;
    }
  }
  Weight sum{};
  for (; row < table.size() && against(row) == 0; ++row) sum += table.weights[row];
  return sum;
}

std::vector<Weight> symbol_totals(const NgramTable& table) {
  std::vector<Weight> totals(std::size_t{table.symbols} + 1);
  for (std::size_t row = 0; row < table.size();) {
    const Id first = *table.gram(row);
    Weight sum{};
    for (; row < table.size() && *table.gram(row) == first; ++row) sum += table.weights[row];
    totals[first] = sum;
  }
  return totals;
}

NgramTable shorten(const NgramTable& table, unsigned order) {
  if (order < 1 || order > table.order) throw Error("the order is higher than the one counted");
  SortedWriter writer(order, table.symbols, table.size());
  for (std::size_t row = 0; row < table.size(); ++row) {
    writer.push(table.gram(row), table.weights[row]);
  }
  return writer.finish();
}

NgramTable relabel(const NgramTable& table, std::span<const Id> labels,
                   const Execution& execution) {
  if (labels.size() <= table.symbols) throw Error("a symbol has no label");
  Team team(execution);
  const Rows rows = rows_of(table);
  return tabulate({&rows, 1}, table.order, labels, team);
}

NgramTable add(const NgramTable& left, const NgramTable& right, const Execution& execution) {
  if (left.order != right.order) throw Error("tables of different orders cannot be added");
  Team team(execution);
  SortedWriter writer(left.order, std::max(left.symbols, right.symbols),
                      left.size() + right.size());
  for (std::size_t i = 0, j = 0; i < left.size() || j < right.size();) {
    if ((i + j) % (1 << 16) == 0) team.check();
    const bool from_left =
        j == right.size() ||
        (i < left.size() && compare(left.gram(i), right.gram(j), left.order) < 0);
    const NgramTable& table = from_left ? left : right;
    std::size_t& row = from_left ? i : j;
    writer.push(table.gram(row), table.weights[row]);
    ++row;
  }
  return writer.finish();
}

}  // namespace phonocore
