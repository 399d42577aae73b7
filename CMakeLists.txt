cmake_minimum_required(VERSION 3.21...4.1)
project(phonocore LANGUAGES CXX)

option(PHONOCORE_BENCHMARKS "Build the C++ benchmarks (needs Google Benchmark)" OFF)
option(PHONOCORE_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(MSVC)
  add_compile_options(/W3 /utf-8 $<$<BOOL:${PHONOCORE_WERROR}>:/WX>)
else()
  # Without fused multiply-add, every instruction set gives the same bits.
  add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                      $<$<BOOL:${PHONOCORE_WERROR}>:-Werror>)
endif()

add_subdirectory(cpp)
if(SKBUILD)
  add_subdirectory(cpp/bindings)
endif()
if(PHONOCORE_BENCHMARKS)
  add_subdirectory(bench/cpp)
endif()
