// The searches that outlast their call, and the array that fills a layer.

#include "turn_helpers.hpp"

namespace gridwend::python {
namespace {

using GivenOptions = Lazy<std::optional<TurnOptions>>;

/// It is one long call, which keeps alive all that the paused search points at.
class Exploration {
 public:
  Exploration(Ref<BoundSearch> search, const Unit& unit, GivenOptions given)
      : search_(std::move(search)),
        call_(search_.object->has_floors()),
        arguments_(nb::make_tuple(unit, given.source)),
        tiles_(begin(unit, call_.read(given))) {}

  Shown<TurnPosition> next() {
    const auto tile = call_.run(Pace::brief, *search_.object, [&] { return advance(); });
    if (!tile) throw nb::stop_iteration();
    ++taken_;
    return {*tile, call_.shows_floor()};
  }

  auto read(Budget budget) {
    std::pair<std::vector<TurnPosition>, bool> slice;
    slice.second =
        call_.run(Pace::lengthy, *search_.object, [&] { return tiles_.read(slice.first, budget); });
    taken_ += slice.first.size();
    return call_.show([&] { return slice; });
  }

  /// What it takes to come as far again: whether it still can, the arguments, and a count of tiles.
  nb::tuple parts() {
    const bool is_current = call_.run(Pace::brief, std::as_const(*search_.object),
                                      [&] { return tiles_.status().ok(); });
    return nb::make_tuple(search_.owner, is_current, arguments_, taken_);
  }

  std::vector<nb::handle> references() const {
    std::vector<nb::handle> objects = call_.references();
    objects.insert(objects.end(), {search_.owner, arguments_});
    return objects;
  }

 private:
  TurnTiles begin(const Unit& unit, const std::optional<TurnOptions>& options) {
    BoundSearch& search = *search_.object;
    return call_.run(Pace::brief, search,
                     [&] { return search.value.explore(unit, or_default(options)); });
  }

  std::optional<TurnPosition> advance() {
    take(tiles_.status());
    TurnTiles::Iterator tile = tiles_.begin();
    if (tile == tiles_.end()) return take(tiles_.status()), std::nullopt;
    const TurnPosition position = *tile;
    ++tile;
    return position;
  }

  Ref<BoundSearch> search_;
  Call call_;
  nb::tuple arguments_;
  TurnTiles tiles_;
  std::size_t taken_ = 0;
};

Shown<TurnPath> find_path(BoundSearch& self, const Unit& unit, Lazy<Wanted> given_goal,
                          GivenOptions given_options) {
  const std::shared_ptr<BoundSearch::Paused> query(
      new BoundSearch::Paused{Call(self.has_floors())});
  const Wanted goal = query->call.read(given_goal);
  const std::optional<TurnOptions> given = query->call.read(given_options);
  const TurnOptions& options = or_default(given);
  const bool can_pause = options.budget != no_budget;
  if (can_pause) {
    const nb::object goals =
        goal.test ? nb::borrow(given_goal.source) : to_python(goal.cells, true);
    query->arguments = nb::make_tuple(unit, goals, given_options.source);
  }
  std::shared_ptr<BoundSearch::Paused> earlier;
  const auto search = [&] {
    TurnPath path = take(goal.test ? self.value.path(unit, goal.test, options)
                                   : self.value.path(unit, goal.cells, options));
    query->wanted = goal.test;
    query->has_ended = path.status != TurnStatus::budget_spent;
    if (can_pause) earlier = std::exchange(self.paused, query);
    return path;
  };
  return {query->call.run(can_pause ? Pace::brief : Pace::lengthy, self, search),
          query->call.shows_floor()};
}

Shown<TurnPath> resume_path(BoundSearch& self, Budget budget) {
  const std::shared_ptr<BoundSearch::Paused> query = self.paused;
  const Error nothing{ErrorCode::invalid_argument, "there is no search to resume"};
  if (!query) refuse(nothing);
  const auto work_done = [&] { return self.value.work_done(); };
  if (query->begins_at && query->begins_at == Call().run(Pace::brief, self, work_done)) {
    const nb::object goal = query->arguments[1];
    const nb::object options = query->arguments[2];
    Shown<TurnPath> first = find_path(self, nb::cast<Unit>(query->arguments[0]), {goal}, {options});
    return self.paused->has_ended ? first : resume_path(self, budget);
  }
  TurnPath path;
  query->call.run(Pace::lengthy, self, [&] {
    if (self.paused != query) refuse(nothing);  // Another thread began a new one meanwhile.
    return query->wanted ? self.value.resume(query->wanted, path, budget)
                         : self.value.resume(path, budget);
  });
  query->budgets.push_back(budget);
  query->has_ended = path.status != TurnStatus::budget_spent;
  return {std::move(path), query->call.shows_floor()};
}

void assign_layer(Bound<TurnLayers>& self, TurnLayer layer, const Sheet& values, int floor) {
  bounds_under(values, std::as_const(self), floor);
  const Copy<int> copy = values.copy<int>();
  Call().run(Pace::lengthy, self, [&] { return self.value.assign(layer, copy.span(), floor); });
}

}  // namespace

void define_turns(nb::module_& module) {
  class_of<Bound<TurnLayers>>().def("assign", assign_layer, "layer"_a, "values"_a, "floor"_a = 0,
                                    "Set a whole floor from `values[y, x]`.");
  nb::class_<Exploration>(module, "TurnTiles",
                          "It ends in an error after an edit or a newer query.",
                          collectable<Exploration>())
      .def("__iter__", [](const Ref<Exploration>& self) { return self; })
      .def("__next__", &Exploration::next)
      .def("_parts", &Exploration::parts)
      .def("read", &Exploration::read, maybe("budget"),
           "The tiles that about `budget` more work finds, and whether they are the last.");
  class_of<BoundSearch>()
      .def("path", find_path, "unit"_a, "goal"_a, maybe("options"),
           "The best path to a cell, to one of several, or to one that a function accepts.")
      .def("resume", resume_path, maybe("budget"),
           "Go on with the last `path`, whose status was 'budget_spent'.");
  class_of<BoundSearch>().def(
      "explore",
      [](const Ref<BoundSearch>& self, const Unit& unit, GivenOptions options) {
        return new Exploration(self, unit, options);
      },
      "unit"_a, maybe("options"),
      "The start, then every tile where the unit can stop, found as they are asked for.");
}

}  // namespace gridwend::python
