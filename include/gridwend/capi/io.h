/* This file is generated from api/ by scripts/generate. Do not edit it. */

/* Map files and saves. A library that is built without gridwend::io lacks these. Text is UTF-8. */
#pragma once

#include "gridwend/capi/pursuit.h"
#include "gridwend/capi/turns.h"

/** A world, and what else its file holds. */
typedef struct gw_map gw_map;
GW_API void gw_map_free(gw_map* handle);

/** One unit on one floor. For a `TurnSearch`, set the `layers` of its options to `copy_layers`. */
typedef struct gw_turn_scene gw_turn_scene;
GW_API void gw_turn_scene_free(gw_turn_scene* handle);

/** A world, a chase, and a script for the party. */
typedef struct gw_chase_scene gw_chase_scene;
GW_API void gw_chase_scene_free(gw_chase_scene* handle);

/** What a character of a text map stands for. */
typedef struct gw_glyph {
  const char* text;
  /** If set, each cell that has the glyph is a place of this name. */
  const char* place;
  int32_t terrain;
} gw_glyph;
GW_API void gw_glyph_defaults(gw_glyph* value);

/** Gives a terrain to the part of a map that `pick` names, such as `layer:Walls`. */
typedef struct gw_map_rule {
  const char* pick;
  int32_t terrain;
} gw_map_rule;
GW_API void gw_map_rule_defaults(gw_map_rule* value);

/** Says what a property of the map's editor means, such as `enter`. */
typedef struct gw_property_rule {
  const char* property;
  const char* meaning;
} gw_property_rule;

/** Bounds on one load, with all the files that it names. */
typedef struct gw_load_limits {
  int64_t max_load_bytes;
  int64_t max_files;
  int64_t max_decoded_cells;
  int64_t max_values;
  int32_t max_layers;
  int32_t max_levels;
  int32_t max_nesting;
  int32_t max_markup_depth;
  int32_t max_reference_depth;
} gw_load_limits;
GW_API void gw_load_limits_defaults(gw_load_limits* value);

/** Gives a file's bytes, if it can. They must last until it is next called. */
typedef gw_bool (*gw_file_reader)(void* user, const char* path, const char** bytes, size_t* size);

typedef struct gw_map_options {
  gw_world_limits limits;
  gw_load_limits load_limits;
  uint64_t max_file_bytes;
  /** None is GW_UNSET. */
  double cost_scale;
  int32_t stair_steps;
  /** Well-known names decide what no rule picks. */
  gw_bool guess;
  gw_bool require_walls;
  /** By default the file's own, or else 8-way. May be NULL. */
  const gw_grid* grid;
  /** The default mover. May be NULL. */
  const gw_mover* mover;
  /** Adds to the format's own glyphs, or overrides them. */
  const gw_glyph* legend;
  size_t legend_count;
  /** Each gives a terrain to a pick, such as `layer:Walls` or `class:mud`. */
  const gw_map_rule* rules;
  size_t rule_count;
  const char* cost_property;
  const char* project;
  const char* world;
  const char* level;
  /** If set, a map may name no file outside this folder. */
  const char* root;
  /** Stands in for the disk. May be NULL. */
  gw_file_reader reader;
  void* user;
  /** Each says what a property of the map's editor means. */
  const gw_property_rule* properties;
  size_t property_count;
  /** Rules and a legend, in place of the file that is found. */
  const char* rules_file;
  /** Look beside the map for its project and its file of rules. */
  gw_bool discover;
  /** Whether a CSV map's first row and column are labels. None is GW_UNSET. */
  gw_bool csv_labels;
  /** A Tiled tile takes only the cell that holds it. */
  gw_bool own_cell_only;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_map_options;
GW_API void gw_map_options_defaults(gw_map_options* value);

/** A tile layer of Tiled, or an IntGrid layer of an LDtk level, and its non-empty cells. */
typedef struct gw_map_layer {
  int64_t cells;
  const char* name;
  const char* level;
} gw_map_layer;

/** A named glyph, object or entity. */
typedef struct gw_place {
  const char* name;
  const char* class_name;
  gw_cell cell;
} gw_place;

typedef struct gw_map_info {
  const char* format;
  const char* wall_rule;
} gw_map_info;

enum {
  GW_FINDING_BLOCKED_START,
  GW_FINDING_UNREACHABLE_PLACE,
  GW_FINDING_UNREACHABLE_AREA,
  GW_FINDING_TRAP,
  GW_FINDING_NARROW_GAP
};

/** One fault of a level. Only an unreachable place has a `name`. */
typedef struct gw_finding {
  /** A GW_FINDING_ constant. */
  int32_t kind;
  const gw_cell* cells;
  size_t cell_count;
  const char* name;
} gw_finding;

typedef struct gw_check_options {
  /** It takes the place of the world's default mover. May be NULL. */
  const gw_mover* mover;
  /** Unreachable areas of fewer cells are left out. */
  int32_t min_area;
  /** The names or classes of places to leave out. */
  const char* const* ignore;
  size_t ignore_count;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_check_options;
GW_API void gw_check_options_defaults(gw_check_options* value);

enum { GW_DECIMAL_MARK_DETECT, GW_DECIMAL_MARK_POINT, GW_DECIMAL_MARK_COMMA };

typedef struct gw_points_options {
  /** By default x, or q. */
  const char* x_column;
  const char* y_column;
  /** A GW_DECIMAL_MARK_ constant. */
  int32_t decimal;
  uint64_t max_file_bytes;
  size_t max_points;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_points_options;
GW_API void gw_points_options_defaults(gw_points_options* value);

/** An item for each data row. `floors` and `names` are empty without such a column. */
typedef struct gw_points_file {
  const gw_point* points;
  size_t point_count;
  const int32_t* floors;
  size_t floor_count;
  const char* const* names;
  size_t name_count;
} gw_points_file;

/** A line of a Moving AI scenario. `length` is in steps. */
typedef struct gw_scenario_query {
  gw_cell from;
  gw_cell to;
  double length;
  gw_rect map_bounds;
  size_t line;
} gw_scenario_query;

/** The queries of a Moving AI scenario, and the map that they are for. */
typedef struct gw_scenario {
  const char* name;
  const char* map;
  const gw_scenario_query* queries;
  size_t query_count;
} gw_scenario;

typedef struct gw_chase_file_options {
  uint64_t max_file_bytes;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_chase_file_options;
GW_API void gw_chase_file_options_defaults(gw_chase_file_options* value);

typedef struct gw_turn_scene_options {
  uint64_t max_file_bytes;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_turn_scene_options;
GW_API void gw_turn_scene_options_defaults(gw_turn_scene_options* value);

/** A chase that goes on from what `save` gave. */
GW_API gw_status gw_pursuit_from_save(gw_world* world, const char* save,
                                      const gw_pursuit_options* options, gw_pursuit** result);

/** The chase, as JSON. The list is the text and its closing NUL. */
GW_API gw_status gw_pursuit_save(const gw_pursuit* pursuit, char* out, size_t capacity,
                                 size_t* count);

/** Replace the chase, and set the hatches. */
GW_API gw_status gw_pursuit_restore(gw_pursuit* pursuit, const char* save);

/** A new handle on the map's one world. */
GW_API gw_status gw_map_world(const gw_map* map, gw_world** result);

GW_API gw_status gw_map_get_info(const gw_map* map, gw_map_info* result);

/** The tile or IntGrid layers. */
GW_API gw_status gw_map_layers(const gw_map* map, gw_map_layer* out, size_t capacity,
                               size_t* count);

/** Named glyphs, objects and entities. */
GW_API gw_status gw_map_places(const gw_map* map, gw_place* out, size_t capacity, size_t* count);

/** The storeys of Tiled, or the depths or levels of LDtk. */
GW_API gw_status gw_map_floor_names(const gw_map* map, const char** out, size_t capacity,
                                    size_t* count);

/** The cells of the places with this name, or else this class. */
GW_API gw_status gw_map_find(const gw_map* map, const char* name, gw_cell* out, size_t capacity,
                             size_t* count);

/** `read_map`, for only the world. */
GW_API gw_status gw_load_map(const char* path, const gw_map_options* options, gw_world** result);

/** Read `size` bytes, which messages call `path`; with no `bytes`, the file at `path`. */
GW_API gw_status gw_read_map(const char* path, const char* bytes, size_t size,
                             const gw_map_options* options, gw_map** result);

/** What is wrong with a level for a mover that starts on any of the cells. A sound one has nothing.
 */
GW_API gw_status gw_check_level(const gw_map* map, const gw_cell* from, size_t from_count,
                                const gw_check_options* options, gw_finding* out, size_t capacity,
                                size_t* count);

/** Read a table of points. */
GW_API gw_status gw_read_points(const char* path, const gw_points_options* options,
                                gw_points_file* result);

/** Read a table of points from memory. Errors call the text `name`. */
GW_API gw_status gw_parse_points(const uint8_t* text, size_t text_count, const char* name,
                                 const gw_points_options* options, gw_points_file* result);

/** Read the queries of a Moving AI .scen file. */
GW_API gw_status gw_read_scenario(const char* path, uint64_t max_file_bytes, gw_scenario* result);

/** Read a Moving AI scenario from memory, as if the text were the file at `path`. */
GW_API gw_status gw_parse_scenario(const uint8_t* text, size_t text_count, const char* path,
                                   gw_scenario* result);

/** Fail at the first line that is for a map of another size, or has an end off the map. */
GW_API gw_status gw_check_scenario(const gw_scenario* scenario, const gw_world* world);

/** The scene's own name. The list is the text and its closing NUL. */
GW_API gw_status gw_turn_scene_name(const gw_turn_scene* scene, char* out, size_t capacity,
                                    size_t* count);

/** The unit that moves. */
GW_API gw_status gw_turn_scene_unit(const gw_turn_scene* scene, gw_unit* result);

/** The state of play, with no layers. */
GW_API gw_status gw_turn_scene_get_options(const gw_turn_scene* scene, gw_turn_options* result);

/** A copy of its world, which is all plain floor. */
GW_API gw_status gw_turn_scene_copy_world(const gw_turn_scene* scene, gw_world** result);

/** Its prices and marks, on a `copy_world`. */
GW_API gw_status gw_turn_scene_copy_layers(const gw_turn_scene* scene, const gw_world* world,
                                           gw_turn_layers** result);

/** Read a JSON scene. */
GW_API gw_status gw_read_turn_scene(const char* path, const gw_turn_scene_options* options,
                                    gw_turn_scene** result);

/** Read a JSON scene from memory. */
GW_API gw_status gw_parse_turn_scene(const uint8_t* text, size_t text_count,
                                     gw_turn_scene** result);

/** Play the script and the chase for one tick, for its events. */
GW_API gw_status gw_chase_scene_advance(gw_chase_scene* scene);

/** What happened in the last tick, in order. */
GW_API gw_status gw_chase_scene_events(const gw_chase_scene* scene, gw_chase_event* out,
                                       size_t capacity, size_t* count);

/** Whether the scene has ended. */
GW_API gw_status gw_chase_scene_is_over(const gw_chase_scene* scene, gw_bool* result);

/** The scene's own name. The list is the text and its closing NUL. */
GW_API gw_status gw_chase_scene_name(const gw_chase_scene* scene, char* out, size_t capacity,
                                     size_t* count);

/** The hunters' names, by tag. */
GW_API gw_status gw_chase_scene_hunter_names(const gw_chase_scene* scene, const char** out,
                                             size_t capacity, size_t* count);

/** Where it is. None is on the floor GW_NOWHERE. */
GW_API gw_status gw_chase_scene_party(const gw_chase_scene* scene, gw_cell* result);

/** What each hunter is doing. */
GW_API gw_status gw_chase_scene_orders(const gw_chase_scene* scene, gw_hunter_order* out,
                                       size_t capacity, size_t* count);

/** A copy of the world as it is now. */
GW_API gw_status gw_chase_scene_copy_world(const gw_chase_scene* scene, gw_world** result);

/** The chase as it is now, which a `Pursuit` on `copy_world()` can go on from. The list is the text
 * and its closing NUL. */
GW_API gw_status gw_chase_scene_save(const gw_chase_scene* scene, char* out, size_t capacity,
                                     size_t* count);

/** Read a JSON scene. */
GW_API gw_status gw_read_chase_scene(const char* path, const gw_chase_file_options* options,
                                     gw_chase_scene** result);

/** Read a JSON scene from memory. */
GW_API gw_status gw_parse_chase_scene(const uint8_t* text, size_t text_count,
                                      gw_chase_scene** result);

/** An earlier file is replaced only once the new one has been written. */
GW_API gw_status gw_write_chase_save(const char* path, const char* save);

/** A file that is cut, corrupted or too new is refused. The list is the text and its closing NUL.
 */
GW_API gw_status gw_read_chase_save(const char* path, const gw_chase_file_options* options,
                                    char* out, size_t capacity, size_t* count);
