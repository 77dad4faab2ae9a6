// What a field costs apart from a full computation: ranges, memory, repair and hunts.

#include <algorithm>
#include <ctime>

#include "bench/harness.hpp"
#include "bench/tcod.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

void time_ranges(Report& report) {
  constexpr int turns = 7;
  constexpr int goals_a_turn = 40 * 40 / (turns + 1);
  const World worlds[] = {repeating_map(64).world(), repeating_map(4096).world()};
  const auto compute_share = [&](Field& field, int size, int turn) {
    for (int i = turn; i < 40 * 40; i += turns + 1) {
      const Cell goal{size * 2048 + 12 + i % 40, size * 2048 + 12 + i / 40};
      field.compute(goal, {.max_cost = worlds[size].steps(10)}).value();
    }
  };
  Field fields[] = {Field(worlds[0]), Field(worlds[1])};
  int turn = 0;
  std::vector<double> times = race_fresh(
      turns, [&](int next) { turn = next; },
      {[&] { compute_share(fields[0], 0, turn); }, [&] { compute_share(fields[1], 1, turn); }});
  std::vector<double> bytes;
  for (const int size : {0, 1}) {
    times[size] /= goals_a_turn;
    const std::size_t before = heap_bytes();
    Field field(worlds[size]);
    for (int share = 0; share <= turns; ++share) compute_share(field, size, share);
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
  report.push_back({"field memory on 8192x8192 / limit", 3.5,
                    double(heap_bytes() - before) / side / side, "bytes/cell", 1});
  report.push_back({"field first computation on 8192x8192 / one second", 1000, time / 1e6, "ms"});
}

/// Nanoseconds of this thread's own time, so that a pause of the machine is not a worst case.
template <class Work>
double processor_time(Work&& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e9 * double(time.tv_sec) + double(time.tv_nsec);
  };
  const double start = now();
  work();
  return now() - start;
}

void time_repairs(Report& report, const Map& map) {
  World world = map.world();
  Field field(world);
  Field fresh(world);
  std::vector<double> ratios;
  std::vector<double> repairs;
  double recompute = 0;
  const std::vector<Cell> goals = spread_cells(map, 4);
  const std::vector<Cell> all_cells = spread_cells(map, 300 * 4);
  fresh.compute(all_cells[0]).value();
  for (int turn = 0; turn < 4; ++turn) {
    const Cell goal = goals[turn];
    const double full = processor_time([&] { fresh.compute(goal).value(); });
    recompute += full / goals.size();
    field.compute(goal).value();
    // The edits are to random cells, and to those around the goal, where one changes most.
    const std::vector<Cell> cells = share_for(turn, 3, all_cells);
    std::vector<Cell> edited = cells;
    for (const Cell beside : Grid{}.neighbours(goal, *world.bounds())) edited.push_back(beside);
    for (const Cell cell : edited) {
      for (const bool is_undoing : {false, true}) {
        world
            .set_terrain(cell,
                         world.terrain(cell) == Terrain::wall ? Terrain::floor : Terrain::wall)
            .value();
        double time = 0;
        ratios.push_back(
            processor_time([&] { time = time_once([&] { field.update().value(); }); }) / full);
        if (!is_undoing) repairs.push_back(time);
      }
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
                    has_target ? std::optional(0.8) : std::nullopt});
}

/// The part of a map that a field has reached, in the smallest box around it.
struct Cutout {
  Cutout(const Map& whole, const std::vector<Cell>& cells)
      : corner{std::ranges::min(cells, {}, &Cell::x).x, std::ranges::min(cells, {}, &Cell::y).y},
        map{whole.name, std::ranges::max(cells, {}, &Cell::x).x - corner.x + 1,
            std::ranges::max(cells, {}, &Cell::y).y - corner.y + 1} {
    map.costs.resize(std::size_t(map.width) * map.height);
    for (const Cell cell : cells) map.costs[inside(cell).y * map.width + inside(cell).x] = 1;
  }
  Cell inside(Cell cell) const { return {cell.x - corner.x, cell.y - corner.y}; }

  Cell corner;
  Map map;
};

/// A frame moves the target to a new cell, and finds the next step of each hunter within 48 steps.
/// libtcod has no limit on its search, so it gets a map that was cut to that range beforehand.
void time_pack(Report& report) {
  constexpr int range = 48;
  constexpr int wander = 3;
  Report rows;
  for (const Map& map : public_maps()) {
    if (map.width != 512) continue;
    const World world = map.world(Tcod::grid);
    Field around(world);
    around.compute(spread_cells(map, 1)[0], {.max_cost = world.steps(range + wander)}).value();
    const auto cells_within = [&](int steps) {
      std::vector<Cell> cells;
      around.cells_between(0, world.steps(steps), cells);
      return cells;
    };
    const std::vector<Cell> trail = cells_within(wander);
    const std::vector<Cell> lairs = cells_within(range);
    const Cutout cutout(map, cells_within(range + wander));

    Hunts hunts(world);
    const CreatureId target = hunts.add(trail.back()).value();
    test::Random random(1);
    std::vector<std::pair<CreatureId, Cell>> pack(1000);
    for (auto& [hunter, cell] : pack) {
      cell = lairs[random.below(lairs.size())];
      hunter = hunts.add(cell).value();
      hunts.hunt(hunter, target).value();
    }
    Tcod tcod(cutout.map);
    Cell prey;
    const std::vector<double> times =
        race_fresh(int(trail.size()) - 1, [&](int frame) { prey = trail[frame]; },
                   {[&] {
                      tcod.compute(cutout.inside(prey));
                      for (const auto& hunter : pack) keep(tcod.next(cutout.inside(hunter.second)));
                    },
                    [&] {
                      hunts.move(target, prey).value();
                      hunts.update().value();
                      for (const auto& hunter : pack) keep(hunts.next(hunter.first));
                    }});
    for (const auto& [hunter, cell] : pack) {
      require_agreement(std::abs(hunts.cost(hunter)->value_or(0) / 100.0 -
                                 tcod.steps(cutout.inside(cell))) < 0.01,
                        "hunts on " + map.name);
    }
    rows.push_back({"field frame of 1,000 hunters / libtcod, " + map.name, times[0] / 1000,
                    times[1] / 1000, "us"});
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
