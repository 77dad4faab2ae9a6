// Endless floors: each search against the same map with edges, and an open world against the ring
// buffers that a game would otherwise keep.

#include <algorithm>

#include "bench/harness.hpp"
#include "bench/maps.hpp"
#include "gridwend/gridwend.hpp"
#include "tests/support/random.hpp"

namespace gridwend::bench {
namespace {

constexpr int chunk_side = 32;

/// Returns the terrain of a chunk, in a plane that repeats a map.
std::vector<std::uint8_t> chunk_of(const Map& map, Rect area) {
  std::vector<std::uint8_t> terrain;
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x)
      terrain.push_back(std::uint8_t(map.at(x % map.width, y % map.height)));
  }
  return terrain;
}

/// The chunks come in no order, as they would after some play.
World streamed(const Map& map) {
  std::vector<Rect> chunks;
  test::Random random(1);
  for (int y = 0; y < map.height; y += chunk_side) {
    for (int x = 0; x < map.width; x += chunk_side) {
      chunks.push_back(
          {x, y, std::min(chunk_side, map.width - x), std::min(chunk_side, map.height - y)});
      std::swap(chunks.back(), chunks[random.below(chunks.size())]);
    }
  }
  World world = World::endless().value();
  for (const Rect area : chunks) world.load_chunk(area, chunk_of(map, area)).value();
  return world;
}

/// Times `ask(side, trip)`, which returns its answer, with side 0 for the floor with edges.
template <class Ask>
Row race_floors(const std::string& name, const Map& map, int count, Ask&& ask) {
  constexpr int turns = 6;
  const std::vector<Trip> all = trips_on(map, count);
  std::vector<Trip> trips;
  std::int64_t sums[2] = {};
  const auto run = [&](int side) {
    return [&, side] {
      for (const Trip& trip : trips) sums[side] += ask(side, trip);
    };
  };
  const std::vector<double> times =
      race_fresh(turns, [&](int turn) { trips = share_for(turn, turns, all); }, {run(0), run(1)});
  require_agreement(sums[0] == sums[1], name);
  const double scale = 1000.0 * count / (turns + 1);
  return {name + ", " + map.name, times[0] / scale, times[1] / scale, "us", {}};
}

void time_searches(Report& report) {
  const std::string names[] = {"field", "route", "route with costs", "view"};
  std::vector<Row> rows[std::size(names)];
  for (const Map& plain : public_maps()) {
    const Map costly = with_costs(plain, 6);
    const World worlds[] = {plain.world(), streamed(plain), costly.world(), streamed(costly)};
    std::vector<Finder> finders(std::begin(worlds), std::end(worlds));
    std::vector<Field> fields(worlds, worlds + 2);
    std::vector<Sight> sights(worlds, worlds + 2);
    Path path;
    const auto route = [&](int first) {
      return [&, first](int side, Trip trip) {
        finders[first + side].find(trip.from, trip.to, {}, path).value();
        return path.cost;
      };
    };
    rows[0].push_back(race_floors(names[0], plain, 14, [&](int side, Trip trip) {
      fields[side].compute(trip.to).value();
      return fields[side].cost(trip.from).value_or(0);
    }));
    rows[1].push_back(race_floors(names[1], plain, 280, route(0)));
    rows[2].push_back(race_floors(names[2], plain, 70, route(2)));
    rows[3].push_back(race_floors(names[3], plain, 700, [&](int side, Trip trip) {
      sights[side].compute(trip.from, {.radius = 10}).value();
      return int(sights[side].is_visible({trip.from.x + 5, trip.from.y + 3}));
    }));
  }
  for (std::size_t i = 0; i < std::size(names); ++i)
    add_with_mean(report, rows[i], "endless " + names[i] + " / with edges", 1 / 1.1);
}

/// A player who walks east with 7x7 chunks around, and looks about, and 50 hunters. In a ring
/// buffer the world is a wrapped floor of the player's own.
class Walker {
 public:
  static constexpr int ring_side = 8 * chunk_side;

  Walker(World& world, const Map& map, Cell start)
      : world_(world), map_(map), player_(start), hunt_(world), sight_(world) {
    for (int column = -3; column <= 3; ++column) set_column(column, true);
    for (int i = 0; i < 50; ++i) hunters_.push_back(lair(i));
  }

  /// Returns the costs at the lairs, which do not depend on how ties fall.
  std::int64_t step() {
    if (++player_.x % chunk_side == 0) {
      set_column(-4, false);
      set_column(3, true);
    }
    hunt_.compute(stored(player_), {.max_cost = world_.steps(48)}).value();
    sight_.compute(stored(player_), {.radius = 10}).value();
    std::int64_t sum = 0;
    for (int i = 0; Cell & hunter : hunters_) {
      sum += hunt_.cost(lair(i)).value_or(0);
      hunter = hunt_.next(hunter).value_or(lair(i));
      ++i;
    }
    return sum;
  }

 private:
  Cell stored(Cell cell) const {
    return world_.is_endless() ? cell : Cell{cell.x % ring_side, cell.y % ring_side};
  }
  Cell lair(int hunter) const {
    return stored({player_.x + hunter % 10 * 6 - 27, player_.y + hunter / 10 * 12 - 24});
  }

  void set_column(int column, bool is_loaded) {
    for (int row = -3; row <= 3; ++row) {
      const Cell corner{(player_.x / chunk_side + column) * chunk_side,
                        (player_.y / chunk_side + row) * chunk_side};
      const Rect area{stored(corner).x, stored(corner).y, chunk_side, chunk_side};
      if (!is_loaded) {
        (world_.is_endless() ? world_.unload_chunk(area) : world_.fill(area, Terrain::wall))
            .value();
        continue;
      }
      const std::vector terrain = chunk_of(map_, {corner.x, corner.y, chunk_side, chunk_side});
      (world_.is_endless() ? world_.load_chunk(area, terrain) : world_.paste(area, terrain))
          .value();
    }
  }

  World& world_;
  const Map& map_;
  Cell player_;
  Field hunt_;
  Sight sight_;
  std::vector<Cell> hunters_;
};

void time_open_world(Report& report) {
  constexpr int turns = 24;
  constexpr int frames = 4'000;
  const Map map = caves(1'000, 300);
  const Cell starts[] = {{1'000, 150}, {200'000'000, 90'000'150}};
  const auto ring_buffer = [] {
    World world = World::empty({.grid = {.wrap = Wrap::xy}}).value();
    world.add_floor({0, 0, Walker::ring_side, Walker::ring_side}, Terrain::wall).value();
    return world;
  };
  World rings[] = {ring_buffer(), ring_buffer()};
  Walker in_rings[] = {{rings[0], map, starts[0]}, {rings[1], map, starts[1]}};
  const std::size_t before = heap_bytes();
  World world = World::endless().value();
  Walker in_world[] = {{world, map, starts[0]}, {world, map, starts[1]}};

  std::int64_t sums[2] = {};
  const auto play = [](std::span<Walker> walkers, std::int64_t& sum) {
    return [walkers, &sum] {
      for (int frame = 0; frame < 2 * frames; ++frame) sum += walkers[frame % 2].step();
    };
  };
  std::size_t early = 0;
  const std::vector<double> times =
      race_fresh(turns, [&](int turn) { early = turn == 2 ? heap_bytes() : early; },
                 {play(in_rings, sums[0]), play(in_world, sums[1])});
  require_agreement(sums[0] == sums[1], "the open world");
  report.push_back({"open world frame, two players / ring buffers", times[0] / frames / 1000,
                    times[1] / frames / 1000, "us", 1});
  report.push_back({"open world memory after 100,000 cells / after 8,000",
                    double(early - before) / 1e6, double(heap_bytes() - before) / 1e6, "MB", 0.95});
}

void time_streaming(Report& report) {
  time_searches(report);
  time_open_world(report);
}

const Suite streaming_suite("streaming", time_streaming);

}  // namespace
}  // namespace gridwend::bench
