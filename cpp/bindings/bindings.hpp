#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <span>
#include <vector>

#include "phonocore/execution.hpp"
#include "phonocore/ngram_table.hpp"
#include "phonocore/ragged.hpp"

namespace py = pybind11;

namespace phonocore::bindings {

void register_execution(py::module_& module);
void register_ngram_table(py::module_& module);
void register_text(py::module_& module);
void register_ragged(py::module_& module);
void register_speaker(py::module_& module);
void register_tally(py::module_& module);
void register_divergence(py::module_& module);
void register_hierarchy(py::module_& module);
void register_lexicon(py::module_& module);
void register_surroundings(py::module_& module);

using WithoutGil = py::call_guard<py::gil_scoped_release>;

// Bind it with .noconvert(): a cast would wrap integers that do not fit, without a word.
template <class T>
using Array = py::array_t<T, py::array::c_style>;

template <class T>
std::span<const T> span_of(const Array<T>& array) {
  return {array.data(), static_cast<std::size_t>(array.size())};
}

// Sequences in NumPy arrays, which this keeps alive.
struct Ragged {
  RaggedArray view;
  py::tuple arrays;
};

// A view of memory that belongs to `owner`.
template <class T>
Array<T> view(const T* data, std::vector<std::size_t> shape, py::handle owner) {
  return Array<T>(std::move(shape), data, owner);
}

// A vector of T, or of structs of T, as a table that owns it.
template <class T, class Rows>
Array<T> table_of(Rows rows) {
  constexpr std::size_t width = sizeof(typename Rows::value_type) / sizeof(T);
  if (rows.empty()) return Array<T>(std::vector<std::size_t>{0, width});
  auto owned = std::make_unique<Rows>(std::move(rows));
  const py::capsule owner(owned.get(), [](void* held) { delete static_cast<Rows*>(held); });
  const Rows& held = *owned.release();
  return view(reinterpret_cast<const T*>(held.data()), {held.size(), width}, owner);
}

template <class Work>
auto released(Work work) {
  const py::gil_scoped_release without_gil;
  return work();
}

template <class T, class Work>
Array<T> as_table(Work work) {
  return table_of<T>(released(work));
}

template <class T>
Array<T> read_only(Array<T> array) {
  array.attr("setflags")(py::arg("write") = false);
  return array;
}

}  // namespace phonocore::bindings
