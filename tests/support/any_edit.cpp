#include "tests/support/any_edit.hpp"

#include "gridwend/sight/sight.hpp"
#include "gridwend/world/cost_layer.hpp"
#include "tests/support/any_chunk.hpp"
#include "tests/support/scene.hpp"

namespace gridwend::test {
namespace {

template <class T>
T any_of_list(const std::vector<T>& values, Random& random) {
  return values.empty() ? T{} : values[random.below(values.size())];
}

void edit_cells(World& world, Random& random) {
  const Cell cell = any_position(world, random);
  if (world.is_endless(cell.floor) && random.percent(25))
    return edit_any_chunk(world, cell.floor, random);
  const Rect bounds = area_of(world, cell.floor);
  const int side = random.pick({1, 3, 20});
  const Rect area{cell.x, cell.y, std::min(side, bounds.x + bounds.width - cell.x),
                  std::min(side, bounds.y + bounds.height - cell.y)};
  const Cell beside = world.grid().wrapped(
      world.grid().neighbours(cell)[random.below(world.grid().directions().size())], bounds);
  const auto terrain = Terrain(random.pick({0, 0, 1, 1, 2, 7, 4'000}));
  const int choice = random.below(3);
  std::vector<int> values(std::size_t(area.width) * area.height);
  for (int& value : values) value = random.below(4);
  const Result<CostLayer> found = CostLayer::of(world, any_of_list(world.cost_layers(), random));
  const int extra = random.pick({0, 3, forbidden});
  switch (random.below(18)) {
    case 0: world.fill(area, terrain, cell.floor).ok(); break;
    case 1: world.paste(area, values, cell.floor).ok(); break;
    case 2: world.fill_crawl(area, choice != 0, cell.floor).ok(); break;
    case 3:
    case 4: world.set_edge(cell, beside, Edge(choice)).ok(); break;
    case 5:
      if (side == 1) {
        world.set_opacity(cell, Opacity(choice)).ok();
      } else if (terrain == Terrain::wall) {
        world.fill_opacity(area, Opacity(choice), cell.floor).ok();
      } else {
        world
            .paste_opacity(area, std::vector<std::uint8_t>(values.begin(), values.end()),
                           cell.floor)
            .ok();
      }
      break;
    case 6: world.set_edge_opacity(cell, beside, Opacity(choice)).ok(); break;
    case 7:
      world.set_terrain(std::vector<TerrainEdit>{{cell, terrain}, {beside}, {cell}}).ok();
      break;
    case 8: world.paste_heights(area, values, cell.floor).ok(); break;
    case 9: world.set_side_cost(cell, beside, 2 * choice).ok(); break;
    case 10: found&& CostLayer(*found).paste(area, values, cell.floor).ok(); break;
    case 11:
    case 12: found&& CostLayer(*found).fill(area, extra, cell.floor).ok(); break;
    default: world.set_terrain(cell, terrain).ok();
  }
}

void edit_ways(World& world, Random& random) {
  const Way way{any_position(world, random), any_position(world, random), WayKind(random.below(7)),
                random.pick({0, 1, 9}),      random.percent(20),          Cover(random.below(3))};
  const Cell third = any_position(world, random);
  const WayId old = any_of_list(world.ways(), random);
  const bool is_open = random.percent(50);
  switch (random.below(8)) {
    case 0:
    case 1: world.remove_way(old).ok(); break;
    case 2:
    case 3: world.set_open(old, is_open).ok(); break;
    case 4: world.add_lift({.stops = {way.from, way.to}, .shaft = {third}}).ok(); break;
    case 5: world.add_lift({.stops = {way.from, way.to, third}}).ok(); break;
    default: world.add_way(way).ok();
  }
}

void edit_whole(World& world, Random& random) {
  const int floor = any_position(world, random).floor;
  const MoverId mover = any_of_list(world.movers(), random);
  const auto terrain = Terrain(random.below(3));
  const int number = random.below(5);
  const Rect bounds{-2, 4, 2 * random.between(1, 20), 2 * random.between(1, 20)};
  Mover added{.footprint = square_footprint(random.between(1, 2)), .body = any_body(random)};
  if (number < 2) added.climbing = {.max_up = 2, .up_cost = number};
  const CostLayerId layer = any_of_list(world.cost_layers(), random);
  if (layer && number % 2 == 0) added.layers = {{layer, 2}};
  switch (random.below(11)) {
    case 0: world.set_terrain_opaque(terrain, number % 2 == 0); break;
    case 1: world.set_elevation(floor, number * 9'000).ok(); break;
    case 2: world.set_cost(mover, terrain, number).ok(); break;
    case 3: world.add_mover(added).ok(); break;
    case 4: world.remove_mover(mover).ok(); break;
    case 5: world.floors().size() > 1 && world.remove_floor(floor).ok(); break;
    case 6: world.cost_layers().size() < 3 && CostLayer::create(world).ok(); break;
    case 7: layer&& CostLayer::of(world, layer)->clear(number / 2).ok(); break;
    case 8: layer&& CostLayer::of(world, layer)->remove().ok(); break;
    default: world.floors().size() < 4 && world.add_floor(bounds, terrain).ok();
  }
}

class Facts {
 public:
  template <class... Values>
  void operator()(const Values&... values) {
    (add(values), ...);
  }

  std::vector<std::int64_t> list;

 private:
  template <class T>
  void add(const T& value) {
    list.push_back(std::int64_t(value));
  }
  void add(Cell cell) { (*this)(cell.x, cell.y, cell.floor); }
  template <class Tag>
  void add(Id<Tag> id) {
    (*this)(id.slot, id.generation);
  }
  template <class T>
  void add(const std::optional<T>& value) {
    value ? (*this)(1, *value) : (*this)(0);
  }
  template <class T>
  void add(const Result<T>& value) {
    value.ok() ? (*this)(1, *value) : (*this)(0);
  }
  template <class T>
  void add(const std::vector<T>& values) {
    add(values.size());
    for (const T& value : values) add(value);
  }
};

void add_floor_facts(Facts& facts, const World& world, int floor) {
  const Rect bounds = area_of(world, floor);
  const std::vector<MoverId> movers = world.movers();
  facts(floor, bounds.x, bounds.y, bounds.width, bounds.height, world.elevation(floor));
  std::vector<CostLayer> layers;
  for (const CostLayerId id : world.cost_layers())
    layers.push_back(CostLayer::of(const_cast<World&>(world), id).value());
  std::vector<Cell> cells;
  for (int i = 0; i < bounds.width * bounds.height; ++i) {
    const Cell cell{bounds.x + i % bounds.width, bounds.y + i / bounds.width, floor};
    if (world.contains(cell)) cells.push_back(cell);
  }
  for (const Cell cell : cells) {
    facts(world.terrain(cell), world.is_crawl(cell), world.is_opaque(cell), world.opacity(cell),
          world.height(cell));
    for (const CostLayer& layer : layers) facts(layer.at(cell));
    for (const MoverId mover : movers) facts(world.entry_cost(cell, mover));
    for (const Cell other : world.grid().neighbours(cell, bounds))
      facts(world.is_barred(cell, other), world.side_cost(cell, other),
            world.move_cost(cell, other, movers.back()));
  }
  if (cells.empty()) return;
  const Cell middle = cells[cells.size() / 2];
  Sight sight(world);
  sight.compute(middle, {.radius = 20}).value();
  for (const Cell cell : cells) facts(sight.is_visible(cell));
  for (const MoverId mover : movers) {
    Field field(world, mover);
    facts(field.compute(middle).ok(), field.work_done(), field.farthest());
    for (const Cell cell : cells) facts(field.cost(cell));
  }
}

}  // namespace

Cell any_position(const World& world, Random& random) {
  const int floor = any_of_list(world.floors(), random);
  const Rect bounds = area_of(world, floor);
  return {bounds.x + random.below(bounds.width), bounds.y + random.below(bounds.height), floor};
}

void make_any_edit(World& world, Random& random) {
  const int kind = random.below(100);
  (kind < 72 ? edit_cells : kind < 90 ? edit_ways : edit_whole)(world, random);
}

std::vector<std::int64_t> facts_of(const World& world) {
  Facts facts;
  facts(world.cost_layers(), world.default_mover(), world.is_terrain_opaque(Terrain::floor));
  for (const int floor : world.floors()) add_floor_facts(facts, world, floor);
  for (const MoverId mover : world.movers()) facts(mover, world.region_count(mover));
  for (const WayId id : world.ways()) {
    const Way way = *world.way(id);
    facts(id, way.from, way.to, way.kind, way.steps, way.one_way, way.cover, way.lift);
    for (const MoverId mover : world.movers()) facts(world.move_cost(way.from, way.to, mover));
  }
  for (const LiftId id : world.lifts()) facts(id, world.lift(id)->stops, world.lift(id)->shaft);
  return facts.list;
}

}  // namespace gridwend::test
