#include "kernels/kernels.hpp"
#include "phonocore/error.hpp"
#include "phonocore/execution.hpp"

namespace phonocore {

InstructionSet best_instruction_set() {
#ifdef PHONOCORE_HAS_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    const bool is_wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
    return is_wide ? InstructionSet::avx512 : InstructionSet::avx2;
  }
#endif
  return InstructionSet::portable;
}

const Kernels& kernels_for(InstructionSet instruction_set) {
  if (instruction_set > best_instruction_set()) {
    throw Error("this processor or this build lacks the instruction set asked for");
  }
#ifdef PHONOCORE_HAS_AVX2
  if (instruction_set == InstructionSet::avx512) return avx512::kernels;
  if (instruction_set == InstructionSet::avx2) return avx2::kernels;
#endif
  return portable::kernels;
}

}  // namespace phonocore
