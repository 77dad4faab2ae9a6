#include <algorithm>

#include "base/bits.hpp"
#include "sight/casting.hpp"

namespace gridwend::detail {

namespace {

/// A quarter of the view, between two diagonals. Its rows are the floor's rows or its columns.
template <LineKind Along>
class Quadrant {
 public:
  Quadrant(const Lookout& lookout, Beams& beams, View& view)
      : lookout_(lookout),
        beams_(beams),
        view_(view),
        eye_(oriented(lookout.eye())),
        size_(oriented({lookout.floor().lattice.width(), lookout.floor().lattice.height()})),
        lit_walls_(lookout.lights_walls() ? ~Word{0} : 0) {}

  /// `heading` is 1 towards higher lines and -1 towards lower ones.
  void cast(int heading) {
    const int last_depth =
        std::min(lookout_.max_depth(), heading > 0 ? size_.y - 1 - eye_.y : eye_.y);
    beams_.start({-diagonal_slope, diagonal_slope});
    int spread = 0;
    for (int depth = 1; depth <= last_depth && beams_.advance(); ++depth) {
      for (++spread; !lookout_.is_in_range({spread, depth});) --spread;
      const Row row{depth, eye_.y + heading * depth, std::max(eye_.x - spread, 0),
                    std::min(eye_.x + spread, size_.x - 1)};
      for (const Beam& beam : beams_.arriving) light(row, beam);
    }
  }

 private:
  struct Row {
    int depth;
    int line;
    int first;  ///< The cells that are on the floor and in range. Others hide none that are.
    int last;
  };

  static Site oriented(Site site) { return Along == LineKind::rows ? site : Site{site.y, site.x}; }

  void light(const Row& row, Beam beam) {
    const int first = std::max(eye_.x + beam.first_touched(row.depth), row.first);
    const int last = std::min(eye_.x + beam.last_touched(row.depth), row.last);
    if (first > last) return;
    // Only the cells at the two ends can be touched off their centres.
    const int first_is_grazed = int(first < eye_.x + beam.first_centred(row.depth));
    const int last_is_grazed = int(last > eye_.x + beam.last_centred(row.depth));
    const FloorOpacity& opacity = lookout_.floor().opacity;
    const Word* line = (Along == LineKind::rows ? opacity.rows : opacity.columns).line(row.line);

    Word touched = ~Word{0} << (first & 63);
    Word centred = touched << first_is_grazed;
    Word in_shadow = 0;  // 1 if the cell before was opaque.
    for (int word = first >> 6; word <= last >> 6; ++word) {
      if (word == last >> 6) {
        const Word up_to_last = ~Word{0} >> (63 - (last & 63));
        touched &= up_to_last;
        centred &= up_to_last >> last_is_grazed;
      }
      const Word opaque = line[word] & touched;
      view_.add(Along, row.line, word, centred | (opaque & lit_walls_));
      for (const int place : Bits((opaque ^ (opaque << 1 | in_shadow)) & touched)) {
        const int cell = word * word_bits + place;
        if (in_shadow != 0) {
          beam.low = border_slope(row.depth, cell - eye_.x);
        } else if (cell != first) {
          beams_.passing.push_back({beam.low, border_slope(row.depth, cell - eye_.x)});
        }
        in_shadow ^= 1;
      }
      touched = centred = ~Word{0};
    }
    if (in_shadow == 0) beams_.passing.push_back({beam.low, beam.high});
  }

  const Lookout& lookout_;
  Beams& beams_;
  View& view_;
  Site eye_;  ///< x is along the lines and y across them.
  Site size_;
  Word lit_walls_;
};

}  // namespace

void cast_by_words(const Lookout& lookout, Beams& beams, View& view) {
  for (const int heading : {-1, 1}) {
    Quadrant<LineKind::rows>(lookout, beams, view).cast(heading);
    Quadrant<LineKind::columns>(lookout, beams, view).cast(heading);
  }
}

}  // namespace gridwend::detail
