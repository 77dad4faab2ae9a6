// What a field costs apart from a full computation: ranges, memory, repair and hunts.

#include <algorithm>

#include "bench/harness.hpp"
#include "bench/tcod.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

void time_ranges(Report& report) {
  std::vector<double> times;
  std::vector<double> bytes;
  for (const int side : {64, 4096}) {
    const World world = repeating_map(side).world();
    const int middle = side / 128 * 64;
    const std::size_t before = heap_bytes();
    Field field(world);
    times.push_back(race({[&] {
                           for (int i = 0; i < 1600; ++i)
                             field
                                 .compute(Cell{middle + 12 + i % 40, middle + 12 + i / 40},
                                          {.max_cost = world.steps(10)})
                                 .value();
                         }},
                         5)[0] /
                    1600);
    bytes.push_back(double(heap_bytes() - before));
  }
  report.push_back(
      {"field of range 10, time: 64x64 / 4096x4096", times[0], times[1], "ns", 1 / 1.2});
  report.push_back(
      {"field of range 10, memory: 64x64 / 4096x4096", bytes[0], bytes[1], "bytes", 1 / 1.2});
}

void time_huge(Report& report) {
  constexpr int side = 8192;
  const World world = repeating_map(side).world();
  const std::size_t before = heap_bytes();
  Field field(world);
  const double time = time_once([&] { field.compute(Cell{100, 100}).value(); });
  require_agreement(field.cost({side - 1, side - 1}) ==
                        Finder(world).find({side - 1, side - 1}, {100, 100})->cost,
                    "8192x8192");
  report.push_back({"field memory on 8192x8192 / limit", 5.5,
                    double(heap_bytes() - before) / side / side, "bytes/cell", 1});
  report.push_back({"field first computation on 8192x8192 / one second", 1000, time / 1e6, "ms"});
}

void time_repairs(Report& report, const Map& map) {
  World world = map.world();
  Field field(world);
  Field fresh(world);
  std::vector<double> ratios;
  std::vector<double> repairs;
  double recompute = 0;
  const std::vector<Cell> goals = spread_cells(map, 4);
  const std::vector<Cell> cells = spread_cells(map, 300);
  for (const Cell goal : goals) {
    field.compute(goal).value();
    const double full = race({[&] { fresh.compute(goal).value(); }})[0];
    recompute += full / goals.size();
    // Random cells, and those around the goal, where an edit changes most.
    std::vector<Cell> edited = cells;
    for (const Cell near : Grid{}.neighbours(goal, *world.bounds())) edited.push_back(near);
    for (const Cell cell : edited) {
      std::array<double, 4>
          times{};  // Each edit is made twice, so that a stray pause is not its worst.
      for (double& time : times) {
        world
            .set_terrain(cell,
                         world.terrain(cell) == Terrain::wall ? Terrain::floor : Terrain::wall)
            .value();
        time = time_once([&] { field.update().value(); });
      }
      repairs.push_back(times[0]);
      ratios.push_back(std::max(std::min(times[0], times[2]), std::min(times[1], times[3])) / full);
    }
    require_agreement(std::all_of(cells.begin(), cells.end(),
                                  [&](Cell cell) { return field.cost(cell) == fresh.cost(cell); }),
                      "repairs on " + map.name);
  }
  const bool has_target = map.width == 1024;
  report.push_back({"field recompute / median repair on " + map.name, recompute / 1000,
                    median(repairs) / 1000, "us", has_target ? std::optional(200) : std::nullopt});
  report.push_back({"field recompute / worst repair on " + map.name, 1,
                    *std::max_element(ratios.begin(), ratios.end()), "recomputes",
                    has_target ? std::optional(1 / 1.5) : std::nullopt});
}

void time_pack(Report& report) {
  constexpr int frames = 20;
  Report rows;
  for (const Map& map : public_maps()) {
    if (map.width != 512) continue;
    const World world = map.world(Tcod::grid);
    std::vector<Cell> trail = spread_cells(map, 1);
    std::vector<Cell> near;
    Field around(world);
    around.compute(trail[0], {.max_cost = world.steps(48)}).value();
    around.cells_between(0, world.steps(2), trail);
    around.cells_between(0, highest_cost, near);

    Hunts hunts(world);
    const CreatureId target = hunts.add(trail[0]).value();
    test::Random random(1);
    std::vector<std::pair<CreatureId, Cell>> pack(1000);
    for (auto& [hunter, cell] : pack) {
      cell = near[random.below(near.size())];
      hunter = hunts.add(cell).value();
      hunts.hunt(hunter, target).value();
    }
    Tcod tcod(map);
    const std::vector<double> times =
        race({[&] { tcod.compute(trail[(frames - 1) % trail.size()]); },
              [&] {
                for (int frame = 0; frame < frames; ++frame) {
                  hunts.move(target, trail[frame % trail.size()]).value();
                  hunts.update().value();
                  for (const auto& hunter : pack) keep(hunts.next(hunter.first));
                }
              }});
    for (const auto& [hunter, cell] : pack) {
      require_agreement(std::abs(hunts.cost(hunter)->value_or(0) / 100.0 - tcod.steps(cell)) < 0.01,
                        "hunts on " + map.name);
    }
    rows.push_back({"field frame of 1,000 hunters / libtcod, " + map.name, times[0] / 1000,
                    times[1] / frames / 1000, "us"});
  }
  add_with_mean(report, rows, "field frame of 1,000 hunters / libtcod", 100);
}

void measure_targets(Report& report) {
  const World world = repeating_map(4096).world();
  test::Random random(2);
  const std::size_t before = heap_bytes();
  Hunts hunts(world, {.max_steps = 10});
  for (int i = 0; i < 1000; ++i) {
    const Cell cell{random.between(20, 4000), random.between(20, 4000)};
    const CreatureId target = hunts.add(cell).value();
    hunts.hunt(hunts.add({cell.x + 20, cell.y}).value(), target)
        .value();  // Out of range, so the map is whole.
  }
  hunts.update().value();
  require_agreement(hunts.counters().maps == 1000, "the maps kept");
  report.push_back({"field memory of a target with range 10 / limit", 16,
                    double(heap_bytes() - before) / 1000 / 1024, "KiB", 1});
}

void time_upkeep(Report& report) {
  time_ranges(report);
  time_huge(report);
  for (const Map& map : public_maps()) {
    if (map.width >= 512) time_repairs(report, map);
  }
  time_pack(report);
  measure_targets(report);
}

const Suite suite("field", time_upkeep);

}  // namespace
}  // namespace gridwend::bench
