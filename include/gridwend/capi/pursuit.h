/* This file is generated from api/ by scripts/generate. Do not edit it. */

/* The chase between floors. Lengths are millimetres, and times milliseconds. */
#pragma once

#include "gridwend/capi/field.h"

/** Monsters that follow one party from floor to floor, by the ways that they fit. */
typedef struct gw_pursuit gw_pursuit;
GW_API void gw_pursuit_free(gw_pursuit* handle);

enum {
  GW_AIM_RESTING,
  GW_AIM_HUNTING,
  GW_AIM_GOING_HOME,
  GW_AIM_AMBUSHING,
  GW_AIM_STRANDED,
  GW_AIM_FOLLOWING
};

enum {
  GW_ACTIVITY_STANDING,
  GW_ACTIVITY_WALKING,
  GW_ACTIVITY_BALKED,
  GW_ACTIVITY_WAITING,
  GW_ACTIVITY_INSIDE,
  GW_ACTIVITY_HELD,
  GW_ACTIVITY_RIDING
};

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

enum { GW_CAR_OPEN, GW_CAR_CLOSING, GW_CAR_MOVING, GW_CAR_OPENING };

/** How long hunters wait, and how a step is cut into slices. */
typedef struct gw_pursuit_options {
  int32_t call_interval;
  int32_t boarding_time;
  int32_t lift_patience;
  int32_t crawl_patience;
  int32_t ambush_reach;
  int32_t longest_slice;
  int32_t searches_per_slice;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_pursuit_options;
GW_API void gw_pursuit_options_defaults(gw_pursuit_options* value);

/** One monster. */
typedef struct gw_hunter {
  /** It must have a body. */
  gw_id mover;
  /** The game's own name for it. Every save keeps it. */
  uint64_t tag;
  gw_cell cell;
  /** By default `cell`. None is on the floor GW_NOWHERE. */
  gw_cell home;
  gw_bool hunting;
  gw_bool moved_by_game;
  /** Only the `_defaults` call sets this. */
  gw_bool has_defaults;
} gw_hunter;
GW_API void gw_hunter_defaults(gw_hunter* value);

/** What a hunter is doing: it is `progress` of `length` along from `cell` to `next`. */
typedef struct gw_hunter_order {
  gw_id hunter;
  gw_id way;
  uint64_t tag;
  /** A GW_AIM_ constant. */
  int32_t aim;
  /** A GW_ACTIVITY_ constant. */
  int32_t activity;
  gw_bool provoked;
  gw_cell cell;
  gw_cell next;
  int32_t pace;
  int32_t progress;
  int32_t length;
  int32_t height;
} gw_hunter_order;

/** Something that a hunter did in a step. `riders` is for `departed`. */
typedef struct gw_chase_event {
  int64_t time;
  gw_id hunter;
  gw_id way;
  uint64_t tag;
  /** A GW_EVENT_ constant. */
  int32_t kind;
  gw_cell cell;
  int32_t riders;
} gw_chase_event;

/** The car of a lift. An idle one stands with its doors open. */
typedef struct gw_car {
  /** A GW_CAR_ constant. */
  int32_t phase;
  int32_t floor;
  int32_t bound_for;
  int32_t height;
  int32_t door_left;
  gw_bool holds_party;
  gw_bool stopped;
} gw_car;

/** A new chase. */
GW_API gw_status gw_pursuit_create(gw_world* world, const gw_pursuit_options* options,
                                   gw_pursuit** result);

/** Become a copy of `other`, with its ids: a rollback. */
GW_API gw_status gw_pursuit_assign(gw_pursuit* pursuit, const gw_pursuit* other);

/** Go on by so many milliseconds. */
GW_API gw_status gw_pursuit_step(gw_pursuit* pursuit, int64_t elapsed);

/** What happened in the last step, in order. */
GW_API gw_status gw_pursuit_events(const gw_pursuit* pursuit, gw_chase_event* out, size_t capacity,
                                   size_t* count);

/** A copy with the same world and ids, which goes on as this would. */
GW_API gw_status gw_pursuit_clone(const gw_pursuit* pursuit, gw_pursuit** result);

/** A save, which `from_bytes` loads. Give the result back to gw_bytes_free. */
GW_API gw_status gw_pursuit_to_bytes(const gw_pursuit* pursuit, gw_bytes* result);

/** Load a save, onto the world that was saved with it. */
GW_API gw_status gw_pursuit_from_bytes(gw_world* world, const uint8_t* bytes, size_t byte_count,
                                       gw_pursuit** result);

/** A copy, on a copy of its world. */
GW_API gw_status gw_pursuit_clone_onto(const gw_pursuit* pursuit, gw_world* world,
                                       gw_pursuit** result);

/** Come level with `other`, after the worlds have. */
GW_API gw_status gw_pursuit_copy_from(gw_pursuit* pursuit, const gw_pursuit* other);

/** The options that it was made with. */
GW_API gw_status gw_pursuit_get_options(const gw_pursuit* pursuit, gw_pursuit_options* result);

/** Put the party on a cell. On a change of floor, `by` is the way that it took. */
GW_API gw_status gw_pursuit_move_party(gw_pursuit* pursuit, gw_cell to, gw_id by);

/** Where the party is, once it has been placed. None is on the floor GW_NOWHERE. */
GW_API gw_status gw_pursuit_party(const gw_pursuit* pursuit, gw_cell* result);

/** Add a hunter, and return its id. */
GW_API gw_status gw_pursuit_add(gw_pursuit* pursuit, const gw_hunter* hunter, gw_id* result);

/** Report where the game has put a hunter. */
GW_API gw_status gw_pursuit_move(gw_pursuit* pursuit, gw_id hunter, gw_cell to);

/** Remove a hunter, wherever it is. */
GW_API gw_status gw_pursuit_remove(gw_pursuit* pursuit, gw_id hunter);

/** Set it on the party. */
GW_API gw_status gw_pursuit_hunt(gw_pursuit* pursuit, gw_id hunter);

/** Send it home. */
GW_API gw_status gw_pursuit_go_home(gw_pursuit* pursuit, gw_id hunter);

/** Put it into a ceiling vent, to drop when the party is below. */
GW_API gw_status gw_pursuit_lie_in_wait(gw_pursuit* pursuit, gw_id hunter, gw_id vent);

/** Send it down a field for its mover. The chase keeps it alive, and the game up to date. */
GW_API gw_status gw_pursuit_follow(gw_pursuit* pursuit, gw_id hunter, const gw_field* field);

/** Whether the id is still in use. */
GW_API gw_status gw_pursuit_contains(const gw_pursuit* pursuit, gw_id id, gw_bool* result);

/** The hunter that covers the cell, if any. */
GW_API gw_status gw_pursuit_hunter_at(const gw_pursuit* pursuit, gw_cell cell, gw_id* result);

/** In milliseconds. */
GW_API gw_status gw_pursuit_time(const gw_pursuit* pursuit, int64_t* result);

/** What each hunter is doing, or what the game should do with it. */
GW_API gw_status gw_pursuit_orders(const gw_pursuit* pursuit, gw_hunter_order* out, size_t capacity,
                                   size_t* count);

/** One of `orders`. */
GW_API gw_status gw_pursuit_order(const gw_pursuit* pursuit, gw_id hunter, gw_hunter_order* result);

/** The hunter, as `add` would take it now. */
GW_API gw_status gw_pursuit_hunter(const gw_pursuit* pursuit, gw_id hunter, gw_hunter* result);

/** Call the car. False if it refuses. */
GW_API gw_status gw_pursuit_call(gw_pursuit* pursuit, gw_id lift, int32_t floor, gw_bool* result);

/** The party steps in. False if it cannot. */
GW_API gw_status gw_pursuit_enter_car(gw_pursuit* pursuit, gw_id lift, gw_bool* result);

/** The party presses a button in the car. False while monsters ride. */
GW_API gw_status gw_pursuit_press(gw_pursuit* pursuit, gw_id lift, int32_t floor, gw_bool* result);

/** Report a body in the shaft that the chase does not know of. */
GW_API gw_status gw_pursuit_set_obstructed(gw_pursuit* pursuit, gw_id lift, gw_bool obstructed);

/** What `set_obstructed` last said. */
GW_API gw_status gw_pursuit_is_obstructed(const gw_pursuit* pursuit, gw_id lift, gw_bool* result);

/** Where the car is, and what it is doing. */
GW_API gw_status gw_pursuit_car(const gw_pursuit* pursuit, gw_id lift, gw_car* result);

/** The hunters in the car, from its back to its door. */
GW_API gw_status gw_pursuit_riders(const gw_pursuit* pursuit, gw_id lift, gw_id* out,
                                   size_t capacity, size_t* count);
