#include <gridwend/gridwend.hpp>
#include <gridwend/io.hpp>
#include <iostream>
#include <map>
#include <set>

namespace gw = gridwend;

namespace {

constexpr gw::Cell player{20, 9};
constexpr gw::Terrain shallows{3}, deeps{5};

void flee_and_desire(const gw::World& world) {
  const gw::Cell monster{22, 9};
  // [flee]
  gw::Field approach(world);
  approach.compute(player).value();
  gw::Field flee(world);
  flee.flee_from(approach).value();
  std::cout << "flee to " << to_string(*flee.next(monster)) << '\n';
  // [/flee]

  // [desires]
  gw::Field loot(world);  // The gold is worth a walk of 4 steps more than the bread.
  loot.compute(std::vector<gw::Goal>{{{22, 2}, world.steps(-4)}, {{27, 9}, 0}}).value();
  const gw::Desire greedy_coward[] = {{&loot, 3}, {&flee, 1}};
  const std::optional<gw::Cell> step = gw::most_desired_step(greedy_coward, monster).value();
  std::cout << "desire " << to_string(step.value_or(monster)) << '\n';
  std::cout << "for the loot at " << to_string(*loot.nearest_goal(monster)) << '\n';
  // [/desires]

  // [distance]
  std::vector<gw::Cell> ring;
  approach.cells_between(world.steps(9), world.steps(10), ring);
  gw::Field keep_away(world);
  keep_away.compute(ring).value();
  std::cout << "back off to " << to_string(*keep_away.next(monster)) << '\n';
  // [/distance]

  // [travel]
  gw::Field reach(world);
  reach.compute(player, {.flow = gw::Flow::outward}).value();
  std::vector<gw::Cell> route;
  reach.route({2, 2}, route);  // From the cursor back to the player.
  std::cout << "travel " << route.size() - 1 << " moves\n";

  const gw::Cell down = *reach.farthest();
  reach.compute(down, {.flow = gw::Flow::outward}).value();
  std::cout << "stairs at " << to_string(down) << " and " << to_string(*reach.farthest()) << '\n';
  // [/travel]

  // [sound]
  gw::Field sound(world);
  const gw::Goal shout{player, world.steps(-12)};
  sound.compute(std::span(&shout, 1), {.flow = gw::Flow::outward, .max_cost = -1}).value();
  std::cout << "heard: " << sound.cost(monster).has_value() << '\n';
  // [/sound]
}

void explore(const gw::World& world) {
  // [explore]
  const gw::Rect bounds = *world.bounds();
  gw::World known = gw::World::create(bounds.width, bounds.height).value();  // Unseen is floor.
  std::set<gw::Cell> unseen;
  for (int y = 0; y < bounds.height; ++y) {
    for (int x = 0; x < bounds.width; ++x) unseen.insert({x, y});
  }
  gw::Field frontier(known);
  frontier.compute(std::vector(unseen.begin(), unseen.end())).value();

  int moves = 0;
  for (std::optional<gw::Cell> at = player; at; at = frontier.next(*at), ++moves) {
    if (unseen.erase(*at) != 0) frontier.remove_goal(*at).value();
    for (const gw::Cell seen : world.grid().neighbours(*at, bounds)) {
      if (unseen.erase(seen) == 0) continue;
      known.set_terrain(seen, *world.terrain(seen)).value();
      frontier.remove_goal(seen).value();
    }
    frontier.update().value();
  }
  // [/explore]
  std::cout << "explored in " << moves << " moves; unseen " << unseen.size() << '\n';
}

void claim(const gw::World& world) {
  // [claim]
  std::set<gw::Cell> unclaimed{{2, 2}, {27, 9}, {35, 15}};
  gw::Scout scout(world);
  std::vector<gw::ReachedCell> found;
  for (const gw::Cell worker : {gw::Cell{30, 9}, gw::Cell{29, 9}}) {
    scout
        .nearest_cells(
            worker, [&](gw::Cell cell) { return unclaimed.contains(cell); }, found)
        .value();
    if (found.empty()) continue;
    unclaimed.erase(found[0].cell);
    std::cout << "claim " << to_string(found[0].cell) << '\n';
  }
  // [/claim]
}

void find_chest(const gw::World& world) {
  // [objects]
  gw::Quadtree tree;
  std::map<gw::ObjectId, gw::Cell> chests;
  for (const gw::Cell cell : {gw::Cell{2, 2}, gw::Cell{27, 9}})
    chests[tree.add({{float(cell.x), float(cell.y)}}).value()] = cell;

  const gw::Quadtree* floors[] = {&tree};
  const auto cell_of = [&](int /*floor*/, gw::ObjectId id) { return std::optional(chests.at(id)); };
  std::vector<gw::Reached<gw::ObjectId>> found;
  gw::Scout scout(world);
  scout.nearest_objects(player, floors, cell_of, found, {.max_cost = world.steps(40)}).value();
  if (!found.empty()) std::cout << "chest at " << to_string(found[0].cell) << '\n';
  // [/objects]
}

void claim_for_many(const gw::World& world) {
  // [claims]
  gw::Field items(world);
  items.compute({{2, 2}, {27, 9}, {35, 15}}).value();
  for (const gw::Cell worker : {gw::Cell{30, 9}, gw::Cell{29, 9}}) {
    const gw::Cell item = *items.nearest_goal(worker);
    items.remove_goal(item).value();
    items.update().value();
    std::cout << "claim " << to_string(item) << '\n';
  }
  // [/claims]
}

void seek_safety(gw::World world) {
  // [safety]
  const gw::MoverId swimmer = world.add_mover({.costs = {{shallows, 1}, {deeps, 1}}}).value();
  gw::Field danger(world);
  danger.compute(player, {.flow = gw::Flow::outward}).value();
  std::vector<gw::Cell> cells;
  danger.cells_between(1, gw::highest_cost, cells);
  std::vector<gw::Goal> refuges;
  for (const gw::Cell cell : cells) {
    const int d = *danger.cost(cell) / danger.step_cost();
    refuges.push_back({cell, world.steps(-3 * (50 * d / (50 + d)))});
  }
  const gw::Overlay not_past_the_player{.blocked = {player}};
  gw::Field safety(world, swimmer);
  safety.compute(refuges, {.overlay = &not_past_the_player}).value();
  std::cout << "safe at " << to_string(*safety.nearest_goal({22, 9})) << '\n';
  // [/safety]
}

void avoid_danger(const gw::World& world) {
  // [danger]
  const gw::Overlay hazards{.blocked = {{24, 7}}, .dearer = {{{24, 11}, 20}}};  // Lava and a web.
  const gw::Path path = gw::Finder(world).find(player, {30, 9}, {.overlay = &hazards}).value();
  std::cout << "round the lava in " << path.cells.size() - 1 << " moves\n";
  // [/danger]

  // [shore]
  std::vector<gw::ReachedCell> shore;
  const auto is_land = [&](gw::Cell cell) { return world.terrain(cell) == gw::Terrain::floor; };
  gw::Scout(world).nearest_cells({18, 9}, is_land, shore).value();
  std::cout << "land at " << to_string(shore[0].cell) << '\n';
  // [/shore]
}

void follow_scent(const gw::World& world) {
  // [scent]
  std::map<gw::Cell, int> scent;
  gw::Sight sight(world);
  std::vector<gw::Cell> view;
  int clock = 100;
  for (const gw::Cell at : {gw::Cell{4, 3}, {5, 3}, {6, 3}, {7, 3}, {8, 3}}) {
    clock += 3;
    sight.compute(at).value();
    sight.visible_cells(view);
    for (const gw::Cell cell : view)
      scent[cell] = std::max(scent[cell], clock - 2 * world.grid().distance(at, cell));
  }
  gw::Cell best{2, 2};
  for (const gw::Cell cell : world.grid().neighbours({2, 2})) {
    if (world.move_cost({2, 2}, cell) && scent[cell] > scent[best]) best = cell;
  }
  // [/scent]
  std::cout << "the trail leads to " << to_string(best) << '\n';
}

void fill_pockets(gw::World world) {
  world.set_terrain({33, 15}, gw::Terrain::wall).value();
  std::cout << "regions: " << world.region_count().value();
  // [pockets]
  const gw::Rect bounds = *world.bounds();
  std::vector<gw::TerrainEdit> filling;
  for (int i = 0; i < bounds.width * bounds.height; ++i) {
    const gw::Cell cell{i % bounds.width, i / bounds.width};
    if (!world.is_reachable(player, cell).value()) filling.push_back({cell, gw::Terrain::wall});
  }
  world.set_terrain(filling).value();
  // [/pockets]
  std::cout << ", then " << world.region_count().value() << '\n';
}

void hunt(const gw::World& world) {
  // [hunts]
  gw::Hunts hunts(world, {.max_steps = 30});
  const gw::CreatureId hero = hunts.add(player).value();
  const gw::CreatureId orc = hunts.add({10, 15}).value();
  hunts.hunt(orc, hero).value();

  for (int frame = 0; frame < 3; ++frame) {
    hunts.update().value();
    if (const std::optional<gw::Cell> step = hunts.next(orc).value())
      hunts.move(orc, *step).value();
  }
  std::cout << "maps computed: " << hunts.counters().computed << '\n';  // 1
  // [/hunts]
}

void spread_over_frames(const gw::World& world) {
  // [budget]
  gw::Field field(world);
  field.compute(player, {.budget = 0}).value();
  while (!field.is_current()) field.update(500).value();  // One call a frame.
  // [/budget]

  // [flow]
  const gw::Rect bounds = *world.bounds();
  std::vector<gw::Arrow> arrows(std::size_t(bounds.width) * bounds.height);
  field.copy_arrows(arrows).value();
  // [/flow]
  std::cout << "flow " << int(arrows[9 * bounds.width + 21].x) << '\n';
}

}  // namespace

int main() {
  const gw::World world = gw::load_map("maps/keep.txt").value();
  flee_and_desire(world);
  explore(world);
  claim(world);
  claim_for_many(world);
  find_chest(world);
  seek_safety(world.clone());
  avoid_danger(world);
  follow_scent(world);
  fill_pockets(world.clone());
  hunt(world);
  spread_over_frames(world);
}
