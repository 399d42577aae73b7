#pragma once

#include "merging/row_sharing.hpp"
#include "merging/state.hpp"

namespace phonocore {

// The part of each loss that is a sum over fibres.
class FibreGains {
 public:
  // Subtracts every pair's gains from the losses.
  explicit FibreGains(MergeState& state);

  // Adds class t's cells to class s's along every mapped axis, and updates the losses. Changes to
  // pairs with s may go to `own` instead.
  void merge(Id s, Id t, LossRow& own);

 private:
  // Two fibres were added up: this class's gain with each of `others` must be redone.
  struct Update {
    Addends own;
    std::size_t begin, end;  // the others, in Scratch::addends
    std::int64_t bound;
    bool ends_fibre = false;
  };
  struct alignas(64) Scratch {
    LossRow own;
    std::vector<Addends> addends;
    std::vector<Update> updates;
    std::size_t work = 0;
    Fibre sum;
  };

  void merge_along(unsigned axis, Id s, Id t);
  void merge_within(Fibre& fibre, Id s, Id t, Scratch& scratch) const;
  void add_fibres(Fibre& kept, Fibre& absorbed, bool has_gains, Scratch& scratch) const;

  // Calls visit(owns, sharing) once for each of some tasks; owns(a) says whether row a is that
  // task's.
  template <class Visit>
  void share_rows(std::size_t tasks, Visit visit);

  MergeState& state_;
  const LossKernels& kernels_;
  std::vector<Scratch> scratch_;
  std::vector<RowSharing> sharing_;
};

}  // namespace phonocore
