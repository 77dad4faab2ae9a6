#pragma once

#include <optional>
#include <span>

#include "base/memory.hpp"
#include "world/atlas.hpp"

namespace gridwend::detail::chasing {

/// A way, taken in one direction.
struct Leg {
  WayId way;  ///< Null if there is no such leg.
  int entry = 0;
  int exit = 0;
  LiftId lift;
};

inline constexpr int no_leg = -1;

/// A cell at which ways begin or end.
struct Mouth {
  Cell cell;
  Vector<int> arrivals;  ///< The legs that end here.
};

inline std::optional<Cell> find_stop(const Lift& lift, int floor) {
  for (const Cell stop : lift.stops) {
    if (stop.floor == floor) return stop;
  }
  return std::nullopt;
}

/// The ways of a world as a small graph, whoever may take them.
class Network {
 public:
  Network() = default;
  explicit Network(const Atlas& atlas);

  std::span<const Leg> legs() const { return legs_; }
  std::span<const Mouth> mouths() const { return mouths_; }
  /// The floor exists.
  std::span<const int> mouths_on(int floor) const { return floors_[floor]; }

  std::optional<int> mouth_at(Cell cell) const;

  /// The leg of a way whose entry passes a test, or `no_leg`.
  template <class Test>
  int find_leg(WayId way, Test&& is_entry) const {
    for (std::size_t leg = 2 * way.slot; leg < 2 * way.slot + 2 && leg < legs_.size(); ++leg) {
      if (way && legs_[leg].way == way && is_entry(mouths_[legs_[leg].entry].cell)) return int(leg);
    }
    return no_leg;
  }

 private:
  Vector<Leg> legs_;  ///< Two for each slot of a way.
  Vector<Mouth> mouths_;
  Map<Cell, int> numbers_;      ///< Of the mouths.
  Vector<Vector<int>> floors_;  ///< The mouths on each.
};

}  // namespace gridwend::detail::chasing
