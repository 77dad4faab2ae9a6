#include "pursuit/lift_car.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "crowd/saving.hpp"
#include "pursuit/network.hpp"

namespace gridwend::detail::chasing {
namespace {

/// Room for the list of riders is taken beforehand, up to this many.
constexpr int usual_most_riders = 64;

}  // namespace

LiftCar::LiftCar(const Atlas& atlas, LiftId lift) : lift_(lift), room_(rules(atlas).car_length) {
  const int floor = rules(atlas).stops[0].floor;
  car_ = {.floor = floor, .bound_for = floor, .height = atlas.floor(floor)->elevation};
}

int LiftCar::place_of(std::size_t rider) const {
  return std::accumulate(shares_.begin(), shares_.begin() + std::ptrdiff_t(rider),
                         shares_[rider] / 2);
}

std::optional<Cell> LiftCar::stop_on(const Atlas& atlas, int floor) const {
  return find_stop(rules(atlas), floor);
}

Cell LiftCar::nearest_stop(const Atlas& atlas, FunctionRef<bool(Cell)> is_preferred) const {
  return std::ranges::min(rules(atlas).stops, {}, [&](Cell stop) {
    return std::pair(!is_preferred(stop),
                     std::abs(std::int64_t{atlas.floor(stop.floor)->elevation} - car_.height));
  });
}

Cell LiftCar::nearest_stop(const Atlas& atlas) const {
  return nearest_stop(atlas, [](Cell) { return true; });
}

void LiftCar::match(const Atlas& atlas) {
  riders_.reserve(usual_most_riders);
  shares_.reserve(usual_most_riders);
  if (!stop_on(atlas, car_.floor) || !stop_on(atlas, car_.bound_for)) {
    const int floor = stop_on(atlas, car_.bound_for) ? car_.bound_for : nearest_stop(atlas).floor;
    car_ = {CarPhase::moving, floor, floor, car_.height, 0, car_.holds_party};
  }
  if (car_.phase != CarPhase::moving) car_.height = atlas.floor(car_.floor)->elevation;
}

void LiftCar::restore(const Atlas& atlas, const SavedCar& saved) {
  car_ = saved.car;
  is_obstructed = saved.obstructed;
  is_given_up = saved.given_up;
  patience_ends = saved.patience_ends;
  match(atlas);
}

void LiftCar::serialize(Archive& archive, const Atlas& atlas) {
  archive(UpTo{car_.phase, CarPhase::opening}, car_.floor, car_.bound_for, car_.height,
          car_.door_left, car_.holds_party, car_.stopped, is_obstructed, is_given_up, patience_ends,
          riders_, shares_, destination_, surplus_, is_unloading_, is_awaiting_more_, door_free_at_,
          departs_at_, answers_at_);
  if (!archive.is_loading()) return;
  for (const int share : shares_) {
    if (archive.require(is_between(share, 0, room_), "the riders do not fit the car"))
      room_ -= share;
  }
  archive.require(riders_.size() == shares_.size() && (!is_unloading_ || !riders_.empty()),
                  "a car's riders do not add up");
  archive.require(is_between(car_.height, -max_distance, max_distance) &&
                      is_between(car_.door_left, 0, rules(atlas).door_time) &&
                      is_between(surplus_, 0, 999) && door_free_at_ <= no_budget / 2,
                  "a car's measures are out of range");
}

// Moving

bool LiftCar::run(const Atlas& atlas, Milliseconds now, int elapsed, bool is_shaft_occupied) {
  car_.stopped = is_obstructed || is_shaft_occupied;
  const auto work_doors = [&] {
    const int spent = std::min(elapsed, car_.door_left);
    elapsed -= spent;
    return (car_.door_left -= spent) == 0;
  };
  if (car_.phase == CarPhase::closing && work_doors()) car_.phase = CarPhase::moving;
  if (car_.phase == CarPhase::moving && !car_.stopped) elapsed = travel(atlas, elapsed);
  if (car_.phase != CarPhase::opening || !work_doors()) return false;
  car_.phase = CarPhase::open;
  begin_unloading();
  answers_at_ = now + std::max(rules(atlas).door_time, 1);
  return true;
}

// It returns the time that is left over.
int LiftCar::travel(const Atlas& atlas, int elapsed) {
  const Lift& lift = rules(atlas);
  const int level = atlas.floor(car_.bound_for)->elevation;
  const std::int64_t rise = std::int64_t{level} - car_.height;
  const int reach = surplus_ + lift.speed * elapsed;
  if (reach / 1'000 < std::abs(rise)) {
    car_.height += rise > 0 ? reach / 1'000 : -reach / 1'000;
    surplus_ = reach % 1'000;
    return 0;
  }
  car_.height = level;
  car_.floor = car_.bound_for;
  car_.phase = CarPhase::opening;
  car_.door_left = lift.door_time;
  surplus_ = 0;
  return std::min(elapsed, int(reach - 1'000 * std::abs(rise)) / lift.speed);
}

void LiftCar::send(const Atlas& atlas, int floor) {
  car_.phase = CarPhase::closing;
  car_.door_left = rules(atlas).door_time;
  car_.bound_for = floor;
}

bool LiftCar::call(const Atlas& atlas, int floor, Milliseconds now) {
  if (!riders_.empty()) return false;
  if (car_.bound_for == floor) return true;
  if (!stands_idle() || now < answers_at_) return false;
  send(atlas, floor);
  return true;
}

bool LiftCar::press(const Atlas& atlas, int floor) {
  if (!riders_.empty()) return false;
  if (car_.phase == CarPhase::open && car_.floor != floor) send(atlas, floor);
  return car_.bound_for == floor;
}

void LiftCar::set_holds_party(bool holds_party) {
  car_.holds_party = holds_party;
  if (holds_party) begin_unloading();
}

// Riders

bool LiftCar::admits(int floor, int far_floor, int share, Milliseconds now) const {
  return stands_idle() && car_.floor == floor && !is_unloading_ && is_door_free(now) &&
         share <= room_ && (riders_.empty() || destination_ == far_floor);
}

void LiftCar::expect(int floor, int far_floor, int share) {
  is_awaiting_more_ |= destination_ == far_floor && car_.floor == floor && share <= room_;
}

bool LiftCar::is_ready_to_leave(Milliseconds now) const {
  return (!is_awaiting_more_ && is_door_free(now)) || now >= departs_at_;
}

void LiftCar::board(HunterId rider, int share, int far_floor, Milliseconds latest) {
  if (riders_.empty()) {
    destination_ = far_floor;
    departs_at_ = latest;
  }
  riders_.push_back(rider);
  shares_.push_back(share);
  room_ -= share;
  is_awaiting_more_ = true;  // The next slice will tell.
}

void LiftCar::remove(HunterId rider) {
  const auto index = std::ranges::find(riders_, rider) - riders_.begin();
  room_ += shares_[index];
  riders_.erase(riders_.begin() + index);
  shares_.erase(shares_.begin() + index);
  if (!riders_.empty()) return;
  is_unloading_ = false;
  answers_at_ = std::max(answers_at_, door_free_at_ + 1);
}

}  // namespace gridwend::detail::chasing
