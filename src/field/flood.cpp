#include "field/flood.hpp"

namespace gridwend::detail {
namespace {

/// A flood runs this many steps past the frontier. Running farther saves queueing, but redoes more
/// cells that a later block reaches more cheaply.
constexpr int lead = 96;
constexpr int guided_lead = 24;

/// A cell takes a flood about as long as this many take a sweep.
constexpr int work_per_cell = 6;

constexpr int most_fronts = 1024;
constexpr int wanted_fronts = 8;

/// A cell that has been lowered and has yet to spread.
struct Front {
  CostBlock* cost_block;
  const MoveBlock* block;
  Cost cost;
  std::uint16_t index;
  std::uint16_t moves;  ///< These are its moves, less the one straight back.
};

Front* take_seeds(CostBlock& cost_block, const MoveBlock& block, Sense sense, Front* out) {
  cost_block.accept_offers();
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (const int offset : Bits(cost_block.seeds[quarter])) {
      const int index = 64 * quarter + offset;
      *out = {&cost_block, &block, cost_block.cost[index], std::uint16_t(index),
              block.moves[sense][index]};
      out += int(cost_block.cost[index] != no_way);
    }
  }
  cost_block.stop_waiting();
  return out;
}

/// This is a first-in, first-out label-correcting search. A cost past the horizon, or one that
/// leads into a block of another kind, is handed to the block search instead. The function is kept
/// whole, because cut into members or helpers it runs a fifth slower on mazes.
template <Sense Spread>
int flood_from(BlockSearch& block_search, CostBlock& first, Cost priority) {
  const Graph& graph = block_search.graph();
  const MoveBlock& first_block = graph.block(first.id);

  const std::int64_t lengths[2] = {graph.length(east), graph.length(south_east)};
  const std::int64_t step = lengths[0] * (first_block.cheapest + first_block.dearest) / 2;
  const bool is_uneven = graph.is_uneven();
  const bool is_guided = block_search.heuristic() != nullptr;
  const std::int64_t last_priority =
      std::min<std::int64_t>(priority + (is_guided ? guided_lead : lead) * step, highest_cost);
  const std::int64_t horizon = is_guided
                                   ? block_search.limit()
                                   : std::min<std::int64_t>(last_priority, block_search.limit());

  Front fronts[most_fronts + 8];
  Front* last = take_seeds(first, first_block, Spread, fronts);
  // Following one corridor is a chain of dependent loads. Those of several corridors can overlap.
  while (last < fronts + wanted_fronts && block_search.frontier() <= last_priority) {
    const MoveBlock& block = graph.block(block_search.first_waiting());
    if (!block_search.floods(block)) break;
    last = take_seeds(block_search.take_first(), block, Spread, last);
  }
  for (const Front* next = fronts; next != last; ++next) {
    const auto [cost_block, block, own, index, moves] = *next;
    if (own != cost_block->cost[index]) continue;
    const auto price = [&, from = block, id = cost_block->id, at = index](
                           int direction, const MoveBlock& into, int other) {
      if (is_uneven) [[unlikely]] {
        const CellId here = cell_id_in(id, at);
        return Spread == incoming
                   ? graph.price(*from, here, direction)
                   : graph.price(into, graph.atlas().beside(here, direction), opposite(direction));
      }
      return lengths[direction & 1] * (Spread == incoming ? from->entry[at] : into.entry[other]);
    };
    const auto onward = [](const MoveBlock& into, int other, int direction) {
      return std::uint16_t(into.moves[Spread][other] & ~bit(opposite(direction)));
    };
    const std::int64_t end = last < fronts + most_fronts ? horizon : lowest_cost - 1;

    for (const int direction : Bits(unsigned(moves & ~leaving[index]))) {
      const int other = index + index_step[direction];
      const std::int64_t cost = own + price(direction, *block, other);
      if (cost > end) {
        block_search.lower(cell_id_in(cost_block->id, other), cost);
        continue;
      }
      // Whether the cell improves cannot be predicted, so the front is always written, and kept
      // only if so.
      const Cost old = cost_block->cost[other];
      *last = {cost_block, block, Cost(cost), std::uint16_t(other),
               onward(*block, other, direction)};
      last += int(cost < old);
      cost_block->cost[other] = std::min(old, Cost(cost));
    }
    if ((moves & leaving[index]) == 0 && block->links == nullptr) continue;

    const CellId cell_id = cell_id_in(cost_block->id, index);
    for (const int direction : Bits(unsigned(moves & leaving[index]))) {
      const CellId beyond = graph.atlas().beside(cell_id, direction);
      const MoveBlock& into = graph.block(block_of(beyond));
      const int other = index_of(beyond);
      const std::int64_t cost = own + price(direction, into, other);
      if (cost > end || !block_search.floods(into) ||
          block_search.is_fenced_off(block_of(beyond)) ||
          block_search.priority(beyond, Cost(cost)) > last_priority) {
        block_search.lower(beyond, cost);
        continue;
      }
      CostBlock& entered = block_search.cost_block(block_of(beyond));
      entered.is_blank = false;
      *last = {&entered, &into, Cost(cost), std::uint16_t(other), onward(into, other, direction)};
      last += int(cost < entered.cost[other]);
      entered.cost[other] = std::min(entered.cost[other], Cost(cost));
    }
    if (block->links == nullptr) continue;
    graph.for_each_link(cell_id, Spread, [&, from = own](const Move& move) {
      block_search.lower(move.other, from + move.cost);
    });
  }
  return work_per_cell * (block_side + int(last - fronts));
}

}  // namespace

int flood(BlockSearch& block_search, CostBlock& cost_block, Cost priority) {
  return block_search.sense() == incoming
             ? flood_from<incoming>(block_search, cost_block, priority)
             : flood_from<outgoing>(block_search, cost_block, priority);
}

}  // namespace gridwend::detail
