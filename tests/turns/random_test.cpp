#include <gtest/gtest.h>

#include "tests/support/printing.hpp"
#include "tests/turns/skirmish.hpp"

namespace gridwend::test {
namespace {

using Costs = std::map<Cell, std::int64_t>;

template <class Tiles>
Costs costs_in_order(Tiles&& tiles) {
  Costs costs;
  std::int64_t last = 0;
  for (const TurnPosition& tile : tiles) {
    EXPECT_LE(std::exchange(last, tile.combined_cost), tile.combined_cost);
    EXPECT_TRUE(costs.emplace(tile.cell, tile.combined_cost).second) << "reported twice";
  }
  return costs;
}

testing::AssertionResult agree(const Costs& ours, const Costs& best) {
  const auto [left, right] = std::mismatch(ours.begin(), ours.end(), best.begin(), best.end());
  if (left == ours.end() && right == best.end()) return testing::AssertionSuccess();
  testing::AssertionResult failure = testing::AssertionFailure();
  if (left != ours.end()) failure << "we have " << testing::PrintToString(*left);
  if (right != best.end()) failure << "; the oracle has " << testing::PrintToString(*right);
  return failure;
}

std::string describe(const TurnPath& path) {
  std::ostringstream text;
  for (const TurnStep& step : path.steps) {
    text << to_string(step.cell) << " turn " << step.arrival_turn << ", " << step.moves_left
         << " left, fuel " << step.fuel_left << (step.is_wait ? ", waits" : "") << '\n';
  }
  return text.str();
}

void check_goals(Skirmish& game, const PlainTurns& oracle, const Costs& best, TurnSearch& search) {
  Random& random = game.scene.random;
  for (int round = 0; round < 4; ++round) {
    TurnOptions options = game.options;
    options.approach = Approach(round < 2 ? 0 : random.below(3));
    std::vector<Cell> goals(random.pick({1, 1, 3}));
    for (Cell& goal : goals) {
      goal = round == 0 ? game.scene.any_cell()
                        : std::next(best.begin(), random.below(best.size()))->first;
    }
    if (round == 1 && !options.occupants.empty()) goals[0] = game.nearest_occupant();
    std::int64_t least = never;
    for (const auto& [cell, cost] : best) {
      if (cost < least && game.has_reached(cell, goals, options.approach)) least = cost;
    }
    const auto cost_of = [](const TurnPath& path) {
      return path.status == TurnStatus::found ? path.steps.back().combined_cost : never;
    };
    const TurnPath path = search.path(game.unit, goals, options).value();
    ASSERT_EQ(cost_of(path), least);
    const auto is_goal = [&](Cell cell) { return std::ranges::count(goals, cell) != 0; };
    if (goals.size() == 1) {
      ASSERT_EQ(cost_of(search.path(game.unit, is_goal, options).value()), least);
      const auto arrival =
          search.arrivals(std::vector{game.unit, game.unit}, goals[0], options).value()[1];
      ASSERT_EQ(arrival ? arrival->combined_cost : never, least);
    }
    options.budget = 20;
    TurnSearch other(game.scene.world);
    TurnPath sliced = other.path(game.unit, goals, options).value();
    while (sliced.status == TurnStatus::budget_spent) other.resume(sliced, 20).value();
    ASSERT_EQ(sliced, path);
    if (least == never) continue;

    ASSERT_TRUE(oracle.allows(path)) << describe(path);
    if (game.hides_anything()) continue;
    const TurnPath walked = search.walk(game.unit, path, game.options).value();
    ASSERT_TRUE(oracle.allows(walked)) << describe(walked);
    ASSERT_EQ(walked.status,
              path.steps.back().arrival_turn == 1 ? TurnStatus::found : TurnStatus::out_of_moves)
        << describe(path);
  }
}

void check_attacks(Skirmish& game, TurnSearch& search) {
  const int turns = game.options.max_turns.value_or(1);
  const auto anywhere = [](Cell) { return true; };
  const std::vector<TurnPosition> tiles =
      search.attack_tiles(game.unit, anywhere, game.options).value();
  ASSERT_TRUE(agree(
      costs_in_order(tiles),
      game.oracle(game.unit, Side::enemy, false).best_costs(turns, PlainTurns::attack_tiles)));
  for (const TurnPosition& tile : tiles)
    ASSERT_EQ(TurnPosition(search.path_to(tile.cell).steps.back()), tile);

  std::vector<Unit> enemies(2, game.unit);
  enemies[1].cell = game.scene.open_cell();
  const bool is_choosy = game.scene.random.percent(30);
  const auto can_hit = [&](Cell from, Cell to) {
    return !is_choosy || (from.x + 2 * to.y) % 3 != 0;
  };
  Costs expected;
  std::map<std::pair<Cell, int>, Costs> stops;
  for (int i = 0; i < 2; ++i) {
    Random& random = game.scene.random;
    Unit& enemy = enemies[i];
    enemy.attack_range = random.pick({0, 1, 1, 2, 3, 3});
    if (random.percent(30)) enemy.min_attack_range = random.between(0, enemy.attack_range);
    if (random.percent(30))
      enemy.attack_sight = {
          .radius = 3, .block_diagonal_gaps = random.percent(50), .eye_height = random.below(2)};
    for (const auto& [cell, costs] : game.threatened_by(enemy, can_hit)) {
      ++expected[cell];
      stops[{cell, i}] = costs;
    }
  }
  const std::vector<Strike> strikes = (is_choosy ? search.strikes(enemies, can_hit, game.options)
                                                 : search.strikes(enemies, game.options))
                                          .value();
  ASSERT_EQ(strikes.size(), stops.size());
  for (auto strike = strikes.begin(); const auto& [who, costs] : stops) {
    ASSERT_EQ(std::pair(strike->cell, strike->enemy), who);
    ASSERT_TRUE(costs.contains(strike->position));
    for (const auto& [stop, cost] : costs) ASSERT_LE(costs.at(strike->position), cost);
    ++strike;
  }
  Costs found;
  for (const Threat& threat : (is_choosy ? search.threats(enemies, can_hit, game.options)
                                         : search.threats(enemies, game.options))
                                  .value())
    found[threat.cell] = threat.attackers;
  ASSERT_TRUE(agree(found, expected));
}

class EachPreset : public testing::TestWithParam<int> {};

TEST_P(EachPreset, AgreesWithAnExhaustiveSearch) {
  const TurnRules presets[] = {freeciv_rules(), wesnoth_rules(), civilization5_rules(2),
                               fire_emblem_rules()};
  constexpr int worlds = 300;
  std::size_t tiles = 0;
  for (int seed = GetParam() * worlds; seed < (GetParam() + 1) * worlds; ++seed) {
    SCOPED_TRACE(seed);
    // The last rounds mix each preset with alternating diagonals.
    const bool alternates = GetParam() >= 4;
    TurnRules rules = presets[alternates ? seed % 4 : GetParam()];
    rules.alternating_diagonals = alternates;
    Skirmish game(seed, rules);
    const PlainTurns oracle = game.oracle(game.unit, Side::enemy, true);
    TurnSearch search(game.scene.world);
    const Costs best = oracle.best_costs(game.options.max_turns);
    ASSERT_TRUE(agree(costs_in_order(search.explore(game.unit, game.options).value()), best));
    for (const auto& [cell, cost] : best) {
      if (tiles++ % 16 != 0) continue;
      const TurnPath path = search.path_to(cell);
      ASSERT_TRUE(oracle.allows(path)) << describe(path);
      ASSERT_EQ(path.steps.back().combined_cost, cost);
    }
    ASSERT_TRUE(
        agree(costs_in_order(search.range(game.unit, game.options).value()),
              oracle.best_costs(game.options.max_turns.value_or(1), PlainTurns::also_passed)));
    ASSERT_NO_FATAL_FAILURE(check_goals(game, oracle, best, search));
    ASSERT_NO_FATAL_FAILURE(check_attacks(game, search));
  }
  EXPECT_GT(tiles, std::size_t{20} * worlds);
}

INSTANTIATE_TEST_SUITE_P(Turns, EachPreset, testing::Range(0, 6));

/// A search by time reads ahead once it has grown. The search by cost, which a `tile` callback
/// brings about, has none of its short cuts.
TEST(Turns, ALargeSearchByTimeAgreesWithTheSearchByCost) {
  for (int seed = 0; seed < 120; ++seed) {
    Scene scene(seed, {.longest_side = 90});
    Random& random = scene.random;
    Unit unit{
        .cell = scene.open_cell(), .move_rate = random.pick({2, 6, 13}), .mover = scene.mover};
    for (int terrain = 1; terrain <= 3 && random.percent(60); ++terrain) {
      TerrainRules& rules = unit.terrain.emplace_back(TerrainRules{Terrain(terrain)});
      if (random.percent(70)) rules.price = random.between(0, 5);
      rules.extra_cost = seed % 3 == 0 ? random.below(5) : 0;
      rules.dangerous = terrain > 1 && random.percent(30);
    }
    TurnOptions options{seed % 2 == 0 ? freeciv_rules() : wesnoth_rules()};
    TurnSearch search(scene.world);
    const Costs by_time = costs_in_order(search.explore(unit, options).value());
    const auto& [cell, cost] = *by_time.rbegin();
    ASSERT_EQ(search.path_to(cell).steps.back().combined_cost, cost) << "seed " << seed;
    options.tile = [](Cell, TileRules&) {};
    ASSERT_TRUE(agree(by_time, costs_in_order(search.explore(unit, options).value())))
        << "seed " << seed;
  }
}

/// The same seed gives the same world, which is then changed under the fog.
TEST(Turns, NoAnswerDependsOnWhatFogHides) {
  for (int seed = 0; seed < 150; ++seed) {
    const auto answers = [seed](int secret) {
      Scene scene(seed, {.longest_side = 20});
      const Unit unit{.cell = scene.open_cell(), .move_rate = 4, .mover = scene.mover};
      const Cell goal = scene.open_cell();
      TurnLayers layers(scene.world);
      TurnOptions options{civilization5_rules(), &layers};
      options.attack_price = 1;
      options.is_known = [](Cell cell) { return Random(cell.x * 99LL + cell.y).percent(75); };
      Random random(secret);
      std::vector<Unit> enemies{{.cell = goal, .move_rate = 2, .mover = scene.mover}};
      enemies[0].attack_range = 4;
      enemies[0].attack_sight = {.block_diagonal_gaps = true, .eye_height = seed % 2};
      // Which layers a game uses is no secret.
      for (const TurnLayer layer : {TurnLayer::price, TurnLayer::extra_cost})
        layers.set(layer, goal, 1).value();
      for (const Cell cell : scene.plain.cells()) {
        if (options.is_known(cell)) continue;
        scene.world.set_terrain(cell, Terrain(random.below(4))).value();
        scene.world.set_height(cell, random.below(4)).value();
        layers.set(TurnLayer(random.below(6)), cell, random.below(2)).value();
        const Cell beside = scene.plain.moved(cell, {1, 0});
        if (beside != cell && scene.plain.has(beside)) {
          scene.world.set_edge(cell, beside, Edge(random.below(3))).value();
        }
        if (!random.percent(10)) continue;
        options.occupants.push_back({cell, Side(random.below(2))});
        enemies.push_back({cell, 3});
        scene.world.add_way({cell, goal}).value();
      }
      TurnSearch search(scene.world);
      return std::tuple{search.range(unit, options).value(), search.outline(),
                        search.path(unit, goal, options).value(),
                        search.threats(enemies, options).value()};
    };
    ASSERT_TRUE(answers(1) == answers(2)) << "seed " << seed;
  }
}

TEST(Turns, FogOverBareFloorChangesNothing) {
  for (int seed = 0; seed < 200; ++seed) {
    Scene scene(seed, {.longest_side = 20, .extras = false});
    const Cell hidden = scene.any_cell();
    scene.world.set_terrain(hidden, Terrain::floor).value();
    for (const Offset side : scene.plain.sides()) {
      const Cell beside = scene.plain.moved(hidden, side);
      if (beside == hidden || !scene.plain.has(beside)) continue;
      scene.world.set_edge(hidden, beside, Edge::open).value();
    }
    for (const WayId way : scene.world.ways()) scene.world.remove_way(way).value();
    const Unit unit{.cell = hidden, .move_rate = 3, .mover = scene.mover};
    TurnOptions options{.step = [](Cell, Cell, int) { return 1; }};
    TurnSearch search(scene.world);
    const Costs clear = costs_in_order(search.explore(unit, options).value());
    options.is_known = [&](Cell cell) { return cell != hidden; };
    ASSERT_EQ(costs_in_order(search.explore(unit, options).value()), clear) << "seed " << seed;
  }
}

}  // namespace
}  // namespace gridwend::test
