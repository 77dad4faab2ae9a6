#include <algorithm>

#include "tests/support/pictures.hpp"
#include "tests/support/twin_games.hpp"

namespace gridwend::test {
namespace {

TEST(CrowdSaves, ALoadedCopiedOrRolledBackGameGoesOnExactly) {
  for (std::uint64_t seed = 0; seed < 30; ++seed)
    ASSERT_NO_FATAL_FAILURE(expect_twins_to_agree<Crowd>(seed, 300));
  expect_twins_to_agree<Crowd>(111, 160);  // It rolls back to a paused search of another mover.
}

TEST(CrowdSaves, AForgedOneIsRefusedOrSound) {
  int loaded = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) loaded += play_forged_saves<Crowd>(seed, 60);
  EXPECT_GT(loaded, 50);
}

TEST(CrowdSaves, AreRefusedByOtherWorlds) { expect_other_worlds_refused<Crowd>(); }

TEST(CrowdSaves, ACopySurvivesALackOfMemory) { expect_copy_to_survive_no_memory<Crowd>(1); }

TEST(CrowdSaves, AFollowerWaitsForItsFieldAndACopyRemembersWhichThatIs) {
  World world = World::create(20, 5).value();
  Field field(world);
  field.compute({19, 2}).value();
  Crowd crowd(world);
  const AgentId id = crowd.add({0, 2}).value();
  crowd.follow(id, field).value();

  World trial_world = world.clone();
  Crowd trial = crowd.clone(trial_world).value();
  EXPECT_TRUE(trial.is_following(id));
  EXPECT_EQ(trial.step()[0].status, AgentStatus::planning);
  Field trial_field(trial_world);
  trial_field.compute({0, 4}).value();
  trial.follow(id, trial_field).value();

  trial.copy_from(crowd).value();
  EXPECT_EQ(trial.step()[0].to, (Cell{0, 3}));
  crowd.copy_from(trial).value();
  EXPECT_EQ(crowd.step()[0].to.x, 1);
}

TEST(CrowdSaves, KeepStaleIdsStaleAndGiveTheSameNewOnes) {
  const World world = World::create(8, 8).value();
  Crowd crowd(world);
  const AgentId gone = crowd.add({0, 0}).value();
  const AgentId kept = crowd.add({1, 0}, {.priority = 3}).value();
  crowd.remove(gone).value();
  Crowd loaded = Crowd::from_bytes(world, crowd.to_bytes().value()).value();
  EXPECT_EQ(loaded.agent(kept)->priority, 3);
  EXPECT_EQ(loaded.add({2, 0}).value(), crowd.add({2, 0}).value());
  EXPECT_FALSE(loaded.contains(gone));
}

TEST(CrowdSaves, WithABudgetOpenAndGoOnWhileWaysComeAndGo) {
  constexpr int side = 100;
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    World world = World::empty({.grid = four_way}).value();
    const std::vector<std::uint8_t> is_open(side * side, 1);
    for (int floor = 0; floor < 2; ++floor) world.add_floor({0, 0, side, side}, is_open).value();
    const auto cell_on = [&](int floor) {
      return Cell{random.below(side), random.below(side), floor};
    };
    std::vector<WayId> ways{world.add_way({cell_on(0), cell_on(1)}).value()};
    Crowd crowd(world);
    crowd.set_options({.budget = random.between(500, 5000)}).value();
    crowd.go_to(crowd.add(cell_on(0)).value(), cell_on(1)).value();
    for (int step = 0; step < 8; ++step) {
      Result<Crowd> loaded = Crowd::from_bytes(world, crowd.to_bytes().value());
      ASSERT_TRUE(loaded) << "seed " << seed << ", step " << step;
      if (random.percent(40)) {
        ways.push_back(world.add_way({cell_on(0), cell_on(1)}).value());
      } else if (ways.size() > 1 && random.percent(30)) {
        world.remove_way(ways.front()).value();
        ways.erase(ways.begin());
      }
      ASSERT_EQ(loaded->step()[0].to, crowd.step()[0].to) << seed;
      ASSERT_EQ(loaded->to_bytes().value(), crowd.to_bytes().value()) << seed;
    }
  }
}

TEST(CrowdSaves, HoldNoMapsWithoutABudget) {
  const World world = World::create(300, 300).value();
  Crowd crowd(world);
  for (int i = 0; i < 100; ++i) crowd.go_to(crowd.add({i, 0}).value(), {i, 35}).value();
  crowd.step();
  EXPECT_LT(crowd.to_bytes()->size(), 100U * 400);
}

TEST(CrowdSaves, AWarmSnapshotAllocatesNothing) {
  const World world = World::create(40, 40).value();
  Crowd crowd(world);
  for (int i = 0; i < 30; ++i) crowd.go_to(crowd.add({i, 0}).value(), {39 - i, 39}).value();
  crowd.step();
  Crowd snapshot = crowd.clone(world).value();
  std::vector<AgentId> ids = crowd.agents();
  for (int step = 0; step < 20; ++step) {
    crowd.step();
    EXPECT_EQ(allocations_in([&] {
                snapshot.copy_from(crowd).value();
                snapshot.agents(ids);
              }),
              0U);
  }
  EXPECT_EQ(ids, crowd.agents());
}

TEST(CrowdSaves, WhatWasSetCanBeReadBack) {
  World world = World::create(8, 8).value();
  const MoverId large = world.add_mover({.footprint = square_footprint(2)}).value();
  Crowd crowd(world);
  const AgentId id = crowd.add({0, 0}, {}, large).value();
  const AgentId other = crowd.add({5, 5}).value();
  EXPECT_EQ(crowd.mover(id), large);
  EXPECT_EQ(crowd.order(id), AgentOrder{});
  crowd.go_to(id, Destination::within({4, 1}, 2)).value();
  EXPECT_EQ(crowd.order(id),
            (AgentOrder{.kind = OrderKind::go_to, .cell = Cell{4, 1}, .within = 2}));
  const std::vector<Cell> cells{{1, 6}, {6, 1}};
  crowd.send_group({&id, 1}, Destination::any_of(cells)).value();
  EXPECT_EQ(crowd.order(id), (AgentOrder{.kind = OrderKind::group, .any_of = cells}));
  crowd.hunt(id, other).value();
  EXPECT_EQ(crowd.order(id)->target, other);
  crowd.remove(other).value();
  EXPECT_EQ(crowd.order(id), AgentOrder{});
  EXPECT_EQ(crowd.order(other), std::nullopt);
}

}  // namespace
}  // namespace gridwend::test
