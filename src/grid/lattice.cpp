#include "grid/lattice.hpp"

#include <algorithm>
#include <limits>

#include "base/errors.hpp"

namespace gridwend::detail {

namespace {

/// Returns whether the first row of the floor, or with flat tops its first column, is one of those
/// that are pushed by half a cell.
bool starts_staggered(const Grid& grid, Rect bounds) {
  if (grid.is_doubled()) return !grid.has_cell({bounds.x, bounds.y});
  const bool odd_line = ((grid.is_flat_topped() ? bounds.x : bounds.y) & 1) != 0;
  return odd_line == (grid.layout == Layout::hex_odd_r || grid.layout == Layout::hex_odd_q);
}

}  // namespace

Lattice::Lattice(const Grid& grid, Rect bounds)
    : grid_(grid),
      bounds_(bounds),
      doubled_(int(grid.is_doubled())),
      first_stagger_(int(starts_staggered(grid, bounds))),
      is_turned_(grid.is_staggered()),
      parity_mask_{int(grid.is_flat_topped() || is_turned_), int(!grid.is_flat_topped())},
      box_{bounds.x, bounds.y, (bounds.width + doubled_) >> doubled_, bounds.height} {
  if (is_turned_) turn();
  if (grid.is_flat_topped()) {
    plane_ = {.scale = {1, 2}, .shear = {0, 1}, .first_stagger = first_stagger_, .weight = {3, 1}};
    lean_.y = -1;
  } else if (grid.layout == Layout::hex_axial) {
    plane_ = {.scale = {2, 1},
              .shear = {-1, 0},
              .weight = {1, 3},
              .across_mask = grid.wraps_y() ? 0 : -1};
  } else if (grid.is_hex()) {
    plane_ = {.scale = {2, 1}, .shear = {1, 0}, .first_stagger = first_stagger_, .weight = {1, 3}};
    lean_.x = -1;
  }
  if (bounds == endless_bounds)
    plane_.period = {2 * Plane::longest_endless_gap, 2 * Plane::longest_endless_gap};
  if (grid.wraps_x()) plane_.period.x = plane_.scale.x * width();
  if (grid.wraps_y()) plane_.period.y = plane_.scale.y * height();
}

// Finds the box that stores a staggered floor. Measured in half tiles, a cell is drawn at (q - r, q
// + r), and the floor is the rectangle `screen`. The least and greatest q and r are therefore at
// the corners of that rectangle.
void Lattice::turn() {
  const Layout layout = grid_.layout;
  const int even = int(layout == Layout::staggered_even_r || layout == Layout::staggered_even_q);
  const auto [x, y, width, height] = bounds_;
  const Rect screen = layout < Layout::staggered_odd_q ? Rect{2 * x - even, y, 2 * width, height}
                                                       : Rect{x, 2 * y - even, width, 2 * height};
  const int right = screen.x + screen.width - 1;
  const int bottom = screen.y + screen.height - 1;
  const Hex least{(screen.y + screen.x + 1) >> 1, (screen.y - right + 1) >> 1};
  const Hex most{(bottom + right) >> 1, (bottom - screen.x) >> 1};
  box_ = {least.q, least.r, most.q - least.q + 1, most.r - least.r + 1};
  diamond_ = {screen.x - (least.q - least.r), screen.y - (least.q + least.r), screen.width,
              screen.height};
}

Coords Lattice::turned_coords(Cell cell) const {
  const Hex hex = grid_.to_hex(cell);
  return {hex.q - box_.x, hex.r - box_.y};
}

// Returns `crow_distance` on a wrapped axial floor, where the squared length of (u, v) is u² + uv +
// v². Crossing a seam there also moves a cell along the other axis of the screen, so the nearest
// image may be many seams away along the shorter period, which is made v's. For each of three
// images along u, the length is least where v is nearest to -u/2, because four times the squared
// length is (2v + u)² + 3u².
std::int64_t Lattice::slanted_distance(Offset offset) const {
  const bool is_x_shorter = !grid_.wraps_y() || (grid_.wraps_x() && width() < height());
  if (is_x_shorter) std::swap(offset.x, offset.y);
  const Offset period = is_x_shorter ? Offset{grid_.wraps_y() ? height() : 0, width()}
                                     : Offset{grid_.wraps_x() ? width() : 0, height()};

  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (const int u : {offset.x - period.x, offset.x, offset.x + period.x}) {
    const int below = modulo(2 * offset.y + u, 2 * period.y);
    const std::int64_t twice = std::min(below, 2 * period.y - below);  // |2v + u|
    least = std::min(least, twice * twice + 3 * std::int64_t{u} * u);
  }
  return least;
}

std::pair<Coords, Coords> Lattice::corners(Rect area) const {
  if (!is_turned_)
    return {to_coords({area.x, area.y}),
            to_coords({area.x + area.width - 1, area.y + area.height - 1})};
  const Rect box = Lattice(grid_, area).box_;
  const Coords first{box.x - box_.x, box.y - box_.y};
  return {first, first + Offset{box.width - 1, box.height - 1}};
}

Result<void> Lattice::check_seams(const Grid& grid, Rect bounds) {
  if (grid.is_staggered() && grid.wrap != Wrap::none)
    return fail(ErrorCode::invalid_argument, "a staggered map cannot wrap");
  if (!grid.is_hex() || grid.layout == Layout::hex_axial) return {};
  const auto refuse = [](char axis, int count, const char* lines) {
    return fail(ErrorCode::invalid_argument, "this hex map cannot wrap in ", axis, ": it has ",
                count, ' ', lines, ", and the seam matches only across an even number");
  };
  if (grid.wraps_x() && bounds.width % 2 != 0 && (grid.is_flat_topped() || grid.is_doubled())) {
    return refuse('x', bounds.width, "columns");
  }
  if (grid.wraps_y() && bounds.height % 2 != 0 && !grid.is_flat_topped()) {
    return refuse('y', bounds.height, "rows");
  }
  return {};
}

int Lattice::direction(int parity, Offset heading) const {
  return direction_of(displacement(parity, heading));
}

}  // namespace gridwend::detail
