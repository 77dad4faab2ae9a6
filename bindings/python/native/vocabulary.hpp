#pragma once

// The values that several rooms share.

#include "gridwend/gridwend.hpp"
#include "records.hpp"

GW_TUPLE(Rect, x, y, width, height);
GW_TUPLE(Offset, x, y);
GW_TUPLE(StepLengths, straight, diagonal);
GW_TUPLE(Point, x, y);
GW_WORDS(Corners, never, one, always);
GW_WORDS(WayKind, stairs, pit, portal, ladder, spiral, duct, vent, lift);
GW_WORDS(Measure, moves, straight);

namespace gridwend::python {

using Points = std::vector<Point>;

GW_CONVERT(Terrain, const_name("int"));
GW_CONVERT(Neighbourhood, const_name("typing.Literal[4, 8]"));
GW_CONVERT(Grid, io_name("gridwend.records.GridLike", "gridwend.records.Grid"));
GW_CONVERT(Points, io_name("numpy.typing.ArrayLike", "numpy.typing.NDArray[numpy.float32]"));

template <>
struct Convert<std::vector<TerrainCost>> : ConvertMapping<TerrainCost, Terrain, int> {};

template <>
struct Convert<std::vector<Surcharge>> : ConvertMapping<Surcharge, Cell, int> {
  static nb::object to(const std::vector<Surcharge>& surcharges, bool has_floors);
};

}  // namespace gridwend::python

GW_CASTER(Terrain);
GW_RECORD(Body, width, height, move_speed, climb_speed, hover_height, flies, climbs, opens_hatches,
          drops);
GW_RECORD(Measures, cell_size, floor_height, crawl_height, crawl_width, widest_croucher,
          tallest_croucher, crouched_height, crouch_pace, duct_pace, spiral_pace, fall_speed,
          hatch_time);
GW_RECORD(Mover, costs, footprint, shuns, neighbourhood, corners, lengths, body);
GW_RECORD(WorldLimits, max_side, max_cells, max_floors);
GW_RECORD(Overlay, blocked, dearer, closed_ways, only_floor);
