// A colony game, written with the public API alone: how it plays, and how it saves.

#include <algorithm>
#include <numeric>

#include "bench/harness.hpp"
#include "bench/maps.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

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

  /// With `has_layers`, thirty fires wander about, and each pawn has an allowed area of its own.
  Colony(World world, Work budget, bool has_layers = false) : world_(std::move(world)) {
    crowd_.set_options({.budget = budget}).value();
    for (int kind = 0; kind < 50; ++kind) {
      GoalSet& items = items_.emplace_back(GoalSet::create(world_).value());
      for (int item = 0; item < 100; ++item) items.add(in_a_room()).value();
    }
    if (has_layers) fire_.emplace(world_);
    const std::vector<MoverId> kinds = world_.movers();
    for (const MoverId kind : kinds) finders_.emplace_back(world_, kind);
    while (crowd_.size() < 200) {
      const Result<AgentId> id = crowd_.add(in_a_room(), {}, kinds[crowd_.size() % 5]);
      if (!id) continue;
      if (has_layers) give_layers(*id);
      give_job(*id);
    }
    for (Cell& corner : fires_) corner = in_a_room();
  }

  /// It returns how many pawns wait for the budget.
  int tick() {
    for (int edit = 0; edit < 5; ++edit) {
      if (const Cell cell = in_a_room(); !crowd_.agent_at(cell))
        world_.set_terrain(cell, Terrain(random_.below(2))).value();
    }
    if (fire_) burn();
    int planning = 0;
    for (const AgentMove& move : crowd_.step()) {
      planning += int(move.status == AgentStatus::planning);
      if (move.status == AgentStatus::arrived || move.status == AgentStatus::no_route)
        give_job(move.agent);
      fetched += int(move.status == AgentStatus::arrived);
    }
    return planning;
  }

  Save save() const { return {world_.to_bytes().value(), crowd_.to_bytes().value()}; }

  int fetched = 0;

 private:
  static constexpr std::uint16_t door = 2;
  static constexpr std::uint16_t mud = 3;

  Cell in_a_room() {
    const auto along = [&] { return 12 * random_.below(side / 12); };
    return {along() + random_.between(5, 11), along() + random_.between(5, 11),
            random_.below(floors)};
  }

  /// On each floor the pawn must keep out of three squares of nine rooms.
  void give_layers(AgentId id) {
    CostLayer area(world_);
    const Cell at = crowd_.cell(id).value();
    for (int zone = 0; zone < 3 * floors; ++zone) {
      const Rect square{12 * random_.below(side / 12 - 3), 12 * random_.below(side / 12 - 3), 37,
                        37};
      if (!square.contains({at.x, at.y})) area.fill(square, forbidden, zone / 3).value();
    }
    crowd_.set_layers(id, std::vector<LayerWeight>{{area}, {*fire_, 2}}).value();
  }

  /// Each fire gives its hundred cells new costs, and in every eighth tick moves by one.
  void burn() {
    flames_.clear();
    for (Cell& corner : fires_) {
      const auto set_all = [&](auto&& heat) {
        for (int i = 0; i < 100; ++i)
          flames_.push_back(
              {{(corner.x + i % 10) % side, (corner.y + i / 10) % side, corner.floor}, heat()});
      };
      if (random_.below(8) == 0) {
        set_all([] { return 0; });
        ++(random_.percent(50) ? corner.x : corner.y);
      }
      set_all([&] { return random_.between(1, 20); });
    }
    fire_->set(flames_).value();
  }

  /// The job is the nearest item of some kind. It is taken, and another turns up somewhere.
  void give_job(AgentId id) {
    GoalSet& items = items_[random_.below(items_.size())];
    overlay_.layers = crowd_.layers(id);
    finders_[crowd_.mover(id)->slot]
        .find_nearest(crowd_.cell(id).value(), items, {.overlay = &overlay_}, path_)
        .value();
    if (!path_.goal) return;
    crowd_.go_to(id, *path_.goal).value();
    items.remove(*path_.goal).value();
    items.add(in_a_room()).value();
  }

  test::Random random_{3};
  World world_;
  Crowd crowd_{world_};
  std::vector<GoalSet> items_;
  std::vector<Finder> finders_;
  std::optional<CostLayer> fire_;
  std::array<Cell, 30> fires_;
  std::vector<Surcharge> flames_;
  Overlay overlay_;
  Path path_;
};

/// Orders and loaded crowds both leave work to the next step, so each side plays until all pawns
/// have their routes. Each time is the least of three.
void time_saving(Report& report, Work budget) {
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

/// The game is deterministic, so each tick is given the least of its times in three whole games.
/// The first tick, in which every pawn needs a route, counts as loading.
void time_playing(Report& report) {
  constexpr int played_ticks = 600;
  const Colony::Terrains terrains = Colony::draw();
  std::vector<double> ticks(played_ticks, 1e18);
  double bytes = 0;
  for (int round = 0; round < 3; ++round) {
    const std::size_t before = heap_bytes();
    Colony colony(Colony::build(terrains), no_budget, true);
    int planning = colony.tick();
    for (double& least : ticks)
      least = std::min(least, time_once([&] { planning += colony.tick(); }) / 1e6);
    require_agreement(planning == 0 && colony.fetched > 200, "pawns that get on with their work");
    bytes = double(heap_bytes() - before);
  }
  const double mean = std::accumulate(ticks.begin(), ticks.end(), 0.0) / played_ticks;
  const std::string game = "rules colony with fire and areas: ";
  report.push_back({game + "mean tick / 2.6 ms", 2.6, mean, "ms", 1});
  report.push_back(
      {game + "worst tick / 4 mean ticks", 4 * mean, std::ranges::max(ticks), "ms", 1});
  report.push_back({game + "memory with the world's / 150 MB", 150, bytes / 1e6, "MB", 1});
}

void time_saves(Report& report) {
  for (const Work budget : {no_budget, Work{500'000}}) time_saving(report, budget);
}

const Suite colony_suite("rules", time_playing);
const Suite colony_saves_suite("saves", time_saves);

}  // namespace
}  // namespace gridwend::bench
