#include "phonocore/text.hpp"

#include <pybind11/native_enum.h>
#include <pybind11/stl/filesystem.h>

#include <atomic>

#include "bindings.hpp"

namespace phonocore::bindings {
namespace {

// Python would otherwise make and free a thread's state, stack and all, at each question it asks.
void keep_thread_state() {
  struct Kept {
    PyGILState_STATE ensured = PyGILState_Ensure();
    PyThreadState* state = PyEval_SaveThread();
    ~Kept() {
      PyEval_RestoreThread(state);
      PyGILState_Release(ensured);
    }
  };
  if (PyGILState_GetThisThreadState() == nullptr) thread_local const Kept kept;
}

// A token that Python refuses comes back as Error, to which the core adds the line.
std::vector<Id> ask(py::handle meaning, std::string_view token) {
  keep_thread_state();
  const py::gil_scoped_acquire gil;
  try {
    return meaning(py::bytes(token)).cast<std::vector<Id>>();
  } catch (py::error_already_set& error) {
    if (!error.matches(py::module_::import("phonocore.errors").attr("PhonocoreError"))) throw;
    throw Error(py::str(error.value()));
  }
}

// Part of a file, which the core reads without the GIL.
struct FileRange {
  std::filesystem::path path;
  std::size_t end;
  std::atomic<std::size_t> reached;
};

// A FileRange, or a function like file.read.
ByteSource to_source(py::handle source) {
  if (py::isinstance<FileRange>(source)) {
    FileRange& range = source.cast<FileRange&>();
    return [&range, read = open_file(range.path, range.reached)](char* buffer, std::size_t size) {
      const std::size_t got = read(buffer, std::min(size, range.end - range.reached));
      range.reached += got;
      return got;
    };
  }
  return [source](char* buffer, std::size_t size) {
    const py::gil_scoped_acquire gil;
    const py::bytes piece = source(size);
    const std::string_view bytes = piece;
    if (bytes.size() > size) throw std::length_error("the source gave more than was asked");
    return bytes.copy(buffer, size);
  };
}

// The Text keeps the callables alive. Holding handles lets the core copy them without the GIL.
Text make_text(py::handle source, py::handle meaning, const Layout& layout,
               const std::optional<Splitting>& splitting, bool may_block) {
  return {to_source(source), [meaning](std::string_view token) { return ask(meaning, token); },
          layout, splitting, may_block};
}

Splitting make_splitting(py::handle role, std::vector<std::string> multigraphs) {
  const auto ask_role = [role](char32_t code_point) {
    const py::gil_scoped_acquire gil;
    return role(std::uint32_t{code_point}).cast<Role>();
  };
  return {ask_role, std::move(multigraphs)};
}

}  // namespace

void register_text(py::module_& module) {
  py::native_enum<Layout::Head>(module, "Head", "enum.Enum")
      .value("none", Layout::Head::none)
      .value("token", Layout::Head::token)
      .value("field", Layout::Head::field)
      .finalize();
  py::class_<Layout>(module, "Layout")
      .def(py::init<Layout::Head, std::optional<unsigned>, bool>(),
           py::arg("head") = Layout::Head::none, py::arg("probabilities") = py::none(),
           py::arg("hash_comments") = false)
      .def_readonly("head", &Layout::head)
      .def_readonly("hash_comments", &Layout::hash_comments);
  py::native_enum<Role>(module, "Role", "enum.Enum")
      .value("base", Role::base)
      .value("vowel", Role::vowel)
      .value("left", Role::left)
      .value("either", Role::either)
      .value("tie", Role::tie)
      .value("alone", Role::alone)
      .value("opener", Role::opener)
      .value("space", Role::space)
      .finalize();
  py::class_<Splitting>(module, "Splitting")
      .def(py::init(&make_splitting), py::arg("role"), py::arg("multigraphs"),
           py::keep_alive<1, 2>());
  module.def("split", &split, py::arg("text"), py::arg("splitting"));
  py::class_<FileRange>(module, "FileRange")
      .def(py::init([](std::filesystem::path path, std::size_t begin, std::size_t end) {
             return new FileRange{std::move(path), std::max(begin, end), begin};
           }),
           py::arg("path"), py::arg("begin"), py::arg("end"))
      .def_property_readonly("reached", [](const FileRange& self) { return self.reached.load(); });
  py::class_<Text>(module, "Text")
      .def(py::init(&make_text), py::arg("source"), py::arg("meaning"), py::arg("layout"),
           py::arg("splitting"), py::arg("may_block"), py::keep_alive<1, 2>(),
           py::keep_alive<1, 3>(), py::keep_alive<1, 5>());
  py::class_<TextSummary>(module, "TextSummary")
      .def_readonly("bare_heads", &TextSummary::bare_heads);
  py::class_<Lines>(module, "Lines")
      .def_property_readonly("ids",
                             [](py::object self) {
                               const auto& ids = self.cast<const Lines&>().ids;
                               return view(ids.data(), {ids.size()}, self);
                             })
      .def_property_readonly("heads", [](const Lines& lines) { return py::bytes(lines.heads); })
      .def_readonly("summary", &Lines::summary);
  module.def("read_lines", &read_lines, py::arg("text"), py::arg("execution"), WithoutGil());
}

}  // namespace phonocore::bindings
