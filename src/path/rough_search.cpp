#include "path/rough_search.hpp"

#include <hwy/cache_control.h>

namespace gridwend::detail {
namespace {

/// A gain is small if it is less than this many of the block's cheapest steps.
constexpr int least_gain = 12;

constexpr int work_per_skip = 16;

/// Returns the most by which an offer lowers a cell of the border.
Cost greatest_gain(const CostBlock& costs) {
  Cost gain = 0;
  for (const int side : Bits(costs.offered)) {
    const Cost* own = costs.cost + border_index(side, 0);
    const int pitch = border_index(side, 1) - border_index(side, 0);
    for (int along = 0; along < block_side; ++along)
      gain = std::max(gain, own[along * pitch] - costs.border(side)[along]);
  }
  return gain;
}

}  // namespace

void prefetch(const MoveBlock& block) {
  const auto* bytes = reinterpret_cast<const char*>(&block);
  for (std::size_t i = sizeof block.moves[outgoing]; i < sizeof block; i += 64)
    hwy::Prefetch(bytes + i);
}

int advance_roughly(BlockSearch& block_search) {
  const CostBlock& costs = *block_search.cost_blocks().find(block_search.first_waiting());
  const bool has_seeds = (costs.seeds[0] | costs.seeds[1] | costs.seeds[2] | costs.seeds[3]) != 0;
  if (costs.is_blank || has_seeds) return block_search.advance();
  const Graph& graph = block_search.graph();
  const std::int64_t step = std::int64_t{graph.length(east)} * graph.block(costs.id).cheapest;
  if (greatest_gain(costs) >= least_gain * step) return block_search.advance();
  block_search.take_first().stop_waiting();
  return work_per_skip;
}

}  // namespace gridwend::detail
