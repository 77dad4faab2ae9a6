#include "field/flood.hpp"

namespace gridwend::detail {
namespace {

/// How far past the frontier a flood runs, in steps. Farther saves queueing; nearer saves
/// redoing cells that a later tile reaches more cheaply.
constexpr int lead = 96;

/// A cell costs a flood about what this many cost a sweep.
constexpr int work_per_cell = 6;

class Flood {
 public:
  Flood(Wave& wave, Tile& first)
      : wave_(wave),
        graph_(wave.graph()),
        sense_(wave.sense()),
        stride_(graph_.atlas().place(first.id).stride) {
    const MoveBlock& block = graph_.block(first.id);
    const std::int64_t step =
        std::int64_t{graph_.length(east)} * (block.cheapest + block.dearest) / 2;
    horizon_ = std::min<std::int64_t>(first.least + lead * step, wave.limit());
    first.accept_offers();
    for (int row = 0; row < block_side; ++row) {
      for (const int column : Bits(first.seeds[row])) {
        const int index = index_at(column, row);
        if (first.cost[index] == no_way) continue;
        fronts_[count_++] = {&first, &block, first.cost[index], std::uint8_t(index),
                             block.moves[sense_][index]};
      }
    }
    first.stop_waiting();
  }

  int run() {
    int next = 0;
    for (; next < count_; ++next) spread(fronts_[next]);
    return work_per_cell * (block_side + next);
  }

 private:
  struct Front {
    Tile* tile;
    const MoveBlock* block;
    Cost cost;
    std::uint8_t index;
    std::uint8_t moves;  ///< All but the one straight back.
  };

  void spread(const Front& front) {
    if (front.cost != front.tile->cost[front.index]) return;
    for (const int direction : Bits(front.moves)) {
      Tile* tile = front.tile;
      const MoveBlock* block = front.block;
      int index = front.index + index_step[direction];
      if ((leaving[front.index] & bit(direction)) != 0) {
        const Spot other = spot_beside(spot_in(tile->id, front.index), direction, stride_);
        tile = &wave_.tile(block_of(other));
        block = &graph_.block(block_of(other));
        index = index_of(other);
      }
      const int entry = sense_ == incoming ? front.block->entry[front.index] : block->entry[index];
      const std::int64_t cost = front.cost + std::int64_t{graph_.length(direction)} * entry;
      if (cost >= tile->cost[index] && cost <= max_cost) continue;
      if (cost <= horizon_ && block->texture == Texture::winding && count_ < capacity) {
        tile->cost[index] = Cost(cost);
        fronts_[count_++] = {tile, block, Cost(cost), std::uint8_t(index),
                             std::uint8_t(block->moves[sense_][index] & ~bit(opposite(direction)))};
      } else {
        wave_.lower(spot_in(tile->id, index), cost);
      }
    }
    if (front.block->links == nullptr) return;
    graph_.for_each_link(spot_in(front.tile->id, front.index), sense_, [&](const Move& move) {
      wave_.lower(move.other, front.cost + move.cost);
    });
  }

  static constexpr int capacity = 1024;

  Wave& wave_;
  const Graph& graph_;
  Sense sense_;
  int stride_;
  std::int64_t horizon_;
  int count_ = 0;
  Front fronts_[capacity];
};

}  // namespace

int flood(Wave& wave, Tile& tile) { return Flood(wave, tile).run(); }

}  // namespace gridwend::detail
