#include "phonocore/tally.hpp"

#include <algorithm>
#include <bit>

#include "counting/counter.hpp"
#include "counting/sequences.hpp"
#include "text/scan.hpp"

namespace phonocore {
namespace {

// Order 1 is counted as order 2, which can tell a blank line from a sequence.
Counter new_counter(unsigned order, unsigned threads) {
  const std::size_t patience = std::max<std::size_t>((1 << 24) / threads, 1 << 20);
  return {std::max(order, 2u), patience};
}

// A thread's chunks each hold whole lines, so laid end to end they are one stream of sequences.
class CountingSink : public IdSink {
 public:
  CountingSink(Counter& counter, bool collapse_repeats, Team& team)
      : counter_(counter), collapse_repeats_(collapse_repeats), team_(team) {}

  void take(std::span<const Id> ids) override {
    stream_.insert(stream_.end(), ids.begin(), ids.end());
    if (collapse_repeats_)
      stream_.erase(std::unique(stream_.begin(), stream_.end()), stream_.end());
    count();
  }

  void finish() override {
    stream_.resize(stream_.size() + counter_.order() - 1, boundary);
    count();
  }

 private:
  // The last ids stay, to begin the next windows.
  void count() {
    if (stream_.size() < counter_.order()) return;
    const std::size_t windows = stream_.size() - (counter_.order() - 1);
    counter_.add(stream_.data(), windows, nullptr, team_);
    stream_.erase(stream_.begin(), stream_.begin() + static_cast<std::ptrdiff_t>(windows));
  }

  Counter& counter_;
  bool collapse_repeats_;
  Team& team_;
  std::vector<Id> stream_{boundary};
};

}  // namespace

Tally::Tally(unsigned order, Execution execution)
    : order_(order), execution_(std::move(execution)) {
  if (order < 1 || order > max_order) throw Error("the order must be from 1 to 8");
  execution_.threads = std::max(execution_.threads, 1u);
  counters_.assign(execution_.threads, new_counter(order_, execution_.threads));
}

Tally::~Tally() = default;

TextSummary Tally::add(const Text& text, bool collapse_repeats) {
  Team team(execution_);
  return scan(text, team, [&](unsigned worker) {
    return std::make_unique<CountingSink>(counters_[worker], collapse_repeats, team);
  });
}

void Tally::add(std::span<const IntegerArray> sequences) {
  Team team(execution_);
  count_sequences(sequences, counters_, team);
}

void Tally::add(const RaggedArray& sequences) {
  Team team(execution_);
  count_sequences(sequences, counters_, team);
}

void Tally::add(const Speaker& speaker) {
  Team team(execution_);
  count_sequences(speaker, counters_, team);
}

void Tally::drain() {
  const bool is_large = std::ranges::count_if(counters_, &Counter::has_dense_counts) > 1;
  Team(execution_, is_large).for_each(counters_.size(), [&](std::size_t i, unsigned) {
    counters_[i].drain();
  });
}

std::vector<Id> Tally::ids() {
  drain();
  std::vector<char> occurs;
  for (const Counter& counter : counters_) {
    occurs.resize(std::max<std::size_t>(occurs.size(), std::size_t{counter.id_bound()} + 1));
    char* const marks = occurs.data();
    // Every token starts one window.
    for (const auto [ids, size, stride, weights] : counter.parts()) {
      for (std::size_t i = 0; i < size; ++i) {
        if (!weights || weights[i] != Weight{}) marks[ids[i * stride]] = true;
      }
    }
  }
  std::vector<Id> found;
  for (Id id = 1; id < occurs.size(); ++id) {
    if (occurs[id]) found.push_back(id);
  }
  return found;
}

NgramTable Tally::take(std::span<const Id> labels) {
  drain();
  std::vector<Counter> counters(counters_.size(), new_counter(order_, execution_.threads));
  counters.swap(counters_);
  std::vector<Id> padded(labels.begin(), labels.end());
  std::vector<Rows> parts;
  for (const Counter& counter : counters) {
    padded.resize(std::max<std::size_t>(padded.size(), std::size_t{counter.id_bound()} + 1));
    for (const Rows& rows : counter.parts()) parts.push_back(rows);
  }
  NgramTable table = sum_parts(std::move(parts), counters[0].order(), padded, execution_);
  return order_ == table.order ? std::move(table) : shorten(table, order_);
}

}  // namespace phonocore
