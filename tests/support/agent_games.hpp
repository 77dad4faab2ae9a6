#pragma once

// Random games for the tests and the fuzzer of saves. A game draws every choice from its own state
// and from a `Random`, and tells all that it can observe. So two games in the same state that are
// given equal `Random`s must tell the same story.

#include <string>

#include "gridwend/gridwend.hpp"
#include "tests/support/saves.hpp"

namespace gridwend::test {

using Story = std::vector<std::int64_t>;

/// A tower of any grid, with walls, costs, ways, lifts and four movers with bodies. One seed in
/// three makes it large enough for a crowd to use routes.
World random_tower(std::uint64_t seed);
/// Makes one edit of any kind. Most are to a few cells.
void edit_tower(World& world, Random& random);

/// Each makes a call or two of any kind. Agents are told to follow `field`.
void play(Crowd& crowd, World& world, Field& field, Random& random, Story& story);
void play(Pursuit& chase, World& world, Field& field, Random& random, Story& story);
void play(Hunts& hunts, World& world, Field& field, Random& random, Story& story);
void play(TurnLayers& layers, World& world, Field& field, Random& random, Story& story);

/// Each makes a new one, with options and members that depend on `random`.
template <class Owner>
Owner begin_game(World& world, Random& random);

/// Gives the followers of a loaded or copied owner their field again.
void reconnect(Crowd& crowd, const Field& field);
void reconnect(Pursuit& chase, const Field& field);
inline void reconnect(Hunts&, const Field&) {}
inline void reconnect(TurnLayers&, const Field&) {}

/// A world, and one owner of state that lives on it.
template <class Owner>
struct AgentGame {
  /// The fields are all for this mover, which is never removed.
  static MoverId follower(const World& world) { return world.movers()[1]; }

  static AgentGame begin(std::uint64_t seed) {
    World world = random_tower(seed);
    Random random(seed);
    Owner owner = begin_game<Owner>(world, random);
    return {std::move(world), std::move(owner)};
  }

  /// The result's followers follow the result's field.
  static Result<AgentGame> load(World world, const Bytes& bytes) {
    Result<Owner> owner = Owner::from_bytes(world, bytes);
    if (!owner) return owner.error();
    return AgentGame{std::move(world), *std::move(owner)}.reconnected();
  }

  AgentGame clone() const {
    World copy = world.clone();
    Owner copied = owner.clone(copy).value();
    return AgentGame{std::move(copy), std::move(copied)}.reconnected();
  }

  void copy_from(const AgentGame& other) {
    world.copy_from(other.world).value();
    owner.copy_from(other.owner).value();
    reconnect(owner, field);
  }

  AgentGame reconnected() && {
    reconnect(owner, field);
    return std::move(*this);
  }

  Story play_tick(Random random) {
    Story story;
    random.percent(20) ? edit_tower(world, random) : play(owner, world, field, random, story);
    return story;
  }

  World world;
  Owner owner;
  Field field{world, follower(world)};
};

}  // namespace gridwend::test
