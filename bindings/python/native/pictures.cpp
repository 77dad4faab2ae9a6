// How objects draw themselves in a notebook. They look as they do in the `gridwend` command.

#include "draw/field_view.hpp"
#include "draw/terrain_view.hpp"
#include "generated.hpp"

namespace gridwend::python {
namespace {

draw::MapView terrain_view(const Home& home, int floor) {
  home.bounds(floor);
  return draw::terrain_view(home.world, floor);
}

draw::Image picture(const BoundWorld& self, int floor) {
  return draw::draw_picture(terrain_view(*self.home, floor));
}

draw::Image picture(const Bound<Field>& self, int floor) {
  const draw::CostSheet sheet = take(draw::read_sheet(self.world(), self.value, floor));
  return draw::draw_picture(draw::field_view(self.world(), sheet, {}, floor));
}

draw::Image picture(const BoundPath& self, int floor) {
  draw::MapView view = terrain_view(*self.home, floor);
  // The floor may have been replaced by another since the search.
  std::ranges::copy_if(self.value.cells, std::back_inserter(view.line),
                       [&](Cell cell) { return self.world().contains(cell); });
  if (!view.line.empty())
    view.marks = {{view.line.front(), draw::palette::start},
                  {view.line.back(), draw::palette::goal}};
  return draw::draw_picture(view);
}

draw::Image picture(const BoundSight& self, int floor) {
  draw::MapView view = terrain_view(*self.home, floor);
  view.colour = [&self, unlit = view.colour](Cell cell) {
    if (!self.value.is_visible(cell)) return unlit(cell);
    return draw::palette::heat(self.world().is_opaque(cell) ? 0.3 : 0);
  };
  if (self.value.is_visible(self.eye)) view.marks.push_back({self.eye, draw::palette::start});
  return draw::draw_picture(view);
}

/// The floor to draw if none is named.
template <class Holder>
int first_floor(const Holder& self) {
  if constexpr (std::is_same_v<Holder, BoundSight>) return self.eye.floor;
  if constexpr (std::is_same_v<Holder, BoundPath>) {
    if (!self.value.cells.empty()) return self.value.cells[0].floor;
  }
  const std::vector<int> floors = self.home->world.floors();
  return floors.empty() ? 0 : floors.front();
}

template <class Holder>
void define_picture() {
  const auto png = [](const Holder& self, std::optional<int> floor) {
    return Bytes{take(picture(self, floor.value_or(first_floor(self))).to_png())};
  };
  const auto to_png = [=](const Holder& self, std::optional<int> floor) {
    return shown_call(Pace::lengthy, self, [&] { return png(self, floor); });
  };
  const auto in_notebook = [=](const Holder& self) {
    return shown_call(Pace::lengthy, self, [&] {
      const bool has_floor = self.home->world.bounds(first_floor(self)).has_value();
      return has_floor ? std::optional(png(self, {})) : std::nullopt;
    });
  };
  class_of<Holder>()
      .def("to_png", to_png, maybe("floor"), "A picture of one floor, as a PNG file's bytes.")
      .def("_repr_png_", in_notebook);
}

}  // namespace

void define_pictures() {
  define_picture<BoundWorld>();
  define_picture<Bound<Field>>();
  define_picture<BoundPath>();
  define_picture<BoundSight>();
}

}  // namespace gridwend::python
