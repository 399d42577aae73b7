#include "phonocore/surroundings.hpp"

#include "bindings.hpp"

namespace phonocore::bindings {

void register_surroundings(py::module_& module) {
  module.attr("MAX_SAMPLE") = max_sample;
  module.def(
      "distinct_surroundings",
      [](const Ragged& utterances, const Array<std::uint8_t>& word_starts,
         const Array<std::uint8_t>& vowels, const Execution& execution) {
        auto found = released([&] {
          return distinct_surroundings(utterances.view, span_of(word_starts), span_of(vowels),
                                       execution);
        });
        return py::make_tuple(table_of<std::uint32_t>(std::move(found.rows)),
                              table_of<double>(std::move(found.weights)),
                              table_of<std::int64_t>(std::move(found.first_tokens)),
                              table_of<std::uint64_t>(std::move(found.hashes)));
      },
      py::arg("utterances"), py::arg("word_starts").noconvert(), py::arg("vowels").noconvert(),
      py::arg("execution"));
  module.def(
      "predictability",
      [](const Ragged& samples, std::size_t width, const Array<std::uint32_t>& columns,
         const Array<std::uint8_t>& answers, const Array<std::uint32_t>& pairs,
         unsigned most_questions, const Execution& execution) {
        return as_table<double>([&] {
          return predictability(samples.view, width, {span_of(columns), span_of(answers)},
                                span_of(pairs), most_questions, execution);
        });
      },
      py::arg("samples"), py::arg("width"), py::arg("columns").noconvert(),
      py::arg("answers").noconvert(), py::arg("pairs").noconvert(), py::arg("most_questions"),
      py::arg("execution"));
}

}  // namespace phonocore::bindings
