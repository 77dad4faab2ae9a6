#pragma once

#include <memory>
#include <optional>
#include <span>

#include "gridwend/world/overlay.hpp"
#include "gridwend/world/world.hpp"

namespace gridwend {

/// A cell of a layer holds an extra cost from 0 to this, or `forbidden`.
inline constexpr int max_layer_cost = max_entry_cost - 1;

/// A lasting grid of extra costs and barred cells, such as fire or the area that a pawn may enter.
///
/// Whoever names the layer moves as if its costs were added to those of the terrain, and its
/// `forbidden` cells were walls. Nobody else sees it. A block of 16x16 cells takes 4 bytes while
/// they are all alike, 40 while they have two values, and otherwise 520.
///
/// The layer is part of its world, which saves, copies and rolls it back. This object is only a
/// handle to it, and may be copied or dropped. For threads, changing a layer is editing the world.
class CostLayer {
 public:
  /// Adds a layer that is 0 everywhere. If the world cannot be edited now, `id` is null and every
  /// other call fails.
  explicit CostLayer(World& world);
  /// Does the same, but says why it fails.
  static Result<CostLayer> create(World& world);
  /// Returns a handle to one of `World::cost_layers`, as after loading.
  static Result<CostLayer> of(World& world, CostLayerId id);

  CostLayerId id() const { return id_; }
  operator CostLayerId() const { return id_; }

  /// Returns the extra cost of a cell, or `forbidden`.
  Result<int> at(Cell cell) const;

  // An edit takes time for the blocks that it touches. One bad value refuses all of it.

  Result<void> set(Cell cell, int extra);
  Result<void> set(std::span<const Surcharge> cells);
  Result<void> fill(Rect area, int extra, int floor = 0);
  /// These copy an array that covers an area, or the bounds of a floor, row by row.
  Result<void> paste(Rect area, std::span<const int> extras, int floor = 0);
  Result<void> assign(std::span<const int> extras, int floor = 0);
  /// Gives one value to every cell, and to those of floors that are added later. Fields that name
  /// the layer start afresh.
  Result<void> clear(int extra = 0);

  /// Takes the layer out of its world, unless a mover names it. A field or an agent that still
  /// names it goes on without it.
  Result<void> remove();

 private:
  CostLayer(World& world, CostLayerId id);

  std::shared_ptr<detail::WorldState> world_;
  CostLayerId id_;
};

}  // namespace gridwend
