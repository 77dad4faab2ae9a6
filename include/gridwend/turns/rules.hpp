#pragma once

#include <cstdint>

#include "gridwend/world/cost.hpp"

namespace gridwend {

/// What happens to a step that costs more than the unit has left.
enum class Shortfall : std::uint8_t {
  forgiven,  ///< It is taken, and ends the turn.
  refused,   ///< It waits for the next turn. A step dearer than a whole turn is never taken.
};

/// What a zone of control does.
enum class ZoneRule : std::uint8_t {
  off,
  bars_crossing,    ///< No step between two controlled tiles, unless a unit is on the second.
  ends_on_entry,    ///< Entering a controlled tile ends the turn.
  ends_on_crossing  ///< A step between two tiles that one enemy controls ends the turn.
};

/// When a unit may attack. It always attacks from a tile where it may stop.
enum class Attack : std::uint8_t {
  by_price,     ///< It needs moves if `TurnOptions::attack_price` is above 0.
  needs_moves,  ///< The attack is a step into the enemy's tile, so the unit must have moves left.
  after_move,   ///< The attack follows any move, on any ground. It is free, and it ends the turn.
};

/// What a step into an unknown tile is taken to cost.
enum class Guess : std::uint8_t {
  dearest,  ///< The unit's dearest listed terrain; twice that if any listed terrain is shut to it.
  whole_move,
  impassable,
};

/// What a unit may do with a tile. Only `dont_leave` affects a unit that starts there.
enum class Behaviour : std::uint8_t {
  normal,
  dont_enter,       ///< Never entered.
  dont_leave,       ///< Entered, but never left.
  dont_stop,        ///< Passed through, but no turn ends there.
  entry_ends_turn,  ///< Entering it takes all the moves that are left.
  stop_ends_turn,   ///< Passed at its price, but a move that ends there leaves no moves: a village.
};

/// How one game counts moves. Prices are whole numbers of fragments.
struct TurnRules {
  Shortfall shortfall = Shortfall::forgiven;
  ZoneRule zones = ZoneRule::bars_crossing;
  Behaviour friends = Behaviour::normal;  ///< Of a tile that holds a friendly unit.
  Guess unknown = Guess::dearest;
  int whole_move = 1;        ///< Fragments in one move: also the price of each step of a `Way`.
  int turn_factor = 65'536;  ///< The extra cost that weighs as much as one turn; 1 to 2^20.
  Attack attack = Attack::by_price;
  /// Every second diagonal step of a turn costs double, as in D&D 3.5: 1, 2, 1, 2 on plain floor.
  bool alternating_diagonals = false;
};

/// The classic ruleset has 3 fragments in a move, and civ2civ3 has 6.
constexpr TurnRules freeciv_rules(int whole_move = 3) {
  return {.whole_move = whole_move, .attack = Attack::needs_moves};
}

/// Unknown tiles are Wesnoth's shroud, and unseen tiles are its fog.
constexpr TurnRules wesnoth_rules() {
  return {.shortfall = Shortfall::refused,
          .zones = ZoneRule::ends_on_entry,
          .friends = Behaviour::dont_stop,
          .unknown = Guess::impassable,
          .attack = Attack::after_move};
}

constexpr TurnRules civilization5_rules(int whole_move = 1) {
  return {.zones = ZoneRule::ends_on_crossing,
          .friends = Behaviour::dont_stop,
          .unknown = Guess::whole_move,
          .whole_move = whole_move,
          .attack = Attack::needs_moves};
}

/// Its fog of war hides units and not terrain, so it is made of unseen tiles.
constexpr TurnRules fire_emblem_rules() {
  return {.shortfall = Shortfall::refused,
          .zones = ZoneRule::off,
          .friends = Behaviour::dont_stop,
          .unknown = Guess::impassable,
          .attack = Attack::after_move};
}

enum class Zone : std::uint8_t {
  free,
  controlled,
  occupied,  ///< Controlled, and holding a unit of any side.
};

/// All that a search knows of one tile.
struct TileRules {
  int price = 1;       ///< Of entering it; 0 is free.
  int extra_cost = 0;  ///< Added on each entry; 0 or more.
  int reserve = 1;     ///< The range that a unit with fuel must have left here; 0 refuels.
  Behaviour behaviour = Behaviour::normal;
  Zone zone = Zone::free;
  bool dangerous = false;  ///< No turn ends here.
  bool known = true;
};

}  // namespace gridwend
