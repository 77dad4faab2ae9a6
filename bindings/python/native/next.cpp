// `Field.next` is the call that games make most, and the general way to call a function would take
// longer than the answer. This method takes the usual case straight, and passes the rest on.

#include "cell_tuples.hpp"
#include "fields.hpp"

namespace gridwend::python {
namespace {

PyObject* general_next = nullptr;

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

void bind_next(Class<BoundField>& type) {
  type.brief("next", nb::overload_cast<Cell>(&Field::next, nb::const_));
  general_next = nb::getattr(type, "next").release().ptr();
  type.attr("next") =
      own(PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(type.ptr()), &quick_next_method));
}

}  // namespace gridwend::python
