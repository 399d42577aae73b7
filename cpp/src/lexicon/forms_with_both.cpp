#include "phonocore/lexicon.hpp"
#include "team.hpp"

namespace phonocore {

std::vector<double> forms_with_both(const RaggedArray& forms, std::uint32_t symbols,
                                    const Execution& execution) {
  Team team(execution, false);
  std::vector<double> both(std::size_t{symbols} * symbols);
  std::vector<std::size_t> last_seen(symbols, SIZE_MAX);
  std::vector<std::uint32_t> held;
  for (std::size_t i = 0; i < forms.size(); ++i) {
    if (i % 1024 == 0) team.check();
    held.clear();
    for (const std::uint32_t a : forms[i]) {
      if (a >= symbols || last_seen[a] == i) continue;
      last_seen[a] = i;
      held.push_back(a);
      for (const std::uint32_t b : held) {
        both[std::size_t{std::min(a, b)} * symbols + std::max(a, b)] += forms.weight(i);
      }
    }
  }
  return both;
}

}  // namespace phonocore
