#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "gridwend/io/map_file.hpp"
#include "io/zeroed.hpp"

namespace gridwend::detail {

/// Which of two things on a cell decides its terrain. Among equals, the upper one does.
enum class Strength : std::uint8_t { nothing, ground, cost, wall };

/// What a tile, a value or a shape does to a cell.
struct alignas(4) Paint {
  Terrain terrain = Terrain::wall;
  Strength strength = Strength::nothing;
  bool is_known = true;  ///< False in the gaps of a table.
};

/// A box of cells that may lie anywhere, as files say.
class Extent {
 public:
  void add(double x, double y, double width, double height);
  bool is_empty() const { return right_ < left_; }
  /// The error gives the span, if it is past the limits of `world`.
  Result<Rect> bounds(const World& world, const WorldLimits& limits) const;

 private:
  double left_ = 1e300, top_ = 1e300, right_ = -1e300, bottom_ = -1e300;
};

/// The terrain of one floor, while layers are laid on it from the bottom up.
class Canvas {
 public:
  static Result<Canvas> create(Rect bounds);

  Rect bounds() const { return bounds_; }

  /// What is off the canvas is left out.
  void paint(Cell cell, Paint paint) {
    if (bounds_.contains(cell)) lay(cell, {&paint, 1});
  }

  /// Paints `count` cells from `start` rightwards, each with `paint_at(its number)`.
  template <class PaintAt>
  void paint_row(Cell start, int count, PaintAt&& paint_at) {
    if (start.y < bounds_.y || start.y >= bounds_.y + bounds_.height) return;
    const int first = std::max(0, bounds_.x - start.x);
    const int last = std::min(count, bounds_.x + bounds_.width - start.x);
    if (first >= last) return;
    Paint* const row = row_.data();
    for (int i = first; i < last; ++i) row[i - first] = paint_at(i);
    lay({start.x + first, start.y}, {row, std::size_t(last - first)});
  }

  /// The rows, with `bare` where nothing was painted. Painting ends here.
  std::span<const Terrain> finish(Terrain bare);

 private:
  std::size_t size() const { return std::size_t(bounds_.width) * bounds_.height; }
  void lay(Cell start, std::span<const Paint> row);

  Rect bounds_;
  std::vector<Paint> row_;
  Zeroed<Terrain> terrain_;
  Zeroed<Strength> strength_;
};

}  // namespace gridwend::detail
