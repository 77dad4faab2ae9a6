// Each allocation of a call is made to fail in turn. Afterwards everything must answer as before.

#include <algorithm>
#include <functional>

#include <gtest/gtest.h>

#include "tests/support/allocations.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

/// Runs `call` until no allocation in it fails, and `check` after each failure. Returns how many
/// did.
template <class Call, class Check>
int fail_each_allocation(Call&& call, Check&& check) {
  int failures = 0;
  while (!testing::Test::HasFailure() && fails_at_allocation(failures + 1, call)) {
    SCOPED_TRACE(testing::Message() << "allocation " << ++failures);
    check();
  }
  return failures;
}

std::vector<Cost> costs_of(const Field& field, std::span<const Cell> cells) {
  std::vector<Cost> costs;
  for (const Cell cell : cells) costs.push_back(field.cost(cell).value_or(no_way));
  return costs;
}

/// All that a game can tell of a world from a few calls.
auto observe(const Scene& scene, std::span<const Cell> cells, Cell goal) {
  Field field(scene.world, scene.mover);
  field.compute(goal).value();
  std::vector<int> facts;
  for (const Cell cell : cells) {
    facts.insert(facts.end(), {int(*scene.world.terrain(cell)), scene.world.is_opaque(cell),
                               scene.world.is_crawl(cell),
                               scene.world.is_reachable(goal, cell, scene.mover).value()});
  }
  return std::tuple(costs_of(field, cells), facts, scene.world.floors(), scene.world.ways(),
                    scene.world.lifts(), scene.world.movers(),
                    scene.world.region_count(scene.mover).value());
}

TEST(OutOfMemory, AnEditThatFailsLeavesTheWorldAsItWas) {
  int failures = 0;
  for (int seed = 0; seed < 96; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Scene scene(seed, {.longest_side = 20, .bodies = seed % 5 == 0});
    World& world = scene.world;
    if (seed / 12 % 2 == 0) world = world.clone();  // Its lists have no room to spare.
    const std::vector<Cell> cells = scene.plain.cells();
    const Cell goal = scene.open_cell();
    const Rect bounds = scene.plain.floors.at(goal.floor).bounds;
    const std::vector<int> stripes = [&] {
      std::vector<int> values(std::size_t(bounds.width) * bounds.height);
      for (int& value : values) value = scene.random.below(3);
      return values;
    }();
    std::vector<EdgeEdit> edges;
    std::vector<TerrainEdit> walls;
    std::vector<Way> ways;
    for (int i = 0; i < 6; ++i) {
      const Cell cell = scene.any_cell();
      const Cell east = scene.plain.moved(cell, {1, 0});
      if (scene.plain.has(east) && east != cell) edges.push_back({cell, east, Edge(i % 3)});
      walls.push_back({cell, Terrain(i % 2 * 7)});
      ways.push_back({cell, scene.any_cell(), WayKind(i % 3)});
      if (cell.floor != goal.floor) ways.push_back({cell, goal, WayKind::lift});
    }
    const std::vector<WayId> old_ways = world.ways();
    const std::function<void()> edits[] = {
        [&] { world.set_terrain(walls).value(); },
        [&] { world.fill(bounds, Terrain{4}, goal.floor).value(); },
        [&] { world.paste(bounds, stripes, goal.floor).value(); },
        [&] { world.fill_crawl(bounds, true, goal.floor).value(); },
        [&] { world.set_edges(edges).value(); },
        [&] { world.add_ways(ways).value(); },
        [&] { world.remove_ways(old_ways).value(); },
        [&] { world.add_floor(bounds, stripes).value(); },
        [&] { world.remove_floor(goal.floor).value(); },
        [&] { world.add_mover({}).value(); },
        [&] { world.set_cost(scene.mover, Terrain::wall, 3).value(); },
        [&] { world.would_cut_off(goal, scene.mover).value(); }};

    const auto before = observe(scene, cells, goal);
    Field kept(world, scene.mover);
    kept.compute(goal).value();
    failures += fail_each_allocation(edits[seed % std::size(edits)], [&] {
      ASSERT_EQ(observe(scene, cells, goal), before);
      kept.update().value();
      ASSERT_EQ(costs_of(kept, cells), std::get<0>(before));
    });
  }
  EXPECT_GT(failures, 400);
}

TEST(OutOfMemory, AChunkThatFailsToComeOrGoLeavesTheWorldAsItWas) {
  int failures = 0;
  for (int seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Scene scene(seed, {.longest_side = 20, .endless_percent = 100, .far_away = false});
    World& world = scene.world = scene.world.clone();  // Its lists have no room to spare.
    const std::vector<Cell> cells = scene.plain.cells();
    const Cell goal = scene.open_cell();
    const Rect area{goal.x, goal.y, 20, 20};
    const std::function<void()> edits[] = {
        [&] { world.load_chunk(area, std::vector(400, 2), goal.floor).value(); },
        [&] {
          world.fill_chunk({goal.x, goal.y, 17'000, 1}, Terrain::wall, goal.floor).value();
        },
        [&] { world.unload_chunk(area, goal.floor).value(); }};
    const auto before = observe(scene, cells, goal);
    failures += fail_each_allocation(edits[seed % 6 == 1 ? 1 : seed % 2 * 2], [&] {
      ASSERT_EQ(observe(scene, cells, goal), before);
      ASSERT_FALSE(world.contains({goal.x + 16'999, goal.y, goal.floor}));
    });
  }
  EXPECT_GT(failures, 50);
}

TEST(OutOfMemory, AWorldOutlivesALastingShortage) {
  World world = World::create(40, 40).value();
  Field field(world);
  field.compute(Cell{0, 0}).value();
  const std::vector<std::uint8_t> before = world.to_bytes().value();
  int suspensions = 0;
  for (int nth = 1;; ++nth) {
    fail_allocation(allocation_count() + nth, Shortage::lasting);
    const bool has_failed = !world.fill({20, 0, 1, 39}, Terrain::wall);
    fail_allocation(0);
    if (!has_failed) break;
    ASSERT_EQ(world.to_bytes().value(), before);
    if (const Result<void> outcome = field.update(); !outcome) {
      ++suspensions;
      ASSERT_EQ(outcome.error().code, ErrorCode::out_of_memory);
      ASSERT_EQ(field.next({5, 0}), std::nullopt);
    }
    world.set_terrain({0, 0}, Terrain::floor).value();
    field.update().value();
    ASSERT_EQ(field.cost({39, 0}), 39 * 70);
  }
  EXPECT_GT(suspensions, 0);
}

TEST(OutOfMemory, AFieldKeepsItsGoalsAndIsNeverCurrentButWrong) {
  int failures = 0;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Scene scene(seed, {.longest_side = 70});
    const std::vector<Cell> cells = scene.plain.cells();
    const std::vector<Goal> goals = scene.any_goals();
    scene.add_overlay();
    const FieldOptions options{.overlay = &scene.plain.overlay};
    Field field(scene.world, scene.mover);
    Field fresh(scene.world, scene.mover);
    field.compute(scene.open_cell(), {.max_cost = scene.world.steps(3, scene.mover)}).value();
    const std::vector<Cost> before = costs_of(field, cells);
    failures += fail_each_allocation([&] { field.compute(goals, options).value(); },
                                     [&] { ASSERT_EQ(costs_of(field, cells), before); });

    for (const Cell cell : {scene.any_cell(), goals[0].cell, scene.any_cell()})
      scene.world.set_terrain(cell, Terrain(*scene.world.terrain(cell) == Terrain::wall)).value();
    fresh.compute(goals, options).value();
    failures += fail_each_allocation([&] { field.update().value(); },
                                     [&] { ASSERT_FALSE(field.is_current()); });
    ASSERT_EQ(costs_of(field, cells), costs_of(fresh, cells));

    failures += fail_each_allocation(
        [&] {
          const Result<void> outcome = field.flee_from(fresh);
          if (!outcome && outcome.error().code == ErrorCode::out_of_memory) outcome.value();
        },
        [&] { ASSERT_EQ(costs_of(field, cells), costs_of(fresh, cells)); });
  }
  EXPECT_GT(failures, 400);
}

TEST(OutOfMemory, AFieldsFirstJobIsLeftForUpdate) {
  const World world = World::create(200, 200).value();
  Field field(world);
  ASSERT_TRUE(fails_at_allocation(12, [&] { field.compute(Cell{0, 0}).value(); }));
  EXPECT_FALSE(field.is_current());
  EXPECT_EQ(field.cost({1, 0}), std::nullopt);
  field.update().value();
  EXPECT_EQ(field.cost({199, 0}), 199 * 70);
}

TEST(OutOfMemory, FindersLandmarksAndSightGoOnWorking) {
  int failures = 0;
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Scene scene(seed, {.longest_side = 70, .plain = seed % 2 == 0});
    const Cell from = scene.open_cell();
    const Cell to = scene.open_cell();
    if (seed % 3 == 0) scene.add_overlay();
    Landmarks landmarks(scene.world, scene.mover);
    const PathOptions options{.closest = true,
                              .overlay = seed % 3 == 0 ? &scene.plain.overlay : nullptr,
                              .landmarks = &landmarks};
    const Cost cost = Finder(scene.world, scene.mover).find(from, to, options)->cost;
    failures += fail_each_allocation(
        [&] { landmarks.update().value(); },
        [&] {
          ASSERT_FALSE(landmarks.is_current());
          ASSERT_EQ(Finder(scene.world, scene.mover).find(from, to, options)->cost, cost);
        });
    for (int nth = 1;; ++nth, ++failures) {
      Finder finder(scene.world, scene.mover);
      if (!fails_at_allocation(nth, [&] { finder.find(from, to, options).value(); })) break;
      ASSERT_EQ(finder.find(from, to, options)->cost, cost);
    }

    Sight sight(scene.world);
    std::vector<Cell> before;
    std::vector<Cell> after;
    sight.compute(from, {1}).value();
    sight.visible_cells(before);
    failures += fail_each_allocation([&] { sight.compute(to).value(); },
                                     [&] {
                                       sight.visible_cells(after);
                                       ASSERT_EQ(after, before);
                                     });
  }
  EXPECT_GT(failures, 400);
}

TEST(OutOfMemory, AQuadtreeLosesNoObject) {
  Random random(1);
  const auto any_object = [&] {
    const float spread = random.pick({0.F, 1.F, 300.F});
    return Object{{spread * float(random.fraction()), spread * float(random.fraction())},
                  random.pick({0.F, 0.F, 0.F, 2.F}),
                  random.pick<Teams>({all_teams, 1})};
  };
  Quadtree tree;
  std::vector<ObjectId> ids;
  std::vector<Point> places;
  const auto check = [&] {
    ASSERT_EQ(tree.size(), ids.size());
    ASSERT_EQ(tree.count_in_box({{-9, -9}, {400, 400}}).value(), ids.size());
    for (std::size_t i = 0; i < ids.size(); i += 1 + ids.size() / 40) {
      ASSERT_EQ(tree.get(ids[i])->at, places[i]);
      ASSERT_EQ(
          tree.count_within(places[i], 0, {.accept = [&](ObjectId id) { return id == ids[i]; }})
              .value(),
          1U);
    }
  };
  int failures = 0;
  for (int round = 0; round < 3'000; ++round) {
    const Object object = any_object();
    const std::size_t pick = ids.empty() ? 0 : random.below(ids.size());
    if (round % 500 == 1) {
      std::vector<Object> objects(round < 1'000 ? 300 : 30);
      std::ranges::generate(objects, any_object);
      std::vector<ObjectId> added;
      failures += fail_each_allocation([&] { added = tree.add_each(objects).value(); }, check);
      ids.insert(ids.end(), added.begin(), added.end());
      for (const Object& each : objects) places.push_back(each.at);
    } else if (round % 500 == 2) {
      std::vector<Point> moved(ids.size());
      for (Point& place : moved) place = any_object().at;
      failures += fail_each_allocation([&] { tree.move_each(ids, moved).value(); },
                                       [&] {
                                         for (std::size_t i = 0; i < ids.size(); ++i) {
                                           if (tree.get(ids[i])->at == moved[i])
                                             places[i] = moved[i];
                                         }
                                         check();
                                       });
      places = moved;
    } else if (ids.empty() || random.percent(round < 1'500 ? 50 : 0)) {
      ObjectId id;
      failures += fail_each_allocation([&] { id = tree.add(object).value(); }, check);
      ids.push_back(id);
      places.push_back(object.at);
    } else if (random.percent(round < 1'500 ? 100 : 20)) {
      failures += fail_each_allocation(
          [&] {
            (round % 2 == 0 ? tree.move(ids[pick], object.at) : tree.replace(ids[pick], object))
                .value();
          },
          check);
      places[pick] = object.at;
    } else {
      failures += fail_each_allocation([&] { tree.remove(ids[pick]).value(); }, check);
      ids.erase(ids.begin() + std::ptrdiff_t(pick));
      places.erase(places.begin() + std::ptrdiff_t(pick));
    }
  }
  check();
  EXPECT_GT(failures, 400);
}

}  // namespace
}  // namespace gridwend::test
