#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "phonocore/execution.hpp"
#include "phonocore/ragged.hpp"

namespace phonocore {

// What a rule can see of one token. With n symbols, n stands for the end of the utterance, and
// n + 1 is added to a neighbour that lies across a word's edge from the one nearer the token.
struct Surroundings {
  struct Side {
    std::uint32_t first, second;  // neighbours
    std::uint32_t vowel;          // the nearest
    std::uint32_t syllable;       // bit k: a word's edge lies beyond exactly k vowels; k is 0 or 1
    bool operator==(const Side&) const = default;
  };
  std::uint32_t symbol;
  Side before, after;
  bool operator==(const Surroundings&) const = default;
};

struct DistinctSurroundings {
  std::vector<Surroundings> rows;
  std::vector<double> weights;
  std::vector<std::int64_t> first_tokens;
  std::vector<std::uint64_t> hashes;  // of the rows, for sampling that no order of lines can change
};

// `word_starts` has a flag for each token, and `vowels` one for each symbol.
DistinctSurroundings distinct_surroundings(const RaggedArray& utterances,
                                           std::span<const std::uint8_t> word_starts,
                                           std::span<const std::uint8_t> vowels,
                                           const Execution& execution);

// Question i asks whether the value v in column `columns[i]` has `answers[i × values + v]` set.
struct Questions {
  std::span<const std::uint32_t> columns;
  std::span<const std::uint8_t> answers;
};

inline constexpr std::size_t max_sample = 512;

// For each pair of symbols, the share of the cost of saying which of the two occurs that a decision
// tree of so many questions saves. `samples[s]` holds up to `max_sample` rows of `width` values.
std::vector<double> predictability(const RaggedArray& samples, std::size_t width,
                                   const Questions& questions, std::span<const std::uint32_t> pairs,
                                   unsigned most_questions, const Execution& execution);

}  // namespace phonocore
