// Splitting any bytes adds and removes nothing but spaces and word edges.

#include "fuzzing.hpp"
#include "text/chunks.hpp"

using namespace phonocore;
using namespace phonocore::fuzzing;

namespace {

// The no-break space goes last, as taking out the others may bring its two bytes together.
std::string without_separators(std::string_view text) {
  std::string kept;
  for (const char byte : text) {
    if (byte != ' ' && byte != '\t' && byte != '|') kept += byte;
    if (kept.ends_with("\xC2\xA0")) kept.resize(kept.size() - 2);
  }
  return kept;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  Splitting splitting{role_of};
  bool has_space = false;
  for (int left = input.ConsumeIntegralInRange(0, 3); left > 0; --left) {
    splitting.multigraphs.push_back(input.ConsumeRandomLengthString(5));
    for (const char byte : splitting.multigraphs.back()) has_space |= ends_token(byte);
  }
  const std::string text = input.ConsumeRemainingBytesAsString();
  try {
    const std::string spaced = split(text, splitting);
    require(without_separators(spaced) == without_separators(text), "splitting keeps every byte");
    require(spaced.find("  ") == spaced.npos, "no segment is empty");
  } catch (const Error&) {
    require(has_space, "only a multigraph with a space is refused");
  }
  return 0;
}
