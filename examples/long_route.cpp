// A caravan crosses a wide land of meadows and marshes, by the exact search and by a hierarchy.
#include <iostream>

#include <gridwend/gridwend.hpp>

namespace gw = gridwend;

int main() {
  gw::World world = gw::World::create(600, 600).value();
  for (int y = 0; y < 600; y += 6) {
    for (int x = 0; x < 600; x += 6)
      world.fill({x, y, 6, 6}, gw::Terrain(1 + (x * x + 7 * y * y + x * y) / 36 % 7)).value();
  }

  // [hierarchy]
  gw::Hierarchy hierarchy(world);
  hierarchy.update().value();  // Call this again after edits. It redoes only what they touched.

  gw::Finder finder(world);
  const gw::Path quick = finder.find({5, 5}, {590, 420}, {.hierarchy = &hierarchy}).value();
  // [/hierarchy]
  const gw::Path cheapest = finder.find({5, 5}, {590, 420}).value();
  std::cout << quick.cost / world.steps(1) << " steps, where the cheapest takes "
            << cheapest.cost / world.steps(1) << '\n';
}
