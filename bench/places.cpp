// The nearest of a kind against a route to it, and routes that mind their turns against a textbook
// A* over cells and headings. Also rooms, and fields from a start value for every cell.

#include <queue>

#include "bench/harness.hpp"
#include "bench/maps.hpp"

namespace gridwend::bench {
namespace {

constexpr int place_turns = 4;

/// Floors that are all alike, with so many stairs between each and the next.
World stack_of(const Map& map, int floors, int stairs) {
  World world = map.world();
  const std::vector<Cell> mouths = spread_cells(map, floors * stairs);
  for (int floor = 1; floor < floors; ++floor) {
    world.add_floor({0, 0, map.width, map.height}, map.costs).value();
    for (int i = floor * stairs; i < (floor + 1) * stairs; ++i) {
      const Cell mouth = mouths[i];
      world.add_way({{mouth.x, mouth.y, floor - 1}, {mouth.x, mouth.y, floor}}).value();
    }
  }
  return world;
}

/// Returns cells of any floor. Those that are asked for with another `skipped` are others.
std::vector<Cell> scattered(const Map& map, int floors, int skipped, int count) {
  std::vector<Cell> cells = spread_cells(map, skipped + count);
  cells.erase(cells.begin(), cells.begin() + skipped);
  for (Cell& cell : cells) cell.floor = (cell.x * 31 + cell.y * 17) % floors;
  return cells;
}

void time_nearest(Report& report, const std::string& name, const Map& map, int floors, int stairs) {
  // With a world each, neither finder warms the cache for the other.
  const World worlds[] = {stack_of(map, floors, stairs), stack_of(map, floors, stairs)};
  Finder finders[] = {Finder(worlds[0]), Finder(worlds[1])};
  const std::vector<Cell> all_starts = scattered(map, floors, 6'000, 100 * (place_turns + 1));
  const Overlay others{.dearer = {{all_starts[0], 8}}};
  const PathOptions options{.overlay = &others};
  // The last kind lies in ten stockpiles of 10x10 cells.
  for (const auto& [count, side] : {std::pair(5'000, 1), {200, 1}, {10, 1}, {10, 10}}) {
    GoalSet goals = GoalSet::create(worlds[1]).value();
    for (const auto [x, y, floor] : scattered(map, floors, 1'000, count)) {
      for (int i = 0; i < side * side; ++i)
        goals.add({(x + i % side) % map.width, (y + i / side) % map.height, floor}).value();
    }
    std::vector<Trip> trips;
    trips.reserve(all_starts.size());
    for (const Cell from : all_starts)
      trips.push_back({from, finders[1].find_nearest(from, goals)->goal.value_or(from)});
    std::vector<Trip> share;
    Path path;
    std::int64_t totals[2] = {};
    const auto contender = [&](int which) {
      return [&, which] {
        for (const auto [from, to] : share) {
          (which == 0 ? finders[0].find(from, to, options, path)
                      : finders[1].find_nearest(from, goals, options, path))
              .value();
          totals[which] += path.cost;
        }
      };
    };
    const std::vector<double> times =
        race_fresh(place_turns, [&](int turn) { share = share_for(turn, place_turns, trips); },
                   {contender(0), contender(1)});
    require_agreement(totals[0] == totals[1], "the nearest goals in " + name);
    report.push_back({"nearest of " + std::to_string(count) + (side > 1 ? " piles" : "") +
                          " / a route to it, " + name,
                      times[0] / 1e5, times[1] / 1e5, "us", 0.5});
  }
}

void time_none(Report& report) {
  World world = open_map(300, 300).world();
  world.fill({0, 200, 300, 1}, Terrain::wall).value();
  GoalSet goals = GoalSet::create(world).value();
  for (int i = 0; i < 5'000; ++i) goals.add({i % 100 * 3, 201 + i / 100}).value();
  Finder finder(world);
  Field field(world);
  Cell from;
  const std::vector<double> times =
      race_fresh(20,
                 [&](int turn) {
                   from = {10 * turn, 5 * turn};
                 },
                 {[&] { field.compute(from).value(); },
                  [&] { keep(finder.find_nearest(from, goals).value()); }});
  report.push_back({"nearest, none of 5000 in reach / a field of 300x200", times[0] / 1e3,
                    times[1] / 1e3, "us"});
}

/// Returns the least cost on an 8-way grid, from a start that faces east.
Cost textbook_turning(const Map& map, Trip trip, Cost turn_cost, std::vector<Cost>& costs) {
  const std::span<const Offset> directions = Grid().directions();
  const auto estimate = [&](int x, int y) {
    const int across = std::abs(x - trip.to.x);
    const int down = std::abs(y - trip.to.y);
    return 70 * std::max(across, down) + 29 * std::min(across, down);
  };
  costs.assign(map.costs.size() * 8, no_way);
  std::priority_queue<std::pair<Cost, int>, std::vector<std::pair<Cost, int>>, std::greater<>> open;
  const auto reach = [&](int x, int y, int heading, Cost cost) {
    const int state = (y * map.width + x) * 8 + heading;
    if (cost >= costs[state]) return;
    costs[state] = cost;
    open.emplace(cost + estimate(x, y), state);
  };
  for (reach(trip.from.x, trip.from.y, 0, 0); !open.empty();) {
    const auto [total, state] = open.top();
    open.pop();
    const int x = state / 8 % map.width;
    const int y = state / 8 / map.width;
    if (total != costs[state] + estimate(x, y)) continue;
    if (Cell{x, y} == trip.to) return total;
    for (int heading = 0; heading < 8; ++heading) {
      const auto [across, down] = directions[heading];
      const int entry = map.at(x + across, y + down);
      if (entry == 0 || map.at(x + across, y) == 0 || map.at(x, y + down) == 0) continue;
      const int apart = std::abs(heading - state % 8);
      reach(x + across, y + down, heading,
            costs[state] + entry * (heading % 2 == 0 ? 70 : 99) +
                std::min(apart, 8 - apart) * turn_cost);
    }
  }
  return no_way;
}

void time_facing(Report& report, const Map& map, const std::string& name) {
  const World world = map.world();
  Finder finder(world);
  const std::vector<Trip> trips = trips_on(map, 6 * (place_turns + 1));
  std::vector<Trip> share;
  std::vector<Cost> costs;
  std::int64_t totals[4] = {};
  const auto ours = [&](int side, PathOptions options) {
    return [&, side, options] {
      for (const auto [from, to] : share) totals[side] += finder.find(from, to, options)->cost;
    };
  };
  const auto theirs = [&] {
    for (const Trip trip : share) totals[0] += textbook_turning(map, trip, 70, costs);
  };
  const std::vector<double> times =
      race_fresh(place_turns, [&](int turn) { share = share_for(turn, place_turns, trips); },
                 {theirs, ours(1, {.turn_cost = 70, .facing = {1, 0}}), ours(2, {}),
                  ours(3, {.fewest_bends = true})});
  require_agreement(totals[0] == totals[1] && totals[2] == totals[3], "turning routes in " + name);
  report.push_back(
      {"turning route / A* over headings, " + name, times[0] / 6e3, times[1] / 6e3, "us"});
  report.push_back(
      {"fewest bends / any cheapest route, " + name, times[2] / 6e3, times[3] / 6e3, "us"});
}

void time_start_values(Report& report, const Map& map) {
  const World world = map.world();
  const std::vector<Cell> threats = spread_cells(map, place_turns + 1);
  Field source(world);
  Field fields[] = {Field(world), Field(world)};
  std::vector<Cost> starts(map.costs.size());
  std::vector<Goal> goals;
  const auto prepare = [&](int turn) {
    source.compute(threats[turn]).value();
    source.copy_costs(starts).value();
    goals.clear();
    for (int i = 0; i < std::ssize(starts); ++i) {
      if (starts[i] != no_way) goals.push_back({{i % map.width, i / map.width}, starts[i] *= -2});
    }
  };
  const std::vector<double> times =
      race_fresh(place_turns, prepare,
                 {[&] { fields[0].compute(goals).value(); },
                  [&] { fields[1].compute_from_array(starts).value(); }});
  require_agreement(fields[0].cost(threats[0]) == fields[1].cost(threats[0]), "start values");
  report.push_back(
      {"start values as an array / as a list", times[0] / 1e3, times[1] / 1e3, "us", 2});
}

void time_rooms(Report& report, const Map& map) {
  World world = stack_of(map, 20, 4);
  RegionMap rooms(world);
  const double first = time_once([&] { rooms.clear_changed().value(); });
  std::vector<double> times;
  for (const Cell cell : scattered(map, 20, 0, 500)) {
    world.set_terrain(cell, Terrain::wall).value();
    times.push_back(time_once([&] { keep(rooms.changed().value()); }));
    rooms.clear_changed().value();
  }
  report.push_back(
      {"rooms after a wall / afresh, 20 floors", first / 1e3, median(times) / 1e3, "us"});
}

void time_places(Report& report) {
  const Map rooms = dungeon(300, 300);
  const Map land = with_costs(caves(300, 300), 6);
  time_nearest(report, "rooms", rooms, 1, 0);
  time_nearest(report, "caves with costs", land, 1, 0);
  time_nearest(report, "20 floors of rooms, 4 stairs each", rooms, 20, 4);
  time_nearest(report, "20 floors of caves, 20 stairs each", caves(300, 300), 20, 20);
  time_none(report);
  time_facing(report, caves(300, 300), "caves");
  time_facing(report, open_map(300, 300), "open ground");
  time_facing(report, land, "caves with costs");
  time_start_values(report, land);
  time_rooms(report, rooms);
}

const Suite places_suite("places", time_places);

}  // namespace
}  // namespace gridwend::bench
