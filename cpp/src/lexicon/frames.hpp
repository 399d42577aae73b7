#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "mix.hpp"

namespace phonocore {

// A form's hash is the sum of these, so blanking a position is one subtraction.
inline std::uint64_t term(std::size_t position, std::uint32_t symbol) {
  return (random_bits(position) | 1) * (std::uint64_t{symbol} + 1);
}

inline std::uint64_t hash_of(std::span<const std::uint32_t> form) {
  std::uint64_t hash = 0;
  for (std::size_t k = 0; k < form.size(); ++k) hash += term(k, form[k]);
  return hash;
}

// Finds the items that share a frame: a form with some positions blanked. Hashes only suggest a
// match, and the caller confirms it, so results are exact.
class FrameTable {
 public:
  static constexpr std::uint32_t none = UINT32_MAX;

  void reset(std::size_t items) {
    shift_ = 64 - static_cast<unsigned>(std::bit_width(3 * items + 1));
    slots_.assign(std::size_t{1} << (64 - shift_), {0, none});
  }

  // Where the item with this frame is kept: it holds `none` if the frame is new.
  template <class Matches>
  std::uint32_t& find(std::uint64_t hash, Matches matches) {
    hash *= 0x9e3779b97f4a7c15;
    const auto check = static_cast<std::uint32_t>(hash >> 8);
    for (std::size_t at = hash >> shift_;; at = (at + 1) & (slots_.size() - 1)) {
      Slot& slot = slots_[at];
      if (slot.item == none) slot.check = check;
      if (slot.item == none || (slot.check == check && matches(slot.item))) return slot.item;
    }
  }

 private:
  struct Slot {
    std::uint32_t check, item;
  };

  unsigned shift_ = 63;
  std::vector<Slot> slots_;
};

}  // namespace phonocore
