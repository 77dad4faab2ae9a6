#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "gridwend/world/cost.hpp"
#include "gridwend/world/mover.hpp"

namespace gridwend {

enum class PathStatus : std::uint8_t {
  found,
  closest,  ///< The goal cannot be reached; the route ends as near to it as any does.
  unreachable,
  budget_spent,  ///< Nothing is known yet; `Finder::resume` goes on.
};

/// Why the goal was not reached.
enum class PathReason : std::uint8_t {
  none,
  goal_blocked,  ///< The mover can stand on no goal cell.
  no_route,      ///< No moves lead there.
  over_limit,    ///< No route is within `max_cost`.
  budget_spent,
  unloaded,  ///< The goal is not loaded, or a route to it would have to cross land that is not.
};

std::string_view to_string(PathStatus status);
/// In words, for people.
std::string_view to_string(PathReason reason);

struct Path {
  PathStatus status = PathStatus::unreachable;
  PathReason reason = PathReason::no_route;
  Cost cost = 0;
  std::vector<Cell> cells;      ///< Every cell, both ends included; empty if there is no route.
  std::vector<Cell> waypoints;  ///< Some of `cells`, both ends included, if they were asked for.

  /// When and where the route was last known to be whole, for `Finder::first_broken_step`.
  struct Check {
    MoverId mover;
    std::uint64_t revision = 0;
    Cell low;
    Cell high;
  } check;

  /// The goal that `Finder::find_nearest` has found. It is empty after any other search.
  std::optional<Cell> goal = {};
};

/// Where a route may end: on the cheapest to reach of some cells.
struct Destination {
  enum class Kind : std::uint8_t { cell, any_of, next_to, within };

  Destination(Cell goal) : cell(goal) {}

  /// The span must last for the call that this is passed to.
  static Destination any_of(std::span<const Cell> goals) {
    return {Kind::any_of, goals.empty() ? Cell{} : goals[0], 0, goals};
  }
  /// The places where the mover does not cover `target`, and a cell of its footprint could step
  /// onto it if it were open.
  static Destination next_to(Cell target) { return {Kind::next_to, target, 1, {}}; }
  /// The places where a cell of the footprint is at most `radius` moves from `target`, walls
  /// ignored.
  static Destination within(Cell target, int radius) { return {Kind::within, target, radius, {}}; }

  Kind kind = Kind::cell;
  Cell cell;  ///< What a closest approach is measured to.
  int radius = 0;
  std::span<const Cell> cells;

 private:
  Destination(Kind shape, Cell centre, int moves, std::span<const Cell> goals)
      : kind(shape), cell(centre), radius(moves), cells(goals) {}
};

}  // namespace gridwend
