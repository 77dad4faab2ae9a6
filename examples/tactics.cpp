// One turn of a hex battle under fog: the range, the attack, the threats and an ambush.
#include <iostream>
#include <vector>

#include <gridwend/turns/turn_search.hpp>

namespace gw = gridwend;

int main() {
  // [tactics]
  const gw::World world = gw::World::create(30, 20, {{.layout = gw::Layout::hex_odd_r}}).value();
  const gw::Unit archer{.cell = {10, 10}, .move_rate = 5};
  const gw::Unit orc{.cell = {8, 6}, .move_rate = 2};
  const gw::Unit lurker{.cell = {14, 10}, .move_rate = 2};
  const gw::TurnOptions view{
      .rules = gw::wesnoth_rules(),
      .occupants = {{{9, 10}, gw::Side::friendly}, {orc.cell}, {lurker.cell}},
      .is_known = [](gw::Cell cell) { return cell.x < 13; },
      .unknown_price = 1};

  gw::TurnSearch search(world);
  const std::vector<gw::TurnPosition> range = search.range(archer, view).value();
  const std::vector<gw::Border> rim = search.outline();
  const gw::TurnPath hovered = search.path_to({15, 10});

  const auto in_bowshot = [&](gw::Cell from) { return world.grid().distance(from, orc.cell) == 2; };
  const std::vector<gw::TurnPosition> perches =
      search.attack_tiles(archer, in_bowshot, view).value();
  const std::vector<gw::Threat> threats = search.threats(std::vector{orc, lurker}, view).value();
  const gw::TurnPath walked = search.walk(archer, hovered, view).value();
  // [/tactics]

  std::cout << range.size() << " hexes in range, with " << rim.size() << " sides on the rim\n"
            << perches.size() << " to shoot from, and " << threats.size() << " under threat\n"
            << "the walk to " << to_string(hovered.steps.back().cell) << " ends at "
            << to_string(walked.steps.back().cell) << '\n';
}
