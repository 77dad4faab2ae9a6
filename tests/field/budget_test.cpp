// Budgets and repairs under steady edits. These tests count work, never time.

#include "tests/field/checks.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

/// A fifth of it is wall, but none in the first and the last corner.
World rubble(int side, Random& random) {
  std::vector<std::uint8_t> cells(std::size_t(side) * side);
  for (std::uint8_t& cell : cells) cell = std::uint8_t(random.percent(80));
  World world = World::from_array(cells, side, side).value();
  world.fill({0, 0, 9, 9}, Terrain::floor).value();
  world.fill({side - 3, side - 3, 3, 3}, Terrain::floor).value();
  return world;
}

TEST(FieldBudget, FinalCostsAreExactUnderEditsThatNeverWait) {
  int finals = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Scene scene(seed, {.longest_side = seed % 4 == 0 ? 110 : 50});
    if (seed % 3 == 0) scene.add_overlay();
    std::vector<Goal> goals = scene.any_goals();
    FieldOptions options{.flow = Flow(seed % 2), .overlay = &scene.plain.overlay};
    Field fresh(scene.world, scene.mover);
    Field field(scene.world, scene.mover);
    const Work budget = scene.random.pick({40, 300, 2'000, 9'000});
    field
        .compute(goals,
                 {options.flow, unlimited, options.overlay, seed % 5 == 0 ? budget : no_budget})
        .value();
    for (int frame = 0; frame < 14; ++frame) {
      for (int count = scene.random.pick({0, 1, 1, 3, 25}); count > 0; --count) {
        scene.edit();
        std::erase_if(goals,
                      [&](Goal goal) { return !scene.plain.floors.contains(goal.cell.floor); });
      }
      if (scene.random.percent(15)) {
        goals.push_back(scene.any_goals()[0]);
        field.add_goal(goals.back().cell, goals.back().start).value();
      }
      if (!fresh.compute(goals, options)) break;  // The overlay names something that has gone.
      do field.update(budget).value();
      while (frame == 13 && !field.is_current());
      for (const Cell cell : scene.plain.cells()) {
        if (!field.is_final(cell)) continue;
        ++finals;
        ASSERT_EQ(field.cost(cell), fresh.cost(cell))
            << "seed " << seed << " frame " << frame << " at " << cell;
        ASSERT_TRUE(!field.cost(cell) || field.next(cell) == fresh.next(cell))
            << "seed " << seed << " at " << cell;
      }
    }
  }
  EXPECT_GT(finals, 100'000);
}

TEST(FieldBudget, AnEditLeavesEveryNearerCellFinalAndOtherRoomsTheirMoves) {
  World world = World::create(401, 100).value();
  world.fill({100, 0, 1, 100}, Terrain::wall).value();
  world.set_terrain({100, 50}, Terrain::floor).value();
  Field field = field_to(world, {130, 50});
  world.set_terrain({100, 50}, Terrain{9}).value();
  int calls = 0;
  for (; !field.is_current(); ++calls) {
    field.update(500).value();
    ASSERT_EQ(field.cost({155, 50}), 25 * 70);
    ASSERT_EQ(field.next({400, 50}), (Cell{399, 50}));
  }
  EXPECT_GT(calls, 20);
  EXPECT_EQ(field.cost({99, 50}), (31 + 8) * 70);
}

TEST(FieldBudget, SteadyEditsNeitherBlankTheGoalNorStarveTheRest) {
  Random random(1);
  World world = rubble(256, random);
  Field field = field_to(world, {0, 0}, {.budget = 0});
  int far_frames = 0;
  for (int frame = 0; frame < 600; ++frame) {
    world
        .set_terrain({random.between(10, 250), random.between(10, 250)},
                     Terrain(random.percent(80)))
        .value();
    const Work before = field.work_done();
    field.update(15'000).value();
    ASSERT_LT(field.work_done() - before, 15'000 + 4'000);
    ASSERT_EQ(field.cost({3, 3}), 3 * 99) << "frame " << frame;
    far_frames += int(field.next({255, 255}).has_value());
  }
  EXPECT_GT(far_frames, 300);
}

TEST(FieldBudget, AMonsterWalksOnWhileADoorBesideTheGoalKeepsSwinging) {
  for (const int period : {1, 3, 10}) {
    for (const Work first_budget : {no_budget, Work{0}}) {
      World world = World::create(128, 128).value();
      Field field = field_to(world, {5, 5}, {.budget = first_budget});
      Cell monster{126, 126};
      int frames = 0;
      for (; monster != Cell{5, 5} && frames < 1'000; ++frames) {
        if (frames % period == 0) world.set_terrain({8, 8}, Terrain(frames / period % 2)).value();
        const Work before = field.work_done();
        field.update(2'000).value();
        ASSERT_LT(field.work_done() - before, 2'000 + 1'000);
        monster = field.next(monster).value_or(monster);
      }
      // The walk has 121 moves, and a whole search takes nine frames.
      EXPECT_LT(frames, first_budget == 0 ? 190 : 135) << "period " << period;
    }
  }
}

TEST(FieldBudget, RepairsThatWerePutOffEndInExactCosts) {
  for (int seed = 0; seed < 120; ++seed) {
    Scene scene(seed, {.longest_side = 70});
    if (seed % 3 == 0) scene.add_overlay();
    std::vector<Goal> goals = scene.any_goals();
    const FieldOptions options{.flow = Flow(seed % 2), .overlay = &scene.plain.overlay};
    Field fresh(scene.world, scene.mover);
    Field field(scene.world, scene.mover);
    field.compute(goals, {options.flow, unlimited, options.overlay, 0}).value();
    for (int frame = 1; frame <= 150; ++frame) {
      scene.edit();
      std::erase_if(goals,
                    [&](Goal goal) { return !scene.plain.floors.contains(goal.cell.floor); });
      if (!fresh.compute(goals, options)) break;
      do field.update(seed % 2 == 0 ? 600 : 1'500).value();
      while (frame == 150 && !field.is_current());
      if (frame % 15 != 0) continue;
      for (const Cell cell : scene.plain.cells()) {
        ASSERT_TRUE(!field.is_final(cell) || field.cost(cell) == fresh.cost(cell))
            << "seed " << seed << " frame " << frame << " at " << cell;
      }
    }
  }
}

TEST(FieldBudget, CoversThePlantingOfManyGoals) {
  Random random(2);
  const World world = rubble(256, random);
  std::vector<Cell> goals(5'000);
  for (Cell& goal : goals) goal = {random.below(256), random.below(256)};
  Field field(world);
  Field whole(world);
  whole.compute(goals).value();
  field.compute(goals, {.budget = 1'000}).value();
  EXPECT_LT(field.memory_bytes(), whole.memory_bytes() / 2);
  while (!field.is_current()) {
    const Work before = field.work_done();
    field.update(1'000).value();
    ASSERT_LT(field.work_done() - before, 4'000);
  }
  EXPECT_EQ(field.work_done(), whole.work_done());
  EXPECT_EQ(field.farthest(), whole.farthest());
}

TEST(FieldRepair, TakesNoWorkForBlockedGoalsThatAreFarFromTheEdit) {
  const auto work_with = [](int count) {
    World world = World::create(512, 512).value();
    std::vector<Cell> goals{{20, 20}};
    for (int i = 0; i < count; ++i) goals.push_back({100 + i % 100 * 4, 100 + i / 100 * 4});
    for (const Cell goal : goals) world.set_terrain(goal, Terrain::wall).value();
    Field field(world);
    field.compute(goals, {.max_cost = world.steps(12)}).value();
    const Work before = field.work_done();
    world.set_terrain({21, 20}, Terrain::wall).value();
    field.update().value();
    EXPECT_EQ(field.cost({22, 20}), 4 * 70);
    return field.work_done() - before;
  };
  EXPECT_EQ(work_with(10'000), work_with(1'000));
}

TEST(FieldRepair, FollowsThinWallsRoundBlockedGoalsOfEverySize) {
  for (int seed = 0; seed < 300; ++seed) {
    Scene scene(seed, {.longest_side = 20});
    std::vector<Goal> goals(12);
    for (Goal& goal : goals) {
      goal = {scene.any_cell()};
      scene.world.set_terrain(goal.cell, Terrain(scene.plain.terrain(goal.cell) = 0)).value();
    }
    Field field(scene.world, scene.mover);
    field.compute(goals, {.flow = Flow(seed % 2)}).value();
    for (int round = 0; round < 25; ++round) {
      scene.edit_edge();
      field.update().value();
    }
    ASSERT_TRUE(
        has_costs(field, scene.plain.cells(), plain_dijkstra(scene.plain, goals, Flow(seed % 2))))
        << "seed " << seed;
  }
}

TEST(Overlay, OutlivesATrialWallOnTheLastMoveAcrossASeam) {
  World world = World::create(64, 16, {{.wrap = Wrap::x}}).value();
  world.fill({0, 0, 1, 16}, Terrain::wall).value();
  world.set_terrain({0, 8}, Terrain::floor).value();
  const Overlay overlay{.dearer = {{{5, 1}, 1}, {{58, 1}, 1}}};
  Field field = field_to(world, {30, 8}, {.overlay = &overlay});
  world.would_cut_off({0, 8}).value();
  field.add_goal({3, 8}).value();
  field.update().value();
  EXPECT_EQ(field.cost({60, 8}), 7 * 70);
}

TEST(FieldRepair, RemovesEveryGoalOnACellAtOnce) {
  const World world = World::create(9, 9).value();
  Field field(world);
  field.compute(std::array{Goal{{5, 5}, 1'000}, Goal{{5, 5}, 0}}, {.max_cost = 500}).value();
  EXPECT_TRUE(field.remove_goal({5, 5}));
  EXPECT_FALSE(field.remove_goal({5, 5}));
}

TEST(Overlay, SurchargesAddUpPastTheDearestTerrain) {
  World world = drawn({"....."});
  world.set_terrain({2, 0}, Terrain{60'000}).value();
  const Overlay overlay{.dearer = {{{2, 0}, 65'535}, {{2, 0}, 65'535}}};
  constexpr Cost expected = 3 + 60'000 + 2 * 65'535;
  EXPECT_EQ(field_to(world, {4, 0}, {.overlay = &overlay}).cost({0, 0}), expected);
  EXPECT_EQ(field_to(world, {0, 0}, {Flow::outward, unlimited, &overlay}).cost({4, 0}), expected);
  EXPECT_EQ(Finder(world).find({0, 0}, {4, 0}, {.overlay = &overlay})->cost, expected);

  const Overlay too_dear{.dearer = std::vector<Surcharge>(40'000, {{2, 0}, 65'535})};
  EXPECT_EQ(Field(world).compute(Cell{4, 0}, {.overlay = &too_dear}).error().code,
            ErrorCode::overflow);
  EXPECT_EQ(Finder(world).find({0, 0}, {4, 0}, {.overlay = &too_dear}).error().code,
            ErrorCode::overflow);
}

}  // namespace
}  // namespace gridwend::test
