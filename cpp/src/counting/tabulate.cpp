#include "counting/tabulate.hpp"

#include <numeric>
#include <vector>

#include "counting/sort_key.hpp"

namespace phonocore {
namespace {

template <class Key>
struct Plain {
  Key key;
  void set(const Weight*) {}
  static Weight sum(const Plain* begin, const Plain* end) {
    return {static_cast<std::uint64_t>(end - begin), 0};
  }
};

template <class Key>
struct Weighted {
  Key key;
  Weight weight;
  void set(const Weight* given) { weight = given ? *given : Weight{1, 0}; }
  static Weight sum(const Weighted* begin, const Weighted* end) {
    Weight total{};
    for (; begin < end; ++begin) total += begin->weight;
    return total;
  }
};

// Rows go into one bucket for each first id. The other ids make the key, and each bucket is then
// small enough to sort in cache.
template <class Item>
class Tabulation {
 public:
  Tabulation(unsigned order, std::span<const Id> labels, Id symbols, Team& team)
      : order_(order),
        bits_(static_cast<unsigned>(std::bit_width(symbols))),
        buckets_(std::size_t{symbols} + 1),
        labels_(labels.data()),
        team_(team) {}

  NgramTable run(std::span<const Rows> parts) {
    distribute(parts);
    std::vector<std::size_t> first_row(buckets_ + 1);
    std::vector<Buffer<Item>> spare(team_.size());
    for_each_bucket([&](std::size_t bucket, std::span<Item> items, unsigned worker) {
      radix_sort(items, bits_ * (order_ - 1), spare[worker], team_);
      std::size_t distinct = 1;
      for (std::size_t i = 1; i < items.size(); ++i) distinct += items[i].key != items[i - 1].key;
      first_row[bucket + 1] = distinct;
    });
    std::partial_sum(first_row.begin(), first_row.end(), first_row.begin());

    NgramTable table{order_, static_cast<Id>(buckets_ - 1), Buffer<Id>(first_row.back() * order_),
                     Buffer<Weight>(first_row.back())};
    for_each_bucket([&](std::size_t bucket, std::span<Item> items, unsigned) {
      write_rows(static_cast<Id>(bucket), items, table, first_row[bucket]);
    });
    return table;
  }

 private:
  // Splits the parts into batches of about equal size, one task each.
  std::vector<std::vector<Rows>> batch(std::span<const Rows> parts) const {
    const std::size_t size = std::max<std::size_t>(1 << 18, 8 * buckets_);
    std::vector<std::vector<Rows>> batches;
    std::size_t room = 0;
    for (Rows rest : parts) {
      while (rest.size > 0) {
        if (room == 0) {
          batches.emplace_back();
          room = size;
        }
        const std::size_t taken = std::min(room, rest.size);
        batches.back().push_back({rest.ids, taken, rest.stride, rest.weights});
        room -= taken;
        rest = {rest.ids + taken * rest.stride, rest.size - taken, rest.stride,
                rest.weights ? rest.weights + taken : nullptr};
      }
    }
    return batches;
  }

  template <class Visit>
  void for_each_row(const std::vector<Rows>& batch, Visit visit) const {
    const bool has_second = order_ > 1;
    for (const Rows rows : batch) {
      for (std::size_t i = 0; i < rows.size; ++i) {
        const Id* gram = rows.ids + i * rows.stride;
        const Weight* weight = rows.weights ? rows.weights + i : nullptr;
        if (has_second && (gram[0] | gram[1]) == boundary) continue;
        if (!weight || *weight != Weight{}) visit(gram, weight);
      }
    }
  }

  void distribute(std::span<const Rows> parts) {
    const auto batches = batch(parts);
    std::vector<std::vector<std::size_t>> next(batches.size());
    team_.for_each(batches.size(), [&](std::size_t b, unsigned) {
      next[b].resize(buckets_);
      for_each_row(batches[b], [sizes = next[b].data(), labels = labels_](const Id* gram, auto) {
        ++sizes[labels[gram[0]]];
      });
    });
    starts_.resize(buckets_ + 1);
    std::size_t total = 0;
    for (std::size_t bucket = 0; bucket < buckets_; ++bucket) {
      for (auto& places : next) total += std::exchange(places[bucket], total);
      starts_[bucket + 1] = total;
    }
    items_.resize(total);
    team_.for_each(batches.size(), [&](std::size_t b, unsigned) {
      for_each_row(batches[b],
                   [places = next[b].data(), items = items_.data(), labels = labels_,
                    order = order_, bits = bits_](const Id* gram, const Weight* weight) {
                     Item item{};
                     Id inside = ~Id{0};
                     for (unsigned k = 1; k < order; ++k) {
                       inside &= gram[k] == boundary ? 0 : ~Id{0};
                       put_bits(item.key, (order - 1 - k) * bits, labels[gram[k]] & inside);
                     }
                     item.set(weight);
                     items[places[labels[gram[0]]]++] = item;
                   });
    });
  }

  template <class Visit>
  void for_each_bucket(Visit visit) {
    constexpr std::size_t grain = 1 << 15;
    const auto first_at = [&](std::size_t item) {
      return static_cast<std::size_t>(std::ranges::lower_bound(starts_, item) - starts_.begin());
    };
    team_.for_each(pieces(items_.size(), grain), [&](std::size_t task, unsigned worker) {
      const std::size_t end = std::min(first_at((task + 1) * grain), buckets_);
      for (std::size_t bucket = first_at(task * grain); bucket < end; ++bucket) {
        const std::size_t size = starts_[bucket + 1] - starts_[bucket];
        if (size > 0) visit(bucket, std::span(items_).subspan(starts_[bucket], size), worker);
      }
    });
  }

  void write_rows(Id first, std::span<const Item> items, NgramTable& table, std::size_t row) const {
    const unsigned order = order_, bits = bits_;
    const std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
    Id* gram = table.grams.data() + row * order;
    Weight* weight = table.weights.data() + row;
    for (const Item *run = items.data(), *end = run + items.size(); run < end; gram += order) {
      const Item* next = run + 1;
      while (next < end && next->key == run->key) ++next;
      gram[0] = first;
      for (unsigned k = 1; k < order; ++k) {
        gram[k] = static_cast<Id>(bits_from(run->key, (order - 1 - k) * bits) & mask);
      }
      *weight++ = Item::sum(run, next);
      run = next;
    }
  }

  unsigned order_, bits_;
  std::size_t buckets_;
  const Id* labels_;
  Team& team_;
  Buffer<Item> items_;
  std::vector<std::size_t> starts_;
};

template <template <class> class Item>
NgramTable with_narrowest_key(std::span<const Rows> parts, unsigned order,
                              std::span<const Id> labels, Team& team) {
  const Id symbols = std::ranges::max(labels);
  const auto bits = static_cast<unsigned>(std::bit_width(symbols)) * (order - 1);
  if (bits <= 32) return Tabulation<Item<std::uint32_t>>(order, labels, symbols, team).run(parts);
  if (bits <= 64) return Tabulation<Item<std::uint64_t>>(order, labels, symbols, team).run(parts);
  return Tabulation<Item<WideKey>>(order, labels, symbols, team).run(parts);
}

}  // namespace

NgramTable tabulate(std::span<const Rows> parts, unsigned order, std::span<const Id> labels,
                    Team& team) {
  if (labels.empty() || labels[0] != boundary) throw Error("the boundary must keep the id 0");
  const bool weighted =
      std::ranges::any_of(parts, [](const Rows& rows) { return rows.weights != nullptr; });
  return weighted ? with_narrowest_key<Weighted>(parts, order, labels, team)
                  : with_narrowest_key<Plain>(parts, order, labels, team);
}

}  // namespace phonocore
