#include "world/rules.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/errors.hpp"
#include "base/sorting.hpp"
#include "gridwend/world/cost.hpp"

namespace gridwend {

Footprint square_footprint(int side) {
  Footprint cells;
  // A huge side is cut down to one that takes little memory and that `check_mover` still
  // refuses.
  side = std::min(side, max_footprint_reach + 2);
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

Result<void> check_cost(TerrainCost cost, bool is_tile) {
  const int blocking = is_tile ? forbidden : 0;
  if (cost.cost == blocking || (cost.cost >= 1 && cost.cost <= max_entry_cost)) return {};
  if (is_tile) {
    return fail(ErrorCode::invalid_argument, "cost ", cost.cost, " for tile ", int(cost.terrain),
                " is not between 1 and ", max_entry_cost, "; to block the tile, write `forbidden`");
  }
  return fail(ErrorCode::invalid_argument, "cost ", cost.cost, " for terrain ", int(cost.terrain),
              " is not between 0 and ", max_entry_cost,
              "; `forbidden` belongs in a mover's `tiles`");
}

Error unlisted_tile(Terrain terrain, Cell cell) {
  return fail(ErrorCode::invalid_argument, "tile ", int(terrain), " at ", cell,
              " is not in a mover's `tiles`; list it with a cost, or as `forbidden`");
}

Result<void> check_mover(const Mover& mover) {
  if (!mover.costs.empty() && !mover.tiles.empty())
    return fail(ErrorCode::invalid_argument, "a mover has either `costs` or `tiles`, not both");
  for (const TerrainCost cost : mover.costs) GW_TRY(check_cost(cost, false));
  for (const TerrainCost cost : mover.tiles) GW_TRY(check_cost(cost, true));
  if (mover.lengths) GW_TRY(check_lengths(*mover.lengths));
  if (mover.body) GW_TRY(check_body(*mover.body));
  const auto& [max_up, max_down, up_cost, down_cost, flies] = mover.climbing;
  GW_TRY(check_between("max_up", max_up.value_or(0), 0, std::numeric_limits<int>::max()));
  GW_TRY(check_between("max_down", max_down.value_or(0), 0, std::numeric_limits<int>::max()));
  GW_TRY(check_between("up_cost", up_cost, 0, max_entry_cost));
  GW_TRY(check_between("down_cost", down_cost, 0, max_entry_cost));
  GW_TRY(check_layers(mover.layers, nullptr));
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

Rules::Rules(const Mover& given, const Grid& world_grid, const Measures& measures)
    : mover(given), grid(world_grid), footprint(mover.footprint), body(mover.body) {
  grid.neighbourhood = mover.neighbourhood.value_or(grid.neighbourhood);
  grid.corners = grid.is_hex() ? Corners::always : mover.corners.value_or(grid.corners);
  grid.lengths = mover.lengths.value_or(grid.lengths);
  grid.lengths = grid.step_lengths();
  listed_tiles.resize(mover.tiles.empty() ? 0 : 1);
  for (const TerrainCost cost : has_tiles() ? mover.tiles : mover.costs) list_cost(cost);
  keep_each_once(mover.shuns);
  for (const WayKind kind : mover.shuns) shunned |= bit(int(kind));
  if (body) crawl_pace = int(pace(*body, crawl_passage, measures) / body->move_speed);

  keep_each_once(footprint);
  for (const auto [x, y] : footprint) reach = std::max({reach, std::abs(x), std::abs(y)});
  // In storage, a hex offset drifts by one cell for every two lines that it crosses.
  if (grid.is_hex()) reach += (reach + 1) / 2;
}

std::uint16_t Rules::crawl_cost(int cost) const {
  if (crawl_pace == 0) return 0;
  return std::uint16_t(std::min((cost * full_pace + crawl_pace / 2) / crawl_pace, max_entry_cost));
}

void Rules::set_cost(TerrainCost cost) {
  std::vector<TerrainCost>& listed = has_tiles() ? mover.tiles : mover.costs;
  std::erase_if(listed, [&](TerrainCost old) { return old.terrain == cost.terrain; });
  listed.push_back(cost);
  list_cost(cost);
}

void Rules::list_cost(TerrainCost cost) {
  const auto terrain = std::size_t(cost.terrain);
  while (costs.size() <= terrain) costs.push_back(std::uint16_t(costs.size()));
  if (has_tiles()) {
    listed_tiles.resize(costs.size());
    listed_tiles[terrain] = true;
  }
  costs[terrain] = std::uint16_t(std::max(cost.cost, 0));
}

Result<void> Rules::check_knows(const Floor& floor, Rect area) const {
  if (!has_tiles()) return {};
  std::optional<Coords> first;
  floor.for_each_run(area, [&](Lattice::Run run) {
    const Terrain* terrain = &floor.terrain[floor.offset(run.first)];
    for (int i = 0; i < run.count && !first; ++i) {
      const Coords coords = run.first + Offset{i, 0};
      if (!knows(terrain[i]) && floor.is_loaded(coords)) first = coords;
    }
  });
  if (!first) return {};
  return unlisted_tile(floor.terrain[floor.offset(*first)],
                       floor.lattice.to_cell(*first, floor.number));
}

Result<void> Rules::check_knows(const Atlas& atlas) const {
  Result<void> outcome;
  atlas.for_each_floor([&](const Floor& floor) {
    if (outcome) outcome = check_knows(floor, floor.lattice.bounds());
  });
  return outcome;
}

Terrain Rules::wall() const {
  const auto blocking = std::ranges::find(costs, 0);
  return has_tiles() && blocking != costs.end() ? Terrain(blocking - costs.begin()) : Terrain::wall;
}

}  // namespace detail
}  // namespace gridwend
