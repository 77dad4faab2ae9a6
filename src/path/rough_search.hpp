#pragma once

#include "field/block_search.hpp"

namespace gridwend::detail {

/// Works as `BlockSearch::advance`, but does not solve a block again for a small gain. That saves
/// up to half of the work. The search reaches the same cells, and from each of them some route
/// costs no more than the search says, but that is no longer sure to be the least.
int advance_roughly(BlockSearch& block_search);

/// Starts to load what the kernel reads of a block. It does so itself only for a search with no
/// fence.
void prefetch(const MoveBlock& block);

}  // namespace gridwend::detail
