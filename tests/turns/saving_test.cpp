#include "tests/support/twin_games.hpp"

namespace gridwend::test {
namespace {

TEST(LayerSaves, ALoadedCopiedOrRolledBackGameGoesOnExactly) {
  for (std::uint64_t seed = 0; seed < 12; ++seed)
    ASSERT_NO_FATAL_FAILURE(expect_twins_to_agree<TurnLayers>(seed, 300));
}

TEST(LayerSaves, AForgedOneIsRefusedOrSound) {
  int loaded = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) loaded += play_forged_saves<TurnLayers>(seed, 60);
  EXPECT_GT(loaded, 50);
}

TEST(LayerSaves, AreRefusedByOtherWorlds) { expect_other_worlds_refused<TurnLayers>(); }

TEST(LayerSaves, ACopySurvivesALackOfMemory) { expect_copy_to_survive_no_memory<TurnLayers>(1); }

}  // namespace
}  // namespace gridwend::test
