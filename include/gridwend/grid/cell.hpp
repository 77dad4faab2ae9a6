#pragma once

#include <compare>
#include <string>

namespace gridwend {

/// A place on a map, in the map's own coordinates: column, row from the top, and floor.
struct Cell {
  int x = 0;
  int y = 0;
  int floor = 0;

  auto operator<=>(const Cell&) const = default;
};

/// A rectangle of cells: its top left corner and its size.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  bool operator==(const Rect&) const = default;

  /// Ignores the cell's floor.
  constexpr bool contains(Cell cell) const {
    return unsigned(cell.x) - unsigned(x) < unsigned(width) &&
           unsigned(cell.y) - unsigned(y) < unsigned(height);
  }
};

/// A hex in axial coordinates, in which the same offset means the same direction everywhere.
struct Hex {
  int q = 0;
  int r = 0;

  auto operator<=>(const Hex&) const = default;
  constexpr Hex operator+(Hex other) const { return {q + other.q, r + other.r}; }
  constexpr Hex operator-(Hex other) const { return {q - other.q, r - other.r}; }
};

/// A displacement: columns and rows on a square grid, axial q and r on the others.
struct Offset {
  int x = 0;
  int y = 0;

  auto operator<=>(const Offset&) const = default;
};

/// "(3,4)", or "(3,4,1)" off floor 0.
std::string to_string(Cell cell);

/// "80x50", or "80x50 at (-8,-8)" away from the origin.
std::string to_string(Rect rect);

}  // namespace gridwend
