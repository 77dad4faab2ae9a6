// The cars of lifts, and the party in them.

#include <algorithm>
#include <cstdlib>

#include "pursuit/chase.hpp"

namespace gridwend::detail::chasing {
namespace {

/// Room for the list of riders is taken beforehand, up to this many.
constexpr int usual_most_riders = 64;

}  // namespace

std::optional<Cell> Chase::stop_on(const Cabin& cabin, int floor) const {
  return find_stop(lift_of(cabin), floor);
}

Cell Chase::nearest_stop(const Cabin& cabin, MoverId mover) const {
  const auto remoteness = [&](Cell stop) {
    return std::pair(mover && !can_stand(mover, stop),
                     std::abs(std::int64_t{elevation(stop.floor)} - cabin.car.height));
  };
  const std::vector<Cell>& stops = lift_of(cabin).stops;
  return *std::min_element(stops.begin(), stops.end(),
                           [&](Cell a, Cell b) { return remoteness(a) < remoteness(b); });
}

Cabin Chase::new_cabin(LiftId id) const {
  const Lift& lift = *atlas().lifts().find(id);
  const int floor = lift.stops[0].floor;
  return {.lift = id,
          .car = {.floor = floor, .bound_for = floor, .height = elevation(floor)},
          .room = lift.car_length};
}

void Chase::match_cabins() {
  for (Cabin& each : state_.cabins) {
    if (each.lift && atlas().lifts().find(each.lift) == nullptr) evacuate(each);
  }
  atlas().lifts().for_each([&](LiftId id, const Lift&) {
    if (id.slot >= state_.cabins.size()) state_.cabins.resize(id.slot + 1);
    Cabin& each = cabin(id);
    if (each.lift != id) each = new_cabin(id);
    each.riders.reserve(usual_most_riders);
    Car& car = each.car;
    if (!stop_on(each, car.floor) || !stop_on(each, car.bound_for)) {
      if (!stop_on(each, car.bound_for)) car.bound_for = nearest_stop(each).floor;
      car = {CarPhase::moving, car.bound_for, car.bound_for, car.height, 0, car.holds_party};
    }
    if (car.phase != CarPhase::moving) car.height = elevation(car.floor);
  });
}

// The riders of a lift that has gone come out at the nearer end of their ride.
void Chase::evacuate(Cabin& cabin) {
  for (const HunterId id : cabin.riders) {
    auto [order, mind] = pursuer(id);
    const auto gap = [&](Cell end) {
      return std::abs(std::int64_t{elevation(end.floor)} - cabin.car.height);
    };
    mind.turned_back = gap(order.cell) < gap(order.next);
    if (mind.turned_back) std::swap(order.cell, order.next);
    order.activity = Activity::held;
    order.pace = mind.duration = 0;
    mind.car = no_car;
    mind.seen = 0;
  }
  if (cabin.car.holds_party) state_.party_car = no_car;
  cabin = {};
}

// The car

void Chase::run_car(Cabin& cabin, int elapsed) {
  Car& car = cabin.car;
  const Lift& lift = lift_of(cabin);
  car.stopped = cabin.is_obstructed || std::any_of(lift.shaft.begin(), lift.shaft.end(),
                                                   [&](Cell cell) { return is_occupied(cell); });
  const auto work_doors = [&] {
    const int spent = std::min(elapsed, car.door_left);
    elapsed -= spent;
    return (car.door_left -= spent) == 0;
  };
  if (car.phase == CarPhase::closing && work_doors()) car.phase = CarPhase::moving;
  if (car.phase == CarPhase::moving && !car.stopped) elapsed = travel(cabin, elapsed);
  if (car.phase == CarPhase::opening && work_doors()) open_doors(cabin);

  for (const HunterId id : cabin.riders) {
    HunterOrder& order = pursuer(id).order;
    order.height = car.height;
    order.pace = car.phase == CarPhase::moving && !car.stopped ? lift.speed : 0;
  }
  if (car.phase == CarPhase::open && !cabin.riders.empty())
    cabin.is_unloading ? unload(cabin) : load(cabin);
  cabin.is_awaiting_more = false;
}

// Returns the time that is left over.
int Chase::travel(Cabin& cabin, int elapsed) {
  Car& car = cabin.car;
  const Lift& lift = lift_of(cabin);
  const std::int64_t rise = std::int64_t{elevation(car.bound_for)} - car.height;
  const int reach = cabin.surplus + lift.speed * elapsed;
  if (reach / 1'000 < std::abs(rise)) {
    car.height += rise > 0 ? reach / 1'000 : -reach / 1'000;
    cabin.surplus = reach % 1'000;
    return 0;
  }
  car.height = elevation(car.bound_for);
  car.floor = car.bound_for;
  car.phase = CarPhase::opening;
  car.door_left = lift.door_time;
  cabin.surplus = 0;
  return std::min(elapsed, int(reach - 1'000 * std::abs(rise)) / lift.speed);
}

void Chase::open_doors(Cabin& cabin) {
  cabin.car.phase = CarPhase::open;
  cabin.is_unloading = !cabin.riders.empty();
  cabin.answers_at = state_.now + std::max(lift_of(cabin).door_time, 1);
  if (!cabin.car.holds_party) return;
  const Cell stop = *stop_on(cabin, cabin.car.floor);
  WayId ride;
  atlas().ways().for_each([&](WayId id, const Way& way) {
    if (way.lift == cabin.lift && std::minmax(way.from, way.to) == std::minmax(stop, *state_.party))
      ride = id;
  });
  move_party(stop, ride);
}

void Chase::send(Cabin& cabin, int floor) {
  cabin.car.phase = CarPhase::closing;
  cabin.car.door_left = lift_of(cabin).door_time;
  cabin.car.bound_for = floor;
}

bool Chase::call(Cabin& cabin, int floor) {
  const Car& car = cabin.car;
  if (!cabin.riders.empty()) return false;
  if (car.bound_for == floor) return true;
  if (car.phase != CarPhase::open || car.holds_party || state_.now < cabin.answers_at) return false;
  send(cabin, floor);
  return true;
}

// The party

bool Chase::admit_party(Cabin& cabin) {
  if (cabin.car.phase != CarPhase::open || cabin.car.floor != state_.party->floor) return false;
  release_party();
  move_party(*stop_on(cabin, cabin.car.floor), {});
  cabin.car.holds_party = true;
  cabin.is_unloading = !cabin.riders.empty();
  state_.party_car = int(cabin.lift.slot);
  return true;
}

void Chase::release_party() {
  const int slot = std::exchange(state_.party_car, no_car);
  if (slot != no_car) state_.cabins[slot].car.holds_party = false;
}

bool Chase::press(Cabin& cabin, int floor) {
  if (!cabin.riders.empty()) return false;
  if (cabin.car.phase == CarPhase::open && cabin.car.floor != floor) send(cabin, floor);
  return cabin.car.bound_for == floor;
}

}  // namespace gridwend::detail::chasing
