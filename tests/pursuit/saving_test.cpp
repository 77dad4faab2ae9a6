#include "tests/support/twin_games.hpp"

namespace gridwend::test {
namespace {

TEST(ChaseSaves, ALoadedCopiedOrRolledBackGameGoesOnExactly) {
  for (std::uint64_t seed = 0; seed < 24; ++seed)
    ASSERT_NO_FATAL_FAILURE(expect_twins_to_agree<Pursuit>(seed, 300));
  // These roll back to before a hunter was added, which has left its mark on the cells.
  for (const int seed : {112, 469}) expect_twins_to_agree<Pursuit>(seed, 60);
}

TEST(ChaseSaves, AForgedOneIsRefusedOrSound) {
  int loaded = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) loaded += play_forged_saves<Pursuit>(seed, 60);
  EXPECT_GT(loaded, 50);
}

TEST(ChaseSaves, AreRefusedByOtherWorlds) { expect_other_worlds_refused<Pursuit>(); }

TEST(ChaseSaves, ACopySurvivesALackOfMemory) { expect_copy_to_survive_no_memory<Pursuit>(1); }

/// Two floors that are 40 metres apart. `spare_ways` come and go first, which gives the rest other
/// ids.
World deep_shaft(int spare_ways) {
  World world = World::create(10, 3).value();
  world.add_floor({0, 0, 10, 3}).value();
  world.set_elevation(1, -40'000).value();
  for (; spare_ways > 0; --spare_ways) {
    world.remove_lift(world.add_lift({.stops = {{0, 0, 0}, {0, 0, 1}}}).value()).value();
    world.remove_mover(world.add_mover({}).value()).value();
  }
  world.add_lift({.stops = {{9, 1, 0}, {9, 1, 1}}}).value();
  world.add_mover({.body = Body{}}).value();
  return world;
}

Pursuit ride_down_to(World& world, int height) {
  Pursuit chase = Pursuit::create(world).value();
  for (const Cell cell : {Cell{9, 1, 0}, {9, 1, 1}, {2, 1, 1}}) chase.move_party(cell).value();
  chase.add({{7, 1, 0}, world.movers()[1]}).value();
  while (chase.car(world.lifts()[0])->height > height) chase.step(20).value();
  return chase;
}

TEST(ChaseSaves, ARiderInADeepShaftRidesOnInAWorldThatWasBuiltAgain) {
  for (const int height : {-19'000, -21'000}) {
    World world = deep_shaft(0);
    World rebuilt = deep_shaft(2);
    ASSERT_NE(world.lifts(), rebuilt.lifts());
    Pursuit chase = ride_down_to(world, height);
    Pursuit loaded = Pursuit::from_save(rebuilt, chase.save()).value();
    EXPECT_EQ(loaded.orders()[0].activity, Activity::riding);
    EXPECT_EQ(loaded.orders()[0].way, rebuilt.ways()[0]);
    for (Pursuit* each : {&chase, &loaded}) each->step(100'000).value();
    ASSERT_EQ(loaded.events().size(), 1U);
    EXPECT_EQ(loaded.events()[0].time, chase.events()[0].time);
    EXPECT_EQ(loaded.orders()[0], chase.orders()[0]);
  }
}

TEST(ChaseSaves, AStateThatWasChangedOrHasNoDetailsStartsFromItsSummary) {
  World world = deep_shaft(0);
  Pursuit chase = ride_down_to(world, -21'000);
  PursuitState changed = chase.save();
  PursuitState bare = changed;
  PursuitState cut = changed;
  changed.hunters[0].tag = 7;
  bare.details.clear();
  cut.details.pop_back();
  EXPECT_TRUE(refused(chase.restore(cut), ErrorCode::bad_format, "checksum"));
  EXPECT_EQ(chase.orders()[0].activity, Activity::riding);
  for (const PursuitState& state : {changed, bare}) {
    chase.restore(state).value();
    EXPECT_EQ(chase.orders()[0].activity, Activity::standing);
    EXPECT_EQ(chase.orders()[0].cell, (Cell{9, 1, 1}));
    EXPECT_EQ(chase.orders()[0].tag, state.hunters[0].tag);
  }
}

TEST(ChaseSaves, AStateGoesOnExactlyInAnyGame) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    AgentGame<Pursuit> game = AgentGame<Pursuit>::begin(seed);
    AgentGame<Pursuit> twin = game.clone();
    for (int tick = 0; tick < 200; ++tick) {
      if (tick % 23 == 0) {
        twin.owner.restore(game.owner.save()).value();
        reconnect(twin.owner, twin.field);
      }
      const Random moves(seed * 1000 + tick);
      ASSERT_TRUE(game.play_tick(moves) == twin.play_tick(moves)) << seed << ", tick " << tick;
    }
  }
}

}  // namespace
}  // namespace gridwend::test
