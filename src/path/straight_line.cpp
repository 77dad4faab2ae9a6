#include "path/straight_line.hpp"

namespace gridwend::detail {
namespace {

/// Counts the moves in one of the grid's directions.
struct Leg {
  Offset heading;
  int count = 0;
};

int sign(int value) { return int(value > 0) - int(value < 0); }

/// Returns the two neighbouring directions that make up a displacement.
std::array<Leg, 2> legs_of(const Grid& grid, Hex delta) {
  const auto [x, y] = delta;
  const bool has_diagonal = grid.is_eight_way() || (grid.is_hex() && sign(x) != sign(y));
  const int both = has_diagonal ? std::min(std::abs(x), std::abs(y)) : 0;
  const Leg across{{sign(x), 0}, std::abs(x) - both};
  const Leg down{{0, sign(y)}, std::abs(y) - both};
  if (both == 0) return {across, down};
  return {across.count > 0 ? across : down, Leg{{sign(x), sign(y)}, both}};
}

/// A side by which a segment may leave a cell. It is met after `distance / speed` of the segment.
struct Exit {
  Offset heading;
  Offset normal;  ///< It leads from one cell's centre to the next.
  std::int64_t distance = 0;
  std::int64_t speed = 0;
};

/// Returns the sides of `start` that face `end`, with the one that does so most squarely first.
std::span<Exit> exits_towards(const Lattice& lattice, Coords start, Coords end,
                              std::array<Exit, 3>& exits) {
  const Plane& plane = lattice.plane();
  const auto offset_to = [&](Coords coords) {
    return Offset{plane.centre(coords).x - plane.centre(start).x,
                  plane.centre(coords).y - plane.centre(start).y};
  };
  std::size_t count = 0;
  for (const Offset heading : Grid{lattice.grid().layout, Neighbourhood::four}.directions()) {
    const Offset normal = offset_to(start + lattice.displacement(lattice.parity(start), heading));
    const std::int64_t speed = plane.dot(offset_to(end), normal);
    if (speed <= 0) continue;
    exits[count++] = {heading, normal, plane.dot(normal, normal), speed};
    if (speed > exits[0].speed) std::swap(exits[0], exits[count - 1]);
  }
  return std::span(exits).first(count);
}

}  // namespace

Cost walk_straight(const Graph& graph, CellId from, CellId to, Vector<Cell>& cells) {
  const Atlas& atlas = graph.atlas();
  const Floor& floor = atlas.floor_of(from);
  if (&floor != &atlas.floor_of(to)) return no_way;
  const Grid& grid = graph.layer().rules().grid;
  const Lattice& lattice = floor.lattice;
  const std::array<Leg, 2> legs =
      legs_of(grid, grid.to_hex(atlas.cell(to)) - grid.to_hex(atlas.cell(from)));
  int directions[2][2] = {};  // They are indexed by leg and parity.
  for (const int leg : {0, 1}) {
    if (legs[leg].count == 0) continue;
    directions[leg][0] = lattice.direction(0, legs[leg].heading);
    directions[leg][1] =
        grid.is_hex() ? lattice.direction(1, legs[leg].heading) : directions[leg][0];
  }

  const int total = legs[0].count + legs[1].count;
  Coords coords = atlas.coords(from);
  CellId cell_id = from;
  const MoveBlock* block = &graph.block(block_of(from));
  std::int64_t cost = 0;
  cells.assign(1, lattice.to_cell(coords, floor.number));
  for (int step = 0, error = total / 2; step < total; ++step) {
    error += legs[1].count;
    const int leg = int(error >= total);
    error -= leg * total;
    const int direction = directions[leg][lattice.parity(coords)];
    if ((block->moves[outgoing][index_of(cell_id)] & bit(direction)) == 0) return no_way;
    coords = coords + compass[direction];
    cell_id = floor.cell_id(coords);
    block = &graph.block(block_of(cell_id));
    cost += graph.price(*block, cell_id, opposite(direction));
    cells.push_back(lattice.to_cell(coords, floor.number));
  }
  return Cost(std::min<std::int64_t>(cost, no_way));
}

// This is the grid walk of Amanatides and Woo, "A Fast Voxel Traversal Algorithm for Ray Tracing"
// (1987), in whole numbers and for hexes too. The segment leaves each cell by the first side that
// it meets, and a side is the bisector of two centres. Meeting two at once is passing through a
// corner, where every cell and side that meets there counts.
bool is_clear_segment(const Graph& graph, CellId from, CellId to, int dearest) {
  const Floor& floor = graph.atlas().floor_of(from);
  const Lattice& lattice = floor.lattice;
  const auto may_step = [&](Coords a, Coords b) {
    const int direction = direction_of({b.x - a.x, b.y - a.y});
    const CellId cell_id = floor.cell_id(a);
    return (graph.block(block_of(cell_id)).moves[outgoing][index_of(cell_id)] & bit(direction)) !=
               0 &&
           graph.entry(floor.cell_id(b)) <= dearest &&
           (dearest == no_way || graph.layer().toll(floor.cell_id(b), opposite(direction)) == 0);
  };
  const Coords end = graph.atlas().coords(to);
  Coords coords = graph.atlas().coords(from);
  std::array<Exit, 3> room;
  const std::span<Exit> exits = exits_towards(lattice, coords, end, room);
  const auto through = [&](const Exit& exit) {
    return coords + lattice.displacement(lattice.parity(coords), exit.heading);
  };
  while (coords != end) {
    const Exit* first = exits.data();
    const Exit* tied = nullptr;
    for (const Exit* exit = first + 1; exit != exits.data() + exits.size(); ++exit) {
      const std::int64_t later = exit->distance * first->speed - first->distance * exit->speed;
      if (later <= 0) tied = later == 0 ? exit : nullptr;
      if (later < 0) first = exit;
    }
    const Coords next = through(*first);
    if (!may_step(coords, next)) return false;
    if (tied != nullptr) {
      const Coords beyond = lattice.grid().is_hex() ? next : next + tied->heading;
      if (!may_step(coords, through(*tied)) || !may_step(through(*tied), beyond)) return false;
    }
    coords = next;
    for (Exit& exit : exits) exit.distance += 2 * lattice.plane().dot(first->normal, exit.normal);
  }
  return true;
}

// A segment along one of the mover's directions is a run of its own moves, and goes by its corner
// rule.
bool is_walkable_segment(const Graph& graph, CellId from, CellId to) {
  const Atlas& atlas = graph.atlas();
  const Floor& floor = atlas.floor_of(from);
  if (&floor != &atlas.floor_of(to) || graph.entry(to) == 0) return false;
  const Grid& grid = graph.layer().rules().grid;
  const auto [one, other] =
      legs_of(grid, grid.to_hex(atlas.cell(to)) - grid.to_hex(atlas.cell(from)));
  if (one.count > 0 && other.count > 0) return is_clear_segment(graph, from, to, no_way);
  const Offset heading = one.count > 0 ? one.heading : other.heading;
  for (CellId cell_id = from; cell_id != to;) {
    const int direction =
        floor.lattice.direction(floor.lattice.parity(atlas.coords(cell_id)), heading);
    const unsigned moves = graph.entry(cell_id) != 0
                               ? graph.block(block_of(cell_id)).moves[outgoing][index_of(cell_id)]
                               : graph.layer().moves_if_open(cell_id, outgoing);
    if ((moves & bit(direction)) == 0) return false;
    cell_id = atlas.beside(cell_id, direction);
  }
  return true;
}

}  // namespace gridwend::detail
