#include "base/errors.hpp"
#include "turns/checks.hpp"
#include "turns/turn_state.hpp"

namespace gridwend {
namespace {

using detail::Spot;
using detail::Tally;
using CanHit = FunctionRef<bool(Cell, Cell)>;

Tally& tally_of(detail::TurnState& state, Spot spot) {
  if (Tally* known = state.tallies.find(detail::block_of(spot))) return *known;
  Tally& fresh = *state.tallies.add(detail::block_of(spot), state.world.atlas.block_count());
  return fresh = {fresh.id};
}

/// Calls `visit(spot)` for each cell of the floor that is within `reach` moves of `centre`.
template <class Visit>
void for_each_within(const detail::Floor& floor, Cell centre, int reach, Visit&& visit) {
  const detail::Lattice& lattice = floor.lattice;
  const Grid& grid = lattice.grid();
  const detail::Site middle = lattice.to_site(centre);
  for (int down = -reach; down <= reach; ++down) {
    const int narrowing = grid.is_eight_way() ? 0 : std::abs(down);
    const int left = -reach + (grid.is_hex() && down > 0 ? 0 : narrowing);
    const int right = reach - (grid.is_hex() && down < 0 ? 0 : narrowing);
    for (int across = left; across <= right; ++across) {
      const detail::Site site =
          middle + lattice.displacement(lattice.parity(middle), {across, down});
      if (const std::optional<detail::Site> on_floor = lattice.wrapped(site))
        visit(floor.spot(*on_floor));
    }
  }
}

/// Counts `attacker`, once, against each cell that it can strike from `stop`.
void tally_targets(detail::TurnState& state, std::size_t attacker, Cell stop, int reach,
                   CanHit can_hit) {
  const detail::Atlas& atlas = state.world.atlas;
  Tally* tally = nullptr;
  for_each_within(*atlas.floor(stop.floor), stop, reach, [&](Spot spot) {
    if (tally == nullptr || tally->id != detail::block_of(spot)) tally = &tally_of(state, spot);
    const int index = detail::index_of(spot);
    if (tally->last[index] == attacker || !can_hit(stop, atlas.cell(spot))) return;
    tally->last[index] = attacker;
    if (tally->attackers[index]++ == 0) state.listed.push_back(atlas.cell(spot));
  });
}

}  // namespace

Result<std::vector<TurnPosition>> TurnSearch::range(const Unit& unit, const TurnOptions& options) {
  GW_TRY(state_->start(unit, options, {.default_turns = 1, .reports_passing = true}));
  GW_TRY(state_->finish());
  return state_->found;
}

Result<std::vector<TurnPosition>> TurnSearch::attack_tiles(const Unit& unit,
                                                           std::span<const Cell> listed,
                                                           const TurnOptions& options) {
  GW_TRY(state_->list(listed, "attack tile"));
  return attack_tiles(
      unit, [this](Cell cell) { return state_->is_listed(cell); }, options);
}

Result<std::vector<TurnPosition>> TurnSearch::attack_tiles(const Unit& unit, Wanted can_attack,
                                                           const TurnOptions& options) {
  GW_TRY(state_->start(unit, options, {.default_turns = 1, .may_attack = false}));
  GW_TRY(state_->finish());
  std::erase_if(state_->found, [&](const TurnPosition& tile) { return !can_attack(tile.cell); });
  return state_->found;
}

Result<std::vector<Threat>> TurnSearch::threats(std::span<const Unit> enemies,
                                                const TurnOptions& options) {
  return threats(
      enemies, [](Cell, Cell) { return true; }, options);
}

Result<std::vector<Threat>> TurnSearch::threats(std::span<const Unit> enemies, CanHit can_hit,
                                                const TurnOptions& options) {
  detail::TurnState& state = *state_;
  GW_TRY(check_group(enemies, options, state.world));
  state.tallies.clear();
  state.listed.clear();
  detail::Fog fog;
  fog.reset(*state.world.find_layer({}), options);
  for (std::size_t i = 0; i < enemies.size(); ++i) {
    if (fog.hides(enemies[i].cell)) continue;
    state.restart(enemies[i], options,
                  {.default_turns = 1, .enemy = Side::friendly, .may_attack = false});
    GW_TRY(state.finish());
    for (const TurnPosition& stop : state.found) {
      tally_targets(state, i + 1, stop.cell, enemies[i].attack_range, can_hit);
    }
  }
  state.frontier.forget();
  std::sort(state.listed.begin(), state.listed.end());
  std::vector<Threat> threats;
  threats.reserve(state.listed.size());
  for (const Cell cell : state.listed) {
    const Spot spot = state.world.atlas.find(cell);
    threats.push_back({cell, tally_of(state, spot).attackers[detail::index_of(spot)]});
  }
  return threats;
}

std::vector<Border> TurnSearch::outline(bool stops_only) {
  const detail::Frontier& frontier = state_->frontier;
  if (!frontier.is_current()) return {};
  const detail::Atlas& atlas = state_->world.atlas;
  const Grid sides{atlas.grid().layout, Neighbourhood::four};
  const auto is_inside = [&](Spot spot) {
    const detail::LabelId label = frontier.reported(spot);
    return label != detail::no_label && (!stops_only || frontier.may_stop(label));
  };
  std::vector<Border>& borders = state_->borders;
  borders.clear();
  frontier.for_each_reported([&, directions = sides.directions()](detail::LabelId label,
                                                                  Cell cell) {
    if (stops_only && !frontier.may_stop(label)) return;
    const detail::Floor& floor = *atlas.floor(cell.floor);
    const detail::Lattice& lattice = floor.lattice;
    const detail::Site site = lattice.to_site(cell);
    for (const Offset side : directions) {
      const auto beyond = lattice.wrapped(site + lattice.displacement(lattice.parity(site), side));
      if (!beyond || !is_inside(floor.spot(*beyond))) borders.push_back({cell, side});
    }
  });
  return borders;
}

}  // namespace gridwend
