#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "gridwend/base/result.hpp"
#include "gridwend/grid/grid.hpp"

namespace gridwend::detail {

/// The eight directions of storage, clockwise. A hex uses six of them. Bit `d` of a byte of moves
/// stands for direction `d`.
enum Direction : int { east, south_east, south, south_west, west, north_west, north, north_east };

inline constexpr Offset compass[8] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                      {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/// 8 if the offset is no step of the compass.
constexpr int direction_of(Offset step) {
  constexpr int directions[3][3] = {
      {north_west, north, north_east}, {west, 8, east}, {south_west, south, south_east}};
  return unsigned(step.x + 1) < 3 && unsigned(step.y + 1) < 3 ? directions[step.y + 1][step.x + 1]
                                                              : 8;
}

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

/// The centres of a floor's cells in whole numbers: the staggered axis of hexes counts half cells.
struct Plane {
  static constexpr int endless = 1 << 30;

  Offset scale{1, 1};
  Offset shear;  ///< Masks: the bits of y that add to x, and of x that add to y.
  int first_stagger = 0;
  Offset period{endless, endless};
  Offset weight{1, 1};   ///< The squares of the true lengths of the two units.
  int across_mask = -1;  ///< 0 where seams make the distance across no lower bound.

  Offset centre(Site site) const {
    return {site.x * scale.x + ((site.y ^ first_stagger) & shear.x),
            site.y * scale.y + ((site.x ^ first_stagger) & shear.y)};
  }

  /// At most the distance along each axis, the short way round.
  Offset gap(Offset from, Offset to) const {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    return {std::max(std::min(across, period.x - across), 0) & across_mask,
            std::max(std::min(down, period.y - down), 0)};
  }

  std::int64_t dot(Offset a, Offset b) const {
    return std::int64_t{a.x} * b.x * weight.x + std::int64_t{a.y} * b.y * weight.y;
  }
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

  const Plane& plane() const { return plane_; }

  /// The square of the straight-line distance between two centres, across seams if that is nearer,
  /// in a unit that only serves for comparing.
  std::int64_t crow_distance(Site from, Site to) const {
    if (grid_.layout == Layout::hex_axial &&
        grid_.wraps_y()) {  // That seam also shifts the columns.
      to.y = from.y + modulo(to.y - from.y + height() / 2, height()) - height() / 2;
    }
    Offset offset = plane_.centre(to);
    offset = {std::abs(offset.x - plane_.centre(from).x),
              std::abs(offset.y - plane_.centre(from).y)};
    if (grid_.wraps_x()) offset.x = modulo(offset.x, plane_.period.x);
    offset = {std::min(offset.x, plane_.period.x - offset.x),
              std::min(offset.y, plane_.period.y - offset.y)};
    return plane_.dot(offset, offset);
  }

 private:
  /// 1 if this row (or column) of hexes is pushed half a cell along.
  int stagger(int line) const { return (line ^ first_stagger_) & 1; }

  /// 1 if the row starts with an unused position.
  int gap(int y) const { return stagger(y) & doubled_; }

  Grid grid_;
  Rect bounds_;
  int doubled_;
  int first_stagger_;
  Plane plane_;
};

}  // namespace gridwend::detail
