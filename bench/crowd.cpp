// Crowds: the cost of a step, and how well agents with goals of their own get through.

#include <set>

#include "bench/harness.hpp"
#include "bench/maps.hpp"

namespace gridwend::bench {
namespace {

constexpr int timed_crowd_steps = 24;

/// Seeded open cells, no two alike. Different counts give different cells.
std::vector<Cell> distinct_cells(const Map& map, int count) {
  std::set<Cell> seen;
  std::vector<Cell> cells = spread_cells(map, 2 * count);
  std::erase_if(cells, [&](Cell cell) { return !seen.insert(cell).second; });
  require_agreement(int(cells.size()) >= count, "room for a crowd on " + map.name);
  cells.resize(count);
  return cells;
}

/// A step cannot be repeated, but the reads can: they get a warm cache.
double time_warm(const std::function<void()>& reads) { return race({reads}, 1)[0]; }

struct StepTimes {
  double next = 0;  ///< Nanoseconds for each agent.
  double step = 0;
};

/// The median step of a crowd that is split between ready fields, and of `next` for the same cells.
StepTimes time_crowd_steps(const Map& map, int count, int field_count) {
  const World world = map.world();
  std::vector<Field> fields;
  for (const Cell goal : spread_cells(map, field_count))
    fields.emplace_back(world).compute(goal).value();
  Crowd crowd(world);
  std::vector<Cell> cells = distinct_cells(map, count);
  for (int i = 0; i < count; ++i)
    crowd.follow(crowd.add(cells[i]).value(), fields[i % field_count]).value();

  std::vector<double> reads;
  std::vector<double> steps;
  for (int round = 0; round < timed_crowd_steps; ++round) {
    reads.push_back(time_warm([&] {
      for (int i = 0, field = 0; i < count; ++i, field = field + 1 < field_count ? field + 1 : 0)
        keep(fields[field].next(cells[i]));
    }));
    std::span<const AgentMove> moves;
    steps.push_back(time_once([&] { moves = crowd.step(); }));
    for (int i = 0; i < count; ++i) cells[i] = moves[i].to;
  }
  return {median(reads) / count, median(steps) / count};
}

Row crowd_step_row(const std::string& name, const StepTimes& times) {
  return {"crowd step / 10x next, " + name, 10 * times.next, times.step, "ns/agent", 1};
}

/// A room of agents who all want its one door. They leave as they get out.
StepTimes time_jam(int side) {
  World world = World::create(side + 8, side).value();
  world.fill({side + 2, 0, 1, side}, Terrain::wall).value();
  world.set_terrain({side + 2, side / 2}, Terrain::floor).value();
  const Cell exit{side + 6, side / 2};
  Field field(world);
  field.compute(exit).value();
  Crowd crowd(world);
  for (int i = 0; i < side * side; ++i)
    crowd.follow(crowd.add({i % side, i / side}).value(), field).value();

  std::vector<double> reads;
  std::vector<double> steps;
  for (int round = 0; round < 4 * timed_crowd_steps; ++round) {
    std::span<const AgentMove> moves;
    steps.push_back(time_once([&] { moves = crowd.step(); }) / double(crowd.size()));
    const auto read_all = [&] {
      for (const AgentMove& move : moves) keep(field.next(move.to));
    };
    reads.push_back(time_warm(read_all) / double(crowd.size()));
    if (const AgentId leaver = crowd.agent_at(exit)) crowd.remove(leaver).value();
  }
  return {median(reads), median(steps)};
}

/// A dense crowd on one field, moved all at once and then an agent at a time.
Row time_turns() {
  const Map map = repeating_map(80);
  const World world = map.world();
  Field field(world);
  field.compute(spread_cells(map, 1)[0]).value();
  Crowd crowd(world);
  for (const Cell cell : distinct_cells(map, 1000))
    crowd.follow(crowd.add(cell).value(), field).value();
  const std::vector<AgentId> agents = crowd.agents();

  std::vector<double> together;
  std::vector<double> by_turns;
  for (int round = 0; round < timed_crowd_steps; ++round) {
    together.push_back(time_once([&] { crowd.step(); }));
    by_turns.push_back(time_once([&] {
      for (const AgentId agent : agents) crowd.step(agent).value();
    }));
  }
  return {"crowd step of 1,000 in a jam / a turn for each", median(together) / 1000,
          median(by_turns) / 1000, "ns/agent"};
}

/// The mean step of 500 agents who cross a map on orders of their own, while it is edited.
double time_own_goals(const Map& map, Work budget) {
  constexpr int count = 500;
  constexpr int rounds = 400;
  World world = map.world();
  Crowd crowd(world);
  crowd.set_options({.budget = budget}).value();
  for (const Cell cell : distinct_cells(map, count)) crowd.add(cell).value();
  const std::vector<Cell> cells = spread_cells(map, 4001);
  std::size_t drawn = 0;
  const auto any_cell = [&] { return cells[++drawn % cells.size()]; };

  double total = 0;
  Cell wall = any_cell();
  for (int round = -rounds; round < rounds; ++round) {
    world.set_terrain(std::exchange(wall, any_cell()), Terrain::floor).value();
    if (!crowd.agent_at(wall)) world.set_terrain(wall, Terrain::wall).value();
    std::span<const AgentMove> moves;
    const double taken = time_once([&] { moves = crowd.step(); });
    if (round >= 0) total += taken;
    for (const AgentMove& move : moves) {
      if (move.status == AgentStatus::idle || move.status == AgentStatus::arrived)
        crowd.go_to(move.agent, any_cell()).value();
    }
  }
  return total / rounds / count;
}

/// An agent's steps count until it is on its goal for good; the lower bound is its route alone.
void measure_arrivals(const Map& map, const Grid& grid, const std::string& name, Report& report) {
  constexpr int count = 1000;
  const World world = map.world(grid);
  const std::vector<Cell> starts = distinct_cells(map, count);
  const std::vector<Cell> goals = distinct_cells(map, count + 1);
  const World by_moves =
      map.world({.neighbourhood = grid.neighbourhood, .lengths = equal_diagonals});
  Finder finder(by_moves);
  Crowd crowd(world);
  double lower_bound = 0;
  int longest = 0;
  for (int i = 0; i < count; ++i) {
    crowd.go_to(crowd.add(starts[i]).value(), goals[i]).value();
    const Cost alone = finder.find(starts[i], goals[i]).value().cost;
    lower_bound += alone;
    longest = std::max(longest, alone);
  }

  std::vector<int> steps(count);
  int arrived = 0;
  for (int step = 1; arrived < count && step <= 4 * longest; ++step) {
    const std::span<const AgentMove> moves = crowd.step();
    arrived = 0;
    for (int i = 0; i < count; ++i) {
      if (moves[i].from != goals[i] || moves[i].to != goals[i]) steps[i] = step;
      arrived += int(moves[i].to == goals[i]);
    }
  }
  double total = 0;
  for (const int taken : steps) total += taken;
  const std::string place = map.name + ", " + name;
  report.push_back(
      {"crowd agents per arrival / limit, " + place, 1, double(count) / arrived, "x", 1});
  report.push_back(
      {"crowd steps over lower bound / limit, " + place, 1.3, total / lower_bound, "x", 1});
}

void time_crowds(Report& report) {
  for (const Map& map : public_maps()) {
    const bool is_wanted = map.name.find("room") != std::string::npos ||
                           map.name.starts_with("random") || map.name == "noise";
    if (!is_wanted) continue;
    report.push_back(
        crowd_step_row("10,000 on 1 field, " + map.name, time_crowd_steps(map, 10'000, 1)));
    report.push_back(
        crowd_step_row("10,000 on 8 fields, " + map.name, time_crowd_steps(map, 10'000, 8)));
    measure_arrivals(map, {.neighbourhood = Neighbourhood::four}, "4-way", report);
    measure_arrivals(map, {}, "8-way", report);
  }
  report.push_back(crowd_step_row("10,000 at one door", time_jam(100)));
  report.push_back(time_turns());
  const double share_of_tick = 2e6 / 500;
  for (const Work budget : {no_budget, Work{200'000}}) {
    report.push_back({std::string("crowd step / 2 ms, 500 with a goal each among edits") +
                          (budget != no_budget ? ", on a budget" : ""),
                      share_of_tick, time_own_goals(dungeon(256, 256), budget), "ns/agent", 1});
  }

  // The map grows with the crowd, so that it is as dense.
  const StepTimes few = time_crowd_steps(repeating_map(512), 10'000, 1);
  const StepTimes many = time_crowd_steps(repeating_map(1619), 100'000, 1);
  report.push_back(crowd_step_row("10,000 in the open", few));
  report.push_back(crowd_step_row("100,000 in the open", many));
  report.push_back({"crowd step of 100,000 / step of 10,000", few.step, many.step, "ns/agent"});
  // Ten times the map is ten times the memory to read, which slows `next` too.
  report.push_back({"crowd step's growth to 100,000 / that of next", many.next / few.next,
                    many.step / few.step, "x", 1});
}

const Suite suite("crowd", time_crowds);

}  // namespace
}  // namespace gridwend::bench
