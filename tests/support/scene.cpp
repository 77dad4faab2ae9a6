#include "tests/support/scene.hpp"

#include <algorithm>
#include <cstdlib>

namespace gridwend::test {
namespace {

/// GRIDWEND_SEED moves every oracle test to other worlds.
std::uint64_t first_seed() {
  const char* number = std::getenv("GRIDWEND_SEED");
  return number != nullptr ? std::strtoull(number, nullptr, 10) << 32 : 0;
}

StepLengths any_lengths(Random& random) {
  return random.pick<StepLengths>(
      {{70, 99}, {70, 99}, {70, 99}, {1, 1}, {2, 3}, {1, 2}, {2, 7}, {5, 2}, {1000, 1414}});
}

Grid any_grid(Random& random, bool is_endless) {
  Grid grid{.layout = random.percent(45) ? Layout::square : Layout(random.between(1, 11)),
            .neighbourhood = random.percent(30) ? Neighbourhood::four : Neighbourhood::eight,
            .corners = Corners(random.below(3)),
            .lengths = any_lengths(random),
            .wrap = random.percent(70) ? Wrap::none : Wrap(random.between(1, 3))};
  if (grid.is_staggered() || is_endless) grid.wrap = Wrap::none;
  return grid;
}

Grid plain_grid(Random& random) {
  return {random.percent(85) ? Layout::square : Layout(random.between(8, 11))};
}

Mover any_mover(Random& random) {
  Mover mover;
  if (random.percent(25))
    mover.costs = {{Terrain{2}, random.below(4)}, {Terrain(random.pick({0, 3, 3, 300})), 5}};
  if (random.percent(30)) {
    mover.footprint = random.pick<Footprint>({square_footprint(2),
                                              square_footprint(3),
                                              {{0, 0}, {1, 0}},
                                              {{0, 0}, {-1, 1}},
                                              {{0, 0}, {0, -1}, {-2, 3}},
                                              {{0, 0}, {15, -15}}});
  }
  if (random.percent(15)) mover.shuns = {WayKind(random.below(3))};
  if (random.percent(10)) mover.neighbourhood = Neighbourhood(random.below(2));
  if (random.percent(10)) mover.corners = Corners(random.below(3));
  if (random.percent(10)) mover.lengths = any_lengths(random);
  return mover;
}

}  // namespace

Body any_body(Random& random) {
  return {.width = random.pick({400, 690, 900, 900, 1180, 1181, 1300, 1301, 1500, 1501}),
          .height = random.pick({500, 1200, 1201, 1600, 1601, 2500}),
          .move_speed = random.pick({1501, 3000, 3000, 7000}),
          .climb_speed = random.pick({999, 4000}),
          .flies = random.percent(25),
          .climbs = random.percent(50),
          .opens_hatches = random.percent(40),
          .drops = random.percent(50)};
}

Scene::Scene(std::uint64_t seed, Limits limits)
    : is_endless(limits.endless_percent > 0 &&
                 (std::getenv("GRIDWEND_ENDLESS") ||
                  Random(5 * (seed + first_seed())).percent(limits.endless_percent))),
      random(seed + first_seed()),
      plain{limits.plain ? plain_grid(random) : any_grid(random, is_endless),
            limits.plain ? Mover{} : any_mover(random)},
      world(World::empty({.grid = plain.grid}).value()),
      limits_(limits),
      dearest_(limits.plain ? 1 : random.pick({1, 1, 1, 3, 9, 9, 30, 250})),
      extras_(~(seed + first_seed())),
      chunks_(3 * (seed + first_seed())) {
  plain.is_endless = is_endless;
  if (limits.bodies && random.percent(90)) plain.mover.body = any_body(random);
  if (limits.extras && !limits.plain) choose_extras();
  // A mover added first follows every edit; one added last is built in one go.
  const bool mover_first = random.percent(50);
  if (mover_first) mover = world.add_mover(plain.mover).value();
  add_floor();
  if (!limits.plain) {
    for (int count = random.pick({0, 0, 0, 1, 2}); count > 0; --count) add_floor();
    for (int count = random.pick({0, 0, 0, 5, 150}); count > 0; --count) edit_edge();
    for (int count = random.pick({0, 0, 2, 8}) + 2 * int(plain.floors.size() - 1); count > 0;
         --count)
      add_way();
  }
  for (int count = limits.bodies ? 12 : 0; count > 0; --count) edit_for_bodies();
  for (int count = 0; count < 8; ++count) edit_extras();
  if (!mover_first) mover = world.add_mover(plain.mover).value();
}

Cell Scene::any_cell() {
  for (;;) {
    const auto& [number, floor] =
        *std::next(plain.floors.begin(), random.below(plain.floors.size()));
    const Cell cell{floor.bounds.x + random.below(floor.bounds.width),
                    floor.bounds.y + random.below(floor.bounds.height), number};
    if (plain.has(cell)) return cell;
  }
}

Cell Scene::open_cell() {
  Cell cell = any_cell();
  for (int tries = 0; tries < 8 && plain.entry(cell) == 0; ++tries) cell = any_cell();
  return cell;
}

std::vector<Goal> Scene::any_goals() {
  std::vector<Goal> goals(random.pick({1, 1, 1, 1, 2, 5, 40}));
  const int spread = random.pick({0, 0, 10, 2'000, 200'000});
  for (Goal& goal : goals)
    goal = {random.percent(85) ? open_cell() : any_cell(), random.between(-spread, spread)};
  return goals;
}

void Scene::add_overlay() {
  Overlay& overlay = plain.overlay;
  for (int count = random.below(8); count > 0; --count) overlay.blocked.push_back(any_cell());
  for (int count = random.below(8); count > 0; --count)
    overlay.dearer.push_back({any_cell(), random.pick({0, 2, 8, 900, 900, 65'535})});
  for (const auto& [id, way] : plain.ways) {
    if (random.percent(20)) overlay.closed_ways.push_back(id);
  }
  if (random.percent(20)) overlay.only_floor = any_cell().floor;
  overlay.layers = any_layers();
}

int Scene::any_terrain() { return random.between(1, dearest_); }

void Scene::add_floor() {
  const auto side = [&](bool must_be_even) {
    const int length = random.percent(30) ? random.pick({1, 2, 3, 15, 16, 17, 31, 32, 33})
                                          : random.between(4, limits_.longest_side);
    return length + (must_be_even ? length % 2 : 0);
  };
  const Grid& grid = plain.grid;
  const bool staggered = grid.is_hex() && grid.layout != Layout::hex_axial;
  const int origin = random.percent(60) ? 0 : 20;
  Rect bounds{random.between(-origin, origin), random.between(-origin, origin),
              side(grid.wraps_x() && (grid.is_flat_topped() || grid.is_doubled())),
              side(grid.wraps_y() && staggered && !grid.is_flat_topped())};
  if (grid.is_doubled()) bounds.width = std::max(bounds.width, 2);

  std::vector<int> terrain(std::size_t(bounds.width) * bounds.height, 1);
  const auto paint = [&](int size, int value) {
    const Rect area{random.below(bounds.width), random.below(bounds.height),
                    random.between(1, size), random.between(1, size)};
    for (int i = 0; i < int(terrain.size()); ++i) {
      if (area.contains({i % bounds.width, i / bounds.width})) terrain[i] = value;
    }
  };
  if (random.percent(50)) {
    for (int& cost : terrain) cost = any_terrain();
  } else {
    for (int count = random.below(6); count > 0; --count) paint(24, any_terrain());
  }
  for (int count = random.pick({0, 2, 12}); count > 0; --count) paint(limits_.longest_side / 4, 0);
  const int noise = random.pick({0, 0, 1, 8, 22, 38});
  const bool is_maze = random.percent(15);
  for (int i = 0; i < int(terrain.size()); ++i) {
    const int odd_axes = i % bounds.width % 2 + i / bounds.width % 2;
    if (is_maze ? odd_axes == 2 || (odd_axes == 1 && random.percent(35)) : random.percent(noise))
      terrain[i] = 0;
  }
  if (!is_endless) {
    plain.floors[world.add_floor(bounds, terrain).value()] = {bounds, terrain};
    return;
  }
  const auto anywhere = [&](int at, int size) {
    return chunks_.pick(
        {at, at, chunks_.between(-2'000'000, -200'000), -max_coordinate, max_coordinate - size});
  };
  if (limits_.far_away)
    bounds = {anywhere(bounds.x, bounds.width), anywhere(bounds.y, bounds.height), bounds.width,
              bounds.height};
  const int number = world.add_endless_floor().value();
  plain.floors[number] = {bounds, terrain};
  load(bounds, number);
}

void Scene::remove_floor() {
  const int floor = any_cell().floor;
  world.remove_floor(floor).value();
  plain.floors.erase(floor);
  plain.elevations.erase(floor);
  std::erase_if(plain.unloaded, [&](Cell cell) { return cell.floor == floor; });
  std::erase_if(plain.crawls, [&](Cell cell) { return cell.floor == floor; });
  const auto is_there = [&](const auto& entry) { return entry.first.floor == floor; };
  std::erase_if(plain.heights, is_there);
  std::erase_if(plain.side_costs, [&](const auto& side) { return is_there(side.first); });
  for (auto& [id, layer] : plain.cost_layers) std::erase_if(layer.cells, is_there);
  std::erase_if(plain.barred, [&](const auto& edge) { return edge.first.floor == floor; });
  std::erase_if(plain.ways, [&](const auto& way) {
    return way.second.from.floor == floor || way.second.to.floor == floor;
  });
}

void Scene::edit_terrain() {
  std::vector<TerrainEdit> edits(random.pick({1, 1, 1, 6}));
  for (auto& [cell, terrain] : edits) {
    cell = !plain.ways.empty() && random.percent(10) ? plain.ways.begin()->second.to : any_cell();
    if (!plain.has(cell)) cell = any_cell();
    terrain = Terrain(plain.terrain(cell) = random.percent(50) ? 0 : any_terrain());
  }
  (edits.size() == 1 ? world.set_terrain(edits[0].cell, edits[0].terrain)
                     : world.set_terrain(edits))
      .value();
}

void Scene::edit_area() {
  const Cell corner = any_cell();
  const Rect bounds = plain.floors[corner.floor].bounds;
  const Rect area{corner.x, corner.y,
                  std::min(random.pick({1, 4, 20}), bounds.x + bounds.width - corner.x),
                  std::min(random.pick({1, 4, 20}), bounds.y + bounds.height - corner.y)};
  if (!is_loaded(area, corner.floor)) return;
  const bool is_fill = random.percent(50);
  std::vector<int> terrain(std::size_t(area.width) * area.height,
                           random.percent(50) ? 0 : any_terrain());
  for (int i = 0; i < int(terrain.size()); ++i) {
    if (!is_fill) terrain[i] = random.percent(25) ? 0 : any_terrain();
    plain.terrain({area.x + i % area.width, area.y + i / area.width, corner.floor}) = terrain[i];
  }
  (is_fill ? world.fill(area, Terrain(terrain[0]), corner.floor)
           : world.paste(area, terrain, corner.floor))
      .value();
}

void Scene::edit_edge() {
  const std::vector<Offset> sides = plain.sides();
  const Cell from =
      !plain.barred.empty() && random.percent(30) ? plain.barred.begin()->first : any_cell();
  const Cell to = plain.moved(from, sides[random.below(sides.size())]);
  if (!plain.has(from) || !plain.has(to) || to == from) return;
  const Edge edge = random.pick({Edge::open, Edge::wall, Edge::wall, Edge::one_way, Edge::one_way});
  world.set_edge(from, to, edge).value();
  plain.barred.erase({from, to});
  plain.barred.erase({to, from});
  if (edge == Edge::wall) plain.barred.insert({from, to});
  if (edge != Edge::open) plain.barred.insert({to, from});
}

void Scene::add_way() {
  const Cell from =
      !plain.ways.empty() && random.percent(30) ? plain.ways.rbegin()->second.to : open_cell();
  const Way way{from, open_cell(), WayKind(random.below(3)), random.pick({0, 0, 1, 3, 40}),
                random.percent(20)};
  if (plain.has(from)) plain.ways[world.add_way(way).value()] = way;
}

void Scene::remove_way() {
  const auto way = std::next(plain.ways.begin(), random.below(plain.ways.size()));
  world.remove_way(way->first).value();
  plain.ways.erase(way);
}

void Scene::edit_for_bodies() {
  const Cell cell = open_cell();
  const int choice = random.below(10);
  if (choice < 3) {
    const Rect bounds = plain.floors[cell.floor].bounds;
    const Rect area{cell.x, cell.y, std::min(random.pick({1, 9}), bounds.x + bounds.width - cell.x),
                    std::min(random.pick({1, 9}), bounds.y + bounds.height - cell.y)};
    if (!is_loaded(area, cell.floor)) return;
    const bool is_crawl = random.percent(80);
    world.fill_crawl(area, is_crawl, cell.floor).value();
    for (int i = 0; i < area.width * area.height; ++i) {
      const Cell inside{area.x + i % area.width, area.y + i / area.width, cell.floor};
      is_crawl ? void(plain.crawls.insert(inside)) : void(plain.crawls.erase(inside));
    }
  } else if (choice < 4) {
    world.set_elevation(cell.floor, plain.elevations[cell.floor] = random.between(-20'000, 20'000))
        .value();
  } else if (choice < 6) {
    for (auto& [id, way] : plain.ways) {
      if (way.cover == Cover::none) continue;
      way.cover = random.percent(50) ? Cover::open : Cover::shut;
      world.set_open(id, way.cover == Cover::open).value();
    }
  } else {
    Way way{cell, open_cell(), WayKind(random.below(8)), random.pick({0, 1, 5})};
    way.opening = random.pick({0, 0, 900});
    if (way.kind != WayKind::lift) {
      way.cover = Cover(random.below(3));
      way.length = random.pick({0, 0, 0, 15'000});
    }
    if (way.kind != WayKind::lift || way.from.floor != way.to.floor)
      plain.ways[world.add_way(way).value()] = way;
  }
}

void Scene::edit() {
  if (is_endless && chunks_.percent(35)) return edit_chunks();
  if (extras_.percent(50)) edit_extras();
  if (limits_.bodies && random.percent(50)) return edit_for_bodies();
  const int kind = random.below(limits_.plain ? 65 : 100);
  if (kind < 55) return edit_terrain();
  if (kind < 65) return edit_area();
  if (kind < 80) return edit_edge();
  if (kind < 88) return add_way();
  if (kind < 94) return plain.ways.empty() ? add_way() : remove_way();
  if (kind < 97)
    return plain.floors.size() > 1 && random.percent(60) ? remove_floor() : add_floor();
  const TerrainCost cost{Terrain(random.between(1, 3)), random.between(kind == 97 ? 0 : 1, 6)};
  world.set_cost(mover, cost.terrain, cost.cost).value();
  plain.mover.costs.push_back(cost);
}

}  // namespace gridwend::test
