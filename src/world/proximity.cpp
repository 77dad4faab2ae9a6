#include "world/proximity.hpp"

#include <algorithm>

#include "base/bits.hpp"
#include "base/sorting.hpp"

namespace gridwend::detail {
namespace {

bool holds_cell(std::span<const CellId> cell_ids, CellId cell_id) {
  return std::ranges::find(cell_ids, cell_id) != cell_ids.end();
}

/// Lists the cells that pass `is_wanted`, of those stored within `reach` rows and columns of
/// `centre`. No cell is stored farther from another than the number of moves between them.
template <class Test>
void list_around(const Atlas& atlas, CellId centre, std::int64_t reach, Test&& is_wanted,
                 Vector<CellId>& cell_ids) {
  const Floor& floor = atlas.floor_of(centre);
  const Lattice& lattice = floor.lattice;
  const auto span = [reach](int middle, int size, bool wraps) {
    const int most = int(std::min<std::int64_t>(reach, size));
    if (!wraps) return std::pair(std::max(middle - most, 0), std::min(middle + most, size - 1));
    return 2 * most + 1 < size ? std::pair(middle - most, middle + most) : std::pair(0, size - 1);
  };
  const auto [top, bottom] = span(atlas.coords(centre).y, lattice.height(), atlas.grid().wraps_y());
  const auto [left, right] = span(atlas.coords(centre).x, lattice.width(), atlas.grid().wraps_x());
  cell_ids.clear();
  if (floor.is_endless()) {
    floor.for_each_block({left, top}, {right, bottom}, [&](BlockId id, auto columns, auto rows) {
      Change{id, columns, rows}.for_each_cell([&](CellId cell_id) {
        if (floor.is_loaded(atlas.coords(cell_id)) && is_wanted(cell_id))
          cell_ids.push_back(cell_id);
      });
    });
    return;
  }
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      const std::optional<Coords> coords = lattice.wrapped({x, y});
      if (coords && is_wanted(floor.cell_id(*coords))) cell_ids.push_back(floor.cell_id(*coords));
    }
  }
}

}  // namespace

void Proximity::list_covered(CellId position, Vector<CellId>& cells) const {
  cells.clear();
  for_each_covered(position, [&](CellId cell) { cells.push_back(cell); });
}

bool Proximity::covers(CellId position, std::span<const CellId> target) const {
  bool found = false;
  for_each_covered(position, [&](CellId cell) { found = found || holds_cell(target, cell); });
  return found;
}

ShortList<CellId, 8> Proximity::touching(CellId cell, Sense sense) const {
  const Floor& floor = layer_.atlas().floor_of(cell);
  const Coords coords = layer_.atlas().coords(cell);
  const auto neighbour = [&](int direction) {
    return floor.lattice.wrapped(coords + compass[direction]);
  };
  unsigned allowed =
      layer_.pattern(floor.number)[index_of(cell)] & ~floor.barriers_at(coords, hidden_)[sense];
  if (corners_ != Corners::always && layer_.rules().grid.is_eight_way()) {
    unsigned open = 0;
    for (const int direction : {east, south, west, north}) {
      const std::optional<Coords> side = neighbour(direction);
      if (side && (layer_.rules().cost_of(floor, *side) != 0 ||
                   (hidden_ != nullptr && (*hidden_)(floor.cell_id(*side)))))
        open |= bit(direction);
    }
    allowed &= passing_corners(open, corners_);
  }
  ShortList<CellId, 8> cells;
  for (const int direction : Bits(allowed)) {
    const std::optional<Coords> other = neighbour(direction);
    if (!other || *other == coords || !floor.is_loaded(*other) ||
        holds_cell(cells, floor.cell_id(*other)))
      continue;
    cells.push_back(floor.cell_id(*other));
  }
  return cells;
}

bool Proximity::is_beside(CellId position, std::span<const CellId> target) const {
  return !covers(position, target) && std::ranges::any_of(target, [&](CellId cell) {
    return covers(position, touching(cell, incoming));
  });
}

void Proximity::list_cells_beside(CellId position, Vector<CellId>& cells) const {
  cells.clear();
  for_each_covered(position, [&](CellId own) {
    for (const CellId other : touching(own, outgoing)) cells.push_back(other);
  });
  if (is_single_cell()) return;
  keep_each_once(cells);
  for_each_covered(position, [&](CellId own) { std::erase(cells, own); });
}

void Proximity::list_positions_beside(std::span<const CellId> target,
                                      Vector<CellId>& positions) const {
  positions.clear();
  for (const CellId cell : target) {
    for (const CellId other : touching(cell, incoming)) {
      if (!holds_cell(target, other))
        for_each_position_over(other, [&](CellId position) { positions.push_back(position); });
    }
  }
  if (is_single_cell() && target.size() == 1) return;
  keep_each_once(positions);
  std::erase_if(positions, [&](CellId position) { return covers(position, target); });
}

int Proximity::distance(CellId position, std::span<const CellId> target) const {
  const Atlas& atlas = layer_.atlas();
  const Floor& floor = atlas.floor_of(position);
  int least = far_away;
  for (const CellId theirs : target) {
    const Cell there = atlas.cell(theirs);
    if (there.floor != floor.number) continue;
    for_each_covered(position, [&](CellId own) {
      least = std::min(
          least, layer_.rules().grid.distance(atlas.cell(own), there, floor.lattice.bounds()));
    });
  }
  return least;
}

void Proximity::list_cells_within(CellId position, int radius, Vector<CellId>& cells) const {
  list_around(
      layer_.atlas(), position, std::int64_t{radius} + layer_.rules().reach,
      [&](CellId cell) {
        return distance(position, {&cell, 1}) <= radius;
      },
      cells);
}

void Proximity::list_positions_within(std::span<const CellId> target, int radius,
                                      Vector<CellId>& positions) const {
  if (target.empty()) return positions.clear();
  const Atlas& atlas = layer_.atlas();
  const Rect bounds = atlas.floor_of(target[0]).lattice.bounds();
  int breadth = 0;
  for (const CellId cell : target)
    breadth =
        std::max(breadth, atlas.grid().distance(atlas.cell(cell), atlas.cell(target[0]), bounds));
  list_around(
      atlas, target[0], std::int64_t{radius} + breadth + layer_.rules().reach,
      [&](CellId position) { return distance(position, target) <= radius; }, positions);
}

}  // namespace gridwend::detail
