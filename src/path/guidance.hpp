#pragma once

#include <vector>

#include "field/wave.hpp"
#include "path/landmark_table.hpp"

namespace gridwend::detail {

/// No route between the two cells is cheaper.
Cost least_possible_cost(const MoveLayer& layer, Spot from, Spot to);

/// Works out the guide of each search.
class Guidance {
 public:
  /// By distance alone, allowing for ways.
  void aim(const MoveLayer& layer, Spot start, Spot goal);

  /// Adds the landmarks that say most about this pair. It uses `wave`, whose graph is set, as
  /// scratch.
  void add_beacons(const LandmarkTable& table, Wave& wave, Spot start, Spot goal);

  const Guide& guide() const { return guide_; }

 private:
  /// One direction of a way, and the least that is known to reach its far end.
  struct Crossing {
    Guide::Origin in;
    Guide::Origin out;
    std::int64_t price = 0;
    Cost by_way = no_way;
    Cost on_foot = no_way;  ///< From an origin on that floor.
  };

  Cost cost_between(const Guide::Origin& from, const Guide::Origin& to) const;
  void add_crossings(const MoveLayer& layer, int floor);
  void follow_ways(const MoveLayer& layer, Cost far_enough);

  Guide guide_;
  std::vector<Crossing> crossings_;  ///< Scratch.
};

}  // namespace gridwend::detail
