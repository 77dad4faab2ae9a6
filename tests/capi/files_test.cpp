#include <filesystem>
#include <string_view>

#include "tests/capi/fixture.hpp"

namespace {

const uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const uint8_t*>(text.data());
}

TEST_F(C, PointsAndScenariosAreParsed) {
  const std::string_view table = "name;x;y\nogre;1,5;2\n";
  gw_points_file camp;
  GIVES(gw_parse_points(bytes_of(table), table.size(), "camp", nullptr, &camp), camp.point_count,
        1U);
  EXPECT_EQ(camp.points[0].x, 1.5F);
  EXPECT_STREQ(camp.names[0], "ogre");

  const std::string_view lines = "version 1\n0\ta.map\t3\t1\t0\t0\t2\t0\t2\n";
  gw_scenario scenario;
  OK(gw_parse_scenario(bytes_of(lines), lines.size(), "a.scen", &scenario));
  EXPECT_EQ(text(scenario.queries[0].to), "2,0,0");
  EXPECT_NE(gw_check_scenario(&scenario, world), GW_OK);
  EXPECT_NE(std::string_view(gw_last_message()).find("a.scen"), std::string_view::npos);
}

TEST_F(C, AChaseSceneIsPlayedAndItsSaveGoesThroughAFile) {
  const auto source = std::filesystem::path(GRIDWEND_SOURCE) / "examples/scenes/lift.json";
  const std::string file = testing::TempDir() + "gridwend-c-chase.json";
  gw_chase_scene* scene = nullptr;
  OK(gw_read_chase_scene(source.string().c_str(), nullptr, &scene));
  for (int tick = 0; tick < 40; ++tick) OK(gw_chase_scene_advance(scene));
  std::string save(1 << 16, '\0');
  std::string read = save;
  OK(gw_chase_scene_save(scene, save.data(), save.size(), &count));
  OK(gw_write_chase_save(file.c_str(), save.c_str()));
  GIVES(gw_read_chase_save(file.c_str(), nullptr, read.data(), read.size(), &count), read, save);
  std::filesystem::remove(file);

  gw_world* copy = nullptr;
  gw_pursuit* chase = nullptr;
  OK(gw_chase_scene_copy_world(scene, &copy));
  OK(gw_chase_scene_party(scene, cells));
  gw_chase_scene_free(scene);
  OK(gw_pursuit_from_save(copy, read.c_str(), nullptr, &chase));
  GIVES(gw_pursuit_party(chase, &cell), text(cell), text(cells[0]));
  gw_pursuit_free(chase);
  gw_world_free(copy);
}

TEST_F(C, ACellWithNoMoveStaysInAnAdvance) {
  const gw_cell from[] = {{0, 0, 0}, {2, 0, 0}};
  GIVES(gw_field_advance(field, from, 2, cells), text(cells[0]) + ' ' + text(cells[1]),
        "0,0,0 1,0,0");
}

}  // namespace
