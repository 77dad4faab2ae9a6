#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/pictures.hpp"

namespace gridwend::test {
namespace {

std::string steps_in(std::string_view text, MapOptions options = {}) {
  options.grid = four_way;
  return field_to(load_map(MapBytes{text}, options).value(), {0, 0}).to_text().value();
}

testing::AssertionResult is_refused(std::string_view text, std::string_view words,
                                    ErrorCode code = ErrorCode::bad_format,
                                    const MapOptions& options = {}) {
  return refused(load_map(MapBytes{text, "a.map"}, options), code, words);
}

TEST(TextMap, IsTheSameHoweverItWasSaved) {
  for (const char* text : {".3.\n.#.\n.\n", "\xEF\xBB\xBF.3.\r\n.#.\r\n.", ".3.\r.#.\r.\r",
                           "\n\n.3.  \n.#.\t\n.\n\n \n", "[Floor 0: hall]\n.3.\n. .\n.##\n"}) {
    EXPECT_EQ(steps_in(text), "0 1 4\n1 # 5\n2 # #\n") << text;
  }
}

TEST(TextMap, TakesAnyGlyphFromTheLegend) {
  const MapOptions options{
      .legend = {{"│", Terrain::wall}, {"≈", Terrain{4}}, {"🐉", Terrain::floor, "dragon"}, {" "}}};
  EXPECT_EQ(steps_in(" ≈🐉│", options), "0 1 5 #\n");
  EXPECT_EQ(read_map(MapBytes{" ≈🐉│"}, options)->places[0].cell, (Cell{2, 0}));
  EXPECT_TRUE(
      is_refused(".", "'ab' is not one", ErrorCode::invalid_argument, {.legend = {{"ab"}}}));
}

TEST(TextMap, JoinsStairsThatLineUpAndThenTheRestInOrder) {
  const World world = load_map(MapBytes{">#>\n\n[floor]\n##<#<\n[floor]\n.>"}).value();
  EXPECT_EQ(world.floors().size(), 3U);
  EXPECT_EQ(world.move_cost({2, 0, 0}, {2, 0, 1}), 70);
  EXPECT_EQ(world.move_cost({4, 0, 1}, {0, 0, 0}), 70);
  EXPECT_TRUE(is_refused(">>\n[floor]\n<.", "down at (1,0) lead nowhere"));
}

TEST(TextMap, HasSpacesOnTheUnusedPositionsOfADoubledGrid) {
  const MapOptions options{.grid = Grid{Layout::hex_doubled_odd}};
  EXPECT_EQ(field_to(load_map(MapBytes{" . #\n. . ."}, options).value(), {1, 0}).to_text().value(),
            "  0   #\n1   1   2\n");
  EXPECT_TRUE(is_refused(" . .\n..", "line 2, column 2", ErrorCode::bad_format, options));
}

TEST(TextMap, NamesTheCauseAndThePlaceOfAnError) {
  EXPECT_TRUE(is_refused("...\n.é?", "a.map: line 2, column 2: 'é' is an unknown glyph"));
  EXPECT_TRUE(is_refused("...\n\n...", "line 2: an empty line"));
  EXPECT_TRUE(is_refused("", "empty"));
  EXPECT_TRUE(is_refused("\n \n", "empty"));
  EXPECT_TRUE(is_refused("..\n.\xFF", "line 2: this is not UTF-8"));
  EXPECT_TRUE(is_refused({".\0.\0", 4}, "not UTF-8"));
  std::string lopsided(60'000, '.');
  for (int row = 0; row < 60'000; ++row) lopsided += "\n.";
  EXPECT_TRUE(is_refused(lopsided, "max_cells", ErrorCode::too_large));
  EXPECT_TRUE(
      refused(load_map("no such folder/a.map"), ErrorCode::file_error, "no such folder/a.map"));
}

TEST(MovingAiMap, IsTheSameHoweverItWasSaved) {
  for (const char* text :
       {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nTWO.\n",
        "\xEF\xBB\xBFTYPE octile\r\nWidth\t4\r\n\r\nheight 2 \r\nmap\r\n.GS@\r\n\r\nTWO."}) {
    EXPECT_EQ(steps_in(text), "0 1 2 #\n# # # .\n");
  }
}

TEST(MovingAiMap, MustAgreeWithItsHeader) {
  const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
  EXPECT_TRUE(is_refused(header + "..\n...\n", "line 6: this row has 3 cells, but the width is 2"));
  EXPECT_TRUE(is_refused(header + "..\n", "after 1 rows"));
  EXPECT_TRUE(is_refused(header + "..\n..\n..", "line 7"));
  EXPECT_TRUE(is_refused(header + "..\n.#", "line 6, column 2"));
  for (const char* size : {"0", "-3", "abc", "99999999999"}) {
    EXPECT_TRUE(is_refused(std::string("type octile\nheight ") + size + "\nwidth 2\nmap\n..",
                           "line 2: the height"));
  }
  EXPECT_TRUE(is_refused("type octile\nheight 65536\nwidth 65536\nmap\n..", "max_cells",
                         ErrorCode::too_large));
}

TEST(Scenario, FindsItsMapAndNamesALineThatDoesNotFit) {
  const Scratch folder;
  const World world =
      load_map(folder.write("my map.map", "type octile\nheight 1\nwidth 3\nmap\n...")).value();
  const auto check = [&](const std::string& line) -> Result<void> {
    const Result<Scenario> scenario = read_scenario(folder.write(
        "a.scen", "version 1\r\n0\tmaps/my map.map\t3\t1\t0\t0\t2\t0\t2.0\r\n\r\n" + line));
    if (!scenario) return scenario.error();
    EXPECT_EQ(scenario->map, folder.path("my map.map"));
    return check_scenario(*scenario, world);
  };
  EXPECT_TRUE(check("0 maps/my map.map 3 1 1 0 2 0 1"));
  EXPECT_TRUE(refused(check("0 maps/my map.map 4 1 1 0 2 0 1"), ErrorCode::out_of_bounds,
                      "line 4: it is for a map of 4x1"));
  EXPECT_TRUE(refused(check("0 maps/my map.map 3 1 1 0 3 0 1"), ErrorCode::out_of_bounds,
                      "line 4: the goal (3,0)"));
  EXPECT_TRUE(refused(check("0 maps/my map.map 3 1 1 0 2 0 1,5"), ErrorCode::bad_format,
                      "line 4: the length '1,5'"));
  EXPECT_TRUE(refused(check("0 other.map 3 1 1 0 2 0 1"), ErrorCode::bad_format, "line 4"));
}

}  // namespace
}  // namespace gridwend::test
