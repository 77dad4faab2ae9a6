#include "world/floor.hpp"

#include "base/bits.hpp"
#include "base/errors.hpp"

namespace gridwend::detail {
namespace {

/// A diagonal is barred unless both detours by two straight steps are free of barriers.
template <class SideTest>
bool is_diagonal_barred(const Lattice& lattice, Coords from, int diagonal,
                        SideTest is_side_barred) {
  const auto is_detour_barred = [&](int first, int second) {
    const std::optional<Coords> halfway = lattice.wrapped(from + compass[first]);
    return halfway && (is_side_barred(from, first) || is_side_barred(*halfway, second));
  };
  const int left = turned(diagonal, -1);
  const int right = turned(diagonal, 1);
  return is_detour_barred(left, right) || is_detour_barred(right, left);
}

}  // namespace

Floor::Floor(int floor_number, const Lattice& layout, Terrain fill)
    : number(floor_number),
      lattice(layout),
      stride((layout.width() + block_side - 1) / block_side),
      block_rows((layout.height() + block_side - 1) / block_side),
      terrain(std::size_t(layout.width()) * layout.height(), fill) {}

Result<void> Floor::read(Rect area, TerrainArray array) {
  if (array.size() != std::size_t(area.width) * area.height) {
    return fail(ErrorCode::invalid_argument, "the terrain array has ", array.size(),
                " values, but ", area, " needs ", std::size_t(area.width) * area.height);
  }
  std::optional<std::size_t> bad;
  lattice.for_each_run(area, [&](Lattice::Run run) {
    if (bad || array.read(run.index, run.count, run.spacing, &terrain[offset(run.first)])) return;
    // The run has a bad value, so it is read again one value at a time to find which.
    for (Terrain unused{}; array.read(run.index, 1, 1, &unused);) run.index += run.spacing;
    bad = run.index;
  });
  if (!bad) return {};
  const Cell cell{area.x + int(*bad % area.width), area.y + int(*bad / area.width), number};
  return fail(ErrorCode::invalid_argument, "terrain ", array.text(*bad), " at ", cell,
              " is not between 0 and 65535");
}

unsigned Floor::sides_between(Coords from, Coords to) const {
  Grid sides = lattice.grid();
  sides.neighbourhood = Neighbourhood::four;
  unsigned directions = 0;
  for (const Offset heading : sides.directions()) {
    const int direction = lattice.direction(lattice.parity(from), heading);
    if (from != to && lattice.wrapped(from + compass[direction]) == to)
      directions |= bit(direction);
  }
  return directions;
}

void Floor::set_edges(Coords from, unsigned sides, bool bars_out, bool bars_in) {
  barriers.resize(terrain.size());
  if (bars_out && bars_in) note_edge(*this, from);
  for (const int direction : Bits(sides)) {
    bar(from, direction, bars_out);
    bar(*lattice.wrapped(from + compass[direction]), opposite(direction), bars_in);
  }
  if (lattice.grid().is_hex()) return;
  // A diagonal depends on the four sides that meet at the corner that it passes, so only those that
  // start at `from` or at one of its neighbours can have changed.
  renew_diagonals(from);
  for (const Offset around : compass) {
    if (const auto coords = lattice.wrapped(from + around)) renew_diagonals(*coords);
  }
}

int Floor::crossing_cost(Coords from, int direction) const {
  const std::optional<Coords> to = lattice.wrapped(from + compass[direction]);
  if (side_costs.empty() || !to) return 0;
  if (!is_diagonal(direction) || lattice.grid().is_hex())
    return side_costs[offset(direction < west ? from : *to)][direction % west];
  const auto detour = [&](int first, int second) {
    const std::optional<Coords> halfway = lattice.wrapped(from + compass[first]);
    return halfway ? crossing_cost(from, first) + crossing_cost(*halfway, second) : 0;
  };
  const int left = turned(direction, -1);
  const int right = turned(direction, 1);
  return std::max(detour(left, right), detour(right, left));
}

void Floor::set_side_costs(Coords from, unsigned sides, std::uint16_t steps) {
  side_costs.resize(terrain.size());
  for (const int direction : Bits(sides)) {
    const Coords keeper = direction < west ? from : *lattice.wrapped(from + compass[direction]);
    side_costs[offset(keeper)][direction % west] = steps;
  }
}

void Floor::bar(Coords from, int direction, bool barred) {
  const auto set = [barred](std::uint8_t& directions, int one) {
    directions = barred ? directions | bit(one) : directions & ~bit(one);
  };
  set(barriers[offset(from)][outgoing], direction);
  set(barriers[offset(*lattice.wrapped(from + compass[direction]))][incoming], opposite(direction));
}

void Floor::renew_diagonals(Coords from) {
  const auto is_side_barred = [&](Coords coords, int side) {
    return (barriers_at(coords)[outgoing] & bit(side)) != 0;
  };
  for (const int diagonal : {south_east, south_west, north_west, north_east}) {
    if (lattice.wrapped(from + compass[diagonal]))
      bar(from, diagonal, is_diagonal_barred(lattice, from, diagonal, is_side_barred));
  }
}

Barriers Floor::believed_barriers(Coords coords, HiddenCells hidden) const {
  const auto beyond = [&](Coords from, int side) { return *lattice.wrapped(from + compass[side]); };
  const auto is_side_barred = [&](Coords from, int side) {
    return (barriers_at(from)[outgoing] & bit(side)) != 0 && !hidden(cell_id(from)) &&
           !hidden(cell_id(beyond(from, side)));
  };
  const auto is_barred = [&](Coords from, int direction) {
    return is_diagonal(direction) && !lattice.grid().is_hex()
               ? is_diagonal_barred(lattice, from, direction, is_side_barred)
               : is_side_barred(from, direction);
  };
  Barriers believed{};
  for (const int direction : Bits(barriers_at(coords)[outgoing])) {
    if (is_barred(coords, direction)) believed[outgoing] |= bit(direction);
  }
  for (const int direction : Bits(barriers_at(coords)[incoming])) {
    if (is_barred(beyond(coords, direction), opposite(direction)))
      believed[incoming] |= bit(direction);
  }
  return believed;
}

}  // namespace gridwend::detail
