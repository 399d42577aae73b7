#include "bindings.hpp"

namespace phonocore::bindings {
namespace {

void check_signals() {
  const py::gil_scoped_acquire gil;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

}  // namespace

void register_execution(py::module_& module) {
  module.attr("HAS_AVX2") = best_instruction_set() == InstructionSet::avx2;
  py::class_<Execution>(module, "Execution")
      .def(py::init([](unsigned threads, bool avx2) {
             return Execution{threads, avx2 ? InstructionSet::avx2 : InstructionSet::portable,
                              check_signals};
           }),
           py::arg("threads"), py::arg("avx2"))
      .def_readonly("threads", &Execution::threads)
      .def_property_readonly("avx2", [](const Execution& self) {
        return self.instruction_set == InstructionSet::avx2;
      });
}

}  // namespace phonocore::bindings
