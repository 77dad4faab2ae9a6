#include "spatial/wrap.hpp"

#include <array>

#include "base/assert.hpp"

namespace gridwend::detail::spatial {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// A position in columns and rows. In these a wrapped map is a rectangle, and every metric grows
/// with each coordinate, so the nearest copy can be chosen one axis at a time.
struct Sheared {
  double column, row;
};

/// Returns a window with only its shear set. The shear is 0 unless the map is of hexes.
Window shear_of(const Space& space) {
  const double half = space.metric == Metric::hex ? 0.5 : 0;
  return {space.flat_top ? 0 : half, space.flat_top ? half : 0, {}};
}

Sheared apply(const Window& shear, double x, double y) {
  return {x + y * shear.x_per_y, y + x * shear.y_per_x};
}

/// Whether all of `area` is in the window. It is false if the area is unbounded.
bool holds(const Window& window, const Extent& area) {
  const Sheared least = apply(window, area.left, area.top);
  const Sheared most = apply(window, area.right, area.bottom);
  const auto [left, top, right, bottom] = window.sheared;
  return least.column >= left && least.row >= top && most.column < right && most.row < bottom;
}

Extent undo(const Window& shear, Sheared at) {
  const double x = at.column - at.row * shear.x_per_y;
  const double y = at.row - at.column * shear.y_per_x;
  return {x, y, x, y};
}

/// Returns `value` modulo `period`, or unchanged if the period is 0.
double reduce(double value, double period) {
  if (period == 0 || (value >= 0 && value < period)) return value;
  const double rest = std::fmod(value, period);
  return rest < 0 ? rest + period : rest;
}

Sheared reduce(const Space& space, Sheared at) {
  return {reduce(at.column, space.wrap_width), reduce(at.row, space.wrap_height)};
}

/// One copy of a query along one axis. It is the nearest copy from `from` up to, but not including,
/// `to`.
struct Copy {
  double centre, from, to;
};

/// Returns the query itself and then its two copies. If the axis does not wrap, those have empty
/// intervals.
std::array<Copy, 3> copies_along(double centre, double period) {
  if (period == 0) return {{{centre, -infinity, infinity}}};
  const double from = centre - period / 2;
  const double to = centre + period / 2;
  return {
      {{centre, from, to}, {centre - period, -infinity, from}, {centre + period, to, infinity}}};
}

}  // namespace

Point onto_map(const Space& space, Point point) {
  const Window shear = shear_of(space);
  const Sheared at = apply(shear, point.x, point.y);
  const Sheared reduced = reduce(space, at);
  if (reduced.column == at.column && reduced.row == at.row) return point;
  const Extent moved = undo(shear, reduced);
  constexpr double most = std::numeric_limits<float>::max();
  return {float(std::clamp(moved.left, -most, most)), float(std::clamp(moved.top, -most, most))};
}

bool is_on_map(const Space& space, Point point) {
  const Sheared at = apply(shear_of(space), point.x, point.y);
  const double rounding = (std::abs(double{point.x}) + std::abs(point.y)) * 0x1p-22 + 0x1p-148;
  const auto is_within = [&](double value, double period) {
    return period == 0 || (value >= -rounding && value <= period + rounding);
  };
  return is_within(at.column, space.wrap_width) && is_within(at.row, space.wrap_height);
}

bool spans_period(const Space& space, const Extent& box, double radius) {
  if (space.metric != Metric::hex) return false;
  const Sheared size =
      apply(shear_of(space), box.right - box.left + 2 * radius, box.bottom - box.top + 2 * radius);
  return (space.wrap_width > 0 && size.column >= space.wrap_width) ||
         (space.wrap_height > 0 && size.row >= space.wrap_height);
}

bool has_copy_in(const Space& space, Extent box, Object object) {
  GW_ASSERT(space.metric == Metric::hex && wraps(space));
  double width = space.wrap_width;
  double height = space.wrap_height;
  if (space.flat_top) {
    std::swap(width, height);
    box = {box.top, box.left, box.bottom, box.right};
    object.at = {object.at.y, object.at.x};
  }
  const double radius = object.radius;
  // A copy touches the box if its offset from the object is within this rectangle.
  const Extent gap{box.left - radius - object.at.x, box.top - radius - object.at.y,
                   box.right + radius - object.at.x, box.bottom + radius - object.at.y};
  // A lap is one period down the map, which in axial coordinates also moves a copy half as far to
  // the left. These are the laps that bring the object level with the box.
  double first_lap = height > 0 ? std::ceil(gap.top / height) : double(gap.top > 0);
  double last_lap = height > 0 ? std::floor(gap.bottom / height) : -double(gap.bottom < 0);
  if (width == 0) {
    first_lap = std::max(first_lap, std::ceil(-2 * gap.right / height));
    last_lap = std::min(last_lap, std::floor(-2 * gap.left / height));
    return first_lap <= last_lap;
  }
  // After as many laps as there are columns, the copies repeat.
  const auto laps = int(std::clamp(last_lap - first_lap, -1.0, std::min(width, 0x1p20)));
  for (int lap = 0; lap <= laps; ++lap) {
    if (reduce(-(first_lap + lap) * height / 2 - gap.left, width) <= gap.right - gap.left)
      return true;
  }
  return false;
}

bool for_each_copy(const Space& space, const Tree& tree, const QueryRegion& region,
                   FunctionRef<bool(QueryRegion&)> visit) {
  GW_ASSERT(wraps(space) && tree.size != 0);
  Window window = shear_of(space);
  const Extent& core = region.core;
  const Sheared asked = apply(window, (core.left + core.right) / 2, (core.top + core.bottom) / 2);
  const Sheared centre = reduce(space, asked);
  const auto [low, high] = tree.nodes.front().bounds;
  const Sheared least = apply(window, low.x, low.y);
  const Sheared most = apply(window, high.x, high.y);

  for (const Copy& down : copies_along(centre.row, space.wrap_height)) {
    if (std::max(down.from, least.row) >= down.to || down.from > most.row) continue;
    for (const Copy& across : copies_along(centre.column, space.wrap_width)) {
      if (std::max(across.from, least.column) >= across.to || across.from > most.column) continue;
      // The sides are shifted, since working them out from the centre of a very long box would
      // round the near one away.
      const Extent shift = undo(window, {across.centre - asked.column, down.centre - asked.row});
      QueryRegion copy = region;
      copy.core = {core.left + shift.left, core.top + shift.top, core.right + shift.left,
                   core.bottom + shift.top};
      const Extent area = copy.search_area(tree);
      if (!intersects(area, tree.nodes.front().bounds)) continue;
      window.sheared = {across.from, down.from, across.to, down.to};
      // The scan is faster with no window, and needs none if the whole search area is inside it.
      copy.window = holds(window, area) ? nullptr : &window;
      if (!visit(copy)) return false;
    }
  }
  return true;
}

}  // namespace gridwend::detail::spatial
