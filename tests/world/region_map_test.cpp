// Named regions against a flood fill of the oracle's moves.

#include <algorithm>

#include "tests/support/allocations.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printing.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

using NamedCells = std::map<int, std::vector<Cell>>;

std::set<std::vector<Cell>> flood_regions(const PlainWorld& plain) {
  std::set<std::pair<Cell, Cell>> steps;
  std::set<Cell> left;
  for (const Cell cell : plain.cells()) {
    if (plain.entry(cell) == 0) continue;
    left.insert(cell);
    for (const PlainMove& move : plain.moves(cell)) {
      if (move.length != 0) steps.emplace(cell, move.to);
    }
  }
  std::multimap<Cell, Cell> joins;
  for (const auto& [from, to] : steps) {
    if (steps.contains({to, from})) joins.emplace(from, to);
  }
  for (const auto& [id, way] : plain.ways) {
    if (way.one_way || way.kind == WayKind::pit || !plain.steps_through(way)) continue;
    joins.emplace(way.from, way.to);
    joins.emplace(way.to, way.from);
  }
  std::set<std::vector<Cell>> regions;
  while (!left.empty()) {
    std::vector<Cell> cells{left.extract(left.begin()).value()};
    for (std::size_t i = 0; i < cells.size(); ++i) {
      for (auto [join, end] = joins.equal_range(cells[i]); join != end; ++join) {
        if (left.erase(join->second) != 0) cells.push_back(join->second);
      }
    }
    std::ranges::sort(cells);
    regions.insert(cells);
  }
  return regions;
}

NamedCells named_cells(RegionMap& map) {
  NamedCells all;
  for (const int name : map.names().value()) all[name] = map.cells(name).value();
  return all;
}

void check_reads(RegionMap& map, const PlainWorld& plain, const NamedCells& named) {
  std::map<Cell, int> names;
  std::set<std::vector<Cell>> regions;
  for (const auto& [name, cells] : named) {
    regions.insert(cells);
    for (const Cell cell : cells) names[cell] = name;
    const Region region = map.region(name).value();
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::y);
    const auto [first, last] = std::ranges::minmax(cells, {}, &Cell::floor);
    const Rect bounds{left.x, top.y, right.x - left.x + 1, bottom.y - top.y + 1};
    ASSERT_EQ(region,
              (Region{name, std::ssize(cells), region.cell, bounds, first.floor, last.floor}));
    ASSERT_EQ(map.name_at(region.cell).value(), name);
  }
  ASSERT_TRUE(regions == flood_regions(plain));
  for (const auto& [number, floor] : plain.floors) {
    if (plain.is_endless) break;
    const Rect bounds = floor.bounds;
    std::vector<int> labels(floor.terrain.size());
    map.copy_labels(labels, number).value();
    for (int i = 0; i < std::ssize(labels); ++i) {
      const Cell cell{bounds.x + i % bounds.width, bounds.y + i / bounds.width, number};
      ASSERT_EQ(labels[i], names.contains(cell) ? names[cell] : no_region) << cell;
    }
  }
}

std::vector<int> differing(NamedCells before, NamedCells after) {
  std::set<int> names;
  for (const NamedCells& side : {before, after}) {
    for (const auto& [name, cells] : side) {
      if (before[name] != after[name]) names.insert(name);
    }
  }
  return {names.begin(), names.end()};
}

TEST(RegionMap, AgreesWithAFloodFillThroughEditsSavesAndCopies) {
  for (int seed = 0; seed < 80; ++seed) {
    Scene scene(seed, {.longest_side = seed % 8 == 0 ? 60 : 36, .bodies = seed % 5 == 0});
    RegionMap map(scene.world, scene.mover);
    World twin_world = scene.world.clone();
    RegionMap twin = map.clone(twin_world).value();
    NamedCells baseline;
    for (int round = 0; round < 12; ++round) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << " round " << round);
      for (int count = scene.random.pick({1, 1, 5}); count > 0; --count) scene.edit();
      scene.world.would_cut_off(scene.any_cell(), scene.mover).value();
      const Bytes save = map.to_bytes().value();  // It has unread edits.
      twin_world.copy_from(scene.world).value();
      twin.copy_from(map).value();
      RegionMap loaded = RegionMap::from_bytes(scene.world, save).value();

      const NamedCells named = named_cells(map);
      if (round % 4 == 3) {
        ASSERT_NO_FATAL_FAILURE(check_reads(map, scene.plain, named));
        const World reloaded = World::from_bytes(scene.world.to_bytes().value()).value();
        RegionMap fresh(reloaded, scene.mover);
        ASSERT_TRUE(named_cells(fresh) == named);
      }
      for (RegionMap* each : {&map, &twin, &loaded}) {
        ASSERT_EQ(each->changed().value(), differing(baseline, named));
        ASSERT_EQ(each->to_bytes().value(), save);
        for (const auto& [name, cells] : named)
          ASSERT_EQ(each->region(name).value(), loaded.region(name).value());
      }
      if (scene.random.percent(60)) {
        map.clear_changed().value();
        baseline = named;
      }
    }
  }
}

TEST(RegionMap, ReportsARoomOnlyOnceItIsShut) {
  World world = World::create(40, 40).value();
  world.fill({10, 10, 12, 7}, Terrain::wall).value();
  world.fill({11, 11, 10, 5}, Terrain::floor).value();
  world.set_terrain({10, 12}, Terrain::floor).value();
  RegionMap map(world);
  map.clear_changed().value();
  world.set_terrain({30, 30}, Terrain(5)).value();
  EXPECT_TRUE(map.changed()->empty());

  world.set_terrain({10, 12}, Terrain::wall).value();
  const int room = *map.name_at({15, 13}).value();
  EXPECT_EQ(map.changed().value(), (std::vector{*map.name_at({0, 0}).value(), room}));
  EXPECT_EQ(map.region(room)->bounds, (Rect{11, 11, 10, 5}));
  EXPECT_EQ(map.name_at({10, 12}).value(), std::nullopt);

  world.set_terrain({10, 12}, Terrain::floor).value();
  EXPECT_TRUE(map.changed()->empty());
  EXPECT_TRUE(refused(map.region(room), ErrorCode::stale_id, "no region has the name"));
  EXPECT_TRUE(refused(map.name_at({40, 0}), ErrorCode::out_of_bounds, "(40,0)"));
  EXPECT_TRUE(refused(map.copy_labels({}), ErrorCode::invalid_argument, "room for 0 labels"));
}

TEST(RegionMap, LosesNoChangeWhenMemoryRunsOut) {
  for (std::size_t nth = 1;; ++nth) {
    World world = World::create(40, 20).value();
    world.fill({30, 0, 1, 20}, Terrain::wall).value();
    RegionMap map(world);
    map.clear_changed().value();
    world.fill({5, 0, 1, 20}, Terrain::wall).value();
    const bool has_failed = fails_at_allocation(nth, [&] { map.names().value(); });
    ASSERT_EQ(map.changed().value(), (std::vector{0, *map.name_at({6, 0}).value()})) << nth;
    if (!has_failed) break;
  }
}

}  // namespace
}  // namespace gridwend::test
