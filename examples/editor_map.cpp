// A route between two objects of a Tiled map.

#include <iostream>

#include <gridwend/gridwend.hpp>
#include <gridwend/io.hpp>

namespace gw = gridwend;

int main() {
  // [editor_map]
  const gw::MapOptions options{.rules = {{"class:rubble", gw::Terrain{9}}}};
  const gw::MapFile map = gw::read_map("maps/crypt.tmx", options).value();
  const gw::Cell spawn = map.find("spawn").value().front();
  const gw::Cell exit = map.find("exit").value().front();
  const gw::Path path = gw::Finder(map.world).find(spawn, exit).value();
  std::cout << map.wall_rule << '\n' << path.cells.size() - 1 << " moves\n";
  // [/editor_map]
}
