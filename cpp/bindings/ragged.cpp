#include "bindings.hpp"

namespace phonocore::bindings {

void register_ragged(py::module_& module) {
  py::class_<Ragged>(module, "Ragged")
      .def(py::init([](const Array<std::uint32_t>& values, const Array<std::int64_t>& offsets,
                       const std::optional<Array<double>>& weights) {
             return Ragged{{span_of(values), span_of(offsets),
                            weights ? span_of(*weights) : std::span<const double>()},
                           py::make_tuple(values, offsets, weights)};
           }),
           py::arg("values").noconvert(), py::arg("offsets").noconvert(),
           py::arg("weights").noconvert() = py::none());
}

}  // namespace phonocore::bindings
