#pragma once

#include <optional>
#include <vector>

#include "gridwend/grid/cell.hpp"
#include "gridwend/world/way.hpp"

namespace gridwend {

struct Surcharge {
  Cell cell;
  int extra = 0;  ///< Added to the entry cost of every position that covers the cell.
};

/// Changes one search without editing the world.
struct Overlay {
  std::vector<Cell> blocked = {};  ///< Cannot be entered. Unlike walls, they have no corners.
  std::vector<Surcharge> dearer = {};
  std::vector<WayId> closed_ways = {};
  std::optional<int> only_floor =
      {};  ///< No way off this floor is taken, and goals elsewhere are ignored.
};

}  // namespace gridwend
