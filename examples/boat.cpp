// A boat keeps to the coast, and never enters deep sea.
#include <iostream>
#include <string>

#include <gridwend/turns/turn_search.hpp>

namespace gw = gridwend;

int main() {
  constexpr int width = 9;
  std::string map =
      "..~~~~~.."
      "#..~~~..#"
      "##.....##"
      "#########";
  const gw::World world = gw::World::from_array(map, width, 4).value();
  gw::TurnSearch search(world);

  // [boat]
  const gw::Unit boat{
      .cell = {0, 0},
      .move_rate = 3,
      .terrain = {{.terrain = gw::Terrain{'.'}, .price = 1},
                  {.terrain = gw::Terrain{'#'}, .price = gw::forbidden},
                  {.terrain = gw::Terrain{'~'}, .behaviour = gw::Behaviour::dont_enter}}};
  for (const gw::TurnPosition& tile : search.explore(boat).value()) {
    map[tile.cell.y * width + tile.cell.x] = char('0' + tile.arrival_turn);
  }
  // [/boat]

  for (std::size_t row = 0; row < map.size(); row += width) {
    std::cout << map.substr(row, width) << '\n';
  }
}
