#pragma once

#include <span>

#include "gridwend/grid/projection.hpp"

namespace gridwend::draw {

/// Fits a floor into a picture whose top left corner is (0, 0). Neighbours are 1 apart.
class Frame {
 public:
  Frame(const Grid& grid, Rect bounds, int floor);

  Pixel size() const { return size_; }
  Pixel centre(Cell cell) const;
  /// The cells under points that lie `spacing` apart along a row, from half of that in. Some may be
  /// off the floor.
  void cells_along(double y, double spacing, std::span<Cell> cells) const;

 private:
  Projection projection_;
  int floor_;
  Pixel corner_;
  Pixel size_;
};

}  // namespace gridwend::draw
