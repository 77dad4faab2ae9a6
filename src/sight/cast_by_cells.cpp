#include <algorithm>

#include "base/compiler.hpp"
#include "sight/casting.hpp"

// This is shadowcasting (see beam.hpp) a cell at a time. The plane is cut into wedges between
// neighbouring directions, eight on squares and six on hexes. In every wedge the row at depth d has
// columns 0 to d, so one loop serves all grids. Cells are named by their offset from the eye and
// wrapped only when they are read, so light crosses seams with no case of its own.

namespace gridwend::detail {

namespace {

/// Casts light through one wedge. Before each row, the beams hold just the rays that nothing in the
/// earlier rows has stopped.
class WedgeCaster {
 public:
  WedgeCaster(const Viewpoint& viewpoint, Wedge wedge, Beams& beams, View& view)
      : viewpoint_(viewpoint), wedge_(wedge), beams_(beams), view_(view) {}

  void cast() {
    const bool has_screens = viewpoint_.has_screens();
    beams_.start({0, diagonal_slope});
    for (depth_ = 1; depth_ <= viewpoint_.max_depth() && beams_.advance(); ++depth_) {
      for (const Beam beam : beams_.current) {
        if (has_screens) {
          light_past_screens(beam);
        } else {
          light(beam);
        }
      }
    }
  }

 private:
  /// Lights the parts of a beam that no screen stops on their step into this row.
  GW_NOINLINE void light_past_screens(Beam beam) {
    const int last = beam.last_touched(depth_);
    for (int column = beam.first_touched(depth_); column <= last; ++column) {
      const std::optional<Coords> coords = viewpoint_.coords_at(wedge_.at(depth_, column));
      if (coords && (viewpoint_.blocks_gaps() || viewpoint_.is_near_edge(*coords)))
        cut_at_screens(viewpoint_, wedge_, depth_, column, beam, [&](Beam part) { light(part); });
    }
    if (beam.has_width()) light(beam);
  }

  /// Lights the cells of this row under a beam. The floor and the range are convex, so if both end
  /// cells are interior, those between them need no checks either. A cone need not be convex.
  void light(Beam beam) {
    if (viewpoint_.cone().is_whole() &&
        viewpoint_.is_interior(wedge_.at(depth_, beam.first_touched(depth_))) &&
        viewpoint_.is_interior(wedge_.at(depth_, beam.last_touched(depth_)))) {
      light_cells<true>(beam);
    } else {
      light_cells<false>(beam);
    }
  }

  /// Adds the cells that the beam shows, and sends a beam on through each run of clear cells. A
  /// position that is off the floor counts as opaque.
  template <bool IsInterior>
  void light_cells(Beam beam) {
    const int first = beam.first_touched(depth_);
    const int last = beam.last_touched(depth_);
    const int first_centred = beam.first_centred(depth_);
    const int last_centred = beam.last_centred(depth_);
    bool in_shadow = false;
    for (int column = first; column <= last; ++column) {
      const Offset offset = wedge_.at(depth_, column);
      const std::optional<Coords> coords =
          IsInterior ? viewpoint_.unwrapped(offset) : viewpoint_.coords_at(offset);
      const bool is_opaque = !coords || viewpoint_.floor().is_opaque(*coords);
      const bool is_lit = (column >= first_centred && column <= last_centred) ||
                          (is_opaque && viewpoint_.lights_walls());
      if (coords && is_lit && (IsInterior || viewpoint_.is_within_limits(offset)))
        view_.add(*coords);
      if (is_opaque == in_shadow) continue;
      if (in_shadow) {
        beam.low = border_slope(depth_, column);
      } else if (column != first) {
        beams_.next.push_back({beam.low, border_slope(depth_, column)});
      }
      in_shadow = is_opaque;
    }
    if (!in_shadow) beams_.next.push_back(beam);
  }

  /// This is a copy, so that the compiler knows that no write to the view changes it.
  const Viewpoint viewpoint_;
  Wedge wedge_;
  Beams& beams_;
  View& view_;
  int depth_ = 0;
};

}  // namespace

void cast_by_cells(const Viewpoint& viewpoint, Beams& beams, View& view) {
  viewpoint.for_each_wedge([&](Wedge wedge) { WedgeCaster(viewpoint, wedge, beams, view).cast(); });
}

}  // namespace gridwend::detail
