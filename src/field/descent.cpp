#include "field/descent.hpp"

#include "base/memory.hpp"
#include "base/visited_set.hpp"

namespace gridwend::detail {
namespace {

/// Unlike `Atlas::beside`, this can cross a seam.
CellId neighbour(const Floor& floor, Coords from, int direction) {
  return floor.cell_id(*floor.lattice.wrapped(from + compass[direction]));
}

/// Returns the directions in which a cell away from its block's border has a neighbour that is
/// lower by at least the step's cost. No move of a current field beats the cell's own cost, so
/// these are the best ones, and the eight tests are independent.
unsigned descents_inside(const Graph& graph, const MoveBlock& block, const CostBlock& costs,
                         int index, Sense sense) {
  const Cost* cost = costs.cost + index;
  const auto directions_by = [&](const auto& entry_at) {
    unsigned directions = 0;
    for (int direction = 7; direction >= 0; --direction) {
      const std::int64_t most = *cost - std::int64_t{graph.length(direction)} * entry_at(direction);
      directions = 2 * directions + unsigned(cost[index_step[direction]] <= most);
    }
    return directions;
  };
  const std::uint16_t* entry = block.entry + index;
  if (sense == incoming || block.cheapest == block.dearest)
    return directions_by([own = *entry](int) { return own; });
  return directions_by([entry](int direction) { return entry[index_step[direction]]; });
}

}  // namespace

int Descent::nearest_to_aim(const Floor& floor, Coords from, unsigned directions) const {
  int best = std::countr_zero(directions);
  const Atlas& atlas = block_search.graph().atlas();
  if (!atlas.holds_block(block_of(aim)) || atlas.place(block_of(aim)).floor != floor.number)
    return best;
  const Coords goal = atlas.coords(aim);
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const int direction : Bits(directions)) {
    const std::int64_t distance = floor.lattice.crow_distance(from + compass[direction], goal);
    best = distance < least ? direction : best;
    least = std::min(least, distance);
  }
  return best;
}

bool Descent::is_at_source(CellId cell_id) const {
  if (sources == nullptr)
    return block_search.cost(cell_id) == 0 &&
           std::find(goals.begin(), goals.end(), cell_id) != goals.end();
  const CostBlock* cost_block = block_search.cost_blocks().find(block_of(cell_id));
  return cost_block != nullptr && sources->holds_own(*cost_block, cell_id);
}

// Only moves to a lower cost count, so no walk can go round in a circle.
template <class Allowed>
Descent::Choice Descent::cheapest(CellId from, std::int64_t most, Allowed&& is_allowed) const {
  const Graph& graph = block_search.graph();
  const Cost own = cost(from);
  Choice choice{most};
  if ((own == no_way && graph.entry(from) != 0) || is_at_source(from)) return choice;
  graph.for_each_move_or_escape(from, reversed(block_search.sense()), [&](const Move& move) {
    const std::int64_t sum = total(move);
    if (cost(move.other) >= own || sum > choice.total || !is_allowed(move.other)) return;
    if (sum < choice.total) choice.way = no_cell_id;
    if (move.direction == along_way) choice.way = std::min(choice.way, move.other);
    choice.offer(sum, move.direction);
  });
  return choice;
}

Descent::Choice Descent::best(CellId from) const {
  // The move that a stale cost came from may be gone, so any that leads lower will do.
  return cheapest(from, stale != nullptr ? no_way : cost(from), [](CellId) { return true; });
}

CellId Descent::pick(CellId from, const Choice& choice) const {
  const unsigned steps = choice.directions & ~bit(along_way);
  if (steps == 0) return choice.way;
  const Atlas& atlas = block_search.graph().atlas();
  const Floor& floor = atlas.floor_of(from);
  return neighbour(floor, atlas.coords(from), prefer(floor, atlas.coords(from), steps));
}

// Free ways join cells of one cost. The hop that starts a shortest chain of them to a cell that
// has a paid move, or is a goal, always makes progress.
CellId Descent::free_hop(CellId from) const {
  const Cost own = cost(from);
  if (own == no_way || !pays_for_steps || block_search.graph().links_at(from).empty() ||
      is_at_source(from))
    return no_cell_id;
  VisitedSet ends;
  SmallVector<CellId, 64> first_hops;  // The chain to each end starts with this hop.
  ends.insert(from);
  first_hops.push_back(no_cell_id);
  for (std::size_t i = 0; i < first_hops.size(); ++i) {
    const CellId end = ends.nodes()[i];
    if (i > 0 && (is_at_source(end) || best(end).directions != 0)) return first_hops.all()[i];
    block_search.graph().for_each_link(end, reversed(block_search.sense()), [&](const Move& move) {
      if (move.cost == 0 && cost(move.other) == own && ends.insert(move.other))
        first_hops.push_back(i == 0 ? move.other : first_hops.all()[i]);
    });
  }
  return no_cell_id;
}

// Most cells have only the mover's own compass moves. For them this gives what `best` and `pick`
// would, but takes no branch on a move's cost, which could not be predicted.
CellId Descent::next(CellId from) const {
  const Graph& graph = block_search.graph();
  const Atlas& atlas = graph.atlas();
  const MoveBlock& block = graph.layer().block(block_of(from));
  const CostBlock* costs = block_search.cost_blocks().find(block_of(from));
  const int index = index_of(from);
  const bool is_plain = costs != nullptr && block.links == nullptr && pays_for_steps &&
                        stale == nullptr && !graph.is_uneven() &&
                        costs->cost[index] < final_below &&
                        (sources == nullptr || !sources->holds_own(*costs, from));
  if (!is_plain || (leaving[index] != 0 && (sources == nullptr || block.entry[index] == 0)))
    return next_in_general(from);

  const Sense sense = reversed(block_search.sense());
  const unsigned moves = block.moves[sense][index];
  const auto best_of = [&](unsigned directions) {
    return prefer(atlas.floor_of(from), atlas.coords(from), directions);
  };
  if (leaving[index] == 0) {
    const unsigned best = moves & descents_inside(graph, block, *costs, index, sense);
    return best != 0 ? from + index_step[best_of(best)] : no_cell_id;
  }
  Choice choice{costs->cost[index]};
  CellId others[8];
  for (const int direction : Bits(moves)) {
    const CellId other = others[direction] = atlas.beside(from, direction);
    const std::int64_t entry = graph.layer().entry(sense == outgoing ? other : from);
    choice.offer(block_search.cost(other) + entry * graph.length(direction), direction);
  }
  return choice.directions != 0 ? others[best_of(choice.directions)] : no_cell_id;
}

CellId Descent::next_in_general(CellId from) const {
  const Choice choice = best(from);
  return choice.directions != 0 ? pick(from, choice) : free_hop(from);
}

void Descent::for_each_best(CellId from, FunctionRef<void(CellId)> visit) const {
  const CellId first = next(from);
  if (first == no_cell_id) return;
  visit(first);
  const Choice choice = best(from);
  const Atlas& atlas = block_search.graph().atlas();
  const unsigned steps = choice.directions & ~bit(along_way);
  for (const unsigned some : {steps & ~leaving[index_of(from)], steps & leaving[index_of(from)]}) {
    for (const int direction : Bits(some)) {
      const CellId other = neighbour(atlas.floor_of(from), atlas.coords(from), direction);
      if (other != first) visit(other);
    }
  }
  if (choice.way == no_cell_id) return;
  block_search.graph().for_each_link(from, reversed(block_search.sense()), [&](const Move& move) {
    if (move.direction == along_way && move.other != first && cost(move.other) < cost(from) &&
        total(move) == choice.total)
      visit(move.other);
  });
}

CellId Descent::next_among(CellId from, FunctionRef<bool(CellId)> is_allowed) const {
  const CellId usual = next(from);
  if (usual == no_cell_id || is_allowed(usual)) return usual;
  return pick(from, cheapest(from, no_way, is_allowed));
}

}  // namespace gridwend::detail
