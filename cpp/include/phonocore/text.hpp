#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "phonocore/ngram_table.hpp"

namespace phonocore {

// The most bytes that may pass without a space or a line end.
inline constexpr std::size_t max_token_bytes = std::size_t{1} << 24;

// Fills as much of a buffer as it can with UTF-8 and returns the number of bytes: 0 at the end.
using ByteSource = std::function<std::size_t(char* buffer, std::size_t size)>;

ByteSource open_file(const std::filesystem::path& path, std::size_t offset = 0);

// What on a line is not transcription.
struct Layout {
  enum class Head {
    none,
    token,  // the first token
    field,  // everything before the line's one tab
  };
  Head head = Head::none;
  // If set, so many numbers follow the head, and then perhaps more with a decimal point.
  std::optional<unsigned> probabilities = {};
  // Lines that begin with ;;; are comments wherever there are heads. With this, so is # onward.
  bool hash_comments = false;
};

// What a code point does in unspaced text.
enum class Role : unsigned char {
  base,    // begins a segment
  vowel,   // the same, but an `either` after it looks to the right
  left,    // joins the segment before it, or failing that the one after
  either,  // like left, but between a vowel and a base it joins the base: aⁿda
  tie,     // joins the segments on both sides
  alone,   // is a token of its own
  opener,  // the same, but a lower-case name in parentheses is one token: (en)
  space,   // ends a word
};

struct Splitting {
  std::function<Role(char32_t)> role;  // may be called from several threads at once
  std::vector<std::string> multigraphs = {};
};

// Puts a space between segments and " | " between words.
std::string split(std::string_view text, const Splitting& splitting);

// Text is one sequence a line, in tokens that spaces or tabs separate.
struct Text {
  ByteSource source;
  // The ids that a token stands for: one, several or none. It is asked once about each distinct
  // token, from any thread but never from two at once, and may throw Error to refuse it.
  std::function<std::vector<Id>(std::string_view token)> meaning;
  Layout layout = {};
  std::optional<Splitting> splitting = {};  // for unspaced text
  // A pipe may wait for ever. Then only the calling thread reads, as only it can be interrupted.
  bool may_block = false;
};

struct TextSummary {
  std::size_t bare_heads = 0;  // lines with a head and nothing after it
};

struct Lines {
  Buffer<Id> ids;     // a boundary ends each line, blank ones too
  std::string heads;  // a newline ends each line's head; empty if the layout has no heads
  TextSummary summary;
};

// Holds a whole text as ids. Errors begin with the line's number, here and in Tally::add.
Lines read_lines(const Text& text, const Execution& execution);

}  // namespace phonocore
