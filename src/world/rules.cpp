#include "world/rules.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/errors.hpp"
#include "gridwend/world/cost.hpp"

namespace gridwend {

Footprint square_footprint(int side) {
  Footprint cells;
  side = std::min(side, max_footprint_reach + 2);  // Still too large, so still refused.
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) cells.push_back({x, y});
  }
  return cells;
}

namespace detail {

Result<void> check_lengths(StepLengths lengths) {
  const auto [least, most] = std::minmax(lengths.straight, lengths.diagonal);
  if (least >= 1 && most <= max_step_length) return {};
  return fail(ErrorCode::invalid_argument, "step lengths ", lengths.straight, " and ",
              lengths.diagonal, " must both be between 1 and ", max_step_length);
}

Result<void> check_cost(TerrainCost cost) {
  if (cost.cost >= 0 && cost.cost <= max_entry_cost) return {};
  return fail(ErrorCode::invalid_argument, "cost ", cost.cost, " for terrain ", int(cost.terrain),
              " is not between 0 and ", max_entry_cost);
}

Result<void> check_mover(const Mover& mover) {
  for (const TerrainCost cost : mover.costs) GW_TRY(check_cost(cost));
  if (mover.lengths) GW_TRY(check_lengths(*mover.lengths));
  if (mover.body) GW_TRY(check_body(*mover.body));
  for (const auto [x, y] : mover.footprint) {
    if (std::min(x, y) < -max_footprint_reach || std::max(x, y) > max_footprint_reach) {
      return fail(ErrorCode::too_large, "footprint cell ", Cell{x, y}, " is more than ",
                  max_footprint_reach, " from the mover's position");
    }
  }
  if (std::count(mover.footprint.begin(), mover.footprint.end(), Offset{}) == 0) {
    return fail(ErrorCode::invalid_argument,
                "a footprint must include the mover's position, (0,0)");
  }
  return {};
}

Rules::Rules(const Mover& mover, const Grid& world_grid, const Measures& measures)
    : grid(world_grid), footprint(mover.footprint), body(mover.body) {
  grid.neighbourhood = mover.neighbourhood.value_or(grid.neighbourhood);
  grid.corners = grid.is_hex() ? Corners::always : mover.corners.value_or(grid.corners);
  grid.lengths = mover.lengths.value_or(grid.lengths);
  grid.lengths = grid.step_lengths();
  for (const TerrainCost cost : mover.costs) set_cost(cost);
  for (const WayKind kind : mover.shuns) shunned |= bit(int(kind));
  if (body) crawl_pace = int(pace(*body, crawl_passage, measures) / body->move_speed);

  std::sort(footprint.begin(), footprint.end());
  footprint.erase(std::unique(footprint.begin(), footprint.end()), footprint.end());
  for (const auto [x, y] : footprint) reach = std::max({reach, std::abs(x), std::abs(y)});
  if (grid.is_hex()) reach += (reach + 1) / 2;  // Offset rows lean by half a cell each.
}

std::uint16_t Rules::crawl_cost(int cost) const {
  if (crawl_pace == 0) return 0;
  return std::uint16_t(std::min((cost * full_pace + crawl_pace / 2) / crawl_pace, max_entry_cost));
}

void Rules::set_cost(TerrainCost cost) {
  const auto terrain = std::size_t(cost.terrain);
  while (costs.size() <= terrain) costs.push_back(std::uint16_t(costs.size()));
  costs[terrain] = std::uint16_t(cost.cost);
}

}  // namespace detail
}  // namespace gridwend
