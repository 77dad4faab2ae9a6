// Copying, saving and loading worlds.

#include "bench/harness.hpp"
#include "bench/maps.hpp"

namespace gridwend::bench {
namespace {

constexpr int turns = 12;

void time_levelling(Report& report, const Map& map) {
  World world = map.world();
  World copy = world.clone();
  const std::vector<Cell> cells = spread_cells(map, 10 * (turns + 1));
  const auto edit = [&](int turn) {
    for (const Cell cell : share_for(turn, turns, cells))
      world.set_terrain(cell, Terrain::wall).value();
  };
  const std::vector<double> times = race_fresh(
      turns, edit, {[&] { keep(world.clone()); }, [&] { copy.copy_from(world).value(); }});
  require_agreement(copy.to_bytes().value() == world.to_bytes().value(), "the copy of " + map.name);
  report.push_back({"levelling after ten edits / our own clone, " + map.name, times[0] / 1000,
                    times[1] / 1000, "us", 200});
}

void time_saving(Report& report, const Map& map) {
  const World world = map.world();
  const std::vector<std::uint8_t> save = world.to_bytes().value();
  const std::vector<double> times =
      race({[&] { keep(map.world()); }, [&] { keep(world.to_bytes()); },
            [&] { keep(World::from_bytes(save)); }});
  report.push_back(
      {"saving a world / building it, " + map.name, times[0] / 1000, times[1] / 1000, "us"});
  report.push_back(
      {"loading a world / building it, " + map.name, times[0] / 1000, times[2] / 1000, "us"});
  report.push_back({"a world's save / limit, " + map.name, 1,
                    double(save.size()) / map.costs.size(), "bytes/cell", 1});
}

void time_saves(Report& report) {
  const Map& largest = largest_map(1024);
  time_levelling(report, largest);
  time_saving(report, largest);
  Map weighted = with_costs(largest, 1);
  weighted.name += ", costs 1-9";
  time_saving(report, weighted);
}

const Suite suite("saves", time_saves);

}  // namespace
}  // namespace gridwend::bench
