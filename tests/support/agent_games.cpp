#include "tests/support/agent_games.hpp"

#include "tests/support/any_chunk.hpp"

namespace gridwend::test {
namespace {

template <class List>
auto one_of(const List& list, Random& random) {
  return list.empty() ? typename List::value_type{} : list[random.below(list.size())];
}

Cell cell_on(const World& world, int floor, Random& random) {
  const Rect bounds = area_of(world, floor);
  return {bounds.x + random.below(bounds.width), bounds.y + random.below(bounds.height), floor};
}

/// Half of these are near a corner of the first floor, so that agents meet even in a large world.
Cell tower_cell(const World& world, Random& random) {
  const std::vector<int> floors = world.floors();
  if (random.percent(50)) return cell_on(world, one_of(floors, random), random);
  const Cell cell = cell_on(world, floors[0], random);
  return {cell.x % 10, cell.y % 8, cell.floor};
}

void add_tower_floor(World& world, int width, int height, Random& random, bool is_endless = false) {
  std::vector<std::uint16_t> terrain(std::size_t(width) * height);
  const int walls = random.pick({3, 10, 25});
  const int dear = random.pick({0, 20});
  for (std::uint16_t& cell : terrain)
    cell = random.percent(walls) ? 0 : random.percent(dear) ? 3 : 1;
  const Rect area{0, 0, width, height};
  const int floor =
      (is_endless ? world.add_endless_floor() : world.add_floor(area, terrain)).value();
  if (is_endless) world.load_chunk(area, terrain, floor).value();
  for (int count = random.below(4); count > 0; --count)
    world.set_crawl(cell_on(world, floor, random), true).value();
}

void add_tower_way(World& world, Random& random) {
  const Way way{tower_cell(world, random), tower_cell(world, random), WayKind(random.below(7))};
  Way covered = way;
  covered.cover = Cover(random.below(3));
  if (!world.contains(way.from) || !world.contains(way.to)) return;
  for (const Cell mouth : {way.from, way.to}) world.set_terrain(mouth, Terrain::floor).value();
  world.add_way(covered).value();
}

void add_tower_lift(World& world, Random& random) {
  Lift lift{.car_length = random.pick({1500, 4000})};
  for (const int floor : world.floors()) {
    const Cell stop = cell_on(world, floor, random);
    if (!world.contains({stop.x % 10, stop.y % 8, floor})) continue;
    world.set_terrain(lift.stops.emplace_back(Cell{stop.x % 10, stop.y % 8, floor}), Terrain::floor)
        .value();
  }
  if (lift.stops.size() > 1) world.add_lift(lift).value();
}

void tell(Story& story, std::int64_t number) { story.push_back(number); }
void tell(Story& story, Cell cell) { story.insert(story.end(), {cell.x, cell.y, cell.floor}); }
template <class Tag>
void tell(Story& story, Id<Tag> id) {
  story.insert(story.end(), {id.slot, id.generation});
}
template <class T>
void tell(Story& story, const std::optional<T>& value) {
  value ? tell(story, *value) : tell(story, -1);
}
template <class T>
void tell(Story& story, const Result<T>& result) {
  tell(story, result.ok() ? 0 : int(result.error().code));
  if constexpr (!std::is_void_v<T>) {
    if (result.ok()) tell(story, *result);
  }
}
template <class... Parts>
void tell_all(Story& story, const Parts&... parts) {
  (tell(story, parts), ...);
}

/// The field is a function of the world alone, so a copy of a game need not copy it.
void renew_field(Field& field, const World& world) {
  const int floor = world.floors()[0];
  field.compute({2, 2, floor}, {.max_cost = world.steps(25)}).value();
}

CrowdOptions any_crowd_options(Random& random, int budget_chance) {
  return {
      .crowding = random.pick({2, 8}),
      .allies_swap = random.percent(10),
      .budget = random.percent(budget_chance) ? random.pick<Work>({300, 2000, 20'000}) : no_budget,
      .timed_moves = random.percent(35)};
}

Agent any_member(Random& random) {
  return {random.pick({0, 0, 0, 1}), random.pick({100, 100, 100, 30, 0}), int(random.percent(5)),
          random.percent(95)};
}

Result<void> give_any_order(Crowd& crowd, AgentId id, const World& world, Random& random) {
  const Cell cells[] = {tower_cell(world, random), tower_cell(world, random)};
  switch (random.below(10)) {
    case 0: return crowd.hunt(id, one_of(crowd.agents(), random));
    case 1: return crowd.go_to(id, Destination::any_of(cells));
    case 2: return crowd.go_to(id, Destination::within(cells[0], 2));
    case 3: return crowd.go_next_to(id, cells[0]);
    case 4:
    case 5: {
      std::vector<AgentId> group{id};
      for (int count = random.below(12); count > 0; --count)
        group.push_back(one_of(crowd.agents(), random));
      return crowd.send_group(group, cells[0]);
    }
    default: return crowd.go_to(id, cells[0]);
  }
}

std::vector<LayerWeight> any_layers(const World& world, Random& random) {
  if (random.percent(20)) return {};
  return {{world.cost_layers().back(), random.between(1, 2)}};
}

Result<AgentId> add_any_agent(Crowd& crowd, const World& world, Random& random) {
  const Cell cell = tower_cell(world, random);
  const Agent agent = any_member(random);
  Result<AgentId> id = crowd.add(cell, agent, one_of(world.movers(), random));
  if (id && random.percent(30)) crowd.set_layers(*id, any_layers(world, random)).value();
  return id;
}

Result<HunterId> add_any_hunter(Pursuit& chase, const World& world, Random& random) {
  return chase.add({tower_cell(world, random),
                    one_of(world.movers(), random),
                    {},
                    true,
                    random.percent(15),
                    random.next()});
}

Result<CreatureId> add_any_creature(Hunts& hunts, const World& world, Random& random) {
  const Cell cell = tower_cell(world, random);
  return hunts.add(cell, one_of(world.movers(), random));
}

void tell_moves(Story& story, std::span<const AgentMove> moves) {
  for (const AgentMove& move : moves) {
    tell_all(story, move.agent, move.from, move.to, int(move.status), move.blocker, move.way,
             move.exit, move.progress);
  }
}

void step_chase(Pursuit& chase, const World& world, Random& random, Story& story) {
  tell(story, chase.step(random.pick({0, 16, 100, 333, 333, 2500})));
  for (const ChaseEvent& event : chase.events())
    tell_all(story, event.time, event.hunter, int(event.kind), event.cell, event.way, event.riders);
  for (const HunterOrder& order : chase.orders()) {
    tell_all(story, order.hunter, int(order.aim), int(order.activity), order.provoked, order.cell,
             order.next, order.pace, order.progress, order.length, order.height, order.way,
             chase.hunter_at(order.cell));
  }
  for (const LiftId lift : world.lifts()) {
    const Car car = chase.car(lift).value();
    tell_all(story, int(car.phase), car.floor, car.bound_for, car.height, car.door_left,
             std::ssize(chase.riders(lift).value()));
  }
  for (std::size_t i = 0; i < chase.orders().size(); ++i) {
    const HunterOrder order = chase.orders()[i];
    if (chase.hunter(order.hunter)->moved_by_game && random.percent(50))
      tell(story, chase.move(order.hunter, order.next));
  }
}

}  // namespace

World random_tower(std::uint64_t seed) {
  Random random(~seed);
  const Grid grid = random.pick<Grid>({{},
                                       {},
                                       {.neighbourhood = Neighbourhood::four},
                                       {.layout = Layout::hex_odd_r},
                                       {.layout = Layout::staggered_odd_r},
                                       {.lengths = equal_diagonals, .wrap = Wrap::xy}});
  World world = World::empty({grid}).value();
  const bool is_large = seed % 3 == 0;
  if (seed % 5 == 4 && grid.wrap == Wrap::none) {
    add_tower_floor(world, 60, 36, random, true);
  } else {
    add_tower_floor(world, is_large ? 150 : 18, is_large ? 90 : 10, random);
  }
  for (int count = random.between(1, 2); count > 0; --count) add_tower_floor(world, 12, 8, random);
  const CostLayer shunned(world);
  CostLayer::create(world).value();
  for (const Mover& mover :
       {Mover{.body = Body{.climbs = true, .opens_hatches = true, .drops = true},
       .climbing = {.max_up = 1, .up_cost = 2},
       .layers = {{shunned}}},
        Mover{.body = Body{.width = 400, .height = 400, .flies = true}},
        Mover{.footprint = square_footprint(2), .body = Body{.move_speed = 2000}}})
    world.add_mover(mover).value();
  for (int count = random.between(1, 5); count > 0; --count) add_tower_way(world, random);
  add_tower_lift(world, random);
  return world;
}

void edit_tower(World& world, Random& random) {
  const Cell cell = tower_cell(world, random);
  if (world.is_endless(cell.floor) && random.percent(40))
    return edit_any_chunk(world, cell.floor, random);
  const Terrain terrain = Terrain(random.pick({0, 1, 1, 3}));
  const WayId way = one_of(world.ways(), random);
  const std::vector<MoverId> movers = world.movers();
  const auto attempt = [](const auto& result) { static_cast<void>(result.ok()); };
  switch (random.below(60)) {
    case 0: return world.floors().size() > 2 ? attempt(world.remove_floor(cell.floor)) : void();
    case 1: return add_tower_floor(world, 12, 8, random);
    case 2: return movers.size() > 3 ? attempt(world.remove_mover(movers.back())) : void();
    case 3: return attempt(world.add_mover({.footprint = square_footprint(2), .body = Body{}}));
    case 4: return attempt(world.set_cost(one_of(movers, random), Terrain(3), 5));
    case 5: return attempt(world.set_elevation(cell.floor, -random.below(30'000)));
    case 6: return add_tower_lift(world, random);
    case 7:
    case 8: return add_tower_way(world, random);
    case 9: return attempt(world.remove_way(way));
    case 10:
    case 11:
    case 12: return attempt(world.set_open(way, random.percent(50)));
    case 13:
    case 14: return attempt(world.set_edge(cell, {cell.x + 1, cell.y, cell.floor}, Edge::wall));
    case 15:
    case 16:
    case 17: return attempt(world.fill({cell.x, cell.y, 3, 3}, terrain, cell.floor));
    case 18:
    case 19: return attempt(world.fill_height({cell.x, cell.y, 2, 2}, random.below(3), cell.floor));
    case 20: return attempt(world.set_side_cost(cell, {cell.x + 1, cell.y, cell.floor}, 3));
    case 21:
    case 22:
    case 23:
    case 24:
    case 25:
    case 26: {
      CostLayer layer = CostLayer::of(world, one_of(world.cost_layers(), random)).value();
      const int extra = random.pick({0, 0, 4, forbidden});
      if (random.percent(3)) return attempt(layer.remove());
      return attempt(layer.fill({cell.x, cell.y, 2, 2}, extra, cell.floor));
    }
    default: return attempt(world.set_terrain(cell, terrain));
  }
}

template <>
Crowd begin_game(World& world, Random& random) {
  Crowd crowd(world);
  crowd.set_options(any_crowd_options(random, 50)).value();
  for (int tries = random.pick({8, 60}); tries > 0; --tries) {
    if (const Result<AgentId> id = add_any_agent(crowd, world, random))
      static_cast<void>(give_any_order(crowd, *id, world, random).ok());
  }
  return crowd;
}

template <>
Pursuit begin_game(World& world, Random& random) {
  Pursuit chase =
      Pursuit::create(world, {.lift_patience = 20'000, .searches_per_slice = 2}).value();
  chase.move_party(cell_on(world, 1, random)).value();
  for (int tries = 16; tries > 0; --tries)
    static_cast<void>(add_any_hunter(chase, world, random).ok());
  return chase;
}

template <>
Hunts begin_game(World& world, Random& random) {
  Hunts hunts(world, {random.pick<std::optional<int>>({{}, 12}),
                      random.pick<std::size_t>({20'000, 1 << 26})});
  for (int count = 12; count > 0; --count) {
    const CreatureId hunter = add_any_creature(hunts, world, random).value();
    hunts.hunt(hunter, one_of(hunts.creatures(), random)).value();
  }
  return hunts;
}

template <>
TurnLayers begin_game(World& world, Random& random) {
  TurnLayers layers(world);
  layers.set(TurnLayer::price, tower_cell(world, random), 2).value();
  return layers;
}

void play(Crowd& crowd, World& world, Field& field, Random& random, Story& story) {
  const AgentId id = one_of(crowd.agents(), random);
  const Cell cell = tower_cell(world, random);
  const int choice = random.below(100);
  if (choice < 12) tell(story, give_any_order(crowd, id, world, random));
  if (choice == 12 || choice == 13) tell(story, add_any_agent(crowd, world, random));
  if (choice == 14) tell(story, crowd.remove(id));
  if (choice == 15 || choice == 16) tell(story, crowd.place(id, cell));
  if (choice == 17) tell(story, random.percent(50) ? crowd.withdraw(id) : crowd.stop(id));
  if (choice == 18) tell(story, crowd.replace(id, any_member(random)));
  if (choice == 19 && random.percent(30))
    tell(story, crowd.set_options(any_crowd_options(random, 30)));
  if (choice >= 20 && choice < 24) tell(story, crowd.follow(id, field));
  if (choice == 24) tell(story, crowd.set_layers(id, any_layers(world, random)));
  if (choice >= 24) renew_field(field, world);
  if (choice >= 24 && choice < 40 && id) tell_moves(story, crowd.step(id).value());
  if (choice >= 40) tell_moves(story, crowd.step());
  const AgentOrder order = crowd.order(id).value_or(AgentOrder{});
  tell_all(story, crowd.work_done(), crowd.agent_at(cell), crowd.cell(id), crowd.mover(id),
           int(order.kind), order.cell, order.target);
}

void play(Pursuit& chase, World& world, Field& field, Random& random, Story& story) {
  const HunterId id = one_of(chase.orders(), random).hunter;
  const Cell cell = tower_cell(world, random);
  const LiftId lift = one_of(world.lifts(), random);
  const int choice = random.below(100);
  if (choice < 4) tell(story, chase.move_party(cell));
  if (choice == 4 || choice == 5) tell(story, add_any_hunter(chase, world, random));
  if (choice == 6) tell(story, chase.remove(id));
  if (choice == 7) tell(story, chase.go_home(id));
  if (choice >= 8 && choice < 14) tell(story, chase.hunt(id));
  if (choice == 14 || choice == 15)
    tell(story, chase.lie_in_wait(id, one_of(world.ways(), random)));
  if (choice == 16 || choice == 17) tell(story, chase.follow(id, field));
  if (choice == 18) tell(story, chase.call(lift, cell.floor));
  if (choice == 19) tell(story, chase.enter_car(lift));
  if (choice == 19 || choice == 20) tell(story, chase.press(lift, cell.floor));
  if (choice == 21) tell(story, chase.set_obstructed(lift, random.percent(20)));
  if (choice < 22) return;
  renew_field(field, world);
  step_chase(chase, world, random, story);
}

// Moves are read between updates too, when the maps are out of date.
void play(Hunts& hunts, World& world, Field&, Random& random, Story& story) {
  const CreatureId id = one_of(hunts.creatures(), random);
  const int choice = random.below(100);
  if (choice < 3) tell(story, add_any_creature(hunts, world, random));
  if (choice == 3) tell(story, hunts.remove(id));
  if (choice == 4) tell(story, hunts.stop(id));
  if (choice >= 5 && choice < 12) tell(story, hunts.hunt(id, one_of(hunts.creatures(), random)));
  if (choice >= 12 && choice < 20) tell(story, hunts.move(id, tower_cell(world, random)));
  if (choice >= 50) tell(story, hunts.update());
  for (const CreatureId each : hunts.creatures()) {
    const std::optional<Cell> next = hunts.next(each).value();
    tell_all(story, next, hunts.cost(each), hunts.cell(each), hunts.target(each),
             hunts.mover(each));
    if (next && random.percent(20)) tell(story, hunts.move(each, *next));
  }
  const auto [computed, repaired, evicted, work, maps, bytes] = hunts.counters();
  tell_all(story, computed, repaired, evicted, work, std::int64_t(maps), std::int64_t(bytes));
}

void play(TurnLayers& layers, World& world, Field&, Random& random, Story& story) {
  const auto layer = TurnLayer(random.below(8));
  const Cell cell = tower_cell(world, random);
  const Rect bounds = area_of(world, cell.floor);
  const int choice = random.below(100);
  if (choice < 3) layers.clear(layer);
  if (choice >= 3 && choice < 8) {
    std::vector<int> values(std::size_t(bounds.width) * bounds.height);
    for (int& value : values) value = random.below(2);
    tell(story, layers.assign(layer, values, cell.floor));
  }
  if (choice >= 8) tell(story, layers.set(layer, cell, random.pick({0, 1, 1, 2, -7, 1 << 30})));
  for (int count = 0; count < 20; ++count)
    tell(story, layers.get(layer, tower_cell(world, random)));
}

void reconnect(Crowd& crowd, const Field& field) {
  for (const AgentId id : crowd.agents()) {
    if (crowd.is_following(id)) static_cast<void>(crowd.follow(id, field).ok());
  }
}

void reconnect(Pursuit& chase, const Field& field) {
  for (const HunterOrder& order : chase.orders()) {
    if (order.aim == Aim::following) static_cast<void>(chase.follow(order.hunter, field).ok());
  }
}

}  // namespace gridwend::test
