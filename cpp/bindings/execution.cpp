#include "bindings.hpp"

namespace phonocore::bindings {
namespace {

Execution make_execution(unsigned threads, bool avx2, py::object progress) {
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
  return {threads, avx2 ? InstructionSet::avx2 : InstructionSet::portable, poll};
}

}  // namespace

void register_execution(py::module_& module) {
  module.attr("HAS_AVX2") = best_instruction_set() == InstructionSet::avx2;
  py::class_<Execution>(module, "Execution")
      .def(py::init(&make_execution), py::arg("threads"), py::arg("avx2"),
           py::arg("progress") = py::none())
      .def_readonly("threads", &Execution::threads)
      .def_property_readonly("avx2", [](const Execution& self) {
        return self.instruction_set == InstructionSet::avx2;
      });
}

}  // namespace phonocore::bindings
