#pragma once

#include <algorithm>
#include <cstdint>

#include "base/assert.hpp"
#include "base/memory.hpp"
#include "grid/wedge.hpp"
#include "gridwend/grid/geometry.hpp"

// This file has the geometry of shadowcasting, after Albert Ford's "Symmetric Shadowcasting".
//
// Light leaves the eye row by row. A row's distance from the eye is its depth. Each cell covers its
// row from half a column before its centre to half a column after, and a border is the place where
// two cells of a row meet. A beam is an interval of slopes. The opaque cells of a row cut it into
// narrower beams, which go on to the next row.
//
//   depth 4   o  o  -  o  o       E  the eye
//   depth 3   o  -  -  o          #  an opaque cell, which covers slopes 1/4 to 3/4
//   depth 2   o  #  o             o  a cell that is seen
//   depth 1   o  o                -  a cell that is hidden
//   depth 0   E
//    column   0  1  2  3  4
//
// A cell is seen if its centre is in a beam or on its boundary. The line from one centre to another
// passes the same cells in both directions, which makes sight symmetric.

namespace gridwend::detail {

/// A slope is a number of columns per row of depth. It is in fixed point, so that following a ray
/// takes no division.
///
/// Results are exact despite the rounding. No row is deeper than 2^20, so a ray through a centre or
/// a border either meets another exactly or misses it by at least 2^-21 of a column, while rounding
/// has moved the ray by less than `tolerance`.
using Slope = std::int64_t;

inline constexpr int slope_bits = 42;
inline constexpr Slope diagonal_slope = Slope{1} << slope_bits;
inline constexpr Slope tolerance = diagonal_slope >> 22;

/// Returns the slope of the ray through the centre of a cell.
inline Slope centre_slope(int depth, int column) { return column * diagonal_slope / depth; }

/// Returns the slope of the ray between `column` and the column before it.
inline Slope border_slope(int depth, int column) {
  GW_ASSERT(depth > 0);
  return (2 * column - 1) * (diagonal_slope / 2) / depth;
}

/// Returns the column that a ray passes through. If the ray meets a border, `Lean::right` chooses
/// the higher column and `Lean::left` the lower.
inline int column_at(Slope ray, int depth, Lean lean) {
  const Slope bias = lean == Lean::right ? tolerance : -tolerance;
  return int((ray * depth + diagonal_slope / 2 + bias) >> slope_bits);
}

/// A beam holds the rays with slopes from `low` up to `high`.
struct Beam {
  Slope low;
  Slope high;

  /// Whether `low` and `high` are different borders, and not one border rounded in two ways.
  /// Different borders are 7 or more apart in the last place, and each is off by less than 2.
  bool has_width() const { return high - low > 3; }

  // These give the columns of a row on which the beam falls. Meeting only a cell's border does not
  // count.
  int first_touched(int depth) const { return column_at(low, depth, Lean::right); }
  int last_touched(int depth) const { return column_at(high, depth, Lean::left); }

  // These give the columns whose centres are in the beam or on its boundary.
  int first_centred(int depth) const { return -int((tolerance - low * depth) >> slope_bits); }
  int last_centred(int depth) const { return int((high * depth + tolerance) >> slope_bits); }
};

/// Returns the part of a beam that passes through one cell. At depth 0 the cell is the eye's, and
/// the whole beam passes through it.
inline Beam narrowed(Beam beam, int depth, int column) {
  if (depth == 0) return beam;
  return {std::max(beam.low, border_slope(depth, column)),
          std::min(beam.high, border_slope(depth, column + 1))};
}

/// A ray from the eye's centre to row `length` of a wedge.
struct Ray {
  Offset at(int depth) const { return wedge.at(depth, column_at(slope, depth, lean)); }

  Wedge wedge;
  Slope slope;
  Lean lean;
  int length;
};

// A top is the height to which something stops sight. These two are beyond every real one.
inline constexpr int no_top = -(1 << 20);
inline constexpr int endless_top = 1 << 20;

/// Says how steeply the eye looks up at something, as an exact fraction.
struct Elevation {
  bool operator<(Elevation other) const { return rise * other.run < other.rise * run; }
  bool operator==(Elevation other) const { return rise * other.run == other.rise * run; }
  /// Whether this is the elevation of an endless top.
  bool hides_all() const { return rise > endless_top / 2; }

  std::int64_t rise;  ///< The height above the eye.
  std::int64_t run;   ///< The distance in half rows, since edges lie between two rows.
};

/// A beam over ground with heights. It shows nothing that is below its horizon.
struct RaisedBeam {
  Beam beam;
  Elevation horizon;
};

/// Holds the beams of two successive rows, which take the place of the usual recursion. Each list
/// is in order of slope.
template <class Item>
struct BeamRows {
  Vector<Item> current;  ///< These fall on the row that is being lit.
  Vector<Item> next;     ///< These have passed through it.

  void start(Item beam) { next.assign(1, beam); }

  /// Moves on to the next row. Returns false if no beam reaches it.
  bool advance() {
    current.swap(next);
    next.clear();
    // The lists grow together, since either may get the widest row of the next query.
    if (next.capacity() < current.capacity()) next.reserve(current.capacity());
    return !current.empty();
  }
};

using Beams = BeamRows<Beam>;
using RaisedBeams = BeamRows<RaisedBeam>;

}  // namespace gridwend::detail
