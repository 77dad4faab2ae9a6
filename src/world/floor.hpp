#pragma once

#include <array>
#include <cstdint>

#include "base/memory.hpp"
#include "gridwend/base/function_ref.hpp"
#include "gridwend/world/world.hpp"
#include "world/cell_id.hpp"
#include "world/opacity.hpp"

namespace gridwend::detail {

/// Holds a mask for each `Sense` of the directions in which thin walls and one-way edges bar a
/// cell's moves. A barred move is recorded at both of its ends.
using Barriers = std::array<std::uint8_t, 2>;

/// Holds the costs of a cell's sides towards the east, south-east, south and south-west. Those of
/// its other sides are kept by its neighbours.
using SideCosts = std::array<std::uint16_t, 4>;

/// A rectangle of cells on a floor, both corners included.
struct Patch {
  int floor = 0;
  Coords first;
  Coords last;
};

/// Tells which cells a player has not seen. On the map that the player believes in, each of them is
/// open ground that costs 1, and no thin wall touches it.
using HiddenCells = FunctionRef<bool(CellId)>;

/// Holds one floor as the game drew it, whoever moves on it. Its arrays have an element for each
/// position of the lattice's storage, at `offset(coords)`.
struct Floor {
  Floor(int floor_number, const Lattice& layout, Terrain fill);

  std::size_t offset(Coords coords) const {
    return std::size_t(coords.y) * lattice.width() + coords.x;
  }
  BlockId block_count() const { return BlockId(stride) * block_rows; }

  CellId cell_id(Coords coords) const {
    return cell_id_in(first_block + (coords.y >> 4) * stride + (coords.x >> 4),
                      index_at(coords.x & 15, coords.y & 15));
  }

  Barriers barriers_at(Coords coords) const {
    return barriers.empty() ? Barriers{} : barriers[offset(coords)];
  }

  /// Returns the barriers on the believed map, or the real ones if `hidden` is null.
  Barriers barriers_at(Coords coords, const HiddenCells* hidden) const {
    const Barriers all = barriers_at(coords);
    return hidden == nullptr || all == Barriers{} ? all : believed_barriers(coords, *hidden);
  }

  bool is_crawl(Coords coords) const { return !crawls.empty() && crawls[offset(coords)] != 0; }

  int height_at(Coords coords) const { return heights.empty() ? 0 : heights[offset(coords)]; }

  /// Returns the steps that a move from a cell pays for the sides that it crosses. On squares a
  /// diagonal pays for the dearer of its two detours.
  int crossing_cost(Coords from, int direction) const;
  /// Sets the cost of these sides of `from`, each of which has a cell beyond it.
  void set_side_costs(Coords from, unsigned sides, std::uint16_t steps);

  bool is_opaque(Coords coords) const { return opacity.opaque.rows.test(coords.x, coords.y); }
  bool may_have_opaque_sides() const { return !opacity.near_edges.rows.empty(); }

  /// Returns the directions in which a side blocks sight: those of thin walls, unless the side has
  /// an opacity of its own. On a square grid the diagonal bits mean nothing.
  unsigned opaque_sides(Coords coords) const {
    const unsigned walls = barriers_at(coords)[outgoing] & barriers_at(coords)[incoming];
    if (opacity.sides.empty()) return walls;
    return (walls & ~opacity.sides[offset(coords)].clear) | opacity.sides[offset(coords)].opaque;
  }

  /// Returns a mask of the directions in which `to` lies across a side of `from`. It has two bits
  /// if the cells also meet across a seam, as on a wrapped floor of width 2.
  unsigned sides_between(Coords from, Coords to) const;

  /// Sets the edges across these sides of `from`, and updates the diagonals that pass their ends.
  /// `bars_out` forbids the step out of `from`, and `bars_in` the step into it.
  void set_edges(Coords from, unsigned sides, bool bars_out, bool bars_in);

  /// Calls `visit(block, columns, rows)` with masks of the cells from `first` to `last`, which may
  /// lie beyond an edge or a seam. On a small wrapped floor it may name a block more than once.
  template <class Visit>
  void for_each_block(Coords first, Coords last, Visit&& visit) const {
    const Grid& grid = lattice.grid();
    for_each_band(first.y, last.y, lattice.height(), grid.wraps_y(), [&](int row, unsigned rows) {
      for_each_band(first.x, last.x, lattice.width(), grid.wraps_x(),
                    [&](int column, unsigned columns) {
                      visit(BlockId(first_block + row * stride + column), std::uint16_t(columns),
                            std::uint16_t(rows));
                    });
    });
  }

  /// Copies an array that covers `area`, which is on the floor. On failure the copy is partial.
  Result<void> read(Rect area, TerrainArray array);

  int number;
  Lattice lattice;
  int stride;  ///< A row has this many blocks.
  int block_rows;
  BlockId first_block = 0;
  /// It is higher for each floor that a world is given, which tells the floor from an earlier one
  /// with the same number.
  std::uint64_t born = 0;
  int elevation = 0;
  Vector<Terrain> terrain;
  Vector<std::uint8_t> crawls;   ///< It is empty until the first crawl is set.
  Vector<Barriers> barriers;     ///< It is empty until the first edge is set.
  Vector<std::int16_t> heights;  ///< It is empty until the first height is set.
  Vector<SideCosts> side_costs;  ///< It is empty until the first is set.
  FloorOpacity opacity;
  OrderedSet<WayId> ways;  ///< These ways have an end on this floor.

 private:
  /// Does one axis of `for_each_block`, on which the floor has `size` cells. It calls `visit(block,
  /// mask)` for each column or row of blocks that the range meets.
  template <class Visit>
  static void for_each_band(int first, int last, int size, bool wraps, Visit&& visit) {
    const auto cover = [&](int from, int to) {
      from = std::max(from, 0);
      to = std::min(to, size - 1);
      for (; from <= to; from = (from | 15) + 1)
        visit(from >> 4, bit(std::min(to - (from & ~15), 15) + 1) - bit(from & 15));
    };
    cover(first, last);
    if (wraps && first < 0) cover(first + size, size - 1);
    if (wraps && last >= size) cover(0, last - size);
  }

  void bar(Coords from, int direction, bool barred);
  void renew_diagonals(Coords from);
  Barriers believed_barriers(Coords coords, HiddenCells hidden) const;
};

}  // namespace gridwend::detail
