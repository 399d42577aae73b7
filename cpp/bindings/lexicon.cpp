#include "phonocore/lexicon.hpp"

#include "bindings.hpp"
#include "phonocore/cohorts.hpp"

namespace phonocore::bindings {

void register_lexicon(py::module_& module) {
  module.def(
      "first_equals",
      [](const Ragged& sequences, const Execution& execution) {
        return as_table<std::uint32_t>([&] { return first_equals(sequences.view, execution); });
      },
      py::arg("sequences"), py::arg("execution"));
  module.def(
      "minimal_pairs",
      [](const Ragged& forms, std::uint32_t symbols, const Execution& execution) {
        return as_table<std::uint32_t>(
            [&] { return minimal_pairs(forms.view, symbols, execution); });
      },
      py::arg("forms"), py::arg("symbols"), py::arg("execution"));
  module.def(
      "forms_with_both",
      [](const Ragged& forms, std::uint32_t symbols, const Execution& execution) {
        return as_table<double>([&] { return forms_with_both(forms.view, symbols, execution); });
      },
      py::arg("forms"), py::arg("symbols"), py::arg("execution"));
  module.def(
      "merger_gains",
      [](const Ragged& forms, std::uint32_t symbols, const Execution& execution) {
        return as_table<double>([&] { return merger_gains(forms.view, symbols, execution); });
      },
      py::arg("forms"), py::arg("symbols"), py::arg("execution"));
  module.def(
      "cohorts_along",
      [](const Ragged& sequences, const Array<std::uint32_t>& places,
         const Array<std::uint32_t>& cuts, std::uint32_t levels, const Execution& execution) {
        const Nestings nestings{static_cast<std::size_t>(places.shape(1)), levels, span_of(places),
                                span_of(cuts)};
        return as_table<double>([&] { return cohorts_along(sequences.view, nestings, execution); });
      },
      py::arg("sequences"), py::arg("places").noconvert(), py::arg("cuts").noconvert(),
      py::arg("levels"), py::arg("execution"));
}

}  // namespace phonocore::bindings
