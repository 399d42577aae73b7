#include "bindings.hpp"

namespace {

void translate_error(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const phonocore::Error& error) {
    py::set_error(py::module_::import("phonocore.errors").attr("PhonocoreError"), error.what());
  }
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  using namespace phonocore::bindings;
  module.doc() = "The compiled core of phonocore. Private: use the phonocore package.";
  py::register_local_exception_translator(translate_error);
  register_execution(module);
  register_ngram_table(module);
  register_text(module);
  register_ragged(module);
  register_speaker(module);
  register_tally(module);
  register_divergence(module);
  register_hierarchy(module);
  register_lexicon(module);
  register_surroundings(module);
}
