/* This file is generated from api/ by scripts/generate. Do not edit it. */

/* Routes from one cell to another. */
#pragma once

#include "gridwend/capi/world.h"

/** A route, or why there is none. */
typedef struct gw_path gw_path;
GW_API void gw_path_free(gw_path* handle);

/** A table that makes long routes faster to find. */
typedef struct gw_landmarks gw_landmarks;
GW_API void gw_landmarks_free(gw_landmarks* handle);

/** A coarse picture of the world, which gives long routes that are nearly the cheapest. */
typedef struct gw_hierarchy gw_hierarchy;
GW_API void gw_hierarchy_free(gw_hierarchy* handle);

/** The cells of all the things of one kind, for `Finder.find_nearest`. A cell may hold several. */
typedef struct gw_goal_set gw_goal_set;
GW_API void gw_goal_set_free(gw_goal_set* handle);

/** Finds cheapest routes for one mover, with budgets and checks of old routes. */
typedef struct gw_finder gw_finder;
GW_API void gw_finder_free(gw_finder* handle);

enum { GW_WAYPOINTS_NONE, GW_WAYPOINTS_BENDS, GW_WAYPOINTS_ANY_ANGLE };

enum { GW_PATH_FOUND, GW_PATH_CLOSEST, GW_PATH_UNREACHABLE, GW_PATH_BUDGET_SPENT };

/** Why the goal was not reached. */
enum {
  GW_REASON_NONE,
  GW_REASON_GOAL_BLOCKED,
  GW_REASON_NO_ROUTE,
  GW_REASON_OVER_LIMIT,
  GW_REASON_BUDGET_SPENT,
  GW_REASON_UNLOADED
};

typedef struct gw_path_options {
  /** Stop after about this much work; `resume` goes on. None is GW_NO_BUDGET. */
  int64_t budget;
  /** Dearer routes are not looked for. See gw_world_steps. */
  gw_cost max_cost;
  /** If the goal cannot be reached, end as near to it as possible. */
  gw_bool closest;
  /** A GW_WAYPOINTS_ constant. */
  int32_t waypoints;
  /** May be NULL. */
  const gw_overlay* overlay;
  /** A paused search keeps them alive. May be NULL. */
  const gw_landmarks* landmarks;
  /** With one, a long route is far quicker, and may be a little dearer. May be NULL. */
  const gw_hierarchy* hierarchy;
  /** Of the cheapest routes, take one with the fewest bends. */
  gw_bool fewest_bends;
  /** What it costs to turn from one of the mover's directions to the next. */
  gw_cost turn_cost;
  /** The direction that the mover starts in; (0, 0) for any. */
  gw_offset facing;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_path_options;
GW_API void gw_path_options_defaults(gw_path_options* value);

enum { GW_DESTINATION_CELL, GW_DESTINATION_ANY_OF, GW_DESTINATION_NEXT_TO, GW_DESTINATION_WITHIN };

/** Where an order ends. Its fields are those of a path query. */
typedef struct gw_destination {
  gw_cell to;
  /** A GW_DESTINATION_ constant. */
  int32_t kind;
  int32_t radius;
  const gw_cell* goals;
  size_t goal_count;
} gw_destination;
GW_API void gw_destination_defaults(gw_destination* value);

typedef struct gw_path_query {
  gw_cell from;
  gw_cell to;
  /** A GW_DESTINATION_ constant. */
  int32_t kind;
  /** For the kind `within`. */
  int32_t radius;
  /** For the kind `any_of`, in place of `to`. */
  const gw_cell* goals;
  size_t goal_count;
} gw_path_query;
GW_API void gw_path_query_defaults(gw_path_query* value);

typedef struct gw_path_info {
  /** A GW_PATH_ constant. */
  int32_t status;
  /** A GW_REASON_ constant. */
  int32_t reason;
  gw_cost cost;
  size_t cell_count;
  size_t waypoint_count;
} gw_path_info;

typedef struct gw_landmarks_info {
  gw_bool is_current;
  gw_bool is_safe;
  size_t memory_bytes;
} gw_landmarks_info;

/** How near a route must come to a goal. With neither, it ends on the goal's cell. */
typedef struct gw_goal_set_options {
  /** End beside it. */
  gw_bool next_to;
  /** End so many moves from it. None is GW_UNSET. */
  int32_t within;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_goal_set_options;
GW_API void gw_goal_set_options_defaults(gw_goal_set_options* value);

/** Use a path again for the next answer, and it keeps its memory. */
GW_API gw_status gw_path_create(gw_path** result);

GW_API gw_status gw_path_get_info(const gw_path* path, gw_path_info* result);

/** Take a route that the game has stored, for `first_broken_step`. */
GW_API gw_status gw_path_assign(gw_path* path, const gw_cell* cells, size_t cell_count,
                                const gw_cell* waypoints, size_t waypoint_count);

/** Every cell, both ends included; empty if there is no route. */
GW_API gw_status gw_path_cells(const gw_path* path, gw_cell* out, size_t capacity, size_t* count);

/** Some of `cells`, if they were asked for. */
GW_API gw_status gw_path_waypoints(const gw_path* path, gw_cell* out, size_t capacity,
                                   size_t* count);

/** The goal that `find_nearest` has found. None is on the floor GW_NOWHERE. */
GW_API gw_status gw_path_goal(const gw_path* path, gw_cell* result);

/** Empty until the first `update`. */
GW_API gw_status gw_landmarks_create(const gw_world* world, gw_id mover, gw_landmarks** result);

/** Catch up with the world. */
GW_API gw_status gw_landmarks_update(gw_landmarks* landmarks, int64_t budget);

/** All the work that `update` has ever done. */
GW_API gw_status gw_landmarks_work_done(const gw_landmarks* landmarks, int64_t* result);

GW_API gw_status gw_landmarks_get_info(const gw_landmarks* landmarks, gw_landmarks_info* result);

/** Empty until the first `update`. */
GW_API gw_status gw_hierarchy_create(const gw_world* world, gw_id mover, gw_hierarchy** result);

/** Redo what edits have touched. */
GW_API gw_status gw_hierarchy_update(gw_hierarchy* hierarchy, int64_t budget);

/** Keep the picture of a chunk that is about to be unloaded, for `estimate` and `outline`. */
GW_API gw_status gw_hierarchy_remember(gw_hierarchy* hierarchy, gw_rect area, int32_t floor);

/** Drop what it remembers of a rectangle. */
GW_API gw_status gw_hierarchy_forget(gw_hierarchy* hierarchy, gw_rect area, int32_t floor);

/** A save of what it remembers, which `from_bytes` loads. Give the result back to gw_bytes_free. */
GW_API gw_status gw_hierarchy_to_bytes(const gw_hierarchy* hierarchy, gw_bytes* result);

/** Load a save. Call `update` next. */
GW_API gw_status gw_hierarchy_from_bytes(const gw_world* world, const uint8_t* bytes,
                                         size_t byte_count, gw_hierarchy** result);

/** Whether `update` has nothing to do. */
GW_API gw_status gw_hierarchy_is_current(const gw_hierarchy* hierarchy, gw_bool* result);

/** All the work that `update` has ever done. */
GW_API gw_status gw_hierarchy_work_done(const gw_hierarchy* hierarchy, int64_t* result);

/** The memory in use. */
GW_API gw_status gw_hierarchy_memory_bytes(const gw_hierarchy* hierarchy, size_t* result);

/** It has no goals yet. */
GW_API gw_status gw_goal_set_create(const gw_world* world, const gw_goal_set_options* options,
                                    gw_goal_set** result);

/** Add one goal. Its cell may be blocked. */
GW_API gw_status gw_goal_set_add(gw_goal_set* set, gw_cell cell);

/** Add many. One bad cell refuses them all. */
GW_API gw_status gw_goal_set_add_each(gw_goal_set* set, const gw_cell* cells, size_t cell_count);

/** Remove one of the goals on a cell. */
GW_API gw_status gw_goal_set_remove(gw_goal_set* set, gw_cell cell);

/** Remove every goal. */
GW_API gw_status gw_goal_set_clear(gw_goal_set* set);

/** The number of goals on one cell. */
GW_API gw_status gw_goal_set_count(const gw_goal_set* set, gw_cell cell, size_t* result);

/** The number of goals. */
GW_API gw_status gw_goal_set_size(const gw_goal_set* set, size_t* result);

/** The cell of each goal, in order. */
GW_API gw_status gw_goal_set_cells(const gw_goal_set* set, gw_cell* out, size_t capacity,
                                   size_t* count);

/** The options that it was made with. */
GW_API gw_status gw_goal_set_get_options(const gw_goal_set* set, gw_goal_set_options* result);

/** A save, which `from_bytes` loads. Give the result back to gw_bytes_free. */
GW_API gw_status gw_goal_set_to_bytes(const gw_goal_set* set, gw_bytes* result);

/** Load a save, onto the world that was saved with it. */
GW_API gw_status gw_goal_set_from_bytes(const gw_world* world, const uint8_t* bytes,
                                        size_t byte_count, gw_goal_set** result);

/** A copy, on a copy of its world. */
GW_API gw_status gw_goal_set_clone(const gw_goal_set* set, const gw_world* world,
                                   gw_goal_set** result);

/** Come level with `other`, after the worlds have. */
GW_API gw_status gw_goal_set_copy_from(gw_goal_set* set, const gw_goal_set* other);

/** It keeps its memory from one search to the next. */
GW_API gw_status gw_finder_create(const gw_world* world, gw_id mover, gw_finder** result);

/** All the work of its searches with a budget, and some of the others'. */
GW_API gw_status gw_finder_work_done(const gw_finder* finder, int64_t* result);

/** Whether the line between the centres of two cells touches no wall and no barred edge. */
GW_API gw_status gw_finder_can_walk_straight(const gw_finder* finder, gw_cell from, gw_cell to,
                                             gw_bool* result);

/** The cost of some route, from the hierarchy alone. It is no less than the cheapest. None is
 * GW_NO_WAY. */
GW_API gw_status gw_finder_estimate(gw_finder* finder, gw_cell from, gw_cell to,
                                    const gw_hierarchy* hierarchy, gw_cost* result);

/** Stops along that route, about `spacing` cells apart, up to the goal; none with no route. */
GW_API gw_status gw_finder_outline(gw_finder* finder, gw_cell from, gw_cell to,
                                   const gw_hierarchy* hierarchy, int32_t spacing, gw_cell* out,
                                   size_t capacity, size_t* count);

GW_API gw_status gw_finder_find(gw_finder* finder, const gw_path_query* query,
                                const gw_path_options* options, gw_path* path);

/** One path for each query. One bad query refuses them all. */
GW_API gw_status gw_finder_find_each(gw_finder* finder, const gw_path_query* queries,
                                     size_t query_count, const gw_path_options* options,
                                     gw_path* const* paths);

/** A cheapest route to any of the goals. */
GW_API gw_status gw_finder_find_nearest(gw_finder* finder, gw_cell from, const gw_goal_set* goals,
                                        const gw_path_options* options, gw_path* path);

GW_API gw_status gw_finder_resume(gw_finder* finder, gw_path* path, int64_t budget);

/** -1 if the route can still be walked. */
GW_API gw_status gw_finder_first_broken_step(const gw_finder* finder, gw_path* path,
                                             int64_t* result);
