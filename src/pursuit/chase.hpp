#pragma once

#include "base/memory.hpp"
#include "crowd/stepper.hpp"
#include "pursuit/chase_state.hpp"
#include "pursuit/renaming.hpp"
#include "pursuit/router.hpp"

namespace gridwend::detail::chasing {

/// Runs a `ChaseState` on a world. Arguments have been checked.
///
/// On floors the hunters and the party are agents of a crowd with timed moves, which takes no ways.
/// The chase gives each hunter its order, takes it off the map at a mouth, and puts it back.
///
/// A plan depends only on the state and the world, and planning again changes nothing unless they
/// have changed. Epochs skip the plans that would come out the same.
class Chase {
 public:
  Chase(const WorldState::Handle& world, const PursuitOptions& options);

  World& world() const { return *world_; }
  const WorldState::Handle& handle() const { return world_; }
  const Atlas& atlas() const { return world_state_.atlas; }
  const ChaseState& state() const { return state_; }

  // chase.cpp
  /// The world of `other` is level with this one. If memory runs out, the chase is left empty.
  void assign(const Chase& other);
  /// Follows the world's floors, ways and movers, and leaves its other edits to `catch_up`.
  void follow_layout();
  /// Fails if `catch_up` would need a table that there is no memory for.
  Result<void> check_room() const {
    return roster_.is_upset() ? check_memory("the chase", roster_.table.bytes_needed())
                              : Result<void>();
  }
  /// Follows the world's edits. Everything below needs this first.
  void catch_up();
  void step(Milliseconds elapsed);
  Pursuer pursuer(HunterId id);
  HunterId hunter_at(Cell cell) const;
  HunterId add(const Hunter& hunter);
  void remove(HunterId id);
  void put(Pursuer hunter, Cell cell);
  void set_aim(Pursuer hunter, Aim aim);
  void follow(Pursuer hunter, const FollowedField& field);
  void move_party(Cell to, WayId by);

  // passing.cpp
  void hide(Pursuer hunter, WayId vent);

  // saving.cpp
  /// It leaves out the options. A chase that is saved has followed the layout, and one that is
  /// loaded is new.
  void serialize(Archive& archive, const Renaming& rename);
  /// Whether the chase can be saved as it is.
  bool has_followed_layout() const {
    return is_layout_matched_ && layout_revision_ == atlas().layout_revision() &&
           !roster_.is_upset();
  }

  // summary.cpp
  PursuitState save() const;
  /// Sets the hatches and grates, and returns the saved chase on this world, with these options.
  Result<Owned<Chase>> restored(const PursuitState& saved) const;

  // riding.cpp
  LiftCar& car(LiftId lift) { return state_.cars[lift.slot]; }
  bool admit_party(LiftCar& car);
  void release_party();

 private:
  // chase.cpp
  void run_slice(int elapsed);
  void act(Pursuer hunter, int elapsed);
  void match_layout();
  Router* router_of(MoverId mover);
  AgentState& agent_of(Pursuer hunter) { return roster_.agents[hunter.mind.agent]; }
  int elevation(int floor) const;
  bool can_stand(MoverId mover, Cell cell) const;
  void report(Pursuer hunter, ChaseEventKind kind, int riders = 0);

  // summary.cpp
  PursuitState summarise(const Inventory& inventory) const;
  void rebuild(const PursuitState& saved, const Inventory& inventory);
  Result<bool> load_details(const PursuitState& saved, const Inventory& inventory);
  Cell resting_place(const HunterOrder& order, const Mind& mind) const;
  SavedHunter save_hunter(const HunterOrder& order, const Mind& mind, int mover, int vent) const;

  // planning.cpp
  void plan(Pursuer hunter);
  void leave_wall(Pursuer hunter, const Router& router);
  bool follow_party(Pursuer hunter, Router& router);
  int trail_leg(Pursuer hunter) const;
  bool approach_crawl(Pursuer hunter, Router& router);
  bool keep_to_way(Pursuer hunter, Router& router);
  void head_home(Pursuer hunter, Router& router);
  void make_for(Pursuer hunter, Router& router, int leg);
  void heed_crowd(Pursuer hunter);
  void send(Pursuer hunter, const Order* order);
  void forget_way(Pursuer hunter);
  void give_up(Pursuer hunter);
  void strand(Pursuer hunter);

  // walking.cpp
  void seat(Pursuer hunter);
  void seat_party();
  void take_off_map(Pursuer hunter, Activity activity);
  CellId nearest_room(const AgentState& agent, CellId from, int least_moves, int most_moves);
  void halt(Pursuer hunter, Activity activity);
  void stand(Pursuer hunter, const Router& router, Activity activity = Activity::standing);
  int level_in(const Passage& passage, const Router& router, int floor) const;
  Ticks begin_move(Pursuer hunter, Cell next);
  void show_move(Pursuer hunter);
  void fly(Pursuer hunter, int elapsed);
  void check_move(Pursuer hunter);

  // passing.cpp
  /// Whether a shut hatch or grate lies between a hunter and the end of its way.
  bool is_shut_in(const HunterOrder& order, const Mind& mind) const;
  void enter(Pursuer hunter, const Router& router);
  void set_off(Pursuer hunter, Milliseconds duration);
  void hold(Pursuer hunter);
  void perch(Pursuer hunter);
  void lurk(Pursuer hunter);
  void climb(Pursuer hunter);
  void come_out(Pursuer hunter);
  std::optional<Cell> landing(Pursuer hunter, Cell mouth);
  void emerge(Pursuer hunter, Cell cell);
  void open_later(WayId way);

  // riding.cpp
  void match_cars();
  void evacuate(LiftCar& car);
  void run_car(LiftCar& car, int elapsed);
  bool is_shaft_occupied(const Lift& lift);
  void carry_party(const LiftCar& car);
  void depart(LiftCar& car, Pursuer sender, int floor);
  void unload(LiftCar& car);
  void line_up(const LiftCar& car);
  void begin_waiting(Pursuer hunter);
  void await_car(Pursuer hunter, LiftCar& car);
  void use_door(Pursuer hunter, LiftCar& car);

  WorldState::Handle world_;
  const WorldState& world_state_;
  ChaseState state_;
  Stepper crowd_;
  Roster& roster_ = crowd_.roster;

  std::optional<std::uint64_t> layout_revision_;
  Network network_;
  Vector<Owned<Router>> routers_;  ///< By the slot of the mover.
  bool is_layout_matched_ = false;

  Milliseconds slice_start_ = 0;
  Ticks slice_end_ = 0;  ///< On the crowd's clock.
  int searches_left_ = 0;
  Vector<WayId> to_open_;  ///< A slice sees one world, so hatches open at its end.
  LocalSearch<CellId> search_;
};

}  // namespace gridwend::detail::chasing
