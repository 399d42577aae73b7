#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "kernels/xlogx.hpp"
#include "phonocore/buffer.hpp"

namespace phonocore {

// f(x) = x ln x in fixed point. Total count × information is a signed sum of f over a table and its
// marginals. Rounding f once makes every such sum exact: deltas cannot drift, and the order of
// adding cannot matter.
class Entropy {
 public:
  // `cells` is the size of the table, and so a measure of how much looking up will pay.
  Entropy(std::int64_t total, std::size_t cells) : total_(static_cast<double>(total)) {
    // f is taken of up to twice the total. Scaling adds a linear term to it, which always cancels.
    const double scale = std::ldexp(1, -2 - std::ilogb(total_ + 1));
    const auto worthwhile = static_cast<std::int64_t>(std::min<std::size_t>(16 * cells, 1 << 20));
    table_.resize(static_cast<std::size_t>(std::min(total, worthwhile) + 1));
    for (std::size_t x = 0; x < table_.size(); ++x) {
      table_[x] = xlogx(static_cast<std::int64_t>(x), scale);
    }
    terms_ = {table_.data(), std::ssize(table_), scale};
  }
  Entropy(const Entropy&) = delete;

  const EntropyTerms& terms() const { return terms_; }
  std::int64_t f(std::int64_t x) const { return entropy_term(terms_, x); }

  // What adding two counts gains: nothing if either is zero.
  std::int64_t g(std::int64_t x, std::int64_t y) const { return f(x + y) - f(x) - f(y); }

  // What adding a 2 × 2 block gains beyond its rows' and columns' gains: nothing unless two
  // opposite corners are both above zero.
  std::int64_t h(std::int64_t aa, std::int64_t ab, std::int64_t ba, std::int64_t bb) const {
    return g(aa + ab, ba + bb) - g(aa, ba) - g(ab, bb);
  }

  double bits(std::int64_t amount) const {
    return static_cast<double>(amount) * 0x1p-58 / (terms_.scale * total_) * std::numbers::log2e;
  }

 private:
  double total_;
  Buffer<std::int64_t> table_;
  EntropyTerms terms_;
};

}  // namespace phonocore
