#pragma once

#include <vector>

#include "kernels/kernels.hpp"
#include "phonocore/ngram_table.hpp"

namespace phonocore {

// What merging each pair a < b would lose, with a lower bound for each row. Other merges can lower
// a pair's loss, so a heap of stale losses would be wrong; a bound that every update lowers is not.
class LossTable {
 public:
  struct Best {
    Id a, b;
    std::int64_t loss;
  };

  LossTable(Id side, const LossKernels& kernels);

  // Indexed by b. Pass the least value written to lowered(). Threads may share out the rows.
  std::int64_t* row(Id a) { return losses_.data() + offset(a); }
  void lowered(Id a, std::int64_t loss) {
    if (loss < bounds_[a]) bounds_[a] = loss;
  }

  void add(Id a, Id b, std::int64_t amount) {
    if (a > b) std::swap(a, b);
    lowered(a, row(a)[b] += amount);
  }

  // Adds amounts[b] for every b above a.
  void add_to_row(Id a, const std::int64_t* amounts);

  // The class takes no further part.
  void retire(Id label);

  // The least loss; among equals, the lowest a and then the lowest b.
  Best best();

 private:
  // Row a keeps a + 1 to side − 1. One spare place in front keeps every offset positive.
  std::size_t offset(std::size_t a) const { return a * side_ - a * (a + 3) / 2; }

  std::size_t side_;
  const LossKernels& kernels_;
  Buffer<std::int64_t> losses_;
  std::vector<std::int64_t> bounds_;
};

}  // namespace phonocore
