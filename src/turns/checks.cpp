#include "turns/checks.hpp"

#include "base/errors.hpp"
#include "sight/viewpoint.hpp"
#include "turns/label.hpp"
#include "turns/layer_store.hpp"
#include "world/graph.hpp"

namespace gridwend::detail {
namespace {

constexpr std::nullopt_t any = std::nullopt;

template <class Enum>
Result<void> check_enum(std::string_view field, Enum value, Enum last) {
  return check_between(field, int(value), 0, int(last));
}

Result<void> check_terrain(const TerrainRules& rules) {
  GW_TRY(check_between("extra_cost", rules.extra_cost, 0, any));
  return check_enum("behaviour", rules.behaviour, Behaviour::stop_ends_turn);
}

Result<void> check_rules(const TurnRules& rules) {
  GW_TRY(check_enum("shortfall", rules.shortfall, Shortfall::refused));
  GW_TRY(check_enum("zones", rules.zones, ZoneRule::ends_on_crossing));
  GW_TRY(check_enum("friends", rules.friends, Behaviour::stop_ends_turn));
  GW_TRY(check_enum("unknown", rules.unknown, Guess::impassable));
  GW_TRY(check_enum("attack", rules.attack, Attack::after_move));
  GW_TRY(check_between("whole_move", rules.whole_move, 1, max_move_rate));
  return check_between("turn_factor", rules.turn_factor, 1, 1 << 20);
}

Result<void> check_layers(const TurnLayersRef& layers, const WorldState& world) {
  if (layers.has_expired()) return fail(ErrorCode::stale_id, "the layers have been destroyed");
  if (layers == nullptr) return {};
  const LayerStore* store = LayerStore::share(*layers).get();
  if (store == nullptr) return moved_layers();
  if (&store->world() == &world) return {};
  return fail(ErrorCode::invalid_argument, "the layers belong to another world");
}

Result<void> check_options(const TurnOptions& options, const WorldState& world) {
  GW_TRY(check_rules(options.rules));
  GW_TRY(check_overlay(options.overlay, world.atlas));
  GW_TRY(check_between("attack_price", options.attack_price.value_or(0), 0, any));
  GW_TRY(check_between("max_turns", options.max_turns.value_or(1), 1, any));
  GW_TRY(check_between("least_price", options.least_price.value_or(0), 0, any));
  GW_TRY(check_enum("approach", options.approach, Approach::beside));
  GW_TRY(check_between("budget", options.budget, 0, any));
  GW_TRY(check_between("max_labels", options.max_labels.value_or(1), 1, most_labels));
  GW_TRY(check_layers(options.layers, world));
  for (const Occupant& occupant : options.occupants) {
    GW_TRY(world.atlas.locate(occupant.cell, "occupant"));
    GW_TRY(check_enum("an occupant's side", occupant.side, Side::enemy));
    if (occupant.mover && world.find_layer(occupant.mover) == nullptr) {
      return fail(ErrorCode::stale_id, "the mover of the occupant at ", occupant.cell,
                  " is null, removed, or from another world");
    }
  }
  return check_cells(options.refuel_points, "refuel point", world);
}

}  // namespace

Result<void> check_tile(const TileRules& tile) {
  GW_TRY(check_between("extra_cost", tile.extra_cost, 0, any));
  GW_TRY(check_enum("zone", tile.zone, Zone::occupied));
  return check_enum("behaviour", tile.behaviour, Behaviour::stop_ends_turn);
}

Result<void> check_unit(const Unit& unit, const WorldState& world) {
  GW_TRY(world.locate_layer(unit.mover));
  GW_TRY(world.atlas.locate(unit.cell, "start"));
  GW_TRY(check_between("move_rate", unit.move_rate, 0, max_move_rate));
  GW_TRY(check_between("moves_left", unit.moves_left.value_or(0), 0, max_move_rate));
  GW_TRY(check_between("fuel", unit.fuel, 0, max_fuel));
  GW_TRY(check_between("fuel_left", unit.fuel_left.value_or(unit.fuel), std::min(unit.fuel, 1),
                       unit.fuel));
  GW_TRY(check_between("attack_range", unit.attack_range, 0, max_attack_range));
  GW_TRY(check_between("min_attack_range", unit.min_attack_range, 0, unit.attack_range));
  if (unit.attack_sight) GW_TRY(check_sight(*unit.attack_sight));
  GW_TRY(check_between("diagonals_taken", unit.diagonals_taken, 0, any));
  for (const TerrainRules& rules : unit.terrain) {
    if (const Result<void> checked = check_terrain(rules); !checked) {
      return fail(checked.error().code, "terrain ", int(rules.terrain), ": ",
                  checked.error().message);
    }
  }
  return {};
}

Result<void> check_cells(std::span<const Cell> cells, std::string_view role,
                         const WorldState& world) {
  for (const Cell cell : cells) GW_TRY(world.atlas.locate(cell, role));
  return {};
}

Result<void> check_query(const Unit& unit, const TurnOptions& options, const WorldState& world) {
  GW_TRY(check_unit(unit, world));
  return check_options(options, world);
}

Result<void> check_group(std::span<const Unit> units, const TurnOptions& options,
                         const WorldState& world) {
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (const Result<void> checked = check_unit(units[i], world); !checked) {
      return fail(checked.error().code, "unit ", i, ": ", checked.error().message);
    }
  }
  return check_options(options, world);
}

}  // namespace gridwend::detail
