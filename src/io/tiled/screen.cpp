#include "io/tiled/screen.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "io/text.hpp"

namespace gridwend::detail {
namespace {

/// The index of the member's word; 0 if it is absent.
int choice_of(MapLoad& load, const Node& map, const char* key,
              std::initializer_list<std::string_view> words) {
  if (map.find(key) == nullptr) return 0;
  const auto* found = std::ranges::find(words, map[key]);
  if (found != words.end()) return int(found - words.begin());
  load.refuse(*map.find(key), key, " is ", in_quotes(map[key]), ", not one of ",
              listed({words.begin(), words.end()}));
  return 0;
}

/// By the even-odd rule. The top and left borders are inside.
bool is_inside(Pixel point, const std::vector<Pixel>& outline) {
  bool inside = false;
  Pixel from = outline.back();
  for (const Pixel to : outline) {
    if ((from.y > point.y) != (to.y > point.y))
      inside ^= point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
    from = to;
  }
  return inside;
}

}  // namespace

std::optional<Screen> Screen::read(MapLoad& load, const Node& map) {
  enum Orientation { orthogonal, oblique, isometric, staggered, hexagonal };
  const int orientation = choice_of(
      load, map, "orientation", {"orthogonal", "oblique", "isometric", "staggered", "hexagonal"});
  TileShape shape{double(load.size(map, "tilewidth")), double(load.size(map, "tileheight"))};
  shape.isometric = orientation == isometric;
  Layout layout = Layout::square;
  Pixel push;
  if (orientation >= staggered) {
    const int by_columns = choice_of(load, map, "staggeraxis", {"y", "x"});
    const int is_even = choice_of(load, map, "staggerindex", {"odd", "even"});
    layout = Layout(int(Layout::hex_odd_r) + 2 * by_columns + is_even);
    // Tiled works in whole pixels, so it halves these lengths and drops the fractions.
    double& along = by_columns != 0 ? shape.width : shape.height;
    double& across = by_columns != 0 ? shape.height : shape.width;
    const auto side = double(load.whole(map, "hexsidelength", 0, INT_MAX, 0));
    shape.hex_side = orientation == hexagonal ? std::min(side, along) : 0;
    along = std::max(1.0, *shape.hex_side + 2 * std::floor((along - *shape.hex_side) / 2));
    across = std::max(1.0, 2 * std::floor(across / 2));
    (by_columns != 0 ? push.y : push.x) = is_even * across / 2;
  }
  shape.origin = {shape.isometric ? 0 : shape.width / 2 + push.x, shape.height / 2 + push.y};
  const Result<Projection> projection = Projection::create({layout}, shape);
  if (!load.accept(&map, projection)) return std::nullopt;
  Screen screen(*projection);
  // A diamond is drawn as a hex whose upright sides have no length.
  const int to_diamonds = int(Layout::staggered_odd_r) - int(Layout::hex_odd_r);
  screen.layout_ = orientation == staggered ? Layout(int(layout) + to_diamonds) : layout;
  screen.tile_ = {shape.width, shape.height};
  screen.is_isometric_ = shape.isometric;
  return screen;
}

Pixel Screen::project(Pixel position) const {
  if (!is_isometric_) return position;
  return {(position.x - position.y) * tile_.x / (2 * tile_.y), (position.x + position.y) / 2};
}

void Screen::cover(MapLoad& load, const Node& place, const Figure& figure, Rect bounds,
                   FunctionRef<void(Cell)> visit) const {
  Cell least{INT_MAX, INT_MAX};
  Cell most{INT_MIN, INT_MIN};
  for (const Pixel point : figure.points) {
    const Result<Cell> cell = cell_at(point);
    if (!load.accept(&place, cell)) return;
    least = {std::min(least.x, cell->x - 1), std::min(least.y, cell->y - 1)};
    most = {std::max(most.x, cell->x + 1), std::max(most.y, cell->y + 1)};
  }
  least = {std::max(least.x, bounds.x), std::max(least.y, bounds.y)};
  most = {std::min(most.x, bounds.x + bounds.width - 1),
          std::min(most.y, bounds.y + bounds.height - 1)};
  if (least.x > most.x || least.y > most.y) return;

  bool has_covered = false;
  const double area = double(most.x - least.x + 1) * (most.y - least.y + 1);
  if (figure.is_closed && load.spend_cells(place, area * double(figure.points.size()))) {
    for (Cell cell = least; cell.y <= most.y; ++cell.y) {
      for (cell.x = least.x; cell.x <= most.x; ++cell.x) {
        if (!is_inside(projection_.centre(cell), figure.points)) continue;
        has_covered = true;
        visit(cell);
      }
    }
  }
  Pixel from = figure.is_closed ? figure.points.back() : figure.points.front();
  for (const Pixel to : figure.points) {
    const double steps =
        std::ceil(8 * std::hypot((to.x - from.x) / tile_.x, (to.y - from.y) / tile_.y)) + 1;
    if (has_covered || !load.spend_cells(place, 16 * steps)) return;
    for (std::int64_t step = 0; step < std::int64_t(steps); ++step) {
      const double share = (double(step) + 0.5) / steps;
      const Result<Cell> cell =
          cell_at({std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)});
      if (cell) visit(*cell);
    }
    from = to;
  }
}

}  // namespace gridwend::detail
