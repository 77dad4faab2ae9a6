#pragma once

#include <cstdint>

#include "gridwend/base/id.hpp"
#include "gridwend/grid/cell.hpp"

namespace gridwend {

enum class WayKind : std::uint8_t { stairs, pit, portal };

inline constexpr int max_way_steps = 65'535;

/// A move between two cells that need not touch or share a floor. It can be taken while the mover
/// fits on both of them.
struct Way {
  Cell from;
  Cell to;
  WayKind kind = WayKind::stairs;
  int steps = 1;         ///< The whole price, in plain straight steps; 0 is free.
  bool one_way = false;  ///< Only from `from` to `to`. A pit always is.

  bool operator==(const Way&) const = default;
};

using WayId = Id<Way>;

}  // namespace gridwend
