#pragma once

#include <optional>
#include <vector>

#include "gridwend/base/id.hpp"
#include "gridwend/grid/grid.hpp"
#include "gridwend/world/body.hpp"
#include "gridwend/world/cost.hpp"
#include "gridwend/world/overlay.hpp"
#include "gridwend/world/terrain.hpp"
#include "gridwend/world/way.hpp"

namespace gridwend {

struct TerrainCost {
  Terrain terrain = Terrain::floor;
  int cost = 1;  ///< It is from 1 to `max_entry_cost`. `Mover` says how to block a terrain.

  bool operator==(const TerrainCost&) const = default;
};

/// The cells that a body covers, as offsets from its position. It stands where all of them are
/// open and no thin wall runs between them, and pays for the dearest.
using Footprint = std::vector<Offset>;

/// No part of an offset in a footprint is farther than this from 0.
inline constexpr int max_footprint_reach = 15;

/// Returns a footprint of `side` x `side` cells, whose position is the top left one.
Footprint square_footprint(int side);

/// Heights are whole numbers from `-max_height` to this, in a unit of the game's choice.
inline constexpr int max_height = 32'767;

/// Says how a mover meets heights and the costs of sides. By default it ignores heights.
///
/// A body stands at the height of the highest cell that it covers. A cell that is too high to climb
/// from both ends of a diagonal is a wall for the corner rule.
struct Climbing {
  std::optional<int> max_up = {};    ///< No move rises by more than this.
  std::optional<int> max_down = {};  ///< No move drops by more than this.
  /// Each unit of height gained, or lost, adds the cost of this many straight steps to a move.
  int up_cost = 0;
  int down_cost = 0;
  /// It flies over heights and pays for no side, as does a mover whose `Body` flies.
  bool flies = false;

  bool operator==(const Climbing&) const = default;
};

/// One kind of traveller.
struct Mover {
  /// On a map whose numbers are costs, this lists those that the mover pays differently. Any other
  /// number is its own cost, and 0 blocks, as it does on the map. For a map of tile ids, use
  /// `tiles`.
  std::vector<TerrainCost> costs = {};
  Footprint footprint = {{0, 0}};   ///< It includes (0, 0).
  std::vector<WayKind> shuns = {};  ///< The kinds of way that it does not take.

  /// These apply on square grids, and each defaults to the world's.
  std::optional<Neighbourhood> neighbourhood = {};
  std::optional<Corners> corners = {};
  std::optional<StepLengths> lengths = {};

  /// A mover with no body fits every crawl and open way, and pays a way's `steps`.
  std::optional<Body> body = {};

  /// On a map of tile ids, this takes the place of `costs`, and gives each id a cost or
  /// `forbidden`. Nothing is guessed, so a cost of 0 is refused, and so is a map or an edit with an
  /// id that is not listed.
  std::vector<TerrainCost> tiles = {};

  Climbing climbing = {};
  /// These layers are part of its map in every search, and in its regions. Each edit to one of them
  /// takes about as long as one to the terrain.
  std::vector<LayerWeight> layers = {};

  bool operator==(const Mover&) const = default;
};

using MoverId = Id<Mover>;

}  // namespace gridwend
