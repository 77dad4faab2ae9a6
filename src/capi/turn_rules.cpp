#include "capi/turns.hpp"

namespace gridwend::capi {
namespace {

gw_turn_rules rules_to_c(const TurnRules& rules) {
  return {int(rules.shortfall), int(rules.zones), int(rules.friends),
          int(rules.unknown),   rules.whole_move, rules.turn_factor};
}

TurnRules rules_from_c(const gw_turn_rules& rules) {
  return {GW_CHOICE(rules.shortfall, Shortfall::refused),
          GW_CHOICE(rules.zones, ZoneRule::ends_on_crossing),
          GW_CHOICE(rules.friends, Behaviour::dont_stop),
          GW_CHOICE(rules.unknown, Guess::impassable),
          rules.whole_move,
          rules.turn_factor};
}

TerrainRules terrain_rules(const gw_terrain_rules& rules) {
  return {terrain_of(rules.terrain), if_set(rules.price),
          rules.extra_cost,          GW_CHOICE(rules.behaviour, Behaviour::dont_stop),
          rules.dangerous != 0,      rules.no_zone != 0};
}

Occupant occupant_of(const gw_occupant& occupant) {
  return {from_c(occupant.cell), GW_CHOICE(occupant.side, Side::enemy), occupant.has_zone != 0};
}

/// The search refuses an enumerator that is out of range, so none may wrap into range.
template <class Enum>
Enum saturated(int value) {
  return Enum(std::min(unsigned(value), 255U));
}

void set_callbacks(const gw_turn_options& wish, TurnOptions& options) {
  if (wish.is_known != nullptr) options.is_known = cell_test(wish.is_known, wish.user);
  if (wish.step != nullptr) {
    options.step = [step = wish.step, user = wish.user](Cell from, Cell to, int price) {
      return step(user, to_c(from), to_c(to), price);
    };
  }
  if (wish.tile == nullptr) return;
  options.tile = [adjust = wish.tile, user = wish.user](Cell cell, TileRules& rules) {
    gw_tile_rules tile{rules.price,     rules.extra_cost, rules.reserve, int(rules.behaviour),
                       int(rules.zone), rules.dangerous,  rules.known};
    adjust(user, to_c(cell), &tile);
    rules = {tile.price,
             tile.extra_cost,
             tile.reserve,
             saturated<Behaviour>(tile.behaviour),
             saturated<Zone>(tile.zone),
             tile.dangerous != 0,
             tile.known != 0};
  };
}

}  // namespace

Unit unit_of(const gw_unit& unit) {
  return {from_c(unit.cell),
          unit.move_rate,
          if_set(unit.moves_left),
          unit.fuel,
          if_set(unit.fuel_left),
          mover_of(unit.mover),
          converted(GW_LIST(unit.terrain, unit.terrain_count), terrain_rules),
          unit.ignores_zones != 0,
          unit.attack_range};
}

TurnOptions turn_options(const gw_turn_options* options) {
  if (options == nullptr) return {};

  TurnOptions result{
      .rules = rules_from_c(options->rules),
      .layers = options->layers != nullptr ? &options->layers->object : nullptr,
      .occupants = converted(GW_LIST(options->occupants, options->occupant_count), occupant_of),
      .attack_price = if_set(options->attack_price),
      .refuel_points = cells_of(GW_LIST(options->refuel_points, options->refuel_point_count)),
      .max_turns = if_set(options->max_turns),
      .omniscient = options->omniscient != 0,
      .unknown_price = if_set(options->unknown_price),
      .layers_show_through_fog = options->layers_show_through_fog != 0,
      .least_price = if_set(options->least_price)};
  overlay_of(options->overlay, result.overlay);
  set_callbacks(*options, result);
  return result;
}

}  // namespace gridwend::capi

using namespace gridwend;
using namespace gridwend::capi;

gw_status gw_turn_rules_preset(int32_t game, gw_turn_rules* rules) {
  return guarded([&] {
    constexpr std::array presets{freeciv_rules(), wesnoth_rules(), civilization5_rules()};
    GW_AT(rules) = rules_to_c(presets[GW_CHOICE(game, GW_GAME_CIVILIZATION5)]);
  });
}

void gw_unit_defaults(gw_unit* unit) {
  const Unit usual;
  if (unit == nullptr) return;
  *unit = {.move_rate = usual.move_rate,
           .moves_left = GW_UNSET,
           .fuel_left = GW_UNSET,
           .attack_range = usual.attack_range};
}

void gw_turn_options_defaults(gw_turn_options* options) {
  if (options != nullptr) *options = {rules_to_c({}), GW_UNSET, GW_UNSET, GW_UNSET, GW_UNSET};
}

gw_status gw_turn_layers_create(const gw_world* world, gw_turn_layers** layers) {
  return guarded([&] { create(layers, world); });
}

void gw_turn_layers_free(gw_turn_layers* layers) { release(layers); }

gw_status gw_turn_layers_assign(gw_turn_layers* layers, int32_t layer, const int32_t* values,
                                size_t count, int32_t floor) {
  return guarded([&] {
    checked(GW_AT(layers).object.assign(GW_CHOICE(layer, TurnLayer::unknown),
                                        GW_LIST(values, count), floor));
  });
}

gw_status gw_turn_layers_set(gw_turn_layers* layers, int32_t layer, gw_cell cell, int32_t value) {
  return guarded([&] {
    checked(GW_AT(layers).object.set(GW_CHOICE(layer, TurnLayer::unknown), from_c(cell), value));
  });
}

gw_status gw_turn_layers_get(const gw_turn_layers* layers, int32_t layer, gw_cell cell,
                             int32_t* value) {
  return guarded([&] {
    GW_AT(value) = GW_AT(layers)
                       .object.get(GW_CHOICE(layer, TurnLayer::unknown), from_c(cell))
                       .value_or(GW_UNSET);
  });
}

gw_status gw_turn_layers_clear(gw_turn_layers* layers, int32_t layer) {
  return guarded([&] { GW_AT(layers).object.clear(GW_CHOICE(layer, TurnLayer::unknown)); });
}
