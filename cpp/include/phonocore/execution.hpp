#pragma once

#include <functional>

namespace phonocore {

// Each includes those before it.
enum class InstructionSet { portable, avx2, avx512 };

InstructionSet best_instruction_set();

// How a call runs. No choice here changes any bit of a result.
struct Execution {
  unsigned threads = 1;
  InstructionSet instruction_set = best_instruction_set();
  // Called on the calling thread about every 50 ms. Throw from it to cancel the work.
  std::function<void(double share_done)> poll = {};
};

}  // namespace phonocore
