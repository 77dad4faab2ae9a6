// One seeded job through every room. It prints a hash that must be the same on every platform.
// workload.c and the Python tests do the same job, step for step.

#include "tests/determinism/workload.hpp"

#include <gridwend/gridwend.hpp>

namespace gridwend::test {
namespace {

constexpr int map_width = 96;
constexpr int map_height = 64;

class Workload {
 public:
  std::uint64_t run() {
    on_world(Layout::square, 1);
    on_world(Layout::hex_odd_r, 9);
    among_points();
    return hash_;
  }

 private:
  int below(int bound) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return int((state_ >> 33) % unsigned(bound));
  }

  void mix(std::int64_t value) { hash_ = (hash_ ^ std::uint64_t(value)) * 0x100000001B3; }
  void mix(Cell cell) { mix(cell.x + 1000 * cell.y + 1000000 * cell.floor); }
  template <class Item>
  void mix(const std::vector<Item>& items) {
    for (const Item& item : items) mix(item);
  }

  /// Never in a wall, since those are on odd rows.
  Cell open_cell() {
    const int x = below(map_width);
    return {x, 2 * below(map_height / 2)};
  }

  void on_world(Layout layout, int dearest) {
    std::vector<int> terrain(map_width * map_height);
    for (int& cost : terrain) cost = 1 + below(dearest);
    World world = World::from_array(terrain, map_width, map_height, {{layout}}).value();
    for (int wall = 0; wall < 30; ++wall) {
      const Cell end = open_cell();
      world.fill({end.x * 3 / 4, end.y + 1, 20, 1}, Terrain::wall).value();
    }
    fields(world);
    routes(world);
    sight_and_turns(world);
    crowd(world);
    chase(world);
  }

  void fields(World& world) {
    Field hunt(world);
    hunt.compute(open_cell()).value();
    world.fill({10, 31, 70, 1}, Terrain::wall).value();
    hunt.update().value();
    Field flee(world);
    flee.flee_from(hunt).value();
    std::vector<Cell> route;
    for (int i = 0; i < 20; ++i) {
      const Cell from = open_cell();
      mix(flee.cost(from).value_or(no_way));
      hunt.route(from, route);
      mix(route);
    }
  }

  void routes(const World& world) {
    Finder finder(world);
    Landmarks landmarks(world);
    landmarks.update().value();
    for (int i = 0; i < 40; ++i) {
      const Cell from = open_cell();
      const Path path =
          finder.find(from, open_cell(), {.landmarks = i % 2 == 0 ? nullptr : &landmarks}).value();
      mix(path.cost);
      mix(path.cells);
    }
  }

  void sight_and_turns(const World& world) {
    const Cell eye = open_cell();
    std::vector<Cell> cells;
    Geometry{world.grid()}.line(eye, open_cell(), cells).value();
    mix(cells);
    Sight sight(world);
    sight.compute(eye, {.radius = 20}).value();
    sight.visible_cells(cells);
    mix(cells);
    TurnSearch turns(world);
    const std::vector<TurnPosition> range = turns.range({eye, 12}).value();
    for (const TurnPosition& tile : range) {
      mix(tile.cell);
      mix(tile.moves_left);
    }
  }

  void crowd(const World& world) {
    Crowd agents(world);
    for (int x = 0; x < 40; ++x) agents.go_to(agents.add({x, 0}).value(), open_cell()).value();
    for (int step = 0; step < 30; ++step) {
      for (const AgentMove& move : agents.step()) mix(move.to);
    }
  }

  void chase(World& world) {
    world.add_floor({0, 0, 8, 8}).value();
    world.add_way({{4, 0}, {4, 4, 1}, WayKind::lift}).value();
    const MoverId orc = world.add_mover({.body = Body{}}).value();
    Pursuit pursuit = Pursuit::create(world).value();
    pursuit.move_party({1, 1, 1}).value();
    for (int x = 0; x < 4; ++x) pursuit.add({{x, 0}, orc}).value();
    for (int step = 0; step < 60; ++step) {
      pursuit.step(700).value();
      for (const HunterOrder& order : pursuit.orders()) {
        mix(order.cell);
        mix(order.height);
      }
    }
  }

  void among_points() {
    std::vector<Point> points(3000);
    for (Point& point : points) point = {float(below(100000)) / 1024, float(below(100000)) / 1024};
    const KdTree tree = KdTree::build(points).value();
    std::vector<std::uint32_t> ids;
    std::vector<KdTree::Hit> hits;
    for (int i = 0; i < 20; ++i) {
      tree.within(points[i], 6, ids).value();
      mix(ids);
      tree.nearest(points[i], 5, hits).value();
      for (const KdTree::Hit& hit : hits) mix(std::int64_t(hit.distance * 0x1p50) + hit.id);
    }
  }

  std::uint64_t state_ = 2027;
  std::uint64_t hash_ = 0xCBF29CE484222325;
};

}  // namespace

std::uint64_t hash_of_workload() { return Workload().run(); }

}  // namespace gridwend::test
