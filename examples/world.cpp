#include <gridwend/gridwend.hpp>
#include <iostream>

namespace gw = gridwend;

int main() {
  // [array]
  enum Tile : std::uint8_t { rock, grass, water, door };
  const std::vector<Tile> tiles{grass, grass, door,  grass,  //
                                grass, water, water, grass,  //
                                grass, grass, rock,  grass};
  const gw::Mover walker{.tiles = {{gw::Terrain{rock}, gw::forbidden},
                                   {gw::Terrain{grass}, 1},
                                   {gw::Terrain{water}, gw::forbidden},
                                   {gw::Terrain{door}, 2}}};
  const gw::Grid grid{.neighbourhood = gw::Neighbourhood::four};
  gw::World world = gw::World::from_array(tiles, 4, 3, {grid, walker}).value();
  // [/array]

  // [movers]
  gw::Mover swimmer = walker;
  swimmer.tiles.push_back({gw::Terrain{water}, 1});  // The last entry for an id counts.
  const gw::MoverId frog = world.add_mover(swimmer).value();
  const gw::MoverId ogre =
      world.add_mover({.footprint = gw::square_footprint(2), .tiles = walker.tiles}).value();
  // [/movers]

  // [floors]
  const int cellar = world.add_floor({0, 0, 3, 3}).value();
  world.add_way({.from = {3, 2}, .to = {0, 0, cellar}, .kind = gw::WayKind::pit}).value();
  world.set_edge({0, 0}, {1, 0}, gw::Edge::wall).value();
  // [/floors]

  std::cout << std::boolalpha;
  // [regions]
  std::cout << world.is_reachable({0, 0}, {2, 2, cellar}, frog).value() << '\n';  // true
  std::cout << world.is_reachable({2, 2, cellar}, {0, 0}, frog).value() << '\n';  // false
  std::cout << world.would_cut_off({2, 0}).value() << '\n';                       // true
  // [/regions]
  std::cout << world.entry_cost({0, 0, cellar}, ogre).value() << '\n';

  // [rooms]
  gw::Mover air = swimmer;
  air.tiles.push_back({gw::Terrain{door}, gw::forbidden});
  gw::RegionMap rooms(world, world.add_mover(air).value());
  rooms.clear_changed().value();

  world.fill({1, 0, 1, 3}, gw::Terrain{rock}).value();  // This cuts a room in two.
  const std::vector<int> changed = rooms.changed().value();
  for (const int name : changed) {
    if (rooms.contains(name).value()) std::cout << rooms.region(name).value().size << " cells\n";
  }
  // [/rooms]
}
