// Routes with the fewest bends, and with a cost for turning.

#include "tests/path/turning_oracle.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

TEST(Facing, CrossesAnOpenRoomWithOneBend) {
  const World world = World::create(12, 12, {{.neighbourhood = Neighbourhood::four}}).value();
  const PathOptions options{.waypoints = Waypoints::bends, .fewest_bends = true, .facing = {0, 1}};
  EXPECT_EQ(Finder(world).find({1, 1}, {9, 7}, options)->waypoints,
            (std::vector<Cell>{{1, 1}, {1, 7}, {9, 7}}));
}

TEST(Facing, AgreesWithTheOracle) {
  int bent = 0;
  for (int seed = 0; seed < 250; ++seed) {
    Scene scene(seed, {.longest_side = seed % 12 == 0 ? 60 : 26});
    Random& random = scene.random;
    Finder finder(scene.world, scene.mover);
    Landmarks landmarks(scene.world, scene.mover);
    if (seed % 4 == 0) landmarks.update().value();
    for (int round = 0; round < 3; ++round) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << " round " << round);
      scene.plain.overlay = {};
      scene.edit();
      if (random.percent(25)) scene.add_overlay();
      const Cell from = random.percent(90) ? scene.open_cell() : scene.any_cell();
      std::vector<Cell> goals(random.pick({1, 1, 3}));
      for (Cell& goal : goals) goal = scene.open_cell();
      const Cost step = scene.world.steps(1, scene.mover);
      PathOptions options{.max_cost = random.percent(20) ? random.below(60) * step : unlimited,
                          .closest = random.percent(40),
                          .overlay = &scene.plain.overlay,
                          .landmarks = &landmarks,
                          .budget = random.percent(30) ? random.below(600) : no_budget,
                          .fewest_bends = true,
                          .turn_cost = random.pick({0, 0, 1, step, 20 * step})};
      const auto directions = TurningOracle(scene.plain, from, options).directions();
      if (random.percent(60)) options.facing = directions[random.below(directions.size())];
      Path path = finder.find(from, Destination::any_of(goals), options).value();
      while (path.status == PathStatus::budget_spent) {
        if (const Cell cell = scene.any_cell(); random.percent(15)) {
          scene.world.set_terrain(cell, Terrain(scene.plain.terrain(cell) = random.below(2)))
              .value();
        }
        finder.resume(path, 700).value();
      }

      const TurningOracle oracle(scene.plain, from, options);
      std::map<Cell, Effort> efforts = oracle.search();
      std::erase_if(efforts, [&](const auto& end) { return end.second.first > options.max_cost; });
      Effort best{never, 0};
      for (const Cell goal : goals)
        best = std::min(best, efforts.contains(goal) ? efforts[goal] : best);
      ASSERT_EQ(path.status == PathStatus::found, best.first != never);
      if (path.status != PathStatus::found && options.closest) {
        const auto is_an_end = [&](const auto& end) {
          return end.first.floor == goals[0].floor && scene.plain.entry(end.first) != 0;
        };
        ASSERT_EQ(path.status == PathStatus::closest, std::ranges::any_of(efforts, is_an_end));
      }
      if (path.cells.empty()) continue;
      if (path.status == PathStatus::closest) best = efforts.at(path.cells.back());
      ASSERT_EQ(path.cost, best.first);
      ASSERT_EQ(oracle.walk(path.cells), best);
      ASSERT_TRUE(path.status == PathStatus::closest ||
                  std::ranges::count(goals, path.cells.back()));
      bent += int(best.second > 1);
    }
  }
  EXPECT_GT(bent, 150);
}

TEST(Facing, CountsTurnsAgainstTheLimit) {
  const World world = World::create(9, 1, {{.neighbourhood = Neighbourhood::four}}).value();
  const PathOptions about_turn{.max_cost = 9, .closest = true, .turn_cost = 3, .facing = {-1, 0}};
  const Path path = Finder(world).find({1, 0}, {8, 0}, about_turn).value();
  EXPECT_EQ(path.reason, PathReason::over_limit);
  EXPECT_EQ(path.cells.back(), (Cell{4, 0}));
}

TEST(Facing, RefusesMistakes) {
  const World world = World::create(9, 9, {{.neighbourhood = Neighbourhood::four}}).value();
  const auto find = [&](PathOptions options) {
    return Finder(world).find({0, 0}, {5, 5}, options);
  };
  EXPECT_TRUE(refused(find({.turn_cost = -1}), ErrorCode::invalid_argument, "negative"));
  EXPECT_TRUE(refused(find({.facing = {1, 1}}), ErrorCode::invalid_argument, "(1,1)"));
  EXPECT_TRUE(refused(find({.turn_cost = highest_cost}), ErrorCode::overflow, "too large"));
}

}  // namespace
}  // namespace gridwend::test
