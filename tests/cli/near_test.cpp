#include <gtest/gtest.h>

#include "cli/near_report.hpp"
#include "tests/cli/invoke.hpp"
#include "tests/support/files.hpp"

namespace gridwend::test {
namespace {

Outcome near_in(const std::string& text, std::vector<std::string> options) {
  const Scratch scratch;
  options.insert(options.begin(), {"near", scratch.write("points.csv", text)});
  return invoke(options);
}

TEST(NearCommand, ListsRowsNearestFirst) {
  const std::string text = "x,y\n5,5\n3,4\n\n0,0\n5,0\n";
  EXPECT_EQ(near_in(text, {"--at", "0,0", "--radius", "5", "--format", "json"}).out,
            "{\"rows\":[2,1,3],\"distances\":[0.0,5.0,5.0]}\n");
  EXPECT_EQ(near_in(text, {"--at", "-1,0", "--count", "1", "--format", "csv"}).out,
            "row,x,y,distance\n2,0,0,1\n");
  EXPECT_EQ(near_in(text, {"--at", "5,9", "--count", "2", "--metric", "manhattan", "--wrap-height",
                           "10", "--format", "csv"})
                .out,
            "row,x,y,distance\n3,5,0,1\n0,5,5,4\n");
}

TEST(NearCommand, SearchesOneFloor) {
  const std::string text = "x,y,floor\n0,0,0\n4,0,1\n";
  EXPECT_EQ(near_in(text, {"--at", "0,0,1", "--count", "9", "--format", "csv"}).out,
            "row,x,y,distance\n1,4,0,4\n");
  EXPECT_NE(near_in(text, {"--at", "0,0", "--count", "9"}).err.find("several floors"),
            std::string::npos);
}

TEST(NearCommand, KeepsNamesAsText) {
  const std::string text = "name,x,y\n\"=1+\"\"\x1b[2J\",0,0\n";
  EXPECT_EQ(near_in(text, {"--at", "0,0", "--count", "1", "--format", "csv"}).out,
            "row,x,y,distance,name\n0,0,0,0,\"'=1+\"\"\\x1b[2J\"\n");
  EXPECT_EQ(near_in(text, {"--at", "0,0", "--count", "1"}).out,
            "1 of 1 points nearest to (0,0)\n"
            "     row           x           y    distance  name\n"
            "       0           0           0           0  =1+\"\\x1b[2J\n");
}

TEST(NearCommand, TellsBadInputFromBadUsage) {
  const std::string text = "x,y\n1,2\n";
  EXPECT_EQ(near_in(text, {"--at", "0,0", "--radius", "-1"}).status, 1);
  EXPECT_EQ(near_in(text, {"--at", "nan,0", "--radius", "1"}).status, 1);
  EXPECT_EQ(near_in(text, {"--at", "0,0", "--count", "-1"}).status, 1);
  EXPECT_EQ(near_in(text, {"--at", "0,0"}).status, 2);
  EXPECT_EQ(near_in(text, {"--at", "here", "--count", "1"}).status, 2);
}

TEST(NearCommand, DrawsHitsAndReachApartFromTheRest) {
  cli::NearReport report{{{{0, 0}, {100, 100}, {50, 50}}}, {0, 1, 2}, {}, {30, 50}, 25.F};
  report.tree = KdTree::build(report.file.points).value();
  report.tree.nearest(report.at, 3, report.hits, {}, *report.radius).value();
  const cli::Image image = cli::draw_near(report);
  const auto colour_at = [&](int x, int y) { return image.at(24 + x * 8.52, 24 + y * 8.52); };
  EXPECT_NE(colour_at(50, 50), colour_at(0, 0));
  EXPECT_NE(colour_at(30, 40), colour_at(30, 20));
  EXPECT_EQ(colour_at(30, 40), colour_at(20, 60));
}

}  // namespace
}  // namespace gridwend::test
