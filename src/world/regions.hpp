#pragma once

#include <span>

#include "base/memory.hpp"
#include "base/visited_set.hpp"
#include "world/edit_log.hpp"
#include "world/pieces.hpp"

namespace gridwend::detail {

class MoveLayer;

/// Knows which cells one mover can reach from which, and keeps that current through edits.
///
/// A region is a largest set of cells that two-way moves join. There are three levels:
///
///     cells   --two-way moves inside a block-->          pieces
///     pieces  --two-way moves across sides and links-->  regions
///     regions --one-way moves and ways-->                a directed graph of arcs
///
/// Each piece stores its region, so finding a cell's region is a look-up. The joins between pieces
/// are not stored, but read from the move masks and links. One open cell reaches another exactly if
/// they share a region, or a chain of arcs leads from the first's region to the second's.
///
/// Between updates every piece has a region, `sizes_` counts the pieces of each, and `arcs_` counts
/// the one-way moves between open cells of different regions. Ids may change with any update.
/// `search`, in regions.cpp, explains how an update finds splits and joins.
class Regions {
 public:
  struct PieceRef {
    BlockId block;
    int label;
    std::uint32_t first_link = 0;  ///< A search has followed the block's links before this one.
  };

  explicit Regions(const MoveLayer& layer) : layer_(&layer) {}

  /// The cell must be open.
  RegionId at(CellId cell_id) const {
    return pieces_in(block_of(cell_id))[blocks_[block_of(cell_id)].label(index_of(cell_id))].region;
  }
  PieceRef piece_at(CellId cell_id) const {
    return {block_of(cell_id), blocks_[block_of(cell_id)].label(index_of(cell_id))};
  }
  const Pieces& pieces_of(BlockId id) const { return blocks_[id]; }
  std::span<const Piece> pieces_in(BlockId id) const { return blocks_[id].all(); }
  /// Calls `visit(piece)` for each piece that a two-way move leads to, perhaps more than once.
  void for_each_joined(PieceRef from, FunctionRef<void(PieceRef)> visit) const;

  bool leads_to(RegionId from, RegionId to) const {
    return from == to || (!arcs_.empty() && search_arcs(from, to));
  }
  /// Returns whether every move can be made the other way too.
  bool is_two_way() const { return one_way_moves_.empty(); }

  std::size_t count() const { return sizes_.size() - vacant_.size(); }
  /// Returns the number of pieces in a region.
  std::size_t size_of(RegionId region) const { return sizes_[region]; }
  /// Returns the region with the most pieces, or `unassigned` if there are none.
  RegionId largest() const;

  /// Cuts blocks that the layer has just built into pieces. Call `settle` once every block that
  /// their links lead to has been added.
  void add_blocks(BlockId first, BlockId count);
  /// Gives a region to each piece of these blocks that has none.
  void settle(BlockId first, BlockId count);
  /// Forgets these blocks. No link may lead into them any more.
  void remove_blocks(BlockId first, BlockId count);

  /// Follows changes that the layer has made, at most one for each block.
  void renew(std::span<const Change> changes);

  /// These follow one way, just after the layer has listed or dropped its links.
  void add_way(CellId from, CellId to, bool is_two_way);
  void remove_way(CellId from, CellId to, bool is_two_way);

 private:
  friend class Reachable;

  /// A one-way move, as seen from one of its ends. It is listed in the blocks of both.
  struct OneWayMove {
    CellId own;
    CellId other;
    Sense sense;

    bool operator==(const OneWayMove&) const = default;
  };

  /// A seed is a cell from which an update searches, with the region that it was in. It is a
  /// changed cell, or the far end of a link from one.
  struct Seed {
    CellId cell_id;
    RegionId region;
    std::uint32_t group = unassigned;
  };

  /// A group is a set of pieces that a search has found to be connected, as a node of a union-find.
  /// Only a root's `waiting` and `region` count.
  struct Group {
    std::uint32_t parent;
    int waiting = 0;  ///< This many of its pieces are still to be explored.
    RegionId region = unassigned;
  };

  Piece& piece(PieceRef ref) { return blocks_[ref.block].all()[ref.label]; }
  bool is_open(CellId cell_id) const {
    return blocks_[block_of(cell_id)].is_open(index_of(cell_id));
  }
  /// These are the two halves of `for_each_joined`.
  template <class Visit>
  void for_each_across_sides(PieceRef from, Visit&& visit) const;
  template <class Visit>
  void for_each_across_links(PieceRef from, std::span<const Link> links, Visit&& visit) const;

  RegionId new_region();
  /// Moves a piece to a region, or out of all of them, and keeps `sizes_` and `arcs_` in step.
  void assign(PieceRef ref, RegionId region);
  /// Gives `region` to the piece and to all that it is joined to. The fill does not pass through
  /// pieces that have that region already.
  void flood_fill(PieceRef start, RegionId region);

  void seed_far_ends(const Change& change);
  void recut(const Change& change);
  /// Returns the piece's group. If it has none, it starts one and joins the search's queue.
  std::uint32_t group_of(PieceRef ref);
  std::uint32_t root(std::uint32_t group);
  void search(std::size_t explored_whole);
  void explore(PieceRef from, bool is_whole);
  bool is_decided();
  void share_out_regions();

  void list_one_way_moves(BlockId id);
  /// Adds `times` to the count of the move's arc, if it joins open cells of different regions.
  void count_arc(const OneWayMove& move, int times);
  void count_arcs(PieceRef ref, int times);
  /// Frees the ids of the regions that an update has left empty. They are kept until now because a
  /// group may still take one.
  void finish();
  bool search_arcs(RegionId from, RegionId to) const;

  const MoveLayer* layer_;
  Vector<Pieces> blocks_;
  /// This counts the pieces of each region, and is `unassigned` for a vacant id.
  Vector<std::uint32_t> sizes_;
  Vector<RegionId> vacant_;
  HashMap<BlockId, Vector<OneWayMove>> one_way_moves_;
  /// This counts the one-way moves from the first region to the second. Moves at a piece that has
  /// no region are not counted.
  Map<std::pair<RegionId, RegionId>, int> arcs_;

  // These are scratch space, kept so that edits need not allocate.
  Pieces::Spares spares_;
  Vector<Seed> seeds_;
  Vector<Group> groups_;
  Vector<PieceRef> found_;  ///< This is the queue of the search, explored pieces included.
  Vector<PieceRef> to_fill_;
  Vector<RegionId> emptied_;
};

/// Finds the regions that arcs lead to from some starting ones. Each question continues the same
/// breadth-first search, so many questions cost no more than the hardest. It must be cleared after
/// the regions change.
class Reachable {
 public:
  void clear() {
    found_.clear();
    expanded_ = 0;
  }
  void add_start(RegionId region) { found_.insert(region); }
  bool includes(const Regions& regions, RegionId region);

 private:
  VisitedSet found_;
  std::size_t expanded_ = 0;
};

}  // namespace gridwend::detail
