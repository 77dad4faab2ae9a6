// Whole fields against the textbook loops and libtcod.

#include <cmath>

#include <hwy/targets.h>

#include "bench/harness.hpp"
#include "bench/tcod.hpp"
#include "bench/textbook.hpp"

namespace gridwend::bench {
namespace {

struct Mode {
  std::string name;
  Grid grid;
  int patch;  ///< The side of the patches of costs 1-9; 0 for none.
  void (TextbookField::*baseline)(Cell);
  std::optional<double> target;
  std::optional<double> avx2_target = {};
};

std::vector<Mode> modes() {
  const Grid four{.neighbourhood = Neighbourhood::four};
  const Grid hex{Layout::hex_odd_r};
  using Plain = TextbookField;
  return {
      {"8-way / bucket queue", {}, 0, &Plain::bucket_queue<Moves::eight>, 5, 3},
      {"8-way, costs 1-9 / bucket queue", {}, 6, &Plain::bucket_queue<Moves::eight>, 4, 2.5},
      {"4-way, costs 1-9 / bucket queue", four, 6, &Plain::bucket_queue<Moves::four>, 4, 2.5},
      {"hex, costs 1-9 / bucket queue", hex, 6, &Plain::bucket_queue<Moves::hex>, 4, 2.5},
      {"8-way, costs 1-9 per cell / bucket queue",
       {},
       1,
       &Plain::bucket_queue<Moves::eight>,
       4,
       2.5},
      {"hex, costs 1-9 per cell / bucket queue", hex, 1, &Plain::bucket_queue<Moves::hex>, 4, 2.5},
      {"4-way / BFS", four, 0, &Plain::breadth_first<Moves::four>, 2},
      {"equal diagonals / BFS",
       {.lengths = equal_diagonals},
       0,
       &Plain::breadth_first<Moves::eight>,
       2},
      {"hex / BFS", hex, 0, &Plain::breadth_first<Moves::hex>, 2}};
}

/// Enough goals that the branch predictor cannot learn a small map.
std::vector<Cell> goals_on(const Map& map) {
  return spread_cells(map, std::clamp(1'000'000 / int(map.costs.size()), 3, 200));
}

template <class Compute>
std::function<void()> for_each_goal(const std::vector<Cell>& goals, Compute compute) {
  return [&goals, compute] { std::for_each(goals.begin(), goals.end(), compute); };
}

/// Returns the number of cells reached.
template <class Agrees>
double compare_cells(const Map& map, const Field& field, Agrees&& agrees) {
  double reached = 0;
  bool agree = true;
  for (int i = 0; i < int(map.costs.size()); ++i) {
    const Cell cell{i % map.width, i / map.width};
    agree &= agrees(cell);
    reached += field.cost(cell) ? 1 : 0;
  }
  require_agreement(agree, "a field on " + map.name);
  return reached;
}

/// One row for each instruction set.
Report against_textbook(const Mode& mode, const Map& plain_map, const std::vector<Cell>& goals) {
  const Map map = mode.patch > 0 ? with_costs(plain_map, mode.patch) : plain_map;
  const World world = map.world(mode.grid);
  Field field(world);
  TextbookField textbook(map);
  std::vector contenders{for_each_goal(goals, [&](Cell goal) { (textbook.*mode.baseline)(goal); })};
  const auto ours = for_each_goal(goals, [&](Cell goal) { field.compute(goal).value(); });
  const auto sets = instruction_sets();
  for (const auto& set : sets) {
    contenders.emplace_back([&] {
      hwy::SetSupportedTargetsForTest(set.second);
      ours();
    });
  }
  const std::vector<double> times = race(contenders);
  hwy::SetSupportedTargetsForTest(0);
  const double cells = goals.size() * compare_cells(map, field, [&](Cell cell) {
                         return field.cost(cell) == textbook.cost(cell);
                       });
  Report rows;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    rows.push_back({"field " + mode.name + ", " + sets[i].first + ", " + map.name, times[0] / cells,
                    times[i + 1] / cells, "ns/cell"});
  }
  return rows;
}

Row against_libtcod(const Map& map, const std::vector<Cell>& goals) {
  const World world = map.world(Tcod::grid);
  Field field(world);
  Tcod tcod(map);
  const std::vector<double> times =
      race({for_each_goal(goals, [&](Cell goal) { tcod.compute(goal); }),
            for_each_goal(goals, [&](Cell goal) { field.compute(goal).value(); })});
  const double cells =
      goals.size() * compare_cells(map, field, [&](Cell cell) {
        return std::abs(tcod.steps(cell) - field.cost(cell).value_or(-100) / 100.0) < 0.01;
      });
  return {"field 8-way / libtcod, " + map.name, times[0] / cells, times[1] / cells, "ns/cell"};
}

void time_fields(Report& report) {
  const std::vector<Map>& maps = public_maps();
  std::vector<std::vector<Cell>> goals;
  std::transform(maps.begin(), maps.end(), std::back_inserter(goals), goals_on);
  const auto sets = instruction_sets();
  std::vector<Report> all(sets.size());
  for (const Mode& mode : modes()) {
    std::vector<Report> by_set(sets.size());
    for (std::size_t map = 0; map < maps.size(); ++map) {
      const Report rows = against_textbook(mode, maps[map], goals[map]);
      for (std::size_t set = 0; set < sets.size(); ++set) by_set[set].push_back(rows[set]);
    }
    for (std::size_t set = 0; set < sets.size(); ++set) {
      const auto target = set == 0                       ? mode.target
                          : sets[set].second == HWY_AVX2 ? mode.avx2_target
                                                         : std::nullopt;
      add_with_mean(report, by_set[set], "field " + mode.name + ", " + sets[set].first, target);
      all[set].insert(all[set].end(), by_set[set].begin(), by_set[set].end());
    }
  }
  for (const Report& rows : all) report.push_back(worst("worst: ", rows, 0.9));

  Report tcod;
  for (std::size_t map = 0; map < maps.size(); ++map)
    tcod.push_back(against_libtcod(maps[map], goals[map]));
  add_with_mean(report, tcod, "field 8-way / libtcod", 15);

  for (const Map& map : {dungeon(80, 50), dungeon(400, 300), caves(512, 512)}) {
    report.push_back(against_textbook(modes()[0], map, goals_on(map))[0]);
    report.back().name += " " + std::to_string(map.width) + "x" + std::to_string(map.height);
    report.back().target = map.width == 80 ? 2 : 0.9;
  }
}

const Suite suite("field", time_fields);

}  // namespace
}  // namespace gridwend::bench
