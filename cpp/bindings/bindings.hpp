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

template <class T>
Array<T> read_only(Array<T> array) {
  array.attr("setflags")(py::arg("write") = false);
  return array;
}

}  // namespace phonocore::bindings
