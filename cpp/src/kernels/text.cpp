#include <cstring>

#include "kernels/kernels.hpp"

#if defined(__SSE2__) || defined(_M_X64)
#include <immintrin.h>
#endif
#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace phonocore::PHONOCORE_ISA {
namespace {

using std::size_t;
using std::uint32_t;
using std::uint64_t;

// One bit for each of 64 bytes.
struct Masks {
  uint64_t low = 0;    // at most 0x20: ends a token
  uint64_t blank = 0;  // space or tab
};

Masks classify(const char* text) {
  Masks masks;
#if defined(__AVX2__)
  for (int i = 0; i < 64; i += 32) {
    const auto bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text + i));
    const auto space = _mm256_set1_epi8(' ');
    const auto equal = [&](__m256i other) {
      return uint64_t{static_cast<uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, other)))};
    };
    masks.low |= equal(_mm256_min_epu8(bytes, space)) << i;
    masks.blank |= (equal(space) | equal(_mm256_set1_epi8('\t'))) << i;
  }
#elif defined(__SSE2__) || defined(_M_X64)
  for (int i = 0; i < 64; i += 16) {
    const auto bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text + i));
    const auto space = _mm_set1_epi8(' ');
    const auto equal = [&](__m128i other) {
      return static_cast<uint64_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, other)));
    };
    masks.low |= equal(_mm_min_epu8(bytes, space)) << i;
    masks.blank |= (equal(space) | equal(_mm_set1_epi8('\t'))) << i;
  }
#else
  for (int i = 0; i < 64; ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    masks.low |= uint64_t{byte <= ' '} << i;
    masks.blank |= uint64_t{byte == ' ' || byte == '\t'} << i;
  }
#endif
  return masks;
}

// With no bit set the answer is arbitrary but defined.
uint32_t lowest_bit(uint64_t bits) {
#if defined(__BMI__)
  return static_cast<uint32_t>(_tzcnt_u64(bits));
#elif defined(_MSC_VER)
  unsigned long index = 0;
  _BitScanForward64(&index, bits);
  return index;
#else
  return static_cast<uint32_t>(__builtin_ctzll(bits | uint64_t{1} << 63));
#endif
}

size_t count_bits(uint64_t bits) {
#if defined(__POPCNT__)
  return static_cast<size_t>(__builtin_popcountll(bits));
#else
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  return (((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56;
#endif
}

size_t find_tokens(const char* text, size_t size, uint32_t* starts) {
  uint32_t* out = starts;
  uint64_t previous_low = 1;
  for (uint32_t base = 0; base < size; base += 64) {
    const Masks masks = classify(text + base);
    uint64_t bits = (~masks.low & (masks.low << 1 | previous_low)) | (masks.low & ~masks.blank);
    previous_low = masks.low >> 63;
    if (size - base < 64) bits &= (uint64_t{1} << (size - base)) - 1;
    // Eight at a time, past the end if need be: the trip count is then easy to predict.
    uint32_t* const end = out + count_bits(bits);
    for (; out < end; out += 8) {
      for (int i = 0; i < 8; ++i) {
        out[i] = base + lowest_bit(bits);
        bits &= bits - 1;
      }
    }
    out = end;
  }
  return static_cast<size_t>(out - starts);
}

// The bytes before the first one that ends the token, and always the first byte.
uint64_t key_at(const char* token) {
  uint64_t word;
  std::memcpy(&word, token, sizeof word);
  const uint64_t low = (word - 0x2121212121212121) & ~word & 0x8080808080808080;
  return word & ((((low & (0 - low)) >> 7) - 1) | 0xFF);
}

size_t translate(const char* text, const uint32_t* starts, size_t size, TokenTable table,
                 uint32_t*& out) {
  const size_t mask = (size_t{1} << table.bits) - 1;
  const unsigned shift = 64 - table.bits;
  uint32_t* next = out;
  for (size_t i = 0; i < size; ++i) {
    const uint64_t key = key_at(text + starts[i]);
    size_t slot = (key * TokenSlot::multiplier) >> shift;
    while (table.slots[slot].key != key) [[unlikely]] {
      if (table.slots[slot].key == TokenSlot::vacant) {
        out = next;
        return i;
      }
      slot = (slot + 1) & mask;
    }
    const TokenSlot found = table.slots[slot];
    *next = found.id;
    next += found.emits;
  }
  out = next;
  return size;
}

size_t count_line_ends(const char* text, size_t size) {
  size_t total = 0;
  for (size_t begin = 0; begin < size; begin += 224) {
    const size_t end = size - begin < 224 ? size : begin + 224;
    unsigned char found = 0;  // one byte wide, so that a vector holds many
    for (size_t i = begin; i < end; ++i) {
      const bool ends = (text[i] == '\n') | ((text[i] == '\r') & (text[i + 1] != '\n'));
      found = static_cast<unsigned char>(found + ends);
    }
    total += found;
  }
  return total;
}

}  // namespace

const TextKernels text_kernels{find_tokens, translate, count_line_ends};

}  // namespace phonocore::PHONOCORE_ISA
