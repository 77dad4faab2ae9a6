#include <gridwend/gridwend.hpp>
#include <gridwend/io.hpp>
#include <iostream>

namespace gw = gridwend;

int main() {
  // [world]
  gw::World world = gw::World::create(10, 3).value();
  const int cellar = world.add_floor({0, 0, 10, 3}).value();
  const gw::WayId ladder =
      world.add_way({{0, 1}, {0, 1, cellar}, gw::WayKind::ladder, 1, false, gw::Cover::open})
          .value();
  world.add_lift({.stops = {{9, 1}, {9, 1, cellar}}}).value();
  const gw::MoverId ghoul = world.add_mover({.body = gw::Body{.climbs = true}}).value();
  const gw::MoverId hound = world.add_mover({.body = gw::Body{.width = 900}}).value();
  // [/world]

  // [chase]
  gw::Pursuit chase = gw::Pursuit::create(world).value();
  chase.add({.cell = {4, 1}, .mover = ghoul, .tag = 1}).value();
  chase.add({.cell = {5, 1}, .mover = hound, .tag = 2}).value();
  chase.move_party({0, 1}).value();
  chase.move_party({0, 1, cellar}, ladder).value();
  chase.move_party({4, 1, cellar}).value();

  while (chase.time() < 10'000) {
    chase.step(20).value();
    for (const gw::ChaseEvent& event : chase.events())
      std::cout << event.time << " ms: " << event.tag << ' ' << to_string(event.kind) << '\n';
  }
  // [/chase]

  // [save]
  const std::string text = gw::format_chase_save(chase.save());
  chase.restore(gw::parse_chase_save(text).value()).value();
  // [/save]
  for (const gw::HunterOrder& order : chase.orders())
    std::cout << order.tag << " is at " << to_string(order.cell) << '\n';
}
