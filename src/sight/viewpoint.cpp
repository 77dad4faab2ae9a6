#include "sight/viewpoint.hpp"

#include <cmath>

#include "base/assert.hpp"
#include "base/bits.hpp"
#include "base/compiler.hpp"
#include "base/errors.hpp"

namespace gridwend::detail {

namespace {

/// Slopes are exact up to about twice this.
constexpr int farthest_endless_sight = 1 << 18;

/// Whether the positions within `reach` of `centre` include one outside [0, size).
bool crosses_boundary(int centre, int reach, int size) {
  return centre < reach || centre + reach >= size;
}

/// Returns how deep a circle reaches into a wedge. The middle of a side of hex ring d is only
/// 0.866 d away, which is just over 6/7 d, so a circle reaches into rings beyond its radius.
std::int64_t deepest_row(const Grid& grid, std::int64_t radius) {
  return grid.is_hex() ? radius + radius / 6 : radius;
}

}  // namespace

Result<void> check_each_option(const SightOptions& options) {
  if (options.radius < 0) {
    return fail(ErrorCode::invalid_argument, "radius is ", options.radius,
                "; it must not be negative");
  }
  if (options.straight_radius < 0 || std::isnan(options.straight_radius)) {
    return fail(ErrorCode::invalid_argument, "straight_radius is ", options.straight_radius,
                "; it must be 0 or more");
  }
  GW_TRY(check_between("cone_width", options.cone_width, 0, 360));
  GW_TRY(check_between("the x of facing", options.facing.x, -max_coordinate, max_coordinate));
  GW_TRY(check_between("the y of facing", options.facing.y, -max_coordinate, max_coordinate));
  if (options.cone_width % 360 != 0 && options.facing == Offset{}) {
    return fail(ErrorCode::invalid_argument, "cone_width is ", options.cone_width,
                ", but facing is (0,0), which is no direction");
  }
  GW_TRY(check_between("eye_height", options.eye_height, 0, max_sight_height));
  GW_TRY(check_between("opaque_height", options.opaque_height, 0, max_sight_height));
  if (options.opaque_height != 0 && options.eye_height == 0) {
    return fail(ErrorCode::invalid_argument, "opaque_height is ", options.opaque_height,
                ", but heights do not count while eye_height is 0");
  }
  return {};
}

Viewpoint::Viewpoint(const Floor& floor, Coords eye, const SightOptions& options,
                     const HiddenCells* hidden)
    : floor_(floor),
      eye_(eye),
      shape_(options.measure == Measure::straight ? Shape::circle
             : grid().is_eight_way()              ? Shape::square
                                                  : Shape::by_moves),
      lights_walls_(options.light_walls),
      is_plain_(hidden == nullptr),
      radius_(std::min(options.radius, floor.is_endless()
                                           ? farthest_endless_sight
                                           : floor.lattice.width() + floor.lattice.height())),
      squared_radius_(radius_ * radius_),
      max_depth_(int(shape_ == Shape::circle ? deepest_row(grid(), radius_) : radius_)),
      parity_(floor.lattice.parity(eye)),
      hidden_(hidden) {
  GW_ASSERT(options.radius >= 0 && floor.lattice.contains(eye));
  if (has_rarer_options(options)) apply_rarer_options(options);
}

GW_NOINLINE void Viewpoint::apply_rarer_options(const SightOptions& options) {
  blocks_gaps_ = options.block_diagonal_gaps && !grid().is_hex();
  // The corners of a square are under 1.5 radii away, so a wider circle changes nothing.
  if (options.straight_radius > 0 && options.straight_radius < 1.5 * double(radius_)) {
    // Scaling by a power of two is exact, so no rounding differs between CPUs.
    const auto scaled = std::int64_t(std::ceil(options.straight_radius * 1024));
    if (shape_ != Shape::circle) shape_ = Shape::by_moves_in_circle;
    const std::int64_t squared = scaled * scaled >> 20;
    squared_radius_ = shape_ == Shape::circle ? std::min(squared_radius_, squared) : squared;
    max_depth_ = std::min(max_depth_, int(deepest_row(grid(), scaled) >> 10));
  }
  if (options.cone_width % 360 != 0) cone_ = Cone(grid(), options.facing, options.cone_width);

  // On level ground, heights change nothing unless the eye can see over what is opaque.
  const int opaque_height = options.opaque_height != 0 ? options.opaque_height : endless_top;
  if (options.eye_height != 0 && (!floor_.heights.empty() || opaque_height <= options.eye_height)) {
    eye_height_ = options.eye_height;
    opaque_height_ = opaque_height;
    eye_level_ = eye_level_at(eye_);
  }
  is_plain_ = is_plain_ && !blocks_gaps_ && !has_heights();
}

Rect Viewpoint::window() const {
  const auto extent = [&](int centre, int size, bool wraps) {
    if (wraps && crosses_boundary(centre, max_depth_, size)) return std::pair(0, size);
    const int first = std::max(centre - max_depth_, 0);
    return std::pair(first, std::min(centre + max_depth_ + 1, size) - first);
  };
  const auto [x, width] = extent(eye_.x, floor_.lattice.width(), grid().wraps_x());
  const auto [y, height] = extent(eye_.y, floor_.lattice.height(), grid().wraps_y());
  return {x, y, width, height};
}

bool Viewpoint::reaches_a_seam() const {
  return (grid().wraps_x() && crosses_boundary(eye_.x, max_depth_, floor_.lattice.width())) ||
         (grid().wraps_y() && crosses_boundary(eye_.y, max_depth_, floor_.lattice.height()));
}

// The slant of an axial floor can put the target's nearest copy many periods away along the shorter
// axis. So for each of three copies along the longer axis, a division finds the nearest copy along
// the shorter one, and that copy and its two neighbours are tried.
ShortList<Offset, 9> Viewpoint::offsets_to(Coords target) const {
  const Lattice& lattice = floor_.lattice;
  const bool is_x_shorter =
      !grid().wraps_y() || (grid().wraps_x() && lattice.width() < lattice.height());
  const auto offset_to = [&](int shorter, int longer) {
    return lattice.offset_of(
        parity_, {target.x + (is_x_shorter ? shorter : longer) * lattice.width() - eye_.x,
                  target.y + (is_x_shorter ? longer : shorter) * lattice.height() - eye_.y});
  };
  ShortList<Offset, 9> offsets;
  const int along_shorter = int(grid().wrap != Wrap::none);
  const int along_longer = int(grid().wrap == Wrap::xy);
  for (int longer = -along_longer; longer <= along_longer; ++longer) {
    const Offset half_cells = in_half_cells(offset_to(0, longer));
    const int nearest = -along_shorter * (is_x_shorter ? half_cells.x / (2 * lattice.width())
                                                       : half_cells.y / (2 * lattice.height()));
    for (int shorter = nearest - along_shorter; shorter <= nearest + along_shorter; ++shorter) {
      if (overshoot(offset_to(shorter, longer)) <= 0) offsets.push_back(offset_to(shorter, longer));
    }
  }
  return offsets;
}

unsigned Viewpoint::opaque_sides(Coords coords) const {
  const std::optional<Coords> own = floor_.lattice.wrapped(coords);
  if (!own) return 0;
  unsigned sides = floor_.opaque_sides(*own);
  if (hidden_ == nullptr) return sides;
  for (const int direction : Bits(sides)) {
    const std::optional<Coords> other = floor_.lattice.wrapped(*own + compass[direction]);
    if (is_hidden(*own) || (other && is_hidden(*other))) sides &= ~bit(direction);
  }
  return sides;
}

int Viewpoint::gap_top(Offset from, Offset to) const {
  if (!blocks_gaps_ || from.x == to.x || from.y == to.y) return no_top;
  const auto top_at = [&](Offset offset) {
    const std::optional<Coords> coords = floor_.lattice.wrapped(unwrapped(offset));
    return coords ? top_of(*coords) : endless_top;
  };
  return std::min(top_at({from.x, to.y}), top_at({to.x, from.y}));
}

bool Viewpoint::is_blocked_by_edge(Offset from, Offset to) const {
  const Coords start = unwrapped(from);
  const Coords end = unwrapped(to);
  const int direction = direction_of({end.x - start.x, end.y - start.y});
  if (grid().is_hex() || !is_diagonal(direction))
    return (opaque_sides(start) & bit(direction)) != 0;
  // A diagonal step passes a corner. Any of the four edges that meet there stops it, or light would
  // leak round a shut door.
  const auto beside = [](int diagonal) {
    return bit(turned(diagonal, -1)) | bit(turned(diagonal, 1));
  };
  return ((opaque_sides(start) & beside(direction)) |
          (opaque_sides(end) & beside(opposite(direction)))) != 0;
}

}  // namespace gridwend::detail
