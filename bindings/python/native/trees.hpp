#pragma once

#include "bound.hpp"

namespace gridwend::python {

/// What a Python `KdTree` or `Quadtree` holds.
template <class Tree>
struct BoundTree {
  Tree value;

  bool has_floors() const { return false; }
  Uses reading() const { return {{&value}}; }
  Uses writing() const { return {{&value, true}}; }
};

}  // namespace gridwend::python
