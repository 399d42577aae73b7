#include "merging/fibre_gains.hpp"

#include <bit>
#include <tuple>
#include <utility>

namespace phonocore {
namespace {

void prefetch_cells(const Fibre& fibre) {
  for (std::size_t i = 0; i < fibre.size(); i += 8) prefetch(&fibre[i]);
}

}  // namespace

template <class Visit>
void FibreGains::share_rows(std::size_t tasks, Visit visit) {
  const std::size_t mask = std::bit_floor(tasks) - 1;
  // Rows go in eights, so that two tasks rarely write to one cache line of the bounds.
  state_.team.for_each(mask + 1, [&](std::size_t task, unsigned worker) {
    visit([=](Id a) { return (a / 8 & mask) == task; }, sharing_[worker]);
  });
}

FibreGains::FibreGains(MergeState& state)
    : state_(state),
      kernels_(state.team.kernels().loss),
      scratch_(state.team.size()),
      sharing_(state.team.size(), {state.losses, state.windows.side()}) {
  const std::size_t side = state.windows.side();
  for (Scratch& scratch : scratch_) scratch.own.resize(side);
  // Every fibre passes over a task's rows, so they should be few enough to stay in cache.
  const std::size_t tasks = std::clamp<std::size_t>(side * side / 100'000, 1, side / 64 + 1);
  share_rows(std::max<std::size_t>(tasks, state.team.size()), [&](auto owns, RowSharing& sharing) {
    for (unsigned axis = 0; axis < 3; ++axis) {
      if (!state.mapped[axis]) continue;
      for (const Fibre& fibre : state.windows.fibres(axis)) {
        if (fibre.size() > 64) state.team.check();
        const auto change = [&](std::size_t i, std::int64_t* losses) {
          const std::int64_t count = count_of(fibre[i]);
          return kernels_.pair(losses, &fibre[i + 1], fibre.size() - i - 1, count,
                               count + fibre.largest, state.entropy.terms());
        };
        for (std::size_t i = 0; i + 1 < fibre.size(); ++i) {
          const Id a = label_of(fibre[i]);
          const auto key = static_cast<std::size_t>(count_of(fibre[i]));
          if (owns(a)) sharing.add(a, fibre.size() - i - 1, key, i, change);
        }
        sharing.flush(change);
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
  const std::size_t tasks = std::min<std::size_t>(state_.team.size(), work / 8192 + 1);
  share_rows(tasks, [&](auto owns, RowSharing& sharing) {
    for (const Scratch& scratch : scratch_) {
      const auto change = [&](std::size_t i, std::int64_t* losses) {
        const Update& update = scratch.updates[i];
        return kernels_.join(losses, scratch.addends.data() + update.begin,
                             update.end - update.begin, update.own, update.bound,
                             state_.entropy.terms());
      };
      for (std::size_t i = 0; i < scratch.updates.size(); ++i) {
        if (i % 1024 == 1023) state_.team.check();
        const auto& [a, begin, end, bound, ends_fibre] = scratch.updates[i];
        const auto key = (a.s | a.t) < 16 ? static_cast<std::size_t>(16 * a.s + a.t) : sharing.keys;
        if (owns(a.label)) sharing.add(a.label, end - begin, key, i, change);
        if (ends_fibre) sharing.flush(change);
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
        point[other] = label_of(cell);
        along.push_back(&windows.fibre(axis, point));
      }
    }
  }

  const std::size_t jobs = across.size() + along.size(), grain = work < 64 ? jobs + 1 : 64;
  state_.team.for_each(pieces(jobs, grain), [&](std::size_t task, unsigned worker) {
    for (std::size_t job = task * grain; job < std::min(jobs, (task + 1) * grain); ++job) {
      if (job >= across.size()) {
        const std::size_t at = job - across.size();
        if (at + 8 < along.size()) prefetch(along[at + 8]);
        if (job + 2 < std::min(jobs, (task + 1) * grain)) prefetch_cells(*along[at + 2]);
        merge_within(*along[at], s, t, scratch_[worker]);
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
  auto kept = cell_from(fibre, s);
  const auto absorbed = cell_from(fibre, t);
  const std::int64_t before = kept != fibre.end() && label_of(*kept) == s ? count_of(*kept) : 0;
  const std::int64_t after = before + count_of(*absorbed);
  // This also writes own[s] and own[t], which nobody reads.
  kernels_.grow(scratch.own.data(), fibre.data(), fibre.size(), before, after,
                after + fibre.largest, state_.entropy.terms());
  fibre.largest = std::max(fibre.largest, after);
  if (before > 0) {
    *kept = make_cell(s, after);
    fibre.erase(absorbed);
    return;
  }
  if (kept <= absorbed) {
    std::copy_backward(kept, absorbed, absorbed + 1);
  } else {
    kept = std::copy(absorbed + 1, kept, absorbed);
  }
  *kept = make_cell(s, after);
}

void FibreGains::add_fibres(Fibre& kept, Fibre& absorbed, bool has_gains, Scratch& scratch) const {
  if (kept.empty()) return std::swap(kept, absorbed);
  auto& addends = scratch.addends;
  const std::size_t all = addends.size();
  scratch.sum.clear();
  scratch.sum.largest = 0;
  for (auto s = kept.begin(), t = absorbed.begin(); s != kept.end() || t != absorbed.end();) {
    const bool has_s = t == absorbed.end() || (s != kept.end() && label_of(*s) <= label_of(*t));
    const bool has_t = s == kept.end() || (t != absorbed.end() && label_of(*t) <= label_of(*s));
    Addends cell{has_s ? label_of(*s) : label_of(*t), has_s ? count_of(*s++) : 0,
                 has_t ? count_of(*t++) : 0, 0};
    if (has_s && has_t) cell.gain = state_.entropy.g(cell.s, cell.t);
    if (has_gains) addends.push_back(cell);
    scratch.sum.append(cell.label, cell.s + cell.t);
  }

  // A pair's gain changes only if each of the two fibres holds one of its classes. So a class that
  // one fibre lacks needs only that fibre's classes, which are listed apart.
  if (has_gains) {
    const std::size_t in_s = addends.size(), in_t = in_s + kept.size();
    const std::size_t end = in_t + absorbed.size();
    addends.resize(end);
    for (std::size_t i = all, next_s = in_s, next_t = in_t; i < in_s; ++i) {
      const Addends a = addends[i];
      if (a.s > 0) addends[next_s++] = a;
      if (a.t > 0) addends[next_t++] = a;
      Update update{a, i + 1, in_s, a.s + a.t + scratch.sum.largest};
      if (a.s == 0) std::tie(update.begin, update.end) = std::pair(next_s, in_t);
      if (a.t == 0) std::tie(update.begin, update.end) = std::pair(next_t, end);
      if (update.begin < update.end) scratch.updates.push_back(update);
      scratch.work += update.end - update.begin;
    }
    if (!scratch.updates.empty()) scratch.updates.back().ends_fibre = true;
  }
  kept = scratch.sum;
  absorbed = Fibre();
}

}  // namespace phonocore
