#pragma once

// Cells cross the border more often than anything else. These throw nothing.

#include <Python.h>

#include "gridwend/grid/cell.hpp"

namespace gridwend::python {

/// The coordinates of most maps, made once.
inline constexpr int kept_number_count = 2048;
inline PyObject* kept_numbers[kept_number_count];

inline bool read_plain_int(PyObject* source, int& number) {
  if (!PyLong_CheckExact(source)) return false;
  int overflow = 0;
  const long value = PyLong_AsLongAndOverflow(source, &overflow);
  number = int(value);
  return overflow == 0 && number == value;
}

/// False for anything but a tuple of two or three `int`.
inline bool read_plain_cell(PyObject* source, Cell& cell) {
  const Py_ssize_t size = PyTuple_CheckExact(source) ? PyTuple_GET_SIZE(source) : 0;
  return (size == 2 || (size == 3 && read_plain_int(PyTuple_GET_ITEM(source, 2), cell.floor))) &&
         read_plain_int(PyTuple_GET_ITEM(source, 0), cell.x) &&
         read_plain_int(PyTuple_GET_ITEM(source, 1), cell.y);
}

/// Null after an error.
inline PyObject* new_cell_tuple(Cell cell, bool has_floors) {
  const int parts[] = {cell.x, cell.y, cell.floor};
  const int count = has_floors || cell.floor != 0 ? 3 : 2;
  PyObject* tuple = PyTuple_New(count);
  for (int i = 0; tuple != nullptr && i < count; ++i) {
    const bool is_kept = parts[i] >= 0 && parts[i] < kept_number_count;
    PyObject* part = is_kept ? Py_NewRef(kept_numbers[parts[i]]) : PyLong_FromLong(parts[i]);
    PyTuple_SET_ITEM(tuple, i, part);
    if (part == nullptr) Py_CLEAR(tuple);
  }
  return tuple;
}

}  // namespace gridwend::python
