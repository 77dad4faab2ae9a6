#include <gridwend.h>

#include "bench/survey/stage.hpp"

namespace gridwend::bench {
namespace {

void must(gw_status status) {
  if (status != GW_OK) detail::stop(gw_last_message());
}

gw_cell in_c(Cell cell) { return {cell.x, cell.y, cell.floor}; }

gw_world* build_in_c(const Stage& stage, const std::vector<std::uint16_t>& terrain) {
  gw_world* world = nullptr;
  must(gw_world_create_empty(nullptr, &world));
  for (const Map& map : stage.floors) {
    std::int32_t floor = 0;
    must(gw_world_add_floor(world, {0, 0, map.width, map.height}, terrain.data(), &floor));
    if (floor == 0) continue;
    gw_way way;
    gw_way_defaults(&way);
    way.from = in_c(stage.stairs[2 * floor - 1]);
    way.to = in_c(stage.stairs[2 * floor]);
    gw_id id = 0;
    must(gw_world_add_way(world, &way, &id));
  }
  return world;
}

void time_c_fields(Stage& stage, const gw_world* world) {
  gw_field* field = nullptr;
  must(gw_field_create(world, 0, &field));
  std::size_t turn = 0;
  stage.whole("a field", [&] {
    const gw_goal goal{in_c(stage.short_trips[++turn % 8].from)};
    must(gw_field_compute(field, &goal, 1, nullptr));
  });
  std::vector<gw_cost> costs(stage.floors[0].costs.size());
  stage.whole("copy_costs", [&] {
    for (const int floor : stage.world.floors())
      must(gw_field_copy_costs(field, costs.data(), costs.size(), floor));
  });
  std::vector<gw_arrow> arrows(costs.size());
  stage.whole("copy_arrows", [&] {
    for (const int floor : stage.world.floors())
      must(gw_field_copy_arrows(field, arrows.data(), arrows.size(), floor));
  });
  stage.local("cost", [&](Trip trip) {
    const gw_cell from = in_c(trip.from);
    must(gw_field_cost(field, &from, 1, costs.data()));
  });
  stage.local("next", [&](Trip trip) {
    gw_cell cells[] = {in_c(trip.from), {}};
    must(gw_field_next(field, cells, 1, cells + 1));
  });
  gw_field_free(field);
}

void time_c_paths(Stage& stage, const gw_world* world) {
  gw_finder* finder = nullptr;
  gw_path* path = nullptr;
  must(gw_finder_create(world, 0, &finder));
  must(gw_path_create(&path));
  std::vector<gw_cell> cells(stage.cell_count() / 3);
  const auto find = [&](Trip trip) {
    const gw_path_query query{in_c(trip.from), in_c(trip.to)};
    std::size_t count = 0;
    must(gw_finder_find(finder, &query, nullptr, path));
    must(gw_path_cells(path, cells.data(), cells.size(), &count));
  };
  stage.local("a path of 10 steps", find);
  stage.across("a path", find);
  gw_path_free(path);
  gw_finder_free(finder);
}

void time_c_battles(Stage& stage, const gw_world* world) {
  gw_sight* sight = nullptr;
  must(gw_sight_create(world, &sight));
  stage.local("a view of radius 10", [&](Trip trip) {
    const gw_sight_options options{10};
    must(gw_sight_compute(sight, in_c(trip.from), &options));
  });
  gw_sight_free(sight);

  gw_turn_search* turns = nullptr;
  must(gw_turn_search_create(world, &turns));
  std::vector<gw_turn_step> tiles(1'000);
  stage.local("a turn's range", [&](Trip trip) {
    gw_unit unit;
    gw_unit_defaults(&unit);
    unit.cell = in_c(trip.from);
    unit.move_rate = 5;
    std::size_t count = 0;
    must(gw_turn_search_range(turns, &unit, nullptr, tiles.data(), tiles.size(), &count));
  });
  gw_turn_search_free(turns);
}

}  // namespace

void survey_c(Stage& stage) {
  const std::vector<std::uint8_t>& costs = stage.floors[0].costs;
  const std::vector<std::uint16_t> terrain(costs.begin(), costs.end());
  stage.whole("build a world", [&] { gw_world_free(build_in_c(stage, terrain)); });
  gw_world* world = build_in_c(stage, terrain);
  stage.local("set_terrain, twice", [&](Trip trip) {
    for (const int cost : {0, stage.floors[0].at(trip.from.x, trip.from.y)})
      must(gw_world_set_terrain(world, in_c(trip.from), cost));
  });
  for (const auto timer : {time_c_fields, time_c_paths, time_c_battles}) timer(stage, world);
  gw_world_free(world);
}

}  // namespace gridwend::bench
