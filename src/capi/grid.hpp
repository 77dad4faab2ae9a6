#pragma once

#include "capi/glue.hpp"
#include "gridwend/capi/grid.h"
#include "gridwend/grid/geometry.hpp"

namespace gridwend::capi {

Grid from_c(const gw_grid& grid);
gw_grid to_c(const Grid& grid);

/// Refuses a cell that is not on this map, for the calls that do not check their arguments.
Cell trusted(const Geometry& geometry, gw_cell cell);

}  // namespace gridwend::capi
