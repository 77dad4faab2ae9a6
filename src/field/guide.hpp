#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>

#include "gridwend/base/short_list.hpp"
#include "gridwend/world/cost.hpp"
#include "world/atlas.hpp"

namespace gridwend::detail {

/// No estimate is higher, so a cost of up to the same can be added to one.
inline constexpr Cost highest_estimate = (1 << 30) - 1;

inline constexpr int most_landmarks = 32;

/// A cost in a landmark's field, in a unit that all the fields share, rounded down. Costs that are
/// higher than `farthest_mark` or do not exist count as it, which keeps the triangle inequality.
using Mark = std::uint16_t;
inline constexpr Mark farthest_mark = 0xFFFF;

/// The marks on the border of one block.
struct alignas(64) LandmarkBlock {
  Mark marks[4][most_landmarks][block_side];
};

/// Lower bounds on the cost from a route's start to each cell, which steer a wave from the goal.
struct Guide {
  /// A cell that routes spread from with no ways, and the least cost of getting there.
  struct Origin {
    int floor = 0;
    Offset centre;
    Cost cost = 0;
  };

  /// A cell costs at least as much as its mark in the field lies outside `low` to `high`.
  struct Beacon {
    int field = 0;
    Mark low = 0;
    Mark high = farthest_mark;

    int gap(int mark) const { return std::max({0, low - mark, mark - high}); }
  };

  /// Twice the least cost of a displacement on a plane is
  /// `longer * max(across, down) + per_across * across + per_down * down`.
  struct Metric {
    int longer = 0;
    int per_across = 0;
    int per_down = 0;

    [[gnu::always_inline]] Cost distance(const Plane& plane, Offset from, Offset to) const {
      const auto [across, down] = plane.gap(from, to);
      return (longer * std::max(across, down) + per_across * across + per_down * down) >> 1;
    }
  };

  const Atlas* atlas = nullptr;
  Metric metric;
  ShortList<Origin, 16> origins;
  Cost beyond_origins = highest_estimate;  ///< No way that `origins` leaves out ends cheaper.
  ShortList<Beacon, 16> beacons;
  std::span<const LandmarkBlock* const> landmarks;
  int mark_shift = 0;  ///< Turns marks into costs.
  /// With symmetric landmarks, the bounds above take a cell to be the cheapest to enter. Each unit
  /// that its entry cost is above `cheapest` adds this much.
  int entry_weight = 0;
  int cheapest = 0;
  int rank_shift = 0;  ///< Brings the estimates of this search within a byte.

  /// Null where the landmarks say nothing.
  const LandmarkBlock* marks_of(BlockId id) const {
    return beacons.empty() || id >= landmarks.size() ? nullptr : landmarks[id];
  }

  Cost estimate_by_distance(Spot spot) const {
    const Floor& floor = atlas->floor_of(spot);
    const Plane& plane = floor.lattice.plane();
    const Offset centre = plane.centre(atlas->site(spot));
    Cost estimate = beyond_origins;
    for (const Origin& origin : origins) {
      if (origin.floor == floor.number)
        estimate = std::min(estimate, origin.cost + metric.distance(plane, origin.centre, centre));
    }
    return estimate;
  }

  /// The least that a route through a cell can cost, if the cell costs `cost`.
  Cost priority(Spot spot, Cost cost) const {
    const unsigned sides = leaving[index_of(spot)] & 0x55;
    int gap = 0;
    if (const LandmarkBlock* block = sides != 0 ? marks_of(block_of(spot)) : nullptr) {
      const int side = std::countr_zero(sides);
      const int along = (side & 2) == 0 ? row_of(spot) : column_of(spot);
      for (const Beacon beacon : beacons)
        gap = std::max(gap, beacon.gap(block->marks[side / 2][beacon.field][along]));
    }
    return std::min(cost, highest_estimate) +
           std::max(estimate_by_distance(spot), gap << mark_shift);
  }
};

}  // namespace gridwend::detail
