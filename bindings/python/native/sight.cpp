#include "picture.hpp"

namespace gridwend::python {
namespace {

struct BoundSight : Bound<Sight> {
  explicit BoundSight(const BoundWorld& world) : Bound{world.home, Sight(world.value)} {}
  BoundSight(BoundSight&&) = default;

  Cell eye;
  Rect bounds;  ///< Of the eye's floor, when the view was computed.
};

void compute_view(BoundSight& self, Cell eye, std::optional<int> radius, Measure measure,
                  bool light_walls) {
  take(self.value.compute(eye, {radius.value_or(any_radius), measure, light_walls}));
  self.eye = eye;
  self.bounds = self.home->bounds(eye.floor);
}

Array<bool> mask_of(const BoundSight& self) {
  auto mask = Array<bool>::over(self.bounds);
  take(self.value.copy_mask({reinterpret_cast<std::uint8_t*>(mask.data()), mask.span().size()}));
  return mask;
}

Array<bool> sees_each(const Sight& sight, Cell start, const Cells& ends, std::optional<int> radius,
                      Measure measure) {
  return Array<bool>::of(ends, [&](Cell end) {
    return take(sight.sees(start, end, {radius.value_or(any_radius), measure}));
  });
}

cli::Image draw_view(const BoundSight& self, int floor) {
  cli::MapView view = terrain_view(*self.home, floor);
  view.colour = [&self, unlit = view.colour](Cell cell) {
    if (!self.value.is_visible(cell)) return unlit(cell);
    return cli::palette::heat(self.world().is_opaque(cell) ? 0.3 : 0);
  };
  if (self.value.is_visible(self.eye)) view.marks.push_back({self.eye, cli::palette::start});
  return cli::draw_picture(view);
}

int floor_of_eye(const BoundSight& self) { return self.eye.floor; }

}  // namespace

void bind_sight(nb::module_& module, Class<BoundWorld>& world) {
  Class<BoundSight> type(module, "Sight", "Symmetric field of view and line of sight.");
  type.def(
      "__init__",
      [](BoundSight* self, const BoundWorld& of) {
        new (self)
            BoundSight(Call().run(Pace::brief, of.reading(), [&] { return BoundSight(of); }));
      },
      "world"_a, "It sees nothing until `compute`.");
  type.lengthy("compute", compute_view, "eye"_a, maybe("radius"), nb::kw_only(),
               "measure"_a = "moves", "light_walls"_a = false,
               "Replace the view with what `eye` sees now. `light_walls` draws walls whole.");
  type.brief("is_visible", &Sight::is_visible, "cell"_a, "Whether the view holds the cell.");
  type.property("mask", mask_of, "The view, as a new [y, x] array over the eye's floor.");
  type.property(
      "cells",
      [](const Sight& sight) {
        return cells_from([&](Cells& cells) { sight.visible_cells(cells); });
      },
      "The view, one cell to a row.");
  type.brief(
      "sees",
      [](const Sight& sight, Cell start, Cell end, std::optional<int> radius, Measure measure,
         bool light_walls) {
        return sight.sees(start, end, {radius.value_or(any_radius), measure, light_walls});
      },
      "start"_a, "end"_a, maybe("radius"), nb::kw_only(), "measure"_a = "moves",
      "light_walls"_a = false, "Whether a view computed from `start` would hold `end`.");
  type.lengthy("sees_each", sees_each, "start"_a, "ends"_a, maybe("radius"), nb::kw_only(),
               "measure"_a = "moves", "`sees` for each of many cells.");
  type.lengthy(
      "vantage_cells",
      [](Sight& sight, Cell target, int min_radius, std::optional<int> max_radius, Measure measure,
         std::optional<MoverId> mover) {
        const VantageOptions options{min_radius, max_radius.value_or(any_radius), measure, mover};
        return cells_from(
            [&](Cells& cells) { return sight.vantage_cells(target, options, cells); });
      },
      "target"_a, nb::kw_only(), "min_radius"_a = 1, maybe("max_radius"), "measure"_a = "moves",
      maybe("mover"), "The places to stand that are in range of `target` and see it.");
  define_picture<draw_view, floor_of_eye>(type);

  world.lengthy(
      "sight",
      [](const BoundWorld& self, Cell eye, std::optional<int> radius, Measure measure,
         bool light_walls) {
        BoundSight sight(self);
        compute_view(sight, eye, radius, measure, light_walls);
        return sight;
      },
      "eye"_a, maybe("radius"), nb::kw_only(), "measure"_a = "moves", "light_walls"_a = false,
      "A new `Sight`, computed from `eye`.");
}

}  // namespace gridwend::python
