// Maps that the editors saved, against counts that were made without gridwend.

#include <gtest/gtest.h>
#include <climits>
#include <nlohmann/json.hpp>

#include "tests/support/editor_maps.hpp"
#include "tests/support/files.hpp"
#include "tests/support/printing.hpp"

namespace gridwend::test {
namespace {

class EditorSamples : public testing::Test {
 protected:
  void SetUp() override {
    if (!data_folder()) GTEST_SKIP() << "GRIDWEND_DATA is not set";
  }

  static nlohmann::json expected(const char* editor) {
    return nlohmann::json::parse(std::ifstream(*data_folder() / editor / "expected.json"));
  }

  struct Tally {
    std::map<int, int> by_terrain;
    nlohmann::json first;
    Cell least{INT_MAX, INT_MAX};
    Cell most{INT_MIN, INT_MIN};
  };

  /// Of the cells that are not `empty`.
  static Tally tally(const MapFile& map, Terrain empty) {
    const Rect bounds = *map.world.bounds();
    Tally found;
    for (int i = 0; i < bounds.width * bounds.height; ++i) {
      const Cell cell{bounds.x + i % bounds.width, bounds.y + i / bounds.width};
      const Terrain terrain = *map.world.terrain(cell);
      if (terrain == empty) continue;
      if (found.by_terrain.empty()) found.first = {cell.x, cell.y};
      ++found.by_terrain[int(terrain)];
      found.least = {std::min(found.least.x, cell.x), std::min(found.least.y, cell.y)};
      found.most = {std::max(found.most.x, cell.x), std::max(found.most.y, cell.y)};
    }
    return found;
  }
};

TEST_F(EditorSamples, TiledMapsHaveTheirTiles) {
  const nlohmann::json samples = expected("tiled");
  for (const auto& [name, sample] : samples.items()) {
    SCOPED_TRACE(name);
    const std::filesystem::path path = *data_folder() / "tiled" / name;
    MapOptions options{.guess = false};
    // Each tile becomes the terrain of its gid.
    for (int gid = 1; gid < 500; ++gid)
      options.rules.push_back({concat("tile:", gid), Terrain(gid)});
    const MapFile map = read_map(path, options).value();
    const nlohmann::json& box = sample["infinite"] ? sample["chunk_bounds"] : sample;
    EXPECT_EQ(map.world.bounds(),
              (Rect{box.value("x", 0), box.value("y", 0), box["width"], box["height"]}));
    const Layout first =
        sample["orientation"] == "staggered" ? Layout::staggered_odd_r : Layout::hex_odd_r;
    const auto pushed = Layout(int(first) + 2 * int(sample.value("staggeraxis", "") == "x") +
                               int(sample.value("staggerindex", "") == "even"));
    EXPECT_EQ(map.world.grid().layout, sample.contains("staggeraxis") ? pushed : Layout::square);

    ASSERT_EQ(map.layers.size(), sample["layers"].size());
    for (std::size_t i = 0; i < map.layers.size(); ++i) {
      const nlohmann::json& layer = sample["layers"][i];
      EXPECT_EQ(layer["name"], map.layers[i].name);
      EXPECT_EQ(map.layers[i].cells, layer["non_empty"]);
      const MapOptions alone{.rules = {{"layer:" + map.layers[i].name}, {"empty", Terrain::floor}},
                             .guess = false,
                             .own_cell_only = true};
      EXPECT_EQ(tally(read_map(path, alone).value(), Terrain::floor).first, layer["first"]);
    }
    if (const auto used = sample.find("used_bounds"); used != sample.end()) {
      const Tally tiles = tally(map, Terrain::wall);
      EXPECT_EQ(tiles.least, (Cell{(*used)["x"], (*used)["y"]}));
      EXPECT_EQ(tiles.most, (Cell{tiles.least.x + int((*used)["width"]) - 1,
                                  tiles.least.y + int((*used)["height"]) - 1}));
    }
    if (map.layers.size() > 1 || name.find("template") != std::string::npos) continue;
    int sum = 0;
    for (const auto& [gid, count] : tally(map, Terrain::wall).by_terrain) sum += gid * count;
    EXPECT_EQ(sum, sample["layers"][0]["gid_sum"]);
  }
}

TEST_F(EditorSamples, LdtkProjectsHaveTheirValues) {
  const nlohmann::json samples = expected("ldtk");
  for (const auto& [name, sample] : samples.items()) {
    SCOPED_TRACE(name);
    const std::filesystem::path path = *data_folder() / "ldtk" / name;
    const MapFile whole = read_map(path).value();
    std::size_t listed = 0;
    for (const nlohmann::json& level : sample["levels"]) {
      for (const nlohmann::json& layer : level["layers"]) {
        const MapLayer& found = whole.layers.at(listed++);
        EXPECT_TRUE(layer["name"] == found.name && layer["non_empty"] == found.cells &&
                    level["name"] == found.level)
            << layer;
        MapOptions options{.guess = false, .level = level["name"]};
        for (int value = 1; value < 4; ++value)
          options.rules.push_back({concat("value:", found.name, '/', value), Terrain(value + 1)});
        const MapFile alone = read_map(path, options).value();
        EXPECT_EQ(alone.world.bounds(), (Rect{0, 0, layer["width"], layer["height"]}));
        const Tally cells = tally(alone, Terrain::floor);
        EXPECT_EQ(cells.first, layer["first"]);
        nlohmann::json values = nlohmann::json::object();
        for (const auto& [terrain, count] : cells.by_terrain) values[concat(terrain - 1)] = count;
        EXPECT_EQ(values, layer["values"]);
      }
    }
    EXPECT_EQ(listed, whole.layers.size());
  }
}

}  // namespace
}  // namespace gridwend::test
