// Worlds and queries at the extremes.

#include <malloc.h>
#include <pthread.h>

#include "tests/stress/sanitized.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/plain_world.hpp"
#include "tests/support/random.hpp"

namespace gridwend::test {
namespace {

/// One corridor that winds through every other row. `side` is odd.
World winding(int side, int cost) {
  std::vector<std::uint16_t> cells(std::size_t(side) * side);
  for (int y = 0; y < side; ++y) {
    const auto row = cells.begin() + std::ptrdiff_t{y} * side;
    y % 2 == 0 ? std::fill_n(row, side, cost)
               : std::fill_n(row + (y % 4 == 1 ? side - 1 : 0), 1, cost);
  }
  return World::from_array(cells, side, side).value();
}

void expect_oracles_costs(const World& world, const PlainWorld& plain,
                          const std::vector<Goal>& goals) {
  Field field(world);
  field.compute(goals).value();
  const PlainCosts costs = plain_dijkstra(plain, goals, Flow::towards);
  for (const Cell cell : plain.cells()) {
    if (plain.entry(cell) == 0) continue;
    ASSERT_EQ(field.cost(cell).value_or(no_way), std::min<std::int64_t>(costs[cell], no_way))
        << to_string(cell);
  }
}

TEST(Extremes, ACorridorWhoseCostPasses32BitsIsAnOverflowError) {
  for (const auto& [side, cost] : {std::pair{701, 255}, std::pair{3701, 9}}) {
    if (is_sanitized && side > 1000) continue;
    const World world = winding(side, cost);
    EXPECT_TRUE(refused(Field(world).compute(Cell{0, 0}), ErrorCode::overflow, "too large"));
    Finder finder(world);
    EXPECT_TRUE(refused(finder.find({0, 0}, {0, side - 1}), ErrorCode::overflow, "too large"));
    EXPECT_EQ(finder.find({0, 0}, {0, 100})->cost, 50 * (side + 1) * 70 * cost);
  }
}

TEST(Extremes, FreePortalsInARingNeverMakeNextGoRound) {
  World world = drawn({".#.#.#...#"});
  for (const auto& [from, to] : {std::pair{0, 2}, {2, 4}, {4, 0}, {4, 6}, {2, 9}})
    world.add_way({{from, 0}, {to, 0}, WayKind::portal, 0}).value();
  static_cast<void>(world.add_way({{0, 0}, {0, 0}, WayKind::portal, 0}));
  const Field field = field_to(world, {8, 0});
  for (const int x : {0, 2, 4, 6}) {
    Cell at{x, 0};
    for (int moves = 0; moves < 6; ++moves) at = field.next(at).value_or(at);
    EXPECT_EQ(at, (Cell{8, 0}));
    EXPECT_EQ(field.cost({x, 0}), 2);
    EXPECT_EQ(Finder(world).find({x, 0}, {8, 0})->cost, 2);
  }
  EXPECT_EQ(Finder(world).find({2, 0}, {9, 0})->status, PathStatus::unreachable);
}

TEST(Extremes, TinyAndWalledMapsAgreeWithTheOracle) {
  Random random(1);
  for (const int width : {1, 2, 15, 16, 17}) {
    for (const int height : {1, 2, 15, 16, 17}) {
      for (int kind = 0; kind < 6; ++kind) {
        PlainWorld plain{.grid = {.wrap = kind % 2 == 0 ? Wrap::none : Wrap::xy}};
        if (kind / 2 == 1) plain.mover.footprint = square_footprint(3);
        PlainWorld::Floor& floor = plain.floors[0] = {{0, 0, width, height}};
        for (int i = 0; i < width * height; ++i)
          floor.terrain.push_back(kind / 2 == 2 ? 0 : random.below(20));
        expect_oracles_costs(
            World::from_array(floor.terrain, width, height, {plain.grid, plain.mover}).value(),
            plain, {{{0, 0}}});
      }
    }
  }
}

TEST(Extremes, AHexSeamAcrossAnOddCountIsRefused) {
  for (const Layout layout :
       {Layout::hex_odd_r, Layout::hex_even_r, Layout::hex_odd_q, Layout::hex_even_q}) {
    const Grid grid{.layout = layout, .wrap = Grid{layout}.is_flat_topped() ? Wrap::x : Wrap::y};
    EXPECT_TRUE(refused(World::create(5, 5, {grid}), ErrorCode::invalid_argument, "even"));
    EXPECT_TRUE(World::create(6, 6, {grid}));
  }
}

TEST(Extremes, AStartThatIsTheGoalCostsNothingAndNoGoalsReachNothing) {
  const World world = drawn({".."});
  const Path stay = Finder(world).find({1, 0}, {1, 0}).value();
  EXPECT_TRUE(stay.status == PathStatus::found && stay.cost == 0 && stay.cells.size() == 1);
  EXPECT_EQ(Finder(world).find({1, 0}, Destination::any_of({}))->status, PathStatus::unreachable);
  Field field(world);
  field.compute(std::span<const Cell>()).value();
  EXPECT_EQ(field.cost({0, 0}), std::nullopt);
}

TEST(Extremes, AThousandAgentsLearnOfASealedGoalWithNoSearch) {
  const int side = is_sanitized ? 512 : 4096;
  World world = World::create(side, side).value();
  world.paste({100, 100, 3, 3}, std::vector{0, 0, 0, 0, 1, 0, 0, 0, 0}).value();
  Finder finder(world);
  Random random(1);
  for (int agent = 0; agent < 1000; ++agent) {
    const Cell from{random.between(200, side - 1), random.below(side)};
    ASSERT_EQ(finder.find(from, {101, 101}, {.budget = 0})->reason, PathReason::no_route);
  }
}

void* search_huge_maps(void* /*unused*/) {
  const int side = is_sanitized ? 512 : 8192;
  const World open = World::create(side, side).value();
  EXPECT_EQ(field_to(open, {0, 0}).cost({side - 1, side - 1}), 99 * (side - 1));
  Sight sight(open);
  sight.compute({0, 0}, {.radius = any_radius}).value();
  EXPECT_TRUE(sight.is_visible({side - 1, side - 1}));
  const World maze = winding(501, 1);
  EXPECT_EQ(Finder(maze).find({0, 0}, {0, 500})->cells.size(), 250U * 502 + 1);
  EXPECT_EQ(route_of(field_to(maze, {0, 0}), {0, 500}).back(), (Cell{0, 0}));
  return nullptr;
}

TEST(Extremes, HugeMapsNeedOnlyASmallStack) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  ASSERT_EQ(pthread_attr_setstacksize(&attributes, 256 << 10), 0);
  pthread_t thread{};
  ASSERT_EQ(pthread_create(&thread, &attributes, search_huge_maps, nullptr), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
}

TEST(Extremes, EveryOtherCellIsAGoal) {
  Random random(1);
  PlainWorld plain;
  PlainWorld::Floor& floor = plain.floors[0] = {{0, 0, 101, 100}};
  std::vector<Goal> goals;
  for (int i = 0; i < 101 * 100; ++i) {
    floor.terrain.push_back(random.between(1, 200));
    if (i % 2 == 0) goals.push_back({{i % 101, i / 101}, random.below(100'000)});
  }
  expect_oracles_costs(World::from_array(floor.terrain, 101, 100).value(), plain, goals);
}

TEST(Extremes, AMillionEditsBeforeOneUpdateTakeBoundedMemory) {
  World world = World::create(8, 8).value();
  Field field = field_to(world, {0, 0});
  const auto edit = [&](int count) {
    for (int i = 0; i < count; ++i) world.set_terrain({3 + i % 2, 3}, Terrain(1 + i % 7)).value();
  };
  edit(20'000);
  const auto heap_bytes = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  const std::size_t before = heap_bytes();
  edit(is_sanitized ? 1000 : 980'000);
  EXPECT_LE(heap_bytes(), before + 4096);
  field.update(0).value();
  field.update().value();
  EXPECT_EQ(field.to_text().value(), field_to(world, {0, 0}).to_text().value());
}

}  // namespace
}  // namespace gridwend::test
