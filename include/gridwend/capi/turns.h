#pragma once

#include "gridwend/capi/world.h"

/* Rules */

enum { GW_SHORTFALL_FORGIVEN, GW_SHORTFALL_REFUSED };
enum { GW_ZONES_OFF, GW_ZONES_BARS_CROSSING, GW_ZONES_ENDS_ON_ENTRY, GW_ZONES_ENDS_ON_CROSSING };
enum { GW_GUESS_DEAREST, GW_GUESS_WHOLE_MOVE, GW_GUESS_IMPASSABLE };
enum {
  GW_BEHAVIOUR_NORMAL,
  GW_BEHAVIOUR_DONT_ENTER,
  GW_BEHAVIOUR_DONT_LEAVE,
  GW_BEHAVIOUR_DONT_STOP
};
enum { GW_ZONE_FREE, GW_ZONE_CONTROLLED, GW_ZONE_OCCUPIED };
enum { GW_FORBIDDEN = -1 };

typedef struct gw_turn_rules {
  int32_t shortfall, zones, friends, unknown, whole_move, turn_factor;
} gw_turn_rules;

enum { GW_GAME_FREECIV, GW_GAME_WESNOTH, GW_GAME_CIVILIZATION5 };
GW_API gw_status gw_turn_rules_preset(int32_t game, gw_turn_rules* rules);

typedef struct gw_terrain_rules {
  int32_t terrain;
  int32_t price; /**< Or GW_UNSET. */
  int32_t extra_cost, behaviour;
  gw_bool dangerous, no_zone;
} gw_terrain_rules;

typedef struct gw_tile_rules {
  int32_t price, extra_cost, reserve, behaviour, zone;
  gw_bool dangerous, known;
} gw_tile_rules;

/* Layers */

typedef struct gw_turn_layers gw_turn_layers;

enum {
  GW_LAYER_PRICE,
  GW_LAYER_EXTRA_COST,
  GW_LAYER_RESERVE,
  GW_LAYER_BEHAVIOUR,
  GW_LAYER_ZONE,
  GW_LAYER_DANGEROUS,
  GW_LAYER_UNKNOWN
};

GW_API gw_status gw_turn_layers_create(const gw_world* world, gw_turn_layers** layers);
GW_API void gw_turn_layers_free(gw_turn_layers* layers);
GW_API gw_status gw_turn_layers_assign(gw_turn_layers* layers, int32_t layer, const int32_t* values,
                                       size_t count, int32_t floor);
GW_API gw_status gw_turn_layers_set(gw_turn_layers* layers, int32_t layer, gw_cell cell,
                                    int32_t value);
/** `value` gets GW_UNSET if it was never set. */
GW_API gw_status gw_turn_layers_get(const gw_turn_layers* layers, int32_t layer, gw_cell cell,
                                    int32_t* value);
GW_API gw_status gw_turn_layers_clear(gw_turn_layers* layers, int32_t layer);

/* The state of play */

typedef struct gw_unit {
  gw_id mover;
  gw_cell cell;
  int32_t move_rate, fuel;
  int32_t moves_left, fuel_left; /**< Or GW_UNSET. */
  gw_bool ignores_zones;
  int32_t attack_range;
  const gw_terrain_rules* terrain;
  size_t terrain_count;
} gw_unit;

enum { GW_SIDE_FRIENDLY, GW_SIDE_ENEMY };

typedef struct gw_occupant {
  gw_cell cell;
  int32_t side;
  gw_bool has_zone;
} gw_occupant;

typedef struct gw_turn_options {
  gw_turn_rules rules;
  int32_t attack_price, max_turns, unknown_price, least_price; /**< Or GW_UNSET. */
  gw_bool omniscient, layers_show_through_fog;
  const gw_turn_layers* layers;
  const gw_overlay* overlay;
  const gw_occupant* occupants;
  size_t occupant_count;
  const gw_cell* refuel_points;
  size_t refuel_point_count;

  /* Each may be NULL. They are kept until the next query. */
  gw_cell_test is_known;
  void (*tile)(void* user, gw_cell cell, gw_tile_rules* rules);
  int32_t (*step)(void* user, gw_cell from, gw_cell to, int32_t price);
  void* user;
} gw_turn_options;

GW_API void gw_unit_defaults(gw_unit* unit);
GW_API void gw_turn_options_defaults(gw_turn_options* options);

/* Searches */

typedef struct gw_turn_search gw_turn_search;

/** A position, or a step of a path. Where there is no position, its cell is on GW_NOWHERE. */
typedef struct gw_turn_step {
  int64_t move_cost, extra_cost, combined_cost;
  gw_cell cell;
  int32_t turn, arrival_turn, moves_left, fuel_left;
  gw_bool may_stop;
  gw_bool is_wait, ends_turn; /**< Of steps only. */
} gw_turn_step;

enum {
  GW_TURN_PATH_FOUND,
  GW_TURN_PATH_UNREACHABLE,
  GW_TURN_PATH_OUT_OF_MOVES,
  GW_TURN_PATH_OBSTRUCTED
};

/** Why a walk ended. */
typedef struct gw_walk_outcome {
  int32_t status;
  gw_cell obstacle; /**< On GW_NOWHERE unless it was obstructed. */
} gw_walk_outcome;

typedef struct gw_border {
  gw_cell inside;
  gw_offset facing;
} gw_border;

typedef struct gw_threat {
  gw_cell cell;
  int32_t attackers;
} gw_threat;

GW_API gw_status gw_turn_search_create(const gw_world* world, gw_turn_search** search);
GW_API void gw_turn_search_free(gw_turn_search* search);

/** The list is empty if there is no route. */
GW_API gw_status gw_turn_search_path(gw_turn_search* search, const gw_unit* unit,
                                     const gw_cell* goals, size_t goal_count,
                                     const gw_turn_options* options, gw_turn_step* out,
                                     size_t capacity, size_t* count);
/** One position for each unit. */
GW_API gw_status gw_turn_search_arrivals(gw_turn_search* search, const gw_unit* units, size_t count,
                                         gw_cell target, const gw_turn_options* options,
                                         gw_turn_step* positions);

/** Begins a search whose tiles gw_turn_search_read_tiles takes, in order of cost. */
GW_API gw_status gw_turn_search_explore(gw_turn_search* search, const gw_unit* unit,
                                        const gw_turn_options* options);
/** Takes up to `capacity` more tiles; fewer means that there are no more. */
GW_API gw_status gw_turn_search_read_tiles(gw_turn_search* search, gw_turn_step* out,
                                           size_t capacity, size_t* count);

GW_API gw_status gw_turn_search_range(gw_turn_search* search, const gw_unit* unit,
                                      const gw_turn_options* options, gw_turn_step* out,
                                      size_t capacity, size_t* count);
GW_API gw_status gw_turn_search_attack_tiles(gw_turn_search* search, const gw_unit* unit,
                                             const gw_cell* listed, size_t listed_count,
                                             const gw_turn_options* options, gw_turn_step* out,
                                             size_t capacity, size_t* count);
/** `can_hit` may be NULL. */
GW_API gw_status gw_turn_search_threats(
    gw_turn_search* search, const gw_unit* enemies, size_t enemy_count,
    gw_bool (*can_hit)(void* user, gw_cell from, gw_cell target), void* user,
    const gw_turn_options* options, gw_threat* out, size_t capacity, size_t* count);
GW_API gw_status gw_turn_search_walk(gw_turn_search* search, const gw_unit* unit,
                                     const gw_turn_step* plan, size_t plan_count,
                                     const gw_turn_options* options, gw_walk_outcome* outcome,
                                     gw_turn_step* out, size_t capacity, size_t* count);

/* These two read the last query. */

GW_API gw_status gw_turn_search_path_to(const gw_turn_search* search, gw_cell cell,
                                        gw_turn_step* out, size_t capacity, size_t* count);
GW_API gw_status gw_turn_search_outline(gw_turn_search* search, gw_bool stops_only, gw_border* out,
                                        size_t capacity, size_t* count);
