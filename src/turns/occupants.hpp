#pragma once

#include "base/memory.hpp"
#include "turns/fog.hpp"
#include "turns/query.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// The occupants and the overlay of one query, indexed by cell. Nothing here depends on the unit
/// that moves, so a query of many units builds it once.
class OccupantIndex {
 public:
  enum Mark : std::uint16_t {
    has_friend = 1,
    has_enemy = 2,
    has_city = 4,
    near_enemy =
        8,  ///< The cell is one compass step from an `attackable` one, whatever lies between.
    controlled = 16,
    ambushed = 32,
    blocked = 64,
    surcharged = 128,
    attackable = 256,  ///< The query has attacks, and the player can see the enemy on the cell.
  };

  /// One enemy's control over one cell, from the cell `source` that it covers.
  struct Control {
    CellId source;
    std::uint32_t enemy;  ///< Its place among the occupants.
    std::uint32_t next;   ///< The cell's next entry, counted from 1; 0 ends the list.
  };

  struct Block {
    BlockId id;
    std::uint16_t marks[block_cells];
    std::uint32_t first_control[block_cells];  ///< Set only where the cell is `controlled`.
    std::int64_t surcharges[block_cells];      ///< Set only where the cell is `surcharged`.
  };

  void reset(const WorldState& world, const TurnOptions& options, const TurnQuery& query, Fog& fog);

  bool empty() const { return blocks_.empty(); }
  /// Null if no cell of the block has a mark.
  const Block* find(BlockId id) const { return blocks_.find(id); }
  unsigned marks(CellId cell) const {
    const Block* block = find(block_of(cell));
    return block != nullptr ? block->marks[index_of(cell)] : 0;
  }

  /// Whether any `Control` over the cell passes `test`.
  template <class Test>
  bool any_control(CellId cell, Test&& test) const {
    if ((marks(cell) & controlled) == 0) return false;
    std::uint32_t at = find(block_of(cell))->first_control[index_of(cell)];
    while (at != 0 && !test(controls_[at - 1])) at = controls_[at - 1].next;
    return at != 0;
  }

 private:
  Block& block_holding(CellId cell);
  void mark(CellId cell, unsigned added) { block_holding(cell).marks[index_of(cell)] |= added; }
  void place(std::uint32_t number, const TurnOptions& options, const TurnQuery& query, Fog& fog);
  void add_control(CellId cell, CellId source, std::uint32_t enemy);

  const WorldState* world_ = nullptr;
  BlockTable<Block> blocks_;
  Vector<Control> controls_;
  Vector<CellId> body_;  ///< Scratch.
};

}  // namespace gridwend::detail
