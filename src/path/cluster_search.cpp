#include "path/cluster_search.hpp"

namespace gridwend::detail {
namespace {

/// This is in the units of `Work`, and follows the measured times.
constexpr Work work_per_node = 24;

}  // namespace

void ClusterSearch::spread_from_cells(std::span<const CellId> from, Sense sense,
                                      std::span<const BlockId> blocks, Arcs& reached) {
  cells_.reset(sense, highest_cost);
  cells_.fence(blocks);
  for (const CellId cell_id : from) {
    cells_.lower(cell_id, 0);
    if (layer().entry(cell_id) != 0) continue;
    for (const Move& move : cells_.graph().moves_of_blocked(cell_id, sense))
      cells_.lower(move.other, move.cost);
  }
  work_ += cells_.run(no_budget);
  reached.clear();
  for (const BlockId block : blocks) {
    levels_[0].for_each_node(block, [&](NodeId id, const ClusterNode& node) {
      const Cost cost = cells_.cost(node.centre);
      if (cost != no_way) reached.push_back({id, cost});
    });
  }
}

void ClusterSearch::spread_upwards(int level, std::span<const ClusterArc> from,
                                   std::span<const BlockId> clusters, Arcs& reached) {
  begin(level - 1, clusters);
  run(from);
  reached.clear();
  for (const BlockId cluster : clusters) {
    levels_[level].for_each_node(cluster, [&](NodeId id, const ClusterNode& node) {
      const Visit* visit = visit_of(node.child);
      if (visit != nullptr && visit->cost != no_way) reached.push_back({id, visit->cost});
    });
  }
}

Cost ClusterSearch::find(int level, std::span<const ClusterArc> starts,
                         std::span<const ClusterArc> ends, std::span<const BlockId> clusters,
                         Vector<CellId>& centres) {
  begin(level, clusters);
  for (const ClusterArc& end : ends) {
    if (Visit* visit = visit_of(end.to)) visit->to_end = end.cost;
  }
  const NodeId last = run(starts);
  centres.clear();
  for (NodeId node = last; node != no_node; node = visit_of(node)->parent)
    centres.push_back(level_->nodes[block_of(node)][index_of(node)].centre);
  std::ranges::reverse(centres);
  return last == no_node ? no_way : visit_of(last)->cost + visit_of(last)->to_end;
}

// A fence is made by visiting every node inside it beforehand, so that no arc has to ask in which
// cluster it ends.
void ClusterSearch::begin(int level, std::span<const BlockId> clusters) {
  level_ = &levels_[level];
  visits_.resize(std::max(visits_.size(), level_->nodes.end()));
  if (++search_ == 0) {
    std::ranges::fill(visits_, Visit());
    search_ = 1;
  }
  is_fenced_ = !clusters.empty();
  const Clusters above(layer(), level + 1);
  for (const BlockId cluster : clusters) {
    above.for_each_child(cluster, [&](BlockId child) {
      std::fill_n(visits_.begin() + level_->nodes.first(child), level_->nodes[child].size(),
                  Visit{search_});
    });
  }
}

ClusterSearch::Visit* ClusterSearch::visit_of(NodeId node) {
  const std::uint32_t index = level_->index_of_node(node);
  if (index == ClusterLevel::absent) return nullptr;
  Visit& visit = visits_[index];
  if (visit.search == search_) return &visit;
  return is_fenced_ ? nullptr : &(visit = {search_});
}

NodeId ClusterSearch::run(std::span<const ClusterArc> starts) {
  const auto relax = [&](NodeId from, std::int64_t so_far, std::span<const ClusterArc> arcs) {
    for (const ClusterArc& arc : arcs) {
      Visit* visit = visit_of(arc.to);
      if (visit == nullptr || so_far + arc.cost >= visit->cost) continue;
      visit->cost = Cost(so_far + arc.cost);
      visit->parent = from;
      queue_.push(visit->cost, arc.to);
    }
  };
  queue_.clear();
  relax(no_node, 0, starts);
  std::pair<std::int64_t, NodeId> best(no_way, no_node);
  while (!queue_.empty() && queue_.top().priority < best.first) {
    const auto [cost, node] = queue_.top();
    queue_.pop();
    const std::uint32_t index = level_->index_of_node(node);
    if (visits_[index].cost != cost) continue;
    work_ += work_per_node;
    if (const std::int64_t total = std::int64_t{cost} + visits_[index].to_end; total < best.first)
      best = {total, node};
    relax(node, cost, level_->arcs[index]);
  }
  return best.second;
}

}  // namespace gridwend::detail
