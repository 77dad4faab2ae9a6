// Stored routes and straight segments.

#include "tests/support/errors.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

TEST(StoredRoute, IsWalkedWhenItComesFromAnotherWorld) {
  World world = World::create(64, 64).value();
  World snapshot = world.clone();
  snapshot.set_terrain({0, 60}, Terrain::wall).value();
  Path own = Finder(world).find({0, 5}, {60, 5}).value();
  Path foreign = Finder(snapshot).find({0, 5}, {60, 5}).value();
  world.set_terrain({30, 5}, Terrain::wall).value();
  EXPECT_EQ(Finder(world).first_broken_step(foreign).value(), 30U);
  const World copy = world.clone();
  EXPECT_EQ(Finder(copy).first_broken_step(own).value(), 30U);
  EXPECT_EQ(Finder(snapshot).first_broken_step(own).value(), std::nullopt);
  EXPECT_EQ(Finder(world).first_broken_step(own).value(), 30U);
}

TEST(StoredRoute, BreaksAtTheWaypointBeyondANewWall) {
  World world = World::create(64, 64).value();
  world.fill({40, 0, 2, 30}, Terrain::wall).value();
  Finder finder(world);
  Path path = finder.find({0, 10}, {50, 10}, {.waypoints = Waypoints::any_angle}).value();
  const Cell corner = path.waypoints[1];
  const Cell middle{corner.x / 2, (10 + corner.y) / 2};
  world.fill({middle.x - 1, middle.y - 1, 3, 3}, Terrain::wall).value();
  Path by_cells = path;
  by_cells.waypoints.clear();
  ASSERT_EQ(finder.first_broken_step(by_cells).value(), std::nullopt);
  EXPECT_EQ(path.cells[finder.first_broken_step(path).value().value()], corner);
  path.cells.erase(path.cells.begin(), path.cells.begin() + 3);
  EXPECT_EQ(path.cells[finder.first_broken_step(path).value().value()], corner);
}

TEST(StoredRoute, IsWholeJustWhileEachStepAndSegmentCanBeWalked) {
  int broken_segments = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    Scene scene(seed, {.longest_side = 40});
    Finder finder(scene.world, scene.mover);
    Path path = finder
                    .find(scene.any_cell(), scene.open_cell(),
                          {.waypoints = seed % 4 == 0 ? Waypoints::bends : Waypoints::any_angle})
                    .value();
    Path by_cells{.cells = path.cells};
    for (int round = 0; round < 30 && !finder.first_broken_step(by_cells).value(); ++round) {
      bool is_whole = true;
      for (std::size_t i = 1; i < path.waypoints.size(); ++i) {
        const bool is_one_step =
            std::ranges::find(path.cells, path.waypoints[i - 1])[1] == path.waypoints[i];
        is_whole &= is_one_step ||
                    finder.can_walk_straight(path.waypoints[i - 1], path.waypoints[i]).value();
      }
      ASSERT_TRUE(is_whole || (round > 0 && seed % 4 != 0)) << "seed " << seed;
      ASSERT_EQ(!finder.first_broken_step(path).value(), is_whole)
          << "seed " << seed << " round " << round;
      broken_segments += int(!is_whole);
      scene.edit();
    }
  }
  EXPECT_GT(broken_segments, 30);
}

// The oracle: a segment touches a square if it comes within half a cell of its centre on both axes.
TEST(StraightSegment, IsWalkableIfEverySquareThatItTouchesIsOpen) {
  Random random(1);
  int walkable = 0;
  for (int round = 0; round < 3'000; ++round) {
    std::vector<int> cells(12 * 12);
    for (int& cell : cells) cell = random.percent(92) ? random.between(1, 9) : 0;
    const World world =
        World::from_array(cells, 12, 12, {.mover = {.footprint = square_footprint(1 + round % 2)}})
            .value();
    const Cell from{random.below(12), random.below(12)};
    const Cell to{random.below(12), random.below(12)};
    if (!world.entry_cost(from)) continue;
    const int across = to.x - from.x;
    const int down = to.y - from.y;
    bool expected = true;
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
      for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
        const bool is_touched = 2 * std::abs((x - from.x) * down - (y - from.y) * across) <=
                                std::abs(across) + std::abs(down);
        expected &= !is_touched || world.entry_cost({x, y}).has_value();
      }
    }
    ASSERT_EQ(Finder(world).can_walk_straight(from, to).value(), expected) << "round " << round;
    walkable += int(expected);
  }
  EXPECT_GT(walkable, 500);
}

TEST(StraightSegment, StopsAtThinWallsAndFloors) {
  World world = World::create(9, 9).value();
  world.add_floor({0, 0, 9, 9}).value();
  world.set_edge({3, 1}, {4, 1}, Edge::one_way).value();
  const Finder finder(world);
  EXPECT_TRUE(finder.can_walk_straight({0, 0}, {7, 2}).value());
  EXPECT_FALSE(finder.can_walk_straight({7, 2}, {0, 0}).value());
  EXPECT_FALSE(finder.can_walk_straight({7, 1}, {0, 1}).value());
  EXPECT_FALSE(finder.can_walk_straight({0, 0}, {0, 0, 1}).value());
  EXPECT_TRUE(
      refused(finder.can_walk_straight({0, 0}, {9, 0}), ErrorCode::out_of_bounds, "end (9,0)"));
}

TEST(NextTo, ALargeMoverStopsBesideItsTargetOnEverySide) {
  for (const Terrain target : {Terrain::wall, Terrain::floor}) {
    World world = World::create(11, 11, {four_way, {.footprint = square_footprint(2)}}).value();
    world.set_terrain({5, 5}, target).value();
    for (const auto& [from, end] :
         {std::pair{Cell{0, 5}, Cell{3, 5}}, {{9, 4}, {6, 4}}, {{5, 0}, {5, 3}}, {{4, 9}, {4, 6}}})
      EXPECT_EQ(Finder(world).find(from, Destination::next_to({5, 5}))->cells.back(), end);
  }
}

}  // namespace
}  // namespace gridwend::test
