// 500 haulers carry stone from a quarry to a store on the floor above, through tunnels one cell
// wide, while walls are dug and built in every frame.
#include <iostream>
#include <map>
#include <random>

#include <gridwend/gridwend.hpp>

namespace gw = gridwend;

namespace {

constexpr int side = 97;
constexpr int room_side = 12;

/// Two floors of rooms, with a door in each wall and stairs in every fourth room.
gw::World dig_colony() {
  gw::World world = gw::World::create(side, side).value();
  world.add_floor({0, 0, side, side}).value();
  for (int floor = 0; floor < 2; ++floor) {
    for (int i = 0; i < side * side; ++i) {
      const int x = i % side % room_side;
      const int y = i / side % room_side;
      if ((x == 0 || y == 0) && x + y != room_side / 2)
        world.set_terrain({i % side, i / side, floor}, gw::Terrain::wall).value();
    }
  }
  for (int y = 3; y < side; y += 2 * room_side) {
    for (int x = 3; x < side; x += 2 * room_side) world.add_way({{x, y, 0}, {x, y, 1}}).value();
  }
  return world;
}

class Colony {
 public:
  explicit Colony(int haulers) {
    std::vector<gw::Cell> shelves;
    for (int x = 6; x < side; x += room_side) shelves.push_back({x, 42, 1});
    store_.compute(shelves).value();
    while (int(crowd_.size()) < haulers) {
      if (const gw::Result<gw::AgentId> hauler = crowd_.add(any_cell())) give_job(*hauler);
    }
  }

  // [frame]
  void frame() {
    dig_and_build();
    store_.update().value();  // The crowd sees to the maps of its own.

    for (const gw::AgentMove& move : crowd_.step()) {
      ++tally[move.status];
      const bool has_arrived = move.status == gw::AgentStatus::arrived;
      if (has_arrived && !is_laden_[move.agent]) {
        is_laden_[move.agent] = true;
        crowd_.follow(move.agent, store_).value();
      } else if (has_arrived || move.status == gw::AgentStatus::no_route) {
        loads += int(has_arrived);
        give_job(move.agent);
      }
    }
  }
  // [/frame]

  int loads = 0;
  int dug = 0;
  int built = 0;
  std::map<gw::AgentStatus, int> tally;

 private:
  gw::Cell any_cell() { return {1 + int(dice_() % (side - 2)), 1 + int(dice_() % (side - 2))}; }

  void give_job(gw::AgentId hauler) {
    is_laden_[hauler] = false;
    crowd_.go_next_to(hauler, any_cell()).value();
  }

  void dig_and_build() {
    gw::Cell rock = any_cell();
    while (world_.terrain(rock) != gw::Terrain::wall) rock = any_cell();
    world_.set_terrain(rock, gw::Terrain::floor).value();
    ++dug;

    gw::Cell site = any_cell();
    while (world_.terrain(site) == gw::Terrain::wall || crowd_.agent_at(site) ||
           world_.would_cut_off(site).value())
      site = any_cell();
    world_.set_terrain(site, gw::Terrain::wall).value();
    ++built;
  }

  gw::World world_ = dig_colony();
  gw::Field store_{world_};
  gw::Crowd crowd_{world_};
  std::map<gw::AgentId, bool> is_laden_;
  std::minstd_rand dice_;
};

}  // namespace

int main() {
  Colony colony(500);
  for (int frame = 0; frame < 300; ++frame) colony.frame();
  std::cout << "300 frames: " << colony.dug << " walls dug, " << colony.built << " built, "
            << colony.loads << " loads stored\n";
  for (const auto& [status, count] : colony.tally)
    std::cout << to_string(status) << ": " << count << '\n';
}
