#pragma once

#include "gridwend/base/function_ref.hpp"
#include "spatial/query_region.hpp"

// A wrapped map repeats for ever, and the distance to an object is that to its nearest copy: this
// is the minimum-image convention of periodic boundaries. A tree stores each object once, on the
// map, and the query is copied instead, one period to each side along each axis that wraps.
//
//   map                 [======================)
//   copies        q - period               q                  q + period
//   windows   ------------------)[----------------------)[------------------
//
// A copy finds only the objects in its window, where it is the nearest. The windows meet half a
// period from the query and do not overlap, so each object is found once, at its least distance.

namespace gridwend::detail::spatial {

inline bool wraps(const Space& space) { return space.wrap_width > 0 || space.wrap_height > 0; }

/// Returns the copy of `point` that is on a wrapped map.
Point onto_map(const Space& space, Point point);
/// Returns whether `onto_map` could have given this point, which rounding may leave on a seam.
bool is_on_map(const Space& space, Point point);

/// Whether a box, widened by `radius`, reaches right round a wrapped hex map. A box of axial
/// coordinates is slanted on the map, so such a one can touch a further copy of an object and miss
/// the nearest, and `for_each_copy` does not serve.
bool spans_period(const Space& space, const Extent& box, double radius);

/// Whether an object on a wrapped hex map has a copy whose bounding square touches the box.
bool has_copy_in(const Space& space, Extent box, Object object);

/// Visits the copies of `region` that can find something in `tree`, which is not empty. Stops and
/// returns false as soon as `visit` returns false.
bool for_each_copy(const Space& space, const Tree& tree, const QueryRegion& region,
                   FunctionRef<bool(QueryRegion&)> visit);

}  // namespace gridwend::detail::spatial
