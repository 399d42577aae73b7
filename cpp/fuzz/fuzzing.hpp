#pragma once

#include <fuzzer/FuzzedDataProvider.h>

#include <cstdio>
#include <cstdlib>

#include "phonocore/text.hpp"

namespace phonocore::fuzzing {

inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "It is not true that %s.\n", property);
  std::abort();
}

inline Execution any_execution(FuzzedDataProvider& input) {
  return {input.ConsumeIntegralInRange(1u, 2u),
          input.ConsumeBool() ? best_instruction_set() : InstructionSet::portable};
}

// Every role, in ASCII, where the fuzzer finds it at once, and beyond.
inline Role role_of(char32_t code_point) {
  require(code_point <= 0x10FFFF, "only code points are asked about");
  if (code_point == U' ' || code_point == U'\u00A0') return Role::space;
  if (code_point == U'(') return Role::opener;
  return static_cast<Role>(code_point % static_cast<unsigned>(Role::opener));
}

}  // namespace phonocore::fuzzing
