// The routes and maps of orders: their budget and their memory.

#include <set>

#include <gtest/gtest.h>

#include "tests/crowd/stage.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

/// Two floors of rooms and one-wide tunnels, with a crowd in the rooms.
struct Burrow {
  static constexpr int side = 128;

  Burrow(int count, Work budget) {
    std::vector<std::uint8_t> is_open(side * side);
    for (int i = 0; i < side * side; ++i) {
      const int x = i % 16;
      const int y = i / side % 16;
      is_open[i] = (x > 3 && y > 3) || x == 9 || y == 9;
    }
    for (int floor = 0; floor < 2; ++floor) world.add_floor({0, 0, side, side}, is_open).value();
    for (const int at : {20, 100}) world.add_way({{at, at, 0}, {at, at, 1}}).value();
    crowd.set_options({.budget = budget}).value();
    while (int(ids.size()) < count) {
      if (const Result<AgentId> id = crowd.add(any_cell())) ids.push_back(*id);
    }
  }

  Cell any_cell() {
    const auto along = [&] { return 16 * random.below(side / 16) + random.between(5, 14); };
    return {along(), along(), random.below(2)};
  }

  /// Builds or digs a corner of each of a few rooms, which cuts nothing off.
  void edit() {
    for (int i = 0; i < 4; ++i) {
      const Cell room = any_cell();
      const Cell cell{room.x | 15, room.y | 15, room.floor};
      const bool is_built = world.entry_cost(cell) && !crowd.agent_at(cell);
      world.set_terrain(cell, is_built ? Terrain::wall : Terrain::floor).value();
    }
  }

  Random random{1};
  World world = World::empty().value();
  Crowd crowd{world};
  std::vector<AgentId> ids;
};

// Stairs in many places give routes of equal cost on different floors.
TEST(CrowdRoutes, ALoneAgentTakesACheapestWayThroughATower) {
  constexpr int side = 64;
  constexpr int floors = 8;
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    World world = World::empty({.grid = four_way}).value();
    std::vector<std::uint8_t> is_open(side * side);
    for (int floor = 0; floor < floors; ++floor) {
      for (std::uint8_t& cell : is_open) cell = random.percent(62);
      world.add_floor({0, 0, side, side}, is_open).value();
    }
    const auto open_cell = [&](int floor) {
      const Cell cell{random.below(side), random.below(side), floor};
      world.set_terrain(cell, Terrain::floor).value();
      return cell;
    };
    for (int i = 0; i < 400; ++i) {
      const Cell top = open_cell(i % (floors - 1));
      world.set_terrain({top.x, top.y, top.floor + 1}, Terrain::floor).value();
      world.add_way({top, {top.x, top.y, top.floor + 1}}).value();
    }
    const Cell start = open_cell(0);
    const Cell goal = open_cell(random.below(floors));
    const Path best = Finder(world).find(start, goal).value();
    if (best.cells.empty()) continue;

    Crowd crowd(world);
    crowd.go_to(crowd.add(start).value(), goal).value();
    Cost paid = 0;
    Cell at = start;
    for (int step = 0; step < 2000 && at != goal; ++step) {
      const Cell to = crowd.step()[0].to;
      if (to != at) paid += world.move_cost(std::exchange(at, to), to).value();
    }
    EXPECT_EQ(at, goal) << seed;
    EXPECT_EQ(paid, best.cost) << seed;
  }
}

TEST(CrowdBudget, ABurstOfOrdersIsSpreadOverStepsAndEveryAgentArrives) {
  constexpr Work budget = 20'000;
  Burrow burrow(100, budget);
  Crowd& crowd = burrow.crowd;
  const Cell meeting = burrow.any_cell();
  for (const AgentId id : burrow.ids)
    crowd.go_to(id, id.slot < 5 ? meeting : burrow.any_cell()).value();
  int waits = 0;
  for (int step = 0; step < 1000 && crowd.size() > 0; ++step) {
    const Work before = crowd.work_done();
    for (const AgentMove& move : crowd.step()) {
      waits += int(move.status == AgentStatus::planning);
      ASSERT_TRUE(move.status != AgentStatus::planning || move.to == move.from);
      if (move.status == AgentStatus::arrived) crowd.remove(move.agent).value();
    }
    // The last node of a stalled agent's search can cost 128 for each of its moves.
    ASSERT_LE(crowd.work_done() - before, budget + 2048) << step;
  }
  EXPECT_EQ(crowd.size(), 0U);
  EXPECT_GT(waits, 1000);
}

TEST(CrowdBudget, NobodyStarvesUnderSteadyEditsAndOrders) {
  for (const bool by_turns : {false, true}) {
    Burrow burrow(12, 300);
    Crowd& crowd = burrow.crowd;
    const std::vector<AgentId>& ids = burrow.ids;
    const AgentId quarry = crowd.add({4, 4}, {.team = 1}).value();
    const Cell meeting = burrow.any_cell();
    for (std::size_t i = 1; i < ids.size(); ++i) {
      (i < 4 ? crowd.hunt(ids[i], quarry)
             : crowd.go_to(ids[i], i < 7 ? meeting : burrow.any_cell()))
          .value();
    }
    std::set<AgentId> unmoved(ids.begin() + 1, ids.end());
    const auto note = [&](std::span<const AgentMove> moves) {
      for (const AgentMove& move : moves) {
        if (move.status == AgentStatus::moved) unmoved.erase(move.agent);
      }
    };
    for (int step = 0; step < 1000 && !unmoved.empty(); ++step) {
      burrow.edit();
      crowd.place(quarry, {4 + step % 2, 4}).value();
      crowd.go_to(ids[0], burrow.any_cell()).value();  // It never waits for an answer.
      if (!by_turns) note(crowd.step());
      for (std::size_t i = 0; by_turns && i < ids.size(); ++i) note(*crowd.step(ids[i]));
    }
    EXPECT_EQ(unmoved.size(), 0U) << by_turns;
  }
}

TEST(CrowdBudget, AnEarlierOrderIsServedFirstWhateverItsPriority) {
  Stage stage({"a.......", "########", "b......."}, four_way, {.budget = 0});
  stage.crowd.replace(stage['a'], {.priority = 9}).value();
  stage.send('b', {7, 2});
  stage.run(1);
  stage.send('a', {7, 0});
  stage.crowd.set_options({.budget = 1}).value();
  stage.run(1);
  EXPECT_EQ(stage.last('a').status, AgentStatus::planning);
  EXPECT_EQ(stage.last('b').status, AgentStatus::moved);
}

TEST(CrowdBudget, AFollowerIsPlanningWhileItsFieldIsUnfinished) {
  Stage stage({"a....#b"});
  Field field(stage.world);
  field.compute({4, 0}, {.budget = 0}).value();
  for (const char name : {'a', 'b'}) stage.crowd.follow(stage[name], field).value();
  stage.run(1);
  EXPECT_EQ(stage.last('a').status, AgentStatus::planning);
  field.update().value();
  stage.run(1);
  EXPECT_EQ(stage.last('a').status, AgentStatus::moved);
  EXPECT_EQ(stage.last('b').status, AgentStatus::no_route);
}

TEST(CrowdMemory, ARoundTripAllocatesNothingTheSecondTime) {
  Burrow burrow(1, no_budget);
  const auto round_trip = [&] {
    for (const Cell goal : {Cell{120, 120, 1}, Cell{5, 5}}) {
      burrow.crowd.go_to(burrow.ids[0], goal).value();
      while (burrow.crowd.step()[0].status == AgentStatus::moved) continue;
      ASSERT_EQ(burrow.crowd.cell(burrow.ids[0]), goal);
    }
  };
  burrow.crowd.place(burrow.ids[0], {5, 5}).value();
  round_trip();
  EXPECT_EQ(allocations_in(round_trip), 0U);
}

TEST(CrowdMemory, AWarmTickOfOrdersAndEditsAllocatesNothing) {
  for (const Work budget : {no_budget, Work{50'000}}) {
    Burrow burrow(60, budget);
    int arrivals = 0;
    std::size_t allocations = 0;
    // A search that is larger than any before it may allocate, so the crowd warms up for long.
    for (int step = -2000; step < 400; ++step) {
      burrow.edit();
      const std::size_t count = allocations_in([&] {
        for (const AgentMove& move : burrow.crowd.step()) {
          if (move.status != AgentStatus::idle && move.status != AgentStatus::arrived) continue;
          burrow.crowd.go_next_to(move.agent, burrow.any_cell()).value();
          arrivals += int(step >= 0);
        }
      });
      if (step >= 0) allocations += count;
    }
    EXPECT_EQ(allocations, 0U) << budget;
    EXPECT_GT(arrivals, 100);
  }
}

TEST(CrowdSaves, ACrowdThatIsRebuiltMovesAsAnyOtherRebuiltAlike) {
  Burrow burrow(60, 20'000);
  std::vector<Cell> goals;
  for (const AgentId id : burrow.ids)
    burrow.crowd.go_to(id, goals.emplace_back(burrow.any_cell())).value();
  for (int step = 0; step < 50; ++step) {
    burrow.edit();
    burrow.crowd.step();
  }
  const auto resume_on = [&](const World& world) {
    Crowd crowd(world);
    crowd.set_options(burrow.crowd.options()).value();
    for (const AgentId id : burrow.ids)
      crowd.go_to(crowd.add(*burrow.crowd.cell(id)).value(), goals[id.slot]).value();
    std::vector<Cell> cells;
    for (int step = 0; step < 100; ++step) {
      for (const AgentMove& move : crowd.step()) cells.push_back(move.to);
    }
    return cells;
  };
  Burrow loaded(0, no_budget);
  for (int i = 0; i < 2 * Burrow::side * Burrow::side; ++i) {
    const Cell cell{i % Burrow::side, i / Burrow::side % Burrow::side,
                    i / Burrow::side / Burrow::side};
    loaded.world.set_terrain(cell, *burrow.world.terrain(cell)).value();
  }
  EXPECT_EQ(resume_on(burrow.world), resume_on(loaded.world));
}

}  // namespace
}  // namespace gridwend::test
