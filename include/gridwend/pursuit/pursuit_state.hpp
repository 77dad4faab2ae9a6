#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridwend/pursuit/car.hpp"
#include "gridwend/pursuit/hunter.hpp"

// A state needs no ids, so its world may be built again in another order. A mover is its index in
// `World::movers()`. Ways and lifts are counted in the order of their mouths.

namespace gridwend {

struct SavedHunter {
  std::uint64_t tag = 0;
  int mover = 0;                  ///< -1 if it is stranded because its mover was removed.
  Cell cell;                      ///< Off the map if it is stranded because its floor was removed.
  std::optional<Cell> home = {};  ///< Empty if its floor was removed.
  Aim aim = Aim::resting;
  bool provoked = false;
  bool moved_by_game = false;
  int vent = -1;                 ///< The way that it lies in wait in, if any.
  std::int64_t trail_taken = 0;  ///< The `number` of the last departure that it followed.

  bool operator==(const SavedHunter&) const = default;
};

struct SavedCar {
  Car car;
  bool obstructed = false;
  bool given_up = false;
  Milliseconds patience_ends = 0;

  bool operator==(const SavedCar&) const = default;
};

/// How the party last left a floor.
struct SavedDeparture {
  int floor = 0;
  int way = 0;              ///< -1 for none.
  std::int64_t number = 0;  ///< Departures count up from 1.

  bool operator==(const SavedDeparture&) const = default;
};

/// A chase, as plain data for a game's own save.
struct PursuitState {
  std::uint64_t fingerprint = 0;  ///< Of the world's floors and ways, open or shut.
  Milliseconds time = 0;
  std::optional<Cell> party = {};
  std::vector<SavedDeparture> trail = {};
  std::vector<SavedHunter> hunters = {};  ///< In the order of `Pursuit::orders`.
  std::vector<SavedCar> cars = {};        ///< One for each lift.
  std::vector<int> shut = {};             ///< The ways whose hatch or grate is shut.
  /// All the rest, such as rides, moves under way and ids. With it the chase goes on exactly. If it
  /// is empty, or another member has been changed, the chase starts from the members above: hunters
  /// get new ids, and each stands at the nearer end of its way or ride.
  std::vector<std::uint8_t> details = {};

  bool operator==(const PursuitState&) const = default;
};

}  // namespace gridwend
