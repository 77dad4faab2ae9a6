// This file is generated from api/ by scripts/generate. Do not edit it.
#include "capi/generated.hpp"

#include "capi/helpers.hpp"

namespace gridwend::capi {

static_assert(offsetof(gw_cell, x) == offsetof(Cell, x));
static_assert(offsetof(gw_cell, y) == offsetof(Cell, y));
static_assert(offsetof(gw_cell, floor) == offsetof(Cell, floor));
static_assert(offsetof(gw_rect, x) == offsetof(Rect, x));
static_assert(offsetof(gw_rect, y) == offsetof(Rect, y));
static_assert(offsetof(gw_rect, width) == offsetof(Rect, width));
static_assert(offsetof(gw_rect, height) == offsetof(Rect, height));
static_assert(offsetof(gw_offset, x) == offsetof(Offset, x));
static_assert(offsetof(gw_offset, y) == offsetof(Offset, y));
static_assert(offsetof(gw_pixel, x) == offsetof(Pixel, x));
static_assert(offsetof(gw_pixel, y) == offsetof(Pixel, y));
void read([[maybe_unused]] Call& call, const gw_grid& from, Grid& to, const char*) {
  read(call, from.layout, to.layout, "layout");
  read(call, from.neighbourhood, to.neighbourhood, "neighbourhood");
  read(call, from.corners, to.corners, "corners");
  read_pair(from.straight_length, from.diagonal_length, to.lengths);
  read(call, from.wrap, to.wrap, "wrap");
}

void write([[maybe_unused]] Call& call, const Grid& from, gw_grid& to) {
  to = {};
  write(call, from.layout, to.layout);
  write(call, from.neighbourhood, to.neighbourhood);
  write(call, from.corners, to.corners);
  write(call, from.lengths, to.straight_length, to.diagonal_length);
  write(call, from.wrap, to.wrap);
}

void read([[maybe_unused]] Call& call, const gw_tile_shape& from, TileShape& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.width, "gw_tile_shape", "width");
    refuse_if_zero(call, from.height, "gw_tile_shape", "height");
    refuse_if_zero(call, from.hex_side, "gw_tile_shape", "hex_side");
  }
  read(call, from.width, to.width, "width");
  read(call, from.height, to.height, "height");
  read(call, from.origin, to.origin, "origin");
  read(call, from.hex_side, to.hex_side, "hex_side");
  read(call, from.isometric, to.isometric, "isometric");
  read(call, from.flat_axial, to.flat_axial, "flat_axial");
}

void write([[maybe_unused]] Call& call, const TileShape& from, gw_tile_shape& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.width, to.width);
  write(call, from.height, to.height);
  write(call, from.origin, to.origin);
  write(call, from.hex_side, to.hex_side);
  write(call, from.isometric, to.isometric);
  write(call, from.flat_axial, to.flat_axial);
}

static_assert(offsetof(gw_point, x) == offsetof(Point, x));
static_assert(offsetof(gw_point, y) == offsetof(Point, y));
void read([[maybe_unused]] Call& call, const gw_object& from, Object& to, const char*) {
  read(call, from.at, to.at, "at");
  read(call, from.radius, to.radius, "radius");
  read(call, from.teams, to.teams, "teams");
}

void write([[maybe_unused]] Call& call, const Object& from, gw_object& to) {
  to = {};
  write(call, from.at, to.at);
  write(call, from.radius, to.radius);
  write(call, from.teams, to.teams);
}

static_assert(offsetof(gw_object, at) == offsetof(Object, at));
static_assert(offsetof(gw_object, radius) == offsetof(Object, radius));
static_assert(offsetof(gw_object, teams) == offsetof(Object, teams));
void read([[maybe_unused]] Call& call, const gw_space& from, Space& to, const char*) {
  read(call, from.metric, to.metric, "metric");
  read(call, from.wrap_width, to.wrap_width, "wrap_width");
  read(call, from.wrap_height, to.wrap_height, "wrap_height");
  read(call, from.flat_top, to.flat_top, "flat_top");
}

void write([[maybe_unused]] Call& call, const Space& from, gw_space& to) {
  to = {};
  write(call, from.metric, to.metric);
  write(call, from.wrap_width, to.wrap_width);
  write(call, from.wrap_height, to.wrap_height);
  write(call, from.flat_top, to.flat_top);
}

void read([[maybe_unused]] Call& call, const gw_body& from, Body& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.width, "gw_body", "width");
    refuse_if_zero(call, from.height, "gw_body", "height");
    refuse_if_zero(call, from.move_speed, "gw_body", "move_speed");
    refuse_if_zero(call, from.climb_speed, "gw_body", "climb_speed");
    refuse_if_zero(call, from.hover_height, "gw_body", "hover_height");
  }
  read(call, from.width, to.width, "width");
  read(call, from.height, to.height, "height");
  read(call, from.move_speed, to.move_speed, "move_speed");
  read(call, from.climb_speed, to.climb_speed, "climb_speed");
  read(call, from.hover_height, to.hover_height, "hover_height");
  read(call, from.flies, to.flies, "flies");
  read(call, from.climbs, to.climbs, "climbs");
  read(call, from.opens_hatches, to.opens_hatches, "opens_hatches");
  read(call, from.drops, to.drops, "drops");
}

void write([[maybe_unused]] Call& call, const Body& from, gw_body& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.width, to.width);
  write(call, from.height, to.height);
  write(call, from.move_speed, to.move_speed);
  write(call, from.climb_speed, to.climb_speed);
  write(call, from.hover_height, to.hover_height);
  write(call, from.flies, to.flies);
  write(call, from.climbs, to.climbs);
  write(call, from.opens_hatches, to.opens_hatches);
  write(call, from.drops, to.drops);
}

void read([[maybe_unused]] Call& call, const gw_measures& from, Measures& to, const char*) {
  read(call, from.cell_size, to.cell_size, "cell_size");
  read(call, from.floor_height, to.floor_height, "floor_height");
  read(call, from.crawl_height, to.crawl_height, "crawl_height");
  read(call, from.crawl_width, to.crawl_width, "crawl_width");
  read(call, from.widest_croucher, to.widest_croucher, "widest_croucher");
  read(call, from.tallest_croucher, to.tallest_croucher, "tallest_croucher");
  read(call, from.crouched_height, to.crouched_height, "crouched_height");
  read(call, from.crouch_pace, to.crouch_pace, "crouch_pace");
  read(call, from.duct_pace, to.duct_pace, "duct_pace");
  read(call, from.spiral_pace, to.spiral_pace, "spiral_pace");
  read(call, from.fall_speed, to.fall_speed, "fall_speed");
  read(call, from.hatch_time, to.hatch_time, "hatch_time");
}

void write([[maybe_unused]] Call& call, const Measures& from, gw_measures& to) {
  to = {};
  write(call, from.cell_size, to.cell_size);
  write(call, from.floor_height, to.floor_height);
  write(call, from.crawl_height, to.crawl_height);
  write(call, from.crawl_width, to.crawl_width);
  write(call, from.widest_croucher, to.widest_croucher);
  write(call, from.tallest_croucher, to.tallest_croucher);
  write(call, from.crouched_height, to.crouched_height);
  write(call, from.crouch_pace, to.crouch_pace);
  write(call, from.duct_pace, to.duct_pace);
  write(call, from.spiral_pace, to.spiral_pace);
  write(call, from.fall_speed, to.fall_speed);
  write(call, from.hatch_time, to.hatch_time);
}

static_assert(offsetof(gw_measures, cell_size) == offsetof(Measures, cell_size));
static_assert(offsetof(gw_measures, floor_height) == offsetof(Measures, floor_height));
static_assert(offsetof(gw_measures, crawl_height) == offsetof(Measures, crawl_height));
static_assert(offsetof(gw_measures, crawl_width) == offsetof(Measures, crawl_width));
static_assert(offsetof(gw_measures, widest_croucher) == offsetof(Measures, widest_croucher));
static_assert(offsetof(gw_measures, tallest_croucher) == offsetof(Measures, tallest_croucher));
static_assert(offsetof(gw_measures, crouched_height) == offsetof(Measures, crouched_height));
static_assert(offsetof(gw_measures, crouch_pace) == offsetof(Measures, crouch_pace));
static_assert(offsetof(gw_measures, duct_pace) == offsetof(Measures, duct_pace));
static_assert(offsetof(gw_measures, spiral_pace) == offsetof(Measures, spiral_pace));
static_assert(offsetof(gw_measures, fall_speed) == offsetof(Measures, fall_speed));
static_assert(offsetof(gw_measures, hatch_time) == offsetof(Measures, hatch_time));
void read([[maybe_unused]] Call& call, const gw_terrain_cost& from, TerrainCost& to, const char*) {
  read(call, from.terrain, to.terrain, "terrain");
  read(call, from.cost, to.cost, "cost");
}

void write([[maybe_unused]] Call& call, const TerrainCost& from, gw_terrain_cost& to) {
  to = {};
  write(call, from.terrain, to.terrain);
  write(call, from.cost, to.cost);
}

void read([[maybe_unused]] Call& call, const gw_layer_weight& from, LayerWeight& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.weight, "gw_layer_weight", "weight");
  }
  read(call, from.layer, to.layer, "layer");
  read(call, from.weight, to.weight, "weight");
}

void write([[maybe_unused]] Call& call, const LayerWeight& from, gw_layer_weight& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.layer, to.layer);
  write(call, from.weight, to.weight);
}

void read([[maybe_unused]] Call& call, const gw_climbing& from, Climbing& to, const char*) {
  read(call, from.max_up, to.max_up, "max_up");
  read(call, from.max_down, to.max_down, "max_down");
  read(call, from.up_cost, to.up_cost, "up_cost");
  read(call, from.down_cost, to.down_cost, "down_cost");
  read(call, from.flies, to.flies, "flies");
}

void write([[maybe_unused]] Call& call, const Climbing& from, gw_climbing& to) {
  to = {};
  write(call, from.max_up, to.max_up);
  write(call, from.max_down, to.max_down);
  write(call, from.up_cost, to.up_cost);
  write(call, from.down_cost, to.down_cost);
  write(call, from.flies, to.flies);
}

void read([[maybe_unused]] Call& call, const gw_mover& from, Mover& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.neighbourhood, "gw_mover", "neighbourhood");
    refuse_if_zero(call, from.corners, "gw_mover", "corners");
    refuse_if_zero(call, from.straight_length, "gw_mover", "straight_length");
    refuse_if_zero(call, from.diagonal_length, "gw_mover", "diagonal_length");
  }
  read_list(call, from.costs, from.cost_count, to.costs, "costs");
  if (from.footprint_count > 0)
    read_list(call, from.footprint, from.footprint_count, to.footprint, "footprint");
  read_set(from.shuns, to.shuns, WayKind::lift);
  read(call, from.neighbourhood, to.neighbourhood, "neighbourhood");
  read(call, from.corners, to.corners, "corners");
  read_pair(from.straight_length, from.diagonal_length, to.lengths);
  read_pointer(call, from.body, to.body);
  read_list(call, from.tiles, from.tile_count, to.tiles, "tiles");
  read(call, from.climbing, to.climbing, "climbing");
  read_list(call, from.layers, from.layer_count, to.layers, "layers");
}

void write([[maybe_unused]] Call& call, const Mover& from, gw_mover& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.costs, to.costs, to.cost_count);
  write(call, from.footprint, to.footprint, to.footprint_count);
  write_set(call, from.shuns, to.shuns);
  write(call, from.neighbourhood, to.neighbourhood);
  write(call, from.corners, to.corners);
  write(call, from.lengths, to.straight_length, to.diagonal_length);
  write_pointer(call, from.body, to.body);
  write(call, from.tiles, to.tiles, to.tile_count);
  write(call, from.climbing, to.climbing);
  write(call, from.layers, to.layers, to.layer_count);
}

void read([[maybe_unused]] Call& call, const gw_way& from, Way& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.steps, "gw_way", "steps");
  }
  read(call, from.from, to.from, "from");
  read(call, from.to, to.to, "to");
  read(call, from.kind, to.kind, "kind");
  read(call, from.steps, to.steps, "steps");
  read(call, from.one_way, to.one_way, "one_way");
  read(call, from.cover, to.cover, "cover");
  read(call, from.opening, to.opening, "opening");
  read(call, from.length, to.length, "length");
  read(call, from.lift, to.lift, "lift");
}

void write([[maybe_unused]] Call& call, const Way& from, gw_way& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.from, to.from);
  write(call, from.to, to.to);
  write(call, from.kind, to.kind);
  write(call, from.steps, to.steps);
  write(call, from.one_way, to.one_way);
  write(call, from.cover, to.cover);
  write(call, from.opening, to.opening);
  write(call, from.length, to.length);
  write(call, from.lift, to.lift);
}

void read([[maybe_unused]] Call& call, const gw_lift& from, Lift& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.speed, "gw_lift", "speed");
    refuse_if_zero(call, from.door_time, "gw_lift", "door_time");
    refuse_if_zero(call, from.door_width, "gw_lift", "door_width");
    refuse_if_zero(call, from.car_length, "gw_lift", "car_length");
    refuse_if_zero(call, from.rider_gap, "gw_lift", "rider_gap");
    refuse_if_zero(call, from.steps, "gw_lift", "steps");
  }
  read_list(call, from.stops, from.stop_count, to.stops, "stops");
  read_list(call, from.shaft, from.shaft_count, to.shaft, "shaft");
  read(call, from.speed, to.speed, "speed");
  read(call, from.door_time, to.door_time, "door_time");
  read(call, from.door_width, to.door_width, "door_width");
  read(call, from.car_length, to.car_length, "car_length");
  read(call, from.rider_gap, to.rider_gap, "rider_gap");
  read(call, from.steps, to.steps, "steps");
}

void write([[maybe_unused]] Call& call, const Lift& from, gw_lift& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.stops, to.stops, to.stop_count);
  write(call, from.shaft, to.shaft, to.shaft_count);
  write(call, from.speed, to.speed);
  write(call, from.door_time, to.door_time);
  write(call, from.door_width, to.door_width);
  write(call, from.car_length, to.car_length);
  write(call, from.rider_gap, to.rider_gap);
  write(call, from.steps, to.steps);
}

void read([[maybe_unused]] Call& call, const gw_surcharge& from, Surcharge& to, const char*) {
  read(call, from.cell, to.cell, "cell");
  read(call, from.extra, to.extra, "extra");
}

void write([[maybe_unused]] Call& call, const Surcharge& from, gw_surcharge& to) {
  to = {};
  write(call, from.cell, to.cell);
  write(call, from.extra, to.extra);
}

static_assert(offsetof(gw_surcharge, cell) == offsetof(Surcharge, cell));
static_assert(offsetof(gw_surcharge, extra) == offsetof(Surcharge, extra));
void read([[maybe_unused]] Call& call, const gw_overlay& from, Overlay& to, const char*) {
  read_list(call, from.blocked, from.blocked_count, to.blocked, "blocked");
  read_list(call, from.dearer, from.dearer_count, to.dearer, "dearer");
  read_list(call, from.closed_ways, from.closed_way_count, to.closed_ways, "closed_ways");
  read_pair(from.one_floor, from.floor, to.only_floor);
  read_list(call, from.layers, from.layer_count, to.layers, "layers");
}

void write([[maybe_unused]] Call& call, const Overlay& from, gw_overlay& to) {
  to = {};
  write(call, from.blocked, to.blocked, to.blocked_count);
  write(call, from.dearer, to.dearer, to.dearer_count);
  write(call, from.closed_ways, to.closed_ways, to.closed_way_count);
  write(call, from.only_floor, to.one_floor, to.floor);
  write(call, from.layers, to.layers, to.layer_count);
}

void read([[maybe_unused]] Call& call, const gw_world_limits& from, WorldLimits& to, const char*) {
  read(call, from.max_side, to.max_side, "max_side");
  read(call, from.max_cells, to.max_cells, "max_cells");
  read(call, from.max_floors, to.max_floors, "max_floors");
}

void write([[maybe_unused]] Call& call, const WorldLimits& from, gw_world_limits& to) {
  to = {};
  write(call, from.max_side, to.max_side);
  write(call, from.max_cells, to.max_cells);
  write(call, from.max_floors, to.max_floors);
}

void read([[maybe_unused]] Call& call, const gw_world_options& from, WorldOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
  }
  read(call, from.grid, to.grid, "grid");
  read(call, from.mover, to.mover, "mover");
  read(call, from.limits, to.limits, "limits");
  read(call, from.measures, to.measures, "measures");
}

void write([[maybe_unused]] Call& call, const WorldOptions& from, gw_world_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.grid, to.grid);
  write(call, from.mover, to.mover);
  write(call, from.limits, to.limits);
  write(call, from.measures, to.measures);
}

void read([[maybe_unused]] Call& call, const gw_terrain_edit& from, TerrainEdit& to, const char*) {
  read(call, from.cell, to.cell, "cell");
  read(call, from.terrain, to.terrain, "terrain");
}

void write([[maybe_unused]] Call& call, const TerrainEdit& from, gw_terrain_edit& to) {
  to = {};
  write(call, from.cell, to.cell);
  write(call, from.terrain, to.terrain);
}

void read([[maybe_unused]] Call& call, const gw_edge_edit& from, EdgeEdit& to, const char*) {
  read(call, from.from, to.from, "from");
  read(call, from.to, to.to, "to");
  read(call, from.edge, to.edge, "edge");
}

void write([[maybe_unused]] Call& call, const EdgeEdit& from, gw_edge_edit& to) {
  to = {};
  write(call, from.from, to.from);
  write(call, from.to, to.to);
  write(call, from.edge, to.edge);
}

void read([[maybe_unused]] Call& call, const gw_side_cost& from, SideCost& to, const char*) {
  read(call, from.from, to.from, "from");
  read(call, from.to, to.to, "to");
  read(call, from.steps, to.steps, "steps");
}

void write([[maybe_unused]] Call& call, const SideCost& from, gw_side_cost& to) {
  to = {};
  write(call, from.from, to.from);
  write(call, from.to, to.to);
  write(call, from.steps, to.steps);
}

static_assert(offsetof(gw_side_cost, from) == offsetof(SideCost, from));
static_assert(offsetof(gw_side_cost, to) == offsetof(SideCost, to));
static_assert(offsetof(gw_side_cost, steps) == offsetof(SideCost, steps));
void read([[maybe_unused]] Call& call, const gw_region& from, Region& to, const char*) {
  read(call, from.name, to.name, "name");
  read(call, from.size, to.size, "size");
  read(call, from.cell, to.cell, "cell");
  read(call, from.bounds, to.bounds, "bounds");
  read(call, from.first_floor, to.first_floor, "first_floor");
  read(call, from.last_floor, to.last_floor, "last_floor");
}

void write([[maybe_unused]] Call& call, const Region& from, gw_region& to) {
  to = {};
  write(call, from.name, to.name);
  write(call, from.size, to.size);
  write(call, from.cell, to.cell);
  write(call, from.bounds, to.bounds);
  write(call, from.first_floor, to.first_floor);
  write(call, from.last_floor, to.last_floor);
}

static_assert(offsetof(gw_region, name) == offsetof(Region, name));
static_assert(offsetof(gw_region, size) == offsetof(Region, size));
static_assert(offsetof(gw_region, cell) == offsetof(Region, cell));
static_assert(offsetof(gw_region, bounds) == offsetof(Region, bounds));
static_assert(offsetof(gw_region, first_floor) == offsetof(Region, first_floor));
static_assert(offsetof(gw_region, last_floor) == offsetof(Region, last_floor));
void read([[maybe_unused]] Call& call, const gw_sight_options& from, SightOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.radius, "gw_sight_options", "radius");
  }
  read(call, from.radius, to.radius, "radius");
  read(call, from.measure, to.measure, "measure");
  read(call, from.light_walls, to.light_walls, "light_walls");
  read(call, from.straight_radius, to.straight_radius, "straight_radius");
  read(call, from.facing, to.facing, "facing");
  read(call, from.cone_width, to.cone_width, "cone_width");
  read(call, from.block_diagonal_gaps, to.block_diagonal_gaps, "block_diagonal_gaps");
  read(call, from.eye_height, to.eye_height, "eye_height");
  read(call, from.opaque_height, to.opaque_height, "opaque_height");
}

void write([[maybe_unused]] Call& call, const SightOptions& from, gw_sight_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.radius, to.radius);
  write(call, from.measure, to.measure);
  write(call, from.light_walls, to.light_walls);
  write(call, from.straight_radius, to.straight_radius);
  write(call, from.facing, to.facing);
  write(call, from.cone_width, to.cone_width);
  write(call, from.block_diagonal_gaps, to.block_diagonal_gaps);
  write(call, from.eye_height, to.eye_height);
  write(call, from.opaque_height, to.opaque_height);
}

void read([[maybe_unused]] Call& call, const gw_vantage_options& from, VantageOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.min_radius, "gw_vantage_options", "min_radius");
    refuse_if_zero(call, from.max_radius, "gw_vantage_options", "max_radius");
  }
  read(call, from.min_radius, to.min_radius, "min_radius");
  read(call, from.max_radius, to.max_radius, "max_radius");
  read(call, from.measure, to.measure, "measure");
  read(call, from.mover, to.mover, "mover");
  read(call, from.straight_radius, to.straight_radius, "straight_radius");
  read(call, from.block_diagonal_gaps, to.block_diagonal_gaps, "block_diagonal_gaps");
  read(call, from.eye_height, to.eye_height, "eye_height");
  read(call, from.opaque_height, to.opaque_height, "opaque_height");
}

void write([[maybe_unused]] Call& call, const VantageOptions& from, gw_vantage_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.min_radius, to.min_radius);
  write(call, from.max_radius, to.max_radius);
  write(call, from.measure, to.measure);
  write(call, from.mover, to.mover);
  write(call, from.straight_radius, to.straight_radius);
  write(call, from.block_diagonal_gaps, to.block_diagonal_gaps);
  write(call, from.eye_height, to.eye_height);
  write(call, from.opaque_height, to.opaque_height);
}

void read([[maybe_unused]] Call& call, const gw_field_options& from, FieldOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.budget, "gw_field_options", "budget");
    refuse_if_zero(call, from.max_cost, "gw_field_options", "max_cost");
  }
  read(call, from.flow, to.flow, "flow");
  read(call, from.max_cost, to.max_cost, "max_cost");
  read_pointer(call, from.overlay, to.overlay);
  read(call, from.budget, to.budget, "budget");
}

void write([[maybe_unused]] Call& call, const FieldOptions& from, gw_field_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.flow, to.flow);
  write(call, from.max_cost, to.max_cost);
  write(call, from.budget, to.budget);
}

void read([[maybe_unused]] Call& call, const gw_flee_options& from, FleeOptions& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.numerator, "gw_flee_options", "numerator");
    refuse_if_zero(call, from.denominator, "gw_flee_options", "denominator");
    refuse_if_zero(call, from.avoid_threats, "gw_flee_options", "avoid_threats");
  }
  read(call, from.numerator, to.numerator, "numerator");
  read(call, from.denominator, to.denominator, "denominator");
  read(call, from.avoid_threats, to.avoid_threats, "avoid_threats");
  read_pointer(call, from.overlay, to.overlay);
}

void write([[maybe_unused]] Call& call, const FleeOptions& from, gw_flee_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.numerator, to.numerator);
  write(call, from.denominator, to.denominator);
  write(call, from.avoid_threats, to.avoid_threats);
}

void read([[maybe_unused]] Call& call, const gw_desire& from, Desire& to, const char*) {
  to.field = call.hold(from.field);
  read(call, from.weight, to.weight, "weight");
}

void write([[maybe_unused]] Call& call, const Desire& from, gw_desire& to) {
  to = {};
  write(call, from.weight, to.weight);
}

void read([[maybe_unused]] Call& call, const gw_goal& from, Goal& to, const char*) {
  read(call, from.cell, to.cell, "cell");
  read(call, from.start, to.start, "start");
}

void write([[maybe_unused]] Call& call, const Goal& from, gw_goal& to) {
  to = {};
  write(call, from.cell, to.cell);
  write(call, from.start, to.start);
}

static_assert(offsetof(gw_goal, cell) == offsetof(Goal, cell));
static_assert(offsetof(gw_goal, start) == offsetof(Goal, start));
static_assert(offsetof(gw_arrow, x) == offsetof(Arrow, x));
static_assert(offsetof(gw_arrow, y) == offsetof(Arrow, y));
void read([[maybe_unused]] Call& call, const gw_hunt_options& from, HuntOptions& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.max_bytes, "gw_hunt_options", "max_bytes");
    refuse_if_zero(call, from.max_steps, "gw_hunt_options", "max_steps");
  }
  read(call, from.max_steps, to.max_steps, "max_steps");
  read(call, from.max_bytes, to.max_bytes, "max_bytes");
}

void write([[maybe_unused]] Call& call, const HuntOptions& from, gw_hunt_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.max_steps, to.max_steps);
  write(call, from.max_bytes, to.max_bytes);
}

void read([[maybe_unused]] Call& call, const gw_hunt_counters& from, HuntCounters& to,
          const char*) {
  read(call, from.computed, to.computed, "computed");
  read(call, from.repaired, to.repaired, "repaired");
  read(call, from.evicted, to.evicted, "evicted");
  read(call, from.work, to.work, "work");
  read(call, from.maps, to.maps, "maps");
  read(call, from.bytes, to.bytes, "bytes");
}

void write([[maybe_unused]] Call& call, const HuntCounters& from, gw_hunt_counters& to) {
  to = {};
  write(call, from.computed, to.computed);
  write(call, from.repaired, to.repaired);
  write(call, from.evicted, to.evicted);
  write(call, from.work, to.work);
  write(call, from.maps, to.maps);
  write(call, from.bytes, to.bytes);
}

static_assert(offsetof(gw_hunt_counters, computed) == offsetof(HuntCounters, computed));
static_assert(offsetof(gw_hunt_counters, repaired) == offsetof(HuntCounters, repaired));
static_assert(offsetof(gw_hunt_counters, evicted) == offsetof(HuntCounters, evicted));
static_assert(offsetof(gw_hunt_counters, work) == offsetof(HuntCounters, work));
static_assert(offsetof(gw_hunt_counters, maps) == offsetof(HuntCounters, maps));
static_assert(offsetof(gw_hunt_counters, bytes) == offsetof(HuntCounters, bytes));
void read([[maybe_unused]] Call& call, const gw_path_options& from, PathOptions& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.budget, "gw_path_options", "budget");
    refuse_if_zero(call, from.max_cost, "gw_path_options", "max_cost");
  }
  read(call, from.max_cost, to.max_cost, "max_cost");
  read(call, from.closest, to.closest, "closest");
  read(call, from.waypoints, to.waypoints, "waypoints");
  read_pointer(call, from.overlay, to.overlay);
  to.landmarks = call.hold(from.landmarks);
  read(call, from.budget, to.budget, "budget");
  to.hierarchy = call.hold(from.hierarchy);
  read(call, from.fewest_bends, to.fewest_bends, "fewest_bends");
  read(call, from.turn_cost, to.turn_cost, "turn_cost");
  read(call, from.facing, to.facing, "facing");
}

void write([[maybe_unused]] Call& call, const PathOptions& from, gw_path_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.max_cost, to.max_cost);
  write(call, from.closest, to.closest);
  write(call, from.waypoints, to.waypoints);
  write(call, from.budget, to.budget);
  write(call, from.fewest_bends, to.fewest_bends);
  write(call, from.turn_cost, to.turn_cost);
  write(call, from.facing, to.facing);
}

void read([[maybe_unused]] Call& call, const gw_goal_set_options& from, GoalSetOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.within, "gw_goal_set_options", "within");
  }
  read(call, from.next_to, to.next_to, "next_to");
  read(call, from.within, to.within, "within");
}

void write([[maybe_unused]] Call& call, const GoalSetOptions& from, gw_goal_set_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.next_to, to.next_to);
  write(call, from.within, to.within);
}

void read([[maybe_unused]] Call& call, const gw_turn_rules& from, TurnRules& to, const char*) {
  read(call, from.shortfall, to.shortfall, "shortfall");
  read(call, from.zones, to.zones, "zones");
  read(call, from.friends, to.friends, "friends");
  read(call, from.unknown, to.unknown, "unknown");
  read(call, from.whole_move, to.whole_move, "whole_move");
  read(call, from.turn_factor, to.turn_factor, "turn_factor");
  read(call, from.attack, to.attack, "attack");
  read(call, from.alternating_diagonals, to.alternating_diagonals, "alternating_diagonals");
}

void write([[maybe_unused]] Call& call, const TurnRules& from, gw_turn_rules& to) {
  to = {};
  write(call, from.shortfall, to.shortfall);
  write(call, from.zones, to.zones);
  write(call, from.friends, to.friends);
  write(call, from.unknown, to.unknown);
  write(call, from.whole_move, to.whole_move);
  write(call, from.turn_factor, to.turn_factor);
  write(call, from.attack, to.attack);
  write(call, from.alternating_diagonals, to.alternating_diagonals);
}

void read([[maybe_unused]] Call& call, const gw_tile_rules& from, TileRules& to, const char*) {
  read(call, from.price, to.price, "price");
  read(call, from.extra_cost, to.extra_cost, "extra_cost");
  read(call, from.reserve, to.reserve, "reserve");
  read(call, from.behaviour, to.behaviour, "behaviour");
  read(call, from.zone, to.zone, "zone");
  read(call, from.dangerous, to.dangerous, "dangerous");
  read(call, from.known, to.known, "known");
}

void write([[maybe_unused]] Call& call, const TileRules& from, gw_tile_rules& to) {
  to = {};
  write(call, from.price, to.price);
  write(call, from.extra_cost, to.extra_cost);
  write(call, from.reserve, to.reserve);
  write(call, from.behaviour, to.behaviour);
  write(call, from.zone, to.zone);
  write(call, from.dangerous, to.dangerous);
  write(call, from.known, to.known);
}

void read([[maybe_unused]] Call& call, const gw_terrain_rules& from, TerrainRules& to,
          const char*) {
  read(call, from.terrain, to.terrain, "terrain");
  read(call, from.price, to.price, "price");
  read(call, from.extra_cost, to.extra_cost, "extra_cost");
  read(call, from.behaviour, to.behaviour, "behaviour");
  read(call, from.dangerous, to.dangerous, "dangerous");
  read(call, from.no_zone, to.no_zone, "no_zone");
}

void write([[maybe_unused]] Call& call, const TerrainRules& from, gw_terrain_rules& to) {
  to = {};
  write(call, from.terrain, to.terrain);
  write(call, from.price, to.price);
  write(call, from.extra_cost, to.extra_cost);
  write(call, from.behaviour, to.behaviour);
  write(call, from.dangerous, to.dangerous);
  write(call, from.no_zone, to.no_zone);
}

void read([[maybe_unused]] Call& call, const gw_unit& from, Unit& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.move_rate, "gw_unit", "move_rate");
    refuse_if_zero(call, from.moves_left, "gw_unit", "moves_left");
    refuse_if_zero(call, from.fuel_left, "gw_unit", "fuel_left");
    refuse_if_zero(call, from.attack_range, "gw_unit", "attack_range");
  }
  read(call, from.cell, to.cell, "cell");
  read(call, from.move_rate, to.move_rate, "move_rate");
  read(call, from.moves_left, to.moves_left, "moves_left");
  read(call, from.fuel, to.fuel, "fuel");
  read(call, from.fuel_left, to.fuel_left, "fuel_left");
  read(call, from.mover, to.mover, "mover");
  read_list(call, from.terrain, from.terrain_count, to.terrain, "terrain");
  read(call, from.ignores_zones, to.ignores_zones, "ignores_zones");
  read(call, from.attack_range, to.attack_range, "attack_range");
  read(call, from.diagonals_taken, to.diagonals_taken, "diagonals_taken");
  read(call, from.min_attack_range, to.min_attack_range, "min_attack_range");
  read_pointer(call, from.attack_sight, to.attack_sight);
}

void write([[maybe_unused]] Call& call, const Unit& from, gw_unit& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.cell, to.cell);
  write(call, from.move_rate, to.move_rate);
  write(call, from.moves_left, to.moves_left);
  write(call, from.fuel, to.fuel);
  write(call, from.fuel_left, to.fuel_left);
  write(call, from.mover, to.mover);
  write(call, from.terrain, to.terrain, to.terrain_count);
  write(call, from.ignores_zones, to.ignores_zones);
  write(call, from.attack_range, to.attack_range);
  write(call, from.diagonals_taken, to.diagonals_taken);
  write(call, from.min_attack_range, to.min_attack_range);
  write_pointer(call, from.attack_sight, to.attack_sight);
}

void read([[maybe_unused]] Call& call, const gw_occupant& from, Occupant& to, const char*) {
  read(call, from.cell, to.cell, "cell");
  read(call, from.side, to.side, "side");
  read(call, from.has_zone, to.has_zone, "has_zone");
  read(call, from.mover, to.mover, "mover");
  read(call, from.is_city, to.is_city, "is_city");
  read(call, from.is_hidden, to.is_hidden, "is_hidden");
}

void write([[maybe_unused]] Call& call, const Occupant& from, gw_occupant& to) {
  to = {};
  write(call, from.cell, to.cell);
  write(call, from.side, to.side);
  write(call, from.has_zone, to.has_zone);
  write(call, from.mover, to.mover);
  write(call, from.is_city, to.is_city);
  write(call, from.is_hidden, to.is_hidden);
}

void read([[maybe_unused]] Call& call, const gw_turn_options& from, TurnOptions& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.attack_price, "gw_turn_options", "attack_price");
    refuse_if_zero(call, from.max_turns, "gw_turn_options", "max_turns");
    refuse_if_zero(call, from.unknown_price, "gw_turn_options", "unknown_price");
    refuse_if_zero(call, from.least_price, "gw_turn_options", "least_price");
    refuse_if_zero(call, from.budget, "gw_turn_options", "budget");
    refuse_if_zero(call, from.max_labels, "gw_turn_options", "max_labels");
  }
  read(call, from.rules, to.rules, "rules");
  to.layers = call.hold(from.layers);
  read_list(call, from.occupants, from.occupant_count, to.occupants, "occupants");
  read_pointer(call, from.overlay, to.overlay);
  read(call, from.attack_price, to.attack_price, "attack_price");
  read_list(call, from.refuel_points, from.refuel_point_count, to.refuel_points, "refuel_points");
  read(call, from.max_turns, to.max_turns, "max_turns");
  read(call, from.omniscient, to.omniscient, "omniscient");
  read_callback(from.is_known, from.user, to.is_known);
  read(call, from.unknown_price, to.unknown_price, "unknown_price");
  read(call, from.layers_show_through_fog, to.layers_show_through_fog, "layers_show_through_fog");
  read_callback(from.tile, from.user, to.tile);
  read_callback(from.step, from.user, to.step);
  read(call, from.least_price, to.least_price, "least_price");
  read_callback(from.is_seen, from.user, to.is_seen);
  read(call, from.approach, to.approach, "approach");
  read(call, from.budget, to.budget, "budget");
  read(call, from.max_labels, to.max_labels, "max_labels");
}

void write([[maybe_unused]] Call& call, const TurnOptions& from, gw_turn_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.rules, to.rules);
  write(call, from.occupants, to.occupants, to.occupant_count);
  write_pointer(call, from.overlay, to.overlay);
  write(call, from.attack_price, to.attack_price);
  write(call, from.refuel_points, to.refuel_points, to.refuel_point_count);
  write(call, from.max_turns, to.max_turns);
  write(call, from.omniscient, to.omniscient);
  write(call, from.unknown_price, to.unknown_price);
  write(call, from.layers_show_through_fog, to.layers_show_through_fog);
  write(call, from.least_price, to.least_price);
  write(call, from.approach, to.approach);
  write(call, from.budget, to.budget);
  write(call, from.max_labels, to.max_labels);
}

void read([[maybe_unused]] Call& call, const gw_turn_step& from, TurnPosition& to, const char*) {
  read(call, from.cell, to.cell, "cell");
  read(call, from.turn, to.turn, "turn");
  read(call, from.arrival_turn, to.arrival_turn, "arrival_turn");
  read(call, from.moves_left, to.moves_left, "moves_left");
  read(call, from.fuel_left, to.fuel_left, "fuel_left");
  read(call, from.may_stop, to.may_stop, "may_stop");
  read(call, from.move_cost, to.move_cost, "move_cost");
  read(call, from.extra_cost, to.extra_cost, "extra_cost");
  read(call, from.combined_cost, to.combined_cost, "combined_cost");
}

void write([[maybe_unused]] Call& call, const TurnPosition& from, gw_turn_step& to) {
  to = {};
  write(call, from.cell, to.cell);
  write(call, from.turn, to.turn);
  write(call, from.arrival_turn, to.arrival_turn);
  write(call, from.moves_left, to.moves_left);
  write(call, from.fuel_left, to.fuel_left);
  write(call, from.may_stop, to.may_stop);
  write(call, from.move_cost, to.move_cost);
  write(call, from.extra_cost, to.extra_cost);
  write(call, from.combined_cost, to.combined_cost);
}

void read([[maybe_unused]] Call& call, const gw_turn_step& from, TurnStep& to, const char*) {
  read(call, from.cell, to.cell, "cell");
  read(call, from.turn, to.turn, "turn");
  read(call, from.arrival_turn, to.arrival_turn, "arrival_turn");
  read(call, from.moves_left, to.moves_left, "moves_left");
  read(call, from.fuel_left, to.fuel_left, "fuel_left");
  read(call, from.may_stop, to.may_stop, "may_stop");
  read(call, from.move_cost, to.move_cost, "move_cost");
  read(call, from.extra_cost, to.extra_cost, "extra_cost");
  read(call, from.combined_cost, to.combined_cost, "combined_cost");
  read(call, from.is_wait, to.is_wait, "is_wait");
  read(call, from.ends_turn, to.ends_turn, "ends_turn");
}

void write([[maybe_unused]] Call& call, const TurnStep& from, gw_turn_step& to) {
  to = {};
  write(call, from.cell, to.cell);
  write(call, from.turn, to.turn);
  write(call, from.arrival_turn, to.arrival_turn);
  write(call, from.moves_left, to.moves_left);
  write(call, from.fuel_left, to.fuel_left);
  write(call, from.may_stop, to.may_stop);
  write(call, from.move_cost, to.move_cost);
  write(call, from.extra_cost, to.extra_cost);
  write(call, from.combined_cost, to.combined_cost);
  write(call, from.is_wait, to.is_wait);
  write(call, from.ends_turn, to.ends_turn);
}

void read([[maybe_unused]] Call& call, const gw_border& from, Border& to, const char*) {
  read(call, from.inside, to.inside, "inside");
  read(call, from.facing, to.facing, "facing");
}

void write([[maybe_unused]] Call& call, const Border& from, gw_border& to) {
  to = {};
  write(call, from.inside, to.inside);
  write(call, from.facing, to.facing);
}

static_assert(offsetof(gw_border, inside) == offsetof(Border, inside));
static_assert(offsetof(gw_border, facing) == offsetof(Border, facing));
void read([[maybe_unused]] Call& call, const gw_threat& from, Threat& to, const char*) {
  read(call, from.cell, to.cell, "cell");
  read(call, from.attackers, to.attackers, "attackers");
}

void write([[maybe_unused]] Call& call, const Threat& from, gw_threat& to) {
  to = {};
  write(call, from.cell, to.cell);
  write(call, from.attackers, to.attackers);
}

static_assert(offsetof(gw_threat, cell) == offsetof(Threat, cell));
static_assert(offsetof(gw_threat, attackers) == offsetof(Threat, attackers));
void read([[maybe_unused]] Call& call, const gw_strike& from, Strike& to, const char*) {
  read(call, from.cell, to.cell, "cell");
  read(call, from.enemy, to.enemy, "enemy");
  read(call, from.position, to.position, "position");
}

void write([[maybe_unused]] Call& call, const Strike& from, gw_strike& to) {
  to = {};
  write(call, from.cell, to.cell);
  write(call, from.enemy, to.enemy);
  write(call, from.position, to.position);
}

static_assert(offsetof(gw_strike, cell) == offsetof(Strike, cell));
static_assert(offsetof(gw_strike, enemy) == offsetof(Strike, enemy));
static_assert(offsetof(gw_strike, position) == offsetof(Strike, position));
void read([[maybe_unused]] Call& call, const gw_agent& from, Agent& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.speed, "gw_agent", "speed");
    refuse_if_zero(call, from.pushable, "gw_agent", "pushable");
  }
  read(call, from.priority, to.priority, "priority");
  read(call, from.speed, to.speed, "speed");
  read(call, from.team, to.team, "team");
  read(call, from.pushable, to.pushable, "pushable");
}

void write([[maybe_unused]] Call& call, const Agent& from, gw_agent& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.priority, to.priority);
  write(call, from.speed, to.speed);
  write(call, from.team, to.team);
  write(call, from.pushable, to.pushable);
}

void read([[maybe_unused]] Call& call, const gw_crowd_options& from, CrowdOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.crowding, "gw_crowd_options", "crowding");
    refuse_if_zero(call, from.patience, "gw_crowd_options", "patience");
    refuse_if_zero(call, from.top_speed, "gw_crowd_options", "top_speed");
    refuse_if_zero(call, from.max_agents, "gw_crowd_options", "max_agents");
    refuse_if_zero(call, from.budget, "gw_crowd_options", "budget");
    refuse_if_zero(call, from.harm, "gw_crowd_options", "harm");
  }
  read(call, from.crowding, to.crowding, "crowding");
  read(call, from.patience, to.patience, "patience");
  read(call, from.top_speed, to.top_speed, "top_speed");
  read(call, from.allies_swap, to.allies_swap, "allies_swap");
  read(call, from.max_agents, to.max_agents, "max_agents");
  read(call, from.budget, to.budget, "budget");
  read(call, from.timed_moves, to.timed_moves, "timed_moves");
  read(call, from.harm, to.harm, "harm");
  read(call, from.use_hierarchy, to.use_hierarchy, "use_hierarchy");
}

void write([[maybe_unused]] Call& call, const CrowdOptions& from, gw_crowd_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.crowding, to.crowding);
  write(call, from.patience, to.patience);
  write(call, from.top_speed, to.top_speed);
  write(call, from.allies_swap, to.allies_swap);
  write(call, from.max_agents, to.max_agents);
  write(call, from.budget, to.budget);
  write(call, from.timed_moves, to.timed_moves);
  write(call, from.harm, to.harm);
  write(call, from.use_hierarchy, to.use_hierarchy);
}

void read([[maybe_unused]] Call& call, const gw_agent_move& from, AgentMove& to, const char*) {
  read(call, from.agent, to.agent, "agent");
  read(call, from.from, to.from, "from");
  read(call, from.to, to.to, "to");
  read(call, from.status, to.status, "status");
  read(call, from.blocker, to.blocker, "blocker");
  read(call, from.way, to.way, "way");
  read(call, from.exit, to.exit, "exit");
  read(call, from.progress, to.progress, "progress");
}

void write([[maybe_unused]] Call& call, const AgentMove& from, gw_agent_move& to) {
  to = {};
  write(call, from.agent, to.agent);
  write(call, from.from, to.from);
  write(call, from.to, to.to);
  write(call, from.status, to.status);
  write(call, from.blocker, to.blocker);
  write(call, from.way, to.way);
  write(call, from.exit, to.exit);
  write(call, from.progress, to.progress);
}

void read([[maybe_unused]] Call& call, const gw_agent_order& from, AgentOrder& to, const char*) {
  read(call, from.kind, to.kind, "kind");
  read(call, from.cell, to.cell, "cell");
  read_list(call, from.any_of, from.any_of_count, to.any_of, "any_of");
  read(call, from.next_to, to.next_to, "next_to");
  read(call, from.within, to.within, "within");
  read(call, from.target, to.target, "target");
}

void write([[maybe_unused]] Call& call, const AgentOrder& from, gw_agent_order& to) {
  to = {};
  write(call, from.kind, to.kind);
  write(call, from.cell, to.cell);
  write(call, from.any_of, to.any_of, to.any_of_count);
  write(call, from.next_to, to.next_to);
  write(call, from.within, to.within);
  write(call, from.target, to.target);
}

void read([[maybe_unused]] Call& call, const gw_pursuit_options& from, PursuitOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.call_interval, "gw_pursuit_options", "call_interval");
    refuse_if_zero(call, from.boarding_time, "gw_pursuit_options", "boarding_time");
    refuse_if_zero(call, from.lift_patience, "gw_pursuit_options", "lift_patience");
    refuse_if_zero(call, from.crawl_patience, "gw_pursuit_options", "crawl_patience");
    refuse_if_zero(call, from.longest_slice, "gw_pursuit_options", "longest_slice");
    refuse_if_zero(call, from.searches_per_slice, "gw_pursuit_options", "searches_per_slice");
  }
  read(call, from.call_interval, to.call_interval, "call_interval");
  read(call, from.boarding_time, to.boarding_time, "boarding_time");
  read(call, from.lift_patience, to.lift_patience, "lift_patience");
  read(call, from.crawl_patience, to.crawl_patience, "crawl_patience");
  read(call, from.ambush_reach, to.ambush_reach, "ambush_reach");
  read(call, from.longest_slice, to.longest_slice, "longest_slice");
  read(call, from.searches_per_slice, to.searches_per_slice, "searches_per_slice");
}

void write([[maybe_unused]] Call& call, const PursuitOptions& from, gw_pursuit_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.call_interval, to.call_interval);
  write(call, from.boarding_time, to.boarding_time);
  write(call, from.lift_patience, to.lift_patience);
  write(call, from.crawl_patience, to.crawl_patience);
  write(call, from.ambush_reach, to.ambush_reach);
  write(call, from.longest_slice, to.longest_slice);
  write(call, from.searches_per_slice, to.searches_per_slice);
}

void read([[maybe_unused]] Call& call, const gw_hunter& from, Hunter& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.home, "gw_hunter", "home");
    refuse_if_zero(call, from.hunting, "gw_hunter", "hunting");
  }
  read(call, from.cell, to.cell, "cell");
  read(call, from.mover, to.mover, "mover");
  read(call, from.home, to.home, "home");
  read(call, from.hunting, to.hunting, "hunting");
  read(call, from.moved_by_game, to.moved_by_game, "moved_by_game");
  read(call, from.tag, to.tag, "tag");
}

void write([[maybe_unused]] Call& call, const Hunter& from, gw_hunter& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.cell, to.cell);
  write(call, from.mover, to.mover);
  write(call, from.home, to.home);
  write(call, from.hunting, to.hunting);
  write(call, from.moved_by_game, to.moved_by_game);
  write(call, from.tag, to.tag);
}

void read([[maybe_unused]] Call& call, const gw_hunter_order& from, HunterOrder& to, const char*) {
  read(call, from.hunter, to.hunter, "hunter");
  read(call, from.aim, to.aim, "aim");
  read(call, from.activity, to.activity, "activity");
  read(call, from.provoked, to.provoked, "provoked");
  read(call, from.cell, to.cell, "cell");
  read(call, from.next, to.next, "next");
  read(call, from.pace, to.pace, "pace");
  read(call, from.progress, to.progress, "progress");
  read(call, from.length, to.length, "length");
  read(call, from.height, to.height, "height");
  read(call, from.way, to.way, "way");
  read(call, from.tag, to.tag, "tag");
}

void write([[maybe_unused]] Call& call, const HunterOrder& from, gw_hunter_order& to) {
  to = {};
  write(call, from.hunter, to.hunter);
  write(call, from.aim, to.aim);
  write(call, from.activity, to.activity);
  write(call, from.provoked, to.provoked);
  write(call, from.cell, to.cell);
  write(call, from.next, to.next);
  write(call, from.pace, to.pace);
  write(call, from.progress, to.progress);
  write(call, from.length, to.length);
  write(call, from.height, to.height);
  write(call, from.way, to.way);
  write(call, from.tag, to.tag);
}

void read([[maybe_unused]] Call& call, const gw_chase_event& from, ChaseEvent& to, const char*) {
  read(call, from.time, to.time, "time");
  read(call, from.hunter, to.hunter, "hunter");
  read(call, from.kind, to.kind, "kind");
  read(call, from.cell, to.cell, "cell");
  read(call, from.way, to.way, "way");
  read(call, from.riders, to.riders, "riders");
  read(call, from.tag, to.tag, "tag");
}

void write([[maybe_unused]] Call& call, const ChaseEvent& from, gw_chase_event& to) {
  to = {};
  write(call, from.time, to.time);
  write(call, from.hunter, to.hunter);
  write(call, from.kind, to.kind);
  write(call, from.cell, to.cell);
  write(call, from.way, to.way);
  write(call, from.riders, to.riders);
  write(call, from.tag, to.tag);
}

void read([[maybe_unused]] Call& call, const gw_car& from, Car& to, const char*) {
  read(call, from.phase, to.phase, "phase");
  read(call, from.floor, to.floor, "floor");
  read(call, from.bound_for, to.bound_for, "bound_for");
  read(call, from.height, to.height, "height");
  read(call, from.door_left, to.door_left, "door_left");
  read(call, from.holds_party, to.holds_party, "holds_party");
  read(call, from.stopped, to.stopped, "stopped");
}

void write([[maybe_unused]] Call& call, const Car& from, gw_car& to) {
  to = {};
  write(call, from.phase, to.phase);
  write(call, from.floor, to.floor);
  write(call, from.bound_for, to.bound_for);
  write(call, from.height, to.height);
  write(call, from.door_left, to.door_left);
  write(call, from.holds_party, to.holds_party);
  write(call, from.stopped, to.stopped);
}

}  // namespace gridwend::capi

using namespace gridwend;
using namespace gridwend::capi;

void gw_grid_defaults(gw_grid* value) { write_defaults<Grid>(value); }

void gw_tile_shape_defaults(gw_tile_shape* value) { write_defaults<TileShape>(value); }

void gw_object_defaults(gw_object* value) { write_defaults<Object>(value); }

void gw_space_defaults(gw_space* value) { write_defaults<Space>(value); }

void gw_filter_defaults(gw_filter* value) {
  if (value != nullptr) *value = {.teams = 4294967295};
}

void gw_index_free(gw_index* handle) { release(handle); }

void gw_body_defaults(gw_body* value) { write_defaults<Body>(value); }

void gw_measures_defaults(gw_measures* value) { write_defaults<Measures>(value); }

void gw_layer_weight_defaults(gw_layer_weight* value) { write_defaults<LayerWeight>(value); }

void gw_climbing_defaults(gw_climbing* value) { write_defaults<Climbing>(value); }

void gw_mover_defaults(gw_mover* value) { write_defaults<Mover>(value); }

void gw_way_defaults(gw_way* value) { write_defaults<Way>(value); }

void gw_lift_defaults(gw_lift* value) { write_defaults<Lift>(value); }

void gw_overlay_defaults(gw_overlay* value) { write_defaults<Overlay>(value); }

void gw_world_limits_defaults(gw_world_limits* value) { write_defaults<WorldLimits>(value); }

void gw_world_options_defaults(gw_world_options* value) { write_defaults<WorldOptions>(value); }

void gw_edge_edit_defaults(gw_edge_edit* value) { write_defaults<EdgeEdit>(value); }

void gw_world_free(gw_world* handle) { release(handle); }

void gw_cost_layer_free(gw_cost_layer* handle) { release(handle); }

void gw_region_map_free(gw_region_map* handle) { release(handle); }

void gw_sight_options_defaults(gw_sight_options* value) { write_defaults<SightOptions>(value); }

void gw_vantage_options_defaults(gw_vantage_options* value) {
  write_defaults<VantageOptions>(value);
}

void gw_sight_free(gw_sight* handle) { release(handle); }

void gw_field_options_defaults(gw_field_options* value) { write_defaults<FieldOptions>(value); }

void gw_flee_options_defaults(gw_flee_options* value) { write_defaults<FleeOptions>(value); }

void gw_desire_defaults(gw_desire* value) { write_defaults<Desire>(value); }

void gw_goal_defaults(gw_goal* value) { write_defaults<Goal>(value); }

void gw_field_free(gw_field* handle) { release(handle); }

void gw_hunt_options_defaults(gw_hunt_options* value) { write_defaults<HuntOptions>(value); }

void gw_hunts_free(gw_hunts* handle) { release(handle); }

void gw_scout_free(gw_scout* handle) { release(handle); }

void gw_path_options_defaults(gw_path_options* value) { write_defaults<PathOptions>(value); }

void gw_destination_defaults(gw_destination* value) {
  if (value != nullptr) *value = {};
}

void gw_path_query_defaults(gw_path_query* value) {
  if (value != nullptr) *value = {};
}

void gw_path_free(gw_path* handle) { release(handle); }

void gw_landmarks_free(gw_landmarks* handle) { release(handle); }

void gw_hierarchy_free(gw_hierarchy* handle) { release(handle); }

void gw_goal_set_options_defaults(gw_goal_set_options* value) {
  write_defaults<GoalSetOptions>(value);
}

void gw_goal_set_free(gw_goal_set* handle) { release(handle); }

void gw_finder_free(gw_finder* handle) { release(handle); }

void gw_turn_rules_defaults(gw_turn_rules* value) { write_defaults<TurnRules>(value); }

void gw_tile_rules_defaults(gw_tile_rules* value) { write_defaults<TileRules>(value); }

void gw_terrain_rules_defaults(gw_terrain_rules* value) { write_defaults<TerrainRules>(value); }

void gw_unit_defaults(gw_unit* value) { write_defaults<Unit>(value); }

void gw_occupant_defaults(gw_occupant* value) { write_defaults<Occupant>(value); }

void gw_turn_options_defaults(gw_turn_options* value) { write_defaults<TurnOptions>(value); }

void gw_turn_layers_free(gw_turn_layers* handle) { release(handle); }

void gw_turn_search_free(gw_turn_search* handle) { release(handle); }

void gw_agent_defaults(gw_agent* value) { write_defaults<Agent>(value); }

void gw_crowd_options_defaults(gw_crowd_options* value) { write_defaults<CrowdOptions>(value); }

void gw_agent_move_defaults(gw_agent_move* value) { write_defaults<AgentMove>(value); }

void gw_agent_order_defaults(gw_agent_order* value) { write_defaults<AgentOrder>(value); }

void gw_crowd_free(gw_crowd* handle) { release(handle); }

void gw_pursuit_options_defaults(gw_pursuit_options* value) {
  write_defaults<PursuitOptions>(value);
}

void gw_hunter_defaults(gw_hunter* value) { write_defaults<Hunter>(value); }

void gw_pursuit_free(gw_pursuit* handle) { release(handle); }

gw_status gw_grid_distance(const gw_grid* c_grid, const gw_rect* c_bounds, gw_cell c_from,
                           gw_cell c_to, int32_t* c_result) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    std::optional<Rect> bounds{};
    read_pointer(call, c_bounds, bounds);
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, distance_on({grid, bounds}, from, to));
    write(call, answer, *c_result);
  });
}

gw_status gw_grid_shape(const gw_grid* c_grid, const gw_rect* c_bounds, int32_t c_shape,
                        gw_cell c_centre, int32_t c_radius, gw_cell* c_out, size_t c_capacity,
                        size_t* c_count) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    std::optional<Rect> bounds{};
    read_pointer(call, c_bounds, bounds);
    GW_TAKE(shape, choice(c_shape, 2, "shape"));
    Cell centre{};
    read(call, c_centre, centre, "centre");
    int radius{};
    read(call, c_radius, radius, "radius");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    auto& out = call.scratch<std::vector<Cell>>();
    if (call.refuses(outcome_of([&] {
          return shape_on({grid, bounds}, shape, centre, radius, out);
        })))
      return;
    results.copy(out);
  });
}

gw_status gw_grid_line(const gw_grid* c_grid, const gw_rect* c_bounds, gw_cell c_from, gw_cell c_to,
                       int32_t c_lean, gw_cell* c_out, size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    std::optional<Rect> bounds{};
    read_pointer(call, c_bounds, bounds);
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    Lean lean{};
    read(call, c_lean, lean, "lean");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    auto& out = call.scratch<std::vector<Cell>>();
    if (call.refuses(outcome_of([&] { return Geometry{grid, bounds}.line(from, to, out, lean); })))
      return;
    results.copy(out);
  });
}

gw_status gw_grid_rotated(const gw_grid* c_grid, const gw_rect* c_bounds, gw_cell c_cell,
                          gw_cell c_centre, int32_t c_turns, gw_cell* c_result) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    std::optional<Rect> bounds{};
    read_pointer(call, c_bounds, bounds);
    Cell cell{};
    read(call, c_cell, cell, "cell");
    Cell centre{};
    read(call, c_centre, centre, "centre");
    int turns{};
    read(call, c_turns, turns, "turns");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Geometry{grid, bounds}.rotated(cell, centre, turns));
    write(call, answer, *c_result);
  });
}

gw_status gw_grid_reflected(const gw_grid* c_grid, const gw_rect* c_bounds, gw_cell c_cell,
                            gw_cell c_centre, int32_t c_axis, gw_cell* c_result) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    std::optional<Rect> bounds{};
    read_pointer(call, c_bounds, bounds);
    Cell cell{};
    read(call, c_cell, cell, "cell");
    Cell centre{};
    read(call, c_centre, centre, "centre");
    int axis{};
    read(call, c_axis, axis, "axis");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Geometry{grid, bounds}.reflected(cell, centre, axis));
    write(call, answer, *c_result);
  });
}

gw_status gw_grid_nearest_image(const gw_grid* c_grid, const gw_rect* c_bounds, gw_cell c_cell,
                                gw_cell c_viewer, gw_cell* c_result) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    std::optional<Rect> bounds{};
    read_pointer(call, c_bounds, bounds);
    Cell cell{};
    read(call, c_cell, cell, "cell");
    Cell viewer{};
    read(call, c_viewer, viewer, "viewer");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Geometry{grid, bounds}.nearest_image(cell, viewer));
    write(call, answer, *c_result);
  });
}

gw_status gw_grid_shift(const gw_grid* c_grid, const gw_rect* c_bounds, gw_cell c_cell,
                        gw_offset c_offset, gw_cell* c_result) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    std::optional<Rect> bounds{};
    read_pointer(call, c_bounds, bounds);
    Cell cell{};
    read(call, c_cell, cell, "cell");
    Offset offset{};
    read(call, c_offset, offset, "offset");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, shift_on({grid, bounds}, cell, offset));
    write(call, answer, *c_result);
  });
}

gw_status gw_grid_to_hex(const gw_grid* c_grid, gw_cell c_cell, gw_offset* c_result) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(taken1, checked_cell({grid}, cell));
    GW_TAKE(answer, std::bit_cast<Offset>(grid.to_hex(handed_on(taken1))));
    write(call, answer, *c_result);
  });
}

gw_status gw_grid_to_cell(const gw_grid* c_grid, gw_offset c_hex, int32_t c_floor,
                          gw_cell* c_result) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    Offset hex{};
    read(call, c_hex, hex, "hex");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, cell_of_hex(grid, hex, floor));
    write(call, answer, *c_result);
  });
}

gw_status gw_grid_corners(const gw_grid* c_grid, const gw_tile_shape* c_tile, gw_cell c_cell,
                          gw_pixel* c_out, size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    TileShape tile{};
    read_pointer(call, c_tile, tile);
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(taken1, Projection::create(grid, tile));
    GW_TAKE(taken2, checked_cell({}, cell));
    GW_TAKE(answer, handed_on(taken1).corners(handed_on(taken2)));
    results.copy(answer);
  });
}

gw_status gw_grid_side(const gw_grid* c_grid, const gw_tile_shape* c_tile, gw_cell c_cell,
                       gw_offset c_facing, gw_pixel* c_results) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    TileShape tile{};
    read_pointer(call, c_tile, tile);
    Cell cell{};
    read(call, c_cell, cell, "cell");
    Offset facing{};
    read(call, c_facing, facing, "facing");
    if (call.has_failed()) return;
    GW_TAKE(taken1, list(c_results, 1, "results"));
    auto* result = handed_on(taken1).data();
    GW_TAKE(taken2, Projection::create(grid, tile));
    GW_TAKE(taken3, checked_cell({}, cell));
    GW_TAKE(answer, handed_on(taken2).side(handed_on(taken3), facing));
    for (const auto& item : answer) write(call, item, *result++);
  });
}

gw_status gw_grid_cell_at(const gw_grid* c_grid, const gw_tile_shape* c_tile, gw_pixel c_pixel,
                          int32_t c_floor, gw_cell* c_result) {
  return guarded([&](Call& call) {
    Grid grid{};
    read_pointer(call, c_grid, grid);
    TileShape tile{};
    read_pointer(call, c_tile, tile);
    Pixel pixel{};
    read(call, c_pixel, pixel, "pixel");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(taken1, Projection::create(grid, tile));
    GW_TAKE(answer, handed_on(taken1).cell_at(pixel, floor));
    write(call, answer, *c_result);
  });
}

gw_status gw_kd_tree_points(const gw_index* c_index, gw_point* c_out, size_t c_capacity,
                            size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<KdTree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.points());
    results.copy(answer);
  });
}

gw_status gw_kd_tree_teams(const gw_index* c_index, uint32_t* c_out, size_t c_capacity,
                           size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<KdTree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.teams());
    results.copy(answer);
  });
}

gw_status gw_kd_tree_to_bytes(const gw_index* c_index, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<KdTree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_kd_tree_from_bytes(const uint8_t* c_bytes, size_t c_byte_count, gw_index** c_result) {
  return guarded([&](Call& call) {
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, KdTree::from_bytes(bytes));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_kd_tree_clone(const gw_index* c_index, gw_index** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<KdTree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.clone());
    hand_over(std::forward<decltype(answer)>(answer), handle.world, *c_result);
  });
}

gw_status gw_kd_tree_copy_from(gw_index* c_index, const gw_index* c_other) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<KdTree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    if (call.lacks(c_other, "other")) return;
    GW_TAKE(taken2, part<KdTree>(*call.hold(c_other)));
    auto& other = *handed_on(taken2);
    if (call.refuses(outcome_of([&] { return self.copy_from(other); }))) return;
  });
}

gw_status gw_quadtree_create(const gw_space* c_space, gw_index** c_result) {
  return guarded([&](Call& call) {
    Space space{};
    read_pointer(call, c_space, space);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Quadtree::create(space));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_quadtree_add(gw_index* c_index, const gw_object* c_objects, size_t c_object_count,
                          gw_id* c_results) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<Quadtree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    GW_TAKE(taken2, list(c_objects, c_object_count, "objects"));
    const auto objects = twin<const Object>(handed_on(taken2));
    GW_TAKE(taken3, list(c_results, objects.size(), "results"));
    auto* result = handed_on(taken3).data();
    GW_TAKE(answer, self.add_each(objects));
    for (const auto& item : answer) write(call, item, *result++);
  });
}

gw_status gw_quadtree_replace(gw_index* c_index, gw_id c_id, const gw_object* c_object) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<Quadtree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    ObjectId id{};
    read(call, c_id, id, "id");
    if (call.lacks(c_object, "object")) return;
    Object object{};
    read_pointer(call, c_object, object);
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.replace(id, object); }))) return;
  });
}

gw_status gw_quadtree_remove(gw_index* c_index, gw_id c_id) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<Quadtree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    ObjectId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.remove(id); }))) return;
  });
}

gw_status gw_quadtree_get(const gw_index* c_index, gw_id c_id, gw_object* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<Quadtree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    ObjectId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.get(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_quadtree_contains(const gw_index* c_index, gw_id c_id, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<Quadtree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    ObjectId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.contains(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_quadtree_ids(const gw_index* c_index, gw_id* c_out, size_t c_capacity,
                          size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<Quadtree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.ids());
    results.fill(answer);
  });
}

gw_status gw_quadtree_to_bytes(const gw_index* c_index, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<Quadtree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_quadtree_from_bytes(const uint8_t* c_bytes, size_t c_byte_count, gw_index** c_result) {
  return guarded([&](Call& call) {
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Quadtree::from_bytes(bytes));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_quadtree_clone(const gw_index* c_index, gw_index** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<Quadtree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.clone());
    hand_over(std::forward<decltype(answer)>(answer), handle.world, *c_result);
  });
}

gw_status gw_quadtree_copy_from(gw_index* c_index, const gw_index* c_other) {
  return guarded([&](Call& call) {
    if (call.lacks(c_index, "index")) return;
    auto& handle = *c_index;
    GW_TAKE(taken1, part<Quadtree>(handle.object));
    [[maybe_unused]] auto& self = *handed_on(taken1);
    if (call.lacks(c_other, "other")) return;
    GW_TAKE(taken2, part<Quadtree>(*call.hold(c_other)));
    auto& other = *handed_on(taken2);
    if (call.refuses(outcome_of([&] { return self.copy_from(other); }))) return;
  });
}

gw_status gw_square_footprint(int32_t c_side, gw_offset* c_out, size_t c_capacity,
                              size_t* c_count) {
  return guarded([&](Call& call) {
    int side{};
    read(call, c_side, side, "side");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, square_footprint(side));
    results.copy(answer);
  });
}

gw_status gw_world_create(int32_t c_width, int32_t c_height, const uint16_t* c_terrain,
                          const gw_world_options* c_options, gw_world** c_result) {
  return guarded([&](Call& call) {
    int width{};
    read(call, c_width, width, "width");
    int height{};
    read(call, c_height, height, "height");
    const auto terrain = c_terrain;
    WorldOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, world_of(width, height, terrain, options));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_world_add_floor(gw_world* c_world, gw_rect c_bounds, const uint16_t* c_terrain,
                             int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect bounds{};
    read(call, c_bounds, bounds, "bounds");
    const auto terrain = c_terrain;
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, add_floor_of(self, bounds, terrain));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_paste(gw_world* c_world, gw_rect c_area, const uint16_t* c_terrain,
                         int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    const auto terrain = c_terrain;
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return paste_into(self, area, terrain, floor); }))) return;
  });
}

gw_status gw_world_load_chunk(gw_world* c_world, gw_rect c_area, const uint16_t* c_terrain,
                              int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    const auto terrain = c_terrain;
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(
            outcome_of([&] { return self.load_chunk(area, sheet_of(terrain, area), floor); })))
      return;
  });
}

gw_status gw_world_copy_terrain(const gw_world* c_world, gw_rect c_area, uint16_t* c_terrain,
                                int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    const auto terrain = c_terrain;
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(
            outcome_of([&] { return self.copy_terrain(area, sheet_of(terrain, area), floor); })))
      return;
  });
}

gw_status gw_world_create_empty(const gw_world_options* c_options, gw_world** c_result) {
  return guarded([&](Call& call) {
    WorldOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, World::empty(options));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_world_create_endless(const gw_world_options* c_options, gw_world** c_result) {
  return guarded([&](Call& call) {
    WorldOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, World::endless(options));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_world_clone(const gw_world* c_world, gw_world** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.clone());
    hand_over(std::forward<decltype(answer)>(answer), handle.world, *c_result);
  });
}

gw_status gw_world_to_bytes(const gw_world* c_world, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_world_from_bytes(const uint8_t* c_bytes, size_t c_byte_count, int64_t c_max_memory,
                              gw_world** c_result) {
  return guarded([&](Call& call) {
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    std::int64_t max_memory{};
    read(call, c_max_memory, max_memory, "max_memory");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, World::from_bytes(bytes, max_memory));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_world_copy_from(gw_world* c_world, const gw_world* c_other) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_other, "other")) return;
    auto& other = *call.hold(c_other);
    if (call.refuses(outcome_of([&] { return self.copy_from(other); }))) return;
  });
}

gw_status gw_world_get_limits(const gw_world* c_world, gw_world_limits* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.limits());
    write(call, answer, *c_result);
  });
}

gw_status gw_world_grid(const gw_world* c_world, gw_grid* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.grid());
    write(call, answer, *c_result);
  });
}

gw_status gw_world_measures(const gw_world* c_world, gw_measures* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.measures());
    write(call, answer, *c_result);
  });
}

gw_status gw_world_steps(const gw_world* c_world, int32_t c_count, gw_id c_mover,
                         int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    int count{};
    read(call, c_count, count, "count");
    GW_TAKE(mover, live_mover(self, c_mover));
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.steps(count, mover));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_add_endless_floor(gw_world* c_world, int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.add_endless_floor());
    write(call, answer, *c_result);
  });
}

gw_status gw_world_is_endless(const gw_world* c_world, int32_t c_floor, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.is_endless(floor));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_fill_chunk(gw_world* c_world, gw_rect c_area, int32_t c_terrain,
                              int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    Terrain terrain{};
    read(call, c_terrain, terrain, "terrain");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.fill_chunk(area, terrain, floor); }))) return;
  });
}

gw_status gw_world_unload_chunk(gw_world* c_world, gw_rect c_area, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.unload_chunk(area, floor); }))) return;
  });
}

gw_status gw_world_remove_floor(gw_world* c_world, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.remove_floor(floor); }))) return;
  });
}

gw_status gw_world_floors(const gw_world* c_world, int32_t* c_out, size_t c_capacity,
                          size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.floors());
    results.copy(answer);
  });
}

gw_status gw_world_bounds(const gw_world* c_world, int32_t c_floor, gw_rect* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, bounds_of(self, floor));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_contains(const gw_world* c_world, gw_cell c_cell, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.contains(cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_has_mover(const gw_world* c_world, gw_id c_id, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    MoverId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.contains(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_has_way(const gw_world* c_world, gw_id c_id, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    WayId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.contains(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_has_lift(const gw_world* c_world, gw_id c_id, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    LiftId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.contains(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_elevation(const gw_world* c_world, int32_t c_floor, int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, present(self.elevation(floor), ErrorCode::out_of_bounds, "floor ", floor));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_set_elevation(gw_world* c_world, int32_t c_floor, int32_t c_elevation) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    int floor{};
    read(call, c_floor, floor, "floor");
    int elevation{};
    read(call, c_elevation, elevation, "elevation");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_elevation(floor, elevation); }))) return;
  });
}

gw_status gw_world_set_terrain(gw_world* c_world, gw_cell c_cell, int32_t c_terrain) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    Terrain terrain{};
    read(call, c_terrain, terrain, "terrain");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_terrain(cell, terrain); }))) return;
  });
}

gw_status gw_world_set_terrain_each(gw_world* c_world, const gw_terrain_edit* c_edits,
                                    size_t c_edit_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    auto& edits = call.scratch<std::vector<TerrainEdit>>();
    read_list(call, c_edits, c_edit_count, edits, "edits");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_terrain(edits); }))) return;
  });
}

gw_status gw_world_fill(gw_world* c_world, gw_rect c_area, int32_t c_terrain, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    Terrain terrain{};
    read(call, c_terrain, terrain, "terrain");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.fill(area, terrain, floor); }))) return;
  });
}

gw_status gw_world_set_edge(gw_world* c_world, gw_cell c_from, gw_cell c_to, int32_t c_edge) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    Edge edge{};
    read(call, c_edge, edge, "edge");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_edge(from, to, edge); }))) return;
  });
}

gw_status gw_world_set_edges(gw_world* c_world, const gw_edge_edit* c_edits, size_t c_edit_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    auto& edits = call.scratch<std::vector<EdgeEdit>>();
    read_list(call, c_edits, c_edit_count, edits, "edits");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_edges(edits); }))) return;
  });
}

gw_status gw_world_set_edges_between(gw_world* c_world, const gw_cell* c_starts,
                                     size_t c_start_count, const gw_cell* c_ends,
                                     size_t c_end_count, int32_t c_edge) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_starts, c_start_count, "starts"));
    const auto starts = twin<const Cell>(handed_on(taken1));
    GW_TAKE(taken2, list(c_ends, c_end_count, "ends"));
    const auto ends = twin<const Cell>(handed_on(taken2));
    Edge edge{};
    read(call, c_edge, edge, "edge");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return set_edges_between(self, starts, ends, edge); })))
      return;
  });
}

gw_status gw_world_is_barred(const gw_world* c_world, gw_cell c_from, gw_cell c_to,
                             gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.is_barred(from, to));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_set_crawl(gw_world* c_world, gw_cell c_cell, gw_bool c_crawl) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    bool crawl{};
    read(call, c_crawl, crawl, "crawl");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_crawl(cell, crawl); }))) return;
  });
}

gw_status gw_world_fill_crawl(gw_world* c_world, gw_rect c_area, gw_bool c_crawl, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    bool crawl{};
    read(call, c_crawl, crawl, "crawl");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.fill_crawl(area, crawl, floor); }))) return;
  });
}

gw_status gw_world_height(const gw_world* c_world, gw_cell c_cell, int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, present(self.height(cell), ErrorCode::out_of_bounds, "height for cell ", cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_set_height(gw_world* c_world, gw_cell c_cell, int32_t c_height) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    int height{};
    read(call, c_height, height, "height");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_height(cell, height); }))) return;
  });
}

gw_status gw_world_fill_height(gw_world* c_world, gw_rect c_area, int32_t c_height,
                               int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    int height{};
    read(call, c_height, height, "height");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.fill_height(area, height, floor); }))) return;
  });
}

gw_status gw_world_paste_heights(gw_world* c_world, gw_rect c_area, const int32_t* c_heights,
                                 size_t c_height_count, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    GW_TAKE(taken1, list(c_heights, c_height_count, "heights"));
    const auto heights = twin<const int>(handed_on(taken1));
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.paste_heights(area, heights, floor); }))) return;
  });
}

gw_status gw_world_set_side_cost(gw_world* c_world, gw_cell c_from, gw_cell c_to, int32_t c_steps) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    int steps{};
    read(call, c_steps, steps, "steps");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_side_cost(from, to, steps); }))) return;
  });
}

gw_status gw_world_set_side_costs(gw_world* c_world, const gw_side_cost* c_sides,
                                  size_t c_side_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_sides, c_side_count, "sides"));
    const auto sides = twin<const SideCost>(handed_on(taken1));
    if (call.refuses(outcome_of([&] { return self.set_side_costs(sides); }))) return;
  });
}

gw_status gw_world_side_cost(const gw_world* c_world, gw_cell c_from, gw_cell c_to,
                             int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.side_cost(from, to));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_cost_layers(const gw_world* c_world, gw_id* c_out, size_t c_capacity,
                               size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.cost_layers());
    results.fill(answer);
  });
}

gw_status gw_world_has_cost_layer(const gw_world* c_world, gw_id c_id, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    CostLayerId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.contains(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_set_terrain_opaque(gw_world* c_world, int32_t c_terrain, gw_bool c_opaque) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Terrain terrain{};
    read(call, c_terrain, terrain, "terrain");
    bool opaque{};
    read(call, c_opaque, opaque, "opaque");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_terrain_opaque(terrain, opaque); }))) return;
  });
}

gw_status gw_world_is_terrain_opaque(const gw_world* c_world, int32_t c_terrain,
                                     gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Terrain terrain{};
    read(call, c_terrain, terrain, "terrain");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.is_terrain_opaque(terrain));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_opacity(const gw_world* c_world, gw_cell c_cell, int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.opacity(cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_edge_opacity(const gw_world* c_world, gw_cell c_from, gw_cell c_to,
                                int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.edge_opacity(from, to));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_set_opacity(gw_world* c_world, gw_cell c_cell, int32_t c_opacity) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    Opacity opacity{};
    read(call, c_opacity, opacity, "opacity");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_opacity(cell, opacity); }))) return;
  });
}

gw_status gw_world_fill_opacity(gw_world* c_world, gw_rect c_area, int32_t c_opacity,
                                int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    Opacity opacity{};
    read(call, c_opacity, opacity, "opacity");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.fill_opacity(area, opacity, floor); }))) return;
  });
}

gw_status gw_world_paste_opacity(gw_world* c_world, gw_rect c_area, const uint8_t* c_is_opaque,
                                 size_t c_is_opaque_count, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    GW_TAKE(taken1, list(c_is_opaque, c_is_opaque_count, "is_opaque"));
    const auto is_opaque = twin<const std::uint8_t>(handed_on(taken1));
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.paste_opacity(area, is_opaque, floor); })))
      return;
  });
}

gw_status gw_world_set_edge_opacity(gw_world* c_world, gw_cell c_from, gw_cell c_to,
                                    int32_t c_opacity) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    Opacity opacity{};
    read(call, c_opacity, opacity, "opacity");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_edge_opacity(from, to, opacity); }))) return;
  });
}

gw_status gw_world_add_way(gw_world* c_world, const gw_way* c_way, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_way, "way")) return;
    Way way{};
    read_pointer(call, c_way, way);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.add_way(way));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_remove_way(gw_world* c_world, gw_id c_way) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    WayId way{};
    read(call, c_way, way, "way");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.remove_way(way); }))) return;
  });
}

gw_status gw_world_add_ways(gw_world* c_world, const gw_way* c_ways, size_t c_way_count,
                            gw_id* c_results) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    auto& ways = call.scratch<std::vector<Way>>();
    read_list(call, c_ways, c_way_count, ways, "ways");
    if (call.has_failed()) return;
    GW_TAKE(taken1, list(c_results, ways.size(), "results"));
    auto* result = handed_on(taken1).data();
    GW_TAKE(answer, self.add_ways(ways));
    for (const auto& item : answer) write(call, item, *result++);
  });
}

gw_status gw_world_remove_ways(gw_world* c_world, const gw_id* c_ways, size_t c_way_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    auto& ways = call.scratch<std::vector<WayId>>();
    read_list(call, c_ways, c_way_count, ways, "ways");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.remove_ways(ways); }))) return;
  });
}

gw_status gw_world_way(const gw_world* c_world, gw_id c_way, gw_way* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    WayId way{};
    read(call, c_way, way, "way");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, present(self.way(way), ErrorCode::stale_id, "way ", c_way));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_ways(const gw_world* c_world, gw_id* c_out, size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.ways());
    results.fill(answer);
  });
}

gw_status gw_world_set_open(gw_world* c_world, gw_id c_way, gw_bool c_open) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    WayId way{};
    read(call, c_way, way, "way");
    bool open{};
    read(call, c_open, open, "open");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_open(way, open); }))) return;
  });
}

gw_status gw_world_add_lift(gw_world* c_world, const gw_lift* c_lift, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_lift, "lift")) return;
    Lift lift{};
    read_pointer(call, c_lift, lift);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.add_lift(lift));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_remove_lift(gw_world* c_world, gw_id c_lift) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    LiftId lift{};
    read(call, c_lift, lift, "lift");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.remove_lift(lift); }))) return;
  });
}

gw_status gw_world_lift(const gw_world* c_world, gw_id c_lift, gw_lift* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    LiftId lift{};
    read(call, c_lift, lift, "lift");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, present(self.lift(lift), ErrorCode::stale_id, "lift ", c_lift));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_lifts(const gw_world* c_world, gw_id* c_out, size_t c_capacity,
                         size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.lifts());
    results.fill(answer);
  });
}

gw_status gw_world_default_mover(const gw_world* c_world, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.default_mover());
    write(call, answer, *c_result);
  });
}

gw_status gw_world_add_mover(gw_world* c_world, const gw_mover* c_mover, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Mover mover{};
    read_pointer(call, c_mover, mover);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.add_mover(mover));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_remove_mover(gw_world* c_world, gw_id c_mover) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(mover, live_mover(self, c_mover));
    if (call.refuses(outcome_of([&] { return self.remove_mover(mover); }))) return;
  });
}

gw_status gw_world_movers(const gw_world* c_world, gw_id* c_out, size_t c_capacity,
                          size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.movers());
    results.fill(answer);
  });
}

gw_status gw_world_mover(const gw_world* c_world, gw_id c_id, gw_mover* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    MoverId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, present(self.mover(id), ErrorCode::stale_id, "id ", c_id));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_body(const gw_world* c_world, gw_id c_mover, gw_body* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(mover, live_mover(self, c_mover));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer,
            present(self.body(mover), ErrorCode::invalid_argument, "body for mover ", c_mover));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_set_cost(gw_world* c_world, gw_id c_mover, int32_t c_terrain, int32_t c_cost) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(mover, live_mover(self, c_mover));
    Terrain terrain{};
    read(call, c_terrain, terrain, "terrain");
    int cost{};
    read(call, c_cost, cost, "cost");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_cost(mover, terrain, cost); }))) return;
  });
}

gw_status gw_world_move_cost(const gw_world* c_world, gw_cell c_from, gw_cell c_to, gw_id c_mover,
                             gw_cost* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    GW_TAKE(mover, live_mover(self, c_mover));
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(taken1, self.move_cost(from, to, mover));
    GW_TAKE(answer, handed_on(taken1).value_or(no_way));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_movers_that_fit(const gw_world* c_world, gw_id c_way, gw_id* c_out,
                                   size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    WayId way{};
    read(call, c_way, way, "way");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(taken1, check_way(self, way));
    GW_TAKE(answer, (self.movers_that_fit(way)));
    results.fill(answer);
  });
}

gw_status gw_world_is_reachable(const gw_world* c_world, gw_cell c_from, gw_cell c_to,
                                gw_id c_mover, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    GW_TAKE(mover, live_mover(self, c_mover));
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.is_reachable(from, to, mover));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_region_count(const gw_world* c_world, gw_id c_mover, size_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(mover, live_mover(self, c_mover));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.region_count(mover));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_would_cut_off(gw_world* c_world, gw_cell c_cell, gw_id c_mover,
                                 gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    GW_TAKE(mover, live_mover(self, c_mover));
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.would_cut_off(cell, mover));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_cell_info(const gw_world* c_world, gw_cell c_cell, gw_id c_mover,
                             gw_cell_info* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    GW_TAKE(mover, live_mover(self, c_mover));
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, cell_info(self, cell, mover));
    write(call, answer, *c_result);
  });
}

gw_status gw_world_passage(const gw_world* c_world, gw_id c_way, gw_id c_mover,
                           gw_passage* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& handle = *c_world;
    [[maybe_unused]] auto& self = handle.object;
    WayId way{};
    read(call, c_way, way, "way");
    GW_TAKE(mover, live_mover(self, c_mover));
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, passage(self, way, mover));
    write(call, answer, *c_result);
  });
}

gw_status gw_cost_layer_create(gw_world* c_world, gw_cost_layer** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, CostLayer::create(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_cost_layer_of(gw_world* c_world, gw_id c_id, gw_cost_layer** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    CostLayerId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, CostLayer::of(world, id));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_cost_layer_id(const gw_cost_layer* c_layer, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layer, "layer")) return;
    auto& handle = *c_layer;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.id());
    write(call, answer, *c_result);
  });
}

gw_status gw_cost_layer_at(const gw_cost_layer* c_layer, gw_cell c_cell, int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layer, "layer")) return;
    auto& handle = *c_layer;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.at(cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_cost_layer_set(gw_cost_layer* c_layer, gw_cell c_cell, int32_t c_extra) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layer, "layer")) return;
    auto& handle = *c_layer;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    int extra{};
    read(call, c_extra, extra, "extra");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set(cell, extra); }))) return;
  });
}

gw_status gw_cost_layer_set_each(gw_cost_layer* c_layer, const gw_surcharge* c_cells,
                                 size_t c_cell_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layer, "layer")) return;
    auto& handle = *c_layer;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_cells, c_cell_count, "cells"));
    const auto cells = twin<const Surcharge>(handed_on(taken1));
    if (call.refuses(outcome_of([&] { return self.set(cells); }))) return;
  });
}

gw_status gw_cost_layer_fill(gw_cost_layer* c_layer, gw_rect c_area, int32_t c_extra,
                             int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layer, "layer")) return;
    auto& handle = *c_layer;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    int extra{};
    read(call, c_extra, extra, "extra");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.fill(area, extra, floor); }))) return;
  });
}

gw_status gw_cost_layer_paste(gw_cost_layer* c_layer, gw_rect c_area, const int32_t* c_extras,
                              size_t c_extra_count, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layer, "layer")) return;
    auto& handle = *c_layer;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    GW_TAKE(taken1, list(c_extras, c_extra_count, "extras"));
    const auto extras = twin<const int>(handed_on(taken1));
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.paste(area, extras, floor); }))) return;
  });
}

gw_status gw_cost_layer_assign(gw_cost_layer* c_layer, const int32_t* c_extras,
                               size_t c_extra_count, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layer, "layer")) return;
    auto& handle = *c_layer;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_extras, c_extra_count, "extras"));
    const auto extras = twin<const int>(handed_on(taken1));
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.assign(extras, floor); }))) return;
  });
}

gw_status gw_cost_layer_clear(gw_cost_layer* c_layer, int32_t c_extra) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layer, "layer")) return;
    auto& handle = *c_layer;
    [[maybe_unused]] auto& self = handle.object;
    int extra{};
    read(call, c_extra, extra, "extra");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.clear(extra); }))) return;
  });
}

gw_status gw_cost_layer_remove(gw_cost_layer* c_layer) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layer, "layer")) return;
    auto& handle = *c_layer;
    [[maybe_unused]] auto& self = handle.object;
    if (call.refuses(outcome_of([&] { return self.remove(); }))) return;
  });
}

gw_status gw_region_map_create(const gw_world* c_world, gw_id c_mover, gw_region_map** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    std::optional<MoverId> mover{};
    read(call, c_mover, mover, "mover");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, RegionMap(world, mover));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_region_map_name_at(gw_region_map* c_map, gw_cell c_cell, int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.name_at(cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_region_map_contains(gw_region_map* c_map, int32_t c_name, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    int name{};
    read(call, c_name, name, "name");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.contains(name));
    write(call, answer, *c_result);
  });
}

gw_status gw_region_map_region(gw_region_map* c_map, int32_t c_name, gw_region* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    int name{};
    read(call, c_name, name, "name");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.region(name));
    write(call, answer, *c_result);
  });
}

gw_status gw_region_map_names(gw_region_map* c_map, int32_t* c_out, size_t c_capacity,
                              size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.names());
    results.copy(answer);
  });
}

gw_status gw_region_map_cells(gw_region_map* c_map, int32_t c_name, gw_cell* c_out,
                              size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    int name{};
    read(call, c_name, name, "name");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.cells(name));
    results.copy(answer);
  });
}

gw_status gw_region_map_changed(gw_region_map* c_map, int32_t* c_out, size_t c_capacity,
                                size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.changed());
    results.copy(answer);
  });
}

gw_status gw_region_map_clear_changed(gw_region_map* c_map) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.refuses(outcome_of([&] { return self.clear_changed(); }))) return;
  });
}

gw_status gw_region_map_copy_labels(gw_region_map* c_map, int32_t* c_labels, size_t c_label_count,
                                    int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_labels, c_label_count, "labels"));
    const auto labels = twin<int>(handed_on(taken1));
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.copy_labels(labels, floor); }))) return;
  });
}

gw_status gw_region_map_mover(const gw_region_map* c_map, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.mover());
    write(call, answer, *c_result);
  });
}

gw_status gw_region_map_to_bytes(const gw_region_map* c_map, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_region_map_from_bytes(const gw_world* c_world, const uint8_t* c_bytes,
                                   size_t c_byte_count, gw_region_map** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, RegionMap::from_bytes(world, bytes));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_region_map_clone(const gw_region_map* c_map, const gw_world* c_world,
                              gw_region_map** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.clone(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_region_map_copy_from(gw_region_map* c_map, const gw_region_map* c_other) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_other, "other")) return;
    auto& other = *call.hold(c_other);
    if (call.refuses(outcome_of([&] { return self.copy_from(other); }))) return;
  });
}

gw_status gw_sight_create(const gw_world* c_world, gw_sight** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Sight(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_sight_compute(gw_sight* c_sight, gw_cell c_eye, const gw_sight_options* c_options) {
  return guarded([&](Call& call) {
    if (call.lacks(c_sight, "sight")) return;
    auto& handle = *c_sight;
    [[maybe_unused]] auto& self = handle.object;
    Cell eye{};
    read(call, c_eye, eye, "eye");
    SightOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.compute(eye, options); }))) return;
  });
}

gw_status gw_sight_is_visible(const gw_sight* c_sight, gw_cell c_cell, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_sight, "sight")) return;
    auto& handle = *c_sight;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.is_visible(cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_sight_visible_cells(const gw_sight* c_sight, gw_cell* c_out, size_t c_capacity,
                                 size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_sight, "sight")) return;
    auto& handle = *c_sight;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    auto& out = call.scratch<std::vector<Cell>>();
    if (call.refuses(outcome_of([&] { return self.visible_cells(out); }))) return;
    results.copy(out);
  });
}

gw_status gw_sight_copy_mask(const gw_sight* c_sight, uint8_t* c_mask, size_t c_mask_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_sight, "sight")) return;
    auto& handle = *c_sight;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_mask, c_mask_count, "mask"));
    const auto mask = twin<std::uint8_t>(handed_on(taken1));
    if (call.refuses(outcome_of([&] { return self.copy_mask(mask); }))) return;
  });
}

gw_status gw_sight_sees(const gw_sight* c_sight, gw_cell c_from, gw_cell c_to,
                        const gw_sight_options* c_options, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_sight, "sight")) return;
    auto& handle = *c_sight;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    SightOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.sees(from, to, options));
    write(call, answer, *c_result);
  });
}

gw_status gw_sight_line(const gw_sight* c_sight, gw_cell c_from, gw_cell c_to,
                        const gw_sight_options* c_options, gw_cell* c_out, size_t c_capacity,
                        size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_sight, "sight")) return;
    auto& handle = *c_sight;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    SightOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    auto& out = call.scratch<std::vector<Cell>>();
    if (call.refuses(outcome_of([&] { return self.line(from, to, options, out); }))) return;
    results.copy(out);
  });
}

gw_status gw_sight_vantage_cells(gw_sight* c_sight, gw_cell c_target,
                                 const gw_vantage_options* c_options, gw_cell* c_out,
                                 size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_sight, "sight")) return;
    auto& handle = *c_sight;
    [[maybe_unused]] auto& self = handle.object;
    Cell target{};
    read(call, c_target, target, "target");
    VantageOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    auto& out = call.scratch<std::vector<Cell>>();
    if (call.refuses(outcome_of([&] { return self.vantage_cells(target, options, out); }))) return;
    results.copy(out);
  });
}

gw_status gw_field_create(const gw_world* c_world, gw_id c_mover, gw_field** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    std::optional<MoverId> mover{};
    read(call, c_mover, mover, "mover");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Field(world, mover));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_field_add_goal(gw_field* c_field, gw_cell c_cell, gw_cost c_start) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    Cost start{};
    read(call, c_start, start, "start");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.add_goal(cell, start); }))) return;
  });
}

gw_status gw_field_remove_goal(gw_field* c_field, gw_cell c_cell) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.remove_goal(cell); }))) return;
  });
}

gw_status gw_field_update(gw_field* c_field, int64_t c_budget) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    Work budget{};
    read(call, c_budget, budget, "budget");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.update(budget); }))) return;
  });
}

gw_status gw_field_blend(gw_field* c_field, const gw_desire* c_desires, size_t c_desire_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    auto& desires = call.scratch<std::vector<Desire>>();
    read_list(call, c_desires, c_desire_count, desires, "desires");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.blend(desires); }))) return;
  });
}

gw_status gw_field_to_bytes(const gw_field* c_field, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_field_from_bytes(const gw_world* c_world, const uint8_t* c_bytes, size_t c_byte_count,
                              gw_field** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Field::from_bytes(world, bytes));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_field_clone(const gw_field* c_field, const gw_world* c_world, gw_field** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.clone(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_field_copy_from(gw_field* c_field, const gw_field* c_other) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_other, "other")) return;
    auto& other = *call.hold(c_other);
    if (call.refuses(outcome_of([&] { return self.copy_from(other); }))) return;
  });
}

gw_status gw_field_mover(const gw_field* c_field, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.mover());
    write(call, answer, *c_result);
  });
}

gw_status gw_field_goals(const gw_field* c_field, gw_goal* c_out, size_t c_capacity,
                         size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.goals());
    results.copy(answer);
  });
}

gw_status gw_field_flow(const gw_field* c_field, int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.flow());
    write(call, answer, *c_result);
  });
}

gw_status gw_field_max_cost(const gw_field* c_field, gw_cost* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.max_cost());
    write(call, answer, *c_result);
  });
}

gw_status gw_field_overlay(const gw_field* c_field, gw_overlay* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.overlay());
    write(call, answer, *c_result);
  });
}

gw_status gw_field_is_final(const gw_field* c_field, gw_cell c_cell, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.is_final(cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_field_cost(const gw_field* c_field, const gw_cell* c_cells, size_t c_cell_count,
                        gw_cost* c_results) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_cells, c_cell_count, "cells"));
    const auto cells = twin<const Cell>(handed_on(taken1));
    GW_TAKE(taken2, list(c_results, cells.size(), "results"));
    auto* result = handed_on(taken2).data();
    for (const auto& cell : cells) {
      GW_TAKE(taken3, self.cost(cell));
      GW_TAKE(answer, handed_on(taken3).value_or(no_way));
      write(call, answer, *result++);
    }
  });
}

gw_status gw_field_next(const gw_field* c_field, const gw_cell* c_cells, size_t c_cell_count,
                        gw_cell* c_results) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_cells, c_cell_count, "cells"));
    const auto cells = twin<const Cell>(handed_on(taken1));
    GW_TAKE(taken2, list(c_results, cells.size(), "results"));
    auto* result = handed_on(taken2).data();
    for (const auto& cell : cells) {
      GW_TAKE(answer, self.next(cell));
      write(call, answer, *result++);
    }
  });
}

gw_status gw_field_advance(const gw_field* c_field, const gw_cell* c_cells, size_t c_cell_count,
                           gw_cell* c_results) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_cells, c_cell_count, "cells"));
    const auto cells = twin<const Cell>(handed_on(taken1));
    GW_TAKE(taken2, list(c_results, cells.size(), "results"));
    auto* result = handed_on(taken2).data();
    for (const auto& cell : cells) {
      GW_TAKE(answer, self.next(cell).value_or(cell));
      write(call, answer, *result++);
    }
  });
}

gw_status gw_field_next_free(const gw_field* c_field, gw_cell c_cell, gw_cell_test c_is_free,
                             void* c_user, gw_cell* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.lacks(c_is_free, "is_free")) return;
    const auto is_free = adapt<bool(Cell)>(c_is_free, c_user);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.next(cell, is_free));
    write(call, answer, *c_result);
  });
}

gw_status gw_field_best_steps(const gw_field* c_field, gw_cell c_cell, gw_cell* c_out,
                              size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    auto& out = call.scratch<std::vector<Cell>>();
    if (call.refuses(outcome_of([&] { return self.best_steps(cell, out); }))) return;
    results.copy(out);
  });
}

gw_status gw_field_route(const gw_field* c_field, gw_cell c_cell, gw_cell* c_out, size_t c_capacity,
                         size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    auto& out = call.scratch<std::vector<Cell>>();
    if (call.refuses(outcome_of([&] { return self.route(cell, out); }))) return;
    results.copy(out);
  });
}

gw_status gw_field_nearest_goal(const gw_field* c_field, gw_cell c_cell, gw_cell* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.nearest_goal(cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_field_farthest(const gw_field* c_field, gw_cell* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.farthest());
    write(call, answer, *c_result);
  });
}

gw_status gw_field_cells_between(const gw_field* c_field, gw_cost c_least, gw_cost c_most,
                                 gw_cell* c_out, size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    Cost least{};
    read(call, c_least, least, "least");
    Cost most{};
    read(call, c_most, most, "most");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    auto& out = call.scratch<std::vector<Cell>>();
    if (call.refuses(outcome_of([&] { return self.cells_between(least, most, out); }))) return;
    results.copy(out);
  });
}

gw_status gw_field_to_text(const gw_field* c_field, int32_t c_floor, char* c_out, size_t c_capacity,
                           size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.to_text(floor));
    results.fill(answer);
  });
}

gw_status gw_field_get_info(const gw_field* c_field, gw_field_info* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, gw_field_info{self.work_done(), self.memory_bytes(), self.step_cost(),
                                  self.is_current()});
    write(call, answer, *c_result);
  });
}

gw_status gw_field_compute(gw_field* c_field, const gw_goal* c_goals, size_t c_goal_count,
                           const gw_field_options* c_options) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_goals, c_goal_count, "goals"));
    const auto goals = twin<const Goal>(handed_on(taken1));
    FieldOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.compute(goals, options); }))) return;
  });
}

gw_status gw_field_compute_from_array(gw_field* c_field, const gw_cost* c_starts,
                                      size_t c_start_count, int32_t c_floor,
                                      const gw_field_options* c_options) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_starts, c_start_count, "starts"));
    const auto starts = twin<const Cost>(handed_on(taken1));
    int floor{};
    read(call, c_floor, floor, "floor");
    FieldOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.compute_from_array(starts, floor, options); })))
      return;
  });
}

gw_status gw_field_flee_from(gw_field* c_field, const gw_field* c_threats,
                             const gw_flee_options* c_options) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_threats, "threats")) return;
    auto& threats = *call.hold(c_threats);
    FleeOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.flee_from(threats, options); }))) return;
  });
}

gw_status gw_field_copy_costs(const gw_field* c_field, gw_cost* c_costs, size_t c_cost_count,
                              int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_costs, c_cost_count, "costs"));
    const auto costs = twin<Cost>(handed_on(taken1));
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.copy_costs(costs, floor); }))) return;
  });
}

gw_status gw_field_copy_arrows(const gw_field* c_field, gw_arrow* c_arrows, size_t c_arrow_count,
                               int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_field, "field")) return;
    auto& handle = *c_field;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_arrows, c_arrow_count, "arrows"));
    const auto arrows = twin<Arrow>(handed_on(taken1));
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.copy_arrows(arrows, floor); }))) return;
  });
}

gw_status gw_most_desired_step(const gw_desire* c_desires, size_t c_desire_count, gw_cell c_cell,
                               gw_cell* c_result) {
  return guarded([&](Call& call) {
    auto& desires = call.scratch<std::vector<Desire>>();
    read_list(call, c_desires, c_desire_count, desires, "desires");
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, most_desired_step(desires, cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_hunts_create(const gw_world* c_world, const gw_hunt_options* c_options,
                          gw_hunts** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    HuntOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Hunts(world, options));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_hunts_add(gw_hunts* c_hunts, gw_cell c_at, gw_id c_mover, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    Cell at{};
    read(call, c_at, at, "at");
    std::optional<MoverId> mover{};
    read(call, c_mover, mover, "mover");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.add(at, mover));
    write(call, answer, *c_result);
  });
}

gw_status gw_hunts_move(gw_hunts* c_hunts, gw_id c_creature, gw_cell c_to) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    CreatureId creature{};
    read(call, c_creature, creature, "creature");
    Cell to{};
    read(call, c_to, to, "to");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.move(creature, to); }))) return;
  });
}

gw_status gw_hunts_remove(gw_hunts* c_hunts, gw_id c_creature) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    CreatureId creature{};
    read(call, c_creature, creature, "creature");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.remove(creature); }))) return;
  });
}

gw_status gw_hunts_hunt(gw_hunts* c_hunts, gw_id c_hunter, gw_id c_target) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    CreatureId hunter{};
    read(call, c_hunter, hunter, "hunter");
    CreatureId target{};
    read(call, c_target, target, "target");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.hunt(hunter, target); }))) return;
  });
}

gw_status gw_hunts_stop(gw_hunts* c_hunts, gw_id c_hunter) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    CreatureId hunter{};
    read(call, c_hunter, hunter, "hunter");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.stop(hunter); }))) return;
  });
}

gw_status gw_hunts_update(gw_hunts* c_hunts) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    if (call.refuses(outcome_of([&] { return self.update(); }))) return;
  });
}

gw_status gw_hunts_next(const gw_hunts* c_hunts, const gw_id* c_hunters, size_t c_hunter_count,
                        gw_cell* c_results) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    auto& hunters = call.scratch<std::vector<CreatureId>>();
    read_list(call, c_hunters, c_hunter_count, hunters, "hunters");
    if (call.has_failed()) return;
    GW_TAKE(taken1, list(c_results, hunters.size(), "results"));
    auto* result = handed_on(taken1).data();
    for (const auto& hunter : hunters) {
      GW_TAKE(answer, self.next(hunter));
      write(call, answer, *result++);
    }
  });
}

gw_status gw_hunts_cost(const gw_hunts* c_hunts, const gw_id* c_hunters, size_t c_hunter_count,
                        gw_cost* c_results) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    auto& hunters = call.scratch<std::vector<CreatureId>>();
    read_list(call, c_hunters, c_hunter_count, hunters, "hunters");
    if (call.has_failed()) return;
    GW_TAKE(taken1, list(c_results, hunters.size(), "results"));
    auto* result = handed_on(taken1).data();
    for (const auto& hunter : hunters) {
      GW_TAKE(taken2, self.cost(hunter));
      GW_TAKE(answer, handed_on(taken2).value_or(no_way));
      write(call, answer, *result++);
    }
  });
}

gw_status gw_hunts_copy_costs(const gw_hunts* c_hunts, gw_id c_hunter, gw_cost* c_costs,
                              size_t c_cost_count, int32_t c_floor, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    CreatureId hunter{};
    read(call, c_hunter, hunter, "hunter");
    GW_TAKE(taken1, list(c_costs, c_cost_count, "costs"));
    const auto costs = twin<Cost>(handed_on(taken1));
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, copy_hunt(self, hunter, costs, floor));
    write(call, answer, *c_result);
  });
}

gw_status gw_hunts_contains(const gw_hunts* c_hunts, gw_id c_id, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    CreatureId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.contains(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_hunts_counters(const gw_hunts* c_hunts, gw_hunt_counters* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.counters());
    write(call, answer, *c_result);
  });
}

gw_status gw_hunts_get_options(const gw_hunts* c_hunts, gw_hunt_options* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.options());
    write(call, answer, *c_result);
  });
}

gw_status gw_hunts_creatures(const gw_hunts* c_hunts, gw_id* c_out, size_t c_capacity,
                             size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.creatures());
    results.fill(answer);
  });
}

gw_status gw_hunts_cell(const gw_hunts* c_hunts, gw_id c_creature, gw_cell* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    CreatureId creature{};
    read(call, c_creature, creature, "creature");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.cell(creature));
    write(call, answer, *c_result);
  });
}

gw_status gw_hunts_mover(const gw_hunts* c_hunts, gw_id c_creature, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    CreatureId creature{};
    read(call, c_creature, creature, "creature");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.mover(creature));
    write(call, answer, *c_result);
  });
}

gw_status gw_hunts_target(const gw_hunts* c_hunts, gw_id c_hunter, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    CreatureId hunter{};
    read(call, c_hunter, hunter, "hunter");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.target(hunter));
    write(call, answer, *c_result);
  });
}

gw_status gw_hunts_to_bytes(const gw_hunts* c_hunts, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_hunts_from_bytes(const gw_world* c_world, const uint8_t* c_bytes, size_t c_byte_count,
                              gw_hunts** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Hunts::from_bytes(world, bytes));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_hunts_clone(const gw_hunts* c_hunts, const gw_world* c_world, gw_hunts** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.clone(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_hunts_copy_from(gw_hunts* c_hunts, const gw_hunts* c_other) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hunts, "hunts")) return;
    auto& handle = *c_hunts;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_other, "other")) return;
    auto& other = *call.hold(c_other);
    if (call.refuses(outcome_of([&] { return self.copy_from(other); }))) return;
  });
}

gw_status gw_scout_create(const gw_world* c_world, gw_id c_mover, gw_scout** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    std::optional<MoverId> mover{};
    read(call, c_mover, mover, "mover");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Scout(world, mover));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_path_create(gw_path** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Path());
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_path_get_info(const gw_path* c_path, gw_path_info* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    auto& handle = *c_path;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, path_info(self));
    write(call, answer, *c_result);
  });
}

gw_status gw_path_assign(gw_path* c_path, const gw_cell* c_cells, size_t c_cell_count,
                         const gw_cell* c_waypoints, size_t c_waypoint_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    auto& handle = *c_path;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_cells, c_cell_count, "cells"));
    const auto cells = twin<const Cell>(handed_on(taken1));
    GW_TAKE(taken2, list(c_waypoints, c_waypoint_count, "waypoints"));
    const auto waypoints = twin<const Cell>(handed_on(taken2));
    if (call.refuses(outcome_of([&] { return assign_route(self, cells, waypoints); }))) return;
  });
}

gw_status gw_path_cells(const gw_path* c_path, gw_cell* c_out, size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    auto& handle = *c_path;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.cells);
    results.copy(answer);
  });
}

gw_status gw_path_waypoints(const gw_path* c_path, gw_cell* c_out, size_t c_capacity,
                            size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    auto& handle = *c_path;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.waypoints);
    results.copy(answer);
  });
}

gw_status gw_path_goal(const gw_path* c_path, gw_cell* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    auto& handle = *c_path;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.goal);
    write(call, answer, *c_result);
  });
}

gw_status gw_landmarks_create(const gw_world* c_world, gw_id c_mover, gw_landmarks** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    std::optional<MoverId> mover{};
    read(call, c_mover, mover, "mover");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Landmarks(world, mover));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_landmarks_update(gw_landmarks* c_landmarks, int64_t c_budget) {
  return guarded([&](Call& call) {
    if (call.lacks(c_landmarks, "landmarks")) return;
    auto& handle = *c_landmarks;
    [[maybe_unused]] auto& self = handle.object;
    Work budget{};
    read(call, c_budget, budget, "budget");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.update(budget); }))) return;
  });
}

gw_status gw_landmarks_work_done(const gw_landmarks* c_landmarks, int64_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_landmarks, "landmarks")) return;
    auto& handle = *c_landmarks;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.work_done());
    write(call, answer, *c_result);
  });
}

gw_status gw_landmarks_get_info(const gw_landmarks* c_landmarks, gw_landmarks_info* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_landmarks, "landmarks")) return;
    auto& handle = *c_landmarks;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, gw_landmarks_info{self.is_current(), self.is_safe(), self.memory_bytes()});
    write(call, answer, *c_result);
  });
}

gw_status gw_hierarchy_create(const gw_world* c_world, gw_id c_mover, gw_hierarchy** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    std::optional<MoverId> mover{};
    read(call, c_mover, mover, "mover");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Hierarchy(world, mover));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_hierarchy_update(gw_hierarchy* c_hierarchy, int64_t c_budget) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hierarchy, "hierarchy")) return;
    auto& handle = *c_hierarchy;
    [[maybe_unused]] auto& self = handle.object;
    Work budget{};
    read(call, c_budget, budget, "budget");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.update(budget); }))) return;
  });
}

gw_status gw_hierarchy_remember(gw_hierarchy* c_hierarchy, gw_rect c_area, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hierarchy, "hierarchy")) return;
    auto& handle = *c_hierarchy;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.remember(area, floor); }))) return;
  });
}

gw_status gw_hierarchy_forget(gw_hierarchy* c_hierarchy, gw_rect c_area, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hierarchy, "hierarchy")) return;
    auto& handle = *c_hierarchy;
    [[maybe_unused]] auto& self = handle.object;
    Rect area{};
    read(call, c_area, area, "area");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.forget(area, floor); }))) return;
  });
}

gw_status gw_hierarchy_to_bytes(const gw_hierarchy* c_hierarchy, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hierarchy, "hierarchy")) return;
    auto& handle = *c_hierarchy;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_hierarchy_from_bytes(const gw_world* c_world, const uint8_t* c_bytes,
                                  size_t c_byte_count, gw_hierarchy** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Hierarchy::from_bytes(world, bytes));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_hierarchy_is_current(const gw_hierarchy* c_hierarchy, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hierarchy, "hierarchy")) return;
    auto& handle = *c_hierarchy;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.is_current());
    write(call, answer, *c_result);
  });
}

gw_status gw_hierarchy_work_done(const gw_hierarchy* c_hierarchy, int64_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hierarchy, "hierarchy")) return;
    auto& handle = *c_hierarchy;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.work_done());
    write(call, answer, *c_result);
  });
}

gw_status gw_hierarchy_memory_bytes(const gw_hierarchy* c_hierarchy, size_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_hierarchy, "hierarchy")) return;
    auto& handle = *c_hierarchy;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.memory_bytes());
    write(call, answer, *c_result);
  });
}

gw_status gw_goal_set_create(const gw_world* c_world, const gw_goal_set_options* c_options,
                             gw_goal_set** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    GoalSetOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, GoalSet::create(world, options));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_goal_set_add(gw_goal_set* c_set, gw_cell c_cell) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.add(cell); }))) return;
  });
}

gw_status gw_goal_set_add_each(gw_goal_set* c_set, const gw_cell* c_cells, size_t c_cell_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(taken1, list(c_cells, c_cell_count, "cells"));
    const auto cells = twin<const Cell>(handed_on(taken1));
    if (call.refuses(outcome_of([&] { return self.add_each(cells); }))) return;
  });
}

gw_status gw_goal_set_remove(gw_goal_set* c_set, gw_cell c_cell) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.remove(cell); }))) return;
  });
}

gw_status gw_goal_set_clear(gw_goal_set* c_set) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    if (call.refuses(outcome_of([&] { return self.clear(); }))) return;
  });
}

gw_status gw_goal_set_count(const gw_goal_set* c_set, gw_cell c_cell, size_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.count(cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_goal_set_size(const gw_goal_set* c_set, size_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.size());
    write(call, answer, *c_result);
  });
}

gw_status gw_goal_set_cells(const gw_goal_set* c_set, gw_cell* c_out, size_t c_capacity,
                            size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.cells());
    results.copy(answer);
  });
}

gw_status gw_goal_set_get_options(const gw_goal_set* c_set, gw_goal_set_options* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.options());
    write(call, answer, *c_result);
  });
}

gw_status gw_goal_set_to_bytes(const gw_goal_set* c_set, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_goal_set_from_bytes(const gw_world* c_world, const uint8_t* c_bytes,
                                 size_t c_byte_count, gw_goal_set** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, GoalSet::from_bytes(world, bytes));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_goal_set_clone(const gw_goal_set* c_set, const gw_world* c_world,
                            gw_goal_set** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.clone(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_goal_set_copy_from(gw_goal_set* c_set, const gw_goal_set* c_other) {
  return guarded([&](Call& call) {
    if (call.lacks(c_set, "set")) return;
    auto& handle = *c_set;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_other, "other")) return;
    auto& other = *call.hold(c_other);
    if (call.refuses(outcome_of([&] { return self.copy_from(other); }))) return;
  });
}

gw_status gw_finder_create(const gw_world* c_world, gw_id c_mover, gw_finder** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    std::optional<MoverId> mover{};
    read(call, c_mover, mover, "mover");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Finder(world, mover));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_finder_work_done(const gw_finder* c_finder, int64_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_finder, "finder")) return;
    auto& handle = *c_finder;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.work_done());
    write(call, answer, *c_result);
  });
}

gw_status gw_finder_can_walk_straight(const gw_finder* c_finder, gw_cell c_from, gw_cell c_to,
                                      gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_finder, "finder")) return;
    auto& handle = *c_finder;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.can_walk_straight(from, to));
    write(call, answer, *c_result);
  });
}

gw_status gw_finder_estimate(gw_finder* c_finder, gw_cell c_from, gw_cell c_to,
                             const gw_hierarchy* c_hierarchy, gw_cost* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_finder, "finder")) return;
    auto& handle = *c_finder;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    if (call.lacks(c_hierarchy, "hierarchy")) return;
    auto& hierarchy = *call.hold(c_hierarchy);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(taken1, self.estimate(from, to, hierarchy));
    GW_TAKE(answer, handed_on(taken1).value_or(no_way));
    write(call, answer, *c_result);
  });
}

gw_status gw_finder_outline(gw_finder* c_finder, gw_cell c_from, gw_cell c_to,
                            const gw_hierarchy* c_hierarchy, int32_t c_spacing, gw_cell* c_out,
                            size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_finder, "finder")) return;
    auto& handle = *c_finder;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    Cell to{};
    read(call, c_to, to, "to");
    if (call.lacks(c_hierarchy, "hierarchy")) return;
    auto& hierarchy = *call.hold(c_hierarchy);
    int spacing{};
    read(call, c_spacing, spacing, "spacing");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    auto& out = call.scratch<std::vector<Cell>>();
    if (call.refuses(outcome_of([&] { return self.outline(from, to, hierarchy, spacing, out); })))
      return;
    results.copy(out);
  });
}

gw_status gw_finder_find(gw_finder* c_finder, const gw_path_query* c_query,
                         const gw_path_options* c_options, gw_path* c_path) {
  return guarded([&](Call& call) {
    if (call.lacks(c_finder, "finder")) return;
    auto& handle = *c_finder;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_query, "query")) return;
    auto& query = *c_query;
    PathOptions options{};
    read_pointer(call, c_options, options);
    if (call.lacks(c_path, "path")) return;
    auto& path = *call.hold(c_path);
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, 0);
    if (call.refuses(outcome_of([&] { return find_route(self, query, options, path); }))) return;
    call.keep(handle.kept, 0);
  });
}

gw_status gw_finder_find_each(gw_finder* c_finder, const gw_path_query* c_queries,
                              size_t c_query_count, const gw_path_options* c_options,
                              gw_path* const* c_paths) {
  return guarded([&](Call& call) {
    if (call.lacks(c_finder, "finder")) return;
    auto& handle = *c_finder;
    [[maybe_unused]] auto& self = handle.object;
    GW_TAKE(queries, list(c_queries, c_query_count, "queries"));
    PathOptions options{};
    read_pointer(call, c_options, options);
    const auto paths = c_paths;
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, 0);
    if (call.refuses(outcome_of([&] { return find_routes(call, self, queries, options, paths); })))
      return;
    call.keep(handle.kept, 0);
  });
}

gw_status gw_finder_find_nearest(gw_finder* c_finder, gw_cell c_from, const gw_goal_set* c_goals,
                                 const gw_path_options* c_options, gw_path* c_path) {
  return guarded([&](Call& call) {
    if (call.lacks(c_finder, "finder")) return;
    auto& handle = *c_finder;
    [[maybe_unused]] auto& self = handle.object;
    Cell from{};
    read(call, c_from, from, "from");
    if (call.lacks(c_goals, "goals")) return;
    auto& goals = *call.hold(c_goals);
    PathOptions options{};
    read_pointer(call, c_options, options);
    if (call.lacks(c_path, "path")) return;
    auto& path = *call.hold(c_path);
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, 0);
    if (call.refuses(outcome_of([&] { return self.find_nearest(from, goals, options, path); })))
      return;
    call.keep(handle.kept, 0);
  });
}

gw_status gw_finder_resume(gw_finder* c_finder, gw_path* c_path, int64_t c_budget) {
  return guarded([&](Call& call) {
    if (call.lacks(c_finder, "finder")) return;
    auto& handle = *c_finder;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_path, "path")) return;
    auto& path = *call.hold(c_path);
    Work budget{};
    read(call, c_budget, budget, "budget");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.resume(path, budget); }))) return;
  });
}

gw_status gw_finder_first_broken_step(const gw_finder* c_finder, gw_path* c_path,
                                      int64_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_finder, "finder")) return;
    auto& handle = *c_finder;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_path, "path")) return;
    auto& path = *call.hold(c_path);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, index_or_none(self.first_broken_step(path)));
    write(call, answer, *c_result);
  });
}

gw_status gw_turn_rules_preset(int32_t c_game, gw_turn_rules* c_result) {
  return guarded([&](Call& call) {
    GW_TAKE(game, choice(c_game, 3, "game"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, rules_of(game));
    write(call, answer, *c_result);
  });
}

gw_status gw_turn_layers_create(const gw_world* c_world, gw_turn_layers** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, TurnLayers(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_turn_layers_assign(gw_turn_layers* c_layers, int32_t c_layer, const int32_t* c_values,
                                size_t c_value_count, int32_t c_floor) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layers, "layers")) return;
    auto& handle = *c_layers;
    [[maybe_unused]] auto& self = handle.object;
    TurnLayer layer{};
    read(call, c_layer, layer, "layer");
    GW_TAKE(taken1, list(c_values, c_value_count, "values"));
    const auto values = twin<const int>(handed_on(taken1));
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.assign(layer, values, floor); }))) return;
  });
}

gw_status gw_turn_layers_set(gw_turn_layers* c_layers, int32_t c_layer, gw_cell c_cell,
                             int32_t c_value) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layers, "layers")) return;
    auto& handle = *c_layers;
    [[maybe_unused]] auto& self = handle.object;
    TurnLayer layer{};
    read(call, c_layer, layer, "layer");
    Cell cell{};
    read(call, c_cell, cell, "cell");
    int value{};
    read(call, c_value, value, "value");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set(layer, cell, value); }))) return;
  });
}

gw_status gw_turn_layers_get(const gw_turn_layers* c_layers, int32_t c_layer, gw_cell c_cell,
                             int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layers, "layers")) return;
    auto& handle = *c_layers;
    [[maybe_unused]] auto& self = handle.object;
    TurnLayer layer{};
    read(call, c_layer, layer, "layer");
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.get(layer, cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_turn_layers_clear(gw_turn_layers* c_layers, int32_t c_layer) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layers, "layers")) return;
    auto& handle = *c_layers;
    [[maybe_unused]] auto& self = handle.object;
    TurnLayer layer{};
    read(call, c_layer, layer, "layer");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.clear(layer); }))) return;
  });
}

gw_status gw_turn_layers_to_bytes(const gw_turn_layers* c_layers, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layers, "layers")) return;
    auto& handle = *c_layers;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_turn_layers_from_bytes(const gw_world* c_world, const uint8_t* c_bytes,
                                    size_t c_byte_count, gw_turn_layers** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, TurnLayers::from_bytes(world, bytes));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_turn_layers_clone(const gw_turn_layers* c_layers, const gw_world* c_world,
                               gw_turn_layers** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layers, "layers")) return;
    auto& handle = *c_layers;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.clone(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_turn_layers_copy_from(gw_turn_layers* c_layers, const gw_turn_layers* c_other) {
  return guarded([&](Call& call) {
    if (call.lacks(c_layers, "layers")) return;
    auto& handle = *c_layers;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_other, "other")) return;
    auto& other = *call.hold(c_other);
    if (call.refuses(outcome_of([&] { return self.copy_from(other); }))) return;
  });
}

gw_status gw_turn_search_create(const gw_world* c_world, gw_turn_search** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, TurnSearch(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_turn_search_position(gw_turn_search* c_search, const gw_unit* c_unit, gw_cell c_goal,
                                  const gw_turn_options* c_options, gw_turn_step* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_unit, "unit")) return;
    Unit unit{};
    read_pointer(call, c_unit, unit);
    Cell goal{};
    read(call, c_goal, goal, "goal");
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(answer, self.position(unit, goal, options));
    call.keep(handle.kept, 0);
    write(call, answer, *c_result);
  });
}

gw_status gw_turn_search_arrivals(gw_turn_search* c_search, const gw_unit* c_units,
                                  size_t c_unit_count, gw_cell c_target,
                                  const gw_turn_options* c_options, gw_turn_step* c_results) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    auto& units = call.scratch<std::vector<Unit>>();
    read_list(call, c_units, c_unit_count, units, "units");
    Cell target{};
    read(call, c_target, target, "target");
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    GW_TAKE(taken1, list(c_results, units.size(), "results"));
    auto* result = handed_on(taken1).data();
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(answer, self.arrivals(units, target, options));
    call.keep(handle.kept, 0);
    for (const auto& item : answer) write(call, item, *result++);
  });
}

gw_status gw_turn_search_range(gw_turn_search* c_search, const gw_unit* c_unit,
                               const gw_turn_options* c_options, gw_turn_step* c_out,
                               size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_unit, "unit")) return;
    Unit unit{};
    read_pointer(call, c_unit, unit);
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(answer, self.range(unit, options));
    call.keep(handle.kept, 0);
    results.fill(answer);
  });
}

gw_status gw_turn_search_threats(gw_turn_search* c_search, const gw_unit* c_enemies,
                                 size_t c_enemy_count, gw_hit_test c_can_hit, void* c_user,
                                 const gw_turn_options* c_options, gw_threat* c_out,
                                 size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    auto& enemies = call.scratch<std::vector<Unit>>();
    read_list(call, c_enemies, c_enemy_count, enemies, "enemies");
    std::function<bool(Cell, Cell)> can_hit;
    read_callback(c_can_hit, c_user, can_hit);
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(answer, threats_of(self, enemies, can_hit, options));
    call.keep(handle.kept, 0);
    results.copy(answer);
  });
}

gw_status gw_turn_search_strikes(gw_turn_search* c_search, const gw_unit* c_enemies,
                                 size_t c_enemy_count, gw_hit_test c_can_hit, void* c_user,
                                 const gw_turn_options* c_options, gw_strike* c_out,
                                 size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    auto& enemies = call.scratch<std::vector<Unit>>();
    read_list(call, c_enemies, c_enemy_count, enemies, "enemies");
    std::function<bool(Cell, Cell)> can_hit;
    read_callback(c_can_hit, c_user, can_hit);
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(answer, strikes_of(self, enemies, can_hit, options));
    call.keep(handle.kept, 0);
    results.copy(answer);
  });
}

gw_status gw_turn_search_path(gw_turn_search* c_search, const gw_unit* c_unit,
                              const gw_cell* c_goals, size_t c_goal_count,
                              const gw_turn_options* c_options, gw_turn_step* c_out,
                              size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_unit, "unit")) return;
    Unit unit{};
    read_pointer(call, c_unit, unit);
    GW_TAKE(taken1, list(c_goals, c_goal_count, "goals"));
    const auto goals = twin<const Cell>(handed_on(taken1));
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(taken2, self.path(unit, goals, options, self.last));
    GW_TAKE(answer, (std::span(self.last.steps)));
    call.keep(handle.kept, 0);
    results.fill(answer);
  });
}

gw_status gw_turn_search_path_where(gw_turn_search* c_search, const gw_unit* c_unit,
                                    gw_cell_test c_wanted, void* c_user,
                                    const gw_turn_options* c_options, gw_turn_step* c_out,
                                    size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_unit, "unit")) return;
    Unit unit{};
    read_pointer(call, c_unit, unit);
    if (call.lacks(c_wanted, "wanted")) return;
    const auto wanted = adapt<bool(Cell)>(c_wanted, c_user);
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(taken1, self.path(unit, wanted, options, self.last));
    GW_TAKE(answer, (std::span(self.last.steps)));
    call.keep(handle.kept, 0);
    results.fill(answer);
  });
}

gw_status gw_turn_search_attack_tiles(gw_turn_search* c_search, const gw_unit* c_unit,
                                      const gw_cell* c_listed, size_t c_listed_count,
                                      const gw_turn_options* c_options, gw_turn_step* c_out,
                                      size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_unit, "unit")) return;
    Unit unit{};
    read_pointer(call, c_unit, unit);
    GW_TAKE(taken1, list(c_listed, c_listed_count, "listed"));
    const auto listed = twin<const Cell>(handed_on(taken1));
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(answer, self.attack_tiles(unit, listed, options));
    call.keep(handle.kept, 0);
    results.fill(answer);
  });
}

gw_status gw_turn_search_attack_tiles_where(gw_turn_search* c_search, const gw_unit* c_unit,
                                            gw_cell_test c_can_attack, void* c_user,
                                            const gw_turn_options* c_options, gw_turn_step* c_out,
                                            size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_unit, "unit")) return;
    Unit unit{};
    read_pointer(call, c_unit, unit);
    if (call.lacks(c_can_attack, "can_attack")) return;
    const auto can_attack = adapt<bool(Cell)>(c_can_attack, c_user);
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(answer, self.attack_tiles(unit, can_attack, options));
    call.keep(handle.kept, 0);
    results.fill(answer);
  });
}

gw_status gw_turn_search_walk(gw_turn_search* c_search, const gw_unit* c_unit,
                              const gw_turn_step* c_plan, size_t c_plan_count,
                              const gw_turn_options* c_options, gw_walk_outcome* c_outcome,
                              gw_turn_step* c_out, size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_unit, "unit")) return;
    Unit unit{};
    read_pointer(call, c_unit, unit);
    auto& plan = call.scratch<std::vector<TurnStep>>();
    read_list(call, c_plan, c_plan_count, plan, "plan");
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.lacks(c_outcome, "outcome")) return;
    auto& outcome = *c_outcome;
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(taken1, self.walk(unit, {TurnStatus::found, plan}, options));
    GW_TAKE(answer, outcome_and_steps(handed_on(taken1), outcome));
    call.keep(handle.kept, 0);
    results.fill(answer);
  });
}

gw_status gw_turn_search_explore(gw_turn_search* c_search, const gw_unit* c_unit,
                                 const gw_turn_options* c_options) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_unit, "unit")) return;
    Unit unit{};
    read_pointer(call, c_unit, unit);
    TurnOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, 0);
    GW_TAKE(taken1, self.explore(unit, options));
    if (call.refuses(outcome_of([&] { return void(self.tiles = handed_on(taken1)); }))) return;
    call.keep(handle.kept, 0);
  });
}

gw_status gw_turn_search_read_slice(gw_turn_search* c_search, int64_t c_budget, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    Work budget{};
    read(call, c_budget, budget, "budget");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(taken1, self.explored());
    GW_TAKE(answer, handed_on(taken1)->read(self.slice, budget));
    write(call, answer, *c_result);
  });
}

gw_status gw_turn_search_slice(const gw_turn_search* c_search, gw_turn_step* c_out,
                               size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.slice);
    results.fill(answer);
  });
}

gw_status gw_turn_search_resume(gw_turn_search* c_search, int64_t c_budget) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    Work budget{};
    read(call, c_budget, budget, "budget");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.resume(self.last, budget); }))) return;
  });
}

gw_status gw_turn_search_resume_where(gw_turn_search* c_search, gw_cell_test c_wanted, void* c_user,
                                      int64_t c_budget) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_wanted, "wanted")) return;
    const auto wanted = adapt<bool(Cell)>(c_wanted, c_user);
    Work budget{};
    read(call, c_budget, budget, "budget");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.resume(wanted, self.last, budget); }))) return;
  });
}

gw_status gw_turn_search_last_path(const gw_turn_search* c_search, gw_walk_outcome* c_outcome,
                                   gw_turn_step* c_out, size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_outcome, "outcome")) return;
    auto& outcome = *c_outcome;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, outcome_and_steps(self.last, outcome));
    results.fill(answer);
  });
}

gw_status gw_turn_search_path_to(const gw_turn_search* c_search, gw_cell c_cell,
                                 gw_turn_step* c_out, size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(taken1, self.status());
    GW_TAKE(answer, (self.path_to(cell).steps));
    results.fill(answer);
  });
}

gw_status gw_turn_search_path_status(const gw_turn_search* c_search, gw_cell c_cell,
                                     int32_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.path_to(cell).status);
    write(call, answer, *c_result);
  });
}

gw_status gw_turn_search_outline(gw_turn_search* c_search, gw_bool c_stops_only, gw_border* c_out,
                                 size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    bool stops_only{};
    read(call, c_stops_only, stops_only, "stops_only");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.outline(stops_only));
    results.copy(answer);
  });
}

gw_status gw_turn_search_status(const gw_turn_search* c_search) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.refuses(outcome_of([&] { return self.status(); }))) return;
  });
}

gw_status gw_turn_search_work_done(const gw_turn_search* c_search, int64_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_search, "search")) return;
    auto& handle = *c_search;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.work_done());
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_create(const gw_world* c_world, gw_crowd** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Crowd(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_crowd_set_options(gw_crowd* c_crowd, const gw_crowd_options* c_options) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    CrowdOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_options(options); }))) return;
  });
}

gw_status gw_crowd_get_options(const gw_crowd* c_crowd, gw_crowd_options* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.options());
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_add(gw_crowd* c_crowd, gw_cell c_cell, const gw_agent* c_agent, gw_id c_mover,
                       gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    Agent agent{};
    read_pointer(call, c_agent, agent);
    std::optional<MoverId> mover{};
    read(call, c_mover, mover, "mover");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.add(cell, agent, mover));
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_replace(gw_crowd* c_crowd, gw_id c_id, const gw_agent* c_agent) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    Agent agent{};
    read_pointer(call, c_agent, agent);
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.replace(id, agent); }))) return;
  });
}

gw_status gw_crowd_set_layers(gw_crowd* c_crowd, gw_id c_id, const gw_layer_weight* c_layers,
                              size_t c_layer_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    auto& layers = call.scratch<std::vector<LayerWeight>>();
    read_list(call, c_layers, c_layer_count, layers, "layers");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_layers(id, layers); }))) return;
  });
}

gw_status gw_crowd_layers(const gw_crowd* c_crowd, gw_id c_id, gw_layer_weight* c_out,
                          size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.layers(id));
    results.fill(answer);
  });
}

gw_status gw_crowd_place(gw_crowd* c_crowd, gw_id c_id, gw_cell c_cell) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.place(id, cell); }))) return;
  });
}

gw_status gw_crowd_withdraw(gw_crowd* c_crowd, gw_id c_id) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.withdraw(id); }))) return;
  });
}

gw_status gw_crowd_remove(gw_crowd* c_crowd, gw_id c_id) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, id.slot);
    if (call.refuses(outcome_of([&] { return self.remove(id); }))) return;
    call.keep(handle.kept, id.slot);
  });
}

gw_status gw_crowd_go_to(gw_crowd* c_crowd, gw_id c_id, gw_cell c_goal) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    Cell goal{};
    read(call, c_goal, goal, "goal");
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, id.slot);
    if (call.refuses(outcome_of([&] { return self.go_to(id, goal); }))) return;
    call.keep(handle.kept, id.slot);
  });
}

gw_status gw_crowd_go_to_destination(gw_crowd* c_crowd, gw_id c_id, const gw_destination* c_goal) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.lacks(c_goal, "goal")) return;
    auto& goal = *c_goal;
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, id.slot);
    GW_TAKE(taken1, destination_of(goal));
    if (call.refuses(outcome_of([&] { return self.go_to(id, handed_on(taken1)); }))) return;
    call.keep(handle.kept, id.slot);
  });
}

gw_status gw_crowd_go_next_to(gw_crowd* c_crowd, gw_id c_id, gw_cell c_target) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    Cell target{};
    read(call, c_target, target, "target");
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, id.slot);
    if (call.refuses(outcome_of([&] { return self.go_next_to(id, target); }))) return;
    call.keep(handle.kept, id.slot);
  });
}

gw_status gw_crowd_hunt(gw_crowd* c_crowd, gw_id c_id, gw_id c_target) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    AgentId target{};
    read(call, c_target, target, "target");
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, id.slot);
    if (call.refuses(outcome_of([&] { return self.hunt(id, target); }))) return;
    call.keep(handle.kept, id.slot);
  });
}

gw_status gw_crowd_follow(gw_crowd* c_crowd, gw_id c_id, const gw_field* c_field) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.lacks(c_field, "field")) return;
    auto& field = *call.hold(c_field);
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, id.slot);
    if (call.refuses(outcome_of([&] { return self.follow(id, field); }))) return;
    call.keep(handle.kept, id.slot);
  });
}

gw_status gw_crowd_stop(gw_crowd* c_crowd, gw_id c_id) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, id.slot);
    if (call.refuses(outcome_of([&] { return self.stop(id); }))) return;
    call.keep(handle.kept, id.slot);
  });
}

gw_status gw_crowd_send_group(gw_crowd* c_crowd, const gw_id* c_ids, size_t c_id_count,
                              const gw_destination* c_goal) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    auto& ids = call.scratch<std::vector<AgentId>>();
    read_list(call, c_ids, c_id_count, ids, "ids");
    if (call.lacks(c_goal, "goal")) return;
    auto& goal = *c_goal;
    if (call.has_failed()) return;
    GW_TAKE(taken1, destination_of(goal));
    if (call.refuses(outcome_of([&] { return self.send_group(ids, handed_on(taken1)); }))) return;
  });
}

gw_status gw_crowd_step(gw_crowd* c_crowd, gw_id c_id, gw_agent_move* c_out, size_t c_capacity,
                        size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    if (!results.has_room_for(self.size())) return;
    GW_TAKE(answer, step_of(self, id));
    results.fill(answer);
  });
}

gw_status gw_crowd_agent(const gw_crowd* c_crowd, gw_id c_id, gw_agent* c_agent,
                         gw_cell* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.lacks(c_agent, "agent")) return;
    auto& agent = *c_agent;
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, agent_and_cell(self, id, agent));
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_contains(const gw_crowd* c_crowd, gw_id c_id, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.contains(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_size(const gw_crowd* c_crowd, size_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.size());
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_agents(const gw_crowd* c_crowd, gw_id* c_out, size_t c_capacity,
                          size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.agents());
    results.fill(answer);
  });
}

gw_status gw_crowd_mover(const gw_crowd* c_crowd, gw_id c_id, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.mover(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_order(const gw_crowd* c_crowd, gw_id c_id, gw_agent_order* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, present(self.order(id), ErrorCode::stale_id, "id ", c_id));
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_is_following(const gw_crowd* c_crowd, gw_id c_id, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    AgentId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.is_following(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_agent_at(const gw_crowd* c_crowd, gw_cell c_cell, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.agent_at(cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_work_done(const gw_crowd* c_crowd, int64_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.work_done());
    write(call, answer, *c_result);
  });
}

gw_status gw_crowd_to_bytes(const gw_crowd* c_crowd, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_crowd_from_bytes(const gw_world* c_world, const uint8_t* c_bytes, size_t c_byte_count,
                              gw_crowd** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Crowd::from_bytes(world, bytes));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_crowd_clone(const gw_crowd* c_crowd, const gw_world* c_world, gw_crowd** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.clone(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result, handle.kept);
  });
}

gw_status gw_crowd_copy_from(gw_crowd* c_crowd, const gw_crowd* c_other) {
  return guarded([&](Call& call) {
    if (call.lacks(c_crowd, "crowd")) return;
    auto& handle = *c_crowd;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_other, "other")) return;
    auto& other = *call.hold(c_other);
    Kept kept = c_other->kept;
    if (call.refuses(outcome_of([&] { return self.copy_from(other); }))) return;
    handle.kept = std::move(kept);
  });
}

gw_status gw_pursuit_create(gw_world* c_world, const gw_pursuit_options* c_options,
                            gw_pursuit** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    PursuitOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Pursuit::create(world, options));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_pursuit_step(gw_pursuit* c_pursuit, int64_t c_elapsed) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    std::int64_t elapsed{};
    read(call, c_elapsed, elapsed, "elapsed");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.step(elapsed); }))) return;
  });
}

gw_status gw_pursuit_events(const gw_pursuit* c_pursuit, gw_chase_event* c_out, size_t c_capacity,
                            size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.events());
    results.fill(answer);
  });
}

gw_status gw_pursuit_to_bytes(const gw_pursuit* c_pursuit, gw_bytes* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.to_bytes());
    hand_over(std::forward<decltype(answer)>(answer), *c_result);
  });
}

gw_status gw_pursuit_from_bytes(gw_world* c_world, const uint8_t* c_bytes, size_t c_byte_count,
                                gw_pursuit** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    GW_TAKE(bytes, list(c_bytes, c_byte_count, "bytes"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, Pursuit::from_bytes(world, bytes));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_pursuit_clone_onto(const gw_pursuit* c_pursuit, gw_world* c_world,
                                gw_pursuit** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.clone(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result, handle.kept);
  });
}

gw_status gw_pursuit_copy_from(gw_pursuit* c_pursuit, const gw_pursuit* c_other) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_other, "other")) return;
    auto& other = *call.hold(c_other);
    Kept kept = c_other->kept;
    if (call.refuses(outcome_of([&] { return self.copy_from(other); }))) return;
    handle.kept = std::move(kept);
  });
}

gw_status gw_pursuit_get_options(const gw_pursuit* c_pursuit, gw_pursuit_options* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.options());
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_move_party(gw_pursuit* c_pursuit, gw_cell c_to, gw_id c_by) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    Cell to{};
    read(call, c_to, to, "to");
    WayId by{};
    read(call, c_by, by, "by");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.move_party(to, by); }))) return;
  });
}

gw_status gw_pursuit_party(const gw_pursuit* c_pursuit, gw_cell* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.party());
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_add(gw_pursuit* c_pursuit, const gw_hunter* c_hunter, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_hunter, "hunter")) return;
    Hunter hunter{};
    read_pointer(call, c_hunter, hunter);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(taken1, with_live_mover(*handle.world, hunter));
    GW_TAKE(answer, self.add(handed_on(taken1)));
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_move(gw_pursuit* c_pursuit, gw_id c_hunter, gw_cell c_to) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    HunterId hunter{};
    read(call, c_hunter, hunter, "hunter");
    Cell to{};
    read(call, c_to, to, "to");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.move(hunter, to); }))) return;
  });
}

gw_status gw_pursuit_remove(gw_pursuit* c_pursuit, gw_id c_hunter) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    HunterId hunter{};
    read(call, c_hunter, hunter, "hunter");
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, hunter.slot);
    if (call.refuses(outcome_of([&] { return self.remove(hunter); }))) return;
    call.keep(handle.kept, hunter.slot);
  });
}

gw_status gw_pursuit_hunt(gw_pursuit* c_pursuit, gw_id c_hunter) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    HunterId hunter{};
    read(call, c_hunter, hunter, "hunter");
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, hunter.slot);
    if (call.refuses(outcome_of([&] { return self.hunt(hunter); }))) return;
    call.keep(handle.kept, hunter.slot);
  });
}

gw_status gw_pursuit_go_home(gw_pursuit* c_pursuit, gw_id c_hunter) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    HunterId hunter{};
    read(call, c_hunter, hunter, "hunter");
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, hunter.slot);
    if (call.refuses(outcome_of([&] { return self.go_home(hunter); }))) return;
    call.keep(handle.kept, hunter.slot);
  });
}

gw_status gw_pursuit_lie_in_wait(gw_pursuit* c_pursuit, gw_id c_hunter, gw_id c_vent) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    HunterId hunter{};
    read(call, c_hunter, hunter, "hunter");
    WayId vent{};
    read(call, c_vent, vent, "vent");
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, hunter.slot);
    if (call.refuses(outcome_of([&] { return self.lie_in_wait(hunter, vent); }))) return;
    call.keep(handle.kept, hunter.slot);
  });
}

gw_status gw_pursuit_follow(gw_pursuit* c_pursuit, gw_id c_hunter, const gw_field* c_field) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    HunterId hunter{};
    read(call, c_hunter, hunter, "hunter");
    if (call.lacks(c_field, "field")) return;
    auto& field = *call.hold(c_field);
    if (call.has_failed()) return;
    call.prepare_to_keep(handle.kept, hunter.slot);
    if (call.refuses(outcome_of([&] { return self.follow(hunter, field); }))) return;
    call.keep(handle.kept, hunter.slot);
  });
}

gw_status gw_pursuit_contains(const gw_pursuit* c_pursuit, gw_id c_id, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    HunterId id{};
    read(call, c_id, id, "id");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.contains(id));
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_hunter_at(const gw_pursuit* c_pursuit, gw_cell c_cell, gw_id* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    Cell cell{};
    read(call, c_cell, cell, "cell");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.hunter_at(cell));
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_time(const gw_pursuit* c_pursuit, int64_t* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.time());
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_orders(const gw_pursuit* c_pursuit, gw_hunter_order* c_out, size_t c_capacity,
                            size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.orders());
    results.fill(answer);
  });
}

gw_status gw_pursuit_order(const gw_pursuit* c_pursuit, gw_id c_hunter, gw_hunter_order* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    HunterId hunter{};
    read(call, c_hunter, hunter, "hunter");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.order(hunter));
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_hunter(const gw_pursuit* c_pursuit, gw_id c_hunter, gw_hunter* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    HunterId hunter{};
    read(call, c_hunter, hunter, "hunter");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.hunter(hunter));
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_call(gw_pursuit* c_pursuit, gw_id c_lift, int32_t c_floor, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    LiftId lift{};
    read(call, c_lift, lift, "lift");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.call(lift, floor));
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_enter_car(gw_pursuit* c_pursuit, gw_id c_lift, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    LiftId lift{};
    read(call, c_lift, lift, "lift");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.enter_car(lift));
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_press(gw_pursuit* c_pursuit, gw_id c_lift, int32_t c_floor,
                           gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    LiftId lift{};
    read(call, c_lift, lift, "lift");
    int floor{};
    read(call, c_floor, floor, "floor");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.press(lift, floor));
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_set_obstructed(gw_pursuit* c_pursuit, gw_id c_lift, gw_bool c_obstructed) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    LiftId lift{};
    read(call, c_lift, lift, "lift");
    bool obstructed{};
    read(call, c_obstructed, obstructed, "obstructed");
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return self.set_obstructed(lift, obstructed); }))) return;
  });
}

gw_status gw_pursuit_is_obstructed(const gw_pursuit* c_pursuit, gw_id c_lift, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    LiftId lift{};
    read(call, c_lift, lift, "lift");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.is_obstructed(lift));
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_car(const gw_pursuit* c_pursuit, gw_id c_lift, gw_car* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    LiftId lift{};
    read(call, c_lift, lift, "lift");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.car(lift));
    write(call, answer, *c_result);
  });
}

gw_status gw_pursuit_riders(const gw_pursuit* c_pursuit, gw_id c_lift, gw_id* c_out,
                            size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    LiftId lift{};
    read(call, c_lift, lift, "lift");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.riders(lift));
    results.fill(answer);
  });
}
