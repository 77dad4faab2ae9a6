#include <gtest/gtest.h>

#include "tests/sight/plain_sight.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printing.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

using Picture = std::vector<std::string>;

std::vector<Cell> sorted_view(const Sight& sight) {
  std::vector<Cell> cells;
  sight.visible_cells(cells);
  std::ranges::sort(cells);
  return cells;
}

/// The picture with `?` over what `@` does not see.
Picture as_seen(Picture picture, const SightOptions& options) {
  std::vector<int> terrain;
  for (const std::string& row : picture) {
    for (const char glyph : row) terrain.push_back(int(glyph != '#'));
  }
  const int width = int(picture[0].size());
  const World world = World::from_array(terrain, width, int(picture.size())).value();
  Sight sight(world);
  for (int y = 0; y < int(picture.size()); ++y) {
    if (const std::size_t x = picture[y].find('@'); x != std::string::npos)
      sight.compute({int(x), y}, options).value();
  }
  for (int i = 0; i < int(terrain.size()); ++i) {
    if (!sight.is_visible({i % width, i / width})) picture[i / width][i % width] = '?';
  }
  return picture;
}

/// Makes one change of opacity to both worlds.
void edit_opacity(Scene& scene, PlainSight& plain, bool with_edges) {
  const Cell cell = scene.any_cell();
  const auto opacity = Opacity(scene.random.below(3));
  const int kind = scene.random.below(with_edges ? 20 : 10);
  if (kind == 0) {
    const int terrain = scene.random.pick({0, 2, 3, 200});
    const bool is_opaque = plain.opaque_terrain.insert(terrain).second;
    if (!is_opaque) plain.opaque_terrain.erase(terrain);
    scene.world.set_terrain_opaque(Terrain(terrain), is_opaque);
  } else if (kind < 10) {
    scene.world.set_opacity(cell, plain.cell_overrides[cell] = opacity).value();
  } else {
    const std::vector<Offset> sides = scene.plain.sides();
    std::pair edge{cell, scene.plain.moved(cell, sides[scene.random.below(sides.size())])};
    if (const auto& barred = scene.plain.barred; kind < 14 && !barred.empty())
      edge = *std::next(barred.begin(), scene.random.below(barred.size()));
    const auto [from, to] = edge;
    if (from == to || !scene.plain.has(to)) return;
    plain.edge_overrides[{from, to}] = plain.edge_overrides[{to, from}] = opacity;
    scene.world.set_edge_opacity(from, to, opacity).value();
  }
}

void edit_world(Scene& scene, PlainSight& plain) {
  const auto drop_overrides = [&] {
    const auto is_gone = [&](Cell cell) { return !scene.plain.has(cell); };
    std::erase_if(plain.cell_overrides, [&](const auto& own) { return is_gone(own.first); });
    std::erase_if(plain.edge_overrides, [&](const auto& own) {
      return is_gone(own.first.first) && is_gone(own.first.second);
    });
  };
  scene.after_unloading = drop_overrides;
  scene.edit();
  scene.after_unloading = {};
  drop_overrides();
}

/// Gives the ground hills and pits, from a few to many.
void raise_ground(Scene& scene) {
  const int density = scene.random.pick({3, 20, 100});
  const int scale = scene.random.pick({1, 1, 1, 6'000});
  for (const Cell cell : scene.plain.cells()) {
    if (!scene.random.percent(density)) continue;
    scene.world.set_height(cell, scene.plain.heights[cell] = scale * scene.random.between(-2, 5))
        .value();
  }
}

SightOptions any_options(Random& random) {
  SightOptions options{random.pick({0, 1, 3, 7, 12, 70, any_radius, any_radius}),
                       Measure(random.below(2)), random.percent(50)};
  if (random.percent(25)) options.straight_radius = random.between(1, 120) / 8.0;
  if (random.percent(35)) {
    const int reach = random.pick({1, 1, 2, 40, max_coordinate});
    while (options.facing == Offset{})
      options.facing = {random.between(-reach, reach), random.between(-reach, reach)};
    options.cone_width = random.percent(50) ? 30 * random.between(1, 12) : random.between(1, 359);
  }
  options.block_diagonal_gaps = random.percent(35);
  if (random.percent(35)) {
    options.eye_height = random.pick({1, 2, 3, max_sight_height});
    options.opaque_height = random.pick({0, 1, 3, 4, max_sight_height});
  }
  return options;
}

/// A line is a shortest chain of cells that sight passes.
void check_line(const Scene& scene, const PlainSight& plain, const std::vector<Cell>& line,
                Cell eye, Cell target, const SightOptions& options) {
  ASSERT_TRUE(line.front() == eye && line.back() == target);
  Grid grid = scene.plain.grid;
  grid.neighbourhood = Neighbourhood::eight;
  const Rect bounds = scene.plain.floors.at(eye.floor).bounds;
  if (grid.wrap == Wrap::none) {
    ASSERT_EQ(std::ssize(line), grid.distance(eye, target) + 1);
  }
  for (std::size_t i = 1; i < line.size(); ++i) {
    ASSERT_LE(grid.distance(line[i - 1], line[i], bounds), 1);
    ASSERT_TRUE(i + 1 == line.size() || options.opaque_height != 0 || !plain.is_opaque(line[i]));
  }
}

void check_view(Scene& scene, const PlainSight& plain, Sight& sight) {
  const Cell eye = scene.open_cell();
  const SightOptions options = any_options(scene.random);
  SightOptions back = options;
  back.facing = {-options.facing.x, -options.facing.y};
  std::vector<Cell> line;
  const std::set<Cell> expected = plain.view(eye, options);
  sight.compute(eye, options).value();
  ASSERT_EQ(sorted_view(sight), std::vector(expected.begin(), expected.end())) << eye;

  const Rect bounds = scene.plain.floors.at(eye.floor).bounds;
  std::vector<std::uint8_t> mask(std::size_t(bounds.width) * bounds.height, 7);
  ASSERT_EQ(sight.copy_mask(mask).ok(), !scene.is_endless);
  ASSERT_TRUE(scene.is_endless ||
              std::ranges::count(mask, 0) == std::ssize(mask) - std::ssize(expected));
  for (const Cell cell : scene.plain.cells()) {
    const bool is_seen = expected.contains(cell);
    ASSERT_EQ(scene.world.is_opaque(cell), plain.is_opaque(cell)) << cell;
    ASSERT_EQ(sight.is_visible(cell), is_seen) << eye << cell;
    ASSERT_EQ(*sight.sees(eye, cell, options), is_seen) << eye << cell;
    sight.line(eye, cell, options, line).value();
    ASSERT_EQ(!line.empty(), is_seen) << eye << cell;
    if (is_seen) {
      ASSERT_NO_FATAL_FAILURE(check_line(scene, plain, line, eye, cell, options)) << eye << cell;
      ASSERT_TRUE(scene.is_endless ||
                  mask[(cell.y - bounds.y) * bounds.width + cell.x - bounds.x] == 1);
    }
    if (!options.light_walls || !(plain.is_opaque(cell) || plain.is_opaque(eye))) {
      ASSERT_EQ(*sight.sees(cell, eye, back), is_seen) << "not symmetric: " << eye << cell;
    }
  }
}

TEST(Sight, AgreesWithPlainLinesOnEveryGridUnderEdits) {
  for (std::uint64_t seed = 0; seed < 700; ++seed) {
    Scene scene(seed, {.longest_side = 24});
    PlainSight plain(scene.plain);
    Sight sight(scene.world);
    if (seed % 3 != 0) raise_ground(scene);
    for (int round = 0; round < 3; ++round) {
      ASSERT_NO_FATAL_FAILURE(check_view(scene, plain, sight)) << "scene " << seed;
      for (int count = scene.random.pick({0, 0, 20}); count > 0; --count)
        edit_opacity(scene, plain, seed % 2 == 0);
      for (int count = 0; count < 4; ++count) edit_world(scene, plain);
    }
  }
}

TEST(Sight, AgreesWithPlainLinesAcrossSeveralWords) {
  for (std::uint64_t seed = 0; seed < 70; ++seed) {
    Scene scene(seed, {.longest_side = 150, .plain = true});
    PlainSight plain(scene.plain);
    for (int count = seed % 2 == 0 ? 300 : 0; count > 0; --count) edit_opacity(scene, plain, true);
    if (seed % 3 == 0) raise_ground(scene);
    Sight sight(scene.world);
    ASSERT_NO_FATAL_FAILURE(check_view(scene, plain, sight)) << "scene " << seed;
  }
}

TEST(Sight, VantageCellsAreInRangeInSightAndFitToStandOn) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Scene scene(seed, {.longest_side = 20});
    PlainWorld& plain = scene.plain;
    const Cell target = scene.any_cell();
    const auto measure = Measure(seed % 2);
    const int nearest = scene.random.between(0, 4);
    const PlainSight oracle(plain);
    raise_ground(scene);
    SightOptions look = any_options(scene.random);
    look = {6,
            measure,
            false,
            look.straight_radius,
            {},
            0,
            look.block_diagonal_gaps,
            look.eye_height,
            look.opaque_height};
    const std::set<Cell> in_sight = oracle.view(target, look);
    const auto is_too_near = [&](Cell cell) {
      return oracle.is_nearer_than(nearest, measure, target, cell);
    };
    std::vector<Cell> expected = plain.cells();
    std::erase_if(expected, [&](Cell position) {
      const std::vector<Cell> body = plain.covered(position);
      return plain.entry(position) == 0 ||
             std::ranges::none_of(body, [&](Cell cell) { return in_sight.contains(cell); }) ||
             std::ranges::any_of(body, is_too_near);
    });

    std::vector<Cell> cells;
    const VantageOptions options{nearest,
                                 6,
                                 measure,
                                 scene.mover,
                                 look.straight_radius,
                                 look.block_diagonal_gaps,
                                 look.eye_height,
                                 look.opaque_height};
    Sight(scene.world).vantage_cells(target, options, cells).value();
    std::ranges::sort(cells);
    std::ranges::sort(expected);
    ASSERT_EQ(cells, expected) << "scene " << seed;
  }
}

TEST(Sight, OnOpenGroundSeesEveryCellWithinItsRadiusAcrossAnySeam) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const Grid grid{.layout = Layout(round % 2 == 0 ? int(Layout::hex_axial) : random.below(6)),
                    .wrap = Wrap(random.between(1, 3))};
    const Rect bounds{0, 0, 2 * random.between(1, 18), 2 * random.between(1, 18)};
    const World world = World::create(bounds.width, bounds.height, {grid}).value();
    const Cell eye{random.below(bounds.width), random.below(bounds.height)};
    const int radius = random.below(20);
    Sight sight(world);
    sight.compute(eye, {radius}).value();
    for (int i = 0; i < bounds.width * bounds.height; ++i) {
      const Cell cell{i % bounds.width, i / bounds.width};
      const bool is_within = grid.distance(eye, cell, bounds) <= radius;
      ASSERT_EQ(sight.is_visible(cell), is_within) << "round " << round << " at " << cell;
      ASSERT_EQ(sight.sees(eye, cell, {radius}).value(), is_within)
          << "round " << round << " at " << cell;
    }
  }
}

TEST(Sight, VantageCellsIncludeBothLimits) {
  for (const auto& [layout, measure, count] :
       {std::tuple(Layout::square, Measure::moves, 32 + 40),
        std::tuple(Layout::square, Measure::straight, 81 - 45),
        std::tuple(Layout::hex_odd_q, Measure::moves, 24 + 30),
        std::tuple(Layout::hex_odd_q, Measure::straight, 91 - 55)}) {
    const World world = World::create(20, 20, {{layout}}).value();
    std::vector<Cell> cells;
    Sight(world).vantage_cells({9, 9}, {4, 5, measure}, cells).value();
    EXPECT_EQ(std::ssize(cells), count);
  }
}

TEST(Sight, LightsTheWholeWallOfARoomOnRequest) {
  const Picture room{"#######", "@......", "..#...."};
  EXPECT_EQ(as_seen(room, {}), (Picture{"###????", "@......", "..#?..."}));
  EXPECT_EQ(as_seen(room, {.light_walls = true}), (Picture{"#######", "@......", "..#?..."}));
}

TEST(Sight, AConeHoldsTheCellsOnItsSides) {
  const Picture room{".....", ".....", "..@..", ".....", "....."};
  EXPECT_EQ(as_seen(room, {.facing = {1, 0}, .cone_width = 90}),
            (Picture{"????.", "???..", "??@..", "???..", "????."}));
  EXPECT_EQ(as_seen(room, {.facing = {0, -1}, .cone_width = 270}),
            (Picture{".....", ".....", "..@..", "..?..", ".???."}));
}

TEST(Sight, AStraightRadiusNeedNotBeWhole) {
  const Picture room{"@...", "....", "....", "...."};
  EXPECT_EQ(as_seen(room, {.straight_radius = 2.5}), (Picture{"@..?", "...?", "..??", "????"}));
  EXPECT_EQ(as_seen(room, {.straight_radius = std::sqrt(13)}),
            (Picture{"@...", "....", "....", "...?"}));
}

TEST(Sight, StopsAtADiagonalGapOnRequestButLightsTheCornerOfARoom) {
  EXPECT_EQ(as_seen({"@#", "#."}, {}), (Picture{"@#", "#."}));
  EXPECT_EQ(as_seen({"@#", "#."}, {.block_diagonal_gaps = true}), (Picture{"@#", "#?"}));
  EXPECT_EQ(as_seen({"@#", "##"}, {.light_walls = true, .block_diagonal_gaps = true}),
            (Picture{"@#", "##"}));
}

TEST(Sight, LooksOverAHedgeFromAHill) {
  World world = World::from_array(std::vector{1, 1, 0, 1, 1, 1}, 6, 1).value();
  const Sight sight(world);
  const SightOptions standing{.eye_height = 2, .opaque_height = 3};
  EXPECT_FALSE(*sight.sees({0, 0}, {5, 0}, standing));
  world.set_height({0, 0}, 2).value();
  EXPECT_TRUE(*sight.sees({0, 0}, {4, 0}, standing));
  EXPECT_FALSE(*sight.sees({0, 0}, {3, 0}, standing)) << "just behind the hedge";
  EXPECT_FALSE(*sight.sees({0, 0}, {4, 0}));
  world.set_height({4, 0}, 3).value();
  EXPECT_FALSE(*sight.sees({0, 0}, {5, 0}, standing)) << "behind a ridge";
}

TEST(Sight, ADoorOnAnEdgeLetsNothingPastItsPosts) {
  World world = World::from_array(std::vector{0, 1, 0, 1, 1, 1}, 3, 2).value();
  Sight sight(world);
  const auto cells_seen = [&] {
    sight.compute({1, 0}).value();
    return sorted_view(sight).size();
  };
  world.set_edge({1, 0}, {1, 1}, Edge::wall).value();
  EXPECT_EQ(cells_seen(), 3);
  world.set_edge_opacity({1, 1}, {1, 0}, Opacity::clear).value();
  EXPECT_EQ(cells_seen(), 6);
  EXPECT_TRUE(world.is_barred({1, 0}, {1, 1}));
}

TEST(Sight, ClipsAnyRadiusAndIsExactOnTheLongestFloor) {
  constexpr int length = 1 << 19;
  for (const Wrap wrap : {Wrap::none, Wrap::y}) {
    World world = World::create(length, 2, {.grid = {.wrap = wrap}, .limits = {length}}).value();
    // The line to (length - 2, 1) runs just past this wall's corner, and longer ones hit it.
    world.set_terrain({length / 2 - 1, 0}, Terrain::wall).value();
    Sight sight(world);
    sight.compute({0, 0}, {.measure = Measure::straight}).value();
    for (const int x : {length - 3, length - 2, length - 1}) {
      EXPECT_EQ(sight.is_visible({x, 1}), x < length - 1);
      EXPECT_EQ(*sight.sees({x, 1}, {0, 0}), x < length - 1);
    }
  }
}

TEST(Sight, AllocatesNothingOnceWarm) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Scene scene(seed);
    Sight sight(scene.world);
    std::vector<Cell> cells;
    const Cell eye = scene.open_cell();
    const Cell target = scene.any_cell();
    const auto look = [&] {
      sight.compute(eye).value();
      sight.visible_cells(cells);
      sight.compute(eye, {.eye_height = 1, .opaque_height = 1}).value();
      sight.line(eye, target, {}, cells).value();
      sight.sees(eye, target, {.light_walls = true}).value();
      sight.vantage_cells(target, {}, cells).value();
    };
    look();
    EXPECT_EQ(allocations_in(look), 0) << "scene " << seed;
  }
}

TEST(Sight, AViewOutlastsEditsAndACloneKeepsOpacity) {
  World world = World::create(3, 1).value();
  world.set_terrain_opaque(Terrain{2}, true);
  World copy = world.clone();
  copy.set_terrain({1, 0}, Terrain{2}).value();
  EXPECT_FALSE(*Sight(copy).sees({0, 0}, {2, 0}));

  Sight sight(world);
  EXPECT_FALSE(sight.is_visible({0, 0}));
  sight.compute({0, 0}).value();
  world.remove_floor(0).value();
  EXPECT_EQ(sorted_view(sight).size(), 3);
}

TEST(Opacity, AnArrayOrARectangleDoesWhatSingleCellsDo) {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Scene scene(seed, {.longest_side = seed % 4 == 0 ? 150 : 30});
    World by_cells = scene.world.clone();
    World follower = scene.world.clone();
    for (int round = 0; round < 4; ++round) {
      const Cell eye = scene.any_cell();
      const Rect bounds = scene.plain.floors.at(eye.floor).bounds;
      const Rect area =
          scene.random.percent(40)
              ? bounds
              : Rect{eye.x, eye.y, scene.random.between(1, bounds.x + bounds.width - eye.x),
                     scene.random.between(1, bounds.y + bounds.height - eye.y)};
      const bool is_fill = scene.random.percent(25);
      const auto filling = Opacity(scene.random.below(3));
      const int density = scene.random.pick({0, 1, 30});
      std::vector<std::uint8_t> values(std::size_t(area.width) * area.height);
      for (int i = 0; i < std::ssize(values); ++i) {
        values[i] = scene.random.percent(density) ? scene.random.pick({1, 2, 255}) : 0;
        const Cell cell{area.x + i % area.width, area.y + i / area.width, eye.floor};
        const Opacity pasted = values[i] != 0 ? Opacity::opaque : Opacity::clear;
        if (by_cells.contains(cell)) by_cells.set_opacity(cell, is_fill ? filling : pasted).value();
      }
      const auto edit = [&] {
        (is_fill ? scene.world.fill_opacity(area, filling, eye.floor)
                 : scene.world.paste_opacity(area, values, eye.floor))
            .value();
        return scene.world.to_bytes().value();
      };
      const std::vector<std::uint8_t> save = edit();
      ASSERT_TRUE(is_fill || edit() == save) << "an edit that changed nothing is in the history";
      follower.copy_from(scene.world).value();
      const World loaded = World::from_bytes(save).value();
      Sight expected(by_cells);
      expected.compute(eye).value();
      for (const World* world :
           std::initializer_list<const World*>{&scene.world, &follower, &loaded}) {
        for (const Cell cell : scene.plain.cells()) {
          ASSERT_EQ(*world->opacity(cell), *by_cells.opacity(cell)) << "scene " << seed << cell;
          ASSERT_EQ(world->is_opaque(cell), by_cells.is_opaque(cell)) << "scene " << seed << cell;
        }
        Sight sight(*world);
        sight.compute(eye).value();
        ASSERT_EQ(sorted_view(sight), sorted_view(expected)) << "scene " << seed;
      }
    }
  }
}

TEST(Opacity, ARollbackTellsTwoArraysApartAndABadOneChangesNothing) {
  using enum ErrorCode;
  using Bytes = std::vector<std::uint8_t>;
  World world = World::create(2, 1).value();
  World other = world.clone();
  world.paste_opacity({0, 0, 2, 1}, Bytes{1, 0}).value();
  other.paste_opacity({0, 0, 2, 1}, Bytes{0, 1}).value();
  world.copy_from(other).value();
  EXPECT_TRUE(refused(world.paste_opacity({0, 0, 2, 1}, Bytes{1}), invalid_argument, "needs 2"));
  EXPECT_TRUE(
      refused(world.paste_opacity({1, 0, 2, 1}, Bytes{0, 0}), out_of_bounds, "2x1 at (1,0)"));
  EXPECT_TRUE(refused(world.fill_opacity({0, 0, 2, 1}, Opacity{3}), invalid_argument, "opacity 3"));
  EXPECT_TRUE(!world.is_opaque({0, 0}) && world.is_opaque({1, 0}));
}

TEST(Sight, RefusesBadInputAndKeepsItsView) {
  using enum ErrorCode;
  World world = World::create(4, 3).value();
  Sight sight(world);
  std::vector<std::uint8_t> mask(5);
  std::vector<Cell> cells(2);
  EXPECT_TRUE(refused(sight.copy_mask(mask), invalid_argument, "no view"));
  sight.compute({0, 0}).value();
  EXPECT_TRUE(refused(sight.copy_mask(mask), invalid_argument, "needs 12"));
  EXPECT_TRUE(refused(sight.compute({4, 0}), out_of_bounds, "eye (4,0)"));
  EXPECT_TRUE(refused(sight.compute({0, 0}, {-1}), invalid_argument, "radius is -1"));
  for (const auto& [options, cause] : std::initializer_list<std::pair<SightOptions, const char*>>{
           {{.straight_radius = -0.5}, "straight_radius is -0.5"},
           {{.straight_radius = std::nan("")}, "straight_radius"},
           {{.facing = {1, 0}, .cone_width = 361}, "cone_width is 361"},
           {{.facing = {0, max_coordinate + 1}, .cone_width = 90}, "the y of facing"},
           {{.cone_width = 90}, "facing is (0,0)"},
           {{.eye_height = -1}, "eye_height is -1"},
           {{.opaque_height = 2}, "while eye_height is 0"}}) {
    EXPECT_TRUE(refused(sight.compute({0, 0}, options), invalid_argument, cause));
    EXPECT_TRUE(refused(sight.line({0, 0}, {1, 0}, options, cells), invalid_argument, cause));
  }
  EXPECT_TRUE(refused(sight.sees({0, 0}, {0, 0, 1}), out_of_bounds, "target (0,0,1)"));
  EXPECT_TRUE(refused(sight.vantage_cells({}, {3, 2}, cells), invalid_argument, "max_radius is 2"));
  EXPECT_TRUE(refused(sight.vantage_cells({}, {.mover = MoverId{}}, cells), stale_id, "mover"));
  EXPECT_TRUE(refused(world.set_opacity({-1, 0}, Opacity::clear), out_of_bounds, "(-1,0)"));
  EXPECT_TRUE(refused(world.set_opacity({}, Opacity{3}), invalid_argument, "opacity 3"));
  EXPECT_TRUE(refused(world.set_edge_opacity({}, {1, 1}, {}), invalid_argument, "share a side"));
  EXPECT_EQ(cells.size(), 2);
  EXPECT_EQ(sorted_view(sight).size(), 12);
}

}  // namespace
}  // namespace gridwend::test
