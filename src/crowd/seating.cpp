#include "crowd/seating.hpp"

namespace gridwend::detail {

Spot spot_at_offset(const Atlas& atlas, Spot position, Offset offset) {
  const Floor& floor = atlas.floor_of(position);
  const Site site = atlas.site(position);
  const std::optional<Site> covered =
      floor.lattice.wrapped(site + floor.lattice.displacement(floor.lattice.parity(site), offset));
  return covered ? floor.spot(*covered) : no_spot;
}

// calloc leaves the zeroing to the system, so only the pages that agents come near take memory.
void Seating::clear() {
  block_count_ = atlas_.block_count();
  seats_.reset();
  seats_.reset(static_cast<Seat*>(std::calloc(block_count_ + 1, block_cells * sizeof(Seat))));
  if (!seats_) stop("there is no memory for a crowd on a world this large");
}

Seating::Corners Seating::corners_across_blocks(Spot from, Spot to) const {
  const Floor& floor = atlas_.floor_of(from);
  if (&floor != &atlas_.floor_of(to)) return {from, to};
  const Site start = atlas_.site(from);
  const Site end = atlas_.site(to);
  return {floor.spot({end.x, start.y}), floor.spot({start.x, end.y})};
}

}  // namespace gridwend::detail
