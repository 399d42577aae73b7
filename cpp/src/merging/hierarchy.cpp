#include "phonocore/hierarchy.hpp"

#include "merging/fibre_gains.hpp"
#include "merging/overlaps.hpp"

namespace phonocore {
namespace {

// Total count × information.
std::int64_t information_in(const Windows& windows, const Entropy& entropy) {
  std::int64_t sum = (windows.order() - 1) * entropy.f(windows.total());
  for (const Fibre& fibre : windows.fibres(0)) {
    for (const Cell& cell : fibre) sum += entropy.f(count_of(cell));
  }
  for (unsigned axis = 0; axis < windows.order(); ++axis) {
    for (const std::int64_t count : windows.marginal(axis)) sum -= entropy.f(count);
  }
  return sum;
}

// Applies a row of changes and clears it.
void apply(MergeState& state, Id a, std::span<const Id> others, LossRow& row) {
  for (const Id b : others) {
    if (b != a) state.losses.add(a, b, row[b]);
  }
  std::ranges::fill(row, 0);
}

}  // namespace

Hierarchy agglomerate(const NgramTable& table, const HierarchyOptions& options,
                      const Execution& execution) {
  if (options.order != 2 && options.order != 3) throw Error("the order must be 2 or 3");
  if (table.symbols > (options.order == 2 ? max_pair_symbols : max_triplet_symbols)) {
    throw Error("too many symbols to merge");
  }
  Team team(execution, table.size() >= 20'000 || table.symbols >= 200);
  team.stage(0, 0);
  MergeState state(table, options, team);
  if (state.windows.total() == 0) return {};

  team.stage(0, 0.3);
  FibreGains gains(state);
  team.stage(0.3, 0.3);
  Overlaps overlaps(state);
  LossRow row(state.windows.side());
  for (const Id a : state.classes) {
    const auto later = std::span(state.classes).subspan(a);
    overlaps.add_for_class(a, later, +1, row);
    apply(state, a, later, row);
  }

  std::int64_t information = information_in(state.windows, state.entropy);
  Hierarchy hierarchy{state.entropy.bits(information), {}};
  while (state.classes.size() > 1) {
    const double left = static_cast<double>(state.classes.size()) / table.symbols;
    team.stage(1 - 0.7 * left, 1 - 0.7 * left);
    auto [s, t, loss] = state.losses.best();
    // The work grows with the class that moves, so the rarer one does.
    if (state.windows.marginal(0)[s] < state.windows.marginal(0)[t]) std::swap(s, t);
    information -= loss;
    hierarchy.merges.push_back({s, t, state.entropy.bits(information)});

    std::erase(state.classes, t);
    overlaps.add_for_class(s, state.classes, -1, row);
    overlaps.add_for_slice(s, s, t, -1);
    overlaps.add_for_slice(t, s, t, -1);
    gains.merge(s, t, row);
    overlaps.add_for_slice(s, s, t, +1);
    overlaps.add_for_class(s, state.classes, +1, row);
    apply(state, s, state.classes, row);
    state.losses.retire(t);
  }
  return hierarchy;
}

}  // namespace phonocore
