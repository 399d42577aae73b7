#include <bit>

#include "mix.hpp"
#include "phonocore/surroundings.hpp"
#include "team.hpp"

namespace phonocore {
namespace {

using Side = Surroundings::Side;

// What lies on one side of the next token of a walk through an utterance, in either direction.
class Walk {
 public:
  explicit Walk(std::span<const std::uint8_t> vowels)
      : vowels_(vowels), end_(static_cast<std::uint32_t>(vowels.size())) {}

  const Side& side() const { return side_; }

  void pass(std::uint32_t symbol, bool then_word_edge) {
    const std::uint32_t syllable = vowels_[symbol] ? side_.syllable << 1 & 2 : side_.syllable;
    side_ = {symbol + (then_word_edge ? end_ + 1 : 0), side_.first,
             vowels_[symbol] ? symbol : side_.vowel, syllable | then_word_edge};
  }

 private:
  std::span<const std::uint8_t> vowels_;
  std::uint32_t end_;
  Side side_{2 * end_ + 1, 2 * end_ + 1, end_, 1};
};

std::uint64_t hash_of(const Surroundings& row) {
  std::uint64_t hash = row.symbol;
  for (const Side& side : {row.before, row.after}) {
    for (const std::uint32_t value : {side.first, side.second, side.vowel, side.syllable}) {
      hash = hash * 10007 + value;
    }
    hash = random_bits(hash);
  }
  return hash;
}

class Collector {
 public:
  void add(const Surroundings& row, double weight, std::int64_t token) {
    if (2 * found_.rows.size() >= slots_.size()) grow();
    const std::uint64_t hash = hash_of(row);
    std::uint32_t& slot = find(hash, [&](std::uint32_t at) { return found_.rows[at] == row; });
    if (slot == vacant) {
      slot = static_cast<std::uint32_t>(found_.rows.size());
      found_.rows.push_back(row);
      found_.weights.push_back(0);
      found_.first_tokens.push_back(token);
      found_.hashes.push_back(hash);
    }
    found_.weights[slot] += weight;
  }

  DistinctSurroundings take() { return std::move(found_); }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  template <class Matches>
  std::uint32_t& find(std::uint64_t hash, Matches matches) {
    for (;; ++hash) {
      std::uint32_t& slot = slots_[hash & (slots_.size() - 1)];
      if (slot == vacant || matches(slot)) return slot;
    }
  }

  void grow() {
    if (found_.rows.size() > INT32_MAX) throw Error("there are too many distinct environments");
    slots_.assign(std::max<std::size_t>(4 * slots_.size(), 1024), vacant);
    for (std::uint32_t at = 0; at < found_.rows.size(); ++at) {
      find(found_.hashes[at], [](std::uint32_t) { return false; }) = at;
    }
  }

  std::vector<std::uint32_t> slots_;
  DistinctSurroundings found_;
};

}  // namespace

DistinctSurroundings distinct_surroundings(const RaggedArray& utterances,
                                           std::span<const std::uint8_t> word_starts,
                                           std::span<const std::uint8_t> vowels,
                                           const Execution& execution) {
  if (word_starts.size() < utterances.values.size() ||
      std::ranges::any_of(utterances.values, [&](auto value) { return value >= vowels.size(); })) {
    throw Error("each token and each symbol needs its flag");
  }
  Team team(execution, false);
  Collector collector;
  std::vector<Side> afters;
  for (std::size_t u = 0; u < utterances.size(); ++u) {
    const auto symbols = utterances[u];
    const auto first = static_cast<std::size_t>(utterances.offsets[u]);
    if (utterances.weight(u) == 0) continue;
    afters.resize(symbols.size());
    Walk backwards(vowels), forwards(vowels);
    for (std::size_t i = symbols.size(); i-- > 0;) {
      afters[i] = backwards.side();
      backwards.pass(symbols[i], word_starts[first + i]);
    }
    for (std::size_t i = 0; i < symbols.size(); ++i) {
      if ((first + i) % 65536 == 0) team.check();
      if (i > 0) forwards.pass(symbols[i - 1], word_starts[first + i]);
      collector.add({symbols[i], forwards.side(), afters[i]}, utterances.weight(u),
                    static_cast<std::int64_t>(first + i));
    }
  }
  return collector.take();
}

}  // namespace phonocore
