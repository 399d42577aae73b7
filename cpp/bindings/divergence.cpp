#include "phonocore/divergence.hpp"

#include <pybind11/native_enum.h>

#include "bindings.hpp"

namespace phonocore::bindings {
namespace {

template <Buffer<double> Divergence::* matrix>
Array<double> square(py::object self) {
  const auto& divergence = self.cast<const Divergence&>();
  const std::size_t side = divergence.relative_entropy.size();
  return view((divergence.*matrix).data(), {side, side}, self);
}

}  // namespace

void register_divergence(py::module_& module) {
  module.attr("MAX_DIVERGENCE_SYMBOLS") = max_divergence_symbols;
  py::native_enum<Context>(module, "Context", "enum.Enum")
      .value("preceding", Context::preceding)
      .value("following", Context::following)
      .value("both", Context::both)
      .finalize();
  py::class_<Divergence>(module, "Divergence")
      .def_property_readonly("kl", &square<&Divergence::kl>)
      .def_property_readonly("psi", &square<&Divergence::psi>)
      .def_readonly("relative_entropy", &Divergence::relative_entropy)
      .def_readonly("contexts", &Divergence::contexts)
      .def_readonly("scale", &Divergence::scale);
  module.def(
      "pairwise_divergence",
      [](const NgramTable& table, Context context, double smoothing, const Execution& execution) {
        return pairwise_divergence(table, {context, smoothing}, execution);
      },
      py::arg("table"), py::arg("context"), py::arg("smoothing"), py::arg("execution"),
      WithoutGil());
}

}  // namespace phonocore::bindings
