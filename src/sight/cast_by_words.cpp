#include <algorithm>
#include <utility>

#include "base/assert.hpp"
#include "base/bits.hpp"
#include "base/compiler.hpp"
#include "sight/casting.hpp"

// This is shadowcasting (see beam.hpp) on the bit planes of a square grid. A row of a quadrant is a
// row or a column of the floor, and opacity is stored both ways, so the cells under a beam are
// always neighbouring bits. A few masks then do for a word what Ford's loop does for each cell:
//
//   beam          [-----------------]      The lowest bit is on the left.
//   cells       . . . . # # . . . # . .
//   touched     0 1 1 1 1 1 1 1 1 1 1 0    The beam falls on these cells,
//   centred     0 0 1 1 1 1 1 1 1 1 0 0    and holds the centres of these.
//   opaque      0 0 0 0 1 1 0 0 0 1 0 0
//   clear       0 1 1 1 0 0 1 1 1 0 1 0    Each run of ones sends a beam on.
//
// The view gains `centred`, and `opaque` too if walls are lit. A run that crosses from one word
// into the next makes a single beam.

namespace gridwend::detail {

namespace {

/// Gives `border_slope` for a whole row at the cost of one division. A slope may be off by 2 in the
/// last place, which `tolerance` covers because no row of squares is as deep as 2^19.
class Borders {
 public:
  explicit Borders(int depth) : half_column_((diagonal_slope << (extra_bits - 1)) / depth) {}
  Slope before(int column) const { return (2 * column - 1) * half_column_ >> extra_bits; }

 private:
  static constexpr int extra_bits = 20;
  Slope half_column_;
};

/// Reads the words of a plane. Those of a tiled one mostly lie in the last two tiles that it read.
template <bool IsTiled>
class WordReader {
 public:
  explicit WordReader(const BitPlane& plane) : plane_(plane) {}

  Word operator()(int index, int line) {
    if constexpr (!IsTiled) return plane_.line(line)[index];
    auto& [place, words] = recent_[index & 1];
    if (place != Coords{index, line >> 6}) {
      place = {index, line >> 6};
      words = plane_.tile(index, line);
    }
    return words[line & 63];
  }

 private:
  const BitPlane& plane_;
  std::pair<Coords, const Word*> recent_[2] = {{{-1, -1}, nullptr}, {{-1, -1}, nullptr}};
};

/// Casts light through a quarter of the view, between two diagonals. `Along` says whether the
/// quadrant's rows are the floor's rows or its columns.
template <LineKind Along, bool IsTiled>
class Quadrant {
 public:
  Quadrant(const Viewpoint& viewpoint, Beams& beams, View& view)
      : viewpoint_(viewpoint),
        beams_(beams),
        view_(view),
        eye_(oriented(viewpoint.eye())),
        size_(oriented({viewpoint.floor().lattice.width(), viewpoint.floor().lattice.height()})),
        lit_walls_(viewpoint.lights_walls() ? ~Word{0} : 0),
        opaque_word_(plane_of(viewpoint.floor().opacity.opaque)) {}

  /// `heading` is 1 towards higher lines and -1 towards lower ones.
  void cast(int heading) {
    GW_ASSERT(heading == 1 || heading == -1);
    if (!viewpoint_.cone().is_whole() && !meets_cone(heading)) return;
    const int last_depth =
        std::min(viewpoint_.max_depth(), heading > 0 ? size_.y - 1 - eye_.y : eye_.y);
    beams_.start({-diagonal_slope, diagonal_slope});
    const bool has_screens = viewpoint_.has_screens();
    int half_width = 0;
    for (int depth = 1; depth <= last_depth && beams_.advance(); ++depth) {
      half_width = viewpoint_.half_width(depth, half_width);
      const Row row{depth, eye_.y + heading * depth, std::max(eye_.x - half_width, 0),
                    std::min(eye_.x + half_width, size_.x - 1), Borders(depth)};
      for (const Beam& beam : beams_.current) {
        if (has_screens) {
          light_past_screens(row, beam, heading);
        } else {
          light(row, beam);
        }
      }
    }
  }

 private:
  struct Row {
    int depth;
    int line;  ///< The row or column of the floor.
    /// The cells from `first` to `last` along the line are on the floor and in range. The others
    /// can be ignored, since they hide no cell that is.
    int first;
    int last;
    Borders borders;
  };

  static Coords oriented(Coords coords) {
    return Along == LineKind::rows ? coords : Coords{coords.y, coords.x};
  }

  static const BitPlane& plane_of(const CellBits& bits) {
    return Along == LineKind::rows ? bits.rows : bits.columns;
  }

  GW_NOINLINE bool meets_cone(int heading) const {
    const int ahead =
        direction_of(Along == LineKind::rows ? Offset{0, heading} : Offset{heading, 0});
    return viewpoint_.cone().meets(Wedge(compass, ahead)) ||
           viewpoint_.cone().meets(Wedge(compass, turned(ahead, -1)));
  }

  /// Returns the cells of one word of a row for which a screen may lie on a step into them.
  Word near_screens(const Row& row, int word, int heading) const {
    const FloorOpacity& opacity = viewpoint_.floor().opacity;
    Word by_edges = 0;
    if (viewpoint_.floor().may_have_opaque_sides())
      by_edges = plane_of(opacity.near_edges).word(word, row.line);
    if (!viewpoint_.blocks_gaps()) return by_edges;
    // Past a gap, a cell has an opaque one behind it and another beside it, perhaps in the next
    // word.
    constexpr Word both_ends = Word{1} << 63 | 1;
    const Word opaque = plane_of(opacity.opaque).word(word, row.line);
    const Word behind = plane_of(opacity.opaque).word(word, row.line - heading);
    return by_edges | (behind & (opaque << 1 | opaque >> 1 | both_ends));
  }

  /// Returns the first and last of the row's cells that the beam touches, as positions along the
  /// line. If there are none, the first is greater.
  std::pair<int, int> cells_under(Beam beam, const Row& row) const {
    return {std::max(eye_.x + beam.first_touched(row.depth), row.first),
            std::min(eye_.x + beam.last_touched(row.depth), row.last)};
  }

  /// Lights the parts of a beam that no screen stops on their step into this row.
  GW_FLATTEN GW_NOINLINE void light_past_screens(const Row& row, Beam beam, int heading) {
    const Wedge wedge =
        Along == LineKind::rows ? Wedge({0, heading}, {1, 0}) : Wedge({heading, 0}, {0, 1});
    const auto [first, last] = cells_under(beam, row);
    Word touched = ~Word{0} << (first & 63);
    for (int word = first >> 6; word <= last >> 6; ++word) {
      for (const int place :
           Bits(near_screens(row, word, heading) & std::exchange(touched, ~Word{0}))) {
        const int cell = word * word_bits + place;
        if (cell > last) break;
        cut_at_screens(viewpoint_, wedge, row.depth, cell - eye_.x, beam,
                       [&](Beam part) { light(row, part); });
      }
    }
    if (beam.has_width()) light(row, beam);
  }

  /// Adds the cells of a row that the beam shows, and sends on the parts of it that pass.
  void light(const Row& row, Beam beam) {
    const auto [first, last] = cells_under(beam, row);
    if (first > last) return;
    // A cell is grazed if the beam touches it but misses its centre. Only the two end cells can be.
    const int first_is_grazed = int(first < eye_.x + beam.first_centred(row.depth));
    const int last_is_grazed = int(last > eye_.x + beam.last_centred(row.depth));
    Word earlier = ~Word{0};  // These are the opaque cells of the word before, if the beam met it.

    Word touched = ~Word{0} << (first & 63);
    Word centred = touched << first_is_grazed;
    for (int word = first >> 6; word <= last >> 6; ++word) {
      if (word == last >> 6) {
        const Word up_to_last = ~Word{0} >> (63 - (last & 63));
        touched &= up_to_last;
        centred &= up_to_last >> last_is_grazed;
      }
      const Word opaque = opaque_word_(word, row.line) & touched;
      view_.add(Along, row.line, word, centred | (opaque & lit_walls_));
      const int base = word * word_bits - eye_.x;
      const bool continues_run = (std::exchange(earlier, opaque) >> 63 | (opaque & 1)) == 0;
      emit_beams(row, beam, base, touched & ~opaque, continues_run);
      touched = centred = ~Word{0};
    }
  }

  /// Sends the beam on through each run of clear cells in a word whose first column is `base`. With
  /// `continues_run`, the first run widens the beam that the previous word ended with.
  void emit_beams(const Row& row, Beam beam, int base, Word clear, bool continues_run) {
    for_each_run(clear, [&](int first, int count) {
      const Slope low = std::max(beam.low, row.borders.before(base + first));
      const Slope high = std::min(beam.high, row.borders.before(base + first + count));
      if (std::exchange(continues_run, false)) {
        GW_ASSERT(first == 0 && !beams_.next.empty());
        beams_.next.back().high = high;
      } else {
        // The beam is written in place, since loading two fresh stores as one value stalls the
        // processor.
        Beam& passed = beams_.next.emplace_back();
        passed.low = low;
        passed.high = high;
      }
    });
  }

  const Viewpoint& viewpoint_;
  Beams& beams_;
  View& view_;
  Coords eye_;  ///< In this and in `size_`, x runs along the lines and y across them.
  Coords size_;
  Word lit_walls_;  ///< Every bit is set if walls are lit, and none if they are not.
  WordReader<IsTiled> opaque_word_;
};

GW_NOINLINE void keep_to_cone(const Viewpoint& viewpoint, View& view) {
  view.keep_only([&](Coords first, Offset step) {
    return viewpoint.cone().holds_each({first.x - viewpoint.eye().x, first.y - viewpoint.eye().y},
                                       step);
  });
}

// This is flattened because a call for each beam would cost as much as lighting it.
template <bool IsTiled>
GW_FLATTEN GW_NOINLINE void cast_quadrants(const Viewpoint& viewpoint, Beams& beams, View& view) {
  for (const int heading : {-1, 1}) {
    Quadrant<LineKind::rows, IsTiled>(viewpoint, beams, view).cast(heading);
    Quadrant<LineKind::columns, IsTiled>(viewpoint, beams, view).cast(heading);
  }
}

}  // namespace

void cast_by_words(const Viewpoint& viewpoint, Beams& beams, View& view) {
  GW_ASSERT(!viewpoint.floor().lattice.grid().is_hex() && !viewpoint.reaches_a_seam());
  (viewpoint.floor().is_endless() ? cast_quadrants<true> : cast_quadrants<false>)(viewpoint, beams,
                                                                                  view);
  if (!viewpoint.cone().is_whole()) keep_to_cone(viewpoint, view);
}

}  // namespace gridwend::detail
