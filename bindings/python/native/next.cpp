// `Field.next` is the call that games make most, and the general way to call a function would take
// longer than the answer. This method takes the usual case straight, and passes the rest on.

#include "fields.hpp"

namespace gridwend::python {
namespace {

constexpr long kept_numbers = 2048;
PyObject* numbers[kept_numbers];
PyObject* general_next = nullptr;

bool read_small(PyObject* source, int& number) {
  if (!PyLong_CheckExact(source)) return false;
  int overflow = 0;
  const long value = PyLong_AsLongAndOverflow(source, &overflow);
  number = int(value);
  return overflow == 0 && number == value;
}

bool read_plain_cell(PyObject* source, Cell& cell) {
  const Py_ssize_t size = PyTuple_CheckExact(source) ? PyTuple_GET_SIZE(source) : 0;
  return (size == 2 || (size == 3 && read_small(PyTuple_GET_ITEM(source, 2), cell.floor))) &&
         read_small(PyTuple_GET_ITEM(source, 0), cell.x) &&
         read_small(PyTuple_GET_ITEM(source, 1), cell.y);
}

PyObject* quick_next(PyObject* self, PyObject* argument) {
  Cell cell;
  if (!Access::is_idle() || !nb::inst_ready(self) || !read_plain_cell(argument, cell))
    return PyObject_CallFunctionObjArgs(general_next, self, argument, nullptr);
  const BoundField& field = *nb::inst_ptr<BoundField>(self);
  const std::optional<Cell> step = field.value.next(cell);
  if (!step) Py_RETURN_NONE;
  return new_cell_tuple(*step, field.has_floors());
}

PyMethodDef quick_next_method{
    "next", quick_next, METH_O,
    "next($self, cell, /)\n--\n\n"
    "The first move of a cheapest route; None at a goal or with no way.\n\n"
    "It is a legal move even if the field is out of date."};

}  // namespace

PyObject* new_cell_tuple(Cell cell, bool has_floors) {
  const int parts[] = {cell.x, cell.y, cell.floor};
  const int count = has_floors || cell.floor != 0 ? 3 : 2;
  PyObject* tuple = PyTuple_New(count);
  for (int i = 0; tuple != nullptr && i < count; ++i) {
    const bool is_kept = parts[i] >= 0 && parts[i] < kept_numbers;
    PyObject* part = is_kept ? Py_NewRef(numbers[parts[i]]) : PyLong_FromLong(parts[i]);
    PyTuple_SET_ITEM(tuple, i, part);
    if (part == nullptr) Py_CLEAR(tuple);
  }
  return tuple;
}

void bind_next(Class<BoundField>& type) {
  for (long number = 0; number < kept_numbers; ++number)
    numbers[number] = own(PyLong_FromLong(number)).release().ptr();
  type.brief("next", nb::overload_cast<Cell>(&Field::next, nb::const_));
  general_next = nb::getattr(type, "next").release().ptr();
  type.attr("next") =
      own(PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(type.ptr()), &quick_next_method));
}

}  // namespace gridwend::python
