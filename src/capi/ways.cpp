#include "capi/world.hpp"

using namespace gridwend;
using namespace gridwend::capi;

namespace {

gw_way way_to_c(const Way& way) {
  return {to_c(way.lift), to_c(way.from), to_c(way.to), int(way.kind), way.steps,
          way.one_way,    int(way.cover), way.opening,  way.length};
}

Way way_from_c(const gw_way& way) {
  return {from_c(way.from), from_c(way.to),   GW_CHOICE(way.kind, WayKind::lift),
          way.steps,        way.one_way != 0, GW_CHOICE(way.cover, Cover::shut),
          way.opening,      way.length,       id_of<LiftId>(way.lift)};
}

Lift lift_from_c(const gw_lift& lift) {
  return {cells_of(GW_LIST(lift.stops, lift.stop_count)),
          cells_of(GW_LIST(lift.shaft, lift.shaft_count)),
          lift.speed,
          lift.door_time,
          lift.door_width,
          lift.car_length,
          lift.rider_gap,
          lift.steps};
}

Way live_way(const gw_world* world, gw_id id) {
  return present(world_at(world).way(id_of<WayId>(id)), ErrorCode::stale_id, "way ", id);
}

}  // namespace

void gw_way_defaults(gw_way* way) {
  if (way != nullptr) *way = way_to_c({});
}

void gw_lift_defaults(gw_lift* lift) {
  const Lift usual;
  if (lift == nullptr) return;
  *lift = {nullptr,          0,
           nullptr,          0,
           usual.speed,      usual.door_time,
           usual.door_width, usual.car_length,
           usual.rider_gap,  usual.steps};
}

gw_status gw_world_add_way(gw_world* world, const gw_way* way, gw_id* id) {
  return guarded([&] {
    gw_id& added = GW_AT(id);
    added = to_c(checked(world_at(world).add_way(way_from_c(GW_AT(way)))));
  });
}

gw_status gw_world_remove_way(gw_world* world, gw_id id) {
  return guarded([&] { checked(world_at(world).remove_way(id_of<WayId>(id))); });
}

gw_status gw_world_set_open(gw_world* world, gw_id id, gw_bool open) {
  return guarded([&] { checked(world_at(world).set_open(id_of<WayId>(id), open != 0)); });
}

gw_status gw_world_way(const gw_world* world, gw_id id, gw_way* way) {
  return guarded([&] { GW_AT(way) = way_to_c(live_way(world, id)); });
}

gw_status gw_world_ways(const gw_world* world, gw_id* out, size_t capacity, size_t* count) {
  return guarded([&] { Buffer(out, capacity, count).fill(world_at(world).ways(), id_to_c); });
}

gw_status gw_world_passage(const gw_world* world, gw_id way, gw_id mover, gw_passage* passage) {
  return guarded([&] {
    live_way(world, way);
    const World& map = world_at(world);
    const MoverId who = live_mover(map, mover);
    const auto id = id_of<WayId>(way);
    GW_AT(passage) = {map.time_through(id, who).value_or(GW_UNSET), int(map.fit_through(id, who)),
                      map.pace_through(id, who).value_or(GW_UNSET)};
  });
}

gw_status gw_world_movers_that_fit(const gw_world* world, gw_id way, gw_id* out, size_t capacity,
                                   size_t* count) {
  return guarded([&] {
    live_way(world, way);
    Buffer(out, capacity, count).fill(world_at(world).movers_that_fit(id_of<WayId>(way)), id_to_c);
  });
}

gw_status gw_world_add_lift(gw_world* world, const gw_lift* lift, gw_id* id) {
  return guarded([&] {
    gw_id& added = GW_AT(id);
    added = to_c(checked(world_at(world).add_lift(lift_from_c(GW_AT(lift)))));
  });
}

gw_status gw_world_remove_lift(gw_world* world, gw_id id) {
  return guarded([&] { checked(world_at(world).remove_lift(id_of<LiftId>(id))); });
}
