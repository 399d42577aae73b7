#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace phonocore {

// Independent segments, some of which become an allophone before certain others.
struct Language {
  std::vector<double> frequencies;        // of the segments 0..n
  std::vector<std::uint32_t> allophones;  // what each becomes: itself, if it has no rule
  std::vector<std::uint8_t> triggers;     // [segment × n + next]: whether its rule applies
  double noise = 0;                       // how often a rule goes the wrong way
};

// Seeded speech in a language. Each token depends only on its position, so any stretch can be made
// on its own, and threads cannot change it.
class Speaker {
 public:
  Speaker(const Language& language, std::uint64_t tokens, std::uint64_t utterance_length,
          std::uint64_t seed);

  std::uint64_t tokens() const { return tokens_; }
  std::uint64_t utterance_length() const { return utterance_length_; }

  // Fills `values` with the tokens from position `first` on.
  void say(std::uint64_t first, std::span<std::uint32_t> values) const;

 private:
  // Walker's alias method: a column is its own segment below the threshold, and another above.
  struct Column {
    std::uint32_t threshold;
    std::uint32_t other;
  };

  std::uint32_t draw(std::uint64_t position) const;

  std::vector<Column> columns_;
  std::vector<std::uint32_t> allophones_;
  std::vector<std::uint8_t> triggers_;  // with one more column, for the end of an utterance
  std::uint64_t noise_, tokens_, utterance_length_, seed_;
};

}  // namespace phonocore
