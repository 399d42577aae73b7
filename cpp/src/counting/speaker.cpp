#include "phonocore/speaker.hpp"

#include <algorithm>
#include <numeric>

#include "mix.hpp"
#include "phonocore/error.hpp"

namespace phonocore {

Speaker::Speaker(const Language& language, std::uint64_t tokens, std::uint64_t utterance_length,
                 std::uint64_t seed)
    : allophones_(language.allophones),
      tokens_(tokens),
      utterance_length_(utterance_length),
      seed_(seed) {
  const std::size_t n = language.frequencies.size();
  const double total = std::reduce(language.frequencies.begin(), language.frequencies.end());
  if (allophones_.size() != n || language.triggers.size() != n * n || utterance_length == 0 ||
      !(total > 0) || std::ranges::min(language.frequencies) < 0 ||
      !(language.noise >= 0 && language.noise <= 1)) {
    throw Error("the language is not well formed");
  }
  noise_ = static_cast<std::uint64_t>(language.noise * 0x1p32);
  triggers_.resize(n * (n + 1));
  for (std::size_t i = 0; i < n; ++i) {
    std::copy_n(&language.triggers[i * n], n, &triggers_[i * (n + 1)]);
  }

  std::vector<double> heights;
  std::vector<std::uint32_t> low, high;
  for (std::uint32_t i = 0; i < n; ++i) {
    heights.push_back(language.frequencies[i] * static_cast<double>(n) / total);
    columns_.push_back({0, i});
    (heights[i] < 1 ? low : high).push_back(i);
  }
  while (!low.empty() && !high.empty()) {
    const std::uint32_t filled = low.back(), donor = high.back();
    low.pop_back();
    columns_[filled] = {static_cast<std::uint32_t>(heights[filled] * 0x1p32), donor};
    heights[donor] = std::max(0.0, heights[donor] - (1 - heights[filled]));
    if (heights[donor] < 1) {
      high.pop_back();
      low.push_back(donor);
    }
  }
}

std::uint32_t Speaker::draw(std::uint64_t position) const {
  const std::uint64_t bits = random_bits(position, seed_);
  const auto own = static_cast<std::uint32_t>((bits >> 32) * columns_.size() >> 32);
  const auto [threshold, other] = columns_[own];
  // By a mask, since a branch would be a coin toss.
  return other ^ ((own ^ other) & (0u - (static_cast<std::uint32_t>(bits) < threshold)));
}

void Speaker::say(std::uint64_t first, std::span<std::uint32_t> values) const {
  const auto end_of_utterance = static_cast<std::uint32_t>(columns_.size());
  const std::size_t side = columns_.size() + 1;
  std::uint64_t left = std::min(utterance_length_ - first % utterance_length_, tokens_ - first);
  std::uint32_t segment = draw(first);
  for (std::uint32_t& value : values) {
    const std::uint32_t next = draw(first + 1);
    std::uint32_t applies = triggers_[segment * side + (--left ? next : end_of_utterance)] != 0;
    if (noise_) applies ^= random_bits(first, ~seed_) >> 32 < noise_;
    value = segment ^ ((segment ^ allophones_[segment]) & (0u - applies));
    segment = next;
    ++first;
    if (left == 0) left = std::min(utterance_length_, tokens_ - first);
  }
}

}  // namespace phonocore
