cmake_minimum_required(VERSION 3.21...4.1)
project(phonocore_example LANGUAGES CXX)

find_package(phonocore 0.1 REQUIRED)
add_executable(syllables syllables.cpp)
target_link_libraries(syllables PRIVATE phonocore::core)

enable_testing()
add_test(NAME syllables COMMAND syllables)
