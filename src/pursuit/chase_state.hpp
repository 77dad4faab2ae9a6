#pragma once

#include "base/memory.hpp"
#include "base/slots.hpp"
#include "crowd/plan.hpp"
#include "gridwend/pursuit/pursuit.hpp"
#include "pursuit/lift_car.hpp"

namespace gridwend::detail::chasing {

inline constexpr int no_car = -1;
inline constexpr Ticks no_move = -1;
inline constexpr Cell nowhere{0, 0, -1};

/// The crowd under a chase counts milliseconds as steps.
inline constexpr Ticks ticks_per_millisecond = ticks_per_step;

/// No chase in a save is older, so that sums of its times cannot overflow.
inline constexpr Milliseconds latest_moment = Milliseconds{1} << 51;

/// The crowd moves neither the party, nor a hunter that the game moves.
inline constexpr Agent party_agent{.speed = 0, .team = 1};
inline constexpr Agent steered_agent{.speed = 0};

/// What a hunter keeps besides its order. The members that every slice reads come first.
struct Mind {
  std::uint64_t seen = 0;  ///< The epoch of its last plan; 0 asks for a new one.
  AgentIndex agent = no_agent;
  int wanted_height = 0;
  int car = no_car;  ///< That it makes for or rides.
  bool moved_by_game = false;
  bool is_crowded_out = false;  ///< It has found no free cell to stand on.
  bool is_at_door = false;      ///< Of that car.
  bool approaches_crawl = false;
  bool has_balked = false;
  bool lurks = false;           ///< In a vent.
  bool drops = false;           ///< Out of a vent.
  bool turned_back = false;     ///< In its present way.
  int share = 0;                ///< Of the car's length.
  int far_floor = 0;            ///< Where the way that it makes for leads.
  Ticks sets_off_at = no_move;  ///< Its move on a floor begins then, once it has sunk to a crawl.
  /// Its next call, the end of its climb or of its patience, or the time since when it is held.
  Milliseconds until = 0;

  int duration = 0;  ///< Of its time in a way.
  int start_height = 0;
  int climb_speed = 0;
  MoverId mover;
  Cell home;
  Cell mouth;  ///< At which it will go into its order's way.
  std::int64_t trail_taken = 0;
  FollowedField field;
};

/// Both halves of one hunter.
struct Pursuer {
  HunterOrder& order;
  Mind& mind;
};

/// How the party last left a floor.
struct Departure {
  WayId way;
  std::int64_t number = 0;
};

/// All that a copy needs in order to go on exactly, besides the state of the crowd.
struct ChaseState {
  PursuitOptions options;
  Milliseconds now = 0;
  int shortest_stride = 1'000;  ///< No slice is longer, so no hunter has time for two moves in one.
  std::uint64_t history = 0;    ///< The world's, when the chase last followed it.
  std::uint64_t epoch = 1;      ///< It grows with all that may change a plan.
  std::uint64_t world_epoch = 1;  ///< Its value after the world's last edit.
  std::optional<Cell> party;
  AgentId party_agent;
  int party_car = no_car;
  Vector<Departure> trail;  ///< By floor.
  std::int64_t departures = 0;

  Slots<Hunter, std::uint32_t> indices;  ///< Into `orders` and `minds`.
  Vector<HunterOrder> orders;
  Vector<Mind> minds;
  Vector<HunterId> hunters;  ///< By `AgentIndex`.
  Vector<LiftCar> cars;      ///< By the slot of the lift.
  Vector<ChaseEvent> events;
};

}  // namespace gridwend::detail::chasing
