// Who fits where and at what pace, by worked cases and against the oracle.

#include "tests/field/checks.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

/// Two open floors, and the way that is being tried between them.
struct Bodies : testing::Test {
  Bodies() { world.add_floor({0, 0, 4, 1}).value(); }

  MoverId mover(const Body& body) { return world.add_mover({.body = body}).value(); }
  WayId way(WayKind kind, Cover cover = Cover::none, int opening = 0) {
    if (tried) world.remove_way(tried).value();
    return tried = world.add_way({top, bottom, kind, 1, false, cover, opening}).value();
  }

  World world = World::create(4, 1, {{.neighbourhood = Neighbourhood::four}}).value();
  Cell top{0, 0, 0};
  Cell bottom{0, 0, 1};
  WayId tried;
};

TEST_F(Bodies, GoUprightOrCrouchedOrNotAtAllInACrawl) {
  world.set_crawl({1, 0}, true).value();
  const auto expect = [&](const Body& body, Fit fit, std::optional<int> pace) {
    const MoverId kind = mover(body);
    EXPECT_EQ(world.fit_on({1, 0}, kind), fit) << body.width << " by " << body.height;
    EXPECT_EQ(world.pace_on({1, 0}, kind), pace);
    EXPECT_EQ(world.pace_on({2, 0}, kind), 3000);
    EXPECT_EQ(world.entry_cost({1, 0}, kind).value_or(0), pace ? 3000 / *pace : 0);
    for (const WayKind low : {WayKind::duct, WayKind::vent}) {
      EXPECT_EQ(world.fit_through(way(low, Cover::open), kind), fit);
      EXPECT_EQ(world.fit_through(way(low, Cover::shut), kind), Fit::no);
    }
  };
  expect({.width = 1500, .height = 1200, .opens_hatches = true}, Fit::upright, 3000);
  expect({.width = 1501, .height = 500}, Fit::no, {});
  expect({.width = 1300, .height = 1600}, Fit::crouched, 1500);
  expect({.width = 1301, .height = 1201}, Fit::no, {});
  expect({.width = 690, .height = 1601}, Fit::no, {});
  expect({.width = 690, .height = 1300, .flies = true}, Fit::no, {});
  EXPECT_EQ(world.entry_cost({1, 0}), 1);
}

TEST_F(Bodies, FlyersTakeWhatIsOpenButNoLiftOrPit) {
  const MoverId flyer = mover({.height = 600, .flies = true, .opens_hatches = true, .drops = true});
  EXPECT_EQ(world.pace_through(way(WayKind::ladder, Cover::open), flyer), 4000);
  EXPECT_EQ(world.pace_through(way(WayKind::duct), flyer), 2000);
  EXPECT_EQ(world.pace_through(way(WayKind::vent), flyer), 2000);
  EXPECT_EQ(world.pace_through(way(WayKind::spiral), flyer), 1800);
  EXPECT_EQ(world.fit_through(way(WayKind::ladder, Cover::shut), flyer), Fit::no);
  EXPECT_EQ(world.fit_through(way(WayKind::lift), flyer), Fit::no);
  EXPECT_EQ(world.fit_through(way(WayKind::pit), flyer), Fit::no);
}

TEST_F(Bodies, WalkersNeedTheSkillForAWay) {
  const MoverId plain = mover({});
  const MoverId climber = mover({.climbs = true, .drops = true});
  const MoverId opener = mover({.climbs = true, .opens_hatches = true});
  const auto takers = [&] {
    std::vector<MoverId> found = {plain, climber, opener};
    std::erase_if(found, [&](MoverId kind) { return !*world.is_reachable(top, bottom, kind); });
    return found;
  };
  way(WayKind::pit);
  EXPECT_EQ(takers(), std::vector{climber});
  EXPECT_FALSE(*world.is_reachable(bottom, top, climber));
  way(WayKind::ladder, Cover::shut);
  EXPECT_EQ(takers(), std::vector{opener});
  EXPECT_EQ(world.entry_cost(top, plain), 1) << "a shut hatch is floor";
  EXPECT_EQ(world.time_through(tried, opener), 2000);
  world.set_open(tried, true).value();
  EXPECT_EQ(takers(), (std::vector{climber, opener}));
  EXPECT_EQ(world.time_through(tried, opener), 1000);
}

TEST_F(Bodies, DoNotPassAnOpeningThatIsNarrower) {
  EXPECT_EQ(world.fit_through(way(WayKind::lift), mover({.width = 1180})), Fit::upright);
  EXPECT_EQ(world.fit_through(tried, mover({.width = 1181})), Fit::no);
  EXPECT_EQ(world.fit_through(way(WayKind::stairs, {}, 800), mover({.width = 801})), Fit::no);
}

TEST_F(Bodies, PayForAWayWithItsTimeInTheirOwnSteps) {
  const MoverId slow = mover({.move_speed = 500, .climbs = true});
  const MoverId fast = mover({.move_speed = 8000, .climbs = true});
  EXPECT_EQ(world.time_through(way(WayKind::lift), fast), 4000);
  EXPECT_EQ(world.move_cost(top, bottom, fast), 16);
  way(WayKind::ladder);
  EXPECT_EQ(world.move_cost(top, bottom, slow), 1) << "a quarter of a step, but at least one";
  EXPECT_EQ(world.move_cost(top, bottom, fast), 4);
  world.set_elevation(1, 12'000).value();
  EXPECT_EQ(world.move_cost(top, bottom, fast), 12);
}

TEST_F(Bodies, ThatFitAVentAreListed) {
  const MoverId rat = mover({.width = 300, .height = 200});
  mover({.width = 1400, .height = 2500});
  const MoverId imp = mover({.width = 690, .height = 1300});
  EXPECT_EQ(world.movers_that_fit(way(WayKind::vent, Cover::shut)),
            (std::vector{world.default_mover(), rat, imp}));
}

TEST_F(Bodies, ALiftJoinsEveryPairOfStopsAndOutlivesAFloor) {
  const Cell cellar{3, 0, world.add_floor({0, 0, 4, 1}).value()};
  const LiftId lift = world.add_lift({{top, bottom, cellar}}).value();
  EXPECT_EQ(world.move_cost(cellar, top, mover({.move_speed = 2000})), 6);
  world.remove_floor(1).value();
  EXPECT_EQ(world.lift(lift)->stops, (std::vector{top, cellar}));
  ASSERT_EQ(world.ways().size(), 1);
  world.remove_way(world.ways()[0]).value();
  EXPECT_TRUE(world.lifts().empty());
}

TEST_F(Bodies, BadOnesAreRefused) {
  constexpr ErrorCode invalid = ErrorCode::invalid_argument;
  EXPECT_TRUE(refused(world.add_mover({.body = Body{.width = 0}}), invalid, "width is 0"));
  EXPECT_TRUE(refused(world.add_mover({.body = Body{.move_speed = -1}}), invalid, "move_speed"));
  EXPECT_TRUE(refused(World::empty({.measures = {.cell_size = 0}}), invalid, "cell_size"));
  EXPECT_TRUE(refused(world.add_lift({{top}}), invalid, "number of stops is 1"));
  EXPECT_TRUE(refused(world.add_lift({{top, {1, 0}}}), invalid, "two stops on floor 0"));
  EXPECT_TRUE(refused(world.add_lift({{top, {0, 0, 5}}}), ErrorCode::out_of_bounds, "floor 5"));
  EXPECT_TRUE(world.ways().empty());
  EXPECT_TRUE(refused(world.set_open(way(WayKind::stairs), true), invalid, "no hatch or grate"));
}

TEST(BodySearches, AgreeWithTheOracleUnderEdits) {
  for (int seed = 0; seed < 150; ++seed) {
    Scene scene(seed, {.longest_side = 34, .bodies = true});
    Field field(scene.world, scene.mover);
    Finder finder(scene.world, scene.mover);
    const Cell goal = scene.open_cell();
    field.compute(goal).value();
    Landmarks landmarks(scene.world, scene.mover);
    landmarks.update().value();
    for (int round = 0; round < 4; ++round) {
      const std::vector<int> floors = scene.world.floors();
      for (int count = 0; count < round && floors == scene.world.floors(); ++count) scene.edit();
      if (floors != scene.world.floors()) break;
      field.update().value();
      const PlainCosts costs = plain_dijkstra(scene.plain, {{goal}}, Flow::towards);
      ASSERT_TRUE(has_costs(field, scene.plain.cells(), costs)) << "seed " << seed;
      for (int query = 0; query < 6; ++query) {
        const Cell from = scene.open_cell();
        if (scene.plain.entry(from) == 0 || scene.plain.entry(goal) == 0) continue;
        const Path path = *finder.find(from, goal, {.landmarks = query % 2 ? &landmarks : nullptr});
        ASSERT_EQ(path.cells.empty() ? never : path.cost, costs[from]) << "seed " << seed;
        ASSERT_EQ(*scene.world.is_reachable(from, goal, scene.mover), costs[from] != never);
      }
    }
  }
}

}  // namespace
}  // namespace gridwend::test
