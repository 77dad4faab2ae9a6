#include "field/flood.hpp"

namespace gridwend::detail {
namespace {

/// How far past the frontier a flood runs, in steps. Farther saves queueing; nearer saves
/// redoing cells that a later tile reaches more cheaply.
constexpr int lead = 96;
constexpr int guided_lead = 24;

/// A cell costs a flood about what this many cost a sweep.
constexpr int work_per_cell = 6;

constexpr int most_fronts = 1024;
constexpr int wanted_fronts = 8;

/// A cell that has been lowered and has yet to spread.
struct Front {
  Tile* tile;
  const MoveBlock* block;
  Cost cost;
  std::uint16_t index;
  std::uint16_t moves;  ///< All but the one straight back.
};

Front* take_seeds(Tile& tile, const MoveBlock& block, Sense sense, Front* out) {
  tile.accept_offers();
  for (int quarter = 0; quarter < 4; ++quarter) {
    for (const int offset : Bits(tile.seeds[quarter])) {
      const int index = 64 * quarter + offset;
      *out = {&tile, &block, tile.cost[index], std::uint16_t(index), block.moves[sense][index]};
      out += int(tile.cost[index] != no_way);
    }
  }
  tile.stop_waiting();
  return out;
}

/// Kept whole: cut into members or helpers, it runs a fifth slower on mazes.
template <Sense Spread>
int flood_from(Wave& wave, Tile& first, Cost priority) {
  const Graph& graph = wave.graph();
  const MoveBlock& first_block = graph.block(first.id);

  const std::int64_t lengths[2] = {graph.length(east), graph.length(south_east)};
  const std::int64_t step = lengths[0] * (first_block.cheapest + first_block.dearest) / 2;
  const bool is_guided = wave.guide() != nullptr;
  const std::int64_t last_priority =
      std::min<std::int64_t>(priority + (is_guided ? guided_lead : lead) * step, highest_cost);
  const std::int64_t horizon =
      is_guided ? wave.limit() : std::min<std::int64_t>(last_priority, wave.limit());

  Front fronts[most_fronts + 8];
  Front* last = take_seeds(first, first_block, Spread, fronts);
  // One corridor is a chain of dependent loads; several at once overlap.
  while (last < fronts + wanted_fronts && wave.frontier() <= last_priority) {
    const MoveBlock& block = graph.block(wave.first_waiting());
    if (block.texture != Texture::winding) break;
    last = take_seeds(wave.take_first(), block, Spread, last);
  }
  for (const Front* next = fronts; next != last; ++next) {
    const auto [tile, block, own, index, moves] = *next;
    if (own != tile->cost[index]) continue;
    const auto price = [&, from = block, at = index](int direction, const MoveBlock& into,
                                                     int other) {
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
        wave.lower(spot_in(tile->id, other), cost);
        continue;
      }
      // Whether the cell improves cannot be predicted, so it decides no branch.
      const Cost old = tile->cost[other];
      *last = {tile, block, Cost(cost), std::uint16_t(other), onward(*block, other, direction)};
      last += int(cost < old);
      tile->cost[other] = std::min(old, Cost(cost));
    }
    if ((moves & leaving[index]) == 0 && block->links == nullptr) continue;

    const Spot spot = spot_in(tile->id, index);
    for (const int direction : Bits(unsigned(moves & leaving[index]))) {
      const Spot beyond = graph.atlas().beside(spot, direction);
      const MoveBlock& into = graph.block(block_of(beyond));
      const int other = index_of(beyond);
      const std::int64_t cost = own + price(direction, into, other);
      if (cost > end || into.texture != Texture::winding ||
          wave.priority(beyond, Cost(cost)) > last_priority) {
        wave.lower(beyond, cost);
        continue;
      }
      Tile& entered = wave.tile(block_of(beyond));
      entered.is_blank = false;
      *last = {&entered, &into, Cost(cost), std::uint16_t(other), onward(into, other, direction)};
      last += int(cost < entered.cost[other]);
      entered.cost[other] = std::min(entered.cost[other], Cost(cost));
    }
    if (block->links == nullptr) continue;
    graph.for_each_link(spot, Spread, [&, from = own](const Move& move) {
      wave.lower(move.other, from + move.cost);
    });
  }
  return work_per_cell * (block_side + int(last - fronts));
}

}  // namespace

int flood(Wave& wave, Tile& tile, Cost priority) {
  return wave.sense() == incoming ? flood_from<incoming>(wave, tile, priority)
                                  : flood_from<outgoing>(wave, tile, priority);
}

}  // namespace gridwend::detail
