#include "world/relief.hpp"

#include "world/mask_builder.hpp"

namespace gridwend::detail {
namespace {

constexpr Offset beside(Offset at, int direction) {
  return {at.x + compass[direction].x, at.y + compass[direction].y};
}

/// Calls `visit(coords)` for each loaded cell of the floor that a body covers.
template <class Visit>
void for_each_under(const Floor& floor, const Rules& rules, Coords position, Visit&& visit) {
  if (rules.reach == 0) return visit(position);
  for (const Offset part : rules.footprint) {
    const Offset shift = floor.lattice.displacement(floor.lattice.parity(position), part);
    const std::optional<Coords> coords = floor.lattice.wrapped(position + shift);
    if (coords && floor.is_loaded(*coords)) visit(*coords);
  }
}

}  // namespace

std::uint32_t Tolls::assign(const std::uint32_t (&all)[8][block_cells]) {
  std::uint32_t highest = 0;
  for (int direction = 0; direction < 8; ++direction) {
    std::uint8_t by_rows[block_cells];
    for (int i = 0; i < block_cells; ++i) {
      highest = std::max(highest, all[direction][i]);
      by_rows[i] = std::uint8_t(all[direction][i]);
    }
    if (direction % west != east) std::ranges::copy(by_rows, planes[0][plane_of(direction, false)]);
    if (direction % west == south) continue;
    std::uint8_t* by_columns = planes[1][plane_of(direction, true)];
    for (int i = 0; i < block_cells; ++i)
      by_columns[i] = by_rows[index_at(row_of(i), column_of(i))];
  }
  wide.clear();
  for (int direction = 0; direction < 8 && highest > narrow; ++direction)
    wide.insert(wide.end(), std::begin(all[direction]), std::end(all[direction]));
  return highest;
}

Relief::Relief(const Floor& floor, const Rules& rules, Coords corner, int side,
               const HiddenCells* hidden)
    : floor_(floor),
      rules_(rules),
      corner_(corner),
      max_up_(std::min(rules.mover.climbing.max_up.value_or(2 * max_height), 2 * max_height)),
      max_down_(rules.mover.climbing.max_down.value_or(2 * max_height)),
      up_cost_(rules.mover.climbing.up_cost),
      down_cost_(rules.mover.climbing.down_cost) {
  const bool has_heights = !floor.heights.empty() && rules.feels_heights();
  const bool pays_for_sides = !floor.side_costs.empty() && !rules.flies();
  int lowest = max_height;
  int highest = -max_height;
  for (int y = 0; y < side + 2; ++y) {
    for (int x = 0; x < side + 2; ++x) {
      int& own = heights_[y][x] = unknown;
      bool& has_costs = has_sides_[y][x] = false;
      const std::optional<Coords> position = floor.lattice.wrapped(corner + Offset{x - 1, y - 1});
      if (!position || !floor.is_loaded(*position)) continue;
      bool is_hidden = false;
      for_each_under(floor, rules, *position, [&](Coords coords) {
        const std::size_t offset = floor.offset(coords);
        own = std::max<int>(own, has_heights ? floor.heights[offset] : 0);
        has_costs |= pays_for_sides && std::bit_cast<std::uint64_t>(floor.side_costs[offset]) != 0;
        is_hidden |= hidden != nullptr && (*hidden)(floor.cell_id(coords));
      });
      lowest = std::min(lowest, own);
      highest = std::max(highest, own);
      has_any_sides_ |= has_costs;
      if (is_hidden) own = unknown;
    }
  }
  is_level_ = highest <= lowest;
  is_steep_ = highest - lowest > std::min(max_up_, max_down_);
}

unsigned Relief::allowed(Offset at, Sense sense, unsigned open) const {
  unsigned directions = 0;
  for (int direction = 0; direction < 8; ++direction) {
    const Offset other = beside(at, direction);
    const int gain = sense == outgoing ? rise(at, other) : rise(other, at);
    if (gain > max_up_ || -gain > max_down_) continue;
    unsigned passable = open;
    for (const int turn : {-1, 1}) {
      const Offset corner = beside(at, turned(direction, turn));
      if (is_diagonal(direction) && std::min(rise(at, corner), rise(other, corner)) > max_up_)
        passable &= ~bit(turned(direction, turn));
    }
    directions |= passing_corners(passable, rules_.grid.corners) & bit(direction);
  }
  return directions;
}

// A move crosses only sides that are kept at its two ends, or at the two cells beside a diagonal.
std::uint32_t Relief::crossing_toll(Offset at, int direction) const {
  const Offset to = beside(at, direction);
  if (!has_sides(at) && !has_sides(to) && !has_sides({at.x, to.y}) && !has_sides({to.x, at.y}))
    return 0;
  const Lattice& lattice = floor_.lattice;
  const Coords position = corner_ + at;
  int directions[2] = {direction, direction};
  // On hexes a heading is stored as another direction in a cell of the other parity.
  if (rules_.grid.is_hex()) {
    for (const Offset heading : rules_.grid.directions()) {
      if (lattice.direction(lattice.parity(position), heading) != direction) continue;
      for (const int parity : {0, 1}) directions[parity] = lattice.direction(parity, heading);
    }
  }
  int dearest = 0;
  for_each_under(floor_, rules_, position, [&](Coords coords) {
    dearest = std::max(dearest, floor_.crossing_cost(coords, directions[lattice.parity(coords)]));
  });
  return std::uint32_t(dearest);
}

std::uint32_t Relief::toll(Offset at, int direction, Sense sense) const {
  const Offset other = beside(at, direction);
  return climbing_toll(sense == outgoing ? rise(at, other) : rise(other, at)) +
         crossing_toll(at, direction);
}

std::uint32_t Relief::list_tolls(const MoveBlock& block, Tolls& tolls) const {
  if (!has_any_sides_ && (is_level_ || (up_cost_ | down_cost_) == 0)) return 0;
  std::uint32_t all[8][block_cells];
  for (int direction = 0; direction < 8; ++direction) {
    const auto [dx, dy] = compass[direction];
    // This is `toll` with no branch, which a move between two open cells does not need.
    for (int y = 0; y < block_side; ++y) {
      for (int x = 0; x < block_side; ++x) {
        const unsigned is_move = block.moves[incoming][index_at(x, y)] >> direction & 1;
        const auto gain = int(unsigned(height({x, y})) - unsigned(height({x + dx, y + dy})));
        all[direction][index_at(x, y)] = climbing_toll(gain & -int(is_move));
      }
    }
    for (int i = 0; i < block_cells && has_any_sides_; ++i) {
      if ((block.moves[incoming][i] & bit(direction)) != 0)
        all[direction][i] += crossing_toll({column_of(i), row_of(i)}, direction);
    }
  }
  return tolls.assign(all);
}

}  // namespace gridwend::detail
