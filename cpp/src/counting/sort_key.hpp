#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <span>
#include <utility>

#include "phonocore/buffer.hpp"
#include "team.hpp"

namespace phonocore {

// Ids are packed into the narrowest of three keys: 32 bits, 64 bits, or this, high word first.
using WideKey = std::array<std::uint64_t, 4>;

template <std::unsigned_integral Key>
void put_bits(Key& key, unsigned at, std::uint64_t value) {
  key |= static_cast<Key>(value << at);
}

template <std::unsigned_integral Key>
std::uint64_t bits_from(Key key, unsigned at) {
  return key >> at;
}

inline void put_bits(WideKey& key, unsigned at, std::uint64_t value) {
  const unsigned word = 3 - at / 64, shift = at % 64;
  key[word] |= value << shift;
  if (shift > 0 && word > 0) key[word - 1] |= value >> (64 - shift);
}

inline std::uint64_t bits_from(const WideKey& key, unsigned at) {
  const unsigned word = 3 - at / 64, shift = at % 64;
  return key[word] >> shift | (shift > 0 && word > 0 ? key[word - 1] << (64 - shift) : 0);
}

// Sorts by the low `bits` of item.key, least significant digit first.
template <class Item>
void radix_sort(std::span<Item> items, unsigned bits, Buffer<Item>& spare, Team& team) {
  const std::size_t size = items.size();
  if (size < 48) {
    std::ranges::sort(items, {}, &Item::key);
    return;
  }
  constexpr unsigned widest = 11;
  const auto passes = pieces(bits, std::min(widest, static_cast<unsigned>(std::bit_width(size))));
  if (passes == 0) return;
  const auto width = static_cast<unsigned>(pieces(bits, passes));
  const std::size_t mask = (std::size_t{1} << width) - 1;
  if (spare.size() < size) spare = Buffer<Item>(size);
  Item *from = items.data(), *to = spare.data();
  std::array<std::size_t, 1 << widest> next;
  for (unsigned at = 0; at < bits; at += width) {
    if (size > 1 << 16) team.check();
    std::fill_n(next.begin(), mask + 1, 0);
    for (std::size_t i = 0; i < size; ++i) ++next[bits_from(from[i].key, at) & mask];
    for (std::size_t digit = 0, sum = 0; digit <= mask; ++digit) {
      sum += std::exchange(next[digit], sum);
    }
    for (std::size_t i = 0; i < size; ++i) to[next[bits_from(from[i].key, at) & mask]++] = from[i];
    std::swap(from, to);
  }
  if (from != items.data()) std::copy_n(from, size, items.data());
}

}  // namespace phonocore
