#pragma once

#include <vector>

#include "world/graph.hpp"

namespace gridwend::detail {

/// Walks the fewest moves between two cells, in the order that stays nearest the straight line, as
/// Bresenham's algorithm does. Returns the cost and fills in the cells, or returns `no_way` if a
/// move is not allowed.
Cost walk_straight(const Graph& graph, CellId from, CellId to, Vector<Cell>& cells);

/// Returns whether the segment between two centres on one floor touches only cells that cost at
/// most `dearest`, and crosses only sides that the mover may cross.
bool is_clear_segment(const Graph& graph, CellId from, CellId to, int dearest);

/// See `Finder::can_walk_straight`.
bool is_walkable_segment(const Graph& graph, CellId from, CellId to);

}  // namespace gridwend::detail
