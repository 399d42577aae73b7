find_package(Threads REQUIRED)

set(kernel_sources
  src/kernels/bits.cpp src/kernels/kernels.cpp src/kernels/loss.cpp src/kernels/product.cpp
  src/kernels/text.cpp)

add_library(phonocore_core STATIC
  ${kernel_sources}
  src/buffer.cpp
  src/team.cpp
  src/counting/counter.cpp
  src/counting/ngram_table.cpp
  src/counting/sequences.cpp
  src/counting/speaker.cpp
  src/counting/tabulate.cpp
  src/counting/tally.cpp
  src/divergence/divergence.cpp
  src/divergence/slab.cpp
  src/kernels/dispatch.cpp
  src/lexicon/cohorts.cpp
  src/lexicon/forms_with_both.cpp
  src/lexicon/merger_gains.cpp
  src/lexicon/minimal_pairs.cpp
  src/merging/fibre_gains.cpp
  src/merging/hierarchy.cpp
  src/merging/loss_table.cpp
  src/merging/overlaps.cpp
  src/merging/windows.cpp
  src/surroundings/distinct.cpp
  src/surroundings/predictability.cpp
  src/text/chunks.cpp
  src/text/heads.cpp
  src/text/read_lines.cpp
  src/text/scan.cpp
  src/text/splitter.cpp
  src/text/vocabulary.cpp)
add_library(phonocore::core ALIAS phonocore_core)
target_compile_features(phonocore_core PUBLIC cxx_std_20)
target_compile_definitions(phonocore_core PRIVATE PHONOCORE_ISA=portable)
target_include_directories(phonocore_core
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(phonocore_core PUBLIC Threads::Threads)

# The kernels again, for AVX2 and AVX-512. The compiler is asked, since it may be a cross-compiler.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
  #ifndef __x86_64__
  #error
  #endif
  int main() { return __builtin_cpu_supports("avx2"); }
]] PHONOCORE_HAS_AVX2)
if(PHONOCORE_HAS_AVX2)
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt)
  set(avx512_flags ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl
                   -mprefer-vector-width=512)
  foreach(isa avx2 avx512)
    add_library(phonocore_${isa} OBJECT ${kernel_sources})
    target_compile_features(phonocore_${isa} PRIVATE cxx_std_20)
    target_compile_definitions(phonocore_${isa} PRIVATE PHONOCORE_ISA=${isa})
    target_compile_options(phonocore_${isa} PRIVATE ${${isa}_flags})
    target_include_directories(phonocore_${isa} PRIVATE src)
    target_sources(phonocore_core PRIVATE $<TARGET_OBJECTS:phonocore_${isa}>)
  endforeach()
  target_compile_definitions(phonocore_core PRIVATE PHONOCORE_HAS_AVX2)
endif()
