// Hunters that call, board and leave the car of a lift.

#include <algorithm>

#include "pursuit/chase.hpp"

namespace gridwend::detail::chasing {

// One that comes when the pack's patience has already run out has its own.
void Chase::begin_waiting(Pursuer hunter) {
  Cabin& cabin = state_.cabins[hunter.mind.car];
  hunter.mind.until = state_.now;
  if (hunter.order.aim == Aim::hunting && cabin.patience_ends <= slice_start_)
    cabin.patience_ends = state_.now + state_.options.lift_patience;
}

void Chase::await_car(Pursuer hunter, Cabin& cabin) {
  auto& [order, mind] = hunter;
  const bool is_idle = cabin.car.phase == CarPhase::open && !cabin.car.holds_party;
  if (is_idle && cabin.car.floor == order.cell.floor) {
    if (!cabin.is_unloading && state_.now >= cabin.door_free_at && mind.share <= cabin.room &&
        (cabin.riders.empty() || cabin.destination == mind.far_floor)) {
      return board(hunter, cabin);
    }
  }
  if (order.aim == Aim::hunting && state_.now >= cabin.patience_ends) {
    cabin.is_given_up = true;
    ++epoch_;
    return plan(hunter);
  }
  if (is_idle && cabin.car.floor != order.cell.floor && state_.now >= mind.until) {
    mind.until = state_.now + state_.options.call_interval;
    report(hunter, ChaseEventKind::called);
    call(cabin, order.cell.floor);
  }
}

void Chase::board(Pursuer hunter, Cabin& cabin) {
  if (cabin.riders.empty()) {
    cabin.destination = hunter.mind.far_floor;
    cabin.departs_at = state_.now + state_.options.boarding_time;
  }
  cabin.riders.push_back(hunter.order.hunter);
  cabin.is_awaiting_more = true;  // The next slice will tell.
  place(hunter, Activity::riding, hunter.order.cell);
  line_up(cabin);
  use_door(hunter, cabin);
  report(hunter, ChaseEventKind::boarded);
}

// The door is taken for as long as a rider needs to walk its own share of the car.
void Chase::use_door(Pursuer hunter, Cabin& cabin) {
  const int speed = router_of(hunter.mind.mover)->traveller().speed_in({});
  cabin.door_free_at = state_.now + std::max(hunter.mind.share * 1'000 / speed, 1);
}

void Chase::line_up(Cabin& cabin) {
  const int length = lift_of(cabin).car_length;
  cabin.room = length;
  for (const HunterId id : cabin.riders) {
    auto [order, mind] = pursuer(id);
    order.length = length;
    order.progress = length - cabin.room + mind.share / 2;
    cabin.room -= mind.share;
  }
}

void Chase::unlist(Pursuer rider) {
  Cabin& cabin = state_.cabins[rider.mind.car];
  std::erase(cabin.riders, rider.order.hunter);
  line_up(cabin);
  if (!cabin.riders.empty()) return;
  cabin.is_unloading = false;
  cabin.answers_at = std::max(cabin.answers_at, cabin.door_free_at + 1);
}

void Chase::load(Cabin& cabin) {
  const bool is_complete = !cabin.is_awaiting_more && state_.now >= cabin.door_free_at;
  if (!stop_on(cabin, cabin.destination)) {
    cabin.is_unloading = true;
  } else if (is_complete || state_.now >= cabin.departs_at) {
    depart(cabin, pursuer(cabin.riders[0]), cabin.destination);
  }
}

void Chase::depart(Cabin& cabin, Pursuer sender, int floor) {
  sender.order.activity = Activity::riding;
  report(sender, ChaseEventKind::departed, int(cabin.riders.size()));
  send(cabin, floor);
}

void Chase::unload(Cabin& cabin) {
  if (state_.now < cabin.door_free_at) return;
  const Pursuer rider = pursuer(cabin.riders.back());
  auto& [order, mind] = rider;
  const Cell stop = *stop_on(cabin, cabin.car.floor);
  order.activity = Activity::held;
  if (!can_stand(mind.mover, stop)) {
    if (cabin.car.holds_party || stop_on(cabin, order.cell.floor) != order.cell ||
        !can_stand(mind.mover, order.cell)) {
      return strand(rider);
    }
    order.next = order.cell;
    return depart(cabin, rider, order.cell.floor);
  }
  if (is_occupied(stop)) return;
  use_door(rider, cabin);
  unlist(rider);
  emerge(rider, stop);
}

}  // namespace gridwend::detail::chasing
