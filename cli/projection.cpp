#include "cli/projection.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridwend::cli {
namespace {

constexpr double row_gap = 0.8660254037844386;

}  // namespace

Projection::Projection(const Grid& grid, Rect bounds, int floor)
    : grid_(grid), bounds_(bounds), floor_(floor) {
  constexpr double far = std::numeric_limits<double>::infinity();
  Position low{far, far};
  Position high{-far, -far};
  // The outermost centres are among the two first and two last rows and columns.
  for (const int y : {0, 1, bounds.height - 2, bounds.height - 1}) {
    for (const int x : {0, 1, bounds.width - 2, bounds.width - 1}) {
      const Cell cell{bounds.x + x, bounds.y + y};
      if (!bounds.contains(cell)) continue;
      low = {std::min(low.x, centre(cell).x), std::min(low.y, centre(cell).y)};
      high = {std::max(high.x, centre(cell).x), std::max(high.y, centre(cell).y)};
    }
  }
  const double tip = grid.is_hex() ? 0.5 / row_gap : 0.5;
  const Position margin = grid.is_flat_topped() ? Position{tip, 0.5} : Position{0.5, tip};
  corner_ = {low.x - margin.x, low.y - margin.y};
  size_ = {high.x - low.x + 2 * margin.x, high.y - low.y + 2 * margin.y};
}

Projection::Position Projection::centre(Cell cell) const {
  const auto [q, r] = grid_.to_hex(cell);
  if (!grid_.is_hex()) return {q - corner_.x, r - corner_.y};
  if (grid_.is_flat_topped()) return {q * row_gap - corner_.x, r + q / 2.0 - corner_.y};
  return {q + r / 2.0 - corner_.x, r * row_gap - corner_.y};
}

std::optional<Cell> Projection::cell_at(Position position) const {
  double q = position.x + corner_.x;
  double r = position.y + corner_.y;
  if (grid_.is_hex()) grid_.is_flat_topped() ? r -= (q /= row_gap) / 2 : q -= (r /= row_gap) / 2;
  Cell best;
  double least = 4;
  for (const Hex step : {Hex{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
    const Cell cell = grid_.to_cell(Hex{int(std::floor(q)), int(std::floor(r))} + step, floor_);
    const Position other = centre(cell);
    const double distance = (other.x - position.x) * (other.x - position.x) +
                            (other.y - position.y) * (other.y - position.y);
    if (distance < least) best = cell;
    least = std::min(least, distance);
  }
  return bounds_.contains(best) ? std::optional(best) : std::nullopt;
}

}  // namespace gridwend::cli
