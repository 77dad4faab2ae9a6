#pragma once

#include <cstdint>

#include "gridwend/grid/grid.hpp"

namespace gridwend::detail {

/// The part of a grid between two neighbouring directions. Row `depth` of it has the columns from
/// 0 to `depth`, and is one side of the ring of that radius.
struct Wedge {
  Wedge(Offset ahead, Offset along_rows) : forward(ahead), sideways(along_rows) {}
  /// Between direction `index` and the next one clockwise.
  Wedge(std::span<const Offset> directions, std::size_t index)
      : forward(directions[index]),
        sideways{directions[(index + 1) % directions.size()].x - forward.x,
                 directions[(index + 1) % directions.size()].y - forward.y} {}

  Offset at(int depth, int column) const {
    return {depth * forward.x + column * sideways.x, depth * forward.y + column * sideways.y};
  }

  // These invert `at`. Neighbouring directions span an area of 1, so there is nothing to divide.
  int depth_of(Offset offset) const { return offset.x * sideways.y - offset.y * sideways.x; }
  int column_of(Offset offset) const { return offset.y * forward.x - offset.x * forward.y; }

  /// A cell on one of the directions is in two wedges.
  bool holds(Offset offset) const {
    return column_of(offset) >= 0 && column_of(offset) <= depth_of(offset);
  }

  Offset forward;
  Offset sideways;
};

inline Offset offset_between(const Grid& grid, Cell from, Cell to) {
  const Hex offset = grid.to_hex(to) - grid.to_hex(from);
  return {offset.q, offset.r};
}

/// Whether a step to a neighbour passes a corner instead of crossing a side.
inline bool is_diagonal_step(const Grid& grid, Offset step) {
  return !grid.is_hex() && step.x != 0 && step.y != 0;
}

inline bool is_diagonal_move(const Grid& grid, Cell from, Cell to) {
  return is_diagonal_step(grid, offset_between(grid, from, to));
}

/// The square of the straight-line length, where cells that share a side are 1 apart.
inline std::int64_t squared_length(const Grid& grid, Offset offset) {
  const std::int64_t x = offset.x;
  const std::int64_t y = offset.y;
  return x * x + y * y + (grid.is_hex() ? x * y : 0);
}

}  // namespace gridwend::detail
