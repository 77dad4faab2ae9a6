#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>

#include "base/assert.hpp"
#include "gridwend/base/result.hpp"
#include "gridwend/grid/grid.hpp"

namespace gridwend::detail {

/// These are the eight directions of storage, clockwise. A hex uses six of them. Bit `d` of a move
/// mask stands for direction `d`.
///
///     5 6 7
///     4 * 0      x grows to the east, and y to the south.
///     3 2 1
enum Direction : int { east, south_east, south, south_west, west, north_west, north, north_east };

inline constexpr Offset compass[8] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                      {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

/// Returns the direction of a step, or 8 if the offset is not in `compass`.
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

/// Returns the remainder from 0 to `period - 1`, for a negative value too.
constexpr int modulo(int value, int period) {
  if (unsigned(value) < unsigned(period)) return value;
  GW_ASSERT(period > 0);
  const int rest = value % period;
  return rest < 0 ? rest + period : rest;
}

/// A column and a row in a floor's storage, counted from its top left corner. `Lattice` converts
/// between these and the user's `Cell`.
struct Coords {
  int x = 0;
  int y = 0;

  bool operator==(const Coords&) const = default;
  constexpr Coords operator+(Offset offset) const { return {x + offset.x, y + offset.y}; }
};

/// Places the centres of a floor's cells in the plane, at whole numbers, for straight-line
/// distances. On hexes, the axis along which lines are pushed counts half cells.
struct Plane {
  static constexpr int endless = 1 << 30;  ///< This is the period of an axis that does not wrap.
  /// On an endless floor a `gap` is at most this, so that its cost fits. Longer distances give
  /// less.
  static constexpr int longest_endless_gap = 1 << 16;

  Offset scale{1, 1};  ///< A column and a row are this many units long.
  /// These masks pick the bits of y that are added to x, and those of x that are added to y. They
  /// are 1 where every other line is pushed, and all ones on axial floors, where every row is.
  Offset shear;
  int first_stagger = 0;
  Offset period{endless, endless};  ///< The plane repeats after this many units.
  Offset weight{1, 1};              ///< These are the squared true lengths of the two units.
  /// This is 0 on an axial floor that wraps in y. Crossing that seam shifts x too, so a difference
  /// in x is no lower bound on the distance.
  int across_mask = -1;

  Offset centre(Coords coords) const {
    return {coords.x * scale.x + ((coords.y ^ first_stagger) & shear.x),
            coords.y * scale.y + ((coords.x ^ first_stagger) & shear.y)};
  }

  /// Returns a lower bound on the distance along each axis, going the short way round.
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

/// Lays out one floor of any grid as dense rows, in which every neighbour of a cell is one step of
/// the `compass` away. Searches can then treat every layout as an 8-way square grid on which some
/// moves are missing.
///
/// Square, axial and offset hex floors are stored as the user gives them. A hex has six of the
/// eight neighbours, and on offset layouts the parity of its row or column says which:
///
///      axial      plain row    pushed row    plain column    pushed column
///      . o o        o o .        . o o          o o o            . o .
///      o * o        o * o        o * o          o * o            o * o
///      o o .        o o .        . o o          . o .            o o o
///
/// A doubled floor drops its unused positions (.), which makes it an offset floor. If its width is
/// odd, every other row of storage ends in padding (-):
///
///      a . b . c    is stored as    a b c
///      . d . e .                    d e -
///
/// A staggered floor is turned back by 45 degrees, which makes it a square grid. It is stored with
/// the box around it, whose corners are padding:
///
///      a   b                        - b d
///        c   d      is stored as    a c f
///      e   f                        - e -
///
/// On every layout the cells of a stored row lie side by side, and `contains` is false for padding.
class Lattice {
 public:
  /// These are the bounds of every endless floor.
  static constexpr Rect endless_bounds{-max_coordinate, -max_coordinate, 2 * max_coordinate,
                                       2 * max_coordinate};

  /// Fails if a seam would join cells that do not match.
  static Result<void> check_seams(const Grid& grid, Rect bounds);

  Lattice(const Grid& grid, Rect bounds);

  const Grid& grid() const { return grid_; }
  Rect bounds() const { return bounds_; }
  int width() const { return box_.width; }
  int height() const { return box_.height; }
  /// Returns whether the floor is staggered, and so is stored turned.
  bool is_turned() const { return is_turned_; }
  /// Returns whether the rows of storage are those of the user's arrays.
  bool is_verbatim() const { return doubled_ == 0 && !is_turned_; }

  /// Returns the first column of row `y` that is on the floor, and one past the last.
  std::pair<int, int> row_span(int y) const {
    if (!is_turned_) return {0, row_width(y)};
    return {std::max(diamond_.x + y, diamond_.y - y),
            std::min(diamond_.x + diamond_.width + y, diamond_.y + diamond_.height - y)};
  }

  bool contains(Coords coords) const {
    if (is_turned_) [[unlikely]]
      return diamond_.contains({coords.x - coords.y, coords.x + coords.y});
    return unsigned(coords.y) < unsigned(height()) &&
           unsigned(coords.x) < unsigned(row_width(coords.y));
  }
  bool contains(Cell cell) const {
    return bounds_.contains(cell) && (doubled_ == 0 || grid_.has_cell(cell));
  }
  /// Returns true only if the whole box from `first` to `last` is on the floor. It asks for one
  /// more cell to the east of `last`, because the rows of a doubled floor differ in length by one.
  bool surrounds(Coords first, Coords last) const {
    return contains(first) && contains(Coords{last.x + 1, last.y}) &&
           (!is_turned_ ||
            (contains(Coords{last.x, first.y}) && contains(Coords{first.x, last.y})));
  }

  Coords to_coords(Cell cell) const {
    if (is_turned_) [[unlikely]]
      return turned_coords(cell);
    return {(cell.x - box_.x) >> doubled_, cell.y - box_.y};
  }
  Cell to_cell(Coords coords, int floor) const {
    if (is_turned_) [[unlikely]]
      return grid_.to_cell({box_.x + coords.x, box_.y + coords.y}, floor);
    return {box_.x + (coords.x << doubled_) + gap(coords.y), box_.y + coords.y, floor};
  }

  /// Returns the index of a cell in the user's array of the whole floor.
  std::size_t array_index(Coords coords) const {
    const Cell cell = to_cell(coords, 0);
    return std::size_t(cell.y - bounds_.y) * bounds_.width + (cell.x - bounds_.x);
  }

  /// Returns the top left and bottom right corners of the box that stores an area of the floor.
  std::pair<Coords, Coords> corners(Rect area) const;

  /// A run is `count` cells that lie side by side in storage, and `spacing` apart in an array.
  struct Run {
    Coords first;
    std::size_t index;  ///< The first cell has this index in the array.
    int count;
    int spacing;
  };

  /// Calls `visit(run)` to cover an area of the floor, in the order of its array.
  template <class Visit>
  void for_each_run(Rect area, Visit&& visit) const {
    for (int y = 0; y < area.height; ++y) {
      const std::size_t row = std::size_t(y) * area.width;
      const int skipped = int(!grid_.has_cell({area.x, area.y + y}));
      const int count = is_turned_ ? 1 : (area.width - skipped + doubled_) >> doubled_;
      for (int x = skipped; x < area.width; x += count << doubled_)
        visit(Run{to_coords({area.x + x, area.y + y}), row + x, count, 1 + doubled_});
    }
  }

  /// Does the same for the part of the area that is stored from `first` to `last`.
  template <class Visit>
  void for_each_run(Rect area, Coords first, Coords last, Visit&& visit) const {
    const auto index_of = [&](Cell cell) {
      return std::size_t(cell.y - area.y) * area.width + (cell.x - area.x);
    };
    for (Coords at = first; at.y <= last.y; ++at.y) {
      for (at.x = first.x; is_turned_ && at.x <= last.x; ++at.x) {
        if (area.contains(to_cell(at, 0))) visit(Run{at, index_of(to_cell(at, 0)), 1, 1});
      }
      if (is_turned_ || unsigned(box_.y + at.y - area.y) >= unsigned(area.height)) continue;
      const int start = area.x - box_.x - gap(at.y);
      at.x = std::max((start + doubled_) >> doubled_, first.x);
      const int end = std::min((start + area.width + doubled_) >> doubled_, last.x + 1);
      if (at.x < end) visit(Run{at, index_of(to_cell(at, 0)), end - at.x, 1 + doubled_});
    }
  }

  /// Cells of the same parity, 0 or 1, have their neighbours in the same directions, and at the
  /// same differences of coordinates.
  int parity(Coords coords) const {
    return (coords.x & parity_mask_.x) ^ (coords.y & parity_mask_.y);
  }
  Coords coords_with_parity(int parity) const {
    return parity_mask_.y != 0 ? Coords{0, parity} : Coords{parity, 0};
  }

  /// Converts an offset in the grid's terms to a difference of `Coords`, from a cell of this
  /// parity. The two differ only on offset and doubled hexes, where an axial offset drifts by one
  /// stored cell for every two lines that it crosses.
  Offset displacement(int parity, Offset offset) const {
    const int pushed = parity ^ first_stagger_;
    return {offset.x + ((offset.y + pushed) >> 1 & lean_.x),
            offset.y + ((offset.x + pushed) >> 1 & lean_.y)};
  }

  /// Inverts `displacement`.
  Offset offset_of(int parity, Offset stored) const {
    const Offset leant = displacement(parity, stored);
    return {2 * stored.x - leant.x, 2 * stored.y - leant.y};
  }

  /// Returns the compass direction of one of the grid's `directions()`, from a cell of this parity.
  int direction(int parity, Offset heading) const;

  /// Brings `coords` back across the seams. The result is empty if it is still off the floor.
  std::optional<Coords> wrapped(Coords coords) const {
    if (contains(coords)) return coords;
    if (grid_.wraps_x()) coords.x = modulo(coords.x, width());
    if (grid_.wraps_y()) coords.y = modulo(coords.y, height());
    return contains(coords) ? std::optional(coords) : std::nullopt;
  }

  const Plane& plane() const { return plane_; }

  /// Returns the square of the straight-line distance between two centres, across seams if that is
  /// nearer. The unit depends on the layout, so the result only serves for comparing.
  std::int64_t crow_distance(Coords from, Coords to) const {
    if (grid_.layout == Layout::hex_axial && grid_.wrap != Wrap::none)
      return slanted_distance({to.x - from.x, to.y - from.y});
    Offset offset = plane_.centre(to);
    offset = {std::abs(offset.x - plane_.centre(from).x),
              std::abs(offset.y - plane_.centre(from).y)};
    if (grid_.wrap == Wrap::none) return plane_.dot(offset, offset);
    if (grid_.wraps_x()) offset.x = modulo(offset.x, plane_.period.x);
    if (grid_.wraps_x()) offset.x = std::min(offset.x, plane_.period.x - offset.x);
    if (grid_.wraps_y()) offset.y = std::min(offset.y, plane_.period.y - offset.y);
    return plane_.dot(offset, offset);
  }

 private:
  /// Returns 1 if row `y` of a doubled floor starts with an unused position, and otherwise 0.
  int gap(int y) const { return (y ^ first_stagger_) & doubled_; }
  int row_width(int y) const { return (bounds_.width + doubled_ - gap(y)) >> doubled_; }

  void turn();
  Coords turned_coords(Cell cell) const;
  std::int64_t slanted_distance(Offset offset) const;

  Grid grid_;
  Rect bounds_;
  int doubled_;        ///< This is 1 on a doubled floor, and serves as a shift.
  int first_stagger_;  ///< This is 1 if the first line of hexes is a pushed one.
  bool is_turned_;
  Offset parity_mask_;
  /// This mask is all ones for the axis along which every other line of hexes is pushed.
  Offset lean_;
  /// This is the origin and the size of the storage. On a turned floor the origin is axial.
  Rect box_;
  /// On a turned floor, a cell is on the floor if (x - y, x + y) is in this rectangle.
  Rect diamond_;
  Plane plane_;
};

}  // namespace gridwend::detail
