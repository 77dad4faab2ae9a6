// The members of Scene that give it heights, side costs and cost layers.

#include <algorithm>

#include "tests/support/scene.hpp"

namespace gridwend::test {

void Scene::choose_extras() {
  has_relief_ = extras_.percent(25);
  if (has_relief_ && extras_.percent(85)) {
    const auto limit = [&] { return extras_.pick<std::optional<int>>({{}, {}, 0, 1, 1, 3}); };
    plain.mover.climbing = {limit(), limit(), extras_.pick({0, 1, 2, 2, 300}),
                            extras_.pick({0, 0, 1}), extras_.percent(8)};
  }
  for (int count = extras_.pick({0, 0, 1, 2}); count > 0; --count)
    plain.cost_layers[CostLayer(world)] = {};
  if (extras_.percent(30)) plain.mover.layers = any_layers();
}

std::vector<LayerWeight> Scene::any_layers() {
  std::vector<LayerWeight> named;
  for (const auto& [id, layer] : plain.cost_layers) {
    if (extras_.percent(80)) named.push_back({id, extras_.pick({0, 1, 1, 1, 2, 3})});
  }
  return named;
}

void Scene::edit_extras() {
  if (!has_relief_ && plain.cost_layers.empty()) return;
  const auto& [number, floor] =
      *std::next(plain.floors.begin(), extras_.below(plain.floors.size()));
  const Rect bounds = floor.bounds;
  const Offset start{extras_.below(bounds.width), extras_.below(bounds.height)};
  const int side = extras_.pick({1, 1, 1, 3, 8, 40});
  const Rect area{bounds.x + start.x, bounds.y + start.y, std::min(side, bounds.width - start.x),
                  std::min(side, bounds.height - start.y)};
  if (!is_loaded(area, number)) return;
  const bool is_relief = has_relief_ && (plain.cost_layers.empty() || extras_.percent(50));
  is_relief ? edit_relief(area, number) : edit_layer(area, number);
}

void Scene::edit_relief(Rect area, int floor) {
  const bool is_level = extras_.percent(40);
  const bool is_for_sides = extras_.percent(30);
  const int base = extras_.between(-3, 3);
  const std::vector<Offset> headings = plain.sides();
  std::vector<int> heights;
  std::vector<SideCost> sides;
  for (int i = 0; i < area.width * area.height; ++i) {
    const Cell cell{area.x + i % area.width, area.y + i / area.width, floor};
    heights.push_back(base + (is_level ? 0 : extras_.between(-1, 1)));
    if (!plain.has(cell)) continue;
    if (!is_for_sides) {
      plain.heights[cell] = heights.back();
      continue;
    }
    const Cell other = plain.moved(cell, headings[extras_.below(headings.size())]);
    if (!plain.has(other) || other == cell || (i > 0 && extras_.percent(70))) continue;
    const int steps = extras_.percent(2) ? 400 : extras_.pick({0, 1, 5});
    sides.push_back({cell, other, steps});
    plain.side_costs[{cell, other}] = plain.side_costs[{other, cell}] = steps;
  }
  (is_for_sides ? world.set_side_costs(sides)
   : is_level   ? world.fill_height(area, base, floor)
                : world.paste_heights(area, heights, floor))
      .value();
}

void Scene::edit_layer(Rect area, int floor) {
  auto& [id, model] =
      *std::next(plain.cost_layers.begin(), extras_.below(plain.cost_layers.size()));
  CostLayer layer = CostLayer::of(world, id).value();
  const int bars = extras_.pick({0, 0, 10, 50});
  const auto any_value = [&] {
    return extras_.percent(bars) ? forbidden : extras_.pick({0, 0, 1, 4, 9});
  };
  const int kind = extras_.below(30);
  if (kind == 0) {
    model = {extras_.pick({0, 0, 2})};
    return layer.clear(model.elsewhere).value();
  }
  const bool is_fill = kind < 12;
  // One cell is now and then dear enough that its sum passes 16 bits.
  const bool is_dear = area.width * area.height == 1 && extras_.percent(10);
  std::vector<int> values(std::size_t(area.width) * area.height, is_dear ? 65'534 : any_value());
  std::vector<Surcharge> cells;
  for (int i = 0; i < std::ssize(values); ++i) {
    if (!is_fill && i > 0) values[i] = any_value();
    const Cell cell{area.x + i % area.width, area.y + i / area.width, floor};
    if (plain.has(cell)) cells.push_back({cell, model.cells[cell] = values[i]});
  }
  (is_fill     ? layer.fill(area, values[0], floor)
   : kind < 21 ? layer.paste(area, values, floor)
               : layer.set(cells))
      .value();
}

}  // namespace gridwend::test
