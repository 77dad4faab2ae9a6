#pragma once

#include "cli/map_view.hpp"
#include "gridwend/world/world.hpp"

namespace gridwend::cli {

/// The walls and costs of a floor that `world` has. The view refers to `world`.
MapView terrain_view(const World& world, int floor);

}  // namespace gridwend::cli
