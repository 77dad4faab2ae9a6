// A colony of 500 haulers and 20 miners on four floors of 256x256, with a builder at work.
#include <array>
#include <cstdlib>
#include <gridwend/gridwend.hpp>
#include <iostream>
#include <random>
#include <thread>

namespace gw = gridwend;

namespace {

thread_local std::size_t allocations = 0;  // Counted by `operator new`, below.

constexpr int side = 256;
constexpr int floors = 4;
constexpr int room_side = 16;
constexpr int hauler_count = 500;
constexpr int miner_count = 20;
constexpr int item_count = 4000;

// [budgets]
constexpr gw::Work route_budget = 200'000;   // For the whole crowd, in each tick.
constexpr gw::Work repair_budget = 100'000;  // For each stockpile's field.
constexpr int searches_per_tick = 10;        // For work.
// [/budgets]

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
gw::Point place_of(gw::Cell cell) { return point_of({cell.x + cell.floor * side, cell.y}); }

// [things]
struct Item {
  gw::Cell cell;
  int kind = 0;
  bool is_claimed = false;
};

enum class Job { none, fetching, storing, mining };

struct Worker {
  gw::ObjectId marker;  // In the index of workers.
  bool is_miner = false;
  Job job = Job::none;
  gw::Cell target = {};    // The item's cell, or the rock.
  gw::ObjectId item = {};  // In the index of the target's floor.
};
// [/things]

struct Tally {
  int stored = 0, mined = 0, out_of_reach = 0, cancelled = 0, built = 0, refused = 0;
};

class Colony {
 public:
  Colony() {
    // [stores]
    for (const int kind : {0, 1}) {
      std::vector<gw::Cell> shelves(64);
      for (int i = 0; i < 64; ++i) shelves[i] = {i % 8 * 32 + 12, i / 8 * 32 + 12, kind * 2};
      stores_.emplace_back(world_).compute(shelves).value();
    }
    crowd_.set_options({.budget = route_budget}).value();
    // [/stores]
    mined_.reserve(miner_count);
    for (std::vector<Item>& items : items_) items.resize(item_count);
    for (int i = 0; i < item_count; ++i) drop_item();
    while (workers_.size() < hauler_count + miner_count) {
      const gw::Cell cell = any_cell(gw::Terrain::floor);
      if (!crowd_.add(cell)) continue;
      const gw::ObjectId marker = worker_index_.add({place_of(cell)}).value();
      workers_.push_back({marker, workers_.size() < miner_count});
    }
  }

  // [tick]
  void tick() {
    edit_map();
    run_workers();
  }

  void run_workers() {
    for (gw::Field& store : stores_) store.update(repair_budget).value();

    int searches_left = searches_per_tick;
    for (const gw::AgentMove& move : crowd_.step()) {
      Worker& worker = workers_[move.agent.slot];
      worker_index_.move(worker.marker, place_of(move.to)).value();
      if (move.status == gw::AgentStatus::no_route || has_lost_its_target(worker)) {
        cancel(worker, move.agent);
      } else if (move.status == gw::AgentStatus::arrived) {
        arrive(worker, move.agent);
      } else if (worker.job == Job::none && searches_left-- > 0) {
        worker.is_miner ? find_rock(worker, move) : find_item(worker, move);
      }
    }
  }
  // [/tick]

  // [edit]
  void edit_map() {
    for (const gw::Cell rock : mined_) world_.set_terrain(rock, gw::Terrain::floor).value();
    mined_.clear();
    for (int i = 0; i < 3; ++i) {
      const gw::Cell site = any_cell(gw::Terrain::floor);
      const bool is_refused = crowd_.agent_at(site) || world_.would_cut_off(site).value();
      if (!is_refused) world_.set_terrain(site, gw::Terrain::wall).value();
      ++(is_refused ? tally.refused : tally.built);
    }
  }
  // [/edit]

  /// All that has been spent under the budgets.
  gw::Work work_done() const {
    return crowd_.work_done() + stores_[0].work_done() + stores_[1].work_done();
  }

  // [threads]
  /// How many workers are near the middle of each floor, if that has a way to the first shelf.
  std::array<std::size_t, floors> census() const {
    std::array<std::size_t, floors> counts{};
    std::array<std::thread, floors> threads;
    for (int floor = 0; floor < floors; ++floor) {
      threads[floor] = std::thread([&, floor] {
        if (world_.is_reachable({137, 137, floor}, {12, 12}).value())
          counts[floor] = worker_index_.count_within(place_of({137, 137, floor}), 16).value();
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
  bool is_repaired_exactly() {
    stores_[0].update().value();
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

  Tally tally;

 private:
  gw::Cell any_cell(gw::Terrain terrain) {
    while (true) {
      const gw::Cell cell{int(dice_() % side), int(dice_() % side), int(dice_() % floors)};
      if (world_.terrain(cell) == terrain) return cell;
    }
  }

  void drop_item() {
    const gw::Cell cell = any_cell(gw::Terrain::floor);
    const gw::ObjectId id = item_index_[cell.floor].add({point_of(cell)}).value();
    items_[cell.floor][id.slot] = {cell, int(dice_() % 2)};
  }

  Item& item_of(const Worker& worker) { return items_[worker.target.floor][worker.item.slot]; }

  // [job]
  void find_item(Worker& worker, const gw::AgentMove& move) {
    const auto free_item = [&](int floor, gw::ObjectId id) -> std::optional<gw::Cell> {
      const Item& item = items_[floor][id.slot];
      if (item.is_claimed || !world_.is_reachable(move.to, item.cell).value()) return {};
      return item.cell;
    };
    const std::array<const gw::Quadtree*, floors> trees{&item_index_[0], &item_index_[1],
                                                        &item_index_[2], &item_index_[3]};
    scout_.nearest_objects(move.to, trees, free_item, found_, {.max_cost = world_.steps(60)})
        .value();
    if (found_.empty()) return;

    worker.job = Job::fetching;
    worker.target = found_[0].cell;
    worker.item = found_[0].id;
    item_of(worker).is_claimed = true;
    crowd_.go_to(move.agent, worker.target).value();
  }
  // [/job]

  // [rock]
  void find_rock(Worker& worker, const gw::AgentMove& move) {
    const gw::Cell rock = any_cell(gw::Terrain::wall);
    finder_.find(move.to, gw::Destination::next_to(rock), {.budget = 0}, probe_).value();
    if (probe_.status == gw::PathStatus::unreachable) {
      ++tally.out_of_reach;
      return;
    }
    worker.job = Job::mining;
    worker.target = rock;
    crowd_.go_next_to(move.agent, rock).value();
  }
  // [/rock]

  // [cancel]
  bool has_lost_its_target(const Worker& worker) const {
    if (worker.job == Job::fetching) return world_.terrain(worker.target) == gw::Terrain::wall;
    return worker.job == Job::mining && world_.terrain(worker.target) != gw::Terrain::wall;
  }

  void cancel(Worker& worker, gw::AgentId id) {
    if (worker.job == Job::fetching) item_of(worker).is_claimed = false;
    worker.job = Job::none;
    crowd_.stop(id).value();
    ++tally.cancelled;
  }
  // [/cancel]

  // [arrive]
  void arrive(Worker& worker, gw::AgentId id) {
    if (worker.job == Job::fetching) {
      worker.job = Job::storing;
      crowd_.follow(id, stores_[item_of(worker).kind]).value();
      item_index_[worker.target.floor].remove(worker.item).value();
      return drop_item();
    }
    if (worker.job == Job::mining) mined_.push_back(worker.target);
    ++(worker.job == Job::mining ? tally.mined : tally.stored);
    worker.job = Job::none;
    crowd_.stop(id).value();
  }
  // [/arrive]

  // [members]
  gw::World world_ = make_world();
  std::vector<gw::Field> stores_;  // One for each kind of item.
  std::array<gw::Quadtree, floors> item_index_;
  gw::Quadtree worker_index_;                    // With the floors side by side.
  std::array<std::vector<Item>, floors> items_;  // By the slots of their ids.
  std::vector<Worker> workers_;                  // The same.
  gw::Crowd crowd_{world_};
  gw::Scout scout_{world_};
  gw::Finder finder_{world_};
  std::vector<gw::Reached<gw::ObjectId>> found_;  // These three keep their memory between calls.
  std::vector<gw::Cell> mined_;
  gw::Path probe_;
  // [/members]
  std::minstd_rand dice_;
};

void* allocate(std::size_t size, std::size_t alignment) {
  ++allocations;
  return std::aligned_alloc(alignment, (size / alignment + 1) * alignment);
}

}  // namespace

void* operator new(std::size_t size) { return allocate(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void* operator new(std::size_t size, std::align_val_t to) {
  return allocate(size, std::size_t(to));
}
void* operator new(std::size_t size, std::align_val_t to, const std::nothrow_t&) noexcept {
  return operator new(size, to);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { std::free(memory); }

int main() {
  // [replay]
  Colony colony, replay;
  for (int tick = 0; tick < 60; ++tick) {
    colony.tick();
    replay.tick();
  }
  std::cout << "the replay " << (replay.positions() == colony.positions() ? "agrees" : "differs");
  // [/replay]

  // [check]
  gw::Work most_work = 0;
  std::size_t warm_allocations = 0;
  for (int tick = 60; tick < 900; ++tick) {
    colony.edit_map();
    const gw::Work before = colony.work_done();
    allocations = 0;
    colony.run_workers();
    if (tick >= 600) warm_allocations += allocations;
    most_work = std::max(most_work, colony.work_done() - before);
  }
  std::cout << "\nallocations by workers in the last 300 ticks: " << warm_allocations;
  std::cout << "\nmost work in a tick: " << most_work << " of " << route_budget + 2 * repair_budget;
  // [/check]
  std::cout << "\nthe repaired field " << (colony.is_repaired_exactly() ? "agrees" : "differs");
  std::cout << "\nnear the middle of each floor:";
  for (const std::size_t count : colony.census()) std::cout << ' ' << count;
  const auto [stored, mined, out_of_reach, cancelled, built, refused] = colony.tally;
  std::cout << "\nloads stored: " << stored << "\nrocks mined: " << mined
            << ", out of reach: " << out_of_reach << "\njobs cancelled: " << cancelled
            << "\nwalls built: " << built << ", refused: " << refused << '\n';
}
