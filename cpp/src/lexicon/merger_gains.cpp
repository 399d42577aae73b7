#include <tuple>
#include <utility>

#include "lexicon/by_length.hpp"
#include "lexicon/frames.hpp"
#include "phonocore/lexicon.hpp"
#include "team.hpp"

namespace phonocore {
namespace {

// A form with every a and b in it blanked; a equals b if only one symbol is. Merging two symbols
// joins the forms that share a frame and fill it with those two alone, so a form of k distinct
// symbols costs k²/2, whatever the size of the inventory.
struct Blanked {
  std::uint32_t a, b, form;
  std::uint32_t earlier;  // the last one before with the same frame

  bool is_blank(std::uint32_t symbol) const { return symbol == a || symbol == b; }
};

struct Gain {
  std::uint32_t a, b;
  double amount;
};

// The distinct symbols of a form in order, each with its part of the form's hash.
using Parts = std::vector<std::pair<std::uint32_t, std::uint64_t>>;

void find_parts(std::span<const std::uint32_t> form, std::uint32_t symbols, Parts& parts) {
  parts.clear();
  for (std::size_t k = 0; k < form.size(); ++k) {
    if (form[k] < symbols) parts.emplace_back(form[k], term(k, form[k]));
  }
  std::ranges::sort(parts);
  std::size_t kept = 0;
  for (const auto& part : parts) {
    if (kept > 0 && parts[kept - 1].first == part.first) {
      parts[kept - 1].second += part.second;
    } else {
      parts[kept++] = part;
    }
  }
  parts.resize(kept);
}

bool same_frame(const RaggedArray& forms, const Blanked& x, const Blanked& y) {
  return std::ranges::equal(forms[x.form], forms[y.form], [&](std::uint32_t p, std::uint32_t q) {
    return x.is_blank(p) ? y.is_blank(q) : p == q && !y.is_blank(q);
  });
}

void add_gains(const RaggedArray& forms, std::vector<Blanked>& fillings, std::vector<Gain>& gains) {
  const auto key = [](const Blanked& x) { return std::tuple(x.a != x.b, x.a, x.b, x.form); };
  std::ranges::sort(fillings, {}, key);
  const auto mixed = std::ranges::find_if(fillings, [](const Blanked& x) { return x.a != x.b; });
  const auto gain = [&](double x, double y) {
    if (forms.weights.empty()) return 1.0;
    return weight_log_weight(x + y) - weight_log_weight(x) - weight_log_weight(y);
  };
  for (auto x = fillings.begin(); x != mixed; ++x) {
    for (auto y = x + 1; y != mixed; ++y) {
      gains.push_back({x->a, y->a, gain(forms.weight(x->form), forms.weight(y->form))});
    }
  }
  for (auto x = mixed; x != fillings.end();) {
    const std::uint32_t a = x->a, b = x->b;
    double joined = 0;
    for (auto y = fillings.begin(); y != mixed; ++y) {
      if (x->is_blank(y->a)) joined += forms.weight(y->form);
    }
    for (; x != fillings.end() && x->a == a && x->b == b; ++x) {
      if (joined > 0) gains.push_back({a, b, gain(joined, forms.weight(x->form))});
      joined += forms.weight(x->form);
    }
  }
}

std::vector<Gain> gains_in(const RaggedArray& forms, const SameLength& group, std::uint32_t symbols,
                           Team& team) {
  std::vector<Blanked> items;
  std::vector<std::uint64_t> hashes;
  Parts parts;
  for (const std::uint32_t form : group.members) {
    if (form % 256 == 0 || group.length > 256) team.check();
    find_parts(forms[form], symbols, parts);
    const std::uint64_t whole = hash_of(forms[form]);
    for (auto x = parts.begin(); x != parts.end(); ++x) {
      for (auto y = x; y != parts.end(); ++y) {
        items.push_back({x->first, y->first, form, FrameTable::none});
        hashes.push_back(whole - x->second - (x == y ? 0 : y->second));
      }
    }
    if (items.size() >= FrameTable::none) throw Error("the words are too many and too long");
  }

  FrameTable frames;
  frames.reset(items.size());
  std::vector<bool> is_last(items.size());
  for (std::uint32_t i = 0; i < items.size(); ++i) {
    if (i % 65536 == 0) team.check();
    std::uint32_t& last = frames.find(
        hashes[i], [&](std::uint32_t j) { return same_frame(forms, items[i], items[j]); });
    if (last != FrameTable::none) is_last[last] = false, is_last[i] = true;
    items[i].earlier = std::exchange(last, i);
  }

  std::vector<Gain> gains;
  std::vector<Blanked> fillings;
  for (std::uint32_t i = 0; i < items.size(); ++i) {
    if (!is_last[i]) continue;
    fillings.clear();
    for (auto j = i; j != FrameTable::none; j = items[j].earlier) fillings.push_back(items[j]);
    add_gains(forms, fillings, gains);
  }
  return gains;
}

}  // namespace

Buffer<double> merger_gains(const RaggedArray& forms, std::uint32_t symbols,
                            const Execution& execution) {
  const std::vector<SameLength> groups = by_length(forms);
  std::vector<std::vector<Gain>> found(groups.size());
  Team team(execution, forms.values.size() > 10'000);
  team.for_each(groups.size(), [&](std::size_t task, unsigned) {
    if (groups[task].members.size() > 1) found[task] = gains_in(forms, groups[task], symbols, team);
  });
  Buffer<double> gains;
  gains.assign(std::size_t{symbols} * symbols, 0);
  for (const auto& some : found) {
    for (const auto& [a, b, amount] : some) gains[std::size_t{a} * symbols + b] += amount;
  }
  return gains;
}

}  // namespace phonocore
