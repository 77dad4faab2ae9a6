#include <gtest/gtest.h>

#include "path/hierarchy_builder.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/any_edit.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printing.hpp"
#include "tests/support/scene.hpp"
#include "tests/support/targets.hpp"

namespace gridwend::test {
namespace {

/// Costs from 1 to 9 in patches, with scattered walls.
World rough_ground(int side, std::uint64_t seed) {
  Random random(seed);
  World world = World::create(side, side).value();
  for (int y = 0; y < side; y += 4) {
    for (int x = 0; x < side; x += 4) world.fill({x, y, 4, 4}, Terrain(random.below(10))).value();
  }
  return world;
}

/// The oracle's price of the route, or `never` if one of its steps is no move.
std::int64_t price_of(const PlainWorld& world, const std::vector<Cell>& cells) {
  std::int64_t total = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    std::int64_t least = never;
    for (const PlainMove& move : world.moves(cells[i - 1]))
      least = move.to == cells[i] ? std::min(least, move.cost) : least;
    if (least == never) return never;
    total += least;
  }
  return total;
}

/// Lists each node's cell, and the cell and the cost of each of its arcs.
std::vector<std::int64_t> graph_of(const Hierarchy& hierarchy) {
  const auto& builder = detail::HierarchyBuilder::of(hierarchy);
  std::vector<std::int64_t> numbers;
  for (const detail::ClusterLevel& level : builder.usable_levels()) {
    for (detail::BlockId block = 0; block < builder.world().atlas.block_count(); ++block) {
      level.for_each_node(block, [&](detail::NodeId id, const detail::ClusterNode& node) {
        numbers.push_back(node.centre);
        for (const detail::ClusterArc& arc : level.arcs[id])
          numbers.insert(numbers.end(), {level.nodes.value(arc.to).centre, arc.cost});
      });
    }
  }
  return numbers;
}

TEST(Hierarchy, NoticesAFloorThatComesBackAfterARollback) {
  World played = rough_ground(64, 1);
  const World start = played.clone();
  played.remove_floor(played.add_floor({0, 0, 64, 64}).value()).value();
  World loaded = World::from_bytes(played.to_bytes().value()).value();
  Hierarchy hierarchy(loaded);
  hierarchy.update().value();
  loaded.copy_from(start).value();
  loaded.add_floor({0, 0, 64, 64}).value();
  EXPECT_FALSE(hierarchy.is_current());
  loaded.set_terrain({5, 5, 1}, Terrain::wall).value();
  hierarchy.update().value();
  EXPECT_TRUE(hierarchy.is_current());
}

TEST(Hierarchy, FindsALegalRouteWheneverThereIsOne) {
  int inexact = 0;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Scene scene(seed, {.longest_side = 200});
    Hierarchy hierarchy(scene.world, scene.mover);
    hierarchy.update().value();
    Finder finder(scene.world, scene.mover);
    for (int query = 0; query < 12; ++query) {
      scene.edit();
      hierarchy.update(scene.random.pick<Work>({0, 3'000, no_budget})).value();
      scene.plain.overlay = {};
      if (query % 4 == 3) scene.add_overlay();
      const Cell from = scene.any_cell();
      const std::vector<Cell> goals{scene.open_cell(), scene.open_cell()};
      const Destination to = query % 3 == 0 ? Destination::any_of(goals) : Destination(goals[0]);
      PathOptions options{.closest = query % 2 == 0, .overlay = &scene.plain.overlay};
      const Result<Path> exact = finder.find(from, to, options);
      if (!exact) continue;
      options.hierarchy = &hierarchy;
      if (query % 5 == 0) options.max_cost = exact->cost;
      if (query % 5 == 0 && exact->status != PathStatus::found) continue;
      if (query % 5 == 1) options.budget = 2'000;
      Path path = finder.find(from, to, options).value();
      while (path.status == PathStatus::budget_spent) finder.resume(path, 2'000).value();

      ASSERT_EQ(path.status, exact->status);
      if (path.cells.empty()) continue;
      ASSERT_EQ(path.cells[0], from);
      ASSERT_EQ(price_of(scene.plain, path.cells), path.cost);
      ASSERT_GE(path.cost, exact->cost);
      ASSERT_LE(path.cost, options.max_cost);
      inexact += int(path.cost > exact->cost);
    }
  }
  EXPECT_LT(inexact, 100);
}

TEST(Hierarchy, AfterEditsEqualsANewOne) {
  for (int seed = 0; seed < 14; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    World world = rough_ground(seed % 2 == 0 ? 400 : 120, seed);
    if (seed % 2 == 1) world.add_floor({0, 0, 150, 90}).value();
    Hierarchy kept(world);
    kept.update().value();
    for (int edit = 0; edit < 60; ++edit) {
      make_any_edit(world, random);
      kept.update(random.pick<Work>({0, 1'000, 30'000})).value();
    }
    kept.update().value();
    ASSERT_TRUE(kept.is_current());
    Hierarchy fresh(world);
    fresh.update().value();
    ASSERT_TRUE(graph_of(kept) == graph_of(fresh));
    // The work of a query counts every node and block that it touches.
    Finder one(world);
    Finder other(world);
    for (int query = 0; query < 25; ++query) {
      const Cell from = any_position(world, random);
      const Cell to = any_position(world, random);
      ASSERT_EQ(one.find(from, to, {.hierarchy = &kept}).value().cells,
                other.find(from, to, {.hierarchy = &fresh}).value().cells);
      ASSERT_EQ(one.work_done(), other.work_done());
    }
  }
}

// Very dear cells make the kernel change the width of its lanes, even in the blocks beside them.
TEST(Hierarchy, DependsOnNeitherPastEditsNorTheInstructionSet) {
  for (int seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    World world = seed % 2 == 0 ? rough_ground(200, seed) : World::create(200, 200).value();
    world.add_floor({0, 0, 8, 8}).value();
    Hierarchy kept(world);
    for (int edit = 0; edit < 150; ++edit) {
      kept.update().value();
      const Rect area{random.below(196), random.below(196), random.between(1, 4),
                      random.between(1, 4)};
      world.fill(area, Terrain(random.pick({0, 0, 1, 3, 200}))).value();
    }
    kept.update().value();
    for_each_target([&](const char*) {
      Hierarchy fresh(world);
      fresh.update().value();
      ASSERT_TRUE(graph_of(kept) == graph_of(fresh));
    });
  }
}

TEST(Hierarchy, LongRoutesAreNearlyTheCheapestForFarLessWork) {
  World world = rough_ground(768, 1);
  Hierarchy hierarchy(world);
  hierarchy.update().value();
  Finder exact(world);
  Finder coarse(world);
  Random random(2);
  double least = 0;
  double given = 0;
  Path path;
  for (int query = 0; query < 20; ++query) {
    const Cell from{random.below(100), random.below(768)};
    const Cell to{767 - random.below(100), random.below(768)};
    least += exact.find(from, to).value().cost;
    const auto find = [&] { coarse.find(from, to, {.hierarchy = &hierarchy}, path).value(); };
    find();
    given += path.cost;
    EXPECT_EQ(allocations_in(find), 0);
  }
  EXPECT_LT(given, 1.02 * least);
  EXPECT_LT(coarse.work_done() / 2, exact.work_done() / 5);

  const Work building = hierarchy.work_done();
  world.fill({302, 302, 5, 5}, Terrain::wall).value();
  EXPECT_FALSE(hierarchy.is_current());
  hierarchy.update().value();
  EXPECT_LT(hierarchy.work_done() - building, building / 50);
}

TEST(Hierarchy, AnEstimateAndItsOutlineAreThoseOfARealRoute) {
  int coarse = 0;
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Scene scene(seed, {.longest_side = 200, .bodies = seed % 4 == 0});
    Hierarchy hierarchy(scene.world, scene.mover);
    Finder finder(scene.world, scene.mover);
    std::vector<Cell> stops;
    for (int round = 0; round < 2; ++round) {
      hierarchy.update().value();
      if (round == 1) scene.edit();
      const Cell to = scene.open_cell();
      if (scene.plain.entry(to) == 0) continue;
      const PlainCosts least = plain_dijkstra(scene.plain, {{to}}, Flow::towards);
      for (int query = 0; query < 10; ++query) {
        Cell at = scene.open_cell();
        const Result<std::optional<Cost>> estimate = finder.estimate(at, to, hierarchy);
        if (!estimate.ok() || scene.plain.entry(at) == 0) continue;
        finder.outline(at, to, hierarchy, scene.random.pick({1, 40, 1000}), stops).value();
        ASSERT_EQ(estimate->has_value(), least[at] != never);
        ASSERT_EQ(stops.empty(), least[at] == never);
        if (stops.empty()) continue;
        ASSERT_GE(**estimate, least[at]);
        coarse += int(**estimate > least[at]);
        std::int64_t walked = 0;
        for (const Cell stop : stops) {
          const Path stretch = finder.find(std::exchange(at, stop), stop).value();
          ASSERT_EQ(stretch.status, PathStatus::found);
          walked += price_of(scene.plain, stretch.cells);
        }
        ASSERT_EQ(at, to);
        ASSERT_LE(walked, **estimate);
      }
    }
  }
  EXPECT_GT(coarse, 40);
}

TEST(Hierarchy, AnOutlineKeepsItsSpacingAndRefusesBadInput) {
  World world = World::create(400, 40).value();
  world.set_terrain({9, 9}, Terrain::wall).value();
  Hierarchy hierarchy(world);
  hierarchy.update().value();
  Finder finder(world);
  std::vector<Cell> stops;
  for (const int goal : {30, 399}) {
    finder.outline({0, 20}, {goal, 20}, hierarchy, goal / 3, stops).value();
    EXPECT_EQ(stops.size(), 3U);
  }
  finder.outline({5, 5}, {5, 5}, hierarchy, 64, stops).value();
  EXPECT_EQ(stops, (std::vector<Cell>{{5, 5}}));
  EXPECT_EQ(finder.estimate({399, 5}, {9, 9}, hierarchy).value(), std::nullopt);
  EXPECT_TRUE(refused(finder.outline({0, 0}, {1, 1}, hierarchy, 0, stops),
                      ErrorCode::invalid_argument, "spacing"));
  EXPECT_TRUE(
      refused(finder.estimate({0, 0}, {400, 0}, hierarchy), ErrorCode::out_of_bounds, "goal"));
}

TEST(Hierarchy, MustBeOfTheFindersWorldAndMover) {
  World world = World::create(4, 4).value();
  const Hierarchy hierarchy(world, world.add_mover({}).value());
  EXPECT_TRUE(refused(Finder(world).find({0, 0}, {3, 3}, {.hierarchy = &hierarchy}),
                      ErrorCode::invalid_argument, "another world or mover"));
}

TEST(Hierarchy, StartsAgainAfterMemoryRunsOut) {
  const World world = rough_ground(128, 3);
  const Cost cheapest = Finder(world).find({1, 1}, {126, 125}, {.closest = true}).value().cost;
  for (int nth = 1;; nth += 1 + nth / 4) {
    Hierarchy hierarchy(world);
    if (!fails_at_allocation(nth, [&] { hierarchy.update().value(); })) break;
    const PathOptions options{.closest = true, .hierarchy = &hierarchy};
    ASSERT_EQ(Finder(world).find({1, 1}, {126, 125}, options).value().cost, cheapest);
    hierarchy.update().value();
    ASSERT_TRUE(hierarchy.is_current());
  }
}

}  // namespace
}  // namespace gridwend::test
