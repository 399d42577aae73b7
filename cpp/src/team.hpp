#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

#include "kernels/kernels.hpp"
#include "phonocore/execution.hpp"

namespace phonocore {

// The one parallel loop. Its threads last for one call into the library, so fork() is safe, and
// between loops they spin briefly, so a loop costs about a microsecond.
class Team {
 public:
  using Task = std::function<void(std::size_t index, unsigned worker)>;

  // Small jobs take less time than starting a thread, and say so with `worth_threads`.
  explicit Team(const Execution& execution, bool worth_threads = true);
  ~Team();

  unsigned size() const { return size_; }
  const Kernels& kernels() const { return kernels_; }

  // Runs task(0..count) with the caller as worker 0, and rethrows the first exception.
  void for_each(std::size_t count, const Task& task);

  // Throws if the work is cancelled. A task that can outlast 50 ms calls it as it goes.
  void check();

  // The loops that follow each stand for this part of the whole work. Only the caller may say so.
  void stage(double from, double to) { from_ = from, to_ = to; }

  // For work nested inside a task: one thread, cancelled with this team.
  Execution nested();

  template <class Predicate>
  void wait_until(Predicate done) {
    for (unsigned tries = 0; !done(); ++tries) {
      check();
      back_off(tries);
    }
  }

 private:
  static void back_off(unsigned tries);
  void start_threads(std::size_t wanted);
  void serve(unsigned worker);
  void work(unsigned worker);
  void keep_exception();

  Execution execution_;
  const Kernels& kernels_;
  unsigned size_;
  std::thread::id caller_ = std::this_thread::get_id();
  std::chrono::steady_clock::time_point polled_ = std::chrono::steady_clock::now();
  std::vector<std::thread> threads_;
  double from_ = 0, to_ = 1;

  const Task* task_ = nullptr;
  std::size_t count_ = 0;
  std::exception_ptr exception_;
  std::atomic<std::size_t> next_ = 0, loops_ = 0;
  std::atomic<unsigned> working_ = 0;
  std::atomic<bool> open_ = false, failed_ = false, closing_ = false;
};

// The number of pieces of at most `piece` that make up `total`.
constexpr std::size_t pieces(std::size_t total, std::size_t piece) {
  return (total + piece - 1) / piece;
}

}  // namespace phonocore
