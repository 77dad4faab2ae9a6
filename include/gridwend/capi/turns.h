/* This file is generated from api/ by scripts/generate. Do not edit it. */

/* Movement by turns. Prices are whole fragments of a move, and a negative one forbids the step. */
#pragma once

#include "gridwend/capi/sight.h"

/** Values for single tiles, which override the terrain's. A behaviour or a zone is given by its
 * place in its enumeration. */
typedef struct gw_turn_layers gw_turn_layers;
GW_API void gw_turn_layers_free(gw_turn_layers* handle);

/** Movement by turns and move points. */
typedef struct gw_turn_search gw_turn_search;
GW_API void gw_turn_search_free(gw_turn_search* handle);

/** What happens to a step that costs more than the unit has left. */
enum { GW_SHORTFALL_FORGIVEN, GW_SHORTFALL_REFUSED };

/** What a zone of control does. */
enum { GW_ZONES_OFF, GW_ZONES_BARS_CROSSING, GW_ZONES_ENDS_ON_ENTRY, GW_ZONES_ENDS_ON_CROSSING };

/** When a unit may attack: as `attack_price` says, only with moves left, or after any move. */
enum { GW_ATTACK_BY_PRICE, GW_ATTACK_NEEDS_MOVES, GW_ATTACK_AFTER_MOVE };

/** A unit has reached a goal when it is on it, covers it with any cell, or is beside it. */
enum { GW_APPROACH_ONTO, GW_APPROACH_COVER, GW_APPROACH_BESIDE };

/** What a step into an unknown tile is taken to cost. */
enum { GW_GUESS_DEAREST, GW_GUESS_WHOLE_MOVE, GW_GUESS_IMPASSABLE };

enum {
  GW_BEHAVIOUR_NORMAL,
  GW_BEHAVIOUR_DONT_ENTER,
  GW_BEHAVIOUR_DONT_LEAVE,
  GW_BEHAVIOUR_DONT_STOP,
  GW_BEHAVIOUR_ENTRY_ENDS_TURN,
  GW_BEHAVIOUR_STOP_ENDS_TURN
};

enum { GW_ZONE_FREE, GW_ZONE_CONTROLLED, GW_ZONE_OCCUPIED };

enum { GW_SIDE_FRIENDLY, GW_SIDE_ENEMY };

enum {
  GW_TURN_PATH_FOUND,
  GW_TURN_PATH_UNREACHABLE,
  GW_TURN_PATH_OUT_OF_MOVES,
  GW_TURN_PATH_OBSTRUCTED,
  GW_TURN_PATH_BUDGET_SPENT,
  GW_TURN_PATH_OUT_OF_DATE,
  GW_TURN_PATH_NOT_SEARCHED
};

enum {
  GW_LAYER_PRICE,
  GW_LAYER_EXTRA_COST,
  GW_LAYER_RESERVE,
  GW_LAYER_BEHAVIOUR,
  GW_LAYER_ZONE,
  GW_LAYER_DANGEROUS,
  GW_LAYER_UNKNOWN,
  GW_LAYER_UNSEEN
};

enum { GW_GAME_FREECIV, GW_GAME_WESNOTH, GW_GAME_CIVILIZATION5, GW_GAME_FIRE_EMBLEM };

/** How one game counts moves. */
typedef struct gw_turn_rules {
  /** A GW_SHORTFALL_ constant. */
  int32_t shortfall;
  /** A GW_ZONES_ constant. */
  int32_t zones;
  /** Of a tile that holds a friendly unit. A GW_BEHAVIOUR_ constant. */
  int32_t friends;
  /** A GW_GUESS_ constant. */
  int32_t unknown;
  /** The fragments in one move. */
  int32_t whole_move;
  /** The extra cost that weighs as much as one turn. */
  int32_t turn_factor;
  /** A GW_ATTACK_ constant. */
  int32_t attack;
  /** Every second diagonal step of a turn costs double. */
  gw_bool alternating_diagonals;
} gw_turn_rules;
GW_API void gw_turn_rules_defaults(gw_turn_rules* value);

/** All that a search knows of one tile. A negative price or reserve forbids it. */
typedef struct gw_tile_rules {
  int32_t price;
  int32_t extra_cost;
  int32_t reserve;
  /** A GW_BEHAVIOUR_ constant. */
  int32_t behaviour;
  /** A GW_ZONE_ constant. */
  int32_t zone;
  gw_bool dangerous;
  gw_bool known;
} gw_tile_rules;
GW_API void gw_tile_rules_defaults(gw_tile_rules* value);

/** What one terrain means to one type of unit. */
typedef struct gw_terrain_rules {
  int32_t terrain;
  /** By default the mover's entry cost. None is GW_UNSET. */
  int32_t price;
  int32_t extra_cost;
  /** A GW_BEHAVIOUR_ constant. */
  int32_t behaviour;
  gw_bool dangerous;
  gw_bool no_zone;
} gw_terrain_rules;
GW_API void gw_terrain_rules_defaults(gw_terrain_rules* value);

/** A unit with `move_rate` fragments a turn, and a tank of `fuel` turns if it needs one. */
typedef struct gw_unit {
  gw_id mover;
  gw_cell cell;
  int32_t move_rate;
  int32_t fuel;
  /** None is GW_UNSET. */
  int32_t moves_left;
  /** None is GW_UNSET. */
  int32_t fuel_left;
  gw_bool ignores_zones;
  int32_t attack_range;
  const gw_terrain_rules* terrain;
  size_t terrain_count;
  /** This turn, for `alternating_diagonals`. */
  int32_t diagonals_taken;
  /** It cannot strike a nearer tile. */
  int32_t min_attack_range;
  /** With this, it strikes only tiles that it would see. May be NULL. */
  const gw_sight_options* attack_sight;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_unit;
GW_API void gw_unit_defaults(gw_unit* value);

/** Another unit, or a held city. */
typedef struct gw_occupant {
  gw_cell cell;
  /** A GW_SIDE_ constant. */
  int32_t side;
  gw_bool has_zone;
  /** Gives its footprint. Without one it covers one cell. */
  gw_id mover;
  /** A city is remembered on an unseen tile. */
  gw_bool is_city;
  /** Only `walk` meets it. */
  gw_bool is_hidden;
} gw_occupant;
GW_API void gw_occupant_defaults(gw_occupant* value);

/** Adjusts the rules that hold on a tile. */
typedef void (*gw_tile_rule)(void* user, gw_cell cell, gw_tile_rules* rules);

/** The price of a step, given the tile's. */
typedef int32_t (*gw_step_price)(void* user, gw_cell from, gw_cell to, int32_t price);

typedef gw_bool (*gw_hit_test)(void* user, gw_cell from, gw_cell target);

/** The state of play. Its layers and callbacks are kept until the next query. */
typedef struct gw_turn_options {
  gw_turn_rules rules;
  /** With this, a path may end in an attack at this price. None is GW_UNSET. */
  int32_t attack_price;
  /** None is GW_UNSET. */
  int32_t max_turns;
  /** None is GW_UNSET. */
  int32_t unknown_price;
  /** A promise that no step costs less, which speeds up a search. None is GW_UNSET. */
  int32_t least_price;
  gw_bool omniscient;
  gw_bool layers_show_through_fog;
  /** May be NULL. */
  const gw_turn_layers* layers;
  /** May be NULL. */
  const gw_overlay* overlay;
  const gw_occupant* occupants;
  size_t occupant_count;
  const gw_cell* refuel_points;
  size_t refuel_point_count;
  /** There is fog where this is false. May be NULL. */
  gw_cell_test is_known;
  /** May be NULL. */
  gw_tile_rule tile;
  /** May be NULL. */
  gw_step_price step;
  void* user;
  /** False where the player knows the terrain but cannot see the units. May be NULL. */
  gw_cell_test is_seen;
  /** A GW_APPROACH_ constant. */
  int32_t approach;
  /** After about this much work `path` pauses, and other queries fail. None is GW_NO_BUDGET. */
  int64_t budget;
  /** A search that needs more labels, of 32 bytes each, fails. None is GW_UNSET. */
  int32_t max_labels;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_turn_options;
GW_API void gw_turn_options_defaults(gw_turn_options* value);

/** A position on a path. In a wait the unit stays where it is and gives up its moves. */
typedef struct gw_turn_step {
  int64_t move_cost;
  int64_t extra_cost;
  int64_t combined_cost;
  gw_cell cell;
  /** The turns used up. */
  int32_t turn;
  /** As a player counts: this turn is 1. */
  int32_t arrival_turn;
  int32_t moves_left;
  int32_t fuel_left;
  gw_bool may_stop;
  gw_bool is_wait;
  gw_bool ends_turn;
} gw_turn_step;

/** How a walk or a search ended. */
typedef struct gw_walk_outcome {
  /** A GW_TURN_PATH_ constant. */
  int32_t status;
  /** None is on the floor GW_NOWHERE. */
  gw_cell obstacle;
} gw_walk_outcome;

/** One side of a tile, on the rim of an area. */
typedef struct gw_border {
  gw_cell inside;
  gw_offset facing;
} gw_border;

/** A tile, and how many enemies can strike it. */
typedef struct gw_threat {
  gw_cell cell;
  int32_t attackers;
} gw_threat;

/** One enemy's threat to one tile. */
typedef struct gw_strike {
  gw_cell cell;
  /** Its index in the list of enemies. */
  int32_t enemy;
  /** The cheapest stop from which it can strike the tile. */
  gw_cell position;
} gw_strike;

/** The rules of a well-known game. */
GW_API gw_status gw_turn_rules_preset(int32_t game, gw_turn_rules* result);

/** No tile has a value yet. */
GW_API gw_status gw_turn_layers_create(const gw_world* world, gw_turn_layers** result);

/** Set a whole floor, row by row. */
GW_API gw_status gw_turn_layers_assign(gw_turn_layers* layers, int32_t layer, const int32_t* values,
                                       size_t value_count, int32_t floor);

/** Set one tile. */
GW_API gw_status gw_turn_layers_set(gw_turn_layers* layers, int32_t layer, gw_cell cell,
                                    int32_t value);

/** The tile's value, if it was ever set. None is GW_UNSET. */
GW_API gw_status gw_turn_layers_get(const gw_turn_layers* layers, int32_t layer, gw_cell cell,
                                    int32_t* result);

/** Forget the layer on every floor. */
GW_API gw_status gw_turn_layers_clear(gw_turn_layers* layers, int32_t layer);

/** A save, which `from_bytes` loads. Give the result back to gw_bytes_free. */
GW_API gw_status gw_turn_layers_to_bytes(const gw_turn_layers* layers, gw_bytes* result);

/** Load a save, onto the world that was saved with it. */
GW_API gw_status gw_turn_layers_from_bytes(const gw_world* world, const uint8_t* bytes,
                                           size_t byte_count, gw_turn_layers** result);

/** A copy, on a copy of its world. */
GW_API gw_status gw_turn_layers_clone(const gw_turn_layers* layers, const gw_world* world,
                                      gw_turn_layers** result);

/** Come level with `other`, after the worlds have. */
GW_API gw_status gw_turn_layers_copy_from(gw_turn_layers* layers, const gw_turn_layers* other);

/** It keeps its memory from one query to the next. */
GW_API gw_status gw_turn_search_create(const gw_world* world, gw_turn_search** result);

/** Where the best path to `goal` would end, if there is one. None is on GW_NOWHERE. */
GW_API gw_status gw_turn_search_position(gw_turn_search* search, const gw_unit* unit, gw_cell goal,
                                         const gw_turn_options* options, gw_turn_step* result);

/** How soon each unit can reach `target`. None is on GW_NOWHERE. */
GW_API gw_status gw_turn_search_arrivals(gw_turn_search* search, const gw_unit* units,
                                         size_t unit_count, gw_cell target,
                                         const gw_turn_options* options, gw_turn_step* results);

/** This turn's tiles in order of cost, with those that the unit can only pass through. */
GW_API gw_status gw_turn_search_range(gw_turn_search* search, const gw_unit* unit,
                                      const gw_turn_options* options, gw_turn_step* out,
                                      size_t capacity, size_t* count);

/** Every tile that an enemy can strike this turn, if `can_hit` agrees. */
GW_API gw_status gw_turn_search_threats(gw_turn_search* search, const gw_unit* enemies,
                                        size_t enemy_count, gw_hit_test can_hit, void* user,
                                        const gw_turn_options* options, gw_threat* out,
                                        size_t capacity, size_t* count);

/** The same threats, with who makes each and from where. */
GW_API gw_status gw_turn_search_strikes(gw_turn_search* search, const gw_unit* enemies,
                                        size_t enemy_count, gw_hit_test can_hit, void* user,
                                        const gw_turn_options* options, gw_strike* out,
                                        size_t capacity, size_t* count);

/** To the best of the goals. The list is empty with no route, or if a budget is spent. */
GW_API gw_status gw_turn_search_path(gw_turn_search* search, const gw_unit* unit,
                                     const gw_cell* goals, size_t goal_count,
                                     const gw_turn_options* options, gw_turn_step* out,
                                     size_t capacity, size_t* count);

/** To the best tile that is `wanted`. */
GW_API gw_status gw_turn_search_path_where(gw_turn_search* search, const gw_unit* unit,
                                           gw_cell_test wanted, void* user,
                                           const gw_turn_options* options, gw_turn_step* out,
                                           size_t capacity, size_t* count);

GW_API gw_status gw_turn_search_attack_tiles(gw_turn_search* search, const gw_unit* unit,
                                             const gw_cell* listed, size_t listed_count,
                                             const gw_turn_options* options, gw_turn_step* out,
                                             size_t capacity, size_t* count);

GW_API gw_status gw_turn_search_attack_tiles_where(gw_turn_search* search, const gw_unit* unit,
                                                   gw_cell_test can_attack, void* user,
                                                   const gw_turn_options* options,
                                                   gw_turn_step* out, size_t capacity,
                                                   size_t* count);

GW_API gw_status gw_turn_search_walk(gw_turn_search* search, const gw_unit* unit,
                                     const gw_turn_step* plan, size_t plan_count,
                                     const gw_turn_options* options, gw_walk_outcome* outcome,
                                     gw_turn_step* out, size_t capacity, size_t* count);

/** Begin a search whose tiles `read_tiles` takes, in order of cost. */
GW_API gw_status gw_turn_search_explore(gw_turn_search* search, const gw_unit* unit,
                                        const gw_turn_options* options);

/** Take up to `capacity` more tiles; fewer means that there are no more. It cannot count. */
GW_API gw_status gw_turn_search_read_tiles(gw_turn_search* search, gw_turn_step* out,
                                           size_t capacity, size_t* count);

/** Find the tiles of about so much more work, for `slice`. True once there are no more. */
GW_API gw_status gw_turn_search_read_slice(gw_turn_search* search, int64_t budget, gw_bool* result);

/** The tiles that `read_slice` last found. */
GW_API gw_status gw_turn_search_slice(const gw_turn_search* search, gw_turn_step* out,
                                      size_t capacity, size_t* count);

/** Go on with a `path` that spent its budget. */
GW_API gw_status gw_turn_search_resume(gw_turn_search* search, int64_t budget);

/** Go on with a `path_where`. */
GW_API gw_status gw_turn_search_resume_where(gw_turn_search* search, gw_cell_test wanted,
                                             void* user, int64_t budget);

/** The answer of the last `path` or `resume`, with its status. */
GW_API gw_status gw_turn_search_last_path(const gw_turn_search* search, gw_walk_outcome* outcome,
                                          gw_turn_step* out, size_t capacity, size_t* count);

/** To a tile that the last query reported. It fails if that query is out of date. */
GW_API gw_status gw_turn_search_path_to(const gw_turn_search* search, gw_cell cell,
                                        gw_turn_step* out, size_t capacity, size_t* count);

/** The status of that path. */
GW_API gw_status gw_turn_search_path_status(const gw_turn_search* search, gw_cell cell,
                                            int32_t* result);

/** The rim of the tiles that the last query reported. */
GW_API gw_status gw_turn_search_outline(gw_turn_search* search, gw_bool stops_only, gw_border* out,
                                        size_t capacity, size_t* count);

/** Fail, with the cause, if `path_to` and `outline` have no current query to read. */
GW_API gw_status gw_turn_search_status(const gw_turn_search* search);

/** All the work that its queries have done. */
GW_API gw_status gw_turn_search_work_done(const gw_turn_search* search, int64_t* result);
