#pragma once

#include "bound.hpp"
#include "cli/field_report.hpp"
#include "cli/terrain_view.hpp"

namespace gridwend::python {

inline cli::MapView terrain_view(const Home& home, int floor) {
  home.bounds(floor);
  return cli::terrain_view(home.world, floor);
}

/// Defines `to_png` and the picture that a notebook shows. `draw(holder, floor)` gives an image,
/// and `first_floor(holder)` the floor to draw if none is named.
template <auto Draw, auto FirstFloor, class Holder>
void define_picture(Class<Holder>& type) {
  static constexpr auto png = [](const Holder& self, std::optional<int> floor) {
    return Bytes{take(Draw(self, floor.value_or(FirstFloor(self))).to_png())};
  };
  type.lengthy("to_png", png, maybe("floor"), "A picture of one floor, as a PNG file's bytes.");
  type.lengthy("_repr_png_", [](const Holder& self) {
    return self.home->world.bounds(FirstFloor(self)) ? std::optional(png(self, {})) : std::nullopt;
  });
}

template <class Holder>
int lowest_floor(const Holder& self) {
  const std::vector<int> floors = self.home->world.floors();
  return floors.empty() ? 0 : floors.front();
}

}  // namespace gridwend::python
