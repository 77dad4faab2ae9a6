#pragma once

// What the Python objects hold. Each holder has the library's object as `value`, and says which
// objects a call uses when it is `reading` or `writing` that.

#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_set>

#include "call.hpp"
#include "steps.hpp"
#include "vocabulary.hpp"
#include "world/world_state.hpp"

namespace gridwend::python {

using namespace nb::literals;

struct BoundWorld;

/// A world, which lasts as long as anything that was made from it.
struct Home {
  explicit Home(World made) : world(std::move(made)) { count_floors(); }

  void count_floors() { has_floors = std::ranges::any_of(world.floors(), std::identity()); }
  Rect bounds(int floor) const {
    if (const std::optional<Rect> found = world.bounds(floor)) return *found;
    refuse(detail::WorldState::of(world).atlas.locate_bounded_floor(floor).error());
  }
  Uses writing() const { return {{this, true}}; }

  World world;
  BoundWorld* holder = nullptr;          ///< Inside the world's Python object, while it has one.
  std::atomic<bool> has_floors = false;  ///< Any but floor 0.
};

/// The cost of one straight step; 1 for a stale mover, which the call itself will refuse.
inline Cost step_unit(const World& world, std::optional<MoverId> mover) {
  return std::max(1, world.steps(1, mover.value_or(world.default_mover())));
}

/// An object of a world.
template <class T>
struct Bound {
  Bound(std::shared_ptr<Home> of, T made, std::optional<MoverId> who = {})
      : home(std::move(of)), value(std::move(made)), mover(who) {}
  Bound(Bound&&) noexcept = default;

  World& world() const { return home->world; }
  bool has_floors() const { return home->has_floors; }
  Uses reading() const { return {{home.get()}, {&value}}; }
  Uses writing() const { return with_kept({{home.get()}, {&value, true}}); }
  Uses with_kept(Uses uses) const {
    kept.add_to(uses);
    return uses;
  }
  auto references() const { return kept.references(); }
  /// The cost of one step. Call it only with access to the world.
  Cost unit() const {
    if constexpr (requires { value.mover(); }) return step_unit(world(), value.mover());
    return step_unit(world(), mover);
  }

  std::shared_ptr<Home> home;
  Kept kept;
  T value;
  std::optional<MoverId> mover;
  Spelling spelling = Spelling::unknown;  ///< That of the last call that changed it.
};

/// An object that needs no world, or has its own.
template <class T>
struct Alone {
  T value;

  bool has_floors() const { return false; }
  Uses reading() const { return {{&value}}; }
  Uses writing() const { return {{&value, true}}; }
};

/// A projection, and what it was made from.
struct TiledProjection : Projection {
  Grid grid;
  TileShape tile;
};

/// A scene is copied by playing its text again.
struct BoundScene : Alone<ChaseScene> {
  bool has_floors() const { return true; }

  std::string text;
  std::int64_t ticks = 0;
};

struct BoundFinder : Bound<Finder> {
  using Bound::Bound;

  /// The last search, if it had a budget. It is copied by making the same calls again.
  struct Paused {
    Cell start;
    Cells goals;
    bool next_to = false;
    std::optional<int> within;
    PathOptions options;  ///< Its overlay is not to be used.
    std::optional<Overlay> overlay;
    std::vector<Work> budgets = {options.budget};  ///< With none, `resume` begins the search.
    const GoalSet* goal_set = nullptr;             ///< In place of `goals`. The finder keeps it.
    bool has_ended = false;
  };

  std::optional<Paused> paused;
};

struct BoundWorld {
  explicit BoundWorld(World made) : BoundWorld(std::make_shared<Home>(std::move(made))) {}
  explicit BoundWorld(std::shared_ptr<Home> shared) : home(std::move(shared)), value(home->world) {
    home->holder = this;
  }
  BoundWorld(BoundWorld&& other) noexcept
      : home(std::move(other.home)),
        value(other.value),
        idle_finders(std::move(other.idle_finders)) {
    home->holder = this;
  }
  ~BoundWorld() {
    if (home && home->holder == this) home->holder = nullptr;
  }

  bool has_floors() const { return home->has_floors; }
  Uses reading() const { return {{home.get()}}; }
  Uses writing() const { return home->writing(); }

  /// Warm finders for `World.path`, the latest last.
  struct IdleFinders {
    std::mutex guard;
    std::vector<std::unique_ptr<BoundFinder>> list;
  };

  std::shared_ptr<Home> home;
  World& value;
  std::unique_ptr<IdleFinders> idle_finders = std::make_unique<IdleFinders>();
};

/// The world's Python object, which is a new one if the last has gone.
Ref<BoundWorld> world_of(const std::shared_ptr<Home>& home);

/// Its world is an object of its own, so that of `value` is not to be used.
struct BoundMap {
  explicit BoundMap(MapFile made)
      : world(adopt(BoundWorld(std::move(made.world)))), value(std::move(made)) {}
  BoundMap(Ref<BoundWorld> its_world, MapFile rest)
      : world(std::move(its_world)), value(std::move(rest)) {}

  bool has_floors() const { return world.object->has_floors(); }
  Uses reading() const { return world.object->reading(); }
  /// With a copy of the world as it is now.
  MapFile whole() const { return {world.object->value.clone(), value.format, {}, value.places}; }

  Ref<BoundWorld> world;
  MapFile value;
};

/// A view that is loaded is a list of cells until the next `compute`, since the world may have
/// been edited after it was computed.
struct View : Sight {
  View(Sight sight) : Sight(std::move(sight)) {}

  bool is_visible(Cell cell) const {
    return loaded ? loaded->visible.contains(cell) : Sight::is_visible(cell);
  }
  void visible_cells(Cells& cells) const {
    loaded ? void(cells = loaded->in_order) : Sight::visible_cells(cells);
  }

  struct Loaded {
    Cells in_order;
    std::unordered_set<Cell> visible{in_order.begin(), in_order.end()};
  };

  std::optional<Loaded> loaded;
};

struct BoundSight : Bound<View> {
  using Bound::Bound;

  Cell eye;
  Rect bounds;  ///< Of the eye's floor, when the view was computed.
};

struct BoundPath : Bound<Path> {
  using Bound::Bound;

  double steps() const { return value.cells.empty() ? HUGE_VAL : double(value.cost) / step; }

  Cost step = unit();
};

struct BoundSearch : Bound<TurnSearch> {
  using Bound::Bound;

  /// A `path` that has a budget. Its callbacks refer to its call.
  struct Paused {
    Call call;
    std::function<bool(Cell)> wanted = {};
    nb::tuple arguments = {};  ///< With `budgets`, what it takes to make the same calls again.
    std::vector<Work> budgets = {};
    bool has_ended = false;
    /// If the search has done just this much work, and so no other query, `resume` begins again.
    std::optional<Work> begins_at = {};
  };

  std::vector<nb::handle> references() const {
    std::vector<nb::handle> objects = kept.references();
    if (!paused) return objects;
    std::ranges::copy(paused->call.references(), std::back_inserter(objects));
    objects.push_back(paused->arguments);
    return objects;
  }

  std::shared_ptr<Paused> paused;
};

/// A step opens hatches, and restoring sets them: both edit the world.
struct BoundPursuit : Bound<Pursuit> {
  using Bound::Bound;

  Uses writing() const { return with_kept(home->writing()); }
};

/// Changing a cost layer edits the world.
struct BoundCostLayer : Bound<CostLayer> {
  using Bound::Bound;

  Uses writing() const { return home->writing(); }
};

/// Shows the garbage collector the Python objects that `T::references` lists. A cycle through them
/// also passes a dictionary or a closure, which is where the collector breaks it.
template <class T>
nb::type_slots collectable() {
  const traverseproc traverse = [](PyObject* self, visitproc visit, void* arg) {
    Py_VISIT(Py_TYPE(self));
    if (!nb::inst_ready(self)) return 0;
    for (const nb::handle held : nb::inst_ptr<T>(self)->references()) Py_VISIT(held.ptr());
    return 0;
  };
  static PyType_Slot slots[] = {{Py_tp_traverse, reinterpret_cast<void*>(traverse)}, {0, nullptr}};
  return nb::type_slots(slots);
}

/// Adds what gridwend._copying needs of every class.
template <class Holder>
void define_copying(nb::class_<Holder>& type) {
  // `blank` comes from `__new__`, perhaps of a subclass, and `made` is not used again.
  type.def_static("_fill", [](nb::handle blank, const Ref<Holder>& made) {
    if (!nb::isinstance<Holder>(blank) || nb::inst_ready(blank)) refuse_type("a new object", blank);
    new (nb::inst_ptr<Holder>(blank)) Holder(std::move(*made.object));
    nb::inst_mark_ready(blank);
  });
  if constexpr (requires(Holder holder) { holder.spelling; }) {
    type.def("_world", [](const Holder& self) { return world_of(self.home); });
    type.def_prop_rw(
        "_spelling", [](const Holder& self) { return int(self.spelling); },
        [](Holder& self, int spelling) { self.spelling = Spelling(spelling); });
    type.def("_kept", [](const Holder& self) { return self.kept.by_slot(); });
  }
}

/// A generated class, to add methods to by hand.
template <class Holder>
nb::class_<Holder> class_of() {
  return nb::borrow<nb::class_<Holder>>(nb::type<Holder>());
}

/// Runs `work()` as the whole of a method.
template <class Holder, class Work>
auto shown_call(Pace pace, Holder& holder, Work&& work) {
  Call call(holder.has_floors());
  return call.show([&] { return call.run(pace, holder, work); });
}

/// Returns the bounds of a floor, and refuses an array that does not just cover them.
template <class Holder>
Rect bounds_under(const Sheet& values, const Holder& holder, int floor) {
  const Rect bounds = Call().run(Pace::brief, holder, [&] { return holder.home->bounds(floor); });
  if (values.width != bounds.width || values.height != bounds.height) {
    refuse(detail::fail(ErrorCode::invalid_argument, "the array is ", values.at({}), ", but floor ",
                        floor, " is ", bounds, "; arrays are indexed [y, x]"));
  }
  return bounds;
}

/// A parameter that defaults to None.
inline auto maybe(const char* name) { return nb::arg(name) = nb::none(); }

template <class T>
const T& or_default(const std::optional<T>& value) {
  static const T usual{};
  return value ? *value : usual;
}

/// Null for none.
template <class T>
const T* pointer_to(const std::optional<T>& value) {
  return value ? &*value : nullptr;
}

void define_generated(nb::module_& module);
// The rest add to the generated classes.
void define_world();
void define_trees();
void define_next();
void define_turns(nb::module_& module);
void define_pictures();
void define_parts();

}  // namespace gridwend::python
