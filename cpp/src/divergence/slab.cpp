#include "divergence/slab.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace phonocore {
namespace {

constexpr std::size_t slab_rows = 1 << 17;
// A tile of so many contexts' logs stays in the nearest cache.
constexpr Id slab_contexts = 128;

// A context of k symbols costs k²/2 scattered additions when sparse, and k × V vectorised ones when
// dense.
bool is_dense(std::size_t entries, std::size_t symbols) { return entries * 8 > symbols + 48; }

// The first row from `begin` on whose id at `position` is not below `id`.
std::size_t first_row(const NgramTable& table, std::size_t begin, std::size_t end,
                      unsigned position, Id id) {
  while (begin < end) {
    const std::size_t middle = begin + (end - begin) / 2;
    table.gram(middle)[position] < id ? begin = middle + 1 : end = middle;
  }
  return begin;
}

struct Column {
  std::uint32_t next;  // if dense, its number among those; if not, the place for its next entry
  std::uint32_t end;   // of its entries; 0 if it is dense
  double ln_total;
};

// Takes a slab's counts, and their logarithms a batch at a time.
class Filler {
 public:
  Filler(Slab& slab, std::span<Column> columns, double smoothing, const ProductKernels& kernels)
      : slab_(slab),
        columns_(columns),
        smoothing_(smoothing),
        kernels_(kernels),
        next_sparse_(slab.sparse_starts),
        next_dense_(slab.dense_starts) {}

  void add(Id symbol, std::uint32_t column, double count) {
    symbols_[held_] = symbol, numbers_[held_] = column, counts_[held_] = count;
    if (++held_ == batch) flush();
  }

  void flush() {
    double plain[batch], smoothed[batch];
    kernels_.logs(counts_, held_, smoothing_, plain, smoothed);
    for (std::size_t i = 0; i < held_;) {
      const Id symbol = symbols_[i];
      SymbolSums sums;
      std::uint32_t dense = next_dense_[symbol], sparse = next_sparse_[symbol];
      for (; i < held_ && symbols_[i] == symbol; ++i) {
        Column& column = columns_[numbers_[i]];
        const double count = counts_[i], log = smoothed[i];
        sums += {count, log, count * log, count * plain[i], count * column.ln_total};
        if (column.end == 0) {
          slab_.dense_indices[dense] = column.next;
          slab_.dense_counts[dense] = count;
          slab_.dense_logs[dense++] = log;
        } else {
          slab_.symbols[column.next] = static_cast<std::uint16_t>(symbol);
          slab_.entries[column.next] = {count, log};
          slab_.sparse[sparse++] = {column.next++, column.end};
        }
      }
      slab_.sums[symbol] += sums;
      next_dense_[symbol] = dense, next_sparse_[symbol] = sparse;
    }
    held_ = 0;
  }

 private:
  static constexpr std::size_t batch = 256;

  Slab& slab_;
  std::span<Column> columns_;
  double smoothing_;
  const ProductKernels& kernels_;
  std::vector<std::uint32_t> next_sparse_, next_dense_;
  std::size_t held_ = 0;
  Id symbols_[batch];
  std::uint32_t numbers_[batch];
  double counts_[batch];
};

}  // namespace

ContextTable::ContextTable(const NgramTable& table, const DivergenceOptions& options)
    : table_(table), options_(options), target_(options.context == Context::following ? 0 : 1) {
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (table.weights[row].whole == 0 && table.gram(row)[target_] != boundary) {
      scale_ = std::max(scale_, 1 / table.weights[row].value());
    }
  }
  starts_.push_back(0);
  cuts_.push_back(0);
  for (Id id = 1; id <= table.symbols + 1; ++id) {
    starts_.push_back(first_row(table, starts_.back(), table.size(), 0, id));
    const bool is_full = options.context == Context::both
                             ? starts_[id] - starts_[cuts_.back()] >= slab_rows
                             : id - cuts_.back() == slab_contexts;
    if (is_full || id > table.symbols) cuts_.push_back(id);
  }
}

std::vector<ContextTable::Group> ContextTable::groups_in(std::size_t slab) const {
  std::vector<Group> groups;
  if (options_.context == Context::following) {
    Group& group = groups.emplace_back();
    for (Id symbol = 1; symbol <= table_.symbols; ++symbol) {
      const std::size_t end = starts_[symbol + 1];
      const std::size_t begin = first_row(table_, starts_[symbol], end, 1, cuts_[slab]);
      group.push_back({begin, first_row(table_, begin, std::min(end, begin + slab_contexts), 1,
                                        cuts_[slab + 1])});
    }
    return groups;
  }
  for (Id id = cuts_[slab]; id < cuts_[slab + 1]; ++id) {
    groups.push_back({{first_row(table_, starts_[id], starts_[id + 1], 1, 1), starts_[id + 1]}});
  }
  return groups;
}

Slab ContextTable::slab(std::size_t index, const ProductKernels& kernels) const {
  const std::vector<Group> groups = groups_in(index);
  const bool single = options_.context == Context::preceding;
  const auto for_each_count = [&](const Group& group, auto visit) {
    for (const auto [begin, end] : group) {
      for (std::size_t row = begin; row < end; ++row) {
        const Id* gram = table_.gram(row) + target_;
        visit(gram[0] - 1, single ? 0 : gram[1], table_.weights[row].value() * scale_);
      }
    }
  };

  Slab slab;
  slab.sums.resize(table_.symbols);
  slab.sparse_starts.resize(std::size_t{table_.symbols} + 1);
  slab.dense_starts.resize(std::size_t{table_.symbols} + 1);
  struct Seen {
    std::uint32_t size, number;
    double total;
  };
  std::vector<Seen> seen(single ? 1 : std::size_t{table_.symbols} + 1);
  std::vector<Column> columns;
  Buffer<std::uint32_t> column_of_row;
  std::uint32_t sparse_entries = 0;
  for (const Group& group : groups) {
    std::size_t row = column_of_row.size(), rows = row;
    std::ranges::fill(seen, Seen{});
    for_each_count(group, [&](Id, Id context, double count) {
      ++seen[context].size, ++rows;
      seen[context].total += count;
    });
    for (auto& [size, number, total] : seen) {
      if (size == 0) continue;
      number = static_cast<std::uint32_t>(columns.size());
      Column& column = columns.emplace_back(Column{sparse_entries, 0, std::log(total)});
      is_dense(size, table_.symbols) ? column.next = slab.dense_contexts++
                                     : column.end = sparse_entries += size;
      slab.ln_contexts += column.ln_total;
    }
    column_of_row.resize(rows);
    for_each_count(group, [&](Id symbol, Id context, double) {
      const std::uint32_t number = column_of_row[row++] = seen[context].number;
      ++(columns[number].end == 0 ? slab.dense_starts : slab.sparse_starts)[symbol + 1];
    });
  }

  for (auto* starts : {&slab.sparse_starts, &slab.dense_starts}) {
    std::partial_sum(starts->begin(), starts->end(), starts->begin());
  }
  slab.contexts = columns.size();
  slab.symbols.resize(sparse_entries);
  slab.entries.resize(sparse_entries);
  slab.sparse.resize(sparse_entries);
  slab.dense_indices.resize(slab.dense_starts.back());
  slab.dense_counts.resize(slab.dense_starts.back());
  slab.dense_logs.resize(slab.dense_starts.back());
  Filler filler(slab, columns, options_.smoothing, kernels);
  std::size_t row = 0;
  for (const Group& group : groups) {
    for_each_count(group, [&](Id symbol, Id, double count) {
      filler.add(symbol, column_of_row[row++], count);
    });
  }
  filler.flush();
  return slab;
}

}  // namespace phonocore
