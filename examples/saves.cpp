// A game is saved and loaded, rolled back, and copied for a worker thread to search.
#include <iostream>
#include <vector>

#include <gridwend/gridwend.hpp>

namespace gw = gridwend;

int main() {
  gw::World world = gw::World::create(40, 20).value();
  gw::Crowd crowd(world);
  const gw::AgentId orc = crowd.add({0, 0}).value();
  crowd.go_to(orc, gw::Cell{39, 19}).value();
  for (int tick = 0; tick < 5; ++tick) crowd.step();

  // [save]
  const std::vector<std::uint8_t> world_bytes = world.to_bytes().value();
  const std::vector<std::uint8_t> crowd_bytes = crowd.to_bytes().value();

  gw::World loaded_world = gw::World::from_bytes(world_bytes).value();
  gw::Crowd loaded_crowd = gw::Crowd::from_bytes(loaded_world, crowd_bytes).value();
  std::cout << "the orc goes on to " << to_string(loaded_crowd.step()[0].to) << '\n';
  // [/save]

  // [rollback]
  gw::World past_world = world.clone();
  gw::Crowd past_crowd = crowd.clone(past_world).value();

  world.fill({6, 0, 1, 19}, gw::Terrain::wall).value();  // Play on, with a guess at the input.
  for (int tick = 0; tick < 8; ++tick) crowd.step();

  world.copy_from(past_world).value();  // The guess was wrong: go back, the world first.
  crowd.copy_from(past_crowd).value();
  std::cout << "again it goes on to " << to_string(crowd.step()[0].to) << '\n';
  // [/rollback]

  // [snapshot]
  gw::World snapshot = world.clone();  // Workers read this, each with a finder of its own.
  gw::Finder finder(snapshot);

  world.fill({20, 0, 1, 20}, gw::Terrain::wall).value();  // The game edits while they search.
  std::cout << "before: " << to_string(finder.find({0, 0}, {39, 0}).value().status) << '\n';

  snapshot.copy_from(world).value();  // Once no worker is searching, catch up.
  std::cout << "after: " << to_string(finder.find({0, 0}, {39, 0}).value().status) << '\n';
  // [/snapshot]
}
