#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/bits.hpp"
#include "base/memory.hpp"
#include "gridwend/world/overlay.hpp"
#include "world/block_table.hpp"
#include "world/log_cursor.hpp"
#include "world/move_layer.hpp"

namespace gridwend::detail {

/// A move as seen from one of its ends.
struct Move {
  CellId other = 0;
  std::int64_t cost = 0;
  int direction = 0;  ///< It points at `other`, or is `along_way` for a way.

  bool operator==(const Move&) const = default;
};

inline constexpr int along_way = 8;

/// Fails if the overlay names a cell, floor or way that the world does not have.
Result<void> check_overlay(const Overlay& overlay, const Atlas& atlas);

/// Presents the moves that one search sees, which are those of a mover under an overlay.
///
/// The mover's blocks are shared by all searches and are never written here. A block that the
/// overlay changes is copied and patched, and the others are read in place, so an overlay takes
/// time for its own cells only. An overlay can only remove moves and raise costs, so what the
/// mover's regions rule out stays ruled out.
class Graph {
 public:
  Graph() = default;
  explicit Graph(const MoveLayer& layer) { reset(layer); }

  /// Starts again with this mover and overlay. Costs are multiplied by `scale`. Cells of the
  /// overlay that the world no longer has are skipped.
  void reset(const MoveLayer& layer, const Overlay* overlay = nullptr, int scale = 1);
  /// Patches the blocks again whose changes the cursor has not read. It must not be lost.
  /// After an edit the graph still offers only legal moves, but its costs are right only once it
  /// has been refreshed or reset. It must be reset if floors come or go.
  void refresh(const LogCursor& cursor);

  /// Becomes a copy of a graph on a level world, in which `layer` is the same mover's.
  void copy_from(const Graph& other, const MoveLayer& layer);
  /// Transfers the patched blocks that edits have left out of date, which decide what moves are
  /// read until the next `refresh` by this cursor. The graph has been reset with this overlay and
  /// scale.
  void serialize_outdated_blocks(Archive& archive, const Overlay& overlay, int scale,
                                 const LogCursor& cursor);

  const MoveLayer& layer() const { return *layer_; }
  const Atlas& atlas() const { return layer_->atlas(); }
  bool is_patched() const { return !patched_.empty(); }
  bool admits_floor(int floor) const { return !only_floor_ || floor == *only_floor_; }
  int length(int direction) const { return lengths_[direction & 1]; }
  std::size_t bytes() const {
    return patched_.bytes() + overrides_.capacity() * sizeof(Override) +
           closed_ways_.capacity() * sizeof(WayId);
  }

  /// The `links` of the result only say whether there are any: a patched copy may outlive the list.
  /// Read them through `links_in`.
  const MoveBlock& block(BlockId id) const {
    if (patched_.empty()) return layer_->block(id);
    const Patched* patched = patched_.find(id);
    return patched != nullptr ? patched->block : layer_->block(id);
  }

  /// Returns the entry cost, or 0 if the mover cannot stand there. With surcharges it may be more
  /// than the 16 bits that a block holds.
  int entry(CellId cell_id) const {
    const int own = layer_->entry(cell_id);
    if (own == 0 || patched_.empty()) return own;
    const int held = block(block_of(cell_id)).entry[index_of(cell_id)];
    return held < max_entry_cost ? held : wide_entry(cell_id);
  }

  /// Calls `visit(Move)` for each move from (or into) a cell: compass moves first, then links.
  /// A blocked cell has none.
  template <class Visit>
  void for_each_move(CellId cell_id, Sense sense, Visit&& visit) const {
    const MoveBlock& own = layer_->block(block_of(cell_id));
    const MoveBlock& seen = block(block_of(cell_id));
    const int index = index_of(cell_id);
    // A patched copy may be older than the last edit, so a move must be in the mover's own block
    // too.
    const unsigned moves = own.moves[sense][index] & seen.moves[sense][index];
    for (const int direction : Bits(moves & ~leaving[index])) {
      const int entered = sense == outgoing ? index + index_step[direction] : index;
      visit(Move{cell_id + index_step[direction],
                 std::int64_t{length(direction)} * seen.entry[entered], direction});
    }
    for (const int direction : Bits(moves & leaving[index])) {
      const CellId other = atlas().beside(cell_id, direction);
      visit(Move{other,
                 std::int64_t{length(direction)} * entry(sense == outgoing ? other : cell_id),
                 direction});
    }
    if (own.links != nullptr || seen.links != nullptr) for_each_link(cell_id, sense, visit);
  }

  /// Visits those moves of `for_each_move` that the move masks do not hold: across seams, along
  /// ways, and into cells whose cost does not fit in 16 bits.
  template <class Visit>
  void for_each_link(CellId cell_id, Sense sense, Visit&& visit) const {
    for (const Link& link : links_at(cell_id)) {
      if (link.sense != sense) continue;
      if (const std::optional<Move> move = follow(block_of(cell_id), link)) visit(*move);
    }
    if (wide_entries_.empty()) [[likely]]
      return;
    for (const Move& move : diverted_moves(cell_id, sense)) visit(move);
  }

  /// Calls `visit(cell_id)` for the far end of each of the mover's moves from (or into) a changed
  /// cell that crosses the border of the block or is a link.
  template <class Visit>
  void for_each_beyond(const Change& change, Sense sense, Visit&& visit) const {
    const MoveBlock& own = layer_->block(change.block);
    if (((change.rows | change.columns) & 0x8001) == 0 && own.links == nullptr) return;
    change.for_each_cell([&](CellId cell_id) {
      for (const int direction :
           Bits(unsigned(own.moves[sense][index_of(cell_id)] & leaving[index_of(cell_id)])))
        visit(atlas().beside(cell_id, direction));
      for (const Link& link : links_at(cell_id)) {
        if (link.sense == sense) visit(link.other);
      }
    });
  }

  /// Returns the links that `for_each_link` follows in a block, whether or not they can be taken
  /// now.
  std::span<const Link> links_in(BlockId id) const;
  /// Returns the mover's own links at a cell, without those that the overlay adds.
  std::span<const Link> links_at(CellId cell_id) const;

  /// Returns the move that a link of this block makes, if it can be taken now.
  std::optional<Move> follow(BlockId id, const Link& link) const;

  /// Returns the moves off a blocked cell, or those onto it as if it cost 1. Ways are left out.
  ShortList<Move, 8> moves_of_blocked(CellId cell_id, Sense sense) const;

  /// Visits the moves of an open cell as `for_each_move` does, or else the `moves_of_blocked`.
  template <class Visit>
  void for_each_move_or_escape(CellId cell_id, Sense sense, Visit&& visit) const {
    if (entry(cell_id) != 0) return for_each_move(cell_id, sense, visit);
    for (const Move& move : moves_of_blocked(cell_id, sense)) visit(move);
  }

  /// Returns the cost of the cheapest single move, or nothing if there is none or an end is
  /// `no_cell_id`.
  std::optional<Cost> move_cost(CellId from, CellId to) const;

  /// Returns false if the regions rule out a route to `to`, which must be open. They know nothing
  /// of the overlay, so true is no promise.
  bool may_reach(CellId from, CellId to) const;
  /// Prepares `reachable` to answer `may_reach` for one start and many ends.
  void start_reachable(CellId from, Reachable& reachable) const;
  /// Works as `may_reach` for a field's goal, which may be blocked. A route must then reach one of
  /// the neighbours from which the goal could be entered.
  bool may_reach_goal(CellId from, CellId goal) const;

 private:
  /// Says what the overlay does to one position. Each patched block has a linked list of these. A
  /// blocked position is also listed in the blocks that it borders, whose moves into it must go, so
  /// that each block can be patched by itself.
  struct Override {
    static constexpr int blocks = -1;
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    CellId position;
    int extra;           ///< This is a surcharge, or `blocks`.
    std::uint32_t next;  ///< This is an index in `overrides_`, or `none`.
  };

  /// A copy of one of the mover's blocks, with the overlay applied.
  struct Patched {
    MoveBlock block;
    BlockId id;
    std::uint32_t first_override;
  };

  void add_overrides(Cell cell, int extra);
  Patched& patched(BlockId id);
  void apply_overrides(Patched& target);
  void apply_all_overrides();
  void divert_moves_into(CellId cell_id);
  int wide_entry(CellId cell_id) const;
  ShortList<Move, 8> diverted_moves(CellId cell_id, Sense sense) const;

  const MoveLayer* layer_ = nullptr;
  int lengths_[2] = {};
  BlockTable<Patched> patched_;
  Vector<Override> overrides_;
  /// These are the entry costs that surcharges take past 16 bits. The moves into such a position
  /// are diverted: they are taken out of the patched masks and listed as links, whose costs are
  /// worked out in 64 bits.
  Map<CellId, int> wide_entries_;
  /// Each list has a block's diverted moves, followed by the mover's own links there.
  Map<BlockId, Vector<Link>> diverted_links_;
  Vector<WayId> closed_ways_;  ///< They are sorted, for binary search.
  std::optional<int> only_floor_;
};

}  // namespace gridwend::detail
