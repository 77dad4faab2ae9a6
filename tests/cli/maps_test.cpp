// The commands that take a map.

#include <png.h>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "cli/picture.hpp"
#include "tests/cli/invoke.hpp"
#include "tests/support/editor_maps.hpp"
#include "tests/support/files.hpp"

namespace gridwend::test {
namespace {

using nlohmann::json;

class MapCommand : public testing::Test {
 protected:
  Outcome run(const std::string& command, const std::string& map, std::vector<std::string> options,
              Terminal terminal = {}) {
    options.insert(options.begin(), {command, folder.write("map.txt", map)});
    return invoke(options, terminal);
  }

  json answer(const std::string& command, const std::string& map,
              std::vector<std::string> options) {
    options.insert(options.end(), {"--format", "json"});
    const Outcome outcome = run(command, map, options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return json::parse(outcome.out);
  }

  Scratch folder;
};

TEST_F(MapCommand, FieldPrintsStepsInEachFormat) {
  const std::string map = "..#\n.2#\n##.";
  EXPECT_EQ(run("field", map, {"--goal", "0,0"}).out, "  0   1   #\n  1 1.4   #\n  #   #   .\n");
  EXPECT_EQ(
      run("field", map, {"--goal", "1,1", "--grid", "4", "--range", "2", "--format", "csv"}).out,
      ",2,\n2,0,\n,,\n");
  EXPECT_EQ(
      answer("field", map, {"--goal", "0,0", "--goal", "2,2", "--diagonal", "3/2"}),
      json::parse(
          R"({"width":3,"height":3,"origin":[0,0],"floor":0,"distances":[[0,1,null],[1,1.5,null],[null,null,0]]})"));
}

TEST_F(MapCommand, FieldFleesWrapsAndChangesFloors) {
  EXPECT_EQ(answer("field", "....", {"--goal", "0,0", "--flee"})["distances"][0],
            json::parse("[null,-1.6,-2.6,-3.6]"));
  EXPECT_EQ(answer("field", "....", {"--goal", "0,0", "--wrap", "x"})["distances"][0],
            json::parse("[0,1,2,1]"));
  EXPECT_EQ(answer("field", "@>\n[floor]\n.<",
                   {"--legend", "@=floor:hero", "--goal", "hero", "--floor", "1"})["distances"][0],
            json::parse("[3,2]"));
}

TEST_F(MapCommand, PicturesFitTheTerminalAndUseColourOnlyThere) {
  std::string map;
  for (int row = 0; row < 200; ++row) map += std::string(300, '.') + '\n';
  for (const bool colour : {false, true}) {
    const std::string out = run("field", map, {"--goal", "0,0"}, {colour, 80, 24}).out;
    EXPECT_LE(std::count(out.begin(), out.end(), '\n'), 23);
    EXPECT_EQ(out.find('\x1b') != std::string::npos, colour);
    EXPECT_TRUE(colour || out.find('\n') <= 80);
  }
}

TEST_F(MapCommand, ThePictureHasHexagonsInTheRightPlaces) {
  ASSERT_EQ(run("field", ".#\n#.",
                {"--goal", "0,0", "--grid", "hex-odd-r", "--png", folder.path("a.png")})
                .status,
            0);
  png_image header{.version = PNG_IMAGE_VERSION};
  ASSERT_TRUE(png_image_begin_read_from_file(&header, folder.path("a.png").c_str()));
  header.format = PNG_FORMAT_RGB;
  std::vector<cli::Colour> pixels(std::size_t{header.width} * header.height);
  ASSERT_TRUE(png_image_finish_read(&header, nullptr, pixels.data(), 0, nullptr));
  EXPECT_EQ(header.width, 80U);
  EXPECT_EQ(pixels[18 * 80 + 16], cli::palette::goal);
  EXPECT_EQ(pixels[46 * 80 + 32], cli::palette::wall);
  EXPECT_EQ(pixels[46 * 80 + 64], cli::palette::unreached);
  EXPECT_EQ(pixels[2 * 80 + 2],
            pixels[46 * 80 + 4]);  // Outside the slanted side of a hex, and beside the pushed row.
}

TEST_F(MapCommand, PathGivesAStatusACostAndCells) {
  EXPECT_EQ(answer("path", "..#.", {"--from", "0,0", "--to", "1,0"}),
            json::parse(R"({"status":"found","cost":1,"cells":[[0,0],[1,0]]})"));
  EXPECT_EQ(
      answer("path", "..#.", {"--from", "0,0", "--to", "2,0"}),
      json::parse(
          R"({"status":"unreachable","reason":"the goal is blocked","cost":null,"cells":[]})"));
  EXPECT_EQ(answer("path", "..#.", {"--from", "0,0", "--to", "3,0", "--closest"})["status"],
            "closest");
  EXPECT_EQ(answer("path", ".9.\n...", {"--from", "0,0", "--to", "2,0", "--budget", "0"})["status"],
            "budget_spent");
  EXPECT_EQ(answer("path", ">\n[floor]\n<", {"--from", "0,0", "--to", "0,0,1"})["cells"],
            json::parse("[[0,0,0],[0,0,1]]"));
  EXPECT_EQ(run("path", ".#.\n...", {"--from", "0,0", "--to", "2,0"}).out,
            "S#G\n***\nfound: cost 4, 4 moves to (2,0)\n");
}

TEST_F(MapCommand, InfoAndScenReportOnTheirFiles) {
  const json info = answer("info", "..#.\n[floor]\n.", {"--grid", "hex-even-q"});
  EXPECT_TRUE(info["width"] == 4 && info["height"] == 1 && info["grid"] == "hex-even-q" &&
              info["floors"] == 2 && info["regions"] == 3)
      << info;
  const std::string scenario =
      folder.write("a.scen", "version 1\n0 map.txt 4 1 0 0 1 0 1\n0 map.txt 4 1 0 0 3 0 3\n");
  const json scen = json::parse(invoke({"scen", scenario, "--prepare", "--format", "json"}).out);
  EXPECT_TRUE(scen["queries"] == 2 && scen["wrong"] == 1 && scen["mean_us"] > 0 &&
              scen["prepare_ms"] > 0)
      << scen;
}

TEST_F(MapCommand, AScenarioCannotShowAFileThatIsNoMap) {
  for (const std::string name : {"keys.pem", "notes.txt"}) {
    folder.write(name, "type 7654321");
    const Outcome outcome =
        invoke({"scen", folder.write("a.scen", "0 " + name + " 1 1 0 0 0 0 0")});
    EXPECT_TRUE(outcome.status == 1 && outcome.err.find("7654321") == std::string::npos)
        << outcome.err;
  }
}

TEST_F(MapCommand, TakesRulesAndPlacesOfAnEditorsMap) {
  const std::string crypt = GRIDWEND_SOURCE "/examples/maps/crypt.tmx";
  const auto route = [&](std::vector<std::string> rules) {
    rules.insert(rules.begin(),
                 {"path", crypt, "--from", "spawn", "--to", "exit", "--format", "json"});
    return invoke(rules);
  };
  EXPECT_EQ(json::parse(route({}).out)["cost"], 6);
  EXPECT_EQ(route({}).err,
            "gridwend: walls: layer:Walls; classes that no project defines: 'rubble'; empty cells: "
            "off the map\n");
  EXPECT_EQ(json::parse(route({"--cost", "tile:2=3", "--wall", "class:rubble"}).out)["cost"], 10);
  EXPECT_EQ(
      json::parse(
          route({"--wall", "class:rubble", "--wall", "shapes", "--cost", "tile:2=3"}).out)["cost"],
      8);
  EXPECT_EQ(route({"--wall", "rubble"}).status, 2);
  EXPECT_EQ(route({"--cost", "tile:2"}).status, 2);
}

TEST_F(MapCommand, SpeaksTiledsCoordinatesOnAStaggeredMap) {
  const std::string map =
      tmx(2, 3, plain_tileset + tmx_layer("art", 2, 3, "1,1,1,1,1,1"), "orientation='staggered'");
  const json info = answer("info", map, {});
  EXPECT_TRUE(info["width"] == 2 && info["height"] == 3 && info["open_cells"] == 6) << info;
  EXPECT_EQ(info["layers"], json::parse(R"([{"name":"art","cells":6}])"));
  EXPECT_EQ(run("field", map, {"--goal", "0,0"}).status, 1);
  EXPECT_EQ(answer("field", map, {"--goal", "0,0", "--grid", "4", "--no-guess"})["distances"],
            json::parse("[[0,2],[1,3],[2,2]]"));
  EXPECT_EQ(answer("path", map, {"--from", "0,0", "--to", "1,2", "--no-guess"})["cells"],
            json::parse("[[0,0],[0,1],[1,2]]"));
  EXPECT_NE(
      run("path", map, {"--from", "0,0", "--to", "2,1", "--no-guess"}).err.find("(2,1) is outside"),
      std::string::npos);
}

TEST(Help, FitsEightyColumnsAndListsChoices) {
  for (const char* command : {"chase", "field", "info", "near", "path", "scen", "turns"}) {
    std::istringstream help(invoke({command, "--help"}).out);
    int lines = 0;
    for (std::string line; std::getline(help, line); ++lines) EXPECT_LE(line.size(), 80) << line;
    EXPECT_GT(lines, 5) << command;
  }
  EXPECT_NE(invoke({"field", "--help"}).out.find("Join opposite edges. One of: x, y, xy\n"),
            std::string::npos);
}

TEST(Help, IsShownForAMissingOrUnknownCommand) {
  const Outcome typo = invoke({"feild", "map.txt"});
  EXPECT_EQ(typo.status, 2);
  EXPECT_EQ(typo.err, "gridwend: there is no command 'feild'\n\n" + invoke({"--help"}).out);
  EXPECT_EQ(invoke({}).err, invoke({"--help"}).out);
}

TEST_F(MapCommand, BadInputIsStatusOneAndBadUsageTwo) {
  const Outcome off = run("field", "..", {"--goal", "-1,0"});
  EXPECT_TRUE(off.status == 1 && off.out.empty());
  EXPECT_EQ(off.err, "gridwend: goal (-1,0) is outside floor 0, which is 2x1\n");
  EXPECT_NE(run("info", ".\x1b", {}).err.find("'\\x1b' is an unknown glyph"), std::string::npos);
  EXPECT_EQ(run("field", "..", {"--goal", "0,0", "--floor", "1"}).status, 1);
  EXPECT_EQ(run("field", "..", {"--goal", "0,0", "--png", folder.path("none/a.png")}).status, 1);
  EXPECT_EQ(run("path", "..", {"--from", "0,0", "--to", "exit"}).status, 1);
  for (const char* bad : {"--goal=1", "--goal=1,", "--goal=0,1.5", "--grid=6", "--range=-1",
                          "--range=nan", "--legend=x", "--diagonal=far"}) {
    EXPECT_EQ(run("field", "..", {"--goal", "0,0", bad}).status, 2) << bad;
  }
}

}  // namespace
}  // namespace gridwend::test
