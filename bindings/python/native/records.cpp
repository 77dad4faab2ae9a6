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

std::size_t find_word(std::string_view words, nb::handle source) {
  if (!PyUnicode_Check(source.ptr())) refuse_type(detail::concat("one of: ", words), source);
  const std::string given = from_python<std::string>(source);
  const auto as_in_cpp = [](char letter) { return letter == '-' ? '_' : letter; };
  std::string_view rest = words;
  for (std::size_t index = 0; !rest.empty(); ++index) {
    if (std::ranges::equal(given, pop_word(rest), {}, as_in_cpp)) return index;
  }
  refuse(detail::fail(ErrorCode::invalid_argument, "'", given, "' is not one of: ", words));
}

nb::object word_at(std::string_view words, std::size_t index) {
  for (; index > 0; --index) pop_word(words);
  return to_python(std::string(pop_word(words)));
}

void RecordClass::load() {
  if (type_ != nullptr) return;
  nb::list names;
  for (std::string_view rest = fields_; !rest.empty();)
    names.append(own(PyUnicode_InternFromString(std::string(pop_word(rest)).c_str())));
  keywords_ = nb::tuple(names).release().ptr();
  type_ = import_from("gridwend.records", name_).release().ptr();
}

void RecordClass::read(nb::handle source, std::span<const Reader> readers,
                       std::span<void* const> members) {
  load();
  if (!nb::isinstance(source, type_)) refuse_type(detail::concat("gridwend.", name_), source);
  for (std::size_t i = 0; i < readers.size(); ++i) {
    const nb::handle field = PyTuple_GET_ITEM(keywords_, i);
    try {
      readers[i](nb::getattr(source, field), members[i]);
    } catch (Refusal& refusal) {
      refusal.message.insert(0, detail::concat(name_, ".", from_python<std::string>(field), ": "));
      throw;
    }
  }
}

nb::object RecordClass::make(std::span<const nb::object> values) {
  load();
  std::vector<PyObject*> arguments(values.size());
  std::ranges::transform(values, arguments.begin(), &nb::object::ptr);
  return own(PyObject_Vectorcall(type_, arguments.data(), 0, keywords_));
}

}  // namespace gridwend::python
