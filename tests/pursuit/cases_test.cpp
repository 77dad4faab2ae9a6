// The rules of the chase, one at a time, in a small tower.

#include <algorithm>
#include <climits>

#include <gtest/gtest.h>

#include "gridwend/pursuit/pursuit.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/printing.hpp"

namespace gridwend::test {
namespace {

using Kind = ChaseEventKind;
using Times = std::vector<Milliseconds>;

// A plain step takes each of them one second.
constexpr Body hound{.width = 900, .height = 1000, .move_speed = 2000};
constexpr Body ape{.move_speed = 2000, .climbs = true, .drops = true};
constexpr Body keeper{.move_speed = 2000, .climbs = true, .opens_hatches = true};
constexpr Body bat{.width = 500, .height = 400, .move_speed = 2000, .flies = true};
constexpr Body ogre{.width = 1600, .height = 2600, .move_speed = 2000};

/// Three open floors of 12x3. The chase begins when the party is first placed.
struct Tower : testing::Test {
  Tower() {
    for (int floor = 1; floor < 3; ++floor) world.add_floor({0, 0, 12, 3}).value();
  }

  WayId way(int x, int from, int to, WayKind kind, Cover cover = Cover::none) {
    return world.add_way({{x, 1, from}, {x, 1, to}, kind, 1, false, cover}).value();
  }
  void add_lift(std::vector<Cell> shaft = {}) {
    lift = world.add_lift({{{0, 1, 0}, {0, 1, 1}, {0, 1, 2}}, std::move(shaft)}).value();
  }
  HunterId add(const Body& body, int x, int floor = 0) {
    return chase.add({{x, 1, floor}, world.add_mover({.body = body}).value()}).value();
  }
  void party_at(int x, int floor) { chase.move_party({x, 1, floor}).value(); }
  /// Through the way at `x`, and on to the far end of the new floor.
  void party_takes(int x, int from, int to) {
    party_at(x, from);
    party_at(x, to);
    party_at(11, to);
  }

  void run(Milliseconds time) {
    for (; time > 0; time -= 50) {
      chase.step(50).value();
      log.insert(log.end(), chase.events().begin(), chase.events().end());
    }
  }
  void run_until(HunterId hunter, Activity activity) {
    for (int tick = 0; tick < 2000 && order(hunter).activity != activity; ++tick) run(50);
    ASSERT_EQ(order(hunter).activity, activity);
  }

  HunterOrder order(HunterId hunter) const { return chase.order(hunter).value(); }
  bool is_beside_party(HunterId hunter) const {
    return order(hunter).cell.floor == chase.party()->floor &&
           world.grid().distance(order(hunter).cell, *chase.party()) == 1;
  }
  Car car() const { return chase.car(lift).value(); }
  template <class Value = Milliseconds>
  std::vector<Value> logged(Kind kind, Value ChaseEvent::*member = &ChaseEvent::time) const {
    std::vector<Value> values;
    for (const ChaseEvent& event : log) {
      if (event.kind == kind) values.push_back(event.*member);
    }
    return values;
  }
  std::string story(HunterId hunter) const {
    std::string text;
    for (const ChaseEvent& event : log) {
      if (event.hunter == hunter) (text += text.empty() ? "" : " ") += to_string(event.kind);
    }
    return text;
  }

  World world = World::create(12, 3, {{.neighbourhood = Neighbourhood::four}}).value();
  Pursuit chase = Pursuit::create(world).value();
  LiftId lift;
  std::vector<ChaseEvent> log;
};

// Following

TEST_F(Tower, AHunterTakesThePartysWayOrTheBestOtherOrGivesUp) {
  const WayId ladder = way(0, 0, 1, WayKind::ladder);
  way(2, 0, 1, WayKind::duct);
  const WayId duct = way(9, 0, 1, WayKind::duct);
  const HunterId climber = add({.height = 900, .climbs = true}, 8);
  const HunterId low = add(hound, 5);
  const HunterId big = add(ogre, 5);
  party_takes(0, 0, 1);
  run(50);
  EXPECT_EQ(order(climber).way, ladder) << "although the duct is nearer";
  EXPECT_EQ(order(low).way, duct);
  EXPECT_FALSE(order(low).provoked);
  run(30'000);
  EXPECT_EQ(story(big), "gave_up home");
  for (const HunterId hunter : {climber, low}) {
    EXPECT_EQ(story(hunter), "entered emerged");
    EXPECT_TRUE(is_beside_party(hunter));
    EXPECT_TRUE(order(hunter).provoked && order(hunter).aim == Aim::hunting);
  }
}

TEST_F(Tower, ATrailThatLeadsToADeadEndIsFollowedOnce) {
  const WayId stairs = way(0, 0, 1, WayKind::stairs);
  way(3, 1, 2, WayKind::ladder);
  const WayId back_stairs = way(6, 0, 2, WayKind::stairs);
  add(hound, 2);
  party_takes(0, 0, 1);
  party_takes(3, 1, 2);
  run(40'000);
  EXPECT_EQ(logged(Kind::entered, &ChaseEvent::way), (std::vector{stairs, stairs, back_stairs}));
}

TEST_F(Tower, OneThatGivesUpGoesHomeByWaysOrIsStranded) {
  way(0, 0, 1, WayKind::pit);
  way(3, 1, 2, WayKind::duct);
  const HunterId hunter = add(ape, 2);
  party_takes(0, 0, 1);
  party_takes(3, 1, 2);
  run(10'000);
  EXPECT_EQ(story(hunter), "entered emerged gave_up stranded");
  log.clear();
  way(5, 0, 1, WayKind::spiral);
  run(20'000);
  EXPECT_EQ(story(hunter), "entered emerged home");
  EXPECT_EQ(order(hunter).cell, (Cell{2, 1, 0}));
}

TEST_F(Tower, AFollowerWaitsForThePartyToLeaveTheFarMouthAndSqueezesPastAHunter) {
  way(0, 0, 1, WayKind::stairs);
  const HunterId first = add(hound, 1);
  const HunterId second = add(hound, 1);
  party_at(0, 1);
  run(10'000);
  EXPECT_EQ(order(first).activity, Activity::held);
  EXPECT_EQ(order(second).activity, Activity::held);
  party_at(1, 1);
  run(50);
  EXPECT_EQ(order(first).cell, (Cell{0, 1, 1}));
  EXPECT_EQ(order(second).activity, Activity::held);
  run(10'000);
  EXPECT_EQ(story(second), "entered emerged");
  EXPECT_TRUE(is_beside_party(first) && is_beside_party(second));
  EXPECT_NE(order(first).cell, order(second).cell);
}

TEST_F(Tower, HuntersThatAreAddedOnOneCellGetOneEach) {
  const HunterId pack[] = {add(hound, 5), add(hound, 5), add(hound, 5)};
  run(50);
  for (const HunterId hunter : pack) {
    EXPECT_EQ(chase.hunter_at(order(hunter).cell), hunter);
    EXPECT_LE(world.grid().distance(order(hunter).cell, {5, 1}), 1);
  }
  EXPECT_FALSE(chase.hunter_at({0, 0}));
  EXPECT_FALSE(chase.hunter_at({0, 0, 9}));
}

TEST_F(Tower, ALargeHunterEndsBesideThePartyInAnyCorner) {
  const MoverId giant = *world.add_mover({.footprint = square_footprint(2), .body = ape});
  const HunterId hunter = *chase.add({{5, 0}, giant});
  for (const Cell party : {Cell{11, 2}, {0, 0}, {10, 1}, {0, 2}, {11, 0}}) {
    chase.move_party(party).value();
    run(30'000);
    const Cell at = order(hunter).cell;
    const int across = std::max({at.x - party.x, party.x - at.x - 1, 0});
    const int down = std::max({at.y - party.y, party.y - at.y - 1, 0});
    EXPECT_EQ(across + down, 1) << party;
    EXPECT_EQ(chase.hunter_at({at.x + 1, at.y + 1}), hunter);
  }
}

TEST_F(Tower, AHunterFollowsAFieldThroughWaysUntilTheFieldGoes) {
  add_lift();
  const MoverId kind = *world.add_mover({.body = hound});
  const HunterId hunter = *chase.add({{5, 1}, kind});
  std::optional<Field> lair(std::in_place, world, kind);
  lair->compute({7, 2, 2}).value();
  EXPECT_TRUE(
      refused(chase.follow(hunter, Field(world)), ErrorCode::invalid_argument, "another mover"));
  chase.follow(hunter, *lair).value();
  run(40'000);
  EXPECT_EQ(story(hunter), "boarded departed emerged");
  EXPECT_EQ(order(hunter).cell, (Cell{7, 2, 2}));
  EXPECT_EQ(order(hunter).aim, Aim::following);
  EXPECT_EQ(chase.save().hunters[0].aim, Aim::resting);
  lair.reset();
  run(1000);
  EXPECT_EQ(order(hunter).aim, Aim::resting);
}

TEST_F(Tower, AChaseWhoseWorldHasGoneGivesErrors) {
  add_lift();
  const HunterId hunter = add(hound, 5);
  party_at(11, 1);
  run(7000);
  world = World::create(12, 3).value();
  EXPECT_TRUE(refused(chase.step(50), ErrorCode::stale_id, "world"));
  EXPECT_TRUE(refused(chase.hunt(hunter), ErrorCode::stale_id, "world"));
  EXPECT_TRUE(refused(chase.move_party({1, 1}), ErrorCode::stale_id, "world"));
  EXPECT_FALSE(chase.hunter_at({5, 1}));
  EXPECT_EQ(Pursuit(chase).orders().size(), 1U);
}

TEST_F(Tower, TheGameMayMoveAHunterItself) {
  way(0, 0, 1, WayKind::ladder);
  world.set_crawl({1, 1}, true).value();
  world.fill({0, 0, 12, 1}, Terrain::wall).value();
  world.fill({0, 2, 12, 1}, Terrain::wall).value();
  const MoverId imp = *world.add_mover({.body = Body{.height = 1300, .climbs = true}});
  const HunterId hunter = *chase.add({.cell = {2, 1}, .mover = imp, .moved_by_game = true});
  party_at(11, 1);
  for (const auto& [x, pace] : {std::pair(2, 3000), {1, 1500}}) {
    run(5000);
    EXPECT_EQ(order(hunter).next, (Cell{x - 1, 1}));
    EXPECT_EQ(order(hunter).pace, pace);
    chase.move(hunter, order(hunter).next).value();
  }
  run(550);
  EXPECT_TRUE(order(hunter).is_in_way());
  EXPECT_EQ(order(hunter).height, -2000);
  EXPECT_TRUE(refused(chase.move(hunter, {5, 1}), ErrorCode::invalid_argument, "is in a way"));
}

TEST_F(Tower, SpeedDoesNotDependOnTheSizeOfAStep) {
  const HunterId hunter = add({.move_speed = 2345}, 0);
  party_at(11, 0);
  Pursuit coarse = chase;
  for (int tick = 0; tick < 1000; ++tick) chase.step(7).value();
  coarse.step(7000).value();
  EXPECT_EQ(order(hunter).cell.x * 2000 + order(hunter).progress, 7 * 2345);
  EXPECT_EQ(coarse.order(hunter).value(), order(hunter));
}

TEST_F(Tower, ABigBodyStopsAtACrawlAndInTheEndGivesUp) {
  world.fill_crawl({6, 0, 2, 3}, true).value();
  const HunterId hunter = add(ogre, 1);
  party_at(11, 0);
  run(40'000);
  EXPECT_EQ(order(hunter).activity, Activity::balked);
  EXPECT_EQ(order(hunter).cell, (Cell{5, 1}));
  run(10'000);
  EXPECT_EQ(story(hunter), "gave_up home");
}

// Hatches, flyers and vents

TEST_F(Tower, AFlyerDoesNotWaitAtAShutHatch) {
  way(0, 0, 1, WayKind::ladder, Cover::shut);
  const HunterId flyer = add(bat, 4);
  party_takes(0, 0, 1);
  run(50);
  EXPECT_EQ(story(flyer), "gave_up home");
}

TEST_F(Tower, AFlyerComesOutBesideTheHatchAndRises) {
  way(0, 0, 1, WayKind::ladder, Cover::open);
  const HunterId flyer = add(bat, 1);
  EXPECT_EQ(order(flyer).height, 5000);
  party_takes(0, 0, 1);
  for (int height = 5000; chase.time() < 20'000; height = order(flyer).height) {
    run(50);
    ASSERT_LE(std::abs(order(flyer).height - height), 200);
  }
  EXPECT_EQ(logged(Kind::emerged)[0] - logged(Kind::entered)[0], 1000);
  EXPECT_EQ(logged(Kind::emerged, &ChaseEvent::cell)[0], (Cell{1, 1, 1}));
  EXPECT_EQ(order(flyer).height, *world.elevation(1) + 5000);
}

TEST_F(Tower, AFlyerSinksBeforeItGoesIntoACrawl) {
  world.fill_crawl({2, 0, 2, 3}, true).value();
  const HunterId flyer = add(bat, 1);
  party_at(11, 0);
  while (order(flyer).cell.x != 2 && chase.time() < 9000) run(50);
  EXPECT_EQ(order(flyer).height, 800);
  run(9000);
  EXPECT_EQ(order(flyer).height, 5000);
}

TEST_F(Tower, AFlyerLeavesANewWallAtOnceEvenForACrawl) {
  const HunterId flyer = add(bat, 1);
  world.fill_crawl({0, 0, 12, 3}, true).value();
  world.set_terrain({1, 1}, Terrain::wall).value();
  run(50);
  EXPECT_EQ(order(flyer).activity, Activity::walking);
}

TEST_F(Tower, AHatchShutMidClimbTurnsBackAllButAnOpener) {
  const WayId ladder = way(0, 0, 1, WayKind::ladder, Cover::open);
  const HunterId climber = add(ape, 0, 1);
  party_at(11, 0);
  run(500);
  world.set_open(ladder, false).value();
  run(3000);
  EXPECT_EQ(story(climber), "entered emerged gave_up home");
  const HunterId opener = add(keeper, 1, 1);
  run(5000);
  EXPECT_EQ(order(opener).cell.floor, 0);
  EXPECT_EQ(world.way(ladder)->cover, Cover::open);
}

TEST_F(Tower, AnAmbushDropsWhenThePartyIsBelowAnOpenGrate) {
  const WayId vent = way(5, 0, 1, WayKind::vent, Cover::shut);
  const HunterId pack[] = {add(hound, 0), add(hound, 0), add(bat, 0)};
  for (const HunterId hunter : pack) chase.lie_in_wait(hunter, vent).value();
  EXPECT_TRUE(refused(chase.lie_in_wait(add(ogre, 0, 2), vent), ErrorCode::invalid_argument,
                      "does not fit"));
  party_at(5, 1);
  run(1000);
  party_at(4, 1);
  world.set_open(vent, true).value();
  run(1000);
  EXPECT_EQ(order(pack[0]).aim, Aim::ambushing);
  EXPECT_TRUE(order(pack[0]).is_in_way());
  party_at(5, 1);
  run(600);
  EXPECT_EQ(logged(Kind::emerged, &ChaseEvent::cell),
            (std::vector<Cell>{{6, 1, 1}, {5, 2, 1}, {4, 1, 1}}));
  for (const HunterId hunter : pack) EXPECT_TRUE(order(hunter).provoked);
}

TEST_F(Tower, AnAmbushStaysAboveTheLowerMouth) {
  const HunterId hunter = add(hound, 0);
  chase.lie_in_wait(hunter, way(5, 0, 1, WayKind::vent)).value();
  world.set_elevation(1, 3000).value();
  run(50);
  EXPECT_EQ(order(hunter).cell, (Cell{5, 1, 0}));
  EXPECT_EQ(order(hunter).height, 3000);
}

// The lift

TEST_F(Tower, APackOfThreeRidesAsTwoAndThenOne) {
  add_lift();
  const HunterId pack[] = {add(hound, 1), add(hound, 1), add(hound, 1)};
  party_at(0, 0);
  ASSERT_TRUE(*chase.enter_car(lift) && *chase.press(lift, 2));
  run(6000);
  EXPECT_EQ(chase.party(), (Cell{0, 1, 2})) << "a second for each door, and four for 8 m";
  run(5000);
  EXPECT_TRUE(log.empty()) << "nobody calls a car that is under the party";
  party_at(11, 2);
  while (logged(Kind::departed).empty() && chase.time() < 30'000) run(50);
  EXPECT_EQ(logged(Kind::called).size(), 1);
  EXPECT_EQ(logged(Kind::departed)[0] - logged(Kind::boarded)[0], 1000) << "the third does not fit";
  EXPECT_EQ(order(pack[0]).progress, 500);
  EXPECT_EQ(order(pack[1]).progress, 1500);
  run(2000);
  EXPECT_EQ(car().height, -2000);
  EXPECT_EQ(order(pack[1]).height, -2000);
  run(40'000);
  EXPECT_EQ(logged(Kind::departed, &ChaseEvent::riders), (std::vector{2, 1}));
  EXPECT_EQ(logged(Kind::emerged, &ChaseEvent::hunter), (std::vector{pack[1], pack[0], pack[2]}));
  EXPECT_GE(logged(Kind::emerged)[1] - logged(Kind::emerged)[0], 500);
}

TEST_F(Tower, TheFirstRiderWaitsThreeSecondsForOneWhoFits) {
  add_lift();
  add(hound, 0);
  add(hound, 9);
  party_at(11, 1);
  run(4000);
  EXPECT_EQ(logged(Kind::boarded), Times{50});
  EXPECT_EQ(logged(Kind::departed), Times{3050});
}

TEST_F(Tower, AHunterCallsEveryTwoSecondsAndGivesUpAfterForty) {
  add_lift();
  const HunterId rider = add(hound, 0);
  const HunterId left = add(hound, 7);
  for (const Cell cell : {Cell{0, 0, 1}, {1, 1, 1}, {0, 2, 1}})
    world.set_terrain(cell, Terrain::wall).value();
  party_at(0, 0);
  party_at(0, 1);  // It takes up the only room outside the door, so the rider keeps the car.
  run(40'000);
  EXPECT_EQ(order(rider).activity, Activity::held);
  Times calls;
  for (const ChaseEvent& event : log) {
    if (event.kind == Kind::called && event.hunter == left) calls.push_back(event.time);
  }
  EXPECT_EQ(calls.at(calls.size() - 1) - calls.at(calls.size() - 2), 2000);
  EXPECT_EQ(order(left).activity, Activity::waiting);
  EXPECT_FALSE(chase.hunter_at({0, 1})) << "they wait clear of the door";
  run(1100);
  EXPECT_EQ(logged(Kind::gave_up), Times{40'050}) << "from when the rider boarded";
  EXPECT_EQ(order(left).aim, Aim::going_home);
}

TEST_F(Tower, OneThatGivesALiftUpTakesAnotherWay) {
  add_lift();
  const HunterId climber = add(ape, 3, 2);
  const WayId ladder = way(10, 1, 2, WayKind::ladder);
  chase.set_obstructed(lift, true).value();
  party_takes(0, 2, 1);
  run(39'000);
  EXPECT_EQ(order(climber).activity, Activity::waiting);
  run(2'000);
  EXPECT_EQ(order(climber).way, ladder);
}

TEST_F(Tower, ALiftEmptiesWithThePartyAtItsDoor) {
  for (const Cell party : {Cell{1, 1, 1}, {0, 0, 1}, {0, 1, 1}}) {
    add_lift();
    chase = Pursuit::create(world).value();
    log.clear();
    chase.move_party(party).value();
    for (int x = 3; x < 7; ++x) add({.width = 400, .height = 500}, x);
    run(120'000);
    EXPECT_EQ(logged(Kind::emerged).size(), 4U) << party;
    world.remove_lift(lift).value();
  }
}

TEST_F(Tower, ThePartyIsNeverCarriedWithMonsters) {
  add_lift();
  const HunterId rider = add(hound, 0, 0);
  add(hound, 11, 0);
  party_at(11, 2);
  run(1000);
  ASSERT_EQ(chase.riders(lift)->size(), 1);
  EXPECT_FALSE(*chase.call(lift, 2));
  party_at(1, 0);
  ASSERT_TRUE(*chase.enter_car(lift));
  EXPECT_FALSE(*chase.press(lift, 1));
  run(3000);
  EXPECT_EQ(story(rider), "boarded emerged");
  EXPECT_TRUE(*chase.press(lift, 1));
  EXPECT_TRUE(refused(chase.move_party({1, 1}), ErrorCode::invalid_argument, "not open"));
}

TEST_F(Tower, ABodyInTheShaftStopsTheCar) {
  add_lift({{0, 0, 1}});
  party_at(5, 1);
  ASSERT_TRUE(*chase.call(lift, 2));
  run(2000);
  chase.move_party({0, 0, 1}).value();
  run(2000);
  party_at(5, 1);
  chase.set_obstructed(lift, true).value();
  run(2000);
  EXPECT_TRUE(car().stopped);
  EXPECT_EQ(car().height, -2000);
  chase.set_obstructed(lift, false).value();
  run(4000);
  EXPECT_EQ(car(), (Car{CarPhase::open, 2, 2, -8000}));
}

TEST_F(Tower, TheRidersOfARemovedLiftComeOutOneAtATime) {
  add_lift();
  const HunterId first = add(hound, 0, 2);
  const HunterId second = add(hound, 0, 2);
  party_at(11, 0);
  while (!(order(second).is_in_way() && car().height > -3000) && chase.time() < 30'000) run(50);
  world.remove_lift(lift).value();
  run(50);
  EXPECT_EQ(order(first).cell, (Cell{0, 1, 0}));
  EXPECT_EQ(order(second).activity, Activity::held);
  run(20'000);
  EXPECT_TRUE(is_beside_party(first) && is_beside_party(second));
}

// Saving

PursuitState summary_of(const Pursuit& chase) {
  PursuitState state = chase.save();
  state.details.clear();
  return state;
}

TEST_F(Tower, ARiderSavedWithNoDetailsStandsAtTheNearerStop) {
  add_lift();
  add(hound, 0);
  party_at(11, 2);
  for (const auto& [height, floor] : {std::pair(-1900, 0), {-2100, 1}, {-6100, 2}}) {
    while (car().height > height && chase.time() < 30'000) run(50);
    const Pursuit loaded = Pursuit::from_save(world, summary_of(chase)).value();
    EXPECT_EQ(loaded.orders()[0].cell, (Cell{0, 1, floor}));
    EXPECT_FALSE(loaded.orders()[0].is_in_way());
    EXPECT_EQ(loaded.car(lift).value(), car());
    EXPECT_TRUE(loaded.riders(lift)->empty());
  }
}

TEST_F(Tower, AFlyerSavedWithNoDetailsIsAtOneEndOfItsWayAndStillFlying) {
  way(0, 0, 1, WayKind::ladder);
  const HunterId flyer = add(bat, 0);
  party_at(11, 1);
  run_until(flyer, Activity::inside);
  for (const int floor : {0, 1}) {
    run(400);
    const Pursuit loaded = Pursuit::from_save(world, summary_of(chase)).value();
    EXPECT_EQ(loaded.orders()[0].cell, (Cell{0, 1, floor}));
    EXPECT_EQ(loaded.orders()[0].height, *world.elevation(floor) + 5000);
  }
}

TEST_F(Tower, ABadSaveLeavesTheChaseAndTheHatchesAlone) {
  add_lift();
  const WayId ladder = way(3, 0, 1, WayKind::ladder, Cover::shut);
  add(hound, 5);
  party_takes(0, 0, 1);
  const PursuitState good = chase.save();
  world.set_open(ladder, true).value();
  run(3000);
  const PursuitState running = chase.save();
  const auto expect_refusal = [&](std::string_view words, auto&& spoil) {
    PursuitState bad = good;
    spoil(bad);
    const Result<void> outcome = chase.restore(bad);
    ASSERT_FALSE(outcome) << words;
    EXPECT_TRUE(refused(outcome, outcome.error().code, words));
    EXPECT_EQ(chase.save(), running);
  };
  using State = PursuitState;
  expect_refusal("another world", [](State& bad) { ++bad.fingerprint; });
  expect_refusal("time is -1", [](State& bad) { bad.time = -1; });
  expect_refusal("time is", [](State& bad) { bad.time = 1LL << 53; });
  expect_refusal("x is", [](State& bad) { bad.hunters[0].cell.x = INT_MIN; });
  expect_refusal("party (0,0,7)", [](State& bad) { bad.party = Cell{0, 0, 7}; });
  expect_refusal("hunters[0]: mover is 2", [](State& bad) { bad.hunters[0].mover = 2; });
  expect_refusal("needs a body", [](State& bad) { bad.hunters[0].mover = 0; });
  expect_refusal("cell (12,1)", [](State& bad) { bad.hunters[0].cell.x = 12; });
  expect_refusal("is no vent", [](State& bad) { bad.hunters[0].vent = 0; });
  expect_refusal("number of cars is 0", [](State& bad) { bad.cars.clear(); });
  expect_refusal("no stop on floor 3", [](State& bad) { bad.cars[0].car.bound_for = 3; });
  expect_refusal("trail[0]: way is 4", [](State& bad) { bad.trail[0].way = 4; });
  expect_refusal("no hatch or grate", [](State& bad) { bad.shut[0] = 0; });
  chase.restore(good).value();
  EXPECT_EQ(world.way(ladder)->cover, Cover::shut);
  world.set_terrain({7, 2, 2}, Terrain::wall).value();
  EXPECT_TRUE(refused(chase.restore(good), ErrorCode::invalid_argument, "another world"));
}

// The contract

TEST_F(Tower, BadInputIsRefused) {
  constexpr ErrorCode invalid = ErrorCode::invalid_argument;
  add_lift();
  const HunterId hunter = add(hound, 5);
  party_at(0, 0);
  const PursuitState before = chase.save();
  EXPECT_TRUE(refused(chase.step(-1), invalid, "negative"));
  EXPECT_TRUE(refused(chase.step(max_time_step + 1), ErrorCode::too_large, "limit"));
  EXPECT_TRUE(refused(chase.add({{0, 0}, world.default_mover()}), invalid, "needs a body"));
  EXPECT_TRUE(refused(chase.add({{0, 0}}), ErrorCode::stale_id, "mover"));
  EXPECT_TRUE(refused(chase.move(hunter, {0, 0, 3}), ErrorCode::out_of_bounds, "floor 3"));
  EXPECT_TRUE(refused(chase.hunt({}), ErrorCode::stale_id, "hunter"));
  EXPECT_TRUE(refused(chase.call(lift, 3), ErrorCode::out_of_bounds, "no stop on floor 3"));
  EXPECT_TRUE(refused(chase.press(lift, 1), invalid, "not in the car"));
  EXPECT_TRUE(refused(chase.move_party({0, 1, 2}, world.ways()[0]), invalid, "does not lead"));
  EXPECT_TRUE(refused(Pursuit::create(world, {.longest_slice = 0}), invalid, "longest_slice"));
  EXPECT_EQ(chase.save(), before);
  world.set_terrain({0, 1, 2}, Terrain::wall).value();
  EXPECT_TRUE(refused(Pursuit::create(world), invalid, "mouth (0,1,2) in a wall"));
}

TEST_F(Tower, ACrowdAtOneDoorAllGetsThroughWithoutAllocating) {
  add_lift();
  way(3, 0, 1, WayKind::stairs);
  const MoverId kind = *world.add_mover({.body = hound});
  for (int i = 0; i < 20; ++i) chase.add({{i % 12, i % 3, i % 2 * 2}, kind}).value();
  const World moved = std::move(world);
  const Pursuit start = chase;
  for (int tick = 0; tick < 300; ++tick) {
    party_at(10 + tick / 10 % 2, 1);
    chase.step(100).value();
  }
  chase = start;
  party_at(10, 1);
  chase.step(1).value();
  EXPECT_EQ(allocations_in([&] {
              for (int tick = 0; tick < 300; ++tick) {
                party_at(10 + tick / 10 % 2, 1);
                chase.step(100).value();
              }
            }),
            0);
  chase.step(200'000).value();
  for (const HunterOrder& each : chase.orders())
    EXPECT_TRUE(each.cell.floor == 1 && !each.is_in_way());
}

}  // namespace
}  // namespace gridwend::test
