#pragma once

#include "gridwend/grid/grid.hpp"
#include "world/move_block.hpp"

// These functions build and measure a `MoveBlock` with vector instructions. Each picks the best
// instruction set of the machine at run time, and all sets give the same result.

namespace gridwend::detail {

/// A window holds the entry costs of a block and of the ring of cells around it, so cell (x, y) of
/// the block is `window[y + 1][x + 1]`. Each row is padded to 64 bytes.
inline constexpr int window_side = block_side + 2;
using Window = std::uint16_t[window_side][32];

/// Returns whether every cell of the block is blocked. The ring does not count.
bool is_blocked_inside(const Window& entry);

/// Gives a block its entry costs, and those moves of `pattern` that lead to open cells past no
/// forbidden corner. A blocked cell gets the moves that it would have if it were open.
void find_moves(const Window& entry, Corners corners, const std::uint8_t* pattern,
                MoveBlock& block);

/// Sets `cheapest`, `dearest` and `open`. Returns whether the block has all those moves of
/// `pattern` that stay inside it.
bool measure_block(MoveBlock& block, const std::uint8_t* pattern);

/// Adds `weight` times each of `count` extras to a cost, and stops at 65,535. A cost of 0 stays,
/// and an extra of 65,535 makes one.
void add_weighted(const std::uint16_t* extras, int weight, int count, std::uint16_t* costs);

/// Returns the cells whose byte is odd, given a byte for each cell of a block.
BitRows odd_cells(const std::uint8_t* bytes);

/// Returns the cells that have a two-way move inside the block to the east, south-east, south and
/// south-west. The other four directions are the same moves, seen from their other ends.
std::array<BitRows, 4> two_way_moves(const MoveBlock& block);

}  // namespace gridwend::detail
