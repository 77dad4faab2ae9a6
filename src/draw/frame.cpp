#include "draw/frame.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

namespace gridwend::draw {
namespace {

TileShape regular_tile(const Grid& grid) {
  if (grid.is_staggered()) return {std::numbers::sqrt2, std::numbers::sqrt2};
  const double tip_to_tip = grid.is_hex() ? 2 / std::numbers::sqrt3 : 1;
  return grid.is_flat_topped() ? TileShape{tip_to_tip, 1} : TileShape{1, tip_to_tip};
}

}  // namespace

Frame::Frame(const Grid& grid, Rect bounds, int floor)
    : projection_(Projection::create(grid, regular_tile(grid)).value()),

      floor_(floor) {
  constexpr double endless = std::numeric_limits<double>::infinity();
  Pixel low{endless, endless};
  Pixel high{-endless, -endless};
  // The outermost tiles are among the two first and two last rows and columns.
  for (const int y : {0, 1, bounds.height - 2, bounds.height - 1}) {
    for (const int x : {0, 1, bounds.width - 2, bounds.width - 1}) {
      const Cell cell{bounds.x + x, bounds.y + y};
      if (!bounds.contains(cell)) continue;
      for (const Pixel corner : projection_.corners(cell)) {
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
        high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
      }
    }
  }
  corner_ = low;
  size_ = {high.x - low.x, high.y - low.y};
}

Pixel Frame::centre(Cell cell) const {
  const Pixel centre = projection_.centre(cell);
  return {centre.x - corner_.x, centre.y - corner_.y};
}

// Tiles are convex, so what lies between two points of one is in it too.
void Frame::cells_along(double y, double spacing, std::span<Cell> cells) const {
  const auto find = [&](std::size_t i) {
    cells[i] =
        *projection_.cell_at({(double(i) + 0.5) * spacing + corner_.x, y + corner_.y}, floor_);
  };
  const auto fill_between = [&](const auto& self, std::size_t first, std::size_t last) -> void {
    if (cells[first] == cells[last] || last == first + 1)
      return std::fill(&cells[first], &cells[last], cells[first]);
    const std::size_t middle = (first + last) / 2;
    find(middle);
    self(self, first, middle);
    self(self, middle, last);
  };
  find(0);
  find(cells.size() - 1);
  fill_between(fill_between, 0, cells.size() - 1);
}

}  // namespace gridwend::draw
