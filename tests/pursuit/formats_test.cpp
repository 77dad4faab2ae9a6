// A save of each format of crowds, chases, hunts, layers and trees is kept in saves/, and must open
// in every later release.

#include <algorithm>
#include <fstream>
#include <iterator>
#include <map>

#include <gtest/gtest.h>

#include "gridwend/gridwend.hpp"
#include "tests/support/saves.hpp"

namespace gridwend::test {
namespace {

Bytes kept_file(const std::string& name) {
  std::ifstream file(GRIDWEND_SOURCE "/tests/pursuit/saves/" + name + "_1.bin", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// The game that the files hold. A hunter rides a lift, and the crowd has a group, a timed move, a
/// route and a search that its budget has cut short.
struct KeptAgents {
  KeptAgents() {
    layers.set(TurnLayer::extra_cost, {3, 4}, 7).value();
    objects.remove(objects.add({{1, 2}}).value()).value();
    for (int i = 0; i < 20; ++i)
      objects.add({{float(i), 0.5F}, float(i % 2), Teams(i + 1)}).value();

    const CreatureId deer = hunts.add({9, 9}).value();
    hunts.hunt(hunts.add({2, 2}).value(), deer).value();
    hunts.update().value();

    for (const Cell cell : {Cell{9, 1, 0}, {9, 1, 1}, {2, 1, 1}}) chase.move_party(cell).value();
    chase.add({{7, 1, 0}, world.movers()[1]}).value();
    while (chase.car(world.lifts()[0])->height > -1000) chase.step(20).value();

    crowd.set_options({.budget = 3000, .timed_moves = true}).value();
    const AgentId pair[] = {crowd.add({0, 0}, {.speed = 30}).value(), crowd.add({0, 2}).value()};
    crowd.send_group(pair, {12, 12}).value();
    crowd.go_to(crowd.add({0, 5}).value(), {50, 40}).value();
    for (int step = 0; step < 9; ++step) crowd.step();
    crowd.go_to(crowd.add({0, 9}).value(), {120, 3}).value();
    crowd.step();
  }

  static World build() {
    World built = World::create(128, 112).value();
    built.fill({64, 0, 1, 100}, Terrain::wall).value();
    built.add_floor({0, 0, 10, 3}).value();
    built.add_lift({.stops = {{9, 1, 0}, {9, 1, 1}}}).value();
    built.add_mover({.body = Body{}}).value();
    return built;
  }

  std::map<std::string, Bytes> saves() const {
    return {{"world", world.to_bytes().value()},   {"crowd", crowd.to_bytes().value()},
            {"chase", chase.to_bytes().value()},   {"hunts", hunts.to_bytes().value()},
            {"layers", layers.to_bytes().value()}, {"quadtree", objects.to_bytes().value()},
            {"kd_tree", points.to_bytes().value()}};
  }

  World world = build();
  Crowd crowd{world};
  Pursuit chase = Pursuit::create(world).value();
  Hunts hunts{world};
  TurnLayers layers{world};
  Quadtree objects;
  KdTree points = KdTree::build(std::vector<Point>{{1, 2}, {-3.5F, 4}}).value();
};

TEST(AgentSaveFormats, Format1Opens) {
  World world = World::from_bytes(kept_file("world")).value();
  Crowd crowd = Crowd::from_bytes(world, kept_file("crowd")).value();
  for (int step = 0; step < 400; ++step) crowd.step();
  EXPECT_EQ(std::ranges::count(crowd.step(), AgentStatus::arrived, &AgentMove::status), 4);
  EXPECT_TRUE(crowd.agent_at({120, 3}));

  Pursuit chase = Pursuit::from_bytes(world, kept_file("chase")).value();
  EXPECT_EQ(chase.orders()[0].activity, Activity::riding);
  chase.step(30'000).value();
  EXPECT_EQ(chase.orders()[0].cell, (Cell{3, 1, 1}));

  const Hunts hunts = Hunts::from_bytes(world, kept_file("hunts")).value();
  EXPECT_EQ(hunts.next(hunts.creatures()[1]).value(), (Cell{3, 3}));
  EXPECT_EQ(TurnLayers::from_bytes(world, kept_file("layers"))->get(TurnLayer::extra_cost, {3, 4}),
            7);
  EXPECT_EQ(Quadtree::from_bytes(kept_file("quadtree"))->count_within({4, 0.5F}, 0).value(), 3U);
  EXPECT_EQ(KdTree::from_bytes(kept_file("kd_tree"))->points()[1], (Point{-3.5F, 4}));
}

// If the format has changed, raise `save_version` and keep new files beside the old. If only the
// game has come to play differently, compare with new files of the same format.
TEST(AgentSaveFormats, TheSameGameGivesTheSameBytesEverywhere) {
  for (const auto& [name, bytes] : KeptAgents().saves())
    EXPECT_TRUE(bytes == kept_file(name)) << name;
}

}  // namespace
}  // namespace gridwend::test
