#include <cmath>

#include "phonocore/surroundings.hpp"
#include "team.hpp"

namespace phonocore {
namespace {

static_assert(sizeof(RowSet) * 8 == max_sample);

// In nats, to say which of two symbols each token is, learning their odds on the way
// (Krichevsky and Trofimov). Unlike smoothed KL, it is fair to a symbol with few tokens.
class CodeLength {
 public:
  CodeLength() {
    for (std::size_t n = 1; n < whole_.size(); ++n) {
      whole_[n] = whole_[n - 1] + std::log(static_cast<double>(n));
      half_[n] = half_[n - 1] + std::log(static_cast<double>(n) - 0.5);
    }
  }
  double operator()(std::size_t a, std::size_t b) const {
    return whole_[a + b] - half_[a] - half_[b];
  }

 private:
  std::array<double, 2 * max_sample + 1> whole_{}, half_{};
};

// For each question, the rows of one symbol's sample that say yes; then all its rows.
std::vector<RowSet> answers_of(std::span<const std::uint32_t> sample, std::size_t width,
                               const Questions& questions) {
  const std::size_t values = questions.answers.size() / questions.columns.size();
  std::vector<RowSet> holding(width * values), yes(questions.columns.size() + 1);
  for (std::size_t row = 0; row < sample.size() / width; ++row) {
    const std::uint64_t bit = std::uint64_t{1} << row % 64;
    yes.back().words[row / 64] |= bit;
    for (std::size_t column = 0; column < width; ++column) {
      holding[column * values + sample[row * width + column]].words[row / 64] |= bit;
    }
  }
  for (std::size_t q = 0; q < questions.columns.size(); ++q) {
    for (std::size_t value = 0; value < values; ++value) {
      if (!questions.answers[q * values + value]) continue;
      const RowSet& rows = holding[questions.columns[q] * values + value];
      for (std::size_t k = 0; k < std::size(rows.words); ++k) yes[q].words[k] |= rows.words[k];
    }
  }
  return yes;
}

// Grows best leaf first. A question must save more than it costs to name.
class Tree {
 public:
  Tree(std::array<std::span<const RowSet>, 2> answers, const CodeLength& length,
       const BitKernels& kernels)
      : answers_(answers), length_(length), kernels_(kernels) {}

  double share_saved(unsigned most_questions) {
    Leaf root{{answers_[0].back(), answers_[1].back()}, {}};
    count(root);
    const double whole = length_(root.yes[0].back(), root.yes[1].back());
    const double price = std::log(static_cast<double>(answers_[0].size()));
    choose(root);
    std::vector<Leaf> leaves{std::move(root)};
    double saved = 0;
    for (unsigned asked = 1; asked <= most_questions; ++asked) {
      Leaf& best = *std::ranges::max_element(leaves, {}, &Leaf::saving);
      if (best.saving <= price) break;
      saved += best.saving;
      if (asked < most_questions) leaves.push_back(split(best));
    }
    return saved > 0 ? saved / whole : 0;
  }

 private:
  struct Leaf {
    std::array<RowSet, 2> rows;
    std::array<std::vector<std::uint16_t>, 2> yes;
    double saving = 0;
    std::size_t question = 0;
  };

  void count(Leaf& leaf) const {
    for (std::size_t side = 0; side < 2; ++side) {
      leaf.yes[side].resize(answers_[side].size());
      kernels_.count_shared(answers_[side].data(), answers_[side].size(), leaf.rows[side],
                            leaf.yes[side].data());
    }
  }

  void choose(Leaf& leaf) const {
    const auto& [a, b] = leaf.yes;
    leaf.saving = 0;
    for (std::size_t q = 0; q + 1 < a.size(); ++q) {
      const double saving = length_(a.back(), b.back()) - length_(a[q], b[q]) -
                            length_(std::size_t{a.back()} - a[q], std::size_t{b.back()} - b[q]);
      if (saving > leaf.saving) leaf.saving = saving, leaf.question = q;
    }
  }

  // Returns the rows that say yes, and leaves the others.
  Leaf split(Leaf& leaf) const {
    Leaf taken{leaf.rows, {}};
    for (std::size_t side = 0; side < 2; ++side) {
      for (std::size_t k = 0; k < std::size(taken.rows[side].words); ++k) {
        taken.rows[side].words[k] &= answers_[side][leaf.question].words[k];
        leaf.rows[side].words[k] ^= taken.rows[side].words[k];
      }
    }
    count(taken);
    for (std::size_t side = 0; side < 2; ++side) {
      for (std::size_t q = 0; q < leaf.yes[side].size(); ++q)
        leaf.yes[side][q] -= taken.yes[side][q];
    }
    choose(leaf);
    choose(taken);
    return taken;
  }

  std::array<std::span<const RowSet>, 2> answers_;
  const CodeLength& length_;
  const BitKernels& kernels_;
};

void validate(const RaggedArray& samples, std::size_t width, const Questions& questions,
              std::span<const std::uint32_t> pairs) {
  const auto all_below = [](std::span<const std::uint32_t> values, std::size_t bound) {
    return std::ranges::all_of(values, [=](std::uint32_t value) { return value < bound; });
  };
  bool fits = width > 0 && !questions.columns.empty() && all_below(questions.columns, width) &&
              all_below(samples.values, questions.answers.size() / questions.columns.size()) &&
              all_below(pairs, samples.size());
  for (std::size_t s = 0; s < samples.size(); ++s) fits &= samples[s].size() <= max_sample * width;
  if (!fits) throw Error("the samples, the questions and the pairs do not fit together");
}

}  // namespace

std::vector<double> predictability(const RaggedArray& samples, std::size_t width,
                                   const Questions& questions, std::span<const std::uint32_t> pairs,
                                   unsigned most_questions, const Execution& execution) {
  validate(samples, width, questions, pairs);
  Team team(execution, pairs.size() > 100);
  std::vector<std::vector<RowSet>> answers(samples.size());
  team.for_each(samples.size(), [&](std::size_t symbol, unsigned) {
    answers[symbol] = answers_of(samples[symbol], width, questions);
  });
  const CodeLength length;
  std::vector<double> shares(pairs.size() / 2);
  team.for_each(shares.size(), [&](std::size_t i, unsigned) {
    Tree tree({answers[pairs[2 * i]], answers[pairs[2 * i + 1]]}, length, team.kernels().bits);
    shares[i] = tree.share_saved(most_questions);
  });
  return shares;
}

}  // namespace phonocore
