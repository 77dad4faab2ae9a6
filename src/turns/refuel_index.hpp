#pragma once

#include <span>

#include "base/memory.hpp"
#include "world/atlas.hpp"

namespace gridwend::detail {

/// Finds the fewest steps from a cell to any refuel point, in time that grows with the logarithm
/// of their number.
///
/// It is a vantage-point tree (Yianilos, 1993). That needs only the triangle inequality, so one
/// tree serves squares, hexes and seams alike. Each node splits the points below it into a half
/// that is nearer to its own point and a half that is farther.
class RefuelIndex {
 public:
  /// The distance between floors, and to no point at all.
  static constexpr int far_away = 1 << 29;

  /// `grid` has the neighbourhood in which steps are counted.
  void build(const Atlas& atlas, const Grid& grid, std::span<const Cell> points);
  int steps_from(Cell cell);

  /// How many distances it has ever measured.
  std::int64_t measurements() const { return measurements_; }

 private:
  struct Node {
    Cell point;
    int radius =
        0;  ///< The first half of the nodes below is within it, and the second is not nearer.
  };

  int distance(Cell from, Cell to);
  void split(std::span<Node> nodes);
  void search(std::span<const Node> nodes, Cell cell, int& least);

  const Atlas* atlas_ = nullptr;
  Grid grid_;
  Vector<Node> nodes_;  ///< Each node comes before its two halves.
  Cell last_nearest_;   ///< Cells are asked for in rows, so this is a good first guess.
  std::int64_t measurements_ = 0;
};

}  // namespace gridwend::detail
