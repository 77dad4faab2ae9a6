#pragma once

#include "field/wave.hpp"

namespace gridwend::detail {

/// Spreads the waiting costs of a winding tile cell by cell, and follows corridors into other
/// winding tiles for a while. Sweeps would need a pass for every bend. Returns the work done.
int flood(Wave& wave, Tile& tile, Cost priority);

}  // namespace gridwend::detail
