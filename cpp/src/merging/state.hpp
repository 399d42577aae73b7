#pragma once

#include "merging/entropy.hpp"
#include "merging/loss_table.hpp"
#include "merging/windows.hpp"
#include "team.hpp"

namespace phonocore {

// Merging a and b along one axis adds their cells in each fibre. Along several axes it does so in
// turn, so by inclusion and exclusion
//
//   loss(a, b) = Σ g over the marginals − Σ g over fibres − Σ h over 2 × 2 blocks − one 2 × 2 × 2
//   term.
//
// fibre_gains.hpp keeps the sum over fibres up to date, and overlaps.hpp the rest.
struct MergeState {
  MergeState(const NgramTable& table, const HierarchyOptions& options, Team& threads)
      : windows(table, options, threads),
        entropy(windows.total(), windows.cells()),
        losses(windows.side(), threads.kernels().loss),
        mapped(options.mapped),
        team(threads) {
    if (options.order == 2) mapped[2] = false;
    for (Id label = 1; label < windows.side(); ++label) classes.push_back(label);
  }

  Windows windows;
  Entropy entropy;
  LossTable losses;
  std::array<bool, 3> mapped;
  std::vector<Id> classes;  // those left, in order
  Team& team;
};

// A change to the loss of one class with each of the others.
using LossRow = std::vector<std::int64_t>;

}  // namespace phonocore
