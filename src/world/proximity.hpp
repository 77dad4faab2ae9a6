#pragma once

#include <optional>
#include <span>

#include "base/memory.hpp"
#include "gridwend/base/short_list.hpp"
#include "world/move_layer.hpp"

namespace gridwend::detail {

/// Works out what a mover's body covers, what it is beside, and how far it is from things. Every
/// search asks here, so these words mean the same in all of them.
///
/// A position is where the footprint's (0,0) lies. A target is one or more cells of one floor: a
/// single cell, or those that another body covers. Lists replace what their vector held, name each
/// cell once, and include positions on which the mover cannot stand.
class Proximity {
 public:
  /// `corners` replaces the mover's own rule for passing the corner of a solid cell. With `hidden`,
  /// walls are read from the believed map.
  explicit Proximity(const MoveLayer& layer, std::optional<Corners> corners = {},
                     const HiddenCells* hidden = nullptr)
      : layer_(layer), corners_(corners.value_or(layer.rules().grid.corners)), hidden_(hidden) {}

  bool is_single_cell() const { return layer_.rules().reach == 0; }

  /// Calls `visit(cell)` for each cell of the floor that the body covers at `position`.
  template <class Visit>
  void for_each_covered(CellId position, Visit&& visit) const {
    for_each_part(position, 1, visit);
  }
  /// Calls `visit(position)` for each position at which the body covers `cell`.
  template <class Visit>
  void for_each_position_over(CellId cell, Visit&& visit) const {
    for_each_part(cell, -1, visit);
  }
  void list_covered(CellId position, Vector<CellId>& cells) const;
  bool covers(CellId position, std::span<const CellId> target) const;

  /// Returns the cells to which (or from which) one cell of the body could step if both were open.
  /// Thin walls, one-way edges and the corner rule count; ways do not.
  ShortList<CellId, 8> touching(CellId cell, Sense sense) const;

  /// A body is beside a target if it covers none of it, and one of its cells touches it.
  bool is_beside(CellId position, std::span<const CellId> target) const;
  void list_cells_beside(CellId position, Vector<CellId>& cells) const;
  void list_positions_beside(std::span<const CellId> target, Vector<CellId>& positions) const;

  /// Returns the fewest moves from a cell of the body to a cell of the target, across seams and
  /// with all walls ignored. It is 0 if they overlap, and `far_away` between floors.
  int distance(CellId position, std::span<const CellId> target) const;
  static constexpr int far_away = std::numeric_limits<int>::max();

  /// Both list what lies at a `distance` of at most `radius`, and is loaded.
  void list_cells_within(CellId position, int radius, Vector<CellId>& cells) const;
  void list_positions_within(std::span<const CellId> target, int radius,
                             Vector<CellId>& positions) const;

  /// Calls `visit(cell_id)` for each cell within `radius` moves of one cell. On a wrapped floor it
  /// may name a cell more than once.
  template <class Visit>
  void for_each_cell_within(CellId cell, int radius, Visit&& visit) const {
    const Grid& grid = layer_.rules().grid;
    const Floor& floor = layer_.atlas().floor_of(cell);
    const Lattice& lattice = floor.lattice;
    const Coords middle = layer_.atlas().coords(cell);
    const bool is_plain =
        !grid.is_hex() && !floor.is_endless() &&
        lattice.surrounds(middle + Offset{-radius, -radius}, middle + Offset{radius, radius});
    for (int down = -radius; down <= radius; ++down) {
      const int narrowing = grid.is_eight_way() ? 0 : std::abs(down);
      const int left = -radius + (grid.is_hex() && down > 0 ? 0 : narrowing);
      const int right = radius - (grid.is_hex() && down < 0 ? 0 : narrowing);
      for (int across = left; across <= right; ++across) {
        if (is_plain) {
          visit(floor.cell_id(middle + Offset{across, down}));
          continue;
        }
        const Offset shift = lattice.displacement(lattice.parity(middle), {across, down});
        const std::optional<Coords> coords = lattice.wrapped(middle + shift);
        if (coords && floor.is_loaded(*coords)) visit(floor.cell_id(*coords));
      }
    }
  }

 private:
  /// Visits `origin` plus `sign` times each offset of the footprint.
  template <class Visit>
  void for_each_part(CellId origin, int sign, Visit& visit) const {
    if (is_single_cell()) return static_cast<void>(visit(origin));
    const Rules& rules = layer_.rules();
    const Floor& floor = layer_.atlas().floor_of(origin);
    const Lattice& lattice = floor.lattice;
    const Coords coords = layer_.atlas().coords(origin);
    const auto coords_of = [&](Offset part) {
      return lattice.wrapped(
          coords + lattice.displacement(lattice.parity(coords), {sign * part.x, sign * part.y}));
    };
    // On a small wrapped floor, two parts of a body may cover one cell.
    const bool may_repeat = rules.grid.wrap != Wrap::none &&
                            std::min(lattice.width(), lattice.height()) <= 2 * rules.reach;
    const auto first = rules.footprint.begin();
    for (auto part = first; part != rules.footprint.end(); ++part) {
      const std::optional<Coords> found = coords_of(*part);
      if (found && (!may_repeat || std::ranges::find(first, part, found, coords_of) == part))
        visit(floor.cell_id(*found));
    }
  }

  const MoveLayer& layer_;
  Corners corners_;
  const HiddenCells* hidden_;
};

}  // namespace gridwend::detail
