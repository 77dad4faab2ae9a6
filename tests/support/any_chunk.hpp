#pragma once

#include "gridwend/world/world.hpp"
#include "tests/support/random.hpp"

namespace gridwend::test {

/// Returns a floor's bounds, or the part of an endless one that random edits keep to.
Rect area_of(const World& world, int floor);
/// Loads or unloads a part of that, or walks far away until the floor hands out its ids anew.
void edit_any_chunk(World& world, int floor, Random& random);

}  // namespace gridwend::test
