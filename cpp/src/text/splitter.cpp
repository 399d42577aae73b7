#include "text/splitter.hpp"

#include <algorithm>
#include <bit>

namespace phonocore {
namespace {

// The size of "(en)" or "(en-us)" at the start of the text, or else 1.
std::size_t name_in_parentheses(std::string_view text) {
  const std::size_t end = text.substr(0, 24).find_first_not_of("abcdefghijklmnopqrstuvwxyz-", 1);
  return end != text.npos && end >= 3 && text[end] == ')' ? end + 1 : 1;
}

}  // namespace

Splitter::Splitter(const Splitting& splitting)
    : splitting_(splitting), multigraphs_(splitting.multigraphs) {
  std::erase(multigraphs_, "");
  std::ranges::sort(multigraphs_, std::greater(), [](const auto& one) { return one.size(); });
  for (const auto& multigraph : multigraphs_) {
    if (std::ranges::any_of(multigraph, ends_token))
      throw Error("a multigraph cannot hold a space");
    begins_multigraph_[static_cast<unsigned char>(multigraph[0])] = true;
  }
}

Role Splitter::role_of(char32_t code_point) {
  if (code_point < common_roles_.size()) {
    auto& role = common_roles_[code_point];
    if (!role) role = splitting_.role(code_point);
    return *role;
  }
  const auto known = other_roles_.find(code_point);
  if (known != other_roles_.end()) return known->second;
  return other_roles_[code_point] =
             code_point > 0x10FFFF ? Role::base : splitting_.role(code_point);
}

Splitter::Unit Splitter::unit_at(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  if (first <= ' ') return {is_blank(text[0]) ? Role::space : Role::alone, 1};
  char32_t code_point = first;
  std::size_t size = 1;
  if (first >= 0x80) {
    // Bytes that are not UTF-8 pass through, and are refused when their meaning is asked.
    size = static_cast<std::size_t>(std::countl_one(first));
    if (size < 2 || size > 4 || size > text.size()) return {Role::base, 1};
    code_point &= 0x7Fu >> size;
    for (std::size_t k = 1; k < size; ++k) {
      if ((text[k] & 0xC0) != 0x80) return {Role::base, 1};
      code_point = code_point << 6 | (static_cast<unsigned char>(text[k]) & 0x3Fu);
    }
    const bool is_overlong = code_point < (size == 2 ? 0x80u : size == 3 ? 0x800u : 0x10000u);
    if (is_overlong) return {Role::base, 1};
  }
  const Role role = role_of(code_point);
  if (begins_multigraph_[first]) {
    for (const auto& multigraph : multigraphs_) {
      if (text.starts_with(multigraph)) {
        return {role == Role::vowel ? role : Role::base, multigraph.size()};
      }
    }
  }
  return {role, role == Role::opener ? name_in_parentheses(text) : size};
}

void Splitter::rewrite(Chunk& chunk) {
  output_.resize(3 * chunk.size + Chunk::slack + 4);
  char* out = output_.data();
  // What the token in hand holds so far.
  enum { nothing, open, consonant, vowel } held = nothing;
  for (std::string_view text(chunk.begin(), chunk.size); !text.empty();) {
    const auto [role, size] = unit_at(text);
    const std::string_view unit = text.substr(0, size);
    text.remove_prefix(size);
    if (role == Role::space) {
      word_ended_ = line_has_tokens_;
      held = nothing;
      continue;
    }
    if (is_line_end(unit[0])) {
      *out++ = unit[0];
      line_has_tokens_ = word_ended_ = false;
      held = nothing;
      continue;
    }

    bool joins = held != nothing;
    switch (role) {
      case Role::base:
      case Role::vowel:
        joins = held == open;
        held = role == Role::vowel ? vowel : consonant;
        break;
      case Role::either:
        if (held == vowel && !text.empty() && unit_at(text).role == Role::base) joins = false;
        [[fallthrough]];
      case Role::left:
        if (!joins) held = open;
        break;
      case Role::tie:
        held = open;
        break;
      default:
        joins = false;
        held = nothing;
    }
    if (word_ended_) out = std::ranges::copy(std::string_view(" |"), out).out;
    if (!joins) *out++ = ' ';
    for (const char byte : unit) *out++ = byte;
    line_has_tokens_ = true;
    word_ended_ = false;
  }
  std::fill_n(out, Chunk::slack, ' ');
  chunk.size = static_cast<std::size_t>(out - output_.data());
  chunk.bytes.swap(output_);
}

std::string split(std::string_view text, const Splitting& splitting) {
  Chunk chunk{{text.begin(), text.end()}, text.size()};
  Splitter(splitting).rewrite(chunk);
  return {chunk.begin(), chunk.end()};
}

}  // namespace phonocore
