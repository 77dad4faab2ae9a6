// [first]
#include <gridwend/gridwend.hpp>
#include <gridwend/io.hpp>
#include <iostream>

namespace gw = gridwend;

int main() {
  gw::World world = gw::load_map("maps/keep.txt").value();

  gw::Field hunt(world);  // The cost from every cell to the goal.
  hunt.compute(gw::Cell{30, 9}).value();
  std::cout << "a monster steps to " << to_string(*hunt.next({2, 2})) << '\n';

  world.set_terrain({7, 3}, gw::Terrain::wall).value();  // A door shuts.
  hunt.update().value();                                 // Only what that changed is redone.
  std::cout << "and now to " << to_string(*hunt.next({2, 2})) << '\n';

  gw::Finder finder(world);
  const gw::Path path = finder.find({2, 2}, {35, 15}).value();
  std::cout << path.cells.size() << " cells, " << path.cost / world.steps(1) << " steps\n";
}
// [/first]
