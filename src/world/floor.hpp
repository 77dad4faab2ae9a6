#pragma once

#include <array>
#include <cstdint>

#include "base/compiler.hpp"
#include "base/memory.hpp"
#include "gridwend/base/function_ref.hpp"
#include "gridwend/world/world.hpp"
#include "world/land.hpp"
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

/// A page holds the cells of a block in each of a floor's arrays.
using Page = std::uint32_t;

/// Holds one floor as the game drew it, whoever moves on it. Its arrays have an element for each
/// position of the lattice's storage, at `offset(coords)`.
///
/// On most floors they lie row by row. An endless floor is paged instead, and so is a huge one. Its
/// blocks that are all one terrain and have nothing else share a page, so a write goes by `own`.
struct Floor {
  /// This page is all wall, which is what land that is not loaded has.
  static constexpr Page blank_page = 0;

  /// An endless floor gets its first slot from the atlas.
  Floor(int floor_number, const Lattice& layout, Terrain fill);

  bool is_endless() const { return stride == 0; }
  bool is_paged() const { return is_paged_; }

  Slot slot_count() const { return is_endless() ? land.slot_count() : Slot(stride) * block_rows; }
  Slot slot_of(Coords coords) const {
    if (is_endless()) [[unlikely]]
      return land.slot_at({coords.x >> 4, coords.y >> 4});
    return (coords.y >> 4) * stride + (coords.x >> 4);
  }
  BlockId block_at(Slot slot) const { return is_endless() ? land[slot].id : first_block + slot; }
  /// Returns the top left cell of a block.
  Coords corner_of(Slot slot) const {
    const Coords place =
        is_endless() ? land[slot].place : Coords{int(slot % stride), int(slot / stride)};
    return {place.x * block_side, place.y * block_side};
  }

  /// On an endless floor, cells that are far from loaded land share the ids of a solid block.
  GW_ALWAYS_INLINE CellId cell_id(Coords coords) const {
    const BlockId block = is_endless() ? scattered_block(coords)
                                       : first_block + (coords.y >> 4) * stride + (coords.x >> 4);
    return cell_id_in(block, index_at(coords.x & 15, coords.y & 15));
  }
  /// Returns `no_cell_id` for such a cell, and for one off the floor.
  CellId find(Cell cell) const {
    if (!lattice.contains(cell)) return no_cell_id;
    const CellId found = cell_id(lattice.to_coords(cell));
    return is_endless() && block_of(found) == first_block ? no_cell_id : found;
  }

  bool is_loaded(Coords coords) const { return !is_endless() || has_land_at(coords); }
  /// Returns no bits on a floor with edges.
  BitRows loaded_cells(Slot slot) const { return is_endless() ? land[slot].loaded : BitRows{}; }

  /// The cells of a row follow each other at least to the end of their block.
  std::size_t offset(Coords coords) const {
    return is_paged() ? paged_offset(coords) : row_major(coords);
  }
  /// Numbers the cells of a floor with edges row by row.
  std::size_t row_major(Coords coords) const {
    return std::size_t(coords.y) * lattice.width() + coords.x;
  }
  /// Returns the offset of a cell that may be written. It may move the arrays, and it allocates
  /// nothing when it is called again. On an endless floor the cell's block must be bound.
  std::size_t own(Coords coords) {
    if (!is_paged()) return row_major(coords);
    own_page(slot_of(coords));
    return paged_offset(coords);
  }

  /// Does that for each cell of a patch.
  void own(const Patch& patch) {
    if (is_paged())
      for_each_slot(patch.first, patch.last, [&](Slot slot, Coords) { own_page(slot); });
  }

  // These are for a paged floor, and are in pages.cpp.
  std::size_t offset_of_slot(Slot slot) const {
    return std::size_t{pages_.of_slot[slot]} * block_cells;
  }
  void own_page(Slot slot);
  /// Does that for the blocks within a margin of a cell.
  void own_around(Coords coords, int margin);
  /// Gives a block a copy of its page, and returns the original.
  Page draft_page(Slot slot);
  /// Frees the page that the block had. It allocates nothing, and nor does `free_page`.
  void set_page(Slot slot, Page page);
  void free_page(Page page);
  Page shared_page(Terrain fill);
  /// Returns the terrain of a block that could share a page.
  std::optional<Terrain> uniform_terrain(Slot slot) const;
  void share_if_uniform(Slot slot);
  /// Gives an endless floor vacant slots for a range of ids.
  void add_slots(BlockId first, BlockId count);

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
    if (is_endless()) [[unlikely]]
      return for_each_bound_block(first, last, visit);
    const Grid& grid = lattice.grid();
    for_each_band(first.y, last.y, lattice.height(), grid.wraps_y(), [&](int row, unsigned rows) {
      for_each_band(first.x, last.x, lattice.width(), grid.wraps_x(),
                    [&](int column, unsigned columns) {
                      visit(BlockId(first_block + row * stride + column), std::uint16_t(columns),
                            std::uint16_t(rows));
                    });
    });
  }
  /// Calls `visit(slot, corner)` once for each block of the floor that meets that box.
  void for_each_slot(Coords first, Coords last, FunctionRef<void(Slot, Coords)> visit) const;
  void for_each_slot(FunctionRef<void(Slot, Coords)> visit) const {
    for_each_slot({}, {lattice.width() - 1, lattice.height() - 1}, visit);
  }
  /// Calls `visit(first, count)` for each range of the floor's block ids.
  void for_each_id_range(FunctionRef<void(BlockId, BlockId)> visit) const;

  /// Works as `Lattice::for_each_run`, and each run lies together in the floor's arrays too.
  template <class Visit>
  void for_each_run(Rect area, Visit&& visit) const {
    if (!is_paged()) return lattice.for_each_run(area, visit);
    const auto [first, last] = lattice.corners(area);
    for_each_slot(first, last, [&](Slot, Coords corner) { for_each_run_in(corner, area, visit); });
  }
  /// Does the same for one block.
  template <class Visit>
  void for_each_run_in(Coords corner, Rect area, Visit&& visit) const {
    lattice.for_each_run(area, corner, corner + Offset{block_side - 1, block_side - 1}, visit);
  }

  /// Copies an array that covers `area`, which is on the floor. On failure the copy is partial.
  Result<void> read(Rect area, TerrainArray array);

  int number;
  Lattice lattice;
  int stride;  ///< A row has this many blocks. It is 0 on an endless floor.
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
  Land land;

 private:
  struct Pages {
    static constexpr Page is_shared = ~Page{0};

    Vector<Page> of_slot;
    Map<Terrain, Page> shared;
    /// Each page has an element, which chains the vacant ones and marks the shared ones.
    Vector<Page> next_vacant;
    Page first_vacant = blank_page;
  };

  /// Calls `visit(array)` for each array of cells but the terrain.
  template <class Self, class Visit>
  static void for_each_extra_plane(Self& floor, Visit&& visit) {
    visit(floor.crawls);
    visit(floor.barriers);
    visit(floor.heights);
    visit(floor.side_costs);
    visit(floor.opacity.cells);
    visit(floor.opacity.sides);
  }
  // These only read, which lets the loops of other floors keep their values in registers.
  GW_PURE BlockId scattered_block(Coords coords) const;
  GW_PURE bool has_land_at(Coords coords) const;
  GW_PURE std::size_t paged_offset(Coords coords) const;

  Page copy_of_page(Page original);
  void for_each_bound_block(Coords first, Coords last,
                            FunctionRef<void(BlockId, std::uint16_t, std::uint16_t)> visit) const;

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

  bool is_paged_ = false;
  Pages pages_;
};

}  // namespace gridwend::detail
