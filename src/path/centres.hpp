#pragma once

#include "field/block_search.hpp"
#include "path/cluster_graph.hpp"

namespace gridwend::detail {

/// Chooses the cell at which each node of a cluster stands.
///
/// A route through the graph has to pass each centre, so one that lies off the routes that movers
/// really take makes its node look worse than it is. The best is near the middle, and on cheap
/// ground that runs across the cluster.
class CentreChooser {
 public:
  /// A cell at which a node could stand, and the number of that node.
  struct Candidate {
    std::uint32_t label;
    ClusterNode node;
  };

  /// Replaces `nodes` with the best candidate for each label below `count`. The levels below must
  /// be up to date.
  void choose(const MoveLayer& layer, std::span<const ClusterLevel> levels, int level,
              std::span<const Candidate> candidates, std::size_t count, Vector<ClusterNode>& nodes);

 private:
  /// This sums up the candidates of one label.
  struct Tally {
    std::int64_t count = 0;
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t best_score = std::numeric_limits<std::int64_t>::max();
  };

  void sum_costs_from_sides(const MoveLayer& layer, BlockId block);

  Vector<Tally> tallies_;
  BlockSearch block_search_;
  std::array<std::int64_t, block_cells> from_sides_{};
};

}  // namespace gridwend::detail
