#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "phonocore/ngram_table.hpp"
#include "phonocore/ragged.hpp"
#include "phonocore/speaker.hpp"
#include "phonocore/text.hpp"

namespace phonocore {

// Values in arrays must lie below this. Value v is counted as id v + 1.
inline constexpr std::uint64_t value_limit = std::uint64_t{1} << 22;

class ValueOutOfRange : public Error {
 public:
  ValueOutOfRange() : Error("a symbol's number is negative or not below 2^22") {}
};

// One sequence of contiguous native integers of 1, 2, 4 or 8 bytes.
struct IntegerArray {
  const void* data;
  std::size_t size;
  unsigned width;
  bool is_signed;
};

class Counter;

// Counts the n-grams of any number of inputs. Memory grows with the distinct n-grams only.
class Tally {
 public:
  Tally(unsigned order, Execution execution);
  ~Tally();

  // With `collapse_repeats`, a run of one id counts as a single token.
  TextSummary add(const Text& text, bool collapse_repeats = false);
  void add(std::span<const IntegerArray> sequences);
  void add(const RaggedArray& sequences);
  void add(const Speaker& speaker);

  // The symbols' ids that occur with a positive weight, in order.
  std::vector<Id> ids();

  // Hands over the counts, with id i numbered `labels[i]`, and starts again from nothing.
  // `labels` must cover ids().
  NgramTable take(std::span<const Id> labels);

 private:
  void drain();

  unsigned order_;
  Execution execution_;
  std::vector<Counter> counters_;  // one a thread
};

}  // namespace phonocore
