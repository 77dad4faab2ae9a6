// Long routes on ground with costs, by a hierarchy and by the exact search, with an edit between
// queries.

#include <algorithm>
#include <numeric>

#include "bench/harness.hpp"
#include "bench/maps.hpp"
#include "gridwend/field/field.hpp"
#include "gridwend/path/finder.hpp"

namespace gridwend::bench {
namespace {

void time_hierarchy_on(Report& report, const Map& plain, int patch, int count, double target) {
  const Map map = with_costs(plain, patch);
  const std::string name = ", " + map.name + (patch == 1 ? ", noise" : ", patches");
  // Each side has a world of its own, so that neither warms the cache for the other.
  World worlds[] = {map.world(), map.world()};
  Finder finders[] = {Finder(worlds[0]), Finder(worlds[1])};
  const std::vector<Cell> cells = spread_cells(map, 3 * count + 4);

  Field field(worlds[0]);
  field.compute(cells[0]).value();
  const double whole_field = time_once([&] { field.compute(cells[1]).value(); });
  Hierarchy hierarchy(worlds[1]);
  const double building = time_once([&] { hierarchy.update().value(); });

  double times[2] = {};
  std::vector<double> updates;
  std::vector<double> excess;
  Path paths[2];
  for (int i = 0; i <= count; ++i) {
    const Cell* three = &cells[3 * std::size_t(i)];
    for (World& world : worlds) world.set_terrain(three[2], Terrain(i % 2)).value();
    updates.push_back(time_once([&] { hierarchy.update().value(); }));
    for (const int side : {i % 2, 1 - i % 2}) {
      const PathOptions options{.hierarchy = side == 1 ? &hierarchy : nullptr};
      const double time =
          time_once([&] { finders[side].find(three[0], three[1], options, paths[side]).value(); });
      times[side] += i > 0 ? time / count : 0;
    }
    require_agreement(paths[0].status == paths[1].status && paths[0].cost <= paths[1].cost,
                      "routes" + name);
    excess.push_back(100.0 * (paths[1].cost - paths[0].cost) / std::max(paths[0].cost, 1));
  }
  std::ranges::sort(excess);
  const double mean = std::accumulate(excess.begin(), excess.end(), 0.0) / double(excess.size());
  report.push_back(
      {"hierarchy route / exact" + name, times[0] / 1000, times[1] / 1000, "us", target});
  report.push_back({"hierarchy dearer, mean / limit" + name, 1, mean, "%", 1});
  report.push_back({"hierarchy dearer, 99th percentile / limit" + name, 5,
                    excess[excess.size() * 99 / 100], "%", 1});
  report.push_back(
      {"hierarchy building / 10 fields" + name, 10 * whole_field / 1e6, building / 1e6, "ms", 1});
  report.push_back({"hierarchy median edit / limit" + name, 50, median(updates) / 1000, "us", 1});
  report.push_back({"hierarchy memory / limit" + name, 2,
                    double(hierarchy.memory_bytes()) / double(map.costs.size()), "bytes/cell", 1});
}

void time_hierarchy(Report& report) {
  for (const int patch : {1, 6}) time_hierarchy_on(report, largest_map(1024), patch, 300, 10);
}

void time_huge_hierarchy(Report& report) {
  time_hierarchy_on(report, repeating_map(8192), 6, 30, 100);
}

// The rows are part of `scripts/bench path`, and can also be asked for by themselves.
const Suite hierarchy_suites[] = {{"path", time_hierarchy},
                                  {"path", time_huge_hierarchy},
                                  {"hierarchy", time_hierarchy, Suite::by_name},
                                  {"hierarchy-huge", time_huge_hierarchy, Suite::by_name}};

}  // namespace
}  // namespace gridwend::bench
