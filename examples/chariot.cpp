// A chariot goes to enemy cities, but not through them.
#include <iostream>
#include <vector>

#include <gridwend/turns/turn_search.hpp>

namespace gw = gridwend;

int main() {
  const gw::World world =
      gw::World::create(7, 2, {.grid = {.neighbourhood = gw::Neighbourhood::four}}).value();
  gw::TurnSearch search(world);

  // [chariot]
  const std::vector<gw::Cell> cities{{2, 0}, {5, 0}};
  gw::TurnLayers layers(world);
  for (const gw::Cell city : cities) {
    layers.set(gw::TurnLayer::behaviour, city, int(gw::Behaviour::dont_leave)).value();
  }
  const gw::Unit chariot{.cell = {0, 0}, .move_rate = 2};
  for (const gw::Cell city : cities) {
    const gw::TurnPath path = search.path(chariot, city, {.layers = &layers}).value();
    for (const gw::TurnStep& step : path.steps) {
      std::cout << to_string(step.cell) << (step.ends_turn ? " | " : " ");
    }
    std::cout << "in turn " << path.steps.back().arrival_turn << '\n';
  }
  // [/chariot]
}
