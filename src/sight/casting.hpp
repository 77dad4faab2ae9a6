#pragma once

#include "sight/beam.hpp"
#include "sight/view.hpp"
#include "sight/viewpoint.hpp"

namespace gridwend::detail {

/// Adds the cells that the eye sees, other than its own, to `view`. It takes a cell at a time and
/// works on any floor, but ignores heights. `view` must have been reset to `viewpoint.window()`;
/// `beams` is scratch.
void cast_by_cells(const Viewpoint& viewpoint, Beams& beams, View& view);

/// Gives the same result as `cast_by_cells`, 64 cells at a time. The grid must be of squares, with
/// no seam in range.
void cast_by_words(const Viewpoint& viewpoint, Beams& beams, View& view);

/// Does the work of `cast_by_cells` for a viewpoint that `has_heights`.
void cast_over_heights(const Viewpoint& viewpoint, RaisedBeams& beams, View& view);

/// Removes from `beam` the rays that a screen (a thin wall or a diagonal gap) stops as they step
/// into one cell, which the beam touches. Rays that step from the same cell of the previous row
/// share their fate, so each such group is tested once.
///
/// The part of the beam below a removed group goes to `light`, and `beam` keeps the part above. The
/// caller must therefore take the cells of a row in rising order, and then light what is left.
template <class Light>
void cut_at_screens(const Viewpoint& viewpoint, Wedge wedge, int depth, int column, Beam& beam,
                    const Light& light) {
  const Beam into = narrowed(beam, depth, column);
  for (int from = into.first_touched(depth - 1); from <= into.last_touched(depth - 1); ++from) {
    if (!viewpoint.is_screened(wedge.at(depth - 1, from), wedge.at(depth, column))) continue;
    const Beam stopped = narrowed(into, depth - 1, from);
    if (const Beam left{beam.low, stopped.low}; left.has_width()) light(left);
    beam.low = stopped.high;
  }
}

/// Returns a ray that shows `target`, if shadowcasting would add it to the view. It is the ray to
/// the centre if that will do. `target` is not the eye.
std::optional<Ray> line_of_sight(const Viewpoint& viewpoint, Coords target);

}  // namespace gridwend::detail
