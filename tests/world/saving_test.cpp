#include <gtest/gtest.h>

#include "tests/support/allocations.hpp"
#include "tests/support/any_chunk.hpp"
#include "tests/support/any_edit.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

World edited_world(std::uint64_t seed, int longest_side = 36) {
  Scene scene(seed, {.longest_side = longest_side, .bodies = seed % 3 == 0, .far_away = false});
  for (int count = scene.random.below(40); count > 0; --count)
    make_any_edit(scene.world, scene.random);
  return std::move(scene.world);
}

void play(World& world, std::uint64_t seed, int edits) {
  Random random(seed);
  for (; edits > 0; --edits) make_any_edit(world, random);
}

testing::AssertionResult are_level(const World& one, const World& other) {
  if (facts_of(one) != facts_of(other)) return testing::AssertionFailure() << "they answer apart";
  if (one.to_bytes().value() != other.to_bytes().value())
    return testing::AssertionFailure() << "their saves differ";
  return testing::AssertionSuccess();
}

TEST(WorldSave, GoesOnAsTheOriginalDoes) {
  for (int seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    World world = edited_world(seed);
    World twin =
        seed % 4 == 0 ? world.clone() : World::from_bytes(world.to_bytes().value()).value();
    ASSERT_TRUE(are_level(twin, world));
    play(world, seed, 25);
    play(twin, seed, 25);
    ASSERT_TRUE(are_level(twin, world));
  }
}

TEST(WorldSave, KeepsMoversAndOpacityAsTheyWereSet) {
  World world = World::create(4, 4, {.limits = {.max_floors = 3}}).value();
  Mover boat{.shuns = {WayKind::pit}, .corners = Corners::one, .tiles = {{Terrain::floor, 2}}};
  const MoverId id = world.add_mover(boat).value();
  world.set_cost(id, Terrain{9}, forbidden).value();
  world.set_opacity({1, 1}, Opacity::opaque).value();
  world.set_edge_opacity({1, 1}, {2, 1}, Opacity::clear).value();

  const World loaded = World::from_bytes(world.to_bytes().value()).value();
  boat.tiles.push_back({Terrain{9}, forbidden});
  EXPECT_EQ(loaded.mover(id), boat);
  EXPECT_EQ(loaded.limits().max_floors, 3);
  EXPECT_EQ(loaded.opacity({1, 1}).value(), Opacity::opaque);
  EXPECT_EQ(loaded.edge_opacity({2, 1}, {1, 1}).value(), Opacity::clear);
  EXPECT_EQ(loaded.edge_opacity({0, 1}, {1, 1}).value(), Opacity::usual);
}

TEST(WorldSave, RefusesBytesThatAreCutAlteredOrTooNew) {
  const Bytes save = edited_world(5, 8).to_bytes().value();
  for (std::size_t size = 0; size < save.size(); ++size) {
    ASSERT_TRUE(
        refused(World::from_bytes({save.data(), size}), ErrorCode::bad_format, "cut short"));
    Bytes altered = save;
    altered[size] ^= 4;
    ASSERT_TRUE(refused(World::from_bytes(altered), ErrorCode::bad_format, "save"));
  }
  Bytes newer = save;
  newer[8] = 200;
  EXPECT_TRUE(refused(World::from_bytes(resealed(newer)), ErrorCode::bad_format, "format 200"));
  const World world = World::create(2, 2).value();
  EXPECT_TRUE(refused(World::from_bytes(Field(world).to_bytes().value()), ErrorCode::bad_format,
                      "holds a field, not a world"));
}

TEST(WorldSave, RefusesAWorldPastTheMemoryLimitBeforeMakingIt) {
  const Bytes save = World::create(1024, 1024).value().to_bytes().value();
  EXPECT_LT(save.size(), 1024 * 1024 / 40);
  EXPECT_LT(
      allocations_in([&] {
        EXPECT_TRUE(refused(World::from_bytes(save, 1 << 20), ErrorCode::too_large, "max_memory"));
      }),
      40);
}

TEST(WorldSave, AForgedOneIsRefusedOrIsASoundWorld) {
  int accepted = 0;
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    const Bytes save = edited_world(seed, 10).to_bytes().value();
    Random random(seed);
    for (int attempt = 0; attempt < 60; ++attempt) {
      Result<World> world = World::from_bytes(forged(save, random), 1 << 23);
      if (!world || world->floors().empty()) continue;
      if (++accepted % 4 != 0) continue;
      play(*world, seed, 5);
      ASSERT_TRUE(are_level(World::from_bytes(world->to_bytes().value()).value(), *world));
    }
  }
  EXPECT_GT(accepted, 200);
}

// Three worlds go their own ways, and are copied into each other at random. A field on each is
// never copied, and has to follow.
TEST(WorldCopy, LevelsInAnyDirectionAndFieldsFollow) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    std::vector<World> worlds;
    worlds.push_back(edited_world(seed));
    worlds.push_back(worlds[0].clone());
    worlds.push_back(World::from_bytes(worlds[0].to_bytes().value()).value());
    const MoverId mover = worlds[0].movers().back();
    const Cell goal = any_position(worlds[0], random);
    std::vector<Field> fields;
    for (const World& world : worlds) fields.emplace_back(world, mover).compute(goal).ok();

    for (int round = 0; round < 6; ++round) {
      const int to = random.below(3);
      const int from = random.below(3);
      for (World& world : worlds) {
        const int edits = random.pick({0, 1, 8});
        play(world, random.next(), edits);
      }
      worlds[to].copy_from(worlds[from]).value();
      ASSERT_TRUE(are_level(worlds[to], worlds[from])) << "round " << round;

      Field fresh(worlds[to], mover);
      const Result<void> outcome = fresh.compute(fields[to].goals());
      ASSERT_EQ(fields[to].update().ok(), outcome.ok());
      for (const int floor : outcome ? worlds[to].floors() : std::vector<int>()) {
        const Rect area = area_of(worlds[to], floor);
        for (int i = 0; i < area.width * area.height; ++i) {
          const Cell cell{area.x + i % area.width, area.y + i / area.width, floor};
          ASSERT_EQ(fields[to].cost(cell), fresh.cost(cell)) << cell;
        }
      }
    }
  }
}

TEST(WorldCopy, TakesWorkAndMemoryOnlyForWhatDiffers) {
  World world = World::create(512, 512).value();
  // The edit log grows until it is full.
  for (int i = 0; i < 8192; ++i) world.set_terrain({5, 5}, Terrain(2 - i % 2)).value();
  const World snapshot = world.clone();
  Field field(world);
  field.compute(Cell{0, 0}).value();
  const Work whole = field.work_done();
  const auto dig_and_roll_back = [&] {
    world.set_terrain({400, 300}, Terrain::wall).value();
    field.update().value();
    world.copy_from(snapshot).value();
    field.update().value();
  };
  dig_and_roll_back();
  EXPECT_EQ(allocations_in(dig_and_roll_back), 0);
  EXPECT_EQ(field.cost({400, 300}), 300 * 99 + 100 * 70);
  EXPECT_LT(field.work_done() - whole, whole / 20);
}

// Edits far apart are renewed clump by clump, which only a large world shows.
TEST(WorldCopy, ScatteredEditsKeepTheRegionsRight) {
  Random random(1);
  std::vector<int> terrain(std::size_t{400} * 400);
  for (int& cell : terrain) cell = int(random.percent(62));
  World world = World::from_array(terrain, 400, 400).value();
  World copy = world.clone();
  for (int round = 0; round < 20; ++round) {
    std::vector<TerrainEdit> edits;
    for (int i = 0; i < 6; ++i) {
      const Cell corner{16 * random.between(1, 23) - 1, 16 * random.between(1, 23) - 1};
      edits.push_back({corner, Terrain(random.below(2))});
      edits.push_back({{corner.x + random.below(18), corner.y + 1}, Terrain(random.below(2))});
    }
    world.set_terrain(edits).value();
    copy.copy_from(world).value();
    const std::size_t regions = world.clone().region_count().value();
    ASSERT_EQ(world.region_count().value(), regions);
    ASSERT_EQ(copy.region_count().value(), regions);
  }
}

TEST(WorldCopy, BringsBackAMoverThatWasRemoved) {
  World world = World::create(8, 8).value();
  const MoverId mover = world.add_mover({.neighbourhood = Neighbourhood::four}).value();
  Field field(world, mover);
  field.compute(Cell{0, 0}).value();
  const World snapshot = world.clone();
  world.remove_mover(mover).value();
  const MoverId other = world.add_mover({}).value();
  EXPECT_EQ(field.next({0, 5}), std::nullopt);

  world.copy_from(snapshot).value();
  EXPECT_FALSE(world.contains(other));
  EXPECT_EQ(field.next({0, 5}), (Cell{0, 4}));
  field.update().value();
  EXPECT_EQ(field.cost({7, 7}), 14);
}

TEST(WorldCopy, RefusesAnotherGrid) {
  World world = World::create(3, 3).value();
  const World hexes = World::create(3, 3, {.grid = {Layout::hex_axial}}).value();
  EXPECT_TRUE(refused(world.copy_from(hexes), ErrorCode::invalid_argument, "different grids"));
}

TEST(WorldCopy, CanBeTriedAgainAfterMemoryRunsOut) {
  for (int seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    const World start = edited_world(seed, 12);
    World wanted = start.clone();
    play(wanted, seed, 30);
    for (int nth = 1;; nth += 1 + nth / 8) {
      World world = start.clone();
      if (!fails_at_allocation(nth, [&] { world.copy_from(wanted).value(); })) break;
      EXPECT_TRUE(world.floors().empty());
      world.copy_from(wanted).value();
      ASSERT_TRUE(are_level(world, wanted)) << "allocation " << nth;
    }
  }
}

}  // namespace
}  // namespace gridwend::test
