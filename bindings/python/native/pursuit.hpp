#pragma once

#include "bound.hpp"

GW_WORDS(Aim, resting, hunting, going_home, ambushing, stranded);
GW_WORDS(Activity, standing, walking, balked, waiting, inside, held, riding);
GW_WORDS(ChaseEventKind, called, boarded, departed, entered, emerged, gave_up, home, stranded);
GW_WORDS(CarPhase, open, closing, moving, opening);
GW_RECORD(PursuitOptions, call_interval, boarding_time, lift_patience, crawl_patience, ambush_reach,
          longest_slice, searches_per_slice);
GW_RECORD(Hunter, cell, mover, home, hunting, moved_by_game, tag);
GW_RECORD(HunterOrder, hunter, aim, activity, provoked, cell, next, pace, progress, length, height,
          way, tag);
GW_RECORD(ChaseEvent, time, hunter, kind, cell, way, riders, tag);
GW_RECORD(Car, phase, floor, bound_for, height, door_left, holds_party, stopped);
GW_RECORD(SavedHunter, tag, mover, cell, home, aim, provoked, moved_by_game, vent, trail_taken);
GW_RECORD(SavedCar, car, obstructed, given_up, patience_ends);
GW_RECORD(SavedDeparture, floor, way, number);
GW_RECORD(PursuitState, fingerprint, time, party, trail, hunters, cars, shut);
