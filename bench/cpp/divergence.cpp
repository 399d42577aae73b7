#include "phonocore/divergence.hpp"

#include "corpus.hpp"

namespace phonocore::bench {
namespace {

void kl_and_psi(benchmark::State& state) {
  const Context context = state.range(1) ? Context::both : Context::following;
  const auto table = Corpus(state.range(0), 10'000'000).count(state.range(1) ? 3 : 2, {});
  for (auto _ : state) {
    benchmark::DoNotOptimize(pairwise_divergence(table, {context}, execution_of(state)));
  }
}

BENCHMARK(kl_and_psi)
    ->ArgNames({"symbols", "both", "threads"})
    ->ArgsProduct({{60, 500, 2000}, {0, 1}, {1, 2}})
    ->Apply(in_milliseconds);

}  // namespace
}  // namespace phonocore::bench
