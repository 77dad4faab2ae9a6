#include "convert.hpp"

#include "base/errors.hpp"
#include "cell_tuples.hpp"

namespace gridwend::python {
namespace {

bool is_text(nb::handle source) {
  return PyUnicode_Check(source.ptr()) || PyBytes_Check(source.ptr());
}

std::string describe(nb::handle value) {
  return from_python<std::string>(import_from("reprlib", "repr")(value));
}

std::string copy_bytes(nb::handle bytes) {
  return {PyBytes_AS_STRING(bytes.ptr()), std::size_t(PyBytes_GET_SIZE(bytes.ptr()))};
}

Cell noted(Cell cell, std::size_t length) {
  given_spelling = std::max(given_spelling, spelling_of(cell, length));
  return cell;
}

template <class Number, class Read>
Number read_between(nb::handle source, Number least, Number most, Read read) {
  if (PyIndex_Check(source.ptr()) == 0) refuse_type("a whole number", source);
  const Number number = read(own(PyNumber_Index(source.ptr())).ptr());
  const bool has_overflowed = number == Number(-1) && PyErr_Occurred() != nullptr;
  if (!has_overflowed && number >= least && number <= most) return number;
  PyErr_Clear();
  refuse(detail::fail(ErrorCode::invalid_argument, describe(source), " is not between ", least,
                      " and ", most));
}

}  // namespace

void prepare_conversions() {
  import_numpy();
  for (int number = 0; number < kept_number_count; ++number)
    kept_numbers[number] = own(PyLong_FromLong(number)).release().ptr();
}

nb::object import_from(const char* module, const char* name) {
  return nb::module_::import_(module).attr(name);
}

nb::object own(PyObject* made) {
  if (made == nullptr) nb::raise_python_error();
  return nb::steal(made);
}

void refuse_type(std::string_view expected, nb::handle given) {
  throw Refusal("WrongTypeError",
                detail::concat("expected ", expected, ", but got ", describe(given)));
}

bool is_mapping(nb::handle source) {
  return PyType_HasFeature(Py_TYPE(source.ptr()), Py_TPFLAGS_MAPPING) != 0;
}

std::int64_t read_integer(nb::handle source, std::int64_t least, std::int64_t most) {
  return read_between(source, least, most, PyLong_AsLongLong);
}

std::uint64_t read_natural(nb::handle source, std::uint64_t most) {
  return read_between<std::uint64_t>(source, 0, most, PyLong_AsUnsignedLongLong);
}

double read_real(nb::handle source) {
  if (PyNumber_Check(source.ptr()) == 0) refuse_type("a number", source);
  const double number = PyFloat_AsDouble(source.ptr());
  if (number == -1 && PyErr_Occurred() != nullptr) nb::raise_python_error();
  return number;
}

nb::tuple read_items(nb::handle source) {
  const bool is_iterable =
      Py_TYPE(source.ptr())->tp_iter != nullptr || PySequence_Check(source.ptr()) != 0;
  if (!is_iterable || is_text(source)) refuse_type("a list", source);
  return nb::borrow<nb::tuple>(own(PySequence_Tuple(source.ptr())));
}

nb::tuple read_pairs(nb::handle source) {
  if (PyDict_CheckExact(source.ptr()) && PyDict_GET_SIZE(source.ptr()) == 0) return {};
  if (!is_mapping(source)) refuse_type("a mapping", source);
  return read_items(source.attr("items")());
}

nb::tuple read_sequence(nb::handle source, std::size_t least, std::size_t most, const char* form) {
  if (!PyTuple_CheckExact(source.ptr()) && (PySequence_Check(source.ptr()) == 0 || is_text(source)))
    refuse_type(form, source);
  nb::tuple items = nb::borrow<nb::tuple>(own(PySequence_Tuple(source.ptr())));
  if (items.size() < least || items.size() > most) refuse_type(form, source);
  return items;
}

bool Convert<bool>::from(nb::handle source) {
  if (is_text(source)) refuse_type("True or False", source);
  const int truth = PyObject_IsTrue(source.ptr());
  if (truth < 0) nb::raise_python_error();
  return truth != 0;
}

nb::object Convert<bool>::to(const bool& value, bool) { return nb::bool_(value); }

std::string Convert<std::string>::from(nb::handle source) {
  if (!PyUnicode_Check(source.ptr())) refuse_type("a str", source);
  return copy_bytes(own(PyUnicode_AsEncodedString(source.ptr(), "utf-8", "surrogateescape")));
}

nb::object Convert<std::string>::to(const std::string& value, bool) {
  return own(PyUnicode_DecodeUTF8(value.data(), Py_ssize_t(value.size()), "backslashreplace"));
}

Blob Convert<Blob>::from(nb::handle source) {
  if (PyObject_CheckBuffer(source.ptr()) == 0) refuse_type("bytes", source);
  const auto bytes = nb::borrow<nb::bytes>(own(PyBytes_FromObject(source.ptr())));
  const auto* first = static_cast<const std::uint8_t*>(bytes.data());
  return {first, first + bytes.size()};
}

nb::object Convert<Blob>::to(const Blob& value, bool) {
  return nb::bytes(value.data(), value.size());
}

Bytes Convert<Bytes>::from(nb::handle source) {
  if (!is_text(source)) refuse_type("a str or bytes", source);
  return {PyBytes_Check(source.ptr()) ? copy_bytes(source) : from_python<std::string>(source)};
}

nb::object Convert<Bytes>::to(const Bytes& value, bool) {
  return nb::bytes(value.bytes.data(), value.bytes.size());
}

std::filesystem::path Convert<std::filesystem::path>::from(nb::handle source) {
  const std::string name = from_python<std::string>(import_from("os", "fsdecode")(source));
  if (name.find('\0') != std::string::npos) refuse_type("a path with no null in it", source);
  return std::u8string(name.begin(), name.end());
}

nb::object Convert<std::filesystem::path>::to(const std::filesystem::path& value, bool) {
  const std::u8string name = value.u8string();
  return import_from("pathlib",
                     "Path")(import_from("os", "fsdecode")(nb::bytes(name.data(), name.size())));
}

Cell Convert<Cell>::from(nb::handle source) {
  if (Cell cell; read_plain_cell(source.ptr(), cell))
    return noted(cell, PyTuple_GET_SIZE(source.ptr()));
  const nb::tuple parts = read_sequence(source, 2, 3, "a cell as (x, y) or (x, y, floor)");
  const auto part = [&](int index) {
    return from_python<int>(PyTuple_GET_ITEM(parts.ptr(), index));
  };
  return noted({part(0), part(1), parts.size() == 3 ? part(2) : 0}, parts.size());
}

nb::object Convert<Cell>::to(const Cell& value, bool has_floors) {
  return own(new_cell_tuple(value, has_floors));
}

Cells Convert<Cells>::from(nb::handle source) {
  Cells cells;
  if (!is_numpy_array(source)) {
    for (const nb::handle item : read_items(source)) cells.push_back(from_python<Cell>(item));
    return cells;
  }
  const Copy<int> rows("cells", source);
  const std::size_t width = rows.side(1);
  cells.resize(rows.side(0));
  for (const int* row = rows.span().data(); Cell & cell : cells) {
    cell = {row[0], row[1], width == 3 ? row[2] : 0};
    row += width;
  }
  if (const auto on_ground = std::ranges::find(cells, 0, &Cell::floor); on_ground != cells.end())
    noted(*on_ground, width);
  return cells;
}

nb::object Convert<Cells>::to(const Cells& value, bool has_floors) {
  has_floors = has_floors || std::ranges::any_of(value, &Cell::floor);
  const Array<int> rows{value.size(), has_floors ? 3U : 2U};
  for (int* out = rows.data(); const Cell& cell : value) {
    *out++ = cell.x;
    *out++ = cell.y;
    if (has_floors) *out++ = cell.floor;
  }
  return rows.to_numpy();
}

Cells one_or_many_cells(nb::handle source) {
  if (Cell cell; read_plain_cell(source.ptr(), cell))
    return {noted(cell, PyTuple_GET_SIZE(source.ptr()))};
  if (is_numpy_array(source)) {
    const bool is_one = nb::getattr(source, "ndim", nb::none()).equal(nb::int_(1));
    return is_one && nb::len(source) > 0 ? Cells{from_python<Cell>(source)}
                                         : from_python<Cells>(source);
  }
  const nb::tuple items = read_items(source);
  const bool is_one = !items.empty() && PySequence_Check(items[0].ptr()) == 0;
  return is_one ? Cells{from_python<Cell>(source)} : from_python<Cells>(items);
}

}  // namespace gridwend::python
