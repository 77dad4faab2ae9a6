// Whole games' crowds, written with the public API alone: a strategy game and a tower.

#include <algorithm>
#include <numeric>
#include <set>

#include "bench/harness.hpp"
#include "bench/maps.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

/// 40 groups of 50 units of three sizes. A building is placed in every tick, and a group gets a new
/// order in every fifth.
class StrategyGame {
 public:
  /// All that a tick changes.
  struct Snapshot {
    World world;
    Crowd crowd;
    test::Random random;
    int ticks;
  };

  explicit StrategyGame(const Map& map) : world_(map.world()) {
    sizes_[0] = world_.default_mover();
    for (const int side : {2, 3})
      sizes_[side - 1] = world_.add_mover({.footprint = square_footprint(side)}).value();
    const std::vector<Cell> cells = spread_cells(map, 4000);
    const auto has_room = [&](Cell cell) { return is_open({cell.x - 2, cell.y - 2, 7, 7}); };
    const Cell hub = *std::ranges::find_if(cells, has_room);
    std::ranges::copy_if(cells, std::back_inserter(places_), [&](Cell cell) {
      return has_room(cell) && world_.is_reachable(hub, cell, sizes_[2]).value();
    });
    crowd_.set_options({.budget = 120'000}).value();
    for (std::vector<AgentId>& group : groups_) muster(group);
  }

  /// It returns how many units have not arrived.
  int tick(bool is_playing) {
    if (is_playing) build();
    if (ticks_ == 0) {
      for (const std::vector<AgentId>& group : groups_)
        crowd_.send_group(group, any_place()).value();
    } else if (is_playing && ticks_ % 5 == 0) {
      crowd_.send_group(groups_[random_.below(groups_.size())], any_place()).value();
    }
    ++ticks_;
    return int(std::ranges::count_if(
        crowd_.step(), [](const AgentMove& move) { return move.status != AgentStatus::arrived; }));
  }

  Snapshot snapshot() const {
    World world = world_.clone();
    Crowd crowd = crowd_.clone(world).value();
    return {std::move(world), std::move(crowd), random_, ticks_};
  }

  void copy_to(Snapshot& snapshot) const {
    snapshot.world.copy_from(world_).value();
    snapshot.crowd.copy_from(crowd_).value();
    snapshot.random = random_;
    snapshot.ticks = ticks_;
  }

  void roll_back_to(const Snapshot& snapshot) {
    world_.copy_from(snapshot.world).value();
    crowd_.copy_from(snapshot.crowd).value();
    random_ = snapshot.random;
    ticks_ = snapshot.ticks;
  }

  /// A crowd's save begins with a hash of its world, so this stands for the whole game.
  std::vector<std::uint8_t> save() const { return crowd_.to_bytes().value(); }

 private:
  Cell any_place() { return places_[random_.below(places_.size())]; }

  template <class Test>
  static bool all_cells(Rect area, Test&& test) {
    for (int i = 0; i < area.width * area.height; ++i) {
      if (!test(Cell{area.x + i % area.width, area.y + i / area.width})) return false;
    }
    return true;
  }
  bool is_open(Rect area) const {
    return all_cells(area, [&](Cell cell) { return world_.entry_cost(cell).has_value(); });
  }

  void muster(std::vector<AgentId>& group) {
    const Cell camp = any_place();
    for (int reach = 100; group.size() < 50; ++reach) {
      const MoverId size = sizes_[group.size() < 5 ? 2 : group.size() < 20 ? 1 : 0];
      const Cell cell{camp.x + random_.between(-reach / 12, reach / 12),
                      camp.y + random_.between(-reach / 12, reach / 12)};
      if (!world_.contains(cell) || !world_.is_reachable(camp, cell, size).value()) continue;
      if (const Result<AgentId> id = crowd_.add(cell, {}, size)) group.push_back(*id);
    }
  }

  /// A building leaves room round it for the largest unit, and stands on nobody.
  void build() {
    const Rect bounds = world_.bounds().value();
    for (;;) {
      const Rect site{random_.below(bounds.width), random_.below(bounds.height), 3, 3};
      if (is_open({site.x - 3, site.y - 3, 9, 9}) &&
          all_cells(site, [&](Cell cell) { return !crowd_.agent_at(cell); }))
        return world_.fill(site, Terrain::wall).value();
    }
  }

  test::Random random_{1};
  World world_;
  Crowd crowd_{world_};
  MoverId sizes_[3];
  std::vector<Cell> places_;
  std::array<std::vector<AgentId>, 40> groups_;
  int ticks_ = 0;
};

Map strategy_map() {
  const std::vector<Map>& maps = public_maps();
  const auto sea = std::ranges::find(maps, "TheFrozenSea", &Map::name);
  return sea != maps.end() ? *sea : caves(1024, 1024);
}

/// The game is deterministic, so each tick is given the least of its times in three whole games.
/// That keeps a busy moment of the machine from passing for the worst tick.
void time_strategy(Report& report) {
  constexpr int played_ticks = 1000;
  const Map map = strategy_map();
  std::vector<double> ticks(played_ticks, 1e18);
  double most_bytes = 0;
  int late = 0;
  for (int round = 0; round < 3; ++round) {
    const std::size_t before = heap_bytes();
    StrategyGame game(map);
    for (double& least : ticks) least = std::min(least, time_once([&] { game.tick(true); }) / 1e6);
    if (round > 0) continue;
    for (int tick = 0; tick < 5000 && (late = game.tick(false)) > 0; ++tick) continue;
    most_bytes =
        double(heap_bytes() - before);  // A crowd keeps the most memory that it has needed.
  }
  const double mean = std::accumulate(ticks.begin(), ticks.end(), 0.0) / played_ticks;
  const std::string game = "crowd strategy game, " + map.name + ": ";
  report.push_back({game + "mean tick / 2.2 ms", 2.2, mean, "ms", 1});
  report.push_back(
      {game + "worst tick / 4 mean ticks", 4 * mean, std::ranges::max(ticks), "ms", 1});
  report.push_back({game + "memory with the world's / 100 MB", 100, most_bytes / 1e6, "MB", 1});
  report.push_back({game + "units per arrival / limit", 1, 2000.0 / (2000 - late), "x", 1});
}

/// One snapshot is levelled in every tick, as for worker threads. Another is levelled every 32
/// ticks, and eight ticks later the game goes back to it and plays them again.
void time_rollback(Report& report) {
  constexpr int played_ticks = 960;
  constexpr int window = 8;
  const Map map = strategy_map();
  StrategyGame game(map);
  StrategyGame::Snapshot latest = game.snapshot();
  StrategyGame::Snapshot confirmed = game.snapshot();
  double ticks = 0;
  double snapshots = 0;
  double first_plays = 0;
  double replays = 0;
  for (int tick = 0; tick < played_ticks; ++tick) {
    const int phase = tick % 32;
    if (phase == 0) game.copy_to(confirmed);
    const double took = time_once([&] { game.tick(true); });
    ticks += took;
    first_plays += phase < window ? took : 0;
    snapshots += time_once([&] { game.copy_to(latest); });
    if (phase != window - 1) continue;
    const std::vector<std::uint8_t> outcome = game.save();
    replays += time_once([&] {
      game.roll_back_to(confirmed);
      for (int again = 0; again < window; ++again) game.tick(true);
    });
    require_agreement(game.save() == outcome, "a replay and the first play");
  }
  const std::string name = "saves strategy game, " + map.name + ": ";
  report.push_back({name + "a snapshot / a third of a tick", ticks / 3e3 / played_ticks,
                    snapshots / 1e3 / played_ticks, "us", 1});
  report.push_back({name + "rollback and replay of 8 ticks / 1.5 first plays",
                    1.5 * first_plays / 1e6 / (played_ticks / 32.0),
                    replays / 1e6 / (played_ticks / 32.0), "ms", 1});
}

/// Three floors with a lift, a ladder and a crawl. 48 monsters of three kinds follow the party
/// down.
void time_tower(Report& report) {
  constexpr int monsters = 48;
  World world = World::create(30, 16).value();
  for (int floor = 0; floor < 3; ++floor) {
    if (floor > 0) world.add_floor({0, 0, 30, 16}).value();
    world.fill({15, 0, 1, 16}, Terrain::wall, floor).value();
    for (const int y : {3, 12}) world.set_terrain({15, y, floor}, Terrain::floor).value();
    world.set_crawl({15, 12, floor}, true).value();
  }
  world.add_lift({.stops = {{0, 8, 0}, {0, 8, 1}, {0, 8, 2}}}).value();
  for (const int floor : {0, 1})
    world.add_way({{28, 2 + floor, floor}, {28, 2 + floor, floor + 1}, WayKind::ladder}).value();
  const MoverId kinds[] = {world.add_mover({.body = Body{.width = 900, .height = 1000}}).value(),
                           world.add_mover({.body = Body{.climbs = true}}).value(),
                           world.add_mover({.body = Body{.width = 400, .height = 500}}).value()};
  Pursuit chase = Pursuit::create(world).value();
  for (int i = 0; i < monsters; ++i) chase.add({{17 + i % 8, 4 + i / 8}, kinds[i % 3]}).value();
  chase.move_party({1, 8, 2}).value();

  int arrived = 0;
  int ticks = 0;
  int clean_ticks = 0;
  double total = 0;
  for (; arrived < monsters && ticks < 20'000; ++ticks) {
    total += time_once([&] { chase.step(50).value(); });
    std::multiset<Cell> taken{*chase.party()};
    arrived = 0;
    for (const HunterOrder& order : chase.orders()) {
      if (!order.is_in_way()) taken.insert(order.cell);
      arrived += int(!order.is_in_way() && order.cell.floor == 2 && order.cell.x < 10);
    }
    clean_ticks += int(std::ranges::adjacent_find(taken) == taken.end());
  }
  report.push_back({"crowd tower of 48: monsters per arrival / limit", 1,
                    double(monsters) / std::max(arrived, 1), "x", 1});
  report.push_back({"crowd tower of 48: ticks per tick with no overlap / limit", 1,
                    double(ticks) / std::max(clean_ticks, 1), "x", 1});
  report.push_back({"crowd tower of 48: mean tick / 50 us", 50, total / ticks / 1000, "us", 1});
}

void time_games(Report& report) {
  time_strategy(report);
  time_tower(report);
}

const Suite games_suite("crowd", time_games);
const Suite game_saves_suite("saves", time_rollback);

}  // namespace
}  // namespace gridwend::bench
