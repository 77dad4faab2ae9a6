// The methods of `World` that take an array, and those that copy or describe an object.

#include "generated.hpp"

namespace gridwend::python {
namespace {

/// The array is not copied until its size has been accepted.
int add_floor(BoundWorld& self, const Sheet& terrain, Offset origin) {
  const Rect bounds = terrain.at(origin);
  Call().run(Pace::brief, std::as_const(self), [&] { return self.value.check_floor(bounds); });
  const Copy<std::uint16_t> values = terrain.copy<std::uint16_t>();
  return Call().run(Pace::lengthy, self, [&] {
    const int floor = take(self.value.add_floor(bounds, values.span()));
    self.home->count_floors();
    return floor;
  });
}

void make_world(BoundWorld* self, const Sheet& terrain, const Grid& grid,
                const std::optional<Mover>& mover, Offset origin, std::optional<WorldLimits> limits,
                std::optional<Measures> measures) {
  BoundWorld world(
      take(World::empty({grid, or_default(mover), or_default(limits), or_default(measures)})));
  add_floor(world, terrain, origin);
  new (self) BoundWorld(std::move(world));
}

void paste(BoundWorld& self, const Sheet& terrain, Cell corner) {
  const Copy<std::uint16_t> values = terrain.copy<std::uint16_t>();
  Call().run(Pace::lengthy, self, [&] {
    return self.value.paste(terrain.at({corner.x, corner.y}), values.span(), corner.floor);
  });
}

void load_chunk(BoundWorld& self, const Sheet& terrain, Cell corner) {
  const Copy<std::uint16_t> values = terrain.copy<std::uint16_t>();
  Call().run(Pace::lengthy, self, [&] {
    return self.value.load_chunk(terrain.at({corner.x, corner.y}), values.span(), corner.floor);
  });
}

void paste_heights(BoundWorld& self, const Sheet& heights, Cell corner) {
  const Copy<int> values = heights.copy<int>();
  Call().run(Pace::lengthy, self, [&] {
    return self.value.paste_heights(heights.at({corner.x, corner.y}), values.span(), corner.floor);
  });
}

void paste_layer(BoundCostLayer& self, const Sheet& extras, Cell corner) {
  const Copy<int> values = extras.copy<int>();
  Call().run(Pace::lengthy, self, [&] {
    return self.value.paste(extras.at({corner.x, corner.y}), values.span(), corner.floor);
  });
}

void assign_cost_layer(BoundCostLayer& self, const Sheet& extras, int floor) {
  const Rect bounds = bounds_under(extras, std::as_const(self), floor);
  paste_layer(self, extras, {bounds.x, bounds.y, floor});
}

void paste_opacity(BoundWorld& self, const Flags& is_opaque, Cell corner) {
  Call().run(Pace::brief, self, [&] {
    return self.value.paste_opacity(is_opaque.at({corner.x, corner.y}), is_opaque.span(),
                                    corner.floor);
  });
}

/// The copy follows the same fields, so it keeps them too.
BoundPursuit copy_chase(const BoundPursuit& self) {
  return Call().run(Pace::brief, self, [&] {
    BoundPursuit copy(self.home, self.value);
    copy.kept = self.kept.copy();
    return copy;
  });
}

auto describe_world(const BoundWorld& self) {
  return shown_call(Pace::brief, self, [&] {
    const std::vector<int> floors = self.value.floors();
    if (floors.size() != 1) return detail::concat("<gridwend.World of ", floors.size(), " floors>");
    if (self.value.is_endless(floors[0])) return detail::concat("<gridwend.World, endless>");
    return detail::concat("<gridwend.World ", self.home->bounds(floors[0]), ">");
  });
}

}  // namespace

void define_world() {
  const auto corner = nb::make_tuple(0, 0);
  class_of<BoundWorld>()
      .def("__init__", make_world, "terrain"_a, "grid"_a = 8, nb::kw_only(), maybe("mover"),
           "origin"_a = corner, maybe("limits"), maybe("measures"),
           "Floor 0 is a copy of `terrain[y, x]`: 0 is a wall, and any other number the cost of\n"
           "entering the cell. `mover` is the default mover.")
      .def("add_floor", add_floor, "terrain"_a, "origin"_a = corner,
           "Add a copy of `terrain[y, x]`, and return its number: the lowest not in use.")
      .def("paste", paste, "terrain"_a, "corner"_a = corner,
           "Copy `terrain[y, x]` in, with its top left at the cell `corner`.")
      .def("load_chunk", load_chunk, "terrain"_a, "corner"_a,
           "Load `terrain[y, x]` on an endless floor, with its top left at the cell `corner`.")
      .def("paste_heights", paste_heights, "heights"_a, "corner"_a = corner,
           "Copy `heights[y, x]` in, with its top left at the cell `corner`.")
      .def("paste_opacity", paste_opacity, "is_opaque"_a, "corner"_a = corner,
           "Make cells opaque where `is_opaque[y, x]` is true and clear where it is false, with\n"
           "its top left at the cell `corner`.")
      .def("__repr__", describe_world);
  // A layer stands for its id, so that it can be a key wherever layers are named.
  const auto id_of = [](const BoundCostLayer& self) { return to_python(self.value.id()); };
  class_of<BoundCostLayer>()
      .def("assign", assign_cost_layer, "extras"_a, "floor"_a = 0,
           "Set a whole floor from `extras[y, x]`.")
      .def("paste", paste_layer, "extras"_a, "corner"_a = corner,
           "Copy `extras[y, x]` in, with its top left at the cell `corner`.")
      .def("__index__", [id_of](const BoundCostLayer& self) { return nb::int_(id_of(self)); })
      .def("__hash__", [id_of](const BoundCostLayer& self) { return nb::hash(id_of(self)); })
      .def(
          "__eq__",
          [id_of](const BoundCostLayer& self, nb::handle other) {
            return id_of(self).equal(nb::isinstance<BoundCostLayer>(other)
                                         ? nb::object(other.attr("id"))
                                         : nb::borrow(other));
          },
          nb::arg("other").none(), nb::sig("def __eq__(self, other: object, /) -> bool"));
  class_of<BoundPursuit>().def("copy", copy_chase,
                               "A copy with the same world and ids, which goes on as this would.");
  class_of<BoundPath>().def("__repr__", [](const BoundPath& self) {
    return nb::str("<gridwend.Path {}: {} cells, cost {:g}>")
        .format(to_python(self.value.status), self.value.cells.size(), self.steps());
  });
}

}  // namespace gridwend::python
