#include "path/cluster_search.hpp"

#include <hwy/cache_control.h>

#include "path/rough_search.hpp"

namespace gridwend::detail {
namespace {

/// This is in the units of `Work`, and follows the measured times.
constexpr Work work_per_node = 16;

/// Replaces `reached` with an arc to each node of these clusters, whose cost is not yet known.
void list_nodes(const ClusterLevel& level, std::span<const BlockId> clusters,
                ClusterSearch::Arcs& reached) {
  reached.clear();
  for (const BlockId cluster : clusters)
    level.for_each_node(cluster, [&](NodeId id, const ClusterNode&) {
      reached.push_back({id, 0});
    });
}

template <class CostOf>
void keep_reached(ClusterSearch::Arcs& arcs, CostOf&& cost_of) {
  for (ClusterArc& arc : arcs) arc.cost = cost_of(arc);
  std::erase_if(arcs, [](const ClusterArc& arc) { return arc.cost == no_way; });
}

}  // namespace

void ClusterSearch::spread_from_cells(std::span<const CellId> from, Sense sense,
                                      std::span<const BlockId> blocks, Arcs& reached) {
  for (const BlockId block : blocks) prefetch(layer().block(block));
  cells_.reset(sense, highest_cost);
  cells_.fence(blocks);
  for (const CellId cell_id : from) {
    cells_.lower(cell_id, 0);
    if (layer().entry(cell_id) != 0) continue;
    for (const Move& move : cells_.graph().moves_of_blocked(cell_id, sense))
      cells_.lower(move.other, move.cost);
  }
  list_nodes(levels_[0], blocks, reached);
  const auto cost_to = [&](const ClusterArc& arc) {
    return cells_.cost(levels_[0].nodes.value(arc.to).centre);
  };
  for (const ClusterArc& arc : reached) {
    while (cost_to(arc) == no_way && cells_.frontier() != no_way) work_ += advance_roughly(cells_);
  }
  keep_reached(reached, cost_to);
}

void ClusterSearch::spread_upwards(int level, std::span<const ClusterArc> from,
                                   std::span<const BlockId> clusters, Arcs& reached) {
  list_nodes(levels_[level], clusters, reached);
  const auto cost_to = [&](const ClusterArc& arc) {
    return cost_of(levels_[level].nodes.value(arc.to).child);
  };
  auto unmet = reached.begin();
  begin(level - 1, clusters);
  run(from, [&](Cost) {
    while (unmet != reached.end() && cost_to(*unmet) != no_way) ++unmet;
    return unmet == reached.end();
  });
  keep_reached(reached, cost_to);
}

Cost ClusterSearch::find(int level, std::span<const ClusterArc> starts,
                         std::span<const ClusterArc> ends, std::span<const BlockId> clusters,
                         Vector<CellId>& centres) {
  ClusterArc best{no_node, no_way};
  const auto is_over = [&](Cost least) {
    for (const ClusterArc& end : ends) {
      const std::int64_t total = std::int64_t{cost_of(end.to)} + end.cost;
      if (total < best.cost) best = {end.to, Cost(total)};
    }
    return least >= best.cost;
  };
  begin(level, clusters);
  run(starts, is_over);
  centres.clear();
  for (NodeId node = best.to; node != no_node; node = visits_[node].parent)
    centres.push_back(level_->nodes.value(node).centre);
  std::ranges::reverse(centres);
  return best.cost;
}

// Arcs are stored one way only. Going through the nodes in reverse finds the rest of each route
// that keeps moving away from the start, and no other is likely to be a rival.
void ClusterSearch::list_rivals(std::span<const ClusterArc> ends, std::int64_t most,
                                Vector<CellId>& centres) {
  for (const ClusterArc& end : ends) visits_[end.to].rest = end.cost;
  centres.clear();
  for (std::size_t i = expanded_.size(); i-- > 0;) {
    Visit& own = visits_[expanded_[i]];
    std::int64_t rest = own.rest;
    for (const ClusterArc& arc : level_->arcs[expanded_[i]]) {
      const Visit& next = visits_[arc.to];
      rest = std::min(rest, std::int64_t{next.search == search_ ? next.rest : no_way} + arc.cost);
    }
    own.rest = Cost(rest);
    if (own.cost + rest <= most) centres.push_back(level_->nodes.value(expanded_[i]).centre);
  }
  work_ += std::ssize(expanded_) * work_per_node / 2;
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
      level_->for_each_node(child, [&](NodeId id, const ClusterNode&) {
        visits_[id] = {search_};
        hwy::Prefetch(level_->arcs[id].data());
      });
    });
  }
}

// Whether an arc improves its end cannot be predicted, so there is no branch on that.
void ClusterSearch::relax(NodeId from, Cost so_far, std::span<const ClusterArc> arcs) {
  if (waiting_.size() <= waiting_count_ + arcs.size())
    waiting_.resize(2 * (waiting_count_ + arcs.size()) + 1);
  ClusterArc* last = waiting_.data() + waiting_count_;
  Visit* const visits = visits_.data();
  const std::uint32_t search = search_;
  const std::uint32_t if_unmet = is_fenced_ ? 0 : no_way;
  Visit spare;
  for (const ClusterArc& arc : arcs) {
    Visit& visit = visits[arc.to];
    const std::uint32_t cost = std::uint32_t(so_far) + std::uint32_t(arc.cost);
    const std::uint32_t met = 0 - std::uint32_t(visit.search == search);
    const bool is_better = cost < ((std::uint32_t(visit.cost) & met) | (if_unmet & ~met));
    Visit* const targets[] = {&spare, &visit};
    *targets[int(is_better)] = {search, Cost(cost), from};
    *last = {arc.to, Cost(cost)};
    last += int(is_better);
  }
  waiting_count_ = std::size_t(last - waiting_.data());
}

std::span<const ClusterArc> ClusterSearch::take_due(std::int64_t most) {
  if (due_.size() < waiting_count_) due_.resize(waiting_.size());
  std::size_t due = 0;
  std::size_t kept = 0;
  for (const ClusterArc entry : std::span(waiting_).first(waiting_count_)) {
    const auto is_live = std::size_t(visits_[entry.to].cost == entry.cost);
    const auto is_due = std::size_t(entry.cost <= most);
    due_[due] = waiting_[kept] = entry;
    due += is_live & is_due;
    kept += is_live & ~is_due;
  }
  waiting_count_ = kept;
  return std::span(due_).first(due);
}

// Each round expands all the nodes that are within about one arc of the cheapest, as in Meyer and
// Sanders, "Delta-stepping" (2003). Few are expanded twice, and it needs no heap.
void ClusterSearch::run(std::span<const ClusterArc> starts, FunctionRef<bool(Cost)> is_over) {
  waiting_count_ = 0;
  expanded_.clear();
  relax(no_node, 0, starts);
  for (Cost reach = 0;;) {
    Cost least = no_way;
    for (std::size_t i = 0; i < waiting_count_; ++i) least = std::min(least, waiting_[i].cost);
    if (is_over(least) || least == no_way) return;
    Cost shortest = no_way;
    for (const ClusterArc& entry : take_due(std::int64_t{least} + reach)) {
      const std::span<const ClusterArc> arcs = level_->arcs[entry.to];
      if (!arcs.empty()) shortest = std::min(shortest, arcs[0].cost);
      expanded_.push_back(entry.to);
      relax(entry.to, visits_[entry.to].cost, arcs);
      work_ += work_per_node;
    }
    if (shortest != no_way) reach = shortest;
  }
}

}  // namespace gridwend::detail
