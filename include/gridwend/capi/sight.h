#pragma once

#include "gridwend/capi/world.h"

typedef struct gw_sight gw_sight;

enum { GW_MEASURE_MOVES, GW_MEASURE_STRAIGHT };

typedef struct gw_sight_options {
  int32_t radius, measure;
  gw_bool light_walls;
} gw_sight_options;

typedef struct gw_vantage_options {
  gw_id mover;
  int32_t min_radius, max_radius, measure;
} gw_vantage_options;

GW_API void gw_sight_options_defaults(gw_sight_options* options);
GW_API void gw_vantage_options_defaults(gw_vantage_options* options);

GW_API gw_status gw_sight_create(const gw_world* world, gw_sight** sight);
GW_API void gw_sight_free(gw_sight* sight);

GW_API gw_status gw_sight_compute(gw_sight* sight, gw_cell eye, const gw_sight_options* options);
GW_API gw_status gw_sight_is_visible(const gw_sight* sight, gw_cell cell, gw_bool* visible);
GW_API gw_status gw_sight_visible_cells(const gw_sight* sight, gw_cell* out, size_t capacity,
                                        size_t* count);
GW_API gw_status gw_sight_copy_mask(const gw_sight* sight, uint8_t* mask, size_t size);
GW_API gw_status gw_sight_sees(const gw_sight* sight, gw_cell from, gw_cell to,
                               const gw_sight_options* options, gw_bool* sees);
GW_API gw_status gw_sight_vantage_cells(gw_sight* sight, gw_cell target,
                                        const gw_vantage_options* options, gw_cell* out,
                                        size_t capacity, size_t* count);
