#include "counting/counter.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace phonocore {

namespace {
// Weights make a window take about four times the memory.
std::size_t cost_of_waiting(std::size_t windows, bool weighted) {
  return windows * (weighted ? 4 : 1);
}
}  // namespace

Counter::Counter(unsigned order, std::size_t patience) : order_(order), patience_(patience) {
  drained_.order = sorted_.order = order;
}

void Counter::add(const Id* ids, std::size_t windows, const Weight* weights, Team& team) {
  const Id* end = ids + windows + order_ - 1;
  id_bits_ = std::accumulate(ids, end, id_bits_, std::bit_or<>());
  seen_ += windows;
  const bool counted = weights ? add_dense(dense_weighted_, ids, windows, weights)
                               : add_dense(dense_, ids, windows, weights);
  if (!counted) {
    waiting_.push_back({{ids, end}, {weights, weights ? weights + windows : weights}});
    windows_waiting_ += cost_of_waiting(windows, weights != nullptr);
  }
  // Waiting longer as the table grows keeps the total cost of merging into it linear.
  if (windows_waiting_ + drained_.size() > std::max(patience_, sorted_.size())) sort_in(team);
}

template <class Count>
bool Counter::add_dense(DenseTable<Count>& dense, const Id* ids, std::size_t windows,
                        const Weight* weights) {
  const auto bits = static_cast<unsigned>(std::bit_width(id_bits_));
  if (!dense.has_room(bits, windows)) {
    dense.drain(drained_);
    if (!dense.suits(order_, bits, seen_)) return false;
    dense.reset(order_, bits);
    std::erase_if(waiting_, [&](const Waiting& earlier) {
      const std::size_t size = earlier.ids.size() - (order_ - 1);
      if (earlier.weights.empty() == dense.weighted) return false;
      dense.add(earlier.ids.data(), size, earlier.weights.data());
      windows_waiting_ -= cost_of_waiting(size, dense.weighted);
      return true;
    });
  }
  dense.add(ids, windows, weights);
  return true;
}

void Counter::drain() {
  dense_.drain(drained_);
  dense_weighted_.drain(drained_);
}

std::vector<Rows> Counter::unsorted_parts() const {
  std::vector<Rows> parts{rows_of(drained_)};
  for (const auto& [ids, weights] : waiting_) {
    parts.push_back(
        {ids.data(), ids.size() - (order_ - 1), 1, weights.empty() ? nullptr : weights.data()});
  }
  return parts;
}

std::vector<Rows> Counter::parts() const {
  auto parts = unsorted_parts();
  parts.push_back(rows_of(sorted_));
  return parts;
}

void Counter::sort_in(Team& team) {
  std::vector<Id> same(std::size_t{id_bits_} + 1);
  std::iota(same.begin(), same.end(), Id{0});
  const NgramTable batch = sum_parts(unsorted_parts(), order_, same, team.nested());
  drained_ = {order_, 0, {}, {}};
  waiting_.clear();
  windows_waiting_ = 0;
  sorted_ = phonocore::add(sorted_, batch, team.nested());
}

// Rows that count once sort as bare keys, a fifth of the size, so they are kept apart.
NgramTable sum_parts(std::vector<Rows> parts, unsigned order, std::span<const Id> labels,
                     const Execution& execution) {
  std::erase_if(parts, [](const Rows& rows) { return rows.size == 0; });
  const auto plain = std::partition(parts.begin(), parts.end(),
                                    [](const Rows& rows) { return rows.weights != nullptr; });
  Team team(execution);
  if (plain == parts.begin() || plain == parts.end()) return tabulate(parts, order, labels, team);
  return add(tabulate({parts.begin(), plain}, order, labels, team),
             tabulate({plain, parts.end()}, order, labels, team), execution);
}

}  // namespace phonocore
