// This file is generated from api/ by scripts/generate. Do not edit it.
#pragma once

#include "holders.hpp"

namespace gridwend::python {

template <>
struct Convert<const Geometry*> : ConvertHandle<Alone<Geometry>> {};
template <>
struct Convert<const Projection*> : ConvertHandle<Alone<TiledProjection>> {};
template <>
struct Convert<const KdTree*> : ConvertHandle<Alone<KdTree>> {};
template <>
struct Convert<const Quadtree*> : ConvertHandle<Alone<Quadtree>> {};
template <>
struct Convert<const World*> : ConvertHandle<BoundWorld> {};
template <>
struct Convert<const CostLayer*> : ConvertHandle<BoundCostLayer> {};
template <>
struct Convert<const RegionMap*> : ConvertHandle<Bound<RegionMap>> {};
template <>
struct Convert<const Sight*> : ConvertHandle<BoundSight> {};
template <>
struct Convert<const Field*> : ConvertHandle<Bound<Field>> {};
template <>
struct Convert<const Hunts*> : ConvertHandle<Bound<Hunts>> {};
template <>
struct Convert<const Scout*> : ConvertHandle<Bound<Scout>> {};
template <>
struct Convert<const Path*> : ConvertHandle<BoundPath> {};
template <>
struct Convert<const Landmarks*> : ConvertHandle<Bound<Landmarks>> {};
template <>
struct Convert<const Hierarchy*> : ConvertHandle<Bound<Hierarchy>> {};
template <>
struct Convert<const GoalSet*> : ConvertHandle<Bound<GoalSet>> {};
template <>
struct Convert<const Finder*> : ConvertHandle<BoundFinder> {};
template <>
struct Convert<const TurnLayers*> : ConvertHandle<Bound<TurnLayers>> {};
template <>
struct Convert<const TurnSearch*> : ConvertHandle<BoundSearch> {};
template <>
struct Convert<const Crowd*> : ConvertHandle<Bound<Crowd>> {};
template <>
struct Convert<const Pursuit*> : ConvertHandle<BoundPursuit> {};
template <>
struct Convert<const MapFile*> : ConvertHandle<BoundMap> {};
template <>
struct Convert<const ChaseScene*> : ConvertHandle<BoundScene> {};
template <>
inline constexpr auto callback_name<std::function<bool(Cell)>> =
    const_name("gridwend.records.CellTest");
template <>
inline constexpr auto callback_name<std::function<void(Cell, TileRules&)>> =
    const_name("gridwend.records.TileRule");
template <>
inline constexpr auto callback_name<std::function<int(Cell, Cell, int)>> =
    const_name("gridwend.records.StepPrice");
template <>
inline constexpr auto callback_name<std::function<bool(Cell, Cell)>> =
    const_name("gridwend.records.HitTest");
template <>
inline constexpr auto callback_name<FileReader> = const_name("gridwend.records.FileReader");

}  // namespace gridwend::python

GW_TUPLE(Rect, x, y, width, height);
GW_TUPLE(Offset, x, y);
GW_TUPLE(Hex, q, r);
GW_TUPLE(Pixel, x, y);
GW_TUPLE(StepLengths, straight, diagonal);
GW_WORDS(Layout, hex_odd_r, hex_even_r, hex_odd_q, hex_even_q, hex_axial, hex_doubled_odd,
         hex_doubled_even, staggered_odd_r, staggered_even_r, staggered_odd_q, staggered_even_q);
GW_WORDS(Corners, never, one, always);
GW_WORDS(Wrap, none, x, y, xy);
GW_WORDS(Lean, right, left);
GW_KEYWORDS(TileShape, width, height, origin, hex_side, isometric, flat_axial);
GW_WORDS(Metric, euclidean, chebyshev, manhattan, hex);
GW_TUPLE(Point, x, y);
GW_TUPLE(Box, low, high);
GW_RECORD(Object, "at, radius, teams", value.at, value.radius, value.teams);
GW_WORDS(Edge, open, wall, one_way);
GW_WORDS(Opacity, usual, clear, opaque);
GW_WORDS(WayKind, stairs, pit, portal, ladder, spiral, duct, vent, lift);
GW_WORDS(Cover, none, open, shut);
GW_WORDS(Fit, no, crouched, upright);
GW_RECORD(
    Body,
    "width, height, move_speed, climb_speed, hover_height, flies, climbs, opens_hatches, drops",
    value.width, value.height, value.move_speed, value.climb_speed, value.hover_height, value.flies,
    value.climbs, value.opens_hatches, value.drops);
GW_RECORD(Measures,
          "cell_size, floor_height, crawl_height, crawl_width, widest_croucher, tallest_croucher, "
          "crouched_height, crouch_pace, duct_pace, spiral_pace, fall_speed, hatch_time",
          value.cell_size, value.floor_height, value.crawl_height, value.crawl_width,
          value.widest_croucher, value.tallest_croucher, value.crouched_height, value.crouch_pace,
          value.duct_pace, value.spiral_pace, value.fall_speed, value.hatch_time);
GW_RECORD(Climbing, "max_up, max_down, up_cost, down_cost, flies", value.max_up, value.max_down,
          value.up_cost, value.down_cost, value.flies);
GW_RECORD(Mover,
          "costs, footprint, shuns, neighbourhood, corners, lengths, body, tiles, climbing, layers",
          value.costs, value.footprint, value.shuns, value.neighbourhood, value.corners,
          value.lengths, value.body, value.tiles, value.climbing, value.layers);
GW_RECORD(Way, "start, end, kind, steps, one_way, cover, opening, length, lift", value.from,
          value.to, value.kind, value.steps, value.one_way, value.cover, value.opening,
          value.length, value.lift);
GW_RECORD(Lift, "stops, shaft, speed, door_time, door_width, car_length, rider_gap, steps",
          value.stops, value.shaft, value.speed, value.door_time, value.door_width,
          value.car_length, value.rider_gap, value.steps);
GW_RECORD(Overlay, "blocked, dearer, closed_ways, only_floor, layers", value.blocked, value.dearer,
          value.closed_ways, value.only_floor, value.layers);
GW_RECORD(WorldLimits, "max_side, max_cells, max_floors", value.max_side, value.max_cells,
          value.max_floors);
GW_RECORD(Region, "name, size, cell, bounds, first_floor, last_floor", value.name, value.size,
          value.cell, value.bounds, value.first_floor, value.last_floor);
GW_WORDS(Measure, moves, straight);
GW_RECORD(SightOptions,
          "radius, measure, light_walls, straight_radius, facing, cone_width, block_diagonal_gaps, "
          "eye_height, opaque_height",
          via<Radius>(value.radius), value.measure, value.light_walls, value.straight_radius,
          value.facing, value.cone_width, value.block_diagonal_gaps, value.eye_height,
          value.opaque_height);
GW_WORDS(Flow, towards, outward);
GW_KEYWORDS(HuntOptions, max_steps, max_bytes);
GW_RECORD(HuntCounters, "computed, repaired, evicted, work, maps, bytes", value.computed,
          value.repaired, value.evicted, value.work, value.maps, value.bytes);
GW_WORDS(Waypoints, none, bends, any_angle);
GW_WORDS(PathStatus, found, closest, unreachable, budget_spent);
GW_WORDS(PathReason, none, goal_blocked, no_route, over_limit, budget_spent, unloaded);
GW_WORDS(Shortfall, forgiven, refused);
GW_WORDS(ZoneRule, off, bars_crossing, ends_on_entry, ends_on_crossing);
GW_WORDS(Attack, by_price, needs_moves, after_move);
GW_WORDS(Approach, onto, cover, beside);
GW_WORDS(Guess, dearest, whole_move, impassable);
GW_WORDS(Behaviour, normal, dont_enter, dont_leave, dont_stop, entry_ends_turn, stop_ends_turn);
GW_WORDS(Zone, free, controlled, occupied);
GW_WORDS(Side, friendly, enemy);
GW_WORDS(TurnStatus, found, unreachable, out_of_moves, obstructed, budget_spent, out_of_date,
         not_searched);
GW_WORDS(TurnLayer, price, extra_cost, reserve, behaviour, zone, dangerous, unknown, unseen);
GW_RECORD(
    TurnRules,
    "shortfall, zones, friends, unknown, whole_move, turn_factor, attack, alternating_diagonals",
    value.shortfall, value.zones, value.friends, value.unknown, value.whole_move, value.turn_factor,
    value.attack, value.alternating_diagonals);
GW_RECORD(TileRules, "price, extra_cost, reserve, behaviour, zone, dangerous, known", value.price,
          value.extra_cost, value.reserve, value.behaviour, value.zone, value.dangerous,
          value.known);
GW_RECORD(TerrainRules, "terrain, price, extra_cost, behaviour, dangerous, no_zone", value.terrain,
          value.price, value.extra_cost, value.behaviour, value.dangerous, value.no_zone);
GW_RECORD(Unit,
          "cell, move_rate, moves_left, fuel, fuel_left, mover, terrain, ignores_zones, "
          "attack_range, diagonals_taken, min_attack_range, attack_sight",
          value.cell, value.move_rate, value.moves_left, value.fuel, value.fuel_left, value.mover,
          value.terrain, value.ignores_zones, value.attack_range, value.diagonals_taken,
          value.min_attack_range, value.attack_sight);
GW_RECORD(Occupant, "cell, side, has_zone, mover, is_city, is_hidden", value.cell, value.side,
          value.has_zone, value.mover, value.is_city, value.is_hidden);
GW_RECORD(TurnOptions,
          "rules, layers, occupants, overlay, attack_price, refuel_points, max_turns, omniscient, "
          "is_known, unknown_price, layers_show_through_fog, tile, step, least_price, is_seen, "
          "approach, budget, max_labels",
          value.rules, via<const TurnLayers*>(value.layers), value.occupants, value.overlay,
          value.attack_price, value.refuel_points, value.max_turns, value.omniscient,
          via<std::function<bool(Cell)>>(value.is_known), value.unknown_price,
          value.layers_show_through_fog, via<std::function<void(Cell, TileRules&)>>(value.tile),
          via<std::function<int(Cell, Cell, int)>>(value.step), value.least_price,
          via<std::function<bool(Cell)>>(value.is_seen), value.approach, via<Budget>(value.budget),
          value.max_labels);
GW_RECORD(TurnPosition,
          "cell, turn, arrival_turn, moves_left, fuel_left, may_stop, move_cost, extra_cost, "
          "combined_cost",
          value.cell, value.turn, value.arrival_turn, value.moves_left, value.fuel_left,
          value.may_stop, value.move_cost, value.extra_cost, value.combined_cost);
GW_RECORD(TurnStep,
          "cell, turn, arrival_turn, moves_left, fuel_left, may_stop, move_cost, extra_cost, "
          "combined_cost, is_wait, ends_turn",
          value.cell, value.turn, value.arrival_turn, value.moves_left, value.fuel_left,
          value.may_stop, value.move_cost, value.extra_cost, value.combined_cost, value.is_wait,
          value.ends_turn);
GW_RECORD(TurnPath, "status, steps, obstacle", value.status, value.steps, value.obstacle);
GW_RECORD(Border, "inside, facing", value.inside, value.facing);
GW_RECORD(Threat, "cell, attackers", value.cell, value.attackers);
GW_RECORD(Strike, "cell, enemy, position", value.cell, value.enemy, value.position);
GW_WORDS(AgentStatus, idle, moved, arrived, gave_way, resting, waiting, blocked, planning, at_way,
         no_route, too_far, in_wall, off_map);
GW_RECORD(Agent, "priority, speed, team, pushable", value.priority, value.speed, value.team,
          value.pushable);
GW_RECORD(CrowdOptions,
          "crowding, patience, top_speed, allies_swap, max_agents, budget, timed_moves, harm, "
          "use_hierarchy",
          value.crowding, value.patience, value.top_speed, value.allies_swap, value.max_agents,
          via<Budget>(value.budget), value.timed_moves, value.harm, value.use_hierarchy);
GW_RECORD(AgentMove, "agent, start, end, status, blocker, way, exit, progress", value.agent,
          value.from, value.to, value.status, value.blocker, value.way, value.exit, value.progress);
GW_WORDS(OrderKind, none, go_to, hunt, follow, group);
GW_RECORD(AgentOrder, "kind, cell, any_of, next_to, within, target", value.kind, value.cell,
          value.any_of, value.next_to, value.within, value.target);
GW_WORDS(Aim, resting, hunting, going_home, ambushing, stranded, following);
GW_WORDS(Activity, standing, walking, balked, waiting, inside, held, riding);
GW_WORDS(ChaseEventKind, called, boarded, departed, entered, emerged, gave_up, home, stranded);
GW_WORDS(CarPhase, open, closing, moving, opening);
GW_RECORD(PursuitOptions,
          "call_interval, boarding_time, lift_patience, crawl_patience, ambush_reach, "
          "longest_slice, searches_per_slice",
          value.call_interval, value.boarding_time, value.lift_patience, value.crawl_patience,
          value.ambush_reach, value.longest_slice, value.searches_per_slice);
GW_RECORD(Hunter, "cell, mover, home, hunting, moved_by_game, tag", value.cell, value.mover,
          value.home, value.hunting, value.moved_by_game, value.tag);
GW_RECORD(HunterOrder,
          "hunter, aim, activity, provoked, cell, next, pace, progress, length, height, way, tag",
          value.hunter, value.aim, value.activity, value.provoked, value.cell, value.next,
          value.pace, value.progress, value.length, value.height, value.way, value.tag);
GW_RECORD(ChaseEvent, "time, hunter, kind, cell, way, riders, tag", value.time, value.hunter,
          value.kind, value.cell, value.way, value.riders, value.tag);
GW_RECORD(Car, "phase, floor, bound_for, height, door_left, holds_party, stopped", value.phase,
          value.floor, value.bound_for, value.height, value.door_left, value.holds_party,
          value.stopped);
GW_RECORD(SavedHunter, "tag, mover, cell, home, aim, provoked, moved_by_game, vent, trail_taken",
          value.tag, value.mover, value.cell, value.home, value.aim, value.provoked,
          value.moved_by_game, value.vent, value.trail_taken);
GW_RECORD(SavedCar, "car, obstructed, given_up, patience_ends", value.car, value.obstructed,
          value.given_up, value.patience_ends);
GW_RECORD(SavedDeparture, "floor, way, number", value.floor, value.way, value.number);
GW_RECORD(PursuitState, "fingerprint, time, party, trail, hunters, cars, shut, details",
          value.fingerprint, value.time, value.party, value.trail, value.hunters, value.cars,
          value.shut, value.details);
GW_RECORD(LoadLimits,
          "max_load_bytes, max_files, max_decoded_cells, max_values, max_layers, max_levels, "
          "max_nesting, max_markup_depth, max_reference_depth",
          value.max_load_bytes, value.max_files, value.max_decoded_cells, value.max_values,
          value.max_layers, value.max_levels, value.max_nesting, value.max_markup_depth,
          value.max_reference_depth);
GW_RECORD(MapLayer, "name, cells, level", value.name, value.cells, value.level);
GW_RECORD(Place, "name, cell, class_name", value.name, value.cell, value.class_name);
GW_WORDS(FindingKind, blocked_start, unreachable_place, unreachable_area, trap, narrow_gap);
GW_RECORD(Finding, "kind, cells, name", value.kind, value.cells, value.name);
GW_WORDS(DecimalMark, detect, point, comma);
GW_RECORD(PointsFile, "points, floors, names", value.points, value.floors, value.names);
GW_RECORD(ScenarioQuery, "start, goal, length, map_bounds, line", value.from, value.to,
          value.length, value.map_bounds, value.line);
GW_RECORD(Scenario, "name, map, queries", value.name, value.map, value.queries);
