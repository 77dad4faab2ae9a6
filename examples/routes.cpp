#include <gridwend/gridwend.hpp>
#include <gridwend/io.hpp>
#include <iostream>
#include <thread>

namespace gw = gridwend;

int main() {
  gw::World world = gw::load_map("maps/keep.txt").value();

  // [find]
  gw::Finder finder(world);
  const gw::Overlay others{.dearer = {{{7, 3}, 8}}};  // Someone stands in the doorway.
  gw::Path path = finder
                      .find({2, 2}, gw::Destination::next_to({25, 9}),
                            {.waypoints = gw::Waypoints::any_angle, .overlay = &others})
                      .value();
  for (const gw::Cell waypoint : path.waypoints) std::cout << to_string(waypoint);
  // [/find]
  std::cout << '\n';

  // [broken]
  world.set_terrain(path.cells[5], gw::Terrain::wall).value();
  if (finder.first_broken_step(path).value()) path = finder.find({2, 2}, {24, 9}).value();
  // [/broken]
  std::cout << to_string(path.status) << ' ' << path.cost << '\n';

  // [budget]
  path = finder.find({2, 2}, {35, 15}, {.budget = 500}).value();
  while (path.status == gw::PathStatus::budget_spent) finder.resume(path, 500).value();
  // [/budget]
  std::cout << to_string(path.status) << ' ' << path.cost << '\n';

  // [reuse]
  for (const gw::Cell goal : {gw::Cell{24, 9}, gw::Cell{35, 15}}) {
    finder.find({2, 2}, goal, {.max_cost = world.steps(40)}, path).value();
    std::cout << to_string(path.status) << '\n';
  }
  // [/reuse]

  // [nearest]
  gw::GoalSet food = gw::GoalSet::create(world).value();
  for (const gw::Cell cell : {gw::Cell{24, 9}, gw::Cell{35, 15}}) food.add(cell).value();

  path = finder.find_nearest({2, 2}, food, {.overlay = &others}).value();
  if (path.goal) food.remove(*path.goal).value();  // Nobody else will go for this one.
  // [/nearest]
  std::cout << to_string(path.goal.value_or(gw::Cell{})) << '\n';

  // [facing]
  const gw::PathOptions cart{.turn_cost = world.steps(2), .facing = {0, 1}};  // It faces south.
  path = finder.find({2, 2}, {35, 15}, cart).value();
  // [/facing]
  std::cout << path.cost << '\n';

  gw::Landmarks landmarks(world);
  landmarks.update().value();

  const std::vector<gw::PathQuery> queries{{{2, 2}, gw::Cell{35, 15}}, {{35, 1}, gw::Cell{1, 16}}};
  std::vector<gw::Path> paths(queries.size());
  const auto answer = [&](std::size_t first, std::size_t count) {
    gw::Finder(world)
        .find_each(std::span(queries).subspan(first, count), std::span(paths).subspan(first, count),
                   {.landmarks = &landmarks})
        .value();
  };
  std::thread worker(answer, 0, 1);
  answer(1, 1);
  worker.join();
  std::cout << paths[0].cost << ' ' << paths[1].cost << '\n';
}
