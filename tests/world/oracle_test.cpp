// Moves and regions against the oracle, on seeded random worlds under edits.

#include <gtest/gtest.h>

#include "tests/support/printing.hpp"
#include "tests/support/scene.hpp"
#include "tests/support/targets.hpp"

namespace gridwend::test {
namespace {

/// For each open cell, the cells one move away.
using Moves = std::map<Cell, std::set<Cell>>;

Moves moves_of(const PlainWorld& plain) {
  Moves moves;
  for (const Cell cell : plain.cells()) {
    if (plain.entry(cell) == 0) continue;
    std::set<Cell>& onward = moves[cell];
    for (const PlainMove& move : plain.moves(cell)) onward.insert(move.to);
  }
  return moves;
}

std::set<Cell> reached_from(const Moves& moves, Cell start) {
  std::set<Cell> reached{start};
  for (std::vector<Cell> waiting{start}; !waiting.empty();) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    for (const Cell to : moves.at(cell)) {
      if (reached.insert(to).second) waiting.push_back(to);
    }
  }
  return reached;
}

void expect_copies_of_the_terrain(const World& world, const Scene& scene) {
  for (const int floor : world.floors()) {
    const Rect area = scene.plain.floors.at(floor).bounds;
    if (!scene.is_loaded(area, floor)) continue;
    std::vector<std::uint16_t> copy(std::size_t(area.width) * area.height, 999);
    world.copy_terrain(area, copy, floor).value();
    for (int i = 0; i < int(copy.size()); ++i) {
      const Cell cell{area.x + i % area.width, area.y + i / area.width, floor};
      ASSERT_EQ(Terrain(copy[i]), world.terrain(cell).value_or(Terrain::wall)) << cell;
    }
  }
}

void expect_the_oracles_moves(int first_seed) {
  for (int seed = first_seed; seed < first_seed + 40; ++seed) {
    Scene scene(seed, {.longest_side = 36});
    for (int count = seed % 3 * 15; count > 0; --count) scene.edit();
    const World world = seed % 2 == 0 ? scene.world.clone() : std::move(scene.world);
    expect_copies_of_the_terrain(world, scene);
    for (const Cell cell : scene.plain.cells()) {
      ASSERT_EQ(world.terrain(cell), Terrain(scene.plain.terrain(cell)));
      ASSERT_EQ(world.entry_cost(cell, scene.mover).value_or(0), scene.plain.entry(cell))
          << "seed " << seed << " at " << cell;
      if (scene.plain.entry(cell) == 0 && scene.random.percent(90)) continue;
      std::map<Cell, std::optional<Cost>> expected;
      for (const Cell near : Grid{.layout = world.grid().layout}.neighbours(cell)) expected[near];
      for (const PlainMove& move : scene.plain.moves(cell)) {
        expected[move.to] = std::min(expected[move.to].value_or(no_way), Cost(move.cost));
      }
      for (const auto& [to, cost] : expected) {
        ASSERT_EQ(world.move_cost(cell, to, scene.mover), cost)
            << "seed " << seed << " from " << cell << " to " << to;
      }
    }
  }
}

TEST(World, HasTheOraclesMovesAfterAnyEditsOnEveryInstructionSet) {
  int round = 0;
  for_each_target([&](const char*) { expect_the_oracles_moves(40 * round++); });
}

TEST(Regions, FollowEveryEdit) {
  for (int seed = 0; seed < 250; ++seed) {
    Scene scene(seed, {.longest_side = seed % 5 == 0 ? 80 : 40});
    for (int round = 0; round < 25; ++round) {
      scene.edit();
      ASSERT_EQ(scene.world.region_count(scene.mover).value(),
                scene.world.clone().region_count(scene.mover).value())
          << "seed " << seed;
      if (round % 12 != 0) continue;
      const Cell start = scene.random.percent(80) ? scene.open_cell() : scene.any_cell();
      const PlainCosts costs = plain_dijkstra(scene.plain, {{start}}, Flow::outward);
      for (const Cell cell : scene.plain.cells()) {
        if (scene.plain.entry(start) == 0 && scene.random.percent(95)) continue;
        ASSERT_EQ(scene.world.is_reachable(start, cell, scene.mover).value(), costs[cell] != never)
            << "seed " << seed << " to " << cell;
      }
    }
  }
}

TEST(Regions, AreCountedOverTwoWayMoves) {
  for (int seed = 0; seed < 100; ++seed) {
    Scene scene(seed, {.longest_side = 40});
    while (!scene.plain.ways.empty()) {  // Two opposed one-way ways are not a two-way move.
      scene.world.remove_way(scene.plain.ways.extract(scene.plain.ways.begin()).key()).value();
    }
    if (scene.plain.grid.wrap != Wrap::none) continue;
    const Moves all = moves_of(scene.plain);
    Moves mutual = all;
    for (auto& [from, onward] : mutual)
      std::erase_if(onward, [&, cell = from](Cell to) { return !all.at(to).contains(cell); });
    std::size_t count = 0;
    for (; !mutual.empty(); ++count) {
      for (const Cell cell : reached_from(mutual, mutual.begin()->first)) mutual.erase(cell);
    }
    ASSERT_EQ(scene.world.region_count(scene.mover).value(), count) << "seed " << seed;
  }
}

TEST(Regions, KnowWhetherAWallWouldCutAnyoneOff) {
  int cuts = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Scene scene(seed, {.longest_side = 9});
    const Moves before = moves_of(scene.plain);
    if (before.size() > 150) continue;
    const Cell cell = scene.open_cell();
    scene.plain.terrain(cell) = 0;
    const Moves after = moves_of(scene.plain);
    bool expected = false;
    for (const auto& [from, onward] : after) {
      const std::set<Cell> still = reached_from(after, from);
      for (const Cell to : reached_from(before, from))
        expected |= after.contains(to) && !still.contains(to);
    }
    Field field(scene.world, scene.mover);
    ASSERT_EQ(scene.world.would_cut_off(cell, scene.mover).value(), expected) << "seed " << seed;
    ASSERT_TRUE(field.is_current());
    cuts += int(expected);
  }
  EXPECT_GT(cuts, 15);
}

}  // namespace
}  // namespace gridwend::test
