/* This file is generated from api/ by scripts/generate. Do not edit it. */

/* Trees of points and objects. */
#pragma once

#include "gridwend/capi/base.h"

/** A kD-tree, whose ids are the places of its points in their list, or a quadtree. */
typedef struct gw_index gw_index;
GW_API void gw_index_free(gw_index* handle);

enum { GW_METRIC_EUCLIDEAN, GW_METRIC_CHEBYSHEV, GW_METRIC_MANHATTAN, GW_METRIC_HEX };

/** A position on one floor; on hex maps, axial (q, r). */
typedef struct gw_point {
  float x;
  float y;
} gw_point;

/** What a `Quadtree` knows of an object. */
typedef struct gw_object {
  gw_point at;
  float radius;
  /** A bit for each team that it is on. */
  uint32_t teams;
} gw_object;
GW_API void gw_object_defaults(gw_object* value);

/** How a tree measures distance. */
typedef struct gw_space {
  /** A GW_METRIC_ constant. */
  int32_t metric;
  /** The columns after which the map repeats; 0 if it does not. */
  float wrap_width;
  float wrap_height;
  gw_bool flat_top;
} gw_space;
GW_API void gw_space_defaults(gw_space* value);

typedef gw_bool (*gw_id_test)(void* user, gw_id id);

/** Whether to go on. */
typedef gw_bool (*gw_hit_visitor)(void* user, gw_id id, double distance);

/** With no filter, everything passes. */
typedef struct gw_filter {
  /** An object must be on one of these, so 0 passes nothing. */
  uint32_t teams;
  /** May be NULL. */
  gw_id_test accept;
  void* user;
} gw_filter;
GW_API void gw_filter_defaults(gw_filter* value);

typedef struct gw_hit {
  gw_id id;
  double distance;
} gw_hit;

typedef struct gw_pair {
  gw_id first;
  gw_id second;
} gw_pair;

typedef struct gw_index_cell {
  gw_point low;
  gw_point high;
  int32_t depth;
} gw_index_cell;

GW_API gw_status gw_index_size(const gw_index* index, size_t* result);

GW_API gw_status gw_index_memory_bytes(const gw_index* index, size_t* result);

/** The answers go end to end. `starts`, if given, gets the position of each place's first. */
GW_API gw_status gw_index_within(const gw_index* index, const gw_point* places, size_t place_count,
                                 float radius, const gw_filter* filter, size_t* starts, gw_id* out,
                                 size_t capacity, size_t* count);

/** As `within`, nearest first. The radius may be infinite. */
GW_API gw_status gw_index_nearest(const gw_index* index, const gw_point* places, size_t place_count,
                                  size_t wanted, const gw_filter* filter, float radius,
                                  size_t* starts, gw_hit* out, size_t capacity, size_t* count);

GW_API gw_status gw_index_in_box(const gw_index* index, gw_point low, gw_point high,
                                 const gw_filter* filter, gw_id* out, size_t capacity,
                                 size_t* count);

GW_API gw_status gw_index_nearest_first(const gw_index* index, gw_point at, gw_hit_visitor visit,
                                        void* user, const gw_filter* filter, float radius);

GW_API gw_status gw_index_close_pairs(const gw_index* index, float gap, const gw_filter* filter,
                                      gw_pair* out, size_t capacity, size_t* count);

/** The tree's cells, for drawing. */
GW_API gw_status gw_index_cells(const gw_index* index, gw_index_cell* out, size_t capacity,
                                size_t* count);

/** `teams`, if given, has a mask for each point. */
GW_API gw_status gw_kd_tree_build(const gw_point* points, const uint32_t* teams, size_t count,
                                  const gw_space* space, gw_index** result);

/** The points, by id. */
GW_API gw_status gw_kd_tree_points(const gw_index* index, gw_point* out, size_t capacity,
                                   size_t* count);

/** The mask of each point. */
GW_API gw_status gw_kd_tree_teams(const gw_index* index, uint32_t* out, size_t capacity,
                                  size_t* count);

/** A save, which `from_bytes` loads. Give the result back to gw_bytes_free. */
GW_API gw_status gw_kd_tree_to_bytes(const gw_index* index, gw_bytes* result);

/** Load a save. It gives the same hits in the same order. */
GW_API gw_status gw_kd_tree_from_bytes(const uint8_t* bytes, size_t byte_count, gw_index** result);

/** A copy. */
GW_API gw_status gw_kd_tree_clone(const gw_index* index, gw_index** result);

/** Become a copy of `other`. */
GW_API gw_status gw_kd_tree_copy_from(gw_index* index, const gw_index* other);

GW_API gw_status gw_quadtree_create(const gw_space* space, gw_index** result);

GW_API gw_status gw_quadtree_add(gw_index* index, const gw_object* objects, size_t object_count,
                                 gw_id* results);

GW_API gw_status gw_quadtree_move(gw_index* index, const gw_id* ids, const gw_point* places,
                                  size_t place_count);

/** Change the radius and teams too. */
GW_API gw_status gw_quadtree_replace(gw_index* index, gw_id id, const gw_object* object);

/** Remove an object. Its id is never valid again. */
GW_API gw_status gw_quadtree_remove(gw_index* index, gw_id id);

/** The object's place, radius and teams. */
GW_API gw_status gw_quadtree_get(const gw_index* index, gw_id id, gw_object* result);

/** Whether the id is that of an object in the tree. */
GW_API gw_status gw_quadtree_contains(const gw_index* index, gw_id id, gw_bool* result);

/** The ids of all objects. */
GW_API gw_status gw_quadtree_ids(const gw_index* index, gw_id* out, size_t capacity, size_t* count);

/** A save, which `from_bytes` loads. Give the result back to gw_bytes_free. */
GW_API gw_status gw_quadtree_to_bytes(const gw_index* index, gw_bytes* result);

/** Load a save. It has the same ids, and goes on the same. */
GW_API gw_status gw_quadtree_from_bytes(const uint8_t* bytes, size_t byte_count, gw_index** result);

/** A copy, with the same ids. */
GW_API gw_status gw_quadtree_clone(const gw_index* index, gw_index** result);

/** Become a copy of `other`, with its ids. */
GW_API gw_status gw_quadtree_copy_from(gw_index* index, const gw_index* other);
