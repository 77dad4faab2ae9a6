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

/// The costs of some landmark fields on the border of one block.
struct alignas(64) LandmarkBlock {
  static constexpr int most_fields = 32;
  static constexpr std::uint16_t unreached = 0xFFFF;

  /// A cost is `base + (value << shift)`, rounded down.
  std::uint16_t values[most_fields][4][block_side];
  Cost base[most_fields];
  std::uint8_t shift[most_fields];
};

/// Lower bounds on the cost from a route's start to each cell, which steer a wave from the goal.
struct Guide {
  /// A cell that routes spread from with no ways, and the least cost of getting there.
  struct Origin {
    int floor = 0;
    Offset centre;
    Cost cost = 0;
  };

  /// By the triangle inequality, a cell costs at least `constant + sign * its cost in the field`.
  struct Beacon {
    int field = 0;
    int sign = 0;
    Cost constant = 0;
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
  ShortList<Beacon, 6> beacons;
  std::span<const LandmarkBlock* const> landmarks;
  int rank_shift = 0;  ///< Brings the estimates of this search within a byte.

  /// The estimates of `Count` cells from `first` on, a `step` apart. Plain loops over a fixed
  /// count, so that the kernel's copy is vector code.
  template <int Count>
  [[gnu::always_inline]] void estimate_by_distance(Spot first, Offset step, Cost* out) const {
    const Floor& floor = atlas->floor_of(first);
    const Plane plane = floor.lattice.plane();
    const Site site = atlas->site(first);
    const Metric per_cell = metric;
    for (int i = 0; i < Count; ++i) out[i] = beyond_origins;
    for (const Origin origin : origins) {
      if (origin.floor != floor.number) continue;
#pragma GCC unroll 1
      for (int i = 0; i < Count; ++i) {
        const Offset centre = plane.centre(site + Offset{i * step.x, i * step.y});
        out[i] = std::min(out[i], origin.cost + per_cell.distance(plane, origin.centre, centre));
      }
    }
  }

  /// The same for cells along a side of a block, where landmarks help too.
  template <int Count>
  [[gnu::always_inline]] void estimate_border(BlockId id, int side, int first, Cost* out) const {
    estimate_by_distance<Count>(spot_in(id, border_index(side, first)),
                                (side & 2) == 0 ? Offset{0, 1} : Offset{1, 0}, out);
    if (beacons.empty() || id >= landmarks.size() || landmarks[id] == nullptr) return;
    const LandmarkBlock& block = *landmarks[id];
    for (const auto [field, sign, constant] : beacons) {
      const int shift = block.shift[field];
      const Cost offset = constant + sign * (block.base[field] + (sign < 0 ? (1 << shift) - 1 : 0));
      const Cost unit = sign * (1 << shift);
      const std::uint16_t* values = block.values[field][side / 2] + first;
#pragma GCC unroll 1
      for (int i = 0; i < Count; ++i)
        out[i] = std::max(
            out[i], (offset + values[i] * unit) & -Cost(values[i] != LandmarkBlock::unreached));
    }
  }

  /// The least that a route through a cell can cost, if the cell costs `cost`.
  Cost priority(Spot spot, Cost cost) const {
    const unsigned sides = leaving[index_of(spot)] & 0x55;
    const int side = std::countr_zero(sides);
    Cost estimate = 0;
    if (sides == 0) {
      estimate_by_distance<1>(spot, {}, &estimate);
    } else {
      estimate_border<1>(block_of(spot), side, (side & 2) == 0 ? row_of(spot) : column_of(spot),
                         &estimate);
    }
    return std::min(cost, highest_estimate) + estimate;
  }
};

}  // namespace gridwend::detail
