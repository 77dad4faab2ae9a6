// This file works out a heuristic for a whole side of a block. Highway includes it for each target.

#if defined(GRIDWEND_HEURISTIC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDWEND_HEURISTIC_INL
#undef GRIDWEND_HEURISTIC_INL
#else
#define GRIDWEND_HEURISTIC_INL
#endif

#include "field/heuristic.hpp"
#include "world/row-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

/// Returns how far each landmark cost lies outside its bounds.
HWY_INLINE Row<LandmarkCost> outside(const Row<LandmarkCost>& landmark_costs,
                                     const Row<LandmarkCost>& low, const Row<LandmarkCost>& high) {
  return max(saturating_sub(low, landmark_costs), saturating_sub(landmark_costs, high));
}

HWY_INLINE Row<Cost> halved(Row<Cost> row) {
  for (auto& part : row.part) part = hn::ShiftRight<1>(part);
  return row;
}

/// This is one axis of `Plane::gap`, for sixteen cells.
HWY_INLINE Row<Cost> gap_round(const Row<Cost>& centres, int from, int period) {
  const Row<Cost> direct = max(centres - Row<Cost>::all(from), Row<Cost>::all(from) - centres);
  return max(min(direct, Row<Cost>::all(period) - direct), Row<Cost>::all(0));
}

/// Returns `Heuristic::estimate_by_distance` for each cell of a side.
HWY_INLINE Row<Cost> estimate_side_by_distance(const Heuristic& heuristic, BlockId id, int side) {
  using Costs = Row<Cost>;
  static constexpr Cost counting[block_side] = {0, 1, 2,  3,  4,  5,  6,  7,
                                                8, 9, 10, 11, 12, 13, 14, 15};
  const CellId first = cell_id_in(id, border_index(side, 0));
  const Floor& floor = heuristic.atlas->floor_of(first);
  const Plane& plane = floor.lattice.plane();
  const Coords coords = heuristic.atlas->coords(first);
  const bool is_column = (side & 2) == 0;
  const Costs x = Costs::all(coords.x) + (is_column ? Costs::all(0) : Costs::load(counting));
  const Costs y = Costs::all(coords.y) + (is_column ? Costs::load(counting) : Costs::all(0));
  const Costs stagger = Costs::all(plane.first_stagger);
  const Costs centre_x =
      x * Costs::all(plane.scale.x) + ((y ^ stagger) & Costs::all(plane.shear.x));
  const Costs centre_y =
      y * Costs::all(plane.scale.y) + ((x ^ stagger) & Costs::all(plane.shear.y));

  Costs estimates = Costs::all(heuristic.beyond_origins);
  for (const Heuristic::Origin& origin : heuristic.origins.all()) {
    if (origin.floor != floor.number) continue;
    const Costs across =
        gap_round(centre_x, origin.centre.x, plane.period.x) & Costs::all(plane.across_mask);
    const Costs down = gap_round(centre_y, origin.centre.y, plane.period.y);
    const Costs twice = max(across, down) * Costs::all(heuristic.metric.longer) +
                        across * Costs::all(heuristic.metric.per_across) +
                        down * Costs::all(heuristic.metric.per_down);
    estimates = min(estimates, Costs::all(origin.cost) + halved(twice));
  }
  return estimates;
}

/// Returns the same estimates, raised where the landmarks give a higher bound.
HWY_INLINE Row<Cost> estimate_border(const Heuristic& heuristic, BlockId id, int side,
                                     const std::uint16_t* entry) {
  const Row<Cost> by_distance = estimate_side_by_distance(heuristic, id, side);
  const LandmarkBlock* block = heuristic.landmark_block(id);
  if (block == nullptr) return by_distance;
  using LandmarkCosts = Row<LandmarkCost>;
  const LandmarkCosts dearer =
      saturating_sub(LandmarkCosts::load(entry),
                     LandmarkCosts::all(LandmarkCost(heuristic.cheapest))) *
      LandmarkCosts::all(LandmarkCost(heuristic.entry_weight));
  LandmarkCosts gaps = LandmarkCosts::all(0);
  for (const auto [field, low, high] : heuristic.active_landmarks) {
    const LandmarkCosts landmark_costs =
        LandmarkCosts::load(block->landmark_costs[side / 2][field]);
    gaps =
        max(gaps,
            max(saturating_sub(LandmarkCosts::all(low), landmark_costs),
                saturating_sub(saturating_add(landmark_costs, dearer), LandmarkCosts::all(high))));
  }
  LandmarkCost narrow[block_side];
  gaps.store(narrow);
  return max(by_distance, Row<Cost>::load(narrow) * Row<Cost>::all(1 << heuristic.landmark_shift));
}

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
