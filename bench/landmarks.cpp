// Landmarks on ground with costs, with one dig and one wall in every frame.

#include "bench/harness.hpp"
#include "bench/maps.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

constexpr int frames = 2000;
constexpr int turns = 3;

/// Returns a wall beside an open cell, where a miner could dig.
Cell rock_face(const Map& map, test::Random& random) {
  for (;;) {
    const Cell cell{random.below(map.width), random.below(map.height)};
    if (map.at(cell.x, cell.y) == 0 && map.at(cell.x + 1, cell.y) != 0) return cell;
  }
}

void time_landmarks_under_edits(Report& report) {
  const Map map = with_costs(largest_map(1024), 6);
  const std::vector<Cell> cells = spread_cells(map, frames + 200 * (turns + 1));
  // Each side has a world of its own, so that none warms the cache for another.
  World worlds[] = {map.world(), map.world(), map.world()};
  Landmarks kept(worlds[1]);
  const double preparing = time_once([&] { kept.update().value(); });

  test::Random random(1);
  std::vector<double> updates;
  double total = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const Cell dug = rock_face(map, random);
    const auto ground = Terrain(random.between(1, 9));
    for (World& world : worlds) {
      world.set_terrain(dug, ground).value();
      world.set_terrain(cells[frame], Terrain::wall).value();
    }
    total += updates.emplace_back(time_once([&] { kept.update().value(); }));
  }
  Landmarks fresh(worlds[2]);
  fresh.update().value();

  Finder finders[] = {Finder(worlds[0]), Finder(worlds[1]), Finder(worlds[2])};
  std::int64_t costs[3] = {};
  std::vector<Cell> ends;
  Path path;
  const auto travel = [&](int side, const Landmarks* landmarks) {
    return [&, side, landmarks] {
      for (std::size_t i = 0; i + 1 < ends.size(); i += 2) {
        finders[side].find(ends[i], ends[i + 1], {.landmarks = landmarks}, path).value();
        costs[side] += path.cost;
      }
    };
  };
  const std::vector<Cell> all_ends(cells.begin() + frames, cells.end());
  const std::vector<double> times =
      race_fresh(turns, [&](int turn) { ends = share_for(turn, turns, all_ends); },
                 {travel(0, nullptr), travel(1, &kept), travel(2, &fresh)});
  require_agreement(costs[0] == costs[1] && costs[0] == costs[2], "routes under edits");

  const std::string name = ", " + map.name;
  report.push_back({"path landmarks' gain after edits / when fresh" + name, times[0] / times[1],
                    times[0] / times[2], "times", 0.9});
  report.push_back({"path landmarks' median update / 1% of preparing" + name, preparing / 1e5,
                    median(updates) / 1000, "us", 1});
  report.push_back({"path landmarks' mean update / 1% of preparing" + name, preparing / 1e5,
                    total / frames / 1000, "us"});
}

const Suite landmarks_suite("path", time_landmarks_under_edits);

}  // namespace
}  // namespace gridwend::bench
