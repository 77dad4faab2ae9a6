/* This file is generated from api/ by scripts/generate. Do not edit it. */
#include <gridwend.h>

_Static_assert(sizeof(gw_cell) == 12, "");
_Static_assert(offsetof(gw_cell, x) == 0, "");
_Static_assert(offsetof(gw_cell, y) == 4, "");
_Static_assert(offsetof(gw_cell, floor) == 8, "");
_Static_assert(sizeof(gw_rect) == 16, "");
_Static_assert(offsetof(gw_rect, x) == 0, "");
_Static_assert(offsetof(gw_rect, y) == 4, "");
_Static_assert(offsetof(gw_rect, width) == 8, "");
_Static_assert(offsetof(gw_rect, height) == 12, "");
_Static_assert(sizeof(gw_offset) == 8, "");
_Static_assert(offsetof(gw_offset, x) == 0, "");
_Static_assert(offsetof(gw_offset, y) == 4, "");
_Static_assert(sizeof(gw_pixel) == 16, "");
_Static_assert(offsetof(gw_pixel, x) == 0, "");
_Static_assert(offsetof(gw_pixel, y) == 8, "");
_Static_assert(sizeof(gw_grid) == 24, "");
_Static_assert(offsetof(gw_grid, layout) == 0, "");
_Static_assert(offsetof(gw_grid, neighbourhood) == 4, "");
_Static_assert(offsetof(gw_grid, corners) == 8, "");
_Static_assert(offsetof(gw_grid, straight_length) == 12, "");
_Static_assert(offsetof(gw_grid, diagonal_length) == 16, "");
_Static_assert(offsetof(gw_grid, wrap) == 20, "");
_Static_assert(sizeof(gw_tile_shape) == 56, "");
_Static_assert(offsetof(gw_tile_shape, width) == 0, "");
_Static_assert(offsetof(gw_tile_shape, height) == 8, "");
_Static_assert(offsetof(gw_tile_shape, origin) == 16, "");
_Static_assert(offsetof(gw_tile_shape, hex_side) == 32, "");
_Static_assert(offsetof(gw_tile_shape, isometric) == 40, "");
_Static_assert(offsetof(gw_tile_shape, flat_axial) == 44, "");
_Static_assert(offsetof(gw_tile_shape, has_defaults) == 48, "");
_Static_assert(sizeof(gw_point) == 8, "");
_Static_assert(offsetof(gw_point, x) == 0, "");
_Static_assert(offsetof(gw_point, y) == 4, "");
_Static_assert(sizeof(gw_object) == 16, "");
_Static_assert(offsetof(gw_object, at) == 0, "");
_Static_assert(offsetof(gw_object, radius) == 8, "");
_Static_assert(offsetof(gw_object, teams) == 12, "");
_Static_assert(sizeof(gw_space) == 16, "");
_Static_assert(offsetof(gw_space, metric) == 0, "");
_Static_assert(offsetof(gw_space, wrap_width) == 4, "");
_Static_assert(offsetof(gw_space, wrap_height) == 8, "");
_Static_assert(offsetof(gw_space, flat_top) == 12, "");
_Static_assert(sizeof(gw_filter) == 12, "");
_Static_assert(offsetof(gw_filter, teams) == 0, "");
_Static_assert(offsetof(gw_filter, accept) == 4, "");
_Static_assert(offsetof(gw_filter, user) == 8, "");
_Static_assert(sizeof(gw_hit) == 16, "");
_Static_assert(offsetof(gw_hit, id) == 0, "");
_Static_assert(offsetof(gw_hit, distance) == 8, "");
_Static_assert(sizeof(gw_pair) == 16, "");
_Static_assert(offsetof(gw_pair, first) == 0, "");
_Static_assert(offsetof(gw_pair, second) == 8, "");
_Static_assert(sizeof(gw_index_cell) == 20, "");
_Static_assert(offsetof(gw_index_cell, low) == 0, "");
_Static_assert(offsetof(gw_index_cell, high) == 8, "");
_Static_assert(offsetof(gw_index_cell, depth) == 16, "");
_Static_assert(sizeof(gw_body) == 40, "");
_Static_assert(offsetof(gw_body, width) == 0, "");
_Static_assert(offsetof(gw_body, height) == 4, "");
_Static_assert(offsetof(gw_body, move_speed) == 8, "");
_Static_assert(offsetof(gw_body, climb_speed) == 12, "");
_Static_assert(offsetof(gw_body, hover_height) == 16, "");
_Static_assert(offsetof(gw_body, flies) == 20, "");
_Static_assert(offsetof(gw_body, climbs) == 24, "");
_Static_assert(offsetof(gw_body, opens_hatches) == 28, "");
_Static_assert(offsetof(gw_body, drops) == 32, "");
_Static_assert(offsetof(gw_body, has_defaults) == 36, "");
_Static_assert(sizeof(gw_measures) == 48, "");
_Static_assert(offsetof(gw_measures, cell_size) == 0, "");
_Static_assert(offsetof(gw_measures, floor_height) == 4, "");
_Static_assert(offsetof(gw_measures, crawl_height) == 8, "");
_Static_assert(offsetof(gw_measures, crawl_width) == 12, "");
_Static_assert(offsetof(gw_measures, widest_croucher) == 16, "");
_Static_assert(offsetof(gw_measures, tallest_croucher) == 20, "");
_Static_assert(offsetof(gw_measures, crouched_height) == 24, "");
_Static_assert(offsetof(gw_measures, crouch_pace) == 28, "");
_Static_assert(offsetof(gw_measures, duct_pace) == 32, "");
_Static_assert(offsetof(gw_measures, spiral_pace) == 36, "");
_Static_assert(offsetof(gw_measures, fall_speed) == 40, "");
_Static_assert(offsetof(gw_measures, hatch_time) == 44, "");
_Static_assert(sizeof(gw_terrain_cost) == 8, "");
_Static_assert(offsetof(gw_terrain_cost, terrain) == 0, "");
_Static_assert(offsetof(gw_terrain_cost, cost) == 4, "");
_Static_assert(sizeof(gw_layer_weight) == 16, "");
_Static_assert(offsetof(gw_layer_weight, layer) == 0, "");
_Static_assert(offsetof(gw_layer_weight, weight) == 8, "");
_Static_assert(offsetof(gw_layer_weight, has_defaults) == 12, "");
_Static_assert(sizeof(gw_climbing) == 20, "");
_Static_assert(offsetof(gw_climbing, max_up) == 0, "");
_Static_assert(offsetof(gw_climbing, max_down) == 4, "");
_Static_assert(offsetof(gw_climbing, up_cost) == 8, "");
_Static_assert(offsetof(gw_climbing, down_cost) == 12, "");
_Static_assert(offsetof(gw_climbing, flies) == 16, "");
_Static_assert(sizeof(gw_mover) == 80, "");
_Static_assert(offsetof(gw_mover, costs) == 0, "");
_Static_assert(offsetof(gw_mover, cost_count) == 4, "");
_Static_assert(offsetof(gw_mover, footprint) == 8, "");
_Static_assert(offsetof(gw_mover, footprint_count) == 12, "");
_Static_assert(offsetof(gw_mover, body) == 16, "");
_Static_assert(offsetof(gw_mover, shuns) == 20, "");
_Static_assert(offsetof(gw_mover, neighbourhood) == 24, "");
_Static_assert(offsetof(gw_mover, corners) == 28, "");
_Static_assert(offsetof(gw_mover, straight_length) == 32, "");
_Static_assert(offsetof(gw_mover, diagonal_length) == 36, "");
_Static_assert(offsetof(gw_mover, tiles) == 40, "");
_Static_assert(offsetof(gw_mover, tile_count) == 44, "");
_Static_assert(offsetof(gw_mover, climbing) == 48, "");
_Static_assert(offsetof(gw_mover, layers) == 68, "");
_Static_assert(offsetof(gw_mover, layer_count) == 72, "");
_Static_assert(offsetof(gw_mover, has_defaults) == 76, "");
_Static_assert(sizeof(gw_way) == 64, "");
_Static_assert(offsetof(gw_way, lift) == 0, "");
_Static_assert(offsetof(gw_way, from) == 8, "");
_Static_assert(offsetof(gw_way, to) == 20, "");
_Static_assert(offsetof(gw_way, kind) == 32, "");
_Static_assert(offsetof(gw_way, steps) == 36, "");
_Static_assert(offsetof(gw_way, one_way) == 40, "");
_Static_assert(offsetof(gw_way, cover) == 44, "");
_Static_assert(offsetof(gw_way, opening) == 48, "");
_Static_assert(offsetof(gw_way, length) == 52, "");
_Static_assert(offsetof(gw_way, has_defaults) == 56, "");
_Static_assert(sizeof(gw_lift) == 44, "");
_Static_assert(offsetof(gw_lift, stops) == 0, "");
_Static_assert(offsetof(gw_lift, stop_count) == 4, "");
_Static_assert(offsetof(gw_lift, shaft) == 8, "");
_Static_assert(offsetof(gw_lift, shaft_count) == 12, "");
_Static_assert(offsetof(gw_lift, speed) == 16, "");
_Static_assert(offsetof(gw_lift, door_time) == 20, "");
_Static_assert(offsetof(gw_lift, door_width) == 24, "");
_Static_assert(offsetof(gw_lift, car_length) == 28, "");
_Static_assert(offsetof(gw_lift, rider_gap) == 32, "");
_Static_assert(offsetof(gw_lift, steps) == 36, "");
_Static_assert(offsetof(gw_lift, has_defaults) == 40, "");
_Static_assert(sizeof(gw_surcharge) == 16, "");
_Static_assert(offsetof(gw_surcharge, cell) == 0, "");
_Static_assert(offsetof(gw_surcharge, extra) == 12, "");
_Static_assert(sizeof(gw_overlay) == 40, "");
_Static_assert(offsetof(gw_overlay, blocked) == 0, "");
_Static_assert(offsetof(gw_overlay, blocked_count) == 4, "");
_Static_assert(offsetof(gw_overlay, dearer) == 8, "");
_Static_assert(offsetof(gw_overlay, dearer_count) == 12, "");
_Static_assert(offsetof(gw_overlay, closed_ways) == 16, "");
_Static_assert(offsetof(gw_overlay, closed_way_count) == 20, "");
_Static_assert(offsetof(gw_overlay, one_floor) == 24, "");
_Static_assert(offsetof(gw_overlay, floor) == 28, "");
_Static_assert(offsetof(gw_overlay, layers) == 32, "");
_Static_assert(offsetof(gw_overlay, layer_count) == 36, "");
_Static_assert(sizeof(gw_world_limits) == 16, "");
_Static_assert(offsetof(gw_world_limits, max_cells) == 0, "");
_Static_assert(offsetof(gw_world_limits, max_side) == 8, "");
_Static_assert(offsetof(gw_world_limits, max_floors) == 12, "");
_Static_assert(sizeof(gw_world_options) == 176, "");
_Static_assert(offsetof(gw_world_options, limits) == 0, "");
_Static_assert(offsetof(gw_world_options, grid) == 16, "");
_Static_assert(offsetof(gw_world_options, mover) == 40, "");
_Static_assert(offsetof(gw_world_options, measures) == 120, "");
_Static_assert(offsetof(gw_world_options, has_defaults) == 168, "");
_Static_assert(sizeof(gw_terrain_edit) == 16, "");
_Static_assert(offsetof(gw_terrain_edit, cell) == 0, "");
_Static_assert(offsetof(gw_terrain_edit, terrain) == 12, "");
_Static_assert(sizeof(gw_edge_edit) == 28, "");
_Static_assert(offsetof(gw_edge_edit, from) == 0, "");
_Static_assert(offsetof(gw_edge_edit, to) == 12, "");
_Static_assert(offsetof(gw_edge_edit, edge) == 24, "");
_Static_assert(sizeof(gw_side_cost) == 28, "");
_Static_assert(offsetof(gw_side_cost, from) == 0, "");
_Static_assert(offsetof(gw_side_cost, to) == 12, "");
_Static_assert(offsetof(gw_side_cost, steps) == 24, "");
_Static_assert(sizeof(gw_cell_info) == 24, "");
_Static_assert(offsetof(gw_cell_info, terrain) == 0, "");
_Static_assert(offsetof(gw_cell_info, is_opaque) == 4, "");
_Static_assert(offsetof(gw_cell_info, is_crawl) == 8, "");
_Static_assert(offsetof(gw_cell_info, entry_cost) == 12, "");
_Static_assert(offsetof(gw_cell_info, fit) == 16, "");
_Static_assert(offsetof(gw_cell_info, pace) == 20, "");
_Static_assert(sizeof(gw_passage) == 16, "");
_Static_assert(offsetof(gw_passage, time) == 0, "");
_Static_assert(offsetof(gw_passage, fit) == 8, "");
_Static_assert(offsetof(gw_passage, pace) == 12, "");
_Static_assert(sizeof(gw_region) == 56, "");
_Static_assert(offsetof(gw_region, name) == 0, "");
_Static_assert(offsetof(gw_region, size) == 8, "");
_Static_assert(offsetof(gw_region, cell) == 16, "");
_Static_assert(offsetof(gw_region, bounds) == 28, "");
_Static_assert(offsetof(gw_region, first_floor) == 44, "");
_Static_assert(offsetof(gw_region, last_floor) == 48, "");
_Static_assert(sizeof(gw_sight_options) == 56, "");
_Static_assert(offsetof(gw_sight_options, radius) == 0, "");
_Static_assert(offsetof(gw_sight_options, measure) == 4, "");
_Static_assert(offsetof(gw_sight_options, light_walls) == 8, "");
_Static_assert(offsetof(gw_sight_options, straight_radius) == 16, "");
_Static_assert(offsetof(gw_sight_options, facing) == 24, "");
_Static_assert(offsetof(gw_sight_options, cone_width) == 32, "");
_Static_assert(offsetof(gw_sight_options, block_diagonal_gaps) == 36, "");
_Static_assert(offsetof(gw_sight_options, eye_height) == 40, "");
_Static_assert(offsetof(gw_sight_options, opaque_height) == 44, "");
_Static_assert(offsetof(gw_sight_options, has_defaults) == 48, "");
_Static_assert(sizeof(gw_vantage_options) == 48, "");
_Static_assert(offsetof(gw_vantage_options, mover) == 0, "");
_Static_assert(offsetof(gw_vantage_options, min_radius) == 8, "");
_Static_assert(offsetof(gw_vantage_options, max_radius) == 12, "");
_Static_assert(offsetof(gw_vantage_options, measure) == 16, "");
_Static_assert(offsetof(gw_vantage_options, straight_radius) == 24, "");
_Static_assert(offsetof(gw_vantage_options, block_diagonal_gaps) == 32, "");
_Static_assert(offsetof(gw_vantage_options, eye_height) == 36, "");
_Static_assert(offsetof(gw_vantage_options, opaque_height) == 40, "");
_Static_assert(offsetof(gw_vantage_options, has_defaults) == 44, "");
_Static_assert(sizeof(gw_field_options) == 24, "");
_Static_assert(offsetof(gw_field_options, budget) == 0, "");
_Static_assert(offsetof(gw_field_options, flow) == 8, "");
_Static_assert(offsetof(gw_field_options, max_cost) == 12, "");
_Static_assert(offsetof(gw_field_options, overlay) == 16, "");
_Static_assert(offsetof(gw_field_options, has_defaults) == 20, "");
_Static_assert(sizeof(gw_flee_options) == 20, "");
_Static_assert(offsetof(gw_flee_options, numerator) == 0, "");
_Static_assert(offsetof(gw_flee_options, denominator) == 4, "");
_Static_assert(offsetof(gw_flee_options, avoid_threats) == 8, "");
_Static_assert(offsetof(gw_flee_options, overlay) == 12, "");
_Static_assert(offsetof(gw_flee_options, has_defaults) == 16, "");
_Static_assert(sizeof(gw_desire) == 8, "");
_Static_assert(offsetof(gw_desire, field) == 0, "");
_Static_assert(offsetof(gw_desire, weight) == 4, "");
_Static_assert(sizeof(gw_goal) == 16, "");
_Static_assert(offsetof(gw_goal, cell) == 0, "");
_Static_assert(offsetof(gw_goal, start) == 12, "");
_Static_assert(sizeof(gw_arrow) == 2, "");
_Static_assert(offsetof(gw_arrow, x) == 0, "");
_Static_assert(offsetof(gw_arrow, y) == 1, "");
_Static_assert(sizeof(gw_field_info) == 24, "");
_Static_assert(offsetof(gw_field_info, work_done) == 0, "");
_Static_assert(offsetof(gw_field_info, memory_bytes) == 8, "");
_Static_assert(offsetof(gw_field_info, step_cost) == 12, "");
_Static_assert(offsetof(gw_field_info, is_current) == 16, "");
_Static_assert(sizeof(gw_hunt_options) == 12, "");
_Static_assert(offsetof(gw_hunt_options, max_bytes) == 0, "");
_Static_assert(offsetof(gw_hunt_options, max_steps) == 4, "");
_Static_assert(offsetof(gw_hunt_options, has_defaults) == 8, "");
_Static_assert(sizeof(gw_hunt_counters) == 40, "");
_Static_assert(offsetof(gw_hunt_counters, computed) == 0, "");
_Static_assert(offsetof(gw_hunt_counters, repaired) == 8, "");
_Static_assert(offsetof(gw_hunt_counters, evicted) == 16, "");
_Static_assert(offsetof(gw_hunt_counters, work) == 24, "");
_Static_assert(offsetof(gw_hunt_counters, maps) == 32, "");
_Static_assert(offsetof(gw_hunt_counters, bytes) == 36, "");
_Static_assert(sizeof(gw_reached) == 24, "");
_Static_assert(offsetof(gw_reached, id) == 0, "");
_Static_assert(offsetof(gw_reached, cell) == 8, "");
_Static_assert(offsetof(gw_reached, cost) == 20, "");
_Static_assert(sizeof(gw_path_options) == 56, "");
_Static_assert(offsetof(gw_path_options, budget) == 0, "");
_Static_assert(offsetof(gw_path_options, max_cost) == 8, "");
_Static_assert(offsetof(gw_path_options, closest) == 12, "");
_Static_assert(offsetof(gw_path_options, waypoints) == 16, "");
_Static_assert(offsetof(gw_path_options, overlay) == 20, "");
_Static_assert(offsetof(gw_path_options, landmarks) == 24, "");
_Static_assert(offsetof(gw_path_options, hierarchy) == 28, "");
_Static_assert(offsetof(gw_path_options, fewest_bends) == 32, "");
_Static_assert(offsetof(gw_path_options, turn_cost) == 36, "");
_Static_assert(offsetof(gw_path_options, facing) == 40, "");
_Static_assert(offsetof(gw_path_options, has_defaults) == 48, "");
_Static_assert(sizeof(gw_destination) == 28, "");
_Static_assert(offsetof(gw_destination, to) == 0, "");
_Static_assert(offsetof(gw_destination, kind) == 12, "");
_Static_assert(offsetof(gw_destination, radius) == 16, "");
_Static_assert(offsetof(gw_destination, goals) == 20, "");
_Static_assert(offsetof(gw_destination, goal_count) == 24, "");
_Static_assert(sizeof(gw_path_query) == 40, "");
_Static_assert(offsetof(gw_path_query, from) == 0, "");
_Static_assert(offsetof(gw_path_query, to) == 12, "");
_Static_assert(offsetof(gw_path_query, kind) == 24, "");
_Static_assert(offsetof(gw_path_query, radius) == 28, "");
_Static_assert(offsetof(gw_path_query, goals) == 32, "");
_Static_assert(offsetof(gw_path_query, goal_count) == 36, "");
_Static_assert(sizeof(gw_path_info) == 20, "");
_Static_assert(offsetof(gw_path_info, status) == 0, "");
_Static_assert(offsetof(gw_path_info, reason) == 4, "");
_Static_assert(offsetof(gw_path_info, cost) == 8, "");
_Static_assert(offsetof(gw_path_info, cell_count) == 12, "");
_Static_assert(offsetof(gw_path_info, waypoint_count) == 16, "");
_Static_assert(sizeof(gw_landmarks_info) == 12, "");
_Static_assert(offsetof(gw_landmarks_info, is_current) == 0, "");
_Static_assert(offsetof(gw_landmarks_info, is_safe) == 4, "");
_Static_assert(offsetof(gw_landmarks_info, memory_bytes) == 8, "");
_Static_assert(sizeof(gw_goal_set_options) == 12, "");
_Static_assert(offsetof(gw_goal_set_options, next_to) == 0, "");
_Static_assert(offsetof(gw_goal_set_options, within) == 4, "");
_Static_assert(offsetof(gw_goal_set_options, has_defaults) == 8, "");
_Static_assert(sizeof(gw_turn_rules) == 32, "");
_Static_assert(offsetof(gw_turn_rules, shortfall) == 0, "");
_Static_assert(offsetof(gw_turn_rules, zones) == 4, "");
_Static_assert(offsetof(gw_turn_rules, friends) == 8, "");
_Static_assert(offsetof(gw_turn_rules, unknown) == 12, "");
_Static_assert(offsetof(gw_turn_rules, whole_move) == 16, "");
_Static_assert(offsetof(gw_turn_rules, turn_factor) == 20, "");
_Static_assert(offsetof(gw_turn_rules, attack) == 24, "");
_Static_assert(offsetof(gw_turn_rules, alternating_diagonals) == 28, "");
_Static_assert(sizeof(gw_tile_rules) == 28, "");
_Static_assert(offsetof(gw_tile_rules, price) == 0, "");
_Static_assert(offsetof(gw_tile_rules, extra_cost) == 4, "");
_Static_assert(offsetof(gw_tile_rules, reserve) == 8, "");
_Static_assert(offsetof(gw_tile_rules, behaviour) == 12, "");
_Static_assert(offsetof(gw_tile_rules, zone) == 16, "");
_Static_assert(offsetof(gw_tile_rules, dangerous) == 20, "");
_Static_assert(offsetof(gw_tile_rules, known) == 24, "");
_Static_assert(sizeof(gw_terrain_rules) == 24, "");
_Static_assert(offsetof(gw_terrain_rules, terrain) == 0, "");
_Static_assert(offsetof(gw_terrain_rules, price) == 4, "");
_Static_assert(offsetof(gw_terrain_rules, extra_cost) == 8, "");
_Static_assert(offsetof(gw_terrain_rules, behaviour) == 12, "");
_Static_assert(offsetof(gw_terrain_rules, dangerous) == 16, "");
_Static_assert(offsetof(gw_terrain_rules, no_zone) == 20, "");
_Static_assert(sizeof(gw_unit) == 72, "");
_Static_assert(offsetof(gw_unit, mover) == 0, "");
_Static_assert(offsetof(gw_unit, cell) == 8, "");
_Static_assert(offsetof(gw_unit, move_rate) == 20, "");
_Static_assert(offsetof(gw_unit, fuel) == 24, "");
_Static_assert(offsetof(gw_unit, moves_left) == 28, "");
_Static_assert(offsetof(gw_unit, fuel_left) == 32, "");
_Static_assert(offsetof(gw_unit, ignores_zones) == 36, "");
_Static_assert(offsetof(gw_unit, attack_range) == 40, "");
_Static_assert(offsetof(gw_unit, terrain) == 44, "");
_Static_assert(offsetof(gw_unit, terrain_count) == 48, "");
_Static_assert(offsetof(gw_unit, diagonals_taken) == 52, "");
_Static_assert(offsetof(gw_unit, min_attack_range) == 56, "");
_Static_assert(offsetof(gw_unit, attack_sight) == 60, "");
_Static_assert(offsetof(gw_unit, has_defaults) == 64, "");
_Static_assert(sizeof(gw_occupant) == 40, "");
_Static_assert(offsetof(gw_occupant, cell) == 0, "");
_Static_assert(offsetof(gw_occupant, side) == 12, "");
_Static_assert(offsetof(gw_occupant, has_zone) == 16, "");
_Static_assert(offsetof(gw_occupant, mover) == 24, "");
_Static_assert(offsetof(gw_occupant, is_city) == 32, "");
_Static_assert(offsetof(gw_occupant, is_hidden) == 36, "");
_Static_assert(sizeof(gw_turn_options) == 120, "");
_Static_assert(offsetof(gw_turn_options, rules) == 0, "");
_Static_assert(offsetof(gw_turn_options, attack_price) == 32, "");
_Static_assert(offsetof(gw_turn_options, max_turns) == 36, "");
_Static_assert(offsetof(gw_turn_options, unknown_price) == 40, "");
_Static_assert(offsetof(gw_turn_options, least_price) == 44, "");
_Static_assert(offsetof(gw_turn_options, omniscient) == 48, "");
_Static_assert(offsetof(gw_turn_options, layers_show_through_fog) == 52, "");
_Static_assert(offsetof(gw_turn_options, layers) == 56, "");
_Static_assert(offsetof(gw_turn_options, overlay) == 60, "");
_Static_assert(offsetof(gw_turn_options, occupants) == 64, "");
_Static_assert(offsetof(gw_turn_options, occupant_count) == 68, "");
_Static_assert(offsetof(gw_turn_options, refuel_points) == 72, "");
_Static_assert(offsetof(gw_turn_options, refuel_point_count) == 76, "");
_Static_assert(offsetof(gw_turn_options, is_known) == 80, "");
_Static_assert(offsetof(gw_turn_options, tile) == 84, "");
_Static_assert(offsetof(gw_turn_options, step) == 88, "");
_Static_assert(offsetof(gw_turn_options, user) == 92, "");
_Static_assert(offsetof(gw_turn_options, is_seen) == 96, "");
_Static_assert(offsetof(gw_turn_options, approach) == 100, "");
_Static_assert(offsetof(gw_turn_options, budget) == 104, "");
_Static_assert(offsetof(gw_turn_options, max_labels) == 112, "");
_Static_assert(offsetof(gw_turn_options, has_defaults) == 116, "");
_Static_assert(sizeof(gw_turn_step) == 64, "");
_Static_assert(offsetof(gw_turn_step, move_cost) == 0, "");
_Static_assert(offsetof(gw_turn_step, extra_cost) == 8, "");
_Static_assert(offsetof(gw_turn_step, combined_cost) == 16, "");
_Static_assert(offsetof(gw_turn_step, cell) == 24, "");
_Static_assert(offsetof(gw_turn_step, turn) == 36, "");
_Static_assert(offsetof(gw_turn_step, arrival_turn) == 40, "");
_Static_assert(offsetof(gw_turn_step, moves_left) == 44, "");
_Static_assert(offsetof(gw_turn_step, fuel_left) == 48, "");
_Static_assert(offsetof(gw_turn_step, may_stop) == 52, "");
_Static_assert(offsetof(gw_turn_step, is_wait) == 56, "");
_Static_assert(offsetof(gw_turn_step, ends_turn) == 60, "");
_Static_assert(sizeof(gw_walk_outcome) == 16, "");
_Static_assert(offsetof(gw_walk_outcome, status) == 0, "");
_Static_assert(offsetof(gw_walk_outcome, obstacle) == 4, "");
_Static_assert(sizeof(gw_border) == 20, "");
_Static_assert(offsetof(gw_border, inside) == 0, "");
_Static_assert(offsetof(gw_border, facing) == 12, "");
_Static_assert(sizeof(gw_threat) == 16, "");
_Static_assert(offsetof(gw_threat, cell) == 0, "");
_Static_assert(offsetof(gw_threat, attackers) == 12, "");
_Static_assert(sizeof(gw_strike) == 28, "");
_Static_assert(offsetof(gw_strike, cell) == 0, "");
_Static_assert(offsetof(gw_strike, enemy) == 12, "");
_Static_assert(offsetof(gw_strike, position) == 16, "");
_Static_assert(sizeof(gw_agent) == 20, "");
_Static_assert(offsetof(gw_agent, priority) == 0, "");
_Static_assert(offsetof(gw_agent, speed) == 4, "");
_Static_assert(offsetof(gw_agent, team) == 8, "");
_Static_assert(offsetof(gw_agent, pushable) == 12, "");
_Static_assert(offsetof(gw_agent, has_defaults) == 16, "");
_Static_assert(sizeof(gw_crowd_options) == 48, "");
_Static_assert(offsetof(gw_crowd_options, crowding) == 0, "");
_Static_assert(offsetof(gw_crowd_options, patience) == 4, "");
_Static_assert(offsetof(gw_crowd_options, top_speed) == 8, "");
_Static_assert(offsetof(gw_crowd_options, allies_swap) == 12, "");
_Static_assert(offsetof(gw_crowd_options, max_agents) == 16, "");
_Static_assert(offsetof(gw_crowd_options, budget) == 24, "");
_Static_assert(offsetof(gw_crowd_options, timed_moves) == 32, "");
_Static_assert(offsetof(gw_crowd_options, harm) == 36, "");
_Static_assert(offsetof(gw_crowd_options, use_hierarchy) == 40, "");
_Static_assert(offsetof(gw_crowd_options, has_defaults) == 44, "");
_Static_assert(sizeof(gw_agent_move) == 72, "");
_Static_assert(offsetof(gw_agent_move, agent) == 0, "");
_Static_assert(offsetof(gw_agent_move, blocker) == 8, "");
_Static_assert(offsetof(gw_agent_move, way) == 16, "");
_Static_assert(offsetof(gw_agent_move, from) == 24, "");
_Static_assert(offsetof(gw_agent_move, to) == 36, "");
_Static_assert(offsetof(gw_agent_move, exit) == 48, "");
_Static_assert(offsetof(gw_agent_move, status) == 60, "");
_Static_assert(offsetof(gw_agent_move, progress) == 64, "");
_Static_assert(sizeof(gw_agent_order) == 40, "");
_Static_assert(offsetof(gw_agent_order, kind) == 0, "");
_Static_assert(offsetof(gw_agent_order, cell) == 4, "");
_Static_assert(offsetof(gw_agent_order, any_of) == 16, "");
_Static_assert(offsetof(gw_agent_order, any_of_count) == 20, "");
_Static_assert(offsetof(gw_agent_order, next_to) == 24, "");
_Static_assert(offsetof(gw_agent_order, within) == 28, "");
_Static_assert(offsetof(gw_agent_order, target) == 32, "");
_Static_assert(sizeof(gw_pursuit_options) == 32, "");
_Static_assert(offsetof(gw_pursuit_options, call_interval) == 0, "");
_Static_assert(offsetof(gw_pursuit_options, boarding_time) == 4, "");
_Static_assert(offsetof(gw_pursuit_options, lift_patience) == 8, "");
_Static_assert(offsetof(gw_pursuit_options, crawl_patience) == 12, "");
_Static_assert(offsetof(gw_pursuit_options, ambush_reach) == 16, "");
_Static_assert(offsetof(gw_pursuit_options, longest_slice) == 20, "");
_Static_assert(offsetof(gw_pursuit_options, searches_per_slice) == 24, "");
_Static_assert(offsetof(gw_pursuit_options, has_defaults) == 28, "");
_Static_assert(sizeof(gw_hunter) == 56, "");
_Static_assert(offsetof(gw_hunter, mover) == 0, "");
_Static_assert(offsetof(gw_hunter, tag) == 8, "");
_Static_assert(offsetof(gw_hunter, cell) == 16, "");
_Static_assert(offsetof(gw_hunter, home) == 28, "");
_Static_assert(offsetof(gw_hunter, hunting) == 40, "");
_Static_assert(offsetof(gw_hunter, moved_by_game) == 44, "");
_Static_assert(offsetof(gw_hunter, has_defaults) == 48, "");
_Static_assert(sizeof(gw_hunter_order) == 80, "");
_Static_assert(offsetof(gw_hunter_order, hunter) == 0, "");
_Static_assert(offsetof(gw_hunter_order, way) == 8, "");
_Static_assert(offsetof(gw_hunter_order, tag) == 16, "");
_Static_assert(offsetof(gw_hunter_order, aim) == 24, "");
_Static_assert(offsetof(gw_hunter_order, activity) == 28, "");
_Static_assert(offsetof(gw_hunter_order, provoked) == 32, "");
_Static_assert(offsetof(gw_hunter_order, cell) == 36, "");
_Static_assert(offsetof(gw_hunter_order, next) == 48, "");
_Static_assert(offsetof(gw_hunter_order, pace) == 60, "");
_Static_assert(offsetof(gw_hunter_order, progress) == 64, "");
_Static_assert(offsetof(gw_hunter_order, length) == 68, "");
_Static_assert(offsetof(gw_hunter_order, height) == 72, "");
_Static_assert(sizeof(gw_chase_event) == 56, "");
_Static_assert(offsetof(gw_chase_event, time) == 0, "");
_Static_assert(offsetof(gw_chase_event, hunter) == 8, "");
_Static_assert(offsetof(gw_chase_event, way) == 16, "");
_Static_assert(offsetof(gw_chase_event, tag) == 24, "");
_Static_assert(offsetof(gw_chase_event, kind) == 32, "");
_Static_assert(offsetof(gw_chase_event, cell) == 36, "");
_Static_assert(offsetof(gw_chase_event, riders) == 48, "");
_Static_assert(sizeof(gw_car) == 28, "");
_Static_assert(offsetof(gw_car, phase) == 0, "");
_Static_assert(offsetof(gw_car, floor) == 4, "");
_Static_assert(offsetof(gw_car, bound_for) == 8, "");
_Static_assert(offsetof(gw_car, height) == 12, "");
_Static_assert(offsetof(gw_car, door_left) == 16, "");
_Static_assert(offsetof(gw_car, holds_party) == 20, "");
_Static_assert(offsetof(gw_car, stopped) == 24, "");
_Static_assert(sizeof(gw_glyph) == 12, "");
_Static_assert(offsetof(gw_glyph, text) == 0, "");
_Static_assert(offsetof(gw_glyph, place) == 4, "");
_Static_assert(offsetof(gw_glyph, terrain) == 8, "");
_Static_assert(sizeof(gw_map_rule) == 8, "");
_Static_assert(offsetof(gw_map_rule, pick) == 0, "");
_Static_assert(offsetof(gw_map_rule, terrain) == 4, "");
_Static_assert(sizeof(gw_property_rule) == 8, "");
_Static_assert(offsetof(gw_property_rule, property) == 0, "");
_Static_assert(offsetof(gw_property_rule, meaning) == 4, "");
_Static_assert(sizeof(gw_load_limits) == 56, "");
_Static_assert(offsetof(gw_load_limits, max_load_bytes) == 0, "");
_Static_assert(offsetof(gw_load_limits, max_files) == 8, "");
_Static_assert(offsetof(gw_load_limits, max_decoded_cells) == 16, "");
_Static_assert(offsetof(gw_load_limits, max_values) == 24, "");
_Static_assert(offsetof(gw_load_limits, max_layers) == 32, "");
_Static_assert(offsetof(gw_load_limits, max_levels) == 36, "");
_Static_assert(offsetof(gw_load_limits, max_nesting) == 40, "");
_Static_assert(offsetof(gw_load_limits, max_markup_depth) == 44, "");
_Static_assert(offsetof(gw_load_limits, max_reference_depth) == 48, "");
_Static_assert(sizeof(gw_map_options) == 184, "");
_Static_assert(offsetof(gw_map_options, limits) == 0, "");
_Static_assert(offsetof(gw_map_options, load_limits) == 16, "");
_Static_assert(offsetof(gw_map_options, max_file_bytes) == 72, "");
_Static_assert(offsetof(gw_map_options, cost_scale) == 80, "");
_Static_assert(offsetof(gw_map_options, stair_steps) == 88, "");
_Static_assert(offsetof(gw_map_options, guess) == 92, "");
_Static_assert(offsetof(gw_map_options, require_walls) == 96, "");
_Static_assert(offsetof(gw_map_options, grid) == 100, "");
_Static_assert(offsetof(gw_map_options, mover) == 104, "");
_Static_assert(offsetof(gw_map_options, legend) == 108, "");
_Static_assert(offsetof(gw_map_options, legend_count) == 112, "");
_Static_assert(offsetof(gw_map_options, rules) == 116, "");
_Static_assert(offsetof(gw_map_options, rule_count) == 120, "");
_Static_assert(offsetof(gw_map_options, cost_property) == 124, "");
_Static_assert(offsetof(gw_map_options, project) == 128, "");
_Static_assert(offsetof(gw_map_options, world) == 132, "");
_Static_assert(offsetof(gw_map_options, level) == 136, "");
_Static_assert(offsetof(gw_map_options, root) == 140, "");
_Static_assert(offsetof(gw_map_options, reader) == 144, "");
_Static_assert(offsetof(gw_map_options, user) == 148, "");
_Static_assert(offsetof(gw_map_options, properties) == 152, "");
_Static_assert(offsetof(gw_map_options, property_count) == 156, "");
_Static_assert(offsetof(gw_map_options, rules_file) == 160, "");
_Static_assert(offsetof(gw_map_options, discover) == 164, "");
_Static_assert(offsetof(gw_map_options, csv_labels) == 168, "");
_Static_assert(offsetof(gw_map_options, own_cell_only) == 172, "");
_Static_assert(offsetof(gw_map_options, has_defaults) == 176, "");
_Static_assert(sizeof(gw_map_layer) == 16, "");
_Static_assert(offsetof(gw_map_layer, cells) == 0, "");
_Static_assert(offsetof(gw_map_layer, name) == 8, "");
_Static_assert(offsetof(gw_map_layer, level) == 12, "");
_Static_assert(sizeof(gw_place) == 20, "");
_Static_assert(offsetof(gw_place, name) == 0, "");
_Static_assert(offsetof(gw_place, class_name) == 4, "");
_Static_assert(offsetof(gw_place, cell) == 8, "");
_Static_assert(sizeof(gw_map_info) == 8, "");
_Static_assert(offsetof(gw_map_info, format) == 0, "");
_Static_assert(offsetof(gw_map_info, wall_rule) == 4, "");
_Static_assert(sizeof(gw_finding) == 16, "");
_Static_assert(offsetof(gw_finding, kind) == 0, "");
_Static_assert(offsetof(gw_finding, cells) == 4, "");
_Static_assert(offsetof(gw_finding, cell_count) == 8, "");
_Static_assert(offsetof(gw_finding, name) == 12, "");
_Static_assert(sizeof(gw_check_options) == 20, "");
_Static_assert(offsetof(gw_check_options, mover) == 0, "");
_Static_assert(offsetof(gw_check_options, min_area) == 4, "");
_Static_assert(offsetof(gw_check_options, ignore) == 8, "");
_Static_assert(offsetof(gw_check_options, ignore_count) == 12, "");
_Static_assert(offsetof(gw_check_options, has_defaults) == 16, "");
_Static_assert(sizeof(gw_points_options) == 32, "");
_Static_assert(offsetof(gw_points_options, x_column) == 0, "");
_Static_assert(offsetof(gw_points_options, y_column) == 4, "");
_Static_assert(offsetof(gw_points_options, decimal) == 8, "");
_Static_assert(offsetof(gw_points_options, max_file_bytes) == 16, "");
_Static_assert(offsetof(gw_points_options, max_points) == 24, "");
_Static_assert(offsetof(gw_points_options, has_defaults) == 28, "");
_Static_assert(sizeof(gw_points_file) == 24, "");
_Static_assert(offsetof(gw_points_file, points) == 0, "");
_Static_assert(offsetof(gw_points_file, point_count) == 4, "");
_Static_assert(offsetof(gw_points_file, floors) == 8, "");
_Static_assert(offsetof(gw_points_file, floor_count) == 12, "");
_Static_assert(offsetof(gw_points_file, names) == 16, "");
_Static_assert(offsetof(gw_points_file, name_count) == 20, "");
_Static_assert(sizeof(gw_scenario_query) == 56, "");
_Static_assert(offsetof(gw_scenario_query, from) == 0, "");
_Static_assert(offsetof(gw_scenario_query, to) == 12, "");
_Static_assert(offsetof(gw_scenario_query, length) == 24, "");
_Static_assert(offsetof(gw_scenario_query, map_bounds) == 32, "");
_Static_assert(offsetof(gw_scenario_query, line) == 48, "");
_Static_assert(sizeof(gw_scenario) == 16, "");
_Static_assert(offsetof(gw_scenario, name) == 0, "");
_Static_assert(offsetof(gw_scenario, map) == 4, "");
_Static_assert(offsetof(gw_scenario, queries) == 8, "");
_Static_assert(offsetof(gw_scenario, query_count) == 12, "");

/* An imported function whose address is taken gets a place in the function table. */
__attribute__((import_module("callbacks"), import_name("accept")))
gw_bool acceptCallback(void* user, gw_id id);
__attribute__((export_name("address_of_accept")))
void* address_of_accept(void) { return (void*)acceptCallback; }

__attribute__((import_module("callbacks"), import_name("isKnown")))
gw_bool isKnownCallback(void* user, gw_cell cell);
__attribute__((export_name("address_of_isKnown")))
void* address_of_isKnown(void) { return (void*)isKnownCallback; }

__attribute__((import_module("callbacks"), import_name("tile")))
void tileCallback(void* user, gw_cell cell, gw_tile_rules* rules);
__attribute__((export_name("address_of_tile")))
void* address_of_tile(void) { return (void*)tileCallback; }

__attribute__((import_module("callbacks"), import_name("step")))
int32_t stepCallback(void* user, gw_cell from, gw_cell to, int32_t price);
__attribute__((export_name("address_of_step")))
void* address_of_step(void) { return (void*)stepCallback; }

__attribute__((import_module("callbacks"), import_name("isSeen")))
gw_bool isSeenCallback(void* user, gw_cell cell);
__attribute__((export_name("address_of_isSeen")))
void* address_of_isSeen(void) { return (void*)isSeenCallback; }

__attribute__((import_module("callbacks"), import_name("reader")))
gw_bool readerCallback(void* user, const char* path, const char** bytes, size_t* size);
__attribute__((export_name("address_of_reader")))
void* address_of_reader(void) { return (void*)readerCallback; }

__attribute__((import_module("callbacks"), import_name("visit")))
gw_bool visitCallback(void* user, gw_id id, double distance);
__attribute__((export_name("address_of_visit")))
void* address_of_visit(void) { return (void*)visitCallback; }

__attribute__((import_module("callbacks"), import_name("isFree")))
gw_bool isFreeCallback(void* user, gw_cell cell);
__attribute__((export_name("address_of_isFree")))
void* address_of_isFree(void) { return (void*)isFreeCallback; }

__attribute__((import_module("callbacks"), import_name("isWanted")))
gw_bool isWantedCallback(void* user, gw_cell cell);
__attribute__((export_name("address_of_isWanted")))
void* address_of_isWanted(void) { return (void*)isWantedCallback; }

__attribute__((import_module("callbacks"), import_name("cellOf")))
gw_bool cellOfCallback(void* user, int32_t floor, gw_id id, gw_cell* cell);
__attribute__((export_name("address_of_cellOf")))
void* address_of_cellOf(void) { return (void*)cellOfCallback; }

__attribute__((import_module("callbacks"), import_name("canHit")))
gw_bool canHitCallback(void* user, gw_cell from, gw_cell target);
__attribute__((export_name("address_of_canHit")))
void* address_of_canHit(void) { return (void*)canHitCallback; }

__attribute__((import_module("callbacks"), import_name("wanted")))
gw_bool wantedCallback(void* user, gw_cell cell);
__attribute__((export_name("address_of_wanted")))
void* address_of_wanted(void) { return (void*)wantedCallback; }

__attribute__((import_module("callbacks"), import_name("canAttack")))
gw_bool canAttackCallback(void* user, gw_cell cell);
__attribute__((export_name("address_of_canAttack")))
void* address_of_canAttack(void) { return (void*)canAttackCallback; }

/* A list of addresses is smaller than an export for each. `Part` has their names. */
const void* functions_of_core(void) {
  static const void* const all[] = {
      (const void*)gw_square_footprint,
      (const void*)gw_world_create,
      (const void*)gw_world_add_floor,
      (const void*)gw_world_paste,
      (const void*)gw_world_load_chunk,
      (const void*)gw_world_copy_terrain,
      (const void*)gw_world_create_empty,
      (const void*)gw_world_create_endless,
      (const void*)gw_world_clone,
      (const void*)gw_world_to_bytes,
      (const void*)gw_world_from_bytes,
      (const void*)gw_world_copy_from,
      (const void*)gw_world_get_limits,
      (const void*)gw_world_grid,
      (const void*)gw_world_measures,
      (const void*)gw_world_steps,
      (const void*)gw_world_add_endless_floor,
      (const void*)gw_world_is_endless,
      (const void*)gw_world_fill_chunk,
      (const void*)gw_world_unload_chunk,
      (const void*)gw_world_remove_floor,
      (const void*)gw_world_floors,
      (const void*)gw_world_bounds,
      (const void*)gw_world_contains,
      (const void*)gw_world_has_mover,
      (const void*)gw_world_has_way,
      (const void*)gw_world_has_lift,
      (const void*)gw_world_elevation,
      (const void*)gw_world_set_elevation,
      (const void*)gw_world_set_terrain,
      (const void*)gw_world_set_terrain_each,
      (const void*)gw_world_fill,
      (const void*)gw_world_set_edge,
      (const void*)gw_world_set_edges,
      (const void*)gw_world_set_edges_between,
      (const void*)gw_world_is_barred,
      (const void*)gw_world_set_crawl,
      (const void*)gw_world_fill_crawl,
      (const void*)gw_world_height,
      (const void*)gw_world_set_height,
      (const void*)gw_world_fill_height,
      (const void*)gw_world_paste_heights,
      (const void*)gw_world_set_side_cost,
      (const void*)gw_world_set_side_costs,
      (const void*)gw_world_side_cost,
      (const void*)gw_world_cost_layers,
      (const void*)gw_world_has_cost_layer,
      (const void*)gw_world_set_terrain_opaque,
      (const void*)gw_world_is_terrain_opaque,
      (const void*)gw_world_opacity,
      (const void*)gw_world_edge_opacity,
      (const void*)gw_world_set_opacity,
      (const void*)gw_world_fill_opacity,
      (const void*)gw_world_paste_opacity,
      (const void*)gw_world_set_edge_opacity,
      (const void*)gw_world_add_way,
      (const void*)gw_world_remove_way,
      (const void*)gw_world_add_ways,
      (const void*)gw_world_remove_ways,
      (const void*)gw_world_way,
      (const void*)gw_world_ways,
      (const void*)gw_world_set_open,
      (const void*)gw_world_add_lift,
      (const void*)gw_world_remove_lift,
      (const void*)gw_world_lift,
      (const void*)gw_world_lifts,
      (const void*)gw_world_default_mover,
      (const void*)gw_world_add_mover,
      (const void*)gw_world_remove_mover,
      (const void*)gw_world_movers,
      (const void*)gw_world_mover,
      (const void*)gw_world_body,
      (const void*)gw_world_set_cost,
      (const void*)gw_world_move_cost,
      (const void*)gw_world_movers_that_fit,
      (const void*)gw_world_is_reachable,
      (const void*)gw_world_region_count,
      (const void*)gw_world_would_cut_off,
      (const void*)gw_world_cell_info,
      (const void*)gw_world_passage,
      (const void*)gw_sight_create,
      (const void*)gw_sight_compute,
      (const void*)gw_sight_is_visible,
      (const void*)gw_sight_visible_cells,
      (const void*)gw_sight_copy_mask,
      (const void*)gw_sight_sees,
      (const void*)gw_sight_line,
      (const void*)gw_sight_vantage_cells,
      (const void*)gw_field_create,
      (const void*)gw_field_add_goal,
      (const void*)gw_field_remove_goal,
      (const void*)gw_field_update,
      (const void*)gw_field_blend,
      (const void*)gw_field_to_bytes,
      (const void*)gw_field_from_bytes,
      (const void*)gw_field_clone,
      (const void*)gw_field_copy_from,
      (const void*)gw_field_mover,
      (const void*)gw_field_goals,
      (const void*)gw_field_flow,
      (const void*)gw_field_max_cost,
      (const void*)gw_field_overlay,
      (const void*)gw_field_is_final,
      (const void*)gw_field_cost,
      (const void*)gw_field_next,
      (const void*)gw_field_advance,
      (const void*)gw_field_next_free,
      (const void*)gw_field_best_steps,
      (const void*)gw_field_route,
      (const void*)gw_field_nearest_goal,
      (const void*)gw_field_farthest,
      (const void*)gw_field_cells_between,
      (const void*)gw_field_to_text,
      (const void*)gw_field_get_info,
      (const void*)gw_field_compute,
      (const void*)gw_field_compute_from_array,
      (const void*)gw_field_flee_from,
      (const void*)gw_field_copy_costs,
      (const void*)gw_field_copy_arrows,
      (const void*)gw_most_desired_step,
      (const void*)gw_path_create,
      (const void*)gw_path_get_info,
      (const void*)gw_path_assign,
      (const void*)gw_path_cells,
      (const void*)gw_path_waypoints,
      (const void*)gw_path_goal,
      (const void*)gw_finder_create,
      (const void*)gw_finder_work_done,
      (const void*)gw_finder_can_walk_straight,
      (const void*)gw_finder_estimate,
      (const void*)gw_finder_outline,
      (const void*)gw_finder_find,
      (const void*)gw_finder_find_each,
      (const void*)gw_finder_find_nearest,
      (const void*)gw_finder_resume,
      (const void*)gw_finder_first_broken_step,
      (const void*)gw_grid_defaults,
      (const void*)gw_body_defaults,
      (const void*)gw_measures_defaults,
      (const void*)gw_layer_weight_defaults,
      (const void*)gw_climbing_defaults,
      (const void*)gw_mover_defaults,
      (const void*)gw_way_defaults,
      (const void*)gw_lift_defaults,
      (const void*)gw_overlay_defaults,
      (const void*)gw_world_limits_defaults,
      (const void*)gw_world_options_defaults,
      (const void*)gw_edge_edit_defaults,
      (const void*)gw_sight_options_defaults,
      (const void*)gw_vantage_options_defaults,
      (const void*)gw_field_options_defaults,
      (const void*)gw_flee_options_defaults,
      (const void*)gw_desire_defaults,
      (const void*)gw_goal_defaults,
      (const void*)gw_path_options_defaults,
      (const void*)gw_path_query_defaults,
      (const void*)gw_world_free,
      (const void*)gw_sight_free,
      (const void*)gw_field_free,
      (const void*)gw_path_free,
      (const void*)gw_finder_free,
  };
  return all;
}

const void* functions_of_grid(void) {
  static const void* const all[] = {
      (const void*)gw_grid_distance,
      (const void*)gw_grid_shape,
      (const void*)gw_grid_line,
      (const void*)gw_grid_rotated,
      (const void*)gw_grid_reflected,
      (const void*)gw_grid_nearest_image,
      (const void*)gw_grid_shift,
      (const void*)gw_grid_to_hex,
      (const void*)gw_grid_to_cell,
      (const void*)gw_grid_centres,
      (const void*)gw_grid_corners,
      (const void*)gw_grid_side,
      (const void*)gw_grid_cell_at,
      (const void*)gw_tile_shape_defaults,
  };
  return all;
}

const void* functions_of_spatial(void) {
  static const void* const all[] = {
      (const void*)gw_index_size,
      (const void*)gw_index_memory_bytes,
      (const void*)gw_index_within,
      (const void*)gw_index_nearest,
      (const void*)gw_index_in_box,
      (const void*)gw_index_nearest_first,
      (const void*)gw_index_close_pairs,
      (const void*)gw_index_cells,
      (const void*)gw_kd_tree_build,
      (const void*)gw_kd_tree_points,
      (const void*)gw_kd_tree_teams,
      (const void*)gw_kd_tree_to_bytes,
      (const void*)gw_kd_tree_from_bytes,
      (const void*)gw_kd_tree_clone,
      (const void*)gw_kd_tree_copy_from,
      (const void*)gw_quadtree_create,
      (const void*)gw_quadtree_add,
      (const void*)gw_quadtree_move,
      (const void*)gw_quadtree_replace,
      (const void*)gw_quadtree_remove,
      (const void*)gw_quadtree_get,
      (const void*)gw_quadtree_contains,
      (const void*)gw_quadtree_ids,
      (const void*)gw_quadtree_to_bytes,
      (const void*)gw_quadtree_from_bytes,
      (const void*)gw_quadtree_clone,
      (const void*)gw_quadtree_copy_from,
      (const void*)gw_object_defaults,
      (const void*)gw_space_defaults,
      (const void*)gw_filter_defaults,
      (const void*)gw_index_free,
  };
  return all;
}

const void* functions_of_hunts(void) {
  static const void* const all[] = {
      (const void*)gw_hunts_create,
      (const void*)gw_hunts_add,
      (const void*)gw_hunts_move,
      (const void*)gw_hunts_remove,
      (const void*)gw_hunts_hunt,
      (const void*)gw_hunts_stop,
      (const void*)gw_hunts_update,
      (const void*)gw_hunts_next,
      (const void*)gw_hunts_cost,
      (const void*)gw_hunts_copy_costs,
      (const void*)gw_hunts_contains,
      (const void*)gw_hunts_counters,
      (const void*)gw_hunts_get_options,
      (const void*)gw_hunts_creatures,
      (const void*)gw_hunts_cell,
      (const void*)gw_hunts_mover,
      (const void*)gw_hunts_target,
      (const void*)gw_hunts_to_bytes,
      (const void*)gw_hunts_from_bytes,
      (const void*)gw_hunts_clone,
      (const void*)gw_hunts_copy_from,
      (const void*)gw_hunt_options_defaults,
      (const void*)gw_hunts_free,
  };
  return all;
}

const void* functions_of_scout(void) {
  static const void* const all[] = {
      (const void*)gw_region_map_create,
      (const void*)gw_region_map_name_at,
      (const void*)gw_region_map_contains,
      (const void*)gw_region_map_region,
      (const void*)gw_region_map_names,
      (const void*)gw_region_map_cells,
      (const void*)gw_region_map_changed,
      (const void*)gw_region_map_clear_changed,
      (const void*)gw_region_map_copy_labels,
      (const void*)gw_region_map_mover,
      (const void*)gw_region_map_to_bytes,
      (const void*)gw_region_map_from_bytes,
      (const void*)gw_region_map_clone,
      (const void*)gw_region_map_copy_from,
      (const void*)gw_scout_create,
      (const void*)gw_scout_nearest_cells,
      (const void*)gw_scout_nearest_objects,
      (const void*)gw_region_map_free,
      (const void*)gw_scout_free,
  };
  return all;
}

const void* functions_of_landmarks(void) {
  static const void* const all[] = {
      (const void*)gw_landmarks_create,
      (const void*)gw_landmarks_update,
      (const void*)gw_landmarks_work_done,
      (const void*)gw_landmarks_get_info,
      (const void*)gw_hierarchy_create,
      (const void*)gw_hierarchy_update,
      (const void*)gw_hierarchy_remember,
      (const void*)gw_hierarchy_forget,
      (const void*)gw_hierarchy_to_bytes,
      (const void*)gw_hierarchy_from_bytes,
      (const void*)gw_hierarchy_is_current,
      (const void*)gw_hierarchy_work_done,
      (const void*)gw_hierarchy_memory_bytes,
      (const void*)gw_landmarks_free,
      (const void*)gw_hierarchy_free,
  };
  return all;
}

const void* functions_of_turns(void) {
  static const void* const all[] = {
      (const void*)gw_turn_rules_preset,
      (const void*)gw_turn_layers_create,
      (const void*)gw_turn_layers_assign,
      (const void*)gw_turn_layers_set,
      (const void*)gw_turn_layers_get,
      (const void*)gw_turn_layers_clear,
      (const void*)gw_turn_layers_to_bytes,
      (const void*)gw_turn_layers_from_bytes,
      (const void*)gw_turn_layers_clone,
      (const void*)gw_turn_layers_copy_from,
      (const void*)gw_turn_search_create,
      (const void*)gw_turn_search_position,
      (const void*)gw_turn_search_arrivals,
      (const void*)gw_turn_search_range,
      (const void*)gw_turn_search_threats,
      (const void*)gw_turn_search_strikes,
      (const void*)gw_turn_search_path,
      (const void*)gw_turn_search_path_where,
      (const void*)gw_turn_search_attack_tiles,
      (const void*)gw_turn_search_attack_tiles_where,
      (const void*)gw_turn_search_walk,
      (const void*)gw_turn_search_explore,
      (const void*)gw_turn_search_read_tiles,
      (const void*)gw_turn_search_read_slice,
      (const void*)gw_turn_search_slice,
      (const void*)gw_turn_search_resume,
      (const void*)gw_turn_search_resume_where,
      (const void*)gw_turn_search_last_path,
      (const void*)gw_turn_search_path_to,
      (const void*)gw_turn_search_path_status,
      (const void*)gw_turn_search_outline,
      (const void*)gw_turn_search_status,
      (const void*)gw_turn_search_work_done,
      (const void*)gw_turn_rules_defaults,
      (const void*)gw_tile_rules_defaults,
      (const void*)gw_terrain_rules_defaults,
      (const void*)gw_unit_defaults,
      (const void*)gw_occupant_defaults,
      (const void*)gw_turn_options_defaults,
      (const void*)gw_turn_layers_free,
      (const void*)gw_turn_search_free,
  };
  return all;
}

const void* functions_of_crowd(void) {
  static const void* const all[] = {
      (const void*)gw_crowd_create,
      (const void*)gw_crowd_set_options,
      (const void*)gw_crowd_get_options,
      (const void*)gw_crowd_add,
      (const void*)gw_crowd_replace,
      (const void*)gw_crowd_set_layers,
      (const void*)gw_crowd_layers,
      (const void*)gw_crowd_place,
      (const void*)gw_crowd_withdraw,
      (const void*)gw_crowd_remove,
      (const void*)gw_crowd_go_to,
      (const void*)gw_crowd_go_to_destination,
      (const void*)gw_crowd_go_next_to,
      (const void*)gw_crowd_hunt,
      (const void*)gw_crowd_follow,
      (const void*)gw_crowd_stop,
      (const void*)gw_crowd_send_group,
      (const void*)gw_crowd_step,
      (const void*)gw_crowd_agent,
      (const void*)gw_crowd_contains,
      (const void*)gw_crowd_size,
      (const void*)gw_crowd_agents,
      (const void*)gw_crowd_mover,
      (const void*)gw_crowd_order,
      (const void*)gw_crowd_is_following,
      (const void*)gw_crowd_agent_at,
      (const void*)gw_crowd_work_done,
      (const void*)gw_crowd_to_bytes,
      (const void*)gw_crowd_from_bytes,
      (const void*)gw_crowd_clone,
      (const void*)gw_crowd_copy_from,
      (const void*)gw_destination_defaults,
      (const void*)gw_agent_defaults,
      (const void*)gw_crowd_options_defaults,
      (const void*)gw_agent_move_defaults,
      (const void*)gw_agent_order_defaults,
      (const void*)gw_crowd_free,
  };
  return all;
}

const void* functions_of_pursuit(void) {
  static const void* const all[] = {
      (const void*)gw_pursuit_create,
      (const void*)gw_pursuit_from_save,
      (const void*)gw_pursuit_save,
      (const void*)gw_pursuit_restore,
      (const void*)gw_pursuit_assign,
      (const void*)gw_pursuit_step,
      (const void*)gw_pursuit_events,
      (const void*)gw_pursuit_clone,
      (const void*)gw_pursuit_to_bytes,
      (const void*)gw_pursuit_from_bytes,
      (const void*)gw_pursuit_clone_onto,
      (const void*)gw_pursuit_copy_from,
      (const void*)gw_pursuit_get_options,
      (const void*)gw_pursuit_move_party,
      (const void*)gw_pursuit_party,
      (const void*)gw_pursuit_add,
      (const void*)gw_pursuit_move,
      (const void*)gw_pursuit_remove,
      (const void*)gw_pursuit_hunt,
      (const void*)gw_pursuit_go_home,
      (const void*)gw_pursuit_lie_in_wait,
      (const void*)gw_pursuit_follow,
      (const void*)gw_pursuit_contains,
      (const void*)gw_pursuit_hunter_at,
      (const void*)gw_pursuit_time,
      (const void*)gw_pursuit_orders,
      (const void*)gw_pursuit_order,
      (const void*)gw_pursuit_hunter,
      (const void*)gw_pursuit_call,
      (const void*)gw_pursuit_enter_car,
      (const void*)gw_pursuit_press,
      (const void*)gw_pursuit_set_obstructed,
      (const void*)gw_pursuit_is_obstructed,
      (const void*)gw_pursuit_car,
      (const void*)gw_pursuit_riders,
      (const void*)gw_pursuit_options_defaults,
      (const void*)gw_hunter_defaults,
      (const void*)gw_pursuit_free,
  };
  return all;
}

const void* functions_of_maps(void) {
  static const void* const all[] = {
      (const void*)gw_map_world,
      (const void*)gw_map_get_info,
      (const void*)gw_map_layers,
      (const void*)gw_map_places,
      (const void*)gw_map_floor_names,
      (const void*)gw_map_find,
      (const void*)gw_load_map,
      (const void*)gw_read_map,
      (const void*)gw_glyph_defaults,
      (const void*)gw_map_rule_defaults,
      (const void*)gw_load_limits_defaults,
      (const void*)gw_map_options_defaults,
      (const void*)gw_map_free,
  };
  return all;
}

const void* functions_of_files(void) {
  static const void* const all[] = {
      (const void*)gw_parse_points,
      (const void*)gw_parse_scenario,
      (const void*)gw_check_scenario,
      (const void*)gw_turn_scene_name,
      (const void*)gw_turn_scene_unit,
      (const void*)gw_turn_scene_get_options,
      (const void*)gw_turn_scene_copy_world,
      (const void*)gw_turn_scene_copy_layers,
      (const void*)gw_parse_turn_scene,
      (const void*)gw_chase_scene_advance,
      (const void*)gw_chase_scene_events,
      (const void*)gw_chase_scene_is_over,
      (const void*)gw_chase_scene_name,
      (const void*)gw_chase_scene_hunter_names,
      (const void*)gw_chase_scene_party,
      (const void*)gw_chase_scene_orders,
      (const void*)gw_chase_scene_copy_world,
      (const void*)gw_chase_scene_save,
      (const void*)gw_parse_chase_scene,
      (const void*)gw_turn_rules_defaults,
      (const void*)gw_tile_rules_defaults,
      (const void*)gw_terrain_rules_defaults,
      (const void*)gw_unit_defaults,
      (const void*)gw_occupant_defaults,
      (const void*)gw_turn_options_defaults,
      (const void*)gw_points_options_defaults,
      (const void*)gw_turn_scene_free,
      (const void*)gw_chase_scene_free,
  };
  return all;
}

const void* functions_of_checks(void) {
  static const void* const all[] = {
      (const void*)gw_check_level,
      (const void*)gw_check_options_defaults,
  };
  return all;
}

const void* functions_of_cost_layers(void) {
  static const void* const all[] = {
      (const void*)gw_cost_layer_create,
      (const void*)gw_cost_layer_of,
      (const void*)gw_cost_layer_id,
      (const void*)gw_cost_layer_at,
      (const void*)gw_cost_layer_set,
      (const void*)gw_cost_layer_set_each,
      (const void*)gw_cost_layer_fill,
      (const void*)gw_cost_layer_paste,
      (const void*)gw_cost_layer_assign,
      (const void*)gw_cost_layer_clear,
      (const void*)gw_cost_layer_remove,
      (const void*)gw_cost_layer_free,
  };
  return all;
}

const void* functions_of_goal_sets(void) {
  static const void* const all[] = {
      (const void*)gw_goal_set_create,
      (const void*)gw_goal_set_add,
      (const void*)gw_goal_set_add_each,
      (const void*)gw_goal_set_remove,
      (const void*)gw_goal_set_clear,
      (const void*)gw_goal_set_count,
      (const void*)gw_goal_set_size,
      (const void*)gw_goal_set_cells,
      (const void*)gw_goal_set_get_options,
      (const void*)gw_goal_set_to_bytes,
      (const void*)gw_goal_set_from_bytes,
      (const void*)gw_goal_set_clone,
      (const void*)gw_goal_set_copy_from,
      (const void*)gw_goal_set_options_defaults,
      (const void*)gw_goal_set_free,
  };
  return all;
}
