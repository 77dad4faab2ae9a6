#pragma once

#include "bound.hpp"

namespace gridwend::python {

struct BoundLayers : Bound<TurnLayers> {
  Uses writing() const {
    ++home->edits;
    return Bound::writing();
  }
};

void bind_turn_layers(nb::module_& module);

/// `TurnOptions`, with Python's objects and callbacks.
struct Play {
  TurnRules rules;
  std::optional<Ref<BoundLayers>> layers;
  std::vector<Occupant> occupants;
  Overlay overlay;
  std::optional<int> attack_price;
  Cells refuel_points;
  std::optional<int> max_turns;
  bool omniscient = false;
  Callback<bool(Cell)> is_known;
  std::optional<int> unknown_price;
  bool layers_show_through_fog = false;
  Callback<TileRules(Cell, TileRules)> tile;
  Callback<int(Cell, Cell, int)> step;
  std::optional<int> least_price;
};

}  // namespace gridwend::python

GW_WORDS(Shortfall, forgiven, refused);
GW_WORDS(ZoneRule, off, bars_crossing, ends_on_entry, ends_on_crossing);
GW_WORDS(Guess, dearest, whole_move, impassable);
GW_WORDS(Behaviour, normal, dont_enter, dont_leave, dont_stop);
GW_WORDS(Zone, free, controlled, occupied);
GW_WORDS(Side, friendly, enemy);
GW_RECORD(TurnRules, shortfall, zones, friends, unknown, whole_move, turn_factor);
GW_RECORD(TileRules, price, extra_cost, reserve, behaviour, zone, dangerous, known);
GW_RECORD(TerrainRules, terrain, price, extra_cost, behaviour, dangerous, no_zone);
GW_RECORD(Occupant, cell, side, has_zone);
GW_RECORD(Unit, cell, move_rate, moves_left, fuel, fuel_left, mover, terrain, ignores_zones,
          attack_range);
GW_RECORD_AS(Play, "TurnOptions", rules, layers, occupants, overlay, attack_price, refuel_points,
             max_turns, omniscient, is_known, unknown_price, layers_show_through_fog, tile, step,
             least_price);
