#include "path/corridor.hpp"

#include "base/sorting.hpp"

namespace gridwend::detail {
namespace {

/// Ends that are fewer blocks apart than this are joined as quickly by the exact search.
constexpr int least_blocks_apart = 6;
/// The route is first found on the lowest level at which the ends are at most this many clusters
/// apart.
constexpr int most_clusters_apart = 14;
/// With goals in more blocks than this, carrying their costs upwards would take too long.
constexpr std::size_t most_goal_blocks = 64;

/// Says how much room a route on one level leaves for that on the level below. The margin is in
/// sixteenths of a cluster's side, and rivals may be dearer by `slack` sixteenths of the mean arc.
struct Leeway {
  int margin;
  int slack;
};

/// The higher levels have few nodes, so there it takes little time to be generous.
Leeway leeway_on(int level) {
  constexpr Leeway leeways[] = {{8, 0}, {6, 10}, {15, 24}};
  return leeways[std::min(level, 2)];
}

/// Returns the most columns or rows of blocks between the start and the nearest goal on its floor.
int blocks_apart(const Atlas& atlas, CellId start, std::span<const CellId> goals) {
  const BlockPlace& from = atlas.place(block_of(start));
  int least = std::numeric_limits<int>::max();
  for (const CellId goal : goals) {
    const BlockPlace& to = atlas.place(block_of(goal));
    if (to.floor == from.floor)
      least =
          std::min(least, std::max(std::abs(to.column - from.column), std::abs(to.row - from.row)));
  }
  return least;
}

}  // namespace

bool Corridor::find(const MoveLayer& layer, std::span<const ClusterLevel> levels, CellId start,
                    std::span<const CellId> goals, Work& budget) {
  const int apart = blocks_apart(layer.atlas(), start, goals);
  if (levels.empty() || apart < least_blocks_apart) return false;
  list_around_ends(layer, 0, goals);
  if (clusters_.size() > 9 * most_goal_blocks) return false;
  int top = 0;
  while (top + 1 < std::ssize(levels) && apart > most_clusters_apart * Clusters(layer, top).side())
    ++top;

  ends_.assign(1, start);
  ends_.insert(ends_.end(), goals.begin(), goals.end());
  search_.reset(layer, levels);
  climb(layer, top, {&start, 1}, outgoing, from_start_);
  climb(layer, top, goals, incoming, to_goal_);
  const bool is_found =
      descend(layer, top, Width::narrow) || (top > 0 && descend(layer, top, Width::wide));
  budget -= search_.take_work();
  return is_found;
}

void Corridor::list_around_ends(const MoveLayer& layer, int level, std::span<const CellId> ends) {
  const Clusters clusters(layer, level);
  clusters_.clear();
  BlockId last = no_cell_id;
  for (const CellId end : ends) {
    const BlockId own = clusters.holding(block_of(end));
    if (std::exchange(last, own) != own) clusters.append_around(own, clusters_);
  }
  keep_each_once(clusters_);
}

// Arcs are stored one way only, so above level 0 the cost from the goals stands in for the cost to
// them. That can mislead the choice of a corridor, but the route in it is found by true costs.
void Corridor::climb(const MoveLayer& layer, int top, std::span<const CellId> ends, Sense sense,
                     Approach& costs) {
  costs.resize(std::max<std::size_t>(costs.size(), top + 1));
  list_around_ends(layer, 0, ends);
  search_.spread_from_cells(ends, sense, clusters_, costs[0]);
  for (int level = 1; level <= top; ++level) {
    list_around_ends(layer, level, ends);
    search_.spread_upwards(level, costs[level - 1], clusters_, costs[level]);
  }
}

bool Corridor::descend(const MoveLayer& layer, int top, Width width) {
  clusters_.clear();
  for (int level = top;; --level) {
    cost_ = search_.find(level, from_start_[level], to_goal_[level], clusters_, centres_);
    if (cost_ == no_way || level == 0) return cost_ != no_way;
    list_along_route(layer, level, width);
    const std::int64_t mean_arc = cost_ / std::ssize(centres_);
    search_.list_rivals(to_goal_[level], cost_ + mean_arc * leeway_on(level).slack / 16, rivals_);
    for (const CellId rival : rivals_)
      clusters_.push_back(Clusters(layer, level).holding(block_of(rival)));
    keep_each_once(clusters_);
  }
}

void Corridor::list_along_route(const MoveLayer& layer, int level, Width width) {
  const Clusters clusters(layer, level);
  if (width == Width::wide) {
    list_around_ends(layer, level, ends_);
    for (const CellId centre : centres_)
      clusters.append_around(clusters.holding(block_of(centre)), clusters_);
    return;
  }
  clusters_.clear();
  if (ends_.size() > 2) list_around_ends(layer, level, std::span(ends_).subspan(1));
  const int margin = clusters.side() * leeway_on(level).margin;
  CellId last = ends_[0];
  for (const CellId centre : centres_)
    clusters.append_between(std::exchange(last, centre), centre, margin, clusters_);
  const CellId goal = ends_.size() == 2 ? ends_[1] : last;
  clusters.append_between(last, goal, margin, clusters_);
  clusters.append_between(goal, goal, margin, clusters_);
}

std::span<const BlockId> Corridor::blocks(const MoveLayer& layer, Width width) {
  list_along_route(layer, 0, width);
  return clusters_;
}

}  // namespace gridwend::detail
