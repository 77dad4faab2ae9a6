#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridwend/grid/cell.hpp"

namespace gridwend {

/// A unit's state on reaching a tile.
struct TurnPosition {
  Cell cell;
  int turn = 0;          ///< Turns used up: spending this turn's last fragment reads 1.
  int arrival_turn = 1;  ///< As a player counts: all of this turn reads 1.
  int moves_left = 0;
  int fuel_left = 0;           ///< Whole turns, before any refill; 0 for a unit that needs no fuel.
  bool may_stop = true;        ///< False on a tile that it only passes through.
  std::int64_t move_cost = 0;  ///< Fragments spent or waited away.
  std::int64_t extra_cost = 0;  ///< The sum over the tiles entered.
  /// What is minimised: turn factor x move cost + move rate x tank (if any) x extra cost.
  std::int64_t combined_cost = 0;

  bool operator==(const TurnPosition&) const = default;
};

struct TurnStep : TurnPosition {
  bool is_wait = false;    ///< The unit stays on the tile before, and gives up its moves.
  bool ends_turn = false;  ///< The next step, if any, is taken in a new turn.

  bool operator==(const TurnStep&) const = default;
};

/// Only `TurnSearch::walk` gives `out_of_moves` and `obstructed`, and only `path_to` the last two.
enum class TurnStatus : std::uint8_t {
  found,  ///< The last step is on the goal, or at the end of the plan.
  unreachable,
  out_of_moves,  ///< The turn ended, or the plan waits.
  obstructed,    ///< A step proved impossible, or the turn ended sooner than the plan said.
  budget_spent,  ///< Nothing is known yet; `TurnSearch::resume` goes on.
  out_of_date,   ///< There is no current query to read; `TurnSearch::status` says why.
  not_searched,  ///< The last query ended before it came to the tile.
};

struct TurnPath {
  TurnStatus status = TurnStatus::unreachable;
  std::vector<TurnStep> steps;  ///< From the start. Empty if a search finds no route.
  /// If `obstructed`: the tile that the unit could not enter or stop on, or else the last that took
  /// more moves than the plan said.
  std::optional<Cell> obstacle = {};

  bool operator==(const TurnPath&) const = default;
};

/// One side of a tile, on the rim of an area.
struct Border {
  Cell inside;
  Offset facing;  ///< One of the grid's directions, never a square's diagonal.

  bool operator==(const Border&) const = default;
};

struct Threat {
  Cell cell;
  int attackers = 0;  ///< How many enemies can strike it.

  bool operator==(const Threat&) const = default;
};

/// One enemy's threat to one tile.
struct Strike {
  Cell cell;
  int enemy = 0;  ///< Its index in the list of enemies.
  Cell position;  ///< The cheapest to reach of the stops from which it can strike the tile.

  bool operator==(const Strike&) const = default;
};

}  // namespace gridwend
