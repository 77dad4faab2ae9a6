#include <fmt/format.h>
#include <hwy/targets.h>

#include "bench/survey/stage.hpp"
#include "gridwend/io.hpp"

namespace gridwend::bench {
namespace {

void time_building(Stage& stage) {
  World& world = stage.world;
  stage.whole("build a world", [&] { keep(stage.build()); });
  const std::size_t before = heap_bytes();
  const World copy = world.clone();
  stage.memory("a world's memory", heap_bytes() - before);
  stage.whole("clone", [&] { keep(world.clone()); });
  stage.whole("load a text map", [text = stage.text()] { load_map(MapBytes{text}).value(); });
  const auto try_mover = [&](const Mover& mover) {
    world.remove_mover(world.add_mover(mover).value()).value();
  };
  stage.whole("add a mover", [&] { try_mover({{{Terrain{2}, 7}}}); });
  stage.whole("add a 2x2 mover", [&] { try_mover({.footprint = square_footprint(2)}); });
  int cost = 1;
  const MoverId mover = world.add_mover({}).value();
  stage.whole("set_cost", [&] { world.set_cost(mover, Terrain::floor, cost ^= 3).value(); });
  world.remove_mover(mover).value();
  stage.whole("set_terrain_opaque, twice", [&] {
    for (const bool opaque : {true, false}) world.set_terrain_opaque(Terrain{2}, opaque);
  });
  stage.whole("fill, and paste back", [&] {
    for (int floor = 0; const Map& map : stage.floors) {
      world.fill(*world.bounds(), Terrain{2}, floor).value();
      world.paste(*world.bounds(), map.costs, floor++).value();
    }
  });
}

void time_edits(Stage& stage) {
  World& world = stage.world;
  stage.local("set_terrain, twice", [&](Trip trip) {
    for (const Terrain terrain : {Terrain::wall, *world.terrain(trip.from)})
      world.set_terrain(trip.from, terrain).value();
  });
  stage.local("add and remove a way", [&](Trip trip) {
    world.remove_way(world.add_way({trip.from, trip.to}).value()).value();
  });
  stage.local("would_cut_off", [&](Trip trip) { world.would_cut_off(trip.from).value(); });
  stage.local("is_reachable", [&](Trip trip) { world.is_reachable(trip.from, trip.to).value(); });
  stage.local("entry_cost", [&](Trip trip) { keep(world.entry_cost(trip.from)); });

  World edged = world.clone();
  stage.local("set_edge, twice", [&](Trip trip) {
    const Cell beside{trip.from.x ^ 1, trip.from.y, trip.from.floor};
    for (const Edge edge : {Edge::wall, Edge::open})
      edged.set_edge(trip.from, beside, edge).value();
  });
}

template <class Work>
void on_each_instruction_set(const std::string& name, Work&& work) {
  for (bool is_best = true; const auto& [set, target] : instruction_sets()) {
    hwy::SetSupportedTargetsForTest(target);
    work(std::exchange(is_best, false) ? name : fmt::format("{} with {}", name, set));
  }
  hwy::SetSupportedTargetsForTest(0);
}

void time_field_reading(Stage& stage, const Field& field) {
  const auto by_floor = [&](const char* name, const std::function<void(int)>& copy) {
    stage.whole(name, [&] { std::ranges::for_each(stage.world.floors(), std::cref(copy)); });
  };
  std::vector<Cost> costs(stage.floors[0].costs.size());
  std::vector<Arrow> arrows(costs.size());
  std::vector<Cell> cells;
  by_floor("copy_costs", [&](int floor) { field.copy_costs(costs, floor).value(); });
  by_floor("copy_arrows", [&](int floor) { field.copy_arrows(arrows, floor).value(); });
  stage.whole("farthest", [&] { keep(field.farthest()); });
  if (!stage.is_huge()) {
    by_floor("to_text", [&](int floor) { field.to_text(floor).value(); });
    stage.whole("cells_between", [&] { field.cells_between(0, highest_cost, cells); });
  }
  stage.local("cost", [&](Trip trip) { keep(field.cost(trip.from)); });
  stage.local("next", [&](Trip trip) { keep(field.next(trip.from)); });
  stage.local("best_steps", [&](Trip trip) { field.best_steps(trip.from, cells); });
  stage.across("route", [&](Trip trip) { field.route(trip.from, cells); });
}

void time_deriving(Stage& stage, const Field& field) {
  Field flee(stage.world);
  Field sum(stage.world);
  const Desire desires[] = {{&field, 2}, {&flee, 1}};
  if (!flee.flee_from(field) || !sum.blend(desires)) return;  // The largest spiral overflows.
  stage.whole("flee_from", [&] { flee.flee_from(field).value(); });
  stage.whole("blend", [&] { sum.blend(desires).value(); });
  stage.local("most_desired_step",
              [&](Trip trip) { most_desired_step(desires, trip.from).value(); });
}

void time_fields(Stage& stage) {
  Field field(stage.world);

  stage.local("a field of 10 steps", [&](Trip trip) {
    field.compute(trip.from, {.max_cost = stage.world.steps(10)}).value();
  });
  std::size_t turn = 0;
  on_each_instruction_set("a field", [&](const std::string& name) {
    stage.whole(name, [&] { field.compute(stage.short_trips[++turn % 8].from).value(); });
  });
  stage.memory("a field's memory", field.memory_bytes());
  time_field_reading(stage, field);
  time_deriving(stage, field);
  stage.across("edit and update, twice", [&](Trip trip) {
    for (const Terrain terrain : {Terrain{9}, *stage.world.terrain(trip.from)}) {
      stage.world.set_terrain(trip.from, terrain).value();
      field.update().value();
    }
  });
  Scout scout(stage.world);
  std::vector<ReachedCell> found;
  stage.local("nearest_cells", [&](Trip trip) {
    scout
        .nearest_cells(
            trip.from, [&](Cell cell) { return cell == trip.to; }, found)
        .value();
  });
}

void time_paths(Stage& stage) {
  Finder finder(stage.world);
  Path path;
  const auto find = [&](PathOptions options) {
    return [&, options](Trip trip) { finder.find(trip.from, trip.to, options, path).value(); };
  };
  stage.local("a path of 10 steps", find({}));
  stage.local("the same with a new finder",
              [&](Trip trip) { Finder(stage.world).find(trip.from, trip.to).value(); });
  on_each_instruction_set("a path", [&](const std::string& name) { stage.across(name, find({})); });
  stage.across("a path at any angle", find({.waypoints = Waypoints::any_angle}));
  const Overlay overlay{{stage.short_trips[0].from}};
  stage.across("a path with an overlay", find({.overlay = &overlay}));
  if (stage.is_huge()) return;
  stage.whole("landmarks", [&] { Landmarks(stage.world).update().value(); });
  Landmarks landmarks(stage.world);
  landmarks.update().value();
  stage.memory("their memory", landmarks.memory_bytes());
  stage.across("a path with landmarks", find({.landmarks = &landmarks}));
}

void time_sight(Stage& stage) {
  Sight sight(stage.world);
  std::vector<Cell> cells;
  stage.local("a view of radius 10", [&](Trip trip) { sight.compute(trip.from, {10}).value(); });
  stage.local("sees", [&](Trip trip) { sight.sees(trip.from, trip.to).value(); });
  stage.local("vantage_cells", [&](Trip trip) {
    sight.vantage_cells(trip.from, {2, 6}, cells).value();
  });
  stage.across("an unlimited view", [&](Trip trip) { sight.compute(trip.from).value(); });
  std::vector<std::uint8_t> mask(stage.floors[0].costs.size());
  stage.whole("copy_mask", [&] { sight.copy_mask(mask).value(); });
  stage.local("a ring and a line", [&](Trip trip) {
    const Geometry map{{}, stage.world.bounds()};
    map.ring(trip.from, 5, cells).value();
    map.line(trip.from, trip.to, cells).value();
  });
}

void time_turns(Stage& stage) {
  TurnSearch search(stage.world);
  stage.local("a turn's range", [&](Trip trip) { search.range({trip.from, 5}).value(); });
  stage.local("the same and its outline", [&](Trip trip) {
    search.range({trip.from, 5}).value();
    keep(search.outline());
  });
  stage.local("threats", [&](Trip trip) {
    search.threats(std::array{Unit{.cell = trip.from, .move_rate = 5, .attack_range = 2}}).value();
  });
  stage.local("a path by turns of 10 steps", [&](Trip trip) {
    search.path({trip.from, 5}, trip.to).value();
  });
  TurnLayers layers(stage.world);
  const std::vector<int> prices(stage.floors[0].costs.size(), 1);
  stage.whole("assign a turn layer", [&] {
    for (const int floor : stage.world.floors())
      layers.assign(TurnLayer::price, prices, floor).value();
  });
  if (stage.is_huge()) return;
  stage.across("a path by turns", [&](Trip trip) { search.path({trip.from, 5}, trip.to).value(); });
  stage.whole("explore by turns", [&] {
    for (const TurnPosition& tile : search.explore({stage.stairs[0], 5}).value()) keep(tile);
  });
}

void time_hunters(Stage& stage) {
  Hunts hunts(stage.world);
  const CreatureId prey = hunts.add(stage.stairs[0]).value();
  const CreatureId hunter = hunts.add(stage.stairs[0]).value();
  hunts.hunt(hunter, prey).value();
  stage.local("a hunt of 10 steps", [&](Trip trip) {
    hunts.move(prey, trip.from).value();
    hunts.move(hunter, trip.to).value();
    hunts.update().value();
    hunts.next(hunter).value();
  });
  Crowd crowd(stage.world);
  stage.local("an agent's errand of 10 steps", [&](Trip trip) {
    const AgentId agent = crowd.add(trip.from).value();
    crowd.go_to(agent, trip.to).value();
    for (int step = 0; step < 10; ++step) crowd.step();
    crowd.remove(agent).value();
  });
}

}  // namespace

void survey_cpp(Stage& stage) {
  for (const auto timer :
       {time_building, time_edits, time_fields, time_paths, time_sight, time_turns, time_hunters})
    timer(stage);
}

}  // namespace gridwend::bench
