#pragma once

#include "gridwend/turns/options.hpp"
#include "turns/layer_store.hpp"
#include "world/move_layer.hpp"

namespace gridwend::detail {

/// The map as the player believes it to be: unknown tiles are open, and no thin wall touches them.
/// The world's own moves would give away the walls that fog hides.
class Fog {
 public:
  void reset(const MoveLayer& mover, const TurnOptions& options, bool is_lifted = false);

  bool is_on() const { return is_on_; }
  bool hides(Cell cell) const { return is_on_ && hides_cell(cell); }
  /// Whether it hides any cell that the mover covers from this position.
  bool hides_position(Cell position) const;
  /// Whether it hides any cell on which the moves from this position depend.
  bool is_near(Cell position) const;

  /// Whether the mover seems to fit.
  bool seems_open(Cell position) const;
  /// The positions one step away that no corner or thin wall seems to cut off.
  ShortList<Cell, 8> steps_from(Cell position) const;

 private:
  const Floor& floor_of(Cell cell) const { return *mover_->atlas().floor(cell.floor); }
  /// Across seams; empty if that is off the map.
  std::optional<Cell> shifted(Cell cell, Offset offset) const;
  bool hides_cell(Cell cell) const;
  bool seems_barred(Cell cell, Offset side) const;
  bool seems_passable(Cell position, Offset step) const;

  const MoveLayer* mover_ = nullptr;
  const TurnOptions* options_ = nullptr;
  const LayerStore* layers_ = nullptr;
  bool is_on_ = false;
};

}  // namespace gridwend::detail
