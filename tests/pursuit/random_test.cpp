// Seeded random chases: routes against the oracle, and what must hold whatever happens.

#include <set>
#include <sstream>

#include "tests/field/checks.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

/// Moves a hunter where it wants until it stands still, and adds up what the oracle charges.
std::int64_t cost_of_obeying(Pursuit& chase, HunterId hunter, const PlainWorld& plain) {
  std::int64_t cost = 0;
  bool has_stood = false;  // It stands for a tick as it finds that its route goes into a way.
  for (int tick = 0; tick < 5000; ++tick) {
    chase.step(1000).value();
    const HunterOrder order = *chase.order(hunter);
    for (const ChaseEvent& event : chase.events()) {
      if (event.kind == ChaseEventKind::entered || event.kind == ChaseEventKind::boarded)
        cost += *plain.steps_through(plain.ways.at(event.way)) * plain.lengths().straight;
    }
    if (order.activity == Activity::walking) {
      cost += move_cost(plain, order.cell, order.next);
      chase.move(hunter, order.next).value();
    }
    if (order.activity == Activity::held || order.activity == Activity::standing) {
      if (std::exchange(has_stood, true) || order.activity == Activity::held) return cost;
    } else {
      has_stood = false;
    }
  }
  return never;
}

TEST(Pursuit, TakesACheapestRouteToThePartyAndHome) {
  int followed = 0;
  for (int seed = 0; seed < 400; ++seed) {
    Scene scene(seed, {.longest_side = 20, .bodies = true});
    const PlainWorld& plain = scene.plain;
    const Cell start = scene.open_cell();
    const Cell goal = scene.open_cell();
    Result<Pursuit> chase = Pursuit::create(scene.world, {.lift_patience = 1'000'000'000});
    // A flyer comes out beside a hatch, which may be a step out of its way.
    if (!chase || !plain.mover.body || plain.mover.body->flies) continue;
    const Result<HunterId> hunter = chase->add({start, scene.mover, goal, true, true});
    if (!hunter) continue;
    chase->move_party(goal).value();
    if (seed % 2 == 0) chase->go_home(*hunter).value();

    std::vector<Goal> ends;
    for (const Cell cell : plain.cells()) {
      if (seed % 2 == 0 ? cell == goal : plain.entry(cell) != 0 && plain.is_beside(cell, {goal}))
        ends.push_back({cell});
    }
    // A way that comes out under the party leads to it too, which the oracle does not know.
    const auto ends_at_party = [&](const auto& listed) {
      return std::min(plain.distance(listed.second.from, {goal}),
                      plain.distance(listed.second.to, {goal})) == 0;
    };
    if (seed % 2 != 0 &&
        (plain.distance(start, {goal}) == 0 || std::ranges::any_of(plain.ways, ends_at_party)))
      continue;
    const std::int64_t least = plain_dijkstra(plain, ends, Flow::towards)[start];
    if (least == never) {
      chase->step(1).value();
      const bool tries_crawl = seed % 2 != 0 && start.floor == goal.floor;
      ASSERT_TRUE(chase->order(*hunter)->aim == Aim::stranded || tries_crawl) << "seed " << seed;
      continue;
    }
    ASSERT_EQ(cost_of_obeying(*chase, *hunter, plain), least) << "seed " << seed;
    ++followed;
  }
  EXPECT_GT(followed, 100);
}

/// A random tower, in which anything may happen to a chase and to a copy of it.
class Bedlam {
 public:
  explicit Bedlam(int seed) : random_(seed), is_crumbling_(seed % 3 == 0) {
    for (int floor = random_.between(2, 4); floor > 0; --floor) add_floor();
    for (int count = random_.between(2, 7); count > 0; --count) add_way();
    for (int count = random_.below(3); count > 0; --count) add_lift();
    for (int count = 0; count < 3; ++count)
      kinds_.push_back(*world_.add_mover({.body = any_body(random_)}));
    chase_.move_party(any_cell()).value();
    for (int count = 0; count < 12; ++count) add_hunter();
    twin_ = chase_;
  }

  void tick() {
    if (random_.percent(25)) disturb();
    if (random_.percent(10)) twin_ = random_.percent(50) ? chase_ : Pursuit(chase_);
    if (random_.percent(2)) save_and_load();
    obey_orders();
    const int elapsed = random_.pick({0, 1, 16, 17, 100, 333, 333, 2500});
    const std::map<WayId, Cover> covers = all_covers();
    twin_.step(elapsed).value();
    for (const auto& [way, cover] : covers) world_.set_open(way, cover == Cover::open).value();
    chase_.step(elapsed).value();
    ASSERT_TRUE(std::ranges::equal(chase_.orders(), twin_.orders()));
    ASSERT_TRUE(std::ranges::equal(chase_.events(), twin_.events()));
    check_hunters();
    check_cars();
    for (const ChaseEvent& event : chase_.events()) ++counts[event.kind];
  }

  /// With the party out of the way, everybody gets home or says that it cannot.
  void settle() {
    for (const LiftId lift : world_.lifts()) chase_.set_obstructed(lift, false).value();
    chase_.step(60'000).value();
    const Cell retreat{0, 0, *world_.add_floor({0, 0, 1, 1})};
    if (!chase_.move_party(retreat)) return;  // Its car is stopped by a hunter in the shaft.
    for (const auto& [tag, record] : records_) chase_.go_home(id_of(tag)).value();
    for (const auto& [way, cover] : all_covers()) world_.set_open(way, true).value();
    for (int second = 0; second < 900 && !records_.empty(); ++second) {
      chase_.step(1000).value();
      check_hunters();
      std::erase_if(records_, [&](const auto& entry) { return retire(entry.first, entry.second); });
    }
    ASSERT_TRUE(records_.empty()) << to_string(chase_.orders()[0].activity);
  }

  static inline std::map<ChaseEventKind, int> counts;

 private:
  Cell any_cell(int floor) { return {random_.below(7), random_.below(5), floor}; }
  Cell any_cell() { return any_cell(pick(world_.floors())); }

  template <class List>
  typename List::value_type pick(const List& list) {
    return *std::next(list.begin(), random_.below(list.size()));
  }

  HunterId id_of(std::uint64_t tag) const {
    return std::ranges::find(chase_.orders(), tag, &HunterOrder::tag)->hunter;
  }

  std::map<WayId, Cover> all_covers() const {
    std::map<WayId, Cover> covers;
    for (const WayId way : world_.ways()) {
      if (world_.way(way)->cover != Cover::none) covers[way] = world_.way(way)->cover;
    }
    return covers;
  }

  void add_floor() {
    const int floor = *world_.add_floor({0, 0, 7, 5});
    for (int count = random_.below(5); count > 0; --count) {
      world_.set_crawl(any_cell(floor), true).value();
      world_.set_terrain(any_cell(floor), Terrain::wall).value();
    }
  }

  void add_way() {
    Way way{any_cell(), any_cell(), WayKind(random_.below(7))};
    way.cover = Cover(random_.below(3));
    world_.add_way(way).value();
  }

  void add_lift() {
    Lift lift{.shaft = {{3, 0, world_.floors()[0]}},
              .car_length = random_.pick({1500, 2500, 4000})};
    for (const int floor : world_.floors()) {
      if (lift.stops.size() < 2 || random_.percent(60))
        lift.stops.push_back({random_.below(7), random_.between(1, 4), floor});
    }
    if (lift.stops.size() > 1) world_.add_lift(lift).value();
  }

  void add_hunter() {
    const Hunter hunter{any_cell(), pick(kinds_), {}, true, random_.percent(20), ++last_tag_};
    if (chase_.add(hunter)) records_[hunter.tag] = hunter;
    twin_ = chase_;
  }

  /// Makes one call on both chases, which must agree on whether it is refused.
  template <class Call>
  void both(Call&& call) {
    ASSERT_EQ(call(chase_).ok(), call(twin_).ok());
  }

  void disturb() {
    const int choice = random_.below(100);
    if (choice < 35) return move_party();
    if (choice < 50) return work_lift();
    if (choice < 55 || records_.empty()) return add_hunter();
    if (choice < 75) return command(pick(records_).first);
    if (choice < 90 && !all_covers().empty())
      return world_.set_open(pick(all_covers()).first, random_.percent(50)).value();
    if (is_crumbling_) crumble();
  }

  void move_party() {
    Cell to = any_cell(chase_.party().value_or(any_cell()).floor);
    WayId by;
    if (!world_.ways().empty() && random_.percent(40)) {
      by = pick(world_.ways());
      to = world_.way(by)->to.floor == to.floor ? world_.way(by)->from : world_.way(by)->to;
    }
    both([&](Pursuit& chase) { return chase.move_party(to, by); });
  }

  void work_lift() {
    if (world_.lifts().empty()) return;
    const LiftId lift = pick(world_.lifts());
    const int floor = pick(world_.lift(lift)->stops).floor;
    const bool obstructed = random_.percent(10);
    both([&](Pursuit& chase) { return chase.set_obstructed(lift, obstructed); });
    if (random_.percent(50)) return both([&](Pursuit& chase) { return chase.call(lift, floor); });
    both([&](Pursuit& chase) { return chase.enter_car(lift); });
    both([&](Pursuit& chase) { return chase.press(lift, floor); });
  }

  void command(std::uint64_t tag) {
    const HunterId id = id_of(tag);
    const int choice = random_.below(10);
    const WayId vent = world_.ways().empty() ? WayId{} : pick(world_.ways());
    both([&](Pursuit& chase) {
      return choice < 2   ? chase.remove(id)
             : choice < 3 ? chase.go_home(id)
             : choice < 5 ? chase.lie_in_wait(id, vent)
                          : chase.hunt(id);
    });
    if (choice < 2) records_.erase(tag);
  }

  void crumble() {
    const int choice = random_.below(20);
    if (choice == 0 && world_.floors().size() > 2)
      return world_.remove_floor(any_cell().floor).value();
    if (choice == 1) return random_.percent(50) ? add_lift() : add_floor();
    if (choice == 2) return world_.set_elevation(any_cell().floor, random_.below(9000)).value();
    if (choice < 5 || world_.ways().empty()) return add_way();
    const WayId way = pick(world_.ways());
    if (choice < 8) return world_.remove_way(way).value();
    const Cell cell = choice < 14 ? world_.way(way)->to : any_cell();
    world_.set_terrain(cell, Terrain(random_.below(2))).value();
  }

  void save_and_load() {
    const PursuitState saved = chase_.save();
    const Result<void> outcome = chase_.restore(saved);
    ASSERT_TRUE(outcome) << outcome.error().message;
    ASSERT_EQ(chase_.save(), saved);
    twin_ = chase_;
  }

  void obey_orders() {
    for (const auto& [tag, record] : records_) {
      const HunterOrder order = *chase_.order(id_of(tag));
      if (record.moved_by_game && order.activity == Activity::walking && random_.percent(40))
        both([&](Pursuit& chase) { return chase.move(order.hunter, order.next); });
    }
  }

  void check_hunters() const {
    std::set<std::uint64_t> tags;
    for (const HunterOrder& order : chase_.orders()) {
      ASSERT_TRUE(tags.insert(order.tag).second && records_.contains(order.tag));
      const MoverId mover = records_.at(order.tag).mover;
      if (order.activity == Activity::walking) {
        ASSERT_TRUE(world_.move_cost(order.cell, order.next, mover)) << order.cell << order.next;
      } else if (!order.is_in_way() && order.aim != Aim::stranded) {
        ASSERT_TRUE(world_.entry_cost(order.cell, mover) || is_hemmed_in(order)) << order.cell;
      }
    }
    ASSERT_EQ(tags.size(), records_.size());
    for (const ChaseEvent& event : chase_.events()) {
      if (event.kind == ChaseEventKind::home) {
        ASSERT_EQ(event.cell, records_.at(event.tag).cell);
      }
      if (event.kind != ChaseEventKind::entered && event.kind != ChaseEventKind::boarded) continue;
      ASSERT_NE(world_.fit_through(event.way, records_.at(event.tag).mover), Fit::no);
    }
  }

  /// Others may keep a hunter in a wall that was built on it.
  bool is_hemmed_in(const HunterOrder& order) const {
    const auto is_other = [&](Cell cell) {
      return chase_.party() == cell ||
             (chase_.hunter_at(cell) && chase_.hunter_at(cell) != order.hunter);
    };
    return is_other(order.cell) ||
           std::ranges::any_of(world_.grid().neighbours(order.cell), is_other);
  }

  void check_cars() const {
    std::set<HunterId> listed;
    for (const LiftId lift : world_.lifts()) {
      const Car car = *chase_.car(lift);
      int taken = 0;
      for (const HunterId rider : *chase_.riders(lift)) {
        const HunterOrder order = *chase_.order(rider);
        ASSERT_TRUE(listed.insert(rider).second && order.is_in_way());
        ASSERT_EQ(order.height, car.height);
        ASSERT_FALSE(car.holds_party && car.phase != CarPhase::open);
        taken += world_.body(records_.at(order.tag).mover)->width + 100;
      }
      ASSERT_LE(taken, world_.lift(lift)->car_length);
    }
    for (const HunterOrder& order : chase_.orders())
      ASSERT_TRUE(order.activity != Activity::riding || listed.contains(order.hunter));
  }

  /// Takes a hunter out of the chase once it has come to an end that is right.
  bool retire(std::uint64_t tag, const Hunter& record) {
    const HunterOrder order = *chase_.order(id_of(tag));
    if (record.moved_by_game && order.activity == Activity::walking)
      chase_.move(order.hunter, order.next).value();
    if (order.activity == Activity::walking) return false;
    if (order.aim == Aim::stranded) {
      const Result<bool> has_way = world_.is_reachable(order.cell, record.cell, record.mover);
      const bool is_walled_in =
          order.cell == record.cell && !world_.entry_cost(order.cell, record.mover);
      if (!order.is_in_way() && has_way.ok() && *has_way && !is_walled_in) return false;
    } else if (order.aim != Aim::resting) {
      return false;
    }
    return bool(chase_.remove(order.hunter));
  }

  Random random_;
  bool is_crumbling_;
  World world_ = *World::empty();
  Pursuit chase_ = *Pursuit::create(world_, {.lift_patience = 20'000, .searches_per_slice = 2});
  Pursuit twin_ = chase_;
  std::vector<MoverId> kinds_;
  std::map<std::uint64_t, Hunter> records_;
  std::uint64_t last_tag_ = 0;
};

/// A pack of three bodies and two sizes follows the party about a tower, on any grid.
TEST(Pursuit, BringsAWholePackThatNeverOverlaps) {
  for (int seed = 0; seed < 24; ++seed) {
    Random random(seed);
    const Grid grid = std::array{Grid{}, Grid{.neighbourhood = Neighbourhood::four},
                                 Grid{.layout = Layout::hex_odd_r}}[seed % 3];
    World world = World::empty({grid}).value();
    for (int floor = 0; floor < 3; ++floor) {
      world.add_floor({0, 0, 24, 14}).value();
      world.fill({12, 0, 1, 14}, Terrain::wall, floor).value();
      world.fill({12, 2, 1, 3}, Terrain::floor, floor).value();
      world.set_terrain({12, 11, floor}, Terrain::floor).value();
      world.set_crawl({12, 11, floor}, true).value();
    }
    world.add_lift({.stops = {{1, 7, 0}, {1, 7, 1}, {1, 7, 2}}}).value();
    for (const int floor : {0, 1})
      world.add_way({{20, 4 + 4 * floor, floor}, {20, 4 + 4 * floor, floor + 1}, WayKind::ladder})
          .value();
    const Mover kinds[] = {{.body = Body{.width = 900, .height = 1000, .move_speed = 4000}},
                           {.body = Body{.climbs = true}},
                           {.body = Body{.width = 500, .height = 400, .flies = true}},
                           {.footprint = square_footprint(2), .body = Body{.move_speed = 2000}}};
    std::vector<MoverId> movers;
    for (const Mover& kind : kinds) movers.push_back(*world.add_mover(kind));
    Pursuit chase = Pursuit::create(world).value();
    const int count = random.pick({6, 18, 48});
    for (int i = 0; i < count; ++i) {
      const std::uint64_t kind = i % 12 == 0 ? 3 : i % 3;
      chase
          .add({.cell = {random.between(14, 21), random.below(12)},
                .mover = movers[kind],
                .tag = kind})
          .value();
    }
    const Cell party{random.between(3, 6), random.between(5, 9), random.between(1, 2)};
    chase.move_party(party).value();

    const auto is_there = [&](const HunterOrder& order) {
      return !order.is_in_way() && order.cell.floor == party.floor &&
             grid.distance(order.cell, party) <= 12;
    };
    int there = 0;
    while (there < count && chase.time() < 1'500'000) {
      chase.step(random.pick({16, 100, 700})).value();
      std::set<Cell> taken{party};
      there = 0;
      for (const HunterOrder& order : chase.orders()) {
        if (order.is_in_way()) continue;
        there += int(is_there(order));
        for (const Offset part : kinds[order.tag].footprint)
          ASSERT_TRUE(taken.insert(grid.shift(order.cell, part)).second)
              << "seed " << seed << " at " << chase.time();
      }
    }
    std::ostringstream late;
    for (const HunterOrder& order : chase.orders()) {
      if (!is_there(order))
        late << ", " << order.cell << ' ' << to_string(order.aim) << ' '
             << to_string(order.activity);
    }
    ASSERT_EQ(there, count) << "seed " << seed << late.str();
  }
}

TEST(Pursuit, LosesNobodyWhateverHappensAndACopyGoesOnExactly) {
  for (int seed = 0; seed < 150; ++seed) {
    Bedlam bedlam(seed);
    for (int tick = 0; tick < 400; ++tick)
      ASSERT_NO_FATAL_FAILURE(bedlam.tick()) << "seed " << seed << ", tick " << tick;
    ASSERT_NO_FATAL_FAILURE(bedlam.settle()) << "seed " << seed;
  }
  for (int kind = 0; kind <= int(ChaseEventKind::stranded); ++kind)
    EXPECT_GT(Bedlam::counts[ChaseEventKind(kind)], 100) << to_string(ChaseEventKind(kind));
}

}  // namespace
}  // namespace gridwend::test
