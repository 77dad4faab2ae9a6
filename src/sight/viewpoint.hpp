#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "grid/wedge.hpp"
#include "gridwend/sight/sight.hpp"
#include "sight/beam.hpp"
#include "sight/cone.hpp"
#include "world/floor.hpp"

namespace gridwend::detail {

/// Whether a query has more than a radius, a measure and lit walls.
inline bool has_rarer_options(const SightOptions& options) {
  return (options.facing.x | options.facing.y | options.cone_width | options.eye_height |
          options.opaque_height | int(options.block_diagonal_gaps)) != 0 ||
         options.straight_radius != 0;
}

Result<void> check_each_option(const SightOptions& options);
inline Result<void> check_sight(const SightOptions& options) {
  if (options.radius >= 0 && !has_rarer_options(options)) return {};
  return check_each_option(options);
}

/// Presents a floor as it lies around one eye, with the range and options of one query. An offset
/// is counted from the eye, in the grid's own axes (axial ones on hexes), and may cross seams.
class Viewpoint {
 public:
  /// The options have passed `check_sight`. With `hidden` the floor is the believed one, on which
  /// those cells are clear ground of height 0. Only `line_of_sight` can read such a floor.
  Viewpoint(const Floor& floor, Coords eye, const SightOptions& options,
            const HiddenCells* hidden = nullptr);

  const Floor& floor() const { return floor_; }
  Coords eye() const { return eye_; }
  bool lights_walls() const { return lights_walls_; }
  /// Whether any ray that enters this cell shows it, and not only the one to its centre.
  bool lights_face_of(Coords coords) const { return lights_walls_ && is_opaque(coords); }
  const Cone& cone() const { return cone_; }
  bool blocks_gaps() const { return blocks_gaps_; }
  /// A screen is what stops a step between two cells: an opaque edge, or a diagonal gap.
  bool has_screens() const { return blocks_gaps_ || floor_.may_have_opaque_sides(); }
  bool has_heights() const { return eye_height_ != 0; }
  /// Whether the floor's opaque cells and edges are all that stops a ray.
  bool is_plain() const { return is_plain_; }

  /// No row of a wedge beyond this one is in range.
  int max_depth() const { return max_depth_; }
  /// Returns a rectangle of storage coordinates that holds every cell in range.
  Rect window() const;
  bool reaches_a_seam() const;

  /// Returns the directions that bound the wedges. Lines take diagonal steps on 4-way grids too.
  std::span<const Offset> directions() const {
    return grid().is_hex() ? grid().directions() : compass;
  }

  /// Calls `visit(wedge)` for each wedge that meets the cone.
  template <class Visit>
  void for_each_wedge(Visit&& visit) const {
    for (std::size_t side = 0; side < directions().size(); ++side) {
      if (const Wedge wedge(directions(), side); cone_.meets(wedge)) visit(wedge);
    }
  }

  bool is_in_range(Offset offset) const {
    const int x = std::abs(offset.x);
    const int y = std::abs(offset.y);
    if (shape_ == Shape::square) return std::max(x, y) <= radius_;
    if (shape_ == Shape::circle) return squared_length(grid(), offset) <= squared_radius_;
    const int moves = grid().is_hex()         ? std::max({x, y, std::abs(offset.x + offset.y)})
                      : grid().is_eight_way() ? std::max(x, y)
                                              : x + y;
    return moves <= radius_ &&
           (shape_ == Shape::by_moves || squared_length(grid(), offset) <= squared_radius_);
  }

  /// On squares, returns how many columns to each side of a quadrant's row are in range. `before`
  /// is that of the row before, which this exceeds by at most one.
  int half_width(int depth, int before) const {
    if (shape_ == Shape::square) return depth;
    std::int64_t columns = before + 1;
    if (shape_ != Shape::circle && !grid().is_eight_way())
      columns = std::min(columns, radius_ - depth);
    if (shape_ == Shape::by_moves) return int(columns);
    while (columns * columns + std::int64_t{depth} * depth > squared_radius_) --columns;
    return int(columns);
  }

  /// Returns by how many half cells an offset goes more than half way round a wrapped floor, or at
  /// most 0 if it does not.
  int overshoot(Offset offset) const {
    if (grid().wrap == Wrap::none) return 0;
    const auto [across, down] = in_half_cells(offset);
    return std::max(grid().wraps_x() ? std::abs(across) - floor_.lattice.width() : 0,
                    grid().wraps_y() ? std::abs(down) - floor_.lattice.height() : 0);
  }

  /// Returns the offsets of `target` that do not overshoot. There are several if it is exactly half
  /// way round, or in the corners where the slanted seams of an axial floor meet.
  ShortList<Offset, 9> offsets_to(Coords target) const;

  /// Returns the storage coordinates of an offset before wrapping, so they may be off the floor.
  Coords unwrapped(Offset offset) const {
    return eye_ + floor_.lattice.displacement(parity_, offset);
  }

  /// Whether an offset is in range, in the cone and at most half way round, so that its cell may be
  /// shown.
  bool is_within_limits(Offset offset) const {
    return is_in_range(offset) && overshoot(offset) <= 0 && cone_.holds(offset);
  }

  /// Whether an offset is within limits, the cone aside, and needs no wrapping or bounds check. The
  /// last column is left out because some rows of a floor may lack it.
  bool is_interior(Offset offset) const {
    const Coords coords = unwrapped(offset);
    return Rect{0, 0, floor_.lattice.width() - 1, floor_.lattice.height()}.contains(
               {coords.x, coords.y}) &&
           is_in_range(offset) && overshoot(offset) <= 0;
  }

  /// Returns the cell at an offset, wrapped onto the floor. The result is empty off the floor, and
  /// more than a cell past half way round, where no line to a visible cell passes.
  std::optional<Coords> coords_at(Offset offset) const {
    const Coords coords = unwrapped(offset);
    if (overshoot(offset) > 2) return std::nullopt;
    return floor_.lattice.contains(coords) ? coords : floor_.lattice.wrapped(coords);
  }

  /// Returns the cell at an offset that is known to have one.
  Coords wrapped(Offset offset) const {
    return floor_.lattice.wrapped(unwrapped(offset)).value_or(eye_);
  }

  /// False if no opaque edge can stop a step into the cell.
  bool is_near_edge(Coords coords) const {
    return floor_.may_have_opaque_sides() &&
           floor_.opacity.near_edges.rows.test(coords.x, coords.y);
  }
  /// Whether an opaque edge stops the step between two neighbouring offsets.
  bool is_blocked_by_edge(Offset from, Offset to) const;
  /// Whether any screen stops that step, where heights do not count. A gap hides no wall that is
  /// lit by its face, or the corners of a room would be dark.
  bool is_screened(Offset from, Offset to) const {
    return is_blocked_by_edge(from, to) ||
           (blocks_gaps_ && gap_top(from, to) > 0 && !lights_face_of(wrapped(to)));
  }

  // These give the rule of heights. Without heights the ground and all eyes are at 0, and whatever
  // is opaque has an endless top, so the same rule serves.

  /// Returns the height of an eye on this cell.
  int eye_level_at(Coords coords) const { return ground(coords) + eye_height_; }
  Elevation elevation_of(int top, int half_rows) const { return {top - eye_level_, half_rows}; }
  int top_of(Coords coords) const {
    if (!is_opaque(coords)) return ground(coords);
    return floor_.is_loaded(coords) ? ground(coords) + opaque_height_ : endless_top;
  }
  /// An opaque edge stands on the higher of the two cells of a step, which are on the floor.
  int edge_top(Offset from, Offset to) const {
    if (!floor_.may_have_opaque_sides() || !is_near_edge(wrapped(to)) ||
        !is_blocked_by_edge(from, to))
      return no_top;
    return std::max(ground(wrapped(from)), ground(wrapped(to))) + opaque_height_;
  }
  /// A diagonal gap is shut up to the lower top of the two cells beside the step.
  int gap_top(Offset from, Offset to) const;

 private:
  /// The shape of the range. A square is the commonest of those that are measured by moves.
  enum class Shape : std::uint8_t { square, circle, by_moves, by_moves_in_circle };

  void apply_rarer_options(const SightOptions& options);

  bool is_hidden(Coords coords) const {
    return hidden_ != nullptr && (*hidden_)(floor_.cell_id(coords));
  }
  bool is_opaque(Coords coords) const { return floor_.is_opaque(coords) && !is_hidden(coords); }
  int ground(Coords coords) const {
    return has_heights() && !is_hidden(coords) ? floor_.height_at(coords) : 0;
  }
  /// Returns the opaque sides of a cell, which may lie beyond a seam or off the floor.
  unsigned opaque_sides(Coords coords) const;

  const Grid& grid() const { return floor_.lattice.grid(); }

  /// Returns how far an offset goes, in half cells, along the two directions in which the floor
  /// repeats. Those are the axes of the screen, except that an axial floor's second one is slanted.
  Offset in_half_cells(Offset offset) const {
    if (grid().layout == Layout::hex_axial)
      return {2 * offset.x + offset.y, 2 * offset.y + offset.x};
    if (grid().is_flat_topped()) return {2 * offset.x, 2 * offset.y + offset.x};
    return {2 * offset.x + (grid().is_hex() ? offset.y : 0), 2 * offset.y};
  }

  const Floor& floor_;
  Coords eye_;
  Shape shape_;
  bool lights_walls_;
  bool blocks_gaps_ = false;
  bool is_plain_;
  std::int64_t radius_;
  std::int64_t squared_radius_;  ///< The circle holds the offsets of up to this `squared_length`.
  int max_depth_;
  int parity_;  ///< The eye's `Lattice::parity`.
  int eye_height_ = 0;
  int opaque_height_ = endless_top;
  int eye_level_ = 0;
  const HiddenCells* hidden_;
  Cone cone_;
};

}  // namespace gridwend::detail
