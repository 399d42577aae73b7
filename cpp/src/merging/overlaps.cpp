#include "merging/overlaps.hpp"

namespace phonocore {
namespace {

// Reads a fibre's counts at rising labels.
class Cursor {
 public:
  explicit Cursor(const Fibre& fibre) : next_(fibre.data()), end_(next_ + fibre.size()) {}

  std::int64_t at(Id label) {
    while (end_ - next_ > 8 && label_of(next_[8]) <= label) next_ += 8;
    while (next_ < end_ && label_of(*next_) < label) ++next_;
    return next_ < end_ && label_of(*next_) == label ? count_of(*next_) : 0;
  }

 private:
  const Cell *next_, *end_;
};

// Visits the labels from `first` up that both fibres hold, with their two counts.
template <class Visit>
void intersect(const Fibre& left, const Fibre& right, Id first, Visit visit) {
  const bool left_leads = left.size() <= right.size();
  const Fibre& shorter = left_leads ? left : right;
  Cursor longer(left_leads ? right : left);
  for (auto cell = cell_from(shorter, first); cell != shorter.end(); ++cell) {
    if (const std::int64_t other = longer.at(label_of(*cell))) {
      visit(label_of(*cell), left_leads ? count_of(*cell) : other,
            left_leads ? other : count_of(*cell));
    }
  }
}

}  // namespace

Overlaps::Overlaps(MergeState& state) : state_(state) {
  for (const Plane plane : {Plane{0, 1, 2}, Plane{0, 2, 1}, Plane{1, 2, 0}}) {
    if (state.mapped[plane.p] && state.mapped[plane.q]) planes_.push_back(plane);
  }
  for (Id a = 0; a < state.windows.side(); ++a) diagonal_.push_back(state.windows.at({a, a, 0}));
}

std::int64_t Overlaps::blocks(const Plane& plane, Id a, Id b) const {
  const Windows& windows = state_.windows;
  const Entropy& entropy = state_.entropy;
  if (windows.order() == 2) {
    const Fibre &to_a = windows.fibre(0, {0, a, 0}), &from_a = windows.fibre(1, {a, 0, 0});
    return entropy.h(diagonal_[a], count_in(from_a, b), count_in(to_a, b), diagonal_[b]);
  }
  const auto fibre = [&](Id x, Id y) -> const Fibre& {
    return windows.fibre(plane.r, plane.point(x, y));
  };
  std::int64_t gain = 0;
  Cursor ab(fibre(a, b)), ba(fibre(b, a)), aa(fibre(a, a)), bb(fibre(b, b));
  intersect(fibre(a, a), fibre(b, b), 0, [&](Id c, std::int64_t n_aa, std::int64_t n_bb) {
    gain += entropy.h(n_aa, ab.at(c), ba.at(c), n_bb);
  });
  intersect(fibre(a, b), fibre(b, a), 0, [&](Id c, std::int64_t n_ab, std::int64_t n_ba) {
    const std::int64_t n_aa = aa.at(c), n_bb = bb.at(c);
    if (n_aa == 0 || n_bb == 0) gain += entropy.h(n_aa, n_ab, n_ba, n_bb);
  });
  return gain;
}

std::int64_t Overlaps::cube(Id a, Id b) const {
  std::int64_t with_a[4], with_b[4], sum[4];
  for (unsigned i = 0; i < 4; ++i) {
    const Fibre& fibre = state_.windows.fibre(2, {i & 2 ? b : a, i & 1 ? b : a, 0});
    with_a[i] = count_in(fibre, a);
    with_b[i] = count_in(fibre, b);
    sum[i] = with_a[i] + with_b[i];
  }
  const auto h = [&](const std::int64_t* n) { return state_.entropy.h(n[0], n[1], n[2], n[3]); };
  return h(sum) - h(with_a) - h(with_b);
}

void Overlaps::add_for_class(Id a, std::span<const Id> others, int sign, LossRow& row) {
  diagonal_[a] = state_.windows.at({a, a, 0});
  const std::size_t grain = state_.windows.order() == 2 ? 128 : 32;
  state_.team.for_each(pieces(others.size(), grain), [&](std::size_t task, unsigned) {
    for (const Id b : others.subspan(task * grain, std::min(grain, others.size() - task * grain))) {
      if (b == a) continue;
      std::int64_t loss = planes_.size() == 3 ? -cube(a, b) : 0;
      for (const Plane& plane : planes_) loss -= blocks(plane, a, b);
      for (unsigned axis = 0; axis < 3; ++axis) {
        const auto& marginal = state_.windows.marginal(axis);
        if (state_.mapped[axis]) loss += state_.entropy.g(marginal[a], marginal[b]);
      }
      row[b] += sign * loss;
    }
  });
}

void Overlaps::add_for_slice(Id c, Id s, Id t, int sign) {
  const Windows& windows = state_.windows;
  if (planes_.size() < 3) return;  // otherwise the third position is never merged
  const auto& classes = state_.classes;
  std::vector<Fibre> diagonals(planes_.size());
  std::vector<std::vector<std::int64_t>> diagonal_counts(planes_.size());
  state_.team.for_each(planes_.size(), [&](std::size_t i, unsigned) {
    diagonal_counts[i].resize(windows.side());
    for (const Id a : classes) {
      const Plane& plane = planes_[i];
      const std::int64_t count = count_in(windows.fibre(plane.p, plane.point(a, a, c)), a);
      if (count > 0 && a != s && a != t) diagonals[i].push_back(make_cell(a, count));
      diagonal_counts[i][a] = count;
    }
  });

  constexpr std::size_t grain = 16;
  state_.team.for_each(pieces(classes.size(), grain), [&](std::size_t task, unsigned) {
    for (std::size_t k = task * grain; k < std::min(classes.size(), (task + 1) * grain); ++k) {
      const Id a = classes[k];
      if (a == s || a == t) continue;
      const auto add = [&](Id b, std::int64_t gain) { state_.losses.add(a, b, -sign * gain); };
      for (std::size_t i = 0; i < planes_.size(); ++i) {
        const Point point = planes_[i].point(a, a, c);
        const Fibre& from_a = windows.fibre(planes_[i].q, point);
        const Fibre& to_a = windows.fibre(planes_[i].p, point);
        const auto& same = diagonal_counts[i];
        intersect(from_a, to_a, a + 1, [&](Id b, std::int64_t n_ab, std::int64_t n_ba) {
          if (b == s || b == t || (same[a] > 0 && same[b] > 0)) return;
          add(b, state_.entropy.h(same[a], n_ab, n_ba, same[b]));
        });
        if (same[a] == 0) continue;
        Cursor ab(from_a), ba(to_a);
        for (auto b = cell_from(diagonals[i], a + 1); b != diagonals[i].end(); ++b) {
          add(label_of(*b),
              state_.entropy.h(same[a], ab.at(label_of(*b)), ba.at(label_of(*b)), count_of(*b)));
        }
      }
    }
  });
}

}  // namespace phonocore
