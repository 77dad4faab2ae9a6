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

/// One flood, from the seeds of one or more tiles.
template <Sense Spread>
class Flood {
 public:
  Flood(Wave& wave, const MoveBlock& first, Cost priority, Front* fronts)
      : wave_(wave),
        graph_(wave.graph()),
        lengths_{graph_.length(east), graph_.length(south_east)},
        fronts_(fronts),
        last_(fronts) {
    const std::int64_t step = lengths_[0] * (first.cheapest + first.dearest) / 2;
    const bool is_guided = wave.guide() != nullptr;
    last_priority_ =
        std::min<std::int64_t>(priority + (is_guided ? guided_lead : lead) * step, highest_cost);
    horizon_ = is_guided ? wave.limit() : std::min<std::int64_t>(last_priority_, wave.limit());
  }

  /// Returns the work done.
  int run(Tile& first) {
    last_ = take_seeds(first, graph_.block(first.id), Spread, last_);
    // One corridor is a chain of dependent loads; several at once overlap.
    while (last_ < fronts_ + wanted_fronts && wave_.frontier() <= last_priority_) {
      const MoveBlock& block = graph_.block(wave_.first_waiting());
      if (block.texture != Texture::winding) break;
      last_ = take_seeds(wave_.take_first(), block, Spread, last_);
    }
    for (const Front* next = fronts_; next != last_; ++next) {
      const Front front = *next;
      if (front.cost != front.tile->cost[front.index]) continue;
      const std::int64_t end = last_ < fronts_ + most_fronts ? horizon_ : lowest_cost - 1;
      spread_inside(front, end);
      if ((front.moves & leaving[front.index]) != 0 || front.block->links != nullptr)
        spread_outside(front, end);
    }
    return work_per_cell * (block_side + int(last_ - fronts_));
  }

 private:
  std::int64_t cost_beyond(const Front& from, int direction, const MoveBlock& into,
                           int index) const {
    const int entry = Spread == incoming ? from.block->entry[from.index] : into.entry[index];
    return from.cost + lengths_[direction & 1] * entry;
  }

  /// Whether the cell improves cannot be predicted, so it decides no branch.
  void offer(Tile& tile, const MoveBlock& block, int index, int direction, Cost cost) {
    const Cost old = tile.cost[index];
    *last_ = {&tile, &block, cost, std::uint16_t(index),
              std::uint16_t(block.moves[Spread][index] & ~bit(opposite(direction)))};
    last_ += int(cost < old);
    tile.cost[index] = std::min(old, cost);
  }

  /// Costs above `end` are left to the wave.
  void spread_inside(const Front& from, std::int64_t end) {
    for (const int direction : Bits(unsigned(from.moves & ~leaving[from.index]))) {
      const int index = from.index + index_step[direction];
      const std::int64_t cost = cost_beyond(from, direction, *from.block, index);
      if (cost > end) {
        wave_.lower(spot_in(from.tile->id, index), cost);
      } else {
        offer(*from.tile, *from.block, index, direction, Cost(cost));
      }
    }
  }

  void spread_outside(const Front& from, std::int64_t end) {
    const Spot spot = spot_in(from.tile->id, from.index);
    for (const int direction : Bits(unsigned(from.moves & leaving[from.index]))) {
      const Spot beyond = graph_.atlas().beside(spot, direction);
      const MoveBlock& into = graph_.block(block_of(beyond));
      const std::int64_t cost = cost_beyond(from, direction, into, index_of(beyond));
      if (cost > end || into.texture != Texture::winding ||
          wave_.priority(beyond, Cost(cost)) > last_priority_) {
        wave_.lower(beyond, cost);
        continue;
      }
      Tile& entered = wave_.tile(block_of(beyond));
      entered.is_blank = false;
      offer(entered, into, index_of(beyond), direction, Cost(cost));
    }
    if (from.block->links == nullptr) return;
    graph_.for_each_link(spot, Spread, [&wave = wave_, cost = from.cost](const Move& move) {
      wave.lower(move.other, cost + move.cost);
    });
  }

  Wave& wave_;
  const Graph& graph_;
  const std::int64_t lengths_[2];
  std::int64_t last_priority_;
  std::int64_t horizon_;
  Front* const fronts_;
  Front* last_;
};

}  // namespace

int flood(Wave& wave, Tile& tile, Cost priority) {
  Front fronts[most_fronts + 8];
  const MoveBlock& block = wave.graph().block(tile.id);
  return wave.sense() == incoming ? Flood<incoming>(wave, block, priority, fronts).run(tile)
                                  : Flood<outgoing>(wave, block, priority, fronts).run(tile);
}

}  // namespace gridwend::detail
