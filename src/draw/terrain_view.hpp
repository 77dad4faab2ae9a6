#pragma once

#include "draw/map_view.hpp"
#include "gridwend/world/world.hpp"

namespace gridwend::draw {

/// The walls and costs of a floor that `world` has. The view refers to `world`.
MapView terrain_view(const World& world, int floor);

}  // namespace gridwend::draw
