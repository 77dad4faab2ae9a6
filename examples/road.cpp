// Plans a road from A to B: as short as can be, and among those the quickest to build.
#include <iostream>
#include <string>

#include <gridwend/turns/turn_search.hpp>

namespace gw = gridwend;

int main() {
  // [road]
  constexpr int width = 7;
  std::string map =
      "A.....B"
      "......."
      "..===..";
  const gw::World world = gw::World::from_array(map, width, 3).value();

  // Every step costs the same. The extra cost is the time that it takes to build there.
  gw::Unit surveyor{.cell = {0, 0}, .move_rate = 3};
  for (const char tile : {'A', 'B', '.', '='}) {
    surveyor.terrain.push_back({gw::Terrain(tile), 1, tile == '=' ? 0 : 2});
  }
  gw::TurnSearch search(world);
  const gw::TurnPath road = search.path(surveyor, gw::Cell{6, 0}).value();
  // [/road]

  for (const gw::TurnStep& step : road.steps) {
    char& tile = map[step.cell.y * width + step.cell.x];
    if (tile == '.' || tile == '=') tile = tile == '.' ? '+' : '#';
  }
  for (std::size_t row = 0; row < map.size(); row += width) {
    std::cout << map.substr(row, width) << '\n';
  }
  std::cout << road.steps.back().move_cost << " steps, and " << road.steps.back().extra_cost
            << " turns of work\n";
}
