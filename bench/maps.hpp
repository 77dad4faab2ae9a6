#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gridwend/gridwend.hpp"

namespace gridwend::bench {

/// Entry costs row by row; 0 is a wall.
struct Map {
  std::string name;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> costs;

  int at(int x, int y) const {
    return Rect{0, 0, width, height}.contains({x, y}) ? costs[y * width + x] : 0;
  }
  World world(const Grid& grid = {}) const {
    return World::from_array(costs, width, height, {grid}).value();
  }
};

/// The Moving AI maps under GRIDWEND_DATA, or generated maps if that is not set.
const std::vector<Map>& public_maps();

/// The largest of those whose side is at most `side`.
const Map& largest_map(int side);

Map open_map(int width, int height);
/// Rooms and one-wide corridors.
Map dungeon(int width, int height);
/// A maze of passages one cell wide between walls as thin, with this share of those knocked
/// through.
Map thin_walls(int side, int open_percent, int seed);
Map caves(int width, int height);

/// The map with costs from 1 to 9, alike within squares of `patch` cells a side.
Map with_costs(Map map, int patch);

/// Seeded open cells of the map's largest 4-way connected part. None repeats until all are used.
std::vector<Cell> spread_cells(const Map& map, int count);

struct Trip {
  Cell from;
  Cell to;
};

/// Queries evenly spaced through the map's scenario, or seeded ones if it has none. Each has a
/// route.
std::vector<Trip> trips_on(const Map& map, int count);

/// A 64x64 map of scattered walls, repeated, so that what is near a cell is alike at any size.
Map repeating_map(int side);

/// The instruction sets to time, best first: the name, and Highway's bit.
std::vector<std::pair<std::string, std::int64_t>> instruction_sets();

/// Bytes in use on the heap.
std::size_t heap_bytes();

}  // namespace gridwend::bench
