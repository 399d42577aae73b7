// Any bytes give the ids that a plain loop gives, wherever a chunk ends and however the work runs.

#include <algorithm>
#include <map>

#include "fuzzing.hpp"
#include "phonocore/tally.hpp"
#include "text/chunks.hpp"

using namespace phonocore;
using namespace phonocore::fuzzing;

namespace {

constexpr Id symbols = 13;

// A token stands for no id, one or two, or is refused.
std::vector<Id> meaning(std::string_view token) {
  if (token == "!") throw Error("refused");
  const std::size_t hash = std::hash<std::string_view>()(token);
  return std::vector<Id>(hash % 3, static_cast<Id>(hash % symbols + 1));
}

Text text_of(std::string_view bytes, const Layout& layout, bool unspaced) {
  const auto source = [bytes](char* buffer, std::size_t size) mutable {
    const std::size_t copied = bytes.copy(buffer, std::min<std::size_t>(size, 50'000));
    bytes.remove_prefix(copied);
    return copied;
  };
  return {source, meaning, layout, unspaced ? std::optional(Splitting{role_of}) : std::nullopt};
}

// No lines at all stand for a refusal.
Lines lines_of(const Text& text, const Execution& execution) {
  try {
    return read_lines(text, execution);
  } catch (const Error& error) {
    require(std::string_view(error.what()).starts_with("line "), "an error names its line");
    return {};
  }
}

Buffer<Id> plain_ids(std::string_view text) try {
  Buffer<Id> ids;
  for (std::size_t at = 0, end = 1; at < text.size(); at = end++) {
    while (!ends_token(text[at]) && !ends_token(text[end])) ++end;
    if (is_line_end(text[at])) {
      ids.push_back(boundary);
    } else if (!is_blank(text[at])) {
      for (const Id id : meaning(text.substr(at, end - at))) ids.push_back(id);
    }
  }
  return ids;
} catch (const Error&) {
  return {};
}

void check_bigrams(const Text& text, const Buffer<Id>& ids, const Execution& execution) {
  std::map<std::vector<Id>, std::uint64_t> expected;
  Id previous = boundary;
  for (const Id id : ids) {
    if (previous != boundary || id != boundary) ++expected[{previous, id}];
    previous = id;
  }
  Tally tally(2, execution);
  tally.add(text);
  std::vector<Id> labels;
  for (Id id = 0; id <= symbols; ++id) labels.push_back(id);
  const NgramTable table = tally.take(labels);
  require(table.size() == expected.size(), "counting finds the bigrams that were read");
  for (const auto& [gram, count] : expected) {
    require(total(table, gram) == Weight{count, 0}, "counting agrees with reading");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  const Execution execution = any_execution(input);
  Layout layout{static_cast<Layout::Head>(input.ConsumeIntegralInRange(0, 2))};
  if (input.ConsumeBool()) layout.probabilities = input.ConsumeIntegralInRange(0u, 4u);
  layout.hash_comments = input.ConsumeBool();
  const bool unspaced = input.ConsumeBool(), has_heads = layout.head != Layout::Head::none;
  const bool straddles = input.ConsumeIntegral<std::uint8_t>() == 1;  // seldom, as it is slow
  const std::size_t in_first_chunk = input.ConsumeIntegral<std::uint8_t>();
  const std::string bytes = input.ConsumeRemainingBytesAsString();

  const Text text = text_of(bytes, layout, unspaced);
  Lines lines = lines_of(Text(text), execution);
  if (has_heads) {
    require(std::ranges::count(lines.heads, '\n') == std::ranges::count(lines.ids, boundary),
            "each line has one head");
  } else {
    const std::string ended = bytes + '\n';
    require(lines.ids == plain_ids(unspaced ? split(ended, *text.splitting) : ended),
            "the ids are those of a plain loop");
  }
  if (!lines.ids.empty()) check_bigrams(text, lines.ids, execution);

  if (straddles) {
    // A head must come in its line's first chunk, so there the padding is a line of its own.
    std::string padded(Chunk::usual_size - in_first_chunk, ' ');
    if (has_heads) padded += '\n';
    padded += bytes;
    if (has_heads && !lines.ids.empty()) {
      lines.ids.insert(lines.ids.begin(), boundary);
      lines.heads.insert(0, "\n");
    }
    const Lines moved = lines_of(text_of(padded, layout, unspaced), execution);
    require(moved.ids == lines.ids && moved.heads == lines.heads, "a chunk may end anywhere");
  }
  return 0;
}
