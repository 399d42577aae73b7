#include "merging/fibre_gains.hpp"

#include <bit>
#include <tuple>
#include <utility>

namespace phonocore {
namespace {

std::int64_t largest(const Fibre& fibre) {
  std::int64_t most = 0;
  for (const Cell& cell : fibre) most = std::max(most, cell.count);
  return most;
}

}  // namespace

template <class Visit>
void FibreGains::share_rows(std::size_t work, Visit visit) {
  const std::size_t tasks =
      std::bit_floor(std::min<std::size_t>(state_.team.size(), work / 8192 + 1));
  // Rows go in eights, so that two tasks rarely write to one cache line of the bounds.
  state_.team.for_each(tasks, [&](std::size_t task, unsigned) {
    visit([=](Id a) { return (a / 8 & (tasks - 1)) == task; });
  });
}

FibreGains::FibreGains(MergeState& state)
    : state_(state), kernels_(state.team.kernels().loss), scratch_(state.team.size()) {
  for (Scratch& scratch : scratch_) scratch.own.resize(state.windows.side());
  share_rows(state.windows.cells(), [&](auto owns) {
    for (unsigned axis = 0; axis < 3; ++axis) {
      if (!state.mapped[axis]) continue;
      for (const Fibre& fibre : state.windows.fibres(axis)) {
        if (fibre.size() > 16) state.team.check();
        const std::int64_t most = largest(fibre);
        for (std::size_t i = 0; i + 1 < fibre.size(); ++i) {
          const auto [a, count] = fibre[i];
          if (!owns(a)) continue;
          state.losses.lowered(
              a, kernels_.pair(state.losses.row(a), &fibre[i + 1], fibre.size() - i - 1, count,
                               count + most, state.entropy.terms()));
        }
      }
    }
  });
}

void FibreGains::merge(Id s, Id t, LossRow& own) {
  for (unsigned axis = 0; axis < 3; ++axis) {
    if (state_.mapped[axis]) merge_along(axis, s, t);
  }
  std::size_t work = 0;
  for (const Scratch& scratch : scratch_) work += scratch.work;
  share_rows(work, [&](auto owns) {
    std::size_t done = 0;
    for (const Scratch& scratch : scratch_) {
      for (const auto& [a, begin, end, bound] : scratch.updates) {
        if (!owns(a.label)) continue;
        if (++done % 1024 == 0) state_.team.check();
        state_.losses.lowered(
            a.label, kernels_.join(state_.losses.row(a.label), scratch.addends.data() + begin,
                                   end - begin, a, bound, state_.entropy.terms()));
      }
    }
  });
  for (Scratch& scratch : scratch_) {
    for (std::size_t b = 0; b < own.size(); ++b) own[b] += std::exchange(scratch.own[b], 0);
    scratch.addends.clear();
    scratch.updates.clear();
    scratch.work = 0;
  }
}

// Only t's cells cause work: the fibres along this axis that hold one, and those across it that lie
// in t's slice.
void FibreGains::merge_along(unsigned axis, Id s, Id t) {
  Windows& windows = state_.windows;
  struct Across {
    unsigned axis;
    Point point;
  };
  std::vector<Across> across;
  std::vector<Fibre*> along;
  std::size_t work = 0;
  for (unsigned other = 0; other < windows.order(); ++other) {
    if (other == axis) continue;
    const bool is_first = along.empty();
    for (Id third = 0; third < (windows.order() == 3 ? windows.side() : 1); ++third) {
      Point point{third, third, third};
      point[axis] = t;
      const Fibre& fibre = windows.fibre(other, point);
      if (!fibre.empty()) across.push_back({other, point});
      work += fibre.size();
      if (!is_first) continue;
      for (const Cell& cell : fibre) {
        point[other] = cell.label;
        along.push_back(&windows.fibre(axis, point));
      }
    }
  }

  const std::size_t jobs = across.size() + along.size(), grain = work < 64 ? jobs + 1 : 32;
  state_.team.for_each(pieces(jobs, grain), [&](std::size_t task, unsigned worker) {
    for (std::size_t job = task * grain; job < std::min(jobs, (task + 1) * grain); ++job) {
      if (job >= across.size()) {
        merge_within(*along[job - across.size()], s, t, scratch_[worker]);
        continue;
      }
      auto [other, point] = across[job];
      Fibre& absorbed = windows.fibre(other, point);
      point[axis] = s;
      add_fibres(windows.fibre(other, point), absorbed, state_.mapped[other], scratch_[worker]);
    }
  });
  windows.marginal(axis)[s] += std::exchange(windows.marginal(axis)[t], 0);
}

void FibreGains::merge_within(Fibre& fibre, Id s, Id t, Scratch& scratch) const {
  const auto absorbed = cell_from(fibre, t);
  const std::int64_t added = absorbed->count;
  fibre.erase(absorbed);
  auto kept = cell_from(fibre, s);
  if (kept == fibre.end() || kept->label != s) kept = fibre.insert(kept, {s, 0});
  const std::int64_t before = kept->count, after = before + added;
  // This also writes own[s], which nobody reads.
  kernels_.grow(scratch.own.data(), fibre.data(), fibre.size(), before, after,
                after + largest(fibre), state_.entropy.terms());
  kept->count = after;
}

void FibreGains::add_fibres(Fibre& kept, Fibre& absorbed, bool has_gains, Scratch& scratch) const {
  if (kept.empty()) return kept.swap(absorbed);
  auto& addends = scratch.addends;
  const std::size_t all = addends.size();
  scratch.sum.clear();
  for (auto s = kept.begin(), t = absorbed.begin(); s != kept.end() || t != absorbed.end();) {
    const bool has_s = t == absorbed.end() || (s != kept.end() && s->label <= t->label);
    const bool has_t = s == kept.end() || (t != absorbed.end() && t->label <= s->label);
    Addends cell{has_s ? s->label : t->label, has_s ? s++->count : 0, has_t ? t++->count : 0, 0};
    if (has_s && has_t) cell.gain = state_.entropy.g(cell.s, cell.t);
    if (has_gains) addends.push_back(cell);
    scratch.sum.push_back({cell.label, cell.s + cell.t});
  }

  // A pair's gain changes only if each of the two fibres holds one of its classes. So a class that
  // one fibre lacks needs only that fibre's classes, which are listed apart.
  if (has_gains) {
    const std::size_t in_s = addends.size(), in_t = in_s + kept.size();
    const std::size_t end = in_t + absorbed.size();
    addends.resize(end);
    const std::int64_t most = largest(scratch.sum);
    for (std::size_t i = all, next_s = in_s, next_t = in_t; i < in_s; ++i) {
      const Addends a = addends[i];
      if (a.s > 0) addends[next_s++] = a;
      if (a.t > 0) addends[next_t++] = a;
      Update update{a, i + 1, in_s, a.s + a.t + most};
      if (a.s == 0) std::tie(update.begin, update.end) = std::pair(next_s, in_t);
      if (a.t == 0) std::tie(update.begin, update.end) = std::pair(next_t, end);
      if (update.begin < update.end) scratch.updates.push_back(update);
      scratch.work += update.end - update.begin;
    }
  }
  kept = scratch.sum;
  absorbed = Fibre();
}

}  // namespace phonocore
