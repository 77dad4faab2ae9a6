#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "gridwend/world/mover.hpp"

namespace gridwend {

/// One monster of a `Pursuit`.
struct Hunter {
  Cell cell;
  MoverId mover;                  ///< Its kind, which must have a `Body`.
  std::optional<Cell> home = {};  ///< By default `cell`.
  bool hunting = true;            ///< Otherwise it rests until it is told to hunt.
  bool moved_by_game = false;     ///< On floors, the game moves it and reports where it is.
  std::uint64_t tag = 0;          ///< The game's own name for it. Every save keeps it.
};

using HunterId = Id<Hunter>;

/// What a hunter is after.
enum class Aim : std::uint8_t {
  resting,
  hunting,
  going_home,
  ambushing,  ///< In a vent, until the party is below.
  stranded,   ///< It has no way home, and sets off when it has one.
  following,  ///< A field of the game's.
};

/// What a hunter is doing. From `inside` on, it is out of the game's physics.
enum class Activity : std::uint8_t {
  standing,  ///< At rest, beside the party, behind others, or about to set off.
  walking,   ///< Or flying, towards `next`.
  balked,    ///< As near to the party as it gets, at the mouth of a crawl that it does not fit.
  waiting,   ///< For the lift, or while a flyer sinks to the mouth of a way or a crawl.
  inside,    ///< In a way.
  held,      ///< At the end of a way, until it can come out.
  riding,    ///< In the car of a lift.
};

/// What the game should do with a hunter, or what the library did. Units are those of `Body`.
struct HunterOrder {
  HunterId hunter;
  Aim aim = Aim::resting;
  Activity activity = Activity::standing;
  bool provoked = false;  ///< It came out of a way hunting, and has hunted since.
  Cell cell;              ///< In a way, the mouth that it comes from.
  Cell next;              ///< Where it wants to go: a neighbour, a way's far mouth, or `cell`.
  int pace = 0;           ///< In millimetres a second; 0 unless it is on the move.
  int progress = 0;       ///< Of `length`. For a rider, how far it is from the back of the car.
  int length = 0;         ///< From `cell` to `next`.
  int height = 0;         ///< On the scale of `World::elevation`.
  WayId way;              ///< The way that it makes for or is in, if any.
  std::uint64_t tag = 0;

  bool is_in_way() const { return activity >= Activity::inside; }
  bool operator==(const HunterOrder&) const = default;
};

enum class ChaseEventKind : std::uint8_t {
  called,    ///< It called the car, which may have refused.
  boarded,   ///< It is listed as a rider.
  departed,  ///< The first rider sent the car. A trip has one such event.
  entered,   ///< It went into a way other than a lift.
  emerged,   ///< It came out of a way or a car.
  gave_up,
  home,
  stranded,
};

struct ChaseEvent {
  Milliseconds time = 0;
  HunterId hunter;
  ChaseEventKind kind = ChaseEventKind::called;
  Cell cell;
  WayId way;       ///< Null for the last three kinds.
  int riders = 0;  ///< For `departed`.
  std::uint64_t tag = 0;

  bool operator==(const ChaseEvent&) const = default;
};

std::string_view to_string(Aim aim);
std::string_view to_string(Activity activity);
std::string_view to_string(ChaseEventKind kind);

}  // namespace gridwend
