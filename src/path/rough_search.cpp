#include "path/rough_search.hpp"

#include <hwy/cache_control.h>

namespace gridwend::detail {
namespace {

/// A gain is small if it is less than this many of the block's cheapest steps.
constexpr int least_gain = 12;

constexpr int work_per_skip = 16;

/// Sums up the offers on some sides of a block that its cells have not taken.
struct Offers {
  Offers(const CostBlock& costs, unsigned sides) {
    for (const int side : Bits(sides)) {
      const Cost* own = costs.cost + border_index(side, 0);
      const std::ptrdiff_t pitch = border_index(side, 1) - border_index(side, 0);
      for (int along = 0; along < block_side; ++along) {
        const Cost offer = costs.border(side)[along];
        gain = std::max(gain, own[along * pitch] - offer);
        least = std::min(least, offer < own[along * pitch] ? offer : no_way);
      }
    }
  }

  Cost gain = 0;  ///< This is the most by which one would lower its cell.
  Cost least = no_way;
};

}  // namespace

void prefetch(const MoveBlock& block) {
  const auto* bytes = reinterpret_cast<const char*>(&block);
  for (std::size_t i = sizeof block.moves[outgoing]; i < sizeof block; i += 64)
    hwy::Prefetch(bytes + i);
}

int advance_roughly(BlockSearch& block_search) {
  CostBlock& costs = *block_search.cost_blocks().find(block_search.first_waiting());
  if (costs.is_blank) return block_search.advance();
  const Graph& graph = block_search.graph();
  const std::int64_t step = std::int64_t{graph.length(east)} * graph.block(costs.id).cheapest;
  const bool has_seeds = (costs.seeds[0] | costs.seeds[1] | costs.seeds[2] | costs.seeds[3]) != 0;
  if (!has_seeds && Offers(costs, costs.offered).gain < least_gain * step) {
    block_search.take_first().stop_waiting();
    return work_per_skip;
  }
  // Offers that were skipped are still on the border, and the kernel must know the least that
  // waits.
  const Cost least = Offers(costs, 0x55).least;
  block_search.enqueue(costs, least, least);
  return block_search.advance();
}

}  // namespace gridwend::detail
