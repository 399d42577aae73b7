#pragma once

#include "counting/counter.hpp"
#include "phonocore/tally.hpp"

namespace phonocore {

// Counts sequences that are not text, into one counter for each of the team's workers.
void count_sequences(std::span<const IntegerArray> arrays, std::span<Counter> counters, Team& team);
void count_sequences(const RaggedArray& ragged, std::span<Counter> counters, Team& team);
void count_sequences(const Speaker& speaker, std::span<Counter> counters, Team& team);

}  // namespace phonocore
