// Equations 2 to 4 all follow from one product. With counts n, smoothing α, l = log(1 + n/α) and
// Z_i = n_i + αN, we have ln P(c|s_j) = l_jc + ln(α/Z_j). So, with G_ij = Σ_c n_ic l_jc,
//
//   X_ij = Σ_c P(c|s_i) l_jc = (G_ij + α Σ_c l_jc) / Z_i
//   KL_ij = X_ii − X_ij + X_jj − X_ji
//   Ψ_ij ln 10 = Σ_c n_ic ln(n_ic/n_i) − G_ij + n_i ln(Z_j/α)

#include "phonocore/divergence.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "divergence/slab.hpp"
#include "team.hpp"

namespace phonocore {
namespace {

// What the formulas above need of one symbol.
struct Terms {
  double count, over_z, smoothed_logs, x_self, g_self, own_likelihood, ln_z;

  double x(double g, const Terms& other) const { return (g + other.smoothed_logs) * over_z; }
  double psi(double g, const Terms& other) const {
    return std::max(0.0, (own_likelihood - g + count * other.ln_z) * std::numbers::log10e);
  }
};

std::vector<Terms> symbol_terms(std::span<const Slab> slabs, std::size_t symbols, double smoothing,
                                Divergence& result) {
  std::vector<SymbolSums> sums(symbols);
  double ln_contexts = 0, total = 0;
  for (const Slab& slab : slabs) {
    for (std::size_t i = 0; i < symbols; ++i) sums[i] += slab.sums[i];
    ln_contexts += slab.ln_contexts;
    result.contexts += slab.contexts;
  }
  for (const SymbolSums& sum : sums) total += sum.count;

  std::vector<Terms> terms;
  for (const SymbolSums& sum : sums) {
    const double z = sum.count + smoothing * static_cast<double>(result.contexts);
    const double count_ln_total = sum.count > 0 ? sum.count * std::log(sum.count) : 0;
    Terms& own = terms.emplace_back(Terms{sum.count, 1 / z, smoothing * sum.log, 0, sum.count_log,
                                          sum.count_ln_count - count_ln_total,
                                          std::log(z) - std::log(smoothing)});
    own.x_self = own.x(own.g_self, own);
    // Eq. 3: Σ P(c|s) ln P(c|s) − Σ P(c|s) ln P(c).
    result.relative_entropy.push_back(own.x_self - own.ln_z + std::log(total) -
                                      (sum.count_ln_context + smoothing * ln_contexts) / z);
  }
  return terms;
}

// G over the dense contexts, a tile of columns at a time so that the tile's logs stay in cache.
void dense_product(std::span<const Slab> slabs, std::size_t symbols, double* g, Team& team) {
  constexpr std::size_t tile = ProductKernels::tile;
  struct alignas(64) PanelRow {
    double logs[tile];
  };
  std::vector<std::vector<PanelRow>> panels(team.size());
  std::vector<std::vector<PanelRow>> columns(team.size());
  team.for_each(pieces(symbols, tile), [&](std::size_t task, unsigned worker) {
    const std::size_t first = task * tile, width = std::min(tile, symbols - first);
    auto &panel = panels[worker], &sums = columns[worker];
    sums.assign(symbols, {});
    for (const Slab& slab : slabs) {
      if (slab.dense_contexts == 0) continue;
      team.check();
      panel.assign(slab.dense_contexts, {});
      const auto& starts = slab.dense_starts;
      for (std::size_t j = 0; j < width; ++j) {
        for (std::size_t k = starts[first + j]; k < starts[first + j + 1]; ++k) {
          panel[slab.dense_indices[k]].logs[j] = slab.dense_logs[k];
        }
      }
      team.kernels().product.dense_tile(starts.data(), symbols, slab.dense_indices.data(),
                                        slab.dense_counts.data(), panel[0].logs, sums[0].logs);
    }
    for (std::size_t i = 0; i < symbols; ++i) {
      std::copy_n(sums[i].logs, width, g + i * symbols + first);
    }
  });
}

// Adds the sparse contexts to the G that result.psi holds, and turns it into KL and Ψ. Eight rows
// go together so that the mirrored half is written in whole cache lines.
void finish_pairs(std::span<const Slab> slabs, std::span<const Terms> terms, Divergence& result,
                  Team& team) {
  constexpr std::size_t rows = 8;
  const std::size_t symbols = terms.size();
  double *kl = result.kl.data(), *psi = result.psi.data();
  std::vector<std::vector<double>> scratch(team.size());
  team.for_each(pieces(symbols, rows), [&](std::size_t task, unsigned worker) {
    const std::size_t first = task * rows, last = std::min(first + rows, symbols);
    scratch[worker].assign(rows * 2 * symbols, 0.0);
    const auto sums = [&](std::size_t i) { return &scratch[worker][(i - first) * 2 * symbols]; };
    for (std::size_t i = first; i < last; ++i) {
      team.check();
      for (const Slab& slab : slabs) {
        const auto& starts = slab.sparse_starts;
        team.kernels().product.add_sparse(slab.sparse.data() + starts[i], starts[i + 1] - starts[i],
                                          slab.symbols.data(), slab.entries.data(), sums(i));
      }
      kl[i * symbols + i] = 0;
      psi[i * symbols + i] = terms[i].psi(terms[i].g_self, terms[i]);
    }
    for (std::size_t j = first + 1; j < symbols; ++j) {
      const Terms b = terms[j];
      for (std::size_t i = first; i < std::min(last, j); ++i) {
        const Terms& a = terms[i];
        const std::size_t ij = i * symbols + j, ji = j * symbols + i;
        const double g_ji = psi[ji] + sums(i)[2 * j], g_ij = psi[ij] + sums(i)[2 * j + 1];
        kl[ij] = kl[ji] = std::max(0.0, (a.x_self - a.x(g_ij, b)) + (b.x_self - b.x(g_ji, a)));
        psi[ij] = a.psi(g_ij, b);
        psi[ji] = b.psi(g_ji, a);
      }
    }
  });
}

}  // namespace

Divergence pairwise_divergence(const NgramTable& table, const DivergenceOptions& options,
                               const Execution& execution) {
  if (table.symbols > max_divergence_symbols) throw Error("too many symbols to compare all pairs");
  if (table.size() == 0) throw Error("there are no counts");
  if (!(options.smoothing >= 1e-100 && options.smoothing <= 1e100)) {
    throw Error("the smoothing constant must be a positive number, from 1e-100 to 1e100");
  }
  const unsigned order = options.context == Context::both ? 3 : 2;
  std::optional<NgramTable> shortened;
  if (table.order != order) shortened = shorten(table, order);
  const ContextTable contexts(shortened ? *shortened : table, options);

  Team team(execution, table.size() >= 20'000 || table.symbols >= 200);
  std::vector<Slab> slabs(contexts.slabs());
  team.stage(0, 0.2);
  team.for_each(slabs.size(), [&](std::size_t i, unsigned) {
    slabs[i] = contexts.slab(i, team.kernels().product);
  });

  const std::size_t symbols = table.symbols;
  Divergence result;
  result.scale = contexts.scale();
  result.kl.resize(symbols * symbols);
  result.psi.resize(symbols * symbols);
  const auto terms = symbol_terms(slabs, symbols, options.smoothing, result);
  team.stage(0.2, 0.6);
  dense_product(slabs, symbols, result.psi.data(), team);
  team.stage(0.6, 1);
  finish_pairs(slabs, terms, result, team);
  return result;
}

}  // namespace phonocore
