#include "draw/field_view.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace gridwend::draw {

Result<CostSheet> read_sheet(const World& world, const Field& field, int floor) {
  CostSheet sheet{world.bounds(floor).value_or(Rect{}), field.step_cost()};
  sheet.costs.resize(std::size_t(sheet.bounds.width) * sheet.bounds.height);
  GW_TRY(field.copy_costs(sheet.costs, floor));
  for (const Cost cost : sheet.costs) {
    if (cost == no_way) continue;
    sheet.least = std::min(sheet.least, cost);
    sheet.most = std::max(sheet.most, cost);
    ++sheet.reached;
  }
  return sheet;
}

MapView field_view(const World& world, const CostSheet& sheet, const std::vector<Cell>& goals,
                   int floor) {
  MapView view{world.grid(), sheet.bounds, floor};
  view.colour = [&](Cell cell) {
    if (sheet.at(cell) != no_way) return palette::heat(sheet.share(sheet.at(cell)));
    return world.terrain(cell) == Terrain::wall ? palette::wall : palette::unreached;
  };
  view.label = [&](Cell cell) {
    return sheet.at(cell) == no_way ? ""
                                    : std::to_string(std::abs(sheet.at(cell) / sheet.unit) % 100);
  };
  view.glyph = [&](Cell cell) {
    if (sheet.at(cell) != no_way)
      return char('0' + std::min(9, int(10 * sheet.share(sheet.at(cell)))));
    return world.terrain(cell) == Terrain::wall ? '#' : '.';
  };
  view.is_barred = [&world](Cell from, Cell to) { return world.is_barred(from, to); };
  for (const Cell goal : goals) view.marks.push_back({goal, palette::goal, 'G'});
  return view;
}

}  // namespace gridwend::draw
