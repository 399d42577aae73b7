#pragma once

#include <string>

#include "text/chunks.hpp"

namespace phonocore {

// Overwrites with spaces whatever a layout says is not transcription, so that lexicons go through
// the same tokeniser as running text.
class HeadRemover {
 public:
  explicit HeadRemover(const Layout& layout) : layout_(layout) {}

  // Appends each line's head to `heads`, if given. `at` follows the line in hand, for errors.
  void remove(Chunk& chunk, std::string* heads, const char*& at);

  std::size_t bare_heads() const { return bare_heads_; }

 private:
  void remove_head(char* begin, char* end, std::string* heads);
  void remove_comment(char* begin, char* end);

  const Layout& layout_;
  bool mid_line_ = false, in_comment_ = false;
  std::size_t bare_heads_ = 0;
};

}  // namespace phonocore
