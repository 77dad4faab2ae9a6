#include <algorithm>

#include "sight/casting.hpp"

namespace gridwend::detail {

namespace {

/// Casts light through one wedge.
class WedgeCaster {
 public:
  WedgeCaster(const Lookout& lookout, Wedge wedge, Beams& beams, View& view)
      : lookout_(lookout), wedge_(wedge), beams_(beams), view_(view) {}

  void cast() {
    beams_.start({0, diagonal_slope});
    for (depth_ = 1; depth_ <= lookout_.max_depth() && beams_.advance(); ++depth_) {
      for (const Beam beam : beams_.arriving) {
        if (lookout_.floor().may_have_opaque_sides()) {
          light_past_edges(beam);
        } else {
          light(beam);
        }
      }
    }
  }

 private:
  /// Lights the parts of a beam that no edge stops on their step into this row.
  void light_past_edges(Beam beam) {
    const int last = beam.last_touched(depth_);
    for (int column = beam.first_touched(depth_); column <= last; ++column) {
      const std::optional<Site> site = lookout_.site_at(wedge_.at(depth_, column));
      if (site && lookout_.floor().opacity.near_edges.rows.test(site->x, site->y))
        cut_at_edges(lookout_, wedge_, depth_, column, beam, [&](Beam part) { light(part); });
    }
    if (beam.has_width()) light(beam);
  }

  /// The bounds and the range are convex, so if both ends of a stretch are inside, all of it is.
  void light(Beam beam) {
    if (lookout_.is_well_inside(wedge_.at(depth_, beam.first_touched(depth_))) &&
        lookout_.is_well_inside(wedge_.at(depth_, beam.last_touched(depth_)))) {
      light_cells<true>(beam);
    } else {
      light_cells<false>(beam);
    }
  }

  template <bool IsInside>
  void light_cells(Beam beam) {
    const int first = beam.first_touched(depth_);
    const int last = beam.last_touched(depth_);
    const int first_centred = beam.first_centred(depth_);
    const int last_centred = beam.last_centred(depth_);
    bool in_shadow = false;
    for (int column = first; column <= last; ++column) {
      const Offset offset = wedge_.at(depth_, column);
      const std::optional<Site> site =
          IsInside ? lookout_.unwrapped(offset) : lookout_.site_at(offset);
      const bool is_opaque = !site || lookout_.floor().is_opaque(*site);
      const bool is_lit = (column >= first_centred && column <= last_centred) ||
                          (is_opaque && lookout_.lights_walls());
      if (site && is_lit && (IsInside || lookout_.may_show(offset))) view_.add(*site);
      if (is_opaque == in_shadow) continue;
      if (in_shadow) {
        beam.low = border_slope(depth_, column);
      } else if (column != first) {
        beams_.passing.push_back({beam.low, border_slope(depth_, column)});
      }
      in_shadow = is_opaque;
    }
    if (!in_shadow) beams_.passing.push_back(beam);
  }

  const Lookout lookout_;  ///< A copy, which the compiler knows that no write to the view changes.
  Wedge wedge_;
  Beams& beams_;
  View& view_;
  int depth_ = 0;
};

}  // namespace

void cast_by_cells(const Lookout& lookout, Beams& beams, View& view) {
  const std::span<const Offset> directions = lookout.directions();
  for (std::size_t side = 0; side < directions.size(); ++side)
    WedgeCaster(lookout, Wedge(directions, side), beams, view).cast();
}

}  // namespace gridwend::detail
