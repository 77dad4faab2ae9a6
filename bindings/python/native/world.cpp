#include "base/errors.hpp"
#include "picture.hpp"

GW_WORDS(Edge, open, wall, one_way);
GW_WORDS(Opacity, usual, clear, opaque);

namespace gridwend::python {
namespace {

World empty_world(const Grid& grid, const std::optional<Mover>& mover,
                  std::optional<WorldLimits> limits, std::optional<Measures> measures) {
  return take(World::empty({grid, or_default(mover), or_default(limits), or_default(measures)}));
}

int add_floor(BoundWorld& self, const Sheet& terrain, Offset origin) {
  const Rect bounds = terrain.at(origin);
  Call().run(Pace::brief, self.reading(), [&] { return self.value.check_floor(bounds); });
  const Copy<std::uint16_t> values = terrain.copy<std::uint16_t>();
  return Call().run(Pace::lengthy, self.writing(), [&] {
    const int floor = take(self.value.add_floor(bounds, values.span()));
    self.home->count_floors();
    return floor;
  });
}

void set_terrain_each(BoundWorld& self, const Cells& cells, const Copy<std::uint16_t>& terrain) {
  const std::span<const std::uint16_t> values = terrain.span();
  if (values.size() != 1 && values.size() != cells.size()) {
    refuse(detail::fail(ErrorCode::invalid_argument, "there are ", cells.size(), " cells but ",
                        values.size(), " terrains"));
  }
  std::vector<TerrainEdit> edits(cells.size());
  for (std::size_t i = 0; i < edits.size(); ++i)
    edits[i] = {cells[i], Terrain(values[values.size() == 1 ? 0 : i])};
  take(self.value.set_terrain(edits));
}

Array<std::uint16_t> terrain_array(const BoundWorld& self, int floor) {
  const Rect bounds = self.home->bounds(floor);
  auto array = Array<std::uint16_t>::over(bounds);
  take(self.value.copy_terrain(bounds, array.span(), floor));
  return array;
}

std::string describe_world(const World& world) {
  const std::vector<int> floors = world.floors();
  if (floors.size() != 1) return detail::concat("<gridwend.World of ", floors.size(), " floors>");
  return detail::concat("<gridwend.World ", world.bounds(floors[0]).value_or(Rect{}), ">");
}

cli::Image draw_world(const BoundWorld& self, int floor) {
  return cli::draw_picture(terrain_view(*self.home, floor));
}

void bind_making(Class<BoundWorld>& type) {
  type.def(
      "__init__",
      [](BoundWorld* self, const Sheet& terrain, const Grid& grid,
         const std::optional<Mover>& mover, Offset origin, std::optional<WorldLimits> limits,
         std::optional<Measures> measures) {
        BoundWorld world(empty_world(grid, mover, limits, measures));
        add_floor(world, terrain, origin);
        new (self) BoundWorld(std::move(world));
      },
      "terrain"_a, "grid"_a = 8, nb::kw_only(), maybe("mover"), "origin"_a = nb::make_tuple(0, 0),
      maybe("limits"), maybe("measures"),
      "Floor 0 is a copy of `terrain[y, x]`: 0 is a wall, and any other number the cost of\n"
      "entering the cell. `mover` is the default mover.");
  type.def_static(
      "empty",
      [](const Grid& grid, const std::optional<Mover>& mover, std::optional<WorldLimits> limits,
         std::optional<Measures> measures) {
        return BoundWorld(empty_world(grid, mover, limits, measures));
      },
      "grid"_a = 8, nb::kw_only(), maybe("mover"), maybe("limits"), maybe("measures"),
      "A world with no floors yet.");
  const auto copy = [](const World& world) { return BoundWorld(world.clone()); };
  type.lengthy("copy", copy, "An independent copy, in which this world's ids hold too.");
  type.lengthy("__copy__", copy);
  type.lengthy(
      "__deepcopy__", [](const World& world, nb::handle) { return BoundWorld(world.clone()); },
      "memo"_a);
  type.brief("__repr__", describe_world);
  type.property("grid", &World::grid, "The kind of grid and its rules.");
}

void bind_floors(Class<BoundWorld>& type) {
  type.def("add_floor", add_floor, "terrain"_a, "origin"_a = nb::make_tuple(0, 0),
           "Add a copy of `terrain[y, x]`, and return its number: the lowest not in use.");
  type.lengthy(
      "remove_floor",
      [](BoundWorld& self, int floor) {
        take(self.value.remove_floor(floor));
        self.home->count_floors();
      },
      "floor"_a, "Remove a floor, and the ways that have a mouth on it.");
  type.property("floors", &World::floors, "The floor numbers in use, in order.");
  type.brief(
      "bounds", [](const BoundWorld& self, int floor) { return self.home->bounds(floor); },
      "floor"_a = 0, "The floor's (x, y, width, height). Its arrays start at that x and y.");
  type.brief("__contains__", &World::contains, "cell"_a);
}

void bind_terrain(Class<BoundWorld>& type) {
  type.brief("terrain", &World::terrain, "cell"_a, "The cell's terrain; None off the map.");
  type.lengthy("terrain_array", terrain_array, "floor"_a = 0, "A copy of a floor, as [y, x].");
  type.brief("set_terrain", nb::overload_cast<Cell, Terrain>(&World::set_terrain), "cell"_a,
             "terrain"_a, "Change one cell. Fields catch up in their `update`.");
  type.lengthy("set_terrain_each", set_terrain_each, "cells"_a, "terrain"_a,
               "Change many cells at once, to one terrain or to one each.");
  type.lengthy("fill", &World::fill, "area"_a, "terrain"_a, "floor"_a = 0,
               "Change the rectangle (x, y, width, height).");
  type.def(
      "paste",
      [](BoundWorld& self, const Sheet& terrain, Cell corner) {
        const Copy<std::uint16_t> values = terrain.copy<std::uint16_t>();
        Call().run(Pace::lengthy, self.writing(), [&] {
          return self.value.paste(terrain.at({corner.x, corner.y}), values.span(), corner.floor);
        });
      },
      "terrain"_a, "corner"_a = nb::make_tuple(0, 0),
      "Copy `terrain[y, x]` in, with its top left at the cell `corner`.");
  type.brief("set_edge", &World::set_edge, "start"_a, "end"_a, "edge"_a,
             "Set the side that two cells share. 'one_way' leads from `start` to `end`.");
  type.brief("is_barred", &World::is_barred, "start"_a, "end"_a,
             "Whether a thin wall or a one-way edge forbids the crossing.");
}

void bind_opacity(Class<BoundWorld>& type) {
  type.lengthy("set_terrain_opaque", &World::set_terrain_opaque, "terrain"_a, "opaque"_a,
               "Say whether a terrain blocks sight. At first only 0 does.");
  type.brief("set_opacity", &World::set_opacity, "cell"_a, "opacity"_a,
             "Override the terrain of one cell, as for smoke, until it is 'usual' again.");
  type.brief("set_edge_opacity", &World::set_edge_opacity, "start"_a, "end"_a, "opacity"_a,
             "The same for the side that two cells share, as for a window.");
  type.brief("is_opaque", &World::is_opaque, "cell"_a,
             "Whether it blocks sight; True off the map.");
}

void bind_movers(Class<BoundWorld>& type) {
  type.property("default_mover", &World::default_mover, "The id that `mover=None` stands for.");
  type.lengthy("add_mover", &World::add_mover, "mover"_a,
               "Add a kind of traveller; return its id.");
  type.property("movers", &World::movers, "The ids of all movers.");
  type.brief("remove_mover", &World::remove_mover, "mover"_a, "Remove any but the default mover.");
  type.lengthy(
      "set_cost",
      [](World& world, Terrain terrain, int cost, std::optional<MoverId> mover) {
        return world.set_cost(mover.value_or(world.default_mover()), terrain, cost);
      },
      "terrain"_a, "cost"_a, maybe("mover"), "Change what a terrain costs a mover; 0 blocks.");
  type.brief("entry_cost", &World::entry_cost, "cell"_a, maybe("mover"),
             "What a straight step into the cell costs; None if the mover cannot stand there.");
  type.brief(
      "move_cost",
      [](const World& world, Cell start, Cell end, std::optional<MoverId> mover) {
        return in_steps(world.move_cost(start, end, mover), step_unit(world, mover));
      },
      "start"_a, "end"_a, maybe("mover"), "The cheapest single move, in steps; None if none.");
  type.brief("is_reachable", &World::is_reachable, "start"_a, "end"_a, maybe("mover"),
             "Whether there is a route. It searches no cells.");
  type.brief("region_count", &World::region_count, maybe("mover"),
             "How many sets of cells two-way moves join. A connected level has one.");
  type.brief("would_cut_off", &World::would_cut_off, "cell"_a, maybe("mover"),
             "Whether a wall on the cell would end a route between two others.");
}

}  // namespace

Rect Home::bounds(int floor) const {
  if (const std::optional<Rect> found = world.bounds(floor)) return *found;
  refuse(detail::fail(ErrorCode::out_of_bounds, "the world has no floor ", floor));
}

BoundWorld::BoundWorld(World made)
    : home(std::make_shared<Home>(std::move(made))), value(home->world) {}

void BoundWorld::check(std::optional<MoverId> mover) const {
  if (mover && value.steps(1, *mover) == 0)
    refuse({ErrorCode::stale_id, "the mover is null, removed, or from another world"});
}

Class<BoundWorld> bind_world(nb::module_& module) {
  Class<BoundWorld> type(module, "World",
                         "Floors of terrain, the ways between them, and who may move where.\n\n"
                         "Cells are (x, y) or (x, y, floor), arrays are indexed [y, x], and costs\n"
                         "are in steps. A refused edit changes nothing.");
  bind_making(type);
  bind_floors(type);
  bind_terrain(type);
  bind_opacity(type);
  bind_ways(type);
  bind_movers(type);
  module.def("square_footprint", square_footprint, "side"_a,
             "For a `Mover` of `side` x `side` cells, positioned by the top left one.");
  type.brief(
      "geometry",
      [](const BoundWorld& self, int floor) {
        return Geometry{self.value.grid(), self.home->bounds(floor)};
      },
      "floor"_a = 0, "Shapes and distances on one floor.");
  define_picture<draw_world, lowest_floor<BoundWorld>>(type);
  return type;
}

}  // namespace gridwend::python
