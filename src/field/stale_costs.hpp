#pragma once

#include <array>

#include "base/memory.hpp"
#include "field/block_search.hpp"

namespace gridwend::detail {

/// Keeps the costs of each block as they were before a repair dropped any. While a budget draws the
/// repair out, they still lead nearly the right way, so nobody has to stand and wait for it.
class StaleCosts {
 public:
  bool is_empty() const { return copies_.empty(); }
  void clear() { copies_.clear(); }

  /// Copies the block's costs, unless it has a copy already.
  void keep(CostBlock& cost_block) {
    if (has_copy(cost_block)) return;
    Copy& copy = copies_.emplace_back();
    copy.id = cost_block.id;
    std::copy_n(cost_block.cost, block_cells, copy.cost.begin());
    cost_block.stale_copy = std::uint32_t(copies_.size() - 1);
  }

  /// Returns the cost that was kept for the cell, or else the one that it has now.
  Cost cost(const BlockSearch& block_search, CellId cell_id) const {
    const CostBlock* live = block_search.cost_blocks().find(block_of(cell_id));
    if (live == nullptr) return no_way;
    const Cost kept = has_copy(*live) ? copies_[live->stale_copy].cost[index_of(cell_id)] : no_way;
    return kept != no_way ? kept : live->cost[index_of(cell_id)];
  }

  /// The search must have been transferred first.
  void serialize(Archive& archive, BlockSearch& block_search);

  std::size_t bytes() const { return copies_.capacity() * sizeof(Copy); }

 private:
  struct Copy {
    BlockId id;
    std::array<Cost, block_cells> cost;
  };

  // The id tells a live index from one that `clear` has left behind.
  bool has_copy(const CostBlock& cost_block) const {
    return cost_block.stale_copy < copies_.size() &&
           copies_[cost_block.stale_copy].id == cost_block.id;
  }

  Vector<Copy> copies_;
};

}  // namespace gridwend::detail
