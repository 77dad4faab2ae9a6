#pragma once

#include "world/block_math.hpp"
#include "world/floor.hpp"
#include "world/layer_sum.hpp"
#include "world/rules.hpp"

namespace gridwend::detail {

/// A pattern holds the move masks of a block with no walls: the grid's directions, for the parity
/// of each cell. A block has an even side, so one pattern serves every block of a floor.
using MovePattern = std::array<std::uint8_t, block_cells>;
MovePattern move_pattern(const Lattice& lattice, const Rules& rules);

/// Returns the directions that the corner rule allows, given those in which the neighbour is
/// `open`. Straight directions are the even bits and always pass. A diagonal depends on the bits on
/// either side of its own:
///
///     * a      The step from * to d needs both a and b open under `Corners::never`,
///     b d      one of them under `one`, and neither under `always`.
///
/// `find_moves` applies the same rule to a whole block.
constexpr unsigned passing_corners(unsigned open, Corners corners) {
  const unsigned before = open << 1;
  const unsigned after = open >> 1 | open << 7;
  if (corners == Corners::always) return 0xFF;
  return ((corners == Corners::never ? before & after : before | after) & 0xAA) | 0x55;
}

/// Returns the barriers of a whole footprint at `position`. Its move is barred if that of any cell
/// that it covers is.
Barriers barriers_of_body(const Floor& floor, const Rules& rules, Coords position,
                          const HiddenCells* hidden = nullptr);

/// Works out a mover's entry costs and move masks for one block of a floor.
///
/// The constructor fills a window with the cost of each position in the block and in the ring
/// around it. Terrain costs, crawls, layers and the footprint are all applied there, so from then
/// on a large body is a single point on a map of its own. Whether a move is allowed depends only on
/// its two ends, the two cells beside it, barriers and heights, so the window is enough for
/// `fill_in`.
class MaskBuilder {
 public:
  /// `corner` is the block's top left cell. With `hidden`, the rules are applied to the believed
  /// map.
  MaskBuilder(const Floor& floor, const Rules& rules, Coords corner, const LayerSum& layers,
              const HiddenCells* hidden = nullptr);

  /// Returns whether the mover can stand nowhere in the block.
  bool is_solid() const;

  /// Fills in the entry costs, and the moves, those across seams included. A blocked cell gets the
  /// moves that it would have if it were open. It also sets `has_ledges`, and `is_wide` by the
  /// costs.
  void fill_in(const MovePattern& pattern, MoveBlock& block) const;

 private:
  static constexpr int span = window_side;

  bool has_barriers_in_reach() const;
  void read_costs(Coords start, int count, std::uint16_t* out) const;
  void copy_pages();
  void cover_footprint();
  void bar_steep_moves(MoveBlock& block) const;
  void block_straddled_walls();

  const Floor& floor_;
  const Rules& rules_;
  LayerSum layers_;
  const HiddenCells* hidden_;
  Coords corner_;
  bool has_barriers_;
  alignas(64) Window entry_;
};

}  // namespace gridwend::detail
