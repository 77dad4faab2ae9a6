#include "capi/grid.hpp"

#include "gridwend/grid/projection.hpp"

namespace gridwend::capi {

Grid from_c(const gw_grid& grid) {
  return {GW_CHOICE(grid.layout, Layout::staggered_even_q),
          GW_CHOICE(grid.neighbourhood, Neighbourhood::eight),
          GW_CHOICE(grid.corners, Corners::always),
          {grid.straight_length, grid.diagonal_length},
          GW_CHOICE(grid.wrap, Wrap::xy)};
}

gw_grid to_c(const Grid& grid) {
  return {int(grid.layout),      int(grid.neighbourhood), int(grid.corners),
          grid.lengths.straight, grid.lengths.diagonal,   int(grid.wrap)};
}

Cell trusted(const Geometry& geometry, gw_cell cell) {
  checked(geometry.nearest_image(from_c(cell), from_c(cell)));
  return from_c(cell);
}

namespace {

Geometry geometry_of(const gw_grid* grid, const gw_rect* bounds) {
  return {from_c(given(grid, gw_grid_defaults)),
          bounds != nullptr ? std::optional(from_c(*bounds)) : std::nullopt};
}

Projection projection_of(const gw_grid* grid, const gw_tile_shape* shape) {
  const gw_tile_shape tile = given(shape, gw_tile_shape_defaults);
  return checked(Projection::create(
      geometry_of(grid, nullptr).grid,
      {tile.width, tile.height, std::bit_cast<Pixel>(tile.origin),
       tile.hex_side == double{GW_UNSET} ? std::nullopt : std::optional(tile.hex_side),
       tile.isometric != 0, tile.flat_axial != 0}));
}

}  // namespace
}  // namespace gridwend::capi

using namespace gridwend;
using namespace gridwend::capi;

void gw_grid_defaults(gw_grid* grid) {
  if (grid != nullptr) *grid = to_c(Grid{});
}

void gw_tile_shape_defaults(gw_tile_shape* tile) {
  const TileShape usual;
  if (tile != nullptr) *tile = {.width = usual.width, .height = usual.height, .hex_side = GW_UNSET};
}

gw_status gw_grid_distance(const gw_grid* grid, const gw_rect* bounds, gw_cell from, gw_cell to,
                           int32_t* moves) {
  return guarded([&] {
    const Geometry geometry = geometry_of(grid, bounds);
    const Cell image = checked(geometry.nearest_image(from_c(to), from_c(from)));
    GW_AT(moves) = geometry.grid.distance(from_c(from), image);
  });
}

gw_status gw_grid_to_hex(const gw_grid* grid, gw_cell cell, gw_offset* hex) {
  return guarded([&] {
    const Geometry geometry = geometry_of(grid, nullptr);
    GW_AT(hex) = std::bit_cast<gw_offset>(geometry.grid.to_hex(trusted(geometry, cell)));
  });
}

gw_status gw_grid_to_cell(const gw_grid* grid, gw_offset hex, int32_t floor, gw_cell* cell) {
  return guarded([&] {
    const Cell axial = trusted({}, {hex.x, hex.y, 0});
    GW_AT(cell) = to_c(geometry_of(grid, nullptr).grid.to_cell({axial.x, axial.y}, floor));
  });
}

gw_status gw_grid_shape(const gw_grid* grid, const gw_rect* bounds, int32_t shape, gw_cell centre,
                        int32_t radius, gw_cell* out, size_t capacity, size_t* count) {
  return guarded([&] {
    constexpr std::array shapes{&Geometry::ring, &Geometry::spiral, &Geometry::range};
    const auto draw = shapes[GW_CHOICE(shape, GW_SHAPE_RANGE)];
    CellScratch cells;
    checked((geometry_of(grid, bounds).*draw)(from_c(centre), radius, cells));
    Buffer(out, capacity, count).fill(cells);
  });
}

gw_status gw_grid_line(const gw_grid* grid, const gw_rect* bounds, gw_cell from, gw_cell to,
                       int32_t lean, gw_cell* out, size_t capacity, size_t* count) {
  return guarded([&] {
    CellScratch cells;
    checked(geometry_of(grid, bounds)
                .line(from_c(from), from_c(to), cells, GW_CHOICE(lean, Lean::left)));
    Buffer(out, capacity, count).fill(cells);
  });
}

gw_status gw_grid_rotated(const gw_grid* grid, const gw_rect* bounds, gw_cell cell, gw_cell centre,
                          int32_t turns, gw_cell* rotated) {
  return guarded([&] {
    GW_AT(rotated) =
        to_c(checked(geometry_of(grid, bounds).rotated(from_c(cell), from_c(centre), turns)));
  });
}

gw_status gw_grid_reflected(const gw_grid* grid, const gw_rect* bounds, gw_cell cell,
                            gw_cell centre, int32_t axis, gw_cell* reflected) {
  return guarded([&] {
    GW_AT(reflected) =
        to_c(checked(geometry_of(grid, bounds).reflected(from_c(cell), from_c(centre), axis)));
  });
}

gw_status gw_grid_centres(const gw_grid* grid, const gw_tile_shape* tile, const gw_cell* cells,
                          size_t count, gw_pixel* centres) {
  return guarded([&] {
    const Projection projection = projection_of(grid, tile);
    const std::span<Pixel> out = twin<Pixel>(GW_LIST(centres, count));
    for (const gw_cell cell : GW_LIST(cells, count)) trusted({}, cell);
    for (size_t i = 0; i < count; ++i) out[i] = projection.centre(from_c(cells[i]));
  });
}

gw_status gw_grid_corners(const gw_grid* grid, const gw_tile_shape* tile, gw_cell cell,
                          gw_pixel* out, size_t capacity, size_t* count) {
  return guarded([&] {
    Buffer(out, capacity, count).fill(projection_of(grid, tile).corners(trusted({}, cell)));
  });
}

gw_status gw_grid_side(const gw_grid* grid, const gw_tile_shape* tile, gw_cell cell,
                       gw_offset facing, gw_pixel* ends) {
  return guarded([&] {
    const auto side =
        checked(projection_of(grid, tile).side(trusted({}, cell), {facing.x, facing.y}));
    std::ranges::copy(side, twin<Pixel>(GW_LIST(ends, side.size())).begin());
  });
}

gw_status gw_grid_cell_at(const gw_grid* grid, const gw_tile_shape* tile, gw_pixel pixel,
                          int32_t floor, gw_cell* cell) {
  return guarded([&] {
    GW_AT(cell) = to_c(checked(projection_of(grid, tile).cell_at({pixel.x, pixel.y}, floor)));
  });
}
