#include "corpus.hpp"
#include "phonocore/hierarchy.hpp"

namespace phonocore::bench {
namespace {

void merge(benchmark::State& state) {
  const auto order = static_cast<unsigned>(state.range(1));
  const auto table = Corpus(state.range(0), 10'000'000).count(order, {});
  for (auto _ : state) benchmark::DoNotOptimize(agglomerate(table, {order}, execution_of(state)));
}

BENCHMARK(merge)
    ->ArgNames({"symbols", "order", "threads"})
    ->ArgsProduct({{60, 500, 1000}, {2}, {1, 2}})
    ->ArgsProduct({{60, 500}, {3}, {1, 2}})
    ->Apply(in_milliseconds);

}  // namespace
}  // namespace phonocore::bench
