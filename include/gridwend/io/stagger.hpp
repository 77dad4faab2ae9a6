#pragma once

#include "gridwend/grid/grid.hpp"

namespace gridwend {

/// The coordinates of a staggered Tiled map. Its diamonds are a square grid turned 45 degrees, and
/// that grid is its world. Both conversions expect coordinates within `max_coordinate`.
struct Stagger {
  Layout rows = Layout::hex_odd_r;  ///< The offset layout that pushes the same rows or columns.
  Rect bounds = {};                 ///< In Tiled's coordinates.

  Cell to_world(Cell editor) const;
  Cell to_editor(Cell cell) const;
  /// The box around the turned map. What is not on the map is wall.
  Rect world_bounds() const;
};

}  // namespace gridwend
