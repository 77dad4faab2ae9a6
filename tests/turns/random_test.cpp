#include <gtest/gtest.h>

#include "tests/support/printing.hpp"
#include "tests/support/scene.hpp"
#include "tests/turns/oracle.hpp"

namespace gridwend::test {
namespace {

/// A random unit and state of play on a random world, held by the library and by the oracle.
class Skirmish {
 public:
  Skirmish(std::uint64_t seed, const TurnRules& rules)
      : scene(seed, {.longest_side = 20}), layers_(scene.world), cells_(scene.plain.cells()) {
    options = {rules, &layers_};
    unit = {scene.open_cell(), random().pick({1, 2, 3, 3, 4, 6})};
    unit.mover = scene.mover;
    if (random().percent(40)) unit.moves_left = random().between(0, unit.move_rate + 3);
    unit.ignores_zones = random().percent(10);
    if (random().percent(10)) options.rules.turn_factor = random().pick({1, 7, 1 << 20});
    if (random().percent(15)) options.max_turns = random().between(1, 5);
    if (random().percent(30)) add_fog();
    if (hidden_.empty() && random().percent(20)) add_overlay();
    add_terrain();
    add_layers();
    if (random().percent(60)) add_occupants();
    if (random().percent(20)) add_rivers();
  }

  PlainTurns oracle() const { return {known_, tiles_, unit, options, zones_}; }
  bool has_fog() const { return !hidden_.empty(); }

  Scene scene;
  Unit unit;
  TurnOptions options;

 private:
  Random& random() { return scene.random; }

  /// The oracle gets a world in which the hidden tiles are bare floor.
  void add_fog() {
    if (scene.plain.mover.footprint.size() > 1) return;
    const int density = random().pick({5, 30});
    for (const Cell cell : cells_) {
      if (!random().percent(density)) continue;
      hidden_.insert(cell);
      known_.terrain(cell) = 1;
      layers_.set(TurnLayer::unknown, cell, 1).value();
    }
    const auto touches = [&](Cell a, Cell b) { return hidden_.contains(a) || hidden_.contains(b); };
    std::erase_if(known_.barred,
                  [&](const auto& edge) { return touches(edge.first, edge.second); });
    std::erase_if(known_.ways,
                  [&](const auto& way) { return touches(way.second.from, way.second.to); });
    if (options.rules.unknown == Guess::dearest) options.unknown_price = random().between(0, 5);
  }

  void add_overlay() {
    scene.add_overlay();
    options.overlay = known_.overlay = scene.plain.overlay;
  }

  int surcharge(Cell cell) const { return known_.entry(cell) - bare_.entry(cell); }

  void add_terrain() {
    const int guess = options.rules.unknown == Guess::impassable ? -1 : options.rules.whole_move;
    for (int terrain = 1; terrain <= 3 && random().percent(70); ++terrain) {
      unit.terrain.push_back({Terrain(terrain), random().pick({0, 1, 1, 2, 3, 5}),
                              random().pick({0, 0, 1, 4}), Behaviour::normal,
                              terrain == 3 && random().percent(30), random().percent(10)});
    }
    for (const Cell cell : cells_) {
      TileRules& tile = tiles_[cell] = {known_.entry(cell)};
      const auto terrain = std::size_t(known_.terrain(cell));
      if (hidden_.contains(cell)) {
        tile.price = options.unknown_price.value_or(guess);
      } else if (terrain >= 1 && terrain <= unit.terrain.size()) {
        const TerrainRules& rules = unit.terrain[terrain - 1];
        tile.price = rules.price.value_or(0) + surcharge(cell);
        tile.extra_cost = rules.extra_cost;
        tile.dangerous = rules.dangerous;
        if (rules.no_zone) zoneless_.insert(cell);
      }
    }
  }

  template <class Field>
  void scatter(TurnLayer layer, Field TileRules::*field, int percent,
               std::initializer_list<int> values) {
    for (const Cell cell : cells_) {
      if (!random().percent(percent)) continue;
      const int value = random().pick(values);
      layers_.set(layer, cell, value).value();
      const bool is_price = layer == TurnLayer::price && value >= 0;
      if (!hidden_.contains(cell))
        tiles_[cell].*field = Field(value + (is_price ? surcharge(cell) : 0));
    }
  }

  void add_layers() {
    const int cheapest = random().below(2);
    if (random().percent(60)) {
      scatter(TurnLayer::price, &TileRules::price, 90, {-1, cheapest, 1, 1, 1, 2, 2, 3, 4, 9});
    }
    if (random().percent(50)) {
      const int heavy = random().pick({3, 20'000, 40'000'000});
      scatter(TurnLayer::extra_cost, &TileRules::extra_cost, 60, {0, 1, 2, 7, heavy});
    }
    if (random().percent(30))
      scatter(TurnLayer::behaviour, &TileRules::behaviour, 15, {1, 2, 3, 3});
    if (random().percent(30)) scatter(TurnLayer::dangerous, &TileRules::dangerous, 30, {1});
    if (random().percent(25)) {
      unit.fuel = random().between(1, 3);
      unit.fuel_left = random().between(1, unit.fuel);
      scatter(TurnLayer::reserve, &TileRules::reserve, 40, {-1, 0, 0, 0, 0, 2, 3});
    }
  }

  void add_occupants() {
    if (random().percent(30)) options.attack_price = random().between(0, 3);
    for (std::size_t count = cells_.size() / 15; count > 0; --count) {
      options.occupants.push_back(
          {scene.any_cell(), Side(random().below(2)), random().percent(90)});
    }
    std::map<Cell, Side> holders;
    for (const auto& [cell, side, has_zone] : options.occupants) {
      if (hidden_.contains(cell)) continue;
      for (const Offset part : known_.mover.footprint) {
        const Cell position = known_.moved(cell, {-part.x, -part.y});
        if (known_.has(position)) holders[position] = std::max(holders[position], side);
      }
      if (side == Side::enemy && has_zone && !zoneless_.contains(cell)) add_zone(cell);
    }
    for (const auto& [cell, side] : holders) occupy(tiles_[cell], side);
  }

  void add_zone(Cell enemy) {
    std::vector<Offset> around = known_.sides();
    if (known_.grid.is_eight_way())
      around.insert(around.end(), {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}});
    around.push_back({0, 0});
    std::set<Cell>& zone = zones_.emplace_back();
    for (const Offset offset : around) {
      const Cell cell = known_.moved(enemy, offset);
      if (!known_.has(cell) || hidden_.contains(cell) || zoneless_.contains(cell)) continue;
      zone.insert(cell);
      tiles_[cell].zone = Zone::controlled;
    }
  }

  void occupy(TileRules& tile, Side side) const {
    if (tile.zone == Zone::controlled) tile.zone = Zone::occupied;
    if (tile.behaviour == Behaviour::dont_enter) return;
    if (side == Side::enemy) {
      tile.behaviour = options.attack_price ? Behaviour::dont_leave : Behaviour::dont_enter;
      if (tile.price >= 0) tile.price = options.attack_price.value_or(0);
    } else if (options.rules.friends == Behaviour::dont_stop) {
      tile.behaviour =
          tile.behaviour == Behaviour::dont_leave ? Behaviour::dont_enter : Behaviour::dont_stop;
    }
  }

  void add_rivers() {
    options.step = [](Cell from, Cell to, int price) {
      const int choices[] = {price, price, price, 0, 1, 1, forbidden, price / 2 + 2};
      return choices[Random(from.x * 7 + from.y * 131 + to.x * 4'099 + to.y * 65'537).below(8)];
    };
  }

  TurnLayers layers_;
  std::vector<Cell> cells_;
  PlainWorld bare_ = scene.plain;
  PlainWorld known_ = scene.plain;
  std::set<Cell> hidden_;
  std::set<Cell> zoneless_;
  std::map<Cell, TileRules> tiles_;
  std::vector<std::set<Cell>> zones_;
};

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
  for (int round = 0; round < 4; ++round) {
    std::vector<Cell> goals(game.scene.random.pick({1, 1, 3}));
    std::int64_t least = never;
    for (Cell& goal : goals) {
      goal = round == 0 ? game.scene.any_cell()
                        : std::next(best.begin(), game.scene.random.below(best.size()))->first;
      if (best.contains(goal)) least = std::min(least, best.at(goal));
    }
    const TurnPath path = search.path(game.unit, goals, game.options).value();
    const bool is_found = path.status == TurnStatus::found;
    ASSERT_EQ(is_found ? path.steps.back().combined_cost : never, least);
    if (!is_found) continue;
    ASSERT_TRUE(oracle.allows(path)) << describe(path);
    ASSERT_EQ(TurnSearch(game.scene.world).path(game.unit, goals, game.options).value(), path);
    if (game.has_fog()) continue;
    const TurnPath walked = search.walk(game.unit, path, game.options).value();
    ASSERT_TRUE(oracle.allows(walked));
    ASSERT_EQ(walked.status,
              path.steps.back().arrival_turn == 1 ? TurnStatus::found : TurnStatus::out_of_moves);
  }
}

class EachPreset : public testing::TestWithParam<int> {};

TEST_P(EachPreset, AgreesWithAnExhaustiveSearch) {
  const TurnRules presets[] = {freeciv_rules(), wesnoth_rules(), civilization5_rules(2)};
  constexpr int worlds = 600;
  std::size_t tiles = 0;
  for (int seed = GetParam() * worlds; seed < (GetParam() + 1) * worlds; ++seed) {
    SCOPED_TRACE(seed);
    Skirmish game(seed, presets[GetParam()]);
    const PlainTurns oracle = game.oracle();
    TurnSearch search(game.scene.world);
    const Costs best = oracle.best_costs(game.options.max_turns, false);
    ASSERT_TRUE(agree(costs_in_order(search.explore(game.unit, game.options).value()), best));
    for (const auto& [cell, cost] : best) {
      if (tiles++ % 16 != 0) continue;
      const TurnPath path = search.path_to(cell);
      ASSERT_TRUE(oracle.allows(path)) << describe(path);
      ASSERT_EQ(path.steps.back().combined_cost, cost);
    }
    ASSERT_EQ(costs_in_order(search.range(game.unit, game.options).value()),
              oracle.best_costs(game.options.max_turns.value_or(1), true));
    ASSERT_NO_FATAL_FAILURE(check_goals(game, oracle, best, search));
  }
  EXPECT_GT(tiles, std::size_t{30} * worlds);
}

INSTANTIATE_TEST_SUITE_P(Turns, EachPreset, testing::Range(0, 3));

/// Large bodies too: the same seed gives the same world, which is then changed under the fog.
TEST(Turns, NoAnswerDependsOnWhatFogHides) {
  for (int seed = 0; seed < 150; ++seed) {
    const auto answers = [seed](int secret) {
      Scene scene(seed, {.longest_side = 20});
      const Unit unit{.cell = scene.open_cell(), .move_rate = 4, .mover = scene.mover};
      const Cell goal = scene.open_cell();
      TurnLayers layers(scene.world);
      TurnOptions options{civilization5_rules(), &layers};
      options.is_known = [](Cell cell) { return Random(cell.x * 99 + cell.y).percent(75); };
      Random random(secret);
      std::vector<Unit> enemies{{.cell = goal, .move_rate = 2, .mover = scene.mover}};
      // Which layers a game uses is no secret.
      for (const TurnLayer layer : {TurnLayer::price, TurnLayer::extra_cost})
        layers.set(layer, goal, 1).value();
      for (const Cell cell : scene.plain.cells()) {
        if (options.is_known(cell)) continue;
        scene.world.set_terrain(cell, Terrain(random.below(4))).value();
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

/// The believed moves are worked out apart from the world's, so the two must be held together.
TEST(Turns, FogOverBareFloorChangesNothing) {
  for (int seed = 0; seed < 200; ++seed) {
    Scene scene(seed, {.longest_side = 20});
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
