#include <string>

#include "corpus.hpp"

namespace phonocore::bench {
namespace {

constexpr std::size_t tokens = 10'000'000;

void from_text(benchmark::State& state) {
  const Corpus corpus(state.range(0), tokens);
  std::string text;
  for (std::size_t i = 0, line = 1; i < tokens; ++i) {
    for (; corpus.offsets[line] == static_cast<std::int64_t>(i); ++line) text += '\n';
    text.append(std::to_string(corpus.values[i] + 1)).push_back(' ');
  }
  for (auto _ : state) {
    std::size_t at = 0;
    const auto source = [&](char* buffer, std::size_t size) {
      const std::size_t copied = text.copy(buffer, size, at);
      at += copied;
      return copied;
    };
    const auto meaning = [](std::string_view token) {
      return std::vector{static_cast<Id>(std::stoul(std::string(token)))};
    };
    Tally tally(static_cast<unsigned>(state.range(1)), execution_of(state));
    tally.add(Text{source, meaning});
    benchmark::DoNotOptimize(tally.take(corpus.labels));
  }
  state.SetBytesProcessed(state.iterations() * std::ssize(text));
}

void from_arrays(benchmark::State& state) {
  const Corpus corpus(state.range(0), tokens);
  for (auto _ : state) {
    benchmark::DoNotOptimize(
        corpus.count(static_cast<unsigned>(state.range(1)), execution_of(state)));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(corpus.values));
}

const auto cases = [](auto* benchmark) {
  benchmark->ArgNames({"symbols", "order", "threads"})
      ->ArgsProduct({{60, 2000}, {2, 3, 8}, {1, 2}});
  in_milliseconds(benchmark);
};
BENCHMARK(from_text)->Apply(cases);
BENCHMARK(from_arrays)->Apply(cases);

}  // namespace
}  // namespace phonocore::bench
