// Aims spells on a hex map that wraps from east to west.
#include <iostream>
#include <vector>

#include <gridwend/grid/geometry.hpp>
#include <gridwend/grid/projection.hpp>

namespace gw = gridwend;

void print(const char* name, const std::vector<gw::Cell>& cells) {
  std::cout << name;
  for (const gw::Cell cell : cells) std::cout << ' ' << to_string(cell);
  std::cout << '\n';
}

int main() {
  // [shapes]
  const gw::Grid grid{.layout = gw::Layout::hex_odd_r, .wrap = gw::Wrap::x};
  const gw::Geometry map{grid, gw::Rect{0, 0, 12, 8}};  // Or {world.grid(), world.bounds()}.
  const gw::Cell mage{0, 2};

  std::vector<gw::Cell> cells;
  map.ring(mage, 1, cells).value();
  print("nova", cells);
  map.line(mage, {9, 3}, cells).value();
  print("bolt", cells);
  print("bolt's end, turned", {map.rotated({9, 3}, mage, -1).value()});
  // [/shapes]

  // [pixels]
  const auto screen =
      gw::Projection::create(grid, {.width = 28, .height = 32, .origin = {14, 16}}).value();
  const gw::Cell clicked = grid.wrapped(screen.cell_at({-20, 90}).value(), *map.bounds);
  const gw::Pixel marker = screen.centre(map.nearest_image(clicked, mage).value());
  std::cout << to_string(clicked) << " is drawn at " << marker.x << ',' << marker.y << '\n';
  // [/pixels]
}
