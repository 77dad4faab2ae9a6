// Cost layers, heights and side costs, in cases small enough to work out by hand. The random scenes
// of the other tests compare them with the oracle.

#include <gtest/gtest.h>

#include "gridwend/gridwend.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printing.hpp"

namespace gridwend::test {
namespace {

World corridor(int length) {
  return World::create(length, 1, {{.neighbourhood = Neighbourhood::four}}).value();
}

TEST(CostLayer, OnlyThoseWhoNameItSeeIt) {
  World world = corridor(5);
  CostLayer danger(world);
  const Overlay careful{.layers = {{danger, 3}}};
  Field wary(world);
  Field bold(world);
  wary.compute(Cell{4, 0}, {.overlay = &careful}).value();
  bold.compute(Cell{4, 0}).value();
  danger.assign(std::vector{0, 2, 0, 5, 0}).value();
  EXPECT_TRUE(bold.is_current());
  EXPECT_FALSE(wary.is_current());
  wary.update().value();
  EXPECT_EQ(wary.cost({0, 0}), 4 + 3 * 7);
  EXPECT_EQ(bold.cost({0, 0}), 4);

  danger.set({1, 0}, forbidden).value();
  EXPECT_EQ(wary.next({0, 0}), std::nullopt) << "a field that is out of date led onto a bar";
  danger.remove().value();
  wary.update().value();
  EXPECT_EQ(wary.cost({0, 0}), 4);
}

TEST(CostLayer, SumsPastSixteenBitsAreExact) {
  World world = corridor(40);
  CostLayer toll(world);
  toll.set({16, 0}, max_layer_cost).value();
  const std::vector<LayerWeight> named{{toll, 1000}};
  const Overlay overlay{.layers = named};
  const MoverId payer = world.add_mover({.layers = named}).value();
  EXPECT_EQ(Finder(world).find({0, 0}, {39, 0}, {.overlay = &overlay})->cost, 39 + 65'534'000);
  Field field(world, payer);
  field.compute(Cell{0, 0}, {.flow = Flow::outward}).value();
  toll.set({16, 0}, 60'000).value();
  field.update().value();
  EXPECT_EQ(field.cost({39, 0}), 39 + 60'000'000);

  const Overlay too_much{.layers = {{toll, max_entry_cost}}};
  EXPECT_TRUE(refused(Finder(world).find({0, 0}, {39, 0}, {.overlay = &too_much}),
                      ErrorCode::overflow, "too large"));
}

TEST(CostLayer, RefusesBadInputWhole) {
  World world = corridor(3);
  CostLayer layer(world);
  EXPECT_TRUE(
      refused(layer.assign(std::vector{1, -2, 1}), ErrorCode::invalid_argument, "-2 at (1,0)"));
  EXPECT_TRUE(refused(layer.assign(std::vector{1, 1}), ErrorCode::invalid_argument, "2 values"));
  EXPECT_TRUE(refused(layer.set(std::vector<Surcharge>{{{0, 0}, 1}, {{3, 0}, 1}}),
                      ErrorCode::out_of_bounds, "(3,0)"));
  EXPECT_EQ(layer.at({0, 0}).value(), 0);
  EXPECT_TRUE(
      refused(world.add_mover({.layers = {{layer, -1}}}), ErrorCode::invalid_argument, "weight"));
  const MoverId mover = world.add_mover({.layers = {{layer}}}).value();
  EXPECT_TRUE(refused(layer.remove(), ErrorCode::invalid_argument, "a mover names"));
  world.remove_mover(mover).value();
  layer.remove().value();
  EXPECT_TRUE(refused(layer.set({0, 0}, 1), ErrorCode::stale_id, "cost layer"));
  CostLayer orphan(world);
  world = corridor(3);
  EXPECT_FALSE(orphan.set({0, 0}, 1).ok());
  EXPECT_FALSE(orphan.at({0, 0}).ok());
}

TEST(CostLayer, AMaskTakesLittleMoreThanABitACell) {
  World world = World::create(512, 512).value();
  std::vector<int> mask(std::size_t{512} * 512);
  for (std::size_t i = 0; i < mask.size(); i += 7) mask[i] = forbidden;
  CostLayer(world).assign(mask).value();
  const std::size_t before = allocated_bytes();
  CostLayer(world).assign(mask).value();
  EXPECT_LT(8 * (allocated_bytes() - before), 2 * mask.size());
}

TEST(CostLayer, ANewFloorHasTheValueOfTheLastClear) {
  World world = corridor(3);
  CostLayer area(world);
  area.clear(forbidden).value();
  area.fill({0, 0, 3, 1}, 0).value();
  world.remove_floor(0).value();
  world.add_floor({0, 0, 3, 1}).value();
  EXPECT_EQ(area.at({1, 0}).value(), forbidden);
}

TEST(Heights, LimitAndPriceClimbsAndDrops) {
  World world = corridor(4);
  world.paste_heights({0, 0, 4, 1}, std::vector{0, 1, 3, 0}).value();
  const MoverId goat =
      world.add_mover({.climbing = {.max_up = 2, .max_down = 3, .up_cost = 10, .down_cost = 1}})
          .value();
  const MoverId bird = world.add_mover({.climbing = {.max_up = 0, .flies = true}}).value();
  world.set_side_cost({1, 0}, {0, 0}, 100).value();
  EXPECT_EQ(Finder(world, goat).find({0, 0}, {3, 0})->cost, 3 + 30 + 3 + 100);
  EXPECT_FALSE(world.is_reachable({3, 0}, {0, 0}, goat).value());
  EXPECT_EQ(Finder(world, bird).find({3, 0}, {0, 0})->cost, 3);
  EXPECT_EQ(Finder(world).find({3, 0}, {0, 0})->cost, 103);
  EXPECT_TRUE(refused(world.set_height({0, 0}, 40'000), ErrorCode::invalid_argument, "40000"));
  EXPECT_TRUE(
      refused(world.set_side_cost({0, 0}, {2, 0}, 1), ErrorCode::invalid_argument, "share a side"));
}

TEST(Heights, NoDiagonalSlipsThroughARidge) {
  World world = World::create(3, 3, {{.corners = Corners::one}}).value();
  world.paste_heights({0, 0, 3, 3}, std::vector{0, 0, 5, 0, 5, 0, 5, 0, 0}).value();
  const MoverId walker = world.add_mover({.climbing = {.max_up = 1}}).value();
  EXPECT_FALSE(world.is_reachable({0, 0}, {2, 2}, walker).value());
}

TEST(Edges, OneThatHasGoneLeavesRoutesAsInALoadedWorld) {
  World world = World::create(60, 60).value();
  for (int i = 0; i < 40; ++i) world.fill({i * 37 % 55, i * 23 % 55, 3, 2}, Terrain::wall).value();
  for (const Edge edge : {Edge::wall, Edge::open}) world.set_edge({58, 58}, {59, 58}, edge).value();
  const World loaded = World::from_bytes(world.to_bytes().value()).value();
  for (int y = 0; y < 60; ++y)
    ASSERT_EQ(Finder(world).find({59, 0}, {0, y})->cells,
              Finder(loaded).find({59, 0}, {0, y})->cells);
}

}  // namespace
}  // namespace gridwend::test
