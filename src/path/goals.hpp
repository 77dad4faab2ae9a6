#pragma once

#include "base/memory.hpp"
#include "base/min_heap.hpp"
#include "gridwend/base/function_ref.hpp"
#include "gridwend/path/path.hpp"
#include "world/graph.hpp"

namespace gridwend::detail {

/// Fails if the destination names a cell off the map, or a negative radius.
Result<void> check_destination(const Atlas& atlas, const Destination& destination);

/// Replaces `goals` with the destination's cells, open or not. One that is not loaded has none.
void list_goals(const Graph& graph, const Destination& destination, Vector<CellId>& goals);

/// Does the same for a route from `start`, which needs only the cells at which it can come in. If
/// `start` is among the destination's cells, it is the only goal.
void list_goals_from(const Graph& graph, CellId start, const Destination& destination,
                     Vector<CellId>& goals);

/// Finds the reachable cells of a floor that are nearest to one of its cells as the crow flies. It
/// looks at rings of blocks, and can pause between them.
class NearestCells {
 public:
  void begin(Cell anchor, Vector<CellId>& nearest);

  /// Adds to `nearest`, and draws on the budget. Returns false if that runs out first. A block is
  /// looked into only if it `may_hold` a reachable cell.
  bool run(const Graph& graph, FunctionRef<bool(BlockId)> may_hold,
           FunctionRef<bool(CellId)> is_reachable, Vector<CellId>& nearest, Work& budget);

 private:
  Cell anchor_;
  int ring_ = 0;
  int row_ = 0;  ///< This is the next row of blocks in that ring.
  std::int64_t least_ = 0;
  MinHeap by_ring_;  ///< This is scratch.
};

}  // namespace gridwend::detail
