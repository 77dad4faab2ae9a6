#include <climits>
#include <thread>

#include "tests/support/allocations.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/random.hpp"

namespace gridwend::test {
namespace {

double steps(const Field& field, Cell cell) {
  return double(field.cost(cell).value_or(no_way)) / field.step_cost();
}

/// One corridor that runs to and fro across the whole map.
World snake(int side, int cost) {
  std::vector<int> terrain(std::size_t(side) * side, cost);
  for (int y = 1; y < side; y += 2)
    std::fill_n(&terrain[y * side + (y % 4 == 1 ? 0 : 1)], side - 1, 0);
  return World::from_array(terrain, side, side).value();
}

TEST(Field, BendsAroundAWall) {
  const World world = drawn({"G.#..", "..#..", "....."});
  EXPECT_EQ(field_to(world, {0, 0}).to_text().value(), "0 1 # 7 8\n1 2 # 6 7\n2 3 4 5 6\n");
}

TEST(Field, StepsByTheLeastTotalNotTheLowestNeighbour) {
  const World world = drawn({"S9G", "..."});
  EXPECT_EQ(field_to(world, {2, 0}).next({0, 0}), (Cell{0, 1}));
}

TEST(Field, GoalsWithStartValuesOvertakeEachOther) {
  const World world = drawn({"a.....b.c"});
  Field field(world);
  field.compute(std::vector<Goal>{{{0, 0}, 0}, {{6, 0}, 5}, {{8, 0}, -4}}).value();
  EXPECT_EQ(field.to_text().value(), " 0  1  2  1  0 -1 -2 -3 -4\n");
  EXPECT_EQ(field.nearest_goal({3, 0}), (Cell{8, 0}));
  std::vector<Cell> tied;
  field.best_steps({2, 0}, tied);
  EXPECT_EQ(tied, (std::vector<Cell>{{3, 0}, {1, 0}}));

  field.compute(std::vector<Goal>{}).value();
  EXPECT_EQ(field.cost({0, 0}), std::nullopt);
  EXPECT_EQ(field.next({1, 0}), std::nullopt);
}

TEST(Field, AFleeingMonsterRunsForTheExit) {
  const auto flee = [](int width, int numerator, double holds, Cell ends) {
    const World world =
        drawn({"...." + std::string(width - 4, '#'), ".m@" + std::string(width - 3, '.')});
    Field field(world);
    field.flee_from(field_to(world, {2, 1}), {.numerator = numerator}).value();
    EXPECT_DOUBLE_EQ(steps(field, {1, 1}), holds);
    EXPECT_EQ(route_of(field, {1, 1}).back(), ends);
    return std::pair(route_of(field, {1, 1}), steps(field, ends));
  };
  const auto [route, last] = flee(30, 6, -2.4, {29, 1});
  EXPECT_EQ(std::vector(route.begin() + 1, route.begin() + 5),
            (std::vector<Cell>{{1, 0}, {2, 0}, {3, 0}, {3, 1}}));
  EXPECT_DOUBLE_EQ(last, -32.4);
  flee(16, 6, -1.6, {0, 0});
  flee(16, 8, -4.8, {15, 1});
}

TEST(Field, ThinWallsAndOneWayEdgesMakeTowardsAndOutwardDiffer) {
  const auto fenced = [](const Grid& grid) {
    World world = drawn({"A..B", "...."}, grid);
    world.set_edge({1, 0}, {2, 0}, Edge::wall).value();
    world.set_edge({1, 1}, {2, 1}, Edge::one_way).value();
    return world;
  };
  const World world = fenced(four_way);
  EXPECT_EQ(field_to(world, {0, 0}, {Flow::outward}).cost({3, 0}), 5);
  EXPECT_EQ(field_to(world, {0, 0}).to_text().value(), "0 1 . .\n1 2 . .\n");
  EXPECT_EQ(field_to(fenced({}), {2, 1}).cost({1, 0}), 140);
}

TEST(Field, SpreadsFromABlockedGoalAndStopsBesideIt) {
  const World world = drawn({"#..#"});
  const Field field = field_to(world, {3, 0});
  EXPECT_EQ(field.to_text().value(), "# 2 1 0\n");
  EXPECT_EQ(route_of(field, {0, 0}), (std::vector<Cell>{{0, 0}, {1, 0}, {2, 0}}));
}

TEST(Field, FollowsAnEdgeBesideABlockedGoal) {
  World world = World::from_array(std::array{0, 1, 1}, 3, 1).value();
  Field field = field_to(world, {0, 0});
  for (const Edge edge : {Edge::wall, Edge::open}) {
    world.set_edge({0, 0}, {1, 0}, edge).value();
    EXPECT_FALSE(field.is_current());
    field.update().value();
    EXPECT_EQ(field.cost({2, 0}), edge == Edge::open ? std::optional(140) : std::nullopt);
  }
}

TEST(Field, TiesLookStraight) {
  const World world = World::create(7, 3, {{.lengths = equal_diagonals}}).value();
  for (const Cell cell : route_of(field_to(world, {6, 1}), {0, 1})) EXPECT_EQ(cell.y, 1);
  const World plus = World::create(7, 3, {four_way}).value();
  std::vector<Cell> tied;
  field_to(plus, {6, 1}).best_steps({0, 0}, tied);
  EXPECT_EQ(tied, (std::vector<Cell>{{1, 0}, {0, 1}}));
}

TEST(Field, CostsPastSixteenBitsAreExact) {
  const World row = drawn({'S' + std::string(8000, '9')});
  EXPECT_EQ(field_to(row, {0, 0}, {Flow::outward}).cost({8000, 0}), 72'000);
  const World block = snake(16, 7);
  EXPECT_EQ(field_to(block, {0, 0}).cost({0, 14}), 134 * 70 * 7);
  const World dear = World::from_array(std::vector{65535, 1000, 1}, 3, 1).value();
  EXPECT_EQ(field_to(dear, {0, 0}).cost({2, 0}), (65535 + 1000) * 70);
}

TEST(Field, ACostTooLargeToAddUpIsAnErrorThatKeepsTheOldGoals) {
  for (const World& world :
       {snake(40, 65535), World::from_array(std::vector(600 * 16, 65535), 600, 16).value()}) {
    Field field = field_to(world, {0, 0}, {.max_cost = highest_cost - 1});
    EXPECT_EQ(field.cost({5, 0}), 5 * 70 * 65535);
    for (const Flow flow : {Flow::towards, Flow::outward}) {
      EXPECT_TRUE(
          refused(field.compute(Cell{1, 0}, {flow}), ErrorCode::overflow, "too large to add up"));
      EXPECT_EQ(field.cost({5, 0}), 5 * 70 * 65535);
    }
  }
}

TEST(Field, AnEditThatOverflowsIsAnErrorUntilItIsUndone) {
  World world = World::create(600, 3).value();
  Field field = field_to(world, {0, 0});
  world.fill({0, 0, 600, 3}, Terrain{65535}).value();
  EXPECT_TRUE(refused(field.update(), ErrorCode::overflow, "(468,1)"));
  EXPECT_TRUE(refused(field.update(), ErrorCode::overflow, "(468,1)"));
  EXPECT_FALSE(field.is_final({599, 0}));
  world.fill({0, 0, 600, 1}, Terrain::floor).value();
  field.update().value();
  EXPECT_EQ(field.cost({599, 0}), 599 * 70);
}

TEST(Field, BadInputLeavesItAsItWas) {
  const World world = drawn({"...."});
  const World other = drawn({"...."});
  const Field foreign = field_to(other, {0, 0});
  Field field = field_to(world, {0, 0});
  const Overlay overlay{.blocked = {{9, 9}}};
  EXPECT_TRUE(refused(field.compute({{1, 0}, {90, 4}}), ErrorCode::out_of_bounds,
                      "goal (90,4) is outside floor 0, which is 4x1"));
  EXPECT_TRUE(
      refused(field.compute(Cell{1, 0}, {.overlay = &overlay}), ErrorCode::out_of_bounds, "(9,9)"));
  EXPECT_TRUE(refused(field.add_goal({1, 0}, INT_MIN), ErrorCode::too_large, "(1,0)"));
  EXPECT_TRUE(refused(field.remove_goal({1, 0}), ErrorCode::invalid_argument, "no goal at (1,0)"));
  EXPECT_TRUE(refused(field.update(-1), ErrorCode::invalid_argument, "budget"));
  EXPECT_TRUE(refused(field.flee_from(foreign), ErrorCode::invalid_argument, "another world"));
  EXPECT_TRUE(refused(field.flee_from(field), ErrorCode::invalid_argument, "itself"));
  EXPECT_TRUE(refused(field.blend(std::vector<Desire>{{&foreign}}), ErrorCode::invalid_argument,
                      "another world"));
  std::vector<Cost> too_few(3);
  EXPECT_TRUE(refused(field.copy_costs(too_few), ErrorCode::invalid_argument, "3 elements"));
  EXPECT_EQ(field.to_text().value(), "0 1 2 3\n");
  EXPECT_EQ(field.cost({INT_MIN, INT_MAX, -1}), std::nullopt);
  EXPECT_EQ(field.next({4, 0}), std::nullopt);
}

TEST(Field, DesiresWeighGoalsAndLeaveUnreachableCellsOut) {
  World world = drawn({"a...m..b#."});
  const Field gold = field_to(world, {0, 0});
  const Field food = field_to(world, {7, 0});
  EXPECT_EQ(most_desired_step(std::vector<Desire>{{&gold, 3}, {&food, 2}}, {4, 0}).value(),
            (Cell{3, 0}));
  EXPECT_EQ(most_desired_step(std::vector<Desire>{{&gold, 1}, {&food, 2}}, {4, 0}).value(),
            (Cell{5, 0}));
  EXPECT_EQ(most_desired_step(std::vector<Desire>{{&gold, 1}, {&food, 1}}, {4, 0}).value(),
            std::nullopt);
  EXPECT_TRUE(refused(most_desired_step(std::vector<Desire>{{&gold, -1}}, {4, 0}),
                      ErrorCode::invalid_argument, "flee"));

  Field sum(world);
  sum.blend(std::vector<Desire>{{&gold, 1}, {&food, 2}}).value();
  EXPECT_EQ(sum.to_text().value(), "14 13 12 11 10  9  8  7  #  .\n");
  EXPECT_EQ(route_of(sum, {0, 0}).back(), (Cell{7, 0}));
  world.set_terrain({8, 0}, Terrain::floor).value();
  EXPECT_TRUE(refused(sum.update(), ErrorCode::invalid_argument, "derive it again"));
}

TEST(Field, TakesTheBestFreeStepOrStays) {
  const World world = World::create(3, 3).value();
  const Field field = field_to(world, {2, 1});
  EXPECT_EQ(field.next({0, 1}, [](Cell cell) { return cell != Cell{1, 1}; }), (Cell{1, 2}));
  EXPECT_EQ(field.next({0, 1}, [](Cell cell) { return cell.x == 0; }), std::nullopt);
  EXPECT_EQ(field.farthest(), (Cell{0, 0}));
}

TEST(Field, RecomputesAfterMoreEditsThanTheLogHolds) {
  World world = World::create(40, 40).value();
  Field field = field_to(world, {0, 0});
  Random random(1);
  for (int i = 0; i < 30'000; ++i)
    world.set_terrain({random.between(1, 39), random.below(40)}, Terrain(random.below(9))).value();
  field.update().value();
  EXPECT_EQ(field.to_text().value(), field_to(world, {0, 0}).to_text().value());
}

TEST(Field, ARepairAndARangeCostWhatTheyTouch) {
  World world = World::create(1024, 1024).value();
  Field field = field_to(world, {3, 3});
  const Work whole = field.work_done();
  world.set_terrain({700, 300}, Terrain::wall).value();
  field.update().value();
  EXPECT_LT(field.work_done() - whole, whole / 200);
  EXPECT_LT(field_to(world, {520, 520}, {.max_cost = world.steps(10)}).memory_bytes(), 16U << 10);
}

TEST(Field, AllocatesNothingOnceWarm) {
  World world = World::create(100, 100).value();
  Field flee(world);
  Field chase(world);
  const Overlay overlay{.blocked = {{5, 5}}};
  const auto frame = [&] {
    chase.compute(Cell{50, 50}, {.overlay = &overlay}).value();
    flee.flee_from(chase).value();
    EXPECT_TRUE(flee.next({40, 40}) && chase.next({0, 0}));
  };
  frame();
  frame();
  EXPECT_EQ(allocations_in(frame), 0U);
}

TEST(Field, ManyThreadsReadOneWorld) {
  const World world = snake(60, 2);
  const std::string expected = field_to(world, {0, 0}).to_text().value();
  std::vector<std::string> texts(16);
  {
    std::vector<std::jthread> threads;
    threads.reserve(texts.size());
    for (std::string& text : texts)
      threads.emplace_back([&] { text = field_to(world, {0, 0}).to_text().value(); });
  }
  for (const std::string& text : texts) EXPECT_EQ(text, expected);
}

}  // namespace
}  // namespace gridwend::test
