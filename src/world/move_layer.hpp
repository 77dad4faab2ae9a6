#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "base/pool.hpp"
#include "world/atlas.hpp"
#include "world/edit_log.hpp"
#include "world/survey.hpp"

namespace gridwend::detail {

/// A rectangle of sites on a floor, both corners included.
struct Patch {
  int floor = 0;
  Site first;
  Site last;
};

/// One mover's blocks for a whole world, renewed around each edit.
class MoveLayer {
 public:
  MoveLayer(const Atlas& atlas, Rules rules);

  const Atlas& atlas() const { return atlas_; }
  const Rules& rules() const { return rules_; }
  const EditLog& log() const { return log_; }
  const MoveBlock& block(BlockId id) const { return *blocks_[id]; }
  int entry(Spot spot) const { return blocks_[block_of(spot)]->entry[index_of(spot)]; }

  std::span<const Link> links_in(BlockId id) const {
    return blocks_[id]->links != nullptr ? *blocks_[id]->links : std::span<const Link>();
  }

  /// The moves of a block with no walls on this floor.
  const MovePattern& pattern(int floor) const { return patterns_[floor]; }

  /// The directions of the moves that a blocked cell would have if it were open, seams included.
  unsigned moves_if_open(Spot spot, Sense sense) const;

  void add_floor(const Floor& floor);
  void remove_floor(const Floor& floor);
  /// Follows edits to the terrain, edges or ways of these cells.
  void renew(std::span<const Patch> patches);
  void set_cost(TerrainCost cost);

 private:
  void rebuild(const Floor& floor, BlockId id, bool is_edit);
  void move_seams_to_links(const Floor& floor, BlockId id, MoveBlock& block);
  void add_way_links(BlockId id);
  void store(BlockId id, const MoveBlock& fresh);
  void release(BlockId id);

  const Atlas& atlas_;
  Rules rules_;
  std::vector<MovePattern> patterns_;
  std::vector<const MoveBlock*> blocks_;
  std::vector<MoveBlock*> owned_;         ///< Null where the block is a shared one.
  std::vector<const MoveBlock*> plains_;  ///< Shared open blocks, so that fields stay in cache.
  std::unordered_map<BlockId, std::vector<Link>> links_;
  Pool<MoveBlock> pool_;
  EditLog log_;
  std::vector<BlockId> stale_;     ///< Scratch.
  std::vector<Link> fresh_links_;  ///< Scratch.
};

}  // namespace gridwend::detail
