#pragma once

// The checks and small conversions that the C interface and the Python module share.

#include <cmath>
#include <functional>
#include <type_traits>
#include <utility>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "gridwend/gridwend.hpp"

namespace gridwend::binding {

inline Result<MoverId> checked_mover(const World& world, MoverId mover) {
  if (world.steps(1, mover) != 0) return mover;
  return detail::stale_id("mover", "world");
}

inline Result<void> check_paired(std::size_t starts, std::size_t others, const char* name) {
  if (starts == others) return {};
  return detail::fail(ErrorCode::invalid_argument, "there are ", starts, " starts but ", others,
                      " ", name);
}

// `Grid` trusts its arguments. `Geometry` checks them, so a cell is shown to it first.

inline Result<Cell> checked_cell(const Geometry& geometry, Cell cell) {
  GW_TRY(geometry.nearest_image(cell, cell));
  return cell;
}

inline Result<void> check_reach(Offset offset) {
  if (std::max(std::abs(double(offset.x)), std::abs(double(offset.y))) <= max_coordinate) return {};
  return detail::fail(ErrorCode::too_large, Cell{offset.x, offset.y}, " is more than ",
                      max_coordinate, " from 0");
}

inline Result<int> distance_on(const Geometry& geometry, Cell from, Cell to) {
  const Result<Cell> image = geometry.nearest_image(to, from);
  if (!image) return image.error();
  return geometry.grid.distance(from, *image);
}

inline Result<Cell> shift_on(const Geometry& geometry, Cell cell, Offset offset) {
  GW_TRY(checked_cell(geometry, cell));
  GW_TRY(check_reach(offset));
  return geometry.grid.wrapped(geometry.grid.shift(cell, offset), geometry.bounds.value_or(Rect{}));
}

inline Result<Cell> cell_of_hex(const Grid& grid, Offset hex, int floor) {
  GW_TRY(check_reach(hex));
  return grid.to_cell({hex.x, hex.y}, floor);
}

inline Result<void> set_edges_between(World& world, std::span<const Cell> starts,
                                      std::span<const Cell> ends, Edge edge) {
  GW_TRY(check_paired(starts.size(), ends.size(), "ends"));
  GW_TRY(detail::check_memory("the edges", starts.size() * sizeof(EdgeEdit)));
  detail::Vector<EdgeEdit> edits(starts.size());
  for (std::size_t i = 0; i < edits.size(); ++i) edits[i] = {starts[i], ends[i], edge};
  return world.set_edges(edits);
}

inline Result<void> set_side_costs_between(World& world, std::span<const Cell> starts,
                                           std::span<const Cell> ends, int steps) {
  GW_TRY(check_paired(starts.size(), ends.size(), "ends"));
  GW_TRY(detail::check_memory("the sides", starts.size() * sizeof(SideCost)));
  detail::Vector<SideCost> sides(starts.size());
  for (std::size_t i = 0; i < sides.size(); ++i) sides[i] = {starts[i], ends[i], steps};
  return world.set_side_costs(sides);
}

inline auto strikes_of(TurnSearch& search, std::span<const Unit> enemies,
                       const std::function<bool(Cell, Cell)>& can_hit, const TurnOptions& options) {
  return can_hit ? search.strikes(enemies, can_hit, options) : search.strikes(enemies, options);
}

inline auto threats_of(TurnSearch& search, std::span<const Unit> enemies,
                       const std::function<bool(Cell, Cell)>& can_hit, const TurnOptions& options) {
  return can_hit ? search.threats(enemies, can_hit, options) : search.threats(enemies, options);
}

}  // namespace gridwend::binding
