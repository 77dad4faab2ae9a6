#pragma once

#include "gridwend/capi/base.h"

enum {
  GW_LAYOUT_SQUARE,
  GW_LAYOUT_HEX_ODD_R,
  GW_LAYOUT_HEX_EVEN_R,
  GW_LAYOUT_HEX_ODD_Q,
  GW_LAYOUT_HEX_EVEN_Q,
  GW_LAYOUT_HEX_AXIAL,
  GW_LAYOUT_HEX_DOUBLED_ODD,
  GW_LAYOUT_HEX_DOUBLED_EVEN,
  GW_LAYOUT_STAGGERED_ODD_R,
  GW_LAYOUT_STAGGERED_EVEN_R,
  GW_LAYOUT_STAGGERED_ODD_Q,
  GW_LAYOUT_STAGGERED_EVEN_Q
};
enum { GW_NEIGHBOURHOOD_FOUR, GW_NEIGHBOURHOOD_EIGHT };
enum { GW_CORNERS_NEVER, GW_CORNERS_ONE, GW_CORNERS_ALWAYS };
enum { GW_WRAP_NONE, GW_WRAP_X, GW_WRAP_Y, GW_WRAP_XY };

typedef struct gw_grid {
  int32_t layout, neighbourhood, corners;
  int32_t straight_length, diagonal_length;
  int32_t wrap;
} gw_grid;

GW_API void gw_grid_defaults(gw_grid* grid);

/* In these, `bounds` is NULL for an endless map. */

GW_API gw_status gw_grid_distance(const gw_grid* grid, const gw_rect* bounds, gw_cell from,
                                  gw_cell to, int32_t* moves);
GW_API gw_status gw_grid_to_hex(const gw_grid* grid, gw_cell cell, gw_offset* hex);
GW_API gw_status gw_grid_to_cell(const gw_grid* grid, gw_offset hex, int32_t floor, gw_cell* cell);

enum { GW_SHAPE_RING, GW_SHAPE_SPIRAL, GW_SHAPE_RANGE };
/** The ring of radius 1 holds a cell's neighbours. */
GW_API gw_status gw_grid_shape(const gw_grid* grid, const gw_rect* bounds, int32_t shape,
                               gw_cell centre, int32_t radius, gw_cell* out, size_t capacity,
                               size_t* count);

enum { GW_LEAN_RIGHT, GW_LEAN_LEFT };
GW_API gw_status gw_grid_line(const gw_grid* grid, const gw_rect* bounds, gw_cell from, gw_cell to,
                              int32_t lean, gw_cell* out, size_t capacity, size_t* count);

GW_API gw_status gw_grid_rotated(const gw_grid* grid, const gw_rect* bounds, gw_cell cell,
                                 gw_cell centre, int32_t turns, gw_cell* rotated);
GW_API gw_status gw_grid_reflected(const gw_grid* grid, const gw_rect* bounds, gw_cell cell,
                                   gw_cell centre, int32_t axis, gw_cell* reflected);

typedef struct gw_pixel {
  double x, y;
} gw_pixel;

typedef struct gw_tile_shape {
  double width, height;
  gw_pixel origin;
  double hex_side; /**< GW_UNSET for half the tile. */
  gw_bool isometric, flat_axial;
} gw_tile_shape;

GW_API void gw_tile_shape_defaults(gw_tile_shape* tile);

GW_API gw_status gw_grid_centres(const gw_grid* grid, const gw_tile_shape* tile,
                                 const gw_cell* cells, size_t count, gw_pixel* centres);
GW_API gw_status gw_grid_corners(const gw_grid* grid, const gw_tile_shape* tile, gw_cell cell,
                                 gw_pixel* out, size_t capacity, size_t* count);
/** `ends` gets two pixels. */
GW_API gw_status gw_grid_side(const gw_grid* grid, const gw_tile_shape* tile, gw_cell cell,
                              gw_offset facing, gw_pixel* ends);
GW_API gw_status gw_grid_cell_at(const gw_grid* grid, const gw_tile_shape* tile, gw_pixel pixel,
                                 int32_t floor, gw_cell* cell);
