#pragma once

#include <variant>

#include "capi/glue.hpp"
#include "gridwend/capi/spatial.h"
#include "gridwend/spatial/kd_tree.hpp"
#include "gridwend/spatial/quadtree.hpp"

struct gw_index {
  std::variant<gridwend::KdTree, gridwend::Quadtree> tree;
};
