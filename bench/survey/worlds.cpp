#include "bench/survey/worlds.hpp"

#include <algorithm>

#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

/// Corridors three cells wide, each ring open to the next on alternate sides.
Map spiral(int width, int height) {
  Map map = open_map(width, height);
  map.name = "spiral";
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int depth = std::min({x, y, width - 1 - x, height - 1 - y});
      const bool is_door = y == height / 2 && (x < width / 2) == (depth / 4 % 2 == 0);
      if (depth % 4 == 3 && !is_door) map.costs[std::size_t(y) * width + x] = 0;
    }
  }
  return map;
}

std::vector<Map> small_floors(int width, int height) {
  const int side = width > 1024 ? 128 : std::min(width / 2, 64);
  Map floor = side < 30 ? spiral(side, side) : dungeon(side, side);
  floor.name = "many floors";
  return std::vector(std::size_t(width / side) * (height / side), floor);
}

}  // namespace

std::vector<Map> floors_of_kind(int kind, int width, int height) {
  if (kind == 0) return small_floors(width, height);
  Map map = kind == 1   ? spiral(width, height)
            : kind == 2 ? caves(width, height)
                        : open_map(width, height);
  if (kind == 3) map = with_costs(std::move(map), 1), map.name = "noisy costs";
  return {std::move(map)};
}

std::vector<Cell> place_stairs(const std::vector<Map>& floors) {
  const World world = floors[0].world();
  test::Random random(2);
  std::vector<Cell> sample(50);
  for (Cell& cell : sample) cell = {random.below(floors[0].width), random.below(floors[0].height)};
  std::erase_if(sample, [&](Cell cell) { return !world.entry_cost(cell); });
  const Cell best = std::ranges::max(sample, {}, [&](Cell from) {
    return std::ranges::count_if(sample, [&](Cell to) { return *world.is_reachable(from, to); });
  });
  const Cell far = *[&] {
    Field field(world);
    field.compute(best, {.max_cost = world.steps(200)}).value();
    return field.farthest();
  }();
  std::vector<Cell> cells;
  while (cells.size() < 2 * floors.size()) {
    for (const Cell cell : {best, far}) cells.push_back({cell.x, cell.y, int(cells.size() / 2)});
  }
  return cells;
}

std::string text_of(const std::vector<Map>& floors, const std::vector<Cell>& stairs) {
  std::string lines;
  for (std::size_t floor = 0; floor < floors.size(); ++floor) {
    const Map& map = floors[floor];
    if (floor > 0) lines += "[floor]\n";
    const std::size_t top = lines.size();
    for (std::size_t i = 0; i < map.costs.size(); ++i) {
      lines += "#.23456789"[map.costs[i]];
      if ((i + 1) % map.width == 0) lines += '\n';
    }
    const auto glyph_at = [&](Cell cell) -> char& {
      return lines[top + std::size_t(cell.y) * (map.width + 1) + cell.x];
    };
    if (floor > 0) glyph_at(stairs[2 * floor]) = '<';
    if (floor + 1 < floors.size()) glyph_at(stairs[2 * floor + 1]) = '>';
  }
  return lines;
}

}  // namespace gridwend::bench
