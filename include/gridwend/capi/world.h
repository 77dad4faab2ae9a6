#pragma once

#include "gridwend/capi/grid.h"

typedef struct gw_world gw_world;

/* Movers. Lengths are millimetres, times milliseconds and speeds millimetres a second. */

enum { GW_TERRAIN_WALL = 0, GW_TERRAIN_FLOOR = 1 };
enum {
  GW_WAY_STAIRS,
  GW_WAY_PIT,
  GW_WAY_PORTAL,
  GW_WAY_LADDER,
  GW_WAY_SPIRAL,
  GW_WAY_DUCT,
  GW_WAY_VENT,
  GW_WAY_LIFT
};

typedef struct gw_terrain_cost {
  int32_t terrain, cost;
} gw_terrain_cost;

typedef struct gw_body {
  int32_t width, height, move_speed, climb_speed, hover_height;
  gw_bool flies, climbs, opens_hatches, drops;
} gw_body;

typedef struct gw_mover {
  const gw_terrain_cost* costs;
  size_t cost_count;
  const gw_offset* footprint; /**< With none it covers one cell. */
  size_t footprint_count;
  const gw_body* body; /**< May be NULL. */
  uint32_t shuns;      /**< Bit `kind` for each kind of way that it does not take. */
  int32_t neighbourhood, corners, straight_length, diagonal_length; /**< Or GW_UNSET. */
} gw_mover;

GW_API void gw_body_defaults(gw_body* body);
GW_API void gw_mover_defaults(gw_mover* mover);

/* Making a world */

typedef struct gw_world_limits {
  int64_t max_cells;
  int32_t max_side, max_floors;
} gw_world_limits;

typedef struct gw_measures {
  int32_t cell_size, floor_height, crawl_height, crawl_width, widest_croucher, tallest_croucher,
      crouched_height, crouch_pace, duct_pace, spiral_pace, fall_speed, hatch_time;
} gw_measures;

typedef struct gw_world_options {
  gw_world_limits limits;
  gw_grid grid;
  gw_mover mover;
  gw_measures measures;
} gw_world_options;

GW_API void gw_world_options_defaults(gw_world_options* options);

/* In these, `terrain` has width times height values, row by row; NULL means all GW_TERRAIN_FLOOR.
 */

GW_API gw_status gw_world_create(int32_t width, int32_t height, const uint16_t* terrain,
                                 const gw_world_options* options, gw_world** world);
GW_API gw_status gw_world_add_floor(gw_world* world, gw_rect bounds, const uint16_t* terrain,
                                    int32_t* floor);
GW_API gw_status gw_world_paste(gw_world* world, gw_rect area, const uint16_t* terrain,
                                int32_t floor);

GW_API gw_status gw_world_create_empty(const gw_world_options* options, gw_world** world);
GW_API gw_status gw_world_clone(const gw_world* world, gw_world** copy);
GW_API void gw_world_free(gw_world* world);

GW_API gw_status gw_world_grid(const gw_world* world, gw_grid* grid);
GW_API gw_status gw_world_steps(const gw_world* world, int32_t count, gw_id mover, gw_cost* cost);

/* Floors */

GW_API gw_status gw_world_remove_floor(gw_world* world, int32_t floor);
GW_API gw_status gw_world_floors(const gw_world* world, int32_t* out, size_t capacity,
                                 size_t* count);
GW_API gw_status gw_world_bounds(const gw_world* world, int32_t floor, gw_rect* bounds);
GW_API gw_status gw_world_elevation(const gw_world* world, int32_t floor, int32_t* elevation);
GW_API gw_status gw_world_set_elevation(gw_world* world, int32_t floor, int32_t elevation);

/* Cells and edges */

typedef struct gw_terrain_edit {
  gw_cell cell;
  int32_t terrain;
} gw_terrain_edit;

enum { GW_EDGE_OPEN, GW_EDGE_WALL, GW_EDGE_ONE_WAY };
enum { GW_OPACITY_USUAL, GW_OPACITY_CLEAR, GW_OPACITY_OPAQUE };

/** Writes the terrain of an area of the floor, row by row. */
GW_API gw_status gw_world_copy_terrain(const gw_world* world, gw_rect area, uint16_t* terrain,
                                       int32_t floor);
GW_API gw_status gw_world_set_terrain(gw_world* world, gw_cell cell, int32_t terrain);
GW_API gw_status gw_world_set_terrain_each(gw_world* world, const gw_terrain_edit* edits,
                                           size_t count);
GW_API gw_status gw_world_fill(gw_world* world, gw_rect area, int32_t terrain, int32_t floor);
GW_API gw_status gw_world_fill_crawl(gw_world* world, gw_rect area, gw_bool crawl, int32_t floor);
GW_API gw_status gw_world_set_edge(gw_world* world, gw_cell from, gw_cell to, int32_t edge);
GW_API gw_status gw_world_is_barred(const gw_world* world, gw_cell from, gw_cell to,
                                    gw_bool* barred);

GW_API gw_status gw_world_set_terrain_opaque(gw_world* world, int32_t terrain, gw_bool opaque);
GW_API gw_status gw_world_set_opacity(gw_world* world, gw_cell cell, int32_t opacity);
GW_API gw_status gw_world_set_edge_opacity(gw_world* world, gw_cell from, gw_cell to,
                                           int32_t opacity);

enum { GW_FIT_NO, GW_FIT_CROUCHED, GW_FIT_UPRIGHT };

/** What a cell is, and what it means to one mover. */
typedef struct gw_cell_info {
  int32_t terrain;
  gw_bool is_opaque, is_crawl;
  int32_t entry_cost; /**< 0 if it cannot stand there. */
  int32_t fit;
  int32_t pace; /**< Or GW_UNSET. */
} gw_cell_info;

GW_API gw_status gw_world_cell_info(const gw_world* world, gw_cell cell, gw_id mover,
                                    gw_cell_info* info);

/* Ways */

enum { GW_COVER_NONE, GW_COVER_OPEN, GW_COVER_SHUT };

typedef struct gw_way {
  gw_id lift;
  gw_cell from, to;
  int32_t kind, steps;
  gw_bool one_way;
  int32_t cover, opening, length;
} gw_way;

typedef struct gw_lift {
  const gw_cell* stops;
  size_t stop_count;
  const gw_cell* shaft;
  size_t shaft_count;
  int32_t speed, door_time, door_width, car_length, rider_gap, steps;
} gw_lift;

/** What a way means to one mover. */
typedef struct gw_passage {
  int64_t time; /**< Or GW_UNSET. */
  int32_t fit;
  int32_t pace; /**< Or GW_UNSET. */
} gw_passage;

GW_API void gw_way_defaults(gw_way* way);
GW_API void gw_lift_defaults(gw_lift* lift);

GW_API gw_status gw_world_add_way(gw_world* world, const gw_way* way, gw_id* id);
GW_API gw_status gw_world_remove_way(gw_world* world, gw_id id);
GW_API gw_status gw_world_set_open(gw_world* world, gw_id id, gw_bool open);
GW_API gw_status gw_world_way(const gw_world* world, gw_id id, gw_way* way);
GW_API gw_status gw_world_ways(const gw_world* world, gw_id* out, size_t capacity, size_t* count);
GW_API gw_status gw_world_passage(const gw_world* world, gw_id way, gw_id mover,
                                  gw_passage* passage);
GW_API gw_status gw_world_movers_that_fit(const gw_world* world, gw_id way, gw_id* out,
                                          size_t capacity, size_t* count);
GW_API gw_status gw_world_add_lift(gw_world* world, const gw_lift* lift, gw_id* id);
GW_API gw_status gw_world_remove_lift(gw_world* world, gw_id id);

/* Movers and regions */

GW_API gw_status gw_world_add_mover(gw_world* world, const gw_mover* mover, gw_id* id);
GW_API gw_status gw_world_remove_mover(gw_world* world, gw_id id);
GW_API gw_status gw_world_set_cost(gw_world* world, gw_id mover, int32_t terrain, int32_t cost);
/** `cost` gets GW_NO_WAY if no single move joins the cells. */
GW_API gw_status gw_world_move_cost(const gw_world* world, gw_cell from, gw_cell to, gw_id mover,
                                    gw_cost* cost);
GW_API gw_status gw_world_is_reachable(const gw_world* world, gw_cell from, gw_cell to, gw_id mover,
                                       gw_bool* reachable);
GW_API gw_status gw_world_region_count(const gw_world* world, gw_id mover, size_t* count);
GW_API gw_status gw_world_would_cut_off(gw_world* world, gw_cell cell, gw_id mover, gw_bool* cuts);

/* Overlays */

typedef struct gw_surcharge {
  gw_cell cell;
  int32_t extra;
} gw_surcharge;

/** All zero changes nothing. */
typedef struct gw_overlay {
  const gw_cell* blocked;
  size_t blocked_count;
  const gw_surcharge* dearer;
  size_t dearer_count;
  const gw_id* closed_ways;
  size_t closed_way_count;
  gw_bool one_floor; /**< Keep to `floor`. */
  int32_t floor;
} gw_overlay;
