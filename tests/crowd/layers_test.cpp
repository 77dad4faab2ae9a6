// Agents that have cost layers of their own.

#include "tests/crowd/stage.hpp"
#include "tests/field/checks.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

TEST(CrowdLayers, ALoneAgentPaysWhatTheOracleDoes) {
  int journeys = 0;
  for (int seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Scene scene(seed, {.longest_side = 40});
    if (scene.plain.cost_layers.empty()) continue;
    for (const CostLayerId id : scene.world.cost_layers())
      scene.plain.overlay.layers.push_back({id, 2});
    Cell at = scene.open_cell();
    const Cell goal = scene.open_cell();
    if (scene.plain.entry(at) == 0 || scene.plain.entry(goal) == 0) continue;
    Crowd crowd(scene.world);
    const AgentId agent = crowd.add(at, {}, scene.mover).value();
    crowd.go_to(agent, goal).value();
    crowd.set_layers(agent, scene.plain.overlay.layers).value();
    const std::int64_t cheapest = plain_dijkstra(scene.plain, {{goal}}, Flow::towards)[at];
    std::int64_t paid = 0;
    AgentMove move = crowd.step()[0];
    for (int steps = 0; move.to != at && steps < 5000; ++steps, move = crowd.step()[0])
      paid += move_cost(scene.plain, std::exchange(at, move.to), move.to);
    ASSERT_EQ(move.status, cheapest != never ? AgentStatus::arrived : AgentStatus::no_route);
    ASSERT_EQ(paid, cheapest != never ? cheapest : 0);
    journeys += int(paid > 0);
  }
  EXPECT_GT(journeys, 40);
}

TEST(CrowdLayers, ALongTripFollowsEditsToItsLayer) {
  for (const Work budget : {no_budget, Work{3'000}}) {
    Plain plain(200, 120);
    plain.crowd.set_options({.budget = budget}).value();
    CostLayer area(plain.world);
    const AgentId pawn = plain.add({2, 60}, 1).value();
    plain.crowd.set_layers(pawn, std::vector<LayerWeight>{{area}}).value();
    plain.crowd.go_to(pawn, Cell{197, 60}).value();
    plain.run(30);
    area.fill({120, 0, 2, 110}, forbidden).value();
    for (int steps = 0; steps < 600 && plain.crowd.cell(pawn) != Cell{197, 60}; ++steps)
      ASSERT_EQ(area.at(plain.crowd.step()[0].to).value(), 0);
    EXPECT_EQ(plain.crowd.cell(pawn), (Cell{197, 60}));
  }
}

TEST(CrowdLayers, OneThatIsShutInSaysSoUntilTheLayerGoes) {
  for (const Work budget : {no_budget, Work{3'000}}) {
    Plain plain(20, 20);
    plain.crowd.set_options({.budget = budget}).value();
    CostLayer area(plain.world);
    area.fill({0, 0, 8, 8}, forbidden).value();
    const AgentId pawn = plain.add({2, 2}, 1).value();
    plain.crowd.set_layers(pawn, std::vector<LayerWeight>{{area}}).value();
    plain.crowd.go_to(pawn, Cell{15, 15}).value();
    plain.run(5);
    EXPECT_EQ(plain.crowd.step()[0].status, AgentStatus::no_route);
    area.remove().value();
    EXPECT_TRUE(plain.all_arrive_within(30));
    EXPECT_TRUE(refused(plain.crowd.set_layers(pawn, std::vector<LayerWeight>{{area}}),
                        ErrorCode::stale_id, "cost layer"));
  }
}

TEST(CrowdLayers, AGroupGathersInsideItsArea) {
  Plain plain(40, 30);
  CostLayer area(plain.world);
  area.fill({20, 0, 20, 14}, forbidden).value();
  std::vector<AgentId> group;
  for (int i = 0; i < 20; ++i) {
    group.push_back(plain.add({i % 5, i / 5}, 1).value());
    plain.crowd.set_layers(group.back(), std::vector<LayerWeight>{{area}}).value();
  }
  plain.crowd.send_group(group, Cell{30, 14}).value();
  EXPECT_TRUE(plain.all_arrive_within(150));
  for (const AgentId id : group) EXPECT_EQ(area.at(*plain.crowd.cell(id)).value(), 0);
}

}  // namespace
}  // namespace gridwend::test
