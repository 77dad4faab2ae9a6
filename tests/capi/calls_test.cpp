// The calls that neither the conventions' tests nor the workload make. The rooms' own tests check
// the answers at large; these check that each argument and each field arrives in its place.

#include <cmath>
#include <vector>

#include "tests/capi/fixture.hpp"

namespace {

using Ints = std::vector<std::int64_t>;

gw_id add_walker(gw_world* world, int32_t width) {
  gw_body body = usual(gw_body_defaults);
  body.width = width;
  body.climbs = 1;
  gw_mover mover = usual(gw_mover_defaults);
  mover.body = &body;
  gw_id id = 0;
  EXPECT_EQ(gw_world_add_mover(world, &mover, &id), GW_OK);
  return id;
}

TEST_F(C, Geometry) {
  gw_grid grid = usual(gw_grid_defaults);
  GIVES(gw_grid_shape(&grid, nullptr, GW_SHAPE_RING, {}, 2, cells, 100, &count), count, 16U);
  GIVES(gw_grid_rotated(&grid, nullptr, {3, 1}, {1, 1}, 1, &cell), text(cell), "1,3,0");
  GIVES(gw_grid_reflected(&grid, nullptr, {3, 2}, {1, 1}, 0, &cell), text(cell), "3,0,0");

  gw_tile_shape tile = usual(gw_tile_shape_defaults);
  tile.width = 32;
  tile.height = 16;
  gw_pixel pixels[6];
  cell = {2, 3};
  GIVES(gw_grid_centres(&grid, &tile, &cell, 1, pixels), pixels[0].y, 48);
  GIVES(gw_grid_cell_at(&grid, &tile, {70, 20}, 3, &cell), text(cell), "2,1,3");
  GIVES(gw_grid_side(&grid, &tile, {}, {0, 1}, pixels),
        (std::vector{pixels[0].x, pixels[1].x, pixels[1].y}), (std::vector<double>{16, -16, 8}));
  EXPECT_EQ(gw_grid_side(&grid, &tile, {}, {1, 1}, pixels), GW_INVALID_ARGUMENT);

  grid.layout = GW_LAYOUT_HEX_ODD_R;
  gw_offset hex{};
  GIVES(gw_grid_corners(&grid, &tile, {}, pixels, 6, &count), count, 6U);
  GIVES(gw_grid_to_hex(&grid, {3, 4}, &hex), (Ints{hex.x, hex.y}), (Ints{1, 4}));
  GIVES(gw_grid_to_cell(&grid, hex, 2, &cell), text(cell), "3,4,2");
  EXPECT_STRNE(gw_version(), "");
}

TEST_F(C, FloorsComeAndGo) {
  gw_world* other = nullptr;
  int32_t floors[2] = {};
  OK(gw_world_create_empty(nullptr, &other));
  GIVES(gw_world_floors(other, floors, 2, &count), count, 0U);
  gw_world_free(other);

  OK(gw_world_clone(world, &other));
  gw_grid grid{};
  gw_rect area{};
  GIVES(gw_world_grid(other, &grid), grid.neighbourhood, GW_NEIGHBOURHOOD_FOUR);
  OK(gw_world_add_floor(other, {-1, -2, 3, 4}, nullptr, &number));
  GIVES(gw_world_bounds(other, 1, &area), (Ints{area.x, area.y, area.width, area.height}),
        (Ints{-1, -2, 3, 4}));
  OK(gw_world_set_elevation(other, 1, 700));
  GIVES(gw_world_elevation(other, 1, &number), number, 700);
  OK(gw_world_remove_floor(other, 0));
  GIVES(gw_world_floors(other, floors, 2, &count), floors[0], 1);
  EXPECT_EQ(gw_world_bounds(world, 1, &area), GW_OUT_OF_BOUNDS);
  gw_world_free(other);
}

TEST_F(C, EditsChangeTerrainAndRegions) {
  uint16_t terrain[] = {3, GW_TERRAIN_WALL};
  const gw_terrain_edit edit{{1, 0}, 4};
  OK(gw_world_paste(world, {0, 0, 1, 2}, terrain, 0) | gw_world_set_terrain_each(world, &edit, 1));
  GIVES(gw_world_copy_terrain(world, {0, 0, 2, 1}, terrain, 0), (Ints{terrain[0], terrain[1]}),
        (Ints{3, 4}));
  EXPECT_EQ(gw_world_copy_terrain(world, {0, 0, 2, 1}, terrain, 1), GW_OUT_OF_BOUNDS);
  GIVES(gw_world_would_cut_off(world, {1, 0}, 0, &flag), flag, 1);
  OK(gw_world_set_cost(world, 0, 4, 0));
  GIVES(gw_world_region_count(world, 0, &count), count, 2U);
  GIVES(gw_world_is_reachable(world, {0, 0}, {5, 5}, 0, &flag), flag, 0);
  OK(gw_world_set_edge(world, {5, 5}, {6, 5}, GW_EDGE_ONE_WAY));
  GIVES(gw_world_is_barred(world, {6, 5}, {5, 5}, &flag), flag, 1);
}

TEST_F(C, BodiesFitOrDoNot) {
  const gw_id thin = add_walker(world, 500);
  const gw_id wide = add_walker(world, 1400);
  gw_cell_info info{};
  OK(gw_world_fill_crawl(world, {4, 4, 2, 1}, 1, 0));
  GIVES(gw_world_cell_info(world, {5, 4}, wide, &info), info.fit, GW_FIT_NO);

  gw_way way = usual(gw_way_defaults);
  way.to = {9, 9};
  way.opening = 600;
  way.cover = GW_COVER_SHUT;
  gw_passage passage{};
  OK(gw_world_add_way(world, &way, &id));
  OK(gw_world_set_open(world, id, 1));
  GIVES(gw_world_way(world, id, &way), way.cover, GW_COVER_OPEN);
  GIVES(gw_world_passage(world, id, thin, &passage), passage.fit, GW_FIT_UPRIGHT);
  GIVES(gw_world_passage(world, id, wide, &passage), passage.time, GW_UNSET);
  GIVES(gw_world_movers_that_fit(world, id, ids, 4, &count), ids[count - 1], thin);
  GIVES(gw_world_ways(world, ids, 4, &count), ids[0], id);
  OK(gw_world_remove_way(world, id) | gw_world_remove_mover(world, wide));
  EXPECT_EQ(gw_world_way(world, id, &way), GW_STALE_ID);
  EXPECT_EQ(gw_world_cell_info(world, {}, wide, &info), GW_STALE_ID);
}

TEST_F(C, SightHeedsOpacity) {
  gw_sight* sight = nullptr;
  gw_sight_options options = usual(gw_sight_options_defaults);
  options.radius = 3;
  uint8_t mask[100];
  OK(gw_sight_create(world, &sight));
  OK(gw_world_set_opacity(world, {1, 0}, GW_OPACITY_OPAQUE));
  OK(gw_sight_compute(sight, {}, &options));
  GIVES(gw_sight_is_visible(sight, {2, 0}, &flag), flag, 0);
  GIVES(gw_sight_copy_mask(sight, mask, 100), (Ints{mask[30], mask[40]}), (Ints{1, 0}));
  OK(gw_world_set_edge_opacity(world, {5, 5}, {6, 5}, GW_OPACITY_OPAQUE));
  GIVES(gw_sight_sees(sight, {5, 5}, {7, 5}, nullptr, &flag), flag, 0);
  GIVES(gw_sight_sees(sight, {5, 5}, {3, 5}, nullptr, &flag), flag, 1);
  gw_vantage_options vantage = usual(gw_vantage_options_defaults);
  vantage.max_radius = 1;
  GIVES(gw_sight_vantage_cells(sight, {2, 7}, &vantage, cells, 100, &count), count, 4U);
  OK(gw_world_set_terrain_opaque(world, GW_TERRAIN_FLOOR, 1));
  GIVES(gw_sight_sees(sight, {5, 5}, {3, 5}, nullptr, &flag), flag, 0);
  gw_sight_free(sight);
}

TEST_F(C, AFieldIsRead) {
  gw_cost costs[100];
  gw_arrow arrows[100];
  char letters[400];
  GIVES(gw_field_copy_costs(field, costs, 100, 0), costs[23], 5);
  GIVES(gw_field_copy_arrows(field, arrows, 100, 0), (Ints{arrows[30].x, arrows[30].y}),
        (Ints{0, -1}));
  GIVES(gw_field_to_text(field, 0, letters, 400, &count), std::string(letters, 8), " 0  1  2");
  GIVES(gw_field_best_steps(field, {3, 3}, cells, 100, &count), count, 2U);
  GIVES(gw_field_cells_between(field, 1, 2, cells, 100, &count), count, 5U);
  GIVES(gw_field_farthest(field, &cell), text(cell), "9,9,0");
  GIVES(gw_field_nearest_goal(field, {4, 4}, &cell), text(cell), "0,0,0");
  GIVES(gw_field_is_final(field, {4, 4}, &flag), flag, 1);
  const auto is_west = [](void* x, gw_cell at) { return gw_bool(at.x < *static_cast<int*>(x)); };
  number = 3;
  GIVES(gw_field_next_free(field, {3, 3}, is_west, &number, &cell), text(cell), "2,3,0");

  gw_scout* scout = nullptr;
  gw_reached found[2];
  OK(gw_scout_create(world, 0, &scout));
  GIVES(gw_scout_nearest_cells(scout, {6, 0}, is_west, &number, 4, nullptr, found, 2, &count),
        text(found[count - 1].cell), "2,0,0");
  gw_scout_free(scout);
}

TEST_F(C, FieldsAreMadeOfOthers) {
  gw_field* other = nullptr;
  gw_field_info info{};
  const gw_desire twice{field, 2};
  cell = {1, 0};
  OK(gw_field_create(world, 0, &other));
  OK(gw_field_blend(other, &twice, 1));
  GIVES(gw_field_cost(other, &cell, 1, &cost), cost, 2);
  GIVES(gw_most_desired_step(&twice, 1, {9, 0}, &cell), text(cell), "8,0,0");
  const gw_flee_options flee = usual(gw_flee_options_defaults);
  OK(gw_field_flee_from(other, field, &flee));
  GIVES(gw_field_get_info(other, &info), info.step_cost, flee.denominator);
  gw_field_free(other);

  gw_field_options options = usual(gw_field_options_defaults);
  options.max_cost = 1;
  OK(gw_field_compute(field, &corner, 1, &options));
  GIVES(gw_field_cost(field, &cell, 1, &cost), cost, GW_NO_WAY);
  OK(gw_field_remove_goal(field, corner.cell));
  GIVES(gw_field_get_info(field, &info), info.is_current, 0);
}

TEST_F(C, HuntsEnd) {
  gw_hunts* hunts = nullptr;
  gw_hunt_options options = usual(gw_hunt_options_defaults);
  options.max_steps = 5;
  gw_hunt_counters counters{};
  OK(gw_hunts_create(world, &options, &hunts));
  OK(gw_hunts_add(hunts, {0, 0}, 0, &id) | gw_hunts_add(hunts, {0, 7}, 0, ids));
  OK(gw_hunts_hunt(hunts, id, ids[0]));
  OK(gw_hunts_update(hunts));
  GIVES(gw_hunts_cost(hunts, &id, 1, &cost), cost, GW_NO_WAY);
  GIVES(gw_hunts_counters(hunts, &counters), counters.maps, 1U);
  OK(gw_hunts_move(hunts, id, {0, 3}));
  GIVES(gw_hunts_cost(hunts, &id, 1, &cost), cost, 4);
  OK(gw_hunts_stop(hunts, id));
  GIVES(gw_hunts_next(hunts, &id, 1, &cell), cell.floor, GW_NOWHERE);
  OK(gw_hunts_remove(hunts, id));
  EXPECT_EQ(gw_hunts_stop(hunts, id), GW_STALE_ID);
  gw_hunts_free(hunts);
}

TEST_F(C, WaypointsAndLandmarksAreRead) {
  gw_finder* finder = nullptr;
  gw_landmarks* landmarks = nullptr;
  gw_path* path = nullptr;
  OK(gw_finder_create(world, 0, &finder) | gw_landmarks_create(world, 0, &landmarks) |
     gw_path_create(&path));
  gw_path_options options = usual(gw_path_options_defaults);
  options.waypoints = GW_WAYPOINTS_BENDS;
  const gw_path_query query{{0, 0}, {7, 0}};
  OK(gw_finder_find(finder, &query, &options, path));
  GIVES(gw_path_waypoints(path, cells, 100, &count), text(cells[1]), "7,0,0");
  gw_landmarks_info info{};
  GIVES(gw_landmarks_get_info(landmarks, &info), info.is_current, 0);
  OK(gw_landmarks_update(landmarks, GW_NO_BUDGET));
  GIVES(gw_landmarks_get_info(landmarks, &info), (Ints{info.is_current, info.is_safe}),
        (Ints{1, 1}));
  gw_path_free(path);
  gw_landmarks_free(landmarks);
  gw_finder_free(finder);
}

TEST_F(C, AnIndexIsSearchedAndChanged) {
  gw_index* index = nullptr;
  const gw_object objects[] = {{{0, 0}, 0, 1}, {{3, 4}, 0, 2}, {{50, 0}, 0, 2}};
  const gw_filter second_team{2};
  gw_id all[3];
  gw_pair pair{};
  OK(gw_quadtree_create(nullptr, &index));
  OK(gw_quadtree_add(index, objects, 3, all));
  GIVES(gw_index_in_box(index, {0, 0}, {9, 9}, &second_team, &id, 1, &count), id, all[1]);
  GIVES(gw_index_close_pairs(index, 5, nullptr, &pair, 1, &count), pair.second, all[1]);
  GIVES(gw_index_cells(index, nullptr, 0, &count), count > 0, true);
  std::vector<double> seen;
  const auto until_two = [](void* user, gw_id, double distance) {
    auto& distances = *static_cast<std::vector<double>*>(user);
    distances.push_back(distance);
    return gw_bool(distances.size() < 2);
  };
  GIVES(gw_index_nearest_first(index, {}, until_two, &seen, nullptr, INFINITY), seen,
        (std::vector<double>{0, 5}));
  gw_object object{{1, 2}, 3, 4};
  OK(gw_quadtree_replace(index, all[2], &object) | gw_quadtree_remove(index, all[0]));
  object = {};
  GIVES(gw_quadtree_get(index, all[2], &object), object.radius, 3);
  GIVES(gw_index_size(index, &count), count, 2U);
  gw_index_free(index);
}

TEST_F(C, LayersPriceATurn) {
  gw_turn_search* turns = nullptr;
  gw_turn_layers* layers = nullptr;
  OK(gw_turn_search_create(world, &turns) | gw_turn_layers_create(world, &layers));
  const std::vector<int32_t> prices(100, 2);
  OK(gw_turn_layers_assign(layers, GW_LAYER_PRICE, prices.data(), 100, 0));
  OK(gw_turn_layers_set(layers, GW_LAYER_PRICE, {2, 0}, 1));
  GIVES(gw_turn_layers_get(layers, GW_LAYER_PRICE, {1, 0}, &number), number, 2);

  gw_unit unit = usual(gw_unit_defaults);
  unit.move_rate = 3;
  gw_turn_options options = usual(gw_turn_options_defaults);
  options.layers = layers;
  GIVES(gw_turn_rules_preset(GW_GAME_WESNOTH, &options.rules), options.rules.shortfall,
        GW_SHORTFALL_REFUSED);
  gw_turn_step plan[9];
  gw_turn_step walked[9];
  gw_walk_outcome outcome{};
  cell = {3, 0};
  GIVES(gw_turn_search_path(turns, &unit, &cell, 1, &options, plan, 9, &count),
        plan[count - 1].arrival_turn, 2);
  GIVES(gw_turn_search_walk(turns, &unit, plan, count, &options, &outcome, walked, 9, &count),
        text(walked[count - 1].cell), "2,0,0");
  EXPECT_EQ((Ints{outcome.status, outcome.obstacle.floor}),
            (Ints{GW_TURN_PATH_OUT_OF_MOVES, GW_NOWHERE}));
  OK(gw_world_set_terrain(world, {2, 0}, GW_TERRAIN_WALL));
  OK(gw_turn_search_walk(turns, &unit, plan, 4, &options, &outcome, walked, 9, &count));
  EXPECT_EQ((Ints{outcome.status, outcome.obstacle.x}), (Ints{GW_TURN_PATH_OBSTRUCTED, 2}));
  OK(gw_turn_layers_clear(layers, GW_LAYER_PRICE));
  GIVES(gw_turn_layers_get(layers, GW_LAYER_PRICE, {1, 0}, &number), number, GW_UNSET);
  gw_turn_layers_free(layers);
  gw_turn_search_free(turns);
}

TEST_F(C, ATurnsRangeIsRead) {
  gw_turn_search* turns = nullptr;
  const gw_unit unit = usual(gw_unit_defaults);
  gw_turn_step steps[3];
  gw_threat threats[6];
  OK(gw_turn_search_create(world, &turns));
  GIVES(gw_turn_search_threats(turns, &unit, 1, nullptr, nullptr, nullptr, threats, 6, &count),
        count, 6U);
  const gw_cell listed[] = {{0, 1}, {0, 2}};
  GIVES(gw_turn_search_attack_tiles(turns, &unit, listed, 2, nullptr, steps, 3, &count), count, 1U);
  OK(gw_turn_search_range(turns, &unit, nullptr, steps, 3, &count));
  GIVES(gw_turn_search_path_to(turns, {1, 0}, steps, 3, &count), text(steps[1].cell), "1,0,0");
  GIVES(gw_turn_search_outline(turns, 0, nullptr, 0, &count), count, 8U);
  gw_turn_search_free(turns);
}

TEST_F(C, AgentsTakeOrders) {
  gw_crowd* crowd = nullptr;
  gw_agent_move moves[2];
  OK(gw_crowd_create(world, &crowd));
  OK(gw_crowd_add(crowd, {0, 0}, nullptr, 0, &id));
  OK(gw_crowd_add(crowd, {0, 5}, nullptr, 0, &id));
  GIVES(gw_crowd_agents(crowd, ids, 4, &count), ids[1], id);
  OK(gw_crowd_hunt(crowd, ids[0], ids[1]) | gw_crowd_go_next_to(crowd, ids[1], {2, 5}));
  GIVES(gw_crowd_step(crowd, ids[0], moves, 2, &count), text(moves[0].to), "0,1,0");
  OK(gw_crowd_stop(crowd, ids[0]));
  GIVES(gw_crowd_step(crowd, 0, moves, 2, &count), text(moves[1].to), "1,5,0");
  EXPECT_EQ(moves[0].status, GW_AGENT_IDLE);
  gw_crowd_free(crowd);
}

TEST_F(C, AgentsAreChangedAndMoved) {
  gw_crowd* crowd = nullptr;
  gw_crowd_options options = usual(gw_crowd_options_defaults);
  options.max_agents = 1;
  options.budget = 0;
  gw_agent agent = usual(gw_agent_defaults);
  agent.team = 7;
  OK(gw_crowd_create(world, &crowd));
  OK(gw_crowd_set_options(crowd, &options) | gw_crowd_add(crowd, {0, 0}, nullptr, 0, &id));
  EXPECT_EQ(gw_crowd_add(crowd, {1, 1}, nullptr, 0, ids), GW_TOO_LARGE);
  OK(gw_crowd_replace(crowd, id, &agent) | gw_crowd_withdraw(crowd, id));
  agent = {};
  GIVES(gw_crowd_agent(crowd, id, &agent, &cell), (Ints{agent.team, cell.floor}),
        (Ints{7, GW_NOWHERE}));
  OK(gw_crowd_place(crowd, id, {4, 2}));
  GIVES(gw_crowd_agent_at(crowd, {4, 2}, ids), ids[0], id);
  gw_agent_move move;
  int64_t work = -1;
  OK(gw_crowd_go_to(crowd, id, {0, 0}));
  GIVES(gw_crowd_step(crowd, 0, &move, 1, &count), move.status, GW_AGENT_PLANNING);
  GIVES(gw_crowd_work_done(crowd, &work), work, 0);
  OK(gw_crowd_remove(crowd, id));
  GIVES(gw_crowd_agent_at(crowd, {4, 2}, ids), ids[0], 0U);
  gw_crowd_free(crowd);
}

/// The same, with a second floor, a lift at (1,0), and a chase with one hunter at (0,0).
struct CChase : C {
  CChase() {
    const gw_cell stops[] = {{1, 0, 0}, {1, 0, 1}};
    gw_lift shaft = usual(gw_lift_defaults);
    shaft.stops = stops;
    shaft.stop_count = 2;
    gw_world_add_floor(world, {0, 0, 10, 10}, nullptr, &number);
    gw_world_add_lift(world, &shaft, &lift);
    gw_hunter hunter = usual(gw_hunter_defaults);
    hunter.mover = add_walker(world, 500);
    hunter.tag = 7;
    const gw_pursuit_options options = usual(gw_pursuit_options_defaults);
    gw_pursuit_create(world, &options, &pursuit);
    gw_pursuit_add(pursuit, &hunter, &id);
  }
  ~CChase() override { gw_pursuit_free(pursuit); }

  gw_pursuit* pursuit = nullptr;
  gw_id lift = 0;
  gw_hunter_order order{};
  gw_car car{};
};

TEST_F(CChase, AHunterRidesTheLift) {
  gw_chase_event event{};
  OK(gw_pursuit_move_party(pursuit, {5, 0, 1}, 0));
  for (int tick = 0; tick < 2000 && event.kind != GW_EVENT_BOARDED; ++tick) {
    OK(gw_pursuit_step(pursuit, 10));
    gw_chase_event events[4];
    OK(gw_pursuit_events(pursuit, events, 4, &count));
    if (count > 0) event = events[count - 1];
  }
  EXPECT_EQ((Ints{event.kind, int(event.tag)}), (Ints{GW_EVENT_BOARDED, 7}));
  GIVES(gw_pursuit_riders(pursuit, lift, ids, 4, &count), ids[0], id);
  GIVES(gw_pursuit_order(pursuit, id, &order), order.activity, GW_ACTIVITY_RIDING);
}

TEST_F(CChase, ThePartyRidesTheLift) {
  OK(gw_pursuit_remove(pursuit, id) | gw_pursuit_move_party(pursuit, {1, 0}, 0));
  GIVES(gw_pursuit_call(pursuit, lift, 0, &flag), flag, 1);
  GIVES(gw_pursuit_enter_car(pursuit, lift, &flag), flag, 1);
  GIVES(gw_pursuit_press(pursuit, lift, 1, &flag), flag, 1);
  OK(gw_pursuit_step(pursuit, 1500));
  OK(gw_pursuit_set_obstructed(pursuit, lift, 1));
  OK(gw_pursuit_step(pursuit, 100));
  GIVES(gw_pursuit_car(pursuit, lift, &car),
        (Ints{car.phase, car.bound_for, car.holds_party, car.stopped}),
        (Ints{GW_CAR_MOVING, 1, 1, 1}));
  OK(gw_world_remove_lift(world, lift));
  GIVES(gw_world_ways(world, ids, 4, &count), count, 0U);
}

TEST_F(CChase, OrdersAreGivenAndRolledBack) {
  gw_pursuit* before = nullptr;
  OK(gw_pursuit_clone(pursuit, &before));
  OK(gw_pursuit_move(pursuit, id, {8, 8}) | gw_pursuit_go_home(pursuit, id));
  GIVES(gw_pursuit_order(pursuit, id, &order), (Ints{order.aim, order.cell.x}),
        (Ints{GW_AIM_GOING_HOME, 8}));
  OK(gw_pursuit_hunt(pursuit, id));
  GIVES(gw_pursuit_order(pursuit, id, &order), order.aim, GW_AIM_HUNTING);
  EXPECT_EQ(gw_pursuit_lie_in_wait(pursuit, id, 0), GW_STALE_ID);
  std::int64_t time = 0;
  OK(gw_pursuit_step(pursuit, 250));
  GIVES(gw_pursuit_time(pursuit, &time), time, 250);
  OK(gw_pursuit_assign(pursuit, before));
  gw_pursuit_free(before);
  GIVES(gw_pursuit_order(pursuit, id, &order), text(order.cell), "0,0,0");
}

TEST_F(C, AMapListsWhatItsFileHolds) {
  const std::string tmx = R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8"
    tileheight="8"><tileset firstgid="1" name="rock" tilewidth="8" tileheight="8" tilecount="1"/>
    <layer name="Walls" width="2" height="1"><data encoding="csv">1,0</data></layer>
    <objectgroup><object id="1" name="exit" class="door" x="12" y="4"/></objectgroup></map>)";
  gw_map* map = nullptr;
  gw_map_info info{};
  gw_map_layer layer{};
  gw_place place{};
  OK(gw_read_map("hall.tmx", tmx.data(), tmx.size(), nullptr, &map));
  GIVES(gw_map_get_info(map, &info), std::string(info.format), "tiled");
  GIVES(gw_map_layers(map, &layer, 1, &count), layer.name + std::to_string(layer.cells), "Walls1");
  GIVES(gw_map_places(map, &place, 1, &count), place.class_name + text(place.cell), "door1,0,0");
  GIVES(gw_map_floor_names(map, nullptr, 0, &count), count, 0U);
  gw_map_free(map);
}

}  // namespace
