#include "path/goals.hpp"

#include "base/errors.hpp"
#include "world/proximity.hpp"

namespace gridwend::detail {
namespace {

/// Lists the open positions at which a route can come into the area within `radius` of a target:
/// those on its rim, and those inside that have links. One more from inside shows that it is not
/// all blocked.
void list_entrances(const Graph& graph, CellId target, int radius, Vector<CellId>& goals) {
  constexpr std::int64_t across_block =
      2 * block_side;  // No two cells of a block are more moves apart.
  const Proximity proximity(graph.layer());
  const Atlas& atlas = graph.atlas();
  const auto reach = int(std::min<std::int64_t>(std::int64_t{radius} + graph.layer().rules().reach,
                                                atlas.longest_radius()));
  const Coords centre = atlas.coords(target);
  bool has_inner_cell = false;
  goals.clear();
  atlas.floor_of(target).for_each_block(
      centre + Offset{-reach, -reach}, centre + Offset{reach, reach}, [&](BlockId id, auto, auto) {
        const MoveBlock& block = graph.block(id);
        for (int row = 0; row < block_side; ++row) {
          for (const int column : Bits(block.open[row])) {
            const CellId cell_id = cell_id_in(id, index_at(column, row));
            const std::int64_t depth =
                std::int64_t{radius} - proximity.distance(cell_id, {&target, 1});
            if (depth == 0 || (depth > 0 && (!std::exchange(has_inner_cell, true) ||
                                             !graph.links_at(cell_id).empty())))
              goals.push_back(cell_id);
            if (depth < -across_block || (depth > across_block && block.links == nullptr)) return;
          }
        }
      });
}

/// Returns the fewest cells between `at` and a row or column of blocks.
int gap_to_band(int at, int band, int size, bool wraps) {
  const int first = band * block_side;
  const int last = std::min(first + block_side, size) - 1;
  const int gap = std::max({first - at, at - last, 0});
  return wraps ? std::min({gap, first + size - at, at + size - last}) : gap;
}

}  // namespace

Result<void> check_destination(const Atlas& atlas, const Destination& destination) {
  if (destination.radius < 0)
    return fail(ErrorCode::invalid_argument, "the goal's radius is negative: ", destination.radius);
  const bool is_set = destination.kind == Destination::Kind::any_of;
  for (const Cell cell : is_set ? destination.cells : std::span(&destination.cell, 1)) {
    GW_TRY(atlas.check_spans(cell, "goal"));
  }
  return {};
}

void list_goals(const Graph& graph, const Destination& destination, Vector<CellId>& goals) {
  const Atlas& atlas = graph.atlas();
  goals.clear();
  if (destination.kind == Destination::Kind::any_of) {
    for (const Cell cell : destination.cells) {
      if (atlas.is_loaded(cell)) goals.push_back(atlas.find(cell));
    }
    return;
  }
  if (!atlas.is_loaded(destination.cell)) return;
  const std::array target{atlas.find(destination.cell)};
  if (destination.kind == Destination::Kind::next_to) {
    Proximity(graph.layer()).list_positions_beside(target, goals);
  } else if (destination.kind == Destination::Kind::within) {
    Proximity(graph.layer()).list_positions_within(target, destination.radius, goals);
  } else {
    goals.push_back(target[0]);
  }
}

void list_goals_from(const Graph& graph, CellId start, const Destination& destination,
                     Vector<CellId>& goals) {
  if (destination.kind == Destination::Kind::within && destination.radius > block_side &&
      graph.atlas().is_loaded(destination.cell)) {
    const CellId target = graph.atlas().find(destination.cell);
    const int distance = Proximity(graph.layer()).distance(start, {&target, 1});
    if (distance != Proximity::far_away && distance <= destination.radius)
      return goals.assign(1, start);
    return list_entrances(graph, target, destination.radius, goals);
  }
  list_goals(graph, destination, goals);
  if (std::ranges::find(goals, start) != goals.end()) goals.assign(1, start);
}

void NearestCells::begin(Cell anchor, Vector<CellId>& nearest) {
  anchor_ = anchor;
  ring_ = row_ = 0;
  least_ = std::numeric_limits<std::int64_t>::max();
  nearest.clear();
}

bool NearestCells::run(const Graph& graph, FunctionRef<bool(BlockId)> may_hold,
                       FunctionRef<bool(CellId)> is_reachable, Vector<CellId>& nearest,
                       Work& budget) {
  constexpr Work work_per_glance = 4;
  const Floor& floor = *graph.atlas().floor(anchor_.floor);
  const Lattice& lattice = floor.lattice;
  const Grid& grid = lattice.grid();
  const Coords centre = lattice.to_coords(anchor_);

  // On every grid, cells that are stored `gap` apart have a `crow_distance` of at least its square.
  const auto look_into = [&](int column, int row) {
    const std::int64_t gap =
        std::max(gap_to_band(centre.x, column, lattice.width(), grid.wraps_x()),
                 gap_to_band(centre.y, row, lattice.height(), grid.wraps_y()));
    const BlockId id = block_of(floor.cell_id({column * block_side, row * block_side}));
    budget -= work_per_glance;
    if (gap * gap > least_ || !may_hold(id)) return;
    budget -= block_cells;
    for (int y = 0; y < block_side; ++y) {
      for (const int x : Bits(graph.block(id).open[y])) {
        const std::int64_t distance =
            lattice.crow_distance({column * block_side + x, row * block_side + y}, centre);
        if (distance > least_ || !is_reachable(cell_id_in(id, index_at(x, y)))) continue;
        if (std::exchange(least_, distance) > distance) nearest.clear();
        nearest.push_back(cell_id_in(id, index_at(x, y)));
      }
    }
  };
  const Coords middle{centre.x / block_side, centre.y / block_side};
  const auto is_too_far = [&](std::int64_t ring) {
    const std::int64_t gap = std::max<std::int64_t>(ring - 1, 0) * block_side;
    return grid.wrap == Wrap::none && gap * gap > least_;
  };
  // On an endless floor the rings soon hold few blocks, so the rest are taken from its list.
  constexpr int endless_rings = 4;
  const int rings = floor.is_endless() ? endless_rings : std::max(floor.stride, floor.block_rows);
  for (; ring_ < rings; ++ring_, row_ = 0) {
    if (is_too_far(ring_)) return true;
    for (row_ = std::max(row_, middle.y - ring_);
         row_ <= std::min(middle.y + ring_, floor.block_rows - 1); ++row_) {
      if (budget <= 0) return false;
      const bool is_whole_row = std::abs(row_ - middle.y) == ring_;
      for (int column = middle.x - ring_; column <= middle.x + ring_;
           column += is_whole_row ? 1 : 2 * ring_) {
        if (column >= 0 && column * block_side < lattice.width()) look_into(column, row_);
      }
    }
  }
  if (!floor.is_endless() || is_too_far(ring_)) return true;
  if (budget <= 0) return false;
  by_ring_.clear();
  floor.for_each_slot([&](Slot slot, Coords) {
    const Coords place = floor.land[slot].place;
    const int ring = std::max(std::abs(place.x - middle.x), std::abs(place.y - middle.y));
    if (ring >= ring_ && graph.layer().block(floor.block_at(slot)).dearest != 0)
      by_ring_.push(ring, slot);
  });
  while (!by_ring_.empty() && !is_too_far(by_ring_.top().priority)) {
    const auto [ring, slot] = by_ring_.top();
    by_ring_.pop();
    if (std::exchange(ring_, ring) != ring && budget <= 0) return false;
    look_into(floor.land[slot].place.x, floor.land[slot].place.y);
  }
  return true;
}

}  // namespace gridwend::detail
