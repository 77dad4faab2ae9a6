#pragma once

#include <vector>

#include "gridwend/base/function_ref.hpp"
#include "gridwend/path/path.hpp"
#include "world/graph.hpp"

namespace gridwend::detail {

/// Fails if the destination names a cell off the map, or a negative radius.
Result<void> check_destination(const Atlas& atlas, const Destination& destination);

/// Replaces `goals` with the destination's cells, open or not.
void list_goals(const Graph& graph, const Destination& destination, std::vector<Spot>& goals);

/// Replaces `nearest` with the open cells of `anchor`'s floor that are nearest to it as the crow
/// flies, of those that `is_reachable`. Blocks that `may_hold` none are not looked into.
void list_nearest(const Graph& graph, Spot anchor, FunctionRef<bool(BlockId)> may_hold,
                  FunctionRef<bool(Spot)> is_reachable, std::vector<Spot>& nearest);

}  // namespace gridwend::detail
