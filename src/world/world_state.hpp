#pragma once

#include <memory>

#include "world/move_layer.hpp"

namespace gridwend::detail {

/// What a `World` owns. It never moves, so fields and finders can point at it.
struct WorldState {
  explicit WorldState(Atlas floors) : atlas(std::move(floors)) {}

  static const WorldState& of(const World& world) { return *world.state_; }

  /// The default mover's if `mover` is empty; null for a stale id.
  const MoveLayer* find_layer(std::optional<MoverId> mover) const {
    const auto* layer = layers.find(mover.value_or(default_mover));
    return layer != nullptr ? layer->get() : nullptr;
  }
  Result<const MoveLayer*> locate_layer(std::optional<MoverId> mover) const;

  /// The directions in which `to` lies across a side of `from`; an error if there is none.
  Result<unsigned> locate_sides(Cell from, Cell to) const;

  /// Tells every mover of an edit, and renews opacity.
  void renew(std::span<const Patch> patches);

  Atlas atlas;
  Slots<Mover, std::unique_ptr<MoveLayer>> layers;
  MoverId default_mover;
  OpaqueTerrain opaque_terrain;
};

}  // namespace gridwend::detail
