find_package(Threads REQUIRED)

set(kernel_sources
  src/kernels/bits.cpp src/kernels/loss.cpp src/kernels/product.cpp src/kernels/text.cpp)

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

# The kernels a second time, for AVX2. The compiler is asked, since it may be a cross-compiler.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
  #ifndef __x86_64__
  #error
  #endif
  int main() { return __builtin_cpu_supports("avx2"); }
]] PHONOCORE_HAS_AVX2)
if(PHONOCORE_HAS_AVX2)
  add_library(phonocore_avx2 OBJECT ${kernel_sources})
  target_compile_features(phonocore_avx2 PRIVATE cxx_std_20)
  target_compile_definitions(phonocore_avx2 PRIVATE PHONOCORE_ISA=avx2)
  target_compile_options(phonocore_avx2 PRIVATE -mavx2 -mbmi -mbmi2 -mpopcnt)
  target_include_directories(phonocore_avx2 PRIVATE src)
  target_sources(phonocore_core PRIVATE $<TARGET_OBJECTS:phonocore_avx2>)
  target_compile_definitions(phonocore_core PRIVATE PHONOCORE_HAS_AVX2)
endif()
