/* workload.cpp through the C interface, step for step. */

#include <gridwend.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { map_width = 96, map_height = 64, room = map_width * map_height, point_count = 3000 };

static uint64_t state = 2027;
static uint64_t hash = 0xCBF29CE484222325;
static gw_cell cells[room];
static size_t count;

static void must(gw_status status) {
  if (status == GW_OK) return;
  fprintf(stderr, "%s\n", gw_last_message());
  exit(1);
}

static int below(int bound) {
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (int)((state >> 33) % (unsigned)bound);
}

static void mix(int64_t value) { hash = (hash ^ (uint64_t)value) * 0x100000001B3; }
static void mix_cell(gw_cell cell) { mix(cell.x + 1000 * cell.y + 1000000 * cell.floor); }
static void mix_cells(void) {
  for (size_t i = 0; i < count; ++i) mix_cell(cells[i]);
}

static gw_cell open_cell(void) {
  const int x = below(map_width);
  return (gw_cell){x, 2 * below(map_height / 2), 0};
}

static void fields(gw_world* world) {
  gw_field* hunt = NULL;
  gw_field* flee = NULL;
  must(gw_field_create(world, 0, &hunt));
  must(gw_field_create(world, 0, &flee));
  must(gw_field_compute(hunt, &(gw_goal){open_cell(), 0}, 1, NULL));
  must(gw_world_fill(world, (gw_rect){10, 31, 70, 1}, GW_TERRAIN_WALL, 0));
  must(gw_field_update(hunt, GW_NO_BUDGET));
  must(gw_field_flee_from(flee, hunt, NULL));
  for (int i = 0; i < 20; ++i) {
    const gw_cell from = open_cell();
    gw_cost cost = 0;
    must(gw_field_cost(flee, &from, 1, &cost));
    mix(cost);
    must(gw_field_route(hunt, from, cells, room, &count));
    mix_cells();
  }
  gw_field_free(hunt);
  gw_field_free(flee);
}

static void routes(const gw_world* world) {
  gw_finder* finder = NULL;
  gw_landmarks* landmarks = NULL;
  gw_path* path = NULL;
  must(gw_finder_create(world, 0, &finder));
  must(gw_landmarks_create(world, 0, &landmarks));
  must(gw_landmarks_update(landmarks, GW_NO_BUDGET));
  must(gw_path_create(&path));
  gw_path_options options;
  gw_path_options_defaults(&options);
  for (int i = 0; i < 40; ++i) {
    gw_path_query query = {.from = open_cell()};
    query.to = open_cell();
    options.landmarks = i % 2 == 0 ? NULL : landmarks;
    must(gw_finder_find(finder, &query, &options, path));
    gw_path_info info;
    must(gw_path_get_info(path, &info));
    mix(info.cost);
    must(gw_path_cells(path, cells, room, &count));
    mix_cells();
  }
  gw_path_free(path);
  gw_landmarks_free(landmarks);
  gw_finder_free(finder);
}

static void sight_and_turns(const gw_world* world, const gw_grid* grid) {
  const gw_cell eye = open_cell();
  must(gw_grid_line(grid, NULL, eye, open_cell(), GW_LEAN_RIGHT, cells, room, &count));
  mix_cells();

  gw_sight* sight = NULL;
  must(gw_sight_create(world, &sight));
  must(gw_sight_compute(sight, eye, &(gw_sight_options){.radius = 20}));
  must(gw_sight_visible_cells(sight, cells, room, &count));
  mix_cells();
  gw_sight_free(sight);

  static gw_turn_step tiles[room];
  gw_turn_search* turns = NULL;
  gw_unit unit;
  gw_unit_defaults(&unit);
  unit.cell = eye;
  unit.move_rate = 12;
  must(gw_turn_search_create(world, &turns));
  must(gw_turn_search_range(turns, &unit, NULL, tiles, room, &count));
  for (size_t i = 0; i < count; ++i) {
    mix_cell(tiles[i].cell);
    mix(tiles[i].moves_left);
  }
  gw_turn_search_free(turns);
}

static void crowd(const gw_world* world) {
  gw_crowd* agents = NULL;
  must(gw_crowd_create(world, &agents));
  for (int x = 0; x < 40; ++x) {
    gw_id id = 0;
    must(gw_crowd_add(agents, (gw_cell){x, 0, 0}, NULL, 0, &id));
    must(gw_crowd_go_to(agents, id, open_cell()));
  }
  for (int step = 0; step < 30; ++step) {
    gw_agent_move moves[40];
    must(gw_crowd_step(agents, 0, moves, 40, &count));
    for (size_t i = 0; i < count; ++i) mix_cell(moves[i].to);
  }
  gw_crowd_free(agents);
}

static void chase(gw_world* world) {
  int32_t floor = 0;
  gw_id id = 0;
  must(gw_world_add_floor(world, (gw_rect){0, 0, 8, 8}, NULL, &floor));
  must(gw_world_add_way(
      world, &(gw_way){.from = {4, 0, 0}, .to = {4, 4, 1}, .kind = GW_WAY_LIFT, .steps = 1}, &id));
  gw_body body;
  gw_mover orc;
  gw_hunter hunter;
  gw_body_defaults(&body);
  gw_mover_defaults(&orc);
  gw_hunter_defaults(&hunter);
  orc.body = &body;
  must(gw_world_add_mover(world, &orc, &hunter.mover));

  gw_pursuit* pursuit = NULL;
  must(gw_pursuit_create(world, NULL, &pursuit));
  must(gw_pursuit_move_party(pursuit, (gw_cell){1, 1, 1}, 0));
  for (hunter.cell.x = 0; hunter.cell.x < 4; ++hunter.cell.x)
    must(gw_pursuit_add(pursuit, &hunter, &id));
  for (int step = 0; step < 60; ++step) {
    gw_hunter_order orders[4];
    must(gw_pursuit_step(pursuit, 700));
    must(gw_pursuit_orders(pursuit, orders, 4, &count));
    for (size_t i = 0; i < count; ++i) {
      mix_cell(orders[i].cell);
      mix(orders[i].height);
    }
  }
  gw_pursuit_free(pursuit);
}

static void on_world(int layout, int dearest) {
  static uint16_t terrain[room];
  for (int i = 0; i < room; ++i) terrain[i] = (uint16_t)(1 + below(dearest));
  gw_world_options options;
  gw_world_options_defaults(&options);
  options.grid.layout = layout;
  gw_world* world = NULL;
  must(gw_world_create(map_width, map_height, terrain, &options, &world));
  for (int wall = 0; wall < 30; ++wall) {
    const gw_cell end = open_cell();
    must(gw_world_fill(world, (gw_rect){end.x * 3 / 4, end.y + 1, 20, 1}, GW_TERRAIN_WALL, 0));
  }
  fields(world);
  routes(world);
  sight_and_turns(world, &options.grid);
  crowd(world);
  chase(world);
  gw_world_free(world);
}

static void among_points(void) {
  static gw_point points[point_count];
  static gw_id ids[point_count];
  for (int i = 0; i < point_count; ++i) {
    points[i].x = (float)below(100000) / 1024;
    points[i].y = (float)below(100000) / 1024;
  }
  gw_index* tree = NULL;
  must(gw_kd_tree_build(points, NULL, point_count, NULL, &tree));
  for (int i = 0; i < 20; ++i) {
    gw_hit hits[5];
    must(gw_index_within(tree, &points[i], 1, 6, NULL, NULL, ids, point_count, &count));
    for (size_t hit = 0; hit < count; ++hit) mix((int64_t)ids[hit]);
    must(gw_index_nearest(tree, &points[i], 1, 5, NULL, INFINITY, NULL, hits, 5, &count));
    for (size_t hit = 0; hit < count; ++hit)
      mix((int64_t)(hits[hit].distance * 0x1p50) + (int64_t)hits[hit].id);
  }
  gw_index_free(tree);
}

int main(void) {
  on_world(GW_LAYOUT_SQUARE, 1);
  on_world(GW_LAYOUT_HEX_ODD_R, 9);
  among_points();
  printf("%016" PRIx64 "\n", hash);
  return 0;
}
