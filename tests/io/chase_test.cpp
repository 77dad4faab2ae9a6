// Scenes and saves of a chase.

#include <gtest/gtest.h>

#include "gridwend/io.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/printing.hpp"

namespace gridwend::test {
namespace {

ChaseScene example_chase(const std::string& name, Milliseconds time = 0) {
  ChaseScene scene = read_chase_scene(GRIDWEND_SOURCE "/examples/scenes/" + name).value();
  while (scene.pursuit().time() < time) scene.advance().value();
  return scene;
}

TEST(ChaseScene, AFlyerFollowsOnlyWhenTheHatchIsOpen) {
  ChaseScene scene = example_chase("ladder.json");
  std::string story;
  bool has_hovered = false;
  while (!scene.is_over()) {
    scene.advance().value();
    for (const ChaseEvent& event : scene.pursuit().events())
      story += std::string(to_string(event.kind)) + std::to_string(event.cell.floor) + ' ';
    const HunterOrder wisp = scene.pursuit().orders()[0];
    if (scene.world().way(scene.world().ways()[0])->cover == Cover::shut) {
      ASSERT_TRUE(wisp.cell.floor == 0 && wisp.activity < Activity::waiting);
    }
    has_hovered |= wisp.activity == Activity::standing && wisp.height == -8000 + 5000;
  }
  EXPECT_TRUE(has_hovered);
  EXPECT_EQ(story, "gave_up0 home0 entered0 emerged1 entered1 emerged0 home0 ");
}

TEST(ChaseScene, ErrorsNameTheField) {
  const auto expect_error = [](const std::string& more, std::string_view words) {
    Result<ChaseScene> scene = parse_chase_scene(
        R"({"floors": [{"rows": [".#."]}, {"rows": ["..."]}], "party": {"at": [0, 0]}, )" + more +
        "}");
    const Result<void> outcome = scene ? scene->advance() : scene.error();
    ASSERT_FALSE(outcome) << more;
    EXPECT_TRUE(refused(outcome, outcome.error().code, words));
  };
  expect_error(R"("ways": [{"from": [1, 0], "to": [0, 0, 1]}])", "mouth (1,0) in a wall");
  expect_error(R"("ways": [{"from": [0, 0], "to": [0, 0, 2]}])",
               "ways[0]: the way's mouth (0,0,2)");
  expect_error(R"("ways": [{"from": [0, 0], "to": [0]}])", "ways[0].to: it must be [x, y]");
  expect_error(R"("kinds": [{"name": "a", "width": 0}])", "kinds[0]: a body's width is 0");
  expect_error(R"("kinds": [{"name": "a", "width": 0.9}])", "width: it must be a whole number");
  expect_error(R"("kinds": [{"name": "a", "fly": true}])", "fly' is not one of");
  expect_error(R"("kinds": [{"name": "a", "name": "b"}])", "is given twice");
  expect_error(R"("kinds": [{"name": "a"}, {"name": "a"}])", "kinds[1].name: there is already");
  expect_error(R"("hunters": [{"name": "a", "kind": "b", "at": [0, 0]}])", "there is no kind");
  expect_error(R"("lifts": [3])", "lifts[0]: it must be an object");
  expect_error(R"("tick": -5)", "tick is -5");
  expect_error(R"("script": [{"do": "dance"}])", "script[0].do");
  expect_error(R"("script": [{"do": "walk", "to": [2, 0]}])", "script[0]: the party cannot walk");
}

TEST(ChaseSave, ComesBackAsItWasAtAnyTick) {
  for (ChaseScene scene = example_chase("lift.json"); !scene.is_over(); scene.advance().value()) {
    if (scene.pursuit().time() % 250 != 0) continue;
    PursuitState state = scene.pursuit().save();
    state.hunters[0].tag = ~std::uint64_t{0};
    ASSERT_EQ(parse_chase_save(format_chase_save(state)).value(), state);
  }
}

TEST(ChaseSave, GoesOnInAWorldThatWasBuiltAgain) {
  const Scratch scratch;
  write_chase_save(scratch.path("a.json"), {}).value();
  write_chase_save(scratch.path("a.json"), example_chase("lift.json", 15'000).pursuit().save())
      .value();
  const PursuitState state = read_chase_save(scratch.path("a.json")).value();
  World world = example_chase("lift.json").world().clone();
  Pursuit chase = Pursuit::from_save(world, state).value();
  chase.step(60'000).value();
  for (const HunterOrder& order : chase.orders()) EXPECT_EQ(order.cell.floor, 1);

  World other = example_chase("ladder.json").world().clone();
  EXPECT_TRUE(
      refused(Pursuit::from_save(other, state), ErrorCode::invalid_argument, "another world"));
  EXPECT_TRUE(refused(write_chase_save(scratch.path("no/a.json"), state), ErrorCode::file_error,
                      "no/a.json"));
}

TEST(ChaseSave, AFileOfEachFormatOpens) {
  for (const int format : {1, 2}) {
    const std::string file = "/tests/io/saves/chase_" + std::to_string(format) + ".json";
    World world = example_chase("lift.json").world().clone();
    Pursuit chase =
        Pursuit::from_save(world, read_chase_save(GRIDWEND_SOURCE + file).value()).value();
    ASSERT_EQ(chase.orders().size(), 3U);
    EXPECT_EQ(chase.time(), format == 1 ? 9000 : 15'000);
    EXPECT_EQ(chase.riders(world.lifts()[0])->empty(), format == 1);
    chase.step(60'000).value();
    for (const HunterOrder& order : chase.orders()) EXPECT_EQ(order.cell.floor, 1);
  }
}

TEST(ChaseSave, IsRefusedIfCutCorruptedOrNewer) {
  const std::string text = format_chase_save(example_chase("ladder.json", 4000).pursuit().save());
  for (std::size_t at = 0; at < text.size(); ++at) {
    ASSERT_TRUE(refused(parse_chase_save(text.substr(0, at)), ErrorCode::bad_format, "cut"));
    std::string flipped = text;
    flipped[at] = char(flipped[at] ^ 1 << at % 8);
    ASSERT_FALSE(parse_chase_save(flipped)) << flipped;
  }
  const auto with = [&](const std::string& old, const std::string& fresh) {
    return parse_chase_save(std::string(text).replace(text.find(old), old.size(), fresh));
  };
  EXPECT_TRUE(refused(with("\"version\":2", "\"version\":3"), ErrorCode::bad_format, "newer"));
  EXPECT_TRUE(refused(with("\"time\":4", "\"time\":5"), ErrorCode::bad_format, "checksum"));
  EXPECT_TRUE(with("\"time\":", "\r\n  \"time\": "));
}

}  // namespace
}  // namespace gridwend::test
