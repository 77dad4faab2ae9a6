// A colony of 500 haulers on four floors of 256x256, with a miner and a builder at work.
#include <array>
#include <deque>
#include <gridwend/gridwend.hpp>
#include <iostream>
#include <map>
#include <random>
#include <thread>

namespace gw = gridwend;

namespace {

constexpr int side = 256;
constexpr int floors = 4;
constexpr int room_side = 16;

/// Rooms with one-wide tunnels between them.
std::vector<std::uint8_t> tunnels() {
  std::vector<std::uint8_t> is_open;
  for (int i = 0; i < side * side; ++i) {
    const int x = i % room_side;
    const int y = i / side % room_side;
    is_open.push_back((x > 3 && y > 3) || x == 9 || y == 9);
  }
  return is_open;
}

// [world]
gw::World make_world() {
  gw::World world = gw::World::empty().value();
  for (int floor = 0; floor < floors; ++floor) {
    world.add_floor({0, 0, side, side}, tunnels()).value();
    for (int at = 6 + floor; floor > 0 && at < side; at += 2 * room_side)
      world.add_way({{at, at, floor - 1}, {at, at, floor}, gw::WayKind::stairs}).value();
  }
  return world;
}
// [/world]

gw::Point point_of(gw::Cell cell) { return {float(cell.x), float(cell.y)}; }

// [things]
struct Item {
  gw::Cell cell;
  int kind = 0;
  bool is_claimed = false;
};

struct Hauler {
  gw::ObjectId marker;              // In the index of its floor.
  std::optional<gw::ObjectId> job;  // The item that it is fetching.
  int job_floor = 0;
};
// [/things]

class Colony {
 public:
  Colony() {
    // [stores]
    for (const int kind : {0, 1}) {
      std::vector<gw::Cell> shelves(64);
      for (int i = 0; i < 64; ++i) shelves[i] = {i % 8 * 32 + 12, i / 8 * 32 + 12, kind * 2};
      stores_.emplace_back(world_).compute(shelves).value();
    }
    for (int i = 0; i < 4000; ++i) {
      const gw::Cell cell = any_cell(gw::Terrain::floor);
      items_[cell.floor][item_index_[cell.floor].add({point_of(cell)}).value()] = {cell, i % 2};
    }
    // [/stores]
    while (haulers_.size() < 500) {
      const gw::Cell cell = any_cell(gw::Terrain::floor);
      if (const gw::Result<gw::AgentId> id = crowd_.add(cell))
        haulers_[*id].marker = hauler_index_[cell.floor].add({point_of(cell)}).value();
    }
  }

  // [tick]
  void tick() {
    dig_and_build();
    for (gw::Field& store : stores_) store.update().value();
    plan_routes();
    int searches_left = 20;
    for (const gw::AgentMove& move : crowd_.step()) {
      Hauler& hauler = haulers_.at(move.agent);
      track(hauler, move);
      if (move.status == gw::AgentStatus::arrived) arrive(hauler, move.agent);
      if (move.status == gw::AgentStatus::no_route) give_up(hauler, move.agent);
      if (move.status == gw::AgentStatus::idle && searches_left-- > 0)
        find_job(hauler, move.agent, move.to);
    }
  }
  // [/tick]

  // [threads]
  /// How many haulers are near the middle of each floor, if that has a way to the first shelf.
  std::array<std::size_t, floors> census() const {
    std::array<std::size_t, floors> counts{};
    std::array<std::thread, floors> threads;
    for (int floor = 0; floor < floors; ++floor) {
      threads[floor] = std::thread([&, floor] {
        if (world_.is_reachable({137, 137, floor}, {12, 12}).value())
          counts[floor] = hauler_index_[floor].count_within({137, 137}, 16).value();
      });
    }
    for (std::thread& thread : threads) thread.join();
    return counts;
  }
  // [/threads]

  std::vector<gw::Cell> positions() const {
    std::vector<gw::Cell> cells;
    for (const gw::AgentId id : crowd_.agents()) cells.push_back(*crowd_.cell(id));
    return cells;
  }

  /// Whether a repaired field equals a fresh one on every floor.
  bool is_repaired_exactly() const {
    std::vector<gw::Cell> shelves;
    stores_[0].cells_between(0, 0, shelves);
    gw::Field fresh(world_);
    fresh.compute(shelves).value();
    std::vector<gw::Cost> repaired(side * side), expected(side * side);
    for (int floor = 0; floor < floors; ++floor) {
      stores_[0].copy_costs(repaired, floor).value();
      fresh.copy_costs(expected, floor).value();
      if (repaired != expected) return false;
    }
    return true;
  }

  std::map<std::string_view, int> tally;

 private:
  gw::Cell any_cell(gw::Terrain terrain) {
    while (true) {
      const gw::Cell cell{int(dice_() % side), int(dice_() % side), int(dice_() % floors)};
      if (world_.terrain(cell) == terrain) return cell;
    }
  }

  // [job]
  void find_job(Hauler& hauler, gw::AgentId id, gw::Cell at) {
    const auto free_item = [&](int floor, gw::ObjectId object) -> std::optional<gw::Cell> {
      const Item& item = items_[floor].at(object);
      if (item.is_claimed || !world_.is_reachable(at, item.cell).value()) return {};
      return item.cell;
    };
    const std::array<const gw::Quadtree*, floors> trees{&item_index_[0], &item_index_[1],
                                                        &item_index_[2], &item_index_[3]};
    scout_.nearest_objects(at, trees, free_item, found_, {.max_cost = world_.steps(100)}).value();
    if (found_.empty()) return;

    hauler.job = found_[0].id;
    hauler.job_floor = found_[0].cell.floor;
    items_[hauler.job_floor].at(*hauler.job).is_claimed = true;
    crowd_.go_beside(id, found_[0].cell).value();
  }
  // [/job]

  // [arrive]
  void arrive(Hauler& hauler, gw::AgentId id) {
    if (!hauler.job) {
      ++tally["loads stored"];
      return crowd_.stop(id).value();
    }
    crowd_.follow(id, stores_[items_[hauler.job_floor].at(*hauler.job).kind]).value();
    item_index_[hauler.job_floor].remove(*hauler.job).value();
    items_[hauler.job_floor].erase(*hauler.job);
    hauler.job.reset();
  }

  void give_up(Hauler& hauler, gw::AgentId id) {
    if (hauler.job) items_[hauler.job_floor].at(*hauler.job).is_claimed = false;
    hauler.job.reset();
    crowd_.stop(id).value();
  }
  // [/arrive]

  // [track]
  void track(Hauler& hauler, const gw::AgentMove& move) {
    if (move.to.floor == move.from.floor)
      return hauler_index_[move.to.floor].move(hauler.marker, point_of(move.to)).value();
    hauler_index_[move.from.floor].remove(hauler.marker).value();
    hauler.marker = hauler_index_[move.to.floor].add({point_of(move.to)}).value();
  }
  // [/track]

  // [plan]
  void plan_routes() {
    constexpr gw::Work budget = 20'000;
    if (!rocks_.empty() && world_.terrain(rocks_.front()) != gw::Terrain::wall) {
      rocks_.pop_front();  // The job has died. The next `find` drops its paused search.
      plan_ = {};
    }
    if (rocks_.empty()) return;

    if (plan_.status == gw::PathStatus::budget_spent) {
      finder_.resume(plan_, budget).value();
    } else {
      const gw::Destination face = gw::Destination::next_to(rocks_.front());
      finder_.find(camp_, face, {.budget = budget}, plan_).value();
    }
    if (plan_.status == gw::PathStatus::budget_spent) return;
    if (plan_.status == gw::PathStatus::found) routes_.emplace(rocks_.front(), plan_);
    ++tally[plan_.status == gw::PathStatus::found ? "routes planned" : "rocks out of reach"];
    rocks_.pop_front();
  }
  // [/plan]

  // [edit]
  void dig_and_build() {
    if (rocks_.empty()) rocks_.push_back(any_cell(gw::Terrain::wall));
    world_.set_terrain(any_cell(gw::Terrain::wall), gw::Terrain::floor).value();

    for (int i = 0; i < 3; ++i) {
      const gw::Cell site = any_cell(gw::Terrain::floor);
      if (crowd_.agent_at(site) || world_.would_cut_off(site).value()) continue;
      world_.set_terrain(site, gw::Terrain::wall).value();
      ++tally["walls built"];
    }

    for (auto route = routes_.begin(); route != routes_.end();) {
      if (!finder_.first_broken_step(route->second).value()) {
        ++route;
        continue;
      }
      ++tally["routes broken"];
      rocks_.push_back(route->first);
      route = routes_.erase(route);
    }
  }
  // [/edit]

  // [members]
  gw::World world_ = make_world();
  std::vector<gw::Field> stores_;  // One for each kind of item.
  std::array<gw::Quadtree, floors> item_index_, hauler_index_;
  std::array<std::map<gw::ObjectId, Item>, floors> items_;
  std::map<gw::AgentId, Hauler> haulers_;
  gw::Crowd crowd_{world_};
  gw::Scout scout_{world_};
  gw::Finder finder_{world_};
  // [/members]
  std::vector<gw::Reached<gw::ObjectId>> found_;

  gw::Cell camp_{137, 137};
  std::deque<gw::Cell> rocks_;           // Marked for mining, and waiting for a route.
  gw::Path plan_;                        // For the first of them.
  std::map<gw::Cell, gw::Path> routes_;  // From the camp to each marked rock.
  std::minstd_rand dice_;
};

}  // namespace

int main() {
  // [replay]
  Colony colony, replay;
  for (int tick = 0; tick < 120; ++tick) {
    colony.tick();
    replay.tick();
  }
  std::cout << "the replay " << (replay.positions() == colony.positions() ? "agrees" : "differs");
  // [/replay]
  std::cout << "\nthe repaired field " << (colony.is_repaired_exactly() ? "agrees" : "differs");
  std::cout << "\nnear the middle of each floor:";
  for (const std::size_t count : colony.census()) std::cout << ' ' << count;
  std::cout << '\n';
  for (const auto& [what, count] : colony.tally) std::cout << what << ": " << count << '\n';
}
