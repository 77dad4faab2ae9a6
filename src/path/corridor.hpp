#pragma once

#include "path/cluster_search.hpp"

namespace gridwend::detail {

/// Asks a hierarchy for the blocks to which the search for a route can be kept.
///
/// The costs from the start and from the goals are first carried up the levels, through the
/// clusters around them. A route is then found on the highest level that the distance calls for.
/// The clusters along that route, and along its close rivals, fence the search on the level below,
/// and so on down to the blocks.
class Corridor {
 public:
  /// Returns false if the ends are too near each other for it to help, or it finds no route.
  bool find(const MoveLayer& layer, std::span<const ClusterLevel> levels, CellId start,
            std::span<const CellId> goals, Work& budget);

  /// Returns the cost of a route in the wide corridor, if the hierarchy is current.
  Cost cost() const { return cost_; }

  /// Returns the cells at which the route's nodes stand, from the start on.
  std::span<const CellId> centres() const { return centres_; }

  /// These two transfer all that `cost` and `blocks` need.
  void copy_from(const Corridor& other);
  void serialize(Archive& archive, const Atlas& atlas);

  /// The wide corridor has the blocks around each node of the route. The narrow one has only those
  /// close to its line, and nearly always holds as good a route.
  enum class Width : std::uint8_t { narrow, wide };
  std::span<const BlockId> blocks(const MoveLayer& layer, Width width);

 private:
  /// The costs between one end and the nodes of each level.
  using Approach = Vector<ClusterSearch::Arcs>;

  void list_around_ends(const MoveLayer& layer, int level, std::span<const CellId> ends);
  void climb(const MoveLayer& layer, int top, std::span<const CellId> ends, Sense sense,
             Approach& costs);
  void list_along_route(const MoveLayer& layer, int level, Width width);
  bool descend(const MoveLayer& layer, int top, Width width);

  ClusterSearch search_;
  Vector<CellId> ends_;  ///< The start is first, and the goals follow.
  Approach from_start_;
  Approach to_goal_;
  Vector<CellId> centres_;
  Vector<CellId> rivals_;
  Vector<BlockId> clusters_;
  Cost cost_ = no_way;
};

}  // namespace gridwend::detail
