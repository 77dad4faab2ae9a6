#pragma once

#include <gtest/gtest.h>

#include "tests/support/agent_games.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/errors.hpp"

namespace gridwend::test {

/// Plays a game that is only ever read, beside a twin that is again and again loaded from it,
/// copied from it, or led astray and rolled back. State that a save or a copy forgets makes them
/// part.
template <class Owner>
void expect_twins_to_agree(std::uint64_t seed, int ticks) {
  using Game = AgentGame<Owner>;
  Game game = Game::begin(seed);
  std::optional<Game> twin(Game::begin(seed));
  Game snapshot = game.clone();
  Random random(seed);
  std::string made = "begun";
  for (int tick = 0; tick < ticks; ++tick) {
    const int choice = random.below(60);
    if (choice == 0) {
      twin.emplace(Game::load(World::from_bytes(game.world.to_bytes().value()).value(),
                              game.owner.to_bytes().value())
                       .value());
    }
    if (choice == 1) twin.emplace(game.clone());
    if (choice == 2) {
      snapshot.copy_from(*twin);
      for (int count = random.below(20); count > 0; --count) twin->play_tick(Random(random.next()));
      twin->copy_from(snapshot);
    }
    if (choice < 3)
      made = std::array{"loaded", "cloned", "rolled back"}[choice] +
             (" in tick " + std::to_string(tick));
    const Random moves(random.next());
    ASSERT_TRUE(game.play_tick(moves) == twin->play_tick(moves))
        << "seed " << seed << ", tick " << tick << ", " << made;
    if (tick % 16 != 0) continue;
    ASSERT_TRUE(game.owner.to_bytes().value() == twin->owner.to_bytes().value())
        << "the saves differ: seed " << seed << ", tick " << tick << ", " << made;
  }
}

/// Loads altered saves whose checksums are right, and plays on with those that are not refused.
/// Returns how many were not.
template <class Owner>
int play_forged_saves(std::uint64_t seed, int tries) {
  using Game = AgentGame<Owner>;
  Game game = Game::begin(seed);
  Random random(seed);
  for (int tick = random.below(100); tick > 0; --tick) game.play_tick(Random(random.next()));
  const Bytes save = game.owner.to_bytes().value();
  int loaded = 0;
  for (; tries > 0; --tries) {
    const Bytes bytes = forged(save, random);
    if (const Result<Owner> owner = Owner::from_bytes(game.world, bytes); !owner) {
      EXPECT_NE(owner.error().message, "");
      continue;
    }
    Game forgery = Game::load(game.world.clone(), bytes).value();
    for (int tick = 0; tick < 10; ++tick) forgery.play_tick(Random(random.next()));
    ++loaded;
  }
  return loaded;
}

/// A save or a copy is refused by a world that has been edited since, and nothing changes.
template <class Owner>
void expect_other_worlds_refused() {
  using Game = AgentGame<Owner>;
  const Game game = Game::begin(1);
  Game other = Game::begin(2);
  const Bytes save = game.owner.to_bytes().value();
  const Bytes before = other.owner.to_bytes().value();
  EXPECT_TRUE(
      refused(Owner::from_bytes(other.world, save), ErrorCode::invalid_argument, "another world"));
  EXPECT_TRUE(refused(game.owner.clone(other.world), ErrorCode::invalid_argument, "worlds differ"));
  EXPECT_TRUE(
      refused(other.owner.copy_from(game.owner), ErrorCode::invalid_argument, "worlds differ"));
  EXPECT_TRUE(refused(Owner::from_bytes(other.world, other.world.to_bytes().value()),
                      ErrorCode::bad_format, "holds a world"));
  EXPECT_TRUE(refused(Owner::from_bytes(other.world, std::span(before).first(before.size() - 1)),
                      ErrorCode::bad_format, "cut short"));
  EXPECT_EQ(other.owner.to_bytes().value(), before);
}

/// Whichever allocation of a copy fails, the target can be played on, and copied to again.
template <class Owner>
void expect_copy_to_survive_no_memory(std::uint64_t seed) {
  using Game = AgentGame<Owner>;
  Game game = Game::begin(seed);
  const Game earlier = game.clone();
  for (int tick = 0; tick < 30; ++tick) game.play_tick(Random(tick));
  const Bytes save = game.owner.to_bytes().value();
  for (std::size_t nth = 1;; nth += 1 + nth / 8) {
    Game copy = earlier.clone();
    copy.world.copy_from(game.world).value();
    if (!fails_at_allocation(nth, [&] { copy.owner.copy_from(game.owner).value(); })) break;
    for (int tick = 0; tick < 4; ++tick) copy.play_tick(Random(tick));
    copy.copy_from(game);
    ASSERT_TRUE(copy.owner.to_bytes().value() == save) << "allocation " << nth;
  }
}

}  // namespace gridwend::test
