#pragma once

// Cells cross the border more often than anything else. These throw nothing.

#include <Python.h>

#include "gridwend/grid/cell.hpp"

namespace gridwend::python {

/// How the game writes a cell on floor 0. A world that has floors answers in the same way, so that
/// the cells that the game stores and those that it is given can be compared.
enum class Spelling : std::uint8_t { unknown, with_floor, without_floor };

/// Of the arguments that have been converted for the next `Call`. One short cell decides.
inline thread_local Spelling given_spelling = Spelling::unknown;

inline Spelling spelling_of(Cell cell, std::size_t length) {
  if (cell.floor != 0) return Spelling::unknown;
  return length == 3 ? Spelling::with_floor : Spelling::without_floor;
}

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
