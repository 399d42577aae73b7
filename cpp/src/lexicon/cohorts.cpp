#include "phonocore/cohorts.hpp"

#include <array>
#include <bit>
#include <numeric>

#include "lexicon/by_length.hpp"
#include "team.hpp"

namespace phonocore {
namespace {

// The earliest cut between any two places, in constant time: a sparse table of level, then place.
class Cuts {
 public:
  static constexpr std::uint64_t none = ~std::uint64_t{0};

  void assign(std::span<const std::uint32_t> levels) {
    size_ = levels.size();
    table_.assign(size_ * (static_cast<std::size_t>(std::bit_width(size_)) + 1), none);
    for (std::size_t i = 0; i + 1 < size_; ++i) {
      table_[size_ + i] = std::uint64_t{levels[i]} << 32 | i;
    }
    for (std::size_t row = 2, half = 1; 2 * half < size_; ++row, half *= 2) {
      const std::uint64_t* below = &table_[(row - 1) * size_];
      for (std::size_t i = 0; i + half < size_; ++i) {
        table_[row * size_ + i] = std::min(below[i], below[i + half]);
      }
    }
  }

  std::uint64_t earliest(std::size_t low, std::size_t high) const {
    const auto row = static_cast<std::size_t>(std::bit_width(high - low));
    const std::uint64_t* cuts = &table_[row * size_];
    return std::min(cuts[low], cuts[high - (std::size_t{1} << row >> 1)]);
  }

 private:
  std::size_t size_ = 0;
  std::vector<std::uint64_t> table_;
};

// Splits the sequences of one length from the top down, as a k-d tree is built. A cohort lasts from
// the level that made it until the earliest cut within the range of any of its positions, so the
// cost does not grow with the number of levels.
template <class Place>
class Refiner {
 public:
  Refiner(const RaggedArray& sequences, std::uint32_t levels, Team& team)
      : sequences_(sequences), levels_(levels), team_(team) {}

  // Adds to `changes` at the level where each cohort begins, and takes away where it ends.
  void refine(const SameLength& group, std::span<const std::uint32_t> places,
              std::span<const std::uint32_t> cuts, std::span<CohortSums> changes) {
    cuts_.assign(cuts);
    load(group, places);
    const auto size = static_cast<std::uint32_t>(group.members.size());
    for (pending_.assign(1, {0, size, 0}); !pending_.empty();) {
      const auto [begin, end, since] = pending_.back();
      pending_.pop_back();
      if (end - begin > 4096) team_.check();
      const auto [cut, position] = end - begin == 1 ? Split{} : earliest_split(begin, end);
      const auto until = static_cast<std::uint32_t>(std::min<std::uint64_t>(cut >> 32, levels_));
      if (since < until) record(group, begin, end, changes[since], changes[until]);
      if (until == levels_) continue;
      const std::uint32_t middle = partition(begin, end, position, static_cast<Place>(cut));
      pending_.push_back({begin, middle, until});
      pending_.push_back({middle, end, until});
    }
  }

 private:
  static constexpr std::size_t lanes = 8;
  using Block = std::array<Place, lanes>;

  struct Cohort {
    std::uint32_t begin, end, since;
  };
  struct Split {
    std::uint64_t cut = Cuts::none;
    std::size_t position = 0;
  };

  void load(const SameLength& group, std::span<const std::uint32_t> places) {
    length_ = group.length;
    blocks_ = pieces(length_, lanes);
    rows_.assign(group.members.size() * blocks_, Block{});
    for (std::size_t i = 0; i < group.members.size(); ++i) {
      const std::uint32_t* symbols = sequences_[group.members[i]].data();
      Block* row = rows_.data() + i * blocks_;
      for (std::size_t k = 0; k < length_; ++k) {
        row[k / lanes][k % lanes] = static_cast<Place>(places[symbols[k]]);
      }
    }
    order_.resize(group.members.size());
    std::iota(order_.begin(), order_.end(), 0u);
  }

  Split earliest_split(std::uint32_t begin, std::uint32_t end) const {
    Split best;
    for (std::size_t block = 0; block < blocks_; ++block) {
      Block low = rows_[order_[begin] * blocks_ + block], high = low;
      for (std::uint32_t i = begin + 1; i < end; ++i) {
        const Block row = rows_[order_[i] * blocks_ + block];
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC unroll 1  // or it is unrolled before it can be vectorised
#endif
        for (std::size_t k = 0; k < lanes; ++k) {
          low[k] = row[k] < low[k] ? row[k] : low[k];
          high[k] = row[k] > high[k] ? row[k] : high[k];
        }
      }
      for (std::size_t k = 0; k < std::min(lanes, length_ - block * lanes); ++k) {
        const std::uint64_t cut =
            cuts_.earliest(static_cast<std::size_t>(low[k]), static_cast<std::size_t>(high[k]));
        best.position += (cut < best.cut) * (block * lanes + k - best.position);
        best.cut = std::min(cut, best.cut);
      }
    }
    return best;
  }

  std::uint32_t partition(std::uint32_t begin, std::uint32_t end, std::size_t position,
                          Place last) {
    const Block* column = rows_.data() + position / lanes;
    std::uint32_t middle = begin;
    for (std::uint32_t i = begin; i < end; ++i) {
      const std::uint32_t row = order_[i];
      order_[i] = order_[middle];
      order_[middle] = row;
      middle += column[row * blocks_][position % lanes] <= last;
    }
    return middle;
  }

  void record(const SameLength& group, std::uint32_t begin, std::uint32_t end, CohortSums& first,
              CohortSums& past) const {
    const double size = end - begin;
    double weight = size;
    if (!sequences_.weights.empty()) {
      weight = 0;
      for (std::uint32_t i = begin; i < end; ++i) {
        weight += sequences_.weights[group.members[order_[i]]];
      }
    }
    const double term = weight == 1 ? 0 : weight_log_weight(weight);
    const CohortSums sums{1, size * weight, size == 1 ? weight : 0, term};
    first.add(sums, +1);
    past.add(sums, -1);
  }

  const RaggedArray& sequences_;
  std::uint32_t levels_;
  Team& team_;
  Cuts cuts_;
  std::size_t length_ = 0, blocks_ = 0;
  std::vector<Block> rows_;
  std::vector<std::uint32_t> order_;
  std::vector<Cohort> pending_;
};

template <class Place>
std::vector<CohortSums> along(const RaggedArray& sequences, const Nestings& nestings, Team& team) {
  const std::vector<SameLength> groups = by_length(sequences);
  const std::size_t symbols = nestings.symbols, levels = nestings.levels;
  std::vector<CohortSums> sums(nestings.places.size() / symbols * levels);
  std::vector<Refiner<Place>> refiners(team.size(), {sequences, nestings.levels, team});
  team.for_each(nestings.places.size() / symbols, [&](std::size_t i, unsigned worker) {
    std::vector<CohortSums> changes(levels + 1);
    for (const SameLength& group : groups) {
      refiners[worker].refine(group, nestings.places.subspan(i * symbols, symbols),
                              nestings.cuts.subspan(i * symbols, symbols), changes);
    }
    CohortSums running{};
    for (std::size_t level = 0; level < levels; ++level) {
      running.add(changes[level], +1);
      sums[i * levels + level] = running;
    }
  });
  return sums;
}

}  // namespace

std::vector<CohortSums> cohorts_along(const RaggedArray& sequences, const Nestings& nestings,
                                      const Execution& execution) {
  const auto is_symbol = [&](std::uint32_t value) { return value < nestings.symbols; };
  if (nestings.symbols == 0 || nestings.symbols > INT32_MAX ||
      nestings.places.size() % nestings.symbols != 0 ||
      nestings.places.size() != nestings.cuts.size() ||
      !std::ranges::all_of(nestings.places, is_symbol) ||
      !std::ranges::all_of(sequences.values, is_symbol)) {
    throw Error("each hierarchy must give a place and a cut for every symbol");
  }
  Team team(execution,
            sequences.values.size() * nestings.places.size() / nestings.symbols > 20'000);
  return nestings.symbols <= INT16_MAX ? along<std::int16_t>(sequences, nestings, team)
                                       : along<std::int32_t>(sequences, nestings, team);
}

}  // namespace phonocore
