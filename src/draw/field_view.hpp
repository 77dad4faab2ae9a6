#pragma once

#include "draw/map_view.hpp"
#include "gridwend/field/field.hpp"

namespace gridwend::draw {

/// A floor's costs.
struct CostSheet {
  Rect bounds;
  Cost unit = 1;
  std::vector<Cost> costs;
  Cost least = no_way;
  Cost most = -highest_cost;
  std::size_t reached = 0;

  Cost at(Cell cell) const {
    return costs[std::size_t(cell.y - bounds.y) * bounds.width + (cell.x - bounds.x)];
  }
  double share(Cost cost) const {
    return most > least ? (double(cost) - least) / (double(most) - least) : 0;
  }
  std::span<const Cost> row(int y) const {
    return std::span(costs).subspan(std::size_t(y) * bounds.width, bounds.width);
  }
};

Result<CostSheet> read_sheet(const World& world, const Field& field, int floor);

/// A heat map. It refers to `world` and `sheet`.
MapView field_view(const World& world, const CostSheet& sheet, const std::vector<Cell>& goals,
                   int floor);

}  // namespace gridwend::draw
