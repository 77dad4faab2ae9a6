#include "records.hpp"

#include "base/errors.hpp"

namespace gridwend::python {
namespace {

/// Removes the first of `words` and returns it.
std::string_view pop_word(std::string_view& words) {
  const std::string_view word = words.substr(0, words.find(','));
  words.remove_prefix(std::min(words.size(), word.size() + 2));
  return word;
}

}  // namespace

nb::handle Words::all() {
  if (tuple_ != nullptr) return tuple_;
  nb::list words;
  for (std::string_view rest = text_; !rest.empty();)
    words.append(own(PyUnicode_InternFromString(std::string(pop_word(rest)).c_str())));
  return tuple_ = nb::tuple(words).release().ptr();
}

std::size_t Words::find(nb::handle source) {
  // Python interns the words in a program's text too.
  for (std::size_t index = 0; index < nb::len(all()); ++index) {
    if (source.is((*this)[index])) return index;
  }
  if (!PyUnicode_Check(source.ptr())) refuse_type(detail::concat("one of: ", text_), source);
  const std::string given = from_python<std::string>(source);
  const auto as_in_cpp = [](char letter) { return letter == '-' ? '_' : letter; };
  std::string_view rest = text_;
  for (std::size_t index = 0; !rest.empty(); ++index) {
    if (std::ranges::equal(given, pop_word(rest), {}, as_in_cpp)) return index;
  }
  refuse(detail::fail(ErrorCode::invalid_argument, "'", given, "' is not one of: ", text_));
}

nb::handle RecordClass::type() {
  if (type_ == nullptr) type_ = import_from("gridwend.records", name_).release().ptr();
  return type_;
}

void RecordClass::read(nb::handle source, std::span<const Reader> readers,
                       std::span<void* const> members) {
  if (!nb::isinstance(source, type())) refuse_type(detail::concat("gridwend.", name_), source);
  for (std::size_t i = 0; i < readers.size(); ++i) {
    const nb::handle field = fields_[i];
    try {
      readers[i](nb::getattr(source, field), members[i]);
    } catch (Refusal& refusal) {
      refusal.message.insert(0, detail::concat(name_, ".", from_python<std::string>(field), ": "));
      throw;
    }
  }
}

// What the `__init__` of a frozen dataclass does, in a fraction of its time.
nb::object RecordClass::make(std::span<const nb::object> values) {
  nb::object record = own(PyBaseObject_Type.tp_new(reinterpret_cast<PyTypeObject*>(type().ptr()),
                                                   nb::tuple().ptr(), nullptr));
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (PyObject_GenericSetAttr(record.ptr(), fields_[i].ptr(), values[i].ptr()) < 0)
      nb::raise_python_error();
  }
  return record;
}

}  // namespace gridwend::python
