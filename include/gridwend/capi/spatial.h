#pragma once

#include "gridwend/capi/base.h"

/** A kD-tree, whose ids are the places of its points in their list, or a quadtree. */
typedef struct gw_index gw_index;

typedef struct gw_point {
  float x, y;
} gw_point;

enum { GW_METRIC_EUCLIDEAN, GW_METRIC_CHEBYSHEV, GW_METRIC_MANHATTAN, GW_METRIC_HEX };

/** All zero is Euclidean distance with no wrap. */
typedef struct gw_space {
  int32_t metric;
  float wrap_width, wrap_height;
  gw_bool flat_top;
} gw_space;

#define GW_ALL_TEAMS UINT32_MAX

typedef struct gw_object {
  gw_point at;
  float radius;
  uint32_t teams;
} gw_object;

/** A NULL filter passes everything. */
typedef struct gw_filter {
  uint32_t teams;
  gw_bool (*accept)(void* user, gw_id id); /**< May be NULL. */
  void* user;
} gw_filter;

typedef struct gw_hit {
  gw_id id;
  double distance;
} gw_hit;

typedef struct gw_pair {
  gw_id first, second;
} gw_pair;

/** `teams` is NULL, or has a mask for each point. */
GW_API gw_status gw_kd_tree_build(const gw_point* points, const uint32_t* teams, size_t count,
                                  const gw_space* space, gw_index** index);
GW_API gw_status gw_quadtree_create(const gw_space* space, gw_index** index);
GW_API void gw_index_free(gw_index* index);

GW_API gw_status gw_quadtree_add(gw_index* index, const gw_object* objects, size_t count,
                                 gw_id* ids);
GW_API gw_status gw_quadtree_move(gw_index* index, const gw_id* ids, const gw_point* places,
                                  size_t count);
GW_API gw_status gw_quadtree_replace(gw_index* index, gw_id id, const gw_object* object);
GW_API gw_status gw_quadtree_remove(gw_index* index, gw_id id);
GW_API gw_status gw_quadtree_get(const gw_index* index, gw_id id, gw_object* object);

GW_API gw_status gw_index_size(const gw_index* index, size_t* size);

/* These two answer for each of some places, end to end. `starts` is NULL, or gets the position in
 * `out` of each place's first answer. A radius may be INFINITY. */

GW_API gw_status gw_index_within(const gw_index* index, const gw_point* places, size_t place_count,
                                 float radius, const gw_filter* filter, size_t* starts, gw_id* out,
                                 size_t capacity, size_t* count);
GW_API gw_status gw_index_nearest(const gw_index* index, const gw_point* places, size_t place_count,
                                  size_t wanted, const gw_filter* filter, float radius,
                                  size_t* starts, gw_hit* out, size_t capacity, size_t* count);

GW_API gw_status gw_index_in_box(const gw_index* index, gw_point low, gw_point high,
                                 const gw_filter* filter, gw_id* out, size_t capacity,
                                 size_t* count);
/** `visit` returns 0 to stop. */
GW_API gw_status gw_index_nearest_first(const gw_index* index, gw_point at,
                                        gw_bool (*visit)(void* user, gw_id id, double distance),
                                        void* user, const gw_filter* filter, float radius);
GW_API gw_status gw_index_close_pairs(const gw_index* index, float gap, const gw_filter* filter,
                                      gw_pair* out, size_t capacity, size_t* count);

typedef struct gw_index_cell {
  gw_point low, high;
  int32_t depth;
} gw_index_cell;

/** The tree's cells, for drawing. */
GW_API gw_status gw_index_cells(const gw_index* index, gw_index_cell* out, size_t capacity,
                                size_t* count);
