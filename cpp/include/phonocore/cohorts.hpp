#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "phonocore/execution.hpp"
#include "phonocore/ragged.hpp"

namespace phonocore {

// Hierarchies over the symbols 0..symbols. Each lays the symbols in a row so that every class is a
// stretch of it, and gives the level from which each two neighbours are in different classes.
struct Nestings {
  std::size_t symbols;
  std::uint32_t levels;
  std::span<const std::uint32_t> places;  // [hierarchy × symbols + symbol]
  std::span<const std::uint32_t> cuts;    // [hierarchy × symbols + place]; the last is not read
};

// Sums over the cohorts at one level: the sets of sequences that share a pattern of classes.
struct CohortSums {
  double cohorts;
  double size_by_weight;
  double weight_alone;       // of the cohorts with one member
  double weight_log_weight;  // in nats

  void add(const CohortSums& other, double sign) {
    cohorts += sign * other.cohorts;
    size_by_weight += sign * other.size_by_weight;
    weight_alone += sign * other.weight_alone;
    weight_log_weight += sign * other.weight_log_weight;
  }
};

// The sums at every level of every hierarchy, as [hierarchy × levels + level]. The sequences must
// be distinct. Given n-grams with their counts, `weight_log_weight` yields their entropy.
std::vector<CohortSums> cohorts_along(const RaggedArray& sequences, const Nestings& nestings,
                                      const Execution& execution);

}  // namespace phonocore
