#include "gridwend/io/stagger.hpp"

namespace gridwend {
namespace {

/// 1 if this row or column is pushed half a cell.
int push_of(Layout rows, int line) {
  return (line & 1) ^ int(rows == Layout::hex_even_r || rows == Layout::hex_even_q);
}

}  // namespace

// Both go through the position on the screen, in half tiles.
Cell Stagger::to_world(Cell editor) const {
  const bool by_columns = Grid{rows}.is_flat_topped();
  const int x = by_columns ? editor.x : 2 * editor.x + push_of(rows, editor.y);
  const int y = by_columns ? 2 * editor.y + push_of(rows, editor.x) : editor.y;
  return {(x + y) >> 1, (y - x) >> 1, editor.floor};
}

Cell Stagger::to_editor(Cell cell) const {
  const int x = cell.x - cell.y;
  const int y = cell.x + cell.y + push_of(rows, 0);
  return Grid{rows}.is_flat_topped() ? Cell{x, y >> 1, cell.floor} : Cell{x >> 1, y, cell.floor};
}

Rect Stagger::world_bounds() const {
  const int right = bounds.x + bounds.width - 1;
  const int bottom = bounds.y + bounds.height - 1;
  const Cell least{to_world({bounds.x, bounds.y}).x, to_world({right, bounds.y}).y};
  const Cell most{to_world({right, bottom}).x, to_world({bounds.x, bottom}).y};
  return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

}  // namespace gridwend
