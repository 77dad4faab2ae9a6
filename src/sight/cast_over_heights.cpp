#include <algorithm>

#include "sight/casting.hpp"

// This is shadowcasting (see beam.hpp) over ground with heights. A thing that a beam passes does
// not stop it, but raises its horizon, and a cell is seen if an eye on it would not be below the
// horizon of the beam that holds its centre. Beams are split at every cell, and joined again where
// their horizons are the same, so a row has few more beams than cells.

namespace gridwend::detail {

namespace {

class HorizonCaster {
 public:
  HorizonCaster(const Viewpoint& viewpoint, Wedge wedge, RaisedBeams& beams, View& view)
      : viewpoint_(viewpoint), wedge_(wedge), beams_(beams), view_(view) {}

  void cast() {
    beams_.start({{0, diagonal_slope}, {no_top, 1}});
    for (depth_ = 1; depth_ <= viewpoint_.max_depth() && beams_.advance(); ++depth_) {
      for (const auto& [beam, horizon] : beams_.current) {
        const int last = beam.last_touched(depth_);
        for (int column = beam.first_touched(depth_); column <= last; ++column)
          enter(column, narrowed(beam, depth_, column), horizon);
      }
    }
  }

 private:
  /// Takes the rays that enter one cell over whatever lies on their step into it.
  void enter(int column, Beam beam, Elevation horizon) {
    const Offset to = wedge_.at(depth_, column);
    const std::optional<Coords> coords = viewpoint_.coords_at(to);
    if (!coords) return;
    if (!viewpoint_.has_screens()) return light(column, *coords, {beam, horizon}, horizon);
    const int last = beam.last_touched(depth_ - 1);
    for (int origin = beam.first_touched(depth_ - 1); origin <= last; ++origin) {
      const Offset from = wedge_.at(depth_ - 1, origin);
      const auto over = [&](Elevation least, int top) {
        return std::max(least, viewpoint_.elevation_of(top, 2 * depth_ - 1));
      };
      const Elevation past_edge = over(horizon, viewpoint_.edge_top(from, to));
      const Elevation past_gap = over(past_edge, viewpoint_.gap_top(from, to));
      light(column, *coords, {narrowed(beam, depth_ - 1, origin), past_gap}, past_edge);
    }
  }

  /// Adds the cell if these rays show it, and sends them on over it. A wall that is lit by its face
  /// has `face_horizon`, which leaves out a gap just before it.
  void light(int column, Coords coords, RaisedBeam rays, Elevation face_horizon) {
    const Elevation aim = viewpoint_.elevation_of(viewpoint_.eye_level_at(coords), 2 * depth_);
    const bool is_lit = viewpoint_.lights_face_of(coords)
                            ? !(aim < face_horizon)
                            : !(aim < rays.horizon) && column >= rays.beam.first_centred(depth_) &&
                                  column <= rays.beam.last_centred(depth_);
    if (is_lit && viewpoint_.is_within_limits(wedge_.at(depth_, column))) view_.add(coords);

    const Elevation top = viewpoint_.elevation_of(viewpoint_.top_of(coords), 2 * depth_);
    rays.horizon = std::max(rays.horizon, top);
    if (top.hides_all() || rays.horizon.hides_all()) return;
    RaisedBeam* const before = beams_.next.empty() ? nullptr : &beams_.next.back();
    if (before != nullptr && before->beam.high == rays.beam.low &&
        before->horizon == rays.horizon) {
      before->beam.high = rays.beam.high;
    } else {
      beams_.next.push_back(rays);
    }
  }

  const Viewpoint viewpoint_;
  Wedge wedge_;
  RaisedBeams& beams_;
  View& view_;
  int depth_ = 0;
};

}  // namespace

void cast_over_heights(const Viewpoint& viewpoint, RaisedBeams& beams, View& view) {
  viewpoint.for_each_wedge(
      [&](Wedge wedge) { HorizonCaster(viewpoint, wedge, beams, view).cast(); });
}

}  // namespace gridwend::detail
