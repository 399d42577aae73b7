#include "team.hpp"

#include <algorithm>
#include <system_error>

namespace phonocore {

using namespace std::chrono_literals;

namespace {
struct Cancelled {};
}  // namespace

Team::Team(const Execution& execution, bool worth_threads)
    : execution_(execution),
      kernels_(kernels_for(execution.instruction_set)),
      size_(worth_threads ? std::max(execution.threads, 1u) : 1) {}

Team::~Team() {
  closing_ = true;
  for (auto& thread : threads_) thread.join();
}

void Team::for_each(std::size_t count, const Task& task) {
  task_ = &task;
  count_ = count;
  next_ = 0;
  if (count > 1) {
    start_threads(std::min<std::size_t>(count, size_) - 1);
    open_ = true;
    ++loops_;
  }
  work(0);
  // A thread that arrives late finds the loop closed, so a sleeping one delays nobody.
  open_ = false;
  for (unsigned tries = 0; working_ > 0; ++tries) {
    try {
      if (!failed_) check();
    } catch (...) {
      keep_exception();
    }
    back_off(tries);
  }
  if (failed_) std::rethrow_exception(exception_);
}

void Team::check() {
  if (failed_.load(std::memory_order_relaxed)) throw Cancelled{};
  if (!execution_.poll || std::this_thread::get_id() != caller_) return;
  if (std::chrono::steady_clock::now() - polled_ < 50ms) return;
  const auto begun = static_cast<double>(std::min(next_.load(), count_));
  execution_.poll(from_ + (to_ - from_) * begun / static_cast<double>(count_ + 1));
  polled_ = std::chrono::steady_clock::now();
}

Execution Team::nested() {
  return {1, execution_.instruction_set, [this](double) { check(); }};
}

void Team::back_off(unsigned tries) {
  if (tries < 2000) {
    std::this_thread::yield();
  } else {
    std::this_thread::sleep_for(50us);
  }
}

void Team::start_threads(std::size_t wanted) {
  try {
    while (threads_.size() < wanted) {
      threads_.emplace_back(&Team::serve, this, static_cast<unsigned>(threads_.size() + 1));
    }
  } catch (const std::system_error&) {
    // The system allows no more threads; those that exist take all the tasks.
  }
}

void Team::serve(unsigned worker) {
  std::size_t seen = 0;
  for (unsigned tries = 0; !closing_; ++tries) {
    if (loops_ == seen) {
      back_off(tries);
      continue;
    }
    seen = loops_;
    ++working_;
    if (open_) work(worker);
    --working_;
    tries = 0;
  }
}

void Team::work(unsigned worker) {
  try {
    for (std::size_t index = next_++; index < count_; index = next_++) {
      check();
      (*task_)(index, worker);
    }
  } catch (...) {
    keep_exception();
  }
}

void Team::keep_exception() {
  if (!failed_.exchange(true)) exception_ = std::current_exception();
}

}  // namespace phonocore
