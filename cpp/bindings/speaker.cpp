#include "phonocore/speaker.hpp"

#include "bindings.hpp"

namespace phonocore::bindings {

void register_speaker(py::module_& module) {
  py::class_<Speaker>(module, "Speaker")
      .def(py::init([](std::vector<double> frequencies, std::vector<std::uint32_t> allophones,
                       const Array<bool>& triggers, double noise, std::uint64_t tokens,
                       std::uint64_t utterance_length, std::uint64_t seed) {
             const Language language{std::move(frequencies),
                                     std::move(allophones),
                                     {triggers.data(), triggers.data() + triggers.size()},
                                     noise};
             return Speaker(language, tokens, utterance_length, seed);
           }),
           py::arg("frequencies"), py::arg("allophones"), py::arg("triggers").noconvert(),
           py::arg("noise"), py::arg("tokens"), py::arg("utterance_length"), py::arg("seed"))
      .def(
          "say",
          [](const Speaker& speaker, std::uint64_t first, Array<std::uint32_t>& values) {
            const std::span filled(values.mutable_data(), static_cast<std::size_t>(values.size()));
            const py::gil_scoped_release released;
            speaker.say(first, filled);
          },
          py::arg("first"), py::arg("values").noconvert());
}

}  // namespace phonocore::bindings
