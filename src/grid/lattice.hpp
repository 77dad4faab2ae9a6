#pragma once

#include <cstdint>
#include <optional>

#include "gridwend/base/result.hpp"
#include "gridwend/grid/grid.hpp"

namespace gridwend::detail {

/// The eight directions of storage, clockwise. A hex uses six of them. Bit `d` of a byte of moves
/// stands for direction `d`.
enum Direction : int { east, south_east, south, south_west, west, north_west, north, north_east };

inline constexpr Offset compass[8] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                      {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

constexpr int opposite(int direction) { return direction ^ 4; }
constexpr int turned(int direction, int eighths) { return (direction + eighths) & 7; }
constexpr bool is_diagonal(int direction) { return (direction & 1) != 0; }
constexpr unsigned bit(int index) { return 1U << index; }

constexpr int modulo(int value, int period) {
  if (unsigned(value) < unsigned(period)) return value;
  const int rest = value % period;
  return rest < 0 ? rest + period : rest;
}

/// A position in a floor's storage: counted from its origin, with no unused positions.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
  constexpr Point operator+(Offset offset) const { return {x + offset.x, y + offset.y}; }
};

/// Lays one floor of any grid out as dense rows, in which every neighbour is a compass step away.
class Lattice {
 public:
  /// Fails if a seam would join hexes that do not match.
  static Result<void> check_seams(const Grid& grid, Rect bounds);

  Lattice(const Grid& grid, Rect bounds)
      : grid_(grid),
        bounds_(bounds),
        doubled_(int(grid.is_doubled())),
        first_gap_(int(!grid.has_cell({bounds.x, bounds.y}))) {}

  const Grid& grid() const { return grid_; }
  Rect bounds() const { return bounds_; }
  int width() const { return (bounds_.width + doubled_) >> doubled_; }
  int height() const { return bounds_.height; }

  /// One less than `width` on every other row of a doubled map of odd width.
  int row_width(int y) const { return (bounds_.width + doubled_ - gap(y)) >> doubled_; }

  bool contains(Point point) const {
    return unsigned(point.y) < unsigned(height()) &&
           unsigned(point.x) < unsigned(row_width(point.y));
  }
  bool contains(Cell cell) const { return bounds_.contains(cell) && grid_.has_cell(cell); }

  Point to_point(Cell cell) const { return {(cell.x - bounds_.x) >> doubled_, cell.y - bounds_.y}; }
  Cell to_cell(Point point, int floor) const {
    return {bounds_.x + (point.x << doubled_) + gap(point.y), bounds_.y + point.y, floor};
  }

  /// Points of the same parity, 0 or 1, have their neighbours in the same directions.
  int parity(Point point) const { return (grid_.is_flat_topped() ? point.x : point.y) & 1; }

  /// What `offset`, in the grid's terms, comes to in storage, from a point of this parity.
  Offset displacement(int parity, Offset offset) const;

  /// The compass direction of one of the grid's `directions()`.
  int direction(int parity, Offset heading) const;

  /// `point` brought back across the seams; empty if it is off the floor.
  std::optional<Point> wrapped(Point point) const;

 private:
  /// 1 if the row starts with an unused position.
  int gap(int y) const { return (first_gap_ ^ y) & doubled_; }

  Grid grid_;
  Rect bounds_;
  int doubled_;
  int first_gap_;
};

}  // namespace gridwend::detail
