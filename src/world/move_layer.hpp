#pragma once

#include <span>

#include "base/memory.hpp"
#include "base/pool.hpp"
#include "world/atlas.hpp"
#include "world/edit_log.hpp"
#include "world/floor_summary.hpp"
#include "world/mask_builder.hpp"
#include "world/regions.hpp"
#include "world/tolls.hpp"

namespace gridwend::detail {

/// Holds one mover's blocks for a whole world, with the links, regions and edit log that go with
/// them. All of it is derived from the atlas and the mover's rules. An edit rebuilds the blocks
/// within the mover's reach of it at once, so reading a layer never changes it.
class MoveLayer {
 public:
  enum class Logging : bool { off, on };

  MoveLayer(const Atlas& atlas, Rules rules);
  MoveLayer(const MoveLayer&) = delete;

  /// Frees all that is derived from the world, in whatever state a failed edit has left it.
  void clear();
  /// Derives everything from the atlas. The layer must be new or cleared.
  void build();

  const Atlas& atlas() const { return atlas_; }
  const Rules& rules() const { return rules_; }
  const EditLog& log() const { return log_; }
  const Regions& regions() const { return regions_; }
  const FloorSummary& summary(int floor) const { return summaries_[floor]; }
  /// These return the least and the greatest entry cost in the world, or 1 if no cell is open.
  int cheapest() const { return extremes_.empty() ? 1 : extremes_.begin()->first; }
  int dearest() const { return extremes_.empty() ? 1 : extremes_.rbegin()->first; }
  const MoveBlock& block(BlockId id) const { return *blocks_[id]; }
  int entry(CellId cell_id) const { return blocks_[block_of(cell_id)]->entry[index_of(cell_id)]; }

  /// Returns null if no move into the block has a toll.
  const Tolls* tolls(BlockId id) const { return id < tolls_.size() ? tolls_[id].get() : nullptr; }
  /// Returns the toll of the move into a cell from its neighbour in `direction`.
  std::uint32_t toll(CellId entered, int direction) const {
    const Tolls* all = tolls(block_of(entered));
    return all != nullptr ? all->at(index_of(entered), direction) : 0;
  }
  /// Returns whether any of its blocks `is_uneven`.
  bool is_uneven() const { return uneven_blocks_ > 0; }
  LayerSum layers(std::span<const LayerWeight> named = {}) const {
    return {&atlas_, rules_.mover.layers, named};
  }

  std::span<const Link> links_in(BlockId id) const {
    return blocks_[id]->links != nullptr ? *blocks_[id]->links : std::span<const Link>();
  }

  /// Returns the moves of a block with no walls on this floor.
  const MovePattern& pattern(int floor) const { return patterns_[floor]; }

  /// Returns the directions of the moves that a blocked cell would have if it were open, including
  /// those across seams.
  unsigned moves_if_open(CellId cell_id, Sense sense) const {
    return moves_among(cell_id, sense, [this](CellId other) { return entry(other) != 0; });
  }
  /// Does the same on a map where only some of its neighbours are open.
  unsigned moves_among(CellId cell_id, Sense sense, FunctionRef<bool(CellId)> is_open) const;

  void add_floor(const Floor& floor);
  void remove_floor(const Floor& floor);
  /// Follows `Atlas::renumber`, and makes every reader of the log start afresh.
  void renumber(const Floor& floor);
  /// Follows edits to the terrain, crawls, edges, heights or layers of these cells.
  void renew(std::span<const Patch> patches, Logging logging = Logging::on);
  /// Follows a change that the caller has made to the costs of `edit_rules`.
  void renew_all();
  Rules& edit_rules() { return rules_; }
  /// Logs a change to cells that their masks and costs do not show, such as a lost way or a new
  /// edge beside a blocked cell.
  void touch(Change change) { log_.record(change, false); }
  /// Does that for the positions at which the body covers a cell of the patches, once a block.
  void touch(std::span<const Patch> patches);
  /// Makes every reader of the log start afresh.
  void forget_edits() { log_.forget(); }

  /// Brings the links of these ways in line with the atlas, after they were added or changed.
  void renew_ways(std::span<const WayId> ways);
  /// Drops the links of a way that is about to leave the atlas.
  void remove_way(WayId id);

 private:
  using LinkList = Vector<Link>;

  void add_block_ids();
  void build(const Floor& floor);
  void settle(const Floor& floor);
  void renew_apart(Logging logging);
  void renew_blocks(std::span<const BlockId> ids, Logging logging);
  bool build_masks(const Floor& floor, BlockId id, MoveBlock& fresh);
  bool hides_edits() const;
  void replace(const Floor& floor, BlockId id, MoveBlock& fresh);
  void count_costs(const MoveBlock& counted, int times);
  void move_seams_to_links(const Floor& floor, BlockId id, MoveBlock& block);
  void store(BlockId id, const MoveBlock& fresh);
  void release(BlockId id);

  // These are in way_links.cpp.
  std::span<const Link> links_of(WayId id, CellId mouth) const;
  void list_links(WayId id, int steps, bool keeps_order);
  void list_all_way_links();
  void renew_link_pointer(BlockId id);
  const LinkList* find_links(BlockId id);

  const Atlas& atlas_;
  Rules rules_;
  Vector<MovePattern> patterns_;
  Vector<const MoveBlock*> blocks_;
  Vector<MoveBlock*> owned_;  ///< An element is null where the block is a shared one.
  /// Open blocks with the same cost and pattern share one of these, so that a search of open ground
  /// reads little memory.
  Vector<const MoveBlock*> shared_blocks_;
  HashMap<BlockId, LinkList> links_;  ///< Each is in the order of `comes_before`.
  Pool<MoveBlock, 4> pool_;
  Vector<Owned<Tolls>> tolls_;  ///< It ends after the last block that has had any.
  int uneven_blocks_ = 0;
  Vector<FloorSummary> summaries_;
  /// This counts how often each cost is a block's cheapest or dearest.
  Map<int, int> extremes_;
  Regions regions_{*this};
  EditLog log_;
  // These are scratch space, kept so that edits need not allocate.
  Vector<Change> changes_;
  Vector<BlockId> stale_;
  Vector<BlockId> clump_;
  Vector<bool> is_renewed_;  ///< It has a flag for each of `stale_`.
  Vector<std::pair<WayId, int>> gained_ways_;
  Owned<Tolls> fresh_tolls_;
  LinkList fresh_links_;  ///< Only wrapped floors use it.
};

}  // namespace gridwend::detail
