#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "kernels/kernels.hpp"
#include "phonocore/text.hpp"

namespace phonocore {

// What each distinct token means, shared by all threads.
class Vocabulary {
 public:
  using Entry = std::pair<const std::string, std::vector<Id>>;

  explicit Vocabulary(const Text& text) : text_(text) {}

  // The entry keeps its address.
  const Entry& look_up(std::string_view token);

 private:
  const Text& text_;
  std::mutex mutex_;
  std::unordered_map<std::string, std::vector<Id>> meanings_{{"\n", {boundary}},
                                                             {"\r", {boundary}}};
};

// One thread's view of the vocabulary. The kernel finds short tokens of at most one id in table();
// all others come through look_up().
class TokenCache {
 public:
  explicit TokenCache(Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

  TokenTable table() const { return {slots_.data(), bits_}; }
  const std::vector<Id>& look_up(std::string_view token);

 private:
  void place(TokenSlot slot);

  Vocabulary& vocabulary_;
  unsigned bits_ = 11;
  std::vector<TokenSlot> slots_{std::size_t{1} << bits_};
  std::size_t used_ = 0;
  std::unordered_map<std::string_view, const std::vector<Id>*> others_;
};

}  // namespace phonocore
