// Random games are saved or copied at a random moment, and the two are compared from there on. Work
// is compared too, so that state which is forgotten shows even while it changes no cost.

#include <gtest/gtest.h>

#include "tests/support/any_chunk.hpp"
#include "tests/support/any_edit.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

struct FieldGame {
  explicit FieldGame(World own, MoverId mover) : world(std::move(own)), field(world, mover) {}

  void compute(Random& random, Work budget) {
    Overlay overlay;
    for (int count = random.pick({0, 0, 0, 12}); count > 0; --count) {
      const Surcharge surcharge{any_position(world, random), random.pick({0, 5, 900})};
      if (!world.contains(surcharge.cell)) continue;
      surcharge.extra == 0 ? overlay.blocked.push_back(surcharge.cell)
                           : overlay.dearer.push_back(surcharge);
    }
    std::vector<Goal> goals;
    for (int count = random.pick({1, 1, 1, 3, 60}); count > 0; --count) {
      const Goal goal{any_position(world, random), random.pick({0, 0, -300, 2'000})};
      if (world.contains(goal.cell)) goals.push_back(goal);
    }
    field
        .compute(goals, {Flow(random.below(2)), random.pick({unlimited, unlimited, 2'000}),
                         &overlay, budget})
        .ok();
  }

  void tick(std::uint64_t seed) {
    Random random(seed);
    const Work budget = random.pick<Work>({0, 100, 300, 1'000, 4'000, no_budget});
    for (int count = random.pick({0, 0, 1, 1, 5}); count > 0; --count) make_any_edit(world, random);
    const Cell cell = any_position(world, random);
    const int choice = random.below(100);
    if (choice < 6 || (field.goals().empty() && choice < 50)) return compute(random, budget);
    if (choice < 12) field.add_goal(cell, 50).ok();
    if (choice >= 10 && choice < 14 && !field.goals().empty())
      field.remove_goal(field.goals()[0].cell).ok();
    if (choice == 20 || choice == 21) {
      Field threats(world, field.mover());
      threats.compute(cell).ok();
      (choice == 20 ? field.flee_from(threats) : field.blend(std::array{Desire{&threats, 2}})).ok();
    }
    if (random.percent(70)) field.update(budget).ok();
  }

  auto observe() const {
    std::vector<std::tuple<std::optional<Cost>, std::optional<Cell>, bool>> cells;
    for (const int floor : world.floors()) {
      const Rect bounds = area_of(world, floor);
      for (int i = 0; i < bounds.width * bounds.height; ++i) {
        const Cell cell{bounds.x + i % bounds.width, bounds.y + i / bounds.width, floor};
        cells.emplace_back(field.cost(cell), field.next(cell), field.is_final(cell));
      }
    }
    return std::tuple(field.work_done(), field.is_current(), field.farthest(), cells);
  }

  World world;
  Field field;
};

FieldGame game_in_play(int seed, int longest_side) {
  Scene scene(seed, {.longest_side = longest_side, .far_away = false});
  FieldGame game(std::move(scene.world), scene.mover);
  game.compute(scene.random, scene.random.pick<Work>({500, no_budget}));
  for (int count = scene.random.below(12); count > 0; --count) game.tick(scene.random.next());
  return game;
}

FieldGame loaded(const FieldGame& game) {
  FieldGame twin(World::from_bytes(game.world.to_bytes().value()).value(), {});
  twin.field = Field::from_bytes(twin.world, game.field.to_bytes().value()).value();
  return twin;
}

testing::AssertionResult are_level(const FieldGame& one, const FieldGame& other) {
  if (!one.world.contains(one.field.mover())) return testing::AssertionSuccess();
  if (one.field.work_done() != other.field.work_done())
    return testing::AssertionFailure() << "their work differs";
  if (one.observe() != other.observe()) return testing::AssertionFailure() << "they answer apart";
  if (one.field.to_bytes().value() != other.field.to_bytes().value())
    return testing::AssertionFailure() << "their saves differ";
  return testing::AssertionSuccess();
}

TEST(FieldSave, GoesOnAsTheOriginalDoes) {
  for (int seed = 0; seed < 250; ++seed) {
    FieldGame game = game_in_play(seed, 70);
    FieldGame twin = loaded(game);
    for (int tick = 0; tick < 8; ++tick) {
      ASSERT_TRUE(are_level(twin, game)) << "seed " << seed << ", tick " << tick;
      if (tick % 2 == 1) twin = loaded(twin);
      game.tick(seed * 100 + tick);
      twin.tick(seed * 100 + tick);
    }
  }
}

TEST(FieldSave, RollsBackThroughARingOfSnapshots) {
  for (int seed = 0; seed < 100; ++seed) {
    FieldGame game = game_in_play(seed, 70);
    FieldGame steady = loaded(game);  // It is never rolled back.
    const auto level = [](FieldGame& to, const FieldGame& from) {
      to.world.copy_from(from.world).value();
      to.field.copy_from(from.field).value();
    };
    std::vector<FieldGame> ring;
    ring.reserve(3);
    for (int i = 0; i < 3; ++i) ring.emplace_back(game.world.clone(), game.field.mover());
    Random random(seed);
    for (int tick = 0; tick < 10; ++tick) {
      level(ring[tick % 3], game);
      for (int wrong = random.below(3); wrong > 0; --wrong) game.tick(random.next());
      const int back = std::min(tick, random.below(3));
      level(game, ring[(tick - back) % 3]);
      for (int again = tick - back; again <= tick; ++again) {
        level(ring[again % 3], game);
        game.tick(seed * 100 + again);
      }
      steady.tick(seed * 100 + tick);
      ASSERT_TRUE(are_level(game, steady)) << "seed " << seed << ", tick " << tick;
    }
  }
}

TEST(FieldSave, LeavesOutTheCostsThatCanBeComputed) {
  World world = World::create(512, 512).value();
  Field field(world);
  field.compute(Cell{3, 4}).value();
  EXPECT_LT(field.to_bytes().value().size(), 512 * 512 / 20);
  world.set_terrain({500, 500}, Terrain::wall).value();
  EXPECT_LT(field.to_bytes().value().size(), 512 * 512 / 20);
}

TEST(FieldSave, NeedsAWorldThatIsLevelWithItsOwn) {
  World world = World::create(9, 9).value();
  const World earlier = world.clone();
  world.set_terrain({1, 1}, Terrain::wall).value();
  Field field(world);
  field.compute(Cell{0, 0}).value();
  constexpr ErrorCode invalid = ErrorCode::invalid_argument;
  EXPECT_TRUE(
      refused(Field::from_bytes(earlier, field.to_bytes().value()), invalid, "another world"));
  EXPECT_TRUE(refused(field.clone(earlier), invalid, "bring the world level"));
  const MoverId other = world.add_mover({}).value();
  EXPECT_TRUE(refused(Field(world, other).copy_from(field), invalid, "different movers"));
}

TEST(FieldSave, GivesBackWhatItWasGiven) {
  const World world = World::create(9, 9).value();
  const Overlay overlay{.blocked = {{4, 4}}};
  Field field(world);
  field
      .compute(std::vector<Goal>{{{2, 0}, 7}, {{1, 0}}, {{2, 0}, 5}},
               {Flow::outward, 300, &overlay})
      .value();
  const Field twin = Field::from_bytes(world, field.to_bytes().value()).value();
  ASSERT_EQ(twin.goals().size(), 2);
  EXPECT_EQ(std::pair(twin.goals()[1].cell, twin.goals()[1].start), std::pair(Cell{2, 0}, 5));
  EXPECT_EQ(std::tuple(twin.mover(), twin.flow(), twin.max_cost(), twin.overlay().blocked),
            std::tuple(world.default_mover(), Flow::outward, 300, overlay.blocked));
}

TEST(FieldSave, AForgedOneIsRefusedOrGivesOnlyLegalMoves) {
  int accepted = 0;
  for (int seed = 0; seed < 80; ++seed) {
    SCOPED_TRACE(seed);
    const FieldGame game = game_in_play(seed, 24);
    const Bytes save = game.field.to_bytes().value();
    Random random(seed);
    FieldGame twin(game.world.clone(), {});
    for (int attempt = 0; attempt < 40; ++attempt) {
      twin.world.copy_from(game.world).value();
      Result<Field> field = Field::from_bytes(twin.world, forged(save, random));
      if (!field) continue;
      ++accepted;
      twin.field = *std::move(field);
      for (int tick = 0; tick < 3; ++tick) {
        std::vector<Cell> route;
        twin.field.route(any_position(twin.world, random), route);
        for (std::size_t i = 1; i < route.size() && twin.field.flow() == Flow::towards; ++i)
          ASSERT_TRUE(twin.world.move_cost(route[i - 1], route[i], twin.field.mover()));
        twin.tick(random.next());
      }
    }
  }
  EXPECT_GT(accepted, 400);
}

}  // namespace
}  // namespace gridwend::test
