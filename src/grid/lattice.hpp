#pragma once

#include <array>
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
struct Site {
  int x = 0;
  int y = 0;

  bool operator==(const Site&) const = default;
  constexpr Site operator+(Offset offset) const { return {x + offset.x, y + offset.y}; }
};

/// Lays one floor of any grid out as dense rows, in which every neighbour is a compass step away.
class Lattice {
 public:
  /// Fails if a seam would join hexes that do not match.
  static Result<void> check_seams(const Grid& grid, Rect bounds);

  Lattice(const Grid& grid, Rect bounds);

  const Grid& grid() const { return grid_; }
  Rect bounds() const { return bounds_; }
  int width() const { return (bounds_.width + doubled_) >> doubled_; }
  int height() const { return bounds_.height; }

  /// One less than `width` on every other row of a doubled map of odd width.
  int row_width(int y) const { return (bounds_.width + doubled_ - gap(y)) >> doubled_; }

  bool contains(Site site) const {
    return unsigned(site.y) < unsigned(height()) && unsigned(site.x) < unsigned(row_width(site.y));
  }
  bool contains(Cell cell) const { return bounds_.contains(cell) && grid_.has_cell(cell); }

  Site to_site(Cell cell) const { return {(cell.x - bounds_.x) >> doubled_, cell.y - bounds_.y}; }
  Cell to_cell(Site site, int floor) const {
    return {bounds_.x + (site.x << doubled_) + gap(site.y), bounds_.y + site.y, floor};
  }

  /// Sites of the same parity, 0 or 1, have their neighbours in the same directions.
  int parity(Site site) const { return (grid_.is_flat_topped() ? site.x : site.y) & 1; }

  /// What `offset`, in the grid's terms, comes to in storage, from a site of this parity.
  Offset displacement(int parity, Offset offset) const;

  /// The compass direction of one of the grid's `directions()`.
  int direction(int parity, Offset heading) const;

  /// `site` brought back across the seams; empty if it is off the floor.
  std::optional<Site> wrapped(Site site) const;

  /// The square of the straight-line distance between two centres, across seams if that is nearer,
  /// in a unit that only serves for comparing.
  std::int64_t crow_distance(Site from, Site to) const {
    const auto [across, down] = crow_offset(from, to);
    if (!grid_.is_hex()) return across * across + down * down;
    return grid_.is_flat_topped() ? 3 * across * across + down * down
                                  : across * across + 3 * down * down;
  }

 private:
  /// On hex grids the staggered axis counts half cells.
  std::array<std::int64_t, 2> crow_offset(Site from, Site to) const {
    const auto nearest = [](std::int64_t offset, std::int64_t period, bool wraps) {
      return wraps ? modulo(int(offset + period / 2), int(period)) - period / 2 : offset;
    };
    const bool flat = grid_.is_flat_topped();
    const int scale_x = grid_.is_hex() && !flat ? 2 : 1;
    const int scale_y = flat ? 2 : 1;
    const std::int64_t down =
        nearest(scale_y * (to.y - from.y) + (flat ? stagger(to.x) - stagger(from.x) : 0),
                scale_y * height(), grid_.wraps_y());
    std::int64_t across = scale_x * (to.x - from.x);
    if (scale_x == 2)
      across += grid_.layout == Layout::hex_axial ? down : stagger(to.y) - stagger(from.y);
    return {nearest(across, scale_x * width(), grid_.wraps_x()), down};
  }

  /// 1 if this row (or column) of hexes is pushed half a cell along.
  int stagger(int line) const { return (line ^ first_stagger_) & 1; }

  /// 1 if the row starts with an unused position.
  int gap(int y) const { return stagger(y) & doubled_; }

  Grid grid_;
  Rect bounds_;
  int doubled_;
  int first_stagger_;
};

}  // namespace gridwend::detail
