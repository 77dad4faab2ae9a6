#pragma once

#include <functional>
#include <string>
#include <vector>

#include "draw/frame.hpp"
#include "draw/image.hpp"

namespace gridwend::draw {

namespace palette {
inline constexpr Colour wall{24, 24, 32};
inline constexpr Colour unreached{96, 98, 110};
inline constexpr Colour backdrop{10, 10, 14};
inline constexpr Colour one_way{255, 226, 90};
inline constexpr Colour route{255, 255, 255};
inline constexpr Colour start{70, 220, 120};
inline constexpr Colour goal{40, 220, 255};

/// From pale yellow at 0 through red to deep blue at 1.
Colour heat(double share);
}  // namespace palette

/// A cell that stays visible however small the map is drawn.
struct Mark {
  Cell cell;
  Colour colour;
  char glyph = '*';
};

/// One floor, to be drawn.
struct MapView {
  Grid grid;
  Rect bounds;
  int floor = 0;
  std::function<Colour(Cell)> colour;
  std::function<std::string(Cell)> label;  ///< Up to two characters.
  std::function<char(Cell)> glyph;         ///< For output without colour.
  std::vector<Cell> line = {};             ///< A route. Only what is on this floor is drawn.
  std::vector<Mark> marks = {};
  /// Whether a thin wall or a one-way edge forbids that step. Without it, none are drawn.
  std::function<bool(Cell, Cell)> is_barred = {};
};

Colour mix(Colour from, Colour to, double share);

/// The view's line and marks on its own floor, marks last.
std::vector<Mark> all_marks(const MapView& view);

/// Each pixel is the mean of `samples` x `samples` points. `scale` is in pixels a cell.
Image sample(const MapView& view, const Frame& frame, double scale, int samples);

void draw_disc(Image& image, Pixel centre, double radius, Colour colour);

/// Hexes are drawn as hexes. No side has more pixels than `most`.
Image draw_picture(const MapView& view, int most = 4096);

}  // namespace gridwend::draw
