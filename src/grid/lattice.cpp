#include "grid/lattice.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace gridwend::detail {

namespace {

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
      first_stagger_(int(starts_staggered(grid, bounds))) {
  if (grid.is_flat_topped()) {
    plane_ = {.scale = {1, 2}, .shear = {0, 1}, .first_stagger = first_stagger_, .weight = {3, 1}};
  } else if (grid.layout == Layout::hex_axial) {
    plane_ = {.scale = {2, 1},
              .shear = {-1, 0},
              .weight = {1, 3},
              .across_mask = grid.wraps_y() ? 0 : -1};
  } else if (grid.is_hex()) {
    plane_ = {.scale = {2, 1}, .shear = {1, 0}, .first_stagger = first_stagger_, .weight = {1, 3}};
  }
  if (grid.wraps_x()) plane_.period.x = plane_.scale.x * width();
  if (grid.wraps_y()) plane_.period.y = plane_.scale.y * height();
}

Result<void> Lattice::check_seams(const Grid& grid, Rect bounds) {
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

Offset Lattice::displacement(int parity, Offset offset) const {
  if (!grid_.is_hex()) return offset;
  const Site from{parity, parity};
  const Site to = to_site(grid_.shift(to_cell(from, 0), offset));
  return {to.x - from.x, to.y - from.y};
}

int Lattice::direction(int parity, Offset heading) const {
  return direction_of(displacement(parity, heading));
}

std::optional<Site> Lattice::wrapped(Site site) const {
  if (grid_.wraps_x()) site.x = modulo(site.x, width());
  if (grid_.wraps_y()) site.y = modulo(site.y, height());
  return contains(site) ? std::optional(site) : std::nullopt;
}

}  // namespace gridwend::detail
