#pragma once

#include "base/slots.hpp"
#include "gridwend/pursuit/pursuit.hpp"
#include "pursuit/headcount.hpp"

namespace gridwend::detail::chasing {

inline constexpr int no_car = -1;
inline constexpr Cell nowhere{0, 0, -1};

/// What a hunter keeps besides its order. The members that every slice reads come first.
struct Mind {
  std::uint64_t seen = 0;  ///< The epoch of its last plan; 0 asks for a new one.
  int covered = 0;         ///< Of a move on a floor, in micrometres.
  int wanted_height = 0;
  int car = no_car;  ///< That it makes for or rides.
  int share = 0;     ///< Of that car's length.
  bool moved_by_game = false;
  bool lurks = false;        ///< In a vent.
  bool drops = false;        ///< Out of a vent.
  bool turned_back = false;  ///< In its present way.
  int far_floor = 0;         ///< Where the way that it makes for leads.
  Milliseconds until = 0;    ///< Its next call, or the end of its climb or of its patience.

  int duration = 0;  ///< Of its time in a way.
  int start_height = 0;
  int climb_speed = 0;
  MoverId mover;
  Cell home;
  Cell mouth;                    ///< At which it will go into its order's way.
  std::uint64_t home_moves = 0;  ///< See `HomeRoute`.
  std::int64_t trail_taken = 0;
};

/// Both halves of one hunter.
struct Pursuer {
  HunterOrder& order;
  Mind& mind;
};

/// A lift as the chase runs it.
struct Cabin {
  LiftId lift;  ///< Null in a vacant slot.
  Car car;
  std::vector<HunterId> riders;
  int room = 0;         ///< What the riders leave of the car's length.
  int destination = 0;  ///< Of the riders.
  int surplus = 0;      ///< Micrometres of travel that the height does not show.
  bool is_unloading = false;
  bool is_awaiting_more = false;  ///< Somebody who fits was coming in the last slice.
  bool is_obstructed = false;
  bool is_given_up = false;
  Milliseconds door_free_at = 0;
  Milliseconds departs_at = 0;
  Milliseconds answers_at = 0;  ///< Until then calls are refused, so that those here can board.
  Milliseconds patience_ends = 0;

  bool is_loading() const {
    return car.phase == CarPhase::open && !riders.empty() && !is_unloading;
  }
};

/// How the party last left a floor.
struct Departure {
  WayId way;
  std::int64_t number = 0;
};

/// All that a copy needs in order to go on exactly.
struct ChaseState {
  PursuitOptions options;
  Milliseconds now = 0;
  std::optional<Cell> party;
  int party_car = no_car;
  std::vector<Departure> trail;  ///< By floor.
  std::int64_t departures = 0;

  Slots<Hunter, std::uint32_t> indices;  ///< Into `orders` and `minds`.
  std::vector<HunterOrder> orders;
  std::vector<Mind> minds;
  Headcount headcount;        ///< Of hunters on floors, but for those that wait: they make room.
  std::vector<Cabin> cabins;  ///< By the slot of the lift.
  std::vector<ChaseEvent> events;
};

}  // namespace gridwend::detail::chasing
