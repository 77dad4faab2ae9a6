#pragma once

#include <optional>

#include "gridwend/grid/grid.hpp"

namespace gridwend::cli {

/// Lays a floor out on a plane whose top left corner is (0, 0). Neighbours are 1 apart.
class Projection {
 public:
  struct Position {
    double x = 0;
    double y = 0;
  };

  Projection(const Grid& grid, Rect bounds, int floor);

  Position size() const { return size_; }
  Position centre(Cell cell) const;
  std::optional<Cell> cell_at(Position position) const;

 private:
  Grid grid_;
  Rect bounds_;
  int floor_;
  Position corner_;
  Position size_;
};

}  // namespace gridwend::cli
