#include "bench/survey/stage.hpp"

#include <ctime>

#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

/// The best nanoseconds of processor time for one call, out of about 15 ms of trying.
double best_time(const std::function<void()>& work) {
  const auto now = [] { return 1e9 * double(std::clock()) / CLOCKS_PER_SEC; };
  const double start = now();
  double best = std::numeric_limits<double>::infinity();
  for (int calls = 1, round = 0; now() - start < (round == 1 ? 2e8 : 15e6); ++round) {
    const double before = now();
    for (int call = 0; call < calls; ++call) work();
    const double spent = now() - before;
    if (spent < 5e5) {
      calls *= 2;
    } else {
      best = std::min(best, spent / calls);
    }
  }
  return best;
}

double best_time(std::span<const Trip> trips, const std::function<void(Trip)>& call) {
  return best_time([&] { std::ranges::for_each(trips, std::cref(call)); }) / double(trips.size());
}

}  // namespace

Stage::Stage(std::vector<Map> maps)
    : floors(std::move(maps)), stairs(place_stairs(floors)), world(build()) {
  test::Random random(1);
  const auto any_cell = [&] {
    for (;;) {
      const Cell cell{random.below(floors[0].width), random.below(floors[0].height),
                      random.below(floors.size())};
      if (world.is_reachable(stairs[0], cell).value()) return cell;
    }
  };
  Field near(world);
  while (short_trips.size() < 256) {
    const Cell from = any_cell();
    near.compute(from, {.max_cost = world.steps(10)}).value();
    short_trips.push_back({from, *near.farthest()});
  }
  while (long_trips.size() < (is_huge() ? 2 : 12)) long_trips.push_back({any_cell(), any_cell()});

  std::vector<Cost> costs(cell_count());
  pass_time_ = best_time([&] {
    auto out = costs.begin();
    for (const Map& map : floors) out = std::ranges::copy(map.costs, out).out;
    keep(costs);
  });
}

World Stage::build() const {
  World made = World::empty().value();
  for (const Map& map : floors) made.add_floor({0, 0, map.width, map.height}, map.costs).value();
  for (std::size_t i = 2; i < stairs.size(); i += 2)
    made.add_way({stairs[i - 1], stairs[i]}).value();
  return made;
}

void Stage::whole(const std::string& name, const std::function<void()>& work) {
  const auto cells = double(cell_count());
  rows.push_back({name, pass_time_ / cells, best_time(work) / cells, "ns/cell"});
}

void Stage::local(const std::string& name, const std::function<void(Trip)>& call) {
  rows.push_back({name, 0, best_time(short_trips, call), "ns/call"});
}

void Stage::across(const std::string& name, const std::function<void(Trip)>& call) {
  rows.push_back({name, pass_time_ / 1000, best_time(long_trips, call) / 1000, "us/call"});
}

void Stage::memory(const std::string& name, std::size_t bytes) {
  rows.push_back({name, sizeof(Cost), double(bytes) / double(cell_count()), "bytes/cell"});
}

}  // namespace gridwend::bench
