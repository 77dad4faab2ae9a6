#pragma once

#include <bitset>

#include "gridwend/turns/options.hpp"
#include "turns/layer_store.hpp"
#include "world/block_table.hpp"
#include "world/move_layer.hpp"

namespace gridwend::detail {

/// A mover's moves in one block of the believed map.
struct BelievedBlock {
  MoveBlock block;                     ///< Only `entry` and `moves` are filled in.
  std::uint8_t seams[2][block_cells];  ///< By sense: the moves across a seam, which `block` lacks.
  BlockId id;
};

/// What the player knows and sees. The world's own move masks would give hidden walls away, so
/// this has the world's rules build others, block by block, from the map that the player believes
/// in.
class Fog {
 public:
  Fog() = default;
  Fog(const Fog&) = delete;

  /// `options` and `layers` last as long as the query.
  void reset(const Atlas& atlas, const TurnOptions& options, const LayerStore* layers,
             bool is_lifted);
  /// Forgets the believed blocks, which are those of one mover.
  void set_mover(const MoveLayer& mover, std::span<const LayerWeight> cost_layers);

  /// Whether any cell may be unknown.
  bool is_on() const { return is_on_; }
  bool is_unknown(CellId cell) { return is_on_ && (*this)(cell); }
  /// Whether the player knows the cell, and sees who is on it. Lifting the fog changes neither.
  bool is_remembered(CellId cell) { return !has_unknown_ || !(*this)(cell); }
  bool is_seen(CellId cell);
  /// The unknown cells, in the form that the world's rules take; null if there are none.
  const HiddenCells* hidden() const { return is_on_ ? &hidden_ : nullptr; }
  /// `is_unknown` for `HiddenCells`. It asks the game about each cell once.
  bool operator()(CellId cell);

  const BelievedBlock& block(BlockId id);

 private:
  struct Answers {
    BlockId id;
    std::bitset<block_cells> asked;
    std::bitset<block_cells> unknown;
  };

  bool is_flagged(TurnLayer layer, CellId cell) const;

  const Atlas* atlas_ = nullptr;
  const MoveLayer* mover_ = nullptr;
  LayerSum cost_layers_;
  const TurnOptions* options_ = nullptr;
  const LayerStore* layers_ = nullptr;
  HiddenCells hidden_{*this};
  bool has_unknown_ = false;
  bool is_on_ = false;
  BlockTable<Answers> answers_;
  BlockTable<BelievedBlock> blocks_;
};

}  // namespace gridwend::detail
