#include "text/heads.hpp"

#include <algorithm>

namespace phonocore {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

// The width of the space that the text begins with, or 0.
std::size_t space_at(std::string_view text) {
  return text.empty() ? 0 : is_blank(text[0]) ? 1 : text.starts_with(no_break_space) ? 2 : 0;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  while (const std::size_t width = space_at(text)) text.remove_prefix(width);
  return text;
}

// Takes the first token off the text.
std::string_view pop_token(std::string_view& text) {
  text = trim(text);
  std::size_t size = 0;
  while (size < text.size() && space_at(text.substr(size)) == 0) ++size;
  const std::string_view token = text.substr(0, size);
  text.remove_prefix(size);
  return token;
}

// 2 and 9 are also SAMPA vowels, so a number that need not be there must look like 0.5 or 1e-5.
bool is_number(std::string_view token, bool is_expected) {
  return token.find_first_not_of("0123456789.eE+-") == token.npos &&
         token.find_first_of("0123456789") <= 1 &&
         (is_expected || (token.size() > 2 && token.find_first_of(".-") != token.npos));
}

std::string_view pop_field(std::string_view& line) {
  const std::size_t tab = std::min(line.find('\t'), line.size());
  const std::string_view head = trim(line.substr(0, tab));
  if (tab == line.size() && head.find(' ') != head.npos) {
    throw Error("this line has no tab between the word and its transcription, unlike the others");
  }
  line.remove_prefix(tab);
  if (trim(line).find('\t') != line.npos) {
    throw Error("this line has a column after its transcription, unlike the others");
  }
  return head;
}

}  // namespace

void HeadRemover::remove_comment(char* begin, char* end) {
  char* comment =
      in_comment_ || (!mid_line_ && std::string_view(begin, end).starts_with(";;;")) ? begin : end;
  if (layout_.hash_comments) {
    // CMUdict has headwords such as #SIGN.
    for (char* hash = begin; (hash = std::find(hash, comment, '#')) < comment; ++hash) {
      if (hash == begin ? mid_line_ || ends_token(hash[1]) || hash[1] == '#' : is_blank(hash[-1])) {
        comment = hash;
        break;
      }
    }
  }
  in_comment_ = comment < end;
  std::fill(comment, end, ' ');
}

void HeadRemover::remove_head(char* begin, char* end, std::string* heads) {
  std::string_view rest(begin, end);
  const std::string_view head =
      layout_.head == Layout::Head::field ? pop_field(rest) : pop_token(rest);
  for (unsigned column = 0; layout_.probabilities && column < 4; ++column) {
    std::string_view after = rest;
    if (!is_number(pop_token(after), column < *layout_.probabilities)) break;
    rest = after;
  }
  bare_heads_ += !head.empty() && trim(rest).empty();
  if (heads) heads->append(head).push_back('\n');
  std::fill_n(begin, rest.data() - begin, ' ');
}

void HeadRemover::remove(Chunk& chunk, std::string* heads, const char*& at) {
  if (layout_.head == Layout::Head::none) return;
  for (char* begin = chunk.begin(); begin < chunk.end();) {
    at = begin;
    char* end = std::find_if(begin, chunk.end(), [](char byte) { return is_line_end(byte); });
    if (end[0] == '\r' && end[1] == '\n') *end++ = ' ';  // one head for each line
    remove_comment(begin, end);
    if (!mid_line_) remove_head(begin, end, heads);
    mid_line_ = end == chunk.end();
    in_comment_ &= mid_line_;
    begin = end + 1;
  }
}

}  // namespace phonocore
