#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>

#include "base/compiler.hpp"
#include "base/small_vector.hpp"
#include "gridwend/base/short_list.hpp"
#include "gridwend/world/cost.hpp"
#include "world/atlas.hpp"

namespace gridwend::detail {

/// No estimate is higher, so a cost of up to the same can be added to one without overflow.
inline constexpr Cost highest_estimate = (1 << 30) - 1;

inline constexpr int most_landmarks = 32;

/// A cost in a landmark's field, in a unit that all the fields share, rounded down. A cost that is
/// too high, or does not exist, counts as `highest_landmark_cost`. Capping keeps the triangle
/// inequality.
using LandmarkCost = std::uint16_t;
inline constexpr LandmarkCost highest_landmark_cost = 0xFFFF;

/// Holds the landmark costs on the border of one block, by side, landmark and cell.
struct alignas(64) LandmarkBlock {
  LandmarkCost landmark_costs[4][most_landmarks][block_side];
};

/// Gives lower bounds on the cost from a route's start to each cell. A route is searched for from
/// its goal, so these are the h of A*. Each is the greater of two admissible bounds: the distance
/// with no walls, which allows for ways, and the bound that landmarks give by the triangle
/// inequality.
struct Heuristic {
  /// The start or the far end of a way, and a lower bound on the cost of getting there.
  struct Origin {
    int floor = 0;
    Offset centre;
    Cost cost = 0;
  };

  /// A landmark that this search uses. Getting to a cell costs at least as much as the cell's cost
  /// in that landmark's field lies outside `low` to `high`.
  struct ActiveLandmark {
    int field = 0;
    LandmarkCost low = 0;
    LandmarkCost high = highest_landmark_cost;

    int gap(int landmark_cost) const {
      return std::max({0, low - landmark_cost, landmark_cost - high});
    }
  };

  /// Twice the least cost of a displacement on a plane is
  /// `longer * max(across, down) + per_across * across + per_down * down`.
  struct Metric {
    int longer = 0;
    int per_across = 0;
    int per_down = 0;

    GW_ALWAYS_INLINE Cost length(Offset gap) const {
      const auto [across, down] = gap;
      return (longer * std::max(across, down) + per_across * across + per_down * down) >> 1;
    }
    GW_ALWAYS_INLINE Cost distance(const Plane& plane, Offset from, Offset to) const {
      return length(plane.gap(from, to));
    }
  };

  const Atlas* atlas = nullptr;
  Metric metric;
  SmallVector<Origin, 16> origins;
  /// Any route by a way that `origins` leaves out costs at least this.
  Cost beyond_origins = highest_estimate;
  ShortList<ActiveLandmark, 16> active_landmarks;
  std::span<const LandmarkBlock* const> landmarks;
  int landmark_shift = 0;  ///< Shifting by this turns landmark costs into costs.
  /// With symmetric landmarks, the bounds above take a cell to be the cheapest to enter. Each unit
  /// by which its entry cost is above `cheapest` adds this much to them.
  int entry_weight = 0;
  int cheapest = 0;
  /// Shifting by this brings the estimates of this search within a byte.
  int rank_shift = 0;

  /// Returns null where the landmarks say nothing.
  const LandmarkBlock* landmark_block(BlockId id) const {
    return active_landmarks.empty() || id >= landmarks.size() ? nullptr : landmarks[id];
  }

  Cost estimate_by_distance(CellId cell_id) const {
    const Floor& floor = atlas->floor_of(cell_id);
    const Plane& plane = floor.lattice.plane();
    const Offset centre = plane.centre(atlas->coords(cell_id));
    Cost estimate = beyond_origins;
    for (const Origin& origin : origins.all()) {
      if (origin.floor == floor.number)
        estimate = std::min(estimate, origin.cost + metric.distance(plane, origin.centre, centre));
    }
    return estimate;
  }

  /// Returns the f-cost of a cell that costs `cost`: the least that a route through it can cost.
  Cost priority(CellId cell_id, Cost cost) const {
    const unsigned sides = leaving[index_of(cell_id)] & 0x55;
    int gap = 0;
    if (const LandmarkBlock* block = sides != 0 ? landmark_block(block_of(cell_id)) : nullptr) {
      const int side = std::countr_zero(sides);
      const int along = (side & 2) == 0 ? row_of(cell_id) : column_of(cell_id);
      for (const ActiveLandmark active : active_landmarks)
        gap = std::max(gap, active.gap(block->landmark_costs[side / 2][active.field][along]));
    }
    return std::min(cost, highest_estimate) +
           std::max(estimate_by_distance(cell_id), gap << landmark_shift);
  }
};

}  // namespace gridwend::detail
