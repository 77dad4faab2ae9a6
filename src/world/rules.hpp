#pragma once

#include <cstdint>

#include "base/memory.hpp"
#include "gridwend/world/mover.hpp"
#include "world/atlas.hpp"
#include "world/fit.hpp"

namespace gridwend::detail {

Result<void> check_lengths(StepLengths lengths);
/// Checks one entry of a mover's `costs`, where 0 blocks, or of its `tiles`, where `forbidden`
/// does.
Result<void> check_cost(TerrainCost cost, bool is_tile);
Result<void> check_mover(const Mover& mover);

/// Makes the error for a terrain that some mover's `tiles` leave out.
Error unlisted_tile(Terrain terrain, Cell cell);

/// Holds a `Mover` that has passed `check_mover`, with the world's defaults filled in.
struct Rules {
  Rules(const Mover& given, const Grid& world_grid, const Measures& measures);

  void set_cost(TerrainCost cost);
  /// Returns whether the two differ in nothing but what `set_cost` changes.
  bool has_same_shape(const Rules& other) const {
    return grid == other.grid && footprint == other.footprint && shunned == other.shunned &&
           body == other.body && mover.climbing == other.mover.climbing &&
           mover.layers == other.mover.layers;
  }
  bool flies() const { return mover.climbing.flies || (body && body->flies); }
  bool feels_heights() const { return !flies() && mover.climbing != Climbing(); }
  bool has_tiles() const { return !listed_tiles.empty(); }
  /// Returns false for an id that the mover's table of tiles leaves out.
  bool knows(Terrain terrain) const {
    return !has_tiles() ||
           (std::size_t(terrain) < listed_tiles.size() && listed_tiles[std::size_t(terrain)]);
  }
  /// Fails unless it `knows` all the terrain of an area of the floor.
  Result<void> check_knows(const Floor& floor, Rect area) const;
  Result<void> check_knows(const Atlas& atlas) const;
  /// Returns the terrain that stands for a new wall. That is `Terrain::wall`, or for a mover with
  /// `tiles` an id that blocks it.
  Terrain wall() const;
  bool takes(WayKind kind) const { return (shunned & bit(int(kind))) == 0; }
  /// Returns what a terrain costs away from crawls, or 0 if it blocks.
  std::uint16_t cost_of(Terrain terrain) const {
    return std::size_t(terrain) < costs.size() ? costs[std::size_t(terrain)]
                                               : std::uint16_t(terrain);
  }
  /// Returns what one cell of the footprint pays on a cell of the floor, or 0 if it blocks.
  std::uint16_t cost_of(const Floor& floor, Coords coords) const {
    if (!floor.is_loaded(coords)) return 0;
    const std::uint16_t cost = cost_of(floor.terrain[floor.offset(coords)]);
    return floor.is_crawl(coords) ? crawl_cost(cost) : cost;
  }
  /// Returns the entry cost of a crawl whose terrain costs `cost`. It rises as the pace falls, and
  /// is 0 if the mover does not fit.
  std::uint16_t crawl_cost(int cost) const;

  Mover mover;  ///< This is what the game gave, with the changes of `set_cost`.
  Grid grid;    ///< It has the mover's neighbourhood, corners and lengths.
  /// These are indexed by terrain. A terrain past the end costs its own number.
  Vector<std::uint16_t> costs;
  /// These are indexed by terrain too. There are none unless the mover has `tiles`.
  Vector<bool> listed_tiles;
  Footprint footprint;  ///< It is sorted, and has each offset once.
  int reach = 0;  ///< No covered cell is stored more columns or rows than this from the position.
  unsigned shunned = 0;  ///< It has a bit for each `WayKind` that the mover does not take.
  std::optional<Body> body;
  int crawl_pace = full_pace;  ///< This is in thousandths of its speed, and 0 if it fits no crawl.

 private:
  void list_cost(TerrainCost cost);
};

}  // namespace gridwend::detail
