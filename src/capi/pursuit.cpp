#include "capi/pursuit.hpp"

using namespace gridwend;
using namespace gridwend::capi;

namespace {

Hunter hunter_of(const gw_hunter& hunter, const World& world) {
  return {from_c(hunter.cell),
          live_mover(world, hunter.mover),
          hunter.home.floor == GW_NOWHERE ? std::nullopt : std::optional(from_c(hunter.home)),
          hunter.hunting != 0,
          hunter.moved_by_game != 0,
          hunter.tag};
}

gw_hunter_order order_to_c(const HunterOrder& order) {
  return {to_c(order.hunter),  to_c(order.way), order.tag,        int(order.aim),
          int(order.activity), order.provoked,  to_c(order.cell), to_c(order.next),
          order.pace,          order.progress,  order.length,     order.height};
}

gw_chase_event event_to_c(const ChaseEvent& event) {
  return {event.time,      to_c(event.hunter), to_c(event.way), event.tag,
          int(event.kind), to_c(event.cell),   event.riders};
}

}  // namespace

static_assert(GW_AIM_STRANDED == int(Aim::stranded) &&
              GW_ACTIVITY_RIDING == int(Activity::riding) &&
              GW_EVENT_STRANDED == int(ChaseEventKind::stranded));

void gw_pursuit_options_defaults(gw_pursuit_options* options) {
  if (options != nullptr) *options = std::bit_cast<gw_pursuit_options>(PursuitOptions{});
}

void gw_hunter_defaults(gw_hunter* hunter) {
  if (hunter != nullptr) *hunter = {.home = {0, 0, GW_NOWHERE}, .hunting = Hunter{}.hunting};
}

gw_status gw_pursuit_create(gw_world* world, const gw_pursuit_options* options,
                            gw_pursuit** pursuit) {
  return guarded([&] {
    gw_pursuit*& made = GW_AT(pursuit);
    Pursuit chase = checked(Pursuit::create(world_at(world), pursuit_options(options)));
    made = new gw_pursuit{world->shared, std::move(chase)};
  });
}

gw_status gw_pursuit_clone(const gw_pursuit* pursuit, gw_pursuit** copy) {
  return guarded([&] {
    gw_pursuit*& made = GW_AT(copy);
    made = new gw_pursuit(GW_AT(pursuit));
  });
}

gw_status gw_pursuit_assign(gw_pursuit* pursuit, const gw_pursuit* other) {
  return guarded([&] {
    GW_AT(pursuit).object = GW_AT(other).object;
    pursuit->world = other->world;
  });
}

void gw_pursuit_free(gw_pursuit* pursuit) { delete pursuit; }

gw_status gw_pursuit_move_party(gw_pursuit* pursuit, gw_cell to, gw_id by) {
  return guarded([&] { checked(GW_AT(pursuit).object.move_party(from_c(to), id_of<WayId>(by))); });
}

gw_status gw_pursuit_party(const gw_pursuit* pursuit, gw_cell* cell) {
  return guarded([&] { GW_AT(cell) = to_c(GW_AT(pursuit).object.party()); });
}

gw_status gw_pursuit_add(gw_pursuit* pursuit, const gw_hunter* hunter, gw_id* id) {
  return guarded([&] {
    gw_id& added = GW_AT(id);
    const Hunter monster = hunter_of(GW_AT(hunter), *GW_AT(pursuit).world);
    added = to_c(checked(pursuit->object.add(monster)));
  });
}

gw_status gw_pursuit_remove(gw_pursuit* pursuit, gw_id hunter) {
  return guarded([&] { checked(GW_AT(pursuit).object.remove(id_of<HunterId>(hunter))); });
}

gw_status gw_pursuit_move(gw_pursuit* pursuit, gw_id hunter, gw_cell to) {
  return guarded([&] { checked(GW_AT(pursuit).object.move(id_of<HunterId>(hunter), from_c(to))); });
}

gw_status gw_pursuit_hunt(gw_pursuit* pursuit, gw_id hunter) {
  return guarded([&] { checked(GW_AT(pursuit).object.hunt(id_of<HunterId>(hunter))); });
}

gw_status gw_pursuit_go_home(gw_pursuit* pursuit, gw_id hunter) {
  return guarded([&] { checked(GW_AT(pursuit).object.go_home(id_of<HunterId>(hunter))); });
}

gw_status gw_pursuit_lie_in_wait(gw_pursuit* pursuit, gw_id hunter, gw_id vent) {
  return guarded([&] {
    checked(GW_AT(pursuit).object.lie_in_wait(id_of<HunterId>(hunter), id_of<WayId>(vent)));
  });
}

gw_status gw_pursuit_step(gw_pursuit* pursuit, int64_t elapsed) {
  return guarded([&] { checked(GW_AT(pursuit).object.step(elapsed)); });
}

gw_status gw_pursuit_time(const gw_pursuit* pursuit, int64_t* time) {
  return guarded([&] { GW_AT(time) = GW_AT(pursuit).object.time(); });
}

gw_status gw_pursuit_order(const gw_pursuit* pursuit, gw_id hunter, gw_hunter_order* order) {
  return guarded([&] {
    GW_AT(order) = order_to_c(checked(GW_AT(pursuit).object.order(id_of<HunterId>(hunter))));
  });
}

gw_status gw_pursuit_orders(const gw_pursuit* pursuit, gw_hunter_order* out, size_t capacity,
                            size_t* count) {
  return guarded(
      [&] { Buffer(out, capacity, count).fill(GW_AT(pursuit).object.orders(), order_to_c); });
}

gw_status gw_pursuit_events(const gw_pursuit* pursuit, gw_chase_event* out, size_t capacity,
                            size_t* count) {
  return guarded(
      [&] { Buffer(out, capacity, count).fill(GW_AT(pursuit).object.events(), event_to_c); });
}

gw_status gw_pursuit_call(gw_pursuit* pursuit, gw_id lift, int32_t floor, gw_bool* accepted) {
  return guarded([&] {
    gw_bool& answer = GW_AT(accepted);
    answer = checked(GW_AT(pursuit).object.call(id_of<LiftId>(lift), floor));
  });
}

gw_status gw_pursuit_enter_car(gw_pursuit* pursuit, gw_id lift, gw_bool* accepted) {
  return guarded([&] {
    gw_bool& answer = GW_AT(accepted);
    answer = checked(GW_AT(pursuit).object.enter_car(id_of<LiftId>(lift)));
  });
}

gw_status gw_pursuit_press(gw_pursuit* pursuit, gw_id lift, int32_t floor, gw_bool* accepted) {
  return guarded([&] {
    gw_bool& answer = GW_AT(accepted);
    answer = checked(GW_AT(pursuit).object.press(id_of<LiftId>(lift), floor));
  });
}

gw_status gw_pursuit_set_obstructed(gw_pursuit* pursuit, gw_id lift, gw_bool obstructed) {
  return guarded(
      [&] { checked(GW_AT(pursuit).object.set_obstructed(id_of<LiftId>(lift), obstructed != 0)); });
}

gw_status gw_pursuit_car(const gw_pursuit* pursuit, gw_id lift, gw_car* car) {
  return guarded([&] {
    const Car state = checked(GW_AT(pursuit).object.car(id_of<LiftId>(lift)));
    GW_AT(car) = {int(state.phase), state.floor,       state.bound_for, state.height,
                  state.door_left,  state.holds_party, state.stopped};
  });
}

gw_status gw_pursuit_riders(const gw_pursuit* pursuit, gw_id lift, gw_id* out, size_t capacity,
                            size_t* count) {
  return guarded([&] {
    Buffer(out, capacity, count)
        .fill(checked(GW_AT(pursuit).object.riders(id_of<LiftId>(lift))), id_to_c);
  });
}
