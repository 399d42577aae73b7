#include "bindings.hpp"

namespace phonocore::bindings {
namespace {

static_assert(sizeof(Weight) == 2 * sizeof(std::uint64_t));

NgramTable from_arrays(Id symbols, const Array<Id>& grams, const Array<std::uint64_t>& weights) {
  if (grams.ndim() != 2 || weights.ndim() != 2 || weights.shape(1) != 2) {
    throw Error("n-grams and weights must be tables");
  }
  NgramTable table{static_cast<unsigned>(grams.shape(1)), symbols,
                   Buffer<Id>(grams.data(), grams.data() + grams.size()),
                   Buffer<Weight>(static_cast<std::size_t>(weights.shape(0)))};
  for (std::size_t row = 0; row < table.size(); ++row) {
    table.weights[row] = {weights.data()[2 * row], weights.data()[2 * row + 1]};
  }
  validate(table);
  return table;
}

// Exact, in units of 2^-64.
py::object to_integer(Weight weight) {
  return (py::int_(weight.whole) << py::int_(64)) | py::int_(weight.fraction);
}

}  // namespace

void register_ngram_table(py::module_& module) {
  module.attr("MAX_ORDER") = max_order;
  py::class_<NgramTable>(module, "NgramTable")
      .def(py::init(&from_arrays), py::arg("symbols"), py::arg("grams").noconvert(),
           py::arg("weights").noconvert())
      .def_readonly("order", &NgramTable::order)
      .def_readonly("symbols", &NgramTable::symbols)
      .def("__len__", &NgramTable::size)
      .def_property_readonly(
          "grams",
          [](py::object self) {
            const auto& table = self.cast<const NgramTable&>();
            return read_only(view(table.grams.data(), {table.size(), table.order}, self));
          })
      .def_property_readonly("weights",
                             [](py::object self) {
                               const auto& table = self.cast<const NgramTable&>();
                               const auto* words =
                                   reinterpret_cast<const std::uint64_t*>(table.weights.data());
                               return read_only(view(words, {table.size(), 2}, self));
                             })
      .def(
          "total",
          [](const NgramTable& table, const std::vector<Id>& prefix) {
            return to_integer(total(table, prefix));
          },
          py::arg("prefix"))
      .def("symbol_totals",
           [](const NgramTable& table) {
             py::list totals;
             for (const Weight weight : symbol_totals(table)) totals.append(to_integer(weight));
             return totals;
           })
      .def("shorten", &shorten, py::arg("order"), WithoutGil())
      .def(
          "relabel",
          [](const NgramTable& table, const std::vector<Id>& labels, const Execution& execution) {
            return relabel(table, labels, execution);
          },
          py::arg("labels"), py::arg("execution"), WithoutGil())
      .def("add", &add, py::arg("other"), py::arg("execution"), WithoutGil());
}

}  // namespace phonocore::bindings
