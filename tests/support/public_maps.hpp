#pragma once

#include <gtest/gtest.h>

#include "tests/support/files.hpp"
#include "tests/support/plain_world.hpp"

namespace gridwend::test {

/// A test for each Moving AI map. It is skipped unless GRIDWEND_DATA is set.
class PublicMap : public testing::TestWithParam<const char*> {
 public:
  static auto names() {
    return testing::Values("den312d", "den520d", "brc202d", "orz900d", "ht_chantry", "AR0011SR",
                           "Aftershock", "TheFrozenSea", "battleground", "Boston_0_1024",
                           "random512-20-0", "16room_000", "maze512-1-0", "maze512-32-0");
  }

 protected:
  void SetUp() override {
    if (!data_folder()) GTEST_SKIP() << "GRIDWEND_DATA is not set";
  }

  static std::filesystem::path file(const std::string& ending) {
    return *data_folder() / "movingai" / (GetParam() + ending);
  }

  /// The oracle reads the file by itself.
  static PlainWorld read_plainly() {
    std::ifstream in(file(".map"));
    std::string word;
    PlainWorld plain;
    PlainWorld::Floor& floor = plain.floors[0];
    in >> word >> word >> word >> floor.bounds.height >> word >> floor.bounds.width >> word;
    for (char glyph = 0; in >> glyph;)
      floor.terrain.push_back(int(glyph == '.' || glyph == 'G' || glyph == 'S'));
    return plain;
  }
};

}  // namespace gridwend::test
