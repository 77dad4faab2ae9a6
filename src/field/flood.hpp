#pragma once

#include "field/block_search.hpp"

namespace gridwend::detail {

/// Spreads the waiting costs of a block that the search `floods`, cell by cell, and follows
/// corridors into other such blocks for a while. Sweeps would need a pass for every bend. Returns
/// the work done.
int flood(BlockSearch& block_search, CostBlock& cost_block, Cost priority);

}  // namespace gridwend::detail
