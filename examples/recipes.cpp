#include <gridwend/gridwend.hpp>
#include <gridwend/io.hpp>
#include <iostream>
#include <set>

namespace gw = gridwend;

namespace {

constexpr gw::Cell player{20, 9};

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
  std::vector<gw::Cell> route;
  approach.route({2, 2}, route);
  std::cout << "travel " << route.size() - 1 << " moves\n";
  std::cout << "stairs at " << to_string(*approach.farthest()) << '\n';
  // [/travel]

  // [sound]
  gw::Field sound(world);
  const gw::Goal shout{player, world.steps(-12)};
  sound.compute(std::span(&shout, 1), {.flow = gw::Flow::outward, .range = -1}).value();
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

void hunt(const gw::World& world) {
  // [hunts]
  gw::Hunts hunts(world, {.range = 30});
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
  hunt(world);
  spread_over_frames(world);
}
