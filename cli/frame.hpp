#pragma once

#include <optional>

#include "gridwend/grid/projection.hpp"

namespace gridwend::cli {

/// Fits a floor into a picture whose top left corner is (0, 0). Neighbours are 1 apart.
class Frame {
 public:
  Frame(const Grid& grid, Rect bounds, int floor);

  Pixel size() const { return size_; }
  Pixel centre(Cell cell) const;
  std::optional<Cell> cell_at(Pixel position) const;

 private:
  Projection projection_;
  Rect bounds_;
  int floor_;
  Pixel corner_;
  Pixel size_;
};

}  // namespace gridwend::cli
