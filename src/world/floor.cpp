#include "world/floor.hpp"

#include "base/bits.hpp"
#include "base/errors.hpp"
#include "world/page_edit.hpp"

namespace gridwend::detail {
namespace {

/// A floor of more blocks is paged. That makes each read of a cell a little slower.
constexpr Slot most_unpaged_blocks = 1 << 14;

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
      stride(layout.bounds() == Lattice::endless_bounds ? 0 : (layout.width() + 15) / block_side),
      block_rows((layout.height() + 15) / block_side) {
  if (!is_endless() && slot_count() <= most_unpaged_blocks) {
    terrain.assign(std::size_t(layout.width()) * layout.height(), fill);
    return;
  }
  is_paged_ = true;
  terrain.assign(block_cells, Terrain::wall);
  pages_.next_vacant.push_back(Pages::is_shared);
  pages_.of_slot.assign(slot_count(), shared_page(fill));
}

// A box on an endless floor may be far larger than its land, and then the slots are gone through.
void Floor::for_each_slot(Coords first, Coords last, FunctionRef<void(Slot, Coords)> visit) const {
  first = {std::max(first.x, 0) & -block_side, std::max(first.y, 0) & -block_side};
  last = {std::min(last.x, lattice.width() - 1), std::min(last.y, lattice.height() - 1)};
  const std::int64_t blocks =
      std::int64_t{(last.x - first.x) / block_side + 1} * ((last.y - first.y) / block_side + 1);
  if (is_endless() && blocks > slot_count()) {
    for (Slot slot = 1; slot < slot_count(); ++slot) {
      const Coords corner = corner_of(slot);
      if (corner.x >= first.x && corner.x <= last.x && corner.y >= first.y && corner.y <= last.y)
        visit(slot, corner);
    }
    return;
  }
  for (Coords corner = first; corner.y <= last.y; corner.y += block_side) {
    for (corner.x = first.x; corner.x <= last.x; corner.x += block_side) {
      if (const Slot slot = slot_of(corner); slot != 0 || !is_endless()) visit(slot, corner);
    }
  }
}

void Floor::for_each_bound_block(
    Coords first, Coords last,
    FunctionRef<void(BlockId, std::uint16_t, std::uint16_t)> visit) const {
  const auto covered = [](int from, int to) {
    return std::uint16_t(bit(std::min(to, 15) + 1) - bit(std::max(from, 0)));
  };
  for_each_slot(first, last, [&](Slot slot, Coords corner) {
    visit(land[slot].id, covered(first.x - corner.x, last.x - corner.x),
          covered(first.y - corner.y, last.y - corner.y));
  });
}

void Floor::for_each_id_range(FunctionRef<void(BlockId, BlockId)> visit) const {
  if (!is_endless()) return visit(first_block, slot_count());
  for (Slot first = 0, end = 1; first < slot_count(); first = end++) {
    while (end < slot_count() && land[end].id == land[end - 1].id + 1) ++end;
    visit(land[first].id, end - first);
  }
}

Result<void> Floor::read(Rect area, TerrainArray array) {
  if (array.size() != std::size_t(area.width) * area.height) {
    return fail(ErrorCode::invalid_argument, "the terrain array has ", array.size(),
                " values, but ", area, " needs ", std::size_t(area.width) * area.height);
  }
  std::size_t bad = array.size();
  const auto read_run = [&](Terrain* first, Lattice::Run run) {
    if (run.index > bad || array.read(run.index, run.count, run.spacing, first)) return;
    // The run has a bad value, so it is read again one value at a time to find which.
    for (Terrain unused{}; array.read(run.index, 1, 1, &unused);) run.index += run.spacing;
    bad = std::min(bad, run.index);
  };
  if (is_paged()) {
    Vector<PageEdit::Earlier> earlier;
    PageEdit edit(*this, earlier);
    edit.write_terrain(area, read_run);
    edit.commit();
  } else {
    lattice.for_each_run(area,
                         [&](Lattice::Run run) { read_run(&terrain[offset(run.first)], run); });
  }
  if (bad == array.size()) return {};
  const Cell cell{area.x + int(bad % area.width), area.y + int(bad / area.width), number};
  return fail(ErrorCode::invalid_argument, "terrain ", array.text(bad), " at ", cell,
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
  // The pages are taken first, so that running out of memory leaves no edge half set.
  if (is_paged()) own_around(from, 2);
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
  if (is_paged()) own_around(from, 1);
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
