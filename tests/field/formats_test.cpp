// A save of each format is kept among the fuzzer's seeds, and must open in every later release.

#include <fstream>
#include <iterator>

#include <gtest/gtest.h>

#include "gridwend/field/field.hpp"
#include "tests/support/any_edit.hpp"
#include "tests/support/saves.hpp"

namespace gridwend::test {
namespace {

Bytes kept_save(const std::string& name) {
  std::ifstream file(GRIDWEND_SOURCE "/tests/fuzz/seeds/" + name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

/// The game that the files hold. It has some of everything, and its field is half repaired.
struct KeptGame {
  KeptGame() {
    world.add_floor({-2, -2, 5, 4}, Terrain{3}).value();
    world.fill({8, 0, 1, 15}, Terrain::wall).value();
    world.set_edge({3, 3}, {4, 3}, Edge::wall).value();
    world.set_edge({5, 5}, {5, 6}, Edge::one_way).value();
    world.set_crawl({12, 12}, true).value();
    world.set_opacity({6, 6}, Opacity::opaque).value();
    world.set_edge_opacity({3, 3}, {4, 3}, Opacity::clear).value();
    world.set_terrain_opaque(Terrain{3}, true);
    world.remove_way(world.add_way({{0, 0}, {1, 1}}).value()).value();
    world.add_way({{2, 9}, {0, 0, 1}, WayKind::ladder, 2, false, Cover::open}).value();
    world.add_lift({.stops = {{30, 1}, {1, 1, 1}}, .shaft = {{31, 1}}}).value();
    world
        .add_mover({{{Terrain{3}, 9}},
                    square_footprint(2),
                    {WayKind::pit},
                    Neighbourhood::four,
                    {},
                    {},
                    Body{}})
        .value();

    const Overlay overlay{.blocked = {{4, 4}}, .dearer = {{{20, 4}, 7}}};
    field.compute(std::vector<Goal>{{{1, 2}, -70}, {{8, 3}, 500}}, {.overlay = &overlay}).value();
    world.set_terrain({8, 15}, Terrain::wall).value();
    field.update(600).value();
    world.set_terrain({20, 5}, Terrain::wall).value();
  }

  World world = World::create(36, 18).value();
  Field field{world};
};

TEST(SaveFormats, Format1Opens) {
  KeptGame game;
  const World world = World::from_bytes(kept_save("world_save/format1.bin")).value();
  Field field = Field::from_bytes(world, kept_save("field_save/format1.bin")).value();
  EXPECT_EQ(facts_of(world), facts_of(game.world));
  EXPECT_FALSE(field.is_final({35, 17}));
  field.update().value();
  game.field.update().value();
  EXPECT_EQ(field.to_text().value(), game.field.to_text().value());
}

// If this fails, the format has changed: raise `save_version`, and keep new files beside the old.
TEST(SaveFormats, TheSameGameGivesTheSameBytesEverywhere) {
  const KeptGame game;
  EXPECT_EQ(game.world.to_bytes().value(), kept_save("world_save/format1.bin"));
  EXPECT_EQ(game.field.to_bytes().value(), kept_save("field_save/format1.bin"));
}

}  // namespace
}  // namespace gridwend::test
