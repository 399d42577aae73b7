find_package(benchmark CONFIG REQUIRED)

foreach(kernel count divergence merge)
  add_executable(bench_${kernel} ${kernel}.cpp)
  target_link_libraries(bench_${kernel} PRIVATE phonocore::core benchmark::benchmark_main)
endforeach()
