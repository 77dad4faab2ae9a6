// A whole game is played once for each allocation that it makes, with that one failing. The call
// must report it and then succeed when it is made again, the game must end as it does with no
// failure, and no memory may be left. A second pass also fails the rest of that call's allocations.

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "gridwend/gridwend.hpp"
#include "gridwend/io.hpp"
#include "tests/support/allocations.hpp"

namespace gridwend::test {
namespace {

template <class T>
constexpr bool is_result = false;
template <class T>
constexpr bool is_result<Result<T>> = true;

class Playthrough {
 public:
  /// No allocation fails if `nth` is 0.
  Playthrough(std::size_t nth, Shortage shortage) : remaining_(nth), shortage_(shortage) {}

  /// Makes a call, and makes it again if memory ran out. Only one with no `Result` may throw.
  template <class Call>
  auto operator()(Call&& call, int line = __builtin_LINE()) {
    using Outcome = decltype(call());
    if constexpr (std::is_void_v<Outcome>) {
      (*this)([&] { return call(), 0; }, line);
    } else if constexpr (is_result<Outcome>) {
      std::optional<Outcome> outcome = attempt(call);
      if (!outcome) faults.insert("the call on line " + std::to_string(line) + " throws");
      if (outcome && !outcome->ok() && outcome->error().code != ErrorCode::out_of_memory)
        faults.insert("line " + std::to_string(line) + ": " + outcome->error().message);
      return outcome && outcome->ok() ? std::move(*outcome).value() : call().value();
    } else {
      std::optional<Outcome> outcome = attempt(call);
      return outcome ? *std::move(outcome) : call();
    }
  }

  void see(std::int64_t fact) { hash = (hash ^ std::uint64_t(fact)) * 0x100000001B3; }
  void see(Cell cell) { see(cell.x + 1'000 * cell.y + 1'000'000 * cell.floor); }
  bool has_failed() const { return remaining_ == 0; }

  std::uint64_t hash = 1;
  std::set<std::string> faults;

 private:
  template <class Call>
  auto attempt(Call& call) -> std::optional<decltype(call())> {
    const std::size_t before = allocation_count();
    std::optional<decltype(call())> outcome;
    fail_allocation(remaining_ != 0 ? before + remaining_ : 0, shortage_);
    try {
      outcome.emplace(call());
    } catch (const std::bad_alloc&) {
      outcome.reset();
    }
    fail_allocation(0);
    remaining_ -= std::min(remaining_, allocation_count() - before);
    return outcome;
  }

  std::size_t remaining_;
  Shortage shortage_;
};

void fail_each_allocation_of(void (*game)(Playthrough&)) {
  const std::size_t held = allocated_bytes();
  Playthrough plain(0, Shortage::brief);
  game(plain);
  std::set<std::string> faults;
  for (const Shortage shortage : {Shortage::brief, Shortage::lasting}) {
    for (std::size_t nth = 1;; ++nth) {
      Playthrough play(nth, shortage);
      game(play);
      faults.merge(play.faults);
      ASSERT_EQ(play.hash, plain.hash) << "allocation " << nth;
      ASSERT_EQ(allocated_bytes(), held) << "allocation " << nth;
      if (play.has_failed()) continue;
      EXPECT_GT(nth, 10U);
      break;
    }
  }
  for (const std::string& fault : faults) ADD_FAILURE() << fault;
}

/// Two floors, with a wall, dear ground and stairs.
World castle() {
  World world = World::create(36, 20).value();
  world.fill({17, 0, 1, 17}, Terrain::wall).value();
  world.fill({4, 4, 6, 6}, Terrain{5}).value();
  world.add_floor({0, 0, 8, 8}).value();
  world.add_way({{30, 2}, {1, 1, 1}}).value();
  return world;
}

TEST(EachAllocation, OfWorlds) {
  fail_each_allocation_of([](Playthrough& play) {
    const Mover wide{.footprint = {{0, 0}, {1, 0}}};
    const WorldOptions options;  // Making the default mover allocates, outside any call.
    World world = play([&] { return World::create(36, 20, options); });
    play([&] { return world.fill({17, 0, 1, 17}, Terrain::wall); });
    play([&] { return world.add_floor({0, 0, 8, 8}); });
    const MoverId mover = play([&] { return world.add_mover(wide); });
    play([&] { return world.add_way({{30, 2}, {1, 1, 1}}); });
    play([&] { return world.set_edge({2, 2}, {3, 2}, Edge::wall); });
    World copy = play([&] { return world.clone(); });
    play([&] { return world.set_terrain({17, 17}, Terrain::wall); });
    play([&] { return copy.copy_from(world); });
    const std::vector<std::uint8_t> save = play([&] { return copy.to_bytes(); });
    const World loaded = play([&] { return World::from_bytes(save); });
    play.see(play([&] { return loaded.is_reachable({0, 0}, {4, 4, 1}, mover); }));
    play.see(play([&] { return loaded.region_count(); }));
  });
}

TEST(EachAllocation, OfGoalSetsRoomsAndStartValues) {
  fail_each_allocation_of([](Playthrough& play) {
    World world = castle();
    const std::vector<Cell> cells{{5, 5, 1}, {35, 0}, {34, 1}};
    GoalSet goals = play([&] { return GoalSet::create(world); });
    play([&] { return goals.add_each(cells); });
    const GoalSet copy = play([&] { return goals.clone(world); });
    const std::vector<std::uint8_t> save = play([&] { return copy.to_bytes(); });
    const GoalSet loaded = play([&] { return GoalSet::from_bytes(world, save); });
    play.see(std::int64_t(loaded.size()));
    Finder finder = play([&] { return Finder(world); });
    for (const Cost turn : {0, 50})
      play.see(play([&] { return finder.find_nearest({0, 0}, loaded, {.turn_cost = turn}); }).cost);

    RegionMap rooms = play([&] { return RegionMap(world); });
    play([&] { return rooms.clear_changed(); });
    world.fill({17, 17, 1, 3}, Terrain::wall).value();
    for (const int name : play([&] { return rooms.changed(); })) play.see(name);
    RegionMap twin = play([&] { return rooms.clone(world); });
    for (const int name : play([&] { return twin.changed(); })) play.see(name);

    const std::vector<Cost> starts(64, -9);
    Field field = play([&] { return Field(world); });
    play([&] { return field.compute_from_array(starts, 1); });
    play.see(field.cost({35, 19}).value_or(no_way));
  });
}

TEST(EachAllocation, OfFieldsAndRoutes) {
  fail_each_allocation_of([](Playthrough& play) {
    World world = castle();
    const Cell start{0, 0};
    const Cell goal{5, 5, 1};
    Field hunt = play([&] { return Field(world); });
    Field flee = play([&] { return Field(world); });
    play([&] { return hunt.compute(goal); });
    world.set_terrain({17, 17}, Terrain::wall).value();
    play([&] { return hunt.update(); });
    play([&] { return flee.flee_from(hunt); });
    play.see(flee.cost(start).value_or(no_way));
    std::vector<Cell> cells;
    play([&] { hunt.route(start, cells); });
    for (const Cell cell : cells) play.see(cell);

    Finder finder = play([&] { return Finder(world); });
    Landmarks landmarks = play([&] { return Landmarks(world); });
    play.see(play([&] { return finder.find(start, goal); }).cost);
    play([&] { return landmarks.update(); });
    play.see(play([&] { return finder.find(start, goal, {.landmarks = &landmarks}); }).cost);
  });
}

TEST(EachAllocation, OfSightAndScouts) {
  fail_each_allocation_of([](Playthrough& play) {
    const World world = castle();
    Sight sight = play([&] { return Sight(world); });
    std::vector<Cell> cells;
    play([&] { return sight.compute({12, 12}); });
    play([&] { sight.visible_cells(cells); });
    play.see(std::ssize(cells));
    play([&] { return Geometry{world.grid()}.range({9, 9}, 6, cells); });
    play.see(std::ssize(cells));

    Scout scout = play([&] { return Scout(world); });
    std::vector<ReachedCell> found;
    const auto is_upstairs = [](Cell cell) { return cell.floor == 1; };
    play([&] { return scout.nearest_cells({0, 0}, is_upstairs, found); });
    play.see(found.at(0).cost);
  });
}

TEST(EachAllocation, OfHunts) {
  fail_each_allocation_of([](Playthrough& play) {
    const World world = castle();
    Hunts hunts = play([&] { return Hunts(world); });
    const CreatureId wolf = play([&] { return hunts.add({0, 0}); });
    const CreatureId deer = play([&] { return hunts.add({30, 10}); });
    play([&] { return hunts.hunt(wolf, deer); });
    for (int x = 29; x > 26; --x) {
      play([&] { return hunts.move(deer, {x, 10}); });
      play([&] { return hunts.update(); });
      play.see(play([&] { return hunts.cost(wolf); }).value_or(no_way));
    }
  });
}

TEST(EachAllocation, OfTurns) {
  fail_each_allocation_of([](Playthrough& play) {
    const World world = castle();
    TurnLayers layers = play([&] { return TurnLayers(world); });
    play([&] { return layers.set(TurnLayer::extra_cost, {2, 2}, 3); });
    const TurnOptions options{.layers = &layers};
    const Unit units[] = {{{0, 0}, 6}, {{20, 10}, 4}};
    TurnSearch turns = play([&] { return TurnSearch(world); });
    for (const TurnPosition& tile : play([&] { return turns.range(units[0], options); }))
      play.see(tile.moves_left);
    play.see(std::ssize(play([&] { return turns.path(units[0], Cell{5, 5, 1}, options); }).steps));
    play.see(std::ssize(play([&] { return turns.threats(units, options); })));
  });
}

TEST(EachAllocation, OfCrowds) {
  fail_each_allocation_of([](Playthrough& play) {
    const World world = castle();
    Crowd crowd = play([&] { return Crowd(world); });
    std::array<AgentId, 6> ids;
    for (int i = 0; i < 6; ++i) {
      ids[i] = play([&] { return crowd.add({i % 2 == 0 ? 14 : 20, 13 + i}); });
      play([&] { return crowd.go_to(ids[i], Cell{i % 2 == 0 ? 21 : 13, 13 + i}); });
    }
    // A step that is cut short may change how the agents go, but not where they end.
    for (int step = 0; step < 30; ++step) play([&] { return crowd.step(); });
    for (const AgentId id : ids) play.see(crowd.cell(id).value());
  });
}

TEST(EachAllocation, OfTheChase) {
  fail_each_allocation_of([](Playthrough& play) {
    World world = World::create(8, 8).value();
    world.add_floor({0, 0, 8, 8}).value();
    world.add_way({{4, 0}, {4, 4, 1}, WayKind::lift}).value();
    const MoverId orc = world.add_mover({.body = Body{}}).value();
    Pursuit pursuit = play([&] { return Pursuit::create(world); });
    play([&] { return pursuit.move_party({1, 1, 1}); });
    for (int x = 0; x < 2; ++x) play([&] { return pursuit.add({{x, 0}, orc}); });
    for (int step = 0; step < 30; ++step) play([&] { return pursuit.step(1'000); });
    const std::string text = play([&] { return format_chase_save(pursuit.save()); });
    const PursuitState state = play([&] { return parse_chase_save(text); });
    play([&] { return pursuit.restore(state); });
    for (const HunterOrder& order : pursuit.orders()) play.see(order.cell.floor);
  });
}

TEST(EachAllocation, OfTrees) {
  fail_each_allocation_of([](Playthrough& play) {
    std::vector<Point> points;
    std::vector<Object> objects;
    for (int i = 0; i < 200; ++i) {
      points.push_back({float(i * 37 % 101), float(i * 53 % 89)});
      objects.push_back({points.back(), float(i % 3)});
    }
    const KdTree fixed = play([&] { return KdTree::build(points); });
    std::vector<KdTree::Hit> hits;
    play([&] { return fixed.nearest({50, 50}, 40, hits); });
    for (const KdTree::Hit& hit : hits) play.see(hit.id);
    Quadtree moving;
    const std::vector<ObjectId> ids = play([&] { return moving.add_each(objects); });
    std::ranges::reverse(points);
    play([&] { return moving.move_each(ids, points); });
    std::vector<ObjectId> found;
    play([&] { return moving.within({50, 50}, 20, found); });
    play.see(std::ssize(found));
  });
}

TEST(EachAllocation, OfFiles) {
  fail_each_allocation_of([](Playthrough& play) {
    static const std::filesystem::path seeds = GRIDWEND_SOURCE "/tests/fuzz/seeds";
    static const std::string tiled =
        "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' tilecount='3'/><layer name='Walls' width='2' height='2'>"
        "<data encoding='base64' compression='zlib'>eJxjZGBgYAJiZgaGBiDFAAAC0ACH</data>"
        "</layer></map>";
    const MapOptions options;
    play.see(play([&] { return load_map(MapBytes{tiled}, options); }).region_count().value());
    for (const char* name : {"csv/plain.csv", "movingai/small.map"}) {
      const std::filesystem::path path = seeds / name;
      const MapFile map = play([&] { return read_map(path, options); });
      play.see(map.world.region_count().value());
    }
    const std::filesystem::path points = seeds / "points/camp.csv";
    play.see(std::ssize(play([&] { return read_points(points); }).points));
    const std::filesystem::path scene = seeds / "turn_scene/march.json";
    play.see(play([&] { return read_turn_scene(scene); }).unit.cell);
  });
}

}  // namespace
}  // namespace gridwend::test
