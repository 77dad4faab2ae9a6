// Routes against the oracle, on seeded random worlds with edits between the queries.

#include <cmath>

#include "tests/field/checks.hpp"
#include "tests/support/scene.hpp"
#include "tests/support/targets.hpp"

namespace gridwend::test {
namespace {

testing::AssertionResult is_walkable(const PlainWorld& plain, const Path& path, Cell from) {
  if (path.cells.empty() || path.cells[0] != from)
    return testing::AssertionFailure() << "it does not start at " << from;
  std::int64_t cost = 0;
  for (std::size_t i = 1; i < path.cells.size() && cost < never; ++i)
    cost += move_cost(plain, path.cells[i - 1], path.cells[i]);
  if (cost == path.cost) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "its steps cost " << cost << ", not " << path.cost;
}

/// A cell's centre, with neighbours 1 apart.
std::pair<double, double> centre_of(const Grid& grid, Cell cell) {
  const auto [q, r] = grid.to_hex(cell);
  return grid.is_hex() ? std::pair(q + r / 2.0, r * std::sqrt(0.75))
                       : std::pair(double(q), double(r));
}

struct Query {
  Cell from;
  Destination to;
  std::vector<Cell> set;
  std::vector<Cell> ends;
};

void make_query(Scene& scene, Query& query) {
  const PlainWorld& plain = scene.plain;
  const Cell target = scene.random.percent(90) ? scene.open_cell() : scene.any_cell();
  query = {scene.random.percent(90) ? scene.open_cell() : scene.any_cell(), target, {}, {target}};
  const int kind = scene.random.below(6);
  if (kind == 0) {
    query.ends = query.set = {target, scene.any_cell(), scene.any_cell()};
    query.to = Destination::any_of(query.set);
  } else if (kind == 1) {
    query.to = Destination::next_to(target);
    query.ends = plain.cells();
    std::erase_if(query.ends, [&](Cell cell) { return !plain.is_beside(cell, {target}); });
  } else if (kind == 2) {
    query.to = Destination::within(target, scene.random.pick({0, 1, 4, 17, 40, INT_MAX}));
    query.ends = plain.cells();
    std::erase_if(query.ends,
                  [&](Cell cell) { return plain.distance(cell, {target}) > query.to.radius; });
  }
}

void check_answer(const Scene& scene, const Query& query, const PathOptions& options,
                  const Path& path) {
  PlainWorld from_anywhere = scene.plain;
  if (scene.plain.overlay.only_floor && scene.plain.overlay.only_floor != query.from.floor) {
    from_anywhere.overlay.only_floor = query.from.floor;
    from_anywhere.ways.clear();
  }
  const PlainCosts costs = plain_dijkstra(from_anywhere, {{query.from}}, Flow::outward);
  std::int64_t least = never;
  for (const Cell end : query.ends) least = std::min(least, costs[end]);
  if (least <= options.max_cost) {
    ASSERT_EQ(path.status, PathStatus::found);
    ASSERT_EQ(path.cost, least);
    ASSERT_TRUE(is_walkable(scene.plain, path, query.from));
    ASSERT_NE(std::find(query.ends.begin(), query.ends.end(), path.cells.back()), query.ends.end());
    return;
  }
  const Grid& grid = scene.plain.grid;
  const Rect bounds = scene.plain.floors.at(query.to.cell.floor).bounds;
  const auto nearness = [&](Cell cell) {
    double distance = 1e18;
    // The slant of an axial floor can put the nearest copy many seams away.
    const int slant = grid.layout == Layout::hex_axial && grid.wrap != Wrap::none ? 1 : 0;
    const Offset most{1 + slant * (1 + bounds.height / bounds.width),
                      1 + slant * (1 + bounds.width / bounds.height)};
    for (int x = -most.x; x <= most.x; ++x) {
      for (int y = -most.y; y <= most.y; ++y) {
        const auto [u, v] = centre_of(grid, {cell.x + x * bounds.width * grid.wraps_x(),
                                             cell.y + y * bounds.height * grid.wraps_y()});
        distance = std::min(distance, std::hypot(u - centre_of(grid, query.to.cell).first,
                                                 v - centre_of(grid, query.to.cell).second));
      }
    }
    return std::pair(std::round(distance * 1e6), costs[cell]);
  };
  std::optional<std::pair<double, std::int64_t>> best;
  for (const Cell cell : options.closest ? scene.plain.cells() : std::vector<Cell>()) {
    if (cell.floor != query.to.cell.floor || costs[cell] > options.max_cost ||
        scene.plain.entry(cell) == 0)
      continue;
    best = std::min(best.value_or(nearness(cell)), nearness(cell));
  }
  ASSERT_EQ(path.status, best ? PathStatus::closest : PathStatus::unreachable);
  ASSERT_NE(path.reason, PathReason::none);
  if (!best) return;
  ASSERT_TRUE(is_walkable(scene.plain, path, query.from));
  ASSERT_EQ(nearness(path.cells.back()), *best);
}

class Seeded : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Finder, Seeded, testing::Range(0, 2));

TEST_P(Seeded, FindsCheapestRoutesBetweenEdits) {
  for (int seed = GetParam(); seed < 600; seed += 2) {
    Scene scene(seed, {.longest_side = seed % 5 == 0 ? 100 : 50});
    Finder finder(scene.world, scene.mover);
    Landmarks landmarks(scene.world, scene.mover);
    Query query{{}, Cell{}};
    for (int round = 0; round < 8; ++round) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << " round " << round);
      if (scene.random.percent(40)) scene.edit();
      if (scene.random.percent(30))
        landmarks.update(scene.random.pick({no_budget, Work{20'000}})).value();
      scene.plain.overlay = {};
      if (scene.random.percent(20)) scene.add_overlay();
      make_query(scene, query);
      const PathOptions options{
          .max_cost = scene.random.percent(15)
                          ? scene.world.steps(scene.random.below(50), scene.mover)
                          : unlimited,
          .closest = scene.random.percent(40),
          .overlay = &scene.plain.overlay,
          .landmarks = scene.random.percent(60) ? &landmarks : nullptr,
          .budget = scene.random.percent(25) ? scene.random.below(600) : no_budget};
      Path path = finder.find(query.from, query.to, options).value();
      for (int edits = 0; path.status == PathStatus::budget_spent; ++edits) {
        if (edits < 3 && query.to.kind != Destination::Kind::next_to) {
          const Cell cell = scene.any_cell();
          scene.world.set_terrain(cell, Terrain(scene.plain.terrain(cell) = scene.random.below(2)))
              .value();
        }
        finder.resume(path, 300).value();
      }
      ASSERT_NO_FATAL_FAILURE(check_answer(scene, query, options, path));
    }
  }
}

TEST_P(Seeded, JumpAndBlockSearchesAgreeWithAFieldOnPlainMaps) {
  for (int seed = GetParam(); seed < 300; seed += 2) {
    Scene scene(seed, {.longest_side = seed % 4 == 0 ? 330 : 90, .plain = true});
    Finder finder(scene.world);
    Field field(scene.world);
    Landmarks landmarks(scene.world);
    for (int round = 0; round < 3; ++round) {
      const Cell goal = scene.open_cell();
      field.compute(goal).value();
      if (round != 1) landmarks.update().value();
      for (int query = 0; query < 24 && scene.plain.entry(goal) != 0; ++query) {
        const Cell near{goal.x + scene.random.between(-6, 6), goal.y + scene.random.between(-6, 6)};
        const Cell from = query % 2 == 0 && scene.plain.has(near) ? near : scene.open_cell();
        if (scene.plain.entry(from) == 0) continue;
        const Path path =
            finder.find(from, goal, {.landmarks = query % 3 == 0 ? &landmarks : nullptr}).value();
        ASSERT_EQ(path.status == PathStatus::found ? std::optional(path.cost) : std::nullopt,
                  field.cost(from))
            << "seed " << seed << " from " << from << " to " << goal;
        ASSERT_TRUE(path.cells.empty() ||
                    (is_walkable(scene.plain, path, from) && path.cells.back() == goal))
            << "seed " << seed;
      }
      for (int count = 0; count < 10; ++count) scene.edit();
    }
  }
}

// Near ends with a far detour make scans run past their first reach, and new walls make corners
// that the landmarks have no marks for.
TEST(Finder, JumpsRoundLongWallsThatCameAfterTheLandmarks) {
  for (int seed = 0; seed < 30; ++seed) {
    Random random(seed);
    const int width = random.between(300, 700);
    World world = World::create(width, 70, {.mover = {{{Terrain::floor, 1 + seed % 3}}}}).value();
    const auto add_walls = [&] {
      for (int wall = 0; wall < 12; ++wall) {
        const int x = random.below(width);
        world.fill({x * (wall % 2), random.below(70), width - x, 1}, Terrain::wall).value();
      }
    };
    add_walls();
    Landmarks landmarks(world);
    landmarks.update().value();
    if (seed % 2 == 0) add_walls();
    ASSERT_TRUE(landmarks.is_safe());

    Finder finder(world);
    Field field(world);
    for (int query = 0; query < 10; ++query) {
      const Cell goal{random.between(5, width - 6), random.below(70)};
      const Cell from{goal.x + random.between(-5, 5), random.below(70)};
      if (!world.entry_cost(goal) || !world.entry_cost(from)) continue;
      field.compute(goal).value();
      const Landmarks* guides[] = {nullptr, &landmarks};
      for (const Landmarks* guide : guides) {
        ASSERT_EQ(finder.find(from, goal, {.landmarks = guide})->cost, field.cost(from).value_or(0))
            << "seed " << seed;
      }
    }
  }
}

TEST(Finder, GivesTheSameCellsOnEveryInstructionSetAndAfterOtherQueries) {
  for (int seed = 0; seed < 80; ++seed) {
    Scene scene(seed, {.longest_side = 90, .plain = seed % 4 == 0});
    const Cell from = scene.open_cell();
    const Cell to = scene.open_cell();
    Finder used(scene.world, scene.mover);
    const Path expected = used.find(from, to).value();
    for_each_target([&](const char* target) {
      used.find(scene.open_cell(), scene.open_cell()).value();
      EXPECT_EQ(used.find(from, to)->cells, expected.cells) << "seed " << seed << " on " << target;
    });
  }
}

TEST(Finder, NoticesExactlyTheEditsThatBreakARoute) {
  int broken = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Scene scene(seed, {.longest_side = 40});
    Finder finder(scene.world, scene.mover);
    Path path = finder.find(scene.any_cell(), scene.open_cell()).value();
    for (int round = 0; round < 30; ++round) {
      scene.edit();
      std::optional<std::size_t> expected;
      for (std::size_t i = path.cells.size(); i-- > 1;) {
        if (!scene.plain.has(path.cells[i - 1]) ||
            move_cost(scene.plain, path.cells[i - 1], path.cells[i]) == never)
          expected = i;
      }
      ASSERT_EQ(finder.first_broken_step(path).value(), expected)
          << "seed " << seed << " round " << round;
      broken += int(expected.has_value());
    }
  }
  EXPECT_GT(broken, 200);
}

TEST(Finder, SmoothsOnlyOverGroundThatIsOpenAndNoDearer) {
  std::size_t cells = 0;
  std::size_t corners = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Scene scene(seed, {.longest_side = 40, .far_away = false});
    const Grid& grid = scene.plain.grid;
    Finder finder(scene.world, scene.mover);
    const Cell from = scene.open_cell();
    const Cell to = scene.open_cell();
    const Path path = finder.find(from, to, {.waypoints = Waypoints::any_angle}).value();
    cells += path.cells.size();
    corners += path.waypoints.size();
    auto start = path.cells.begin();
    for (std::size_t i = 1; i < path.waypoints.size(); ++i) {
      const auto end = std::find(start, path.cells.end(), path.waypoints[i]);
      ASSERT_NE(end, path.cells.end());
      int cheapest = max_entry_cost;
      for (auto cell = start + 1; cell <= end; ++cell)
        cheapest = std::min(cheapest, scene.plain.entry(*cell));
      const auto [x0, y0] = centre_of(grid, *start);
      const auto [x1, y1] = centre_of(grid, *end);
      Cell at = *start;
      for (int part = 0, parts = 50 * int(end - start); part <= parts && end - start > 1; ++part) {
        const auto distance = [&, x = std::lerp(x0, x1, 1.0 * part / parts),
                               y = std::lerp(y0, y1, 1.0 * part / parts)](Cell cell) {
          return std::hypot(centre_of(grid, cell).first - x, centre_of(grid, cell).second - y);
        };
        for (const Cell near : Grid{grid.layout}.neighbours(at)) {
          if (distance(near) < distance(at) - 1e-9) {
            ASSERT_FALSE(scene.plain.barred.contains({at, near})) << "seed " << seed;
            at = near;
          }
        }
        ASSERT_TRUE(at == *start ||
                    (scene.plain.entry(at) != 0 && scene.plain.entry(at) <= cheapest))
            << "seed " << seed << " at " << at;
      }
      start = end;
    }
    ASSERT_TRUE(path.cells.empty() || start + 1 == path.cells.end());
  }
  EXPECT_LT(4 * corners, 3 * cells);
}

}  // namespace
}  // namespace gridwend::test
