// A pack comes down a corridor, and some of it goes round to take the hero from behind.
#include <iostream>
#include <string>

#include <gridwend/gridwend.hpp>

namespace gw = gridwend;

int main() {
  constexpr int width = 12;
  std::string map =
      "...#.......#"
      "...#.#####.#"
      "............";
  const gw::Mover walker{.costs = {{gw::Terrain('#'), 0}, {gw::Terrain('.'), 1}}};
  const gw::World world = gw::World::from_array(map, width, 3, {.mover = walker}).value();

  // [pack]
  gw::Crowd crowd(world);
  const gw::AgentId hero = crowd.add({8, 2}, {.team = 1}).value();
  for (const gw::Cell den : {gw::Cell{0, 0}, {0, 1}, {0, 2}}) {
    crowd.hunt(crowd.add(den).value(), hero).value();
  }
  for (int turn = 1; turn < 40; ++turn) crowd.step();
  for (const gw::AgentMove& move : crowd.step()) {
    std::cout << to_string(move.to) << ' ' << to_string(move.status) << '\n';
  }
  // [/pack]

  for (const gw::AgentId id : crowd.agents()) {
    const gw::Cell cell = crowd.cell(id).value();
    map[cell.y * width + cell.x] = id == hero ? '@' : 'w';
  }
  for (std::size_t row = 0; row < map.size(); row += width) {
    std::cout << map.substr(row, width) << '\n';
  }
}
