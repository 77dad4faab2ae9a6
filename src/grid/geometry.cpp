#include "gridwend/grid/geometry.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/assert.hpp"
#include "base/errors.hpp"
#include "base/memory.hpp"
#include "grid/lattice.hpp"
#include "grid/wedge.hpp"

namespace gridwend {

using namespace detail;

namespace {

bool is_addressable(std::int64_t x, std::int64_t y) {
  return std::max(std::abs(x), std::abs(y)) <= max_coordinate;
}

Result<void> check_bounds(const Grid& grid, Rect bounds) {
  if (bounds.width < 1 || bounds.height < 1)
    return fail(ErrorCode::invalid_argument, "bounds of ", bounds, " have no cells");
  if (!is_addressable(bounds.x, bounds.y) || !is_addressable(bounds.width, bounds.height) ||
      !is_addressable(bounds.x + bounds.width, bounds.y + bounds.height)) {
    return fail(ErrorCode::too_large, "bounds of ", bounds, " pass the limit of ", max_coordinate);
  }
  return Lattice::check_seams(grid, bounds);
}

Result<void> check_cell(const Geometry& map, Cell cell, const char* role) {
  const auto refuse = [&](const auto&... why) {
    return fail(ErrorCode::out_of_bounds, role, ' ', cell, why...);
  };
  if (map.bounds) GW_TRY(check_bounds(map.grid, *map.bounds));
  if (!is_addressable(cell.x, cell.y)) return refuse(" is more than ", max_coordinate, " from 0");
  if (!map.grid.has_cell(cell)) return refuse(" is an unused position of this doubled map");
  if (map.bounds && !map.bounds->contains(cell)) return refuse(" is outside ", *map.bounds);
  return {};
}

enum class Fill : std::uint8_t { rim, whole };

/// Checks the arguments of a ring or a disc. On an endless map the ring of radius r has r cells for
/// each direction, which gives the size of the shape before it is listed.
Result<void> check_shape(const Geometry& map, Cell centre, int radius, Fill fill) {
  GW_TRY(check_cell(map, centre, "centre"));
  if (radius < 0) return fail(ErrorCode::invalid_argument, "radius ", radius, " is negative");
  const std::int64_t rim = std::int64_t(map.grid.directions().size()) * radius;
  if (!map.bounds && (rim > Geometry::max_cells ||
                      (fill == Fill::whole && rim * (radius + 1) / 2 >= Geometry::max_cells))) {
    return fail(ErrorCode::too_large, "radius ", radius, " around ", centre, " covers more than ",
                Geometry::max_cells, " cells (give bounds)");
  }
  return {};
}

/// Returns a number of moves that no distance on the map exceeds.
int longest_distance(const Geometry& map) {
  if (!map.bounds) return Geometry::max_cells;
  const auto [x, y, width, height] = *map.bounds;
  return map.grid.is_staggered() ? 2 * std::max(width, height) : width + height;
}

Cell wrapped(const Geometry& map, Cell cell) {
  return map.bounds ? map.grid.wrapped(cell, *map.bounds) : cell;
}

/// Returns the image of `cell` that is nearest to `viewer`. An image is the cell itself, or its
/// copy beyond a seam. The fewest moves win, then the shortest straight line, then the least
/// `Cell`.
Cell image_from(const Geometry& map, Cell viewer, Cell cell) {
  const Grid& grid = map.grid;
  if (!map.bounds || grid.wrap == Wrap::none) return cell;
  const auto remoteness = [&](Cell image) {
    return std::pair(grid.distance(viewer, image),
                     squared_length(grid, offset_between(grid, viewer, image)));
  };
  ShortList<Cell, 9> images;
  for (int across = -int(grid.wraps_x()); across <= int(grid.wraps_x()); ++across) {
    for (int down = -int(grid.wraps_y()); down <= int(grid.wraps_y()); ++down) {
      images.push_back(
          {cell.x + across * map.bounds->width, cell.y + down * map.bounds->height, cell.floor});
    }
  }
  return *std::ranges::min_element(images, {}, remoteness);
}

/// Returns the bounds together with their copies beyond each seam.
Rect with_images(const Grid& grid, Rect bounds) {
  const int across = grid.wraps_x() ? bounds.width : 0;
  const int down = grid.wraps_y() ? bounds.height : 0;
  return {bounds.x - across, bounds.y - down, bounds.width + 2 * across, bounds.height + 2 * down};
}

/// Returns the index of the first of `count` cells along a straight line that has reached `area` on
/// both axes, or `count` if none has. Each coordinate moves one way only, so a binary search finds
/// it, and a long, narrow map does not pay for the parts of rings that miss it.
template <class CellAt>
int first_to_reach(Rect area, int count, const CellAt& cell_at) {
  const auto falls_short = [](int value, int heading, int least, int size) {
    return (heading >= 0 && value < least) || (heading <= 0 && value >= least + size);
  };
  const Cell start = cell_at(0);
  const Cell end = cell_at(count);
  int low = 0;
  for (int high = count; low < high;) {
    const int middle = low + (high - low) / 2;
    const Cell cell = cell_at(middle);
    if (falls_short(cell.x, end.x - start.x, area.x, area.width) ||
        falls_short(cell.y, end.y - start.y, area.y, area.height)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

/// Appends the cells at exactly `radius`, clockwise. Row `radius` of each wedge is one side of the
/// ring; its last column is left out because it starts the next side. On a wrapped map a cell is
/// listed only where the ring meets its nearest image, so it is in one ring, once.
void append_ring(const Geometry& map, Cell centre, int radius, std::vector<Cell>& cells) {
  if (radius == 0) return cells.push_back(centre);
  const std::span<const Offset> directions = map.grid.directions();
  const Rect area = map.bounds ? with_images(map.grid, *map.bounds) : Rect{};
  for (std::size_t side = 0; side < directions.size(); ++side) {
    const Wedge wedge(directions, side);
    const auto cell_at = [&](int column) {
      return map.grid.shift(centre, wedge.at(radius, column));
    };
    for (int column = map.bounds ? first_to_reach(area, radius, cell_at) : 0; column < radius;
         ++column) {
      const Cell image = cell_at(column);
      if (map.bounds && !area.contains(image)) break;
      const Cell cell = wrapped(map, image);
      if (image_from(map, centre, cell) == image) cells.push_back(cell);
    }
  }
}

/// Returns the first and last coordinates within `reach` of `centre` on one axis of a bounded map.
/// They may lie beyond a seam, but the range between them names no column or row twice.
std::pair<int, int> clip_axis(int centre, int reach, int least, int size, bool wraps) {
  if (wraps && reach < size / 2) return {centre - reach, centre + reach};
  if (wraps) return {least, least + size - 1};
  return {std::max(centre - reach, least), std::min(centre + reach, least + size - 1)};
}

/// Lists the line from `from` to the cell at `offset` from it. Returns whether the line stayed on
/// the map; it leaves out the cells that did not.
///
/// The line takes one cell from each row of the wedge that holds its end. In row `depth` the exact
/// line is at column `drift * depth / length`, which is rounded in integers, with halves going to
/// the side of `lean`. Since `drift` is at most `length`, the column grows by 0 or 1 a row, so each
/// step is one of the wedge's two directions and the chain is a shortest one.
bool trace_line(const Geometry& map, Cell from, Offset offset, Lean lean,
                std::vector<Cell>& cells) {
  Wedge wedge(map.grid.directions(), 0);
  for (std::size_t side = 1; !wedge.holds(offset); ++side) wedge = {map.grid.directions(), side};
  const std::int64_t length = wedge.depth_of(offset);
  const std::int64_t drift = wedge.column_of(offset);
  GW_ASSERT(wedge.at(int(length), int(drift)) == offset);
  cells.assign(1, from);
  for (int depth = 1; depth <= length; ++depth) {
    const auto column = (2 * drift * depth + length - int(lean == Lean::left)) / (2 * length);
    const Cell cell = wrapped(map, map.grid.shift(from, wedge.at(depth, int(column))));
    if (!map.bounds || map.bounds->contains(cell)) cells.push_back(cell);
  }
  return std::ssize(cells) == length + 1;
}

enum class Mirror : std::uint8_t { no, yes };

/// Mirrors `cell` in the line through `centre` along the first direction, if asked, and then turns
/// it clockwise about `centre`. In axial coordinates the formulas for hexes are those for squares
/// with one more term, which `skew` switches on.
Result<Cell> transform(const Geometry& map, Cell cell, Cell centre, Mirror mirror, int turns) {
  GW_TRY(check_cell(map, cell, "cell"));
  GW_TRY(check_cell(map, centre, "centre"));
  const int skew = int(map.grid.is_hex());
  Offset offset = offset_between(map.grid, centre, image_from(map, centre, cell));
  if (mirror == Mirror::yes) offset = {offset.x + skew * offset.y, -offset.y};
  for (int left = modulo(turns, map.grid.is_hex() ? 6 : 4); left > 0; --left)
    offset = {-offset.y, offset.x + skew * offset.y};
  return wrapped(map, map.grid.shift({centre.x, centre.y, cell.floor}, offset));
}

}  // namespace

Result<void> Geometry::ring(Cell centre, int radius, std::vector<Cell>& cells) const {
  return or_out_of_memory("the cells", [&]() -> Result<void> {
    GW_TRY(check_shape(*this, centre, radius, Fill::rim));
    cells.clear();
    if (radius <= longest_distance(*this)) append_ring(*this, centre, radius, cells);
    return {};
  });
}

Result<void> Geometry::spiral(Cell centre, int radius, std::vector<Cell>& cells) const {
  return or_out_of_memory("the cells", [&]() -> Result<void> {
    GW_TRY(check_shape(*this, centre, radius, Fill::whole));
    cells.clear();
    for (int distance = 0; distance <= std::min(radius, longest_distance(*this)); ++distance)
      append_ring(*this, centre, distance, cells);
    return {};
  });
}

Result<void> Geometry::range(Cell centre, int radius, std::vector<Cell>& cells) const {
  return or_out_of_memory("the cells", [&]() -> Result<void> {
    GW_TRY(check_shape(*this, centre, radius, Fill::whole));
    radius = std::min(radius, longest_distance(*this));
    const int down = grid.is_staggered() ? 2 * radius : radius;
    const int across = grid.is_doubled() ? 2 * radius : down;
    const Rect area =
        bounds ? *bounds : Rect{centre.x - across, centre.y - down, 2 * across + 1, 2 * down + 1};
    const auto [left, right] =
        clip_axis(centre.x, across, area.x, area.width, bounds && grid.wraps_x());
    const auto [top, bottom] =
        clip_axis(centre.y, down, area.y, area.height, bounds && grid.wraps_y());
    cells.clear();
    for (int y = top; y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) {
        const Cell cell = wrapped(*this, {x, y, centre.floor});
        if (!grid.has_cell(cell)) continue;
        if ((bounds ? grid.distance(centre, cell, *bounds) : grid.distance(centre, cell)) <= radius)
          cells.push_back(cell);
      }
    }
    return {};
  });
}

Result<void> Geometry::line(Cell from, Cell to, std::vector<Cell>& cells, Lean lean) const {
  return or_out_of_memory("the cells", [&]() -> Result<void> {
    GW_TRY(check_cell(*this, from, "start"));
    GW_TRY(check_cell(*this, to, "end"));
    const Cell end = image_from(*this, from, to);
    if (grid.distance(from, end) >= max_cells) {
      return fail(ErrorCode::too_large, "the line from ", from, " to ", to, " has more than ",
                  max_cells, " cells");
    }
    const Offset offset = offset_between(grid, from, end);
    if (!trace_line(*this, from, offset, lean, cells))
      trace_line(*this, from, offset, lean == Lean::left ? Lean::right : Lean::left, cells);
    return {};
  });
}

Result<Cell> Geometry::rotated(Cell cell, Cell centre, int turns) const {
  return transform(*this, cell, centre, Mirror::no, turns);
}

Result<Cell> Geometry::reflected(Cell cell, Cell centre, int axis) const {
  return transform(*this, cell, centre, Mirror::yes, axis);
}

Result<Cell> Geometry::nearest_image(Cell cell, Cell viewer) const {
  GW_TRY(check_cell(*this, cell, "cell"));
  GW_TRY(check_cell(*this, viewer, "viewer"));
  return image_from(*this, viewer, cell);
}

}  // namespace gridwend
