#include <array>

#include "bench/harness.hpp"
#include "bench/maps.hpp"
#include "bench/turns_baseline.hpp"
#include "gridwend/turns/turn_search.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

constexpr int width = 200;
constexpr int height = 100;
constexpr int turns = 8;

/// A strategy map. Terrain 0 is sea, and the others index `prices` from 1.
struct Land {
  std::string name;
  std::vector<int> prices;
  int move_rate = 0;
  int patch = 1;  ///< The side of the squares in which terrain is alike.
  int sea_percent = 0;
};

std::vector<int> scatter(int seed, int patch, const std::function<int(test::Random&)>& pick) {
  std::vector<int> values(width * height);
  for (int i = 0; i < width * height; ++i) {
    test::Random random(seed * 100'003 + i / width / patch * width + i % width / patch);
    values[i] = pick(random);
  }
  return values;
}

/// One land, set up for both searches.
class Contest {
 public:
  explicit Contest(const Land& land)
      : land_(land),
        map_(make_map(land)),
        world_(map_.world({.corners = Corners::always})),
        all_starts_(spread_cells(map_, 4 * (turns + 1))),
        search_(world_) {}

  Row plain() { return time("no extra cost", unit(), {}, peer(), Agreement::equal); }

  Row plain_as_array() {
    reads_whole_ = true;
    return time("no extra cost, as an array", unit(), {}, peer(), Agreement::equal);
  }

  Row extra_against_heap() {
    uses_heap_ = true;
    Row row = extra_by_tile();
    row.name += ", against the heap";
    return row;
  }

  Row extra_by_terrain() {
    Unit walker = unit();
    for (TerrainRules& rules : walker.terrain) rules.extra_cost = int(rules.terrain) * 5 % 7;
    std::vector<int> extra_costs(map_.costs.begin(), map_.costs.end());
    for (int& extra : extra_costs) extra = extra * 5 % 7;
    return time("extra cost by terrain", walker, {}, peer(extra_costs), Agreement::no_dearer);
  }

  Row extra_by_tile() {
    const std::vector<int> risk =
        scatter(2, 1, [](test::Random& random) { return random.percent(30) * random.below(20); });
    TurnLayers layers(world_);
    layers.assign(TurnLayer::extra_cost, risk).value();
    return time("extra cost by tile", unit(), {.layers = &layers}, peer(risk),
                Agreement::no_dearer);
  }

  Row danger() {
    const std::vector<int> deeps =
        scatter(3, 2, [](test::Random& random) { return int(random.percent(25)); });
    TurnLayers layers(world_);
    layers.assign(TurnLayer::dangerous, deeps).value();
    for (const Cell start : all_starts_) layers.set(TurnLayer::dangerous, start, 0).value();
    return time("danger", unit(), {.layers = &layers}, peer(), Agreement::none);
  }

  /// An aircraft pays one move for any tile.
  Row fuel_in_the_air() {
    Unit flier = unit();
    for (TerrainRules& rules : flier.terrain) rules.price = 3;
    flier.move_rate = 3 * (land_.move_rate / 2 + 7);
    flier.fuel = 2;
    return time_with_bases("fuel in the air", flier, 3, 150);
  }

  Row fuel_on_the_ground() {
    Unit tank = unit();
    tank.move_rate = 2 * land_.move_rate + 6;
    tank.fuel = 4;
    return time_with_bases("fuel on the ground", tank, land_.prices.front(), 200);
  }

  Row roads_by_callback() {
    const std::vector<int> roads =
        scatter(4, 1, [](test::Random& random) { return int(random.percent(30)); });
    OneLabelSearch baseline = peer();
    std::vector<std::uint8_t> bordered(baseline.size());
    for (int i = 0; i < width * height; ++i)
      bordered[baseline.tile({i % width, i / width})] = roads[i];
    const auto price_of = [&](int from, int to, int price) {
      return (bordered[from] & bordered[to]) != 0 ? 1 : price;
    };
    const auto step = [&](Cell from, Cell to, int price) {
      return (roads[from.y * width + from.x] & roads[to.y * width + to.x]) != 0 ? 1 : price;
    };
    return time("roads by callback", unit(), {.step = step}, std::move(baseline), Agreement::equal,
                price_of);
  }

 private:
  /// How our costs must compare with the peer's, which knows nothing of danger or fuel.
  enum class Agreement { equal, no_dearer, none };

  static Map make_map(const Land& land) {
    const std::vector<int> terrain = scatter(1, land.patch, [&](test::Random& random) {
      return random.percent(land.sea_percent) ? 0 : 1 + random.below(land.prices.size());
    });
    return {land.name, width, height, {terrain.begin(), terrain.end()}};
  }

  Unit unit() const {
    Unit made{.move_rate = land_.move_rate};
    for (const int price : land_.prices) {
      made.terrain.push_back({Terrain(made.terrain.size() + 1), price});
    }
    return made;
  }

  OneLabelSearch peer(const std::vector<int>& extra_costs = {}) const {
    std::vector<int> prices(map_.costs.begin(), map_.costs.end());
    for (int& price : prices) price = price == 0 ? 0 : land_.prices[price - 1];
    return {width, prices, extra_costs};
  }

  Row time_with_bases(const std::string& what, const Unit& walker, int step_price, int count) {
    std::vector<Cell> bases = spread_cells(map_, count - int(all_starts_.size()));
    bases.insert(bases.end(), all_starts_.begin(), all_starts_.end());
    std::vector<int> reserves(width * height, width * step_price);
    for (int i = 0; i < width * height; ++i) {
      for (const Cell base : bases) {
        const int steps = std::max(std::abs(base.x - i % width), std::abs(base.y - i / width));
        reserves[i] = std::min(reserves[i], steps * step_price);
      }
    }
    TurnLayers layers(world_);
    layers.assign(TurnLayer::reserve, reserves).value();
    return time(what, walker, {.layers = &layers}, peer(), Agreement::none);
  }

  /// Each side's time is shared among the tiles that it reports. `price_of` is the peer's, if any.
  template <class... Price>
  Row time(const std::string& what, Unit walker, const TurnOptions& options,
           OneLabelSearch baseline, Agreement agreement, Price... price_of) {
    std::vector<Cell> starts;
    std::array<double, 2> tiles{};
    const auto prepare = [&](int turn) {
      starts = share_for(turn, turns, all_starts_);
      if (turn == 1) tiles = {};
    };
    const auto theirs = [&] {
      int count = 0;
      const auto visit = [&](const auto& at) { keep(at), ++count; };
      for (const Cell start : starts) {
        uses_heap_ ? baseline.run_by_heap(start, land_.move_rate, visit)
                   : baseline.run(start, land_.move_rate, price_of..., visit);
      }
      tiles[0] += count;
    };
    const auto ours = [&] {
      int count = 0;
      for (const Cell start : starts) {
        walker.cell = start;
        TurnTiles found = search_.explore(walker, options).value();
        if (reads_whole_) {
          found.read(array_).value();
          count += int(array_.size());
        } else {
          for (const TurnPosition& at : found) keep(at), ++count;
        }
      }
      tiles[1] += count;
    };
    const std::vector<double> times = race_fresh(turns, prepare, {theirs, ours});
    require_agreement(agreement == Agreement::none ? 2 * tiles[1] > tiles[0] : tiles[1] == tiles[0],
                      land_.name + ": tiles reached with " + what);

    if (agreement != Agreement::none) {
      std::vector<std::int64_t> costs(baseline.size(), -1);
      baseline.run(walker.cell, land_.move_rate, price_of..., [&](const auto& at) {
        costs[at.tile] = at.move_cost * 65'536LL + at.extra_cost * land_.move_rate;
      });
      for (const TurnPosition& at : search_.explore(walker, options).value()) {
        const std::int64_t lead = costs[baseline.tile(at.cell)] - at.combined_cost;
        require_agreement(agreement == Agreement::equal ? lead == 0 : lead >= 0,
                          land_.name + " at " + to_string(at.cell));
      }
    }
    return {"turns, " + what + ", " + land_.name, times[0] * turns / tiles[0],
            times[1] * turns / tiles[1], "ns/tile"};
  }

  Land land_;
  Map map_;
  World world_;
  std::vector<Cell> all_starts_;
  TurnSearch search_;
  std::vector<TurnPosition> array_;
  bool reads_whole_ = false;
  bool uses_heap_ = false;
};

/// The same ranges of 5 moves on a 30x20 hex map, and on that map repeated to 4096x4096.
/// The large map is asked in one district, and then all over, which takes it out of the cache.
void range_by_map_size(Report& report) {
  const auto make = [](int columns, int rows) {
    std::vector<std::uint8_t> costs(std::size_t(columns) * rows);
    for (std::size_t i = 0; i < costs.size(); ++i) {
      costs[i] = test::Random(i / columns % 20 * 30 + i % columns % 30).pick({1, 1, 1, 1, 2, 3});
    }
    return World::from_array(costs, columns, rows, {{.layout = Layout::hex_odd_r}}).value();
  };
  const World worlds[] = {make(30, 20), make(4096, 4096)};
  TurnSearch searches[] = {TurnSearch(worlds[0]), TurnSearch(worlds[1])};
  constexpr int queries = 2'000;
  std::size_t tiles[2] = {};
  int turn = 0;
  const auto ask = [&](int size, bool roams) {
    test::Random random(turn);
    const TurnOptions options{.rules = wesnoth_rules()};
    tiles[size] = 0;
    for (int i = 0; i < queries; ++i) {
      const Offset anywhere{30 * random.below(136), 20 * random.below(204)};
      const Offset district = roams ? anywhere : Offset{1920, 2000};
      const Cell start{random.between(5, 24) + size * district.x,
                       random.between(5, 14) + size * district.y};
      tiles[size] += searches[size].range({start, 5}, options)->size();
    }
  };
  const std::vector<double> times =
      race_fresh(3 * turns, [&](int next) { turn = next; },
                 {[&] { ask(0, false); }, [&] { ask(1, false); }, [&] { ask(1, true); }});
  require_agreement(tiles[0] == tiles[1], "ranges on the small and the large map");
  const std::string name = "turns, range of 5: 30x20 against 4096x4096";
  report.push_back({name + ", all over", times[0] / queries, times[2] / queries, "ns/range"});
  report.push_back({name, times[0] / queries, times[1] / queries, "ns/range", 1 / 1.2});
}

void run(Report& report) {
  const Land lands[] = {{"infantry", {3, 3, 3, 6, 6, 9}, 3, 1, 10},
                        {"cavalry", {1, 3, 3, 3, 6, 9}, 6, 1, 10},
                        {"continents", {1, 3, 3, 6, 9}, 9, 4, 25},
                        {"sixths", {2, 6, 6, 12, 18}, 12, 2, 15},
                        {"open sea", {3}, 12, 1, 3}};
  struct Trial {
    std::string name;
    Row (Contest::*run)();
    std::optional<double> target;
  };
  const Trial trials[] = {
      {"no extra cost", &Contest::plain, 1.5},
      {"no extra cost, as an array", &Contest::plain_as_array, 2.5},
      {"extra cost against the heap", &Contest::extra_against_heap, 2},
      {"extra cost by terrain", &Contest::extra_by_terrain, 2},
      {"extra cost by tile", &Contest::extra_by_tile, 2},
      {"danger against the plain run", &Contest::danger, 1 / 1.5},
      {"fuel in the air against the plain run", &Contest::fuel_in_the_air, 0.5},
      {"fuel on the ground against the plain run", &Contest::fuel_on_the_ground, 0.5},
      {"roads by callback", &Contest::roads_by_callback, {}}};
  for (const Trial& trial : trials) {
    std::vector<Row> rows;
    for (const Land& land : lands) rows.push_back((Contest(land).*trial.run)());
    report.insert(report.end(), rows.begin(), rows.end());
    report.push_back(geometric_mean("turns, " + trial.name, rows, trial.target));
  }
  range_by_map_size(report);
}

const Suite suite("turns", run);

}  // namespace
}  // namespace gridwend::bench
