#pragma once

#include <array>
#include <optional>

#include "base/memory.hpp"
#include "field/block_search.hpp"
#include "gridwend/path/landmarks.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// A landmark's field stops at this cost, so that a sum of a few is still a valid estimate.
inline constexpr Cost landmark_range = highest_estimate / 4;

/// Holds one cell's cost in every landmark's field.
struct alignas(64) CellLandmarkCosts {
  LandmarkCost landmark_costs[most_landmarks];
};

/// By the triangle inequality, a route between a certain cell and one outside its block costs at
/// least as much as the other's landmark cost in any field lies outside `low` to `high`.
struct LandmarkBounds {
  CellLandmarkCosts low;
  CellLandmarkCosts high;
};

/// Says which cells of a block stand at the corner of a wall, and holds their landmark costs.
struct CornerIndex {
  std::uint64_t cells[4] = {};
  std::uint8_t first[4] = {};
  Vector<CellLandmarkCosts> costs;
};

/// Holds two of the bits that rounding takes from each border cost of a block. A byte has those of
/// all four sides.
struct RoundedBits {
  std::uint8_t pairs[most_landmarks][block_side];
};

/// Holds one field's exact costs on the east, south, west and north sides of a block.
using BorderCosts = std::array<std::array<Cost, block_side>, 4>;

/// Calls `visit(side, along)` for each place that a cell has in `BorderCosts`.
template <class Visit>
void for_each_border_place(int index, Visit&& visit) {
  if (column_of(index) == block_side - 1) visit(east / 2, row_of(index));
  if (row_of(index) == block_side - 1) visit(south / 2, column_of(index));
  if (column_of(index) == 0) visit(west / 2, row_of(index));
  if (row_of(index) == 0) visit(north / 2, column_of(index));
}

/// Holds what finders read of `Landmarks`. If a cell costs a in a landmark's field and another
/// costs b, the triangle inequality bounds a route between them by the difference. The method is
/// that of Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory"
/// (2005). The fields are kept only where a search asks: on the borders of blocks and, for jumping,
/// at corners. For repairs, the costs of all cells by which a route can leave a block are also kept
/// unrounded.
struct LandmarkTable {
  static const LandmarkTable& of(const Landmarks& landmarks);
  static std::shared_ptr<const LandmarkTable> share(const Landmarks& landmarks);

  bool is_safe() const {
    const MoveLayer* layer = world->find_layer(mover);
    return layer != nullptr && usable != 0 && layer->log().last_eased() <= safe_since;
  }

  /// These say whether a field holds costs towards its landmark, or from it. If routes cost nearly
  /// the same both ways, each field serves as both.
  bool is_towards(int number) const { return is_symmetric || number % 2 == 0; }
  bool is_outward(int number) const { return is_symmetric || number % 2 == 1; }

  Sense sense_of(int number) const { return is_towards(number) ? incoming : outgoing; }

  bool is_usable(int number) const { return (usable & bit(number)) != 0; }

  LandmarkCost to_landmark_cost(Cost cost) const {
    return LandmarkCost(std::min<Cost>(cost >> shift, highest_landmark_cost));
  }

  const LandmarkBlock* block_at(CellId cell_id) const {
    return block_of(cell_id) < blocks.size() ? blocks[block_of(cell_id)] : nullptr;
  }

  /// Returns null unless the cell was a corner when those of its block were last listed.
  const CellLandmarkCosts* corner_at(CellId cell_id) const {
    const CornerIndex& index = corner_index[block_of(cell_id)];
    const std::uint64_t cells = index.cells[index_of(cell_id) / 64] << (63 - cell_id % 64);
    if (cells >> 63 == 0) return nullptr;
    return &index.costs[index.first[index_of(cell_id) / 64] + std::popcount(cells) - 1];
  }

  /// Works out the bounds for routes from `cell_id`, or returns false if there are none to be had.
  /// It uses `block_search`, whose graph must be set, as scratch.
  bool find_bounds(BlockSearch& block_search, CellId cell_id, LandmarkBounds& bounds) const;

  /// A cost above this counts as none.
  Cost highest_kept() const { return (Cost{highest_landmark_cost} << shift) - 1; }

  /// These two are for a cell on the border of its block or at the end of a link.
  Cost exact_cost(CellId cell_id, int field) const;
  void set_exact_cost(CellId cell_id, int field, Cost cost);
  BorderCosts border_costs(BlockId id, int field) const;
  /// Overwrites all that is kept of one field in one block. `costs` is null if it reaches no cell.
  void store(const MoveLayer& layer, BlockId id, int field, const CostBlock* costs);

  /// Makes room for blocks that the world has gained.
  void grow_to(BlockId count);
  void forget_block(BlockId id);
  /// Lists the corners that a block has now. If they differ, every field must be stored again.
  void list_corners(const MoveLayer& layer, BlockId id);
  std::size_t bytes() const;

  WorldRef world;
  std::optional<MoverId> mover;
  Vector<const LandmarkBlock*> blocks;  ///< A block that no field reaches is null.
  Pool<LandmarkBlock> pool;
  /// It is indexed by block, and empty if no floor suits jumping.
  Vector<CornerIndex> corner_index;
  bool lists_corners = false;
  Vector<Vector<RoundedBits>> rounded_bits;  ///< Each block has its lowest bits first.
  /// These are the exact costs of the ends of links that are not on a border.
  Map<CellId, std::array<Cost, most_landmarks>> link_ends;
  std::uint32_t usable = 0;  ///< A bit is set for each field that is whole and repaired.
  int shift = 0;             ///< Shifting by this turns landmark costs into costs.
  bool is_symmetric = false;
  /// If `is_symmetric`, a route and its reverse differ by this times the entry costs of their ends.
  int entry_length = 0;
  int cheapest = 0;
  std::uint64_t safe_since = 0;  ///< The usable fields allow for the edits up to this revision.
  std::uint64_t version = 0;  ///< It grows whenever costs change that a paused search may be using.
};

}  // namespace gridwend::detail
