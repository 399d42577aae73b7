#include "kernels/kernels.hpp"
#include "kernels/xlogx.hpp"

namespace phonocore::PHONOCORE_ISA {
namespace {

using std::int64_t;
using std::size_t;

using phonocore::label_of;
std::uint32_t label_of(const Addends& addends) { return addends.label; }

template <bool finds_least, class Item, class Gain>
int64_t subtract(int64_t* __restrict losses, const Item* __restrict items, size_t size,
                 int64_t bound, const EntropyTerms& terms, Gain gain) {
  int64_t least = INT64_MAX;
  const auto lower = [&](const Item& item, int64_t amount) {
    const int64_t loss = losses[label_of(item)] -= amount;
    if (finds_least) least = loss < least ? loss : least;
  };
  if (bound < terms.table_size) {
    const auto looked_up = [table = terms.table](int64_t x) { return table[x]; };
#ifdef __GNUC__
#pragma GCC unroll 4
#endif
    for (size_t i = 0; i < size; ++i) lower(items[i], gain(looked_up, items[i]));
    return least;
  }
  // Apart from the scattered writes, the logarithms vectorise.
  const auto computed = [scale = terms.scale](int64_t x) { return xlogx(x, scale); };
  constexpr size_t batch = 128;
  int64_t gains[batch];
  for (; size > 0; items += batch) {
    const size_t taken = size < batch ? size : batch;
    for (size_t i = 0; i < taken; ++i) gains[i] = gain(computed, items[i]);
    for (size_t i = 0; i < taken; ++i) lower(items[i], gains[i]);
    if ((size -= taken) == 0) break;
  }
  return least;
}

int64_t pair(int64_t* losses, const Cell* cells, size_t size, int64_t x, int64_t bound,
             const EntropyTerms& terms) {
  const int64_t own = entropy_term(terms, x);
  return subtract<true>(losses, cells, size, bound, terms, [=](auto f, const Cell& b) {
    return f(x + count_of(b)) - f(count_of(b)) - own;
  });
}

void grow(int64_t* losses, const Cell* cells, size_t size, int64_t before, int64_t after,
          int64_t bound, const EntropyTerms& terms) {
  const int64_t own = entropy_term(terms, after) - entropy_term(terms, before);
  subtract<false>(losses, cells, size, bound, terms, [=](auto f, const Cell& b) {
    return f(after + count_of(b)) - f(before + count_of(b)) - own;
  });
}

int64_t join(int64_t* losses, const Addends* others, size_t size, Addends a, int64_t bound,
             const EntropyTerms& terms) {
  return subtract<true>(losses, others, size, bound, terms, [=](auto f, const Addends& b) {
    const int64_t s = a.s + b.s, t = a.t + b.t;
    return f(s + t) - f(s) - f(t) - a.gain - b.gain;
  });
}

bool add_all(int64_t* __restrict losses, const int64_t* __restrict amounts, size_t size,
             int64_t floor) {
  std::uint64_t signs = 0;
  for (size_t i = 0; i < size; ++i) {
    signs |=
        static_cast<std::uint64_t>(losses[i] += amounts[i]) - static_cast<std::uint64_t>(floor);
  }
  return signs >> 63;
}

int64_t least(const int64_t* losses, size_t size) {
  int64_t found = INT64_MAX;
  for (size_t i = 0; i < size; ++i) found = losses[i] < found ? losses[i] : found;
  return found;
}

}  // namespace

const LossKernels loss_kernels{pair, grow, join, add_all, least};

}  // namespace phonocore::PHONOCORE_ISA
