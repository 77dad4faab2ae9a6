// What gridwend._copying needs of the objects that the library cannot save as bytes. `_parts` takes
// an object apart into values that can be pickled, and `_from_parts` puts it together again.

#include "generated.hpp"

namespace gridwend::python {
namespace {

/// The constructor would refuse a mover that has been removed, but the object may well outlive it.
template <class Holder>
void define_for_mover() {
  class_of<Holder>()
      .def("_parts",
           [](const Holder& self) {
             return nb::make_tuple(self.mover.value_or(self.world().default_mover()));
           })
      .def_static("_from_parts", [](const Ref<BoundWorld>& world, MoverId mover) {
        return Call().run(Pace::brief, std::as_const(*world.object), [&] {
          return Holder(world.object->home, decltype(Holder::value)(world.object->value, mover),
                        mover);
        });
      });
}

/// The start, the goals and the other keywords of a search that has paused, and its budgets.
nb::object paused_search(const BoundFinder& self) {
  const auto [paused, unit] =
      Call().run(Pace::brief, self, [&] { return std::pair(self.paused, self.unit()); });
  if (!paused || paused->has_ended) return nb::none();
  const PathOptions& options = paused->options;
  nb::dict keywords;
  if (options.max_cost != unlimited) keywords["max_cost"] = double(options.max_cost) / unit;
  keywords["waypoints"] = options.waypoints;
  keywords["overlay"] = paused->overlay;
  keywords["fewest_bends"] = options.fewest_bends;
  keywords["turn_cost"] = double(options.turn_cost) / unit;
  keywords["facing"] = options.facing;
  for (const nb::handle kept : self.kept.references()) {
    if (nb::isinstance<Bound<GoalSet>>(kept))
      return nb::make_tuple(paused->start, kept, keywords, paused->budgets);
    keywords[nb::isinstance<Bound<Landmarks>>(kept) ? "landmarks" : "hierarchy"] = kept;
  }
  keywords["next_to"] = paused->next_to;
  keywords["within"] = paused->within;
  keywords["closest"] = options.closest;
  return nb::make_tuple(paused->start, paused->goals, keywords, paused->budgets);
}

nb::object paused_turns(const BoundSearch& self) {
  if (!self.paused || self.paused->has_ended) return nb::none();
  return nb::make_tuple(self.paused->arguments, self.paused->budgets);
}

// After an edit, a copy's search may end in its first call although the original's is still paused.
// These make the copy's next `resume` ask the same question again, so that it has an answer too.

void owe_route(BoundFinder& self) {
  if (!self.paused) return;
  self.paused->has_ended = false;
  self.paused->budgets.clear();
}

void owe_turns(BoundSearch& self) {
  if (!self.paused) return;
  self.paused->has_ended = false;
  self.paused->begins_at = self.value.work_done();
}

nb::tuple path_parts(const BoundPath& self) {
  const Path& path = self.value;
  return nb::make_tuple(self.mover, self.step, path.status, path.reason, path.cost, path.cells,
                        path.waypoints, path.goal);
}

BoundPath path_from(const Ref<BoundWorld>& world, std::optional<MoverId> mover, Cost step,
                    PathStatus status, PathReason reason, Cost cost, const Cells& cells,
                    const Cells& waypoints, std::optional<Cell> goal) {
  return Call().run(Pace::brief, std::as_const(*world.object), [&] {
    BoundPath path(world.object->home, {status, reason, cost, cells, waypoints, {}, goal}, mover);
    path.step = step;
    return path;
  });
}

BoundSight sight_from(const Ref<BoundWorld>& world, Cell eye, Rect bounds, const Cells& cells) {
  return Call().run(Pace::brief, std::as_const(*world.object), [&] {
    if (!std::ranges::all_of(cells, [&](Cell cell) { return bounds.contains(cell); }))
      refuse({ErrorCode::bad_format, "the view has a cell outside its floor"});
    BoundSight sight(world.object->home, Sight(world.object->value));
    sight.eye = eye;
    sight.bounds = bounds;
    if (!cells.empty()) sight.value.loaded = {cells};
    return sight;
  });
}

BoundMap map_from(const Ref<BoundWorld>& world, const std::string& format,
                  const std::vector<MapLayer>& layers, const std::vector<Place>& places,
                  const std::string& wall_rule, const std::vector<std::string>& floor_names) {
  const Call call;
  return {world, {take(World::empty()), format, layers, places, wall_rule, floor_names}};
}

}  // namespace

Ref<BoundWorld> world_of(const std::shared_ptr<Home>& home) {
  const nb::object owner = home->holder != nullptr ? nb::find(*home->holder) : nb::object();
  return owner.is_valid() ? Ref<BoundWorld>{owner, home->holder} : adopt(BoundWorld(home));
}

void define_parts() {
  define_for_mover<BoundFinder>();
  define_for_mover<Bound<Landmarks>>();
  define_for_mover<Bound<Scout>>();
  class_of<BoundFinder>().def("_paused", paused_search).def("_owe_answer", owe_route);
  class_of<BoundSearch>().def("_paused", paused_turns).def("_owe_answer", owe_turns);
  class_of<BoundPath>()
      .def("_parts", path_parts)
      .def_static("_from_parts", path_from, "world"_a, "mover"_a.none(), "step"_a, "status"_a,
                  "reason"_a, "cost"_a, "cells"_a, "waypoints"_a, "goal"_a.none());
  class_of<BoundSight>()
      .def("_parts", [](const BoundSight& self) { return nb::make_tuple(self.eye, self.bounds); })
      .def_static("_from_parts", sight_from);
  class_of<BoundMap>().def_static("_from_parts", map_from);
  class_of<BoundScene>().def("_parts", [](const BoundScene& self) {
    return nb::make_tuple(Bytes{self.text}, self.ticks);
  });
}

}  // namespace gridwend::python
