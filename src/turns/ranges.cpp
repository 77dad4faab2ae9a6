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

/// Counts `attacker`, once, against each cell that it can strike from `stop`.
void tally_targets(detail::TurnState& state, std::size_t attacker, Cell stop, int reach,
                   CanHit can_hit) {
  const detail::Atlas& atlas = state.world.atlas;
  const Grid& grid = atlas.grid();
  const Rect bounds = atlas.floor(stop.floor)->lattice.bounds();
  for (int down = -reach; down <= reach; ++down) {
    for (int across = -reach; across <= reach; ++across) {
      const Cell unwrapped = grid.shift(stop, {across, down});
      const Cell target = grid.wrapped(unwrapped, bounds);
      const Spot spot = atlas.find(target);
      if (spot == detail::no_spot || grid.distance(stop, unwrapped) > reach) continue;
      Tally& tally = tally_of(state, spot);
      const int index = detail::index_of(spot);
      if (tally.last[index] == attacker || !can_hit(stop, target)) continue;
      tally.last[index] = attacker;
      if (tally.attackers[index]++ == 0) state.listed.push_back(target);
    }
  }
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
  const Grid sides{atlas.grid().layout, Neighbourhood::four, {}, {}, atlas.grid().wrap};
  const auto is_inside = [&](Cell cell) {
    const detail::LabelId label = frontier.reported(cell);
    return label != detail::no_label && (!stops_only || frontier.may_stop(label));
  };
  std::vector<Border>& borders = state_->borders;
  borders.clear();
  frontier.for_each_reported([&](const TurnPosition& tile) {
    if (stops_only && !tile.may_stop) return;
    const Rect bounds = atlas.floor(tile.cell.floor)->lattice.bounds();
    for (const Offset side : sides.directions()) {
      const Cell beyond = sides.wrapped(sides.shift(tile.cell, side), bounds);
      if (!is_inside(beyond)) borders.push_back({tile.cell, side});
    }
  });
  return borders;
}

}  // namespace gridwend
