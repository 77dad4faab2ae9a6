// Fields against the oracle, on seeded random worlds.

#include "tests/field/checks.hpp"
#include "tests/support/scene.hpp"
#include "tests/support/targets.hpp"

namespace gridwend::test {
namespace {

FieldOptions any_options(Scene& scene) {
  if (scene.random.percent(25)) scene.add_overlay();
  return {.flow = scene.random.percent(35) ? Flow::outward : Flow::towards,
          .max_cost = scene.random.percent(25)
                          ? scene.world.steps(scene.random.below(60), scene.mover)
                          : unlimited,
          .overlay = &scene.plain.overlay};
}

testing::AssertionResult are_alike(const Field& field, const Field& fresh,
                                   const std::vector<Cell>& cells) {
  for (const Cell cell : cells) {
    if (field.cost(cell) == fresh.cost(cell) &&
        (!field.cost(cell) || field.next(cell) == fresh.next(cell)))
      continue;
    return testing::AssertionFailure() << cell << " costs " << field.cost(cell).value_or(no_way)
                                       << ", afresh " << fresh.cost(cell).value_or(no_way);
  }
  return testing::AssertionSuccess();
}

class Seeded : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Field, Seeded, testing::Range(0, 2));

#define FOR_EACH_SEED(count) \
  for (int seed = GetParam() * (count); seed < (GetParam() + 1) * (count); ++seed)

TEST_P(Seeded, EqualsPlainDijkstraOnEveryInstructionSet) {
  FOR_EACH_SEED(500) {
    Scene scene(seed, {.longest_side = seed % 10 == 0 ? 110 : 50});
    const FieldOptions options = any_options(scene);
    const std::vector<Goal> goals = scene.any_goals();
    const PlainCosts expected = plain_dijkstra(scene.plain, goals, options.flow);
    const std::vector<Cell> cells = scene.plain.cells();
    std::set<Work> work;
    for_each_target([&](const char* target) {
      Field field(scene.world, scene.mover);
      const Result<void> outcome = field.compute(goals, options);
      ASSERT_TRUE(outcome) << "seed " << seed << ": " << outcome.error().message;
      ASSERT_TRUE(has_costs(field, cells, expected, options.max_cost))
          << "seed " << seed << " on " << target;
      work.insert(field.work_done());
    });
    ASSERT_EQ(work.size(), 1U) << "seed " << seed;
    if (HasFailure()) return;
  }
}

TEST_P(Seeded, ListsExactlyTheBestSteps) {
  FOR_EACH_SEED(150) {
    Scene scene(seed, {.longest_side = 36});
    if (seed % 4 == 0) scene.add_overlay();
    const std::vector<Goal> goals = scene.any_goals();
    const PlainCosts costs = plain_dijkstra(scene.plain, goals, Flow::towards);
    Field field(scene.world, scene.mover);
    field.compute(goals, {.overlay = &scene.plain.overlay}).value();
    std::vector<Cell> steps;
    for (const Cell cell : scene.plain.cells()) {
      const auto is_goal = [&](Cell at) {
        return std::any_of(goals.begin(), goals.end(),
                           [&](Goal goal) { return goal.cell == at && goal.start == costs[at]; });
      };
      std::int64_t least = costs[cell];
      for (const PlainMove& move : scene.plain.moves(cell))
        least = std::min(least, costs[move.to] + move.cost);
      std::set<Cell> paid;
      std::set<Cell> free;
      bool stops = is_goal(cell) || least == never;
      for (const PlainMove& move : scene.plain.moves(cell, true)) {
        if (costs[move.to] + move.cost != least) continue;
        stops |= scene.plain.entry(move.to) == 0;
        (move.cost > 0 ? paid : free).insert(move.to);
      }
      field.best_steps(cell, steps);
      SCOPED_TRACE(testing::Message() << "seed " << seed << " at " << cell);
      ASSERT_EQ(field.next(cell), steps.empty() ? std::nullopt : std::optional(steps[0]));
      if (stops || !paid.empty()) {
        ASSERT_EQ(std::multiset(steps.begin(), steps.end()),
                  stops ? std::multiset<Cell>() : std::multiset(paid.begin(), paid.end()));
      } else {
        ASSERT_EQ(steps.size(), 1U);
        ASSERT_TRUE(free.contains(steps[0]));
      }
    }
    for (int walk = 0; walk < 20; ++walk) {
      const Cell start = scene.open_cell();
      const std::optional<Cell> goal = field.nearest_goal(start);
      ASSERT_EQ(goal.has_value(), costs[start] != never || field.next(start)) << "seed " << seed;
      if (!goal || costs[start] == never) continue;
      ASSERT_EQ(plain_dijkstra(scene.plain, {{*goal, Cost(costs[*goal])}}, Flow::towards)[start],
                costs[start])
          << "seed " << seed;
      walk += 9;
    }
  }
}

TEST_P(Seeded, CopiesWhatItAnswersForSingleCells) {
  FOR_EACH_SEED(100) {
    Scene scene(seed, {.endless_percent = 0});
    Field field(scene.world, scene.mover);
    FieldOptions options = any_options(scene);
    if (seed % 5 == 0) options.budget = 700;
    field.compute(scene.any_goals(), options).value();
    const Rect bounds = *scene.world.bounds();
    std::vector<Cost> costs(std::size_t(bounds.width) * bounds.height);
    std::vector<Arrow> arrows(costs.size());
    for_each_target([&](const char* target) {
      field.copy_costs(costs).value();
      field.copy_arrows(arrows).value();
      for (int i = 0; i < int(costs.size()); ++i) {
        const Cell cell{bounds.x + i % bounds.width, bounds.y + i / bounds.width};
        const Cell tip =
            scene.world.grid().wrapped({cell.x + arrows[i].x, cell.y + arrows[i].y}, bounds);
        const Cell next = scene.plain.entry(cell) != 0 ? field.next(cell).value_or(cell) : cell;
        const bool takes_way =
            std::any_of(scene.plain.ways.begin(), scene.plain.ways.end(), [&](const auto& way) {
              return std::minmax(way.second.from, way.second.to) == std::minmax(cell, next);
            });
        ASSERT_EQ(costs[i], field.cost(cell).value_or(no_way))
            << "seed " << seed << " on " << target;
        ASSERT_TRUE(tip == next || (tip == cell && takes_way))
            << "seed " << seed << " at " << cell << " on " << target;
      }
    });
    if (HasFailure()) return;
  }
}

/// Adds or removes a goal, in the field and in the list.
void change_goals(Scene& scene, Field& field, std::vector<Goal>& goals) {
  if (goals.empty() || scene.random.percent(50)) {
    goals.push_back(scene.any_goals()[0]);
    field.add_goal(goals.back().cell, goals.back().start).value();
  } else {
    const Cell cell = goals[scene.random.below(goals.size())].cell;
    std::erase_if(goals, [&](Goal goal) { return goal.cell == cell; });
    field.remove_goal(cell).value();
  }
}

TEST_P(Seeded, RepairEqualsAFreshFieldStepForStep) {
  FOR_EACH_SEED(1000) {
    Scene scene(seed, {.longest_side = seed % 4 == 0 ? 130 : 50});
    FieldOptions options = any_options(scene);
    std::vector<Goal> goals = scene.any_goals();
    Field field(scene.world, scene.mover);
    Field fresh(scene.world, scene.mover);
    field.compute(goals, options).value();
    for (int round = 0; round < 6; ++round) {
      for (int count = scene.random.pick({1, 1, 2, 6}); count > 0; --count) {
        scene.random.percent(80) ? scene.edit() : change_goals(scene, field, goals);
        std::erase_if(goals,
                      [&](Goal goal) { return !scene.plain.floors.contains(goal.cell.floor); });
        if (scene.random.percent(20)) field.update(scene.random.pick({0, 100, 2000})).value();
      }
      if (!fresh.compute(goals, options)) break;  // The overlay names something that has gone.
      field.update().value();
      ASSERT_TRUE(field.is_current());
      ASSERT_TRUE(are_alike(field, fresh, scene.plain.cells()))
          << "seed " << seed << " round " << round;
      if (round == 5 && seed % 4 == 1) {
        ASSERT_TRUE(has_costs(field, scene.plain.cells(),
                              plain_dijkstra(scene.plain, goals, options.flow), options.max_cost))
            << "seed " << seed;
      }
    }
  }
}

/// Some blocks of these maps are flooded and some are swept, and edits turn one kind into the
/// other.
TEST_P(Seeded, ThinWallsWithLoopsEqualPlainDijkstra) {
  FOR_EACH_SEED(60) {
    Scene scene(seed, {.longest_side = 70});
    const int walls = scene.random.pick({5, 25, 40, 45});
    const auto draw = [&](Cell cell) {
      const int odd = (cell.x & 1) + (cell.y & 1);
      const int terrain = odd == 0 || (odd == 1 && scene.random.percent(walls)) ? 0 : 1;
      scene.world.set_terrain(cell, Terrain(terrain)).value();
      scene.plain.terrain(cell) = terrain;
    };
    const std::vector<Cell> cells = scene.plain.cells();
    std::ranges::for_each(cells, draw);
    const FieldOptions options = any_options(scene);
    const std::vector<Goal> goals = scene.any_goals();
    Field field(scene.world, scene.mover);
    field.compute(goals, options).value();
    for (int round = 0; round < 3; ++round) {
      ASSERT_TRUE(has_costs(field, cells, plain_dijkstra(scene.plain, goals, options.flow),
                            options.max_cost))
          << "seed " << seed << " round " << round;
      for (int count = 0; count < 8; ++count) draw(scene.any_cell());
      field.update(scene.random.pick({0, 2000})).value();
      field.update().value();
    }
  }
}

TEST_P(Seeded, UnderABudgetEveryFinalCellIsRight) {
  FOR_EACH_SEED(100) {
    Scene scene(seed, {.longest_side = 80});
    FieldOptions options = any_options(scene);
    const std::vector<Goal> goals = scene.any_goals();
    Field whole(scene.world, scene.mover);
    Field sliced(scene.world, scene.mover);
    whole.compute(goals, options).value();
    options.budget = 0;
    sliced.compute(goals, options).value();
    for (int round = 0; round < 3; ++round) {
      const std::vector<Cell> cells = scene.plain.cells();
      do {
        const Work before = sliced.work_done();
        sliced.update(600).value();
        ASSERT_LT(sliced.work_done() - before, 8000) << "seed " << seed;
        for (const Cell cell : cells) {
          ASSERT_EQ(sliced.cost(cell), sliced.is_final(cell) ? whole.cost(cell) : std::nullopt)
              << "seed " << seed;
          if (sliced.cost(cell)) {
            ASSERT_EQ(sliced.next(cell), whole.next(cell)) << "seed " << seed << " at " << cell;
          }
        }
      } while (!sliced.is_current());
      scene.edit();
      whole.update().value();
    }
  }
}

TEST_P(Seeded, AStaleFieldNeverStepsIntoAWall) {
  FOR_EACH_SEED(100) {
    Scene scene(seed, {.longest_side = 36});
    if (seed % 3 == 0) scene.add_overlay();
    Field field(scene.world, scene.mover);
    field.compute(scene.any_goals(), {.overlay = &scene.plain.overlay}).value();
    scene.plain.overlay = {};
    for (int count = 0; count < 25; ++count) scene.edit();
    std::vector<Cell> route;
    for (const Cell cell : scene.plain.cells()) {
      if (const std::optional<Cell> step = field.next(cell)) {
        ASSERT_NE(move_cost(scene.plain, cell, *step), never) << "seed " << seed << " at " << cell;
      }
    }
    field.route(scene.open_cell(), route);
    ASSERT_EQ(std::set(route.begin(), route.end()).size(), route.size());
  }
}

TEST_P(Seeded, FleeMapsEqualARescanOfTheScaledCosts) {
  FOR_EACH_SEED(100) {
    Scene scene(seed, {.longest_side = 40});
    const std::vector<Goal> goals = scene.any_goals();
    const PlainCosts approach = plain_dijkstra(scene.plain, goals, Flow::towards);
    Field threats(scene.world, scene.mover);
    threats.compute(goals).value();

    for (const Goal& goal : goals) scene.plain.overlay.blocked.push_back(goal.cell);
    const std::vector<Cell> cells = scene.plain.cells();
    std::vector<Goal> scaled;
    for (const Cell cell : cells) {
      if (approach[cell] != never && scene.plain.entry(cell) != 0)
        scaled.push_back({cell, Cost(-6 * approach[cell])});
    }
    const PlainCosts expected = plain_dijkstra(scene.plain, scaled, Flow::towards, 5);
    for_each_target([&](const char* target) {
      Field flee(scene.world, scene.mover);
      flee.flee_from(threats).value();
      ASSERT_EQ(flee.step_cost(), 5 * threats.step_cost());
      ASSERT_TRUE(has_costs(flee, cells, expected)) << "seed " << seed << " on " << target;

      Field sum(scene.world, scene.mover);
      sum.blend(std::vector<Desire>{{&threats, 2}, {&flee, 3}}).value();
      for (const Cell cell : cells) {
        ASSERT_EQ(sum.cost(cell), expected[cell] == never
                                      ? std::nullopt
                                      : within(10 * approach[cell] + 3 * expected[cell]));
      }
    });
    if (HasFailure()) return;
  }
}

}  // namespace
}  // namespace gridwend::test
