#pragma once

#include <array>
#include <cstdint>

#include "grid/lattice.hpp"

namespace gridwend::detail {

/// Floors are cut into blocks of 16x16 cells. A floor's blocks have consecutive ids, row by row,
/// unless it is endless, and no two floors share an id. The last blocks of a row or column are
/// padded with blocked cells.
using BlockId = std::uint32_t;
inline constexpr int block_side = 16;
inline constexpr int block_cells = block_side * block_side;

/// A cell id numbers a cell within its world. Its low byte is the cell's index in its block:
///
///     bit  31            8 7     4 3      0
///         |    block id   |  row  | column |
using CellId = std::uint32_t;
inline constexpr CellId no_cell_id = ~CellId{0};

constexpr CellId cell_id_in(BlockId block, int index) { return block << 8 | CellId(index); }
constexpr BlockId block_of(CellId cell_id) { return cell_id >> 8; }
constexpr int index_of(CellId cell_id) { return int(cell_id & 255); }
constexpr int index_at(int column, int row) { return row << 4 | column; }
constexpr int column_of(CellId cell_id) { return int(cell_id & 15); }
constexpr int row_of(CellId cell_id) { return int(cell_id >> 4 & 15); }

/// Holds a bit for each cell of a block. Cell (x, y) is bit `x` of element `y`.
using BitRows = std::array<std::uint16_t, block_side>;

/// A step in each direction adds this to an index, if it stays inside the block.
inline constexpr int index_step[8] = {1, 17, 16, 15, -1, -17, -16, -15};

/// Returns a mask of the three directions that lead through the side that faces `direction`.
constexpr unsigned fan(int direction) {
  return bit(turned(direction, -1)) | bit(direction) | bit(turned(direction, 1));
}

/// For each index, this has a mask of the directions that leave the block.
inline constexpr std::array<std::uint8_t, block_cells> leaving = [] {
  std::array<std::uint8_t, block_cells> directions{};
  for (int along = 0; along < block_side; ++along) {
    directions[index_at(15, along)] |= fan(east);
    directions[index_at(along, 15)] |= fan(south);
    directions[index_at(0, along)] |= fan(west);
    directions[index_at(along, 0)] |= fan(north);
  }
  return directions;
}();

/// Returns the index of a cell on the side that faces east, south, west or north. `along` counts
/// from the top or from the left.
constexpr int border_index(int side, int along) {
  const int across = side < west ? 15 : 0;
  return (side & 2) == 0 ? index_at(across, along) : index_at(along, across);
}

/// Returns the index of the corner that a diagonal direction points at.
constexpr int corner_index(int direction) {
  return index_at(compass[direction].x > 0 ? 15 : 0, compass[direction].y > 0 ? 15 : 0);
}

/// Says whether the moves out of a cell are meant, or the moves into it. In both senses, a
/// direction points from the cell to its neighbour.
enum Sense : int { outgoing, incoming };

constexpr Sense reversed(Sense sense) { return Sense(sense ^ 1); }

}  // namespace gridwend::detail
