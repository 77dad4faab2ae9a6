#pragma once

#include "pursuit/chase_state.hpp"
#include "pursuit/router.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail::chasing {

/// Runs a `ChaseState` on a world. Arguments have been checked.
///
/// A plan depends only on the state and the world, and planning again changes nothing unless they
/// have changed. Epochs only skip plans that would come out the same, so a copy needs none of them.
class Chase {
 public:
  Chase(const WorldState::Handle& world, ChaseState state);

  World& world() const { return *world_; }
  const WorldState::Handle& handle() const { return world_; }
  const Atlas& atlas() const { return world_state_.atlas; }
  const ChaseState& state() const { return state_; }

  // chase.cpp
  void replace_state(const ChaseState& state);
  /// Follows the world's edits. Everything below needs this first.
  void catch_up();
  void step(Milliseconds elapsed);
  Pursuer pursuer(HunterId id);
  HunterId add(const Hunter& hunter);
  void remove(HunterId id);
  void put(Pursuer hunter, Cell cell);
  void set_aim(Pursuer hunter, Aim aim);
  void move_party(Cell to, WayId by);
  bool can_stand(MoverId mover, Cell cell) const;

  // passing.cpp
  void hide(Pursuer hunter, WayId vent);
  /// Whether a shut hatch or grate lies between a hunter and the end of its way.
  bool is_shut_in(const HunterOrder& order, const Mind& mind) const;

  // saving.cpp
  PursuitState save() const;
  Result<void> restore(const PursuitState& saved);

  // lifts.cpp
  Cabin& cabin(LiftId lift) { return state_.cabins[lift.slot]; }
  Cabin new_cabin(LiftId id) const;
  /// To the car's height; if a mover is given, one on which it can stand comes first.
  Cell nearest_stop(const Cabin& cabin, MoverId mover = {}) const;
  bool call(Cabin& cabin, int floor);
  bool admit_party(Cabin& cabin);
  void release_party();
  bool press(Cabin& cabin, int floor);

 private:
  // chase.cpp
  void run_slice(int elapsed);
  void act(Pursuer hunter, int elapsed);
  void match_layout();
  void reserve_for_hunters();
  void note_world_change();
  Router* router_of(MoverId mover);
  int elevation(int floor) const;
  bool is_occupied(Cell cell) const;
  void place(Pursuer hunter, Activity activity, Cell cell);
  void report(Pursuer hunter, ChaseEventKind kind, int riders = 0);

  // saving.cpp
  Cell resting_place(const HunterOrder& order, const Mind& mind) const;
  SavedHunter save_hunter(const HunterOrder& order, const Mind& mind, int mover, int vent) const;

  // planning.cpp
  void plan(Pursuer hunter);
  bool follow_party(Pursuer hunter, Router& router);
  int trail_leg(Pursuer hunter) const;
  bool approach_crawl(Pursuer hunter, Router& router);
  void head_home(Pursuer hunter, Router& router);
  bool go_on_home(Pursuer hunter, Router& router);
  void make_for(Pursuer hunter, Router& router, int leg);
  void forget_way(Pursuer hunter);
  void give_up(Pursuer hunter);
  void strand(Pursuer hunter);

  // walking.cpp
  void halt(Pursuer hunter, Activity activity);
  void stand(Pursuer hunter, const Router& router, Activity activity = Activity::standing);
  void walk(Pursuer hunter, const Router& router, Cell next);
  int level_in(const Passage& passage, const Router& router, int floor) const;
  void fly(Pursuer hunter, int elapsed);
  void check_move(Pursuer hunter);
  void arrive(Pursuer hunter);

  // passing.cpp
  void enter(Pursuer hunter, const Router& router);
  void set_off(Pursuer hunter, Milliseconds duration);
  void perch(Pursuer hunter);
  void lurk(Pursuer hunter);
  void climb(Pursuer hunter);
  void come_out(Pursuer hunter);
  std::optional<Cell> landing(Pursuer hunter, const Router& router) const;
  void emerge(Pursuer hunter, Cell cell);
  void open_later(WayId way);

  // lifts.cpp
  const Lift& lift_of(const Cabin& cabin) const { return *atlas().lifts().find(cabin.lift); }
  std::optional<Cell> stop_on(const Cabin& cabin, int floor) const;
  void match_cabins();
  void evacuate(Cabin& cabin);
  void run_car(Cabin& cabin, int elapsed);
  int travel(Cabin& cabin, int elapsed);
  void open_doors(Cabin& cabin);
  void send(Cabin& cabin, int floor);

  // riding.cpp
  void depart(Cabin& cabin, Pursuer sender, int floor);
  void load(Cabin& cabin);
  void unload(Cabin& cabin);
  void line_up(Cabin& cabin);
  void unlist(Pursuer rider);
  void begin_waiting(Pursuer hunter);
  void await_car(Pursuer hunter, Cabin& cabin);
  void board(Pursuer hunter, Cabin& cabin);
  void use_door(Pursuer hunter, Cabin& cabin);

  WorldState::Handle world_;
  const WorldState& world_state_;
  ChaseState state_;

  std::optional<std::uint64_t> layout_revision_;
  Network network_;
  std::vector<std::unique_ptr<Router>> routers_;  ///< By the slot of the mover.
  std::uint64_t epoch_ = 1;                       ///< Grows with all that may change a plan.
  std::uint64_t world_epoch_ = 1;                 ///< Its value after the world's last edit.

  Milliseconds slice_start_ = 0;
  int searches_left_ = 0;
  std::vector<WayId> to_open_;  ///< A slice sees one world, so hatches open at its end.
};

}  // namespace gridwend::detail::chasing
