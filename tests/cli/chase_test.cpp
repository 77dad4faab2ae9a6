#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/cli/invoke.hpp"
#include "tests/support/files.hpp"

namespace gridwend::test {
namespace {

const std::string chase_scenes = GRIDWEND_SOURCE "/examples/scenes/";

nlohmann::json played_chase(const std::string& name) {
  return nlohmann::json::parse(invoke({"chase", chase_scenes + name, "--format", "json"}).out);
}

TEST(ChaseCommand, APackOfThreeGetsDownAsTwoAndThenOne) {
  const nlohmann::json answer = played_chase("lift.json");
  std::vector<int> loads;
  for (const nlohmann::json& event : answer["events"]) {
    if (event["what"] == "departed") loads.push_back(event["riders"]);
  }
  EXPECT_EQ(loads, (std::vector{2, 1}));
  ASSERT_EQ(answer["hunters"].size(), 3);
  for (const nlohmann::json& hunter : answer["hunters"]) EXPECT_EQ(hunter["cell"][2], 1);
}

TEST(ChaseCommand, MeasuresTheSpeedInATunnel) {
  const nlohmann::json hunters = played_chase("crawl.json")["hunters"];
  const auto ratio = [&](int hunter) {
    return double(hunters[hunter]["crawl_mm_per_s"]) / double(hunters[hunter]["open_mm_per_s"]);
  };
  EXPECT_NEAR(ratio(0), 0.5, 0.01);
  EXPECT_NEAR(ratio(1), 1.0, 0.01);
  EXPECT_EQ(hunters[2]["activity"], "balked");
  EXPECT_EQ(hunters[2]["cell"], nlohmann::json({8, 2, 0}));
}

TEST(ChaseCommand, PlaysATimelineAnAnimationAndAPicture) {
  const Scratch scratch;
  const std::string scene = chase_scenes + "ladder.json";
  const Outcome timeline = invoke({"chase", scene, "--png", scratch.path("a.png")});
  EXPECT_NE(timeline.out.find("Wisp entered at (2,2), ladder"), std::string::npos) << timeline.out;
  EXPECT_GT(std::filesystem::file_size(scratch.path("a.png")), 1000);
  EXPECT_NE(invoke({"chase", scene, "--animate"}).out.find("Wisp in the ladder at"),
            std::string::npos);
  const Outcome film = invoke({"chase", scene, "--animate", "--speed", "400"}, {true, 80, 24});
  EXPECT_NE(film.out.find("\x1b[H\x1b[J40000 ms"), std::string::npos);
}

TEST(ChaseCommand, KeepsNamesAsText) {
  const Scratch scratch;
  const std::string scene = scratch.write("a.json", R"({
      "floors": [{"rows": [".#."]}], "party": {"at": [0, 0]}, "kinds": [{"name": "a"}],
      "hunters": [{"name": "=\u001b[2J", "kind": "a", "at": [2, 0]}]})");
  EXPECT_EQ(invoke({"chase", scene}).out.find('\x1b'), std::string::npos);
  EXPECT_NE(invoke({"chase", scene, "--format", "csv"}).out.find("50,\"'="), std::string::npos);
  EXPECT_EQ(invoke({"chase", scratch.write("b.json", "{}")}).status, 1);
}

}  // namespace
}  // namespace gridwend::test
