// The nearest of a set of goals.

#include "tests/path/turning_oracle.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

bool arrives(const PlainWorld& plain, const GoalSetOptions& options, Cell position, Cell goal) {
  if (position.floor != goal.floor) return false;
  if (options.next_to) return plain.is_beside(position, {goal});
  return options.within ? plain.distance(position, {goal}) <= *options.within : position == goal;
}

void check_nearest(const PlainWorld& plain, Cell from, const std::multiset<Cell>& goals,
                   const GoalSetOptions& nearness, const PathOptions& options, const Path& path) {
  const TurningOracle oracle(plain, from, options);
  std::vector<std::pair<Effort, Cell>> reached;
  for (const auto& [cell, effort] : oracle.search()) reached.emplace_back(effort, cell);
  std::ranges::sort(reached);
  const auto best = std::ranges::find_if(reached, [&](const auto& end) {
    return std::ranges::any_of(
        goals, [&](Cell goal) { return arrives(plain, nearness, end.second, goal); });
  });
  if (best == reached.end() || best->first.first > options.max_cost) {
    ASSERT_EQ(path.status, PathStatus::unreachable);
    ASSERT_FALSE(path.goal);
    return;
  }
  ASSERT_EQ(path.status, PathStatus::found);
  ASSERT_EQ(path.cost, best->first.first);
  ASSERT_EQ(oracle.walk(path.cells), best->first);
  ASSERT_TRUE(path.goal && goals.contains(*path.goal));
  ASSERT_TRUE(arrives(plain, nearness, path.cells.back(), *path.goal));
}

TEST(Nearest, AgreesWithTheOracleWhileGoalsAndWallsComeAndGo) {
  int found = 0;
  int pauses = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Scene scene(seed, {.longest_side = seed % 4 == 0 ? 80 : 30});
    Random& random = scene.random;
    for (int ways = random.pick({0, 0, 3, 30, 400}); ways > 0; --ways) scene.add_way();
    const GoalSetOptions nearness = random.pick<GoalSetOptions>(
        {{}, {}, {.next_to = true}, {.within = random.pick({0, 3, 18})}});
    GoalSet goals = GoalSet::create(scene.world, nearness).value();
    std::multiset<Cell> expected;
    const auto add = [&] { goals.add(*expected.insert(scene.any_cell())).value(); };
    const auto remove = [&](Cell cell) {
      goals.remove(cell).value();
      expected.erase(expected.find(cell));
    };
    for (int count = random.pick({1, 2, 6, 30}); count > 0; --count) add();
    Finder finder(scene.world, scene.mover);
    for (int round = 0; round < 4; ++round) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << " round " << round);
      scene.plain.overlay = {};
      scene.edit();
      std::erase_if(expected, [&](Cell cell) { return !scene.plain.floors.contains(cell.floor); });
      if (random.percent(30)) scene.add_overlay();
      const Cell from = random.percent(90) ? scene.open_cell() : scene.any_cell();
      const Cost step = scene.world.steps(1, scene.mover);
      const PathOptions options{
          .max_cost = random.percent(15) ? random.below(40) * step : unlimited,
          .overlay = &scene.plain.overlay,
          .budget = random.percent(50) ? random.below(200) : no_budget,
          .turn_cost = random.percent(10) ? 3 * step : 0};
      Path path = finder.find_nearest(from, goals, options).value();
      for (; path.status == PathStatus::budget_spent; ++pauses) {
        const Cell cell = scene.any_cell();
        if (random.percent(15)) add();
        if (random.percent(20) && !expected.empty())
          remove(*std::next(expected.begin(), random.below(expected.size())));
        if (random.percent(30)) {
          scene.world.set_terrain(cell, Terrain(scene.plain.terrain(cell) = random.below(2)))
              .value();
        }
        finder.resume(path, 150).value();
      }
      std::multiset<Cell> loaded = expected;
      std::erase_if(loaded, [&](Cell cell) { return !scene.plain.has(cell); });
      ASSERT_NO_FATAL_FAILURE(check_nearest(scene.plain, from, loaded, nearness, options, path));
      ASSERT_EQ(goals.cells(), std::vector(expected.begin(), expected.end()));
      found += int(path.goal.has_value());
      if (path.goal) remove(*path.goal);
    }
  }
  EXPECT_GT(found, 300);
  EXPECT_GT(pauses, 300);
}

// The heuristic has no room for the last of these stairs.
TEST(Nearest, LooksPastHundredsOfWays) {
  World world = World::create(4, 1).value();
  for (int floor = 1; floor < 400; ++floor) {
    world.add_floor({0, 0, 4, 1}).value();
    world.add_way({{3, 0, floor - 1}, {0, 0, floor}}).value();
  }
  GoalSet goals = GoalSet::create(world).value();
  goals.add_each(std::vector<Cell>{{2, 0, 390}, {1, 0, 380}}).value();
  const Path path = Finder(world).find_nearest({0, 0}, goals).value();
  EXPECT_EQ(path.goal, (Cell{1, 0, 380}));
  EXPECT_EQ(path.cost, world.steps(380 * 4 + 1));
}

TEST(Nearest, TakesWorkForTheRouteAndNotForTheGoals) {
  World world = World::create(600, 600).value();
  world.fill({20, 0, 1, 40}, Terrain::wall).value();
  std::vector<Cell> cells(5'000);
  for (int i = 0; i < 5'000; ++i) cells[i] = {100 + i % 100 * 5, 100 + i / 100 * 10};
  GoalSet goals = GoalSet::create(world).value();
  goals.add_each(cells).value();
  goals.add({30, 3}).value();

  Finder nearby(world);
  Finder route(world);
  Path path;
  const PathOptions counted{.budget = 1'000'000};
  nearby.find_nearest({3, 3}, goals, counted, path).value();
  EXPECT_EQ(path.cost, route.find({3, 3}, {30, 3}, counted)->cost);
  EXPECT_LE(nearby.work_done(), 2 * route.work_done());
  EXPECT_EQ(allocations_in([&] { nearby.find_nearest({3, 3}, goals, counted, path).value(); }), 0U);

  // Walled off from half of the map, it still solves no block to learn that there is none.
  goals.remove({30, 3}).value();
  world.fill({90, 0, 1, 600}, Terrain::wall).value();
  Finder none(world);
  path = none.find_nearest({3, 3}, goals, {.budget = 1'000}).value();
  EXPECT_EQ(path.status, PathStatus::budget_spent);
  EXPECT_LT(none.work_done(), 1'100);
  none.resume(path).value();
  EXPECT_EQ(path.reason, PathReason::no_route);
  EXPECT_LE(none.work_done(), 4 * 5'000);
}

TEST(GoalSet, IsSavedAndCopied) {
  for (int seed = 0; seed < 40; ++seed) {
    Scene scene(seed);
    GoalSet goals = GoalSet::create(scene.world, {.within = seed % 3}).value();
    for (int count = 0; count < 60; ++count) goals.add(scene.any_cell()).value();
    World past_world = scene.world.clone();
    GoalSet past = goals.clone(past_world).value();
    for (int count = 0; count < 20; ++count) scene.edit();
    goals.add(scene.any_cell()).value();
    goals.remove(goals.cells()[0]).value();
    EXPECT_TRUE(refused(past.copy_from(goals), ErrorCode::invalid_argument, "worlds differ"));

    past_world.copy_from(scene.world).value();
    past.copy_from(goals).value();
    const Bytes save = goals.to_bytes().value();
    EXPECT_EQ(past.to_bytes().value(), save);
    const GoalSet loaded = GoalSet::from_bytes(past_world, save).value();
    EXPECT_EQ(loaded.cells(), goals.cells());
    const Cell from = scene.open_cell();
    EXPECT_EQ(Finder(past_world).find_nearest(from, loaded)->cells,
              Finder(scene.world).find_nearest(from, goals)->cells);
    for (int count = 0; count < 20; ++count) {
      if (const auto odd = GoalSet::from_bytes(past_world, forged(save, scene.random)))
        Finder(past_world).find_nearest(from, *odd).value();
    }
  }
}

TEST(GoalSet, CountsGoalsAndRefusesMistakes) {
  World world = World::create(9, 9).value();
  GoalSet goals = GoalSet::create(world).value();
  goals.add_each(std::vector<Cell>{{1, 1}, {1, 1}}).value();
  goals.remove({1, 1}).value();
  EXPECT_TRUE(refused(goals.add_each(std::vector<Cell>{{2, 2}, {9, 2}}), ErrorCode::out_of_bounds,
                      "(9,2)"));
  EXPECT_TRUE(refused(goals.remove({2, 2}), ErrorCode::invalid_argument, "no goal at (2,2)"));
  EXPECT_EQ(goals.count({1, 1}), 1U);
  EXPECT_TRUE(refused(GoalSet::create(world, {true, 2}), ErrorCode::invalid_argument, "not both"));
  EXPECT_TRUE(refused(GoalSet::create(world, {.within = -1}), ErrorCode::invalid_argument, "-1"));
  const World other = world.clone();
  EXPECT_TRUE(refused(Finder(other).find_nearest({0, 0}, goals), ErrorCode::invalid_argument,
                      "another world"));

  goals.add({1, 1, world.add_floor({0, 0, 3, 3}).value()}).value();
  world.remove_floor(1).value();
  world.add_floor({0, 0, 3, 3}).value();
  EXPECT_EQ(goals.size(), 1U);

  Finder finder(world);
  Path path = finder.find_nearest({8, 8}, goals, {.budget = 0}).value();
  goals = GoalSet::create(world).value();  // The paused search keeps the old goals.
  finder.resume(path).value();
  EXPECT_EQ(path.goal, (Cell{1, 1}));
}

}  // namespace
}  // namespace gridwend::test
