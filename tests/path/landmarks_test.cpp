// Landmarks that follow edits.

#include <gtest/gtest.h>

#include "path/landmark_table.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/printing.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

using detail::LandmarkTable;

World rough_ground(int width, int height, Random& random) {
  std::vector<int> costs(std::size_t(width) * height);
  for (int& cost : costs) cost = random.percent(80) ? random.between(1, 9) : 0;
  return World::from_array(costs, width, height).value();
}

/// Returns the rounded cost that finders read for a cell, if there is one.
std::optional<int> mark_of(const LandmarkTable& table, detail::CellId cell_id, int field) {
  std::optional<int> mark;
  if (const auto* corner = table.lists_corners ? table.corner_at(cell_id) : nullptr)
    mark = corner->landmark_costs[field];
  detail::for_each_border_place(detail::index_of(cell_id), [&](int side, int along) {
    const detail::LandmarkBlock* block = table.block_at(cell_id);
    mark = block != nullptr ? block->landmark_costs[side][field][along] : 0xFFFF;
  });
  return mark;
}

/// Started from every mark of a field, the oracle must not come in below the rounding of any.
void expect_true_bounds(const Scene& scene, const LandmarkTable& table, int field) {
  std::vector<Goal> ceilings;
  for (const Cell cell : scene.plain.cells()) {
    const std::optional<int> mark = mark_of(table, table.world->atlas.find(cell), field);
    if (mark && scene.plain.entry(cell) != 0)
      ceilings.push_back({cell, ((*mark + 1) << table.shift) - 1});
  }
  const PlainCosts costs =
      plain_dijkstra(scene.plain, ceilings, table.is_towards(field) ? Flow{} : Flow::outward);
  for (const auto& [cell, ceiling] : ceilings)
    ASSERT_GT(costs[cell], ceiling - (1 << table.shift)) << cell << " in field " << field;
}

TEST(Landmarks, RepairedFieldsNeverOverstateACost) {
  int checked = 0;
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Scene scene(seed, {.longest_side = 130, .plain = seed % 5 == 0, .bodies = seed % 5 == 1});
    Landmarks landmarks(scene.world, scene.mover);
    landmarks.update().value();
    const LandmarkTable& table = LandmarkTable::of(landmarks);
    for (int round = 0; round < 24; ++round) {
      scene.edit();
      landmarks.update(scene.random.pick<Work>({2'000, 40'000, no_budget - 1})).value();
      // The last fields are the last to be computed again, so they have had the most repairs.
      const int field = scene.random.between(24, 31);
      if (round % 4 != 3 || !landmarks.is_safe() || !table.is_usable(field)) continue;
      ASSERT_NO_FATAL_FAILURE(expect_true_bounds(scene, table, field)) << "round " << round;
      ++checked;
    }
  }
  EXPECT_GT(checked, 100);
}

TEST(Landmarks, KeepTheirGainUnderDiggingForLittleWork) {
  Random random(1);
  World world = rough_ground(384, 384, random);
  const auto any_cell = [&] { return Cell{random.below(384), random.below(384)}; };
  Landmarks kept(world);
  kept.update().value();
  const Work preparing = kept.work_done();
  Finder finders[] = {Finder(world), Finder(world), Finder(world)};
  for (int frame = 0; frame < 100; ++frame) {
    world.set_terrain(any_cell(), Terrain::floor).value();
    world.set_terrain(any_cell(), Terrain::wall).value();
    kept.update().value();
    ASSERT_TRUE(kept.is_safe() && kept.is_current());
  }
  EXPECT_LT(kept.work_done() - preparing, 100 * preparing / 15);

  Landmarks fresh(world);
  fresh.update().value();
  for (int query = 0; query < 100; ++query) {
    const Cell from = any_cell();
    const Cell to = any_cell();
    const Cost cost = finders[0].find(from, to)->cost;
    ASSERT_EQ(finders[1].find(from, to, {.landmarks = &kept})->cost, cost);
    ASSERT_EQ(finders[2].find(from, to, {.landmarks = &fresh})->cost, cost);
  }
  EXPECT_LT(finders[1].work_done(), finders[2].work_done() * 11 / 10);
}

TEST(Landmarks, ADoorThatOpensAgainLowersNothing) {
  Random random(2);
  World world = rough_ground(512, 512, random);
  world.fill({250, 0, 1, 512}, Terrain::wall).value();
  world.fill({248, 200, 5, 1}, Terrain::floor).value();
  Landmarks landmarks(world);
  landmarks.update().value();
  const Work preparing = landmarks.work_done();
  for (const Terrain door : {Terrain::wall, Terrain::floor, Terrain::wall, Terrain::floor}) {
    world.set_terrain({250, 200}, door).value();
    landmarks.update().value();
  }
  EXPECT_LT(landmarks.work_done() - preparing, preparing / 200);
}

TEST(Landmarks, ServeEachSizeableRegionAndThenTheirUnion) {
  Random random(3);
  World world = rough_ground(500, 200, random);
  world.fill({300, 0, 1, 200}, Terrain::wall).value();
  Landmarks landmarks(world);
  landmarks.update().value();
  Finder plain(world);
  Finder guided(world);
  const auto travel = [&](int left) {
    for (int query = 0; query < 40; ++query) {
      const Cell from{random.between(left, 499), random.below(200)};
      const Cell to{random.between(left, 499), random.below(200)};
      ASSERT_EQ(guided.find(from, to, {.landmarks = &landmarks})->cost, plain.find(from, to)->cost);
    }
  };
  travel(301);
  EXPECT_LT(guided.work_done(), plain.work_done() / 2);
  world.fill({298, 100, 5, 3}, Terrain::floor).value();
  landmarks.update().value();
  travel(0);
}

TEST(Landmarks, ARepairThatRunsOutOfMemoryLeavesRoutesExact) {
  for (int nth = 1;; nth += 1 + nth / 4) {
    World world = World::create(160, 160).value();
    world.fill({80, 0, 1, 150}, Terrain::wall).value();
    Landmarks landmarks(world);
    landmarks.update().value();
    world.set_terrain({80, 8}, Terrain::floor).value();
    const Cost cost = Finder(world).find({2, 70}, {158, 30})->cost;
    const bool has_failed = fails_at_allocation(nth, [&] { landmarks.update().value(); });
    ASSERT_EQ(Finder(world).find({2, 70}, {158, 30}, {.landmarks = &landmarks})->cost, cost);
    landmarks.update().value();
    ASSERT_TRUE(landmarks.is_current() && landmarks.is_safe());
    if (!has_failed) break;
  }
}

TEST(Landmarks, SteadyDiggingDoesNotSwellThePausedSearchsBudget) {
  Random random(4);
  World world = rough_ground(200, 200, random);
  Landmarks landmarks(world);
  landmarks.update().value();
  Finder finder(world);
  Path path =
      finder.find({9, 9}, {190, 190}, {.closest = true, .landmarks = &landmarks, .budget = 1'000})
          .value();
  for (int frame = 0; path.status == PathStatus::budget_spent; ++frame) {
    world.set_terrain({199, 0}, Terrain(1 + frame % 2)).value();
    landmarks.update().value();
    const Work before = finder.work_done();
    finder.resume(path, 1'000).value();
    ASSERT_LT(finder.work_done() - before, 4'000);
  }
}

}  // namespace
}  // namespace gridwend::test
