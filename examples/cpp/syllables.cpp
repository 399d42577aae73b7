// Counts the bigrams of a toy language, and finds its consonants and vowels.

#include <cmath>
#include <cstdlib>
#include <iostream>
#include <string_view>
#include <vector>

#include <phonocore/hierarchy.hpp>
#include <phonocore/tally.hpp>

namespace pc = phonocore;

int main() {
  enum : pc::Id { p = 1, t, a, i };
  std::string_view unread = "p a t i\nt a p i\np i t a\nt i p a\n";
  const pc::Text text{
      .source =
          [&](char* buffer, std::size_t size) {
            const std::size_t copied = unread.copy(buffer, size);
            unread.remove_prefix(copied);
            return copied;
          },
      .meaning =
          [](std::string_view token) {
            return std::vector{static_cast<pc::Id>(std::string_view("#ptai").find(token))};
          }};

  const pc::Execution execution{.threads = 2};
  pc::Tally tally(2, execution);
  tally.add(text);
  const pc::NgramTable table = tally.take(std::vector<pc::Id>{pc::boundary, p, t, a, i});
  const double pa = pc::total(table, std::vector<pc::Id>{p, a}).value();

  const pc::Hierarchy tree = pc::agglomerate(table, {.order = 2}, execution);
  const double bits = tree.merges.at(1).information;
  std::cout << "p a occurs " << pa << " times, and two classes keep " << bits << " bits\n";

  // Each class predicts the other, and two bigrams in three begin with a consonant.
  const double entropy = std::log2(3.0) - 2.0 / 3;
  return pa == 2 && std::abs(bits - entropy) < 1e-9 ? EXIT_SUCCESS : EXIT_FAILURE;
}
