#pragma once

#include <span>

#include "base/memory.hpp"
#include "gridwend/base/function_ref.hpp"
#include "gridwend/pursuit/pursuit_state.hpp"
#include "world/atlas.hpp"

namespace gridwend::detail::chasing {

/// The car of one lift: its doors, its travel, and who stands where in it. It is plain data, and of
/// its riders it knows only their ids and their shares of its length.
///
///     open --send--> closing --> moving --> opening --> open
///
/// An open car is idle while it is empty, loading from the first boarding until it is sent, and
/// unloading from its arrival until the last rider is out.
class LiftCar {
 public:
  /// A vacant record.
  LiftCar() = default;
  /// It stands open at the lift's first stop. In this and every other call the lift exists.
  LiftCar(const Atlas& atlas, LiftId lift);

  LiftId lift() const { return lift_; }
  const Car& car() const { return car_; }
  /// From the back of the car to its door.
  std::span<const HunterId> riders() const { return riders_; }
  /// How far a rider's middle is from the back.
  int place_of(std::size_t rider) const;
  std::optional<Cell> stop_on(const Atlas& atlas, int floor) const;
  /// To the car's height; those that are `preferred` come first.
  Cell nearest_stop(const Atlas& atlas, FunctionRef<bool(Cell)> is_preferred) const;
  Cell nearest_stop(const Atlas& atlas) const;

  /// Follows changes to the lift's stops, and to the elevations of their floors.
  void match(const Atlas& atlas);
  /// Works the doors and moves the car. It returns true if the doors have just opened.
  bool run(const Atlas& atlas, Milliseconds now, int elapsed, bool is_shaft_occupied);

  // Calls. `false` means that the car refused.

  bool call(const Atlas& atlas, int floor, Milliseconds now);
  bool press(const Atlas& atlas, int floor);
  void send(const Atlas& atlas, int floor);
  /// Any riders step out for the party.
  void set_holds_party(bool holds_party);

  // Riders

  bool stands_idle() const { return car_.phase == CarPhase::open && !car_.holds_party; }
  bool is_loading() const {
    return car_.phase == CarPhase::open && !riders_.empty() && !is_unloading_;
  }
  bool is_unloading() const { return car_.phase == CarPhase::open && is_unloading_; }
  bool is_door_free(Milliseconds now) const { return now >= door_free_at_; }
  int destination() const { return destination_; }
  /// Whether one on `floor` who is bound for `far_floor` could step in now.
  bool admits(int floor, int far_floor, int share, Milliseconds now) const;
  /// Tells a loading car that such a one is on its way. It must be told again in each slice.
  void expect(int floor, int far_floor, int share);
  /// Whether a loading car has waited long enough.
  bool is_ready_to_leave(Milliseconds now) const;

  /// The first rider sets the destination and the latest time of leaving.
  void board(HunterId rider, int share, int far_floor, Milliseconds latest);
  void take_door(Milliseconds until) { door_free_at_ = until; }
  void begin_unloading() { is_unloading_ = !riders_.empty(); }
  void remove(HunterId rider);
  void end_slice() { is_awaiting_more_ = false; }

  SavedCar save() const { return {car_, is_obstructed, is_given_up, patience_ends}; }
  void restore(const Atlas& atlas, const SavedCar& saved);
  /// It leaves out the lift, which a car that is loaded has just been made for.
  void serialize(Archive& archive, const Atlas& atlas);

  bool is_obstructed = false;  ///< By a body that only the game knows of.
  bool is_given_up = false;    ///< Hunters plan without this lift.
  Milliseconds patience_ends = 0;

 private:
  const Lift& rules(const Atlas& atlas) const { return *atlas.lifts().find(lift_); }
  int travel(const Atlas& atlas, int elapsed);

  LiftId lift_;
  Car car_;
  Vector<HunterId> riders_;
  Vector<int> shares_;
  int room_ = 0;  ///< What the riders leave of the car's length.
  int destination_ = 0;
  int surplus_ = 0;  ///< Micrometres of travel that the height does not show.
  bool is_unloading_ = false;
  bool is_awaiting_more_ = false;
  Milliseconds door_free_at_ = 0;
  Milliseconds departs_at_ = 0;
  Milliseconds answers_at_ = 0;  ///< Until then calls are refused, so that those here can board.
};

}  // namespace gridwend::detail::chasing
