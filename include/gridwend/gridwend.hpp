#pragma once

// The whole core library. Map files are in <gridwend/io.hpp>.

#include "gridwend/base/hooks.hpp"
#include "gridwend/base/result.hpp"
#include "gridwend/crowd/crowd.hpp"
#include "gridwend/field/field.hpp"
#include "gridwend/field/hunts.hpp"
#include "gridwend/field/scout.hpp"
#include "gridwend/grid/geometry.hpp"
#include "gridwend/grid/projection.hpp"
#include "gridwend/path/finder.hpp"
#include "gridwend/pursuit/pursuit.hpp"
#include "gridwend/sight/sight.hpp"
#include "gridwend/spatial/kd_tree.hpp"
#include "gridwend/spatial/quadtree.hpp"
#include "gridwend/turns/turn_search.hpp"
#include "gridwend/world/cost_layer.hpp"
#include "gridwend/world/region_map.hpp"
#include "gridwend/world/world.hpp"
