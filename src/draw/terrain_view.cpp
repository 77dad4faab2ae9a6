#include "draw/terrain_view.hpp"

#include <algorithm>

namespace gridwend::draw {

MapView terrain_view(const World& world, int floor) {
  MapView view{world.grid(), *world.bounds(floor), floor};
  const auto cost_at = [&world](Cell cell) { return int(*world.terrain(cell)); };
  view.colour = [=](Cell cell) {
    if (cost_at(cell) == 0) return palette::wall;
    return cost_at(cell) == 1 ? palette::unreached : palette::heat(0.75 - cost_at(cell) / 16.0);
  };
  view.label = [=](Cell cell) {
    return cost_at(cell) > 1 ? std::to_string(std::min(cost_at(cell), 99)) : "";
  };
  view.glyph = [=](Cell cell) { return "#.23456789"[std::min(cost_at(cell), 9)]; };
  view.is_barred = [&world](Cell from, Cell to) { return world.is_barred(from, to); };
  return view;
}

}  // namespace gridwend::draw
