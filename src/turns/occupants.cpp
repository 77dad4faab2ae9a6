#include <algorithm>

#include "turns/board.hpp"

namespace gridwend::detail {

void Board::place(const Occupant& occupant, Side enemy) {
  const bool is_enemy = occupant.side == enemy;
  mark_positions_over(occupant.cell, is_enemy ? Presence::has_enemy : Presence::has_friend);
  if (!is_enemy || !occupant.has_zone || is_zoneless(occupant.cell)) return;
  mark(occupant.cell, Presence::controller | Presence::controlled);
  for (const Cell cell : neighbours(occupant.cell)) mark(cell, Presence::controlled);
}

void Board::mark_positions_over(Cell cell, unsigned marks) {
  const Lattice& lattice = atlas().floor(cell.floor)->lattice;
  for (const Offset part : graph_.layer().rules().footprint) {
    const Grid& grid = lattice.grid();
    const Cell position = grid.wrapped(grid.shift(cell, {-part.x, -part.y}), lattice.bounds());
    if (lattice.contains(position)) mark(position, marks);
  }
}

void Board::mark(Cell cell, unsigned marks) {
  const Spot spot = atlas().find(cell);
  Presence* presence = presence_.find(block_of(spot));
  if (presence == nullptr) {
    presence = presence_.add(block_of(spot), atlas().block_count());
    std::fill_n(presence->marks, block_cells, 0);
  }
  presence->marks[index_of(spot)] |= marks;
}

unsigned Board::marks_at(Cell cell) const {
  const Spot spot = atlas().find(cell);
  const Presence* presence = presence_.find(block_of(spot));
  return presence != nullptr ? presence->marks[index_of(spot)] : 0;
}

bool Board::is_zoneless(Cell cell) const {
  const Floor& floor = *atlas().floor(cell.floor);
  return ground(floor.terrain[floor.offset(floor.lattice.to_site(cell))]).no_zone;
}

ShortList<Cell, 8> Board::neighbours(Cell cell) const {
  return atlas().grid().neighbours(cell, atlas().floor(cell.floor)->lattice.bounds());
}

void Board::add_occupants(unsigned marks, TileRules& tile) const {
  if (marks == 0) return;
  if (tile.known && (marks & Presence::controlled) != 0) {
    tile.zone = std::max(tile.zone, Zone::controlled);
  }
  if ((marks & (Presence::has_friend | Presence::has_enemy)) == 0) return;
  if (tile.zone != Zone::free) tile.zone = Zone::occupied;
  if (tile.behaviour == Behaviour::dont_enter) return;
  if ((marks & Presence::has_enemy) != 0) {
    tile.behaviour = attack_price_ ? Behaviour::dont_leave : Behaviour::dont_enter;
    if (tile.price >= 0) tile.price = attack_price_.value_or(tile.price);
  } else if (options_->rules.friends != Behaviour::normal) {
    // A tile that can be neither left nor stopped on is of no use.
    const bool is_trap =
        tile.behaviour != Behaviour::normal && tile.behaviour != options_->rules.friends;
    tile.behaviour = is_trap ? Behaviour::dont_enter : options_->rules.friends;
  }
}

bool Board::share_controller(Cell from, Cell to) const {
  if ((marks_at(from) & marks_at(to) & Presence::controlled) == 0) return true;
  const ShortList<Cell, 8> ahead = neighbours(to);
  const auto controls_both = [&](Cell cell) {
    return (marks_at(cell) & Presence::controller) != 0 &&
           (cell == to || std::find(ahead.begin(), ahead.end(), cell) != ahead.end());
  };
  const ShortList<Cell, 8> around = neighbours(from);
  return controls_both(from) || std::any_of(around.begin(), around.end(), controls_both);
}

}  // namespace gridwend::detail
