#pragma once

#include "world/graph.hpp"

namespace gridwend::detail {

/// A move that an agent makes within one step of its crowd.
struct Step {
  Spot to;
  std::int64_t cost;
  bool is_two_way;
  bool is_way;
};

inline bool takes_time(const Atlas& atlas, WayId way) {
  const WayKind kind = atlas.ways().find(way)->kind;
  return kind != WayKind::stairs && kind != WayKind::pit && kind != WayKind::portal;
}

/// Calls `visit(Step)` for each move from an open cell, less the ways that take time.
template <class Visit>
void for_each_step(const Graph& graph, Spot from, Visit&& visit) {
  const MoveBlock& own = graph.layer().block(block_of(from));
  const MoveBlock& seen = graph.block(block_of(from));
  const int index = index_of(from);
  const unsigned out = own.moves[outgoing][index] & seen.moves[outgoing][index];
  for (const int direction : Bits(out)) {
    const bool is_inside = (leaving[index] & bit(direction)) == 0;
    const Spot to =
        is_inside ? from + index_step[direction] : graph.atlas().beside(from, direction);
    const int entry = is_inside ? seen.entry[index_of(to)] : graph.entry(to);
    visit(Step{to, std::int64_t{graph.length(direction)} * entry,
               (own.moves[incoming][index] & bit(direction)) != 0, false});
  }
  if (own.links == nullptr) return;
  for (const Link& link : graph.links_at(from)) {
    if (link.sense != outgoing || link.other == from) continue;
    if (link.way && takes_time(graph.atlas(), link.way)) continue;
    if (const std::optional<Move> move = graph.follow(block_of(from), link))
      visit(Step{move->other, move->cost, link.is_two_way, bool(link.way)});
  }
}

inline bool has_step(const Graph& graph, Spot from, Spot to) {
  bool found = false;
  for_each_step(graph, from, [&](const Step& step) { found |= step.to == to; });
  return found;
}

/// The way that the cheapest move between two cells goes by, if it takes time; else null.
inline WayId timed_way(const Graph& graph, Spot from, Spot to) {
  if (graph.layer().block(block_of(from)).links == nullptr) return {};
  WayId best;
  std::int64_t least = no_way;
  for (const Link& link : graph.links_at(from)) {
    if (link.sense != outgoing || link.other != to || !link.way) continue;
    const std::optional<Move> move = graph.follow(block_of(from), link);
    if (!move || move->cost >= least || !takes_time(graph.atlas(), link.way)) continue;
    best = link.way;
    least = move->cost;
  }
  if (!best) return best;
  for_each_step(graph, from, [&](const Step& step) {
    if (step.to == to && step.cost <= least) best = {};
  });
  return best;
}

}  // namespace gridwend::detail
