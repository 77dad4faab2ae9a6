#pragma once

#include "gridwend/capi/world.h"

typedef struct gw_pursuit gw_pursuit;

typedef struct gw_pursuit_options {
  int32_t call_interval, boarding_time, lift_patience, crawl_patience, ambush_reach, longest_slice,
      searches_per_slice;
} gw_pursuit_options;

typedef struct gw_hunter {
  gw_id mover;
  uint64_t tag;
  gw_cell cell;
  gw_cell home; /**< On GW_NOWHERE for `cell`. */
  gw_bool hunting, moved_by_game;
} gw_hunter;

enum { GW_AIM_RESTING, GW_AIM_HUNTING, GW_AIM_GOING_HOME, GW_AIM_AMBUSHING, GW_AIM_STRANDED };
enum {
  GW_ACTIVITY_STANDING,
  GW_ACTIVITY_WALKING,
  GW_ACTIVITY_BALKED,
  GW_ACTIVITY_WAITING,
  GW_ACTIVITY_INSIDE,
  GW_ACTIVITY_HELD,
  GW_ACTIVITY_RIDING
};

typedef struct gw_hunter_order {
  gw_id hunter, way;
  uint64_t tag;
  int32_t aim, activity;
  gw_bool provoked;
  gw_cell cell, next;
  int32_t pace, progress, length, height;
} gw_hunter_order;

enum {
  GW_EVENT_CALLED,
  GW_EVENT_BOARDED,
  GW_EVENT_DEPARTED,
  GW_EVENT_ENTERED,
  GW_EVENT_EMERGED,
  GW_EVENT_GAVE_UP,
  GW_EVENT_HOME,
  GW_EVENT_STRANDED
};

typedef struct gw_chase_event {
  int64_t time;
  gw_id hunter, way;
  uint64_t tag;
  int32_t kind;
  gw_cell cell;
  int32_t riders;
} gw_chase_event;

enum { GW_CAR_OPEN, GW_CAR_CLOSING, GW_CAR_MOVING, GW_CAR_OPENING };

typedef struct gw_car {
  int32_t phase, floor, bound_for, height, door_left;
  gw_bool holds_party, stopped;
} gw_car;

GW_API void gw_pursuit_options_defaults(gw_pursuit_options* options);
GW_API void gw_hunter_defaults(gw_hunter* hunter);

GW_API gw_status gw_pursuit_create(gw_world* world, const gw_pursuit_options* options,
                                   gw_pursuit** pursuit);
GW_API gw_status gw_pursuit_clone(const gw_pursuit* pursuit, gw_pursuit** copy);
GW_API gw_status gw_pursuit_assign(gw_pursuit* pursuit, const gw_pursuit* other);
GW_API void gw_pursuit_free(gw_pursuit* pursuit);

GW_API gw_status gw_pursuit_move_party(gw_pursuit* pursuit, gw_cell to, gw_id by);
GW_API gw_status gw_pursuit_party(const gw_pursuit* pursuit, gw_cell* cell);

GW_API gw_status gw_pursuit_add(gw_pursuit* pursuit, const gw_hunter* hunter, gw_id* id);
GW_API gw_status gw_pursuit_remove(gw_pursuit* pursuit, gw_id hunter);
GW_API gw_status gw_pursuit_move(gw_pursuit* pursuit, gw_id hunter, gw_cell to);
GW_API gw_status gw_pursuit_hunt(gw_pursuit* pursuit, gw_id hunter);
GW_API gw_status gw_pursuit_go_home(gw_pursuit* pursuit, gw_id hunter);
GW_API gw_status gw_pursuit_lie_in_wait(gw_pursuit* pursuit, gw_id hunter, gw_id vent);

GW_API gw_status gw_pursuit_step(gw_pursuit* pursuit, int64_t elapsed);
GW_API gw_status gw_pursuit_time(const gw_pursuit* pursuit, int64_t* time);
GW_API gw_status gw_pursuit_order(const gw_pursuit* pursuit, gw_id hunter, gw_hunter_order* order);
GW_API gw_status gw_pursuit_orders(const gw_pursuit* pursuit, gw_hunter_order* out, size_t capacity,
                                   size_t* count);
GW_API gw_status gw_pursuit_events(const gw_pursuit* pursuit, gw_chase_event* out, size_t capacity,
                                   size_t* count);

GW_API gw_status gw_pursuit_call(gw_pursuit* pursuit, gw_id lift, int32_t floor, gw_bool* accepted);
GW_API gw_status gw_pursuit_enter_car(gw_pursuit* pursuit, gw_id lift, gw_bool* accepted);
GW_API gw_status gw_pursuit_press(gw_pursuit* pursuit, gw_id lift, int32_t floor,
                                  gw_bool* accepted);
GW_API gw_status gw_pursuit_set_obstructed(gw_pursuit* pursuit, gw_id lift, gw_bool obstructed);
GW_API gw_status gw_pursuit_car(const gw_pursuit* pursuit, gw_id lift, gw_car* car);
GW_API gw_status gw_pursuit_riders(const gw_pursuit* pursuit, gw_id lift, gw_id* out,
                                   size_t capacity, size_t* count);
