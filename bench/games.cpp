// Whole games' crowds, written with the public API alone: a strategy game, a colony and a tower.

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

/// Twenty floors of rooms with doors, mud and stairs. 200 pawns of five kinds go from item to item,
/// of 5,000, and five cells are dug or built in every tick.
class Colony {
 public:
  static constexpr int side = 300;
  static constexpr int floors = 20;
  using Terrains = std::vector<std::vector<std::uint16_t>>;
  using Save = std::array<std::vector<std::uint8_t>, 2>;

  static Terrains draw() {
    test::Random random(2);
    Terrains terrains(floors, std::vector<std::uint16_t>(std::size_t{side} * side));
    for (std::vector<std::uint16_t>& terrain : terrains) {
      for (int i = 0; i < side * side; ++i) {
        const int x = i % side % 12;
        const int y = i / side % 12;
        const bool is_wall = x == 0 || y == 0;
        terrain[i] = is_wall             ? (x + y == 6 && random.percent(80) ? door : 0)
                     : random.percent(5) ? mud
                                         : 1;
      }
    }
    return terrains;
  }

  static World build(const Terrains& terrains) {
    World world = World::empty().value();
    for (const std::vector<std::uint16_t>& terrain : terrains)
      world.add_floor({0, 0, side, side}, terrain).value();
    std::vector<Way> stairs;
    for (int i = 0; i < 9 * (floors - 1); ++i) {
      const Cell top{51 + i % 3 * 96 + i / 9 % 2, 51 + i / 3 % 3 * 96, i / 9};
      stairs.push_back({top, {top.x, top.y, top.floor + 1}, WayKind::stairs});
    }
    world.add_ways(stairs).value();
    for (int kind = 1; kind < 5; ++kind)
      world.add_mover({.costs = {{Terrain(door), 2 + kind}}}).value();
    return world;
  }

  Colony(World world, Work budget) : world_(std::move(world)) {
    crowd_.set_options({.budget = budget}).value();
    std::ranges::generate(items_, [&] { return in_a_room(); });
    const std::vector<MoverId> kinds = world_.movers();
    while (crowd_.size() < 200) {
      if (const Result<AgentId> id = crowd_.add(in_a_room(), {}, kinds[crowd_.size() % 5]))
        give_job(*id);
    }
  }

  /// It returns how many pawns wait for the budget.
  int tick() {
    for (int edit = 0; edit < 5; ++edit) {
      if (const Cell cell = in_a_room(); !crowd_.agent_at(cell))
        world_.set_terrain(cell, Terrain(random_.below(2))).value();
    }
    int planning = 0;
    for (const AgentMove& move : crowd_.step()) {
      planning += int(move.status == AgentStatus::planning);
      if (move.status == AgentStatus::arrived || move.status == AgentStatus::no_route)
        give_job(move.agent);
    }
    return planning;
  }

  Save save() const { return {world_.to_bytes().value(), crowd_.to_bytes().value()}; }

 private:
  static constexpr std::uint16_t door = 2;
  static constexpr std::uint16_t mud = 3;

  Cell in_a_room() {
    const auto along = [&] { return 12 * random_.below(side / 12); };
    return {along() + random_.between(5, 11), along() + random_.between(5, 11),
            random_.below(floors)};
  }

  /// The job is the nearest of a hundred items, by a rough guess.
  void give_job(AgentId id) {
    const Cell at = crowd_.cell(id).value();
    const std::span kind = std::span(items_).subspan(100 * std::size_t(random_.below(50)), 100);
    crowd_
        .go_to(id, std::ranges::min(kind, {},
                                    [&](Cell item) {
                                      return std::abs(item.x - at.x) + std::abs(item.y - at.y) +
                                             30 * std::abs(item.floor - at.floor);
                                    }))
        .value();
  }

  test::Random random_{3};
  World world_;
  Crowd crowd_{world_};
  std::array<Cell, 5000> items_;
};

/// Orders and loaded crowds both leave work to the next step, so each side plays until all pawns
/// have their routes. Each time is the least of three.
void time_colony(Report& report, Work budget) {
  const Colony::Terrains terrains = Colony::draw();
  double building = 1e18;
  double afresh = 1e18;
  double saving = 1e18;
  double loading = 1e18;
  double bytes = 0;
  for (int round = 0; round < 3; ++round) {
    std::optional<World> world;
    std::optional<Colony> colony;
    const double built = time_once([&] { world = Colony::build(terrains); });
    const double ordered = time_once([&] {
      colony.emplace(*std::move(world), budget);
      for (int tick = 0; tick < 200 && colony->tick() > 0; ++tick) continue;
    });
    building = std::min(building, built);
    afresh = std::min(afresh, built + ordered);
    for (int tick = 0; tick < 100; ++tick) colony->tick();

    Colony::Save save;
    saving = std::min(saving, time_once([&] { save = colony->save(); }));
    bytes = double(save[0].size() + save[1].size());
    std::optional<Crowd> crowd;
    const double loaded = time_once([&] {
      world = World::from_bytes(save[0]).value();
      crowd = Crowd::from_bytes(*world, save[1]).value();
    });
    require_agreement(crowd->to_bytes().value() == save[1], "a loaded colony and the saved one");
    loading = std::min(loading, loaded + time_once([&] { crowd->step(); }));
  }
  const std::string name = budget == no_budget ? "saves colony: " : "saves colony with a budget: ";
  report.push_back(
      {name + "saving / half of building the world", building / 2e6, saving / 1e6, "ms", 1});
  report.push_back({name + "size / 1 byte a cell", 1,
                    bytes / (Colony::side * Colony::side * Colony::floors), "bytes/cell", 1});
  report.push_back(
      {name + "loading / building and ordering afresh", afresh / 1e6, loading / 1e6, "ms", 1});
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

void time_saves(Report& report) {
  time_rollback(report);
  for (const Work budget : {no_budget, Work{500'000}}) time_colony(report, budget);
}

const Suite games_suite("crowd", time_games);
const Suite game_saves_suite("saves", time_saves);

}  // namespace
}  // namespace gridwend::bench
