#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <vector>

#include "phonocore/tally.hpp"

namespace phonocore::bench {

// A seeded Markov chain over Zipfian symbols, in utterances of about 30.
struct Corpus {
  Corpus(std::int64_t inventory, std::size_t tokens) : labels(static_cast<Id>(inventory) + 1) {
    std::iota(labels.begin(), labels.end(), Id{0});
    const auto symbols = static_cast<std::uint32_t>(inventory);
    std::vector<double> odds(symbols);
    for (std::uint32_t rank = 0; rank < symbols; ++rank) odds[rank] = 1.0 / (rank + 1);
    std::discrete_distribution<std::uint32_t> zipf(odds.begin(), odds.end());
    std::mt19937 random(0);
    for (std::uint32_t previous = 0; values.size() < tokens; values.push_back(previous)) {
      previous = (zipf(random) + (random() % 3 == 0 ? 7 * previous + 1 : 0)) % symbols;
      if (random() % 30 == 0) offsets.push_back(std::ssize(values));
    }
    offsets.push_back(std::ssize(values));
  }

  NgramTable count(unsigned order, const Execution& execution) const {
    Tally tally(order, execution);
    tally.add(RaggedArray{values, offsets});
    return tally.take(labels);
  }

  std::vector<std::uint32_t> values;
  std::vector<std::int64_t> offsets{0};
  std::vector<Id> labels;
};

// Every benchmark takes the number of symbols, a choice of its own, and the number of threads.
inline Execution execution_of(const benchmark::State& state) {
  return {static_cast<unsigned>(state.range(2))};
}

template <class Benchmark>
void in_milliseconds(Benchmark* benchmark) {
  benchmark->UseRealTime()->Unit(benchmark::kMillisecond);
}

}  // namespace phonocore::bench
