#include "pursuit.hpp"

namespace gridwend::python {
namespace {

/// A step opens hatches, and restoring sets them: both edit the world.
struct BoundPursuit : Bound<Pursuit> {
  Uses writing() const { return home->writing(); }
};

BoundPursuit begin_pursuit(BoundWorld& world, std::optional<PursuitOptions> given,
                           const std::optional<PursuitState>& state) {
  const PursuitOptions options = or_default(given);
  return Call().run(Pace::lengthy, world.writing(), [&] {
    return BoundPursuit{{world.home, take(state ? Pursuit::from_save(world.value, *state, options)
                                                : Pursuit::create(world.value, options))}};
  });
}

void bind_hunters(Class<BoundPursuit>& type) {
  type.brief("move_party", &Pursuit::move_party, "to"_a, maybe("by"),
             "Put the party on a cell. On a change of floor, `by` is the way that it took.");
  type.property("party", &Pursuit::party, "Where the party is; None until it is placed.");
  type.brief("add", &Pursuit::add, "hunter"_a, "Add a hunter, and return its id.");
  type.brief("remove", &Pursuit::remove, "hunter"_a, "Remove a hunter, wherever it is.");
  type.brief("move", &Pursuit::move, "hunter"_a, "to"_a, "Report where the game has put it.");
  type.brief("hunt", &Pursuit::hunt, "hunter"_a, "Set it on the party.");
  type.brief("go_home", &Pursuit::go_home, "hunter"_a, "Send it home.");
  type.brief("lie_in_wait", &Pursuit::lie_in_wait, "hunter"_a, "vent"_a,
             "Put it into a ceiling vent, to drop when the party is below.");
}

void bind_chase_steps(Class<BoundPursuit>& type) {
  type.lengthy(
      "step",
      [](Pursuit& pursuit, Milliseconds elapsed) {
        take(pursuit.step(elapsed));
        return listed(pursuit.events());
      },
      "elapsed"_a, "Go on by so many milliseconds, and return what happened, in order.");
  type.property("time", &Pursuit::time, "In milliseconds.");
  type.property(
      "orders", [](const Pursuit& pursuit) { return listed(pursuit.orders()); },
      "What each hunter is doing, or what the game should do with it.");
  type.brief("order", &Pursuit::order, "hunter"_a, "The same for one hunter.");
  type.property(
      "cells",
      [](const Pursuit& pursuit) {
        Cells cells(pursuit.orders().size());
        std::ranges::transform(pursuit.orders(), cells.begin(), &HunterOrder::cell);
        return cells;
      },
      "Only the cells of `orders`, as an array.");
  type.def(
      "save",
      [](const BoundPursuit& self) {
        // Cells always have their floor, so that a save equals itself when it is read back.
        return Call(true).show(Pace::lengthy, self.reading(), [&] { return self.value.save(); });
      },
      "The chase as plain data, for `pickle` or `write_chase_save`.");
  type.lengthy("restore", &Pursuit::restore, "state"_a,
               "Replace the chase, and set the hatches. Hunters get new ids and keep their tags.");
  type.lengthy(
      "copy", [](const BoundPursuit& self) { return self; },
      "A copy with the same world and ids, which goes on exactly as this would.");
}

void bind_cars(Class<BoundPursuit>& type) {
  type.brief("call", &Pursuit::call, "lift"_a, "floor"_a, "Call the car. False if it refuses.");
  type.brief("enter_car", &Pursuit::enter_car, "lift"_a, "The party steps in. False if it cannot.");
  type.brief("press", &Pursuit::press, "lift"_a, "floor"_a,
             "The party presses a button in the car. False while monsters ride.");
  type.brief("set_obstructed", &Pursuit::set_obstructed, "lift"_a, "obstructed"_a,
             "Report a body in the shaft that the chase does not know of.");
  type.brief("car", &Pursuit::car, "lift"_a, "Where the car is, and what it is doing.");
  type.brief(
      "riders",
      [](const Pursuit& pursuit, LiftId lift) { return listed(take(pursuit.riders(lift))); },
      "lift"_a, "The hunters in the car, from its back to its door.");
}

}  // namespace

void bind_pursuit(nb::module_& module) {
  Class<BoundPursuit> type(
      module, "Pursuit",
      "Monsters that follow one party from floor to floor, by the ways they fit.");
  type.def(
      "__init__",
      [](BoundPursuit* self, BoundWorld& world, std::optional<PursuitOptions> options,
         const std::optional<PursuitState>& state) {
        new (self) BoundPursuit(begin_pursuit(world, options, state));
      },
      "world"_a, maybe("options"), nb::kw_only(), maybe("state"),
      "A new chase, or one that goes on from a saved `state`.");
  bind_hunters(type);
  bind_chase_steps(type);
  bind_cars(type);
}

}  // namespace gridwend::python
