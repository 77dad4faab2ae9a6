#include "path/straight_line.hpp"

namespace gridwend::detail {
namespace {

/// Some moves in one of the grid's directions.
struct Leg {
  Offset heading;
  int count = 0;
};

int sign(int value) { return int(value > 0) - int(value < 0); }

/// The two neighbouring directions that make up a displacement.
std::array<Leg, 2> legs_of(const Grid& grid, Hex delta) {
  const auto [x, y] = delta;
  const bool has_diagonal = grid.is_eight_way() || (grid.is_hex() && sign(x) != sign(y));
  const int both = has_diagonal ? std::min(std::abs(x), std::abs(y)) : 0;
  const Leg across{{sign(x), 0}, std::abs(x) - both};
  const Leg down{{0, sign(y)}, std::abs(y) - both};
  if (both == 0) return {across, down};
  return {across.count > 0 ? across : down, Leg{{sign(x), sign(y)}, both}};
}

}  // namespace

Cost walk_straight(const Graph& graph, Spot from, Spot to, std::vector<Cell>& cells) {
  const Atlas& atlas = graph.atlas();
  const Floor& floor = atlas.floor_of(from);
  if (&floor != &atlas.floor_of(to)) return no_way;
  const Grid& grid = graph.layer().rules().grid;
  const Lattice& lattice = floor.lattice;
  const std::array<Leg, 2> legs =
      legs_of(grid, grid.to_hex(atlas.cell(to)) - grid.to_hex(atlas.cell(from)));
  int directions[2][2] = {};  // By leg and parity.
  for (const int leg : {0, 1}) {
    if (legs[leg].count == 0) continue;
    directions[leg][0] = lattice.direction(0, legs[leg].heading);
    directions[leg][1] =
        grid.is_hex() ? lattice.direction(1, legs[leg].heading) : directions[leg][0];
  }

  const int total = legs[0].count + legs[1].count;
  Site site = atlas.site(from);
  Spot spot = from;
  const MoveBlock* block = &graph.block(block_of(from));
  std::int64_t cost = 0;
  cells.assign(1, lattice.to_cell(site, floor.number));
  for (int step = 0, error = total / 2; step < total; ++step) {
    error += legs[1].count;
    const int leg = int(error >= total);
    error -= leg * total;
    const int direction = directions[leg][lattice.parity(site)];
    if ((block->moves[outgoing][index_of(spot)] & bit(direction)) == 0) return no_way;
    site = site + compass[direction];
    spot = floor.spot(site);
    block = &graph.block(block_of(spot));
    cost += std::int64_t{graph.length(direction)} * block->entry[index_of(spot)];
    cells.push_back(lattice.to_cell(site, floor.number));
  }
  return Cost(std::min<std::int64_t>(cost, no_way));
}

// The segment leaves each cell by the first side that it meets: the bisector of the cell's centre
// and a neighbour's. Two at once is a corner, where every cell and side that meets there counts.
bool is_clear_segment(const Graph& graph, Spot from, Spot to, int dearest) {
  const Floor& floor = graph.atlas().floor_of(from);
  const Lattice& lattice = floor.lattice;
  const Plane& plane = lattice.plane();
  const auto between = [&](Site a, Site b) {
    return Offset{plane.centre(b).x - plane.centre(a).x, plane.centre(b).y - plane.centre(a).y};
  };
  const auto may_step = [&](Site a, Site b) {
    const int direction = direction_of({b.x - a.x, b.y - a.y});
    const Spot spot = floor.spot(a);
    return (graph.block(block_of(spot)).moves[outgoing][index_of(spot)] & bit(direction)) != 0 &&
           graph.entry(floor.spot(b)) <= dearest;
  };
  const Site start = graph.atlas().site(from);
  const Site end = graph.atlas().site(to);
  const Offset course = between(start, end);
  const bool is_hex = lattice.grid().is_hex();

  for (Site site = start; site != end;) {
    struct Exit {
      Site into;
      std::int64_t distance = 1;  // It is met after distance / speed of the segment.
      std::int64_t speed = 0;
    };
    Exit first;
    std::optional<Exit> tied;
    const unsigned sides =
        graph.layer().pattern(floor.number)[index_of(floor.spot(site))] & (is_hex ? 0xFF : 0x55);
    for (const int direction : Bits(sides)) {
      const Site into = site + compass[direction];
      const Offset normal = between(site, into);
      const Exit exit{into, plane.dot(normal, normal) + 2 * plane.dot(between(start, site), normal),
                      plane.dot(course, normal)};
      if (exit.speed <= 0) continue;
      const std::int64_t later = exit.distance * first.speed - first.distance * exit.speed;
      if (later < 0) {
        first = exit;
        tied.reset();
      } else if (later == 0) {
        tied = exit.speed > first.speed ? std::exchange(first, exit) : exit;
      }
    }
    if (!may_step(site, first.into)) return false;
    if (tied) {
      const Site beyond =
          is_hex ? first.into : first.into + Offset{tied->into.x - site.x, tied->into.y - site.y};
      if (!may_step(site, tied->into) || !may_step(tied->into, beyond)) return false;
    }
    site = first.into;
  }
  return true;
}

}  // namespace gridwend::detail
