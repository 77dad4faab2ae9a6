#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "tests/cli/invoke.hpp"
#include "tests/support/files.hpp"

namespace gridwend::test {
namespace {

class TurnsCommand : public testing::Test {
 protected:
  Scratch scratch;
  std::string strait = scratch.write("strait.json", R"({
    "name": "\u001b[2Jstrait", "width": 5, "height": 1, "start": [0, 0], "move_rate": 3,
    "cost": [[1, 1, 1, 1, 1]], "danger": ["..!!."], "expected": "ignored"})");
};

TEST_F(TurnsCommand, PrintsRowsOfFigures) {
  const auto figures = nlohmann::json::parse(invoke({"turns", strait, "--format", "json"}).out);
  EXPECT_EQ(figures["turn"].dump(), "[[0,0,null,null,2]]");
  EXPECT_EQ(figures["moves_left"].dump(), "[[3,2,null,null,0]]");
  EXPECT_EQ(figures["move_cost"].dump(), "[[0,1,null,null,6]]");
  EXPECT_EQ(figures["extra_cost"].dump(), "[[0,0,null,null,0]]");
  EXPECT_EQ(
      invoke({"turns", strait, "--format", "csv", "--max-turns", "1"}).out,
      "x,y,turn,moves_left,move_cost,extra_cost,arrival_turn\n0,0,0,3,0,0,1\n1,0,0,2,1,0,1\n");
}

TEST_F(TurnsCommand, DrawsTheTurnsAndListsThePath) {
  const std::string png = scratch.path("strait.png");
  const std::string text = invoke({"turns", strait, "--to", "4,0", "--png", png}).out;
  EXPECT_TRUE(
      text.ends_with("turn 1: (0,0) (1,0) wait, 0 left\n"
                     "turn 2: (2,0) (3,0) (4,0), 0 left\n"))
      << text;
  EXPECT_EQ(text.find('\x1b'), std::string::npos);
  EXPECT_GT(std::filesystem::file_size(png), 0U);
  EXPECT_NE(invoke({"turns", strait}, {true, 80, 24}).out.find("48;2;"), std::string::npos);
}

TEST_F(TurnsCommand, TellsBadInputFromBadUsage) {
  const Outcome broken = invoke({"turns", scratch.write("broken.json", R"({"width": 1})")});
  EXPECT_EQ(broken.status, 1);
  EXPECT_NE(broken.err.find("broken.json: height: it is missing"), std::string::npos);
  EXPECT_EQ(invoke({"turns", strait, "--to", "9,0"}).status, 1);
  EXPECT_EQ(invoke({"turns", strait, "--to", "2,0"}).status, 0);
  EXPECT_EQ(invoke({"turns", strait, "--to", "east"}).status, 2);
}

}  // namespace
}  // namespace gridwend::test
