#pragma once

#include <array>
#include <optional>
#include <unordered_map>

#include "text/chunks.hpp"

namespace phonocore {

// Rewrites unspaced text as spaced text, which then goes through the one tokeniser.
class Splitter {
 public:
  explicit Splitter(const Splitting& splitting);

  // Chunks of one line must come in order.
  void rewrite(Chunk& chunk);

 private:
  struct Unit {
    Role role;
    std::size_t size;  // in bytes
  };

  // A multigraph, or else one code point.
  Unit unit_at(std::string_view text);
  Role role_of(char32_t code_point);

  const Splitting& splitting_;
  std::vector<std::string> multigraphs_;  // the longest first
  std::array<bool, 256> begins_multigraph_{};
  std::vector<std::optional<Role>> common_roles_ = std::vector<std::optional<Role>>(0x2100);
  std::unordered_map<char32_t, Role> other_roles_;
  Buffer<char> output_;
  bool line_has_tokens_ = false, word_ended_ = false;
};

}  // namespace phonocore
