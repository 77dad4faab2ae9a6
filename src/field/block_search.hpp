#pragma once

#include <cstdint>

#include "base/archive.hpp"
#include "base/min_heap.hpp"
#include "field/cost_block.hpp"
#include "field/heuristic.hpp"
#include "world/graph.hpp"

namespace gridwend::detail {

/// Fails if the budget is negative.
Result<void> check_budget(Work budget);

/// Dijkstra's algorithm, or A*, with a block of 16x16 cells for a node. The waiting block with the
/// least priority is solved as a whole, and then offers costs to the borders of its neighbours.
///
/// The search is label-correcting: a block whose border is lowered again is queued and solved
/// again. It keeps one invariant, that any move which could still lower a cost starts in a waiting
/// block, from a cost no lower than that block's `least`. No move costs less than 0, so without a
/// heuristic every cost below `frontier()` is final.
///
/// A block of one-wide corridors with few loops goes to `flood` instead, which keeps the same
/// invariant.
///
/// Expanding whole blocks is the idea of Yap, Burch, Holte and Schaeffer, "Block A*" (2011). They
/// look the costs across a block up in a table; here `solve_block` works them out.
class BlockSearch {
 public:
  /// Empties the search, but leaves its graph alone. With `incoming` it finds costs towards the
  /// sources, and with `outgoing` costs from them. It drops costs above `limit`. With a heuristic,
  /// a block's priority is the least f-cost of its waiting cells, and no cost may be negative.
  void reset(Sense spread, Cost limit, const Heuristic* heuristic = nullptr);

  /// Makes an empty search take its blocks from `shared`, and makes room to keep track of `count`.
  void borrow(Pool<CostBlock>& shared, std::size_t count) {
    cost_blocks_.borrow(shared, count, graph_.atlas().block_count());
    queue_.reserve(count);
  }

  /// Keeps an empty search to these blocks, until it is reset. They may be named more than once.
  void fence(std::span<const BlockId> blocks);
  /// A fenced search has all its blocks from the start, so it enters no other.
  bool is_fenced() const { return is_fenced_; }
  bool is_fenced_off(BlockId id) const { return is_fenced_ && cost_blocks_.find(id) == nullptr; }

  Graph& graph() { return graph_; }
  const Graph& graph() const { return graph_; }
  const Heuristic* heuristic() const { return heuristic_; }
  Sense sense() const { return sense_; }
  Cost limit() const { return limit_; }
  void set_limit(Cost limit) { limit_ = std::clamp(limit, lowest_cost - 1, highest_cost); }
  const BlockTable<CostBlock>& cost_blocks() const { return cost_blocks_; }
  std::size_t bytes() const { return graph_.bytes() + cost_blocks_.bytes() + queue_.bytes(); }

  /// Returns the best cost known so far, or `no_way`.
  Cost cost(CellId cell_id) const {
    const CostBlock* cost_block = cost_blocks_.find(block_of(cell_id));
    return cost_block != nullptr ? cost_block->cost[index_of(cell_id)] : no_way;
  }

  /// Returns the priority of the first waiting block, or `no_way` when the search is over.
  Cost frontier() const { return queue_.empty() ? no_way : queue_.top().priority; }

  /// Solves blocks until `frontier()` passes `until` or the budget is spent, and
  /// returns the work done. The work does not depend on the CPU.
  Work run(Work budget, Cost until = highest_cost);

  /// Solves the first waiting block, and returns the work done.
  int advance();

  /// Lowers one cell to `cost` if that is an improvement, and queues its block.
  void lower(CellId cell_id, std::int64_t cost) {
    note(cost);
    if (cost > limit_ || is_fenced_off(block_of(cell_id))) return;
    CostBlock& target = cost_block(block_of(cell_id));
    if (cost >= target.cost[index_of(cell_id)]) return;
    target.seed(index_of(cell_id), Cost(cost));
    enqueue(target, Cost(cost), priority(cell_id, Cost(cost)));
  }

  /// Returns false if the search has not touched the block and has no move into it.
  bool is_near(BlockId id) const;

  /// Copies the offers on the borders of waiting blocks into their cells.
  void accept_offers();

  /// Spreads whatever an edit has made cheaper. Costs that it has made too low are left as they
  /// are, so from then on every settled cost is a lower bound.
  void ease(const Change& change);

  /// Frees the newest block of a search that is over.
  void release_cost_block() {
    ++clock_;
    cost_blocks_.pop_back();
  }

  /// Makes every reached cell of a block spread again.
  void wake(CostBlock& sleeper);

  /// Returns a cell that only overflow has kept unreached, or `no_cell_id`. This takes no time
  /// unless some cost came near the top of the range.
  CellId find_overflow() const;

  /// The clock advances whenever a block may change, and the block is stamped with it. That lets
  /// `copy_from` skip the blocks that neither search has changed since both had these clocks.
  struct Clocks {
    std::uint64_t own = 0;
    std::uint64_t other = 0;
  };
  std::uint64_t clock() const { return clock_; }
  /// Copies all but the graph and the heuristic.
  void copy_from(const BlockSearch& other, std::optional<Clocks> since = {});

  /// Says that the costs below `below` are left out of a save, and on loading come from `search`.
  struct Derived {
    Cost below = lowest_cost;
    const BlockSearch* search = nullptr;
  };
  /// Transfers the blocks that are used, and the queue. To load, the search must have been reset,
  /// and have its graph and its heuristic.
  void serialize(Archive& archive, Derived derived, FunctionRef<bool(BlockId)> is_used);

  // The rest is for the kernel, the flood and the repair. Whoever changes a block must have it from
  // one of these, or enqueue it.

  Cost priority(CellId cell_id, Cost cost) const {
    return heuristic_ != nullptr ? heuristic_->priority(cell_id, cost) : cost;
  }

  /// Returns whether a block goes to the flood. Corridors that are full of loops have many corners,
  /// and are swept faster. A guided search floods them too, since its ties follow the solver.
  bool floods(const MoveBlock& block) const {
    constexpr int looped_corners = 72;  // A maze has about 45, and a hall of pillars 225.
    return block.kind == BlockKind::winding &&
           (block.corners < looped_corners || heuristic_ != nullptr || block.is_wide);
  }

  BlockId first_waiting() const { return queue_.top().item & 0xFFFFFF; }
  CostBlock& take_first();

  CostBlock& mark(CostBlock& cost_block) {
    cost_block.written = std::uint16_t(++clock_);
    return cost_block;
  }
  CostBlock* find_cost_block(BlockId id) {
    CostBlock* found = cost_blocks_.find(id);
    return found != nullptr ? &mark(*found) : nullptr;
  }
  CostBlock& cost_block(BlockId id) {
    CostBlock* found = find_cost_block(id);
    return found != nullptr ? *found : add_cost_block(id);
  }
  CostBlock& add_cost_block(BlockId id);
  /// The caller must fill in the new block's costs and borders.
  CostBlock& add_unfilled_cost_block(BlockId id);

  void enqueue(CostBlock& cost_block, Cost least, Cost priority) {
    mark(cost_block).least = std::min(cost_block.least, least);
    if (priority >= cost_block.priority) return;
    cost_block.priority = priority;
    // Many blocks tie on open ground. The top byte of the item puts the one nearest the search's
    // target first.
    const int rank = heuristic_ != nullptr
                         ? std::clamp((priority - least) >> heuristic_->rank_shift, 0, 255)
                         : 0;
    queue_.push(priority, unsigned(rank) << 24 | cost_block.id);
  }

  /// Makes the moves out of a solved block from one of its sides, a cell at a time.
  void spread_side(const CostBlock& from, int side);

  /// Records that a cost this high was reached or offered.
  void note(std::int64_t cost) { highest_ = std::max(highest_, cost); }

 private:
  bool is_solved(const CostBlock& costs, const MoveBlock& block, Cost least) const;
  void spread_links(const CostBlock& from);

  Graph graph_;
  const Heuristic* heuristic_ = nullptr;
  Sense sense_ = incoming;
  Cost limit_ = highest_cost;
  bool is_fenced_ = false;
  std::int64_t highest_ = 0;
  std::uint64_t clock_ = 0;
  BlockTable<CostBlock> cost_blocks_;
  /// A block is pushed again when its priority falls. Outdated entries stay, but never at the top.
  MinHeap queue_;
};

}  // namespace gridwend::detail
