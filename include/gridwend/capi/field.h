#pragma once

#include "gridwend/capi/spatial.h"
#include "gridwend/capi/world.h"

/* Dijkstra maps */

typedef struct gw_field gw_field;

typedef struct gw_goal {
  gw_cell cell;
  gw_cost start;
} gw_goal;

enum { GW_FLOW_TOWARDS, GW_FLOW_OUTWARD };

typedef struct gw_field_options {
  int64_t budget;
  int32_t flow;
  gw_cost max_cost; /**< See gw_world_steps. */
  const gw_overlay* overlay;
} gw_field_options;

typedef struct gw_flee_options {
  int32_t numerator, denominator;
  gw_bool avoid_threats;
  const gw_overlay* overlay;
} gw_flee_options;

typedef struct gw_desire {
  const gw_field* field;
  int32_t weight;
} gw_desire;

typedef struct gw_arrow {
  int8_t x, y;
} gw_arrow;

typedef struct gw_field_info {
  int64_t work_done;
  size_t memory_bytes;
  gw_cost step_cost;
  gw_bool is_current;
} gw_field_info;

GW_API void gw_field_options_defaults(gw_field_options* options);
GW_API void gw_flee_options_defaults(gw_flee_options* options);

GW_API gw_status gw_field_create(const gw_world* world, gw_id mover, gw_field** field);
GW_API void gw_field_free(gw_field* field);

GW_API gw_status gw_field_compute(gw_field* field, const gw_goal* goals, size_t count,
                                  const gw_field_options* options);
GW_API gw_status gw_field_add_goal(gw_field* field, gw_cell cell, gw_cost start);
GW_API gw_status gw_field_remove_goal(gw_field* field, gw_cell cell);
GW_API gw_status gw_field_update(gw_field* field, int64_t budget);
GW_API gw_status gw_field_flee_from(gw_field* field, const gw_field* threats,
                                    const gw_flee_options* options);
GW_API gw_status gw_field_blend(gw_field* field, const gw_desire* desires, size_t count);

GW_API gw_status gw_field_get_info(const gw_field* field, gw_field_info* info);
GW_API gw_status gw_field_is_final(const gw_field* field, gw_cell cell, gw_bool* is_final);

/** One answer for each of `count` cells: GW_NO_WAY, or a cell on GW_NOWHERE, if there is none. */
GW_API gw_status gw_field_cost(const gw_field* field, const gw_cell* cells, size_t count,
                               gw_cost* costs);
GW_API gw_status gw_field_next(const gw_field* field, const gw_cell* cells, size_t count,
                               gw_cell* steps);

GW_API gw_status gw_field_next_free(const gw_field* field, gw_cell from, gw_cell_test is_free,
                                    void* user, gw_cell* step);
GW_API gw_status gw_most_desired_step(const gw_desire* desires, size_t count, gw_cell from,
                                      gw_cell* step);
GW_API gw_status gw_field_nearest_goal(const gw_field* field, gw_cell from, gw_cell* goal);
GW_API gw_status gw_field_farthest(const gw_field* field, gw_cell* cell);

GW_API gw_status gw_field_best_steps(const gw_field* field, gw_cell from, gw_cell* out,
                                     size_t capacity, size_t* count);
GW_API gw_status gw_field_route(const gw_field* field, gw_cell from, gw_cell* out, size_t capacity,
                                size_t* count);
GW_API gw_status gw_field_cells_between(const gw_field* field, gw_cost least, gw_cost most,
                                        gw_cell* out, size_t capacity, size_t* count);

/** `size` is the floor's width times its height. */
GW_API gw_status gw_field_copy_costs(const gw_field* field, gw_cost* costs, size_t size,
                                     int32_t floor);
GW_API gw_status gw_field_copy_arrows(const gw_field* field, gw_arrow* arrows, size_t size,
                                      int32_t floor);
/** The list is the text and its closing NUL. */
GW_API gw_status gw_field_to_text(const gw_field* field, int32_t floor, char* out, size_t capacity,
                                  size_t* count);

/* Maps shared by target */

typedef struct gw_hunts gw_hunts;

typedef struct gw_hunt_options {
  size_t max_bytes;
  int32_t max_steps; /**< Or GW_UNSET. */
} gw_hunt_options;

typedef struct gw_hunt_counters {
  int64_t computed, repaired, evicted, work;
  size_t maps, bytes;
} gw_hunt_counters;

GW_API void gw_hunt_options_defaults(gw_hunt_options* options);

GW_API gw_status gw_hunts_create(const gw_world* world, const gw_hunt_options* options,
                                 gw_hunts** hunts);
GW_API void gw_hunts_free(gw_hunts* hunts);

GW_API gw_status gw_hunts_add(gw_hunts* hunts, gw_cell at, gw_id mover, gw_id* creature);
GW_API gw_status gw_hunts_move(gw_hunts* hunts, gw_id creature, gw_cell to);
GW_API gw_status gw_hunts_remove(gw_hunts* hunts, gw_id creature);
GW_API gw_status gw_hunts_hunt(gw_hunts* hunts, gw_id hunter, gw_id target);
GW_API gw_status gw_hunts_stop(gw_hunts* hunts, gw_id hunter);
GW_API gw_status gw_hunts_update(gw_hunts* hunts);
GW_API gw_status gw_hunts_next(const gw_hunts* hunts, const gw_id* hunters, size_t count,
                               gw_cell* steps);
GW_API gw_status gw_hunts_cost(const gw_hunts* hunts, const gw_id* hunters, size_t count,
                               gw_cost* costs);
GW_API gw_status gw_hunts_counters(const gw_hunts* hunts, gw_hunt_counters* counters);

/* What is nearest by walking cost */

typedef struct gw_scout gw_scout;

typedef struct gw_reached {
  gw_id id; /**< Of an object; 0 in a search for cells. */
  gw_cell cell;
  gw_cost cost;
} gw_reached;

GW_API gw_status gw_scout_create(const gw_world* world, gw_id mover, gw_scout** scout);
GW_API void gw_scout_free(gw_scout* scout);

/** Finds up to `capacity` of them. */
GW_API gw_status gw_scout_nearest_cells(gw_scout* scout, gw_cell from, gw_cell_test is_wanted,
                                        void* user, gw_cost max_cost, const gw_overlay* overlay,
                                        gw_reached* out, size_t capacity, size_t* count);

/** Writes an object's cell, or returns 0 to pass the object over. */
typedef gw_bool (*gw_object_locator)(void* user, int32_t floor, gw_id id, gw_cell* cell);

/** The indexes of the floors are all kD-trees or all quadtrees; some may be NULL. */
GW_API gw_status gw_scout_nearest_objects(gw_scout* scout, gw_cell from,
                                          const gw_index* const* floors, size_t floor_count,
                                          gw_object_locator cell_of, void* user, gw_cost max_cost,
                                          const gw_overlay* overlay, gw_reached* out,
                                          size_t capacity, size_t* count);
