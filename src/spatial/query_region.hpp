#pragma once

#include <bit>
#include <cmath>

#include "base/assert.hpp"
#include "base/compiler.hpp"
#include "spatial/tree.hpp"

namespace gridwend::detail::spatial {

/// The first four values match those of `Metric`, which is cast to this.
enum class Shape : std::uint8_t { euclidean, chebyshev, manhattan, hex, box };

/// On a wrapped map, a window is the part of the plane in which one copy of a query is the nearest
/// copy. A search with that copy keeps only the objects whose centres are in it.
struct Window {
  double x_per_y = 0, y_per_x = 0;  ///< The shear from axial coordinates to columns and rows.
  Extent sheared;                   ///< The right and bottom edges are excluded.
};

/// Describes what a search looks for: the objects on one of `teams` whose edges are within `limit`
/// of `core`.
struct QueryRegion {
  Shape shape;
  Teams teams;
  Extent core;            ///< This is the box, or a ball's centre as an extent of no size.
  double limit = 0;       ///< An object at exactly this distance matches.
  double own_radius = 0;  ///< A search for pairs measures from an object of this radius.
  const Window* window = nullptr;

  static QueryRegion around(Metric metric, Point at, double limit, Teams teams) {
    return {static_cast<Shape>(metric), teams, {at.x, at.y, at.x, at.y}, limit};
  }

  /// Returns a rectangle that holds the centre of every object of `tree` that can match.
  Extent search_area(const Tree& tree) const { return widened(margin(tree), margin(tree)); }

  /// Does the same for the objects whose centres are in `area`. The result can be much smaller,
  /// since a ball that barely enters `area` cuts only a short chord of it.
  Extent search_area(const Tree& tree, const Extent& area) const {
    const double most = margin(tree);
    const auto beside = [&](double aside) {
      if (shape == Shape::euclidean) return std::sqrt(std::abs(most * most - aside * aside));
      return shape == Shape::manhattan ? most - aside : most;
    };
    return widened(beside(gap(area.top - core.bottom, area.bottom - core.top)),
                   beside(gap(area.left - core.right, area.right - core.left)));
  }

  /// Returns a lower bound on the distance to any object of `tree` whose centre is in `area`. Each
  /// step rounds as the scan's does, and rounding keeps order, so neither this nor `covers` needs
  /// an allowance for error.
  double least_distance(const Tree& tree, const Extent& area) const {
    return measure(area, [](double low, double high) { return gap(low, high); }) -
           (own_radius + tree.max_radius);
  }

  /// Whether every point of `area` is in the region, leaving teams and the window aside.
  bool covers(const Extent& area) const {
    if (shape == Shape::box) {
      return area.left >= core.left && area.right <= core.right && area.top >= core.top &&
             area.bottom <= core.bottom;
    }
    return measure(area, [](double low, double high) { return std::max(-low, high); }) <= limit;
  }

 private:
  /// Returns how far the interval from `low` to `high` is from 0. It avoids a maximum with a
  /// constant, which would make GCC branch.
  static double gap(double low, double high) {
    const double ahead = std::max(low, -high);
    return (ahead + std::abs(ahead)) / 2;
  }

  /// Returns how far from `core` a matching centre can be, with a little extra for rounding.
  double margin(const Tree& tree) const {
    return (limit + own_radius + tree.max_radius) * (1 + 0x1p-40);
  }

  Extent widened(double x, double y) const {
    return {core.left - x, core.top - y, core.right + x, core.bottom + y};
  }

  /// Applies the metric to the offsets from `core` to `area`. Along each axis they form an
  /// interval, which `pick` turns into its least or its greatest magnitude.
  template <class Pick>
  GW_ALWAYS_INLINE double measure(const Extent& area, Pick pick) const {
    const Extent offset{area.left - core.right, area.top - core.bottom, area.right - core.left,
                        area.bottom - core.top};
    const double x = pick(offset.left, offset.right);
    const double y = pick(offset.top, offset.bottom);
    switch (shape) {
      case Shape::euclidean: return std::sqrt(x * x + y * y);
      case Shape::manhattan: return x + y;
      case Shape::hex:
        return std::max({x, y, pick(offset.left + offset.top, offset.right + offset.bottom)});
      default: return std::max(x, y);
    }
  }
};

/// Returns the greatest double that rounds to a float no greater than `radius`. Comparing a
/// distance with it is the same as rounding the distance to float first.
inline double limit_of(float radius) {
  GW_ASSERT(radius >= 0);
  const auto bits = std::bit_cast<std::uint32_t>(radius);
  const double half_step = std::bit_cast<float>(std::max(bits & 0x7F800000U, 1U << 23)) * 0x1p-24;
  // A value halfway between two floats rounds to the even one, so an odd `radius` excludes it.
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(radius + half_step) - (bits & 1));
}

/// Returns the greatest double whose square root is no greater than `limit`, so that comparing
/// squares gives the same answer as comparing distances.
inline double squared_limit(double limit) {
  const auto bits = std::bit_cast<std::uint64_t>(limit * limit);
  return std::bit_cast<double>(bits + (std::sqrt(std::bit_cast<double>(bits + 1)) <= limit));
}

}  // namespace gridwend::detail::spatial
