/* This file is generated from api/ by scripts/generate. Do not edit it. */

/* What a world is made of. Lengths are millimetres, times milliseconds, and paces thousandths. */
#pragma once

#include "gridwend/capi/grid.h"

/** Floors of terrain, the ways between them, and who may move where. */
typedef struct gw_world gw_world;
GW_API void gw_world_free(gw_world* handle);

/** A lasting grid of extra costs and barred cells, which searches, agents and movers may name. It
 * is part of its world, and stays there until `remove`. This object is only a handle to it. */
typedef struct gw_cost_layer gw_cost_layer;
GW_API void gw_cost_layer_free(gw_cost_layer* handle);

/** Names the regions of one mover. If doors are walls to that mover, they are a building's rooms.
 */
typedef struct gw_region_map gw_region_map;
GW_API void gw_region_map_free(gw_region_map* handle);

/** In a mover's `tiles`, and as a price or a reserve: it cannot be entered. */
enum { GW_FORBIDDEN = -1 };

/** The side that two cells share. A one-way edge leads from the first cell named to the second. */
enum { GW_EDGE_OPEN, GW_EDGE_WALL, GW_EDGE_ONE_WAY };

enum { GW_OPACITY_USUAL, GW_OPACITY_CLEAR, GW_OPACITY_OPAQUE };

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

/** A way's hatch or grate. */
enum { GW_COVER_NONE, GW_COVER_OPEN, GW_COVER_SHUT };

enum { GW_FIT_NO, GW_FIT_CROUCHED, GW_FIT_UPRIGHT };

/** A mover's size, its speeds in millimetres a second, and its skills. */
typedef struct gw_body {
  int32_t width;
  int32_t height;
  int32_t move_speed;
  int32_t climb_speed;
  int32_t hover_height;
  gw_bool flies;
  gw_bool climbs;
  gw_bool opens_hatches;
  gw_bool drops;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_body;
GW_API void gw_body_defaults(gw_body* value);

/** The scale of a world, and of its narrow places. */
typedef struct gw_measures {
  int32_t cell_size;
  int32_t floor_height;
  int32_t crawl_height;
  int32_t crawl_width;
  int32_t widest_croucher;
  int32_t tallest_croucher;
  int32_t crouched_height;
  int32_t crouch_pace;
  int32_t duct_pace;
  int32_t spiral_pace;
  int32_t fall_speed;
  int32_t hatch_time;
} gw_measures;
GW_API void gw_measures_defaults(gw_measures* value);

typedef struct gw_terrain_cost {
  int32_t terrain;
  int32_t cost;
} gw_terrain_cost;

/** Names a cost layer. Its costs count `weight` times, and its bars hold at any weight. */
typedef struct gw_layer_weight {
  gw_id layer;
  int32_t weight;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_layer_weight;
GW_API void gw_layer_weight_defaults(gw_layer_weight* value);

/** How a mover meets heights and the costs of sides. By default it ignores heights. */
typedef struct gw_climbing {
  /** No move rises by more than this. None is GW_UNSET. */
  int32_t max_up;
  /** No move drops by more than this. None is GW_UNSET. */
  int32_t max_down;
  /** The straight steps that each unit of height gained adds to a move. */
  int32_t up_cost;
  /** The same for each unit lost. */
  int32_t down_cost;
  /** It flies over heights, and pays for no side. */
  gw_bool flies;
} gw_climbing;
GW_API void gw_climbing_defaults(gw_climbing* value);

/** One kind of traveller. Its neighbourhood, corners and lengths default to the world's. */
typedef struct gw_mover {
  /** Where numbers are costs. One that is not listed costs itself. */
  const gw_terrain_cost* costs;
  size_t cost_count;
  /** The cells that it covers, from its position. */
  const gw_offset* footprint;
  size_t footprint_count;
  /** May be NULL. */
  const gw_body* body;
  /** The kinds of way that it does not take. A bit for each GW_WAY_ constant. */
  uint32_t shuns;
  /** A GW_NEIGHBOURHOOD_ constant. None is GW_UNSET. */
  int32_t neighbourhood;
  /** A GW_CORNERS_ constant. None is GW_UNSET. */
  int32_t corners;
  /** None is GW_UNSET. */
  int32_t straight_length;
  /** None is GW_UNSET. */
  int32_t diagonal_length;
  /** Where numbers are tile ids: the cost of every id, or `forbidden`. */
  const gw_terrain_cost* tiles;
  size_t tile_count;
  gw_climbing climbing;
  /** Cost layers that are part of its map in every search. */
  const gw_layer_weight* layers;
  size_t layer_count;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_mover;
GW_API void gw_mover_defaults(gw_mover* value);

/** A move between two cells that need not touch or share a floor. */
typedef struct gw_way {
  /** The world sets this. */
  gw_id lift;
  gw_cell from;
  gw_cell to;
  /** A GW_WAY_ constant. */
  int32_t kind;
  /** The price for a mover with no body. One with a body pays for its time. */
  int32_t steps;
  gw_bool one_way;
  /** A GW_COVER_ constant. */
  int32_t cover;
  /** The widest body that passes; 0 for any. */
  int32_t opening;
  /** By default the rise or the distance. */
  int32_t length;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_way;
GW_API void gw_way_defaults(gw_way* value);

/** A car that serves the floors of `stops`, and starts at the first. */
typedef struct gw_lift {
  const gw_cell* stops;
  size_t stop_count;
  const gw_cell* shaft;
  size_t shaft_count;
  int32_t speed;
  int32_t door_time;
  int32_t door_width;
  int32_t car_length;
  int32_t rider_gap;
  int32_t steps;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_lift;
GW_API void gw_lift_defaults(gw_lift* value);

typedef struct gw_surcharge {
  gw_cell cell;
  int32_t extra;
} gw_surcharge;

/** Changes one search without editing the world. */
typedef struct gw_overlay {
  const gw_cell* blocked;
  size_t blocked_count;
  /** Adds to the cost of entering cells. */
  const gw_surcharge* dearer;
  size_t dearer_count;
  const gw_id* closed_ways;
  size_t closed_way_count;
  /** Keep to one floor. */
  gw_bool one_floor;
  /** Keep to one floor. */
  int32_t floor;
  /** Cost layers that the search sees, with their weights. */
  const gw_layer_weight* layers;
  size_t layer_count;
} gw_overlay;
GW_API void gw_overlay_defaults(gw_overlay* value);

/** Larger input is refused before any memory is taken for it. */
typedef struct gw_world_limits {
  int64_t max_cells;
  int32_t max_side;
  int32_t max_floors;
} gw_world_limits;
GW_API void gw_world_limits_defaults(gw_world_limits* value);

typedef struct gw_world_options {
  gw_world_limits limits;
  gw_grid grid;
  /** The default mover. */
  gw_mover mover;
  gw_measures measures;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_world_options;
GW_API void gw_world_options_defaults(gw_world_options* value);

typedef struct gw_terrain_edit {
  gw_cell cell;
  int32_t terrain;
} gw_terrain_edit;

typedef struct gw_edge_edit {
  gw_cell from;
  gw_cell to;
  /** A GW_EDGE_ constant. */
  int32_t edge;
} gw_edge_edit;
GW_API void gw_edge_edit_defaults(gw_edge_edit* value);

typedef struct gw_side_cost {
  gw_cell from;
  gw_cell to;
  int32_t steps;
} gw_side_cost;

/** What a cell is, and what it means to one mover. */
typedef struct gw_cell_info {
  int32_t terrain;
  gw_bool is_opaque;
  gw_bool is_crawl;
  /** 0 if it cannot stand there. */
  int32_t entry_cost;
  /** A GW_FIT_ constant. */
  int32_t fit;
  /** None is GW_UNSET. */
  int32_t pace;
} gw_cell_info;

/** What a way means to one mover. */
typedef struct gw_passage {
  /** None is GW_UNSET. */
  int64_t time;
  /** A GW_FIT_ constant. */
  int32_t fit;
  /** None is GW_UNSET. */
  int32_t pace;
} gw_passage;

/** In an array of labels: the mover cannot stand there. */
enum { GW_NO_REGION = -1 };

/** A largest set of cells that two-way moves join. */
typedef struct gw_region {
  int32_t name;
  /** The number of its cells. */
  int64_t size;
  /** The one of its cells that the name stands for. */
  gw_cell cell;
  /** The least rectangle that holds its cells, whatever their floors. */
  gw_rect bounds;
  int32_t first_floor;
  int32_t last_floor;
} gw_region;

/** For a mover of `side` x `side` cells, positioned by the top left one. */
GW_API gw_status gw_square_footprint(int32_t side, gw_offset* out, size_t capacity, size_t* count);

/** Here and below, `terrain` goes row by row, and with none all is plain floor. */
GW_API gw_status gw_world_create(int32_t width, int32_t height, const uint16_t* terrain,
                                 const gw_world_options* options, gw_world** result);

GW_API gw_status gw_world_add_floor(gw_world* world, gw_rect bounds, const uint16_t* terrain,
                                    int32_t* result);

GW_API gw_status gw_world_paste(gw_world* world, gw_rect area, const uint16_t* terrain,
                                int32_t floor);

GW_API gw_status gw_world_load_chunk(gw_world* world, gw_rect area, const uint16_t* terrain,
                                     int32_t floor);

GW_API gw_status gw_world_copy_terrain(const gw_world* world, gw_rect area, uint16_t* terrain,
                                       int32_t floor);

/** A world with no floors yet. */
GW_API gw_status gw_world_create_empty(const gw_world_options* options, gw_world** result);

/** A world whose floor 0 is endless, and has no land yet. */
GW_API gw_status gw_world_create_endless(const gw_world_options* options, gw_world** result);

/** An independent copy, in which this world's ids hold too. */
GW_API gw_status gw_world_clone(const gw_world* world, gw_world** result);

/** A save of all that the world holds, which `from_bytes` loads. Give the result back to
 * gw_bytes_free. */
GW_API gw_status gw_world_to_bytes(const gw_world* world, gw_bytes* result);

/** Load a save, unless the world may take more bytes than `max_memory`. */
GW_API gw_status gw_world_from_bytes(const uint8_t* bytes, size_t byte_count, int64_t max_memory,
                                     gw_world** result);

/** Come level with `other`, in time for what differs. Fields see the change as edits. */
GW_API gw_status gw_world_copy_from(gw_world* world, const gw_world* other);

/** The limits that the world was made with. */
GW_API gw_status gw_world_get_limits(const gw_world* world, gw_world_limits* result);

/** The kind of grid and its rules. */
GW_API gw_status gw_world_grid(const gw_world* world, gw_grid* result);

/** The scale of the world and its narrow places. */
GW_API gw_status gw_world_measures(const gw_world* world, gw_measures* result);

/** The whole number that the library counts for so many straight steps on plain floor. */
GW_API gw_status gw_world_steps(const gw_world* world, int32_t count, gw_id mover, int32_t* result);

/** Add a floor that spans every coordinate and has no land yet, and return its number. */
GW_API gw_status gw_world_add_endless_floor(gw_world* world, int32_t* result);

/** Whether the floor is endless, and so has no bounds. */
GW_API gw_status gw_world_is_endless(const gw_world* world, int32_t floor, gw_bool* result);

/** Load a rectangle of an endless floor, all of one terrain. */
GW_API gw_status gw_world_fill_chunk(gw_world* world, gw_rect area, int32_t terrain, int32_t floor);

/** Forget a rectangle of an endless floor, and all that was on its cells. */
GW_API gw_status gw_world_unload_chunk(gw_world* world, gw_rect area, int32_t floor);

/** Remove a floor, and the ways that have a mouth on it. */
GW_API gw_status gw_world_remove_floor(gw_world* world, int32_t floor);

/** The floor numbers in use, in order. */
GW_API gw_status gw_world_floors(const gw_world* world, int32_t* out, size_t capacity,
                                 size_t* count);

/** The floor's rectangle. Its arrays start at that corner. */
GW_API gw_status gw_world_bounds(const gw_world* world, int32_t floor, gw_rect* result);

/** Whether the cell is on the map, and loaded. */
GW_API gw_status gw_world_contains(const gw_world* world, gw_cell cell, gw_bool* result);

/** Whether the mover is still in this world. */
GW_API gw_status gw_world_has_mover(const gw_world* world, gw_id id, gw_bool* result);

/** Whether the way is still in this world. */
GW_API gw_status gw_world_has_way(const gw_world* world, gw_id id, gw_bool* result);

/** Whether the lift is still in this world. */
GW_API gw_status gw_world_has_lift(const gw_world* world, gw_id id, gw_bool* result);

/** In millimetres, upwards. */
GW_API gw_status gw_world_elevation(const gw_world* world, int32_t floor, int32_t* result);

/** Raise or lower a floor. At first floor n lies n floor heights below 0. */
GW_API gw_status gw_world_set_elevation(gw_world* world, int32_t floor, int32_t elevation);

/** Change one cell. Fields catch up in their `update`. */
GW_API gw_status gw_world_set_terrain(gw_world* world, gw_cell cell, int32_t terrain);

/** Change many cells at once. */
GW_API gw_status gw_world_set_terrain_each(gw_world* world, const gw_terrain_edit* edits,
                                           size_t edit_count);

/** Change a rectangle. */
GW_API gw_status gw_world_fill(gw_world* world, gw_rect area, int32_t terrain, int32_t floor);

/** Set the side that two cells share. */
GW_API gw_status gw_world_set_edge(gw_world* world, gw_cell from, gw_cell to, int32_t edge);

/** Set many edges. One bad edit refuses them all. */
GW_API gw_status gw_world_set_edges(gw_world* world, const gw_edge_edit* edits, size_t edit_count);

/** Set the side between each of `starts` and the same row of `ends`. */
GW_API gw_status gw_world_set_edges_between(gw_world* world, const gw_cell* starts,
                                            size_t start_count, const gw_cell* ends,
                                            size_t end_count, int32_t edge);

/** Whether a thin wall or a one-way edge forbids the crossing. */
GW_API gw_status gw_world_is_barred(const gw_world* world, gw_cell from, gw_cell to,
                                    gw_bool* result);

/** Give a cell a low roof. */
GW_API gw_status gw_world_set_crawl(gw_world* world, gw_cell cell, gw_bool crawl);

/** Give a rectangle a low roof. */
GW_API gw_status gw_world_fill_crawl(gw_world* world, gw_rect area, gw_bool crawl, int32_t floor);

/** The cell's height. At first it is 0. */
GW_API gw_status gw_world_height(const gw_world* world, gw_cell cell, int32_t* result);

/** Raise or lower a cell. A mover's `climbing` says what that means to it. */
GW_API gw_status gw_world_set_height(gw_world* world, gw_cell cell, int32_t height);

/** Give a rectangle one height. */
GW_API gw_status gw_world_fill_height(gw_world* world, gw_rect area, int32_t height, int32_t floor);

/** Copy in the heights of a rectangle, row by row. */
GW_API gw_status gw_world_paste_heights(gw_world* world, gw_rect area, const int32_t* heights,
                                        size_t height_count, int32_t floor);

/** Make crossing the side between two cells cost so many straight steps more, either way. */
GW_API gw_status gw_world_set_side_cost(gw_world* world, gw_cell from, gw_cell to, int32_t steps);

/** Set many. One bad side refuses them all. */
GW_API gw_status gw_world_set_side_costs(gw_world* world, const gw_side_cost* sides,
                                         size_t side_count);

/** What `set_side_cost` has given the side. */
GW_API gw_status gw_world_side_cost(const gw_world* world, gw_cell from, gw_cell to,
                                    int32_t* result);

/** The ids of all cost layers. */
GW_API gw_status gw_world_cost_layers(const gw_world* world, gw_id* out, size_t capacity,
                                      size_t* count);

/** Whether the layer is still in this world. */
GW_API gw_status gw_world_has_cost_layer(const gw_world* world, gw_id id, gw_bool* result);

/** Say whether a terrain blocks sight. At first only 0 does. */
GW_API gw_status gw_world_set_terrain_opaque(gw_world* world, int32_t terrain, gw_bool opaque);

/** Whether a terrain blocks sight. */
GW_API gw_status gw_world_is_terrain_opaque(const gw_world* world, int32_t terrain,
                                            gw_bool* result);

/** What `set_opacity` has given the cell. */
GW_API gw_status gw_world_opacity(const gw_world* world, gw_cell cell, int32_t* result);

/** What `set_edge_opacity` has given the side. */
GW_API gw_status gw_world_edge_opacity(const gw_world* world, gw_cell from, gw_cell to,
                                       int32_t* result);

/** Override the terrain of one cell, as for smoke, until it is `usual` again. */
GW_API gw_status gw_world_set_opacity(gw_world* world, gw_cell cell, int32_t opacity);

/** Override the terrain of a rectangle, or with `usual` stop doing so. */
GW_API gw_status gw_world_fill_opacity(gw_world* world, gw_rect area, int32_t opacity,
                                       int32_t floor);

/** Override every cell of a rectangle, row by row: 0 is clear, and any other value opaque. */
GW_API gw_status gw_world_paste_opacity(gw_world* world, gw_rect area, const uint8_t* is_opaque,
                                        size_t is_opaque_count, int32_t floor);

/** Override the opacity of the side that two cells share, as for a window. */
GW_API gw_status gw_world_set_edge_opacity(gw_world* world, gw_cell from, gw_cell to,
                                           int32_t opacity);

/** Join two cells, and return the way's id. */
GW_API gw_status gw_world_add_way(gw_world* world, const gw_way* way, gw_id* result);

/** Remove a way. Removing a lift's way removes the lift. */
GW_API gw_status gw_world_remove_way(gw_world* world, gw_id way);

/** Add many. One bad way refuses them all. */
GW_API gw_status gw_world_add_ways(gw_world* world, const gw_way* ways, size_t way_count,
                                   gw_id* results);

/** Remove many. One stale id refuses them all. */
GW_API gw_status gw_world_remove_ways(gw_world* world, const gw_id* ways, size_t way_count);

/** The way with this id. */
GW_API gw_status gw_world_way(const gw_world* world, gw_id way, gw_way* result);

/** The ids of all ways. */
GW_API gw_status gw_world_ways(const gw_world* world, gw_id* out, size_t capacity, size_t* count);

/** Open or shut a hatch or grate. */
GW_API gw_status gw_world_set_open(gw_world* world, gw_id way, gw_bool open);

/** Add a lift, with a way for each pair of stops, and return its id. */
GW_API gw_status gw_world_add_lift(gw_world* world, const gw_lift* lift, gw_id* result);

/** Remove a lift and its ways. */
GW_API gw_status gw_world_remove_lift(gw_world* world, gw_id lift);

/** The lift with this id. */
GW_API gw_status gw_world_lift(const gw_world* world, gw_id lift, gw_lift* result);

/** The ids of all lifts. */
GW_API gw_status gw_world_lifts(const gw_world* world, gw_id* out, size_t capacity, size_t* count);

/** The mover of a call that names none. */
GW_API gw_status gw_world_default_mover(const gw_world* world, gw_id* result);

/** Add a kind of traveller; return its id. */
GW_API gw_status gw_world_add_mover(gw_world* world, const gw_mover* mover, gw_id* result);

/** Remove any but the default mover. */
GW_API gw_status gw_world_remove_mover(gw_world* world, gw_id mover);

/** The ids of all movers. */
GW_API gw_status gw_world_movers(const gw_world* world, gw_id* out, size_t capacity, size_t* count);

/** The mover as it was given, with the changes of `set_cost`. */
GW_API gw_status gw_world_mover(const gw_world* world, gw_id id, gw_mover* result);

/** The body of a mover that has one. */
GW_API gw_status gw_world_body(const gw_world* world, gw_id mover, gw_body* result);

/** Change what a terrain costs a mover, as in its `costs` or its `tiles`. */
GW_API gw_status gw_world_set_cost(gw_world* world, gw_id mover, int32_t terrain, int32_t cost);

/** The cost of the cheapest single move between two cells, if there is one. None is GW_NO_WAY. */
GW_API gw_status gw_world_move_cost(const gw_world* world, gw_cell from, gw_cell to, gw_id mover,
                                    gw_cost* result);

/** The movers that would fit through a way if it were open. */
GW_API gw_status gw_world_movers_that_fit(const gw_world* world, gw_id way, gw_id* out,
                                          size_t capacity, size_t* count);

/** Whether there is a route. It searches no cells. */
GW_API gw_status gw_world_is_reachable(const gw_world* world, gw_cell from, gw_cell to, gw_id mover,
                                       gw_bool* result);

/** How many sets of cells two-way moves join. A connected level has one. */
GW_API gw_status gw_world_region_count(const gw_world* world, gw_id mover, size_t* result);

/** Whether a wall on the cell would end a route between two others. */
GW_API gw_status gw_world_would_cut_off(gw_world* world, gw_cell cell, gw_id mover,
                                        gw_bool* result);

GW_API gw_status gw_world_cell_info(const gw_world* world, gw_cell cell, gw_id mover,
                                    gw_cell_info* result);

GW_API gw_status gw_world_passage(const gw_world* world, gw_id way, gw_id mover,
                                  gw_passage* result);

/** Add a layer that is 0 everywhere. */
GW_API gw_status gw_cost_layer_create(gw_world* world, gw_cost_layer** result);

/** A handle to one of the world's `cost_layers`, as after loading. */
GW_API gw_status gw_cost_layer_of(gw_world* world, gw_id id, gw_cost_layer** result);

/** What names the layer, in this world and in its saves and copies. */
GW_API gw_status gw_cost_layer_id(const gw_cost_layer* layer, gw_id* result);

/** The cell's extra cost, or `forbidden`. */
GW_API gw_status gw_cost_layer_at(const gw_cost_layer* layer, gw_cell cell, int32_t* result);

/** Give a cell an extra cost, or make it `forbidden`. */
GW_API gw_status gw_cost_layer_set(gw_cost_layer* layer, gw_cell cell, int32_t extra);

/** Set many cells. One bad value refuses them all. */
GW_API gw_status gw_cost_layer_set_each(gw_cost_layer* layer, const gw_surcharge* cells,
                                        size_t cell_count);

/** Set a rectangle. */
GW_API gw_status gw_cost_layer_fill(gw_cost_layer* layer, gw_rect area, int32_t extra,
                                    int32_t floor);

/** Copy in the values of a rectangle, row by row. */
GW_API gw_status gw_cost_layer_paste(gw_cost_layer* layer, gw_rect area, const int32_t* extras,
                                     size_t extra_count, int32_t floor);

/** Set a whole floor, row by row. */
GW_API gw_status gw_cost_layer_assign(gw_cost_layer* layer, const int32_t* extras,
                                      size_t extra_count, int32_t floor);

/** Give one value to every cell, on later floors too. */
GW_API gw_status gw_cost_layer_clear(gw_cost_layer* layer, int32_t extra);

/** Take the layer out of its world, unless a mover names it. */
GW_API gw_status gw_cost_layer_remove(gw_cost_layer* layer);

/** Every read answers for the world as it is then. */
GW_API gw_status gw_region_map_create(const gw_world* world, gw_id mover, gw_region_map** result);

/** The name of the cell's region, if the mover can stand there. None is GW_UNSET. */
GW_API gw_status gw_region_map_name_at(gw_region_map* map, gw_cell cell, int32_t* result);

/** Whether some region has the name. */
GW_API gw_status gw_region_map_contains(gw_region_map* map, int32_t name, gw_bool* result);

/** The size and bounds of the region with this name. */
GW_API gw_status gw_region_map_region(gw_region_map* map, int32_t name, gw_region* result);

/** The names of all regions, in order. */
GW_API gw_status gw_region_map_names(gw_region_map* map, int32_t* out, size_t capacity,
                                     size_t* count);

/** The cells of the region with this name. */
GW_API gw_status gw_region_map_cells(gw_region_map* map, int32_t name, gw_cell* out,
                                     size_t capacity, size_t* count);

/** The names of the regions that have come, gone, grown or shrunk since `clear_changed`. */
GW_API gw_status gw_region_map_changed(gw_region_map* map, int32_t* out, size_t capacity,
                                       size_t* count);

/** Empty the list of `changed`. */
GW_API gw_status gw_region_map_clear_changed(gw_region_map* map);

/** One for each position, row by row. */
GW_API gw_status gw_region_map_copy_labels(gw_region_map* map, int32_t* labels, size_t label_count,
                                           int32_t floor);

/** The mover that the map is for. */
GW_API gw_status gw_region_map_mover(const gw_region_map* map, gw_id* result);

/** A save of what `changed` compares with, which `from_bytes` loads. Give the result back to
 * gw_bytes_free. */
GW_API gw_status gw_region_map_to_bytes(const gw_region_map* map, gw_bytes* result);

/** Load a save, onto the world that was saved with it. */
GW_API gw_status gw_region_map_from_bytes(const gw_world* world, const uint8_t* bytes,
                                          size_t byte_count, gw_region_map** result);

/** A copy, on a copy of its world. */
GW_API gw_status gw_region_map_clone(const gw_region_map* map, const gw_world* world,
                                     gw_region_map** result);

/** Come level with `other`, after the worlds have. */
GW_API gw_status gw_region_map_copy_from(gw_region_map* map, const gw_region_map* other);
