#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>

#include "base/memory.hpp"
#include "gridwend/world/cost.hpp"
#include "gridwend/world/way.hpp"
#include "world/cell_id.hpp"

namespace gridwend::detail {

/// A link is a move that a move mask cannot hold, because it crosses a seam or follows a way. It is
/// listed at both ends, as outgoing at one and incoming at the other, so a two-way move has four
/// links. It can be taken while the mover can stand on both ends.
struct Link {
  std::uint8_t index = 0;      ///< This is the index of the link's own end in its block.
  std::uint8_t direction = 0;  ///< A seam move leaves its own end in this direction.
  Sense sense = outgoing;
  CellId other = 0;
  WayId way;      ///< It is null for a seam move.
  int steps = 0;  ///< A way costs this many straight steps.
  bool is_two_way = true;

  bool operator==(const Link&) const = default;
};

/// Orders a block's links by cell. On one cell the seam moves come first, and the links of each way
/// lie together.
inline bool comes_before(const Link& a, const Link& b) {
  return std::tie(a.index, a.way.slot, a.way.generation, a.direction, a.other, a.sense) <
         std::tie(b.index, b.way.slot, b.way.generation, b.direction, b.other, b.sense);
}

/// Says what a block is like inside, which decides how a search crosses it.
enum class BlockKind : std::uint8_t {
  solid,    ///< There is nowhere to stand.
  open,     ///< All cells have one entry cost, and every move inside the block is allowed.
  walled,   ///< The open cells have one entry cost, but some moves are missing.
  mixed,    ///< The open cells have several entry costs, or some moves have tolls.
  winding,  ///< It is mostly corridors one cell wide, or its prices do not fit the kernel.
};

/// Holds what one mover may do in one block. Corner rules, hex parity, thin walls and footprints
/// are settled here, so that no search has to know of them.
///
/// In the blocks of a `MoveLayer`, a bit of a move mask joins two open cells of the floor, and
/// never crosses a seam. Bit `d` of a cell's outgoing mask equals bit `opposite(d)` of the incoming
/// mask of its neighbour in direction `d`, in this block or the next.
struct alignas(64) MoveBlock {
  /// These are the move masks, by `Sense` and index. Bit `d` says that the move to (or from) the
  /// neighbour in direction `d` is allowed.
  std::uint8_t moves[2][block_cells];
  /// These are the entry costs, with 0 where the mover cannot stand.
  std::uint16_t entry[block_cells];
  /// These repeat the east and west columns of `entry` and `moves` as rows, so that one vector load
  /// reads any side of the block.
  std::uint16_t entry_columns[2][block_side];
  std::uint8_t move_columns[2][2][block_side];
  BitRows open;               ///< The mover can stand on these cells.
  const Vector<Link>* links;  ///< They are sorted by index. It is null if there are none.
  std::uint16_t cheapest;  ///< This and `dearest` are over the open cells, and 0 if there are none.
  std::uint16_t dearest;
  std::uint8_t corners;  ///< This many corners of walls lie inside the block.
  /// For each sense, this has the directions of the blocks that `moves` may lead into.
  std::uint8_t exits[2];
  BlockKind kind;
  /// This is the highest of its `Tolls`, as far as they are narrow. With 0 it has none.
  std::uint8_t dearest_toll;
  /// Some toll is not narrow, or some entry cost may be more than the 65,535 that `entry` shows.
  bool is_wide;
  bool has_ledges;  ///< An edge or a height bars some move that the open cells would allow.

  /// Returns whether a move may cost more than its length times the `entry` of its end.
  bool is_uneven() const { return dearest_toll != 0 || is_wide; }

  /// Returns the sixteen entry costs along the side that faces east, south, west or north.
  const std::uint16_t* border_entry(int side) const {
    return (side & 2) == 0 ? entry_columns[side / 4] : entry + border_index(side, 0);
  }

  const std::uint8_t* border_moves(Sense sense, int side) const {
    return (side & 2) == 0 ? move_columns[sense][side / 4] : moves[sense] + border_index(side, 0);
  }

  void drop_moves_of_blocked_cells();
  /// Derives the members from `entry_columns` to `kind`, but for `links`. `pattern` has the moves
  /// of an open block.
  void summarise(const std::uint8_t* pattern);
  /// Marks a block whose entry costs have been added to as wide, if one has reached the top.
  void note_sums() {
    std::uint16_t highest = 0;
    for (const std::uint16_t cost : entry) highest = std::max(highest, cost);
    is_wide |= highest == max_entry_cost;
  }
  /// Works as `summarise` after a change that has only raised the entry costs of open cells.
  void summarise_costs(const std::uint8_t* pattern);
};

/// Every block that has nowhere to stand and no links shares this one.
extern const MoveBlock solid_block;

}  // namespace gridwend::detail
