// A counts file may hold any table. Whatever validate() lets through is safe in every analysis.

#include <cmath>
#include <map>

#include "fuzzing.hpp"
#include "phonocore/divergence.hpp"
#include "phonocore/hierarchy.hpp"

using namespace phonocore;
using namespace phonocore::fuzzing;

namespace {

// Small, or of any size.
std::uint64_t any_word(FuzzedDataProvider& input) {
  const unsigned byte = input.ConsumeIntegral<std::uint8_t>();
  return byte < 192 ? byte % 4 : input.ConsumeIntegral<std::uint64_t>() >> (byte - 192);
}

NgramTable any_table(FuzzedDataProvider& input) {
  const unsigned order = input.ConsumeIntegralInRange(0u, max_order + 1);
  NgramTable table{order, input.ConsumeIntegralInRange<Id>(0, 20), {}, {}};
  const bool sorts = input.ConsumeBool();  // or few long tables would be valid
  std::vector<std::pair<std::vector<Id>, Weight>> rows;
  while (input.remaining_bytes() > 0) {
    std::vector<Id> gram(order);
    for (Id& id : gram) id = input.ConsumeIntegralInRange<Id>(0, table.symbols + !sorts);
    rows.emplace_back(gram, Weight{any_word(input), any_word(input)});
  }
  if (sorts) {
    const std::map distinct(rows.begin(), rows.end());
    rows.assign(distinct.begin(), distinct.end());
  }
  for (const auto& [gram, weight] : rows) {
    table.grams.insert(table.grams.end(), gram.begin(), gram.end());
    table.weights.push_back(weight);
  }
  return table;
}

template <class Work>
bool is_accepted(Work work) {
  try {
    work();
    return true;
  } catch (const Error&) {
    return false;
  }
}

void check_sums(const NgramTable& table, const Execution& execution) {
  const std::vector<Weight> totals = symbol_totals(table);
  const NgramTable doubled = add(table, table, execution), unigrams = shorten(table, 1);
  std::vector<Id> labels{boundary};
  for (Id id = table.symbols; id > 0; --id) labels.push_back(id);
  const NgramTable reversed = relabel(table, labels, execution);
  for (const NgramTable* made : {&doubled, &unigrams, &reversed}) {
    require(is_accepted([&] { validate(*made); }), "valid tables give valid tables");
  }
  for (Id id = 0; id <= table.symbols; ++id) {
    Weight sum = totals[id];
    require(total(unigrams, {&id, 1}) == sum, "shortening keeps totals");
    require(total(reversed, {&labels[id], 1}) == sum, "relabelling keeps totals");
    require(total(doubled, {&id, 1}) == (sum += sum), "adding adds totals");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  const Execution execution = any_execution(input);
  const DivergenceOptions divergence{static_cast<Context>(input.ConsumeIntegralInRange(0, 2))};
  const HierarchyOptions merging{input.ConsumeIntegralInRange(2u, 3u), input.ConsumeBool()};
  const NgramTable table = any_table(input);
  if (!is_accepted([&] { validate(table); })) return 0;

  // Each may still refuse: a sum may overflow, or the order be too low.
  is_accepted([&] { check_sums(table, execution); });
  is_accepted([&] {
    for (const double kl : pairwise_divergence(table, divergence, execution).kl) {
      require(std::isfinite(kl), "a divergence is finite");
    }
  });
  is_accepted([&] {
    for (const Merge& merge : agglomerate(table, merging, execution).merges) {
      require(std::isfinite(merge.information), "information is finite");
    }
  });
  return 0;
}
