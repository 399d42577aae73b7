#include "phonocore/hierarchy.hpp"

#include "bindings.hpp"

namespace phonocore::bindings {

void register_hierarchy(py::module_& module) {
  module.attr("MAX_PAIR_SYMBOLS") = max_pair_symbols;
  module.attr("MAX_TRIPLET_SYMBOLS") = max_triplet_symbols;
  py::class_<Merge>(module, "Merge")
      .def_readonly("kept", &Merge::kept)
      .def_readonly("absorbed", &Merge::absorbed)
      .def_readonly("information", &Merge::information);
  py::class_<Hierarchy>(module, "Hierarchy")
      .def_readonly("information", &Hierarchy::information)
      .def_readonly("merges", &Hierarchy::merges);
  module.def(
      "agglomerate",
      [](const NgramTable& table, unsigned order, bool boundaries, std::array<bool, 3> mapped,
         const Execution& execution) {
        return agglomerate(table, {order, boundaries, mapped}, execution);
      },
      py::arg("table"), py::arg("order"), py::arg("boundaries"), py::arg("mapped"),
      py::arg("execution"), WithoutGil());
}

}  // namespace phonocore::bindings
