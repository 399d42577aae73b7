find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 3 CONFIG REQUIRED)

# No link-time optimisation: it could move vector code into the portable path.
pybind11_add_module(_core NO_EXTRAS
  divergence.cpp execution.cpp hierarchy.cpp lexicon.cpp module.cpp ngram_table.cpp ragged.cpp
  speaker.cpp surroundings.cpp tally.cpp text.cpp)
target_link_libraries(_core PRIVATE phonocore::core)
# Parsing pybind11 is most of the build, so it is done once.
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
install(TARGETS _core DESTINATION phonocore)
