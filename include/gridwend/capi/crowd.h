/* This file is generated from api/ by scripts/generate. Do not edit it. */

/* Agents that move together. */
#pragma once

#include "gridwend/capi/field.h"
#include "gridwend/capi/path.h"

/** Agents that move together, and never share a cell or pass each other. */
typedef struct gw_crowd gw_crowd;
GW_API void gw_crowd_free(gw_crowd* handle);

/** The `progress` of a move that is over. */
enum { GW_FULL_PROGRESS = 1000 };

enum {
  GW_AGENT_IDLE,
  GW_AGENT_MOVED,
  GW_AGENT_ARRIVED,
  GW_AGENT_GAVE_WAY,
  GW_AGENT_RESTING,
  GW_AGENT_WAITING,
  GW_AGENT_BLOCKED,
  GW_AGENT_PLANNING,
  GW_AGENT_AT_WAY,
  GW_AGENT_NO_ROUTE,
  GW_AGENT_TOO_FAR,
  GW_AGENT_IN_WALL,
  GW_AGENT_OFF_MAP
};

/** How one member of a crowd gets on with the others. */
typedef struct gw_agent {
  /** Higher goes first, and pushes lower out of its way. */
  int32_t priority;
  /** It moves in `speed` of every `top_speed` steps. */
  int32_t speed;
  /** Agents of other teams are obstacles. */
  int32_t team;
  gw_bool pushable;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_agent;
GW_API void gw_agent_defaults(gw_agent* value);

/** How a whole crowd behaves. */
typedef struct gw_crowd_options {
  /** The steps of detour that are worth it to miss one agent in the way. */
  int32_t crowding;
  int32_t patience;
  int32_t top_speed;
  gw_bool allies_swap;
  int32_t max_agents;
  /** About the most work that a step spends on searching. None is GW_NO_BUDGET. */
  int64_t budget;
  /** Whether a move takes as long as it costs. */
  gw_bool timed_moves;
  /** Nobody gives way onto ground that costs this many times its cheapest. */
  int32_t harm;
  /** Plan long trips with a hierarchy: quicker, and a little dearer. */
  gw_bool use_hierarchy;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_crowd_options;
GW_API void gw_crowd_options_defaults(gw_crowd_options* value);

/** What one agent did in a step. `way` and `exit` are for the status `at_way`. */
typedef struct gw_agent_move {
  gw_id agent;
  gw_id blocker;
  gw_id way;
  gw_cell from;
  gw_cell to;
  gw_cell exit;
  /** A GW_AGENT_ constant. */
  int32_t status;
  /** With `timed_moves`, how far it has come, in thousandths. */
  int32_t progress;
} gw_agent_move;
GW_API void gw_agent_move_defaults(gw_agent_move* value);

enum { GW_ORDER_NONE, GW_ORDER_GO_TO, GW_ORDER_HUNT, GW_ORDER_FOLLOW, GW_ORDER_GROUP };

/** What an agent was last told to do. A place is a `cell`, or else `any_of` several. */
typedef struct gw_agent_order {
  /** A GW_ORDER_ constant. */
  int32_t kind;
  /** None is on the floor GW_NOWHERE. */
  gw_cell cell;
  const gw_cell* any_of;
  size_t any_of_count;
  gw_bool next_to;
  /** None is GW_UNSET. */
  int32_t within;
  gw_id target;
} gw_agent_order;
GW_API void gw_agent_order_defaults(gw_agent_order* value);

GW_API gw_status gw_crowd_create(const gw_world* world, gw_crowd** result);

/** Change the options. */
GW_API gw_status gw_crowd_set_options(gw_crowd* crowd, const gw_crowd_options* options);

/** The options in force. */
GW_API gw_status gw_crowd_get_options(const gw_crowd* crowd, gw_crowd_options* result);

/** Add an agent on a free cell, and return its id. */
GW_API gw_status gw_crowd_add(gw_crowd* crowd, gw_cell cell, const gw_agent* agent, gw_id mover,
                              gw_id* result);

/** Set its priority, speed and team. */
GW_API gw_status gw_crowd_replace(gw_crowd* crowd, gw_id id, const gw_agent* agent);

/** Make it plan under these cost layers, and keep off the cells that they bar. */
GW_API gw_status gw_crowd_set_layers(gw_crowd* crowd, gw_id id, const gw_layer_weight* layers,
                                     size_t layer_count);

/** What `set_layers` has given it. */
GW_API gw_status gw_crowd_layers(const gw_crowd* crowd, gw_id id, gw_layer_weight* out,
                                 size_t capacity, size_t* count);

/** Make a move that the game has chosen. */
GW_API gw_status gw_crowd_place(gw_crowd* crowd, gw_id id, gw_cell cell);

/** Free its cells until it is placed again. */
GW_API gw_status gw_crowd_withdraw(gw_crowd* crowd, gw_id id);

/** Remove an agent. */
GW_API gw_status gw_crowd_remove(gw_crowd* crowd, gw_id id);

/** Send an agent to a cell, until its next order. */
GW_API gw_status gw_crowd_go_to(gw_crowd* crowd, gw_id id, gw_cell goal);

/** The same for any destination. */
GW_API gw_status gw_crowd_go_to_destination(gw_crowd* crowd, gw_id id, const gw_destination* goal);

/** Send it to any cell beside `target`. */
GW_API gw_status gw_crowd_go_next_to(gw_crowd* crowd, gw_id id, gw_cell target);

/** Send it to any cell beside another agent, wherever that goes. */
GW_API gw_status gw_crowd_hunt(gw_crowd* crowd, gw_id id, gw_id target);

/** Send it down a field for its mover. The crowd keeps it alive, and the game up to date. */
GW_API gw_status gw_crowd_follow(gw_crowd* crowd, gw_id id, const gw_field* field);

/** End its order. */
GW_API gw_status gw_crowd_stop(gw_crowd* crowd, gw_id id);

/** March agents as a body to one place. They spread out round it, and all arrive. */
GW_API gw_status gw_crowd_send_group(gw_crowd* crowd, const gw_id* ids, size_t id_count,
                                     const gw_destination* goal);

/** Move everybody, or with an id that one agent. */
GW_API gw_status gw_crowd_step(gw_crowd* crowd, gw_id id, gw_agent_move* out, size_t capacity,
                               size_t* count);

/** The agent, and where it is. None is on the floor GW_NOWHERE. */
GW_API gw_status gw_crowd_agent(const gw_crowd* crowd, gw_id id, gw_agent* agent, gw_cell* result);

/** Whether the id is still in use. */
GW_API gw_status gw_crowd_contains(const gw_crowd* crowd, gw_id id, gw_bool* result);

/** The number of agents. */
GW_API gw_status gw_crowd_size(const gw_crowd* crowd, size_t* result);

/** The ids of all agents, in the order of a step's results. */
GW_API gw_status gw_crowd_agents(const gw_crowd* crowd, gw_id* out, size_t capacity, size_t* count);

/** Its mover, unless either has gone. */
GW_API gw_status gw_crowd_mover(const gw_crowd* crowd, gw_id id, gw_id* result);

/** Its order, if that still stands. */
GW_API gw_status gw_crowd_order(const gw_crowd* crowd, gw_id id, gw_agent_order* result);

/** Whether it follows a field. After loading, `follow` must give it the loaded one. */
GW_API gw_status gw_crowd_is_following(const gw_crowd* crowd, gw_id id, gw_bool* result);

/** The agent that covers the cell, if any. */
GW_API gw_status gw_crowd_agent_at(const gw_crowd* crowd, gw_cell cell, gw_id* result);

/** All the work that steps with a budget have spent. */
GW_API gw_status gw_crowd_work_done(const gw_crowd* crowd, int64_t* result);

/** A save, which `from_bytes` loads. Give the result back to gw_bytes_free. */
GW_API gw_status gw_crowd_to_bytes(const gw_crowd* crowd, gw_bytes* result);

/** Load a save, onto the world that was saved with it. */
GW_API gw_status gw_crowd_from_bytes(const gw_world* world, const uint8_t* bytes, size_t byte_count,
                                     gw_crowd** result);

/** A copy, on a copy of its world. */
GW_API gw_status gw_crowd_clone(const gw_crowd* crowd, const gw_world* world, gw_crowd** result);

/** Come level with `other`, after the worlds have. */
GW_API gw_status gw_crowd_copy_from(gw_crowd* crowd, const gw_crowd* other);
