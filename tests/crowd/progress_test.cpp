// Agents that have a route, and room for the others to step aside, arrive.

#include <gtest/gtest.h>

#include "tests/crowd/stage.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

TEST(CrowdProgress, TwoStreamsOfMixedSizesGetRoundTheTipOfAWall) {
  Random random(1);
  Plain plain(200, 200);
  plain.world.fill({98, 80, 4, 120}, Terrain::wall).value();
  for (const bool is_east : {false, true}) {
    for (int i = 0; i < 200; ++i) {
      Cell start{4 + i % 14 * 6 + random.below(3), 100 + i / 14 * 6 + random.below(3)};
      Cell goal{196 - start.x, start.y};
      if (is_east) std::swap(start, goal);
      plain.crowd.go_to(plain.add(start, random.between(1, 3)).value(), goal).value();
    }
  }
  EXPECT_TRUE(plain.all_arrive_within(1000));
}

TEST(CrowdProgress, ALargeUnitGetsPastAParkedSquad) {
  for (const int side : {2, 3}) {
    for (int y = 44; y < 57; ++y) {
      Plain plain(120, 100);
      for (int i = 0; i < 50; ++i) {
        const AgentId id = plain.add({50 + i % 7 * 3, 40 + i / 7 * 3}, i % 3 == 0 ? 2 : 1).value();
        plain.crowd.go_to(id, {60, 50}).value();
      }
      plain.run(100);
      const AgentId passer = plain.add({1, y}, side).value();
      plain.crowd.go_to(passer, {110, y}).value();
      plain.run(200);
      EXPECT_EQ(plain.crowd.cell(passer), (Cell{110, y})) << side;
    }
  }
}

TEST(CrowdProgress, ALargeIdleAgentIsDrawnOutOfADeadEnd) {
  for (const int side : {2, 3}) {
    Plain plain(20, 9);
    plain.world.fill({10, 0, 10, 9}, Terrain::wall).value();
    plain.world.fill({10, 3, 10, side}, Terrain::floor).value();
    plain.add({20 - side, 3}, side).value();
    plain.crowd.go_to(plain.add({0, 3}, side).value(), {20 - side, 3}).value();
    EXPECT_TRUE(plain.all_arrive_within(200)) << side;
  }
}

TEST(CrowdProgress, TwoLargeAgentsThatMeetInAGateBothArrive) {
  for (std::uint64_t seed = 0; seed < 900; ++seed) {
    Random random(seed);
    Plain plain(31, 15, every_grid[seed % 3]);
    plain.world.fill({15, 0, 1, 15}, Terrain::wall).value();
    plain.world.fill({15, 6, 1, 4}, Terrain::floor).value();
    for (const int x : {0, 18}) {
      const AgentId id = plain.add({x + random.between(1, 8), random.between(1, 10)}, 3).value();
      plain.crowd.go_to(id, {x == 0 ? 25 : 5, 7}).value();
    }
    EXPECT_TRUE(plain.all_arrive_within(300)) << seed;
  }
}

// Each agent takes itself off when it arrives, so none may be left whatever the goal has done.
TEST(CrowdProgress, FollowersOfAFieldWhoseGoalMovesNeverFreeze) {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Random random(seed);
    Plain plain(12, 12, every_grid[seed % 3]);
    Field field(plain.world);
    for (int i = 0; i < 40; ++i) {
      if (const auto id = plain.add({random.below(12), random.below(12)}, 1))
        plain.crowd.follow(*id, field).value();
    }
    for (int step = 0; step < 200 && plain.crowd.size() > 0; ++step) {
      if (step < 40 && step % 4 == 0) field.compute({random.below(12), random.below(12)}).value();
      for (const AgentMove& move : plain.crowd.step()) {
        if (step >= 40 && move.status == AgentStatus::arrived)
          plain.crowd.remove(move.agent).value();
      }
    }
    ASSERT_EQ(plain.crowd.size(), 0U) << seed;
  }
}

/// A random crowd of three sizes among pillars that leave room for the largest to pass another.
/// Goals never overlap, since a second crowd stands on them.
class RandomCrowd {
 public:
  explicit RandomCrowd(std::uint64_t seed)
      : random_(seed),
        plain_{2 * random_.between(9, 14), 2 * random_.between(8, 11),
               every_grid[seed % every_grid.size()]},
        goals_(plain_.world) {
    plain_.crowd
        .set_options({.budget = random_.pick({no_budget, no_budget, Work{30'000}}),
                      .timed_moves = random_.percent(25)})
        .value();
    for (int count = random_.below(4); count > 0; --count) edit();
    int room = bounds_.width * bounds_.height * random_.between(4, 18) / 100;
    for (int tries = 0; tries < 200 && room > 0; ++tries) {
      const int side = random_.between(1, 3);
      const Agent agent{.priority = int(random_.percent(10)),
                        .speed = random_.pick({100, 100, 60})};
      const Result<AgentId> id = plain_.crowd.add(any_cell(), agent, plain_.squares[side]);
      if (!id) continue;
      room -= side * side;
      members_.push_back({*id, side});
      if (random_.percent(90)) send(members_.back());
    }
  }

  testing::AssertionResult all_arrive() {
    for (int step = 0; step < 30; ++step) {
      if (random_.percent(20)) edit();
      if (random_.percent(40)) send(members_[random_.below(members_.size())]);
      plain_.run(1);
    }
    if (testing::AssertionResult outcome = plain_.all_arrive_within(1500); !outcome) return outcome;
    return testing::AssertionResult(std::ranges::all_of(members_, [&](const Member& one) {
      return !one.goal || plain_.crowd.cell(one.id) == goals_.cell(one.goal);
    }));
  }

 private:
  struct Member {
    AgentId id;
    int side;
    AgentId goal;
  };

  Cell any_cell() { return {random_.below(bounds_.width), random_.below(bounds_.height)}; }

  void send(Member& member) {
    const MoverId mover = plain_.squares[member.side];
    const Cell cell = any_cell();
    if (!plain_.world.is_reachable(*plain_.crowd.cell(member.id), cell, mover).value()) return;
    const Result<AgentId> goal = goals_.add(cell, {}, mover);
    if (!goal) return;
    if (member.goal) goals_.remove(member.goal).value();
    member.goal = *goal;
    plain_.crowd.go_to(member.id, cell).value();
  }

  /// It builds or clears a pillar, or lays mud.
  void edit() {
    const Cell pillar{7 + 8 * random_.below((bounds_.width - 7) / 8),
                      7 + 8 * random_.below((bounds_.height - 7) / 8)};
    if (!plain_.crowd.agent_at(pillar) && !goals_.agent_at(pillar))
      plain_.world.set_terrain(pillar, random_.percent(70) ? Terrain::wall : Terrain::floor)
          .value();
    if (const Cell cell = any_cell(); plain_.world.entry_cost(cell))
      plain_.world.set_terrain(cell, Terrain(random_.between(1, 3))).value();
  }

  Random random_;
  Plain plain_;
  Rect bounds_ = plain_.world.bounds().value();
  Crowd goals_;
  std::vector<Member> members_;
};

TEST(CrowdProgress, EveryoneArrivesInThousandsOfCrowdsWithMovingGoalsAndEdits) {
  int unsolved = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    const testing::AssertionResult outcome = RandomCrowd(seed).all_arrive();
    // Large bodies in the ragged corners of a hex map can make a puzzle that the search gives up.
    EXPECT_TRUE(outcome || every_grid[seed % every_grid.size()].is_hex())
        << seed << outcome.message();
    unsolved += int(!outcome);
  }
  EXPECT_LE(unsolved, 3);
}

TEST(CrowdProgress, AHunterOfAnyShapeEndsBesideATargetOfAnyShape) {
  int arrivals = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Scene scene(seed, {.longest_side = 24, .extras = false});
    const bool is_target_large = seed % 2 == 0;
    Crowd crowd(scene.world);
    const Cell lair = scene.open_cell();
    const Result<AgentId> target =
        crowd.add(lair, {.team = 1}, is_target_large ? scene.mover : scene.world.default_mover());
    const Result<AgentId> hunter = crowd.add(scene.open_cell(), {}, scene.mover);
    if (!target || !hunter) continue;
    crowd.hunt(*hunter, *target).value();
    AgentMove move{.status = AgentStatus::moved};
    for (int step = 0; step < 2000 && move.status == AgentStatus::moved; ++step)
      move = crowd.step()[1];

    const std::vector<Cell> body = is_target_large ? scene.plain.covered(lair) : std::vector{lair};
    std::vector<Goal> places;
    for (const Cell cell : scene.plain.cells()) {
      if (scene.plain.entry(cell) != 0 && scene.plain.is_beside(cell, body))
        places.push_back({cell});
    }
    const bool has_route = plain_dijkstra(scene.plain, places, Flow::towards)[move.to] != never;
    ASSERT_EQ(move.status != AgentStatus::no_route, has_route) << seed;
    ASSERT_EQ(move.status == AgentStatus::arrived, scene.plain.is_beside(move.to, body)) << seed;
    arrivals += int(move.status == AgentStatus::arrived);
  }
  EXPECT_GT(arrivals, 100);
}

TEST(CrowdProgress, ALargeAgentArrivesOverOrBesideAGoalThatItCannotStandOn) {
  Plain plain(8, 6);
  plain.world.set_terrain({5, 0}, Terrain::wall).value();
  const AgentId ogre = plain.add({0, 0}, 2).value();
  for (const auto& [goal, end] : {std::pair(Cell{5, 0}, Cell{3, 0}), {{7, 5}, {6, 4}}}) {
    plain.crowd.go_to(ogre, goal).value();
    EXPECT_TRUE(plain.all_arrive_within(20));
    EXPECT_EQ(plain.crowd.cell(ogre), end);
  }
}

}  // namespace
}  // namespace gridwend::test
