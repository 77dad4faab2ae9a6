/* This file is generated from api/ by scripts/generate. Do not edit it. */

/* Field of view and line of sight. */
#pragma once

#include "gridwend/capi/world.h"

/** Symmetric field of view and line of sight. */
typedef struct gw_sight gw_sight;
GW_API void gw_sight_free(gw_sight* handle);

/** By moves, which gives a square, a diamond or a hexagon; or straight, which gives a circle. */
enum { GW_MEASURE_MOVES, GW_MEASURE_STRAIGHT };

/** How far an eye sees, which way, and past what. */
typedef struct gw_sight_options {
  int32_t radius;
  /** A GW_MEASURE_ constant. */
  int32_t measure;
  /** Also show a wall whose face is seen, so that rooms are drawn whole. */
  gw_bool light_walls;
  /** If above 0, a limit in a straight line, which need not be whole. */
  double straight_radius;
  /** The middle of the cone, in the axes of the grid's directions. */
  gw_offset facing;
  /** In degrees. 0 and 360 see all round. */
  int32_t cone_width;
  /** Do not see between opaque cells that touch at a corner. */
  gw_bool block_diagonal_gaps;
  /** If above 0, heights count, and eyes are this far above the ground. */
  int32_t eye_height;
  /** How tall opaque cells and edges are. With 0 nobody sees over them. */
  int32_t opaque_height;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_sight_options;
GW_API void gw_sight_options_defaults(gw_sight_options* value);

typedef struct gw_vantage_options {
  /** Who must be able to stand there. */
  gw_id mover;
  int32_t min_radius;
  int32_t max_radius;
  /** A GW_MEASURE_ constant. */
  int32_t measure;
  /** If above 0, a limit in a straight line, which need not be whole. */
  double straight_radius;
  /** Do not see between opaque cells that touch at a corner. */
  gw_bool block_diagonal_gaps;
  /** If above 0, heights count, and eyes are this far above the ground. */
  int32_t eye_height;
  /** How tall opaque cells and edges are. With 0 nobody sees over them. */
  int32_t opaque_height;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_vantage_options;
GW_API void gw_vantage_options_defaults(gw_vantage_options* value);

/** It sees nothing until `compute`. */
GW_API gw_status gw_sight_create(const gw_world* world, gw_sight** result);

/** Replace the view with what `eye` sees now. */
GW_API gw_status gw_sight_compute(gw_sight* sight, gw_cell eye, const gw_sight_options* options);

/** Whether the view holds the cell. */
GW_API gw_status gw_sight_is_visible(const gw_sight* sight, gw_cell cell, gw_bool* result);

/** The view, each cell once. */
GW_API gw_status gw_sight_visible_cells(const gw_sight* sight, gw_cell* out, size_t capacity,
                                        size_t* count);

/** 1 for each visible cell of the eye's floor, row by row. */
GW_API gw_status gw_sight_copy_mask(const gw_sight* sight, uint8_t* mask, size_t mask_count);

/** Whether a view computed from the first cell would hold the second. */
GW_API gw_status gw_sight_sees(const gw_sight* sight, gw_cell from, gw_cell to,
                               const gw_sight_options* options, gw_bool* result);

/** The cells by which the first sees the second, ends included. It is empty if `sees` is false. */
GW_API gw_status gw_sight_line(const gw_sight* sight, gw_cell from, gw_cell to,
                               const gw_sight_options* options, gw_cell* out, size_t capacity,
                               size_t* count);

/** The places to stand that are in range of `target` and see it. */
GW_API gw_status gw_sight_vantage_cells(gw_sight* sight, gw_cell target,
                                        const gw_vantage_options* options, gw_cell* out,
                                        size_t capacity, size_t* count);
