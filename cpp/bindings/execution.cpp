#include <pybind11/native_enum.h>

#include "bindings.hpp"

namespace phonocore::bindings {
namespace {

Execution make_execution(unsigned threads, InstructionSet instruction_set, py::object progress) {
  // The core copies an Execution without the GIL, so the callback is shared and not counted anew.
  const std::shared_ptr<py::object> callback(new py::object(std::move(progress)), [](auto* held) {
    const py::gil_scoped_acquire gil;
    delete held;
  });
  const auto poll = [callback](double share_done) {
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (!callback->is_none()) (*callback)(share_done);
  };
  return {threads, instruction_set, poll};
}

}  // namespace

void register_execution(py::module_& module) {
  py::native_enum<InstructionSet>(module, "InstructionSet", "enum.IntEnum")
      .value("portable", InstructionSet::portable)
      .value("avx2", InstructionSet::avx2)
      .value("avx512", InstructionSet::avx512)
      .finalize();
  module.attr("BEST_INSTRUCTION_SET") = best_instruction_set();
  py::class_<Execution>(module, "Execution")
      .def(py::init(&make_execution), py::arg("threads"), py::arg("instruction_set"),
           py::arg("progress") = py::none())
      .def_readonly("threads", &Execution::threads);
}

}  // namespace phonocore::bindings
