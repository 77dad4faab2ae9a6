#include "world/graph.hpp"

#include "world/relief.hpp"

namespace gridwend::detail {

std::span<const Link> Graph::links_at(CellId cell_id) const {
  const Vector<Link>* links = layer_->block(block_of(cell_id)).links;
  if (links == nullptr) return {};
  const int index = index_of(cell_id);
  const auto first = std::partition_point(links->begin(), links->end(),
                                          [&](const Link& link) { return link.index < index; });
  return {first,
          std::find_if(first, links->end(), [&](const Link& link) { return link.index != index; })};
}

std::optional<Move> Graph::follow(BlockId id, const Link& link) const {
  const CellId here = cell_id_in(id, link.index);
  if (entry(here) == 0 || entry(link.other) == 0) return std::nullopt;
  if (!link.way) {
    if (!may_pass_bars(here, link.sense, link.direction)) return std::nullopt;
    return Move{link.other,
                link.sense == outgoing ? price(link.other, opposite(link.direction))
                                       : price(here, link.direction),
                link.direction};
  }
  if (!admits_floor(atlas().place(block_of(link.other)).floor) ||
      !admits_floor(atlas().place(id).floor) ||
      std::binary_search(closed_ways_.begin(), closed_ways_.end(), link.way)) {
    return std::nullopt;
  }
  return Move{link.other, std::int64_t{length(east)} * link.steps, along_way};
}

std::optional<Cost> Graph::move_cost(CellId from, CellId to) const {
  std::optional<Cost> least;
  if (from == no_cell_id) return least;
  for_each_move_or_escape(from, outgoing, [&](const Move& move) {
    if (move.other == to && move.cost < least.value_or(unlimited)) least = Cost(move.cost);
  });
  return least;
}

bool Graph::may_reach(CellId from, CellId to) const {
  const Regions& regions = layer_->regions();
  const auto leads_there = [&](CellId open) {
    return regions.leads_to(regions.at(open), regions.at(to));
  };
  if (layer_->entry(from) != 0) return leads_there(from);
  const ShortList<Move, 8> moves = moves_of_blocked(from, outgoing);
  return std::any_of(moves.begin(), moves.end(),
                     [&](const Move& move) { return leads_there(move.other); });
}

void Graph::start_reachable(CellId from, Reachable& reachable) const {
  reachable.clear();
  if (layer_->entry(from) != 0) return reachable.add_start(layer_->regions().at(from));
  for (const Move& move : moves_of_blocked(from, outgoing))
    reachable.add_start(layer_->regions().at(move.other));
}

bool Graph::may_reach_goal(CellId from, CellId goal) const {
  if (entry(goal) != 0) return may_reach(from, goal);
  return std::ranges::any_of(moves_of_blocked(goal, incoming),
                             [&](const Move& door) { return may_reach(from, door.other); });
}

ShortList<Move, 8> Graph::moves_of_blocked(CellId cell_id, Sense sense) const {
  const Floor& floor = atlas().floor_of(cell_id);
  const Coords coords = atlas().coords(cell_id);
  if (!floor.is_loaded(coords)) return {};
  std::optional<Relief> relief;
  if (Relief::matters(floor, layer_->rules())) relief.emplace(floor, layer_->rules(), coords, 1);
  ShortList<Move, 8> moves;
  for (const int direction : Bits(moves_if_open(cell_id, sense))) {
    const CellId other = floor.cell_id(*floor.lattice.wrapped(coords + compass[direction]));
    if (other == cell_id || entry(other) == 0) continue;
    const std::int64_t toll = relief ? relief->toll({}, direction, sense) : 0;
    moves.push_back({other,
                     std::int64_t{length(direction)} * (sense == outgoing ? entry(other) : 1) +
                         length(east) * toll,
                     direction});
  }
  return moves;
}

}  // namespace gridwend::detail
