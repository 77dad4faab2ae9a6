#include "gridwend/grid/geometry.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "gridwend/grid/projection.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printing.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

using Cells = std::vector<Cell>;

Cells sorted(Cells cells) {
  std::ranges::sort(cells);
  return cells;
}

/// Each layout, and then 4-way squares.
constexpr int grid_count = 13;

Grid grid_number(int number) {
  number %= grid_count;
  return {Layout(number % 12), number == 12 ? Neighbourhood::four : Neighbourhood::eight};
}

Cell any_cell(Random& random, const Grid& grid) {
  return grid.to_cell({random.between(-40, 40), random.between(-40, 40)});
}

/// Tiles whose neighbours are 1 apart.
Projection regular(const Grid& grid) {
  if (grid.is_staggered())
    return *Projection::create(grid, {std::numbers::sqrt2, std::numbers::sqrt2});
  const double tall = grid.is_hex() ? 2 / std::numbers::sqrt3 : 1;
  return *Projection::create(grid, grid.is_flat_topped() ? TileShape{tall, 1} : TileShape{1, tall});
}

/// Positive if `point` is to the right of the way from `from` to `to`.
double side_of(Pixel from, Pixel to, Pixel point) {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/// The oracle: cells by distance, found one move at a time.
std::vector<Cells> plain_rings(const PlainWorld& world, Cell centre) {
  std::vector<Offset> moves = world.sides();
  if (world.grid.is_eight_way()) moves.insert(moves.end(), {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}});
  std::set<Cell> met{centre};
  std::vector<Cells> rings{{centre}};
  while (!rings.back().empty()) {
    Cells next;
    for (const Cell cell : rings.back()) {
      for (const Offset move : moves) {
        const Cell other = world.moved(cell, move);
        if (world.has(other) && met.insert(other).second) next.push_back(other);
      }
    }
    rings.push_back(sorted(next));
  }
  return rings;
}

TEST(Geometry, ShapesAgreeWithCountingMovesOnEveryGrid) {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    SCOPED_TRACE(seed);
    Scene scene(seed, {.longest_side = 14, .endless_percent = 0});
    const Cell centre = scene.any_cell();
    const Geometry map{scene.world.grid(), scene.world.bounds(centre.floor)};
    // The diamonds of a single line touch only at their corners.
    if (map.grid.is_staggered() && std::min(map.bounds->width, map.bounds->height) == 1) continue;
    const std::vector<Cells> rings = plain_rings(scene.plain, centre);
    Cells within;
    Cells cells;
    for (int radius = 0; radius < int(rings.size()); ++radius) {
      map.ring(centre, radius, cells).value();
      ASSERT_EQ(sorted(cells), rings[radius]) << radius;
      within.insert(within.end(), cells.begin(), cells.end());
      const int asked = rings[radius].empty() ? INT_MAX : radius;
      if (radius > 4 && asked == radius) continue;
      map.spiral(centre, asked, cells).value();
      ASSERT_EQ(cells, within) << radius;
      map.range(centre, asked, cells).value();
      ASSERT_EQ(sorted(cells), sorted(within)) << radius;
    }
    for (const Cell end : within) {
      map.line(centre, end, cells, Lean(seed % 2)).value();
      ASSERT_EQ(cells.back(), end);
      for (std::size_t i = 0; i < cells.size(); ++i)
        ASSERT_TRUE(std::ranges::binary_search(rings[i], cells[i])) << centre << end;
    }
  }
}

TEST(Geometry, EndlessRingsRunClockwiseThroughNeighbours) {
  for (int number = 0; number < grid_count; ++number) {
    const Geometry map{grid_number(number)};
    const Projection screen = regular(map.grid);
    const Cell centre = map.grid.to_cell({-3, -5});
    Cells ring;
    map.ring(centre, 3, ring).value();
    ASSERT_EQ(ring.size(), 3 * map.grid.directions().size());
    EXPECT_EQ(ring[0], map.grid.shift(centre, {3, 0}));
    for (std::size_t i = 1; i < ring.size(); ++i) {
      EXPECT_EQ(map.grid.distance(centre, ring[i]), 3);
      EXPECT_GT(side_of(screen.centre(centre), screen.centre(ring[i - 1]), screen.centre(ring[i])),
                0);
    }
    Cells spiral;
    Cells range;
    map.spiral(centre, 3, spiral).value();
    map.range(centre, 3, range).value();
    EXPECT_EQ(sorted(spiral), sorted(range));
  }
}

TEST(Projection, NeighboursShareASide) {
  for (int number = 0; number <= grid_count; ++number) {
    const bool is_flat_axial = number == grid_count;
    const Grid grid{is_flat_axial ? Layout::hex_axial : grid_number(number).layout,
                    Neighbourhood::four};
    const auto screen = *Projection::create(
        grid, {.width = 28, .height = 32, .isometric = number == 12, .flat_axial = is_flat_axial});
    const Cell cell = grid.to_cell({-3, 5});
    for (const Offset facing : grid.directions()) {
      const auto [from, to] = screen.side(cell, facing).value();
      EXPECT_EQ(screen.side(grid.shift(cell, facing), {-facing.x, -facing.y}).value(),
                (std::array{to, from}));
      EXPECT_GT(side_of(from, to, screen.centre(cell)), 0);
    }
  }
  EXPECT_TRUE(refused(regular({}).side({}, {1, 1}), ErrorCode::invalid_argument, "faces (1,1)"));
}

TEST(Geometry, LinesHugTheStraightLineAndReverse) {
  Random random(1);
  for (int number = 0; number < 900; ++number) {
    const Geometry map{grid_number(number)};
    const Projection screen = regular(map.grid);
    const Cell from = any_cell(random, map.grid);
    const Cell to = any_cell(random, map.grid);
    const Pixel start = screen.centre(from);
    const Pixel end = screen.centre(to);
    const double most = (map.grid.neighbourhood == Neighbourhood::four ? 0.71 : 0.51) *
                        std::hypot(end.x - start.x, end.y - start.y);
    Cells there;
    Cells back;
    map.line(from, to, there, Lean::right).value();
    map.line(to, from, back, Lean::left).value();
    ASSERT_TRUE(std::equal(there.begin(), there.end(), back.rbegin(), back.rend())) << from << to;
    for (std::size_t i = 1; i < there.size(); ++i) {
      ASSERT_EQ(map.grid.distance(there[i - 1], there[i]), 1);
      ASSERT_LE(std::abs(side_of(start, end, screen.centre(there[i]))), most);
    }
  }
  Cells cells;
  Geometry().line({0, 0}, {2, 1}, cells, Lean::right).value();
  EXPECT_EQ(cells, (Cells{{0, 0}, {1, 1}, {2, 1}}));
}

TEST(Geometry, RotationsAndReflectionsAgreeWithTrigonometry) {
  Random random(2);
  for (int number = 0; number < 900; ++number) {
    const Geometry map{grid_number(number)};
    const Projection screen = regular(map.grid);
    const Cell centre = any_cell(random, map.grid);
    const Cell cell = any_cell(random, map.grid);
    const Pixel pivot = screen.centre(centre);
    const Pixel point = screen.centre(cell);
    const auto at_angle = [&](double angle) {
      const double length = std::hypot(point.x - pivot.x, point.y - pivot.y);
      return *screen.cell_at(
          {pivot.x + length * std::cos(angle), pivot.y + length * std::sin(angle)});
    };
    const int turns = random.between(-13, 13);
    const double turned = turns * std::numbers::pi / (map.grid.is_hex() ? 3 : 2);
    const double angle = std::atan2(point.y - pivot.y, point.x - pivot.x);
    const double first_direction = map.grid.is_flat_topped() ? std::numbers::pi / 6
                                   : map.grid.is_staggered() ? std::numbers::pi / 4
                                                             : 0;
    ASSERT_EQ(*map.rotated(cell, centre, turns), at_angle(angle + turned));
    ASSERT_EQ(*map.reflected(cell, centre, turns), at_angle(2 * first_direction + turned - angle));
  }
}

TEST(Geometry, OffsetLayoutsAreRightBelowZero) {
  const Grid odd_r{Layout::hex_odd_r};
  EXPECT_EQ(odd_r.to_hex({-1, -1}), (Hex{0, -1}));
  EXPECT_EQ(odd_r.to_cell({0, -1}), (Cell{-1, -1}));
  Cells cells;
  Geometry{odd_r}.ring({-1, -1}, 1, cells).value();
  EXPECT_EQ(sorted(cells), sorted({{-1, -2}, {0, -2}, {-2, -1}, {0, -1}, {-1, 0}, {0, 0}}));
  EXPECT_EQ(odd_r.distance({-1, -1}, {0, 0}), 1);
  EXPECT_EQ(Grid{Layout::hex_even_r}.distance({-1, -1}, {0, 0}), 2);
  for (const auto& [layout, distance] : {std::pair(Layout::hex_odd_r, 1),
                                         {Layout::hex_even_r, 2},
                                         {Layout::hex_odd_q, 2},
                                         {Layout::hex_even_q, 1}}) {
    Geometry{{layout}}.line({1, 1}, {2, 0}, cells).value();
    EXPECT_EQ(std::ssize(cells), distance + 1);
  }
}

TEST(Geometry, ShapesCrossASeam) {
  Geometry map{{.layout = Layout::hex_odd_r, .wrap = Wrap::x}, Rect{0, 0, 6, 3}};
  EXPECT_EQ(map.grid.distance({0, 0}, {5, 1}, *map.bounds), 1);
  EXPECT_EQ(map.grid.distance({0, 0}, {5, 1}), 6);
  EXPECT_EQ(*map.nearest_image({5, 1}, {0, 0}), (Cell{-1, 1}));
  EXPECT_EQ(*map.rotated({5, 1}, {0, 0}, 1), (Cell{5, 0}));
  EXPECT_EQ(*map.reflected({1, 0}, {0, 0}, 3), (Cell{5, 0}));
  Cells cells;
  map.ring({0, 0}, 1, cells).value();
  EXPECT_EQ(cells, (Cells{{1, 0}, {0, 1}, {5, 1}, {5, 0}}));
  map.range({0, 0}, 3, cells).value();
  EXPECT_EQ(cells.size(), 17);
  map.grid.wrap = Wrap::y;
  EXPECT_TRUE(refused(map.range({0, 0}, 3, cells), ErrorCode::invalid_argument, "3 rows"));
}

TEST(Geometry, ALongThinMapCostsOnlyItsCells) {
  Cells cells;
  Geometry{{}, Rect{0, 0, 65'536, 1}}.spiral({0, 0}, INT_MAX, cells).value();
  EXPECT_EQ(cells.size(), 65'536);
}

TEST(Geometry, RefusesBadInput) {
  using enum ErrorCode;
  Cells cells(3);
  const Geometry endless;
  EXPECT_TRUE(refused(endless.ring({}, -1, cells), invalid_argument, "radius -1"));
  EXPECT_TRUE(refused(endless.ring({}, INT_MAX, cells), too_large, "give bounds"));
  EXPECT_TRUE(refused(endless.range({}, 10'000, cells), too_large, "radius 10000"));
  EXPECT_TRUE(refused(endless.line({}, {INT_MIN, 0}, cells), out_of_bounds, "end (-2147483648,0)"));
  EXPECT_TRUE(refused(endless.line({}, {max_coordinate, 0}, cells), too_large, "the line"));
  EXPECT_TRUE(refused(Geometry{{Layout::hex_doubled_odd}}.rotated({}, {1, 0}, 1), out_of_bounds,
                      "unused position"));
  EXPECT_TRUE(refused(Geometry{{}, Rect{}}.spiral({}, 1, cells), invalid_argument, "no cells"));
  EXPECT_TRUE(refused(Geometry{{}, Rect{1, 1, 2, 2}}.ring({}, 1, cells), out_of_bounds, "outside"));
  EXPECT_EQ(cells.size(), 3);
}

TEST(Projection, EveryPixelIsInsideTheCornersOfItsCell) {
  Random random(3);
  for (int number = 0; number < 900; ++number) {
    const Grid grid = grid_number(number);
    TileShape tile{1.0 * random.between(4, 40), 1.0 * random.between(4, 40), {-7, 12}};
    if (grid.is_hex() && random.percent(60)) tile.hex_side = random.between(0, 4);
    tile.isometric = !grid.is_hex() && random.percent(50);
    tile.flat_axial = grid.layout == Layout::hex_axial && random.percent(50);
    const Projection screen = Projection::create(grid, tile).value();
    for (int count = 0; count < 50; ++count) {
      const Pixel pixel{1.0 * random.between(-300, 300), 1.0 * random.between(-300, 300)};
      const Cell cell = screen.cell_at(pixel).value();
      ASSERT_EQ(*screen.cell_at(screen.centre(cell)), cell);
      const ShortList<Pixel, 6> corners = screen.corners(cell);
      ASSERT_EQ(corners.size(), grid.is_hex() ? 6 : 4);
      for (std::size_t i = 0; i < corners.size(); ++i)
        ASSERT_GE(side_of(corners[i], corners[(i + 1) % corners.size()], pixel), 0) << number;
    }
  }
}

TEST(Projection, PlacesTilesAsEditorsDrawThem) {
  const auto centre = [](Layout layout, const TileShape& tile, Cell cell) {
    return Projection::create({layout}, tile)->centre(cell);
  };
  EXPECT_EQ(centre(Layout::square, {16, 8, {8, 4}}, {-1, 2}), (Pixel{-8, 20}));
  EXPECT_EQ(centre(Layout::square, {64, 32, {}, {}, true}, {3, 1}), (Pixel{64, 64}));
  EXPECT_EQ(centre(Layout::hex_odd_r, {28, 32}, {-1, -1}), (Pixel{-14, -24}));
  EXPECT_EQ(centre(Layout::staggered_odd_r, {64, 32}, {0, 1}), (Pixel{32, 16}));
  EXPECT_EQ(centre(Layout::staggered_even_q, {64, 32}, {3, 1}), (Pixel{96, 16}));
  EXPECT_EQ(centre(Layout::hex_even_q, {32, 28}, {1, 0}), (Pixel{24, -14}));
  EXPECT_EQ(centre(Layout::hex_doubled_odd, {28, 32}, {3, 0}), (Pixel{42, 0}));
  EXPECT_EQ(*Projection::create({}, {16, 16})->cell_at({-8, 8}), (Cell{0, 1}));
}

TEST(Projection, RefusesBadInput) {
  using enum ErrorCode;
  const Grid hexes{Layout::hex_odd_r};
  EXPECT_TRUE(refused(Projection::create({}, {0, 1}), invalid_argument, "width is 0"));
  EXPECT_TRUE(refused(Projection::create({}, {1, NAN}), invalid_argument, "height is"));
  EXPECT_TRUE(refused(Projection::create(hexes, {8, 8, {}, 9}), invalid_argument, "hex_side"));
  EXPECT_TRUE(refused(Projection::create(hexes, {.isometric = true}), invalid_argument, "square"));
  for (const double x : {1e300, 4e8, double(NAN), double(INFINITY)})
    EXPECT_TRUE(refused(regular(hexes).cell_at({x, 0}), out_of_bounds, "pixel ("));
}

}  // namespace
}  // namespace gridwend::test
