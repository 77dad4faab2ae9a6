// Crowds that plan their long trips with a hierarchy.

#include <algorithm>

#include <gtest/gtest.h>

#include "tests/support/printing.hpp"
#include "tests/support/random.hpp"
#include "tests/support/twin_games.hpp"

namespace gridwend::test {
namespace {

/// Some agents of two sizes, who cross marshy ground from west to east.
struct Caravan {
  static constexpr int width = 220;
  static constexpr int height = 120;

  static Caravan begin(int seed, const CrowdOptions& options) {
    Random random(seed);
    World world =
        World::create(width, height, {seed % 3 == 0 ? Grid{Layout::hex_odd_r} : Grid{}}).value();
    for (int y = 0; y < height; y += 4) {
      for (int x = 12; x < width - 12; x += 4)
        world.fill({x, y, 4, 4}, Terrain(random.below(10))).value();
    }
    const MoverId large = world.add_mover({.footprint = {{0, 0}, {1, 0}}}).value();
    Crowd crowd(world);
    crowd.set_options(options).value();
    for (int y = 5; y < height; y += 20) {
      const AgentId id =
          crowd.add({2, y}, {}, y % 40 == 5 ? large : std::optional<MoverId>()).value();
      crowd.go_to(id, {width - 4, height - y}).value();
    }
    return {std::move(world), std::move(crowd)};
  }

  Caravan clone() const {
    World copy = world.clone();
    Crowd twin = crowd.clone(copy).value();
    return {std::move(copy), std::move(twin)};
  }

  Caravan reloaded() const {
    World copy = World::from_bytes(world.to_bytes().value()).value();
    Crowd twin = Crowd::from_bytes(copy, crowd.to_bytes().value()).value();
    return {std::move(copy), std::move(twin)};
  }

  void copy_from(const Caravan& other) {
    world.copy_from(other.world).value();
    crowd.copy_from(other.crowd).value();
  }

  /// Repaints a patch, takes a step, and returns where everybody is.
  std::vector<Cell> play(Random random) {
    const Rect patch{random.between(12, width - 20), random.below(height - 4), 4, 4};
    world.fill(patch, Terrain(random.between(1, 9))).value();
    std::vector<Cell> cells;
    arrivals = 0;
    for (const AgentMove& move : crowd.step()) {
      cells.push_back(move.to);
      arrivals += std::size_t(move.status == AgentStatus::arrived);
    }
    return cells;
  }

  World world;
  Crowd crowd;
  std::size_t arrivals = 0;
};

TEST(CrowdHierarchy, EverybodyArrivesWhileTheGroundChanges) {
  for (int seed = 0; seed < 4; ++seed) {
    Caravan game =
        Caravan::begin(seed, {.budget = seed % 2 == 0 ? no_budget : 5'000, .use_hierarchy = true});
    for (int step = 0; step < 400; ++step) game.play(Random(step));
    EXPECT_EQ(game.arrivals, game.crowd.size()) << "seed " << seed;
  }
}

TEST(CrowdHierarchy, SetsOutSoonerOnTheSameBudget) {
  const auto steps_planning = [](bool use_hierarchy) {
    Caravan game = Caravan::begin(1, {.budget = 5'000, .use_hierarchy = use_hierarchy});
    int steps = 0;
    while (std::ranges::count(game.crowd.step(), AgentStatus::planning, &AgentMove::status) > 0)
      ++steps;
    return steps;
  };
  EXPECT_LT(steps_planning(true), steps_planning(false) * 3 / 4);
}

TEST(CrowdHierarchy, ALoadedCopiedOrRolledBackGameGoesOnExactly) {
  for (int seed = 0; seed < 6; ++seed) {
    const Work budget = std::array{Work{1'500}, Work{8'000}, no_budget}[seed / 2];
    Caravan game = Caravan::begin(seed, {.budget = budget, .use_hierarchy = true});
    std::optional<Caravan> twin(game.clone());
    Random random(seed);
    for (int step = 0; step < 120; ++step) {
      const int choice = random.below(12);
      if (choice == 0) twin.emplace(game.reloaded());
      if (choice == 1) twin.emplace(game.clone());
      if (choice == 2) {
        for (int count = 0; count < 3; ++count) twin->play(Random(random.next()));
        twin->copy_from(game);
      }
      const Random edits(random.next());
      ASSERT_EQ(game.play(edits), twin->play(edits)) << "seed " << seed << ", step " << step;
      ASSERT_TRUE(game.crowd.to_bytes().value() == twin->crowd.to_bytes().value())
          << "seed " << seed << ", step " << step;
    }
  }
}

TEST(CrowdHierarchy, AForgedSaveOfAPausedSearchIsRefusedOrSound) {
  Caravan game = Caravan::begin(1, {.budget = 1'500, .use_hierarchy = true});
  for (int step = 0; step < 2; ++step) game.crowd.step();
  const Bytes save = game.crowd.to_bytes().value();
  Random random(1);
  for (int tries = 0; tries < 100; ++tries) {
    Result<Crowd> crowd = Crowd::from_bytes(game.world, forged(save, random));
    for (int step = 0; crowd && step < 20; ++step) crowd->step();
  }
}

}  // namespace
}  // namespace gridwend::test
