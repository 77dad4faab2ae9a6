#pragma once

#include <algorithm>
#include <climits>
#include <cstdint>
#include <span>

#include "base/bits.hpp"
#include "base/memory.hpp"
#include "gridwend/world/overlay.hpp"
#include "world/block_table.hpp"
#include "world/move_cursor.hpp"

namespace gridwend::detail {

/// A move as seen from one of its ends.
struct Move {
  CellId other = 0;
  std::int64_t cost = 0;
  int direction = 0;  ///< It points at `other`, or is `along_way` for a way.

  bool operator==(const Move&) const = default;
};

inline constexpr int along_way = 8;

/// Holds the floors from `first` to `last`, which by default are all.
struct FloorRange {
  bool operator==(const FloorRange&) const = default;
  void serialize(Archive& archive) { archive(first, last); }

  bool contains(int floor) const { return floor >= first && floor <= last; }
  void include(int floor) { *this = {std::min(first, floor), std::max(last, floor)}; }

  int first = INT_MIN;
  int last = INT_MAX;
};

/// Fails if the overlay names a cell, floor, way or layer that the world does not have.
Result<void> check_overlay(const Overlay& overlay, const Atlas& atlas);

/// Presents the moves that one search sees, which are those of a mover under an overlay. They are
/// always those of the world and its layers as they are now. An overlay can only remove moves and
/// raise costs, so what the mover's regions rule out stays ruled out.
///
/// The mover's blocks are shared by all searches and are never written here. `block` patches a copy
/// of one that the overlay changes, when it is first asked for. So an overlay takes time for its
/// own cells, and a layer for the blocks that the search reaches.
class Graph {
 public:
  Graph() = default;
  explicit Graph(const MoveLayer& layer) { reset(layer); }

  /// Starts again with this mover and overlay. Costs are multiplied by `scale`. Cells of the
  /// overlay that the world no longer has are skipped. It must be reset if floors come or go.
  void reset(const MoveLayer& layer, const Overlay* overlay = nullptr, int scale = 1);

  /// Becomes a copy of a graph on a level world, in which `layer` is the same mover's.
  void copy_from(const Graph& other, const MoveLayer& layer);

  const MoveLayer& layer() const { return *layer_; }
  const Atlas& atlas() const { return layer_->atlas(); }
  /// Returns the cost layers of the overlay.
  std::span<const LayerWeight> layers() const { return layers_; }
  MoveLogs logs() const { return {*layer_, layers_}; }
  /// Whether a chunk may have brought cells that the overlay lists, so that it must be reset.
  bool misses_land() const { return land_revision_ && *land_revision_ != atlas().land_revision(); }
  bool is_patched() const { return is_patched_; }
  /// Returns false if every move costs its length times the mover's own entry cost.
  bool is_uneven() const { return is_patched_ || layer_->is_uneven(); }
  /// Closes the ways to all other floors. Unlike an overlay, this outlasts `reset`.
  void keep_to(FloorRange floors) { floors_ = floors; }
  FloorRange floors() const { return floors_; }
  bool admits_floor(int floor) const {
    return floors_.contains(floor) && (!only_floor_ || floor == *only_floor_);
  }
  int length(int direction) const { return lengths_[direction & 1]; }
  std::size_t bytes() const {
    return overrides_.bytes() + patches_.bytes() + copies_.bytes() +
           closed_ways_.capacity() * sizeof(WayId);
  }

  /// The result is good until the world is edited. This is the one member that fills a cache, so
  /// only the search that owns the graph may call it, and never a reader of that search.
  const MoveBlock& block(BlockId id) const {
    return is_patched_ ? patched_block(id) : layer_->block(id);
  }
  /// Returns the same if that takes no work, and otherwise null.
  const MoveBlock* ready_block(BlockId id) const {
    return is_patched_ ? cached_block(id) : &layer_->block(id);
  }

  /// Returns the entry cost, or 0 if the mover cannot stand there. With surcharges and layers it
  /// may be more than the 16 bits that a block holds.
  int entry(CellId cell_id) const {
    const int own = layer_->entry(cell_id);
    return own == 0 || (!is_patched_ && own < max_entry_cost) ? own : summed_entry(cell_id);
  }

  /// Returns the cost of the move into a cell from its neighbour in `direction`. `into` is the
  /// cell's `block`.
  std::int64_t price(const MoveBlock& into, CellId entered, int direction) const {
    if (into.is_uneven()) return price(entered, direction);
    return std::int64_t{length(direction)} * into.entry[index_of(entered)];
  }
  std::int64_t price(CellId entered, int direction) const {
    return std::int64_t{length(direction)} * entry(entered) +
           std::int64_t{length(east)} * layer_->toll(entered, direction);
  }

  /// Calls `visit(Move)` for each move from (or into) a cell: compass moves first, then links.
  /// A blocked cell has none.
  template <class Visit>
  void for_each_move(CellId cell_id, Sense sense, Visit&& visit) const {
    const MoveBlock* seen = ready_block(block_of(cell_id));
    const int index = index_of(cell_id);
    const unsigned moves = seen != nullptr ? seen->moves[sense][index] : moves_of(cell_id, sense);
    const unsigned plain = seen != nullptr && !seen->is_uneven() ? moves & ~leaving[index] : 0;
    for (const int direction : Bits(plain)) {
      const int entered = sense == outgoing ? index + index_step[direction] : index;
      // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): `plain` is empty without a block.
      const int entry = seen->entry[entered];
      visit(Move{cell_id + index_step[direction], std::int64_t{length(direction)} * entry,
                 direction});
    }
    // The order of the moves must not depend on what is cached.
    const unsigned others = moves & ~plain;
    for (const int place : Bits((others & ~leaving[index]) | (others & leaving[index]) << 8)) {
      const int direction = place & 7;
      const CellId other = atlas().beside(cell_id, direction);
      visit(Move{other,
                 sense == outgoing ? price(other, opposite(direction)) : price(cell_id, direction),
                 direction});
    }
    if (layer_->block(block_of(cell_id)).links != nullptr) for_each_link(cell_id, sense, visit);
  }

  /// Visits those moves of `for_each_move` that the move masks do not hold: across seams and along
  /// ways.
  template <class Visit>
  void for_each_link(CellId cell_id, Sense sense, Visit&& visit) const {
    for (const Link& link : links_at(cell_id)) {
      if (link.sense != sense) continue;
      if (const std::optional<Move> move = follow(block_of(cell_id), link)) visit(*move);
    }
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

  /// These return the mover's links, whether or not they can be taken now.
  std::span<const Link> links_in(BlockId id) const { return layer_->links_in(id); }
  std::span<const Link> links_at(CellId cell_id) const;

  /// Returns the move that a link of this block makes, if it can be taken now.
  std::optional<Move> follow(BlockId id, const Link& link) const;

  /// Returns the moves off a blocked cell, or those onto it as if it cost 1. Ways are left out, and
  /// a cell that is not loaded has none.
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
  /// Holds what the overlay's lists of cells do to the positions of one block.
  struct Overrides {
    bool blocks(int index) const {
      return (blocked[row_of(index) + 1] >> column_of(index) & 2) != 0;
    }

    BlockId id;
    /// These bits cover the ring round the block too, whose blocked positions take moves from it.
    std::uint32_t blocked[block_side + 2];
    int extra[block_cells];  ///< A sum stops at `no_way`, at which a single step overflows.
  };

  /// Says what `block` has found out about one block.
  struct Patch {
    enum State : std::uint8_t { unknown, unchanged, copied };

    BlockId id;
    State state;
    MoveBlock* copy;  ///< It is null until one is needed.
  };

  // These are in overlay.cpp.
  Overrides& overrides_of(BlockId id);
  void add_overrides(Cell cell, std::optional<int> extra);
  int layered_entry(CellId cell_id) const;
  int summed_entry(CellId cell_id) const;
  unsigned moves_if_open(CellId cell_id, Sense sense) const;
  bool may_bar_corners() const;
  bool may_pass_bars(CellId cell_id, Sense sense, int direction) const;
  unsigned moves_of(CellId cell_id, Sense sense) const;

  // These are in patching.cpp.
  std::uint64_t revision() const {
    return layer_->log().revision() + atlas().cost_layers().revision;
  }
  void drop_patches() const;
  void follow_edits() const;
  const MoveBlock* cached_block(BlockId id) const;
  const MoveBlock& patched_block(BlockId id) const;
  void patch(Patch& target) const;
  static void apply(const Overrides& overrides, MoveBlock& block);

  const MoveLayer* layer_ = nullptr;
  int lengths_[2] = {};
  bool is_patched_ = false;
  Vector<LayerWeight> layers_;
  BlockTable<Overrides> overrides_;
  // The patches are a cache. They are right as of the cursor, and so while `revision` is the same.
  mutable BlockTable<Patch> patches_;
  mutable Pool<MoveBlock> copies_;
  mutable MoveCursor cursor_;
  mutable std::uint64_t revision_ = 0;
  Vector<WayId> closed_ways_;  ///< They are sorted, for binary search.
  std::optional<int> only_floor_;
  std::optional<std::uint64_t> land_revision_;  ///< It is empty unless the overlay lists cells.
  FloorRange floors_;
};

}  // namespace gridwend::detail
