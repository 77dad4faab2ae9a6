// Fields and routes on the Moving AI maps.

#include "tests/support/public_maps.hpp"

#include "gridwend/io.hpp"
#include "tests/field/checks.hpp"
#include "tests/support/targets.hpp"

namespace gridwend::test {
namespace {

// Sanitized code is too slow for every query; the optimised build runs them all.
#ifdef NDEBUG
constexpr std::size_t query_stride = 1;
#else
constexpr std::size_t query_stride = 97;
#endif

INSTANTIATE_TEST_SUITE_P(MovingAi, PublicMap, PublicMap::names());

TEST_P(PublicMap, FieldsEqualPlainDijkstra) {
  const World world = load_map(file(".map")).value();
  const PlainWorld plain = read_plainly();
  if (query_stride > 1 && plain.floors.at(0).terrain.size() > 300'000)
    GTEST_SKIP() << "too large for the sanitized oracle";
  const Cell goal = read_scenario(file(".map.scen"))->queries.back().to;
  const PlainCosts expected = plain_dijkstra(plain, {{goal}}, Flow::towards);
  const std::vector<Cell> cells = plain.cells();
  for_each_target([&](const char* target) {
    Field field(world);
    field.compute(goal).value();
    EXPECT_TRUE(has_costs(field, cells, expected)) << target;
  });
}

/// Walks the route under the rules: -1 if a step is not allowed.
Cost walk(const PlainWorld::Floor& floor, const std::vector<Cell>& cells) {
  const auto is_open = [&](int x, int y) {
    return floor.bounds.contains({x, y}) && floor.terrain[y * floor.bounds.width + x] != 0;
  };
  Cost cost = 0;
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const Cell from = cells[i - 1];
    const Cell to = cells[i];
    const bool is_diagonal = from.x != to.x && from.y != to.y;
    if (std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)) != 1 || !is_open(to.x, to.y) ||
        (is_diagonal && !(is_open(from.x, to.y) && is_open(to.x, from.y)))) {
      return -1;
    }
    cost += is_diagonal ? 99 : 70;
  }
  return cost;
}

TEST_P(PublicMap, EveryScenarioRouteHasTheRightLength) {
  const World world = load_map(file(".map")).value();
  const PlainWorld plain = read_plainly();
  const Scenario scenario = read_scenario(file(".map.scen")).value();
  Finder finder(world);
  Field field(world);
  Landmarks landmarks(world);
  landmarks.update(query_stride > 1 ? 2'000'000 : no_budget).value();
  for (std::size_t i = 0; i < scenario.queries.size(); i += query_stride) {
    const ScenarioQuery& query = scenario.queries[i];
    double length = query.length;
    if (GetParam() == std::string("battleground")) {  // Some of its lengths are wrong; the test
                                                      // above vouches for the field.
      field.compute(query.from, {Flow::outward}).value();
      length = field.cost(query.to).value_or(-70) / 70.0;
    }
    for (const Landmarks* prepared : {static_cast<Landmarks*>(nullptr), &landmarks}) {
      const Path path = finder.find(query.from, query.to, {.landmarks = prepared}).value();
      ASSERT_EQ(path.status, length < 0 ? PathStatus::unreachable : PathStatus::found)
          << "line " << query.line;
      if (length < 0) continue;
      ASSERT_NEAR(path.cost / 70.0, length, 0.006 + 1e-4 * length) << "line " << query.line;
      ASSERT_EQ(walk(plain.floors.at(0), path.cells), path.cost) << "line " << query.line;
      ASSERT_TRUE(path.cells.front() == query.from && path.cells.back() == query.to)
          << "line " << query.line;
    }
  }
}

}  // namespace
}  // namespace gridwend::test
