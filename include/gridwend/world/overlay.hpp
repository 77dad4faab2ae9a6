#pragma once

#include <optional>
#include <vector>

#include "gridwend/base/id.hpp"
#include "gridwend/grid/cell.hpp"
#include "gridwend/world/way.hpp"

namespace gridwend {

struct Surcharge {
  Cell cell;
  int extra = 0;  ///< It is added to the entry cost of every position that covers the cell.
};

class CostLayer;
using CostLayerId = Id<CostLayer>;

/// Names a `CostLayer` for a search, an agent or a mover.
struct LayerWeight {
  CostLayerId layer;
  /// The layer's costs count this many times, from 0 to 65,535. Its bars hold at any weight.
  int weight = 1;

  auto operator<=>(const LayerWeight&) const = default;
};

/// Changes one search without editing the world.
struct Overlay {
  /// These cells cannot be entered. Unlike walls, they do not stop a diagonal that passes them.
  std::vector<Cell> blocked = {};
  std::vector<Surcharge> dearer = {};
  std::vector<WayId> closed_ways = {};
  /// If this is set, no way off that floor is taken, and goals elsewhere are ignored.
  std::optional<int> only_floor = {};
  /// The search sees these layers as part of the map, and follows their edits.
  std::vector<LayerWeight> layers = {};
};

}  // namespace gridwend
