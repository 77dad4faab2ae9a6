// Finds what is near the player: treasure that stays put, and monsters that move.
#include <iostream>
#include <vector>

#include <gridwend/spatial/kd_tree.hpp>
#include <gridwend/spatial/quadtree.hpp>

namespace gw = gridwend;

int main() {
  // [kd_tree]
  const std::vector<gw::Point> chests{{2, 3}, {13, 14}, {40, 8}, {11, 9}};
  const gw::KdTree treasure = gw::KdTree::build(chests).value();
  const gw::Point player{10, 10};

  std::vector<gw::KdTree::Hit> hits;  // Keep it between frames, and queries allocate nothing.
  treasure.nearest(player, 2, hits).value();
  for (const auto& [chest, distance] : hits) {
    std::cout << "chest " << chest << " is " << distance << " away\n";
  }
  // [/kd_tree]

  // [quadtree]
  constexpr gw::Teams friends = 1, foes = 2;
  gw::Quadtree actors = gw::Quadtree::create({.metric = gw::Metric::chebyshev}).value();
  actors.add({.at = {11, 10}, .teams = friends}).value();
  actors.add({.at = {17, 10}, .radius = 2, .teams = foes}).value();
  const gw::ObjectId orc = actors.add({.at = {30, 30}, .teams = foes}).value();
  actors.move(orc, {14, 6}).value();

  std::vector<gw::ObjectId> in_range;
  actors.within(player, 5, in_range, {.teams = foes}).value();
  std::cout << in_range.size() << " foes within 5\n";

  actors.remove(orc).value();
  std::cout << actors.move(orc, player).error().message << '\n';
  // [/quadtree]
}
