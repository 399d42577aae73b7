#include "text/vocabulary.hpp"

#include <bit>
#include <cstring>
#include <utility>

namespace phonocore {

static_assert(std::endian::native == std::endian::little, "token keys assume little-endian bytes");

const Vocabulary::Entry& Vocabulary::look_up(std::string_view token) {
  const std::scoped_lock lock(mutex_);
  std::string key(token);
  const auto known = meanings_.find(key);
  if (known != meanings_.end()) return *known;
  return *meanings_.emplace(std::move(key), text_.meaning(token)).first;
}

const std::vector<Id>& TokenCache::look_up(std::string_view token) {
  if (const auto known = others_.find(token); known != others_.end()) return *known->second;
  const auto& [spelling, ids] = vocabulary_.look_up(token);
  if (token.size() >= sizeof(TokenSlot::key) || ids.size() > 1) {
    others_.emplace(spelling, &ids);
    return ids;
  }
  // A collision costs a mispredicted branch, so a small table is kept nearly empty.
  if (++used_ * (bits_ < 16 ? 16 : 4) > slots_.size()) {
    for (TokenSlot slot :
         std::exchange(slots_, std::vector<TokenSlot>(std::size_t{1} << ++bits_))) {
      if (slot.key != TokenSlot::vacant) place(slot);
    }
  }
  TokenSlot slot{0, ids.empty() ? boundary : ids[0], !ids.empty()};
  std::memcpy(&slot.key, token.data(), token.size());
  place(slot);
  return ids;
}

void TokenCache::place(TokenSlot slot) {
  std::size_t at = (slot.key * TokenSlot::multiplier) >> (64 - bits_);
  while (slots_[at].key != TokenSlot::vacant) at = (at + 1) % slots_.size();
  slots_[at] = slot;
}

}  // namespace phonocore
