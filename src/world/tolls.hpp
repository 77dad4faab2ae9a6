#pragma once

#include "base/memory.hpp"
#include "world/cell_id.hpp"

namespace gridwend::detail {

/// A toll is what a move pays besides the cost of the cell that it enters: for a climb, a drop or a
/// side. It counts straight steps. This holds those of the moves into the cells of one block, by
/// the direction from which they come.
///
/// The kernel reads them by rows and by columns, as it sweeps. A sweep of the rows makes no move
/// east or west, and one of the columns none north or south, so each needs six planes.
struct Tolls {
  static constexpr std::uint32_t narrow = 0xFF;

  /// Returns the sixteen tolls of a row or a column, as far as they are `narrow`.
  const std::uint8_t* line(int direction, bool is_column, int number) const {
    return planes[is_column][plane_of(direction, is_column)] + index_at(0, number);
  }

  std::uint32_t at(int index, int direction) const {
    if (!wide.empty()) return wide[direction * block_cells + index];
    return direction % west == 0 ? line(direction, true, column_of(index))[row_of(index)]
                                 : line(direction, false, row_of(index))[column_of(index)];
  }

  /// Takes all tolls, by direction and index, and returns the highest.
  std::uint32_t assign(const std::uint32_t (&all)[8][block_cells]);

  alignas(64) std::uint8_t planes[2][6][block_cells];
  Vector<std::uint32_t> wide;  ///< It has them all if one is more than `narrow`, or else none.

 private:
  static constexpr int plane_of(int direction, bool is_column) {
    const int seen = is_column ? (south - direction) & 7 : direction;
    return seen - 1 - int(seen > west);
  }
};

}  // namespace gridwend::detail
