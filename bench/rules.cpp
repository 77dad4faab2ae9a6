// Fields under cost layers, heights and side costs, against fields on maps that have only costs.

#include <cmath>

#include "bench/harness.hpp"
#include "bench/maps.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

constexpr int turns = 12;

/// Times fields to fresh goals on the two worlds. With `must_agree` they have the same costs.
Row race_fields(const std::string& name, const Map& map, const World& plain, const World& ruled,
                const Overlay* overlay, bool must_agree) {
  const std::vector<Cell> goals = spread_cells(map, turns + 1);
  Field fields[] = {Field(plain), Field(ruled)};
  Cell goal;
  const std::vector<double> times =
      race_fresh(turns,
                 [&](int turn) {
                   goal = goals[turn];
                   // A field that names the same layers again would find their blocks ready.
                   fields[1].compute(goal, {.max_cost = 0}).value();
                 },
                 {[&] { fields[0].compute(goal).value(); },
                  [&] { fields[1].compute(goal, {.overlay = overlay}).value(); }});
  for (const Cell cell : goals)
    require_agreement(!must_agree || fields[0].cost(cell) == fields[1].cost(cell), name);
  return {"rules " + name + ", " + map.name, times[0] / 1e3, times[1] / 1e3, "us", 1 / 1.3};
}

/// `bars` is the chance, in percent, that a patch of the layer is barred.
Row time_layer(const Map& map, int bars) {
  const Map danger = with_costs(map, 4);
  std::vector<int> extras(danger.costs.begin(), danger.costs.end());
  std::vector<int> summed(map.costs.begin(), map.costs.end());
  for (std::size_t i = 0; i < extras.size(); ++i) {
    const std::size_t patch = i % map.width / 4 + i / map.width / 4 * map.width;
    if (test::Random(patch).percent(bars)) extras[i] = forbidden;
    summed[i] = summed[i] != 0 && extras[i] != forbidden ? summed[i] + 2 * extras[i] : 0;
  }
  World world = map.world();
  CostLayer layer(world);
  layer.assign(extras).value();
  const Overlay overlay{.layers = {{layer, 2}}};
  return race_fields(bars == 0 ? "field under a layer / the summed map"
                               : "field under a layer with bars everywhere / the summed map",
                     map, World::from_array(summed, map.width, map.height).value(), world, &overlay,
                     true);
}

Row time_hills(const Map& map) {
  std::vector<int> heights(map.costs.size());
  for (int i = 0; i < std::ssize(heights); ++i) {
    const auto [y, x] = std::div(i, map.width);
    heights[i] = int(6 * std::sin(x / 9.0) * std::cos(y / 13.0) + 3 * std::sin((x + y) / 5.0));
  }
  const Mover climber{.climbing = {.max_up = 1, .max_down = 2, .up_cost = 2}};
  World world = World::from_array(map.costs, map.width, map.height, {.mover = climber}).value();
  world.paste_heights({0, 0, map.width, map.height}, heights).value();
  return race_fields("field over hills / costs alone", map, map.world(), world, nullptr, false);
}

/// A river runs down the map every 24 columns, and winds as it goes.
Row time_rivers(const Map& map) {
  std::vector<SideCost> sides;
  for (int y = 0; y + 1 < map.height; ++y) {
    for (int x = 10; x + 6 < map.width; x += 24) {
      const int bank = x + std::abs(y / 3 % 8 - 4);
      sides.push_back({{bank, y}, {bank + 1, y}, 4});
    }
  }
  World world = map.world();
  world.set_side_costs(sides).value();
  return race_fields("field over rivers / costs alone", map, map.world(), world, nullptr, false);
}

void time_rules(Report& report) {
  for (const int side : {256, 1024}) {
    const Map map = with_costs(largest_map(side), 1);
    report.insert(report.end(),
                  {time_layer(map, 0), time_layer(map, 3), time_hills(map), time_rivers(map)});
  }
}

const Suite rules_suite("rules", time_rules);

}  // namespace
}  // namespace gridwend::bench
