#pragma once

#include <map>
#include <span>
#include <vector>

#include "world/edit_log.hpp"
#include "world/pieces.hpp"

namespace gridwend::detail {

class MoveLayer;

/// Who can reach whom, for one mover. A region is a set of cells joined by two-way moves, kept as a
/// graph of the blocks' pieces; one-way moves and ways make a small graph between regions.
class Regions {
 public:
  explicit Regions(const MoveLayer& layer) : layer_(layer) {}

  /// The cell must be open.
  RegionId at(Spot spot) const {
    return pieces_in(block_of(spot))[blocks_[block_of(spot)].label(index_of(spot))].region;
  }
  std::span<const Piece> pieces_in(BlockId id) const { return blocks_[id].all(); }

  bool leads_to(RegionId from, RegionId to) const {
    return from == to || (!arcs_.empty() && search_arcs(from, to));
  }
  /// Whether every move can be made the other way too.
  bool is_two_way() const { return one_way_moves_.empty(); }

  std::size_t count() const { return sizes_.size() - vacant_.size(); }
  /// The one with the most pieces; `unassigned` if there are none.
  RegionId largest() const;

  /// For blocks that the layer has just built. Call `settle` once it has built them all.
  void add_blocks(BlockId first, BlockId count);
  void settle(BlockId first, BlockId count);
  /// No link leads into them any more.
  void remove_blocks(BlockId first, BlockId count);

  /// Follows changes that the layer has made, at most one for each block.
  void renew(std::span<const Change> changes);

 private:
  struct PieceRef {
    BlockId block;
    int label;
  };

  /// A changed cell, and the region that it was in.
  struct Claim {
    Spot spot;
    RegionId region;
    std::uint32_t group = unassigned;
  };

  /// Pieces found to be connected, in a search from all changed cells at once.
  struct Group {
    std::uint32_t parent;
    int waiting = 0;
    RegionId region = unassigned;
  };

  Piece& piece(PieceRef ref) { return blocks_[ref.block].all()[ref.label]; }
  PieceRef piece_at(Spot spot) const {
    return {block_of(spot), blocks_[block_of(spot)].label(index_of(spot))};
  }
  bool is_open(Spot spot) const { return blocks_[block_of(spot)].is_open(index_of(spot)); }
  template <class Visit>
  void for_each_adjacent(PieceRef from, Visit&& visit);

  RegionId new_region();
  void assign(Piece& target, RegionId region);
  void paint(PieceRef start, RegionId region);

  void collect_claims(const Change& change);
  void recut(const Change& change);
  std::uint32_t group_of(PieceRef ref);
  std::uint32_t root(std::uint32_t group);
  void explore(PieceRef from);
  bool is_decided();
  void share_out_regions();

  void list_one_way_moves(BlockId id);
  void finish();
  bool search_arcs(RegionId from, RegionId to) const;

  const MoveLayer& layer_;
  std::vector<Pieces> blocks_;
  std::vector<std::uint32_t> sizes_;  ///< In pieces, by region; `unassigned` if it is vacant.
  std::vector<RegionId> vacant_;
  std::map<BlockId, std::vector<std::pair<Spot, Spot>>> one_way_moves_;
  std::vector<std::pair<RegionId, RegionId>> arcs_;  ///< Sorted.
  bool arcs_are_stale_ = false;

  // Scratch.
  Pieces::Spares spares_;
  std::vector<Claim> claims_;
  std::vector<Group> groups_;
  std::vector<PieceRef> found_;
  std::vector<PieceRef> wet_;
  std::vector<RegionId> emptied_;
};

}  // namespace gridwend::detail
