#include "phonocore/tally.hpp"

#include "bindings.hpp"

namespace phonocore::bindings {
namespace {

// False if a value is out of range; the tally is then spoilt.
bool add_arrays(Tally& tally, const std::vector<py::array>& arrays) {
  std::vector<IntegerArray> sequences;
  for (const py::array& array : arrays) {
    const char kind = array.dtype().kind(), byte_order = array.dtype().byteorder();
    const auto width = static_cast<unsigned>(array.itemsize());
    if ((kind != 'i' && kind != 'u') || byte_order == '>' || array.ndim() != 1 ||
        !(array.flags() & py::array::c_style) ||
        reinterpret_cast<std::uintptr_t>(array.data()) % width != 0) {
      throw py::type_error("expected flat, contiguous, aligned arrays of native integers");
    }
    sequences.push_back({array.data(), static_cast<std::size_t>(array.size()), width, kind == 'i'});
  }
  const py::gil_scoped_release released;
  try {
    tally.add(sequences);
    return true;
  } catch (const ValueOutOfRange&) {
    return false;
  }
}

}  // namespace

void register_tally(py::module_& module) {
  py::class_<Tally>(module, "Tally")
      .def(py::init<unsigned, Execution>(), py::arg("order"), py::arg("execution"))
      .def("add_text", py::overload_cast<const Text&, bool>(&Tally::add), py::arg("text"),
           py::arg("collapse_repeats"), WithoutGil())
      .def("add_arrays", &add_arrays, py::arg("arrays").noconvert())
      .def(
          "add_ragged", [](Tally& tally, const Ragged& sequences) { tally.add(sequences.view); },
          py::arg("sequences"), WithoutGil())
      .def("add_speech", py::overload_cast<const Speaker&>(&Tally::add), py::arg("speaker"),
           WithoutGil())
      .def("ids", &Tally::ids, WithoutGil())
      .def(
          "take", [](Tally& tally, const std::vector<Id>& labels) { return tally.take(labels); },
          py::arg("labels"), WithoutGil());
}

}  // namespace phonocore::bindings
