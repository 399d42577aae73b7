#include "kernels/kernels.hpp"
#include "phonocore/error.hpp"
#include "phonocore/execution.hpp"

namespace phonocore {

InstructionSet best_instruction_set() {
#ifdef PHONOCORE_HAS_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    return InstructionSet::avx2;
  }
#endif
  return InstructionSet::portable;
}

const Kernels& kernels_for(InstructionSet instruction_set) {
  static const Kernels baseline{portable::text_kernels, portable::product_kernels,
                                portable::loss_kernels, portable::bit_kernels};
  if (instruction_set == InstructionSet::portable) return baseline;
#ifdef PHONOCORE_HAS_AVX2
  static const Kernels wide{avx2::text_kernels, avx2::product_kernels, avx2::loss_kernels,
                            avx2::bit_kernels};
  if (best_instruction_set() == InstructionSet::avx2) return wide;
#endif
  throw Error("this processor or this build has no AVX2");
}

}  // namespace phonocore
