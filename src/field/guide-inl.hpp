// A guide's estimates for a whole side of a block. Highway includes this once for each target.

#if defined(GRIDWEND_GUIDE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDWEND_GUIDE_INL
#undef GRIDWEND_GUIDE_INL
#else
#define GRIDWEND_GUIDE_INL
#endif

#include "field/guide.hpp"
#include "world/row-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

/// How far each mark lies outside its bounds.
HWY_INLINE Row<Mark> outside(const Row<Mark>& marks, const Row<Mark>& low, const Row<Mark>& high) {
  return max(spend(low, marks), spend(marks, high));
}

HWY_INLINE Row<Cost> halved(Row<Cost> row) {
  for (auto& part : row.part) part = hn::ShiftRight<1>(part);
  return row;
}

/// One axis of `Plane::gap`.
HWY_INLINE Row<Cost> gap_round(const Row<Cost>& centres, int from, int period) {
  const Row<Cost> direct = max(centres - Row<Cost>::all(from), Row<Cost>::all(from) - centres);
  return max(min(direct, Row<Cost>::all(period) - direct), Row<Cost>::all(0));
}

/// `Guide::estimate_by_distance` for each cell of a side.
HWY_INLINE Row<Cost> estimate_side_by_distance(const Guide& guide, BlockId id, int side) {
  using Costs = Row<Cost>;
  static constexpr Cost counting[block_side] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                8, 9, 10, 11, 12, 13, 14, 15};
  const Spot first = spot_in(id, border_index(side, 0));
  const Floor& floor = guide.atlas->floor_of(first);
  const Plane& plane = floor.lattice.plane();
  const Site site = guide.atlas->site(first);
  const bool is_column = (side & 2) == 0;
  const Costs x = Costs::all(site.x) + (is_column ? Costs::all(0) : Costs::load(counting));
  const Costs y = Costs::all(site.y) + (is_column ? Costs::load(counting) : Costs::all(0));
  const Costs stagger = Costs::all(plane.first_stagger);
  const Costs centre_x =
      x * Costs::all(plane.scale.x) + ((y ^ stagger) & Costs::all(plane.shear.x));
  const Costs centre_y =
      y * Costs::all(plane.scale.y) + ((x ^ stagger) & Costs::all(plane.shear.y));

  Costs estimates = Costs::all(guide.beyond_origins);
  for (const Guide::Origin& origin : guide.origins) {
    if (origin.floor != floor.number) continue;
    const Costs across =
        gap_round(centre_x, origin.centre.x, plane.period.x) & Costs::all(plane.across_mask);
    const Costs down = gap_round(centre_y, origin.centre.y, plane.period.y);
    const Costs twice = max(across, down) * Costs::all(guide.metric.longer) +
                        across * Costs::all(guide.metric.per_across) +
                        down * Costs::all(guide.metric.per_down);
    estimates = min(estimates, Costs::all(origin.cost) + halved(twice));
  }
  return estimates;
}

/// The same, raised where the landmarks know better.
HWY_INLINE Row<Cost> estimate_border(const Guide& guide, BlockId id, int side,
                                     const std::uint16_t* entry) {
  const Row<Cost> by_distance = estimate_side_by_distance(guide, id, side);
  const LandmarkBlock* block = guide.marks_of(id);
  if (block == nullptr) return by_distance;
  using Marks = Row<Mark>;
  const Marks dearer = spend(Marks::load(entry), Marks::all(Mark(guide.cheapest))) *
                       Marks::all(Mark(guide.entry_weight));
  Marks gaps = Marks::all(0);
  for (const auto [field, low, high] : guide.beacons) {
    const Marks marks = Marks::load(block->marks[side / 2][field]);
    gaps = max(gaps,
               max(spend(Marks::all(low), marks), spend(top_up(marks, dearer), Marks::all(high))));
  }
  Mark narrow[block_side];
  gaps.store(narrow);
  return max(by_distance, Row<Cost>::load(narrow) * Row<Cost>::all(1 << guide.mark_shift));
}

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
