// The tests of each search run on endless floors too. These are of what only such floors do.

#include <gtest/gtest.h>

#include "gridwend/base/hooks.hpp"
#include "gridwend/gridwend.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printing.hpp"

namespace gridwend::test {
namespace {

constexpr auto out_of_bounds = ErrorCode::out_of_bounds;
constexpr auto invalid_argument = ErrorCode::invalid_argument;

/// Returns a world with two chunks of 32x32, and room for a third between them.
World two_chunks(const WorldOptions& options = {}) {
  World world = World::endless(options).value();
  world.fill_chunk({0, 0, 32, 32}, Terrain::floor).value();
  world.fill_chunk({64, 0, 32, 32}, Terrain::floor).value();
  return world;
}

/// Loads and unloads land far away, until every block id that is not needed has been given out
/// anew.
void wander(World& world) {
  for (int x = 0; x < 40'000; x += 1'000) {
    world.fill_chunk({x, 9'000, 200, 200}, Terrain::floor).value();
    world.unload_chunk({x, 9'000, 200, 200}).value();
  }
}

/// While this lasts, `allocated_bytes` counts what the library holds.
struct CountedMemory {
  CountedMemory() {
    set_allocator({[](std::size_t size, std::size_t, void*) {
                     return ::operator new(size, std::align_val_t(64), std::nothrow);
                   },
                   [](void* memory, std::size_t, std::size_t, void*) {
                     ::operator delete(memory, std::align_val_t(64));
                   }})
        .value();
  }
  CountedMemory(const CountedMemory&) = delete;
  ~CountedMemory() { EXPECT_TRUE(set_allocator({}).ok()); }
};

TEST(EndlessFloor, RefusesWhatItCannotDoAndSaysWhy) {
  World world = two_chunks({.limits = {.max_cells = 1 << 20}});
  EXPECT_TRUE(world.is_endless() && !world.bounds() && world.contains({31, 0}) &&
              !world.contains({32, 0}));
  EXPECT_TRUE(refused(world.set_terrain({40, 3}, Terrain::floor), out_of_bounds,
                      "(40,3) is on land that is not loaded"));
  EXPECT_TRUE(refused(world.fill({30, 0, 4, 1}, Terrain::wall), out_of_bounds, "(32,0)"));
  EXPECT_TRUE(refused(world.add_way({{0, 0}, {32, 0}}), out_of_bounds, "not loaded"));
  EXPECT_TRUE(refused(world.fill_chunk({0, 0, 2'000, 2'000}, Terrain::floor), ErrorCode::too_large,
                      "max_cells"));
  EXPECT_TRUE(refused(world.fill_chunk({max_coordinate - 1, 0, 2, 1}, Terrain::floor),
                      out_of_bounds, "not inside"));
  EXPECT_TRUE(
      refused(world.load_chunk({32, 0, 2, 1}, std::vector{1, -1}), invalid_argument, "(33,0)"));
  EXPECT_FALSE(world.contains({32, 0}));
  EXPECT_TRUE(refused(Field(world).copy_costs({}), invalid_argument, "endless"));
  EXPECT_TRUE(refused(World::endless({.grid = {.wrap = Wrap::x}}), invalid_argument, "wraps"));
  EXPECT_TRUE(
      refused(World::create(4, 4)->unload_chunk({0, 0, 1, 1}), invalid_argument, "has edges"));
}

TEST(EndlessFloor, ARouteSaysWhenUnloadedLandCutsItOff) {
  World world = two_chunks();
  Finder finder(world);
  const auto reason = [&](Cell from, Cell to) { return finder.find(from, to)->reason; };
  EXPECT_EQ(reason({5, 5}, {70, 5}), PathReason::unloaded);
  EXPECT_EQ(reason({5, 5}, {-1'000'000, 5}), PathReason::unloaded);
  const Path towards = finder.find({5, 5}, {-1'000'000, 5}, {.closest = true}).value();
  EXPECT_EQ(towards.cells.back(), (Cell{0, 5}));
  EXPECT_EQ(towards.reason, PathReason::unloaded);

  // No chunk can open a walled yard, from inside or from outside.
  world.fill({10, 10, 5, 5}, Terrain::wall).value();
  world.set_terrain({12, 12}, Terrain::floor).value();
  EXPECT_EQ(reason({12, 12}, {70, 5}), PathReason::no_route);
  EXPECT_EQ(reason({70, 5}, {12, 12}), PathReason::no_route);
  EXPECT_EQ(reason({70, 5}, {10, 10}), PathReason::goal_blocked);
  EXPECT_EQ(reason({12, 12}, {40, 5}), PathReason::no_route);
  world.fill({30, 19, 2, 3}, Terrain::wall).value();
  world.set_terrain({31, 20}, Terrain::floor).value();
  EXPECT_EQ(reason({31, 20}, {70, 5}), PathReason::unloaded);
  world.set_edge({31, 20}, {32, 20}, Edge::wall).value();
  EXPECT_EQ(reason({31, 20}, {70, 5}), PathReason::no_route);

  world.fill_chunk({32, 0, 32, 32}, Terrain::floor).value();
  EXPECT_EQ(finder.find({5, 5}, {70, 5})->cost, world.steps(65));
}

TEST(EndlessFloor, GoalsWaysAndOrdersWaitForTheirLand) {
  World world = two_chunks();
  const int cellar = world.add_floor({0, 0, 4, 4}).value();
  world.add_way({{70, 5}, {0, 0, cellar}, WayKind::stairs, 3}).value();
  world.fill_chunk({32, 0, 32, 32}, Terrain::floor).value();
  const Overlay overlay{.dearer = {{{70, 5}, 2}}};
  Field field(world);
  field.compute({70, 5}, {.overlay = &overlay}).value();
  Crowd crowd(world);
  const AgentId walker = crowd.add({5, 5}).value();
  crowd.add({80, 5}).value();
  crowd.go_to(walker, Cell{70, 5}).value();

  world.unload_chunk({64, 0, 32, 32}).value();
  wander(world);
  EXPECT_EQ(World::from_bytes(world.to_bytes().value())->ways(), world.ways());
  field.update().value();
  const std::span<const AgentMove> moves = crowd.step();
  EXPECT_EQ(field.cost({5, 5}), std::nullopt);
  EXPECT_EQ(field.goals().size(), 1U);
  EXPECT_EQ(moves[0].status, AgentStatus::no_route);
  EXPECT_EQ(moves[1].status, AgentStatus::off_map);
  EXPECT_EQ(Finder(world).find({1, 1, cellar}, {5, 5})->reason, PathReason::unloaded);

  world.fill_chunk({64, 0, 32, 32}, Terrain::floor).value();
  field.update().value();
  EXPECT_EQ(field.cost({5, 5}), world.steps(65 + 2));
  EXPECT_EQ(field.cost({0, 0, cellar}), world.steps(3));
  for (int step = 0; step < 70; ++step) crowd.step();
  EXPECT_EQ(crowd.step()[0].status, AgentStatus::arrived);
  EXPECT_EQ(crowd.step()[1].to, (Cell{80, 5}));
}

// The land is a horseshoe, so the way to the goal first leads away from it.
TEST(EndlessFloor, ATravellerCrossesLandThatAHierarchyRemembers) {
  for (const int side : {32, 21}) {
    World world = World::endless().value();
    const auto chunk = [&](int column, int row) {
      return Rect{column * side, row * side, side, side};
    };
    const auto is_land = [](int column, int row) {
      return column >= 0 && column <= 12 && row >= 0 && row <= 8 && (row % 8 == 0 || column == 12);
    };
    const auto for_each_chunk = [&](auto&& visit) {
      for (int i = 0; i < 13 * 9; ++i) visit(i % 13, i / 13);
    };
    const auto load = [&](int column, int row) {
      world.fill_chunk(chunk(column, row), Terrain(is_land(column, row) ? 2 : 0)).value();
    };
    for_each_chunk(load);
    Cell at{3, 3};
    const Cell goal{3, 8 * side + 3};
    Finder finder(world);
    const Cost cheapest = finder.find(at, goal)->cost;
    Hierarchy hierarchy(world);
    const auto stream = [&](int column, int row) {
      const bool is_wanted =
          std::abs(column - at.x / side) <= 3 && std::abs(row - at.y / side) <= 3;
      if (is_wanted) return load(column, row);
      if (!world.contains({column * side, row * side})) return;
      hierarchy.remember(chunk(column, row)).value();
      world.unload_chunk(chunk(column, row)).value();
    };
    for_each_chunk(stream);
    wander(world);
    hierarchy = Hierarchy::from_bytes(world, hierarchy.to_bytes().value()).value();
    hierarchy.update().value();
    ASSERT_EQ(finder.find(at, goal)->reason, PathReason::unloaded);
    for (const auto& [from, to] : {std::pair(at, goal), std::pair(goal, at)})
      EXPECT_NEAR(finder.estimate(from, to, hierarchy).value().value_or(0), cheapest,
                  0.15 * cheapest);

    std::vector<Cell> stops;
    finder.outline(at, goal, hierarchy, 32, stops).value();
    for (const Cell stop : stops) {
      ASSERT_EQ(finder.find(at, stop)->status, PathStatus::found) << stop;
      at = stop;
      for_each_chunk(stream);
    }
    EXPECT_EQ(at, goal);
    hierarchy.update().value();
    EXPECT_TRUE(finder.estimate(at, {3, 3}, hierarchy).value());
    hierarchy.forget({10 * side, 3 * side, 4 * side, 3 * side}).value();
    EXPECT_FALSE(finder.estimate(at, {3, 3}, hierarchy).value());
  }
}

TEST(EndlessFloor, RememberedLandKeepsItsWallsAndHeedsNewOnesBesideIt) {
  World world = two_chunks();
  world.fill_chunk({32, 0, 32, 32}, Terrain::floor).value();
  world.fill({40, 10, 5, 5}, Terrain::wall).value();
  world.set_terrain({42, 12}, Terrain::floor).value();
  Hierarchy hierarchy(world);
  hierarchy.remember({32, 0, 27, 32}).value();
  world.unload_chunk({32, 0, 27, 32}).value();
  Finder finder(world);
  EXPECT_TRUE(refused(finder.estimate({1, 1}, {90, 1}, hierarchy), invalid_argument, "update"));
  const auto estimate = [&](Cell from, Cell to) {
    hierarchy.update().value();
    return finder.estimate(from, to, hierarchy).value();
  };
  EXPECT_TRUE(estimate({1, 1}, {90, 1}) && estimate({58, 5}, {90, 1}));
  EXPECT_EQ(estimate({50, 5}, {50, 5}), 0);
  EXPECT_FALSE(estimate({42, 12}, {90, 1}) || estimate({90, 1}, {40, 10}));
  world.fill({31, 0, 1, 32}, Terrain::wall).value();
  EXPECT_FALSE(estimate({1, 1}, {90, 1}) || estimate({90, 1}, {1, 1}));
}

TEST(EndlessFloor, ASideLastsWhileOneOfItsCellsIsLoaded) {
  World world = two_chunks();
  world.set_edge({31, 5}, {32, 5}, Edge::wall).value();
  world.fill_chunk({32, 0, 32, 32}, Terrain::floor).value();
  world.unload_chunk({0, 0, 32, 32}).value();
  world.fill_chunk({0, 0, 32, 32}, Terrain::floor).value();
  EXPECT_TRUE(world.is_barred({32, 5}, {31, 5}));
  world.unload_chunk({0, 0, 64, 32}).value();
  world.fill_chunk({0, 0, 64, 32}, Terrain::floor).value();
  EXPECT_FALSE(world.is_barred({32, 5}, {31, 5}));
}

TEST(EndlessFloor, AViewWithNoRadiusGoesAsFarAsTheLand) {
  World world = two_chunks();
  world.fill_chunk({-3'000, 4, 3'000, 3}, Terrain::floor).value();
  world.fill_chunk({200'000'000, 200'000'000, 8, 8}, Terrain::floor).value();
  Sight sight(world);
  sight.compute({5, 5}, {.eye_height = 2, .opaque_height = 1}).value();
  EXPECT_TRUE(sight.is_visible({-3'000, 5}));
  EXPECT_FALSE(sight.is_visible({32, 5}) || sight.is_visible({64, 5}) ||
               *sight.sees({5, 5}, {64, 5}));
}

TEST(EndlessFloor, MemoryStaysFlatOnALongWalk) {
  const CountedMemory counted;
  World world = World::endless().value();
  std::vector<int> terrain(32 * 32, 1);
  terrain[99] = 0;
  const auto walk = [&](int from, int to) {
    for (int column = from; column < to; ++column) {
      for (int row = 0; row < 3; ++row) {
        world.load_chunk({32 * column, 32 * row, 32, 32}, terrain).value();
        world.set_edge({32 * column, 32 * row}, {32 * column + 1, 32 * row}, Edge::wall).value();
        world.unload_chunk({32 * (column - 3), 32 * row, 32, 32}).value();
      }
    }
  };
  walk(0, 400);
  const std::size_t early = allocated_bytes();
  walk(400, 3'200);
  EXPECT_LT(allocated_bytes(), early + early / 4);
}

TEST(HugeFloor, TakesLittleMemoryWhileItIsUniformAndStillDoesAll) {
  const CountedMemory counted;
  World world = World::empty().value();
  world.add_floor({0, 0, 4'096, 2'048}, Terrain::wall).value();
  EXPECT_LT(allocated_bytes(), 4'096U * 2'048 * 3 / 2);
  World small = World::empty().value();
  small.add_floor({0, 0, 60, 36}, Terrain::wall).value();
  for (World* each : {&world, &small}) {
    each->fill({1, 1, 50, 30}, Terrain::floor).value();
    each->paste({14, 15, 3, 2}, std::vector{0, 2, 3, 4, 0, 6}).value();
    each->set_edge({15, 3}, {16, 3}, Edge::wall).value();
    each->fill_height({10, 10, 10, 10}, 2).value();
    each->set_opacity({17, 17}, Opacity::opaque).value();
  }
  const auto facts = [](const World& each) {
    Field field(each);
    field.compute({3, 3}).value();
    Sight sight(each);
    sight.compute({20, 20}).value();
    std::vector<std::tuple<std::optional<Cost>, bool, std::optional<int>>> cells;
    for (int i = 0; i < 60 * 36; ++i) {
      const Cell cell{i % 60, i / 60};
      cells.emplace_back(field.cost(cell), sight.is_visible(cell), each.height(cell));
    }
    return cells;
  };
  EXPECT_EQ(facts(world), facts(small));
  EXPECT_EQ(facts(World::from_bytes(world.to_bytes().value()).value()), facts(small));
  EXPECT_EQ(facts(world.clone()), facts(small));
}

}  // namespace
}  // namespace gridwend::test
