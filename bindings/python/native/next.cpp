// `Field.next` is the call that games make most, and the general way to call a function would take
// longer than the answer. This method takes the usual case straight, and passes the rest on.

#include "cell_tuples.hpp"
#include "holders.hpp"

namespace gridwend::python {
namespace {

PyObject* general_next = nullptr;

PyObject* quick_next(PyObject* self, PyObject* argument) {
  Cell cell;
  if (!Access::is_idle() || !nb::inst_ready(self) || !read_plain_cell(argument, cell))
    return PyObject_CallFunctionObjArgs(general_next, self, argument, nullptr);
  const auto& field = *nb::inst_ptr<Bound<Field>>(self);
  const std::optional<Cell> step = field.value.next(cell);
  if (!step) Py_RETURN_NONE;
  Spelling spelling = spelling_of(cell, PyTuple_GET_SIZE(argument));
  if (spelling == Spelling::unknown) spelling = field.spelling;
  return new_cell_tuple(*step, field.has_floors() && spelling != Spelling::without_floor);
}

PyMethodDef quick_next_method{
    "next", quick_next, METH_O,
    "next($self, cell, /)\n--\n\n"
    "The first move of a cheapest route; None at a goal or with no way.\n\n"
    "It is a legal move even if the field is out of date."};

}  // namespace

void define_next() {
  auto type = class_of<Bound<Field>>();
  type.def("next", [](const Bound<Field>& self, Cell cell) {
    return shown_call(Pace::brief, self, [&] { return self.value.next(cell); });
  });
  general_next = nb::getattr(type, "next").release().ptr();
  type.attr("next") =
      own(PyDescr_NewMethod(reinterpret_cast<PyTypeObject*>(type.ptr()), &quick_next_method));
}

}  // namespace gridwend::python
