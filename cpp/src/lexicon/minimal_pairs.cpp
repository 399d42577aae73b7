#include <utility>

#include "lexicon/by_length.hpp"
#include "lexicon/frames.hpp"
#include "phonocore/lexicon.hpp"
#include "team.hpp"

namespace phonocore {
namespace {

constexpr std::size_t worth_threads = 50'000;  // tokens

void add_pairs(const RaggedArray& forms, const SameLength& group, std::uint32_t symbols,
               std::vector<MinimalPair>& pairs, Team& team) {
  const std::vector<std::uint32_t>& members = group.members;
  std::vector<std::uint64_t> hashes;
  for (const std::uint32_t member : members) hashes.push_back(hash_of(forms[member]));
  std::vector<std::uint32_t> earlier(members.size());  // the last one before with the same frame
  FrameTable frames;

  for (std::size_t k = 0; k < group.length; ++k) {
    if (members.size() > 1024 || k % 1024 == 0) team.check();
    frames.reset(members.size());
    for (std::uint32_t i = 0; i < members.size(); ++i) {
      const std::uint32_t* form = forms[members[i]].data();
      if (form[k] >= symbols) continue;
      std::uint32_t& last = frames.find(hashes[i] - term(k, form[k]), [&](std::uint32_t j) {
        const std::uint32_t* other = forms[members[j]].data();
        std::uint32_t differences = 0;
        for (std::size_t at = 0; at < group.length; ++at) differences += form[at] != other[at];
        return differences == 1 && form[k] != other[k];
      });
      earlier[i] = std::exchange(last, i);
      for (std::uint32_t j = earlier[i]; j != FrameTable::none; j = earlier[j]) {
        const std::uint32_t a = forms[members[j]][k], b = form[k];
        pairs.push_back(a < b ? MinimalPair{a, b, members[j], members[i]}
                              : MinimalPair{b, a, members[i], members[j]});
      }
    }
  }
}

}  // namespace

Buffer<std::uint32_t> first_equals(const RaggedArray& sequences, const Execution& execution) {
  const std::vector<SameLength> groups = by_length(sequences);
  Buffer<std::uint32_t> firsts(sequences.size());
  Team team(execution, sequences.values.size() > worth_threads);
  team.for_each(groups.size(), [&](std::size_t task, unsigned) {
    FrameTable seen;
    seen.reset(groups[task].members.size());
    for (std::size_t done = 0; const std::uint32_t i : groups[task].members) {
      if (++done % 65536 == 0) team.check();
      std::uint32_t& first = seen.find(hash_of(sequences[i]), [&](std::uint32_t j) {
        return std::ranges::equal(sequences[i], sequences[j]);
      });
      firsts[i] = first = std::min(first, i);
    }
  });
  return firsts;
}

std::vector<MinimalPair> minimal_pairs(const RaggedArray& forms, std::uint32_t symbols,
                                       const Execution& execution) {
  const std::vector<SameLength> groups = by_length(forms);
  std::vector<std::vector<MinimalPair>> found(groups.size());
  Team team(execution, forms.values.size() > worth_threads);
  team.for_each(groups.size(), [&](std::size_t task, unsigned) {
    if (groups[task].members.size() > 1) add_pairs(forms, groups[task], symbols, found[task], team);
  });
  std::size_t total = 0;
  for (const auto& some : found) total += some.size();
  std::vector<MinimalPair> pairs;
  pairs.reserve(total);
  for (const auto& some : found) pairs.insert(pairs.end(), some.begin(), some.end());
  return pairs;
}

}  // namespace phonocore
