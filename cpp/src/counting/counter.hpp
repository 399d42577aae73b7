#pragma once

#include <vector>

#include "counting/dense_table.hpp"
#include "counting/tabulate.hpp"

namespace phonocore {

// One thread's counts. Windows go into a dense table where one suits; otherwise they wait, to be
// sorted in large batches.
class alignas(64) Counter {
 public:
  // `patience` is how many windows may wait.
  Counter(unsigned order, std::size_t patience);

  unsigned order() const { return order_; }
  Id id_bound() const { return id_bits_; }
  bool has_dense_counts() const { return !dense_.empty() || !dense_weighted_.empty(); }

  // Counts the windows that start at ids[0..windows), so it reads order − 1 ids further. Sequences
  // are separated by boundaries. `weights` is null or has one for each window.
  void add(const Id* ids, std::size_t windows, const Weight* weights, Team& team);

  // Empties the dense tables. Then parts() is everything counted, and lasts as long as this does.
  void drain();
  std::vector<Rows> parts() const;

 private:
  struct Waiting {
    Buffer<Id> ids;
    Buffer<Weight> weights;
  };

  template <class Count>
  bool add_dense(DenseTable<Count>& dense, const Id* ids, std::size_t windows,
                 const Weight* weights);
  std::vector<Rows> unsorted_parts() const;
  void sort_in(Team& team);

  unsigned order_;
  std::size_t patience_;
  Id id_bits_ = 1;  // the OR of all ids
  std::uint64_t seen_ = 0;
  DenseTable<std::uint32_t> dense_;
  DenseTable<Weight> dense_weighted_;
  NgramTable drained_;  // rows from the dense tables, in no order
  std::vector<Waiting> waiting_;
  std::size_t windows_waiting_ = 0;
  NgramTable sorted_;
};

// The sum of the parts, renumbered.
NgramTable sum_parts(std::vector<Rows> parts, unsigned order, std::span<const Id> labels,
                     const Execution& execution);

}  // namespace phonocore
