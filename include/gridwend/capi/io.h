/* Map files and saves. These are missing from a library that is built without gridwend::io.
 * Text is UTF-8 with a closing NUL.
 */
#pragma once

#include "gridwend/capi/pursuit.h"

typedef struct gw_map gw_map;

typedef struct gw_glyph {
  const char* text;
  const char* place; /**< May be NULL. */
  int32_t terrain;
} gw_glyph;

typedef struct gw_map_rule {
  const char* pick;
  int32_t terrain;
} gw_map_rule;

typedef struct gw_load_limits {
  int64_t max_load_bytes, max_files, max_decoded_cells, max_values;
  int32_t max_layers, max_levels, max_nesting, max_markup_depth, max_reference_depth;
} gw_load_limits;

/** Gives a file's bytes, which must last until it is next called; returns 0 if it cannot. */
typedef gw_bool (*gw_file_reader)(void* user, const char* path, const char** bytes, size_t* size);

/** Every pointer may be NULL. */
typedef struct gw_map_options {
  gw_world_limits limits;
  gw_load_limits load_limits;
  uint64_t max_file_bytes;
  double cost_scale; /**< Or GW_UNSET. */
  int32_t stair_steps;
  gw_bool guess, require_walls;
  const gw_grid* grid;
  const gw_mover* mover;
  const gw_glyph* legend;
  size_t legend_count;
  const gw_map_rule* rules;
  size_t rule_count;
  const char* cost_property;
  const char* project;
  const char* world;
  const char* level;
  const char* root;
  gw_file_reader reader;
  void* user;
} gw_map_options;

GW_API void gw_map_options_defaults(gw_map_options* options);

GW_API gw_status gw_load_map(const char* path, const gw_map_options* options, gw_world** world);

/** Reads `size` bytes, which messages call `path`; with NULL `bytes`, the file at `path`. */
GW_API gw_status gw_read_map(const char* path, const char* bytes, size_t size,
                             const gw_map_options* options, gw_map** map);
GW_API void gw_map_free(gw_map* map);

/** A new handle on the map's one world. */
GW_API gw_status gw_map_world(const gw_map* map, gw_world** world);

/* The text in these lasts as long as the map. */

typedef struct gw_map_info {
  const char* format;
  const char* wall_rule;
} gw_map_info;

typedef struct gw_map_layer {
  int64_t cells;
  const char* name;
  const char* level;
} gw_map_layer;

typedef struct gw_place {
  const char* name;
  const char* class_name;
  gw_cell cell;
} gw_place;

GW_API gw_status gw_map_get_info(const gw_map* map, gw_map_info* info);
GW_API gw_status gw_map_layers(const gw_map* map, gw_map_layer* out, size_t capacity,
                               size_t* count);
GW_API gw_status gw_map_places(const gw_map* map, gw_place* out, size_t capacity, size_t* count);
GW_API gw_status gw_map_floor_names(const gw_map* map, const char** out, size_t capacity,
                                    size_t* count);

GW_API gw_status gw_map_find(const gw_map* map, const char* name, gw_cell* out, size_t capacity,
                             size_t* count);

/** The list is a chase's save, as JSON, and its closing NUL. */
GW_API gw_status gw_pursuit_save(const gw_pursuit* pursuit, char* out, size_t capacity,
                                 size_t* count);
GW_API gw_status gw_pursuit_restore(gw_pursuit* pursuit, const char* save);
GW_API gw_status gw_pursuit_from_save(gw_world* world, const char* save,
                                      const gw_pursuit_options* options, gw_pursuit** pursuit);
