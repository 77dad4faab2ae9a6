// A caravan crosses a wide land of meadows and marshes, with a hierarchy and with landmarks.
#include <iostream>
#include <vector>

#include <gridwend/gridwend.hpp>

namespace gw = gridwend;

int main() {
  gw::World world = gw::World::create(600, 600).value();
  for (int y = 0; y < 600; y += 6) {
    for (int x = 0; x < 600; x += 6)
      world.fill({x, y, 6, 6}, gw::Terrain(1 + (x * x + 7 * y * y + x * y) / 36 % 7)).value();
  }
  const gw::Cell camp{5, 5};
  const gw::Cell town{590, 420};

  // [hierarchy]
  gw::Hierarchy hierarchy(world);
  hierarchy.update().value();  // Call this again after edits. It redoes only what they touched.

  gw::Finder finder(world);
  const gw::Path quick = finder.find(camp, town, {.hierarchy = &hierarchy}).value();
  // [/hierarchy]
  std::cout << "by the hierarchy: " << quick.cost / world.steps(1) << " steps\n";

  // [estimate]
  if (const std::optional<gw::Cost> cost = finder.estimate(camp, town, hierarchy).value())
    std::cout << "at most " << *cost / world.steps(1) << " steps\n";
  // [/estimate]

  // [outline]
  std::vector<gw::Cell> stops;
  finder.outline(camp, town, hierarchy, 64, stops).value();
  gw::Cell caravan = camp;
  for (const gw::Cell stop : stops) {
    const gw::Path stretch = finder.find(caravan, stop).value();
    caravan = stretch.cells.back();  // A game would walk these cells, and then find the next ones.
  }
  // [/outline]
  std::cout << "at " << to_string(caravan) << " after " << stops.size() << " stretches\n";

  // [crowd]
  gw::Crowd crowd(world);
  crowd.set_options({.use_hierarchy = true}).value();
  // [/crowd]
  crowd.go_to(crowd.add(camp).value(), town).value();
  std::cout << "the first step: " << to_string(crowd.step()[0].status) << '\n';

  // [landmarks]
  gw::Landmarks landmarks(world);
  landmarks.update().value();

  world.fill({300, 200, 20, 1}, gw::Terrain::floor).value();  // Somebody builds a road.
  landmarks.update().value();
  const gw::Path cheapest = finder.find(camp, town, {.landmarks = &landmarks}).value();
  // [/landmarks]
  std::cout << "the cheapest: " << cheapest.cost / world.steps(1) << " steps\n";
}
