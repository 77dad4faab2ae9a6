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
  void follow_ways(const MoveLayer& layer, Cost far_enough);

  Guide guide_;
  std::vector<Guide::Origin> exits_;  ///< Of ways: candidates for origins.
};

}  // namespace gridwend::detail
