#pragma once

#include "field/wave.hpp"

namespace gridwend::detail {

/// Spreads a tile's waiting costs through it, and offers the result to the tiles around it.
/// It runs on the best instruction set that the CPU has.
void solve_tile(Wave& wave, Tile& tile, const MoveBlock& block);

}  // namespace gridwend::detail
