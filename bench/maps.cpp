#include "bench/maps.hpp"

#include <malloc.h>
#include <algorithm>

#include <hwy/targets.h>

#include "gridwend/io.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

Map filled(std::string name, int width, int height, int cost) {
  return {std::move(name), width, height,
          std::vector<std::uint8_t>(std::size_t(width) * height, cost)};
}

Map noise(int width, int height, int percent) {
  test::Random random(width);
  Map map = filled("noise", width, height, 1);
  for (std::uint8_t& cost : map.costs) cost = random.percent(percent) ? 0 : 1;
  return map;
}

Map maze(int side) {
  test::Random random(side);
  Map map = filled("maze", side, side, 0);
  for (std::vector<Cell> trail{{1, 1}}; !trail.empty();) {
    const Cell at = trail.back();
    std::vector<Cell> unseen;
    for (const auto [x, y] : {Offset{2, 0}, {0, 2}, {-2, 0}, {0, -2}}) {
      const Cell to{at.x + x, at.y + y};
      if (Rect{0, 0, side, side}.contains(to) && map.at(to.x, to.y) == 0) unseen.push_back(to);
    }
    map.costs[at.y * side + at.x] = 1;
    if (unseen.empty()) {
      trail.pop_back();
      continue;
    }
    const Cell to = trail.emplace_back(unseen[random.below(unseen.size())]);
    map.costs[(at.y + to.y) / 2 * side + (at.x + to.x) / 2] = 1;
  }
  return map;
}

Map read(const std::filesystem::path& path) {
  const World world = load_map(path).value();
  Map map = filled(path.stem().string(), world.bounds()->width, world.bounds()->height, 0);
  for (int i = 0; i < int(map.costs.size()); ++i)
    map.costs[i] = std::uint8_t(*world.terrain({i % map.width, i / map.width}));
  return map;
}

std::vector<Map> find_maps() {
  const auto folder = test::data_folder();
  if (!folder)
    return {dungeon(160, 100), noise(512, 512, 20), maze(512), caves(512, 512), caves(1024, 1024)};
  std::vector<Map> maps;
  for (const auto& file : std::filesystem::directory_iterator(*folder / "movingai")) {
    if (file.path().extension() == ".map") maps.push_back(read(file.path()));
  }
  std::sort(maps.begin(), maps.end(), [](const Map& a, const Map& b) { return a.name < b.name; });
  return maps;
}

}  // namespace

const std::vector<Map>& public_maps() {
  static const std::vector<Map> maps = find_maps();
  return maps;
}

const Map& largest_map(int side) {
  const auto size = [side](const Map& map) {
    return std::max(map.width, map.height) <= side ? map.costs.size() : 0;
  };
  return *std::max_element(public_maps().begin(), public_maps().end(),
                           [&](const Map& a, const Map& b) { return size(a) < size(b); });
}

Map open_map(int width, int height) { return filled("open", width, height, 1); }

Map thin_walls(int side, int open_percent, int seed) {
  test::Random random(seed);
  Map map = filled("thin walls", side, side, 0);
  const Rect inside{1, 1, side - 2, side - 2};
  map.costs[side + 1] = 1;
  for (std::vector<Cell> trail{{1, 1}}; !trail.empty();) {
    const Cell at = trail.back();
    std::vector<Cell> ahead;
    for (const Offset by : {Offset{2, 0}, {0, 2}, {-2, 0}, {0, -2}}) {
      const Cell to{at.x + by.x, at.y + by.y};
      if (inside.contains(to) && map.at(to.x, to.y) == 0) ahead.push_back(to);
    }
    if (ahead.empty()) {
      trail.pop_back();
      continue;
    }
    const Cell to = trail.emplace_back(ahead[random.below(ahead.size())]);
    map.costs[to.y * side + to.x] = map.costs[(at.y + to.y) / 2 * side + (at.x + to.x) / 2] = 1;
  }
  for (int y = 1; y < side - 1; ++y) {
    for (int x = 1 + y % 2; x < side - 1; x += 2)
      map.costs[y * side + x] |= random.percent(open_percent);
  }
  return map;
}

Map dungeon(int width, int height) {
  test::Random random(width);
  Map map = filled("dungeon", width, height, 0);
  const auto dig = [&](Cell a, Cell b) {
    for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
      for (int x = std::min(a.x, b.x); x <= std::max(a.x, b.x); ++x) map.costs[y * width + x] = 1;
    }
  };
  std::vector<Cell> centres;
  for (int tries = width * height / 40; tries > 0; --tries) {
    const Offset size{random.between(5, 11), random.between(4, 8)};
    const Cell corner{random.between(1, width - size.x - 2),
                      random.between(1, height - size.y - 2)};
    bool is_clear = true;
    for (const Cell other : centres)
      is_clear &= std::abs(other.x - corner.x - size.x / 2) > 11 ||
                  std::abs(other.y - corner.y - size.y / 2) > 8;
    if (!is_clear) continue;
    dig(corner, {corner.x + size.x, corner.y + size.y});
    const Cell centre{corner.x + size.x / 2, corner.y + size.y / 2};
    if (!centres.empty()) {
      const Cell nearest = *std::min_element(centres.begin(), centres.end(), [&](Cell a, Cell b) {
        return Grid{}.distance(a, centre) < Grid{}.distance(b, centre);
      });
      dig(centre, {nearest.x, centre.y});
      dig({nearest.x, centre.y}, nearest);
    }
    centres.push_back(centre);
  }
  return map;
}

Map caves(int width, int height) {
  Map map = noise(width, height, 44);
  map.name = "caves" + std::to_string(width);
  std::vector<std::uint8_t> columns(width + 2);
  for (int round = 0; round < 4; ++round) {
    const Map before = map;
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x)
        columns[x + 1] = before.at(x, y - 1) + before.at(x, y) + before.at(x, y + 1);
      for (int x = 0; x < width; ++x)
        map.costs[y * width + x] = columns[x] + columns[x + 1] + columns[x + 2] >= 5 ? 1 : 0;
    }
  }
  return map;
}

Map with_costs(Map map, int patch) {
  for (int i = 0; i < int(map.costs.size()); ++i) {
    map.costs[i] *=
        test::Random(i / map.width / patch * 4099 + i % map.width / patch).between(1, 9);
  }
  return map;
}

std::vector<Cell> spread_cells(const Map& map, int count) {
  const World world = map.world({.neighbourhood = Neighbourhood::four});
  test::Random random(count);
  Field field(world);
  std::vector<Cell> largest;
  std::vector<Cell> part;
  for (int tries = 0; tries < 3;) {
    const Cell cell{random.below(map.width), random.below(map.height)};
    if (map.at(cell.x, cell.y) == 0) continue;
    field.compute(cell).value();
    field.cells_between(0, highest_cost, part);
    if (part.size() > largest.size()) largest.swap(part);
    ++tries;
  }
  std::vector<Cell> cells(count);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::size_t next = i % largest.size();
    std::swap(largest[next], largest[next + random.below(largest.size() - next)]);
    cells[i] = largest[next];
  }
  return cells;
}

std::vector<Trip> trips_on(const Map& map, int count) {
  std::vector<Trip> trips;
  const Result<Scenario> scenario =
      read_scenario(test::data_folder().value_or("") / "movingai" / (map.name + ".map.scen"));
  if (!scenario) {
    const std::vector<Cell> cells = spread_cells(map, 2 * count);
    for (int i = 0; i < count; ++i) trips.push_back({cells[2 * i], cells[2 * i + 1]});
    return trips;
  }
  const World world = map.world();
  for (int i = 0; i < count; ++i) {
    const ScenarioQuery& query =
        scenario->queries[(2 * i + 1) * scenario->queries.size() / (2 * count)];
    if (world.entry_cost(query.from) && world.is_reachable(query.from, query.to).value())
      trips.push_back({query.from, query.to});
  }
  return trips;
}

Map repeating_map(int side) {
  const Map pattern = noise(64, 64, 2);
  Map map = open_map(side, side);
  for (std::size_t i = 0; i < map.costs.size(); ++i)
    map.costs[i] = pattern.at(int(i % side % 64), int(i / side % 64));
  return map;
}

std::vector<std::pair<std::string, std::int64_t>> instruction_sets() {
  std::vector<std::pair<std::string, std::int64_t>> sets;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    if (sets.empty() || target == HWY_AVX2 || target == HWY_SSE4)
      sets.emplace_back(hwy::TargetName(target), target);
  }
  return sets;
}

std::size_t heap_bytes() { return mallinfo2().uordblks + mallinfo2().hblkhd; }

}  // namespace gridwend::bench
