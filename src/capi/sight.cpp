#include "gridwend/capi/sight.h"

#include "capi/world.hpp"
#include "gridwend/sight/sight.hpp"

using namespace gridwend;
using namespace gridwend::capi;

struct gw_sight : Tenant<Sight> {
  using Tenant::Tenant;
};

namespace {

SightOptions sight_options(const gw_sight_options* options) {
  if (options == nullptr) return {};
  return {options->radius, GW_CHOICE(options->measure, Measure::straight),
          options->light_walls != 0};
}

VantageOptions vantage_options(const gw_vantage_options* options) {
  if (options == nullptr) return {};
  return {options->min_radius, options->max_radius, GW_CHOICE(options->measure, Measure::straight),
          mover_of(options->mover)};
}

}  // namespace

void gw_sight_options_defaults(gw_sight_options* options) {
  const SightOptions usual;
  if (options != nullptr) *options = {usual.radius, int(usual.measure), usual.light_walls};
}

void gw_vantage_options_defaults(gw_vantage_options* options) {
  const VantageOptions usual;
  if (options != nullptr) *options = {0, usual.min_radius, usual.max_radius, int(usual.measure)};
}

gw_status gw_sight_create(const gw_world* world, gw_sight** sight) {
  return guarded([&] { create(sight, world); });
}

void gw_sight_free(gw_sight* sight) { release(sight); }

gw_status gw_sight_compute(gw_sight* sight, gw_cell eye, const gw_sight_options* options) {
  return guarded(
      [&] { checked(GW_AT(sight).object.compute(from_c(eye), sight_options(options))); });
}

gw_status gw_sight_is_visible(const gw_sight* sight, gw_cell cell, gw_bool* visible) {
  return guarded([&] { GW_AT(visible) = GW_AT(sight).object.is_visible(from_c(cell)); });
}

gw_status gw_sight_visible_cells(const gw_sight* sight, gw_cell* out, size_t capacity,
                                 size_t* count) {
  return guarded([&] {
    CellScratch cells;
    GW_AT(sight).object.visible_cells(cells);
    Buffer(out, capacity, count).fill(cells);
  });
}

gw_status gw_sight_copy_mask(const gw_sight* sight, uint8_t* mask, size_t size) {
  return guarded([&] { checked(GW_AT(sight).object.copy_mask(GW_LIST(mask, size))); });
}

gw_status gw_sight_sees(const gw_sight* sight, gw_cell from, gw_cell to,
                        const gw_sight_options* options, gw_bool* sees) {
  return guarded([&] {
    GW_AT(sees) =
        checked(GW_AT(sight).object.sees(from_c(from), from_c(to), sight_options(options)));
  });
}

gw_status gw_sight_vantage_cells(gw_sight* sight, gw_cell target, const gw_vantage_options* options,
                                 gw_cell* out, size_t capacity, size_t* count) {
  return guarded([&] {
    CellScratch cells;
    checked(GW_AT(sight).object.vantage_cells(from_c(target), vantage_options(options), cells));
    Buffer(out, capacity, count).fill(cells);
  });
}
