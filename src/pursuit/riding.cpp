// Hunters and the party at the doors of lifts, and in their cars.

#include <algorithm>

#include "base/memory.hpp"
#include "pursuit/chase.hpp"

namespace gridwend::detail::chasing {

void Chase::match_cars() {
  for (LiftCar& each : state_.cars) {
    if (each.lift() && atlas().lifts().find(each.lift()) == nullptr) evacuate(each);
  }
  atlas().lifts().for_each([&](LiftId id, const Lift&) {
    if (id.slot >= state_.cars.size()) state_.cars.resize(id.slot + 1);
    if (car(id).lift() != id) car(id) = LiftCar(atlas(), id);
    car(id).match(atlas());
  });
}

// The riders of a lift that has gone come out at the nearer end of their ride.
void Chase::evacuate(LiftCar& car) {
  for (const HunterId id : car.riders()) {
    const Pursuer rider = pursuer(id);
    auto& [order, mind] = rider;
    const auto gap = [&](Cell end) {
      return std::abs(std::int64_t{elevation(end.floor)} - car.car().height);
    };
    mind.turned_back = gap(order.cell) < gap(order.next);
    if (mind.turned_back) std::swap(order.cell, order.next);
    hold(rider);
    mind.duration = 0;
    mind.car = no_car;
  }
  for (std::size_t i = 0; i < state_.minds.size(); ++i) {
    if (state_.minds[i].car == int(car.lift().slot))
      forget_way({state_.orders[i], state_.minds[i]});
  }
  if (car.car().holds_party) state_.party_car = no_car;
  car = {};
}

void Chase::run_car(LiftCar& car, int elapsed) {
  const Lift& lift = *atlas().lifts().find(car.lift());
  if (car.run(atlas(), state_.now, elapsed, is_shaft_occupied(lift))) carry_party(car);
  for (const HunterId id : car.riders()) {
    HunterOrder& order = pursuer(id).order;
    order.height = car.car().height;
    order.pace = car.car().phase == CarPhase::moving && !car.car().stopped ? lift.speed : 0;
  }
  if (car.is_unloading()) {
    unload(car);
  } else if (car.is_loading() && !car.stop_on(atlas(), car.destination())) {
    car.begin_unloading();
  } else if (car.is_loading() && car.is_ready_to_leave(state_.now)) {
    depart(car, pursuer(car.riders()[0]), car.destination());
  }
  car.end_slice();
}

// Those who wait for a lift keep out of its way.
bool Chase::is_shaft_occupied(const Lift& lift) {
  return std::ranges::any_of(lift.shaft, [&](Cell cell) {
    const HunterId hunter = hunter_at(cell);
    return (state_.party == cell && state_.party_car == no_car) ||
           (hunter && pursuer(hunter).order.activity != Activity::waiting);
  });
}

// The party

void Chase::carry_party(const LiftCar& car) {
  if (!car.car().holds_party) return;
  const Cell stop = *car.stop_on(atlas(), car.car().floor);
  const OrderedSet<WayId>& ways = atlas().floor(stop.floor)->ways;
  const auto ride = std::ranges::find_if(ways, [&](WayId id) {
    const Way& way = *atlas().ways().find(id);
    return way.lift == car.lift() &&
           std::minmax(way.from, way.to) == std::minmax(stop, *state_.party);
  });
  move_party(stop, ride != ways.end() ? *ride : WayId{});
}

bool Chase::admit_party(LiftCar& car) {
  if (car.car().phase != CarPhase::open || car.car().floor != state_.party->floor) return false;
  release_party();
  state_.party_car = int(car.lift().slot);
  move_party(*car.stop_on(atlas(), car.car().floor), {});
  car.set_holds_party(true);
  return true;
}

void Chase::release_party() {
  const int slot = std::exchange(state_.party_car, no_car);
  if (slot != no_car) state_.cars[slot].set_holds_party(false);
}

// Boarding

// One that comes when the pack's patience has already run out has its own.
void Chase::begin_waiting(Pursuer hunter) {
  LiftCar& car = state_.cars[hunter.mind.car];
  hunter.mind.until = state_.now;
  if (hunter.order.aim == Aim::hunting && car.patience_ends <= slice_start_)
    car.patience_ends = state_.now + state_.options.lift_patience;
}

void Chase::await_car(Pursuer hunter, LiftCar& car) {
  auto& [order, mind] = hunter;
  if (agent_of(hunter).at == no_cell_id || !car.stop_on(atlas(), order.cell.floor)) {
    mind.seen = 0;  // Only a forged save has it wait at no door.
    return forget_way(hunter);
  }
  if (car.admits(order.cell.floor, mind.far_floor, mind.share, state_.now)) {
    car.board(order.hunter, mind.share, mind.far_floor, state_.now + state_.options.boarding_time);
    take_off_map(hunter, Activity::riding);
    order.cell = mind.mouth;
    line_up(car);
    use_door(hunter, car);
    return report(hunter, ChaseEventKind::boarded);
  }
  if (order.aim == Aim::hunting && state_.now >= car.patience_ends) {
    car.is_given_up = true;
    ++state_.epoch;
    return plan(hunter);
  }
  if (car.stands_idle() && car.car().floor != order.cell.floor && state_.now >= mind.until) {
    mind.until = state_.now + state_.options.call_interval;
    report(hunter, ChaseEventKind::called);
    car.call(atlas(), order.cell.floor, state_.now);
  }
}

// The door is taken for as long as a rider needs to walk its own share of the car.
// A pack keeps its patience for as long as the lift keeps carrying some of it.
void Chase::use_door(Pursuer hunter, LiftCar& car) {
  if (hunter.order.aim == Aim::hunting)
    car.patience_ends = std::max(car.patience_ends, state_.now + state_.options.lift_patience);
  const int speed = router_of(hunter.mind.mover)->traveller().speed_in({});
  car.take_door(state_.now + std::max(hunter.mind.share * 1'000 / speed, 1));
}

void Chase::line_up(const LiftCar& car) {
  for (std::size_t rider = 0; rider < car.riders().size(); ++rider) {
    HunterOrder& order = pursuer(car.riders()[rider]).order;
    order.length = atlas().lifts().find(car.lift())->car_length;
    order.progress = car.place_of(rider);
  }
}

void Chase::depart(LiftCar& car, Pursuer sender, int floor) {
  sender.order.activity = Activity::riding;
  report(sender, ChaseEventKind::departed, int(car.riders().size()));
  car.send(atlas(), floor);
}

void Chase::unload(LiftCar& car) {
  if (!car.is_door_free(state_.now)) return;
  const Pursuer rider = pursuer(car.riders().back());
  auto& [order, mind] = rider;
  const Cell stop = *car.stop_on(atlas(), car.car().floor);
  if (order.activity != Activity::held) hold(rider);
  if (!can_stand(mind.mover, stop)) {
    if (car.car().holds_party || car.stop_on(atlas(), order.cell.floor) != order.cell ||
        !can_stand(mind.mover, order.cell)) {
      return strand(rider);
    }
    order.next = order.cell;
    return depart(car, rider, order.cell.floor);
  }
  const std::optional<Cell> cell = landing(rider, stop);
  if (!cell) return;
  use_door(rider, car);
  car.remove(order.hunter);
  emerge(rider, *cell);
}

}  // namespace gridwend::detail::chasing
