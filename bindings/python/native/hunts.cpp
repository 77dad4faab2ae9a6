#include "fields.hpp"

GW_RECORD(HuntCounters, computed, repaired, evicted, work, maps, bytes);

namespace gridwend::python {
namespace {

struct BoundHunts : Bound<Hunts> {
  /// The cost of one step of the creature in each slot.
  std::vector<Cost> units = {};
};

CreatureId add_creature(BoundHunts& self, Cell at, std::optional<MoverId> mover) {
  const CreatureId id = take(self.value.add(at, mover));
  self.units.resize(std::max<std::size_t>(self.units.size(), id.slot + 1));
  self.units[id.slot] = step_unit(self.world(), mover);
  return id;
}

std::optional<double> steps_to_target(const BoundHunts& self, CreatureId hunter) {
  const std::optional<Cost> cost = take(self.value.cost(hunter));
  return in_steps(cost, self.units[hunter.slot]);
}

std::optional<Array<double>> hunted_distances(const BoundHunts& self, CreatureId hunter,
                                              int floor) {
  take(self.value.cost(hunter));  // Refuses a stale id.
  const Field* map = self.value.map(hunter);
  return map != nullptr ? std::optional(distances_of(*self.home, *map, floor)) : std::nullopt;
}

}  // namespace

void bind_hunts(nb::module_& module) {
  Class<BoundHunts> type(module, "Hunts",
                         "Creatures that hunt each other, sharing one map for each target.\n\n"
                         "Say what has moved, call `update` once a frame, then ask for moves.");
  type.def(
      "__init__",
      [](BoundHunts* self, const BoundWorld& world, std::optional<int> max_steps,
         std::size_t max_bytes) {
        new (self) BoundHunts{{world.home, Hunts(world.value, {max_steps, max_bytes})}};
      },
      "world"_a, nb::kw_only(), maybe("max_steps"), "max_bytes"_a = HuntOptions().max_bytes,
      "A hunter more than `max_steps` from its target has no move.");
  type.brief("add", add_creature, "at"_a, maybe("mover"), "Add a creature, and return its id.");
  type.brief("move", &Hunts::move, "creature"_a, "to"_a, "Say where a creature is now.");
  type.brief("remove", &Hunts::remove, "creature"_a, "Remove a creature; its hunters stop.");
  type.brief("hunt", &Hunts::hunt, "hunter"_a, "target"_a, "Set one creature on another.");
  type.brief("stop", &Hunts::stop, "hunter"_a, "Call a hunter off.");
  type.lengthy("update", &Hunts::update, "Bring every map that is needed up to date.");
  type.brief("next", &Hunts::next, "hunter"_a, "The hunter's move; None if it has none.");
  type.brief("cost", steps_to_target, "hunter"_a, "The steps to its target; None with no route.");
  type.lengthy("distances", hunted_distances, "hunter"_a, "floor"_a = 0,
               "A copy of the map that the hunter follows; None if none is kept.");
  type.property("counters", &Hunts::counters, "The work done so far, and the memory in use.");
}

}  // namespace gridwend::python
