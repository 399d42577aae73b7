#pragma once

#include <cstdint>
#include <vector>

#include "phonocore/buffer.hpp"
#include "phonocore/execution.hpp"
#include "phonocore/ragged.hpp"

namespace phonocore {

// For each sequence, the first one that equals it.
Buffer<std::uint32_t> first_equals(const RaggedArray& sequences, const Execution& execution);

// In what follows the forms must be distinct. Values from `symbols` up, such as tones, tell forms
// apart but are never what a pair differs in.

struct MinimalPair {
  std::uint32_t a, b;  // the symbols; a < b
  std::uint32_t form_a, form_b;
};

// Every two forms that differ in exactly one position.
std::vector<MinimalPair> minimal_pairs(const RaggedArray& forms, std::uint32_t symbols,
                                       const Execution& execution);

// For each a ≤ b, at [a × symbols + b]: the weight of the forms that hold both.
std::vector<double> forms_with_both(const RaggedArray& forms, std::uint32_t symbols,
                                    const Execution& execution);

// For each a < b, at [a × symbols + b]: how much Σ w ln w over the forms rises if b is merged
// with a. Divided by Σ w, that is the fall in their entropy. Without weights, it is how many
// fewer forms there are.
Buffer<double> merger_gains(const RaggedArray& forms, std::uint32_t symbols,
                            const Execution& execution);

}  // namespace phonocore
