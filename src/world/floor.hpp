#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gridwend/world/world.hpp"
#include "world/spot.hpp"

namespace gridwend::detail {

/// The directions in which thin walls and one-way edges bar a cell's moves, by `Sense`.
using Barriers = std::array<std::uint8_t, 2>;

/// One floor as it was drawn, whoever moves on it.
struct Floor {
  Floor(int floor_number, const Lattice& layout, Terrain fill);

  std::size_t offset(Point point) const { return std::size_t(point.y) * lattice.width() + point.x; }
  BlockId block_count() const { return BlockId(stride) * block_rows; }

  Spot spot(Point point) const {
    return spot_in(first_block + (point.y >> 4) * stride + (point.x >> 4),
                   index_at(point.x & 15, point.y & 15));
  }

  Barriers barriers_at(Point point) const {
    return barriers.empty() ? Barriers{} : barriers[offset(point)];
  }

  /// The directions in which `to` lies across a side of `from`: two on a wrapped floor of width 2.
  unsigned sides_between(Point from, Point to) const;

  /// Sets the edges across these sides of `from`, and the diagonals that pass their ends.
  void set_edges(Point from, unsigned sides, Edge edge);

  /// Copies an array that covers `area`, which is on the floor. On failure the copy is partial.
  Result<void> read(Rect area, TerrainArray array);

  /// The storage of the cells of `area` in its row `y`: the first point, and how many there are.
  std::pair<Point, int> run(Rect area, int y) const;

  int number;
  Lattice lattice;
  int stride;  ///< Blocks in a row.
  int block_rows;
  BlockId first_block = 0;
  std::uint64_t born = 0;  ///< How many floors the world had been given before this one.
  std::vector<Terrain> terrain;
  std::vector<Barriers> barriers;  ///< Empty until the first edge is set.

 private:
  void bar(Point from, int direction, bool barred);
  void renew_diagonals(Point from);
};

}  // namespace gridwend::detail
