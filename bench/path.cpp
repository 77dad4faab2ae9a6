// Routes against a binary-heap A* and libtcod.

#include <thread>

#include "bench/harness.hpp"
#include "bench/plain_astar.hpp"
#include "bench/tcod.hpp"

namespace gridwend::bench {
namespace {

constexpr int trips_a_map = 40;

/// Nanoseconds for all the trips. Their costs are added to `total`.
double time_finder(const World& world, const std::vector<Trip>& trips, const Landmarks* landmarks,
                   std::int64_t& total) {
  Finder finder(world);
  Path path;
  return race({[&] {
    total = 0;
    for (const auto [from, to] : trips) {
      finder.find(from, to, {.landmarks = landmarks}, path).value();
      total += path.cost;
    }
  }})[0];
}

template <Moves Kind>
void against_astar(Report& report, const std::string& mode, const Grid& grid, bool weighted) {
  Report unprepared;
  Report prepared;
  for (const Map& plain_map : public_maps()) {
    const Map map = weighted ? with_costs(plain_map, 6) : plain_map;
    const std::vector<Trip> trips = trips_on(plain_map, trips_a_map);
    const World world = map.world(grid);
    Landmarks landmarks(world);
    landmarks.update().value();
    PlainAStar astar(map);
    std::vector<Cell> cells;
    std::int64_t totals[3] = {};
    astar.find<Kind>(trips.back().from, trips.back().to,
                     cells);  // Its arrays are paged in untimed.
    const double theirs = time_once([&] {
      for (const auto [from, to] : trips) totals[0] += astar.find<Kind>(from, to, cells);
    });
    const double each = 1000.0 * trips.size();
    unprepared.push_back({"path " + mode + " / A*, " + map.name, theirs / each,
                          time_finder(world, trips, nullptr, totals[1]) / each, "us"});
    prepared.push_back({"path " + mode + ", prepared / A*, " + map.name, theirs / each,
                        time_finder(world, trips, &landmarks, totals[2]) / each, "us"});
    require_agreement(totals[0] == totals[1] && totals[0] == totals[2], "routes on " + map.name);
  }
  add_with_mean(report, unprepared, "path " + mode + " / A*", 20);
  add_with_mean(report, prepared, "path " + mode + ", prepared / A*", 80);
}

void against_libtcod(Report& report) {
  Report rows;
  for (const Map& map : public_maps()) {
    const std::vector<Trip> trips = trips_on(map, trips_a_map / 2);
    Tcod tcod(map);
    std::int64_t totals[2] = {};
    const double theirs = time_once([&] {
      for (const auto [from, to] : trips) totals[0] += tcod.find(from, to);
    });
    const double each = 1000.0 * trips.size();
    rows.push_back({"path cutting corners / libtcod, " + map.name, theirs / each,
                    time_finder(map.world(Tcod::grid), trips, nullptr, totals[1]) / each, "us"});
    // Its estimate is not always a lower bound, so a route of its may be a little longer.
    require_agreement(totals[0] >= totals[1] && totals[0] <= totals[1] * 1.02,
                      "libtcod's routes on " + map.name);
  }
  add_with_mean(report, rows, "path cutting corners / libtcod", 20);
}

void time_preparing(Report& report) {
  const Map& map = largest_map(1024);
  const World world = map.world();
  TextbookField textbook(map);
  const Cell goal = spread_cells(map, 1)[0];
  std::size_t bytes = 0;
  const std::vector<double> times = race({[&] { textbook.bucket_queue<Moves::eight>(goal); },
                                          [&] {
                                            const std::size_t before = heap_bytes();
                                            Landmarks landmarks(world);
                                            landmarks.update().value();
                                            bytes = heap_bytes() - before;
                                          }},
                                         1);
  report.push_back({"path preparing " + map.name + " / 30 bucket-queue fields", 30 * times[0] / 1e6,
                    times[1] / 1e6, "ms", 1});
  report.push_back(
      {"path landmarks' memory / limit", 20, double(bytes) / map.costs.size(), "bytes/cell", 1});
}

void time_short_routes(Report& report, const std::string& mode, const Grid& grid) {
  std::vector<double> times;
  for (const int side : {64, 4096}) {
    const Map map = repeating_map(side);
    const int middle = side / 128 * 64;
    std::vector<Trip> trips;
    for (int i = 0; i < 1000; ++i) {
      const Trip trip{{middle + 12 + i % 29, middle + 12 + i / 29},
                      {middle + 22 + i % 29, middle + 12 + i / 29 + i % 7}};
      if (map.at(trip.from.x, trip.from.y) != 0 && map.at(trip.to.x, trip.to.y) != 0)
        trips.push_back(trip);
    }
    std::int64_t total = 0;
    times.push_back(time_finder(map.world(grid), trips, nullptr, total) / trips.size());
  }
  report.push_back(
      {"path of 10 steps, " + mode + ": 64x64 / 4096x4096", times[0], times[1], "ns", 1 / 1.2});
}

void time_threads(Report& report) {
  const Map& map = largest_map(512);
  const World world = with_costs(map, 6).world();
  std::vector<PathQuery> queries;
  for (int half = 0; half < 2; ++half) {
    for (const auto [from, to] : trips_on(map, 500)) queries.push_back({from, to});
  }
  std::vector<Path> paths(queries.size());
  Finder finders[] = {Finder(world), Finder(world)};
  const auto run_half = [&](int half) {
    const std::size_t count = queries.size() / 2;
    finders[half]
        .find_each(std::span(queries).subspan(half * count, count),
                   std::span(paths).subspan(half * count, count))
        .value();
  };
  const std::vector<double> times = race({[&] { run_half(0), run_half(1); },
                                          [&] {
                                            const std::jthread other(run_half, 1);
                                            run_half(0);
                                          }});
  report.push_back({"path batch: one thread / two", times[0] / 1e6, times[1] / 1e6, "ms", 1.8});
}

void time_paths(Report& report) {
  const Grid hex{Layout::hex_odd_r};
  against_astar<Moves::eight>(report, "8-way", {}, false);
  against_astar<Moves::eight>(report, "8-way, costs 1-9", {}, true);
  against_astar<Moves::hex>(report, "hex, costs 1-9", hex, true);
  against_libtcod(report);
  time_preparing(report);
  time_short_routes(report, "8-way", {});
  time_short_routes(report, "hex", hex);
  time_threads(report);
}

const Suite suite("path", time_paths);

}  // namespace
}  // namespace gridwend::bench
