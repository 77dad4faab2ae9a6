#include "tests/support/twin_games.hpp"

namespace gridwend::test {
namespace {

TEST(HuntSaves, ALoadedCopiedOrRolledBackGameGoesOnExactly) {
  for (std::uint64_t seed = 0; seed < 24; ++seed)
    ASSERT_NO_FATAL_FAILURE(expect_twins_to_agree<Hunts>(seed, 300));
}

TEST(HuntSaves, AForgedOneIsRefusedOrSound) {
  int loaded = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) loaded += play_forged_saves<Hunts>(seed, 60);
  EXPECT_GT(loaded, 50);
}

TEST(HuntSaves, AreRefusedByOtherWorlds) { expect_other_worlds_refused<Hunts>(); }

TEST(HuntSaves, ACopySurvivesALackOfMemory) { expect_copy_to_survive_no_memory<Hunts>(1); }

}  // namespace
}  // namespace gridwend::test
