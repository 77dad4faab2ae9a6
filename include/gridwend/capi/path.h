#pragma once

#include "gridwend/capi/world.h"

typedef struct gw_finder gw_finder;
typedef struct gw_landmarks gw_landmarks;

/** Holds one answer. Use it again for the next, and it keeps its memory. */
typedef struct gw_path gw_path;

enum { GW_DESTINATION_CELL, GW_DESTINATION_ANY_OF, GW_DESTINATION_NEXT_TO, GW_DESTINATION_WITHIN };

typedef struct gw_path_query {
  gw_cell from, to;
  int32_t kind;
  int32_t radius;       /**< For GW_DESTINATION_WITHIN. */
  const gw_cell* goals; /**< For GW_DESTINATION_ANY_OF, in place of `to`. */
  size_t goal_count;
} gw_path_query;

enum { GW_WAYPOINTS_NONE, GW_WAYPOINTS_BENDS, GW_WAYPOINTS_ANY_ANGLE };

typedef struct gw_path_options {
  int64_t budget;
  gw_cost max_cost; /**< See gw_world_steps. */
  gw_bool closest;
  int32_t waypoints;
  const gw_overlay* overlay;
  const gw_landmarks* landmarks; /**< A paused search keeps them alive. */
} gw_path_options;

enum { GW_PATH_FOUND, GW_PATH_CLOSEST, GW_PATH_UNREACHABLE, GW_PATH_BUDGET_SPENT };
enum {
  GW_REASON_NONE,
  GW_REASON_GOAL_BLOCKED,
  GW_REASON_NO_ROUTE,
  GW_REASON_OVER_LIMIT,
  GW_REASON_BUDGET_SPENT
};

typedef struct gw_path_info {
  int32_t status, reason;
  gw_cost cost;
  size_t cell_count, waypoint_count;
} gw_path_info;

GW_API void gw_path_options_defaults(gw_path_options* options);

GW_API gw_status gw_path_create(gw_path** path);
GW_API void gw_path_free(gw_path* path);
GW_API gw_status gw_path_get_info(const gw_path* path, gw_path_info* info);
GW_API gw_status gw_path_cells(const gw_path* path, gw_cell* out, size_t capacity, size_t* count);
GW_API gw_status gw_path_waypoints(const gw_path* path, gw_cell* out, size_t capacity,
                                   size_t* count);

GW_API gw_status gw_finder_create(const gw_world* world, gw_id mover, gw_finder** finder);
GW_API void gw_finder_free(gw_finder* finder);

GW_API gw_status gw_finder_find(gw_finder* finder, const gw_path_query* query,
                                const gw_path_options* options, gw_path* path);
GW_API gw_status gw_finder_find_each(gw_finder* finder, const gw_path_query* queries, size_t count,
                                     const gw_path_options* options, gw_path* const* paths);
GW_API gw_status gw_finder_resume(gw_finder* finder, gw_path* path, int64_t budget);
GW_API gw_status gw_finder_work_done(const gw_finder* finder, int64_t* work);
/** `index` gets -1 if the route can still be walked. */
GW_API gw_status gw_finder_first_broken_step(const gw_finder* finder, gw_path* path,
                                             int64_t* index);

typedef struct gw_landmarks_info {
  gw_bool is_current, is_safe;
  size_t memory_bytes;
} gw_landmarks_info;

GW_API gw_status gw_landmarks_create(const gw_world* world, gw_id mover, gw_landmarks** landmarks);
GW_API void gw_landmarks_free(gw_landmarks* landmarks);
GW_API gw_status gw_landmarks_update(gw_landmarks* landmarks, int64_t budget);
GW_API gw_status gw_landmarks_get_info(const gw_landmarks* landmarks, gw_landmarks_info* info);
