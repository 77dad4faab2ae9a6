#pragma once

#include "sight/beam.hpp"
#include "sight/lookout.hpp"
#include "sight/view.hpp"

namespace gridwend::detail {

/// Adds what the eye sees to `view`, a cell at a time, on any floor.
void cast_by_cells(const Lookout& lookout, Beams& beams, View& view);

/// The same, 64 cells at a time, for squares with no opaque edge and no seam in range.
void cast_by_words(const Lookout& lookout, Beams& beams, View& view);

/// Whether casting would add `target`, which is not the eye.
bool has_line_of_sight(const Lookout& lookout, Site target);

}  // namespace gridwend::detail
