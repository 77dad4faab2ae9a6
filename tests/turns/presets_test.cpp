// Rules of the presets' own games, and large units among occupants and thin walls.

#include <gtest/gtest.h>

#include "gridwend/turns/turn_search.hpp"
#include "tests/support/printing.hpp"

namespace gridwend::test {
namespace {

World room(int width, int height, Neighbourhood neighbourhood = Neighbourhood::four) {
  return World::create(width, height, {{.neighbourhood = neighbourhood}}).value();
}

TurnStep end_of(const World& world, const Unit& unit, Cell goal, const TurnOptions& options) {
  const TurnPath path = TurnSearch(world).path(unit, goal, options).value();
  return path.steps.empty() ? TurnStep{{.cell = {-1, -1}}} : path.steps.back();
}

TEST(Freeciv, AnAttackNeedsMovesLeft) {
  const World world = room(9, 9, Neighbourhood::eight);
  TurnSearch search(world);
  TurnOptions options{freeciv_rules(1)};
  EXPECT_EQ(search.threats(std::vector<Unit>{{{4, 4}, 1}}, options)->size(), 9U);
  EXPECT_EQ(search.threats(std::vector<Unit>{{{4, 4}, 2}}, options)->size(), 25U);
  EXPECT_EQ(search.threats(std::vector<Unit>{{{4, 4}, 2, 0}}, options)->size(), 0U);
  options.occupants = {{{6, 4}}};
  options.attack_price = 1;
  EXPECT_EQ(end_of(world, {{4, 4}, 1}, {6, 4}, options).arrival_turn, 2);
  EXPECT_EQ(end_of(world, {{4, 4}, 2}, {6, 4}, options).arrival_turn, 1);
}

TEST(Freeciv, ACityLiftsZonesOfControl) {
  const World world = room(3, 2, Neighbourhood::eight);
  TurnOptions options{.rules = freeciv_rules(1), .occupants = {{{1, 0}}, {{0, 1}, Side::friendly}}};
  EXPECT_EQ(end_of(world, {{0, 1}}, {1, 1}, options).cell, (Cell{-1, -1}));
  options.occupants[1].is_city = true;
  EXPECT_EQ(end_of(world, {{0, 1}}, {1, 1}, options).move_cost, 1);
  EXPECT_EQ(end_of(world, {{1, 1}}, {0, 1}, options).move_cost, 1);
}

TEST(Wesnoth, AUnitMovesAndAttacksInOneTurnButNotFromAFriendsTile) {
  World world = room(7, 1);
  world.set_terrain({6, 0}, Terrain::wall).value();  // The enemy flies over a chasm.
  TurnOptions options{.rules = wesnoth_rules(), .occupants = {{{6, 0}}}, .attack_price = 5};
  TurnSearch search(world);
  const TurnPath path = search.path({{0, 0}, 5}, Cell{6, 0}, options).value();
  ASSERT_EQ(path.steps.size(), 7U);
  EXPECT_FALSE(path.steps[5].ends_turn);
  EXPECT_TRUE(path.steps[6].ends_turn);
  EXPECT_EQ(path.steps[6].arrival_turn, 1);
  EXPECT_EQ(search.walk({{0, 0}, 5}, path, options).value(), path);
  EXPECT_EQ(end_of(world, {{5, 0}, 5, 0}, {6, 0}, options).arrival_turn, 1);
  options.occupants.push_back({{5, 0}, Side::friendly});
  EXPECT_EQ(search.path({{0, 0}, 9}, Cell{6, 0}, options)->status, TurnStatus::unreachable);
}

TEST(Wesnoth, AVillageEndsAMoveThatStopsThere) {
  const World world = room(5, 1);
  TurnLayers layers(world);
  layers.set(TurnLayer::behaviour, {1, 0}, int(Behaviour::stop_ends_turn)).value();
  const TurnOptions options{wesnoth_rules(), &layers};
  EXPECT_EQ(end_of(world, {{0, 0}, 5}, {1, 0}, options).moves_left, 0);
  EXPECT_TRUE(end_of(world, {{0, 0}, 5}, {1, 0}, options).ends_turn);
  EXPECT_EQ(end_of(world, {{0, 0}, 5}, {4, 0}, options).moves_left, 1);
  layers.set(TurnLayer::behaviour, {1, 0}, int(Behaviour::entry_ends_turn)).value();
  EXPECT_EQ(end_of(world, {{0, 0}, 5}, {4, 0}, options).arrival_turn, 2);
}

TEST(Wesnoth, FogHidesUnitsAndShroudHidesTheGround) {
  const World world = room(6, 1);
  TurnSearch search(world);
  const Unit unit{{0, 0}, 5};
  const auto in_sight = [](Cell cell) { return cell.x < 3; };
  const TurnOptions fog{.rules = wesnoth_rules(), .occupants = {{{4, 0}}}, .is_seen = in_sight};
  EXPECT_EQ(search.range(unit, fog)->size(), 6U);
  EXPECT_EQ(search.walk(unit, search.path_to({5, 0}), fog)->steps.back().cell, (Cell{3, 0}));
  EXPECT_TRUE(search.threats(std::vector<Unit>{{{4, 0}, 5}}, fog)->empty());
  EXPECT_EQ(search.range(unit, {.rules = wesnoth_rules(), .is_known = in_sight})->size(), 3U);
}

TEST(Wesnoth, AnAmbushStopsASkirmisher) {
  const World world = room(6, 2);
  TurnSearch search(world);
  const Unit unit{.move_rate = 5, .ignores_zones = true};
  TurnOptions options{.rules = wesnoth_rules(), .occupants = {{.cell = {2, 1}}}};
  const TurnPath plan = search.path(unit, Cell{5, 0}, options).value();
  EXPECT_EQ(search.walk(unit, plan, options)->status, TurnStatus::found);
  options.occupants[0].is_hidden = true;
  EXPECT_EQ(search.walk(unit, plan, options)->obstacle, (Cell{2, 0}));
}

TEST(Wesnoth, AWalkMakesNoAttackThatWasNotPlanned) {
  const World world = room(6, 1);
  TurnSearch search(world);
  const Unit unit{{0, 0}, 5};
  TurnOptions options{.rules = wesnoth_rules(), .attack_price = 0};
  const TurnPath past = search.path(unit, Cell{5, 0}, options).value();
  const TurnPath onto = search.path(unit, Cell{4, 0}, options).value();
  options.occupants = {{{4, 0}}};
  EXPECT_EQ(search.walk(unit, past, options)->steps.back().cell, (Cell{3, 0}));
  EXPECT_EQ(search.walk(unit, onto, options)->status, TurnStatus::found);
  options.is_seen = [](Cell cell) { return cell.x < 3; };
  EXPECT_EQ(search.walk(unit, onto, options)->status, TurnStatus::obstructed);
}

TEST(FireEmblem, PassesFriendsAndSlipsByEnemies) {
  const World world = room(6, 2);
  const TurnOptions options{.rules = fire_emblem_rules(),
                            .occupants = {{{1, 0}, Side::friendly}, {{1, 1}}, {{2, 1}}}};
  EXPECT_EQ(end_of(world, {{0, 0}, 4}, {4, 0}, options).arrival_turn, 1);
  EXPECT_EQ(end_of(world, {{0, 0}, 4}, {1, 0}, options).cell, (Cell{-1, -1}));
}

TEST(FireEmblem, AnArcherStrikesAtTwoAndNotThroughAWallIfItMustSee) {
  const World world = World::from_array(std::vector{1, 1, 1, 0, 1}, 5, 1).value();
  TurnSearch search(world);
  std::vector<Unit> enemies{
      {.cell = {0, 0}, .move_rate = 0},
      {.cell = {2, 0}, .move_rate = 0, .attack_range = 2, .min_attack_range = 2}};
  const TurnOptions options{fire_emblem_rules()};
  std::vector<Strike> expected{
      {{0, 0}, 0, {0, 0}}, {{0, 0}, 1, {2, 0}}, {{1, 0}, 0, {0, 0}}, {{4, 0}, 1, {2, 0}}};
  EXPECT_EQ(search.strikes(enemies, options).value(), expected);
  enemies[1].attack_sight = SightOptions{};
  expected.pop_back();
  EXPECT_EQ(search.strikes(enemies, options).value(), expected);

  enemies[1].attack_sight->cone_width = -1;
  EXPECT_EQ(search.threats(enemies).error().message,
            "unit 1: cone_width is -1; it must be between 0 and 360");
  enemies[1].min_attack_range = 3;
  EXPECT_EQ(search.strikes(enemies).error().message,
            "unit 1: min_attack_range is 3; it must be between 0 and 2");
}

TEST(AlternatingDiagonals, CostOneTwoOneAndStartAfreshEachTurn) {
  const World world = room(9, 9, Neighbourhood::eight);
  TurnOptions options{fire_emblem_rules()};
  options.rules.alternating_diagonals = true;
  for (const auto& [steps, cost] : {std::pair(1, 1), {2, 3}, {3, 4}, {4, 6}})
    EXPECT_EQ(end_of(world, {{0, 0}, 6}, {steps, steps}, options).move_cost, cost);
  EXPECT_EQ(end_of(world, {.move_rate = 6, .diagonals_taken = 1}, {1, 1}, options).move_cost, 2);
  EXPECT_EQ(end_of(world, {{0, 0}, 4}, {6, 6}, options).move_cost, 8);
}

TEST(AlternatingDiagonals, DoubleACheapStepToSpareADearOne) {
  // Of the two diagonals that cost 1, only one is needed. Taking both leaves the 9 undoubled.
  const World world = World::from_array(std::vector{1, 0, 0, 0,  //
                                                    0, 1, 1, 0,  //
                                                    0, 0, 1, 0,  //
                                                    0, 0, 0, 9},
                                        4, 4, {{.corners = Corners::always}})
                          .value();
  const TurnOptions options{{.alternating_diagonals = true}};
  EXPECT_EQ(end_of(world, {{0, 0}, 30}, {3, 3}, options).move_cost, 1 + 2 + 9);
}

TEST(LargeUnits, ThreatenAttackAndAreControlledOnEverySide) {
  World world = room(8, 8);
  const MoverId large = world.add_mover({.footprint = square_footprint(2)}).value();
  TurnSearch search(world);
  Unit ogre{.cell = {3, 3}, .move_rate = 0, .mover = large};
  TurnOptions options{wesnoth_rules()};
  EXPECT_EQ(search.threats(std::vector{ogre}, options)->size(), 4U + 8);
  ogre.attack_range = 2;
  EXPECT_EQ(search.threats(std::vector{ogre}, options)->size(), 4U + 8 + 12);

  ogre.move_rate = 9;
  options.occupants = {{.cell = ogre.cell, .side = Side::friendly, .mover = large}, {{7, 7}}};
  EXPECT_TRUE(end_of(world, ogre, {4, 3}, options).may_stop);
  EXPECT_EQ(end_of(world, ogre, {5, 6}, options).moves_left, 0);
  options.attack_price = 0;
  EXPECT_EQ(end_of(world, ogre, {7, 7}, options).arrival_turn, 1);
  EXPECT_EQ(end_of(world, ogre, {7, 7}, {.approach = Approach::cover}).cell, (Cell{6, 6}));
  EXPECT_EQ(end_of(world, ogre, {7, 3}, {.approach = Approach::beside}).move_cost, 2);
}

TEST(ThinWalls, StopZonesAndMeleeButNotArrows) {
  World world = room(6, 2);
  for (int x = 0; x < 6; ++x) world.set_edge({x, 0}, {x, 1}, Edge::wall).value();
  TurnSearch search(world);
  const TurnOptions options{.rules = wesnoth_rules(), .occupants = {{{2, 1}}}, .attack_price = 0};
  EXPECT_EQ(search.range({{0, 0}, 5}, options)->size(), 6U);
  EXPECT_EQ(search.threats(std::vector<Unit>{{{2, 1}, 5}}, options)->size(), 6U);
  EXPECT_EQ(
      search
          .threats(std::vector<Unit>{{.cell = {2, 1}, .move_rate = 5, .attack_range = 2}}, options)
          ->size(),
      12U);
}

}  // namespace
}  // namespace gridwend::test
