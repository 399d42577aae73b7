#include "divergence/slab.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace phonocore {
namespace {

constexpr std::size_t slab_rows = 1 << 17;

// A context of k symbols costs k²/2 scattered additions when sparse, and k × V vectorised ones when
// dense.
bool is_dense(std::size_t entries, std::size_t symbols) { return entries * 5 > symbols + 32; }

// Lists each symbol's entries.
void index_by_symbol(Slab& slab, std::span<const std::uint32_t> context_ends) {
  const std::size_t symbols = slab.sums.size();
  const auto for_each_entry = [&](auto sparse, auto dense) {
    std::uint32_t begin = 0, dense_index = 0;
    for (const std::uint32_t end : context_ends) {
      if (is_dense(end - begin, symbols)) {
        for (auto entry = begin; entry < end; ++entry) dense(entry, dense_index);
        ++dense_index;
      } else {
        for (auto entry = begin; entry + 1 < end; ++entry) sparse(entry, end);
      }
      begin = end;
    }
    return dense_index;
  };

  auto &sparse_starts = slab.sparse_starts, &dense_starts = slab.dense_starts;
  sparse_starts.resize(symbols + 1);
  dense_starts.resize(symbols + 1);
  slab.dense_contexts =
      for_each_entry([&](std::uint32_t entry, auto) { ++sparse_starts[slab.symbols[entry] + 1u]; },
                     [&](std::uint32_t entry, auto) { ++dense_starts[slab.symbols[entry] + 1u]; });
  std::partial_sum(sparse_starts.begin(), sparse_starts.end(), sparse_starts.begin());
  std::partial_sum(dense_starts.begin(), dense_starts.end(), dense_starts.begin());

  slab.sparse.resize(sparse_starts.back());
  slab.dense_indices.resize(dense_starts.back());
  slab.dense_entries.resize(dense_starts.back());
  auto next_sparse = sparse_starts, next_dense = dense_starts;
  for_each_entry(
      [&](std::uint32_t entry, std::uint32_t end) {
        slab.sparse[next_sparse[slab.symbols[entry]]++] = {entry, end};
      },
      [&](std::uint32_t entry, std::uint32_t index) {
        const std::uint32_t at = next_dense[slab.symbols[entry]]++;
        slab.dense_indices[at] = index;
        slab.dense_entries[at] = slab.entries[entry];
      });
}

}  // namespace

ContextTable::ContextTable(const NgramTable& table, const DivergenceOptions& options)
    : table_(table), options_(options) {
  const unsigned target = options.context == Context::following ? 0 : 1;
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (table.weights[row].whole == 0 && table.gram(row)[target] != boundary) {
      scale_ = std::max(scale_, 1 / table.weights[row].value());
    }
  }
  std::vector<Logs> logs(std::min<std::size_t>(table.size() / 4, 2048));
  for (std::size_t n = 1; n < logs.size(); ++n) logs[n] = logs_of(static_cast<double>(n));
  small_logs_ = std::move(logs);
  options.context == Context::following ? cut_by_following() : cut_by_preceding();
}

ContextTable::Logs ContextTable::logs_of(double count) const {
  if (count < static_cast<double>(small_logs_.size())) {
    const auto whole = static_cast<std::uint32_t>(count);
    if (whole == count) return small_logs_[whole];
  }
  return {std::log(count), std::log1p(count / options_.smoothing)};
}

// Rows are sorted by the preceding symbol. A range holds all the rows of one.
void ContextTable::cut_by_preceding() {
  std::size_t held = slab_rows;
  for (std::size_t begin = 0, end; begin < table_.size(); begin = end) {
    const Weight* weights = table_.weights.data();
    const Weight* last =
        std::partition_point(weights + begin, weights + table_.size(), [&](const Weight& weight) {
          return *table_.gram(static_cast<std::size_t>(&weight - weights)) == *table_.gram(begin);
        });
    end = static_cast<std::size_t>(last - weights);
    if (held >= slab_rows) {
      slabs_.emplace_back();
      held = 0;
    }
    slabs_.back().push_back({begin, end});
    held += end - begin;
  }
}

// Rows are sorted by the symbol itself. A slab takes a range of contexts from each symbol's rows.
void ContextTable::cut_by_following() {
  std::vector<std::size_t> slab_of(std::size_t{table_.symbols} + 1);
  for (std::size_t row = 0; row < table_.size(); ++row) ++slab_of[table_.gram(row)[1]];
  std::size_t held = slab_rows;
  for (std::size_t& entry : slab_of) {
    if (held >= slab_rows) {
      slabs_.emplace_back();
      held = 0;
    }
    held += std::exchange(entry, slabs_.size() - 1);
  }
  for (std::size_t begin = 0, end; begin < table_.size(); begin = end) {
    const std::size_t slab = slab_of[table_.gram(begin)[1]];
    for (end = begin + 1; end < table_.size() && slab_of[table_.gram(end)[1]] == slab;) ++end;
    slabs_[slab].push_back({begin, end});
  }
}

// Appends the contexts of rows among which one id, or none, tells contexts apart.
void ContextTable::add_contexts(std::span<const RowRange> rows, Slab& slab,
                                std::vector<std::uint32_t>& context_ends) const {
  const unsigned target = options_.context == Context::following ? 0 : 1;
  const bool single = options_.context == Context::preceding;
  const auto for_each_count = [&](auto visit) {
    for (const auto [begin, end] : rows) {
      for (std::size_t row = begin; row < end; ++row) {
        const Id* gram = table_.gram(row);
        if (gram[target] == boundary) continue;
        visit(gram[target] - 1, single ? 0 : gram[target + 1],
              table_.weights[row].value() * scale_);
      }
    }
  };

  struct Column {
    std::uint32_t next = 0;  // its size, then the place for its next entry
    double total = 0;        // n(c), then its logarithm
  };
  std::vector<Column> columns(single ? 1 : std::size_t{table_.symbols} + 1);
  for_each_count([&](Id, Id context, double count) {
    ++columns[context].next;
    columns[context].total += count;
  });
  std::uint32_t filled = context_ends.empty() ? 0 : context_ends.back();
  for (Column& column : columns) {
    if (column.next == 0) continue;
    filled += std::exchange(column.next, filled);
    context_ends.push_back(filled);
    column.total = logs_of(column.total).plain;
    slab.ln_contexts += column.total;
  }
  for_each_count([&](Id symbol, Id context, double count) {
    const Logs logs = logs_of(count);
    const std::uint32_t at = columns[context].next++;
    slab.symbols[at] = static_cast<std::uint16_t>(symbol);
    slab.entries[at] = {count, logs.smoothed};
    slab.sums[symbol] += {count, logs.smoothed, count * logs.smoothed, count * logs.plain,
                          count * columns[context].total};
  });
}

Slab ContextTable::slab(std::size_t index) const {
  const std::vector<RowRange>& rows = slabs_[index];
  std::size_t most = 0;
  for (const auto [begin, end] : rows) most += end - begin;
  Slab slab;
  slab.sums.resize(table_.symbols);
  slab.symbols.resize(most);
  slab.entries.resize(most);
  std::vector<std::uint32_t> context_ends;
  if (options_.context == Context::following) {
    add_contexts(rows, slab, context_ends);
  } else {
    for (const RowRange& range : rows) add_contexts({&range, 1}, slab, context_ends);
  }
  slab.contexts = context_ends.size();
  index_by_symbol(slab, context_ends);
  return slab;
}

}  // namespace phonocore
