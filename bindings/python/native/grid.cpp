#include "base/errors.hpp"
#include "bound.hpp"

GW_TUPLE(Hex, q, r);
GW_TUPLE(Pixel, x, y);
GW_WORDS(Lean, right, left);

namespace gridwend::python {
namespace {

Offset within_reach(Offset offset) {
  if (std::max(std::abs(double(offset.x)), std::abs(double(offset.y))) <= max_coordinate)
    return offset;
  refuse(detail::fail(ErrorCode::too_large, Cell{offset.x, offset.y}, " is more than ",
                      max_coordinate, " from 0"));
}

template <Result<void> (Geometry::*Around)(Cell, int, Cells&) const>
Cells shape_around(const Geometry& self, Cell centre, int radius) {
  const WithoutGil unlocked(radius > 64);
  return cells_from([&](Cells& cells) { return (self.*Around)(centre, radius, cells); });
}

void bind_shapes(nb::class_<Geometry>& type) {
  type.def("ring", shape_around<&Geometry::ring>, "centre"_a, "radius"_a,
           "The cells at exactly `radius`, clockwise.");
  type.def("spiral", shape_around<&Geometry::spiral>, "centre"_a, "radius"_a,
           "The rings from 0 to `radius`, in that order.");
  type.def("range", shape_around<&Geometry::range>, "centre"_a, "radius"_a,
           "The cells within `radius`, row by row.");
  type.def(
      "line",
      [](const Geometry& self, Cell start, Cell end, Lean lean) {
        return cells_from([&](Cells& cells) { return self.line(start, end, cells, lean); });
      },
      "start"_a, "end"_a, "lean"_a = "right",
      "The straightest of the shortest chains of neighbours, both ends included.");
  type.def(
      "rotated",
      [](const Geometry& self, Cell cell, Cell centre, int turns) {
        return take(self.rotated(cell, centre, turns));
      },
      "cell"_a, "centre"_a, "turns"_a,
      "`cell` turned clockwise about `centre`, by sixths on hexes and quarters on squares.");
  type.def(
      "reflected",
      [](const Geometry& self, Cell cell, Cell centre, int axis) {
        return take(self.reflected(cell, centre, axis));
      },
      "cell"_a, "centre"_a, "axis"_a,
      "`cell` mirrored in the line through `centre` that lies `axis` half turns from east.");
  type.def(
      "nearest_image",
      [](const Geometry& self, Cell cell, Cell viewer) {
        return take(self.nearest_image(cell, viewer));
      },
      "cell"_a, "viewer"_a, "`cell`, or its copy beyond a seam if that is nearer to `viewer`.");
}

void bind_coordinates(nb::class_<Geometry>& type) {
  type.def(
      "distance",
      [](const Geometry& self, Cell start, Cell end) {
        return self.grid.distance(start, take(self.nearest_image(end, start)));
      },
      "start"_a, "end"_a, "The fewest moves between two cells, walls ignored.");
  type.def(
      "neighbours",
      [](const Geometry& self, Cell cell) {
        accepted(self, cell);
        return listed(self.bounds ? self.grid.neighbours(cell, *self.bounds)
                                  : self.grid.neighbours(cell));
      },
      "cell"_a, "The 4, 6 or 8 neighbours, clockwise, less those beyond an edge.");
  type.def(
      "shift",
      [](const Geometry& self, Cell cell, Offset offset) {
        return self.grid.wrapped(self.grid.shift(accepted(self, cell), within_reach(offset)),
                                 self.bounds.value_or(Rect{}));
      },
      "cell"_a, "offset"_a, "The cell at `offset`, which on hexes is axial.");
  type.def(
      "to_hex",
      [](const Geometry& self, Cell cell) { return self.grid.to_hex(accepted({self.grid}, cell)); },
      "cell"_a, "The axial coordinates (q, r).");
  type.def(
      "to_cell",
      [](const Geometry& self, Hex hex, int floor) {
        within_reach({hex.q, hex.r});
        return self.grid.to_cell(hex, floor);
      },
      "hex"_a, "floor"_a = 0, "The cell at the axial coordinates (q, r).");
  type.def_prop_ro(
      "directions", [](const Geometry& self) { return listed(self.grid.directions()); },
      "The offsets of a cell's neighbours, clockwise from (1, 0).");
}

void bind_projection(nb::module_& module) {
  nb::class_<Projection> type(module, "Projection", "Converts between cells and pixels.");
  type.def(
      "__init__",
      [](Projection* self, const Grid& grid, double width, double height, Pixel origin,
         std::optional<double> hex_side, bool isometric, bool flat_axial) {
        new (self) Projection(take(
            Projection::create(grid, {width, height, origin, hex_side, isometric, flat_axial})));
      },
      "grid"_a, "width"_a, "height"_a, nb::kw_only(), "origin"_a = nb::make_tuple(0, 0),
      maybe("hex_side"), "isometric"_a = false, "flat_axial"_a = false,
      "`width` and `height` are of the box around a tile; `origin` is the centre of (0, 0).");
  type.def(
      "centre", [](const Projection& self, Cell cell) { return self.centre(accepted({}, cell)); },
      "cell"_a, "The middle of the tile.");
  type.def(
      "corners",
      [](const Projection& self, Cell cell) { return listed(self.corners(accepted({}, cell))); },
      "cell"_a, "The 4 or 6 corners of the tile, clockwise.");
  type.def(
      "side",
      [](const Projection& self, Cell cell, Offset facing) {
        return listed(take(self.side(accepted({}, cell), facing)));
      },
      "cell"_a, "facing"_a, "The two ends, clockwise, of the side towards the offset `facing`.");
  type.def(
      "cell_at",
      [](const Projection& self, Pixel pixel, int floor) {
        return take(self.cell_at(pixel, floor));
      },
      "pixel"_a, "floor"_a = 0, "The tile that covers `pixel`.");
}

}  // namespace

void bind_grid(nb::module_& module) {
  nb::class_<Geometry> type(module, "Geometry", "Shapes and distances on a grid with no walls.");
  type.def(
      "__init__",
      [](Geometry* self, const Grid& grid, std::optional<Rect> bounds) {
        new (self) Geometry{grid, bounds};
      },
      "grid"_a = 8, maybe("bounds"),
      "With `bounds`, shapes cross its seams and stop at its other edges.");
  bind_shapes(type);
  bind_coordinates(type);
  bind_projection(module);
}

}  // namespace gridwend::python
