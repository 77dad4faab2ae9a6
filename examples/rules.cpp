// A village with a fire, a pawn that must stay in its yard, a hill and a river.
#include <iostream>

#include <gridwend/gridwend.hpp>

namespace gw = gridwend;

int main() {
  gw::World world = gw::World::create(20, 10, {{.neighbourhood = gw::Neighbourhood::four}}).value();

  // [layer]
  gw::CostLayer fire(world);
  fire.fill({8, 0, 2, 8}, 5).value();

  const gw::Overlay careful{.layers = {{fire, 3}}};  // A burning cell costs 3 x 5 more.
  gw::Field home(world);
  home.compute(gw::Cell{19, 0}, {.overlay = &careful}).value();
  std::cout << *home.cost({0, 0}) << '\n';  // 35: it goes round the fire.

  fire.fill({8, 3, 2, 1}, 0).value();  // Part of the fire is put out.
  home.update().value();
  std::cout << *home.cost({0, 0}) << '\n';  // 25
  // [/layer]

  // [area]
  gw::CostLayer yard(world);
  yard.clear(gw::forbidden).value();    // Everything is barred,
  yard.fill({0, 0, 6, 10}, 0).value();  // but for this.

  gw::Crowd crowd(world);
  const gw::AgentId pawn = crowd.add({1, 1}).value();
  const gw::LayerWeight layers[] = {{yard}, {fire, 3}};
  crowd.set_layers(pawn, layers).value();
  crowd.go_to(pawn, gw::Cell{15, 1}).value();
  std::cout << to_string(crowd.step()[0].status) << '\n';  // no_route
  // [/area]

  // [heights]
  world.fill_height({12, 0, 3, 10}, 2).value();  // A hill, with a ramp at its south end.
  world.set_height({11, 9}, 1).value();
  const gw::MoverId knight =
      world.add_mover({.climbing = {.max_up = 1, .max_down = 2, .up_cost = 4}}).value();
  gw::Finder finder(world, knight);
  std::cout << finder.find({10, 9}, {16, 9}).value().cost << '\n';            // 6 steps + 2 x 4
  std::cout << world.is_reachable({16, 9}, {10, 9}, knight).value() << '\n';  // 0: no way back up.
  // [/heights]

  // [sides]
  for (int y = 1; y < 10; ++y)  // A river between two columns, with a bridge in row 0.
    world.set_side_cost({3, y}, {4, y}, 6).value();
  std::cout << finder.find({3, 1}, {4, 1}).value().cost << '\n';  // 3, by the bridge.
  std::cout << finder.find({3, 8}, {4, 8}).value().cost << '\n';  // 7, by wading.
  // [/sides]
}
