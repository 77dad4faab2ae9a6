#pragma once

#include "gridwend/capi/field.h"

typedef struct gw_crowd gw_crowd;

typedef struct gw_agent {
  int32_t priority, speed, team;
  gw_bool pushable;
} gw_agent;

typedef struct gw_crowd_options {
  int32_t crowding, patience, top_speed;
  gw_bool allies_swap;
  int32_t max_agents;
  int64_t budget;
} gw_crowd_options;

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

typedef struct gw_agent_move {
  gw_id agent, blocker, way;
  gw_cell from, to, exit;
  int32_t status;
} gw_agent_move;

GW_API void gw_agent_defaults(gw_agent* agent);
GW_API void gw_crowd_options_defaults(gw_crowd_options* options);

GW_API gw_status gw_crowd_create(const gw_world* world, gw_crowd** crowd);
GW_API void gw_crowd_free(gw_crowd* crowd);
GW_API gw_status gw_crowd_set_options(gw_crowd* crowd, const gw_crowd_options* options);

GW_API gw_status gw_crowd_add(gw_crowd* crowd, gw_cell cell, const gw_agent* agent, gw_id mover,
                              gw_id* id);
GW_API gw_status gw_crowd_remove(gw_crowd* crowd, gw_id id);
GW_API gw_status gw_crowd_replace(gw_crowd* crowd, gw_id id, const gw_agent* agent);
GW_API gw_status gw_crowd_place(gw_crowd* crowd, gw_id id, gw_cell cell);
GW_API gw_status gw_crowd_withdraw(gw_crowd* crowd, gw_id id);

GW_API gw_status gw_crowd_go_to(gw_crowd* crowd, gw_id id, gw_cell goal);
GW_API gw_status gw_crowd_go_next_to(gw_crowd* crowd, gw_id id, gw_cell target);
GW_API gw_status gw_crowd_hunt(gw_crowd* crowd, gw_id id, gw_id target);
/** The crowd keeps the field alive. */
GW_API gw_status gw_crowd_follow(gw_crowd* crowd, gw_id id, const gw_field* field);
GW_API gw_status gw_crowd_stop(gw_crowd* crowd, gw_id id);

/** Moves everybody, or with an id that one agent. `out` is NULL, or has room for all agents. */
GW_API gw_status gw_crowd_step(gw_crowd* crowd, gw_id id, gw_agent_move* out, size_t capacity,
                               size_t* count);

GW_API gw_status gw_crowd_agents(const gw_crowd* crowd, gw_id* out, size_t capacity, size_t* count);
GW_API gw_status gw_crowd_agent(const gw_crowd* crowd, gw_id id, gw_agent* agent, gw_cell* cell);
GW_API gw_status gw_crowd_agent_at(const gw_crowd* crowd, gw_cell cell, gw_id* id);
GW_API gw_status gw_crowd_work_done(const gw_crowd* crowd, int64_t* work);
