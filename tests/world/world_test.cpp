#include <climits>

#include "tests/support/allocations.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/pictures.hpp"

namespace gridwend::test {
namespace {

TEST(World, CopiesTheGamesOwnArrayWithACostForEachMover) {
  enum class Tile : char { rock, grass, water };
  const std::array tiles{Tile::grass, Tile::water, Tile::rock, Tile::grass};
  World world = World::from_array(tiles, 4, 1, {.mover = {.costs = {{Terrain{2}, 0}}}}).value();
  const MoverId ghost = world.add_mover({.costs = {{Terrain::wall, 7}}}).value();
  EXPECT_EQ(world.entry_cost({1, 0}), std::nullopt);
  EXPECT_EQ(world.entry_cost({1, 0}, ghost), 2);
  EXPECT_EQ(world.move_cost({1, 0}, {2, 0}, ghost), 7 * 70);
}

TEST(World, RefusesSizesBeforeTakingMemory) {
  EXPECT_TRUE(refused(World::create(0, 5), ErrorCode::invalid_argument, "0x5"));
  EXPECT_TRUE(refused(World::create(65537, 1), ErrorCode::too_large, "max_side"));
  EXPECT_TRUE(refused(World::create(65536, 65536), ErrorCode::too_large, "4294967296 cells"));
  EXPECT_TRUE(World::create(65537, 1, {.limits = {.max_side = 70'000}}));
  World world = World::create(1, 1, {.limits = {.max_floors = 1}}).value();
  EXPECT_TRUE(refused(world.add_floor({0, 0, 1, 1}), ErrorCode::too_large, "max_floors"));
  EXPECT_TRUE(refused(world.add_floor({INT_MAX, 0, 5, 5}), ErrorCode::too_large, "coordinates"));
}

TEST(World, RefusesBadMoversAndGrids) {
  World world = World::create(4, 4).value();
  EXPECT_TRUE(refused(world.add_mover({.costs = {{Terrain{3}, -1}}}), ErrorCode::invalid_argument,
                      "cost -1 for terrain 3"));
  EXPECT_TRUE(refused(world.add_mover({.footprint = square_footprint(INT_MAX)}),
                      ErrorCode::too_large, "footprint"));
  EXPECT_TRUE(
      refused(world.add_mover({.footprint = {{1, 0}}}), ErrorCode::invalid_argument, "(0,0)"));
  EXPECT_TRUE(refused(World::create(4, 4, {{.lengths = {0, 1}}}), ErrorCode::invalid_argument,
                      "step lengths"));
  EXPECT_TRUE(refused(World::from_array(std::vector{1, 1, 1, -4}, 2, 2),
                      ErrorCode::invalid_argument, "-4 at (1,1)"));
  EXPECT_TRUE(refused(World::from_array(std::vector{1, 1, 1}, 2, 2), ErrorCode::invalid_argument,
                      "3 values"));
}

TEST(World, ARefusedEditChangesNothing) {
  World world = World::create(3, 1).value();
  const Field field = field_to(world, {0, 0});
  EXPECT_TRUE(
      refused(world.set_terrain(std::vector<TerrainEdit>{{{1, 0}, Terrain::wall}, {{INT_MIN, 0}}}),
              ErrorCode::out_of_bounds, "(-2147483648,0)"));
  EXPECT_TRUE(refused(world.paste({1, 0, 2, 1}, std::vector{0, 70'000}),
                      ErrorCode::invalid_argument, "70000 at (2,0)"));
  EXPECT_TRUE(refused(world.fill({1, 0, INT_MAX, 1}, Terrain::wall), ErrorCode::out_of_bounds,
                      "not inside"));
  EXPECT_TRUE(refused(world.set_edge({0, 0}, {2, 0}, Edge::wall), ErrorCode::invalid_argument,
                      "share a side"));
  EXPECT_TRUE(refused(world.add_way({{0, 0}, {0, 0, 3}}), ErrorCode::out_of_bounds, "floor 3"));
  EXPECT_TRUE(refused(world.add_way({.from = {0, 0}, .to = {2, 0}, .steps = -1}),
                      ErrorCode::invalid_argument, "-1 steps"));
  EXPECT_EQ(world.terrain({1, 0}), Terrain::floor);
  EXPECT_TRUE(field.is_current());
}

TEST(World, IdsGoStaleAndDoNotFitAnotherWorld) {
  World world = World::create(3, 1).value();
  World other = World::create(4, 1).value();
  const WayId way = world.add_way({{0, 0}, {2, 0}}).value();
  EXPECT_EQ(World::create(3, 1).value().add_way({{0, 0}, {2, 0}}).value(), way);
  other.add_way({{0, 0}, {2, 0}}).value();
  EXPECT_TRUE(refused(other.remove_way(way), ErrorCode::stale_id, "another world"));
  world.remove_way(way).value();
  world.add_way({{0, 0}, {1, 0}}).value();
  EXPECT_TRUE(refused(world.remove_way(way), ErrorCode::stale_id, "removed"));

  const MoverId mover = world.add_mover({}).value();
  Field field(world, mover);
  field.compute(Cell{0, 0}).value();
  world.remove_mover(mover).value();
  EXPECT_EQ(field.next({2, 0}), std::nullopt);
  EXPECT_EQ(field.cost({2, 0}), std::nullopt);
  EXPECT_TRUE(refused(field.update(), ErrorCode::stale_id, "mover"));
  EXPECT_TRUE(refused(world.remove_mover(MoverId{}), ErrorCode::stale_id, "null"));
  EXPECT_TRUE(
      refused(world.remove_mover(world.default_mover()), ErrorCode::invalid_argument, "default"));
}

TEST(World, MovingItKeepsItsFieldsAndCloningLeavesThem) {
  World first = drawn({"...."});
  Field field = field_to(first, {0, 0});
  World second = std::move(first);
  second.clone().set_terrain({1, 0}, Terrain::wall).value();
  EXPECT_TRUE(field.is_current());
  second.set_terrain({1, 0}, Terrain{5}).value();
  field.update().value();
  EXPECT_EQ(field.cost({3, 0}), 7);
}

TEST(World, EditsAllocateNothingOnceWarm) {
  World world = drawn({"..#..#..", "........", "..#..#.."});
  const auto edit = [&] {
    for (const Terrain terrain : {Terrain::wall, Terrain::floor}) {
      world.set_terrain({2, 1}, terrain).value();
      world.set_terrain(std::array{TerrainEdit{{5, 1}, terrain}}).value();
      world.would_cut_off({3, 1}).value();
    }
  };
  for (int round = 0; round < 3'000; ++round) edit();  // Until the log of edits is full.
  EXPECT_EQ(allocations_in(edit), 0U);
}

TEST(World, KnowsAWallThatWouldCutARoomOff) {
  World world = drawn({"..#..", ".....", "..#.."});
  EXPECT_TRUE(world.would_cut_off({2, 1}).value());
  EXPECT_FALSE(world.would_cut_off({0, 1}).value());
  EXPECT_EQ(world.region_count().value(), 1U);
}

}  // namespace
}  // namespace gridwend::test
