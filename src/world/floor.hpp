#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gridwend/world/world.hpp"
#include "world/opacity.hpp"
#include "world/spot.hpp"

namespace gridwend::detail {

/// The directions in which thin walls and one-way edges bar a cell's moves, by `Sense`.
using Barriers = std::array<std::uint8_t, 2>;

/// One floor as it was drawn, whoever moves on it.
struct Floor {
  Floor(int floor_number, const Lattice& layout, Terrain fill);

  std::size_t offset(Site site) const { return std::size_t(site.y) * lattice.width() + site.x; }
  BlockId block_count() const { return BlockId(stride) * block_rows; }

  Spot spot(Site site) const {
    return spot_in(first_block + (site.y >> 4) * stride + (site.x >> 4),
                   index_at(site.x & 15, site.y & 15));
  }

  Barriers barriers_at(Site site) const {
    return barriers.empty() ? Barriers{} : barriers[offset(site)];
  }

  bool is_crawl(Site site) const { return !crawls.empty() && crawls[offset(site)] != 0; }

  bool is_opaque(Site site) const { return opacity.opaque.rows.test(site.x, site.y); }
  bool may_have_opaque_sides() const { return !opacity.near_edges.rows.empty(); }

  /// The directions in which a side blocks sight. On a square grid the diagonal bits mean nothing.
  unsigned opaque_sides(Site site) const {
    const unsigned walls = barriers_at(site)[outgoing] & barriers_at(site)[incoming];
    if (opacity.sides.empty()) return walls;
    return (walls & ~opacity.sides[offset(site)].clear) | opacity.sides[offset(site)].opaque;
  }

  /// The directions in which `to` lies across a side of `from`: two on a wrapped floor of width 2.
  unsigned sides_between(Site from, Site to) const;

  /// Sets the edges across these sides of `from`, and the diagonals that pass their ends.
  void set_edges(Site from, unsigned sides, Edge edge);

  /// Copies an array that covers `area`, which is on the floor. On failure the copy is partial.
  Result<void> read(Rect area, TerrainArray array);

  int number;
  Lattice lattice;
  int stride;  ///< Blocks in a row.
  int block_rows;
  BlockId first_block = 0;
  std::uint64_t born = 0;  ///< How many floors the world had been given before this one.
  int elevation = 0;
  std::vector<Terrain> terrain;
  std::vector<std::uint8_t> crawls;  ///< Empty until the first one is set.
  std::vector<Barriers> barriers;    ///< Empty until the first edge is set.
  FloorOpacity opacity;
  std::vector<WayId> ways;  ///< Those with a mouth here, oldest first.

 private:
  void bar(Site from, int direction, bool barred);
  void renew_diagonals(Site from);
};

}  // namespace gridwend::detail
