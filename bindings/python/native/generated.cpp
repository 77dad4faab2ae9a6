// This file is generated from api/ by scripts/generate. Do not edit it.
#include "generated.hpp"

#include "helpers.hpp"

namespace gridwend::python {
namespace {

void define_geometry(nb::module_& module) {
  nb::class_<Alone<Geometry>> type(module, "Geometry",
                                   "Shapes and distances on a grid with no walls.");
  define_copying(type);
  type.def(
      "__init__",
      [](Alone<Geometry>* made, const std::optional<Grid>& py_grid,
         const std::optional<Rect>& bounds) {
        Call call(false);
        new (made) Alone<Geometry>{call.run(Pace::brief, [&] {
          const auto& grid = or_default(py_grid);
          return Geometry{grid, bounds};
        })};
      },
      "grid"_a = nb::none(), "bounds"_a = nb::none(),
      "With `bounds`, shapes cross its seams and stop at its other edges.");
  type.def_prop_ro(
      "grid",
      [](const Alone<Geometry>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.grid;
          });
        });
      },
      nb::rv_policy::move, "The grid that it is for.");
  type.def_prop_ro(
      "bounds",
      [](const Alone<Geometry>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.bounds;
          });
        });
      },
      nb::rv_policy::move, "The rectangle that it keeps to, or None if it is endless.");
  type.def(
      "ring",
      [](const Alone<Geometry>& holder, const Cell& centre, const int& radius) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(radius > 64 ? Pace::lengthy : Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            std::vector<Cell> out;
            perform([&] { return self.ring(centre, radius, out); });
            return out;
          });
        });
      },
      "centre"_a, "radius"_a, "The cells at exactly `radius`, clockwise.");
  type.def(
      "spiral",
      [](const Alone<Geometry>& holder, const Cell& centre, const int& radius) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(radius > 64 ? Pace::lengthy : Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            std::vector<Cell> out;
            perform([&] { return self.spiral(centre, radius, out); });
            return out;
          });
        });
      },
      "centre"_a, "radius"_a, "The rings from 0 to `radius`, in order.");
  type.def(
      "range",
      [](const Alone<Geometry>& holder, const Cell& centre, const int& radius) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(radius > 64 ? Pace::lengthy : Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            std::vector<Cell> out;
            perform([&] { return self.range(centre, radius, out); });
            return out;
          });
        });
      },
      "centre"_a, "radius"_a, "The cells within `radius`, row by row.");
  type.def(
      "line",
      [](const Alone<Geometry>& holder, const Cell& from, const Cell& to, const Lean& lean) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            std::vector<Cell> out;
            perform([&] { return self.line(from, to, out, lean); });
            return out;
          });
        });
      },
      "start"_a, "end"_a, "lean"_a = "right",
      "The straightest of the shortest chains of neighbours, both ends included.");
  type.def(
      "rotated",
      [](const Alone<Geometry>& holder, const Cell& cell, const Cell& centre, const int& turns) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.rotated(cell, centre, turns);
          });
        });
      },
      "cell"_a, "centre"_a, "turns"_a,
      "`cell` turned clockwise about `centre`, by sixths on hexes and quarters on squares.");
  type.def(
      "reflected",
      [](const Alone<Geometry>& holder, const Cell& cell, const Cell& centre, const int& axis) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.reflected(cell, centre, axis);
          });
        });
      },
      "cell"_a, "centre"_a, "axis"_a,
      "`cell` mirrored in the line through `centre` that lies `axis` half turns from east.");
  type.def(
      "nearest_image",
      [](const Alone<Geometry>& holder, const Cell& cell, const Cell& viewer) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.nearest_image(cell, viewer);
          });
        });
      },
      "cell"_a, "viewer"_a, "`cell`, or its copy beyond a seam if that is nearer to `viewer`.");
  type.def(
      "distance",
      [](const Alone<Geometry>& holder, const Cell& from, const Cell& to) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return distance_on(self, from, to);
          });
        });
      },
      "start"_a, "end"_a, "The fewest moves between two cells.");
  type.def(
      "neighbours",
      [](const Alone<Geometry>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return neighbours_on(self, cell);
          });
        });
      },
      "cell"_a, "The 4, 6 or 8 neighbours, clockwise, less those beyond an edge.");
  type.def(
      "shift",
      [](const Alone<Geometry>& holder, const Cell& cell, const Offset& offset) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return shift_on(self, cell, offset);
          });
        });
      },
      "cell"_a, "offset"_a, "The cell at `offset`, which on hexes is axial.");
  type.def(
      "to_hex",
      [](const Alone<Geometry>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.grid.to_hex(take(checked_cell({self.grid}, cell)));
          });
        });
      },
      "cell"_a, "The axial coordinates (q, r).");
  type.def(
      "to_cell",
      [](const Alone<Geometry>& holder, const Hex& hex, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return cell_of_hex(self.grid, {hex.q, hex.r}, floor);
          });
        });
      },
      "hex"_a, "floor"_a = 0, "The cell at the axial coordinates (q, r).");
  type.def_prop_ro(
      "directions",
      [](const Alone<Geometry>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.grid.directions();
          });
        });
      },
      nb::rv_policy::move, "The offsets of a cell's neighbours, clockwise from (1, 0).");
}

void define_projection(nb::module_& module) {
  nb::class_<Alone<TiledProjection>> type(module, "Projection",
                                          "Converts between cells and pixels.");
  define_copying(type);
  type.def(
      "__init__",
      [](Alone<TiledProjection>* made, const Grid& grid, const double& py_width,
         const double& py_height, const Pixel& py_origin, const std::optional<double>& py_hex_side,
         const bool& py_isometric, const bool& py_flat_axial) {
        Call call(false);
        new (made) Alone<TiledProjection>{call.run(Pace::brief, [&] {
          TileShape tile;
          tile.width = py_width;
          tile.height = py_height;
          tile.origin = py_origin;
          tile.hex_side = py_hex_side;
          tile.isometric = py_isometric;
          tile.flat_axial = py_flat_axial;
          return TiledProjection{take(Projection::create(grid, tile)), grid, tile};
        })};
      },
      "grid"_a, "width"_a, "height"_a, nb::kw_only(), "origin"_a = nb::make_tuple(0, 0),
      "hex_side"_a = nb::none(), "isometric"_a = false, "flat_axial"_a = false,
      "`width` and `height` are of the box around a tile.\n\n`width`: Of the box around one "
      "tile.\n`origin`: The centre of position (0, 0).\n`hex_side`: By default half the tile.");
  type.def_prop_ro(
      "grid",
      [](const Alone<TiledProjection>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.grid;
          });
        });
      },
      nb::rv_policy::move, "The grid that it is for.");
  type.def_prop_ro(
      "tile",
      [](const Alone<TiledProjection>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.tile;
          });
        });
      },
      nb::rv_policy::move, "The keywords that it was made with.");
  type.def(
      "centre",
      [](const Alone<TiledProjection>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.centre(take(checked_cell({}, cell)));
          });
        });
      },
      "cell"_a, "The middle of the tile.");
  type.def(
      "corners",
      [](const Alone<TiledProjection>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.corners(take(checked_cell({}, cell)));
          });
        });
      },
      "cell"_a, "The 4 or 6 corners of the tile, clockwise.");
  type.def(
      "side",
      [](const Alone<TiledProjection>& holder, const Cell& cell, const Offset& facing) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.side(take(checked_cell({}, cell)), facing);
          });
        });
      },
      "cell"_a, "facing"_a, "The two ends, clockwise, of the side towards the offset `facing`.");
  type.def(
      "cell_at",
      [](const Alone<TiledProjection>& holder, const Pixel& pixel, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.cell_at(pixel, floor);
          });
        });
      },
      "pixel"_a, "floor"_a = 0, "The tile that covers `pixel`.");
}

void define_kdtree(nb::module_& module) {
  nb::class_<Alone<KdTree>> type(
      module, "KdTree",
      "Points that stay put. A point's id is its row.\n\nA query keeps the points that share a bit "
      "with `teams` and whose id `accept` agrees to.");
  define_copying(type);
  type.def(
      "__init__",
      [](Alone<KdTree>* made, const std::vector<Point>& points,
         const std::optional<Copy<Teams>>& teams, const Metric& metric, const Point& wrap,
         const bool& flat_top) {
        Call call(false);
        new (made) Alone<KdTree>{call.run(Pace::lengthy, [&] {
          return KdTree::build(points, {metric, wrap.x, wrap.y, flat_top}, masks_of(teams));
        })};
      },
      "points"_a, nb::kw_only(), "teams"_a = nb::none(), "metric"_a = "euclidean",
      "wrap"_a = nb::make_tuple(0, 0), "flat_top"_a = false,
      "Copy rows of (x, y), as float32. `wrap` is the map's size on each axis that repeats.");
  type.def(
      "points",
      [](const Alone<KdTree>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.points();
          });
        });
      },
      "The points, by id.");
  type.def(
      "teams",
      [](const Alone<KdTree>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.teams();
          });
        });
      },
      "The mask of each point.");
  type.def(
      "to_bytes",
      [](const Alone<KdTree>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const std::vector<std::uint8_t>& bytes) {
        Call call(false);
        return Alone<KdTree>{call.run(Pace::lengthy, [&] { return KdTree::from_bytes(bytes); })};
      },
      "bytes"_a, "Load a save. It gives the same hits in the same order.");
  type.def(
      "copy",
      [](const Alone<KdTree>& holder) {
        Call call(holder.has_floors());
        return Alone<KdTree>{call.run(Pace::lengthy, holder, [&] {
          [[maybe_unused]] auto& self = holder.value;
          return self.clone();
        })};
      },
      "A copy.");
  type.def(
      "copy_from",
      [](Alone<KdTree>& holder, const Ref<Alone<KdTree>>& py_other) {
        Call call(holder.has_floors());
        auto& other = call.hold(py_other);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.copy_from(other);
          });
        });
      },
      "other"_a, "Become a copy of `other`.");
}

void define_quadtree(nb::module_& module) {
  nb::class_<Alone<Quadtree>> type(
      module, "Quadtree",
      "Objects that come, move and go. Distances run to an object's edge.\n\nA query keeps the "
      "objects that share a bit with `teams` and whose id `accept` agrees to.");
  define_copying(type);
  type.def(
      "__init__",
      [](Alone<Quadtree>* made, const Metric& metric, const Point& wrap, const bool& flat_top) {
        Call call(false);
        new (made) Alone<Quadtree>{call.run(Pace::brief, [&] {
          return Quadtree::create({metric, wrap.x, wrap.y, flat_top});
        })};
      },
      nb::kw_only(), "metric"_a = "euclidean", "wrap"_a = nb::make_tuple(0, 0),
      "flat_top"_a = false, "`wrap` is the map's size on each axis that repeats.");
  type.def(
      "add",
      [](Alone<Quadtree>& holder, const Point& at, const float& radius,
         const std::optional<std::uint32_t>& teams) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.add({at, radius, teams.value_or(all_teams)});
          });
        });
      },
      "at"_a, "radius"_a = 0, "teams"_a = nb::none(), "Add an object, and return its id.");
  type.def(
      "add_each",
      [](Alone<Quadtree>& holder, const std::vector<Point>& places, const float& radius,
         const std::optional<std::uint32_t>& teams) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.add_each(objects_at(places, radius, teams));
          });
        });
      },
      "places"_a, "radius"_a = 0, "teams"_a = nb::none(),
      "Add an object at each row of `places`, and return their ids.");
  type.def(
      "move",
      [](Alone<Quadtree>& holder, const ObjectId& id, const Point& to) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.move(id, to);
          });
        });
      },
      "id"_a, "to"_a, "Move one object.");
  type.def(
      "move_each",
      [](Alone<Quadtree>& holder, const std::vector<ObjectId>& ids,
         const std::vector<Point>& places) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.move_each(ids, places);
          });
        });
      },
      "ids"_a, "places"_a, "Move many objects. One bad item refuses them all.");
  type.def(
      "replace",
      [](Alone<Quadtree>& holder, const ObjectId& id, const Object& object) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.replace(id, object);
          });
        });
      },
      "id"_a, "object"_a, "Change the radius and teams too.");
  type.def(
      "remove",
      [](Alone<Quadtree>& holder, const ObjectId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove(id);
          });
        });
      },
      "id"_a, "Remove an object. Its id is never valid again.");
  type.def(
      "get",
      [](const Alone<Quadtree>& holder, const ObjectId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.get(id);
          });
        });
      },
      "id"_a, "The object's place, radius and teams.");
  type.def(
      "__contains__",
      [](const Alone<Quadtree>& holder, const ObjectId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.contains(id);
          });
        });
      },
      "id"_a, "Whether the id is that of an object in the tree.");
  type.def_prop_ro(
      "ids",
      [](const Alone<Quadtree>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.ids();
          });
        });
      },
      nb::rv_policy::move, "The ids of all objects.");
  type.def(
      "to_bytes",
      [](const Alone<Quadtree>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const std::vector<std::uint8_t>& bytes) {
        Call call(false);
        return Alone<Quadtree>{
            call.run(Pace::lengthy, [&] { return Quadtree::from_bytes(bytes); })};
      },
      "bytes"_a, "Load a save. It has the same ids, and goes on the same.");
  type.def(
      "copy",
      [](const Alone<Quadtree>& holder) {
        Call call(holder.has_floors());
        return Alone<Quadtree>{call.run(Pace::lengthy, holder, [&] {
          [[maybe_unused]] auto& self = holder.value;
          return self.clone();
        })};
      },
      "A copy, with the same ids.");
  type.def(
      "copy_from",
      [](Alone<Quadtree>& holder, const Ref<Alone<Quadtree>>& py_other) {
        Call call(holder.has_floors());
        auto& other = call.hold(py_other);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.copy_from(other);
          });
        });
      },
      "other"_a, "Become a copy of `other`, with its ids.");
}

void define_world(nb::module_& module) {
  nb::class_<BoundWorld> type(module, "World",
                              "Floors of terrain, the ways between them, and who may move where.");
  define_copying(type);
  type.def(
      "terrain_array",
      [](const BoundWorld& holder, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return terrain_array(holder, floor);
          });
        });
      },
      "floor"_a = 0, "A copy of a floor, as [y, x].");
  type.def(
      "set_terrain_each",
      [](BoundWorld& holder, const std::vector<Cell>& cells, const Copy<std::uint16_t>& terrain) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_terrain(edits_of(cells, terrain));
          });
        });
      },
      "cells"_a, "terrain"_a, "Change many cells at once, to one terrain or to one each.");
  type.def(
      "geometry",
      [](const BoundWorld& holder, const int& floor) {
        Call call(holder.has_floors());
        return Alone<Geometry>{call.run(Pace::brief, holder, [&] {
          [[maybe_unused]] auto& self = holder.value;
          return Geometry{self.grid(), holder.home->bounds(floor)};
        })};
      },
      "floor"_a = 0, "Shapes and distances on one floor.");
  type.def_static(
      "empty",
      [](const std::optional<Grid>& py_grid, const std::optional<Mover>& py_mover,
         const std::optional<WorldLimits>& py_limits, const std::optional<Measures>& py_measures) {
        Call call(false);
        return BoundWorld{call.run(Pace::brief, [&] {
          WorldOptions options;
          options.grid = or_default(py_grid);
          options.mover = or_default(py_mover);
          options.limits = or_default(py_limits);
          options.measures = or_default(py_measures);
          return World::empty(options);
        })};
      },
      "grid"_a = nb::none(), nb::kw_only(), "mover"_a = nb::none(), "limits"_a = nb::none(),
      "measures"_a = nb::none(), "A world with no floors yet.\n\n`mover`: The default mover.");
  type.def_static(
      "endless",
      [](const std::optional<Grid>& py_grid, const std::optional<Mover>& py_mover,
         const std::optional<WorldLimits>& py_limits, const std::optional<Measures>& py_measures) {
        Call call(false);
        return BoundWorld{call.run(Pace::brief, [&] {
          WorldOptions options;
          options.grid = or_default(py_grid);
          options.mover = or_default(py_mover);
          options.limits = or_default(py_limits);
          options.measures = or_default(py_measures);
          return World::endless(options);
        })};
      },
      "grid"_a = nb::none(), nb::kw_only(), "mover"_a = nb::none(), "limits"_a = nb::none(),
      "measures"_a = nb::none(),
      "A world whose floor 0 is endless, and has no land yet.\n\n`mover`: The default mover.");
  type.def(
      "copy",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return BoundWorld{call.run(Pace::lengthy, holder, [&] {
          [[maybe_unused]] auto& self = holder.value;
          return self.clone();
        })};
      },
      "An independent copy, in which this world's ids hold too.");
  type.def(
      "to_bytes",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save of all that the world holds, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const std::vector<std::uint8_t>& bytes, const std::int64_t& max_memory) {
        Call call(false);
        return BoundWorld{
            call.run(Pace::lengthy, [&] { return World::from_bytes(bytes, max_memory); })};
      },
      "bytes"_a, "max_memory"_a = 4294967296,
      "Load a save, unless the world may take more bytes than `max_memory`.");
  type.def(
      "copy_from",
      [](BoundWorld& holder, const Ref<BoundWorld>& py_other) {
        Call call(holder.has_floors());
        auto& other = call.hold(py_other);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return copy_world_from(holder, other);
          });
        });
      },
      "other"_a,
      "Come level with `other`, in time for what differs. Fields see the change as edits.");
  type.def_prop_ro(
      "limits",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.limits();
          });
        });
      },
      nb::rv_policy::move, "The limits that the world was made with.");
  type.def_prop_ro(
      "grid",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.grid();
          });
        });
      },
      nb::rv_policy::move, "The kind of grid and its rules.");
  type.def_prop_ro(
      "measures",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.measures();
          });
        });
      },
      nb::rv_policy::move, "The scale of the world and its narrow places.");
  type.def(
      "steps",
      [](const BoundWorld& holder, const int& count, const std::optional<MoverId>& py_mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& mover = py_mover.value_or(self.default_mover());
            return self.steps(count, mover);
          });
        });
      },
      "count"_a, "mover"_a = nb::none(),
      "The whole number that the library counts for so many straight steps on plain floor.");
  type.def(
      "add_endless_floor",
      [](BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return add_endless_floor(holder);
          });
        });
      },
      "Add a floor that spans every coordinate and has no land yet, and return its number.");
  type.def(
      "is_endless",
      [](const BoundWorld& holder, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_endless(floor);
          });
        });
      },
      "floor"_a = 0, "Whether the floor is endless, and so has no bounds.");
  type.def(
      "fill_chunk",
      [](BoundWorld& holder, const Rect& area, const Terrain& terrain, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.fill_chunk(area, terrain, floor);
          });
        });
      },
      "area"_a, "terrain"_a, "floor"_a = 0,
      "Load a rectangle of an endless floor, all of one terrain.");
  type.def(
      "unload_chunk",
      [](BoundWorld& holder, const Rect& area, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.unload_chunk(area, floor);
          });
        });
      },
      "area"_a, "floor"_a = 0,
      "Forget a rectangle of an endless floor, and all that was on its cells.");
  type.def(
      "remove_floor",
      [](BoundWorld& holder, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return remove_floor(holder, floor);
          });
        });
      },
      "floor"_a, "Remove a floor, and the ways that have a mouth on it.");
  type.def_prop_ro(
      "floors",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.floors();
          });
        });
      },
      nb::rv_policy::move, "The floor numbers in use, in order.");
  type.def(
      "bounds",
      [](const BoundWorld& holder, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return holder.home->bounds(floor);
          });
        });
      },
      "floor"_a = 0, "The floor's rectangle. Its arrays start at that corner.");
  type.def(
      "__contains__",
      [](const BoundWorld& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.contains(cell);
          });
        });
      },
      "cell"_a, "Whether the cell is on the map, and loaded.");
  type.def(
      "has_mover",
      [](const BoundWorld& holder, const MoverId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.contains(id);
          });
        });
      },
      "id"_a, "Whether the mover is still in this world.");
  type.def(
      "has_way",
      [](const BoundWorld& holder, const WayId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.contains(id);
          });
        });
      },
      "id"_a, "Whether the way is still in this world.");
  type.def(
      "has_lift",
      [](const BoundWorld& holder, const LiftId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.contains(id);
          });
        });
      },
      "id"_a, "Whether the lift is still in this world.");
  type.def(
      "elevation",
      [](const BoundWorld& holder, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.elevation(floor);
          });
        });
      },
      "floor"_a, "In millimetres, upwards.");
  type.def(
      "set_elevation",
      [](BoundWorld& holder, const int& floor, const int& elevation) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_elevation(floor, elevation);
          });
        });
      },
      "floor"_a, "elevation"_a,
      "Raise or lower a floor. At first floor n lies n floor heights below 0.");
  type.def(
      "set_terrain",
      [](BoundWorld& holder, const Cell& cell, const Terrain& terrain) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_terrain(cell, terrain);
          });
        });
      },
      "cell"_a, "terrain"_a, "Change one cell. Fields catch up in their `update`.");
  type.def(
      "fill",
      [](BoundWorld& holder, const Rect& area, const Terrain& terrain, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.fill(area, terrain, floor);
          });
        });
      },
      "area"_a, "terrain"_a, "floor"_a = 0, "Change a rectangle.");
  type.def(
      "set_edge",
      [](BoundWorld& holder, const Cell& from, const Cell& to, const Edge& edge) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_edge(from, to, edge);
          });
        });
      },
      "start"_a, "end"_a, "edge"_a, "Set the side that two cells share.");
  type.def(
      "set_edges",
      [](BoundWorld& holder, const std::vector<Cell>& starts, const std::vector<Cell>& ends,
         const Edge& edge) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return set_edges_between(self, starts, ends, edge);
          });
        });
      },
      "starts"_a, "ends"_a, "edge"_a = "wall",
      "Set the side between each of `starts` and the same row of `ends`.");
  type.def(
      "is_barred",
      [](const BoundWorld& holder, const Cell& from, const Cell& to) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_barred(from, to);
          });
        });
      },
      "start"_a, "end"_a, "Whether a thin wall or a one-way edge forbids the crossing.");
  type.def(
      "set_crawl",
      [](BoundWorld& holder, const Cell& cell, const bool& crawl) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_crawl(cell, crawl);
          });
        });
      },
      "cell"_a, "crawl"_a = true, "Give a cell a low roof.");
  type.def(
      "fill_crawl",
      [](BoundWorld& holder, const Rect& area, const bool& crawl, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.fill_crawl(area, crawl, floor);
          });
        });
      },
      "area"_a, "crawl"_a = true, "floor"_a = 0, "Give a rectangle a low roof.");
  type.def(
      "height",
      [](const BoundWorld& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.height(cell);
          });
        });
      },
      "cell"_a, "The cell's height. At first it is 0.");
  type.def(
      "set_height",
      [](BoundWorld& holder, const Cell& cell, const int& height) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_height(cell, height);
          });
        });
      },
      "cell"_a, "height"_a,
      "Raise or lower a cell. A mover's `climbing` says what that means to it.");
  type.def(
      "fill_height",
      [](BoundWorld& holder, const Rect& area, const int& height, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.fill_height(area, height, floor);
          });
        });
      },
      "area"_a, "height"_a, "floor"_a = 0, "Give a rectangle one height.");
  type.def(
      "set_side_cost",
      [](BoundWorld& holder, const Cell& from, const Cell& to, const int& steps) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_side_cost(from, to, steps);
          });
        });
      },
      "start"_a, "end"_a, "steps"_a,
      "Make crossing the side between two cells cost so many straight steps more, either way.");
  type.def(
      "set_side_costs",
      [](BoundWorld& holder, const std::vector<Cell>& starts, const std::vector<Cell>& ends,
         const int& steps) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return set_side_costs_between(self, starts, ends, steps);
          });
        });
      },
      "starts"_a, "ends"_a, "steps"_a,
      "Set the cost of the side between each of `starts` and the same row of `ends`.");
  type.def(
      "side_cost",
      [](const BoundWorld& holder, const Cell& from, const Cell& to) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.side_cost(from, to);
          });
        });
      },
      "start"_a, "end"_a, "What `set_side_cost` has given the side.");
  type.def_prop_ro(
      "cost_layers",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.cost_layers();
          });
        });
      },
      nb::rv_policy::move, "The ids of all cost layers.");
  type.def(
      "has_cost_layer",
      [](const BoundWorld& holder, const CostLayerId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.contains(id);
          });
        });
      },
      "id"_a, "Whether the layer is still in this world.");
  type.def(
      "set_terrain_opaque",
      [](BoundWorld& holder, const Terrain& terrain, const bool& opaque) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_terrain_opaque(terrain, opaque);
          });
        });
      },
      "terrain"_a, "opaque"_a, "Say whether a terrain blocks sight. At first only 0 does.");
  type.def(
      "is_terrain_opaque",
      [](const BoundWorld& holder, const Terrain& terrain) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_terrain_opaque(terrain);
          });
        });
      },
      "terrain"_a, "Whether a terrain blocks sight.");
  type.def(
      "opacity",
      [](const BoundWorld& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.opacity(cell);
          });
        });
      },
      "cell"_a, "What `set_opacity` has given the cell.");
  type.def(
      "edge_opacity",
      [](const BoundWorld& holder, const Cell& from, const Cell& to) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.edge_opacity(from, to);
          });
        });
      },
      "start"_a, "end"_a, "What `set_edge_opacity` has given the side.");
  type.def(
      "set_opacity",
      [](BoundWorld& holder, const Cell& cell, const Opacity& opacity) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_opacity(cell, opacity);
          });
        });
      },
      "cell"_a, "opacity"_a,
      "Override the terrain of one cell, as for smoke, until it is `usual` again.");
  type.def(
      "fill_opacity",
      [](BoundWorld& holder, const Rect& area, const Opacity& opacity, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.fill_opacity(area, opacity, floor);
          });
        });
      },
      "area"_a, "opacity"_a, "floor"_a = 0,
      "Override the terrain of a rectangle, or with `usual` stop doing so.");
  type.def(
      "set_edge_opacity",
      [](BoundWorld& holder, const Cell& from, const Cell& to, const Opacity& opacity) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_edge_opacity(from, to, opacity);
          });
        });
      },
      "start"_a, "end"_a, "opacity"_a,
      "Override the opacity of the side that two cells share, as for a window.");
  type.def(
      "add_way",
      [](BoundWorld& holder, const Way& way) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.add_way(way);
          });
        });
      },
      "way"_a, "Join two cells, and return the way's id.");
  type.def(
      "remove_way",
      [](BoundWorld& holder, const WayId& way) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove_way(way);
          });
        });
      },
      "way"_a, "Remove a way. Removing a lift's way removes the lift.");
  type.def(
      "add_ways",
      [](BoundWorld& holder, const std::vector<Way>& ways) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.add_ways(ways);
          });
        });
      },
      "ways"_a, "Add many. One bad way refuses them all.");
  type.def(
      "remove_ways",
      [](BoundWorld& holder, const std::vector<WayId>& ways) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove_ways(ways);
          });
        });
      },
      "ways"_a, "Remove many. One stale id refuses them all.");
  type.def(
      "way",
      [](const BoundWorld& holder, const WayId& way) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.way(way);
          });
        });
      },
      "way"_a, "The way with this id.");
  type.def_prop_ro(
      "ways",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.ways();
          });
        });
      },
      nb::rv_policy::move, "The ids of all ways.");
  type.def(
      "set_open",
      [](BoundWorld& holder, const WayId& way, const bool& open) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_open(way, open);
          });
        });
      },
      "way"_a, "open"_a, "Open or shut a hatch or grate.");
  type.def(
      "add_lift",
      [](BoundWorld& holder, const Lift& lift) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.add_lift(lift);
          });
        });
      },
      "lift"_a, "Add a lift, with a way for each pair of stops, and return its id.");
  type.def(
      "remove_lift",
      [](BoundWorld& holder, const LiftId& lift) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove_lift(lift);
          });
        });
      },
      "lift"_a, "Remove a lift and its ways.");
  type.def(
      "lift",
      [](const BoundWorld& holder, const LiftId& lift) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.lift(lift);
          });
        });
      },
      "lift"_a, "The lift with this id.");
  type.def_prop_ro(
      "lifts",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.lifts();
          });
        });
      },
      nb::rv_policy::move, "The ids of all lifts.");
  type.def_prop_ro(
      "default_mover",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.default_mover();
          });
        });
      },
      nb::rv_policy::move, "The mover of a call that names none.");
  type.def(
      "add_mover",
      [](BoundWorld& holder, const std::optional<Mover>& py_mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& mover = or_default(py_mover);
            return self.add_mover(mover);
          });
        });
      },
      "mover"_a = nb::none(), "Add a kind of traveller; return its id.");
  type.def(
      "remove_mover",
      [](BoundWorld& holder, const MoverId& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove_mover(mover);
          });
        });
      },
      "mover"_a, "Remove any but the default mover.");
  type.def_prop_ro(
      "movers",
      [](const BoundWorld& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.movers();
          });
        });
      },
      nb::rv_policy::move, "The ids of all movers.");
  type.def(
      "mover",
      [](const BoundWorld& holder, const MoverId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.mover(id);
          });
        });
      },
      "id"_a, "The mover as it was given, with the changes of `set_cost`.");
  type.def(
      "body",
      [](const BoundWorld& holder, const MoverId& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.body(mover);
          });
        });
      },
      "mover"_a, "The body of a mover that has one.");
  type.def(
      "set_cost",
      [](BoundWorld& holder, const Terrain& terrain, const int& cost,
         const std::optional<MoverId>& py_mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& mover = py_mover.value_or(self.default_mover());
            return self.set_cost(mover, terrain, cost);
          });
        });
      },
      "terrain"_a, "cost"_a, "mover"_a = nb::none(),
      "Change what a terrain costs a mover, as in its `costs` or its `tiles`.");
  type.def(
      "move_cost",
      [](const BoundWorld& holder, const Cell& from, const Cell& to,
         const std::optional<MoverId>& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto cost = settled(self.move_cost(from, to, mover));
            return in_steps(cost, step_unit(self, mover));
          });
        });
      },
      "start"_a, "end"_a, "mover"_a = nb::none(),
      "The cost of the cheapest single move between two cells, if there is one.");
  type.def(
      "movers_that_fit",
      [](const BoundWorld& holder, const WayId& way) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.movers_that_fit(way);
          });
        });
      },
      "way"_a, "The movers that would fit through a way if it were open.");
  type.def(
      "is_reachable",
      [](const BoundWorld& holder, const Cell& from, const Cell& to,
         const std::optional<MoverId>& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_reachable(from, to, mover);
          });
        });
      },
      "start"_a, "end"_a, "mover"_a = nb::none(),
      "Whether there is a route. It searches no cells.");
  type.def(
      "region_count",
      [](const BoundWorld& holder, const std::optional<MoverId>& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.region_count(mover);
          });
        });
      },
      "mover"_a = nb::none(),
      "How many sets of cells two-way moves join. A connected level has one.");
  type.def(
      "would_cut_off",
      [](BoundWorld& holder, const Cell& cell, const std::optional<MoverId>& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.would_cut_off(cell, mover);
          });
        });
      },
      "cell"_a, "mover"_a = nb::none(),
      "Whether a wall on the cell would end a route between two others.");
  type.def(
      "terrain",
      [](const BoundWorld& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.terrain(cell);
          });
        });
      },
      "cell"_a, "The cell's terrain; None off the map.");
  type.def(
      "is_opaque",
      [](const BoundWorld& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_opaque(cell);
          });
        });
      },
      "cell"_a, "Whether it blocks sight; True off the map.");
  type.def(
      "is_crawl",
      [](const BoundWorld& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_crawl(cell);
          });
        });
      },
      "cell"_a, "Whether the cell has a low roof.");
  type.def(
      "entry_cost",
      [](const BoundWorld& holder, const Cell& cell, const std::optional<MoverId>& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.entry_cost(cell, mover);
          });
        });
      },
      "cell"_a, "mover"_a = nb::none(),
      "What a straight step into the cell costs; None if the mover cannot stand there.");
  type.def(
      "fit_on",
      [](const BoundWorld& holder, const Cell& cell, const MoverId& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.fit_on(cell, mover);
          });
        });
      },
      "cell"_a, "mover"_a, "How the mover fits on a cell.");
  type.def(
      "fit_through",
      [](const BoundWorld& holder, const WayId& way, const MoverId& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.fit_through(way, mover);
          });
        });
      },
      "way"_a, "mover"_a, "How it fits through a way.");
  type.def(
      "pace_on",
      [](const BoundWorld& holder, const Cell& cell, const MoverId& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.pace_on(cell, mover);
          });
        });
      },
      "cell"_a, "mover"_a,
      "In millimetres a second; None if the mover has no body or does not fit.");
  type.def(
      "pace_through",
      [](const BoundWorld& holder, const WayId& way, const MoverId& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.pace_through(way, mover);
          });
        });
      },
      "way"_a, "mover"_a, "As `pace_on`, in a way.");
  type.def(
      "time_through",
      [](const BoundWorld& holder, const WayId& way, const MoverId& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.time_through(way, mover);
          });
        });
      },
      "way"_a, "mover"_a, "In milliseconds, with hatches and doors but no waiting.");
  type.def(
      "field",
      [](const BoundWorld& holder, const Goals& goals, const std::optional<MoverId>& mover,
         const Flow& py_flow, const std::optional<double>& py_max_cost,
         const std::optional<Overlay>& py_overlay, const Budget& py_budget) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            FieldOptions options;
            options.flow = py_flow;
            options.max_cost = cost_limit(py_max_cost, step_unit(self, mover));
            options.overlay = pointer_to(py_overlay);
            options.budget = py_budget;
            return new_field(holder, mover, goals, options);
          });
        });
      },
      "goals"_a, nb::kw_only(), "mover"_a = nb::none(), "flow"_a = "towards",
      "max_cost"_a = nb::none(), "overlay"_a = nb::none(), "budget"_a = nb::none(),
      "A new `Field`, computed as by `Field.compute`.\n\n`max_cost`: Dearer cells are left "
      "unreached.\n`budget`: Stop after about this much work; `update` goes on.");
  type.def(
      "sight",
      [](const BoundWorld& holder, const Cell& eye, const Radius& py_radius,
         const Measure& py_measure, const bool& py_light_walls, const double& py_straight_radius,
         const Offset& py_facing, const int& py_cone_width, const bool& py_block_diagonal_gaps,
         const int& py_eye_height, const int& py_opaque_height) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            SightOptions options;
            options.radius = py_radius;
            options.measure = py_measure;
            options.light_walls = py_light_walls;
            options.straight_radius = py_straight_radius;
            options.facing = py_facing;
            options.cone_width = py_cone_width;
            options.block_diagonal_gaps = py_block_diagonal_gaps;
            options.eye_height = py_eye_height;
            options.opaque_height = py_opaque_height;
            return new_sight(holder, eye, options);
          });
        });
      },
      "eye"_a, "radius"_a = nb::none(), nb::kw_only(), "measure"_a = "moves",
      "light_walls"_a = false, "straight_radius"_a = 0, "facing"_a = nb::make_tuple(0, 0),
      "cone_width"_a = 0, "block_diagonal_gaps"_a = false, "eye_height"_a = 0,
      "opaque_height"_a = 0,
      "A new `Sight`, computed from `eye`.\n\n`light_walls`: Also show a wall whose face is seen, "
      "so that rooms are drawn whole.\n`straight_radius`: If above 0, a limit in a straight line, "
      "which need not be whole.\n`facing`: The middle of the cone, in the axes of the grid's "
      "directions.\n`cone_width`: In degrees. 0 and 360 see all round.\n`block_diagonal_gaps`: Do "
      "not see between opaque cells that touch at a corner.\n`eye_height`: If above 0, heights "
      "count, and eyes are this far above the ground.\n`opaque_height`: How tall opaque cells and "
      "edges are. With 0 nobody sees over them.");
  type.def(
      "path",
      [](const BoundWorld& holder, const Cell& start, const Ends& goal,
         const std::optional<MoverId>& mover, const bool& next_to, const std::optional<int>& within,
         const std::optional<double>& py_max_cost, const bool& py_closest,
         const Waypoints& py_waypoints, const std::optional<Overlay>& py_overlay,
         const Lazy<const Landmarks*>& py_landmarks, const Lazy<const Hierarchy*>& py_hierarchy,
         const bool& py_fewest_bends, const double& py_turn_cost, const Offset& py_facing) {
        Call call(holder.has_floors());
        const auto read_landmarks = call.read(py_landmarks);
        const auto read_hierarchy = call.read(py_hierarchy);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            PathOptions options;
            options.max_cost = cost_limit(py_max_cost, step_unit(self, mover));
            options.closest = py_closest;
            options.waypoints = py_waypoints;
            options.overlay = pointer_to(py_overlay);
            options.landmarks = read_landmarks;
            options.hierarchy = read_hierarchy;
            options.fewest_bends = py_fewest_bends;
            options.turn_cost = nearest_cost(py_turn_cost, step_unit(self, mover));
            options.facing = py_facing;
            return find_in(holder, mover, start, {goal.cells, next_to, within}, options);
          });
        });
      },
      "start"_a, "goal"_a, nb::kw_only(), "mover"_a = nb::none(), "next_to"_a = false,
      "within"_a = nb::none(), "max_cost"_a = nb::none(), "closest"_a = false,
      "waypoints"_a = "none", "overlay"_a = nb::none(), "landmarks"_a = nb::none(),
      "hierarchy"_a = nb::none(), "fewest_bends"_a = false, "turn_cost"_a = 0,
      "facing"_a = nb::make_tuple(0, 0),
      "A cheapest route to `goal`, or to the cheapest of several goals.\n\n`next_to` ends beside "
      "the goal, and `within` so many moves from it.\n\n`max_cost`: Dearer routes are not looked "
      "for.\n`closest`: If the goal cannot be reached, end as near to it as "
      "possible.\n`landmarks`: A paused search keeps them alive.\n`hierarchy`: With one, a long "
      "route is far quicker, and may be a little dearer.\n`fewest_bends`: Of the cheapest routes, "
      "take one with the fewest bends.\n`turn_cost`: What it costs to turn from one of the mover's "
      "directions to the next.\n`facing`: The direction that the mover starts in; (0, 0) for any.");
  type.def(
      "paths",
      [](const BoundWorld& holder, const std::vector<Cell>& starts, const std::vector<Cell>& goals,
         const std::optional<MoverId>& mover, const bool& next_to, const std::optional<int>& within,
         const std::optional<double>& py_max_cost, const bool& py_closest,
         const Waypoints& py_waypoints, const std::optional<Overlay>& py_overlay,
         const Lazy<const Landmarks*>& py_landmarks, const Lazy<const Hierarchy*>& py_hierarchy,
         const bool& py_fewest_bends, const double& py_turn_cost, const Offset& py_facing) {
        Call call(holder.has_floors());
        const auto read_landmarks = call.read(py_landmarks);
        const auto read_hierarchy = call.read(py_hierarchy);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            PathOptions options;
            options.max_cost = cost_limit(py_max_cost, step_unit(self, mover));
            options.closest = py_closest;
            options.waypoints = py_waypoints;
            options.overlay = pointer_to(py_overlay);
            options.landmarks = read_landmarks;
            options.hierarchy = read_hierarchy;
            options.fewest_bends = py_fewest_bends;
            options.turn_cost = nearest_cost(py_turn_cost, step_unit(self, mover));
            options.facing = py_facing;
            return find_each_in(holder, mover, starts, {goals, next_to, within}, options);
          });
        });
      },
      "starts"_a, "goals"_a, nb::kw_only(), "mover"_a = nb::none(), "next_to"_a = false,
      "within"_a = nb::none(), "max_cost"_a = nb::none(), "closest"_a = false,
      "waypoints"_a = "none", "overlay"_a = nb::none(), "landmarks"_a = nb::none(),
      "hierarchy"_a = nb::none(), "fewest_bends"_a = false, "turn_cost"_a = 0,
      "facing"_a = nb::make_tuple(0, 0),
      "`path` from each row of `starts` to the same row of `goals`.\n\n`max_cost`: Dearer routes "
      "are not looked for.\n`closest`: If the goal cannot be reached, end as near to it as "
      "possible.\n`landmarks`: A paused search keeps them alive.\n`hierarchy`: With one, a long "
      "route is far quicker, and may be a little dearer.\n`fewest_bends`: Of the cheapest routes, "
      "take one with the fewest bends.\n`turn_cost`: What it costs to turn from one of the mover's "
      "directions to the next.\n`facing`: The direction that the mover starts in; (0, 0) for any.");
}

void define_costlayer(nb::module_& module) {
  nb::class_<BoundCostLayer> type(
      module, "CostLayer",
      "A lasting grid of extra costs and barred cells, which searches, agents and movers may "
      "name.\n\nIt is part of its world, and stays there until `remove`. This object is only a "
      "handle to it.");
  define_copying(type);
  type.def(
      "__init__",
      [](BoundCostLayer* made, const Ref<BoundWorld>& py_world) {
        Call call(false);
        auto& world = call.hold_to_write(py_world);
        new (made) BoundCostLayer{py_world.object->home,
                                  call.run(Pace::brief, [&] { return CostLayer::create(world); })};
      },
      "world"_a, "Add a layer that is 0 everywhere.");
  type.def_static(
      "of",
      [](const Ref<BoundWorld>& py_world, const CostLayerId& id) {
        Call call(false);
        auto& world = call.hold_to_write(py_world);
        return BoundCostLayer{py_world.object->home,
                              call.run(Pace::brief, [&] { return CostLayer::of(world, id); })};
      },
      "world"_a, "id"_a, "A handle to one of the world's `cost_layers`, as after loading.");
  type.def_prop_ro(
      "id",
      [](const BoundCostLayer& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.id();
          });
        });
      },
      nb::rv_policy::move, "What names the layer, in this world and in its saves and copies.");
  type.def(
      "at",
      [](const BoundCostLayer& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.at(cell);
          });
        });
      },
      "cell"_a, "The cell's extra cost, or `forbidden`.");
  type.def(
      "set",
      [](BoundCostLayer& holder, const Cell& cell, const int& extra) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set(cell, extra);
          });
        });
      },
      "cell"_a, "extra"_a, "Give a cell an extra cost, or make it `forbidden`.");
  type.def(
      "set_each",
      [](BoundCostLayer& holder, const std::vector<Surcharge>& cells) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set(cells);
          });
        });
      },
      "cells"_a, "Set many cells. One bad value refuses them all.");
  type.def(
      "fill",
      [](BoundCostLayer& holder, const Rect& area, const int& extra, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.fill(area, extra, floor);
          });
        });
      },
      "area"_a, "extra"_a, "floor"_a = 0, "Set a rectangle.");
  type.def(
      "clear",
      [](BoundCostLayer& holder, const int& extra) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.clear(extra);
          });
        });
      },
      "extra"_a = 0, "Give one value to every cell, on later floors too.");
  type.def(
      "remove",
      [](BoundCostLayer& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove();
          });
        });
      },
      "Take the layer out of its world, unless a mover names it.");
}

void define_regionmap(nb::module_& module) {
  nb::class_<Bound<RegionMap>> type(module, "RegionMap",
                                    "Names the regions of one mover. If doors are walls to that "
                                    "mover, they are a building's rooms.");
  define_copying(type);
  type.def(
      "__init__",
      [](Bound<RegionMap>* made, const Ref<BoundWorld>& py_world,
         const std::optional<MoverId>& mover) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) Bound<RegionMap>{py_world.object->home,
                                    call.run(Pace::brief,
                                             [&] {
                                               check_mover(world, mover);
                                               return RegionMap(world, mover);
                                             }),
                                    mover};
      },
      "world"_a, "mover"_a = nb::none(), "Every read answers for the world as it is then.");
  type.def(
      "name_at",
      [](Bound<RegionMap>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.name_at(cell);
          });
        });
      },
      "cell"_a, "The name of the cell's region, if the mover can stand there.");
  type.def(
      "__contains__",
      [](Bound<RegionMap>& holder, const int& name) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.contains(name);
          });
        });
      },
      "name"_a, "Whether some region has the name.");
  type.def(
      "region",
      [](Bound<RegionMap>& holder, const int& name) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.region(name);
          });
        });
      },
      "name"_a, "The size and bounds of the region with this name.");
  type.def(
      "names",
      [](Bound<RegionMap>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.names();
          });
        });
      },
      "The names of all regions, in order.");
  type.def(
      "cells",
      [](Bound<RegionMap>& holder, const int& name) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.cells(name);
          });
        });
      },
      "name"_a, "The cells of the region with this name.");
  type.def(
      "changed",
      [](Bound<RegionMap>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.changed();
          });
        });
      },
      "The names of the regions that have come, gone, grown or shrunk since `clear_changed`.");
  type.def(
      "clear_changed",
      [](Bound<RegionMap>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.clear_changed();
          });
        });
      },
      "Empty the list of `changed`.");
  type.def(
      "labels",
      [](Bound<RegionMap>& holder, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return labels_of(holder, floor);
          });
        });
      },
      "floor"_a = 0,
      "The name at each position as [y, x], with `NO_REGION` where the mover cannot stand.");
  type.def_prop_ro(
      "mover",
      [](const Bound<RegionMap>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.mover();
          });
        });
      },
      nb::rv_policy::move, "The mover that the map is for.");
  type.def(
      "to_bytes",
      [](const Bound<RegionMap>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save of what `changed` compares with, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const Ref<BoundWorld>& py_world, const std::vector<std::uint8_t>& bytes) {
        Call call(false);
        auto& world = call.hold(py_world);
        return Bound<RegionMap>{py_world.object->home, call.run(Pace::lengthy, [&] {
                                  return RegionMap::from_bytes(world, bytes);
                                })};
      },
      "world"_a, "bytes"_a, "Load a save, onto the world that was saved with it.");
  type.def(
      "copy",
      [](const Bound<RegionMap>& holder, const Ref<BoundWorld>& py_world) {
        Call call(holder.has_floors());
        auto& world = call.hold(py_world);
        return Bound<RegionMap>{py_world.object->home, call.run(Pace::lengthy, holder, [&] {
                                  [[maybe_unused]] auto& self = holder.value;
                                  return self.clone(world);
                                })};
      },
      "world"_a, "A copy, on a copy of its world.");
  type.def(
      "copy_from",
      [](Bound<RegionMap>& holder, const Ref<Bound<RegionMap>>& py_other) {
        Call call(holder.has_floors());
        auto& other = call.hold(py_other);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.copy_from(other);
          });
        });
      },
      "other"_a, "Come level with `other`, after the worlds have.");
}

void define_sight(nb::module_& module) {
  nb::class_<BoundSight> type(module, "Sight", "Symmetric field of view and line of sight.");
  define_copying(type);
  type.def(
      "__init__",
      [](BoundSight* made, const Ref<BoundWorld>& py_world) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made)
            BoundSight{py_world.object->home, call.run(Pace::brief, [&] { return Sight(world); })};
      },
      "world"_a, "It sees nothing until `compute`.");
  type.def(
      "compute",
      [](BoundSight& holder, const Cell& eye, const Radius& py_radius, const Measure& py_measure,
         const bool& py_light_walls, const double& py_straight_radius, const Offset& py_facing,
         const int& py_cone_width, const bool& py_block_diagonal_gaps, const int& py_eye_height,
         const int& py_opaque_height) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            SightOptions options;
            options.radius = py_radius;
            options.measure = py_measure;
            options.light_walls = py_light_walls;
            options.straight_radius = py_straight_radius;
            options.facing = py_facing;
            options.cone_width = py_cone_width;
            options.block_diagonal_gaps = py_block_diagonal_gaps;
            options.eye_height = py_eye_height;
            options.opaque_height = py_opaque_height;
            return compute_view(holder, eye, options);
          });
        });
      },
      "eye"_a, "radius"_a = nb::none(), nb::kw_only(), "measure"_a = "moves",
      "light_walls"_a = false, "straight_radius"_a = 0, "facing"_a = nb::make_tuple(0, 0),
      "cone_width"_a = 0, "block_diagonal_gaps"_a = false, "eye_height"_a = 0,
      "opaque_height"_a = 0,
      "Replace the view with what `eye` sees now.\n\n`light_walls`: Also show a wall whose face is "
      "seen, so that rooms are drawn whole.\n`straight_radius`: If above 0, a limit in a straight "
      "line, which need not be whole.\n`facing`: The middle of the cone, in the axes of the grid's "
      "directions.\n`cone_width`: In degrees. 0 and 360 see all round.\n`block_diagonal_gaps`: Do "
      "not see between opaque cells that touch at a corner.\n`eye_height`: If above 0, heights "
      "count, and eyes are this far above the ground.\n`opaque_height`: How tall opaque cells and "
      "edges are. With 0 nobody sees over them.");
  type.def(
      "is_visible",
      [](const BoundSight& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_visible(cell);
          });
        });
      },
      "cell"_a, "Whether the view holds the cell.");
  type.def_prop_ro(
      "cells",
      [](const BoundSight& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            std::vector<Cell> out;
            perform([&] { return self.visible_cells(out); });
            return out;
          });
        });
      },
      nb::rv_policy::move, "The view, each cell once.");
  type.def_prop_ro(
      "mask",
      [](const BoundSight& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return mask_of(holder);
          });
        });
      },
      nb::rv_policy::move, "The view, as a new [y, x] array over the eye's floor.");
  type.def(
      "sees",
      [](const BoundSight& holder, const Cell& from, const Cell& to, const Radius& py_radius,
         const Measure& py_measure, const bool& py_light_walls, const double& py_straight_radius,
         const Offset& py_facing, const int& py_cone_width, const bool& py_block_diagonal_gaps,
         const int& py_eye_height, const int& py_opaque_height) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            SightOptions options;
            options.radius = py_radius;
            options.measure = py_measure;
            options.light_walls = py_light_walls;
            options.straight_radius = py_straight_radius;
            options.facing = py_facing;
            options.cone_width = py_cone_width;
            options.block_diagonal_gaps = py_block_diagonal_gaps;
            options.eye_height = py_eye_height;
            options.opaque_height = py_opaque_height;
            return self.sees(from, to, options);
          });
        });
      },
      "start"_a, "end"_a, "radius"_a = nb::none(), nb::kw_only(), "measure"_a = "moves",
      "light_walls"_a = false, "straight_radius"_a = 0, "facing"_a = nb::make_tuple(0, 0),
      "cone_width"_a = 0, "block_diagonal_gaps"_a = false, "eye_height"_a = 0,
      "opaque_height"_a = 0,
      "Whether a view computed from the first cell would hold the second.\n\n`light_walls`: Also "
      "show a wall whose face is seen, so that rooms are drawn whole.\n`straight_radius`: If above "
      "0, a limit in a straight line, which need not be whole.\n`facing`: The middle of the cone, "
      "in the axes of the grid's directions.\n`cone_width`: In degrees. 0 and 360 see all "
      "round.\n`block_diagonal_gaps`: Do not see between opaque cells that touch at a "
      "corner.\n`eye_height`: If above 0, heights count, and eyes are this far above the "
      "ground.\n`opaque_height`: How tall opaque cells and edges are. With 0 nobody sees over "
      "them.");
  type.def(
      "sees_each",
      [](const BoundSight& holder, const Cell& start, const std::vector<Cell>& ends,
         const Radius& py_radius, const Measure& py_measure, const bool& py_light_walls,
         const double& py_straight_radius, const Offset& py_facing, const int& py_cone_width,
         const bool& py_block_diagonal_gaps, const int& py_eye_height,
         const int& py_opaque_height) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            SightOptions options;
            options.radius = py_radius;
            options.measure = py_measure;
            options.light_walls = py_light_walls;
            options.straight_radius = py_straight_radius;
            options.facing = py_facing;
            options.cone_width = py_cone_width;
            options.block_diagonal_gaps = py_block_diagonal_gaps;
            options.eye_height = py_eye_height;
            options.opaque_height = py_opaque_height;
            return sees_each(self, start, ends, options);
          });
        });
      },
      "start"_a, "ends"_a, "radius"_a = nb::none(), nb::kw_only(), "measure"_a = "moves",
      "light_walls"_a = false, "straight_radius"_a = 0, "facing"_a = nb::make_tuple(0, 0),
      "cone_width"_a = 0, "block_diagonal_gaps"_a = false, "eye_height"_a = 0,
      "opaque_height"_a = 0,
      "`sees` for each of many cells.\n\n`light_walls`: Also show a wall whose face is seen, so "
      "that rooms are drawn whole.\n`straight_radius`: If above 0, a limit in a straight line, "
      "which need not be whole.\n`facing`: The middle of the cone, in the axes of the grid's "
      "directions.\n`cone_width`: In degrees. 0 and 360 see all round.\n`block_diagonal_gaps`: Do "
      "not see between opaque cells that touch at a corner.\n`eye_height`: If above 0, heights "
      "count, and eyes are this far above the ground.\n`opaque_height`: How tall opaque cells and "
      "edges are. With 0 nobody sees over them.");
  type.def(
      "line",
      [](const BoundSight& holder, const Cell& from, const Cell& to, const Radius& py_radius,
         const Measure& py_measure, const bool& py_light_walls, const double& py_straight_radius,
         const Offset& py_facing, const int& py_cone_width, const bool& py_block_diagonal_gaps,
         const int& py_eye_height, const int& py_opaque_height) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            SightOptions options;
            options.radius = py_radius;
            options.measure = py_measure;
            options.light_walls = py_light_walls;
            options.straight_radius = py_straight_radius;
            options.facing = py_facing;
            options.cone_width = py_cone_width;
            options.block_diagonal_gaps = py_block_diagonal_gaps;
            options.eye_height = py_eye_height;
            options.opaque_height = py_opaque_height;
            std::vector<Cell> out;
            perform([&] { return self.line(from, to, options, out); });
            return out;
          });
        });
      },
      "start"_a, "end"_a, "radius"_a = nb::none(), nb::kw_only(), "measure"_a = "moves",
      "light_walls"_a = false, "straight_radius"_a = 0, "facing"_a = nb::make_tuple(0, 0),
      "cone_width"_a = 0, "block_diagonal_gaps"_a = false, "eye_height"_a = 0,
      "opaque_height"_a = 0,
      "The cells by which the first sees the second, ends included. It is empty if `sees` is "
      "false.\n\n`light_walls`: Also show a wall whose face is seen, so that rooms are drawn "
      "whole.\n`straight_radius`: If above 0, a limit in a straight line, which need not be "
      "whole.\n`facing`: The middle of the cone, in the axes of the grid's "
      "directions.\n`cone_width`: In degrees. 0 and 360 see all round.\n`block_diagonal_gaps`: Do "
      "not see between opaque cells that touch at a corner.\n`eye_height`: If above 0, heights "
      "count, and eyes are this far above the ground.\n`opaque_height`: How tall opaque cells and "
      "edges are. With 0 nobody sees over them.");
  type.def(
      "vantage_cells",
      [](BoundSight& holder, const Cell& target, const int& py_min_radius,
         const Radius& py_max_radius, const Measure& py_measure,
         const std::optional<MoverId>& py_mover, const double& py_straight_radius,
         const bool& py_block_diagonal_gaps, const int& py_eye_height,
         const int& py_opaque_height) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            VantageOptions options;
            options.min_radius = py_min_radius;
            options.max_radius = py_max_radius;
            options.measure = py_measure;
            options.mover = py_mover;
            options.straight_radius = py_straight_radius;
            options.block_diagonal_gaps = py_block_diagonal_gaps;
            options.eye_height = py_eye_height;
            options.opaque_height = py_opaque_height;
            std::vector<Cell> out;
            perform([&] { return self.vantage_cells(target, options, out); });
            return out;
          });
        });
      },
      "target"_a, nb::kw_only(), "min_radius"_a = 1, "max_radius"_a = nb::none(),
      "measure"_a = "moves", "mover"_a = nb::none(), "straight_radius"_a = 0,
      "block_diagonal_gaps"_a = false, "eye_height"_a = 0, "opaque_height"_a = 0,
      "The places to stand that are in range of `target` and see it.\n\n`mover`: Who must be able "
      "to stand there.\n`straight_radius`: If above 0, a limit in a straight line, which need not "
      "be whole.\n`block_diagonal_gaps`: Do not see between opaque cells that touch at a "
      "corner.\n`eye_height`: If above 0, heights count, and eyes are this far above the "
      "ground.\n`opaque_height`: How tall opaque cells and edges are. With 0 nobody sees over "
      "them.");
}

void define_field(nb::module_& module) {
  nb::class_<Bound<Field>> type(
      module, "Field", "A Dijkstra map: for every cell, the cost of getting to the nearest goal.");
  define_copying(type);
  type.def(
      "__init__",
      [](Bound<Field>* made, const Ref<BoundWorld>& py_world, const std::optional<MoverId>& mover) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) Bound<Field>{py_world.object->home,
                                call.run(Pace::brief,
                                         [&] {
                                           check_mover(world, mover);
                                           return Field(world, mover);
                                         }),
                                mover};
      },
      "world"_a, "mover"_a = nb::none(),
      "An empty field. It keeps its memory from one `compute` to the next.");
  type.def(
      "add_goal",
      [](Bound<Field>& holder, const Cell& cell, const double& py_start) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& start = nearest_cost(py_start, holder.unit());
            return self.add_goal(cell, start);
          });
        });
      },
      "cell"_a, "start"_a = 0, "Add a goal, as of the next `update`.");
  type.def(
      "remove_goal",
      [](Bound<Field>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove_goal(cell);
          });
        });
      },
      "cell"_a, "Drop every goal on the cell, as of the next `update`.");
  type.def(
      "update",
      [](Bound<Field>& holder, const Budget& budget) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.update(budget);
          });
        });
      },
      "budget"_a = nb::none(),
      "Repair what edits and new goals have changed, and finish unfinished work.");
  type.def(
      "blend",
      [](Bound<Field>& holder, const Lazy<std::vector<Desire>>& py_desires) {
        Call call(holder.has_floors());
        const auto read_desires = call.read(py_desires);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& desires = read_desires;
            return self.blend(desires);
          });
        });
      },
      "desires"_a, "Become the weighted sum of other fields.");
  type.def(
      "to_bytes",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const Ref<BoundWorld>& py_world, const std::vector<std::uint8_t>& bytes) {
        Call call(false);
        auto& world = call.hold(py_world);
        return Bound<Field>{py_world.object->home, call.run(Pace::lengthy, [&] {
                              return Field::from_bytes(world, bytes);
                            })};
      },
      "world"_a, "bytes"_a, "Load a save, onto a copy of the world that it was made on.");
  type.def(
      "copy",
      [](const Bound<Field>& holder, const Ref<BoundWorld>& py_world) {
        Call call(holder.has_floors());
        auto& world = call.hold(py_world);
        return Bound<Field>{py_world.object->home, call.run(Pace::lengthy, holder, [&] {
                              [[maybe_unused]] auto& self = holder.value;
                              return self.clone(world);
                            })};
      },
      "world"_a, "A copy, on a copy of its world.");
  type.def(
      "copy_from",
      [](Bound<Field>& holder, const Ref<Bound<Field>>& py_other) {
        Call call(holder.has_floors());
        auto& other = call.hold(py_other);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.copy_from(other);
          });
        });
      },
      "other"_a, "Come level with `other`, in time for what differs.");
  type.def_prop_ro(
      "mover",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.mover();
          });
        });
      },
      nb::rv_policy::move, "The mover that the field is for.");
  type.def_prop_ro(
      "goals",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return goals_in_steps(holder);
          });
        });
      },
      nb::rv_policy::move, "The goals in the order of their cells, each with its least start.");
  type.def_prop_ro(
      "flow",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.flow();
          });
        });
      },
      nb::rv_policy::move, "Whether costs are towards the goals or outward from them.");
  type.def_prop_ro(
      "max_cost",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return limit_in_steps(holder);
          });
        });
      },
      nb::rv_policy::move, "The limit that `compute` was given.");
  type.def_prop_ro(
      "overlay",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.overlay();
          });
        });
      },
      nb::rv_policy::move, "The overlay that the field was given.");
  type.def(
      "is_final",
      [](const Bound<Field>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_final(cell);
          });
        });
      },
      "cell"_a, "False for a cell that work cut short by a budget has not settled.");
  type.def(
      "cost",
      [](const Bound<Field>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto cost = settled(self.cost(cell));
            return in_steps(cost, self.step_cost());
          });
        });
      },
      "cell"_a, "The cost to the nearest goal, if there is a way.");
  type.def(
      "next_free",
      [](const Bound<Field>& holder, const Cell& cell,
         const Lazy<std::function<bool(Cell)>>& py_is_free) {
        Call call(holder.has_floors());
        const auto read_is_free = call.read(py_is_free);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& is_free = read_is_free;
            return self.next(cell, is_free);
          });
        });
      },
      "cell"_a, "is_free"_a,
      "The best move to a nearer cell that `is_free` accepts, if there is one.");
  type.def(
      "best_steps",
      [](const Bound<Field>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            std::vector<Cell> out;
            perform([&] { return self.best_steps(cell, out); });
            return out;
          });
        });
      },
      "cell"_a, "Every move that ties for best, `next` first.");
  type.def(
      "route",
      [](const Bound<Field>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            std::vector<Cell> out;
            perform([&] { return self.route(cell, out); });
            return out;
          });
        });
      },
      "cell"_a, "The cell and each `next` after it; empty with no way.");
  type.def(
      "nearest_goal",
      [](const Bound<Field>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.nearest_goal(cell);
          });
        });
      },
      "cell"_a, "The goal that `next` leads to.");
  type.def(
      "farthest",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.farthest();
          });
        });
      },
      "The reached cell with the highest cost.");
  type.def(
      "cells_between",
      [](const Bound<Field>& holder, const double& py_least, const double& py_most) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& least = cost_floor(py_least, self.step_cost());
            const auto& most = cost_limit(py_most, self.step_cost());
            std::vector<Cell> out;
            perform([&] { return self.cells_between(least, most, out); });
            return out;
          });
        });
      },
      "least"_a, "most"_a, "The cells that cost from `least` to `most`, both included.");
  type.def(
      "to_text",
      [](const Bound<Field>& holder, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_text(floor);
          });
        });
      },
      "floor"_a = 0, "The costs in columns: `#` is blocked and `.` unreached.");
  type.def_prop_ro(
      "is_current",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_current();
          });
        });
      },
      nb::rv_policy::move, "Whether `update` has nothing to do.");
  type.def_prop_ro(
      "work_done",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.work_done();
          });
        });
      },
      nb::rv_policy::move, "All the work that this field has ever done.");
  type.def_prop_ro(
      "memory_bytes",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.memory_bytes();
          });
        });
      },
      nb::rv_policy::move, "The memory in use.");
  type.def_prop_ro(
      "step_cost",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.step_cost();
          });
        });
      },
      nb::rv_policy::move, "What one straight step adds to `exact_costs`.");
  type.def(
      "compute",
      [](Bound<Field>& holder, const Goals& goals, const Flow& py_flow,
         const std::optional<double>& py_max_cost, const std::optional<Overlay>& py_overlay,
         const Budget& py_budget) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            FieldOptions options;
            options.flow = py_flow;
            options.max_cost = cost_limit(py_max_cost, holder.unit());
            options.overlay = pointer_to(py_overlay);
            options.budget = py_budget;
            return compute_field(holder, goals, options);
          });
        });
      },
      "goals"_a, nb::kw_only(), "flow"_a = "towards", "max_cost"_a = nb::none(),
      "overlay"_a = nb::none(), "budget"_a = nb::none(),
      "Replace the goals and compute. `goals` is a cell, cells, or a mapping to their own "
      "costs.\n\n`max_cost`: Dearer cells are left unreached.\n`budget`: Stop after about this "
      "much work; `update` goes on.");
  type.def(
      "compute_from_array",
      [](Bound<Field>& holder, const StepSheets& starts, const int& floor, const Flow& py_flow,
         const std::optional<double>& py_max_cost, const std::optional<Overlay>& py_overlay,
         const Budget& py_budget) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            FieldOptions options;
            options.flow = py_flow;
            options.max_cost = cost_limit(py_max_cost, holder.unit());
            options.overlay = pointer_to(py_overlay);
            options.budget = py_budget;
            return compute_from_steps(holder, starts, floor, options);
          });
        });
      },
      "starts"_a, "floor"_a = 0, nb::kw_only(), "flow"_a = "towards", "max_cost"_a = nb::none(),
      "overlay"_a = nb::none(), "budget"_a = nb::none(),
      "Compute from a start value in steps for every cell, as [y, x] or [floor, y, x].\n\nA cell "
      "is no goal if it has inf, or the highest value of an integer array's dtype.\n\n`max_cost`: "
      "Dearer cells are left unreached.\n`budget`: Stop after about this much work; `update` goes "
      "on.");
  type.def(
      "flee_from",
      [](Bound<Field>& holder, const Ref<Bound<Field>>& py_threats,
         const std::pair<int, int>& factor, const bool& py_avoid_threats,
         const std::optional<Overlay>& py_overlay) {
        Call call(holder.has_floors());
        auto& threats = call.hold(py_threats);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            FleeOptions options;
            options.avoid_threats = py_avoid_threats;
            options.overlay = pointer_to(py_overlay);
            return self.flee_from(threats, scaled(options, factor));
          });
        });
      },
      "threats"_a, nb::kw_only(), "factor"_a = nb::make_tuple(6, 5), "avoid_threats"_a = true,
      "overlay"_a = nb::none(),
      "Become a map that leads away from the goals of `threats`: to exits, not "
      "corners.\n\n`factor` is (numerator, denominator); more makes distant exits pull "
      "harder.\n\n`avoid_threats`: Block the cells of the threats themselves.");
  type.def(
      "advance",
      [](const Bound<Field>& holder, const std::vector<Cell>& cells) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return next_each(self, cells);
          });
        });
      },
      "cells"_a, "`next` for each row of `cells`. One that has no move stays as it is.");
  type.def(
      "next_each",
      [](const Bound<Field>& holder, const std::vector<Cell>& cells) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return next_each(self, cells);
          });
        });
      },
      "cells"_a, "The same as `advance`.");
  type.def(
      "cost_each",
      [](const Bound<Field>& holder, const std::vector<Cell>& cells) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return cost_each(self, cells);
          });
        });
      },
      "cells"_a, "`cost` for each row of `cells`, with inf for no way.");
  type.def_prop_ro(
      "distances",
      [](const Bound<Field>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return distances_of(*holder.home, self, 0);
          });
        });
      },
      nb::rv_policy::move,
      "Floor 0 as a new [y, x] array, in steps, with inf where there is no way.");
  type.def(
      "distances_on",
      [](const Bound<Field>& holder, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return distances_of(*holder.home, self, floor);
          });
        });
      },
      "floor"_a, "`distances` for any floor.");
  type.def(
      "exact_costs",
      [](const Bound<Field>& holder, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return costs_of(holder, floor);
          });
        });
      },
      "floor"_a = 0,
      "The exact costs, `step_cost` to a step, with `NO_WAY` where there is no way.");
  type.def(
      "arrows",
      [](const Bound<Field>& holder, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return arrows_of(holder, floor);
          });
        });
      },
      "floor"_a = 0,
      "The move of `next` as [y, x] = (dx, dy); (0, 0) for none, or for taking a way.");
}

void define_hunts(nb::module_& module) {
  nb::class_<Bound<Hunts>> type(
      module, "Hunts",
      "Creatures that hunt each other, sharing one map for each target.\n\nSay what has moved, "
      "call `update` once a frame, then ask for moves.");
  define_copying(type);
  type.def(
      "__init__",
      [](Bound<Hunts>* made, const Ref<BoundWorld>& py_world,
         const std::optional<int>& py_max_steps, const std::size_t& py_max_bytes) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) Bound<Hunts>{py_world.object->home, call.run(Pace::brief, [&] {
                                  HuntOptions options;
                                  options.max_steps = py_max_steps;
                                  options.max_bytes = py_max_bytes;
                                  return Hunts(world, options);
                                })};
      },
      "world"_a, nb::kw_only(), "max_steps"_a = nb::none(), "max_bytes"_a = 67108864,
      "It has no creatures yet.\n\n`max_steps`: A hunter farther than this has no "
      "move.\n`max_bytes`: For the maps that are kept between updates.");
  type.def(
      "add",
      [](Bound<Hunts>& holder, const Cell& at, const std::optional<MoverId>& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.add(at, mover);
          });
        });
      },
      "at"_a, "mover"_a = nb::none(), "Add a creature, and return its id.");
  type.def(
      "move",
      [](Bound<Hunts>& holder, const CreatureId& creature, const Cell& to) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.move(creature, to);
          });
        });
      },
      "creature"_a, "to"_a, "Say where a creature is now.");
  type.def(
      "remove",
      [](Bound<Hunts>& holder, const CreatureId& creature) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove(creature);
          });
        });
      },
      "creature"_a, "Remove a creature; its hunters stop.");
  type.def(
      "hunt",
      [](Bound<Hunts>& holder, const CreatureId& hunter, const CreatureId& target) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.hunt(hunter, target);
          });
        });
      },
      "hunter"_a, "target"_a, "Set one creature on another.");
  type.def(
      "stop",
      [](Bound<Hunts>& holder, const CreatureId& hunter) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.stop(hunter);
          });
        });
      },
      "hunter"_a, "Call a hunter off.");
  type.def(
      "update",
      [](Bound<Hunts>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.update();
          });
        });
      },
      "Bring every map that is needed up to date.");
  type.def(
      "next",
      [](const Bound<Hunts>& holder, const CreatureId& hunter) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.next(hunter);
          });
        });
      },
      "hunter"_a, "The hunter's move, if it has one.");
  type.def(
      "cost",
      [](const Bound<Hunts>& holder, const CreatureId& hunter) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto cost = settled(self.cost(hunter));
            return in_steps(cost, step_unit(holder.world(), self.mover(hunter)));
          });
        });
      },
      "hunter"_a, "The cost to its target, if it has a route.");
  type.def(
      "distances",
      [](const Bound<Hunts>& holder, const CreatureId& hunter, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return hunted_distances(holder, hunter, floor);
          });
        });
      },
      "hunter"_a, "floor"_a = 0,
      "A copy of the map that the hunter follows; None if none is kept.");
  type.def(
      "__contains__",
      [](const Bound<Hunts>& holder, const CreatureId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.contains(id);
          });
        });
      },
      "id"_a, "Whether the id is still in use.");
  type.def_prop_ro(
      "counters",
      [](const Bound<Hunts>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.counters();
          });
        });
      },
      nb::rv_policy::move, "The work done so far, and the memory in use.");
  type.def_prop_ro(
      "options",
      [](const Bound<Hunts>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.options();
          });
        });
      },
      nb::rv_policy::move, "The options that it was made with.");
  type.def_prop_ro(
      "creatures",
      [](const Bound<Hunts>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.creatures();
          });
        });
      },
      nb::rv_policy::move, "The ids of all creatures.");
  type.def(
      "cell",
      [](const Bound<Hunts>& holder, const CreatureId& creature) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.cell(creature);
          });
        });
      },
      "creature"_a, "Where it is, unless it has gone.");
  type.def(
      "mover",
      [](const Bound<Hunts>& holder, const CreatureId& creature) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return std::optional(self.mover(creature));
          });
        });
      },
      "creature"_a, "Its mover, unless either has gone.");
  type.def(
      "target",
      [](const Bound<Hunts>& holder, const CreatureId& hunter) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return std::optional(self.target(hunter));
          });
        });
      },
      "hunter"_a, "The creature that it hunts, if any.");
  type.def(
      "to_bytes",
      [](const Bound<Hunts>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const Ref<BoundWorld>& py_world, const std::vector<std::uint8_t>& bytes) {
        Call call(false);
        auto& world = call.hold(py_world);
        return Bound<Hunts>{py_world.object->home, call.run(Pace::lengthy, [&] {
                              return Hunts::from_bytes(world, bytes);
                            })};
      },
      "world"_a, "bytes"_a, "Load a save, onto the world that was saved with it.");
  type.def(
      "copy",
      [](const Bound<Hunts>& holder, const Ref<BoundWorld>& py_world) {
        Call call(holder.has_floors());
        auto& world = call.hold(py_world);
        return Bound<Hunts>{py_world.object->home, call.run(Pace::lengthy, holder, [&] {
                              [[maybe_unused]] auto& self = holder.value;
                              return self.clone(world);
                            })};
      },
      "world"_a, "A copy, on a copy of its world.");
  type.def(
      "copy_from",
      [](Bound<Hunts>& holder, const Ref<Bound<Hunts>>& py_other) {
        Call call(holder.has_floors());
        auto& other = call.hold(py_other);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.copy_from(other);
          });
        });
      },
      "other"_a, "Come level with `other`, after the worlds have.");
}

void define_scout(nb::module_& module) {
  nb::class_<Bound<Scout>> type(
      module, "Scout", "Finds what is nearest by walking, searching no farther than it must.");
  define_copying(type);
  type.def(
      "__init__",
      [](Bound<Scout>* made, const Ref<BoundWorld>& py_world, const std::optional<MoverId>& mover) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) Bound<Scout>{py_world.object->home,
                                call.run(Pace::brief,
                                         [&] {
                                           check_mover(world, mover);
                                           return Scout(world, mover);
                                         }),
                                mover};
      },
      "world"_a, "mover"_a = nb::none(), "It keeps its memory from one search to the next.");
  type.def(
      "nearest_cells",
      [](Bound<Scout>& holder, const Cell& start,
         const Lazy<std::function<bool(Cell)>>& py_is_wanted, const std::size_t& py_count,
         const std::optional<double>& py_max_cost, const std::optional<Overlay>& py_overlay) {
        Call call(holder.has_floors());
        const auto read_is_wanted = call.read(py_is_wanted);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            ScoutOptions options;
            const auto& is_wanted = read_is_wanted;
            options.count = py_count;
            options.max_cost = cost_limit(py_max_cost, holder.unit());
            options.overlay = pointer_to(py_overlay);
            return nearest_cells(holder, start, is_wanted, options);
          });
        });
      },
      "start"_a, "is_wanted"_a, "count"_a = 1, nb::kw_only(), "max_cost"_a = nb::none(),
      "overlay"_a = nb::none(),
      "Up to `count` cells that `is_wanted` accepts, each with its cost, nearest "
      "first.\n\n`count`: How many to find.\n`max_cost`: Nothing dearer is looked for.");
  type.def(
      "nearest_objects",
      [](Bound<Scout>& holder, const Cell& start, const Lazy<Trees>& py_trees,
         const Lazy<CellOf>& py_cell_of, const std::size_t& py_count,
         const std::optional<double>& py_max_cost, const std::optional<Overlay>& py_overlay) {
        Call call(holder.has_floors());
        const auto read_trees = call.read(py_trees);
        const auto read_cell_of = call.read(py_cell_of);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            ScoutOptions options;
            const auto& trees = read_trees;
            const auto& cell_of = read_cell_of;
            options.count = py_count;
            options.max_cost = cost_limit(py_max_cost, holder.unit());
            options.overlay = pointer_to(py_overlay);
            return nearest_objects(holder, start, trees, cell_of, options);
          });
        });
      },
      "start"_a, "trees"_a, "cell_of"_a, "count"_a = 1, nb::kw_only(), "max_cost"_a = nb::none(),
      "overlay"_a = nb::none(),
      "Up to `count` objects, nearest first.\n\n`trees` has a `KdTree` for each floor, or a "
      "`Quadtree` for each, or None for a floor.\n`cell_of(floor, id)` gives an object's cell, or "
      "None to pass it over.\n\n`count`: How many to find.\n`max_cost`: Nothing dearer is looked "
      "for.");
}

void define_path(nb::module_& module) {
  nb::class_<BoundPath> type(module, "Path", "A route, or why there is none.");
  define_copying(type);
  type.def_prop_ro(
      "cells",
      [](const BoundPath& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.cells;
          });
        });
      },
      nb::rv_policy::move, "Every cell, both ends included; empty if there is no route.");
  type.def_prop_ro(
      "waypoints",
      [](const BoundPath& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.waypoints;
          });
        });
      },
      nb::rv_policy::move, "Some of `cells`, if they were asked for.");
  type.def_prop_ro(
      "goal",
      [](const BoundPath& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.goal;
          });
        });
      },
      nb::rv_policy::move, "The goal that `find_nearest` has found.");
  type.def_prop_ro(
      "status",
      [](const BoundPath& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.status;
          });
        });
      },
      nb::rv_policy::move, "Whether the goal was reached.");
  type.def_prop_ro(
      "reason",
      [](const BoundPath& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.reason;
          });
        });
      },
      nb::rv_policy::move, "Why the goal was not reached.");
  type.def_prop_ro(
      "cost",
      [](const BoundPath& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return holder.steps();
          });
        });
      },
      nb::rv_policy::move, "In steps; inf if there is no route.");
  type.def(
      "__len__",
      [](const BoundPath& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.cells.size();
          });
        });
      },
      "The number of cells, so a path is true if there is a route.");
}

void define_landmarks(nb::module_& module) {
  nb::class_<Bound<Landmarks>> type(module, "Landmarks",
                                    "A table that makes long routes faster to find.");
  define_copying(type);
  type.def(
      "__init__",
      [](Bound<Landmarks>* made, const Ref<BoundWorld>& py_world,
         const std::optional<MoverId>& mover) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) Bound<Landmarks>{py_world.object->home,
                                    call.run(Pace::brief,
                                             [&] {
                                               check_mover(world, mover);
                                               return Landmarks(world, mover);
                                             }),
                                    mover};
      },
      "world"_a, "mover"_a = nb::none(), "Empty until the first `update`.");
  type.def(
      "update",
      [](Bound<Landmarks>& holder, const Budget& budget) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.update(budget);
          });
        });
      },
      "budget"_a = nb::none(), "Catch up with the world.");
  type.def_prop_ro(
      "work_done",
      [](const Bound<Landmarks>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.work_done();
          });
        });
      },
      nb::rv_policy::move, "All the work that `update` has ever done.");
  type.def_prop_ro(
      "is_current",
      [](const Bound<Landmarks>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_current();
          });
        });
      },
      nb::rv_policy::move, "Whether `update` has nothing to do.");
  type.def_prop_ro(
      "is_safe",
      [](const Bound<Landmarks>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_safe();
          });
        });
      },
      nb::rv_policy::move, "False once an edit may have made a route cheaper.");
  type.def_prop_ro(
      "memory_bytes",
      [](const Bound<Landmarks>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.memory_bytes();
          });
        });
      },
      nb::rv_policy::move, "The memory in use.");
}

void define_hierarchy(nb::module_& module) {
  nb::class_<Bound<Hierarchy>> type(
      module, "Hierarchy",
      "A coarse picture of the world, which gives long routes that are nearly the cheapest.");
  define_copying(type);
  type.def(
      "__init__",
      [](Bound<Hierarchy>* made, const Ref<BoundWorld>& py_world,
         const std::optional<MoverId>& mover) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) Bound<Hierarchy>{py_world.object->home,
                                    call.run(Pace::brief,
                                             [&] {
                                               check_mover(world, mover);
                                               return Hierarchy(world, mover);
                                             }),
                                    mover};
      },
      "world"_a, "mover"_a = nb::none(), "Empty until the first `update`.");
  type.def(
      "update",
      [](Bound<Hierarchy>& holder, const Budget& budget) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.update(budget);
          });
        });
      },
      "budget"_a = nb::none(), "Redo what edits have touched.");
  type.def(
      "remember",
      [](Bound<Hierarchy>& holder, const Rect& area, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remember(area, floor);
          });
        });
      },
      "area"_a, "floor"_a = 0,
      "Keep the picture of a chunk that is about to be unloaded, for `estimate` and `outline`.");
  type.def(
      "forget",
      [](Bound<Hierarchy>& holder, const Rect& area, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.forget(area, floor);
          });
        });
      },
      "area"_a, "floor"_a = 0, "Drop what it remembers of a rectangle.");
  type.def(
      "to_bytes",
      [](const Bound<Hierarchy>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save of what it remembers, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const Ref<BoundWorld>& py_world, const std::vector<std::uint8_t>& bytes) {
        Call call(false);
        auto& world = call.hold(py_world);
        return Bound<Hierarchy>{py_world.object->home, call.run(Pace::lengthy, [&] {
                                  return Hierarchy::from_bytes(world, bytes);
                                })};
      },
      "world"_a, "bytes"_a, "Load a save. Call `update` next.");
  type.def_prop_ro(
      "is_current",
      [](const Bound<Hierarchy>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_current();
          });
        });
      },
      nb::rv_policy::move, "Whether `update` has nothing to do.");
  type.def_prop_ro(
      "work_done",
      [](const Bound<Hierarchy>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.work_done();
          });
        });
      },
      nb::rv_policy::move, "All the work that `update` has ever done.");
  type.def_prop_ro(
      "memory_bytes",
      [](const Bound<Hierarchy>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.memory_bytes();
          });
        });
      },
      nb::rv_policy::move, "The memory in use.");
}

void define_goalset(nb::module_& module) {
  nb::class_<Bound<GoalSet>> type(module, "GoalSet",
                                  "The cells of all the things of one kind, for "
                                  "`Finder.find_nearest`. A cell may hold several.");
  define_copying(type);
  type.def(
      "__init__",
      [](Bound<GoalSet>* made, const Ref<BoundWorld>& py_world, const bool& py_next_to,
         const std::optional<int>& py_within) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) Bound<GoalSet>{py_world.object->home, call.run(Pace::brief, [&] {
                                    GoalSetOptions options;
                                    options.next_to = py_next_to;
                                    options.within = py_within;
                                    return GoalSet::create(world, options);
                                  })};
      },
      "world"_a, nb::kw_only(), "next_to"_a = false, "within"_a = nb::none(),
      "It has no goals yet.\n\n`next_to`: End beside it.\n`within`: End so many moves from it.");
  type.def(
      "add",
      [](Bound<GoalSet>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.add(cell);
          });
        });
      },
      "cell"_a, "Add one goal. Its cell may be blocked.");
  type.def(
      "add_each",
      [](Bound<GoalSet>& holder, const std::vector<Cell>& cells) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.add_each(cells);
          });
        });
      },
      "cells"_a, "Add many. One bad cell refuses them all.");
  type.def(
      "remove",
      [](Bound<GoalSet>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove(cell);
          });
        });
      },
      "cell"_a, "Remove one of the goals on a cell.");
  type.def(
      "clear",
      [](Bound<GoalSet>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.clear();
          });
        });
      },
      "Remove every goal.");
  type.def(
      "count",
      [](const Bound<GoalSet>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.count(cell);
          });
        });
      },
      "cell"_a, "The number of goals on one cell.");
  type.def_prop_ro(
      "size",
      [](const Bound<GoalSet>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.size();
          });
        });
      },
      nb::rv_policy::move, "The number of goals.");
  type.def_prop_ro(
      "cells",
      [](const Bound<GoalSet>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.cells();
          });
        });
      },
      nb::rv_policy::move, "The cell of each goal, in order.");
  type.def_prop_ro(
      "next_to",
      [](const Bound<GoalSet>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.options().next_to;
          });
        });
      },
      nb::rv_policy::move, "Whether a route ends beside its goal.");
  type.def_prop_ro(
      "within",
      [](const Bound<GoalSet>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.options().within;
          });
        });
      },
      nb::rv_policy::move, "How many moves from its goal a route ends, if that was given.");
  type.def(
      "to_bytes",
      [](const Bound<GoalSet>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const Ref<BoundWorld>& py_world, const std::vector<std::uint8_t>& bytes) {
        Call call(false);
        auto& world = call.hold(py_world);
        return Bound<GoalSet>{py_world.object->home, call.run(Pace::lengthy, [&] {
                                return GoalSet::from_bytes(world, bytes);
                              })};
      },
      "world"_a, "bytes"_a, "Load a save, onto the world that was saved with it.");
  type.def(
      "copy",
      [](const Bound<GoalSet>& holder, const Ref<BoundWorld>& py_world) {
        Call call(holder.has_floors());
        auto& world = call.hold(py_world);
        return Bound<GoalSet>{py_world.object->home, call.run(Pace::lengthy, holder, [&] {
                                [[maybe_unused]] auto& self = holder.value;
                                return self.clone(world);
                              })};
      },
      "world"_a, "A copy, on a copy of its world.");
  type.def(
      "copy_from",
      [](Bound<GoalSet>& holder, const Ref<Bound<GoalSet>>& py_other) {
        Call call(holder.has_floors());
        auto& other = call.hold(py_other);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.copy_from(other);
          });
        });
      },
      "other"_a, "Come level with `other`, after the worlds have.");
}

void define_finder(nb::module_& module) {
  nb::class_<BoundFinder> type(
      module, "Finder",
      "Finds cheapest routes for one mover, with budgets and checks of old routes.",
      collectable<BoundFinder>());
  define_copying(type);
  type.def(
      "__init__",
      [](BoundFinder* made, const Ref<BoundWorld>& py_world, const std::optional<MoverId>& mover) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) BoundFinder{py_world.object->home,
                               call.run(Pace::brief,
                                        [&] {
                                          check_mover(world, mover);
                                          return Finder(world, mover);
                                        }),
                               mover};
      },
      "world"_a, "mover"_a = nb::none(), "It keeps its memory from one search to the next.");
  type.def_prop_ro(
      "work_done",
      [](const BoundFinder& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.work_done();
          });
        });
      },
      nb::rv_policy::move, "All the work of its searches with a budget, and some of the others'.");
  type.def(
      "can_walk_straight",
      [](const BoundFinder& holder, const Cell& from, const Cell& to) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.can_walk_straight(from, to);
          });
        });
      },
      "start"_a, "end"_a,
      "Whether the line between the centres of two cells touches no wall and no barred edge.");
  type.def(
      "estimate",
      [](BoundFinder& holder, const Cell& from, const Cell& to,
         const Ref<Bound<Hierarchy>>& py_hierarchy) {
        Call call(holder.has_floors());
        auto& hierarchy = call.hold(py_hierarchy);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto cost = settled(unpaused(holder, self.estimate(from, to, hierarchy)));
            return in_steps(cost, holder.unit());
          });
        });
      },
      "start"_a, "end"_a, "hierarchy"_a,
      "The cost of some route, from the hierarchy alone. It is no less than the cheapest.");
  type.def(
      "outline",
      [](BoundFinder& holder, const Cell& from, const Cell& to,
         const Ref<Bound<Hierarchy>>& py_hierarchy, const int& spacing) {
        Call call(holder.has_floors());
        auto& hierarchy = call.hold(py_hierarchy);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            std::vector<Cell> out;
            perform(
                [&] { return unpaused(holder, self.outline(from, to, hierarchy, spacing, out)); });
            return out;
          });
        });
      },
      "start"_a, "end"_a, "hierarchy"_a, "spacing"_a = 64,
      "Stops along that route, about `spacing` cells apart, up to the goal; none with no route.");
  type.def(
      "find",
      [](BoundFinder& holder, const Cell& start, const Ends& goal, const bool& next_to,
         const std::optional<int>& within, const std::optional<double>& py_max_cost,
         const bool& py_closest, const Waypoints& py_waypoints,
         const std::optional<Overlay>& py_overlay, const Lazy<const Landmarks*>& py_landmarks,
         const Budget& py_budget, const Lazy<const Hierarchy*>& py_hierarchy,
         const bool& py_fewest_bends, const double& py_turn_cost, const Offset& py_facing) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, 0);
        const auto read_landmarks = call.read(py_landmarks);
        const auto read_hierarchy = call.read(py_hierarchy);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            PathOptions options;
            options.max_cost = cost_limit(py_max_cost, holder.unit());
            options.closest = py_closest;
            options.waypoints = py_waypoints;
            options.overlay = pointer_to(py_overlay);
            options.landmarks = read_landmarks;
            options.budget = py_budget;
            options.hierarchy = read_hierarchy;
            options.fewest_bends = py_fewest_bends;
            options.turn_cost = nearest_cost(py_turn_cost, holder.unit());
            options.facing = py_facing;
            return find_with(holder, start, {goal.cells, next_to, within}, options);
          });
        });
      },
      "start"_a, "goal"_a, nb::kw_only(), "next_to"_a = false, "within"_a = nb::none(),
      "max_cost"_a = nb::none(), "closest"_a = false, "waypoints"_a = "none",
      "overlay"_a = nb::none(), "landmarks"_a = nb::none(), "budget"_a = nb::none(),
      "hierarchy"_a = nb::none(), "fewest_bends"_a = false, "turn_cost"_a = 0,
      "facing"_a = nb::make_tuple(0, 0),
      "As `World.path`.\n\n`max_cost`: Dearer routes are not looked for.\n`closest`: If the goal "
      "cannot be reached, end as near to it as possible.\n`landmarks`: A paused search keeps them "
      "alive.\n`budget`: Stop after about this much work; `resume` goes on.\n`hierarchy`: With "
      "one, a long route is far quicker, and may be a little dearer.\n`fewest_bends`: Of the "
      "cheapest routes, take one with the fewest bends.\n`turn_cost`: What it costs to turn from "
      "one of the mover's directions to the next.\n`facing`: The direction that the mover starts "
      "in; (0, 0) for any.");
  type.def(
      "find_nearest",
      [](BoundFinder& holder, const Cell& start, const Ref<Bound<GoalSet>>& py_goals,
         const std::optional<double>& py_max_cost, const Waypoints& py_waypoints,
         const std::optional<Overlay>& py_overlay, const Budget& py_budget,
         const bool& py_fewest_bends, const double& py_turn_cost, const Offset& py_facing) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, 0);
        auto& goals = call.hold(py_goals);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            PathOptions options;
            options.max_cost = cost_limit(py_max_cost, holder.unit());
            options.waypoints = py_waypoints;
            options.overlay = pointer_to(py_overlay);
            options.budget = py_budget;
            options.fewest_bends = py_fewest_bends;
            options.turn_cost = nearest_cost(py_turn_cost, holder.unit());
            options.facing = py_facing;
            return find_nearest_with(holder, start, goals, options);
          });
        });
      },
      "start"_a, "goals"_a, nb::kw_only(), "max_cost"_a = nb::none(), "waypoints"_a = "none",
      "overlay"_a = nb::none(), "budget"_a = nb::none(), "fewest_bends"_a = false,
      "turn_cost"_a = 0, "facing"_a = nb::make_tuple(0, 0),
      "A cheapest route to any of the goals. The path's `goal` says which.\n\n`max_cost`: Dearer "
      "routes are not looked for.\n`budget`: Stop after about this much work; `resume` goes "
      "on.\n`fewest_bends`: Of the cheapest routes, take one with the fewest bends.\n`turn_cost`: "
      "What it costs to turn from one of the mover's directions to the next.\n`facing`: The "
      "direction that the mover starts in; (0, 0) for any.");
  type.def(
      "resume",
      [](BoundFinder& holder, const Budget& budget) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return resume_search(holder, budget);
          });
        });
      },
      "budget"_a = nb::none(), "Go on with the last search, whose status was 'budget_spent'.");
  type.def(
      "first_broken_step",
      [](const BoundFinder& holder, const Ref<BoundPath>& py_path) {
        Call call(holder.has_floors());
        auto& path = call.hold_to_write(py_path);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.first_broken_step(path);
          });
        });
      },
      "path"_a, "The index of the first cell that edits have cut off; None if the route is whole.");
}

void define_turnlayers(nb::module_& module) {
  nb::class_<Bound<TurnLayers>> type(
      module, "TurnLayers",
      "Values for single tiles, which override the terrain's.\n\nA behaviour or a zone is given by "
      "its place in its enumeration.");
  define_copying(type);
  type.def(
      "__init__",
      [](Bound<TurnLayers>* made, const Ref<BoundWorld>& py_world) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) Bound<TurnLayers>{py_world.object->home,
                                     call.run(Pace::brief, [&] { return TurnLayers(world); })};
      },
      "world"_a, "No tile has a value yet.");
  type.def(
      "set",
      [](Bound<TurnLayers>& holder, const TurnLayer& layer, const Cell& cell, const int& value) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set(layer, cell, value);
          });
        });
      },
      "layer"_a, "cell"_a, "value"_a, "Set one tile.");
  type.def(
      "get",
      [](const Bound<TurnLayers>& holder, const TurnLayer& layer, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.get(layer, cell);
          });
        });
      },
      "layer"_a, "cell"_a, "The tile's value, if it was ever set.");
  type.def(
      "clear",
      [](Bound<TurnLayers>& holder, const TurnLayer& layer) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.clear(layer);
          });
        });
      },
      "layer"_a, "Forget the layer on every floor.");
  type.def(
      "to_bytes",
      [](const Bound<TurnLayers>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const Ref<BoundWorld>& py_world, const std::vector<std::uint8_t>& bytes) {
        Call call(false);
        auto& world = call.hold(py_world);
        return Bound<TurnLayers>{py_world.object->home, call.run(Pace::lengthy, [&] {
                                   return TurnLayers::from_bytes(world, bytes);
                                 })};
      },
      "world"_a, "bytes"_a, "Load a save, onto the world that was saved with it.");
  type.def(
      "copy",
      [](const Bound<TurnLayers>& holder, const Ref<BoundWorld>& py_world) {
        Call call(holder.has_floors());
        auto& world = call.hold(py_world);
        return Bound<TurnLayers>{py_world.object->home, call.run(Pace::lengthy, holder, [&] {
                                   [[maybe_unused]] auto& self = holder.value;
                                   return self.clone(world);
                                 })};
      },
      "world"_a, "A copy, on a copy of its world.");
  type.def(
      "copy_from",
      [](Bound<TurnLayers>& holder, const Ref<Bound<TurnLayers>>& py_other) {
        Call call(holder.has_floors());
        auto& other = call.hold(py_other);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.copy_from(other);
          });
        });
      },
      "other"_a, "Come level with `other`, after the worlds have.");
}

void define_turnsearch(nb::module_& module) {
  nb::class_<BoundSearch> type(module, "TurnSearch", "Movement by turns and move points.",
                               collectable<BoundSearch>());
  define_copying(type);
  type.def(
      "__init__",
      [](BoundSearch* made, const Ref<BoundWorld>& py_world) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) BoundSearch{py_world.object->home,
                               call.run(Pace::brief, [&] { return TurnSearch(world); })};
      },
      "world"_a, "It keeps its memory from one query to the next.");
  type.def(
      "position",
      [](BoundSearch& holder, const Unit& unit, const Cell& goal,
         const Lazy<std::optional<TurnOptions>>& py_options) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, 0);
        const auto read_options = call.read(py_options);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& options = or_default(read_options);
            return self.position(unit, goal, options);
          });
        });
      },
      "unit"_a, "goal"_a, "options"_a = nb::none(),
      "Where the best path to `goal` would end, if there is one.");
  type.def(
      "arrivals",
      [](BoundSearch& holder, const std::vector<Unit>& units, const Cell& target,
         const Lazy<std::optional<TurnOptions>>& py_options) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, 0);
        const auto read_options = call.read(py_options);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& options = or_default(read_options);
            return self.arrivals(units, target, options);
          });
        });
      },
      "units"_a, "target"_a, "options"_a = nb::none(), "How soon each unit can reach `target`.");
  type.def(
      "range",
      [](BoundSearch& holder, const Unit& unit,
         const Lazy<std::optional<TurnOptions>>& py_options) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, 0);
        const auto read_options = call.read(py_options);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& options = or_default(read_options);
            return self.range(unit, options);
          });
        });
      },
      "unit"_a, "options"_a = nb::none(),
      "This turn's tiles in order of cost, with those that the unit can only pass through.");
  type.def(
      "threats",
      [](BoundSearch& holder, const std::vector<Unit>& enemies,
         const Lazy<std::optional<TurnOptions>>& py_options,
         const Lazy<std::function<bool(Cell, Cell)>>& py_can_hit) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, 0);
        const auto read_options = call.read(py_options);
        const auto read_can_hit = call.read(py_can_hit);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& options = or_default(read_options);
            const auto& can_hit = read_can_hit;
            return threats_of(self, enemies, can_hit, options);
          });
        });
      },
      "enemies"_a, "options"_a = nb::none(), "can_hit"_a = nb::none(),
      "Every tile that an enemy can strike this turn, if `can_hit` agrees.");
  type.def(
      "strikes",
      [](BoundSearch& holder, const std::vector<Unit>& enemies,
         const Lazy<std::optional<TurnOptions>>& py_options,
         const Lazy<std::function<bool(Cell, Cell)>>& py_can_hit) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, 0);
        const auto read_options = call.read(py_options);
        const auto read_can_hit = call.read(py_can_hit);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& options = or_default(read_options);
            const auto& can_hit = read_can_hit;
            return strikes_of(self, enemies, can_hit, options);
          });
        });
      },
      "enemies"_a, "options"_a = nb::none(), "can_hit"_a = nb::none(),
      "The same threats, with who makes each and from where.");
  type.def(
      "attack_tiles",
      [](BoundSearch& holder, const Unit& unit, const Lazy<Wanted>& py_tiles,
         const Lazy<std::optional<TurnOptions>>& py_options) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, 0);
        const auto read_tiles = call.read(py_tiles);
        const auto read_options = call.read(py_options);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& tiles = read_tiles;
            const auto& options = or_default(read_options);
            return attack_tiles(self, unit, tiles, options);
          });
        });
      },
      "unit"_a, "tiles"_a, "options"_a = nb::none(),
      "The tiles of its range where it may stop, among cells or those a function accepts.");
  type.def(
      "walk",
      [](BoundSearch& holder, const Unit& unit, const TurnPath& plan,
         const Lazy<std::optional<TurnOptions>>& py_options) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, 0);
        const auto read_options = call.read(py_options);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& options = or_default(read_options);
            return self.walk(unit, plan, options);
          });
        });
      },
      "unit"_a, "plan"_a, "options"_a = nb::none(),
      "This turn's part of a planned path, on the true map, without fog.");
  type.def(
      "table",
      [](BoundSearch& holder, const Unit& unit, const Lazy<std::optional<TurnOptions>>& py_options,
         const int& floor) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, 0);
        const auto read_options = call.read(py_options);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& options = or_default(read_options);
            return tabulate(holder, unit, options, floor);
          });
        });
      },
      "unit"_a, "options"_a = nb::none(), "floor"_a = 0,
      "All of `explore` on one floor, as arrays.");
  type.def(
      "path_to",
      [](const BoundSearch& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.path_to(cell);
          });
        });
      },
      "cell"_a, "The path to a tile that the last query reported, without searching.");
  type.def(
      "outline",
      [](BoundSearch& holder, const bool& stops_only) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.outline(stops_only);
          });
        });
      },
      "stops_only"_a = false, "The rim of the tiles that the last query reported.");
  type.def(
      "status",
      [](const BoundSearch& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.status();
          });
        });
      },
      "Fail, with the cause, if `path_to` and `outline` have no current query to read.");
  type.def_prop_ro(
      "work_done",
      [](const BoundSearch& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.work_done();
          });
        });
      },
      nb::rv_policy::move, "All the work that its queries have done.");
}

void define_crowd(nb::module_& module) {
  nb::class_<Bound<Crowd>> type(
      module, "Crowd", "Agents that move together, and never share a cell or pass each other.",
      collectable<Bound<Crowd>>());
  define_copying(type);
  type.def(
      "__init__",
      [](Bound<Crowd>* made, const Ref<BoundWorld>& py_world,
         const std::optional<CrowdOptions>& py_options) {
        Call call(false);
        auto& world = call.hold(py_world);
        new (made) Bound<Crowd>{py_world.object->home, call.run(Pace::brief, [&] {
                                  const auto& options = or_default(py_options);
                                  return crowd_with(world, options);
                                })};
      },
      "world"_a, "options"_a = nb::none(), "It has no agents yet.");
  type.def(
      "set_options",
      [](Bound<Crowd>& holder, const std::optional<CrowdOptions>& py_options) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& options = or_default(py_options);
            return self.set_options(options);
          });
        });
      },
      "options"_a = nb::none(), "Change the options.");
  type.def_prop_ro(
      "options",
      [](const Bound<Crowd>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.options();
          });
        });
      },
      nb::rv_policy::move, "The options in force.");
  type.def(
      "add",
      [](Bound<Crowd>& holder, const Cell& cell, const std::optional<Agent>& py_agent,
         const std::optional<MoverId>& mover) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& agent = or_default(py_agent);
            return self.add(cell, agent, mover);
          });
        });
      },
      "cell"_a, "agent"_a = nb::none(), "mover"_a = nb::none(),
      "Add an agent on a free cell, and return its id.");
  type.def(
      "replace",
      [](Bound<Crowd>& holder, const AgentId& id, const std::optional<Agent>& py_agent) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            const auto& agent = or_default(py_agent);
            return self.replace(id, agent);
          });
        });
      },
      "id"_a, "agent"_a = nb::none(), "Set its priority, speed and team.");
  type.def(
      "set_layers",
      [](Bound<Crowd>& holder, const AgentId& id, const std::vector<LayerWeight>& layers) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_layers(id, layers);
          });
        });
      },
      "id"_a, "layers"_a,
      "Make it plan under these cost layers, and keep off the cells that they bar.");
  type.def(
      "layers",
      [](const Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.layers(id);
          });
        });
      },
      "id"_a, "What `set_layers` has given it.");
  type.def(
      "place",
      [](Bound<Crowd>& holder, const AgentId& id, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.place(id, cell);
          });
        });
      },
      "id"_a, "cell"_a, "Make a move that the game has chosen.");
  type.def(
      "withdraw",
      [](Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.withdraw(id);
          });
        });
      },
      "id"_a, "Free its cells until it is placed again.");
  type.def(
      "remove",
      [](Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, id.slot);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove(id);
          });
        });
      },
      "id"_a, "Remove an agent.");
  type.def(
      "go_to",
      [](Bound<Crowd>& holder, const AgentId& id, const Ends& goal, const bool& next_to,
         const std::optional<int>& within) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, id.slot);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.go_to(id, destination_of({goal.cells, next_to, within}));
          });
        });
      },
      "id"_a, "goal"_a, nb::kw_only(), "next_to"_a = false, "within"_a = nb::none(),
      "Send an agent to a goal, named as for `World.path`. An order lasts until the next.");
  type.def(
      "go_next_to",
      [](Bound<Crowd>& holder, const AgentId& id, const Cell& target) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, id.slot);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.go_next_to(id, target);
          });
        });
      },
      "id"_a, "target"_a, "Send it to any cell beside `target`.");
  type.def(
      "hunt",
      [](Bound<Crowd>& holder, const AgentId& id, const AgentId& target) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, id.slot);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.hunt(id, target);
          });
        });
      },
      "id"_a, "target"_a, "Send it to any cell beside another agent, wherever that goes.");
  type.def(
      "follow",
      [](Bound<Crowd>& holder, const AgentId& id, const Ref<Bound<Field>>& py_field) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, id.slot);
        auto& field = call.hold(py_field);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.follow(id, field);
          });
        });
      },
      "id"_a, "field"_a,
      "Send it down a field for its mover. The crowd keeps it alive, and the game up to date.");
  type.def(
      "stop",
      [](Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, id.slot);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.stop(id);
          });
        });
      },
      "id"_a, "End its order.");
  type.def(
      "send_group",
      [](Bound<Crowd>& holder, const std::vector<AgentId>& ids, const Ends& goal,
         const bool& next_to, const std::optional<int>& within) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.send_group(ids, destination_of({goal.cells, next_to, within}));
          });
        });
      },
      "ids"_a, "goal"_a, nb::kw_only(), "next_to"_a = false, "within"_a = nb::none(),
      "March agents as a body to one place. They spread out round it, and all arrive.");
  type.def(
      "step",
      [](Bound<Crowd>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.step();
          });
        });
      },
      "Move every agent by at most one cell, all at once, and report on each.");
  type.def(
      "advance",
      [](Bound<Crowd>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return column_of(self.step(), &AgentMove::to);
          });
        });
      },
      "`step`, reporting only where each agent now is, as an array.");
  type.def(
      "step_one",
      [](Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.step(id);
          });
        });
      },
      "id"_a, "One agent's turn. Its report is first, then those of any agents that it displaced.");
  type.def(
      "agent",
      [](const Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.agent(id);
          });
        });
      },
      "id"_a, "Its priority, speed and team; None if it has gone.");
  type.def(
      "cell",
      [](const Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.cell(id);
          });
        });
      },
      "id"_a, "Where it is; None if it has gone or is off the map.");
  type.def(
      "__contains__",
      [](const Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.contains(id);
          });
        });
      },
      "id"_a, "Whether the id is still in use.");
  type.def(
      "__len__",
      [](const Bound<Crowd>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.size();
          });
        });
      },
      "The number of agents.");
  type.def_prop_ro(
      "agents",
      [](const Bound<Crowd>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.agents();
          });
        });
      },
      nb::rv_policy::move, "The ids of all agents, in the order of a step's results.");
  type.def(
      "mover",
      [](const Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return std::optional(self.mover(id));
          });
        });
      },
      "id"_a, "Its mover, unless either has gone.");
  type.def(
      "order",
      [](const Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.order(id);
          });
        });
      },
      "id"_a, "Its order, if that still stands.");
  type.def(
      "is_following",
      [](const Bound<Crowd>& holder, const AgentId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_following(id);
          });
        });
      },
      "id"_a, "Whether it follows a field. After loading, `follow` must give it the loaded one.");
  type.def(
      "agent_at",
      [](const Bound<Crowd>& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return std::optional(self.agent_at(cell));
          });
        });
      },
      "cell"_a, "The agent that covers the cell, if any.");
  type.def_prop_ro(
      "work_done",
      [](const Bound<Crowd>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.work_done();
          });
        });
      },
      nb::rv_policy::move, "All the work that steps with a budget have spent.");
  type.def(
      "to_bytes",
      [](const Bound<Crowd>& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const Ref<BoundWorld>& py_world, const std::vector<std::uint8_t>& bytes) {
        Call call(false);
        auto& world = call.hold(py_world);
        return Bound<Crowd>{py_world.object->home, call.run(Pace::lengthy, [&] {
                              return Crowd::from_bytes(world, bytes);
                            })};
      },
      "world"_a, "bytes"_a, "Load a save, onto the world that was saved with it.");
  type.def(
      "copy",
      [](const Bound<Crowd>& holder, const Ref<BoundWorld>& py_world) {
        Call call(holder.has_floors());
        auto& world = call.hold(py_world);
        auto copy = Bound<Crowd>{py_world.object->home, call.run(Pace::lengthy, holder, [&] {
                                   [[maybe_unused]] auto& self = holder.value;
                                   return self.clone(world);
                                 })};
        copy.kept = holder.kept.copy();
        return copy;
      },
      "world"_a, "A copy, on a copy of its world.");
  type.def(
      "copy_from",
      [](Bound<Crowd>& holder, const Ref<Bound<Crowd>>& py_other) {
        Call call(holder.has_floors());
        auto& other = call.hold(py_other);
        call.run(Pace::lengthy, holder, [&] {
          [[maybe_unused]] auto& self = holder.value;
          return self.copy_from(other);
        });
        keep_fields_of(holder, *py_other.object);
      },
      "other"_a, "Come level with `other`, after the worlds have.");
}

void define_pursuit(nb::module_& module) {
  nb::class_<BoundPursuit> type(
      module, "Pursuit",
      "Monsters that follow one party from floor to floor, by the ways that they fit.",
      collectable<BoundPursuit>());
  define_copying(type);
  type.def(
      "__init__",
      [](BoundPursuit* made, const Ref<BoundWorld>& py_world,
         const std::optional<PursuitOptions>& py_options,
         const std::optional<PursuitState>& state) {
        Call call(false);
        auto& world = call.hold_to_write(py_world);
        new (made) BoundPursuit{py_world.object->home, call.run(Pace::lengthy, [&] {
                                  const auto& options = or_default(py_options);
                                  return state ? Pursuit::from_save(world, *state, options)
                                               : Pursuit::create(world, options);
                                })};
      },
      "world"_a, "options"_a = nb::none(), nb::kw_only(), "state"_a = nb::none(),
      "A new chase, or one that goes on from a saved `state`.");
  type.def(
      "save",
      [](const BoundPursuit& holder) {
        Call call(Floors::always);
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.save();
          });
        });
      },
      "The chase as plain data, for `pickle` or `write_chase_save`.");
  type.def(
      "restore",
      [](BoundPursuit& holder, const PursuitState& state) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.restore(state);
          });
        });
      },
      "state"_a, "Replace the chase, and set the hatches.");
  type.def(
      "step",
      [](BoundPursuit& holder, const std::int64_t& elapsed) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return (take(self.step(elapsed)), self.events());
          });
        });
      },
      "elapsed"_a, "Go on by so many milliseconds, and return what happened, in order.");
  type.def(
      "to_bytes",
      [](const BoundPursuit& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.to_bytes();
          });
        });
      },
      "A save, which `from_bytes` loads.");
  type.def_static(
      "from_bytes",
      [](const Ref<BoundWorld>& py_world, const std::vector<std::uint8_t>& bytes) {
        Call call(false);
        auto& world = call.hold_to_write(py_world);
        return BoundPursuit{py_world.object->home, call.run(Pace::lengthy, [&] {
                              return Pursuit::from_bytes(world, bytes);
                            })};
      },
      "world"_a, "bytes"_a, "Load a save, onto the world that was saved with it.");
  type.def(
      "copy_onto",
      [](const BoundPursuit& holder, const Ref<BoundWorld>& py_world) {
        Call call(holder.has_floors());
        auto& world = call.hold_to_write(py_world);
        auto copy = BoundPursuit{py_world.object->home, call.run(Pace::lengthy, holder, [&] {
                                   [[maybe_unused]] auto& self = holder.value;
                                   return self.clone(world);
                                 })};
        copy.kept = holder.kept.copy();
        return copy;
      },
      "world"_a, "A copy, on a copy of its world.");
  type.def(
      "copy_from",
      [](BoundPursuit& holder, const Ref<BoundPursuit>& py_other) {
        Call call(holder.has_floors());
        auto& other = call.hold(py_other);
        call.run(Pace::lengthy, holder, [&] {
          [[maybe_unused]] auto& self = holder.value;
          return self.copy_from(other);
        });
        keep_fields_of(holder, *py_other.object);
      },
      "other"_a, "Come level with `other`, after the worlds have.");
  type.def_prop_ro(
      "options",
      [](const BoundPursuit& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.options();
          });
        });
      },
      nb::rv_policy::move, "The options that it was made with.");
  type.def(
      "move_party",
      [](BoundPursuit& holder, const Cell& to, const WayId& by) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.move_party(to, by);
          });
        });
      },
      "to"_a, "by"_a = nb::none(),
      "Put the party on a cell. On a change of floor, `by` is the way that it took.");
  type.def_prop_ro(
      "party",
      [](const BoundPursuit& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.party();
          });
        });
      },
      nb::rv_policy::move, "Where the party is, once it has been placed.");
  type.def(
      "add",
      [](BoundPursuit& holder, const Hunter& hunter) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.add(hunter);
          });
        });
      },
      "hunter"_a, "Add a hunter, and return its id.");
  type.def(
      "move",
      [](BoundPursuit& holder, const HunterId& hunter, const Cell& to) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.move(hunter, to);
          });
        });
      },
      "hunter"_a, "to"_a, "Report where the game has put a hunter.");
  type.def(
      "remove",
      [](BoundPursuit& holder, const HunterId& hunter) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, hunter.slot);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.remove(hunter);
          });
        });
      },
      "hunter"_a, "Remove a hunter, wherever it is.");
  type.def(
      "hunt",
      [](BoundPursuit& holder, const HunterId& hunter) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, hunter.slot);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.hunt(hunter);
          });
        });
      },
      "hunter"_a, "Set it on the party.");
  type.def(
      "go_home",
      [](BoundPursuit& holder, const HunterId& hunter) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, hunter.slot);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.go_home(hunter);
          });
        });
      },
      "hunter"_a, "Send it home.");
  type.def(
      "lie_in_wait",
      [](BoundPursuit& holder, const HunterId& hunter, const WayId& vent) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, hunter.slot);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.lie_in_wait(hunter, vent);
          });
        });
      },
      "hunter"_a, "vent"_a, "Put it into a ceiling vent, to drop when the party is below.");
  type.def(
      "follow",
      [](BoundPursuit& holder, const HunterId& hunter, const Ref<Bound<Field>>& py_field) {
        Call call(holder.has_floors());
        call.keep_in(holder.kept, hunter.slot);
        auto& field = call.hold(py_field);
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.follow(hunter, field);
          });
        });
      },
      "hunter"_a, "field"_a,
      "Send it down a field for its mover. The chase keeps it alive, and the game up to date.");
  type.def(
      "__contains__",
      [](const BoundPursuit& holder, const HunterId& id) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.contains(id);
          });
        });
      },
      "id"_a, "Whether the id is still in use.");
  type.def(
      "hunter_at",
      [](const BoundPursuit& holder, const Cell& cell) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return std::optional(self.hunter_at(cell));
          });
        });
      },
      "cell"_a, "The hunter that covers the cell, if any.");
  type.def_prop_ro(
      "time",
      [](const BoundPursuit& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.time();
          });
        });
      },
      nb::rv_policy::move, "In milliseconds.");
  type.def_prop_ro(
      "orders",
      [](const BoundPursuit& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.orders();
          });
        });
      },
      nb::rv_policy::move, "What each hunter is doing, or what the game should do with it.");
  type.def(
      "order",
      [](const BoundPursuit& holder, const HunterId& hunter) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.order(hunter);
          });
        });
      },
      "hunter"_a, "One of `orders`.");
  type.def(
      "hunter",
      [](const BoundPursuit& holder, const HunterId& hunter) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.hunter(hunter);
          });
        });
      },
      "hunter"_a, "The hunter, as `add` would take it now.");
  type.def_prop_ro(
      "cells",
      [](const BoundPursuit& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return column_of(self.orders(), &HunterOrder::cell);
          });
        });
      },
      nb::rv_policy::move, "Only the cells of `orders`, as an array.");
  type.def(
      "call",
      [](BoundPursuit& holder, const LiftId& lift, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.call(lift, floor);
          });
        });
      },
      "lift"_a, "floor"_a, "Call the car. False if it refuses.");
  type.def(
      "enter_car",
      [](BoundPursuit& holder, const LiftId& lift) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.enter_car(lift);
          });
        });
      },
      "lift"_a, "The party steps in. False if it cannot.");
  type.def(
      "press",
      [](BoundPursuit& holder, const LiftId& lift, const int& floor) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.press(lift, floor);
          });
        });
      },
      "lift"_a, "floor"_a, "The party presses a button in the car. False while monsters ride.");
  type.def(
      "set_obstructed",
      [](BoundPursuit& holder, const LiftId& lift, const bool& obstructed) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.set_obstructed(lift, obstructed);
          });
        });
      },
      "lift"_a, "obstructed"_a, "Report a body in the shaft that the chase does not know of.");
  type.def(
      "is_obstructed",
      [](const BoundPursuit& holder, const LiftId& lift) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_obstructed(lift);
          });
        });
      },
      "lift"_a, "What `set_obstructed` last said.");
  type.def(
      "car",
      [](const BoundPursuit& holder, const LiftId& lift) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.car(lift);
          });
        });
      },
      "lift"_a, "Where the car is, and what it is doing.");
  type.def(
      "riders",
      [](const BoundPursuit& holder, const LiftId& lift) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.riders(lift);
          });
        });
      },
      "lift"_a, "The hunters in the car, from its back to its door.");
}

void define_mapfile(nb::module_& module) {
  nb::class_<BoundMap> type(module, "MapFile", "A world, and what else its file holds.");
  define_copying(type);
  type.def_prop_ro(
      "world",
      [](const BoundMap& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return holder.world;
          });
        });
      },
      nb::rv_policy::move, "The world.");
  type.def_prop_ro(
      "format",
      [](const BoundMap& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.format;
          });
        });
      },
      nb::rv_policy::move, "'text', 'movingai', 'csv', 'tiled' or 'ldtk'.");
  type.def_prop_ro(
      "wall_rule",
      [](const BoundMap& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.wall_rule;
          });
        });
      },
      nb::rv_policy::move, "What was taken for walls and costs, in words.");
  type.def_prop_ro(
      "layers",
      [](const BoundMap& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.layers;
          });
        });
      },
      nb::rv_policy::move, "The tile or IntGrid layers.");
  type.def_prop_ro(
      "places",
      [](const BoundMap& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.places;
          });
        });
      },
      nb::rv_policy::move, "Named glyphs, objects and entities.");
  type.def_prop_ro(
      "floor_names",
      [](const BoundMap& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.floor_names;
          });
        });
      },
      nb::rv_policy::move, "The storeys of Tiled, or the depths or levels of LDtk.");
  type.def(
      "find",
      [](const BoundMap& holder, const std::string& name) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.find(name);
          });
        });
      },
      "name"_a, "The cells of the places with this name, or else this class.");
}

void define_chasescene(nb::module_& module) {
  nb::class_<BoundScene> type(module, "ChaseScene",
                              "A world, a chase, and a script for the party.");
  define_copying(type);
  type.def(
      "advance",
      [](BoundScene& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return play_tick(holder);
          });
        });
      },
      "Play the script and the chase for one tick, for its events.");
  type.def_prop_ro(
      "is_over",
      [](const BoundScene& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.is_over();
          });
        });
      },
      nb::rv_policy::move, "Whether the scene has ended.");
  type.def_prop_ro(
      "name",
      [](const BoundScene& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.name();
          });
        });
      },
      nb::rv_policy::move, "The scene's own name.");
  type.def_prop_ro(
      "hunter_names",
      [](const BoundScene& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.hunter_names();
          });
        });
      },
      nb::rv_policy::move, "The hunters' names, by tag.");
  type.def_prop_ro(
      "party",
      [](const BoundScene& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.pursuit().party();
          });
        });
      },
      nb::rv_policy::move, "Where it is.");
  type.def_prop_ro(
      "orders",
      [](const BoundScene& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::brief, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.pursuit().orders();
          });
        });
      },
      nb::rv_policy::move, "What each hunter is doing.");
  type.def(
      "copy_world",
      [](const BoundScene& holder) {
        Call call(holder.has_floors());
        return BoundWorld{call.run(Pace::lengthy, holder, [&] {
          [[maybe_unused]] auto& self = holder.value;
          return self.world().clone();
        })};
      },
      "A copy of the world as it is now.");
  type.def(
      "save",
      [](const BoundScene& holder) {
        Call call(holder.has_floors());
        return call.show([&] {
          return call.run(Pace::lengthy, holder, [&] {
            [[maybe_unused]] auto& self = holder.value;
            return self.pursuit().save();
          });
        });
      },
      "The chase as it is now, which a `Pursuit` on `copy_world()` can go on from.");
}

}  // namespace

void define_generated(nb::module_& module) {
  define_geometry(module);
  define_projection(module);
  define_kdtree(module);
  define_quadtree(module);
  define_world(module);
  define_costlayer(module);
  define_regionmap(module);
  define_sight(module);
  define_field(module);
  define_hunts(module);
  define_scout(module);
  define_path(module);
  define_landmarks(module);
  define_hierarchy(module);
  define_goalset(module);
  define_finder(module);
  define_turnlayers(module);
  define_turnsearch(module);
  define_crowd(module);
  define_pursuit(module);
  define_mapfile(module);
  define_chasescene(module);
  module.attr("FORBIDDEN") = forbidden;
  module.attr("NO_WAY") = no_way;
  module.attr("NO_REGION") = no_region;
  module.attr("FULL_PROGRESS") = full_progress;
  module.def(
      "square_footprint",
      [](const int& side) {
        Call call(false);
        return call.show(
            [&] { return call.run(Pace::brief, [&] { return square_footprint(side); }); });
      },
      "side"_a, "For a mover of `side` x `side` cells, positioned by the top left one.");
  module.def(
      "most_desired_step",
      [](const Lazy<std::vector<Desire>>& py_desires, const Cell& cell) {
        Call call(false);
        const auto read_desires = call.read(py_desires);
        return call.show([&] {
          return call.run(Pace::brief, [&] {
            const auto& desires = read_desires;
            return most_desired_step(desires, cell);
          });
        });
      },
      "desires"_a, "cell"_a,
      "One creature's move under its own weights, with no blend to compute; none to stay.");
  module.def(
      "freeciv_rules",
      [](const int& whole_move) {
        Call call(false);
        return call.show(
            [&] { return call.run(Pace::brief, [&] { return freeciv_rules(whole_move); }); });
      },
      "whole_move"_a = 3, "The rules of Freeciv.");
  module.def(
      "wesnoth_rules",
      []() {
        Call call(false);
        return call.show([&] { return call.run(Pace::brief, [&] { return wesnoth_rules(); }); });
      },
      "The rules of Battle for Wesnoth.");
  module.def(
      "civilization5_rules",
      [](const int& whole_move) {
        Call call(false);
        return call.show(
            [&] { return call.run(Pace::brief, [&] { return civilization5_rules(whole_move); }); });
      },
      "whole_move"_a = 1, "The rules of Civilization V.");
  module.def(
      "fire_emblem_rules",
      []() {
        Call call(false);
        return call.show(
            [&] { return call.run(Pace::brief, [&] { return fire_emblem_rules(); }); });
      },
      "The rules of Fire Emblem.");
  module.def(
      "load_map",
      [](const std::filesystem::path& path, const std::optional<Grid>& py_grid,
         const std::optional<Mover>& py_mover, const std::optional<std::vector<Glyph>>& py_legend,
         const int& py_stair_steps, const std::optional<std::vector<MapRule>>& py_rules,
         const bool& py_guess, const bool& py_require_walls, const std::string& py_cost_property,
         const std::optional<double>& py_cost_scale,
         const std::optional<std::filesystem::path>& py_project, const std::string& py_world,
         const std::string& py_level, const Lazy<FileReader>& py_reader,
         const std::optional<std::filesystem::path>& py_root,
         const std::optional<WorldLimits>& py_limits,
         const std::optional<LoadLimits>& py_load_limits, const std::uint64_t& py_max_file_bytes,
         const std::optional<std::vector<PropertyRule>>& py_properties,
         const std::optional<std::filesystem::path>& py_rules_file, const bool& py_discover,
         const std::optional<bool>& py_csv_labels, const bool& py_own_cell_only) {
        Call call(false);
        const auto read_reader = call.read(py_reader);
        return BoundWorld{call.run(Pace::lengthy, [&] {
          MapOptions options;
          options.grid = py_grid;
          options.mover = or_default(py_mover);
          options.legend = or_default(py_legend);
          options.stair_steps = py_stair_steps;
          options.rules = or_default(py_rules);
          options.guess = py_guess;
          options.require_walls = py_require_walls;
          options.cost_property = py_cost_property;
          options.cost_scale = py_cost_scale;
          options.project = or_default(py_project);
          options.world = py_world;
          options.level = py_level;
          options.reader = read_reader;
          options.root = or_default(py_root);
          options.limits = or_default(py_limits);
          options.load_limits = or_default(py_load_limits);
          options.max_file_bytes = py_max_file_bytes;
          options.properties = or_default(py_properties);
          options.rules_file = or_default(py_rules_file);
          options.discover = py_discover;
          options.csv_labels = py_csv_labels;
          options.own_cell_only = py_own_cell_only;
          return load_map(path, options);
        })};
      },
      "path"_a, nb::kw_only(), "grid"_a = nb::none(), "mover"_a = nb::none(),
      "legend"_a = nb::none(), "stair_steps"_a = 1, "rules"_a = nb::none(), "guess"_a = true,
      "require_walls"_a = true, "cost_property"_a = "", "cost_scale"_a = nb::none(),
      "project"_a = nb::none(), "world"_a = "", "level"_a = "", "reader"_a = nb::none(),
      "root"_a = nb::none(), "limits"_a = nb::none(), "load_limits"_a = nb::none(),
      "max_file_bytes"_a = 1073741824, "properties"_a = nb::none(), "rules_file"_a = nb::none(),
      "discover"_a = true, "csv_labels"_a = nb::none(), "own_cell_only"_a = false,
      "`read_map`, for only the world.\n\n`grid`: By default the file's own, or else "
      "8-way.\n`mover`: The default mover.\n`legend`: Adds to the format's own glyphs, or "
      "overrides them.\n`rules`: Each gives a terrain to a pick, such as `layer:Walls` or "
      "`class:mud`.\n`guess`: Well-known names decide what no rule picks.\n`reader`: Stands in for "
      "the disk.\n`root`: If set, a map may name no file outside this folder.\n`properties`: Each "
      "says what a property of the map's editor means.\n`rules_file`: Rules and a legend, in place "
      "of the file that is found.\n`discover`: Look beside the map for its project and its file of "
      "rules.\n`csv_labels`: Whether a CSV map's first row and column are "
      "labels.\n`own_cell_only`: A Tiled tile takes only the cell that holds it.");
  module.def(
      "check_level",
      [](const Ref<BoundMap>& py_map, const Start& start, const std::optional<Mover>& py_mover,
         const int& py_min_area, const std::optional<std::vector<std::string>>& py_ignore) {
        Call call(false);
        auto& map = call.hold(py_map);
        return call.show([&] {
          return call.run(Pace::lengthy, [&] {
            CheckOptions options;
            options.mover = or_default(py_mover);
            options.min_area = py_min_area;
            options.ignore = or_default(py_ignore);
            return check_level(py_map.object->whole(),
                               start.place ? take(map.find(*start.place)) : start.cells, options);
          });
        });
      },
      "map"_a, "start"_a, nb::kw_only(), "mover"_a = nb::none(), "min_area"_a = 1,
      "ignore"_a = nb::none(),
      "What is wrong with a level, from a cell, cells or the name of a place. A sound one has "
      "nothing.\n\n`mover`: It takes the place of the world's default mover.\n`min_area`: "
      "Unreachable areas of fewer cells are left out.\n`ignore`: The names or classes of places to "
      "leave out.");
  module.def(
      "read_map",
      [](const std::filesystem::path& path, const std::optional<Grid>& py_grid,
         const std::optional<Mover>& py_mover, const std::optional<std::vector<Glyph>>& py_legend,
         const int& py_stair_steps, const std::optional<std::vector<MapRule>>& py_rules,
         const bool& py_guess, const bool& py_require_walls, const std::string& py_cost_property,
         const std::optional<double>& py_cost_scale,
         const std::optional<std::filesystem::path>& py_project, const std::string& py_world,
         const std::string& py_level, const Lazy<FileReader>& py_reader,
         const std::optional<std::filesystem::path>& py_root,
         const std::optional<WorldLimits>& py_limits,
         const std::optional<LoadLimits>& py_load_limits, const std::uint64_t& py_max_file_bytes,
         const std::optional<std::vector<PropertyRule>>& py_properties,
         const std::optional<std::filesystem::path>& py_rules_file, const bool& py_discover,
         const std::optional<bool>& py_csv_labels, const bool& py_own_cell_only) {
        Call call(false);
        const auto read_reader = call.read(py_reader);
        return BoundMap{call.run(Pace::lengthy, [&] {
          MapOptions options;
          options.grid = py_grid;
          options.mover = or_default(py_mover);
          options.legend = or_default(py_legend);
          options.stair_steps = py_stair_steps;
          options.rules = or_default(py_rules);
          options.guess = py_guess;
          options.require_walls = py_require_walls;
          options.cost_property = py_cost_property;
          options.cost_scale = py_cost_scale;
          options.project = or_default(py_project);
          options.world = py_world;
          options.level = py_level;
          options.reader = read_reader;
          options.root = or_default(py_root);
          options.limits = or_default(py_limits);
          options.load_limits = or_default(py_load_limits);
          options.max_file_bytes = py_max_file_bytes;
          options.properties = or_default(py_properties);
          options.rules_file = or_default(py_rules_file);
          options.discover = py_discover;
          options.csv_labels = py_csv_labels;
          options.own_cell_only = py_own_cell_only;
          return read_map(path, options);
        })};
      },
      "path"_a, nb::kw_only(), "grid"_a = nb::none(), "mover"_a = nb::none(),
      "legend"_a = nb::none(), "stair_steps"_a = 1, "rules"_a = nb::none(), "guess"_a = true,
      "require_walls"_a = true, "cost_property"_a = "", "cost_scale"_a = nb::none(),
      "project"_a = nb::none(), "world"_a = "", "level"_a = "", "reader"_a = nb::none(),
      "root"_a = nb::none(), "limits"_a = nb::none(), "load_limits"_a = nb::none(),
      "max_file_bytes"_a = 1073741824, "properties"_a = nb::none(), "rules_file"_a = nb::none(),
      "discover"_a = true, "csv_labels"_a = nb::none(), "own_cell_only"_a = false,
      "Read a text, Moving AI, CSV, Tiled or LDtk map.\n\n`grid`: By default the file's own, or "
      "else 8-way.\n`mover`: The default mover.\n`legend`: Adds to the format's own glyphs, or "
      "overrides them.\n`rules`: Each gives a terrain to a pick, such as `layer:Walls` or "
      "`class:mud`.\n`guess`: Well-known names decide what no rule picks.\n`reader`: Stands in for "
      "the disk.\n`root`: If set, a map may name no file outside this folder.\n`properties`: Each "
      "says what a property of the map's editor means.\n`rules_file`: Rules and a legend, in place "
      "of the file that is found.\n`discover`: Look beside the map for its project and its file of "
      "rules.\n`csv_labels`: Whether a CSV map's first row and column are "
      "labels.\n`own_cell_only`: A Tiled tile takes only the cell that holds it.");
  module.def(
      "parse_map",
      [](const Bytes& text, const std::string& name, const std::optional<Grid>& py_grid,
         const std::optional<Mover>& py_mover, const std::optional<std::vector<Glyph>>& py_legend,
         const int& py_stair_steps, const std::optional<std::vector<MapRule>>& py_rules,
         const bool& py_guess, const bool& py_require_walls, const std::string& py_cost_property,
         const std::optional<double>& py_cost_scale,
         const std::optional<std::filesystem::path>& py_project, const std::string& py_world,
         const std::string& py_level, const Lazy<FileReader>& py_reader,
         const std::optional<std::filesystem::path>& py_root,
         const std::optional<WorldLimits>& py_limits,
         const std::optional<LoadLimits>& py_load_limits, const std::uint64_t& py_max_file_bytes,
         const std::optional<std::vector<PropertyRule>>& py_properties,
         const std::optional<std::filesystem::path>& py_rules_file, const bool& py_discover,
         const std::optional<bool>& py_csv_labels, const bool& py_own_cell_only) {
        Call call(false);
        const auto read_reader = call.read(py_reader);
        return BoundMap{call.run(Pace::lengthy, [&] {
          MapOptions options;
          options.grid = py_grid;
          options.mover = or_default(py_mover);
          options.legend = or_default(py_legend);
          options.stair_steps = py_stair_steps;
          options.rules = or_default(py_rules);
          options.guess = py_guess;
          options.require_walls = py_require_walls;
          options.cost_property = py_cost_property;
          options.cost_scale = py_cost_scale;
          options.project = or_default(py_project);
          options.world = py_world;
          options.level = py_level;
          options.reader = read_reader;
          options.root = or_default(py_root);
          options.limits = or_default(py_limits);
          options.load_limits = or_default(py_load_limits);
          options.max_file_bytes = py_max_file_bytes;
          options.properties = or_default(py_properties);
          options.rules_file = or_default(py_rules_file);
          options.discover = py_discover;
          options.csv_labels = py_csv_labels;
          options.own_cell_only = py_own_cell_only;
          return read_map(MapBytes{text.bytes, name}, options);
        })};
      },
      "text"_a, "name"_a = "the map", nb::kw_only(), "grid"_a = nb::none(), "mover"_a = nb::none(),
      "legend"_a = nb::none(), "stair_steps"_a = 1, "rules"_a = nb::none(), "guess"_a = true,
      "require_walls"_a = true, "cost_property"_a = "", "cost_scale"_a = nb::none(),
      "project"_a = nb::none(), "world"_a = "", "level"_a = "", "reader"_a = nb::none(),
      "root"_a = nb::none(), "limits"_a = nb::none(), "load_limits"_a = nb::none(),
      "max_file_bytes"_a = 1073741824, "properties"_a = nb::none(), "rules_file"_a = nb::none(),
      "discover"_a = true, "csv_labels"_a = nb::none(), "own_cell_only"_a = false,
      "`read_map` from memory. The files that it names come from `reader` or `root`.\n\n`grid`: By "
      "default the file's own, or else 8-way.\n`mover`: The default mover.\n`legend`: Adds to the "
      "format's own glyphs, or overrides them.\n`rules`: Each gives a terrain to a pick, such as "
      "`layer:Walls` or `class:mud`.\n`guess`: Well-known names decide what no rule "
      "picks.\n`reader`: Stands in for the disk.\n`root`: If set, a map may name no file outside "
      "this folder.\n`properties`: Each says what a property of the map's editor "
      "means.\n`rules_file`: Rules and a legend, in place of the file that is found.\n`discover`: "
      "Look beside the map for its project and its file of rules.\n`csv_labels`: Whether a CSV "
      "map's first row and column are labels.\n`own_cell_only`: A Tiled tile takes only the cell "
      "that holds it.");
  module.def(
      "read_points",
      [](const std::filesystem::path& path, const std::string& py_x_column,
         const std::string& py_y_column, const DecimalMark& py_decimal,
         const std::uint64_t& py_max_file_bytes, const std::size_t& py_max_points) {
        Call call(false);
        return call.show([&] {
          return call.run(Pace::lengthy, [&] {
            PointsOptions options;
            options.x_column = py_x_column;
            options.y_column = py_y_column;
            options.decimal = py_decimal;
            options.max_file_bytes = py_max_file_bytes;
            options.max_points = py_max_points;
            return read_points(path, options);
          });
        });
      },
      "path"_a, nb::kw_only(), "x_column"_a = "", "y_column"_a = "", "decimal"_a = "detect",
      "max_file_bytes"_a = 1073741824, "max_points"_a = 268435456,
      "Read a table of points.\n\n`x_column`: By default x, or q.");
  module.def(
      "parse_points",
      [](const Bytes& text, const std::string& name, const std::string& py_x_column,
         const std::string& py_y_column, const DecimalMark& py_decimal,
         const std::uint64_t& py_max_file_bytes, const std::size_t& py_max_points) {
        Call call(false);
        return call.show([&] {
          return call.run(Pace::lengthy, [&] {
            PointsOptions options;
            options.x_column = py_x_column;
            options.y_column = py_y_column;
            options.decimal = py_decimal;
            options.max_file_bytes = py_max_file_bytes;
            options.max_points = py_max_points;
            return parse_points(std::string(text.begin(), text.end()), name, options);
          });
        });
      },
      "text"_a, "name"_a = "the points", nb::kw_only(), "x_column"_a = "", "y_column"_a = "",
      "decimal"_a = "detect", "max_file_bytes"_a = 1073741824, "max_points"_a = 268435456,
      "Read a table of points from memory. Errors call the text `name`.\n\n`x_column`: By default "
      "x, or q.");
  module.def(
      "read_scenario",
      [](const std::filesystem::path& path, const std::uint64_t& max_file_bytes) {
        Call call(false);
        return call.show([&] {
          return call.run(Pace::lengthy, [&] { return read_scenario(path, max_file_bytes); });
        });
      },
      "path"_a, nb::kw_only(), "max_file_bytes"_a = 1073741824,
      "Read the queries of a Moving AI .scen file.");
  module.def(
      "parse_scenario",
      [](const Bytes& text, const std::filesystem::path& path) {
        Call call(false);
        return call.show([&] {
          return call.run(Pace::lengthy, [&] {
            return parse_scenario(std::string(text.begin(), text.end()), path);
          });
        });
      },
      "text"_a, "path"_a,
      "Read a Moving AI scenario from memory, as if the text were the file at `path`.");
  module.def(
      "check_scenario",
      [](const Scenario& scenario, const Ref<BoundWorld>& py_world) {
        Call call(false);
        auto& world = call.hold(py_world);
        return call.show([&] {
          return call.run(Pace::lengthy, [&] { return check_scenario(scenario, world); });
        });
      },
      "scenario"_a, "world"_a,
      "Fail at the first line that is for a map of another size, or has an end off the map.");
  module.def(
      "read_turn_scene",
      [](const std::filesystem::path& path, const std::uint64_t& py_max_file_bytes) {
        Call call(false);
        return playable(call.run(Pace::lengthy, [&] {
          TurnSceneOptions options;
          options.max_file_bytes = py_max_file_bytes;
          return read_turn_scene(path, options);
        }));
      },
      "path"_a, nb::kw_only(), "max_file_bytes"_a = 67108864,
      "Read a JSON scene for a `TurnSearch`.");
  module.def(
      "parse_turn_scene",
      [](const Bytes& text) {
        Call call(false);
        return playable(call.run(Pace::lengthy, [&] { return parse_turn_scene(text.bytes); }));
      },
      "text"_a, "`read_turn_scene` from memory.");
  module.def(
      "read_chase_scene",
      [](const std::filesystem::path& path, const std::uint64_t& py_max_file_bytes) {
        Call call(false);
        return BoundScene{call.run(Pace::lengthy, [&] {
          ChaseFileOptions options;
          options.max_file_bytes = py_max_file_bytes;
          return read_scene(path, options);
        })};
      },
      "path"_a, nb::kw_only(), "max_file_bytes"_a = 268435456, "Read a JSON scene.");
  module.def(
      "parse_chase_scene",
      [](const Bytes& text) {
        Call call(false);
        return BoundScene{call.run(Pace::lengthy, [&] { return parse_scene(text.bytes); })};
      },
      "text"_a, "Read a JSON scene from memory.");
  module.def(
      "format_chase_save",
      [](const PursuitState& state) {
        Call call(false);
        return call.show(
            [&] { return call.run(Pace::lengthy, [&] { return format_chase_save(state); }); });
      },
      "state"_a, "A save as JSON, with a format version and a checksum.");
  module.def(
      "parse_chase_save",
      [](const Bytes& text) {
        Call call(Floors::always);
        return call.show(
            [&] { return call.run(Pace::lengthy, [&] { return parse_chase_save(text.bytes); }); });
      },
      "text"_a, "Read that text. One that is cut, corrupted or too new is refused.");
  module.def(
      "write_chase_save",
      [](const std::filesystem::path& path, const PursuitState& state) {
        Call call(false);
        return call.show(
            [&] { return call.run(Pace::lengthy, [&] { return write_chase_save(path, state); }); });
      },
      "path"_a, "state"_a, "An earlier file is replaced only once the new one has been written.");
  module.def(
      "read_chase_save",
      [](const std::filesystem::path& path, const std::uint64_t& py_max_file_bytes) {
        Call call(Floors::always);
        return call.show([&] {
          return call.run(Pace::lengthy, [&] {
            ChaseFileOptions options;
            options.max_file_bytes = py_max_file_bytes;
            return read_chase_save(path, options);
          });
        });
      },
      "path"_a, nb::kw_only(), "max_file_bytes"_a = 268435456, "`parse_chase_save` from a file.");
}

}  // namespace gridwend::python
