#pragma once

#include <vector>

#include "gridwend/grid/projection.hpp"
#include "io/map_load.hpp"

namespace gridwend::detail {

/// An object, placed on the screen.
struct Figure {
  Pixel anchor;               ///< The point that stands for it.
  std::vector<Pixel> points;  ///< Its outline.
  bool is_closed = true;
};

/// How Tiled draws a map. Its cells are the editor's.
class Screen {
 public:
  /// Empty after an error.
  static std::optional<Screen> read(MapLoad& load, const Node& map);

  Layout layout() const { return layout_; }
  bool is_isometric() const { return is_isometric_; }
  bool is_orthogonal() const { return layout_ == Layout::square && !is_isometric_; }

  /// The size of a cell on the screen, and in the units of objects.
  Pixel tile() const { return tile_; }
  Pixel object_tile() const { return is_isometric_ ? Pixel{tile_.y, tile_.y} : tile_; }
  /// Where a position in the units of objects is drawn.
  Pixel project(Pixel position) const;
  Result<Cell> cell_at(Pixel pixel) const { return projection_.cell_at(pixel); }

  /// Visits the cells within `bounds` whose centres a closed figure holds. A line, or a figure that
  /// holds none, takes the cells that it passes through.
  void cover(MapLoad& load, const Node& place, const Figure& figure, Rect bounds,
             FunctionRef<void(Cell)> visit) const;

 private:
  explicit Screen(const Projection& projection) : projection_(projection) {}

  Projection projection_;
  Layout layout_ = Layout::square;
  Pixel tile_;
  bool is_isometric_ = false;
};

}  // namespace gridwend::detail
