// Whole fields against the textbook loops and libtcod.

#include <cmath>

#include <fmt/format.h>
#include <hwy/targets.h>

#include "bench/harness.hpp"
#include "bench/tcod.hpp"
#include "bench/textbook.hpp"

namespace gridwend::bench {
namespace {

constexpr int turns = 4;

/// One textbook loop in each `Style`.
using Baselines = std::array<void (TextbookField::*)(Cell), 2>;

template <Moves Kind>
constexpr Baselines buckets{&TextbookField::bucket_queue<Kind, Style::branching>,
                            &TextbookField::bucket_queue<Kind, Style::branchless>};
template <Moves Kind>
constexpr Baselines breadth_first{&TextbookField::breadth_first<Kind, Style::branching>,
                                  &TextbookField::breadth_first<Kind, Style::branchless>};

struct Mode {
  std::string name;
  Grid grid;
  int patch;  ///< The side of the patches of costs 1-9; 0 for none.
  Baselines baselines;
  std::optional<double> target;
  std::optional<double> avx2_target = {};
};

std::vector<Mode> modes() {
  const Grid four{.neighbourhood = Neighbourhood::four};
  const Grid hex{Layout::hex_odd_r};
  return {
      {"8-way / bucket queue", {}, 0, buckets<Moves::eight>, 6.5, 3},
      {"8-way, costs 1-9 / bucket queue", {}, 6, buckets<Moves::eight>, 5, 2.5},
      {"4-way, costs 1-9 / bucket queue", four, 6, buckets<Moves::four>, 4, 2.5},
      {"hex, costs 1-9 / bucket queue", hex, 6, buckets<Moves::hex>, 4, 2.5},
      {"8-way, costs 1-9 per cell / bucket queue", {}, 1, buckets<Moves::eight>, 4, 2.5},
      {"hex, costs 1-9 per cell / bucket queue", hex, 1, buckets<Moves::hex>, 4, 2.5},
      {"4-way / BFS", four, 0, breadth_first<Moves::four>, 2},
      {"equal diagonals / BFS", {.lengths = equal_diagonals}, 0, breadth_first<Moves::eight>, 2},
      {"hex / BFS", hex, 0, breadth_first<Moves::hex>, 2}};
}

/// The goals of all turns. A small map has more, so that a turn is long enough to time.
std::vector<Cell> goals_on(const Map& map) {
  return spread_cells(map, (turns + 1) * std::clamp(500'000 / int(map.costs.size()), 1, 100));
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
Report against_textbook(const Mode& mode, const Map& plain_map,
                        const std::vector<Cell>& all_goals) {
  const Map map = mode.patch > 0 ? with_costs(plain_map, mode.patch) : plain_map;
  const auto sets = instruction_sets();
  // Each contender has its own memory, so that none warms the cache for another.
  TextbookField textbooks[] = {TextbookField(map), TextbookField(map)};
  std::vector<World> worlds;
  std::vector<Field> fields;
  std::vector<Cell> goals;
  std::vector<std::function<void()>> contenders;
  for (const int style : {0, 1}) {
    contenders.push_back(for_each_goal(
        goals, [&, style](Cell goal) { (textbooks[style].*mode.baselines[style])(goal); }));
  }
  for (std::size_t set = 0; set < sets.size(); ++set) {
    fields.emplace_back(worlds.emplace_back(map.world(mode.grid)));
    contenders.emplace_back([&, set] {
      hwy::SetSupportedTargetsForTest(sets[set].second);
      for (const Cell goal : goals) fields[set].compute(goal).value();
    });
  }
  const std::vector<double> times = race_fresh(
      turns, [&](int turn) { goals = share_for(turn, turns, all_goals); }, contenders);
  hwy::SetSupportedTargetsForTest(0);
  const double cells = goals.size() * compare_cells(map, fields[0], [&](Cell cell) {
                         const std::optional<Cost> cost = textbooks[0].cost(cell);
                         return cost == textbooks[1].cost(cell) &&
                                std::ranges::all_of(fields, [&](const Field& field) {
                                  return field.cost(cell) == cost;
                                });
                       });
  Report rows;
  for (std::size_t i = 0; i < sets.size(); ++i) {
    rows.push_back({"field " + mode.name + ", " + sets[i].first + ", " + map.name,
                    std::min(times[0], times[1]) / cells, times[i + 2] / cells, "ns/cell"});
  }
  return rows;
}

Row against_libtcod(const Map& map, const std::vector<Cell>& all_goals) {
  const World world = map.world(Tcod::grid);
  Field field(world);
  Tcod tcod(map);
  std::vector<Cell> goals;
  const std::vector<double> times =
      race_fresh(turns, [&](int turn) { goals = share_for(turn, turns, all_goals); },
                 {for_each_goal(goals, [&](Cell goal) { tcod.compute(goal); }),
                  for_each_goal(goals, [&](Cell goal) { field.compute(goal).value(); })});
  const double cells =
      goals.size() * compare_cells(map, field, [&](Cell cell) {
        return std::abs(tcod.steps(cell) - field.cost(cell).value_or(-100) / 100.0) < 0.01;
      });
  return {"field 8-way / libtcod, " + map.name, times[0] / cells, times[1] / cells, "ns/cell"};
}

/// The roguelike's own case: 49x49, from a maze to a hall of pillars.
void time_thin_walls(Report& report) {
  for (const auto& [mode, target] : {std::pair{modes()[6], 1.2}, {modes()[0], 1.5}}) {
    Report rows;
    for (const int open_percent : {0, 10, 30, 60, 90}) {
      const Map map = thin_walls(49, open_percent, open_percent);
      rows.push_back(against_textbook(mode, map, goals_on(map))[0]);
      rows.back().name += fmt::format(", {}% open", open_percent);
    }
    add_with_mean(report, rows, "field " + mode.name + ", 49x49 with thin walls", target);
  }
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
    report.back().name += fmt::format(" {}x{}", map.width, map.height);
    report.back().target = map.width == 80 ? 2 : 0.9;
  }
  time_thin_walls(report);
}

const Suite suite("field", time_fields);

}  // namespace
}  // namespace gridwend::bench
