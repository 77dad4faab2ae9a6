#include "crowd/reservations.hpp"

namespace gridwend::detail {
namespace {

// Only the pages that agents come near take memory.
template <class T>
Zeroed<T> zeroed_cells(BlockId blocks) {
  return make_zeroed<T>((std::size_t{blocks} + 1) * block_cells);
}

}  // namespace

void ReservationTable::clear() {
  Zeroed<Reservation> cells = zeroed_cells<Reservation>(atlas_.block_count());
  if (leavers_) leavers_ = zeroed_cells<AgentIndex>(atlas_.block_count());
  cells_ = std::move(cells);
  block_count_ = atlas_.block_count();
}

void ReservationTable::release() {
  cells_.reset();
  leavers_.reset();
  block_count_ = 0;
}

void ReservationTable::keep_leavers() {
  if (!leavers_) leavers_ = zeroed_cells<AgentIndex>(block_count_);
}

std::pair<CellId, CellId> ReservationTable::corners_across_blocks(CellId from, CellId to) const {
  const Floor& floor = atlas_.floor_of(from);
  if (&floor != &atlas_.floor_of(to)) return {from, to};
  const Coords start = atlas_.coords(from);
  const Coords end = atlas_.coords(to);
  return {floor.cell_id({end.x, start.y}), floor.cell_id({start.x, end.y})};
}

}  // namespace gridwend::detail
