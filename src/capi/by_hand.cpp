// The calls that have no C++ namesake of the same shape, other than those of trees and scouts.

#include "capi/helpers.hpp"

using namespace gridwend;
using namespace gridwend::capi;

gw_status gw_grid_centres(const gw_grid* grid, const gw_tile_shape* tile, const gw_cell* cells,
                          size_t cell_count, gw_pixel* results) {
  return guarded([&](Call& call) {
    Grid layout;
    TileShape shape;
    read_pointer(call, grid, layout);
    read_pointer(call, tile, shape);
    if (call.has_failed()) return;
    GW_TAKE(projection, Projection::create(layout, shape));
    GW_TAKE(given, list(cells, cell_count, "cells"));
    GW_TAKE(centres, list(results, cell_count, "results"));
    const auto places = twin<const Cell>(given);
    for (const Cell cell : places) {
      if (call.refuses(checked_cell({}, cell))) return;
    }
    for (size_t i = 0; i < cell_count; ++i) write(call, projection.centre(places[i]), centres[i]);
  });
}

gw_status gw_turn_search_read_tiles(gw_turn_search* search, gw_turn_step* out, size_t capacity,
                                    size_t* count) {
  return guarded([&](Call& call) {
    if (call.lacks(search, "search")) return;
    GW_TAKE(tiles, search->object.explored());
    if (call.lacks(out, "out") || call.refuses(tiles->status()) || call.lacks(count, "count"))
      return;
    size_t& taken = *count = 0;
    for (auto tile = tiles->begin(); taken < capacity && tile != tiles->end(); ++tile)
      write(call, *tile, out[taken++]);
    call.refuses(tiles->status());
  });
}

// A copy of a chase follows the same fields, so it keeps them too.

gw_status gw_pursuit_clone(const gw_pursuit* pursuit, gw_pursuit** result) {
  return guarded([&](Call& call) {
    if (call.lacks(pursuit, "pursuit") || call.lacks(result, "result")) return;
    hand_over(pursuit->object, pursuit->world, *result, pursuit->kept);
  });
}

gw_status gw_pursuit_assign(gw_pursuit* pursuit, const gw_pursuit* other) {
  return guarded([&](Call& call) {
    if (call.lacks(other, "other") || call.lacks(pursuit, "pursuit")) return;
    Kept kept = other->kept;
    pursuit->object = other->object;
    pursuit->kept = std::move(kept);
    pursuit->world = other->world;
  });
}
