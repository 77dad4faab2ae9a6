#include <bit>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "sight/casting.hpp"

// Line of sight walks single rays, one cell to a row, as a digital differential analyser (DDA)
// does. It uses the slopes, the rounding and the edge test of shadowcasting (see beam.hpp), so the
// two agree on every cell. A ray that runs along a border stands for the rays just beside it, and
// is walked leaning to one side for its whole length.

namespace gridwend::detail {

namespace {

/// Does the work of `blocked_depth` for a viewpoint that is not plain.
GW_NOINLINE int blocked_depth_in_full(const Viewpoint& viewpoint, const Ray& ray, Coords target) {
  const Elevation aim = viewpoint.elevation_of(viewpoint.eye_level_at(target), 2 * ray.length);
  Offset previous;
  for (int depth = 1; depth <= ray.length; ++depth) {
    const Offset offset = ray.at(depth);
    const std::optional<Coords> coords = viewpoint.coords_at(offset);
    if (!coords) return depth;
    const bool is_last = depth == ray.length;
    if (!is_last && aim < viewpoint.elevation_of(viewpoint.top_of(*coords), 2 * depth))
      return depth;
    int top = viewpoint.edge_top(previous, offset);
    if (!is_last || !viewpoint.lights_face_of(target))
      top = std::max(top, viewpoint.gap_top(previous, offset));
    if (aim < viewpoint.elevation_of(top, 2 * depth - 1)) return depth;
    previous = offset;
  }
  return 0;
}

/// Returns the first row in which a ray is stopped, or 0 if it enters its last, where `target` is.
/// That cell may be opaque.
int blocked_depth(const Viewpoint& viewpoint, const Ray& ray, Coords target) {
  if (!viewpoint.is_plain()) return blocked_depth_in_full(viewpoint, ray, target);
  const Floor& floor = viewpoint.floor();
  const bool has_edges = floor.may_have_opaque_sides();
  Offset previous;
  for (int depth = 1; depth <= ray.length; ++depth) {
    const Offset offset = ray.at(depth);
    const std::optional<Coords> coords = viewpoint.coords_at(offset);
    if (!coords || (depth < ray.length && floor.is_opaque(*coords))) return depth;
    if (has_edges && floor.opacity.near_edges.rows.test(coords->x, coords->y) &&
        viewpoint.is_blocked_by_edge(previous, offset))
      return depth;
    previous = offset;
  }
  return 0;
}

/// Returns the ray to the centre of `target`, which is at `offset`, if it gets there leaning either
/// way.
std::optional<Ray> ray_to_centre(const Viewpoint& viewpoint, Wedge wedge, Offset offset,
                                 Coords target) {
  const int depth = wedge.depth_of(offset);
  GW_ASSERT(depth > 0);
  Ray ray{wedge, centre_slope(depth, wedge.column_of(offset)), Lean::right, depth};
  if (blocked_depth(viewpoint, ray, target) == 0) return ray;
  // The ray meets a border only if its slope, in lowest terms, has an even denominator. Otherwise
  // both leans walk the same cells.
  const bool can_tie =
      std::countr_zero(unsigned(depth)) > std::countr_zero(unsigned(wedge.column_of(offset)));
  ray.lean = Lean::left;
  if (can_tie && blocked_depth(viewpoint, ray, target) == 0) return ray;
  return std::nullopt;
}

/// Returns any ray that enters `target`. Rays are tried in rising order of slope. When one is
/// stopped, all that take the same step between the same two cells are skipped with it.
std::optional<Ray> ray_to_face(const Viewpoint& viewpoint, Wedge wedge, Offset offset,
                               Coords target) {
  const int depth = wedge.depth_of(offset);
  Beam untried = narrowed({0, diagonal_slope}, depth, wedge.column_of(offset));
  while (untried.has_width()) {
    const Ray ray{wedge, untried.low, Lean::right, depth};
    const int stop = blocked_depth(viewpoint, ray, target);
    if (stop == 0) return ray;
    const Beam into = narrowed(untried, stop, untried.first_touched(stop));
    untried.low = narrowed(into, stop - 1, untried.first_touched(stop - 1)).high;
  }
  return std::nullopt;
}

}  // namespace

GW_FLATTEN std::optional<Ray> line_of_sight(const Viewpoint& viewpoint, Coords target) {
  const bool by_face = viewpoint.lights_face_of(target);
  const std::span<const Offset> directions = viewpoint.directions();
  for (const Offset offset : viewpoint.offsets_to(target)) {
    if (!viewpoint.is_in_range(offset) || !viewpoint.cone().holds(offset)) continue;
    for (std::size_t side = 0; side < directions.size(); ++side) {
      const Wedge wedge(directions, side);
      if (!wedge.holds(offset)) continue;
      std::optional<Ray> ray = ray_to_centre(viewpoint, wedge, offset, target);
      if (!ray && by_face) ray = ray_to_face(viewpoint, wedge, offset, target);
      if (ray) return ray;
    }
  }
  return std::nullopt;
}

}  // namespace gridwend::detail
