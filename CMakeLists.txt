cmake_minimum_required(VERSION 3.21...4.1)
file(STRINGS pyproject.toml version_line REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(phonocore VERSION ${version} LANGUAGES CXX)

option(PHONOCORE_BENCHMARKS "Build the C++ benchmarks (needs Google Benchmark)" OFF)
option(PHONOCORE_WERROR "Treat compiler warnings as errors" OFF)
option(PHONOCORE_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
set(PHONOCORE_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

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

if(PHONOCORE_SANITIZE)
  # The first report ends the program. The assertions check indices into vectors and spans.
  add_compile_options(-fsanitize=${PHONOCORE_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -O1 -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PHONOCORE_SANITIZE})
endif()
if(PHONOCORE_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(cpp)
if(SKBUILD)
  add_subdirectory(cpp/bindings)
else()
  include(cpp/cmake/install.cmake)
endif()
if(PHONOCORE_FUZZERS)
  add_subdirectory(cpp/fuzz)
endif()
if(PHONOCORE_BENCHMARKS)
  add_subdirectory(bench/cpp)
endif()
