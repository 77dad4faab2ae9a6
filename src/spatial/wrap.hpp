#pragma once

#include "gridwend/base/function_ref.hpp"
#include "spatial/probe.hpp"

namespace gridwend::detail::spatial {

inline bool wraps(const Space& space) { return space.wrap_width > 0 || space.wrap_height > 0; }

/// The copy of `point` that is on a wrapped map.
Point onto_map(const Space& space, Point point);

/// Visits the copies of `probe` that can find something on a wrapped map. Each object is found by
/// the nearest copy only. Stops, and returns false, when `visit` does.
bool for_each_copy(const Space& space, const Tree& tree, const Probe& probe,
                   FunctionRef<bool(Probe&)> visit);

}  // namespace gridwend::detail::spatial
