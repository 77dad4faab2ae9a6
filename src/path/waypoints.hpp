#pragma once

#include "gridwend/path/finder.hpp"
#include "world/graph.hpp"

namespace gridwend::detail {

/// Fills in `path.waypoints` from `path.cells`.
void list_waypoints(const Graph& graph, Waypoints kind, Path& path);

}  // namespace gridwend::detail
