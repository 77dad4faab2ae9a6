#pragma once

#include "field/block_search.hpp"
#include "path/cluster_graph.hpp"

namespace gridwend::detail {

/// Finds cheap routes on the levels of a hierarchy, or on the cells below them, kept to a
/// list of clusters. Building a hierarchy and asking it for a route both come down to these
/// searches.
///
/// Costs come and go as arcs from an imagined start. Those of a spread need not be the least.
class ClusterSearch {
 public:
  using Arcs = Vector<ClusterArc>;

  void reset(const MoveLayer& layer, std::span<const ClusterLevel> levels) {
    cells_.graph().reset(layer);
    levels_ = levels;
  }

  /// Replaces `reached` with the cost between the nearest of some cells and each node of level 0,
  /// among these blocks.
  void spread_from_cells(std::span<const CellId> from, Sense sense, std::span<const BlockId> blocks,
                         Arcs& reached);

  /// Replaces `reached` with the cost of each node of `level`, among these of its clusters, from
  /// nodes of the level below.
  void spread_upwards(int level, std::span<const ClusterArc> from,
                      std::span<const BlockId> clusters, Arcs& reached);

  /// Finds the cheapest route on `level` from a start to an end, with their own costs. It keeps to
  /// these clusters of the level above, unless there are none. Returns its cost, or `no_way`, and
  /// replaces `centres` with the cells of its nodes.
  Cost find(int level, std::span<const ClusterArc> starts, std::span<const ClusterArc> ends,
            std::span<const BlockId> clusters, Vector<CellId>& centres);

  /// After `find`, replaces `centres` with the cells of the nodes by which a route costs at most
  /// `most`. Some may be listed twice.
  void list_rivals(std::span<const ClusterArc> ends, std::int64_t most, Vector<CellId>& centres);

  /// Returns the work done since the last call.
  Work take_work() { return std::exchange(work_, 0); }
  std::size_t bytes() const {
    return cells_.bytes() + visits_.capacity() * sizeof(Visit) +
           (waiting_.capacity() + due_.capacity()) * sizeof(ClusterArc);
  }

 private:
  struct Visit {
    std::uint32_t search = 0;  ///< The rest counts only if this is `search_`.
    Cost cost = no_way;
    NodeId parent = no_node;
    Cost rest = no_way;  ///< This is the cost to an end, for `list_rivals`.
  };

  const MoveLayer& layer() const { return cells_.graph().layer(); }
  void begin(int level, std::span<const BlockId> clusters);
  Cost cost_of(NodeId node) const {
    return visits_[node].search == search_ ? visits_[node].cost : no_way;
  }
  void relax(NodeId from, Cost so_far, std::span<const ClusterArc> arcs);
  /// Takes the waiting nodes that cost at most `most`.
  std::span<const ClusterArc> take_due(std::int64_t most);
  /// Before each round it calls `is_over(least)`. No cost up to `least` will change.
  void run(std::span<const ClusterArc> starts, FunctionRef<bool(Cost)> is_over);

  std::span<const ClusterLevel> levels_;
  const ClusterLevel* level_ = nullptr;
  bool is_fenced_ = false;
  std::uint32_t search_ = 0;
  Vector<Visit> visits_;
  Arcs waiting_;  ///< Only the first `waiting_count_` count. The rest is room.
  std::size_t waiting_count_ = 0;
  Arcs due_;
  Vector<NodeId> expanded_;
  BlockSearch cells_;
  Work work_ = 0;
};

}  // namespace gridwend::detail
