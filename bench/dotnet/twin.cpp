// The maps of the C++ benchmarks, and the same loops in C++ that Program.cs runs in C#. Each loop
// returns a sum of its answers, so that the two sides can be compared.

#include <algorithm>
#include <span>

#include "bench/maps.hpp"

#define TWIN extern "C" [[gnu::visibility("default")]]

using namespace gridwend;
using namespace gridwend::bench;

struct Twin {
  Map map;
  World world = map.world();
  Field field{world};
  Finder finder{world};
  Path path;
};

/// Null after the last map.
TWIN Twin* twin_create(std::size_t index, int has_costs) {
  if (index >= public_maps().size()) return nullptr;
  const Map& map = public_maps()[index];
  return new Twin{has_costs != 0 ? with_costs(map, 8) : map};
}

TWIN void twin_free(Twin* twin) { delete twin; }

TWIN const std::uint8_t* twin_costs(const Twin* twin, int* width, int* height) {
  *width = twin->map.width;
  *height = twin->map.height;
  return twin->map.costs.data();
}

TWIN void twin_spread_cells(const Twin* twin, Cell* cells, int count) {
  std::ranges::copy(spread_cells(twin->map, count), cells);
}

TWIN std::int64_t twin_fields(Twin* twin, const Cell* goals, int count, Cell probe) {
  std::int64_t sum = 0;
  for (const Cell goal : std::span(goals, count)) {
    twin->field.compute(goal).value();
    sum += twin->field.cost(probe).value_or(0);
  }
  return sum;
}

TWIN std::int64_t twin_routes(Twin* twin, const Cell* ends, int count) {
  std::int64_t sum = 0;
  for (int i = 0; i + 1 < count; i += 2) {
    twin->finder.find(ends[i], ends[i + 1], {}, twin->path).value();
    sum += twin->path.cost;
    for (const Cell cell : twin->path.cells) sum += cell.x;
  }
  return sum;
}

TWIN std::int64_t twin_steps(const Twin* twin, const Cell* cells, int count) {
  std::int64_t sum = 0;
  for (const Cell cell : std::span(cells, count)) sum += twin->field.next(cell).value_or(cell).x;
  return sum;
}
