// Fields from a start value for every cell.

#include "tests/field/checks.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

/// Returns the array for the lowest floor and those that follow it, and lists its values.
std::vector<Cost> any_starts(Scene& scene, std::map<Cell, Cost>& listed) {
  const int density = scene.random.pick({1, 20, 100});
  const int range = scene.random.pick({5, 3'000, 900'000});
  std::vector<Cost> starts;
  for (int floor = scene.plain.floors.begin()->first; scene.plain.floors.contains(floor); ++floor) {
    const Rect bounds = scene.plain.floors[floor].bounds;
    for (int i = 0; i < bounds.width * bounds.height; ++i) {
      const Cell cell{bounds.x + i % bounds.width, bounds.y + i / bounds.width, floor};
      const bool is_goal = scene.random.percent(density);
      starts.push_back(is_goal ? scene.random.between(-range, range) : no_way);
      if (is_goal && scene.plain.has(cell) &&
          scene.plain.overlay.only_floor.value_or(floor) == floor)
        listed[cell] = starts.back();
    }
    if (scene.random.percent(30)) break;
  }
  return starts;
}

void check_field(const Field& field, Scene& scene, const std::map<Cell, Cost>& listed) {
  std::vector<Goal> open;
  for (const auto& [cell, start] : listed) {
    if (scene.plain.entry(cell) != 0) open.push_back({cell, start});
  }
  ASSERT_EQ(field.goals().size(), listed.size());
  ASSERT_TRUE(has_costs(field, scene.plain.cells(), plain_dijkstra(scene.plain, open, field.flow()),
                        field.max_cost()));
  Field by_list(scene.world, scene.mover);
  by_list.compute(open, {field.flow(), field.max_cost(), &scene.plain.overlay}).value();
  for (int count = 0; count < 30 && open.size() > 1; ++count) {
    const Cell cell = scene.any_cell();
    ASSERT_EQ(field.next(cell), by_list.next(cell)) << cell;
    ASSERT_EQ(field.nearest_goal(cell), by_list.nearest_goal(cell)) << cell;
  }
}

TEST(StartValues, AgreeWithTheOracleThroughEditsBudgetsAndSaves) {
  for (int seed = 0; seed < 200; ++seed) {
    Scene scene(seed, {.longest_side = 40, .endless_percent = 0});
    Random& random = scene.random;
    if (random.percent(25)) scene.add_overlay();
    std::map<Cell, Cost> listed;
    const std::vector<Cost> starts = any_starts(scene, listed);
    const Work budget = random.percent(40) ? random.between(1, 900) : no_budget;
    Field field(scene.world, scene.mover);
    field
        .compute_from_array(starts, scene.plain.floors.begin()->first,
                            {random.pick({Flow::towards, Flow::outward}),
                             random.percent(20) ? random.between(-9, 2'000) : unlimited,
                             &scene.plain.overlay, budget})
        .value();
    for (int round = 0; round < 5; ++round) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << " round " << round);
      const std::size_t floors = scene.plain.floors.size();
      for (int count = random.below(4); count > 0 && floors == scene.plain.floors.size(); --count)
        scene.edit();
      if (floors != scene.plain.floors.size() &&
          scene.plain.overlay.blocked.size() + scene.plain.overlay.dearer.size() +
                  scene.plain.overlay.closed_ways.size() +
                  scene.plain.overlay.only_floor.has_value() >
              0)
        break;  // The overlay may name what has gone.
      std::erase_if(scene.plain.overlay.closed_ways,
                    [&](WayId id) { return !scene.world.contains(id); });
      std::erase_if(listed, [&](const auto& goal) { return !scene.plain.has(goal.first); });
      if (random.percent(30) && !listed.empty()) {
        const auto goal = std::next(listed.begin(), random.below(listed.size()));
        field.remove_goal(goal->first).value();
        listed.erase(goal);
      }
      const Bytes save = field.to_bytes().value();
      Field loaded = Field::from_bytes(scene.world, save).value();
      static_cast<void>(Field::from_bytes(scene.world, forged(save, random)));
      while (!field.is_current()) {
        field.update(budget).value();
        loaded.update(budget).value();
      }
      ASSERT_EQ(loaded.to_bytes().value(), field.to_bytes().value());
      ASSERT_NO_FATAL_FAILURE(check_field(field, scene, listed));
    }
  }
}

TEST(StartValues, RefuseMistakesAndKeepTheField) {
  const World world = World::create(3, 2).value();
  Field field(world);
  field.compute_from_array(std::vector<Cost>{no_way, no_way, -5, no_way, no_way, 900}).value();
  EXPECT_TRUE(refused(field.compute_from_array(std::vector<Cost>(7)), ErrorCode::invalid_argument,
                      "7 start values"));
  EXPECT_TRUE(refused(field.compute_from_array(std::vector<Cost>(6), 1), ErrorCode::out_of_bounds,
                      "floor 1"));
  EXPECT_TRUE(refused(field.compute_from_array(std::vector<Cost>{0, 0, 0, 0, max_start + 1, 0}),
                      ErrorCode::too_large, "(1,1)"));
  field.add_goal({0, 0}, 1).value();
  field.update().value();
  EXPECT_EQ(field.cost({2, 1}), 65);
  EXPECT_EQ(field.cost({0, 1}), 71);
}

}  // namespace
}  // namespace gridwend::test
