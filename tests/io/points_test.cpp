#include "gridwend/io/points.hpp"

#include <gtest/gtest.h>

#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace gridwend::test {
namespace {

TEST(PointsFile, ReadsTheSamePointsHoweverTheyWereSaved) {
  for (const char* text : {
           "x,y\n1.5,2\n-3,4.25\n",
           "1.5,2\n-3,4.25",
           "\xEF\xBB\xBFX, Y\r\n1.5, 2\r\n\r\n,\r\n-3, 4.25\r\n",
           "x,y\r1.5,2\r-3,4.25\r",
           "x;y;\n1,5;2;\n-3;4,25;\n",
           "1,5;2\n-3;4,25\n",
           "y\thp\tx\n2\t\t1.5\n4.25\t7\t-3\n",
           "Monsters, level 3\n\nx,note,y\n\"1,5\",\"a \"\"b\"\",\nc\",+2\n\u22123,,425e-2\n",
           "q,r\n1.5,2\n-3,4.25\n",
       }) {
    const Result<PointsFile> file = parse_points(text, "a.csv");
    ASSERT_TRUE(file) << text << file.error().message;
    EXPECT_EQ(file->points, (std::vector<Point>{{1.5, 2}, {-3, 4.25}})) << text;
  }
}

TEST(PointsFile, KeepsNamesAndFloorsAndObeysOptions) {
  const PointsFile file =
      parse_points("Name;East;North;Floor\n007;1,234;2;-1\n", "a.csv",
                   {.x_column = "east", .y_column = "north", .decimal = DecimalMark::comma})
          .value();
  EXPECT_EQ(file.points, (std::vector<Point>{{1.234F, 2}}));
  EXPECT_EQ(file.names, std::vector<std::string>{"007"});
  EXPECT_EQ(file.floors, std::vector{-1});
}

TEST(PointsFile, NamesTheCauseAndTheLineOfBadText) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "a.csv: the file is empty"},
      {"x,y\n1,2\n\xFF,3\n", "line 3: this is not UTF-8"},
      {"7,1,2\n8,3,4\n", "no header names the columns x and y"},
      {"x,y,X\n1,2,3\n", "line 1: two columns have the same heading"},
      {"x,y\r\n\r\n1,two\r\n", "line 3: \"two\" is not a plain number"},
      {"x,y\n1,nan\n", "line 2: \"nan\" is not a finite number"},
      {"x,y\n1e300,0\n", "line 2: \"1e300\" is not a finite number"},
      {"x,y\n1\n", "line 2: y is missing"},
      {"x,y\n1,5,2,5\n", "line 2: there are 4 cells for 2 columns"},
      {"x;y\n1,234;2\n", "line 2: \"1,234\" may be a fraction or thousands"},
      {"x;y\n1,5;2\n1.234;2\n", "line 3: \"1.234\" does not have the decimal mark ','"},
      {"x,y\n1,2\n\"3,4\n5,6\n", "line 3: a quote is never closed"},
      {"name,x,y\na,1,2\nTOTAL,1,2\n", "line 3: \"TOTAL\" starts a summary"},
      {"x,y\n1,2\"\n", "line 2: a quote is out of place"},
      {"x,y,floor\n1,2,0.5\n", "line 2: \"0.5\" is not the number of a floor"},
  };
  for (const auto& [text, words] : cases) {
    EXPECT_TRUE(refused(parse_points(text, "a.csv"), ErrorCode::bad_format, words)) << words;
  }
}

TEST(PointsFile, RefusesInputPastItsLimits) {
  const Scratch scratch;
  const std::string path = scratch.write("a.csv", "x,y\n1,2\n3,4\n");
  EXPECT_TRUE(refused(read_points(path, {.max_points = 1}), ErrorCode::too_large, "line 3"));
  EXPECT_TRUE(refused(read_points(path, {.max_file_bytes = 5}), ErrorCode::too_large, "12 bytes"));
}

}  // namespace
}  // namespace gridwend::test
