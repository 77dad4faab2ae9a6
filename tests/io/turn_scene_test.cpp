#include "gridwend/io/turn_scene.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "gridwend/turns/turn_search.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace gridwend::test {
namespace {

using Json = nlohmann::json;

/// The positions that the case accepts for a tile.
Json right_positions(const Json& answers, Cell cell) {
  const Json tile{cell.x, cell.y};
  for (const Json& tie : answers["ties"]) {
    if (tie["tile"] == tile) return tie["positions"];
  }
  for (const Json& better : answers["better"]) {
    if (better["tile"] == tile) return Json::array({better["position"]});
  }
  return Json::array({answers["expected"][cell.y][cell.x]});
}

void check_case(const Json& answers) {
  const TurnScene scene = parse_turn_scene(answers.dump()).value();
  TurnSearch search(scene.world);
  TurnSearch guided(scene.world);
  Json costs(answers["height"], Json(answers["width"], nullptr));
  for (const TurnPosition& tile : search.explore(scene.unit, scene.options).value()) {
    costs[tile.cell.y][tile.cell.x] = tile.combined_cost;
    const Json right = right_positions(answers, tile.cell);
    const Json ours{tile.turn, tile.moves_left, tile.move_cost, tile.extra_cost};
    EXPECT_EQ(std::count(right.begin(), right.end(), ours), 1) << ours << " is not in " << right;
    const auto alone = guided.position(scene.unit, tile.cell, scene.options).value();
    EXPECT_EQ(alone.value_or(TurnPosition{.combined_cost = -1}).combined_cost, tile.combined_cost);
  }
  EXPECT_EQ(costs, answers["best_cc"]);
  if (scene.name != "road") return;
  Json route;
  for (const TurnStep& step : search.path_to({6, 0}).steps)
    route.push_back({step.cell.x, step.cell.y});
  EXPECT_EQ(route, answers["path"]);
}

TEST(TurnScene, ReferenceCasesReachTheBestCostOnEveryTile) {
  const auto folder = data_folder();
  if (!folder) GTEST_SKIP() << "GRIDWEND_DATA is not set";
  const Json cases = Json::parse(std::ifstream(*folder / "turns/cases.json"))["cases"];
  ASSERT_EQ(cases.size(), 40U);
  for (const Json& answers : cases) {
    SCOPED_TRACE(answers["name"].dump());
    check_case(answers);
  }
}

Result<TurnScene> scene_with(const std::string& changes) {
  Json scene = Json::parse(R"({"width": 3, "height": 1, "start": [0, 0], "move_rate": 2,
                               "cost": [[1, 1, 3]]})");
  scene.merge_patch(Json::parse("{" + changes + "}"));
  return parse_turn_scene(scene.dump());
}

std::size_t tiles_reached(const std::string& changes) {
  const TurnScene scene = scene_with(changes).value();
  TurnSearch search(scene.world);
  return std::ranges::distance(search.explore(scene.unit, scene.options).value());
}

TEST(TurnScene, ReadsRulesAndModes) {
  EXPECT_EQ(tiles_reached(R"("note": [1], "move_rate": 2.0)"), 3U);
  EXPECT_EQ(tiles_reached(R"("rules": "wesnoth")"), 2U);
  EXPECT_EQ(tiles_reached(R"("cost": [[1, -1, 1]], "grid": "hex-odd-r", "wrap": "x")"), 2U);
  EXPECT_EQ(tiles_reached(R"("move_rate": 0)"), 1U);
  EXPECT_EQ(tiles_reached(R"("danger": ["..!"])"), 2U);
  EXPECT_EQ(tiles_reached(R"("danger": ["..!"], "mode": "plain")"), 3U);
  EXPECT_EQ(tiles_reached(R"("refuel": ["R.."])"), 2U);
}

TEST(TurnScene, NamesTheFieldAtFault) {
  const std::pair<const char*, const char*> faults[] = {
      {R"("cost": null)", "cost: it is missing"},
      {R"("width": 0)", "width: it must be 1 or more"},
      {R"("height": 2000000000)", "cost: it has 1 rows, but height is 2000000000"},
      {R"("cost": [[1, 1]])", "cost[0]: it has 2 tiles, but width is 3"},
      {R"("cost": [[1, 1.5, 1]])", "cost[0][1]: it must be a whole number"},
      {R"("cost": [[1, 1, 1e30]])", "cost[0][2]: it must be a whole number"},
      {R"("ec": [[0, -2, 0]])", "ec[0][1]: it must be 0 or more"},
      {R"("ec": 3)", "ec: it must be a list"},
      {R"("zoc": [".q."])", "zoc[0]: tile 1 is not one of"},
      {R"("danger": [[0, 0, 0]])", "danger[0]: it must be a string"},
      {R"("start": [1])", "start: it must be [x, y]"},
      {R"("mode": "air")", "mode: 'air' is not"},
      {R"("omniscient": "yes")", "omniscient: it must be true or false"}};
  for (const auto& [change, words] : faults) {
    EXPECT_TRUE(refused(scene_with(change), ErrorCode::bad_format, words)) << change;
  }
  EXPECT_TRUE(refused(scene_with(R"("move_rate": -1)"), ErrorCode::invalid_argument, "move_rate"));
  EXPECT_TRUE(refused(scene_with(R"("start": [3, 0])"), ErrorCode::out_of_bounds, "start"));
}

TEST(TurnScene, RefusesBrokenFiles) {
  const std::pair<std::string, const char*> faults[] = {
      {"{\"cost\": [[1,\n", "'cost': parse error at line 2"},
      {std::string(100'000, '['), "nested over 256 deep"},
      {R"({"width": 1, "width": 2})", "given twice"},
      {R"({"cases": []})", "give one of them"},
      {"[]", "must be a JSON object"}};
  for (const auto& [text, words] : faults) {
    EXPECT_TRUE(refused(parse_turn_scene(text), ErrorCode::bad_format, words));
  }
  const Scratch scratch;
  const std::string path = scratch.write("scene.json", "{ }");
  EXPECT_TRUE(refused(read_turn_scene(path), ErrorCode::bad_format, "scene.json: width"));
  EXPECT_TRUE(refused(read_turn_scene(path, {.max_file_bytes = 2}), ErrorCode::too_large, "scene"));
}

}  // namespace
}  // namespace gridwend::test
