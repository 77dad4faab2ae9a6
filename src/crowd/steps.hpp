#pragma once

#include "world/graph.hpp"

namespace gridwend::detail {

/// Which ways a crowd takes by itself. At the others its agents stop and report.
enum class WaysTaken : bool { none, quick };

inline bool is_taken(const Atlas& atlas, WayId way, WaysTaken taken) {
  const WayKind kind = atlas.ways().find(way)->kind;
  return taken == WaysTaken::quick &&
         (kind == WayKind::stairs || kind == WayKind::pit || kind == WayKind::portal);
}

/// Calls `visit(move, is_two_way)` for each move that an agent can make from an open cell.
template <class Visit>
void for_each_step(const Graph& graph, CellId from, WaysTaken taken, Visit&& visit) {
  const MoveBlock& block = graph.layer().block(block_of(from));
  const unsigned back = block.moves[incoming][index_of(from)];
  const unsigned stored = block.moves[outgoing][index_of(from)];
  if (block.links == nullptr && !graph.is_uneven() && leaving[index_of(from)] == 0) {
    for (const int direction : Bits(stored)) {
      const CellId to = from + index_step[direction];
      visit(Move{to, std::int64_t{graph.length(direction)} * block.entry[index_of(to)], direction},
            (back & bit(direction)) != 0);
    }
    return;
  }
  graph.for_each_move(from, outgoing, [&](const Move& move) {
    if ((stored & bit(move.direction)) != 0) visit(move, (back & bit(move.direction)) != 0);
  });
  if (block.links == nullptr) return;
  for (const Link& link : graph.links_at(from)) {
    if (link.sense != outgoing || link.other == from) continue;
    if (link.way && !is_taken(graph.atlas(), link.way, taken)) continue;
    if (const std::optional<Move> move = graph.follow(block_of(from), link))
      visit(*move, link.is_two_way);
  }
}

/// The cost of the cheapest such move between two cells; `no_way` if there is none.
inline std::int64_t step_cost(const Graph& graph, CellId from, CellId to, WaysTaken taken) {
  std::int64_t least = no_way;
  for_each_step(graph, from, taken, [&](const Move& move, bool) {
    if (move.other == to) least = std::min(least, move.cost);
  });
  return least;
}

/// The way that the cheapest move between two cells goes by, if the crowd does not take it.
inline WayId untaken_way(const Graph& graph, CellId from, CellId to, WaysTaken taken) {
  if (graph.layer().block(block_of(from)).links == nullptr) return {};
  WayId best;
  std::int64_t least = no_way;
  for (const Link& link : graph.links_at(from)) {
    if (link.sense != outgoing || link.other != to || !link.way) continue;
    const std::optional<Move> move = graph.follow(block_of(from), link);
    if (!move || move->cost >= least || is_taken(graph.atlas(), link.way, taken)) continue;
    best = link.way;
    least = move->cost;
  }
  return best && step_cost(graph, from, to, taken) > least ? best : WayId{};
}

}  // namespace gridwend::detail
