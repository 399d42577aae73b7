#pragma once

#include <vector>

#include "phonocore/ngram_table.hpp"

namespace phonocore {

// Two float64 matrices of this side take 1.6 GB.
inline constexpr Id max_divergence_symbols = 10'000;

enum class Context { preceding, following, both };

struct DivergenceOptions {
  Context context = Context::following;
  double smoothing = 1;  // added to every count
};

// Equation numbers are those of Le Calvez, Peperkamp and Dupoux. Index i stands for id i + 1.
struct Divergence {
  Buffer<double> kl;                     // eq. 2, in nats; square, row by row
  Buffer<double> psi;                    // eq. 4, base 10; row i, column j is Ψ(s_i, s_j)
  std::vector<double> relative_entropy;  // the bracket of eq. 3, in nats
  std::size_t contexts = 0;              // N, the number of distinct contexts
  double scale = 1;                      // what counts were multiplied by so that none is below 1
};

Divergence pairwise_divergence(const NgramTable& table, const DivergenceOptions& options,
                               const Execution& execution);

}  // namespace phonocore
