/* This file is generated from api/ by scripts/generate. Do not edit it. */

/* Dijkstra maps, the maps that hunters share, and what is nearest by walking. */
#pragma once

#include "gridwend/capi/spatial.h"
#include "gridwend/capi/world.h"

/** A Dijkstra map: for every cell, the cost of getting to the nearest goal. */
typedef struct gw_field gw_field;
GW_API void gw_field_free(gw_field* handle);

/** Creatures that hunt each other, sharing one map for each target. Say what has moved, call
 * `update` once a frame, then ask for moves. */
typedef struct gw_hunts gw_hunts;
GW_API void gw_hunts_free(gw_hunts* handle);

/** Finds what is nearest by walking, searching no farther than it must. */
typedef struct gw_scout gw_scout;
GW_API void gw_scout_free(gw_scout* handle);

/** The cost of getting from each cell towards a goal, or outward from a goal to each cell. */
enum { GW_FLOW_TOWARDS, GW_FLOW_OUTWARD };

typedef struct gw_field_options {
  /** Stop after about this much work; `update` goes on. None is GW_NO_BUDGET. */
  int64_t budget;
  /** A GW_FLOW_ constant. */
  int32_t flow;
  /** Dearer cells are left unreached. See gw_world_steps. */
  gw_cost max_cost;
  /** May be NULL. */
  const gw_overlay* overlay;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_field_options;
GW_API void gw_field_options_defaults(gw_field_options* value);

/** Costs are multiplied by minus a fraction. More makes distant exits pull harder. */
typedef struct gw_flee_options {
  int32_t numerator;
  int32_t denominator;
  /** Block the cells of the threats themselves. */
  gw_bool avoid_threats;
  /** May be NULL. */
  const gw_overlay* overlay;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_flee_options;
GW_API void gw_flee_options_defaults(gw_flee_options* value);

typedef struct gw_desire {
  /** May be NULL. */
  const gw_field* field;
  int32_t weight;
} gw_desire;
GW_API void gw_desire_defaults(gw_desire* value);

typedef struct gw_goal {
  gw_cell cell;
  /** The goal's own cost. Lower is more wanted. */
  gw_cost start;
} gw_goal;
GW_API void gw_goal_defaults(gw_goal* value);

typedef struct gw_arrow {
  int8_t x;
  int8_t y;
} gw_arrow;

typedef struct gw_field_info {
  int64_t work_done;
  size_t memory_bytes;
  /** The whole number that stands for one step. */
  int32_t step_cost;
  gw_bool is_current;
} gw_field_info;

typedef struct gw_hunt_options {
  /** For the maps that are kept between updates. */
  size_t max_bytes;
  /** A hunter farther than this has no move. None is GW_UNSET. */
  int32_t max_steps;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_hunt_options;
GW_API void gw_hunt_options_defaults(gw_hunt_options* value);

/** Maps computed, repaired and evicted so far; the work that took; and what is kept now. */
typedef struct gw_hunt_counters {
  int64_t computed;
  int64_t repaired;
  int64_t evicted;
  int64_t work;
  size_t maps;
  size_t bytes;
} gw_hunt_counters;

/** An object, and the cost of walking to it. A search for cells gives no id. */
typedef struct gw_reached {
  gw_id id;
  gw_cell cell;
  gw_cost cost;
} gw_reached;

/** Gives an object's cell, or passes the object over. */
typedef gw_bool (*gw_object_locator)(void* user, int32_t floor, gw_id id, gw_cell* cell);

/** An empty field. It keeps its memory from one `compute` to the next. */
GW_API gw_status gw_field_create(const gw_world* world, gw_id mover, gw_field** result);

/** Add a goal, as of the next `update`. */
GW_API gw_status gw_field_add_goal(gw_field* field, gw_cell cell, gw_cost start);

/** Drop every goal on the cell, as of the next `update`. */
GW_API gw_status gw_field_remove_goal(gw_field* field, gw_cell cell);

/** Repair what edits and new goals have changed, and finish unfinished work. */
GW_API gw_status gw_field_update(gw_field* field, int64_t budget);

/** Become the weighted sum of other fields. */
GW_API gw_status gw_field_blend(gw_field* field, const gw_desire* desires, size_t desire_count);

/** A save, which `from_bytes` loads. Give the result back to gw_bytes_free. */
GW_API gw_status gw_field_to_bytes(const gw_field* field, gw_bytes* result);

/** Load a save, onto a copy of the world that it was made on. */
GW_API gw_status gw_field_from_bytes(const gw_world* world, const uint8_t* bytes, size_t byte_count,
                                     gw_field** result);

/** A copy, on a copy of its world. */
GW_API gw_status gw_field_clone(const gw_field* field, const gw_world* world, gw_field** result);

/** Come level with `other`, in time for what differs. */
GW_API gw_status gw_field_copy_from(gw_field* field, const gw_field* other);

/** The mover that the field is for. */
GW_API gw_status gw_field_mover(const gw_field* field, gw_id* result);

/** The goals in the order of their cells, each with its least start. */
GW_API gw_status gw_field_goals(const gw_field* field, gw_goal* out, size_t capacity,
                                size_t* count);

/** Whether costs are towards the goals or outward from them. */
GW_API gw_status gw_field_flow(const gw_field* field, int32_t* result);

/** The limit that `compute` was given. */
GW_API gw_status gw_field_max_cost(const gw_field* field, gw_cost* result);

/** The overlay that the field was given. */
GW_API gw_status gw_field_overlay(const gw_field* field, gw_overlay* result);

/** False for a cell that work cut short by a budget has not settled. */
GW_API gw_status gw_field_is_final(const gw_field* field, gw_cell cell, gw_bool* result);

/** The cost to the nearest goal, if there is a way. It answers for each of `cells`. None is
 * GW_NO_WAY. */
GW_API gw_status gw_field_cost(const gw_field* field, const gw_cell* cells, size_t cell_count,
                               gw_cost* results);

/** The first move of a cheapest route, if there is one. It answers for each of `cells`. None is on
 * the floor GW_NOWHERE. */
GW_API gw_status gw_field_next(const gw_field* field, const gw_cell* cells, size_t cell_count,
                               gw_cell* results);

/** Where `next` leads; a cell that has no move stays as it is. It answers for each of `cells`. */
GW_API gw_status gw_field_advance(const gw_field* field, const gw_cell* cells, size_t cell_count,
                                  gw_cell* results);

/** The best move to a nearer cell that `is_free` accepts, if there is one. None is on the floor
 * GW_NOWHERE. */
GW_API gw_status gw_field_next_free(const gw_field* field, gw_cell cell, gw_cell_test is_free,
                                    void* user, gw_cell* result);

/** Every move that ties for best, `next` first. */
GW_API gw_status gw_field_best_steps(const gw_field* field, gw_cell cell, gw_cell* out,
                                     size_t capacity, size_t* count);

/** The cell and each `next` after it; empty with no way. */
GW_API gw_status gw_field_route(const gw_field* field, gw_cell cell, gw_cell* out, size_t capacity,
                                size_t* count);

/** The goal that `next` leads to. None is on the floor GW_NOWHERE. */
GW_API gw_status gw_field_nearest_goal(const gw_field* field, gw_cell cell, gw_cell* result);

/** The reached cell with the highest cost. None is on the floor GW_NOWHERE. */
GW_API gw_status gw_field_farthest(const gw_field* field, gw_cell* result);

/** The cells that cost from `least` to `most`, both included. */
GW_API gw_status gw_field_cells_between(const gw_field* field, gw_cost least, gw_cost most,
                                        gw_cell* out, size_t capacity, size_t* count);

/** The costs in columns: `#` is blocked and `.` unreached. The list is the text and its closing
 * NUL. */
GW_API gw_status gw_field_to_text(const gw_field* field, int32_t floor, char* out, size_t capacity,
                                  size_t* count);

GW_API gw_status gw_field_get_info(const gw_field* field, gw_field_info* result);

/** Replace the goals and compute. */
GW_API gw_status gw_field_compute(gw_field* field, const gw_goal* goals, size_t goal_count,
                                  const gw_field_options* options);

/** Compute from a start value for each position, row by row. One with no way is no goal. */
GW_API gw_status gw_field_compute_from_array(gw_field* field, const gw_cost* starts,
                                             size_t start_count, int32_t floor,
                                             const gw_field_options* options);

/** Become a map that leads away from the goals of `threats`: to exits, not corners. */
GW_API gw_status gw_field_flee_from(gw_field* field, const gw_field* threats,
                                    const gw_flee_options* options);

/** One for each position, row by row. */
GW_API gw_status gw_field_copy_costs(const gw_field* field, gw_cost* costs, size_t cost_count,
                                     int32_t floor);

/** One for each position, row by row. */
GW_API gw_status gw_field_copy_arrows(const gw_field* field, gw_arrow* arrows, size_t arrow_count,
                                      int32_t floor);

/** One creature's move under its own weights, with no blend to compute; none to stay. None is on
 * the floor GW_NOWHERE. */
GW_API gw_status gw_most_desired_step(const gw_desire* desires, size_t desire_count, gw_cell cell,
                                      gw_cell* result);

/** It has no creatures yet. */
GW_API gw_status gw_hunts_create(const gw_world* world, const gw_hunt_options* options,
                                 gw_hunts** result);

/** Add a creature, and return its id. */
GW_API gw_status gw_hunts_add(gw_hunts* hunts, gw_cell at, gw_id mover, gw_id* result);

/** Say where a creature is now. */
GW_API gw_status gw_hunts_move(gw_hunts* hunts, gw_id creature, gw_cell to);

/** Remove a creature; its hunters stop. */
GW_API gw_status gw_hunts_remove(gw_hunts* hunts, gw_id creature);

/** Set one creature on another. */
GW_API gw_status gw_hunts_hunt(gw_hunts* hunts, gw_id hunter, gw_id target);

/** Call a hunter off. */
GW_API gw_status gw_hunts_stop(gw_hunts* hunts, gw_id hunter);

/** Bring every map that is needed up to date. */
GW_API gw_status gw_hunts_update(gw_hunts* hunts);

/** The hunter's move, if it has one. It answers for each of `hunters`. None is on the floor
 * GW_NOWHERE. */
GW_API gw_status gw_hunts_next(const gw_hunts* hunts, const gw_id* hunters, size_t hunter_count,
                               gw_cell* results);

/** The cost to its target, if it has a route. It answers for each of `hunters`. None is GW_NO_WAY.
 */
GW_API gw_status gw_hunts_cost(const gw_hunts* hunts, const gw_id* hunters, size_t hunter_count,
                               gw_cost* results);

/** Copy the map that the hunter follows. The result says whether one is kept. */
GW_API gw_status gw_hunts_copy_costs(const gw_hunts* hunts, gw_id hunter, gw_cost* costs,
                                     size_t cost_count, int32_t floor, gw_bool* result);

/** Whether the id is still in use. */
GW_API gw_status gw_hunts_contains(const gw_hunts* hunts, gw_id id, gw_bool* result);

/** The work done so far, and the memory in use. */
GW_API gw_status gw_hunts_counters(const gw_hunts* hunts, gw_hunt_counters* result);

/** The options that it was made with. */
GW_API gw_status gw_hunts_get_options(const gw_hunts* hunts, gw_hunt_options* result);

/** The ids of all creatures. */
GW_API gw_status gw_hunts_creatures(const gw_hunts* hunts, gw_id* out, size_t capacity,
                                    size_t* count);

/** Where it is, unless it has gone. None is on the floor GW_NOWHERE. */
GW_API gw_status gw_hunts_cell(const gw_hunts* hunts, gw_id creature, gw_cell* result);

/** Its mover, unless either has gone. */
GW_API gw_status gw_hunts_mover(const gw_hunts* hunts, gw_id creature, gw_id* result);

/** The creature that it hunts, if any. */
GW_API gw_status gw_hunts_target(const gw_hunts* hunts, gw_id hunter, gw_id* result);

/** A save, which `from_bytes` loads. Give the result back to gw_bytes_free. */
GW_API gw_status gw_hunts_to_bytes(const gw_hunts* hunts, gw_bytes* result);

/** Load a save, onto the world that was saved with it. */
GW_API gw_status gw_hunts_from_bytes(const gw_world* world, const uint8_t* bytes, size_t byte_count,
                                     gw_hunts** result);

/** A copy, on a copy of its world. */
GW_API gw_status gw_hunts_clone(const gw_hunts* hunts, const gw_world* world, gw_hunts** result);

/** Come level with `other`, after the worlds have. */
GW_API gw_status gw_hunts_copy_from(gw_hunts* hunts, const gw_hunts* other);

/** It keeps its memory from one search to the next. */
GW_API gw_status gw_scout_create(const gw_world* world, gw_id mover, gw_scout** result);

/** Finds up to `capacity` of them. */
GW_API gw_status gw_scout_nearest_cells(gw_scout* scout, gw_cell from, gw_cell_test is_wanted,
                                        void* user, gw_cost max_cost, const gw_overlay* overlay,
                                        gw_reached* out, size_t capacity, size_t* count);

/** The indexes of the floors are all kD-trees or all quadtrees. A floor may have none. */
GW_API gw_status gw_scout_nearest_objects(gw_scout* scout, gw_cell from,
                                          const gw_index* const* floors, size_t floor_count,
                                          gw_object_locator cell_of, void* user, gw_cost max_cost,
                                          const gw_overlay* overlay, gw_reached* out,
                                          size_t capacity, size_t* count);
