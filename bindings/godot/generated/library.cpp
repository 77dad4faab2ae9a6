// This file is generated from api/ by scripts/generate. Do not edit it.
#include "generated/library.hpp"

#include "addon.hpp"
#include "call.hpp"

namespace gridwend::godot {

HandleType spatial_index_type{
    "GridwendSpatialIndex", "RefCounted",
    "A kD-tree, whose ids are the places of its points in their list, or a quadtree.",
    [](void* handle) { gw_index_free(static_cast<gw_index*>(handle)); }, false};
HandleType kd_tree_type{"GridwendKdTree", "GridwendSpatialIndex",
                        "Points that stay put. A point's id is its row.\nA query keeps the points "
                        "that share a bit with `teams` and whose id `accept` agrees to.",
                        [](void* handle) { gw_index_free(static_cast<gw_index*>(handle)); }, false};
HandleType quadtree_type{
    "GridwendQuadtree", "GridwendSpatialIndex",
    "Objects that come, move and go. Distances run to an object's edge.\nA query keeps the objects "
    "that share a bit with `teams` and whose id `accept` agrees to.",
    [](void* handle) { gw_index_free(static_cast<gw_index*>(handle)); }, false};
HandleType world_type{"GridwendWorld", "RefCounted",
                      "Floors of terrain, the ways between them, and who may move where.",
                      [](void* handle) { gw_world_free(static_cast<gw_world*>(handle)); }, false};
HandleType cost_layer_type{
    "GridwendCostLayer", "RefCounted",
    "A lasting grid of extra costs and barred cells, which searches, agents and movers may "
    "name.\nIt is part of its world, and stays there until `remove`. This object is only a handle "
    "to it.",
    [](void* handle) { gw_cost_layer_free(static_cast<gw_cost_layer*>(handle)); }, true};
HandleType region_map_type{
    "GridwendRegionMap", "RefCounted",
    "Names the regions of one mover. If doors are walls to that mover, they are a building's "
    "rooms.",
    [](void* handle) { gw_region_map_free(static_cast<gw_region_map*>(handle)); }, false};
HandleType sight_type{"GridwendSight", "RefCounted", "Symmetric field of view and line of sight.",
                      [](void* handle) { gw_sight_free(static_cast<gw_sight*>(handle)); }, false};
HandleType field_type{"GridwendField", "RefCounted",
                      "A Dijkstra map: for every cell, the cost of getting to the nearest goal.",
                      [](void* handle) { gw_field_free(static_cast<gw_field*>(handle)); }, false};
HandleType hunts_type{"GridwendHunts", "RefCounted",
                      "Creatures that hunt each other, sharing one map for each target.\nSay what "
                      "has moved, call `update` once a frame, then ask for moves.",
                      [](void* handle) { gw_hunts_free(static_cast<gw_hunts*>(handle)); }, false};
HandleType scout_type{"GridwendScout", "RefCounted",
                      "Finds what is nearest by walking, searching no farther than it must.",
                      [](void* handle) { gw_scout_free(static_cast<gw_scout*>(handle)); }, false};
HandleType path_type{"GridwendPath", "RefCounted", "A route, or why there is none.",
                     [](void* handle) { gw_path_free(static_cast<gw_path*>(handle)); }, false};
HandleType landmarks_type{
    "GridwendLandmarks", "RefCounted", "A table that makes long routes faster to find.",
    [](void* handle) { gw_landmarks_free(static_cast<gw_landmarks*>(handle)); }, false};
HandleType hierarchy_type{
    "GridwendHierarchy", "RefCounted",
    "A coarse picture of the world, which gives long routes that are nearly the cheapest.",
    [](void* handle) { gw_hierarchy_free(static_cast<gw_hierarchy*>(handle)); }, false};
HandleType goal_set_type{
    "GridwendGoalSet", "RefCounted",
    "The cells of all the things of one kind, for `Finder.find_nearest`. A cell may hold several.",
    [](void* handle) { gw_goal_set_free(static_cast<gw_goal_set*>(handle)); }, false};
HandleType finder_type{
    "GridwendFinder", "RefCounted",
    "Finds cheapest routes for one mover, with budgets and checks of old routes.",
    [](void* handle) { gw_finder_free(static_cast<gw_finder*>(handle)); }, false};
HandleType turn_layers_type{
    "GridwendTurnLayers", "RefCounted",
    "Values for single tiles, which override the terrain's.\nA behaviour or a zone is given by its "
    "place in its enumeration.",
    [](void* handle) { gw_turn_layers_free(static_cast<gw_turn_layers*>(handle)); }, false};
HandleType turn_search_type{
    "GridwendTurnSearch", "RefCounted", "Movement by turns and move points.",
    [](void* handle) { gw_turn_search_free(static_cast<gw_turn_search*>(handle)); }, false};
HandleType crowd_type{"GridwendCrowd", "RefCounted",
                      "Agents that move together, and never share a cell or pass each other.",
                      [](void* handle) { gw_crowd_free(static_cast<gw_crowd*>(handle)); }, false};
HandleType pursuit_type{
    "GridwendPursuit", "RefCounted",
    "Monsters that follow one party from floor to floor, by the ways that they fit.",
    [](void* handle) { gw_pursuit_free(static_cast<gw_pursuit*>(handle)); }, true};
HandleType map_file_type{"GridwendMapFile", "RefCounted", "A world, and what else its file holds.",
                         [](void* handle) { gw_map_free(static_cast<gw_map*>(handle)); }, false};
HandleType turn_scene_type{
    "GridwendTurnScene", "RefCounted",
    "One unit on one floor. For a `TurnSearch`, set the `layers` of its options to `copy_layers`.",
    [](void* handle) { gw_turn_scene_free(static_cast<gw_turn_scene*>(handle)); }, false};
HandleType chase_scene_type{
    "GridwendChaseScene", "RefCounted", "A world, a chase, and a script for the party.",
    [](void* handle) { gw_chase_scene_free(static_cast<gw_chase_scene*>(handle)); }, false};

const Codec cell_codec{Kind::cell, sizeof(gw_cell), false, Type::array, Type::nil};
const Codec layout_codec{
    Kind::enumeration,
    sizeof(int32_t),
    false,
    Type::int32s,
    Type::nil,
    "square,hex_odd_r,hex_even_r,hex_odd_q,hex_even_q,hex_axial,hex_doubled_odd,hex_doubled_even,"
    "staggered_odd_r,staggered_even_r,staggered_odd_q,staggered_even_q"};
const Codec neighbourhood_codec{Kind::enumeration, sizeof(int32_t), false,
                                Type::int32s,      Type::nil,       "four,eight"};
const Codec corners_codec{Kind::enumeration, sizeof(int32_t), false,
                          Type::int32s,      Type::nil,       "never,one,always"};
const Codec step_lengths_codec{Kind::offset, sizeof(gw_offset), false, Type::array, Type::vector2i};
const Codec wrap_codec{Kind::enumeration, sizeof(int32_t), false,
                       Type::int32s,      Type::nil,       "none,x,y,xy"};
static const Field grid_record_fields[] = {
    {"layout", offsetof(gw_grid, layout), Field::Form::value, layout_codec, false,
     "Gridwend.Layout", ""},
    {"neighbourhood", offsetof(gw_grid, neighbourhood), Field::Form::value, neighbourhood_codec,
     false, "Gridwend.Neighbourhood", ""},
    {"corners", offsetof(gw_grid, corners), Field::Form::value, corners_codec, false,
     "Gridwend.Corners", ""},
    {"lengths", offsetof(gw_grid, straight_length), Field::Form::value, step_lengths_codec, false,
     "Vector2i", ""},
    {"wrap", offsetof(gw_grid, wrap), Field::Form::value, wrap_codec, false, "Gridwend.Wrap", ""}};
static RecordType grid_record{
    "GridwendGrid",
    sizeof(gw_grid),
    true,
    "The geometry of a map. Steps are 1 long unless there are eight neighbours.",
    grid_record_fields,
    [](void* to) { gw_grid_defaults(static_cast<gw_grid*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec grid_codec{Kind::record, sizeof(gw_grid), false,       Type::array,
                       Type::object, nullptr,         &grid_record};
const Codec optional_rect_codec{Kind::rect, sizeof(gw_rect), true, Type::array, Type::nil};
const Codec int_codec{Kind::i32, sizeof(int32_t), false, Type::int32s, Type::nil};
const Codec shape_codec{Kind::enumeration, sizeof(int32_t), false,
                        Type::int32s,      Type::nil,       "ring,spiral,range"};
const Codec lean_codec{Kind::enumeration, sizeof(int32_t), false,
                       Type::int32s,      Type::nil,       "right,left"};
const Codec offset_codec{Kind::offset, sizeof(gw_offset), false, Type::array, Type::vector2i};
const Codec double_codec{Kind::f64, sizeof(double), false, Type::float64s, Type::nil};
const Codec pixel_codec{Kind::pixel, sizeof(gw_pixel), false, Type::vector2s, Type::nil};
const Codec optional_double_codec{Kind::f64, sizeof(double), true, Type::array, Type::nil};
const Codec bool_codec{Kind::boolean, sizeof(gw_bool), false, Type::array, Type::boolean};
static const Field tile_shape_record_fields[] = {
    {"width", offsetof(gw_tile_shape, width), Field::Form::value, double_codec, false, "float",
     "Of the box around one tile."},
    {"height", offsetof(gw_tile_shape, height), Field::Form::value, double_codec, false, "float",
     ""},
    {"origin", offsetof(gw_tile_shape, origin), Field::Form::value, pixel_codec, false, "Vector2",
     "The centre of position (0, 0)."},
    {"hex_side", offsetof(gw_tile_shape, hex_side), Field::Form::value, optional_double_codec,
     false, "Variant", "By default half the tile. It is a float or null."},
    {"isometric", offsetof(gw_tile_shape, isometric), Field::Form::value, bool_codec, false, "bool",
     ""},
    {"flat_axial", offsetof(gw_tile_shape, flat_axial), Field::Form::value, bool_codec, false,
     "bool", ""}};
static RecordType tile_shape_record{
    "GridwendTileShape",
    sizeof(gw_tile_shape),
    true,
    "How a tile is drawn.",
    tile_shape_record_fields,
    [](void* to) { gw_tile_shape_defaults(static_cast<gw_tile_shape*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec tile_shape_codec{Kind::record, sizeof(gw_tile_shape), false, Type::array, Type::object,
                             nullptr,      &tile_shape_record};
const Codec size_codec{Kind::size, sizeof(size_t), false, Type::int64s, Type::nil};
const Codec point_codec{Kind::point, sizeof(gw_point), false, Type::vector2s, Type::nil};
const Codec float_codec{Kind::f32, sizeof(float), false, Type::float64s, Type::nil};
const Codec u32_codec{Kind::u32, sizeof(uint32_t), false, Type::int64s, Type::nil};
const Codec id_codec{Kind::u64, sizeof(gw_id), false, Type::int64s, Type::nil};
static gw_bool ask_accept_id_test_codec(void*, gw_id id) {
  Call& call = Call::current();
  const Variant answer = call.ask(accept_id_test_codec, {call.write(id_codec, &id)});
  return answer.is_true();
}
const Codec accept_id_test_codec{Kind::callback,
                                 sizeof(gw_id_test),
                                 false,
                                 Type::array,
                                 Type::nil,
                                 nullptr,
                                 nullptr,
                                 nullptr,
                                 reinterpret_cast<void (*)()>(ask_accept_id_test_codec)};
static const Field filter_record_fields[] = {
    {"teams", offsetof(gw_filter, teams), Field::Form::value, u32_codec, false, "int",
     "An object must be on one of these, so 0 passes nothing."},
    {"accept", offsetof(gw_filter, accept), Field::Form::value, accept_id_test_codec, false,
     "Callable", ""}};
static RecordType filter_record{"GridwendFilter",
                                sizeof(gw_filter),
                                true,
                                "With no filter, everything passes.",
                                filter_record_fields,
                                [](void* to) { gw_filter_defaults(static_cast<gw_filter*>(to)); },
                                nullptr,
                                nullptr,
                                false};
const Codec optional_filter_codec{Kind::record, sizeof(gw_filter), true,          Type::array,
                                  Type::object, nullptr,           &filter_record};
static const Field hit_record_fields[] = {
    {"id", offsetof(gw_hit, id), Field::Form::value, id_codec, true, "int", ""},
    {"distance", offsetof(gw_hit, distance), Field::Form::value, double_codec, true, "float", ""}};
static RecordType hit_record{"GridwendHit",
                             sizeof(gw_hit),
                             false,
                             "A record of gridwend's: `Hit`.",
                             hit_record_fields,
                             nullptr,
                             nullptr,
                             nullptr,
                             false};
const Codec hit_codec{Kind::record, sizeof(gw_hit), false,      Type::array,
                      Type::object, nullptr,        &hit_record};
static gw_bool ask_visit_hit_visitor_codec(void*, gw_id id, double distance) {
  Call& call = Call::current();
  const Variant answer = call.ask(visit_hit_visitor_codec,
                                  {call.write(id_codec, &id), call.write(double_codec, &distance)});
  return answer.is_true();
}
const Codec visit_hit_visitor_codec{Kind::callback,
                                    sizeof(gw_hit_visitor),
                                    false,
                                    Type::array,
                                    Type::nil,
                                    nullptr,
                                    nullptr,
                                    nullptr,
                                    reinterpret_cast<void (*)()>(ask_visit_hit_visitor_codec)};
static const Field pair_record_fields[] = {
    {"first", offsetof(gw_pair, first), Field::Form::value, id_codec, true, "int", ""},
    {"second", offsetof(gw_pair, second), Field::Form::value, id_codec, true, "int", ""}};
static RecordType pair_record{"GridwendPair",
                              sizeof(gw_pair),
                              false,
                              "A record of gridwend's: `Pair`.",
                              pair_record_fields,
                              nullptr,
                              nullptr,
                              nullptr,
                              false};
const Codec pair_codec{Kind::record, sizeof(gw_pair), false,       Type::array,
                       Type::object, nullptr,         &pair_record};
static const Field index_cell_record_fields[] = {
    {"low", offsetof(gw_index_cell, low), Field::Form::value, point_codec, true, "Vector2", ""},
    {"high", offsetof(gw_index_cell, high), Field::Form::value, point_codec, true, "Vector2", ""},
    {"depth", offsetof(gw_index_cell, depth), Field::Form::value, int_codec, true, "int", ""}};
static RecordType index_cell_record{"GridwendIndexCell",
                                    sizeof(gw_index_cell),
                                    false,
                                    "A record of gridwend's: `IndexCell`.",
                                    index_cell_record_fields,
                                    nullptr,
                                    nullptr,
                                    nullptr,
                                    false};
const Codec index_cell_codec{Kind::record, sizeof(gw_index_cell), false, Type::array, Type::object,
                             nullptr,      &index_cell_record};
const Codec metric_codec{Kind::enumeration, sizeof(int32_t), false,
                         Type::int32s,      Type::nil,       "euclidean,chebyshev,manhattan,hex"};
static const Field space_record_fields[] = {
    {"metric", offsetof(gw_space, metric), Field::Form::value, metric_codec, false,
     "Gridwend.Metric", ""},
    {"wrap_width", offsetof(gw_space, wrap_width), Field::Form::value, float_codec, false, "float",
     "The columns after which the map repeats; 0 if it does not."},
    {"wrap_height", offsetof(gw_space, wrap_height), Field::Form::value, float_codec, false,
     "float", ""},
    {"flat_top", offsetof(gw_space, flat_top), Field::Form::value, bool_codec, false, "bool", ""}};
static RecordType space_record{"GridwendSpace",
                               sizeof(gw_space),
                               true,
                               "How a tree measures distance.",
                               space_record_fields,
                               [](void* to) { gw_space_defaults(static_cast<gw_space*>(to)); },
                               nullptr,
                               nullptr,
                               false};
const Codec space_codec{Kind::record, sizeof(gw_space), false,        Type::array,
                        Type::object, nullptr,          &space_record};
const Codec kd_tree_codec{
    Kind::handle, sizeof(const gw_index*), false, Type::array, Type::object, nullptr, nullptr,
    &kd_tree_type};
static const Field object_record_fields[] = {
    {"at", offsetof(gw_object, at), Field::Form::value, point_codec, true, "Vector2", ""},
    {"radius", offsetof(gw_object, radius), Field::Form::value, float_codec, false, "float", ""},
    {"teams", offsetof(gw_object, teams), Field::Form::value, u32_codec, false, "int",
     "A bit for each team that it is on."}};
static RecordType object_record{"GridwendSpatialObject",
                                sizeof(gw_object),
                                true,
                                "What a `Quadtree` knows of an object.",
                                object_record_fields,
                                [](void* to) { gw_object_defaults(static_cast<gw_object*>(to)); },
                                object_record_fields,
                                nullptr,
                                false};
const Codec object_codec{Kind::record, sizeof(gw_object), false,         Type::array,
                         Type::object, nullptr,           &object_record};
const Codec quadtree_codec{
    Kind::handle, sizeof(const gw_index*), false, Type::array, Type::object, nullptr,
    nullptr,      &quadtree_type};
const Codec terrain_codec{Kind::i32, sizeof(int32_t), false, Type::int32s, Type::nil};
static const Field terrain_cost_record_fields[] = {
    {"terrain", offsetof(gw_terrain_cost, terrain), Field::Form::value, terrain_codec, true, "int",
     ""},
    {"cost", offsetof(gw_terrain_cost, cost), Field::Form::value, int_codec, true, "int", ""}};
static RecordType terrain_cost_record{"GridwendTerrainCost",
                                      sizeof(gw_terrain_cost),
                                      false,
                                      "A record of gridwend's: `TerrainCost`.",
                                      terrain_cost_record_fields,
                                      nullptr,
                                      nullptr,
                                      nullptr,
                                      true};
const Codec terrain_cost_codec{
    Kind::record, sizeof(gw_terrain_cost), false, Type::array, Type::object,
    nullptr,      &terrain_cost_record};
const Codec way_kind_set_codec{Kind::set, sizeof(uint32_t),
                               false,     Type::array,
                               Type::nil, "stairs,pit,portal,ladder,spiral,duct,vent,lift"};
const Codec optional_neighbourhood_codec{Kind::enumeration, sizeof(int32_t), true,
                                         Type::array,       Type::nil,       "four,eight"};
const Codec optional_corners_codec{Kind::enumeration, sizeof(int32_t), true,
                                   Type::array,       Type::nil,       "never,one,always"};
const Codec optional_step_lengths_codec{Kind::offset, sizeof(gw_offset), true, Type::array,
                                        Type::nil};
static const Field body_record_fields[] = {
    {"width", offsetof(gw_body, width), Field::Form::value, int_codec, false, "int", ""},
    {"height", offsetof(gw_body, height), Field::Form::value, int_codec, false, "int", ""},
    {"move_speed", offsetof(gw_body, move_speed), Field::Form::value, int_codec, false, "int", ""},
    {"climb_speed", offsetof(gw_body, climb_speed), Field::Form::value, int_codec, false, "int",
     ""},
    {"hover_height", offsetof(gw_body, hover_height), Field::Form::value, int_codec, false, "int",
     ""},
    {"flies", offsetof(gw_body, flies), Field::Form::value, bool_codec, false, "bool", ""},
    {"climbs", offsetof(gw_body, climbs), Field::Form::value, bool_codec, false, "bool", ""},
    {"opens_hatches", offsetof(gw_body, opens_hatches), Field::Form::value, bool_codec, false,
     "bool", ""},
    {"drops", offsetof(gw_body, drops), Field::Form::value, bool_codec, false, "bool", ""}};
static RecordType body_record{"GridwendBody",
                              sizeof(gw_body),
                              true,
                              "A mover's size, its speeds in millimetres a second, and its skills.",
                              body_record_fields,
                              [](void* to) { gw_body_defaults(static_cast<gw_body*>(to)); },
                              nullptr,
                              nullptr,
                              false};
const Codec body_codec{Kind::record, sizeof(gw_body), false,       Type::array,
                       Type::object, nullptr,         &body_record};
const Codec optional_int_codec{Kind::i32, sizeof(int32_t), true, Type::array, Type::nil};
static const Field climbing_record_fields[] = {
    {"max_up", offsetof(gw_climbing, max_up), Field::Form::value, optional_int_codec, false,
     "Variant", "No move rises by more than this. It is an int or null."},
    {"max_down", offsetof(gw_climbing, max_down), Field::Form::value, optional_int_codec, false,
     "Variant", "No move drops by more than this. It is an int or null."},
    {"up_cost", offsetof(gw_climbing, up_cost), Field::Form::value, int_codec, false, "int",
     "The straight steps that each unit of height gained adds to a move."},
    {"down_cost", offsetof(gw_climbing, down_cost), Field::Form::value, int_codec, false, "int",
     "The same for each unit lost."},
    {"flies", offsetof(gw_climbing, flies), Field::Form::value, bool_codec, false, "bool",
     "It flies over heights, and pays for no side."}};
static RecordType climbing_record{
    "GridwendClimbing",
    sizeof(gw_climbing),
    true,
    "How a mover meets heights and the costs of sides. By default it ignores heights.",
    climbing_record_fields,
    [](void* to) { gw_climbing_defaults(static_cast<gw_climbing*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec climbing_codec{Kind::record, sizeof(gw_climbing), false, Type::array, Type::object,
                           nullptr,      &climbing_record};
static const Field layer_weight_record_fields[] = {
    {"layer", offsetof(gw_layer_weight, layer), Field::Form::value, id_codec, true, "int", ""},
    {"weight", offsetof(gw_layer_weight, weight), Field::Form::value, int_codec, false, "int", ""}};
static RecordType layer_weight_record{
    "GridwendLayerWeight",
    sizeof(gw_layer_weight),
    false,
    "Names a cost layer. Its costs count `weight` times, and its bars hold at any weight.",
    layer_weight_record_fields,
    [](void* to) { gw_layer_weight_defaults(static_cast<gw_layer_weight*>(to)); },
    layer_weight_record_fields,
    nullptr,
    true};
const Codec layer_weight_codec{
    Kind::record, sizeof(gw_layer_weight), false, Type::array, Type::object,
    nullptr,      &layer_weight_record};
static const Field mover_record_fields[] = {
    {"costs", offsetof(gw_mover, costs), Field::Form::list, terrain_cost_codec, false,
     "Array[GridwendTerrainCost]", "Where numbers are costs. One that is not listed costs itself."},
    {"footprint", offsetof(gw_mover, footprint), Field::Form::list, offset_codec, false,
     "Array[Vector2i]", "The cells that it covers, from its position."},
    {"shuns", offsetof(gw_mover, shuns), Field::Form::value, way_kind_set_codec, false, "Array",
     "The kinds of way that it does not take. It is a list, each item a [enum Gridwend.WayKind]."},
    {"neighbourhood", offsetof(gw_mover, neighbourhood), Field::Form::value,
     optional_neighbourhood_codec, false, "Variant", "It is a [enum Gridwend.Neighbourhood]."},
    {"corners", offsetof(gw_mover, corners), Field::Form::value, optional_corners_codec, false,
     "Variant", "It is a [enum Gridwend.Corners]."},
    {"lengths", offsetof(gw_mover, straight_length), Field::Form::value,
     optional_step_lengths_codec, false, "Variant", "It is a Vector2i or null."},
    {"body", offsetof(gw_mover, body), Field::Form::pointer, body_codec, false, "GridwendBody", ""},
    {"tiles", offsetof(gw_mover, tiles), Field::Form::list, terrain_cost_codec, false,
     "Array[GridwendTerrainCost]",
     "Where numbers are tile ids: the cost of every id, or `forbidden`."},
    {"climbing", offsetof(gw_mover, climbing), Field::Form::value, climbing_codec, false,
     "GridwendClimbing", ""},
    {"layers", offsetof(gw_mover, layers), Field::Form::list, layer_weight_codec, false,
     "Array[GridwendLayerWeight]", "Cost layers that are part of its map in every search."}};
static RecordType mover_record{
    "GridwendMover",
    sizeof(gw_mover),
    true,
    "One kind of traveller. Its neighbourhood, corners and lengths default to the world's.",
    mover_record_fields,
    [](void* to) { gw_mover_defaults(static_cast<gw_mover*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec mover_codec{Kind::record, sizeof(gw_mover), false,        Type::array,
                        Type::object, nullptr,          &mover_record};
const Codec long_codec{Kind::i64, sizeof(int64_t), false, Type::int64s, Type::nil};
static const Field world_limits_record_fields[] = {
    {"max_side", offsetof(gw_world_limits, max_side), Field::Form::value, int_codec, false, "int",
     ""},
    {"max_cells", offsetof(gw_world_limits, max_cells), Field::Form::value, long_codec, false,
     "int", ""},
    {"max_floors", offsetof(gw_world_limits, max_floors), Field::Form::value, int_codec, false,
     "int", ""}};
static RecordType world_limits_record{
    "GridwendWorldLimits",
    sizeof(gw_world_limits),
    true,
    "Larger input is refused before any memory is taken for it.",
    world_limits_record_fields,
    [](void* to) { gw_world_limits_defaults(static_cast<gw_world_limits*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec world_limits_codec{
    Kind::record, sizeof(gw_world_limits), false, Type::array, Type::object,
    nullptr,      &world_limits_record};
static const Field measures_record_fields[] = {
    {"cell_size", offsetof(gw_measures, cell_size), Field::Form::value, int_codec, false, "int",
     ""},
    {"floor_height", offsetof(gw_measures, floor_height), Field::Form::value, int_codec, false,
     "int", ""},
    {"crawl_height", offsetof(gw_measures, crawl_height), Field::Form::value, int_codec, false,
     "int", ""},
    {"crawl_width", offsetof(gw_measures, crawl_width), Field::Form::value, int_codec, false, "int",
     ""},
    {"widest_croucher", offsetof(gw_measures, widest_croucher), Field::Form::value, int_codec,
     false, "int", ""},
    {"tallest_croucher", offsetof(gw_measures, tallest_croucher), Field::Form::value, int_codec,
     false, "int", ""},
    {"crouched_height", offsetof(gw_measures, crouched_height), Field::Form::value, int_codec,
     false, "int", ""},
    {"crouch_pace", offsetof(gw_measures, crouch_pace), Field::Form::value, int_codec, false, "int",
     ""},
    {"duct_pace", offsetof(gw_measures, duct_pace), Field::Form::value, int_codec, false, "int",
     ""},
    {"spiral_pace", offsetof(gw_measures, spiral_pace), Field::Form::value, int_codec, false, "int",
     ""},
    {"fall_speed", offsetof(gw_measures, fall_speed), Field::Form::value, int_codec, false, "int",
     ""},
    {"hatch_time", offsetof(gw_measures, hatch_time), Field::Form::value, int_codec, false, "int",
     ""}};
static RecordType measures_record{
    "GridwendMeasures",
    sizeof(gw_measures),
    true,
    "The scale of a world, and of its narrow places.",
    measures_record_fields,
    [](void* to) { gw_measures_defaults(static_cast<gw_measures*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec measures_codec{Kind::record, sizeof(gw_measures), false, Type::array, Type::object,
                           nullptr,      &measures_record};
static const Field world_options_record_fields[] = {
    {"grid", offsetof(gw_world_options, grid), Field::Form::value, grid_codec, false,
     "GridwendGrid", ""},
    {"mover", offsetof(gw_world_options, mover), Field::Form::value, mover_codec, false,
     "GridwendMover", "The default mover."},
    {"limits", offsetof(gw_world_options, limits), Field::Form::value, world_limits_codec, false,
     "GridwendWorldLimits", ""},
    {"measures", offsetof(gw_world_options, measures), Field::Form::value, measures_codec, false,
     "GridwendMeasures", ""}};
static RecordType world_options_record{
    "GridwendWorldOptions",
    sizeof(gw_world_options),
    true,
    "A record of gridwend's: `WorldOptions`.",
    world_options_record_fields,
    [](void* to) { gw_world_options_defaults(static_cast<gw_world_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec world_options_codec{
    Kind::record, sizeof(gw_world_options), false, Type::array, Type::object,
    nullptr,      &world_options_record};
const Codec u16_codec{Kind::u16, sizeof(uint16_t), false, Type::int32s, Type::nil};
const Codec rect_codec{Kind::rect, sizeof(gw_rect), false, Type::array, Type::rect2i};
const Codec world_codec{
    Kind::handle, sizeof(const gw_world*), false, Type::array, Type::object, nullptr, nullptr,
    &world_type};
static const Field terrain_edit_record_fields[] = {
    {"cell", offsetof(gw_terrain_edit, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"terrain", offsetof(gw_terrain_edit, terrain), Field::Form::value, terrain_codec, true, "int",
     ""}};
static RecordType terrain_edit_record{"GridwendTerrainEdit",
                                      sizeof(gw_terrain_edit),
                                      false,
                                      "A record of gridwend's: `TerrainEdit`.",
                                      terrain_edit_record_fields,
                                      nullptr,
                                      nullptr,
                                      nullptr,
                                      false};
const Codec terrain_edit_codec{
    Kind::record, sizeof(gw_terrain_edit), false, Type::array, Type::object,
    nullptr,      &terrain_edit_record};
const Codec edge_codec{Kind::enumeration, sizeof(int32_t), false,
                       Type::int32s,      Type::nil,       "open,wall,one_way"};
static const Field edge_edit_record_fields[] = {
    {"from", offsetof(gw_edge_edit, from), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"to", offsetof(gw_edge_edit, to), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"edge", offsetof(gw_edge_edit, edge), Field::Form::value, edge_codec, false, "Gridwend.Edge",
     ""}};
static RecordType edge_edit_record{
    "GridwendEdgeEdit",
    sizeof(gw_edge_edit),
    true,
    "A record of gridwend's: `EdgeEdit`.",
    edge_edit_record_fields,
    [](void* to) { gw_edge_edit_defaults(static_cast<gw_edge_edit*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec edge_edit_codec{Kind::record, sizeof(gw_edge_edit), false, Type::array, Type::object,
                            nullptr,      &edge_edit_record};
static const Field side_cost_record_fields[] = {
    {"from", offsetof(gw_side_cost, from), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"to", offsetof(gw_side_cost, to), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"steps", offsetof(gw_side_cost, steps), Field::Form::value, int_codec, true, "int", ""}};
static RecordType side_cost_record{"GridwendSideCost",
                                   sizeof(gw_side_cost),
                                   false,
                                   "A record of gridwend's: `SideCost`.",
                                   side_cost_record_fields,
                                   nullptr,
                                   nullptr,
                                   nullptr,
                                   false};
const Codec side_cost_codec{Kind::record, sizeof(gw_side_cost), false, Type::array, Type::object,
                            nullptr,      &side_cost_record};
const Codec opacity_codec{Kind::enumeration, sizeof(int32_t), false,
                          Type::int32s,      Type::nil,       "usual,clear,opaque"};
const Codec u8_codec{Kind::u8, sizeof(uint8_t), false, Type::bytes, Type::nil};
const Codec way_kind_codec{
    Kind::enumeration, sizeof(int32_t), false,
    Type::int32s,      Type::nil,       "stairs,pit,portal,ladder,spiral,duct,vent,lift"};
const Codec cover_codec{Kind::enumeration, sizeof(int32_t), false,
                        Type::int32s,      Type::nil,       "none,open,shut"};
const Codec optional_id_codec{Kind::u64, sizeof(gw_id), true, Type::int64s, Type::nil};
static const Field way_record_fields[] = {
    {"from", offsetof(gw_way, from), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"to", offsetof(gw_way, to), Field::Form::value, cell_codec, true, "Variant", "It is a cell."},
    {"kind", offsetof(gw_way, kind), Field::Form::value, way_kind_codec, false, "Gridwend.WayKind",
     ""},
    {"steps", offsetof(gw_way, steps), Field::Form::value, int_codec, false, "int",
     "The price for a mover with no body. One with a body pays for its time."},
    {"one_way", offsetof(gw_way, one_way), Field::Form::value, bool_codec, false, "bool", ""},
    {"cover", offsetof(gw_way, cover), Field::Form::value, cover_codec, false, "Gridwend.Cover",
     ""},
    {"opening", offsetof(gw_way, opening), Field::Form::value, int_codec, false, "int",
     "The widest body that passes; 0 for any."},
    {"length", offsetof(gw_way, length), Field::Form::value, int_codec, false, "int",
     "By default the rise or the distance."},
    {"lift", offsetof(gw_way, lift), Field::Form::value, optional_id_codec, false, "int",
     "The world sets this."}};
static RecordType way_record{"GridwendWay",
                             sizeof(gw_way),
                             true,
                             "A move between two cells that need not touch or share a floor.",
                             way_record_fields,
                             [](void* to) { gw_way_defaults(static_cast<gw_way*>(to)); },
                             nullptr,
                             nullptr,
                             false};
const Codec way_codec{Kind::record, sizeof(gw_way), false,      Type::array,
                      Type::object, nullptr,        &way_record};
static const Field lift_record_fields[] = {
    {"stops", offsetof(gw_lift, stops), Field::Form::list, cell_codec, true, "Array",
     "It is a list, each item a cell."},
    {"shaft", offsetof(gw_lift, shaft), Field::Form::list, cell_codec, false, "Array",
     "It is a list, each item a cell."},
    {"speed", offsetof(gw_lift, speed), Field::Form::value, int_codec, false, "int", ""},
    {"door_time", offsetof(gw_lift, door_time), Field::Form::value, int_codec, false, "int", ""},
    {"door_width", offsetof(gw_lift, door_width), Field::Form::value, int_codec, false, "int", ""},
    {"car_length", offsetof(gw_lift, car_length), Field::Form::value, int_codec, false, "int", ""},
    {"rider_gap", offsetof(gw_lift, rider_gap), Field::Form::value, int_codec, false, "int", ""},
    {"steps", offsetof(gw_lift, steps), Field::Form::value, int_codec, false, "int", ""}};
static RecordType lift_record{"GridwendLift",
                              sizeof(gw_lift),
                              true,
                              "A car that serves the floors of `stops`, and starts at the first.",
                              lift_record_fields,
                              [](void* to) { gw_lift_defaults(static_cast<gw_lift*>(to)); },
                              lift_record_fields,
                              nullptr,
                              false};
const Codec lift_codec{Kind::record, sizeof(gw_lift), false,       Type::array,
                       Type::object, nullptr,         &lift_record};
const Codec optional_cost_codec{Kind::cost, sizeof(gw_cost), true, Type::float64s, Type::nil};
const Codec fit_codec{Kind::enumeration, sizeof(int32_t), false,
                      Type::int32s,      Type::nil,       "no,crouched,upright"};
static const Field cell_info_record_fields[] = {
    {"terrain", offsetof(gw_cell_info, terrain), Field::Form::value, int_codec, true, "int", ""},
    {"is_opaque", offsetof(gw_cell_info, is_opaque), Field::Form::value, bool_codec, true, "bool",
     ""},
    {"is_crawl", offsetof(gw_cell_info, is_crawl), Field::Form::value, bool_codec, true, "bool",
     ""},
    {"entry_cost", offsetof(gw_cell_info, entry_cost), Field::Form::value, int_codec, true, "int",
     "0 if it cannot stand there."},
    {"fit", offsetof(gw_cell_info, fit), Field::Form::value, fit_codec, true, "Gridwend.Fit", ""},
    {"pace", offsetof(gw_cell_info, pace), Field::Form::value, optional_int_codec, false, "Variant",
     "It is an int or null."}};
static RecordType cell_info_record{"GridwendCellInfo",
                                   sizeof(gw_cell_info),
                                   false,
                                   "What a cell is, and what it means to one mover.",
                                   cell_info_record_fields,
                                   nullptr,
                                   nullptr,
                                   nullptr,
                                   false};
const Codec cell_info_codec{Kind::record, sizeof(gw_cell_info), false, Type::array, Type::object,
                            nullptr,      &cell_info_record};
const Codec optional_long_codec{Kind::i64, sizeof(int64_t), true, Type::array, Type::nil};
static const Field passage_record_fields[] = {
    {"time", offsetof(gw_passage, time), Field::Form::value, optional_long_codec, false, "Variant",
     "It is an int or null."},
    {"fit", offsetof(gw_passage, fit), Field::Form::value, fit_codec, true, "Gridwend.Fit", ""},
    {"pace", offsetof(gw_passage, pace), Field::Form::value, optional_int_codec, false, "Variant",
     "It is an int or null."}};
static RecordType passage_record{"GridwendPassage",
                                 sizeof(gw_passage),
                                 false,
                                 "What a way means to one mover.",
                                 passage_record_fields,
                                 nullptr,
                                 nullptr,
                                 nullptr,
                                 false};
const Codec passage_codec{Kind::record, sizeof(gw_passage), false, Type::array, Type::object,
                          nullptr,      &passage_record};
static const Field surcharge_record_fields[] = {
    {"cell", offsetof(gw_surcharge, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"extra", offsetof(gw_surcharge, extra), Field::Form::value, int_codec, true, "int", ""}};
static RecordType surcharge_record{"GridwendSurcharge",
                                   sizeof(gw_surcharge),
                                   false,
                                   "A record of gridwend's: `Surcharge`.",
                                   surcharge_record_fields,
                                   nullptr,
                                   nullptr,
                                   nullptr,
                                   true};
const Codec surcharge_codec{Kind::record, sizeof(gw_surcharge), false, Type::array, Type::object,
                            nullptr,      &surcharge_record};
static const Field region_record_fields[] = {
    {"name", offsetof(gw_region, name), Field::Form::value, int_codec, true, "int", ""},
    {"size", offsetof(gw_region, size), Field::Form::value, long_codec, true, "int",
     "The number of its cells."},
    {"cell", offsetof(gw_region, cell), Field::Form::value, cell_codec, true, "Variant",
     "The one of its cells that the name stands for. It is a cell."},
    {"bounds", offsetof(gw_region, bounds), Field::Form::value, rect_codec, true, "Rect2i",
     "The least rectangle that holds its cells, whatever their floors."},
    {"first_floor", offsetof(gw_region, first_floor), Field::Form::value, int_codec, true, "int",
     ""},
    {"last_floor", offsetof(gw_region, last_floor), Field::Form::value, int_codec, true, "int",
     ""}};
static RecordType region_record{"GridwendRegion",
                                sizeof(gw_region),
                                false,
                                "A largest set of cells that two-way moves join.",
                                region_record_fields,
                                nullptr,
                                nullptr,
                                nullptr,
                                false};
const Codec region_codec{Kind::record, sizeof(gw_region), false,         Type::array,
                         Type::object, nullptr,           &region_record};
const Codec region_map_codec{Kind::handle, sizeof(const gw_region_map*),
                             false,        Type::array,
                             Type::object, nullptr,
                             nullptr,      &region_map_type};
const Codec radius_codec{Kind::radius, sizeof(int32_t), false, Type::array, Type::nil};
const Codec measure_codec{Kind::enumeration, sizeof(int32_t), false,
                          Type::int32s,      Type::nil,       "moves,straight"};
static const Field sight_options_record_fields[] = {
    {"radius", offsetof(gw_sight_options, radius), Field::Form::value, radius_codec, false,
     "Variant", "It is an int or null."},
    {"measure", offsetof(gw_sight_options, measure), Field::Form::value, measure_codec, false,
     "Gridwend.Measure", ""},
    {"light_walls", offsetof(gw_sight_options, light_walls), Field::Form::value, bool_codec, false,
     "bool", "Also show a wall whose face is seen, so that rooms are drawn whole."},
    {"straight_radius", offsetof(gw_sight_options, straight_radius), Field::Form::value,
     double_codec, false, "float",
     "If above 0, a limit in a straight line, which need not be whole."},
    {"facing", offsetof(gw_sight_options, facing), Field::Form::value, offset_codec, false,
     "Vector2i", "The middle of the cone, in the axes of the grid's directions."},
    {"cone_width", offsetof(gw_sight_options, cone_width), Field::Form::value, int_codec, false,
     "int", "In degrees. 0 and 360 see all round."},
    {"block_diagonal_gaps", offsetof(gw_sight_options, block_diagonal_gaps), Field::Form::value,
     bool_codec, false, "bool", "Do not see between opaque cells that touch at a corner."},
    {"eye_height", offsetof(gw_sight_options, eye_height), Field::Form::value, int_codec, false,
     "int", "If above 0, heights count, and eyes are this far above the ground."},
    {"opaque_height", offsetof(gw_sight_options, opaque_height), Field::Form::value, int_codec,
     false, "int", "How tall opaque cells and edges are. With 0 nobody sees over them."}};
static RecordType sight_options_record{
    "GridwendSightOptions",
    sizeof(gw_sight_options),
    true,
    "How far an eye sees, which way, and past what.",
    sight_options_record_fields,
    [](void* to) { gw_sight_options_defaults(static_cast<gw_sight_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec sight_options_codec{
    Kind::record, sizeof(gw_sight_options), false, Type::array, Type::object,
    nullptr,      &sight_options_record};
static const Field vantage_options_record_fields[] = {
    {"min_radius", offsetof(gw_vantage_options, min_radius), Field::Form::value, int_codec, false,
     "int", ""},
    {"max_radius", offsetof(gw_vantage_options, max_radius), Field::Form::value, radius_codec,
     false, "Variant", "It is an int or null."},
    {"measure", offsetof(gw_vantage_options, measure), Field::Form::value, measure_codec, false,
     "Gridwend.Measure", ""},
    {"mover", offsetof(gw_vantage_options, mover), Field::Form::value, optional_id_codec, false,
     "int", "Who must be able to stand there."},
    {"straight_radius", offsetof(gw_vantage_options, straight_radius), Field::Form::value,
     double_codec, false, "float",
     "If above 0, a limit in a straight line, which need not be whole."},
    {"block_diagonal_gaps", offsetof(gw_vantage_options, block_diagonal_gaps), Field::Form::value,
     bool_codec, false, "bool", "Do not see between opaque cells that touch at a corner."},
    {"eye_height", offsetof(gw_vantage_options, eye_height), Field::Form::value, int_codec, false,
     "int", "If above 0, heights count, and eyes are this far above the ground."},
    {"opaque_height", offsetof(gw_vantage_options, opaque_height), Field::Form::value, int_codec,
     false, "int", "How tall opaque cells and edges are. With 0 nobody sees over them."}};
static RecordType vantage_options_record{
    "GridwendVantageOptions",
    sizeof(gw_vantage_options),
    true,
    "A record of gridwend's: `VantageOptions`.",
    vantage_options_record_fields,
    [](void* to) { gw_vantage_options_defaults(static_cast<gw_vantage_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec vantage_options_codec{
    Kind::record, sizeof(gw_vantage_options), false, Type::array, Type::object,
    nullptr,      &vantage_options_record};
const Codec cost_codec{Kind::cost, sizeof(gw_cost), false, Type::float64s, Type::nil};
const Codec budget_codec{Kind::budget, sizeof(int64_t), false, Type::array, Type::nil};
const Codec field_codec{
    Kind::handle, sizeof(const gw_field*), false, Type::array, Type::object, nullptr, nullptr,
    &field_type};
static const Field desire_record_fields[] = {
    {"field", offsetof(gw_desire, field), Field::Form::value, field_codec, true, "GridwendField",
     ""},
    {"weight", offsetof(gw_desire, weight), Field::Form::value, int_codec, false, "int", ""}};
static RecordType desire_record{"GridwendDesire",
                                sizeof(gw_desire),
                                true,
                                "A record of gridwend's: `Desire`.",
                                desire_record_fields,
                                [](void* to) { gw_desire_defaults(static_cast<gw_desire*>(to)); },
                                desire_record_fields,
                                nullptr,
                                true};
const Codec desire_codec{Kind::record, sizeof(gw_desire), false,         Type::array,
                         Type::object, nullptr,           &desire_record};
static const Field goal_record_fields[] = {
    {"cell", offsetof(gw_goal, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"start", offsetof(gw_goal, start), Field::Form::value, cost_codec, false, "float",
     "The goal's own cost. Lower is more wanted."}};
static RecordType goal_record{"GridwendGoal",
                              sizeof(gw_goal),
                              false,
                              "A record of gridwend's: `Goal`.",
                              goal_record_fields,
                              [](void* to) { gw_goal_defaults(static_cast<gw_goal*>(to)); },
                              goal_record_fields,
                              nullptr,
                              true};
const Codec goal_codec{Kind::record, sizeof(gw_goal), false,       Type::array,
                       Type::object, nullptr,         &goal_record};
const Codec flow_codec{Kind::enumeration, sizeof(int32_t), false,
                       Type::int32s,      Type::nil,       "towards,outward"};
const Codec max_cost_codec{Kind::max_cost, sizeof(gw_cost), false, Type::float64s, Type::nil};
const Codec one_floor_codec{Kind::one_floor, sizeof(gw_offset), false, Type::array, Type::nil};
static const Field overlay_record_fields[] = {
    {"blocked", offsetof(gw_overlay, blocked), Field::Form::list, cell_codec, false, "Array",
     "It is a list, each item a cell."},
    {"dearer", offsetof(gw_overlay, dearer), Field::Form::list, surcharge_codec, false,
     "Array[GridwendSurcharge]", "Adds to the cost of entering cells."},
    {"closed_ways", offsetof(gw_overlay, closed_ways), Field::Form::list, id_codec, false,
     "PackedInt64Array", ""},
    {"only_floor", offsetof(gw_overlay, one_floor), Field::Form::value, one_floor_codec, false,
     "Variant", "Keep to one floor. It is an int or null."},
    {"layers", offsetof(gw_overlay, layers), Field::Form::list, layer_weight_codec, false,
     "Array[GridwendLayerWeight]", "Cost layers that the search sees, with their weights."}};
static RecordType overlay_record{
    "GridwendOverlay",
    sizeof(gw_overlay),
    true,
    "Changes one search without editing the world.",
    overlay_record_fields,
    [](void* to) { gw_overlay_defaults(static_cast<gw_overlay*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec overlay_codec{Kind::record, sizeof(gw_overlay), false, Type::array, Type::object,
                          nullptr,      &overlay_record};
const Codec optional_cell_codec{Kind::cell, sizeof(gw_cell), true, Type::array, Type::nil};
static gw_bool ask_is_free_cell_test_codec(void*, gw_cell cell) {
  Call& call = Call::current();
  const Variant answer = call.ask(is_free_cell_test_codec, {call.write(cell_codec, &cell)});
  return answer.is_true();
}
const Codec is_free_cell_test_codec{Kind::callback,
                                    sizeof(gw_cell_test),
                                    false,
                                    Type::array,
                                    Type::nil,
                                    nullptr,
                                    nullptr,
                                    nullptr,
                                    reinterpret_cast<void (*)()>(ask_is_free_cell_test_codec)};
const Codec min_cost_codec{Kind::min_cost, sizeof(gw_cost), false, Type::float64s, Type::nil};
static const Field field_options_record_fields[] = {
    {"flow", offsetof(gw_field_options, flow), Field::Form::value, flow_codec, false,
     "Gridwend.Flow", ""},
    {"max_cost", offsetof(gw_field_options, max_cost), Field::Form::value, max_cost_codec, false,
     "float", "Dearer cells are left unreached."},
    {"overlay", offsetof(gw_field_options, overlay), Field::Form::pointer, overlay_codec, false,
     "GridwendOverlay", ""},
    {"budget", offsetof(gw_field_options, budget), Field::Form::value, budget_codec, false,
     "Variant", "Stop after about this much work; `update` goes on. It is an int or null."}};
static RecordType field_options_record{
    "GridwendFieldOptions",
    sizeof(gw_field_options),
    true,
    "A record of gridwend's: `FieldOptions`.",
    field_options_record_fields,
    [](void* to) { gw_field_options_defaults(static_cast<gw_field_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec field_options_codec{
    Kind::record, sizeof(gw_field_options), false, Type::array, Type::object,
    nullptr,      &field_options_record};
static const Field flee_options_record_fields[] = {
    {"numerator", offsetof(gw_flee_options, numerator), Field::Form::value, int_codec, false, "int",
     ""},
    {"denominator", offsetof(gw_flee_options, denominator), Field::Form::value, int_codec, false,
     "int", ""},
    {"avoid_threats", offsetof(gw_flee_options, avoid_threats), Field::Form::value, bool_codec,
     false, "bool", "Block the cells of the threats themselves."},
    {"overlay", offsetof(gw_flee_options, overlay), Field::Form::pointer, overlay_codec, false,
     "GridwendOverlay", ""}};
static RecordType flee_options_record{
    "GridwendFleeOptions",
    sizeof(gw_flee_options),
    true,
    "Costs are multiplied by minus a fraction. More makes distant exits pull harder.",
    flee_options_record_fields,
    [](void* to) { gw_flee_options_defaults(static_cast<gw_flee_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec flee_options_codec{
    Kind::record, sizeof(gw_flee_options), false, Type::array, Type::object,
    nullptr,      &flee_options_record};
const Codec arrow_codec{Kind::arrow, sizeof(gw_arrow), false, Type::vector2s, Type::nil};
static const Field hunt_options_record_fields[] = {
    {"max_steps", offsetof(gw_hunt_options, max_steps), Field::Form::value, optional_int_codec,
     false, "Variant", "A hunter farther than this has no move. It is an int or null."},
    {"max_bytes", offsetof(gw_hunt_options, max_bytes), Field::Form::value, size_codec, false,
     "int", "For the maps that are kept between updates."}};
static RecordType hunt_options_record{
    "GridwendHuntOptions",
    sizeof(gw_hunt_options),
    true,
    "A record of gridwend's: `HuntOptions`.",
    hunt_options_record_fields,
    [](void* to) { gw_hunt_options_defaults(static_cast<gw_hunt_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec hunt_options_codec{
    Kind::record, sizeof(gw_hunt_options), false, Type::array, Type::object,
    nullptr,      &hunt_options_record};
static const Field hunt_counters_record_fields[] = {
    {"computed", offsetof(gw_hunt_counters, computed), Field::Form::value, long_codec, true, "int",
     ""},
    {"repaired", offsetof(gw_hunt_counters, repaired), Field::Form::value, long_codec, true, "int",
     ""},
    {"evicted", offsetof(gw_hunt_counters, evicted), Field::Form::value, long_codec, true, "int",
     ""},
    {"work", offsetof(gw_hunt_counters, work), Field::Form::value, long_codec, true, "int", ""},
    {"maps", offsetof(gw_hunt_counters, maps), Field::Form::value, size_codec, true, "int", ""},
    {"bytes", offsetof(gw_hunt_counters, bytes), Field::Form::value, size_codec, true, "int", ""}};
static RecordType hunt_counters_record{
    "GridwendHuntCounters",
    sizeof(gw_hunt_counters),
    false,
    "Maps computed, repaired and evicted so far; the work that took; and what is kept now.",
    hunt_counters_record_fields,
    nullptr,
    nullptr,
    nullptr,
    false};
const Codec hunt_counters_codec{
    Kind::record, sizeof(gw_hunt_counters), false, Type::array, Type::object,
    nullptr,      &hunt_counters_record};
const Codec hunts_codec{
    Kind::handle, sizeof(const gw_hunts*), false, Type::array, Type::object, nullptr, nullptr,
    &hunts_type};
static gw_bool ask_is_wanted_cell_test_codec(void*, gw_cell cell) {
  Call& call = Call::current();
  const Variant answer = call.ask(is_wanted_cell_test_codec, {call.write(cell_codec, &cell)});
  return answer.is_true();
}
const Codec is_wanted_cell_test_codec{Kind::callback,
                                      sizeof(gw_cell_test),
                                      false,
                                      Type::array,
                                      Type::nil,
                                      nullptr,
                                      nullptr,
                                      nullptr,
                                      reinterpret_cast<void (*)()>(ask_is_wanted_cell_test_codec)};
const Codec optional_overlay_codec{
    Kind::record, sizeof(gw_overlay), true, Type::array, Type::object, nullptr, &overlay_record};
static const Field object_reached_record_fields[] = {
    {"id", offsetof(gw_reached, id), Field::Form::value, id_codec, true, "int", ""},
    {"cell", offsetof(gw_reached, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"cost", offsetof(gw_reached, cost), Field::Form::value, cost_codec, true, "float", ""}};
static RecordType object_reached_record{
    "GridwendReached",
    sizeof(gw_reached),
    false,
    "An object, and the cost of walking to it. A search for cells gives no id.",
    object_reached_record_fields,
    nullptr,
    nullptr,
    nullptr,
    false};
const Codec object_reached_codec{Kind::record,          sizeof(gw_reached), false,
                                 Type::array,           Type::object,       nullptr,
                                 &object_reached_record};
const Codec spatial_index_codec{
    Kind::handle, sizeof(const gw_index*), false, Type::array, Type::object, nullptr,
    nullptr,      &spatial_index_type};
static gw_bool ask_cell_of_object_locator_codec(void*, int32_t floor, gw_id id, gw_cell* cell) {
  Call& call = Call::current();
  const Variant answer = call.ask(cell_of_object_locator_codec,
                                  {call.write(int_codec, &floor), call.write(id_codec, &id)});
  return call.take(cell_codec, answer, cell);
}
const Codec cell_of_object_locator_codec{
    Kind::callback,
    sizeof(gw_object_locator),
    false,
    Type::array,
    Type::nil,
    nullptr,
    nullptr,
    nullptr,
    reinterpret_cast<void (*)()>(ask_cell_of_object_locator_codec)};
const Codec path_status_codec{
    Kind::enumeration, sizeof(int32_t), false,
    Type::int32s,      Type::nil,       "found,closest,unreachable,budget_spent"};
const Codec path_reason_codec{Kind::enumeration,
                              sizeof(int32_t),
                              false,
                              Type::int32s,
                              Type::nil,
                              "none,goal_blocked,no_route,over_limit,budget_spent,unloaded"};
static const Field goal_set_options_record_fields[] = {
    {"next_to", offsetof(gw_goal_set_options, next_to), Field::Form::value, bool_codec, false,
     "bool", "End beside it."},
    {"within", offsetof(gw_goal_set_options, within), Field::Form::value, optional_int_codec, false,
     "Variant", "End so many moves from it. It is an int or null."}};
static RecordType goal_set_options_record{
    "GridwendGoalSetOptions",
    sizeof(gw_goal_set_options),
    true,
    "How near a route must come to a goal. With neither, it ends on the goal's cell.",
    goal_set_options_record_fields,
    [](void* to) { gw_goal_set_options_defaults(static_cast<gw_goal_set_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec goal_set_options_codec{
    Kind::record, sizeof(gw_goal_set_options), false, Type::array, Type::object,
    nullptr,      &goal_set_options_record};
const Codec goal_set_codec{
    Kind::handle,  sizeof(const gw_goal_set*), false, Type::array, Type::object, nullptr, nullptr,
    &goal_set_type};
const Codec hierarchy_codec{
    Kind::handle,   sizeof(const gw_hierarchy*), false, Type::array, Type::object, nullptr, nullptr,
    &hierarchy_type};
const Codec destination_kind_codec{
    Kind::enumeration, sizeof(int32_t), false,
    Type::int32s,      Type::nil,       "cell,any_of,next_to,within"};
static const Field route_query_record_fields[] = {
    {"from", offsetof(gw_path_query, from), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"to", offsetof(gw_path_query, to), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"kind", offsetof(gw_path_query, kind), Field::Form::value, destination_kind_codec, false,
     "Gridwend.DestinationKind", ""},
    {"radius", offsetof(gw_path_query, radius), Field::Form::value, int_codec, false, "int",
     "For the kind `within`."},
    {"goals", offsetof(gw_path_query, goals), Field::Form::list, cell_codec, false, "Array",
     "For the kind `any_of`, in place of `to`. It is a list, each item a cell."}};
static RecordType route_query_record{
    "GridwendRouteQuery",
    sizeof(gw_path_query),
    true,
    "A record of gridwend's: `RouteQuery`.",
    route_query_record_fields,
    [](void* to) { gw_path_query_defaults(static_cast<gw_path_query*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec route_query_codec{Kind::record, sizeof(gw_path_query), false, Type::array, Type::object,
                              nullptr,      &route_query_record};
const Codec waypoints_codec{Kind::enumeration, sizeof(int32_t), false,
                            Type::int32s,      Type::nil,       "none,bends,any_angle"};
const Codec landmarks_codec{
    Kind::handle,   sizeof(const gw_landmarks*), false, Type::array, Type::object, nullptr, nullptr,
    &landmarks_type};
static const Field path_options_record_fields[] = {
    {"max_cost", offsetof(gw_path_options, max_cost), Field::Form::value, max_cost_codec, false,
     "float", "Dearer routes are not looked for."},
    {"closest", offsetof(gw_path_options, closest), Field::Form::value, bool_codec, false, "bool",
     "If the goal cannot be reached, end as near to it as possible."},
    {"waypoints", offsetof(gw_path_options, waypoints), Field::Form::value, waypoints_codec, false,
     "Gridwend.Waypoints", ""},
    {"overlay", offsetof(gw_path_options, overlay), Field::Form::pointer, overlay_codec, false,
     "GridwendOverlay", ""},
    {"landmarks", offsetof(gw_path_options, landmarks), Field::Form::value, landmarks_codec, false,
     "GridwendLandmarks", "A paused search keeps them alive."},
    {"budget", offsetof(gw_path_options, budget), Field::Form::value, budget_codec, false,
     "Variant", "Stop after about this much work; `resume` goes on. It is an int or null."},
    {"hierarchy", offsetof(gw_path_options, hierarchy), Field::Form::value, hierarchy_codec, false,
     "GridwendHierarchy", "With one, a long route is far quicker, and may be a little dearer."},
    {"fewest_bends", offsetof(gw_path_options, fewest_bends), Field::Form::value, bool_codec, false,
     "bool", "Of the cheapest routes, take one with the fewest bends."},
    {"turn_cost", offsetof(gw_path_options, turn_cost), Field::Form::value, cost_codec, false,
     "float", "What it costs to turn from one of the mover's directions to the next."},
    {"facing", offsetof(gw_path_options, facing), Field::Form::value, offset_codec, false,
     "Vector2i", "The direction that the mover starts in; (0, 0) for any."}};
static RecordType path_options_record{
    "GridwendPathOptions",
    sizeof(gw_path_options),
    true,
    "A record of gridwend's: `PathOptions`.",
    path_options_record_fields,
    [](void* to) { gw_path_options_defaults(static_cast<gw_path_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec path_options_codec{
    Kind::record, sizeof(gw_path_options), false, Type::array, Type::object,
    nullptr,      &path_options_record};
const Codec path_codec{
    Kind::handle, sizeof(const gw_path*), false, Type::array, Type::object, nullptr, nullptr,
    &path_type};
const Codec game_codec{
    Kind::enumeration, sizeof(int32_t), false,
    Type::int32s,      Type::nil,       "freeciv,wesnoth,civilization5,fire_emblem"};
const Codec shortfall_codec{Kind::enumeration, sizeof(int32_t), false,
                            Type::int32s,      Type::nil,       "forgiven,refused"};
const Codec zone_rule_codec{
    Kind::enumeration, sizeof(int32_t), false,
    Type::int32s,      Type::nil,       "off,bars_crossing,ends_on_entry,ends_on_crossing"};
const Codec behaviour_codec{
    Kind::enumeration,
    sizeof(int32_t),
    false,
    Type::int32s,
    Type::nil,
    "normal,dont_enter,dont_leave,dont_stop,entry_ends_turn,stop_ends_turn"};
const Codec guess_codec{Kind::enumeration, sizeof(int32_t), false,
                        Type::int32s,      Type::nil,       "dearest,whole_move,impassable"};
const Codec attack_codec{Kind::enumeration, sizeof(int32_t), false,
                         Type::int32s,      Type::nil,       "by_price,needs_moves,after_move"};
static const Field turn_rules_record_fields[] = {
    {"shortfall", offsetof(gw_turn_rules, shortfall), Field::Form::value, shortfall_codec, false,
     "Gridwend.Shortfall", ""},
    {"zones", offsetof(gw_turn_rules, zones), Field::Form::value, zone_rule_codec, false,
     "Gridwend.ZoneRule", ""},
    {"friends", offsetof(gw_turn_rules, friends), Field::Form::value, behaviour_codec, false,
     "Gridwend.Behaviour", "Of a tile that holds a friendly unit."},
    {"unknown", offsetof(gw_turn_rules, unknown), Field::Form::value, guess_codec, false,
     "Gridwend.Guess", ""},
    {"whole_move", offsetof(gw_turn_rules, whole_move), Field::Form::value, int_codec, false, "int",
     "The fragments in one move."},
    {"turn_factor", offsetof(gw_turn_rules, turn_factor), Field::Form::value, int_codec, false,
     "int", "The extra cost that weighs as much as one turn."},
    {"attack", offsetof(gw_turn_rules, attack), Field::Form::value, attack_codec, false,
     "Gridwend.Attack", ""},
    {"alternating_diagonals", offsetof(gw_turn_rules, alternating_diagonals), Field::Form::value,
     bool_codec, false, "bool", "Every second diagonal step of a turn costs double."}};
static RecordType turn_rules_record{
    "GridwendTurnRules",
    sizeof(gw_turn_rules),
    true,
    "How one game counts moves.",
    turn_rules_record_fields,
    [](void* to) { gw_turn_rules_defaults(static_cast<gw_turn_rules*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec turn_rules_codec{Kind::record, sizeof(gw_turn_rules), false, Type::array, Type::object,
                             nullptr,      &turn_rules_record};
const Codec turn_layer_codec{Kind::enumeration,
                             sizeof(int32_t),
                             false,
                             Type::int32s,
                             Type::nil,
                             "price,extra_cost,reserve,behaviour,zone,dangerous,unknown,unseen"};
const Codec turn_layers_codec{Kind::handle, sizeof(const gw_turn_layers*),
                              false,        Type::array,
                              Type::object, nullptr,
                              nullptr,      &turn_layers_type};
static const Field terrain_rules_record_fields[] = {
    {"terrain", offsetof(gw_terrain_rules, terrain), Field::Form::value, terrain_codec, true, "int",
     ""},
    {"price", offsetof(gw_terrain_rules, price), Field::Form::value, optional_int_codec, false,
     "Variant", "By default the mover's entry cost. It is an int or null."},
    {"extra_cost", offsetof(gw_terrain_rules, extra_cost), Field::Form::value, int_codec, false,
     "int", ""},
    {"behaviour", offsetof(gw_terrain_rules, behaviour), Field::Form::value, behaviour_codec, false,
     "Gridwend.Behaviour", ""},
    {"dangerous", offsetof(gw_terrain_rules, dangerous), Field::Form::value, bool_codec, false,
     "bool", ""},
    {"no_zone", offsetof(gw_terrain_rules, no_zone), Field::Form::value, bool_codec, false, "bool",
     ""}};
static RecordType terrain_rules_record{
    "GridwendTerrainRules",
    sizeof(gw_terrain_rules),
    true,
    "What one terrain means to one type of unit.",
    terrain_rules_record_fields,
    [](void* to) { gw_terrain_rules_defaults(static_cast<gw_terrain_rules*>(to)); },
    terrain_rules_record_fields,
    nullptr,
    false};
const Codec terrain_rules_codec{
    Kind::record, sizeof(gw_terrain_rules), false, Type::array, Type::object,
    nullptr,      &terrain_rules_record};
static const Field unit_record_fields[] = {
    {"cell", offsetof(gw_unit, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"move_rate", offsetof(gw_unit, move_rate), Field::Form::value, int_codec, false, "int", ""},
    {"moves_left", offsetof(gw_unit, moves_left), Field::Form::value, optional_int_codec, false,
     "Variant", "It is an int or null."},
    {"fuel", offsetof(gw_unit, fuel), Field::Form::value, int_codec, false, "int", ""},
    {"fuel_left", offsetof(gw_unit, fuel_left), Field::Form::value, optional_int_codec, false,
     "Variant", "It is an int or null."},
    {"mover", offsetof(gw_unit, mover), Field::Form::value, optional_id_codec, false, "int", ""},
    {"terrain", offsetof(gw_unit, terrain), Field::Form::list, terrain_rules_codec, false,
     "Array[GridwendTerrainRules]", ""},
    {"ignores_zones", offsetof(gw_unit, ignores_zones), Field::Form::value, bool_codec, false,
     "bool", ""},
    {"attack_range", offsetof(gw_unit, attack_range), Field::Form::value, int_codec, false, "int",
     ""},
    {"diagonals_taken", offsetof(gw_unit, diagonals_taken), Field::Form::value, int_codec, false,
     "int", "This turn, for `alternating_diagonals`."},
    {"min_attack_range", offsetof(gw_unit, min_attack_range), Field::Form::value, int_codec, false,
     "int", "It cannot strike a nearer tile."},
    {"attack_sight", offsetof(gw_unit, attack_sight), Field::Form::pointer, sight_options_codec,
     false, "GridwendSightOptions", "With this, it strikes only tiles that it would see."}};
static RecordType unit_record{
    "GridwendUnit",
    sizeof(gw_unit),
    true,
    "A unit with `move_rate` fragments a turn, and a tank of `fuel` turns if it needs one.",
    unit_record_fields,
    [](void* to) { gw_unit_defaults(static_cast<gw_unit*>(to)); },
    unit_record_fields,
    nullptr,
    false};
const Codec unit_codec{Kind::record, sizeof(gw_unit), false,       Type::array,
                       Type::object, nullptr,         &unit_record};
const Codec side_codec{Kind::enumeration, sizeof(int32_t), false,
                       Type::int32s,      Type::nil,       "friendly,enemy"};
static const Field occupant_record_fields[] = {
    {"cell", offsetof(gw_occupant, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"side", offsetof(gw_occupant, side), Field::Form::value, side_codec, false, "Gridwend.Side",
     ""},
    {"has_zone", offsetof(gw_occupant, has_zone), Field::Form::value, bool_codec, false, "bool",
     ""},
    {"mover", offsetof(gw_occupant, mover), Field::Form::value, optional_id_codec, false, "int",
     "Gives its footprint. Without one it covers one cell."},
    {"is_city", offsetof(gw_occupant, is_city), Field::Form::value, bool_codec, false, "bool",
     "A city is remembered on an unseen tile."},
    {"is_hidden", offsetof(gw_occupant, is_hidden), Field::Form::value, bool_codec, false, "bool",
     "Only `walk` meets it."}};
static RecordType occupant_record{
    "GridwendOccupant",
    sizeof(gw_occupant),
    true,
    "Another unit, or a held city.",
    occupant_record_fields,
    [](void* to) { gw_occupant_defaults(static_cast<gw_occupant*>(to)); },
    occupant_record_fields,
    nullptr,
    false};
const Codec occupant_codec{Kind::record, sizeof(gw_occupant), false, Type::array, Type::object,
                           nullptr,      &occupant_record};
static gw_bool ask_is_known_cell_test_codec(void*, gw_cell cell) {
  Call& call = Call::current();
  const Variant answer = call.ask(is_known_cell_test_codec, {call.write(cell_codec, &cell)});
  return answer.is_true();
}
const Codec is_known_cell_test_codec{Kind::callback,
                                     sizeof(gw_cell_test),
                                     false,
                                     Type::array,
                                     Type::nil,
                                     nullptr,
                                     nullptr,
                                     nullptr,
                                     reinterpret_cast<void (*)()>(ask_is_known_cell_test_codec)};
const Codec zone_codec{Kind::enumeration, sizeof(int32_t), false,
                       Type::int32s,      Type::nil,       "free,controlled,occupied"};
static const Field tile_rules_record_fields[] = {
    {"price", offsetof(gw_tile_rules, price), Field::Form::value, int_codec, false, "int", ""},
    {"extra_cost", offsetof(gw_tile_rules, extra_cost), Field::Form::value, int_codec, false, "int",
     ""},
    {"reserve", offsetof(gw_tile_rules, reserve), Field::Form::value, int_codec, false, "int", ""},
    {"behaviour", offsetof(gw_tile_rules, behaviour), Field::Form::value, behaviour_codec, false,
     "Gridwend.Behaviour", ""},
    {"zone", offsetof(gw_tile_rules, zone), Field::Form::value, zone_codec, false, "Gridwend.Zone",
     ""},
    {"dangerous", offsetof(gw_tile_rules, dangerous), Field::Form::value, bool_codec, false, "bool",
     ""},
    {"known", offsetof(gw_tile_rules, known), Field::Form::value, bool_codec, false, "bool", ""}};
static RecordType tile_rules_record{
    "GridwendTileRules",
    sizeof(gw_tile_rules),
    true,
    "All that a search knows of one tile. A negative price or reserve forbids it.",
    tile_rules_record_fields,
    [](void* to) { gw_tile_rules_defaults(static_cast<gw_tile_rules*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec tile_rules_codec{Kind::record, sizeof(gw_tile_rules), false, Type::array, Type::object,
                             nullptr,      &tile_rules_record};
static void ask_tile_tile_rule_codec(void*, gw_cell cell, gw_tile_rules* rules) {
  Call& call = Call::current();
  const Variant given = call.write(tile_rules_codec, rules);
  const Variant answer = call.ask(tile_tile_rule_codec, {call.write(cell_codec, &cell), given});
  call.take(tile_rules_codec, answer.is_nil() ? given : answer, rules);
}
const Codec tile_tile_rule_codec{Kind::callback,
                                 sizeof(gw_tile_rule),
                                 false,
                                 Type::array,
                                 Type::nil,
                                 nullptr,
                                 nullptr,
                                 nullptr,
                                 reinterpret_cast<void (*)()>(ask_tile_tile_rule_codec)};
static int32_t ask_step_step_price_codec(void*, gw_cell from, gw_cell to, int32_t price) {
  Call& call = Call::current();
  const Variant answer = call.ask(
      step_step_price_codec,
      {call.write(cell_codec, &from), call.write(cell_codec, &to), call.write(int_codec, &price)});
  int32_t result{};
  call.take(int_codec, answer, &result);
  return result;
}
const Codec step_step_price_codec{Kind::callback,
                                  sizeof(gw_step_price),
                                  false,
                                  Type::array,
                                  Type::nil,
                                  nullptr,
                                  nullptr,
                                  nullptr,
                                  reinterpret_cast<void (*)()>(ask_step_step_price_codec)};
static gw_bool ask_is_seen_cell_test_codec(void*, gw_cell cell) {
  Call& call = Call::current();
  const Variant answer = call.ask(is_seen_cell_test_codec, {call.write(cell_codec, &cell)});
  return answer.is_true();
}
const Codec is_seen_cell_test_codec{Kind::callback,
                                    sizeof(gw_cell_test),
                                    false,
                                    Type::array,
                                    Type::nil,
                                    nullptr,
                                    nullptr,
                                    nullptr,
                                    reinterpret_cast<void (*)()>(ask_is_seen_cell_test_codec)};
const Codec approach_codec{Kind::enumeration, sizeof(int32_t), false,
                           Type::int32s,      Type::nil,       "onto,cover,beside"};
static const Field turn_options_record_fields[] = {
    {"rules", offsetof(gw_turn_options, rules), Field::Form::value, turn_rules_codec, false,
     "GridwendTurnRules", ""},
    {"layers", offsetof(gw_turn_options, layers), Field::Form::value, turn_layers_codec, false,
     "GridwendTurnLayers", ""},
    {"occupants", offsetof(gw_turn_options, occupants), Field::Form::list, occupant_codec, false,
     "Array[GridwendOccupant]", ""},
    {"overlay", offsetof(gw_turn_options, overlay), Field::Form::pointer, overlay_codec, false,
     "GridwendOverlay", ""},
    {"attack_price", offsetof(gw_turn_options, attack_price), Field::Form::value,
     optional_int_codec, false, "Variant",
     "With this, a path may end in an attack at this price. It is an int or null."},
    {"refuel_points", offsetof(gw_turn_options, refuel_points), Field::Form::list, cell_codec,
     false, "Array", "It is a list, each item a cell."},
    {"max_turns", offsetof(gw_turn_options, max_turns), Field::Form::value, optional_int_codec,
     false, "Variant", "It is an int or null."},
    {"omniscient", offsetof(gw_turn_options, omniscient), Field::Form::value, bool_codec, false,
     "bool", ""},
    {"is_known", offsetof(gw_turn_options, is_known), Field::Form::value, is_known_cell_test_codec,
     false, "Callable", "There is fog where this is false."},
    {"unknown_price", offsetof(gw_turn_options, unknown_price), Field::Form::value,
     optional_int_codec, false, "Variant", "It is an int or null."},
    {"layers_show_through_fog", offsetof(gw_turn_options, layers_show_through_fog),
     Field::Form::value, bool_codec, false, "bool", ""},
    {"tile", offsetof(gw_turn_options, tile), Field::Form::value, tile_tile_rule_codec, false,
     "Callable", ""},
    {"step", offsetof(gw_turn_options, step), Field::Form::value, step_step_price_codec, false,
     "Callable", ""},
    {"least_price", offsetof(gw_turn_options, least_price), Field::Form::value, optional_int_codec,
     false, "Variant",
     "A promise that no step costs less, which speeds up a search. It is an int or null."},
    {"is_seen", offsetof(gw_turn_options, is_seen), Field::Form::value, is_seen_cell_test_codec,
     false, "Callable", "False where the player knows the terrain but cannot see the units."},
    {"approach", offsetof(gw_turn_options, approach), Field::Form::value, approach_codec, false,
     "Gridwend.Approach", ""},
    {"budget", offsetof(gw_turn_options, budget), Field::Form::value, budget_codec, false,
     "Variant",
     "After about this much work `path` pauses, and other queries fail. It is an int or null."},
    {"max_labels", offsetof(gw_turn_options, max_labels), Field::Form::value, optional_int_codec,
     false, "Variant",
     "A search that needs more labels, of 32 bytes each, fails. It is an int or null."}};
static RecordType turn_options_record{
    "GridwendTurnOptions",
    sizeof(gw_turn_options),
    true,
    "The state of play. Its layers and callbacks are kept until the next query.",
    turn_options_record_fields,
    [](void* to) { gw_turn_options_defaults(static_cast<gw_turn_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec turn_options_codec{
    Kind::record, sizeof(gw_turn_options), false, Type::array, Type::object,
    nullptr,      &turn_options_record};
static const Field turn_step_record_fields[] = {
    {"cell", offsetof(gw_turn_step, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"turn", offsetof(gw_turn_step, turn), Field::Form::value, int_codec, true, "int",
     "The turns used up."},
    {"arrival_turn", offsetof(gw_turn_step, arrival_turn), Field::Form::value, int_codec, true,
     "int", "As a player counts: this turn is 1."},
    {"moves_left", offsetof(gw_turn_step, moves_left), Field::Form::value, int_codec, true, "int",
     ""},
    {"fuel_left", offsetof(gw_turn_step, fuel_left), Field::Form::value, int_codec, true, "int",
     ""},
    {"may_stop", offsetof(gw_turn_step, may_stop), Field::Form::value, bool_codec, true, "bool",
     ""},
    {"move_cost", offsetof(gw_turn_step, move_cost), Field::Form::value, long_codec, true, "int",
     ""},
    {"extra_cost", offsetof(gw_turn_step, extra_cost), Field::Form::value, long_codec, true, "int",
     ""},
    {"combined_cost", offsetof(gw_turn_step, combined_cost), Field::Form::value, long_codec, true,
     "int", ""},
    {"is_wait", offsetof(gw_turn_step, is_wait), Field::Form::value, bool_codec, true, "bool", ""},
    {"ends_turn", offsetof(gw_turn_step, ends_turn), Field::Form::value, bool_codec, true, "bool",
     ""}};
static RecordType turn_step_record{
    "GridwendTurnStep",
    sizeof(gw_turn_step),
    false,
    "A position on a path. In a wait the unit stays where it is and gives up its moves.",
    turn_step_record_fields,
    nullptr,
    nullptr,
    nullptr,
    false};
const Codec optional_turn_step_codec{Kind::record,     sizeof(gw_turn_step), true,
                                     Type::array,      Type::object,         nullptr,
                                     &turn_step_record};
const Codec turn_step_codec{Kind::record, sizeof(gw_turn_step), false, Type::array, Type::object,
                            nullptr,      &turn_step_record};
static gw_bool ask_can_hit_hit_test_codec(void*, gw_cell from, gw_cell target) {
  Call& call = Call::current();
  const Variant answer = call.ask(can_hit_hit_test_codec,
                                  {call.write(cell_codec, &from), call.write(cell_codec, &target)});
  return answer.is_true();
}
const Codec can_hit_hit_test_codec{Kind::callback,
                                   sizeof(gw_hit_test),
                                   false,
                                   Type::array,
                                   Type::nil,
                                   nullptr,
                                   nullptr,
                                   nullptr,
                                   reinterpret_cast<void (*)()>(ask_can_hit_hit_test_codec)};
static const Field threat_record_fields[] = {
    {"cell", offsetof(gw_threat, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"attackers", offsetof(gw_threat, attackers), Field::Form::value, int_codec, true, "int", ""}};
static RecordType threat_record{"GridwendThreat",
                                sizeof(gw_threat),
                                false,
                                "A tile, and how many enemies can strike it.",
                                threat_record_fields,
                                nullptr,
                                nullptr,
                                nullptr,
                                false};
const Codec threat_codec{Kind::record, sizeof(gw_threat), false,         Type::array,
                         Type::object, nullptr,           &threat_record};
static const Field strike_record_fields[] = {
    {"cell", offsetof(gw_strike, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"enemy", offsetof(gw_strike, enemy), Field::Form::value, int_codec, true, "int",
     "Its index in the list of enemies."},
    {"position", offsetof(gw_strike, position), Field::Form::value, cell_codec, true, "Variant",
     "The cheapest stop from which it can strike the tile. It is a cell."}};
static RecordType strike_record{"GridwendStrike",
                                sizeof(gw_strike),
                                false,
                                "One enemy's threat to one tile.",
                                strike_record_fields,
                                nullptr,
                                nullptr,
                                nullptr,
                                false};
const Codec strike_codec{Kind::record, sizeof(gw_strike), false,         Type::array,
                         Type::object, nullptr,           &strike_record};
static gw_bool ask_wanted_cell_test_codec(void*, gw_cell cell) {
  Call& call = Call::current();
  const Variant answer = call.ask(wanted_cell_test_codec, {call.write(cell_codec, &cell)});
  return answer.is_true();
}
const Codec wanted_cell_test_codec{Kind::callback,
                                   sizeof(gw_cell_test),
                                   false,
                                   Type::array,
                                   Type::nil,
                                   nullptr,
                                   nullptr,
                                   nullptr,
                                   reinterpret_cast<void (*)()>(ask_wanted_cell_test_codec)};
static gw_bool ask_can_attack_cell_test_codec(void*, gw_cell cell) {
  Call& call = Call::current();
  const Variant answer = call.ask(can_attack_cell_test_codec, {call.write(cell_codec, &cell)});
  return answer.is_true();
}
const Codec can_attack_cell_test_codec{
    Kind::callback,
    sizeof(gw_cell_test),
    false,
    Type::array,
    Type::nil,
    nullptr,
    nullptr,
    nullptr,
    reinterpret_cast<void (*)()>(ask_can_attack_cell_test_codec)};
const Codec turn_status_codec{
    Kind::enumeration,
    sizeof(int32_t),
    false,
    Type::int32s,
    Type::nil,
    "found,unreachable,out_of_moves,obstructed,budget_spent,out_of_date,not_searched"};
static const Field walk_outcome_record_fields[] = {
    {"status", offsetof(gw_walk_outcome, status), Field::Form::value, turn_status_codec, true,
     "Gridwend.TurnStatus", ""},
    {"obstacle", offsetof(gw_walk_outcome, obstacle), Field::Form::value, optional_cell_codec,
     false, "Variant", "It is a cell or null."}};
static RecordType walk_outcome_record{"GridwendWalkOutcome",
                                      sizeof(gw_walk_outcome),
                                      false,
                                      "How a walk or a search ended.",
                                      walk_outcome_record_fields,
                                      nullptr,
                                      nullptr,
                                      nullptr,
                                      false};
const Codec walk_outcome_codec{
    Kind::record, sizeof(gw_walk_outcome), false, Type::array, Type::object,
    nullptr,      &walk_outcome_record};
static const Field border_record_fields[] = {
    {"inside", offsetof(gw_border, inside), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"facing", offsetof(gw_border, facing), Field::Form::value, offset_codec, true, "Vector2i",
     ""}};
static RecordType border_record{"GridwendBorder",
                                sizeof(gw_border),
                                false,
                                "One side of a tile, on the rim of an area.",
                                border_record_fields,
                                nullptr,
                                nullptr,
                                nullptr,
                                false};
const Codec border_codec{Kind::record, sizeof(gw_border), false,         Type::array,
                         Type::object, nullptr,           &border_record};
static const Field crowd_options_record_fields[] = {
    {"crowding", offsetof(gw_crowd_options, crowding), Field::Form::value, int_codec, false, "int",
     "The steps of detour that are worth it to miss one agent in the way."},
    {"patience", offsetof(gw_crowd_options, patience), Field::Form::value, int_codec, false, "int",
     ""},
    {"top_speed", offsetof(gw_crowd_options, top_speed), Field::Form::value, int_codec, false,
     "int", ""},
    {"allies_swap", offsetof(gw_crowd_options, allies_swap), Field::Form::value, bool_codec, false,
     "bool", ""},
    {"max_agents", offsetof(gw_crowd_options, max_agents), Field::Form::value, int_codec, false,
     "int", ""},
    {"budget", offsetof(gw_crowd_options, budget), Field::Form::value, budget_codec, false,
     "Variant", "About the most work that a step spends on searching. It is an int or null."},
    {"timed_moves", offsetof(gw_crowd_options, timed_moves), Field::Form::value, bool_codec, false,
     "bool", "Whether a move takes as long as it costs."},
    {"harm", offsetof(gw_crowd_options, harm), Field::Form::value, int_codec, false, "int",
     "Nobody gives way onto ground that costs this many times its cheapest."},
    {"use_hierarchy", offsetof(gw_crowd_options, use_hierarchy), Field::Form::value, bool_codec,
     false, "bool", "Plan long trips with a hierarchy: quicker, and a little dearer."}};
static RecordType crowd_options_record{
    "GridwendCrowdOptions",
    sizeof(gw_crowd_options),
    true,
    "How a whole crowd behaves.",
    crowd_options_record_fields,
    [](void* to) { gw_crowd_options_defaults(static_cast<gw_crowd_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec crowd_options_codec{
    Kind::record, sizeof(gw_crowd_options), false, Type::array, Type::object,
    nullptr,      &crowd_options_record};
static const Field agent_record_fields[] = {
    {"priority", offsetof(gw_agent, priority), Field::Form::value, int_codec, false, "int",
     "Higher goes first, and pushes lower out of its way."},
    {"speed", offsetof(gw_agent, speed), Field::Form::value, int_codec, false, "int",
     "It moves in `speed` of every `top_speed` steps."},
    {"team", offsetof(gw_agent, team), Field::Form::value, int_codec, false, "int",
     "Agents of other teams are obstacles."},
    {"pushable", offsetof(gw_agent, pushable), Field::Form::value, bool_codec, false, "bool", ""}};
static RecordType agent_record{"GridwendAgent",
                               sizeof(gw_agent),
                               true,
                               "How one member of a crowd gets on with the others.",
                               agent_record_fields,
                               [](void* to) { gw_agent_defaults(static_cast<gw_agent*>(to)); },
                               nullptr,
                               nullptr,
                               false};
const Codec agent_codec{Kind::record, sizeof(gw_agent), false,        Type::array,
                        Type::object, nullptr,          &agent_record};
static const Field target_record_fields[] = {
    {"to", offsetof(gw_destination, to), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"kind", offsetof(gw_destination, kind), Field::Form::value, destination_kind_codec, false,
     "Gridwend.DestinationKind", ""},
    {"radius", offsetof(gw_destination, radius), Field::Form::value, int_codec, false, "int", ""},
    {"goals", offsetof(gw_destination, goals), Field::Form::list, cell_codec, false, "Array",
     "It is a list, each item a cell."}};
static RecordType target_record{
    "GridwendTarget",
    sizeof(gw_destination),
    true,
    "Where an order ends. Its fields are those of a path query.",
    target_record_fields,
    [](void* to) { gw_destination_defaults(static_cast<gw_destination*>(to)); },
    target_record_fields,
    any_of,
    false};
const Codec target_codec{Kind::record, sizeof(gw_destination), false, Type::array, Type::object,
                         nullptr,      &target_record};
const Codec agent_status_codec{Kind::enumeration,
                               sizeof(int32_t),
                               false,
                               Type::int32s,
                               Type::nil,
                               "idle,moved,arrived,gave_way,resting,waiting,blocked,planning,at_"
                               "way,no_route,too_far,in_wall,off_map"};
static const Field agent_move_record_fields[] = {
    {"agent", offsetof(gw_agent_move, agent), Field::Form::value, id_codec, true, "int", ""},
    {"from", offsetof(gw_agent_move, from), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"to", offsetof(gw_agent_move, to), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"status", offsetof(gw_agent_move, status), Field::Form::value, agent_status_codec, true,
     "Gridwend.AgentStatus", ""},
    {"blocker", offsetof(gw_agent_move, blocker), Field::Form::value, optional_id_codec, false,
     "int", ""},
    {"way", offsetof(gw_agent_move, way), Field::Form::value, optional_id_codec, false, "int", ""},
    {"exit", offsetof(gw_agent_move, exit), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"progress", offsetof(gw_agent_move, progress), Field::Form::value, int_codec, false, "int",
     "With `timed_moves`, how far it has come, in thousandths."}};
static RecordType agent_move_record{
    "GridwendAgentMove",
    sizeof(gw_agent_move),
    false,
    "What one agent did in a step. `way` and `exit` are for the status `at_way`.",
    agent_move_record_fields,
    [](void* to) { gw_agent_move_defaults(static_cast<gw_agent_move*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec agent_move_codec{Kind::record, sizeof(gw_agent_move), false, Type::array, Type::object,
                             nullptr,      &agent_move_record};
const Codec order_kind_codec{Kind::enumeration, sizeof(int32_t), false,
                             Type::int32s,      Type::nil,       "none,go_to,hunt,follow,group"};
static const Field agent_order_record_fields[] = {
    {"kind", offsetof(gw_agent_order, kind), Field::Form::value, order_kind_codec, false,
     "Gridwend.OrderKind", ""},
    {"cell", offsetof(gw_agent_order, cell), Field::Form::value, optional_cell_codec, false,
     "Variant", "It is a cell or null."},
    {"any_of", offsetof(gw_agent_order, any_of), Field::Form::list, cell_codec, false, "Array",
     "It is a list, each item a cell."},
    {"next_to", offsetof(gw_agent_order, next_to), Field::Form::value, bool_codec, false, "bool",
     ""},
    {"within", offsetof(gw_agent_order, within), Field::Form::value, optional_int_codec, false,
     "Variant", "It is an int or null."},
    {"target", offsetof(gw_agent_order, target), Field::Form::value, optional_id_codec, false,
     "int", ""}};
static RecordType agent_order_record{
    "GridwendAgentOrder",
    sizeof(gw_agent_order),
    true,
    "What an agent was last told to do. A place is a `cell`, or else `any_of` several.",
    agent_order_record_fields,
    [](void* to) { gw_agent_order_defaults(static_cast<gw_agent_order*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec agent_order_codec{Kind::record,       sizeof(gw_agent_order), false,
                              Type::array,        Type::object,           nullptr,
                              &agent_order_record};
const Codec crowd_codec{
    Kind::handle, sizeof(const gw_crowd*), false, Type::array, Type::object, nullptr, nullptr,
    &crowd_type};
static const Field pursuit_options_record_fields[] = {
    {"call_interval", offsetof(gw_pursuit_options, call_interval), Field::Form::value, int_codec,
     false, "int", ""},
    {"boarding_time", offsetof(gw_pursuit_options, boarding_time), Field::Form::value, int_codec,
     false, "int", ""},
    {"lift_patience", offsetof(gw_pursuit_options, lift_patience), Field::Form::value, int_codec,
     false, "int", ""},
    {"crawl_patience", offsetof(gw_pursuit_options, crawl_patience), Field::Form::value, int_codec,
     false, "int", ""},
    {"ambush_reach", offsetof(gw_pursuit_options, ambush_reach), Field::Form::value, int_codec,
     false, "int", ""},
    {"longest_slice", offsetof(gw_pursuit_options, longest_slice), Field::Form::value, int_codec,
     false, "int", ""},
    {"searches_per_slice", offsetof(gw_pursuit_options, searches_per_slice), Field::Form::value,
     int_codec, false, "int", ""}};
static RecordType pursuit_options_record{
    "GridwendPursuitOptions",
    sizeof(gw_pursuit_options),
    true,
    "How long hunters wait, and how a step is cut into slices.",
    pursuit_options_record_fields,
    [](void* to) { gw_pursuit_options_defaults(static_cast<gw_pursuit_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec pursuit_options_codec{
    Kind::record, sizeof(gw_pursuit_options), false, Type::array, Type::object,
    nullptr,      &pursuit_options_record};
const Codec str_codec{Kind::text, sizeof(const char*), false, Type::array, Type::string};
const Codec pursuit_codec{
    Kind::handle, sizeof(const gw_pursuit*), false, Type::array, Type::object, nullptr, nullptr,
    &pursuit_type};
const Codec chase_event_kind_codec{Kind::enumeration,
                                   sizeof(int32_t),
                                   false,
                                   Type::int32s,
                                   Type::nil,
                                   "called,boarded,departed,entered,emerged,gave_up,home,stranded"};
const Codec u64_codec{Kind::u64, sizeof(uint64_t), false, Type::int64s, Type::nil};
static const Field chase_event_record_fields[] = {
    {"time", offsetof(gw_chase_event, time), Field::Form::value, long_codec, true, "int", ""},
    {"hunter", offsetof(gw_chase_event, hunter), Field::Form::value, id_codec, true, "int", ""},
    {"kind", offsetof(gw_chase_event, kind), Field::Form::value, chase_event_kind_codec, true,
     "Gridwend.ChaseEventKind", ""},
    {"cell", offsetof(gw_chase_event, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"way", offsetof(gw_chase_event, way), Field::Form::value, optional_id_codec, false, "int", ""},
    {"riders", offsetof(gw_chase_event, riders), Field::Form::value, int_codec, true, "int", ""},
    {"tag", offsetof(gw_chase_event, tag), Field::Form::value, u64_codec, true, "int", ""}};
static RecordType chase_event_record{
    "GridwendChaseEvent",
    sizeof(gw_chase_event),
    false,
    "Something that a hunter did in a step. `riders` is for `departed`.",
    chase_event_record_fields,
    nullptr,
    nullptr,
    nullptr,
    false};
const Codec chase_event_codec{Kind::record,       sizeof(gw_chase_event), false,
                              Type::array,        Type::object,           nullptr,
                              &chase_event_record};
static const Field hunter_record_fields[] = {
    {"cell", offsetof(gw_hunter, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"mover", offsetof(gw_hunter, mover), Field::Form::value, id_codec, true, "int",
     "It must have a body."},
    {"home", offsetof(gw_hunter, home), Field::Form::value, optional_cell_codec, false, "Variant",
     "By default `cell`. It is a cell or null."},
    {"hunting", offsetof(gw_hunter, hunting), Field::Form::value, bool_codec, false, "bool", ""},
    {"moved_by_game", offsetof(gw_hunter, moved_by_game), Field::Form::value, bool_codec, false,
     "bool", ""},
    {"tag", offsetof(gw_hunter, tag), Field::Form::value, u64_codec, false, "int",
     "The game's own name for it. Every save keeps it."}};
static RecordType hunter_record{"GridwendHunter",
                                sizeof(gw_hunter),
                                true,
                                "One monster.",
                                hunter_record_fields,
                                [](void* to) { gw_hunter_defaults(static_cast<gw_hunter*>(to)); },
                                nullptr,
                                nullptr,
                                false};
const Codec hunter_codec{Kind::record, sizeof(gw_hunter), false,         Type::array,
                         Type::object, nullptr,           &hunter_record};
const Codec aim_codec{
    Kind::enumeration, sizeof(int32_t), false,
    Type::int32s,      Type::nil,       "resting,hunting,going_home,ambushing,stranded,following"};
const Codec activity_codec{
    Kind::enumeration, sizeof(int32_t), false,
    Type::int32s,      Type::nil,       "standing,walking,balked,waiting,inside,held,riding"};
static const Field hunter_order_record_fields[] = {
    {"hunter", offsetof(gw_hunter_order, hunter), Field::Form::value, id_codec, true, "int", ""},
    {"aim", offsetof(gw_hunter_order, aim), Field::Form::value, aim_codec, true, "Gridwend.Aim",
     ""},
    {"activity", offsetof(gw_hunter_order, activity), Field::Form::value, activity_codec, true,
     "Gridwend.Activity", ""},
    {"provoked", offsetof(gw_hunter_order, provoked), Field::Form::value, bool_codec, true, "bool",
     ""},
    {"cell", offsetof(gw_hunter_order, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"next", offsetof(gw_hunter_order, next), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"pace", offsetof(gw_hunter_order, pace), Field::Form::value, int_codec, true, "int", ""},
    {"progress", offsetof(gw_hunter_order, progress), Field::Form::value, int_codec, true, "int",
     ""},
    {"length", offsetof(gw_hunter_order, length), Field::Form::value, int_codec, true, "int", ""},
    {"height", offsetof(gw_hunter_order, height), Field::Form::value, int_codec, true, "int", ""},
    {"way", offsetof(gw_hunter_order, way), Field::Form::value, optional_id_codec, false, "int",
     ""},
    {"tag", offsetof(gw_hunter_order, tag), Field::Form::value, u64_codec, true, "int", ""}};
static RecordType hunter_order_record{
    "GridwendHunterOrder",
    sizeof(gw_hunter_order),
    false,
    "What a hunter is doing: it is `progress` of `length` along from `cell` to `next`.",
    hunter_order_record_fields,
    nullptr,
    nullptr,
    nullptr,
    false};
const Codec hunter_order_codec{
    Kind::record, sizeof(gw_hunter_order), false, Type::array, Type::object,
    nullptr,      &hunter_order_record};
const Codec car_phase_codec{Kind::enumeration, sizeof(int32_t), false,
                            Type::int32s,      Type::nil,       "open,closing,moving,opening"};
static const Field car_record_fields[] = {
    {"phase", offsetof(gw_car, phase), Field::Form::value, car_phase_codec, true,
     "Gridwend.CarPhase", ""},
    {"floor", offsetof(gw_car, floor), Field::Form::value, int_codec, true, "int", ""},
    {"bound_for", offsetof(gw_car, bound_for), Field::Form::value, int_codec, true, "int", ""},
    {"height", offsetof(gw_car, height), Field::Form::value, int_codec, true, "int", ""},
    {"door_left", offsetof(gw_car, door_left), Field::Form::value, int_codec, true, "int", ""},
    {"holds_party", offsetof(gw_car, holds_party), Field::Form::value, bool_codec, true, "bool",
     ""},
    {"stopped", offsetof(gw_car, stopped), Field::Form::value, bool_codec, true, "bool", ""}};
static RecordType car_record{"GridwendCar",
                             sizeof(gw_car),
                             false,
                             "The car of a lift. An idle one stands with its doors open.",
                             car_record_fields,
                             nullptr,
                             nullptr,
                             nullptr,
                             false};
const Codec car_codec{Kind::record, sizeof(gw_car), false,      Type::array,
                      Type::object, nullptr,        &car_record};
static const Field map_layer_record_fields[] = {
    {"name", offsetof(gw_map_layer, name), Field::Form::value, str_codec, true, "String", ""},
    {"cells", offsetof(gw_map_layer, cells), Field::Form::value, long_codec, true, "int", ""},
    {"level", offsetof(gw_map_layer, level), Field::Form::value, str_codec, true, "String", ""}};
static RecordType map_layer_record{
    "GridwendMapLayer",
    sizeof(gw_map_layer),
    false,
    "A tile layer of Tiled, or an IntGrid layer of an LDtk level, and its non-empty cells.",
    map_layer_record_fields,
    nullptr,
    nullptr,
    nullptr,
    false};
const Codec map_layer_codec{Kind::record, sizeof(gw_map_layer), false, Type::array, Type::object,
                            nullptr,      &map_layer_record};
static const Field place_record_fields[] = {
    {"name", offsetof(gw_place, name), Field::Form::value, str_codec, true, "String", ""},
    {"cell", offsetof(gw_place, cell), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"class_name", offsetof(gw_place, class_name), Field::Form::value, str_codec, true, "String",
     ""}};
static RecordType place_record{"GridwendPlace",
                               sizeof(gw_place),
                               false,
                               "A named glyph, object or entity.",
                               place_record_fields,
                               nullptr,
                               nullptr,
                               nullptr,
                               false};
const Codec place_codec{Kind::record, sizeof(gw_place), false,        Type::array,
                        Type::object, nullptr,          &place_record};
const Codec file_codec{Kind::file, sizeof(const char*), false, Type::array, Type::string};
static const Field glyph_record_fields[] = {
    {"text", offsetof(gw_glyph, text), Field::Form::value, str_codec, true, "String", ""},
    {"terrain", offsetof(gw_glyph, terrain), Field::Form::value, terrain_codec, true, "int", ""},
    {"place", offsetof(gw_glyph, place), Field::Form::value, str_codec, false, "String",
     "If set, each cell that has the glyph is a place of this name."}};
static RecordType glyph_record{"GridwendGlyph",
                               sizeof(gw_glyph),
                               true,
                               "What a character of a text map stands for.",
                               glyph_record_fields,
                               [](void* to) { gw_glyph_defaults(static_cast<gw_glyph*>(to)); },
                               nullptr,
                               nullptr,
                               true};
const Codec glyph_codec{Kind::record, sizeof(gw_glyph), false,        Type::array,
                        Type::object, nullptr,          &glyph_record};
static const Field map_rule_record_fields[] = {
    {"pick", offsetof(gw_map_rule, pick), Field::Form::value, str_codec, true, "String", ""},
    {"terrain", offsetof(gw_map_rule, terrain), Field::Form::value, terrain_codec, false, "int",
     ""}};
static RecordType map_rule_record{
    "GridwendMapRule",
    sizeof(gw_map_rule),
    true,
    "Gives a terrain to the part of a map that `pick` names, such as `layer:Walls`.",
    map_rule_record_fields,
    [](void* to) { gw_map_rule_defaults(static_cast<gw_map_rule*>(to)); },
    map_rule_record_fields,
    nullptr,
    true};
const Codec map_rule_codec{Kind::record, sizeof(gw_map_rule), false, Type::array, Type::object,
                           nullptr,      &map_rule_record};
static gw_bool ask_reader_file_reader_codec(void*, const char* path, const char** bytes,
                                            size_t* size) {
  Call& call = Call::current();
  const Variant answer = call.ask(reader_file_reader_codec, {call.write(str_codec, &path)});
  return call.take_bytes(answer, bytes, size);
}
const Codec reader_file_reader_codec{Kind::callback,
                                     sizeof(gw_file_reader),
                                     false,
                                     Type::array,
                                     Type::nil,
                                     nullptr,
                                     nullptr,
                                     nullptr,
                                     reinterpret_cast<void (*)()>(ask_reader_file_reader_codec)};
static const Field load_limits_record_fields[] = {
    {"max_load_bytes", offsetof(gw_load_limits, max_load_bytes), Field::Form::value, long_codec,
     false, "int", ""},
    {"max_files", offsetof(gw_load_limits, max_files), Field::Form::value, long_codec, false, "int",
     ""},
    {"max_decoded_cells", offsetof(gw_load_limits, max_decoded_cells), Field::Form::value,
     long_codec, false, "int", ""},
    {"max_values", offsetof(gw_load_limits, max_values), Field::Form::value, long_codec, false,
     "int", ""},
    {"max_layers", offsetof(gw_load_limits, max_layers), Field::Form::value, int_codec, false,
     "int", ""},
    {"max_levels", offsetof(gw_load_limits, max_levels), Field::Form::value, int_codec, false,
     "int", ""},
    {"max_nesting", offsetof(gw_load_limits, max_nesting), Field::Form::value, int_codec, false,
     "int", ""},
    {"max_markup_depth", offsetof(gw_load_limits, max_markup_depth), Field::Form::value, int_codec,
     false, "int", ""},
    {"max_reference_depth", offsetof(gw_load_limits, max_reference_depth), Field::Form::value,
     int_codec, false, "int", ""}};
static RecordType load_limits_record{
    "GridwendLoadLimits",
    sizeof(gw_load_limits),
    true,
    "Bounds on one load, with all the files that it names.",
    load_limits_record_fields,
    [](void* to) { gw_load_limits_defaults(static_cast<gw_load_limits*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec load_limits_codec{Kind::record,       sizeof(gw_load_limits), false,
                              Type::array,        Type::object,           nullptr,
                              &load_limits_record};
static const Field property_rule_record_fields[] = {
    {"property", offsetof(gw_property_rule, property), Field::Form::value, str_codec, true,
     "String", ""},
    {"meaning", offsetof(gw_property_rule, meaning), Field::Form::value, str_codec, true, "String",
     ""}};
static RecordType property_rule_record{
    "GridwendPropertyRule",
    sizeof(gw_property_rule),
    false,
    "Says what a property of the map's editor means, such as `enter`.",
    property_rule_record_fields,
    nullptr,
    nullptr,
    nullptr,
    true};
const Codec property_rule_codec{
    Kind::record, sizeof(gw_property_rule), false, Type::array, Type::object,
    nullptr,      &property_rule_record};
const Codec optional_bool_codec{Kind::boolean, sizeof(gw_bool), true, Type::array, Type::nil};
static const Field map_options_record_fields[] = {
    {"grid", offsetof(gw_map_options, grid), Field::Form::pointer, grid_codec, false,
     "GridwendGrid", "By default the file's own, or else 8-way."},
    {"mover", offsetof(gw_map_options, mover), Field::Form::pointer, mover_codec, false,
     "GridwendMover", "The default mover."},
    {"legend", offsetof(gw_map_options, legend), Field::Form::list, glyph_codec, false,
     "Array[GridwendGlyph]", "Adds to the format's own glyphs, or overrides them."},
    {"stair_steps", offsetof(gw_map_options, stair_steps), Field::Form::value, int_codec, false,
     "int", ""},
    {"rules", offsetof(gw_map_options, rules), Field::Form::list, map_rule_codec, false,
     "Array[GridwendMapRule]",
     "Each gives a terrain to a pick, such as `layer:Walls` or `class:mud`."},
    {"guess", offsetof(gw_map_options, guess), Field::Form::value, bool_codec, false, "bool",
     "Well-known names decide what no rule picks."},
    {"require_walls", offsetof(gw_map_options, require_walls), Field::Form::value, bool_codec,
     false, "bool", ""},
    {"cost_property", offsetof(gw_map_options, cost_property), Field::Form::value, str_codec, false,
     "String", ""},
    {"cost_scale", offsetof(gw_map_options, cost_scale), Field::Form::value, optional_double_codec,
     false, "Variant", "It is a float or null."},
    {"project", offsetof(gw_map_options, project), Field::Form::value, file_codec, false, "String",
     ""},
    {"world", offsetof(gw_map_options, world), Field::Form::value, str_codec, false, "String", ""},
    {"level", offsetof(gw_map_options, level), Field::Form::value, str_codec, false, "String", ""},
    {"reader", offsetof(gw_map_options, reader), Field::Form::value, reader_file_reader_codec,
     false, "Callable", "Stands in for the disk."},
    {"root", offsetof(gw_map_options, root), Field::Form::value, file_codec, false, "String",
     "If set, a map may name no file outside this folder."},
    {"limits", offsetof(gw_map_options, limits), Field::Form::value, world_limits_codec, false,
     "GridwendWorldLimits", ""},
    {"load_limits", offsetof(gw_map_options, load_limits), Field::Form::value, load_limits_codec,
     false, "GridwendLoadLimits", ""},
    {"max_file_bytes", offsetof(gw_map_options, max_file_bytes), Field::Form::value, u64_codec,
     false, "int", ""},
    {"properties", offsetof(gw_map_options, properties), Field::Form::list, property_rule_codec,
     false, "Array[GridwendPropertyRule]", "Each says what a property of the map's editor means."},
    {"rules_file", offsetof(gw_map_options, rules_file), Field::Form::value, file_codec, false,
     "String", "Rules and a legend, in place of the file that is found."},
    {"discover", offsetof(gw_map_options, discover), Field::Form::value, bool_codec, false, "bool",
     "Look beside the map for its project and its file of rules."},
    {"csv_labels", offsetof(gw_map_options, csv_labels), Field::Form::value, optional_bool_codec,
     false, "Variant",
     "Whether a CSV map's first row and column are labels. It is a bool or null."},
    {"own_cell_only", offsetof(gw_map_options, own_cell_only), Field::Form::value, bool_codec,
     false, "bool", "A Tiled tile takes only the cell that holds it."}};
static RecordType map_options_record{
    "GridwendMapOptions",
    sizeof(gw_map_options),
    true,
    "A record of gridwend's: `MapOptions`.",
    map_options_record_fields,
    [](void* to) { gw_map_options_defaults(static_cast<gw_map_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec map_options_codec{Kind::record,       sizeof(gw_map_options), false,
                              Type::array,        Type::object,           nullptr,
                              &map_options_record};
const Codec map_file_codec{Kind::handle, sizeof(const gw_map*), false,
                           Type::array,  Type::object,          nullptr,
                           nullptr,      &map_file_type};
static const Field check_options_record_fields[] = {
    {"mover", offsetof(gw_check_options, mover), Field::Form::pointer, mover_codec, false,
     "GridwendMover", "It takes the place of the world's default mover."},
    {"min_area", offsetof(gw_check_options, min_area), Field::Form::value, int_codec, false, "int",
     "Unreachable areas of fewer cells are left out."},
    {"ignore", offsetof(gw_check_options, ignore), Field::Form::list, str_codec, false,
     "Array[String]", "The names or classes of places to leave out."}};
static RecordType check_options_record{
    "GridwendCheckOptions",
    sizeof(gw_check_options),
    true,
    "A record of gridwend's: `CheckOptions`.",
    check_options_record_fields,
    [](void* to) { gw_check_options_defaults(static_cast<gw_check_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec check_options_codec{
    Kind::record, sizeof(gw_check_options), false, Type::array, Type::object,
    nullptr,      &check_options_record};
const Codec finding_kind_codec{Kind::enumeration,
                               sizeof(int32_t),
                               false,
                               Type::int32s,
                               Type::nil,
                               "blocked_start,unreachable_place,unreachable_area,trap,narrow_gap"};
static const Field finding_record_fields[] = {
    {"kind", offsetof(gw_finding, kind), Field::Form::value, finding_kind_codec, true,
     "Gridwend.FindingKind", ""},
    {"cells", offsetof(gw_finding, cells), Field::Form::list, cell_codec, true, "Array",
     "It is a list, each item a cell."},
    {"name", offsetof(gw_finding, name), Field::Form::value, str_codec, true, "String", ""}};
static RecordType finding_record{"GridwendFinding",
                                 sizeof(gw_finding),
                                 false,
                                 "One fault of a level. Only an unreachable place has a `name`.",
                                 finding_record_fields,
                                 nullptr,
                                 nullptr,
                                 nullptr,
                                 false};
const Codec finding_codec{Kind::record, sizeof(gw_finding), false, Type::array, Type::object,
                          nullptr,      &finding_record};
const Codec decimal_mark_codec{Kind::enumeration, sizeof(int32_t), false,
                               Type::int32s,      Type::nil,       "detect,point,comma"};
static const Field points_options_record_fields[] = {
    {"x_column", offsetof(gw_points_options, x_column), Field::Form::value, str_codec, false,
     "String", "By default x, or q."},
    {"y_column", offsetof(gw_points_options, y_column), Field::Form::value, str_codec, false,
     "String", ""},
    {"decimal", offsetof(gw_points_options, decimal), Field::Form::value, decimal_mark_codec, false,
     "Gridwend.DecimalMark", ""},
    {"max_file_bytes", offsetof(gw_points_options, max_file_bytes), Field::Form::value, u64_codec,
     false, "int", ""},
    {"max_points", offsetof(gw_points_options, max_points), Field::Form::value, size_codec, false,
     "int", ""}};
static RecordType points_options_record{
    "GridwendPointsOptions",
    sizeof(gw_points_options),
    true,
    "A record of gridwend's: `PointsOptions`.",
    points_options_record_fields,
    [](void* to) { gw_points_options_defaults(static_cast<gw_points_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec points_options_codec{
    Kind::record, sizeof(gw_points_options), false, Type::array, Type::object,
    nullptr,      &points_options_record};
static const Field points_file_record_fields[] = {
    {"points", offsetof(gw_points_file, points), Field::Form::list, point_codec, true,
     "PackedVector2Array", ""},
    {"floors", offsetof(gw_points_file, floors), Field::Form::list, int_codec, true,
     "PackedInt32Array", ""},
    {"names", offsetof(gw_points_file, names), Field::Form::list, str_codec, true, "Array[String]",
     ""}};
static RecordType points_file_record{
    "GridwendPointsFile",
    sizeof(gw_points_file),
    false,
    "An item for each data row. `floors` and `names` are empty without such a column.",
    points_file_record_fields,
    nullptr,
    nullptr,
    nullptr,
    false};
const Codec points_file_codec{Kind::record,       sizeof(gw_points_file), false,
                              Type::array,        Type::object,           nullptr,
                              &points_file_record};
static const Field scenario_query_record_fields[] = {
    {"from", offsetof(gw_scenario_query, from), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"to", offsetof(gw_scenario_query, to), Field::Form::value, cell_codec, true, "Variant",
     "It is a cell."},
    {"length", offsetof(gw_scenario_query, length), Field::Form::value, double_codec, true, "float",
     ""},
    {"map_bounds", offsetof(gw_scenario_query, map_bounds), Field::Form::value, rect_codec, true,
     "Rect2i", ""},
    {"line", offsetof(gw_scenario_query, line), Field::Form::value, size_codec, true, "int", ""}};
static RecordType scenario_query_record{"GridwendScenarioQuery",
                                        sizeof(gw_scenario_query),
                                        false,
                                        "A line of a Moving AI scenario. `length` is in steps.",
                                        scenario_query_record_fields,
                                        nullptr,
                                        nullptr,
                                        nullptr,
                                        false};
const Codec scenario_query_codec{
    Kind::record, sizeof(gw_scenario_query), false, Type::array, Type::object,
    nullptr,      &scenario_query_record};
static const Field scenario_record_fields[] = {
    {"name", offsetof(gw_scenario, name), Field::Form::value, str_codec, true, "String", ""},
    {"map", offsetof(gw_scenario, map), Field::Form::value, file_codec, true, "String", ""},
    {"queries", offsetof(gw_scenario, queries), Field::Form::list, scenario_query_codec, true,
     "Array[GridwendScenarioQuery]", ""}};
static RecordType scenario_record{
    "GridwendScenario",
    sizeof(gw_scenario),
    false,
    "The queries of a Moving AI scenario, and the map that they are for.",
    scenario_record_fields,
    nullptr,
    nullptr,
    nullptr,
    false};
const Codec scenario_codec{Kind::record, sizeof(gw_scenario), false, Type::array, Type::object,
                           nullptr,      &scenario_record};
static const Field turn_scene_options_record_fields[] = {
    {"max_file_bytes", offsetof(gw_turn_scene_options, max_file_bytes), Field::Form::value,
     u64_codec, false, "int", ""}};
static RecordType turn_scene_options_record{
    "GridwendTurnSceneOptions",
    sizeof(gw_turn_scene_options),
    true,
    "A record of gridwend's: `TurnSceneOptions`.",
    turn_scene_options_record_fields,
    [](void* to) { gw_turn_scene_options_defaults(static_cast<gw_turn_scene_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec turn_scene_options_codec{
    Kind::record, sizeof(gw_turn_scene_options), false, Type::array, Type::object,
    nullptr,      &turn_scene_options_record};
static const Field chase_file_options_record_fields[] = {
    {"max_file_bytes", offsetof(gw_chase_file_options, max_file_bytes), Field::Form::value,
     u64_codec, false, "int", ""}};
static RecordType chase_file_options_record{
    "GridwendChaseFileOptions",
    sizeof(gw_chase_file_options),
    true,
    "A record of gridwend's: `ChaseFileOptions`.",
    chase_file_options_record_fields,
    [](void* to) { gw_chase_file_options_defaults(static_cast<gw_chase_file_options*>(to)); },
    nullptr,
    nullptr,
    false};
const Codec chase_file_options_codec{
    Kind::record, sizeof(gw_chase_file_options), false, Type::array, Type::object,
    nullptr,      &chase_file_options_record};

static Variant gridwend_grid_distance(const Invocation& invocation) {
  Call call(invocation);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  gw_grid* grid = call.pointer(grid_codec, 2);
  gw_rect* bounds = call.pointer(optional_rect_codec, 3);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_grid_distance(grid, bounds, from, to, result));
  return call.write(int_codec, result);
}

static Variant gridwend_grid_shape(const Invocation& invocation) {
  Call call(invocation);
  const auto shape = call.get<int32_t>(shape_codec, 0);
  const auto centre = call.get<gw_cell>(cell_codec, 1);
  const auto radius = call.get<int32_t>(int_codec, 2);
  gw_grid* grid = call.pointer(grid_codec, 3);
  gw_rect* bounds = call.pointer(optional_rect_codec, 4);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_grid_shape(grid, bounds, shape, centre, radius, out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_grid_line(const Invocation& invocation) {
  Call call(invocation);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  gw_grid* grid = call.pointer(grid_codec, 2);
  gw_rect* bounds = call.pointer(optional_rect_codec, 3);
  const auto lean = call.get<int32_t>(lean_codec, 4);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_grid_line(grid, bounds, from, to, lean, out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_grid_rotated(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto centre = call.get<gw_cell>(cell_codec, 1);
  const auto turns = call.get<int32_t>(int_codec, 2);
  gw_grid* grid = call.pointer(grid_codec, 3);
  gw_rect* bounds = call.pointer(optional_rect_codec, 4);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_grid_rotated(grid, bounds, cell, centre, turns, result));
  return call.write(cell_codec, result);
}

static Variant gridwend_grid_reflected(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto centre = call.get<gw_cell>(cell_codec, 1);
  const auto axis = call.get<int32_t>(int_codec, 2);
  gw_grid* grid = call.pointer(grid_codec, 3);
  gw_rect* bounds = call.pointer(optional_rect_codec, 4);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_grid_reflected(grid, bounds, cell, centre, axis, result));
  return call.write(cell_codec, result);
}

static Variant gridwend_grid_nearest_image(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto viewer = call.get<gw_cell>(cell_codec, 1);
  gw_grid* grid = call.pointer(grid_codec, 2);
  gw_rect* bounds = call.pointer(optional_rect_codec, 3);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_grid_nearest_image(grid, bounds, cell, viewer, result));
  return call.write(cell_codec, result);
}

static Variant gridwend_grid_shift(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto offset = call.get<gw_offset>(offset_codec, 1);
  gw_grid* grid = call.pointer(grid_codec, 2);
  gw_rect* bounds = call.pointer(optional_rect_codec, 3);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_grid_shift(grid, bounds, cell, offset, result));
  return call.write(cell_codec, result);
}

static Variant gridwend_grid_to_hex(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  gw_grid* grid = call.pointer(grid_codec, 1);
  gw_offset* result = call.reserve(sizeof(gw_offset));
  call.check(gw_grid_to_hex(grid, cell, result));
  return call.write(offset_codec, result);
}

static Variant gridwend_grid_to_cell(const Invocation& invocation) {
  Call call(invocation);
  const auto hex = call.get<gw_offset>(offset_codec, 0);
  gw_grid* grid = call.pointer(grid_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_grid_to_cell(grid, hex, floor, result));
  return call.write(cell_codec, result);
}

static Variant gridwend_grid_centres(const Invocation& invocation) {
  Call call(invocation);
  const auto cells = call.list(cell_codec, 0);
  gw_grid* grid = call.pointer(grid_codec, 1);
  gw_tile_shape* tile = call.pointer(tile_shape_codec, 2);
  const List result = call.reserve(sizeof(gw_pixel), cells.count);
  call.check(gw_grid_centres(grid, tile, cells, cells.count, result));
  return call.write_list(pixel_codec, result);
}

static Variant gridwend_grid_corners(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  gw_grid* grid = call.pointer(grid_codec, 1);
  gw_tile_shape* tile = call.pointer(tile_shape_codec, 2);
  const List result = call.gather(sizeof(gw_pixel), [&](List out, size_t capacity, size_t* found) {
    return gw_grid_corners(grid, tile, cell, out, capacity, found);
  });
  return call.write_list(pixel_codec, result);
}

static Variant gridwend_grid_side(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto facing = call.get<gw_offset>(offset_codec, 1);
  gw_grid* grid = call.pointer(grid_codec, 2);
  gw_tile_shape* tile = call.pointer(tile_shape_codec, 3);
  const List result = call.reserve(sizeof(gw_pixel), 2);
  call.check(gw_grid_side(grid, tile, cell, facing, result));
  return call.write_list(pixel_codec, result);
}

static Variant gridwend_grid_cell_at(const Invocation& invocation) {
  Call call(invocation);
  const auto pixel = call.get<gw_pixel>(pixel_codec, 0);
  gw_grid* grid = call.pointer(grid_codec, 1);
  gw_tile_shape* tile = call.pointer(tile_shape_codec, 2);
  const auto floor = call.get<int32_t>(int_codec, 3);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_grid_cell_at(grid, tile, pixel, floor, result));
  return call.write(cell_codec, result);
}

static Variant gridwend_spatial_index_size(const Invocation& invocation) {
  Call call(invocation);
  size_t* result = call.reserve(sizeof(size_t));
  call.check(gw_index_size(call.self<const gw_index>(), result));
  return call.write(size_codec, result);
}

static Variant gridwend_spatial_index_memory_bytes(const Invocation& invocation) {
  Call call(invocation);
  size_t* result = call.reserve(sizeof(size_t));
  call.check(gw_index_memory_bytes(call.self<const gw_index>(), result));
  return call.write(size_codec, result);
}

static Variant gridwend_spatial_index_within(const Invocation& invocation) {
  Call call(invocation);
  const auto places = call.single(point_codec, 0);
  const auto radius = call.get<float>(float_codec, 1);
  gw_filter* filter = call.pointer(optional_filter_codec, 2);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_index_within(call.self<const gw_index>(), places, places.count, radius, filter,
                           nullptr, out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_spatial_index_within_each(const Invocation& invocation) {
  Call call(invocation);
  const auto places = call.list(point_codec, 0);
  const auto radius = call.get<float>(float_codec, 1);
  gw_filter* filter = call.pointer(optional_filter_codec, 2);
  const List starts = call.reserve(sizeof(size_t), places.count);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_index_within(call.self<const gw_index>(), places, places.count, radius, filter,
                           starts, out, capacity, found);
  });
  return named_results({{"starts", call.write_list(size_codec, starts)},
                        {"ids", call.write_list(id_codec, result)}});
}

static Variant gridwend_spatial_index_nearest(const Invocation& invocation) {
  Call call(invocation);
  const auto places = call.single(point_codec, 0);
  const auto wanted = call.get<size_t>(size_codec, 1);
  gw_filter* filter = call.pointer(optional_filter_codec, 2);
  const auto radius = call.get<float>(float_codec, 3);
  const List result = call.gather(sizeof(gw_hit), [&](List out, size_t capacity, size_t* found) {
    return gw_index_nearest(call.self<const gw_index>(), places, places.count, wanted, filter,
                            radius, nullptr, out, capacity, found);
  });
  return call.write_list(hit_codec, result);
}

static Variant gridwend_spatial_index_nearest_each(const Invocation& invocation) {
  Call call(invocation);
  const auto places = call.list(point_codec, 0);
  const auto wanted = call.get<size_t>(size_codec, 1);
  gw_filter* filter = call.pointer(optional_filter_codec, 2);
  const auto radius = call.get<float>(float_codec, 3);
  const List starts = call.reserve(sizeof(size_t), places.count);
  const List result = call.gather(sizeof(gw_hit), [&](List out, size_t capacity, size_t* found) {
    return gw_index_nearest(call.self<const gw_index>(), places, places.count, wanted, filter,
                            radius, starts, out, capacity, found);
  });
  return named_results({{"starts", call.write_list(size_codec, starts)},
                        {"hits", call.write_list(hit_codec, result)}});
}

static Variant gridwend_spatial_index_in_box(const Invocation& invocation) {
  Call call(invocation);
  const auto low = call.get<gw_point>(point_codec, 0);
  const auto high = call.get<gw_point>(point_codec, 1);
  gw_filter* filter = call.pointer(optional_filter_codec, 2);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_index_in_box(call.self<const gw_index>(), low, high, filter, out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_spatial_index_nearest_first(const Invocation& invocation) {
  Call call(invocation);
  const auto at = call.get<gw_point>(point_codec, 0);
  const auto visit = call.get<gw_hit_visitor>(visit_hit_visitor_codec, 1);
  gw_filter* filter = call.pointer(optional_filter_codec, 2);
  const auto radius = call.get<float>(float_codec, 3);
  call.check(
      gw_index_nearest_first(call.self<const gw_index>(), at, visit, nullptr, filter, radius));
  return 0;
}

static Variant gridwend_spatial_index_close_pairs(const Invocation& invocation) {
  Call call(invocation);
  const auto gap = call.get<float>(float_codec, 0);
  gw_filter* filter = call.pointer(optional_filter_codec, 1);
  const List result = call.gather(sizeof(gw_pair), [&](List out, size_t capacity, size_t* found) {
    return gw_index_close_pairs(call.self<const gw_index>(), gap, filter, out, capacity, found);
  });
  return call.write_list(pair_codec, result);
}

static Variant gridwend_spatial_index_cells(const Invocation& invocation) {
  Call call(invocation);
  const List result =
      call.gather(sizeof(gw_index_cell), [&](List out, size_t capacity, size_t* found) {
        return gw_index_cells(call.self<const gw_index>(), out, capacity, found);
      });
  return call.write_list(index_cell_codec, result);
}

static Variant gridwend_kd_tree_build(const Invocation& invocation) {
  Call call(invocation);
  gw_space* space = call.pointer(space_codec, 2);
  const auto points = call.list(point_codec, 0);
  const auto teams = call.list(u32_codec, 1, points.count);
  gw_index* result = nullptr;
  call.check(gw_kd_tree_build(points, teams, points.count, space, &result));
  Variant made = call.adopt(kd_tree_type, result);
  return made;
}

static Variant gridwend_kd_tree_points(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_point), [&](List out, size_t capacity, size_t* found) {
    return gw_kd_tree_points(call.self<const gw_index>(), out, capacity, found);
  });
  return call.write_list(point_codec, result);
}

static Variant gridwend_kd_tree_teams(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(uint32_t), [&](List out, size_t capacity, size_t* found) {
    return gw_kd_tree_teams(call.self<const gw_index>(), out, capacity, found);
  });
  return call.write_list(u32_codec, result);
}

static Variant gridwend_kd_tree_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_kd_tree_to_bytes(call.self<const gw_index>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_kd_tree_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto bytes = call.read_bytes(call.argument(0));
  gw_index* result = nullptr;
  call.check(gw_kd_tree_from_bytes(bytes, bytes.count, &result));
  Variant made = call.adopt(kd_tree_type, result);
  return made;
}

static Variant gridwend_kd_tree_clone(const Invocation& invocation) {
  Call call(invocation);
  gw_index* result = nullptr;
  call.check(gw_kd_tree_clone(call.self<const gw_index>(), &result));
  Variant made = call.adopt(kd_tree_type, result);
  return made;
}

static Variant gridwend_kd_tree_copy_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_index*>(kd_tree_codec, 0);
  call.check(gw_kd_tree_copy_from(call.self<gw_index>(), other));
  return 0;
}

static Variant gridwend_quadtree_create(const Invocation& invocation) {
  Call call(invocation);
  gw_space* space = call.pointer(space_codec, 0);
  gw_index* result = nullptr;
  call.check(gw_quadtree_create(space, &result));
  Variant made = call.adopt(quadtree_type, result);
  return made;
}

static Variant gridwend_quadtree_add(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto objects = call.single(object_codec, 0);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_quadtree_add(call.self<gw_index>(), objects, objects.count, result));
  return call.write(id_codec, result);
}

static Variant gridwend_quadtree_add_each(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto objects = call.list(object_codec, 0);
  const List result = call.reserve(sizeof(gw_id), objects.count);
  call.check(gw_quadtree_add(call.self<gw_index>(), objects, objects.count, result));
  return call.write_list(id_codec, result);
}

static Variant gridwend_quadtree_move(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto places = call.single(point_codec, 1);
  const auto ids = call.single(id_codec, 0);
  call.check(gw_quadtree_move(call.self<gw_index>(), ids, places, places.count));
  return 0;
}

static Variant gridwend_quadtree_move_each(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto places = call.list(point_codec, 1);
  const auto ids = call.list(id_codec, 0, places.count);
  call.check(gw_quadtree_move(call.self<gw_index>(), ids, places, places.count));
  return 0;
}

static Variant gridwend_quadtree_replace(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_object* object = call.pointer(object_codec, 1);
  call.check(gw_quadtree_replace(call.self<gw_index>(), id, object));
  return 0;
}

static Variant gridwend_quadtree_remove(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  call.check(gw_quadtree_remove(call.self<gw_index>(), id));
  return 0;
}

static Variant gridwend_quadtree_get_value(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_object* result = call.reserve(sizeof(gw_object));
  call.check(gw_quadtree_get(call.self<const gw_index>(), id, result));
  return call.write(object_codec, result);
}

static Variant gridwend_quadtree_contains(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_quadtree_contains(call.self<const gw_index>(), id, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_quadtree_ids(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_quadtree_ids(call.self<const gw_index>(), out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_quadtree_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_quadtree_to_bytes(call.self<const gw_index>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_quadtree_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto bytes = call.read_bytes(call.argument(0));
  gw_index* result = nullptr;
  call.check(gw_quadtree_from_bytes(bytes, bytes.count, &result));
  Variant made = call.adopt(quadtree_type, result);
  return made;
}

static Variant gridwend_quadtree_clone(const Invocation& invocation) {
  Call call(invocation);
  gw_index* result = nullptr;
  call.check(gw_quadtree_clone(call.self<const gw_index>(), &result));
  Variant made = call.adopt(quadtree_type, result);
  return made;
}

static Variant gridwend_quadtree_copy_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_index*>(quadtree_codec, 0);
  call.check(gw_quadtree_copy_from(call.self<gw_index>(), other));
  return 0;
}

static Variant gridwend_square_footprint(const Invocation& invocation) {
  Call call(invocation);
  const auto side = call.get<int32_t>(int_codec, 0);
  const List result = call.gather(sizeof(gw_offset), [&](List out, size_t capacity, size_t* found) {
    return gw_square_footprint(side, out, capacity, found);
  });
  return call.write_list(offset_codec, result);
}

static Variant gridwend_world_create(const Invocation& invocation) {
  Call call(invocation);
  const auto width = call.get<int32_t>(int_codec, 0);
  const auto height = call.get<int32_t>(int_codec, 1);
  gw_world_options* options = call.pointer(world_options_codec, 3);
  const auto terrain = call.list(u16_codec, 2, Call::area({0, 0, width, height}));
  gw_world* result = nullptr;
  call.check(gw_world_create(width, height, terrain, options, &result));
  Variant made = call.adopt(world_type, result);
  return made;
}

static Variant gridwend_world_add_floor(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto bounds = call.get<gw_rect>(rect_codec, 0);
  const auto terrain = call.list(u16_codec, 1, Call::area(bounds));
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_world_add_floor(call.self<gw_world>(), bounds, terrain, result));
  return call.write(int_codec, result);
}

static Variant gridwend_world_paste(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto floor = call.get<int32_t>(int_codec, 2);
  const auto terrain = call.list(u16_codec, 1, Call::area(area));
  call.check(gw_world_paste(call.self<gw_world>(), area, terrain, floor));
  return 0;
}

static Variant gridwend_world_load_chunk(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto floor = call.get<int32_t>(int_codec, 2);
  const auto terrain = call.list(u16_codec, 1, Call::area(area));
  call.check(gw_world_load_chunk(call.self<gw_world>(), area, terrain, floor));
  return 0;
}

static Variant gridwend_world_copy_terrain(const Invocation& invocation) {
  Call call(invocation);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto floor = call.get<int32_t>(int_codec, 1);
  const List terrain = call.reserve(sizeof(uint16_t), Call::area(area));
  call.check(gw_world_copy_terrain(call.self<const gw_world>(), area, terrain, floor));
  return call.write_list(u16_codec, terrain);
}

static Variant gridwend_world_empty(const Invocation& invocation) {
  Call call(invocation);
  gw_world_options* options = call.pointer(world_options_codec, 0);
  gw_world* result = nullptr;
  call.check(gw_world_create_empty(options, &result));
  Variant made = call.adopt(world_type, result);
  return made;
}

static Variant gridwend_world_endless(const Invocation& invocation) {
  Call call(invocation);
  gw_world_options* options = call.pointer(world_options_codec, 0);
  gw_world* result = nullptr;
  call.check(gw_world_create_endless(options, &result));
  Variant made = call.adopt(world_type, result);
  return made;
}

static Variant gridwend_world_clone(const Invocation& invocation) {
  Call call(invocation);
  gw_world* result = nullptr;
  call.check(gw_world_clone(call.self<const gw_world>(), &result));
  Variant made = call.adopt(world_type, result);
  return made;
}

static Variant gridwend_world_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_world_to_bytes(call.self<const gw_world>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_world_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto bytes = call.read_bytes(call.argument(0));
  const auto max_memory = call.get<int64_t>(long_codec, 1);
  gw_world* result = nullptr;
  call.check(gw_world_from_bytes(bytes, bytes.count, max_memory, &result));
  Variant made = call.adopt(world_type, result);
  return made;
}

static Variant gridwend_world_copy_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_world*>(world_codec, 0);
  call.check(gw_world_copy_from(call.self<gw_world>(), other));
  return 0;
}

static Variant gridwend_world_limits(const Invocation& invocation) {
  Call call(invocation);
  gw_world_limits* result = call.reserve(sizeof(gw_world_limits));
  call.check(gw_world_get_limits(call.self<const gw_world>(), result));
  return call.write(world_limits_codec, result);
}

static Variant gridwend_world_grid(const Invocation& invocation) {
  Call call(invocation);
  gw_grid* result = call.reserve(sizeof(gw_grid));
  call.check(gw_world_grid(call.self<const gw_world>(), result));
  return call.write(grid_codec, result);
}

static Variant gridwend_world_measures(const Invocation& invocation) {
  Call call(invocation);
  gw_measures* result = call.reserve(sizeof(gw_measures));
  call.check(gw_world_measures(call.self<const gw_world>(), result));
  return call.write(measures_codec, result);
}

static Variant gridwend_world_steps(const Invocation& invocation) {
  Call call(invocation);
  const auto count = call.get<int32_t>(int_codec, 0);
  const auto mover = call.get<gw_id>(id_codec, 1);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_world_steps(call.self<const gw_world>(), count, mover, result));
  return call.write(int_codec, result);
}

static Variant gridwend_world_add_endless_floor(const Invocation& invocation) {
  Call call(invocation, Access::change);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_world_add_endless_floor(call.self<gw_world>(), result));
  return call.write(int_codec, result);
}

static Variant gridwend_world_is_endless(const Invocation& invocation) {
  Call call(invocation);
  const auto floor = call.get<int32_t>(int_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_world_is_endless(call.self<const gw_world>(), floor, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_world_fill_chunk(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto terrain = call.get<int32_t>(terrain_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  call.check(gw_world_fill_chunk(call.self<gw_world>(), area, terrain, floor));
  return 0;
}

static Variant gridwend_world_unload_chunk(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto floor = call.get<int32_t>(int_codec, 1);
  call.check(gw_world_unload_chunk(call.self<gw_world>(), area, floor));
  return 0;
}

static Variant gridwend_world_remove_floor(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto floor = call.get<int32_t>(int_codec, 0);
  call.check(gw_world_remove_floor(call.self<gw_world>(), floor));
  return 0;
}

static Variant gridwend_world_floors(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(int32_t), [&](List out, size_t capacity, size_t* found) {
    return gw_world_floors(call.self<const gw_world>(), out, capacity, found);
  });
  return call.write_list(int_codec, result);
}

static Variant gridwend_world_bounds(const Invocation& invocation) {
  Call call(invocation);
  const auto floor = call.get<int32_t>(int_codec, 0);
  gw_rect* result = call.reserve(sizeof(gw_rect));
  call.check(gw_world_bounds(call.self<const gw_world>(), floor, result));
  return call.write(rect_codec, result);
}

static Variant gridwend_world_contains(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_world_contains(call.self<const gw_world>(), cell, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_world_has_mover(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_world_has_mover(call.self<const gw_world>(), id, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_world_has_way(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_world_has_way(call.self<const gw_world>(), id, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_world_has_lift(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_world_has_lift(call.self<const gw_world>(), id, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_world_elevation(const Invocation& invocation) {
  Call call(invocation);
  const auto floor = call.get<int32_t>(int_codec, 0);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_world_elevation(call.self<const gw_world>(), floor, result));
  return call.write(int_codec, result);
}

static Variant gridwend_world_set_elevation(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto floor = call.get<int32_t>(int_codec, 0);
  const auto elevation = call.get<int32_t>(int_codec, 1);
  call.check(gw_world_set_elevation(call.self<gw_world>(), floor, elevation));
  return 0;
}

static Variant gridwend_world_set_terrain(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto terrain = call.get<int32_t>(terrain_codec, 1);
  call.check(gw_world_set_terrain(call.self<gw_world>(), cell, terrain));
  return 0;
}

static Variant gridwend_world_set_terrain_each(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto edits = call.list(terrain_edit_codec, 0);
  call.check(gw_world_set_terrain_each(call.self<gw_world>(), edits, edits.count));
  return 0;
}

static Variant gridwend_world_fill(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto terrain = call.get<int32_t>(terrain_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  call.check(gw_world_fill(call.self<gw_world>(), area, terrain, floor));
  return 0;
}

static Variant gridwend_world_set_edge(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  const auto edge = call.get<int32_t>(edge_codec, 2);
  call.check(gw_world_set_edge(call.self<gw_world>(), from, to, edge));
  return 0;
}

static Variant gridwend_world_set_edges(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto edits = call.list(edge_edit_codec, 0);
  call.check(gw_world_set_edges(call.self<gw_world>(), edits, edits.count));
  return 0;
}

static Variant gridwend_world_set_edges_between(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto starts = call.list(cell_codec, 0);
  const auto ends = call.list(cell_codec, 1);
  const auto edge = call.get<int32_t>(edge_codec, 2);
  call.check(gw_world_set_edges_between(call.self<gw_world>(), starts, starts.count, ends,
                                        ends.count, edge));
  return 0;
}

static Variant gridwend_world_is_barred(const Invocation& invocation) {
  Call call(invocation);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_world_is_barred(call.self<const gw_world>(), from, to, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_world_set_crawl(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto crawl = call.get<gw_bool>(bool_codec, 1);
  call.check(gw_world_set_crawl(call.self<gw_world>(), cell, crawl));
  return 0;
}

static Variant gridwend_world_fill_crawl(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto crawl = call.get<gw_bool>(bool_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  call.check(gw_world_fill_crawl(call.self<gw_world>(), area, crawl, floor));
  return 0;
}

static Variant gridwend_world_height(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_world_height(call.self<const gw_world>(), cell, result));
  return call.write(int_codec, result);
}

static Variant gridwend_world_set_height(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto height = call.get<int32_t>(int_codec, 1);
  call.check(gw_world_set_height(call.self<gw_world>(), cell, height));
  return 0;
}

static Variant gridwend_world_fill_height(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto height = call.get<int32_t>(int_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  call.check(gw_world_fill_height(call.self<gw_world>(), area, height, floor));
  return 0;
}

static Variant gridwend_world_paste_heights(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto heights = call.list(int_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  call.check(gw_world_paste_heights(call.self<gw_world>(), area, heights, heights.count, floor));
  return 0;
}

static Variant gridwend_world_set_side_cost(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  const auto steps = call.get<int32_t>(int_codec, 2);
  call.check(gw_world_set_side_cost(call.self<gw_world>(), from, to, steps));
  return 0;
}

static Variant gridwend_world_set_side_costs(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto sides = call.list(side_cost_codec, 0);
  call.check(gw_world_set_side_costs(call.self<gw_world>(), sides, sides.count));
  return 0;
}

static Variant gridwend_world_side_cost(const Invocation& invocation) {
  Call call(invocation);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_world_side_cost(call.self<const gw_world>(), from, to, result));
  return call.write(int_codec, result);
}

static Variant gridwend_world_cost_layers(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_world_cost_layers(call.self<const gw_world>(), out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_world_has_cost_layer(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_world_has_cost_layer(call.self<const gw_world>(), id, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_world_set_terrain_opaque(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto terrain = call.get<int32_t>(terrain_codec, 0);
  const auto opaque = call.get<gw_bool>(bool_codec, 1);
  call.check(gw_world_set_terrain_opaque(call.self<gw_world>(), terrain, opaque));
  return 0;
}

static Variant gridwend_world_is_terrain_opaque(const Invocation& invocation) {
  Call call(invocation);
  const auto terrain = call.get<int32_t>(terrain_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_world_is_terrain_opaque(call.self<const gw_world>(), terrain, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_world_opacity(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_world_opacity(call.self<const gw_world>(), cell, result));
  return call.write(opacity_codec, result);
}

static Variant gridwend_world_edge_opacity(const Invocation& invocation) {
  Call call(invocation);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_world_edge_opacity(call.self<const gw_world>(), from, to, result));
  return call.write(opacity_codec, result);
}

static Variant gridwend_world_set_opacity(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto opacity = call.get<int32_t>(opacity_codec, 1);
  call.check(gw_world_set_opacity(call.self<gw_world>(), cell, opacity));
  return 0;
}

static Variant gridwend_world_fill_opacity(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto opacity = call.get<int32_t>(opacity_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  call.check(gw_world_fill_opacity(call.self<gw_world>(), area, opacity, floor));
  return 0;
}

static Variant gridwend_world_paste_opacity(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto is_opaque = call.list(u8_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  call.check(
      gw_world_paste_opacity(call.self<gw_world>(), area, is_opaque, is_opaque.count, floor));
  return 0;
}

static Variant gridwend_world_set_edge_opacity(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  const auto opacity = call.get<int32_t>(opacity_codec, 2);
  call.check(gw_world_set_edge_opacity(call.self<gw_world>(), from, to, opacity));
  return 0;
}

static Variant gridwend_world_add_way(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_way* way = call.pointer(way_codec, 0);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_world_add_way(call.self<gw_world>(), way, result));
  return call.write(id_codec, result);
}

static Variant gridwend_world_remove_way(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto way = call.get<gw_id>(id_codec, 0);
  call.check(gw_world_remove_way(call.self<gw_world>(), way));
  return 0;
}

static Variant gridwend_world_add_ways(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto ways = call.list(way_codec, 0);
  const List result = call.reserve(sizeof(gw_id), ways.count);
  call.check(gw_world_add_ways(call.self<gw_world>(), ways, ways.count, result));
  return call.write_list(id_codec, result);
}

static Variant gridwend_world_remove_ways(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto ways = call.list(id_codec, 0);
  call.check(gw_world_remove_ways(call.self<gw_world>(), ways, ways.count));
  return 0;
}

static Variant gridwend_world_way(const Invocation& invocation) {
  Call call(invocation);
  const auto way = call.get<gw_id>(id_codec, 0);
  gw_way* result = call.reserve(sizeof(gw_way));
  call.check(gw_world_way(call.self<const gw_world>(), way, result));
  return call.write(way_codec, result);
}

static Variant gridwend_world_ways(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_world_ways(call.self<const gw_world>(), out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_world_set_open(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto way = call.get<gw_id>(id_codec, 0);
  const auto open = call.get<gw_bool>(bool_codec, 1);
  call.check(gw_world_set_open(call.self<gw_world>(), way, open));
  return 0;
}

static Variant gridwend_world_add_lift(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_lift* lift = call.pointer(lift_codec, 0);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_world_add_lift(call.self<gw_world>(), lift, result));
  return call.write(id_codec, result);
}

static Variant gridwend_world_remove_lift(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto lift = call.get<gw_id>(id_codec, 0);
  call.check(gw_world_remove_lift(call.self<gw_world>(), lift));
  return 0;
}

static Variant gridwend_world_lift(const Invocation& invocation) {
  Call call(invocation);
  const auto lift = call.get<gw_id>(id_codec, 0);
  gw_lift* result = call.reserve(sizeof(gw_lift));
  call.check(gw_world_lift(call.self<const gw_world>(), lift, result));
  return call.write(lift_codec, result);
}

static Variant gridwend_world_lifts(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_world_lifts(call.self<const gw_world>(), out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_world_default_mover(const Invocation& invocation) {
  Call call(invocation);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_world_default_mover(call.self<const gw_world>(), result));
  return call.write(id_codec, result);
}

static Variant gridwend_world_add_mover(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_mover* mover = call.pointer(mover_codec, 0);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_world_add_mover(call.self<gw_world>(), mover, result));
  return call.write(id_codec, result);
}

static Variant gridwend_world_remove_mover(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto mover = call.get<gw_id>(id_codec, 0);
  call.check(gw_world_remove_mover(call.self<gw_world>(), mover));
  return 0;
}

static Variant gridwend_world_movers(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_world_movers(call.self<const gw_world>(), out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_world_mover(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_mover* result = call.reserve(sizeof(gw_mover));
  call.check(gw_world_mover(call.self<const gw_world>(), id, result));
  return call.write(mover_codec, result);
}

static Variant gridwend_world_body(const Invocation& invocation) {
  Call call(invocation);
  const auto mover = call.get<gw_id>(id_codec, 0);
  gw_body* result = call.reserve(sizeof(gw_body));
  call.check(gw_world_body(call.self<const gw_world>(), mover, result));
  return call.write(body_codec, result);
}

static Variant gridwend_world_set_cost(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto terrain = call.get<int32_t>(terrain_codec, 0);
  const auto cost = call.get<int32_t>(int_codec, 1);
  const auto mover = call.get<gw_id>(id_codec, 2);
  call.check(gw_world_set_cost(call.self<gw_world>(), mover, terrain, cost));
  return 0;
}

static Variant gridwend_world_move_cost(const Invocation& invocation) {
  Call call(invocation);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  const auto mover = call.get<gw_id>(optional_id_codec, 2);
  call.count_steps_of(mover);
  gw_cost* result = call.reserve(sizeof(gw_cost));
  call.check(gw_world_move_cost(call.self<const gw_world>(), from, to, mover, result));
  return call.write(optional_cost_codec, result);
}

static Variant gridwend_world_movers_that_fit(const Invocation& invocation) {
  Call call(invocation);
  const auto way = call.get<gw_id>(id_codec, 0);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_world_movers_that_fit(call.self<const gw_world>(), way, out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_world_is_reachable(const Invocation& invocation) {
  Call call(invocation);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  const auto mover = call.get<gw_id>(optional_id_codec, 2);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_world_is_reachable(call.self<const gw_world>(), from, to, mover, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_world_region_count(const Invocation& invocation) {
  Call call(invocation);
  const auto mover = call.get<gw_id>(optional_id_codec, 0);
  size_t* result = call.reserve(sizeof(size_t));
  call.check(gw_world_region_count(call.self<const gw_world>(), mover, result));
  return call.write(size_codec, result);
}

static Variant gridwend_world_would_cut_off(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto mover = call.get<gw_id>(optional_id_codec, 1);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_world_would_cut_off(call.self<gw_world>(), cell, mover, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_world_cell_info(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto mover = call.get<gw_id>(id_codec, 1);
  gw_cell_info* result = call.reserve(sizeof(gw_cell_info));
  call.check(gw_world_cell_info(call.self<const gw_world>(), cell, mover, result));
  return call.write(cell_info_codec, result);
}

static Variant gridwend_world_passage(const Invocation& invocation) {
  Call call(invocation);
  const auto way = call.get<gw_id>(id_codec, 0);
  const auto mover = call.get<gw_id>(id_codec, 1);
  gw_passage* result = call.reserve(sizeof(gw_passage));
  call.check(gw_world_passage(call.self<const gw_world>(), way, mover, result));
  return call.write(passage_codec, result);
}

static Variant gridwend_cost_layer_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.changed(world_codec, 0);
  call.count_steps_of(0);
  gw_cost_layer* result = nullptr;
  call.check(gw_cost_layer_create(world, &result));
  Variant made = call.adopt(cost_layer_type, result);
  return made;
}

static Variant gridwend_cost_layer_of(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.changed(world_codec, 0);
  const auto id = call.get<gw_id>(id_codec, 1);
  call.count_steps_of(0);
  gw_cost_layer* result = nullptr;
  call.check(gw_cost_layer_of(world, id, &result));
  Variant made = call.adopt(cost_layer_type, result);
  return made;
}

static Variant gridwend_cost_layer_id(const Invocation& invocation) {
  Call call(invocation);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_cost_layer_id(call.self<const gw_cost_layer>(), result));
  return call.write(id_codec, result);
}

static Variant gridwend_cost_layer_at(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_cost_layer_at(call.self<const gw_cost_layer>(), cell, result));
  return call.write(int_codec, result);
}

static Variant gridwend_cost_layer_set_value(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto extra = call.get<int32_t>(int_codec, 1);
  call.check(gw_cost_layer_set(call.self<gw_cost_layer>(), cell, extra));
  return 0;
}

static Variant gridwend_cost_layer_set_each(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cells = call.list(surcharge_codec, 0);
  call.check(gw_cost_layer_set_each(call.self<gw_cost_layer>(), cells, cells.count));
  return 0;
}

static Variant gridwend_cost_layer_fill(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto extra = call.get<int32_t>(int_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  call.check(gw_cost_layer_fill(call.self<gw_cost_layer>(), area, extra, floor));
  return 0;
}

static Variant gridwend_cost_layer_paste(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto extras = call.list(int_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  call.check(gw_cost_layer_paste(call.self<gw_cost_layer>(), area, extras, extras.count, floor));
  return 0;
}

static Variant gridwend_cost_layer_assign(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto extras = call.list(int_codec, 0);
  const auto floor = call.get<int32_t>(int_codec, 1);
  call.check(gw_cost_layer_assign(call.self<gw_cost_layer>(), extras, extras.count, floor));
  return 0;
}

static Variant gridwend_cost_layer_clear(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto extra = call.get<int32_t>(int_codec, 0);
  call.check(gw_cost_layer_clear(call.self<gw_cost_layer>(), extra));
  return 0;
}

static Variant gridwend_cost_layer_remove(const Invocation& invocation) {
  Call call(invocation, Access::change);
  call.check(gw_cost_layer_remove(call.self<gw_cost_layer>()));
  return 0;
}

static Variant gridwend_region_map_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto mover = call.get<gw_id>(optional_id_codec, 1);
  call.count_steps_of(mover);
  gw_region_map* result = nullptr;
  call.check(gw_region_map_create(world, mover, &result));
  Variant made = call.adopt(region_map_type, result);
  return made;
}

static Variant gridwend_region_map_name_at(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_region_map_name_at(call.self<gw_region_map>(), cell, result));
  return call.write(optional_int_codec, result);
}

static Variant gridwend_region_map_contains(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto name = call.get<int32_t>(int_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_region_map_contains(call.self<gw_region_map>(), name, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_region_map_region(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto name = call.get<int32_t>(int_codec, 0);
  gw_region* result = call.reserve(sizeof(gw_region));
  call.check(gw_region_map_region(call.self<gw_region_map>(), name, result));
  return call.write(region_codec, result);
}

static Variant gridwend_region_map_names(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const List result = call.gather(sizeof(int32_t), [&](List out, size_t capacity, size_t* found) {
    return gw_region_map_names(call.self<gw_region_map>(), out, capacity, found);
  });
  return call.write_list(int_codec, result);
}

static Variant gridwend_region_map_cells(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto name = call.get<int32_t>(int_codec, 0);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_region_map_cells(call.self<gw_region_map>(), name, out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_region_map_changed(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const List result = call.gather(sizeof(int32_t), [&](List out, size_t capacity, size_t* found) {
    return gw_region_map_changed(call.self<gw_region_map>(), out, capacity, found);
  });
  return call.write_list(int_codec, result);
}

static Variant gridwend_region_map_clear_changed(const Invocation& invocation) {
  Call call(invocation, Access::change);
  call.check(gw_region_map_clear_changed(call.self<gw_region_map>()));
  return 0;
}

static Variant gridwend_region_map_copy_labels(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto floor = call.get<int32_t>(int_codec, 0);
  const List labels = call.reserve(sizeof(int32_t), call.floor_area(floor));
  call.check(gw_region_map_copy_labels(call.self<gw_region_map>(), labels, labels.count, floor));
  return call.write_list(int_codec, labels);
}

static Variant gridwend_region_map_mover(const Invocation& invocation) {
  Call call(invocation);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_region_map_mover(call.self<const gw_region_map>(), result));
  return call.write(id_codec, result);
}

static Variant gridwend_region_map_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_region_map_to_bytes(call.self<const gw_region_map>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_region_map_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto bytes = call.read_bytes(call.argument(1));
  call.count_steps_of(0);
  gw_region_map* result = nullptr;
  call.check(gw_region_map_from_bytes(world, bytes, bytes.count, &result));
  Variant made = call.adopt(region_map_type, result);
  return made;
}

static Variant gridwend_region_map_clone(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  gw_region_map* result = nullptr;
  call.check(gw_region_map_clone(call.self<const gw_region_map>(), world, &result));
  Variant made = call.adopt(region_map_type, result);
  return made;
}

static Variant gridwend_region_map_copy_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_region_map*>(region_map_codec, 0);
  call.check(gw_region_map_copy_from(call.self<gw_region_map>(), other));
  return 0;
}

static Variant gridwend_sight_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  call.count_steps_of(0);
  gw_sight* result = nullptr;
  call.check(gw_sight_create(world, &result));
  Variant made = call.adopt(sight_type, result);
  return made;
}

static Variant gridwend_sight_compute(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto eye = call.get<gw_cell>(cell_codec, 0);
  gw_sight_options* options = call.pointer(sight_options_codec, 1);
  call.check(gw_sight_compute(call.self<gw_sight>(), eye, options));
  return 0;
}

static Variant gridwend_sight_is_visible(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_sight_is_visible(call.self<const gw_sight>(), cell, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_sight_visible_cells(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_sight_visible_cells(call.self<const gw_sight>(), out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_sight_copy_mask(const Invocation& invocation) {
  Call call(invocation);
  const auto floor = call.get<int32_t>(int_codec, 0);
  const List mask = call.reserve(sizeof(uint8_t), call.floor_area(floor));
  call.check(gw_sight_copy_mask(call.self<const gw_sight>(), mask, mask.count));
  return call.write_list(u8_codec, mask);
}

static Variant gridwend_sight_sees(const Invocation& invocation) {
  Call call(invocation);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  gw_sight_options* options = call.pointer(sight_options_codec, 2);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_sight_sees(call.self<const gw_sight>(), from, to, options, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_sight_line(const Invocation& invocation) {
  Call call(invocation);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  gw_sight_options* options = call.pointer(sight_options_codec, 2);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_sight_line(call.self<const gw_sight>(), from, to, options, out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_sight_vantage_cells(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto target = call.get<gw_cell>(cell_codec, 0);
  gw_vantage_options* options = call.pointer(vantage_options_codec, 1);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_sight_vantage_cells(call.self<gw_sight>(), target, options, out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_field_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto mover = call.get<gw_id>(optional_id_codec, 1);
  call.count_steps_of(mover);
  gw_field* result = nullptr;
  call.check(gw_field_create(world, mover, &result));
  Variant made = call.adopt(field_type, result);
  return made;
}

static Variant gridwend_field_add_goal(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  gw_id own_mover = 0;
  call.check(gw_field_mover(call.self<gw_field>(), &own_mover));
  call.count_steps_of(own_mover);
  const auto start = call.get<gw_cost>(cost_codec, 1);
  call.check(gw_field_add_goal(call.self<gw_field>(), cell, start));
  return 0;
}

static Variant gridwend_field_remove_goal(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  call.check(gw_field_remove_goal(call.self<gw_field>(), cell));
  return 0;
}

static Variant gridwend_field_update(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto budget = call.get<int64_t>(budget_codec, 0);
  call.check(gw_field_update(call.self<gw_field>(), budget));
  return 0;
}

static Variant gridwend_field_blend(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto desires = call.list(desire_codec, 0);
  call.check(gw_field_blend(call.self<gw_field>(), desires, desires.count));
  return 0;
}

static Variant gridwend_field_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_field_to_bytes(call.self<const gw_field>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_field_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto bytes = call.read_bytes(call.argument(1));
  call.count_steps_of(0);
  gw_field* result = nullptr;
  call.check(gw_field_from_bytes(world, bytes, bytes.count, &result));
  Variant made = call.adopt(field_type, result);
  return made;
}

static Variant gridwend_field_clone(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  gw_field* result = nullptr;
  call.check(gw_field_clone(call.self<const gw_field>(), world, &result));
  Variant made = call.adopt(field_type, result);
  return made;
}

static Variant gridwend_field_copy_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_field*>(field_codec, 0);
  call.check(gw_field_copy_from(call.self<gw_field>(), other));
  return 0;
}

static Variant gridwend_field_mover(const Invocation& invocation) {
  Call call(invocation);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_field_mover(call.self<const gw_field>(), result));
  return call.write(id_codec, result);
}

static Variant gridwend_field_goals(const Invocation& invocation) {
  Call call(invocation);
  gw_field_info info{};
  call.check(gw_field_get_info(call.self<const gw_field>(), &info));
  call.unit = info.step_cost;
  const List result = call.gather(sizeof(gw_goal), [&](List out, size_t capacity, size_t* found) {
    return gw_field_goals(call.self<const gw_field>(), out, capacity, found);
  });
  return call.write_list(goal_codec, result);
}

static Variant gridwend_field_flow(const Invocation& invocation) {
  Call call(invocation);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_field_flow(call.self<const gw_field>(), result));
  return call.write(flow_codec, result);
}

static Variant gridwend_field_max_cost(const Invocation& invocation) {
  Call call(invocation);
  gw_field_info info{};
  call.check(gw_field_get_info(call.self<const gw_field>(), &info));
  call.unit = info.step_cost;
  gw_cost* result = call.reserve(sizeof(gw_cost));
  call.check(gw_field_max_cost(call.self<const gw_field>(), result));
  return call.write(max_cost_codec, result);
}

static Variant gridwend_field_overlay(const Invocation& invocation) {
  Call call(invocation);
  gw_overlay* result = call.reserve(sizeof(gw_overlay));
  call.check(gw_field_overlay(call.self<const gw_field>(), result));
  return call.write(overlay_codec, result);
}

static Variant gridwend_field_is_final(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_field_is_final(call.self<const gw_field>(), cell, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_field_cost(const Invocation& invocation) {
  Call call(invocation);
  const auto cells = call.single(cell_codec, 0);
  gw_field_info info{};
  call.check(gw_field_get_info(call.self<const gw_field>(), &info));
  call.unit = info.step_cost;
  gw_cost* result = call.reserve(sizeof(gw_cost));
  call.check(gw_field_cost(call.self<const gw_field>(), cells, cells.count, result));
  return call.write(optional_cost_codec, result);
}

static Variant gridwend_field_cost_each(const Invocation& invocation) {
  Call call(invocation);
  const auto cells = call.list(cell_codec, 0);
  gw_field_info info{};
  call.check(gw_field_get_info(call.self<const gw_field>(), &info));
  call.unit = info.step_cost;
  const List result = call.reserve(sizeof(gw_cost), cells.count);
  call.check(gw_field_cost(call.self<const gw_field>(), cells, cells.count, result));
  return call.write_list(optional_cost_codec, result);
}

static Variant gridwend_field_next(const Invocation& invocation) {
  Call call(invocation);
  const auto cells = call.single(cell_codec, 0);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_field_next(call.self<const gw_field>(), cells, cells.count, result));
  return call.write(optional_cell_codec, result);
}

static Variant gridwend_field_next_each(const Invocation& invocation) {
  Call call(invocation);
  const auto cells = call.list(cell_codec, 0);
  const List result = call.reserve(sizeof(gw_cell), cells.count);
  call.check(gw_field_next(call.self<const gw_field>(), cells, cells.count, result));
  return call.write_list(optional_cell_codec, result);
}

static Variant gridwend_field_advance(const Invocation& invocation) {
  Call call(invocation);
  const auto cells = call.single(cell_codec, 0);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_field_advance(call.self<const gw_field>(), cells, cells.count, result));
  return call.write(cell_codec, result);
}

static Variant gridwend_field_advance_each(const Invocation& invocation) {
  Call call(invocation);
  const auto cells = call.list(cell_codec, 0);
  const List result = call.reserve(sizeof(gw_cell), cells.count);
  call.check(gw_field_advance(call.self<const gw_field>(), cells, cells.count, result));
  return call.write_list(cell_codec, result);
}

static Variant gridwend_field_next_free(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const auto is_free = call.get<gw_cell_test>(is_free_cell_test_codec, 1);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_field_next_free(call.self<const gw_field>(), cell, is_free, nullptr, result));
  return call.write(optional_cell_codec, result);
}

static Variant gridwend_field_best_steps(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_field_best_steps(call.self<const gw_field>(), cell, out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_field_route(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_field_route(call.self<const gw_field>(), cell, out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_field_nearest_goal(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_field_nearest_goal(call.self<const gw_field>(), cell, result));
  return call.write(optional_cell_codec, result);
}

static Variant gridwend_field_farthest(const Invocation& invocation) {
  Call call(invocation);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_field_farthest(call.self<const gw_field>(), result));
  return call.write(optional_cell_codec, result);
}

static Variant gridwend_field_cells_between(const Invocation& invocation) {
  Call call(invocation);
  gw_field_info info{};
  call.check(gw_field_get_info(call.self<const gw_field>(), &info));
  call.unit = info.step_cost;
  const auto least = call.get<gw_cost>(min_cost_codec, 0);
  const auto most = call.get<gw_cost>(max_cost_codec, 1);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_field_cells_between(call.self<const gw_field>(), least, most, out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_field_to_text(const Invocation& invocation) {
  Call call(invocation);
  const auto floor = call.get<int32_t>(int_codec, 0);
  const List result = call.gather(sizeof(char), [&](List out, size_t capacity, size_t* found) {
    return gw_field_to_text(call.self<const gw_field>(), floor, out, capacity, found);
  });
  return Variant(static_cast<char*>(result));
}

static Variant gridwend_field_work_done(const Invocation& invocation) {
  Call call(invocation);
  gw_field_info* result = call.reserve(sizeof(*result));
  call.check(gw_field_get_info(call.self<const gw_field>(), result));
  return call.write(long_codec, &result->work_done);
}

static Variant gridwend_field_memory_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_field_info* result = call.reserve(sizeof(*result));
  call.check(gw_field_get_info(call.self<const gw_field>(), result));
  return call.write(size_codec, &result->memory_bytes);
}

static Variant gridwend_field_step_cost(const Invocation& invocation) {
  Call call(invocation);
  gw_field_info* result = call.reserve(sizeof(*result));
  call.check(gw_field_get_info(call.self<const gw_field>(), result));
  return call.write(int_codec, &result->step_cost);
}

static Variant gridwend_field_is_current(const Invocation& invocation) {
  Call call(invocation);
  gw_field_info* result = call.reserve(sizeof(*result));
  call.check(gw_field_get_info(call.self<const gw_field>(), result));
  return call.write(bool_codec, &result->is_current);
}

static Variant gridwend_field_compute(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_id own_mover = 0;
  call.check(gw_field_mover(call.self<gw_field>(), &own_mover));
  call.count_steps_of(own_mover);
  const auto goals = call.list(goal_codec, 0);
  gw_field_options* options = call.pointer(field_options_codec, 1);
  call.check(gw_field_compute(call.self<gw_field>(), goals, goals.count, options));
  return 0;
}

static Variant gridwend_field_compute_from_array(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto floor = call.get<int32_t>(int_codec, 1);
  gw_id own_mover = 0;
  call.check(gw_field_mover(call.self<gw_field>(), &own_mover));
  call.count_steps_of(own_mover);
  const auto starts = call.list(cost_codec, 0);
  gw_field_options* options = call.pointer(field_options_codec, 2);
  call.check(
      gw_field_compute_from_array(call.self<gw_field>(), starts, starts.count, floor, options));
  return 0;
}

static Variant gridwend_field_flee_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto threats = call.get<const gw_field*>(field_codec, 0);
  gw_flee_options* options = call.pointer(flee_options_codec, 1);
  call.check(gw_field_flee_from(call.self<gw_field>(), threats, options));
  return 0;
}

static Variant gridwend_field_copy_costs(const Invocation& invocation) {
  Call call(invocation);
  const auto floor = call.get<int32_t>(int_codec, 0);
  gw_field_info info{};
  call.check(gw_field_get_info(call.self<const gw_field>(), &info));
  call.unit = info.step_cost;
  const List costs = call.reserve(sizeof(gw_cost), call.floor_area(floor));
  call.check(gw_field_copy_costs(call.self<const gw_field>(), costs, costs.count, floor));
  return call.write_list(cost_codec, costs);
}

static Variant gridwend_field_copy_arrows(const Invocation& invocation) {
  Call call(invocation);
  const auto floor = call.get<int32_t>(int_codec, 0);
  const List arrows = call.reserve(sizeof(gw_arrow), call.floor_area(floor));
  call.check(gw_field_copy_arrows(call.self<const gw_field>(), arrows, arrows.count, floor));
  return call.write_list(arrow_codec, arrows);
}

static Variant gridwend_most_desired_step(const Invocation& invocation) {
  Call call(invocation);
  const auto desires = call.list(desire_codec, 0);
  const auto cell = call.get<gw_cell>(cell_codec, 1);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_most_desired_step(desires, desires.count, cell, result));
  return call.write(optional_cell_codec, result);
}

static Variant gridwend_hunts_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  gw_hunt_options* options = call.pointer(hunt_options_codec, 1);
  call.count_steps_of(0);
  gw_hunts* result = nullptr;
  call.check(gw_hunts_create(world, options, &result));
  Variant made = call.adopt(hunts_type, result);
  return made;
}

static Variant gridwend_hunts_add(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto at = call.get<gw_cell>(cell_codec, 0);
  const auto mover = call.get<gw_id>(optional_id_codec, 1);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_hunts_add(call.self<gw_hunts>(), at, mover, result));
  return call.write(id_codec, result);
}

static Variant gridwend_hunts_move(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto creature = call.get<gw_id>(id_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  call.check(gw_hunts_move(call.self<gw_hunts>(), creature, to));
  return 0;
}

static Variant gridwend_hunts_remove(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto creature = call.get<gw_id>(id_codec, 0);
  call.check(gw_hunts_remove(call.self<gw_hunts>(), creature));
  return 0;
}

static Variant gridwend_hunts_hunt(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  const auto target = call.get<gw_id>(id_codec, 1);
  call.check(gw_hunts_hunt(call.self<gw_hunts>(), hunter, target));
  return 0;
}

static Variant gridwend_hunts_stop(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  call.check(gw_hunts_stop(call.self<gw_hunts>(), hunter));
  return 0;
}

static Variant gridwend_hunts_update(const Invocation& invocation) {
  Call call(invocation, Access::change);
  call.check(gw_hunts_update(call.self<gw_hunts>()));
  return 0;
}

static Variant gridwend_hunts_next(const Invocation& invocation) {
  Call call(invocation);
  const auto hunters = call.single(id_codec, 0);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_hunts_next(call.self<const gw_hunts>(), hunters, hunters.count, result));
  return call.write(optional_cell_codec, result);
}

static Variant gridwend_hunts_next_each(const Invocation& invocation) {
  Call call(invocation);
  const auto hunters = call.list(id_codec, 0);
  const List result = call.reserve(sizeof(gw_cell), hunters.count);
  call.check(gw_hunts_next(call.self<const gw_hunts>(), hunters, hunters.count, result));
  return call.write_list(optional_cell_codec, result);
}

static Variant gridwend_hunts_cost(const Invocation& invocation) {
  Call call(invocation);
  const auto hunters = call.single(id_codec, 0);
  gw_id own_mover = 0;
  call.check(
      gw_hunts_mover(call.self<const gw_hunts>(), *static_cast<gw_id*>(hunters), &own_mover));
  call.count_steps_of(own_mover);
  gw_cost* result = call.reserve(sizeof(gw_cost));
  call.check(gw_hunts_cost(call.self<const gw_hunts>(), hunters, hunters.count, result));
  return call.write(optional_cost_codec, result);
}

static Variant gridwend_hunts_copy_costs(const Invocation& invocation) {
  Call call(invocation);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  const auto floor = call.get<int32_t>(int_codec, 1);
  gw_id own_mover = 0;
  call.check(gw_hunts_mover(call.self<const gw_hunts>(), hunter, &own_mover));
  call.count_steps_of(own_mover);
  const List costs = call.reserve(sizeof(gw_cost), call.floor_area(floor));
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(
      gw_hunts_copy_costs(call.self<const gw_hunts>(), hunter, costs, costs.count, floor, result));
  return named_results(
      {{"costs", call.write_list(cost_codec, costs)}, {"is_kept", call.write(bool_codec, result)}});
}

static Variant gridwend_hunts_contains(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_hunts_contains(call.self<const gw_hunts>(), id, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_hunts_counters(const Invocation& invocation) {
  Call call(invocation);
  gw_hunt_counters* result = call.reserve(sizeof(gw_hunt_counters));
  call.check(gw_hunts_counters(call.self<const gw_hunts>(), result));
  return call.write(hunt_counters_codec, result);
}

static Variant gridwend_hunts_options(const Invocation& invocation) {
  Call call(invocation);
  gw_hunt_options* result = call.reserve(sizeof(gw_hunt_options));
  call.check(gw_hunts_get_options(call.self<const gw_hunts>(), result));
  return call.write(hunt_options_codec, result);
}

static Variant gridwend_hunts_creatures(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_hunts_creatures(call.self<const gw_hunts>(), out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_hunts_cell(const Invocation& invocation) {
  Call call(invocation);
  const auto creature = call.get<gw_id>(id_codec, 0);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_hunts_cell(call.self<const gw_hunts>(), creature, result));
  return call.write(optional_cell_codec, result);
}

static Variant gridwend_hunts_mover(const Invocation& invocation) {
  Call call(invocation);
  const auto creature = call.get<gw_id>(id_codec, 0);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_hunts_mover(call.self<const gw_hunts>(), creature, result));
  return call.write(optional_id_codec, result);
}

static Variant gridwend_hunts_target(const Invocation& invocation) {
  Call call(invocation);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_hunts_target(call.self<const gw_hunts>(), hunter, result));
  return call.write(optional_id_codec, result);
}

static Variant gridwend_hunts_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_hunts_to_bytes(call.self<const gw_hunts>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_hunts_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto bytes = call.read_bytes(call.argument(1));
  call.count_steps_of(0);
  gw_hunts* result = nullptr;
  call.check(gw_hunts_from_bytes(world, bytes, bytes.count, &result));
  Variant made = call.adopt(hunts_type, result);
  return made;
}

static Variant gridwend_hunts_clone(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  gw_hunts* result = nullptr;
  call.check(gw_hunts_clone(call.self<const gw_hunts>(), world, &result));
  Variant made = call.adopt(hunts_type, result);
  return made;
}

static Variant gridwend_hunts_copy_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_hunts*>(hunts_codec, 0);
  call.check(gw_hunts_copy_from(call.self<gw_hunts>(), other));
  return 0;
}

static Variant gridwend_scout_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto mover = call.get<gw_id>(optional_id_codec, 1);
  call.count_steps_of(mover);
  gw_scout* result = nullptr;
  call.check(gw_scout_create(world, mover, &result));
  Variant made = call.adopt(scout_type, result);
  return made;
}

static Variant gridwend_scout_nearest_cells(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto is_wanted = call.get<gw_cell_test>(is_wanted_cell_test_codec, 1);
  const auto count = call.get<size_t>(size_codec, 2);
  gw_overlay* overlay = call.pointer(optional_overlay_codec, 4);
  const auto max_cost = call.get<gw_cost>(max_cost_codec, 3);
  List result = call.reserve(sizeof(gw_reached), count);
  call.check(gw_scout_nearest_cells(call.self<gw_scout>(), from, is_wanted, nullptr, max_cost,
                                    overlay, result, count, &result.count));
  return call.write_list(object_reached_codec, result);
}

static Variant gridwend_scout_nearest_objects(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto floors = call.list(spatial_index_codec, 1);
  const auto cell_of = call.get<gw_object_locator>(cell_of_object_locator_codec, 2);
  const auto count = call.get<size_t>(size_codec, 3);
  gw_overlay* overlay = call.pointer(optional_overlay_codec, 5);
  const auto max_cost = call.get<gw_cost>(max_cost_codec, 4);
  List result = call.reserve(sizeof(gw_reached), count);
  call.check(gw_scout_nearest_objects(call.self<gw_scout>(), from, floors, floors.count, cell_of,
                                      nullptr, max_cost, overlay, result, count, &result.count));
  return call.write_list(object_reached_codec, result);
}

static Variant gridwend_path_create(const Invocation& invocation) {
  Call call(invocation);
  gw_path* result = nullptr;
  call.check(gw_path_create(&result));
  Variant made = call.adopt(path_type, result);
  return made;
}

static Variant gridwend_path_status(const Invocation& invocation) {
  Call call(invocation);
  gw_path_info* result = call.reserve(sizeof(*result));
  call.check(gw_path_get_info(call.self<const gw_path>(), result));
  if (result->cell_count == 0) result->cost = GW_NO_WAY;
  return call.write(path_status_codec, &result->status);
}

static Variant gridwend_path_reason(const Invocation& invocation) {
  Call call(invocation);
  gw_path_info* result = call.reserve(sizeof(*result));
  call.check(gw_path_get_info(call.self<const gw_path>(), result));
  if (result->cell_count == 0) result->cost = GW_NO_WAY;
  return call.write(path_reason_codec, &result->reason);
}

static Variant gridwend_path_cost(const Invocation& invocation) {
  Call call(invocation);
  gw_path_info* result = call.reserve(sizeof(*result));
  call.check(gw_path_get_info(call.self<const gw_path>(), result));
  if (result->cell_count == 0) result->cost = GW_NO_WAY;
  return call.write(cost_codec, &result->cost);
}

static Variant gridwend_path_cell_count(const Invocation& invocation) {
  Call call(invocation);
  gw_path_info* result = call.reserve(sizeof(*result));
  call.check(gw_path_get_info(call.self<const gw_path>(), result));
  if (result->cell_count == 0) result->cost = GW_NO_WAY;
  return call.write(size_codec, &result->cell_count);
}

static Variant gridwend_path_waypoint_count(const Invocation& invocation) {
  Call call(invocation);
  gw_path_info* result = call.reserve(sizeof(*result));
  call.check(gw_path_get_info(call.self<const gw_path>(), result));
  if (result->cell_count == 0) result->cost = GW_NO_WAY;
  return call.write(size_codec, &result->waypoint_count);
}

static Variant gridwend_path_assign(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cells = call.list(cell_codec, 0);
  const auto waypoints = call.list(cell_codec, 1);
  call.check(gw_path_assign(call.self<gw_path>(), cells, cells.count, waypoints, waypoints.count));
  return 0;
}

static Variant gridwend_path_cells(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_path_cells(call.self<const gw_path>(), out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_path_waypoints(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_path_waypoints(call.self<const gw_path>(), out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_path_goal(const Invocation& invocation) {
  Call call(invocation);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_path_goal(call.self<const gw_path>(), result));
  return call.write(optional_cell_codec, result);
}

static Variant gridwend_landmarks_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto mover = call.get<gw_id>(optional_id_codec, 1);
  call.count_steps_of(mover);
  gw_landmarks* result = nullptr;
  call.check(gw_landmarks_create(world, mover, &result));
  Variant made = call.adopt(landmarks_type, result);
  return made;
}

static Variant gridwend_landmarks_update(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto budget = call.get<int64_t>(budget_codec, 0);
  call.check(gw_landmarks_update(call.self<gw_landmarks>(), budget));
  return 0;
}

static Variant gridwend_landmarks_work_done(const Invocation& invocation) {
  Call call(invocation);
  int64_t* result = call.reserve(sizeof(int64_t));
  call.check(gw_landmarks_work_done(call.self<const gw_landmarks>(), result));
  return call.write(long_codec, result);
}

static Variant gridwend_landmarks_is_current(const Invocation& invocation) {
  Call call(invocation);
  gw_landmarks_info* result = call.reserve(sizeof(*result));
  call.check(gw_landmarks_get_info(call.self<const gw_landmarks>(), result));
  return call.write(bool_codec, &result->is_current);
}

static Variant gridwend_landmarks_is_safe(const Invocation& invocation) {
  Call call(invocation);
  gw_landmarks_info* result = call.reserve(sizeof(*result));
  call.check(gw_landmarks_get_info(call.self<const gw_landmarks>(), result));
  return call.write(bool_codec, &result->is_safe);
}

static Variant gridwend_landmarks_memory_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_landmarks_info* result = call.reserve(sizeof(*result));
  call.check(gw_landmarks_get_info(call.self<const gw_landmarks>(), result));
  return call.write(size_codec, &result->memory_bytes);
}

static Variant gridwend_hierarchy_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto mover = call.get<gw_id>(optional_id_codec, 1);
  call.count_steps_of(mover);
  gw_hierarchy* result = nullptr;
  call.check(gw_hierarchy_create(world, mover, &result));
  Variant made = call.adopt(hierarchy_type, result);
  return made;
}

static Variant gridwend_hierarchy_update(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto budget = call.get<int64_t>(budget_codec, 0);
  call.check(gw_hierarchy_update(call.self<gw_hierarchy>(), budget));
  return 0;
}

static Variant gridwend_hierarchy_remember(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto floor = call.get<int32_t>(int_codec, 1);
  call.check(gw_hierarchy_remember(call.self<gw_hierarchy>(), area, floor));
  return 0;
}

static Variant gridwend_hierarchy_forget(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto area = call.get<gw_rect>(rect_codec, 0);
  const auto floor = call.get<int32_t>(int_codec, 1);
  call.check(gw_hierarchy_forget(call.self<gw_hierarchy>(), area, floor));
  return 0;
}

static Variant gridwend_hierarchy_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_hierarchy_to_bytes(call.self<const gw_hierarchy>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_hierarchy_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto bytes = call.read_bytes(call.argument(1));
  call.count_steps_of(0);
  gw_hierarchy* result = nullptr;
  call.check(gw_hierarchy_from_bytes(world, bytes, bytes.count, &result));
  Variant made = call.adopt(hierarchy_type, result);
  return made;
}

static Variant gridwend_hierarchy_is_current(const Invocation& invocation) {
  Call call(invocation);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_hierarchy_is_current(call.self<const gw_hierarchy>(), result));
  return call.write(bool_codec, result);
}

static Variant gridwend_hierarchy_work_done(const Invocation& invocation) {
  Call call(invocation);
  int64_t* result = call.reserve(sizeof(int64_t));
  call.check(gw_hierarchy_work_done(call.self<const gw_hierarchy>(), result));
  return call.write(long_codec, result);
}

static Variant gridwend_hierarchy_memory_bytes(const Invocation& invocation) {
  Call call(invocation);
  size_t* result = call.reserve(sizeof(size_t));
  call.check(gw_hierarchy_memory_bytes(call.self<const gw_hierarchy>(), result));
  return call.write(size_codec, result);
}

static Variant gridwend_goal_set_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  gw_goal_set_options* options = call.pointer(goal_set_options_codec, 1);
  call.count_steps_of(0);
  gw_goal_set* result = nullptr;
  call.check(gw_goal_set_create(world, options, &result));
  Variant made = call.adopt(goal_set_type, result);
  return made;
}

static Variant gridwend_goal_set_add(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  call.check(gw_goal_set_add(call.self<gw_goal_set>(), cell));
  return 0;
}

static Variant gridwend_goal_set_add_each(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cells = call.list(cell_codec, 0);
  call.check(gw_goal_set_add_each(call.self<gw_goal_set>(), cells, cells.count));
  return 0;
}

static Variant gridwend_goal_set_remove(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  call.check(gw_goal_set_remove(call.self<gw_goal_set>(), cell));
  return 0;
}

static Variant gridwend_goal_set_clear(const Invocation& invocation) {
  Call call(invocation, Access::change);
  call.check(gw_goal_set_clear(call.self<gw_goal_set>()));
  return 0;
}

static Variant gridwend_goal_set_count(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  size_t* result = call.reserve(sizeof(size_t));
  call.check(gw_goal_set_count(call.self<const gw_goal_set>(), cell, result));
  return call.write(size_codec, result);
}

static Variant gridwend_goal_set_size(const Invocation& invocation) {
  Call call(invocation);
  size_t* result = call.reserve(sizeof(size_t));
  call.check(gw_goal_set_size(call.self<const gw_goal_set>(), result));
  return call.write(size_codec, result);
}

static Variant gridwend_goal_set_cells(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_goal_set_cells(call.self<const gw_goal_set>(), out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_goal_set_options(const Invocation& invocation) {
  Call call(invocation);
  gw_goal_set_options* result = call.reserve(sizeof(gw_goal_set_options));
  call.check(gw_goal_set_get_options(call.self<const gw_goal_set>(), result));
  return call.write(goal_set_options_codec, result);
}

static Variant gridwend_goal_set_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_goal_set_to_bytes(call.self<const gw_goal_set>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_goal_set_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto bytes = call.read_bytes(call.argument(1));
  call.count_steps_of(0);
  gw_goal_set* result = nullptr;
  call.check(gw_goal_set_from_bytes(world, bytes, bytes.count, &result));
  Variant made = call.adopt(goal_set_type, result);
  return made;
}

static Variant gridwend_goal_set_clone(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  gw_goal_set* result = nullptr;
  call.check(gw_goal_set_clone(call.self<const gw_goal_set>(), world, &result));
  Variant made = call.adopt(goal_set_type, result);
  return made;
}

static Variant gridwend_goal_set_copy_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_goal_set*>(goal_set_codec, 0);
  call.check(gw_goal_set_copy_from(call.self<gw_goal_set>(), other));
  return 0;
}

static Variant gridwend_finder_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto mover = call.get<gw_id>(optional_id_codec, 1);
  call.count_steps_of(mover);
  gw_finder* result = nullptr;
  call.check(gw_finder_create(world, mover, &result));
  Variant made = call.adopt(finder_type, result);
  return made;
}

static Variant gridwend_finder_work_done(const Invocation& invocation) {
  Call call(invocation);
  int64_t* result = call.reserve(sizeof(int64_t));
  call.check(gw_finder_work_done(call.self<const gw_finder>(), result));
  return call.write(long_codec, result);
}

static Variant gridwend_finder_can_walk_straight(const Invocation& invocation) {
  Call call(invocation);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_finder_can_walk_straight(call.self<const gw_finder>(), from, to, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_finder_estimate(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  const auto hierarchy = call.get<const gw_hierarchy*>(hierarchy_codec, 2);
  gw_cost* result = call.reserve(sizeof(gw_cost));
  call.check(gw_finder_estimate(call.self<gw_finder>(), from, to, hierarchy, result));
  return call.write(optional_cost_codec, result);
}

static Variant gridwend_finder_outline(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto from = call.get<gw_cell>(cell_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  const auto hierarchy = call.get<const gw_hierarchy*>(hierarchy_codec, 2);
  const auto spacing = call.get<int32_t>(int_codec, 3);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_finder_outline(call.self<gw_finder>(), from, to, hierarchy, spacing, out, capacity,
                             found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_finder_first_broken_step(const Invocation& invocation) {
  Call call(invocation);
  const auto path = call.changed(path_codec, 0);
  int64_t* result = call.reserve(sizeof(int64_t));
  call.check(gw_finder_first_broken_step(call.self<const gw_finder>(), path, result));
  return call.write(long_codec, result);
}

static Variant gridwend_turn_rules_preset(const Invocation& invocation) {
  Call call(invocation);
  const auto game = call.get<int32_t>(game_codec, 0);
  gw_turn_rules* result = call.reserve(sizeof(gw_turn_rules));
  call.check(gw_turn_rules_preset(game, result));
  return call.write(turn_rules_codec, result);
}

static Variant gridwend_turn_layers_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  call.count_steps_of(0);
  gw_turn_layers* result = nullptr;
  call.check(gw_turn_layers_create(world, &result));
  Variant made = call.adopt(turn_layers_type, result);
  return made;
}

static Variant gridwend_turn_layers_assign(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto layer = call.get<int32_t>(turn_layer_codec, 0);
  const auto values = call.list(int_codec, 1);
  const auto floor = call.get<int32_t>(int_codec, 2);
  call.check(
      gw_turn_layers_assign(call.self<gw_turn_layers>(), layer, values, values.count, floor));
  return 0;
}

static Variant gridwend_turn_layers_set_value(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto layer = call.get<int32_t>(turn_layer_codec, 0);
  const auto cell = call.get<gw_cell>(cell_codec, 1);
  const auto value = call.get<int32_t>(int_codec, 2);
  call.check(gw_turn_layers_set(call.self<gw_turn_layers>(), layer, cell, value));
  return 0;
}

static Variant gridwend_turn_layers_get_value(const Invocation& invocation) {
  Call call(invocation);
  const auto layer = call.get<int32_t>(turn_layer_codec, 0);
  const auto cell = call.get<gw_cell>(cell_codec, 1);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_turn_layers_get(call.self<const gw_turn_layers>(), layer, cell, result));
  return call.write(optional_int_codec, result);
}

static Variant gridwend_turn_layers_clear(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto layer = call.get<int32_t>(turn_layer_codec, 0);
  call.check(gw_turn_layers_clear(call.self<gw_turn_layers>(), layer));
  return 0;
}

static Variant gridwend_turn_layers_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_turn_layers_to_bytes(call.self<const gw_turn_layers>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_turn_layers_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto bytes = call.read_bytes(call.argument(1));
  call.count_steps_of(0);
  gw_turn_layers* result = nullptr;
  call.check(gw_turn_layers_from_bytes(world, bytes, bytes.count, &result));
  Variant made = call.adopt(turn_layers_type, result);
  return made;
}

static Variant gridwend_turn_layers_clone(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  gw_turn_layers* result = nullptr;
  call.check(gw_turn_layers_clone(call.self<const gw_turn_layers>(), world, &result));
  Variant made = call.adopt(turn_layers_type, result);
  return made;
}

static Variant gridwend_turn_layers_copy_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_turn_layers*>(turn_layers_codec, 0);
  call.check(gw_turn_layers_copy_from(call.self<gw_turn_layers>(), other));
  return 0;
}

static Variant gridwend_turn_search_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  call.count_steps_of(0);
  gw_turn_search* result = nullptr;
  call.check(gw_turn_search_create(world, &result));
  Variant made = call.adopt(turn_search_type, result);
  return made;
}

static Variant gridwend_turn_search_position(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_unit* unit = call.pointer(unit_codec, 0);
  const auto goal = call.get<gw_cell>(cell_codec, 1);
  gw_turn_options* options = call.pointer(turn_options_codec, 2);
  gw_turn_step* result = call.reserve(sizeof(gw_turn_step));
  call.check(gw_turn_search_position(call.self<gw_turn_search>(), unit, goal, options, result));
  call.keep();
  return call.write(optional_turn_step_codec, result);
}

static Variant gridwend_turn_search_arrivals(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto units = call.list(unit_codec, 0);
  const auto target = call.get<gw_cell>(cell_codec, 1);
  gw_turn_options* options = call.pointer(turn_options_codec, 2);
  const List result = call.reserve(sizeof(gw_turn_step), units.count);
  call.check(gw_turn_search_arrivals(call.self<gw_turn_search>(), units, units.count, target,
                                     options, result));
  call.keep();
  return call.write_list(optional_turn_step_codec, result);
}

static Variant gridwend_turn_search_range(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_unit* unit = call.pointer(unit_codec, 0);
  gw_turn_options* options = call.pointer(turn_options_codec, 1);
  const List result = call.gather(sizeof(gw_turn_step), [&](List out, size_t capacity,
                                                            size_t* found) {
    return gw_turn_search_range(call.self<gw_turn_search>(), unit, options, out, capacity, found);
  });
  call.keep();
  return call.write_list(turn_step_codec, result);
}

static Variant gridwend_turn_search_threats(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto enemies = call.list(unit_codec, 0);
  gw_turn_options* options = call.pointer(turn_options_codec, 1);
  const auto can_hit = call.get<gw_hit_test>(can_hit_hit_test_codec, 2);
  const List result = call.gather(sizeof(gw_threat), [&](List out, size_t capacity, size_t* found) {
    return gw_turn_search_threats(call.self<gw_turn_search>(), enemies, enemies.count, can_hit,
                                  nullptr, options, out, capacity, found);
  });
  call.keep();
  return call.write_list(threat_codec, result);
}

static Variant gridwend_turn_search_strikes(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto enemies = call.list(unit_codec, 0);
  gw_turn_options* options = call.pointer(turn_options_codec, 1);
  const auto can_hit = call.get<gw_hit_test>(can_hit_hit_test_codec, 2);
  const List result = call.gather(sizeof(gw_strike), [&](List out, size_t capacity, size_t* found) {
    return gw_turn_search_strikes(call.self<gw_turn_search>(), enemies, enemies.count, can_hit,
                                  nullptr, options, out, capacity, found);
  });
  call.keep();
  return call.write_list(strike_codec, result);
}

static Variant gridwend_turn_search_path(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_unit* unit = call.pointer(unit_codec, 0);
  const auto goals = call.list(cell_codec, 1);
  gw_turn_options* options = call.pointer(turn_options_codec, 2);
  const List result =
      call.gather(sizeof(gw_turn_step), [&](List out, size_t capacity, size_t* found) {
        return gw_turn_search_path(call.self<gw_turn_search>(), unit, goals, goals.count, options,
                                   out, capacity, found);
      });
  call.keep();
  return call.write_list(turn_step_codec, result);
}

static Variant gridwend_turn_search_path_where(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_unit* unit = call.pointer(unit_codec, 0);
  const auto wanted = call.get<gw_cell_test>(wanted_cell_test_codec, 1);
  gw_turn_options* options = call.pointer(turn_options_codec, 2);
  const List result =
      call.gather(sizeof(gw_turn_step), [&](List out, size_t capacity, size_t* found) {
        return gw_turn_search_path_where(call.self<gw_turn_search>(), unit, wanted, nullptr,
                                         options, out, capacity, found);
      });
  call.keep();
  return call.write_list(turn_step_codec, result);
}

static Variant gridwend_turn_search_attack_tiles(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_unit* unit = call.pointer(unit_codec, 0);
  const auto listed = call.list(cell_codec, 1);
  gw_turn_options* options = call.pointer(turn_options_codec, 2);
  const List result =
      call.gather(sizeof(gw_turn_step), [&](List out, size_t capacity, size_t* found) {
        return gw_turn_search_attack_tiles(call.self<gw_turn_search>(), unit, listed, listed.count,
                                           options, out, capacity, found);
      });
  call.keep();
  return call.write_list(turn_step_codec, result);
}

static Variant gridwend_turn_search_attack_tiles_where(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_unit* unit = call.pointer(unit_codec, 0);
  const auto can_attack = call.get<gw_cell_test>(can_attack_cell_test_codec, 1);
  gw_turn_options* options = call.pointer(turn_options_codec, 2);
  const List result =
      call.gather(sizeof(gw_turn_step), [&](List out, size_t capacity, size_t* found) {
        return gw_turn_search_attack_tiles_where(call.self<gw_turn_search>(), unit, can_attack,
                                                 nullptr, options, out, capacity, found);
      });
  call.keep();
  return call.write_list(turn_step_codec, result);
}

static Variant gridwend_turn_search_walk(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_unit* unit = call.pointer(unit_codec, 0);
  const auto plan = call.list(turn_step_codec, 1);
  gw_turn_options* options = call.pointer(turn_options_codec, 2);
  gw_walk_outcome* outcome = call.reserve(sizeof(gw_walk_outcome));
  const List result =
      call.gather(sizeof(gw_turn_step), [&](List out, size_t capacity, size_t* found) {
        return gw_turn_search_walk(call.self<gw_turn_search>(), unit, plan, plan.count, options,
                                   outcome, out, capacity, found);
      });
  call.keep();
  return named_results({{"outcome", call.write(walk_outcome_codec, outcome)},
                        {"steps", call.write_list(turn_step_codec, result)}});
}

static Variant gridwend_turn_search_explore(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_unit* unit = call.pointer(unit_codec, 0);
  gw_turn_options* options = call.pointer(turn_options_codec, 1);
  call.check(gw_turn_search_explore(call.self<gw_turn_search>(), unit, options));
  call.keep();
  return 0;
}

static Variant gridwend_turn_search_read_tiles(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto count = call.get<size_t>(size_codec, 0);
  List result = call.reserve(sizeof(gw_turn_step), count);
  call.check(gw_turn_search_read_tiles(call.self<gw_turn_search>(), result, count, &result.count));
  return call.write_list(turn_step_codec, result);
}

static Variant gridwend_turn_search_read_slice(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto budget = call.get<int64_t>(budget_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_turn_search_read_slice(call.self<gw_turn_search>(), budget, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_turn_search_slice(const Invocation& invocation) {
  Call call(invocation);
  const List result =
      call.gather(sizeof(gw_turn_step), [&](List out, size_t capacity, size_t* found) {
        return gw_turn_search_slice(call.self<const gw_turn_search>(), out, capacity, found);
      });
  return call.write_list(turn_step_codec, result);
}

static Variant gridwend_turn_search_resume(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto budget = call.get<int64_t>(budget_codec, 0);
  call.check(gw_turn_search_resume(call.self<gw_turn_search>(), budget));
  return 0;
}

static Variant gridwend_turn_search_resume_where(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto wanted = call.get<gw_cell_test>(wanted_cell_test_codec, 0);
  const auto budget = call.get<int64_t>(budget_codec, 1);
  call.check(gw_turn_search_resume_where(call.self<gw_turn_search>(), wanted, nullptr, budget));
  return 0;
}

static Variant gridwend_turn_search_last_path(const Invocation& invocation) {
  Call call(invocation);
  gw_walk_outcome* outcome = call.reserve(sizeof(gw_walk_outcome));
  const List result =
      call.gather(sizeof(gw_turn_step), [&](List out, size_t capacity, size_t* found) {
        return gw_turn_search_last_path(call.self<const gw_turn_search>(), outcome, out, capacity,
                                        found);
      });
  return named_results({{"outcome", call.write(walk_outcome_codec, outcome)},
                        {"steps", call.write_list(turn_step_codec, result)}});
}

static Variant gridwend_turn_search_path_to(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  const List result = call.gather(sizeof(gw_turn_step), [&](List out, size_t capacity,
                                                            size_t* found) {
    return gw_turn_search_path_to(call.self<const gw_turn_search>(), cell, out, capacity, found);
  });
  return call.write_list(turn_step_codec, result);
}

static Variant gridwend_turn_search_path_status(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  int32_t* result = call.reserve(sizeof(int32_t));
  call.check(gw_turn_search_path_status(call.self<const gw_turn_search>(), cell, result));
  return call.write(turn_status_codec, result);
}

static Variant gridwend_turn_search_outline(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto stops_only = call.get<gw_bool>(bool_codec, 0);
  const List result = call.gather(sizeof(gw_border), [&](List out, size_t capacity, size_t* found) {
    return gw_turn_search_outline(call.self<gw_turn_search>(), stops_only, out, capacity, found);
  });
  return call.write_list(border_codec, result);
}

static Variant gridwend_turn_search_status(const Invocation& invocation) {
  Call call(invocation);
  call.check(gw_turn_search_status(call.self<const gw_turn_search>()));
  return 0;
}

static Variant gridwend_turn_search_work_done(const Invocation& invocation) {
  Call call(invocation);
  int64_t* result = call.reserve(sizeof(int64_t));
  call.check(gw_turn_search_work_done(call.self<const gw_turn_search>(), result));
  return call.write(long_codec, result);
}

static Variant gridwend_crowd_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  call.count_steps_of(0);
  gw_crowd* result = nullptr;
  call.check(gw_crowd_create(world, &result));
  Variant made = call.adopt(crowd_type, result);
  return made;
}

static Variant gridwend_crowd_set_options(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_crowd_options* options = call.pointer(crowd_options_codec, 0);
  call.check(gw_crowd_set_options(call.self<gw_crowd>(), options));
  return 0;
}

static Variant gridwend_crowd_options(const Invocation& invocation) {
  Call call(invocation);
  gw_crowd_options* result = call.reserve(sizeof(gw_crowd_options));
  call.check(gw_crowd_get_options(call.self<const gw_crowd>(), result));
  return call.write(crowd_options_codec, result);
}

static Variant gridwend_crowd_add(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  gw_agent* agent = call.pointer(agent_codec, 1);
  const auto mover = call.get<gw_id>(optional_id_codec, 2);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_crowd_add(call.self<gw_crowd>(), cell, agent, mover, result));
  return call.write(id_codec, result);
}

static Variant gridwend_crowd_replace(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_agent* agent = call.pointer(agent_codec, 1);
  call.check(gw_crowd_replace(call.self<gw_crowd>(), id, agent));
  return 0;
}

static Variant gridwend_crowd_set_layers(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  const auto layers = call.list(layer_weight_codec, 1);
  call.check(gw_crowd_set_layers(call.self<gw_crowd>(), id, layers, layers.count));
  return 0;
}

static Variant gridwend_crowd_layers(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  const List result =
      call.gather(sizeof(gw_layer_weight), [&](List out, size_t capacity, size_t* found) {
        return gw_crowd_layers(call.self<const gw_crowd>(), id, out, capacity, found);
      });
  return call.write_list(layer_weight_codec, result);
}

static Variant gridwend_crowd_place(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  const auto cell = call.get<gw_cell>(cell_codec, 1);
  call.check(gw_crowd_place(call.self<gw_crowd>(), id, cell));
  return 0;
}

static Variant gridwend_crowd_withdraw(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  call.check(gw_crowd_withdraw(call.self<gw_crowd>(), id));
  return 0;
}

static Variant gridwend_crowd_remove(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  call.check(gw_crowd_remove(call.self<gw_crowd>(), id));
  call.keep();
  return 0;
}

static Variant gridwend_crowd_go_to(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  const auto goal = call.get<gw_cell>(cell_codec, 1);
  call.check(gw_crowd_go_to(call.self<gw_crowd>(), id, goal));
  call.keep();
  return 0;
}

static Variant gridwend_crowd_go_to_destination(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_destination* goal = call.pointer(target_codec, 1);
  call.check(gw_crowd_go_to_destination(call.self<gw_crowd>(), id, goal));
  call.keep();
  return 0;
}

static Variant gridwend_crowd_go_next_to(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  const auto target = call.get<gw_cell>(cell_codec, 1);
  call.check(gw_crowd_go_next_to(call.self<gw_crowd>(), id, target));
  call.keep();
  return 0;
}

static Variant gridwend_crowd_hunt(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  const auto target = call.get<gw_id>(id_codec, 1);
  call.check(gw_crowd_hunt(call.self<gw_crowd>(), id, target));
  call.keep();
  return 0;
}

static Variant gridwend_crowd_follow(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  const auto field = call.get<const gw_field*>(field_codec, 1);
  call.check(gw_crowd_follow(call.self<gw_crowd>(), id, field));
  call.keep();
  return 0;
}

static Variant gridwend_crowd_stop(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  call.check(gw_crowd_stop(call.self<gw_crowd>(), id));
  call.keep();
  return 0;
}

static Variant gridwend_crowd_send_group(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto ids = call.list(id_codec, 0);
  gw_destination* goal = call.pointer(target_codec, 1);
  call.check(gw_crowd_send_group(call.self<gw_crowd>(), ids, ids.count, goal));
  return 0;
}

static Variant gridwend_crowd_step(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  const List result =
      call.gather(sizeof(gw_agent_move), [&](List out, size_t capacity, size_t* found) {
        return gw_crowd_step(call.self<gw_crowd>(), id, out, capacity, found);
      });
  return call.write_list(agent_move_codec, result);
}

static Variant gridwend_crowd_advance(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto id = call.get<gw_id>(id_codec, 0);
  const List result =
      call.gather(sizeof(gw_agent_move), [&](List out, size_t capacity, size_t* found) {
        return gw_crowd_step(call.self<gw_crowd>(), id, out, capacity, found);
      });
  return call.write_column(cell_codec, offsetof(gw_agent_move, to), sizeof(gw_agent_move), result);
}

static Variant gridwend_crowd_agent(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_agent* agent = call.reserve(sizeof(gw_agent));
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_crowd_agent(call.self<const gw_crowd>(), id, agent, result));
  return named_results({{"agent", call.write(agent_codec, agent)},
                        {"cell", call.write(optional_cell_codec, result)}});
}

static Variant gridwend_crowd_contains(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_crowd_contains(call.self<const gw_crowd>(), id, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_crowd_size(const Invocation& invocation) {
  Call call(invocation);
  size_t* result = call.reserve(sizeof(size_t));
  call.check(gw_crowd_size(call.self<const gw_crowd>(), result));
  return call.write(size_codec, result);
}

static Variant gridwend_crowd_agents(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_crowd_agents(call.self<const gw_crowd>(), out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_crowd_mover(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_crowd_mover(call.self<const gw_crowd>(), id, result));
  return call.write(optional_id_codec, result);
}

static Variant gridwend_crowd_order(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_agent_order* result = call.reserve(sizeof(gw_agent_order));
  call.check(gw_crowd_order(call.self<const gw_crowd>(), id, result));
  return call.write(agent_order_codec, result);
}

static Variant gridwend_crowd_is_following(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_crowd_is_following(call.self<const gw_crowd>(), id, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_crowd_agent_at(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_crowd_agent_at(call.self<const gw_crowd>(), cell, result));
  return call.write(optional_id_codec, result);
}

static Variant gridwend_crowd_work_done(const Invocation& invocation) {
  Call call(invocation);
  int64_t* result = call.reserve(sizeof(int64_t));
  call.check(gw_crowd_work_done(call.self<const gw_crowd>(), result));
  return call.write(long_codec, result);
}

static Variant gridwend_crowd_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_crowd_to_bytes(call.self<const gw_crowd>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_crowd_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  const auto bytes = call.read_bytes(call.argument(1));
  call.count_steps_of(0);
  gw_crowd* result = nullptr;
  call.check(gw_crowd_from_bytes(world, bytes, bytes.count, &result));
  Variant made = call.adopt(crowd_type, result);
  call.keep(made);
  return made;
}

static Variant gridwend_crowd_clone(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  gw_crowd* result = nullptr;
  call.check(gw_crowd_clone(call.self<const gw_crowd>(), world, &result));
  Variant made = call.adopt(crowd_type, result);
  call.keep(made);
  return made;
}

static Variant gridwend_crowd_copy_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_crowd*>(crowd_codec, 0);
  call.check(gw_crowd_copy_from(call.self<gw_crowd>(), other));
  call.keep();
  return 0;
}

static Variant gridwend_pursuit_create(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.changed(world_codec, 0);
  gw_pursuit_options* options = call.pointer(pursuit_options_codec, 1);
  call.count_steps_of(0);
  gw_pursuit* result = nullptr;
  call.check(gw_pursuit_create(world, options, &result));
  Variant made = call.adopt(pursuit_type, result);
  return made;
}

static Variant gridwend_pursuit_from_save(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.changed(world_codec, 0);
  const auto save = call.get<const char*>(str_codec, 1);
  gw_pursuit_options* options = call.pointer(pursuit_options_codec, 2);
  call.count_steps_of(0);
  gw_pursuit* result = nullptr;
  call.check(gw_pursuit_from_save(world, save, options, &result));
  Variant made = call.adopt(pursuit_type, result);
  return made;
}

static Variant gridwend_pursuit_save(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(char), [&](List out, size_t capacity, size_t* found) {
    return gw_pursuit_save(call.self<const gw_pursuit>(), out, capacity, found);
  });
  return Variant(static_cast<char*>(result));
}

static Variant gridwend_pursuit_restore(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto save = call.get<const char*>(str_codec, 0);
  call.check(gw_pursuit_restore(call.self<gw_pursuit>(), save));
  return 0;
}

static Variant gridwend_pursuit_assign(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_pursuit*>(pursuit_codec, 0);
  call.check(gw_pursuit_assign(call.self<gw_pursuit>(), other));
  return 0;
}

static Variant gridwend_pursuit_events(const Invocation& invocation) {
  Call call(invocation);
  const List result =
      call.gather(sizeof(gw_chase_event), [&](List out, size_t capacity, size_t* found) {
        return gw_pursuit_events(call.self<const gw_pursuit>(), out, capacity, found);
      });
  return call.write_list(chase_event_codec, result);
}

static Variant gridwend_pursuit_clone(const Invocation& invocation) {
  Call call(invocation);
  gw_pursuit* result = nullptr;
  call.check(gw_pursuit_clone(call.self<const gw_pursuit>(), &result));
  Variant made = call.adopt(pursuit_type, result);
  return made;
}

static Variant gridwend_pursuit_to_bytes(const Invocation& invocation) {
  Call call(invocation);
  gw_bytes result{};
  call.check(gw_pursuit_to_bytes(call.self<const gw_pursuit>(), &result));
  return call.write_bytes(result);
}

static Variant gridwend_pursuit_from_bytes(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.changed(world_codec, 0);
  const auto bytes = call.read_bytes(call.argument(1));
  call.count_steps_of(0);
  gw_pursuit* result = nullptr;
  call.check(gw_pursuit_from_bytes(world, bytes, bytes.count, &result));
  Variant made = call.adopt(pursuit_type, result);
  call.keep(made);
  return made;
}

static Variant gridwend_pursuit_clone_onto(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.changed(world_codec, 0);
  gw_pursuit* result = nullptr;
  call.check(gw_pursuit_clone_onto(call.self<const gw_pursuit>(), world, &result));
  Variant made = call.adopt(pursuit_type, result);
  call.keep(made);
  return made;
}

static Variant gridwend_pursuit_copy_from(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto other = call.get<const gw_pursuit*>(pursuit_codec, 0);
  call.check(gw_pursuit_copy_from(call.self<gw_pursuit>(), other));
  call.keep();
  return 0;
}

static Variant gridwend_pursuit_options(const Invocation& invocation) {
  Call call(invocation);
  gw_pursuit_options* result = call.reserve(sizeof(gw_pursuit_options));
  call.check(gw_pursuit_get_options(call.self<const gw_pursuit>(), result));
  return call.write(pursuit_options_codec, result);
}

static Variant gridwend_pursuit_move_party(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto to = call.get<gw_cell>(cell_codec, 0);
  const auto by = call.get<gw_id>(id_codec, 1);
  call.check(gw_pursuit_move_party(call.self<gw_pursuit>(), to, by));
  return 0;
}

static Variant gridwend_pursuit_party(const Invocation& invocation) {
  Call call(invocation);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_pursuit_party(call.self<const gw_pursuit>(), result));
  return call.write(optional_cell_codec, result);
}

static Variant gridwend_pursuit_add(const Invocation& invocation) {
  Call call(invocation, Access::change);
  gw_hunter* hunter = call.pointer(hunter_codec, 0);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_pursuit_add(call.self<gw_pursuit>(), hunter, result));
  return call.write(id_codec, result);
}

static Variant gridwend_pursuit_move(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  const auto to = call.get<gw_cell>(cell_codec, 1);
  call.check(gw_pursuit_move(call.self<gw_pursuit>(), hunter, to));
  return 0;
}

static Variant gridwend_pursuit_remove(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  call.check(gw_pursuit_remove(call.self<gw_pursuit>(), hunter));
  call.keep();
  return 0;
}

static Variant gridwend_pursuit_hunt(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  call.check(gw_pursuit_hunt(call.self<gw_pursuit>(), hunter));
  call.keep();
  return 0;
}

static Variant gridwend_pursuit_go_home(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  call.check(gw_pursuit_go_home(call.self<gw_pursuit>(), hunter));
  call.keep();
  return 0;
}

static Variant gridwend_pursuit_lie_in_wait(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  const auto vent = call.get<gw_id>(id_codec, 1);
  call.check(gw_pursuit_lie_in_wait(call.self<gw_pursuit>(), hunter, vent));
  call.keep();
  return 0;
}

static Variant gridwend_pursuit_follow(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  const auto field = call.get<const gw_field*>(field_codec, 1);
  call.check(gw_pursuit_follow(call.self<gw_pursuit>(), hunter, field));
  call.keep();
  return 0;
}

static Variant gridwend_pursuit_contains(const Invocation& invocation) {
  Call call(invocation);
  const auto id = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_pursuit_contains(call.self<const gw_pursuit>(), id, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_pursuit_hunter_at(const Invocation& invocation) {
  Call call(invocation);
  const auto cell = call.get<gw_cell>(cell_codec, 0);
  gw_id* result = call.reserve(sizeof(gw_id));
  call.check(gw_pursuit_hunter_at(call.self<const gw_pursuit>(), cell, result));
  return call.write(optional_id_codec, result);
}

static Variant gridwend_pursuit_time(const Invocation& invocation) {
  Call call(invocation);
  int64_t* result = call.reserve(sizeof(int64_t));
  call.check(gw_pursuit_time(call.self<const gw_pursuit>(), result));
  return call.write(long_codec, result);
}

static Variant gridwend_pursuit_orders(const Invocation& invocation) {
  Call call(invocation);
  const List result =
      call.gather(sizeof(gw_hunter_order), [&](List out, size_t capacity, size_t* found) {
        return gw_pursuit_orders(call.self<const gw_pursuit>(), out, capacity, found);
      });
  return call.write_list(hunter_order_codec, result);
}

static Variant gridwend_pursuit_cells(const Invocation& invocation) {
  Call call(invocation);
  const List result =
      call.gather(sizeof(gw_hunter_order), [&](List out, size_t capacity, size_t* found) {
        return gw_pursuit_orders(call.self<const gw_pursuit>(), out, capacity, found);
      });
  return call.write_column(cell_codec, offsetof(gw_hunter_order, cell), sizeof(gw_hunter_order),
                           result);
}

static Variant gridwend_pursuit_order(const Invocation& invocation) {
  Call call(invocation);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  gw_hunter_order* result = call.reserve(sizeof(gw_hunter_order));
  call.check(gw_pursuit_order(call.self<const gw_pursuit>(), hunter, result));
  return call.write(hunter_order_codec, result);
}

static Variant gridwend_pursuit_hunter(const Invocation& invocation) {
  Call call(invocation);
  const auto hunter = call.get<gw_id>(id_codec, 0);
  gw_hunter* result = call.reserve(sizeof(gw_hunter));
  call.check(gw_pursuit_hunter(call.self<const gw_pursuit>(), hunter, result));
  return call.write(hunter_codec, result);
}

static Variant gridwend_pursuit_call_car(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto lift = call.get<gw_id>(id_codec, 0);
  const auto floor = call.get<int32_t>(int_codec, 1);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_pursuit_call(call.self<gw_pursuit>(), lift, floor, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_pursuit_enter_car(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto lift = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_pursuit_enter_car(call.self<gw_pursuit>(), lift, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_pursuit_press(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto lift = call.get<gw_id>(id_codec, 0);
  const auto floor = call.get<int32_t>(int_codec, 1);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_pursuit_press(call.self<gw_pursuit>(), lift, floor, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_pursuit_set_obstructed(const Invocation& invocation) {
  Call call(invocation, Access::change);
  const auto lift = call.get<gw_id>(id_codec, 0);
  const auto obstructed = call.get<gw_bool>(bool_codec, 1);
  call.check(gw_pursuit_set_obstructed(call.self<gw_pursuit>(), lift, obstructed));
  return 0;
}

static Variant gridwend_pursuit_is_obstructed(const Invocation& invocation) {
  Call call(invocation);
  const auto lift = call.get<gw_id>(id_codec, 0);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_pursuit_is_obstructed(call.self<const gw_pursuit>(), lift, result));
  return call.write(bool_codec, result);
}

static Variant gridwend_pursuit_car(const Invocation& invocation) {
  Call call(invocation);
  const auto lift = call.get<gw_id>(id_codec, 0);
  gw_car* result = call.reserve(sizeof(gw_car));
  call.check(gw_pursuit_car(call.self<const gw_pursuit>(), lift, result));
  return call.write(car_codec, result);
}

static Variant gridwend_pursuit_riders(const Invocation& invocation) {
  Call call(invocation);
  const auto lift = call.get<gw_id>(id_codec, 0);
  const List result = call.gather(sizeof(gw_id), [&](List out, size_t capacity, size_t* found) {
    return gw_pursuit_riders(call.self<const gw_pursuit>(), lift, out, capacity, found);
  });
  return call.write_list(id_codec, result);
}

static Variant gridwend_map_file_world(const Invocation& invocation) {
  Call call(invocation);
  gw_world* result = nullptr;
  call.check(gw_map_world(call.self<const gw_map>(), &result));
  Variant made = call.adopt_part(world_type, result);
  return made;
}

static Variant gridwend_map_file_format(const Invocation& invocation) {
  Call call(invocation);
  gw_map_info* result = call.reserve(sizeof(*result));
  call.check(gw_map_get_info(call.self<const gw_map>(), result));
  return call.write(str_codec, &result->format);
}

static Variant gridwend_map_file_wall_rule(const Invocation& invocation) {
  Call call(invocation);
  gw_map_info* result = call.reserve(sizeof(*result));
  call.check(gw_map_get_info(call.self<const gw_map>(), result));
  return call.write(str_codec, &result->wall_rule);
}

static Variant gridwend_map_file_layers(const Invocation& invocation) {
  Call call(invocation);
  const List result =
      call.gather(sizeof(gw_map_layer), [&](List out, size_t capacity, size_t* found) {
        return gw_map_layers(call.self<const gw_map>(), out, capacity, found);
      });
  return call.write_list(map_layer_codec, result);
}

static Variant gridwend_map_file_places(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(gw_place), [&](List out, size_t capacity, size_t* found) {
    return gw_map_places(call.self<const gw_map>(), out, capacity, found);
  });
  return call.write_list(place_codec, result);
}

static Variant gridwend_map_file_floor_names(const Invocation& invocation) {
  Call call(invocation);
  const List result =
      call.gather(sizeof(const char*), [&](List out, size_t capacity, size_t* found) {
        return gw_map_floor_names(call.self<const gw_map>(), out, capacity, found);
      });
  return call.write_list(str_codec, result);
}

static Variant gridwend_map_file_find(const Invocation& invocation) {
  Call call(invocation);
  const auto name = call.get<const char*>(str_codec, 0);
  const List result = call.gather(sizeof(gw_cell), [&](List out, size_t capacity, size_t* found) {
    return gw_map_find(call.self<const gw_map>(), name, out, capacity, found);
  });
  return call.write_list(cell_codec, result);
}

static Variant gridwend_load_map(const Invocation& invocation) {
  Call call(invocation);
  call.reads_project = true;
  const auto path = call.get<const char*>(file_codec, 0);
  gw_map_options* options = call.pointer(map_options_codec, 1);
  call.read_from_project(*options);
  gw_world* result = nullptr;
  call.check(gw_load_map(path, options, &result));
  Variant made = call.adopt(world_type, result);
  return made;
}

static Variant gridwend_read_map(const Invocation& invocation) {
  Call call(invocation);
  call.reads_project = true;
  const auto path = call.get<const char*>(file_codec, 0);
  gw_map_options* options = call.pointer(map_options_codec, 2);
  const auto bytes = call.contents(1);
  call.read_from_project(*options);
  gw_map* result = nullptr;
  call.check(gw_read_map(path, bytes, bytes.count, options, &result));
  Variant made = call.adopt(map_file_type, result);
  return made;
}

static Variant gridwend_check_level(const Invocation& invocation) {
  Call call(invocation);
  const auto map = call.get<const gw_map*>(map_file_codec, 0);
  const auto from = call.list(cell_codec, 1);
  gw_check_options* options = call.pointer(check_options_codec, 2);
  const List result =
      call.gather(sizeof(gw_finding), [&](List out, size_t capacity, size_t* found) {
        return gw_check_level(map, from, from.count, options, out, capacity, found);
      });
  return call.write_list(finding_codec, result);
}

static Variant gridwend_read_points(const Invocation& invocation) {
  Call call(invocation);
  const auto path = call.get<const char*>(file_codec, 0);
  gw_points_options* options = call.pointer(points_options_codec, 1);
  gw_points_file* result = call.reserve(sizeof(gw_points_file));
  call.check(gw_read_points(path, options, result));
  return call.write(points_file_codec, result);
}

static Variant gridwend_parse_points(const Invocation& invocation) {
  Call call(invocation);
  const auto text = call.read_bytes(call.argument(0));
  const auto name = call.get<const char*>(str_codec, 1);
  gw_points_options* options = call.pointer(points_options_codec, 2);
  gw_points_file* result = call.reserve(sizeof(gw_points_file));
  call.check(gw_parse_points(text, text.count, name, options, result));
  return call.write(points_file_codec, result);
}

static Variant gridwend_read_scenario(const Invocation& invocation) {
  Call call(invocation);
  const auto path = call.get<const char*>(file_codec, 0);
  const auto max_file_bytes = call.get<uint64_t>(u64_codec, 1);
  gw_scenario* result = call.reserve(sizeof(gw_scenario));
  call.check(gw_read_scenario(path, max_file_bytes, result));
  return call.write(scenario_codec, result);
}

static Variant gridwend_parse_scenario(const Invocation& invocation) {
  Call call(invocation);
  const auto text = call.read_bytes(call.argument(0));
  const auto path = call.get<const char*>(file_codec, 1);
  gw_scenario* result = call.reserve(sizeof(gw_scenario));
  call.check(gw_parse_scenario(text, text.count, path, result));
  return call.write(scenario_codec, result);
}

static Variant gridwend_check_scenario(const Invocation& invocation) {
  Call call(invocation);
  gw_scenario* scenario = call.pointer(scenario_codec, 0);
  const auto world = call.get<const gw_world*>(world_codec, 1);
  call.check(gw_check_scenario(scenario, world));
  return 0;
}

static Variant gridwend_turn_scene_name(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(char), [&](List out, size_t capacity, size_t* found) {
    return gw_turn_scene_name(call.self<const gw_turn_scene>(), out, capacity, found);
  });
  return Variant(static_cast<char*>(result));
}

static Variant gridwend_turn_scene_unit(const Invocation& invocation) {
  Call call(invocation);
  gw_unit* result = call.reserve(sizeof(gw_unit));
  call.check(gw_turn_scene_unit(call.self<const gw_turn_scene>(), result));
  return call.write(unit_codec, result);
}

static Variant gridwend_turn_scene_options(const Invocation& invocation) {
  Call call(invocation);
  gw_turn_options* result = call.reserve(sizeof(gw_turn_options));
  call.check(gw_turn_scene_get_options(call.self<const gw_turn_scene>(), result));
  return call.write(turn_options_codec, result);
}

static Variant gridwend_turn_scene_copy_world(const Invocation& invocation) {
  Call call(invocation);
  gw_world* result = nullptr;
  call.check(gw_turn_scene_copy_world(call.self<const gw_turn_scene>(), &result));
  Variant made = call.adopt(world_type, result);
  return made;
}

static Variant gridwend_turn_scene_copy_layers(const Invocation& invocation) {
  Call call(invocation);
  const auto world = call.get<const gw_world*>(world_codec, 0);
  gw_turn_layers* result = nullptr;
  call.check(gw_turn_scene_copy_layers(call.self<const gw_turn_scene>(), world, &result));
  Variant made = call.adopt(turn_layers_type, result);
  return made;
}

static Variant gridwend_read_turn_scene(const Invocation& invocation) {
  Call call(invocation);
  const auto path = call.get<const char*>(file_codec, 0);
  gw_turn_scene_options* options = call.pointer(turn_scene_options_codec, 1);
  gw_turn_scene* result = nullptr;
  call.check(gw_read_turn_scene(path, options, &result));
  Variant made = call.adopt(turn_scene_type, result);
  return made;
}

static Variant gridwend_parse_turn_scene(const Invocation& invocation) {
  Call call(invocation);
  const auto text = call.read_bytes(call.argument(0));
  gw_turn_scene* result = nullptr;
  call.check(gw_parse_turn_scene(text, text.count, &result));
  Variant made = call.adopt(turn_scene_type, result);
  return made;
}

static Variant gridwend_chase_scene_advance(const Invocation& invocation) {
  Call call(invocation, Access::change);
  call.check(gw_chase_scene_advance(call.self<gw_chase_scene>()));
  return 0;
}

static Variant gridwend_chase_scene_events(const Invocation& invocation) {
  Call call(invocation);
  const List result =
      call.gather(sizeof(gw_chase_event), [&](List out, size_t capacity, size_t* found) {
        return gw_chase_scene_events(call.self<const gw_chase_scene>(), out, capacity, found);
      });
  return call.write_list(chase_event_codec, result);
}

static Variant gridwend_chase_scene_is_over(const Invocation& invocation) {
  Call call(invocation);
  gw_bool* result = call.reserve(sizeof(gw_bool));
  call.check(gw_chase_scene_is_over(call.self<const gw_chase_scene>(), result));
  return call.write(bool_codec, result);
}

static Variant gridwend_chase_scene_name(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(char), [&](List out, size_t capacity, size_t* found) {
    return gw_chase_scene_name(call.self<const gw_chase_scene>(), out, capacity, found);
  });
  return Variant(static_cast<char*>(result));
}

static Variant gridwend_chase_scene_hunter_names(const Invocation& invocation) {
  Call call(invocation);
  const List result =
      call.gather(sizeof(const char*), [&](List out, size_t capacity, size_t* found) {
        return gw_chase_scene_hunter_names(call.self<const gw_chase_scene>(), out, capacity, found);
      });
  return call.write_list(str_codec, result);
}

static Variant gridwend_chase_scene_party(const Invocation& invocation) {
  Call call(invocation);
  gw_cell* result = call.reserve(sizeof(gw_cell));
  call.check(gw_chase_scene_party(call.self<const gw_chase_scene>(), result));
  return call.write(optional_cell_codec, result);
}

static Variant gridwend_chase_scene_orders(const Invocation& invocation) {
  Call call(invocation);
  const List result =
      call.gather(sizeof(gw_hunter_order), [&](List out, size_t capacity, size_t* found) {
        return gw_chase_scene_orders(call.self<const gw_chase_scene>(), out, capacity, found);
      });
  return call.write_list(hunter_order_codec, result);
}

static Variant gridwend_chase_scene_copy_world(const Invocation& invocation) {
  Call call(invocation);
  gw_world* result = nullptr;
  call.check(gw_chase_scene_copy_world(call.self<const gw_chase_scene>(), &result));
  Variant made = call.adopt(world_type, result);
  return made;
}

static Variant gridwend_chase_scene_save(const Invocation& invocation) {
  Call call(invocation);
  const List result = call.gather(sizeof(char), [&](List out, size_t capacity, size_t* found) {
    return gw_chase_scene_save(call.self<const gw_chase_scene>(), out, capacity, found);
  });
  return Variant(static_cast<char*>(result));
}

static Variant gridwend_read_chase_scene(const Invocation& invocation) {
  Call call(invocation);
  const auto path = call.get<const char*>(file_codec, 0);
  gw_chase_file_options* options = call.pointer(chase_file_options_codec, 1);
  gw_chase_scene* result = nullptr;
  call.check(gw_read_chase_scene(path, options, &result));
  Variant made = call.adopt(chase_scene_type, result);
  return made;
}

static Variant gridwend_parse_chase_scene(const Invocation& invocation) {
  Call call(invocation);
  const auto text = call.read_bytes(call.argument(0));
  gw_chase_scene* result = nullptr;
  call.check(gw_parse_chase_scene(text, text.count, &result));
  Variant made = call.adopt(chase_scene_type, result);
  return made;
}

static Variant gridwend_write_chase_save(const Invocation& invocation) {
  Call call(invocation);
  const auto path = call.get<const char*>(file_codec, 0);
  const auto save = call.get<const char*>(str_codec, 1);
  call.check(gw_write_chase_save(path, save));
  return 0;
}

static Variant gridwend_read_chase_save(const Invocation& invocation) {
  Call call(invocation);
  const auto path = call.get<const char*>(file_codec, 0);
  gw_chase_file_options* options = call.pointer(chase_file_options_codec, 1);
  const List result = call.gather(sizeof(char), [&](List out, size_t capacity, size_t* found) {
    return gw_read_chase_save(path, options, out, capacity, found);
  });
  return Variant(static_cast<char*>(result));
}

static const MethodEntry methods[] = {
    {"Gridwend",
     "static grid_distance(from: Variant, to: Variant, grid: Variant = null, bounds: Variant = "
     "null) -> int",
     gridwend_grid_distance,
     "The fewest moves. Here and below, a map with no `bounds` is endless.\n[param from] is a "
     "cell.\n[param to] is a cell.\n[param grid] is a [GridwendGrid].\n[param bounds] is a Rect2i "
     "or null."},
    {"Gridwend",
     "static grid_shape(shape: Gridwend.Shape, centre: Variant, radius: int, grid: Variant = null, "
     "bounds: Variant = null) -> Array",
     gridwend_grid_shape,
     "The ring of radius 1 holds a cell's neighbours.\n[param centre] is a cell.\n[param grid] is "
     "a [GridwendGrid].\n[param bounds] is a Rect2i or null.\nThe result is a list, each item a "
     "cell."},
    {"Gridwend",
     "static grid_line(from: Variant, to: Variant, grid: Variant = null, bounds: Variant = null, "
     "lean: Gridwend.Lean = 0) -> Array",
     gridwend_grid_line,
     "[param from] is a cell.\n[param to] is a cell.\n[param grid] is a [GridwendGrid].\n[param "
     "bounds] is a Rect2i or null.\nThe result is a list, each item a cell."},
    {"Gridwend",
     "static grid_rotated(cell: Variant, centre: Variant, turns: int, grid: Variant = null, "
     "bounds: Variant = null) -> Variant",
     gridwend_grid_rotated,
     "[param cell] is a cell.\n[param centre] is a cell.\n[param grid] is a "
     "[GridwendGrid].\n[param bounds] is a Rect2i or null.\nThe result is a cell."},
    {"Gridwend",
     "static grid_reflected(cell: Variant, centre: Variant, axis: int, grid: Variant = null, "
     "bounds: Variant = null) -> Variant",
     gridwend_grid_reflected,
     "[param cell] is a cell.\n[param centre] is a cell.\n[param grid] is a "
     "[GridwendGrid].\n[param bounds] is a Rect2i or null.\nThe result is a cell."},
    {"Gridwend",
     "static grid_nearest_image(cell: Variant, viewer: Variant, grid: Variant = null, bounds: "
     "Variant = null) -> Variant",
     gridwend_grid_nearest_image,
     "[param cell] is a cell.\n[param viewer] is a cell.\n[param grid] is a "
     "[GridwendGrid].\n[param bounds] is a Rect2i or null.\nThe result is a cell."},
    {"Gridwend",
     "static grid_shift(cell: Variant, offset: Vector2i, grid: Variant = null, bounds: Variant = "
     "null) -> Variant",
     gridwend_grid_shift,
     "[param cell] is a cell.\n[param grid] is a [GridwendGrid].\n[param bounds] is a Rect2i or "
     "null.\nThe result is a cell."},
    {"Gridwend", "static grid_to_hex(cell: Variant, grid: Variant = null) -> Vector2i",
     gridwend_grid_to_hex, "[param cell] is a cell.\n[param grid] is a [GridwendGrid]."},
    {"Gridwend",
     "static grid_to_cell(hex: Vector2i, grid: Variant = null, floor: int = 0) -> Variant",
     gridwend_grid_to_cell, "[param grid] is a [GridwendGrid].\nThe result is a cell."},
    {"Gridwend",
     "static grid_centres(cells: Variant, grid: Variant = null, tile: Variant = null) -> "
     "PackedVector2Array",
     gridwend_grid_centres,
     "[param cells] is a list, each item a cell.\n[param grid] is a [GridwendGrid].\n[param tile] "
     "is a [GridwendTileShape]."},
    {"Gridwend",
     "static grid_corners(cell: Variant, grid: Variant = null, tile: Variant = null) -> "
     "PackedVector2Array",
     gridwend_grid_corners,
     "[param cell] is a cell.\n[param grid] is a [GridwendGrid].\n[param tile] is a "
     "[GridwendTileShape]."},
    {"Gridwend",
     "static grid_side(cell: Variant, facing: Vector2i, grid: Variant = null, tile: Variant = "
     "null) -> PackedVector2Array",
     gridwend_grid_side,
     "The result is two pixels.\n[param cell] is a cell.\n[param grid] is a "
     "[GridwendGrid].\n[param tile] is a [GridwendTileShape]."},
    {"Gridwend",
     "static grid_cell_at(pixel: Vector2, grid: Variant = null, tile: Variant = null, floor: int = "
     "0) -> Variant",
     gridwend_grid_cell_at,
     "[param grid] is a [GridwendGrid].\n[param tile] is a [GridwendTileShape].\nThe result is a "
     "cell."},
    {"GridwendSpatialIndex", "size() -> int", gridwend_spatial_index_size, ""},
    {"GridwendSpatialIndex", "memory_bytes() -> int", gridwend_spatial_index_memory_bytes, ""},
    {"GridwendSpatialIndex",
     "within(place: Vector2, radius: float, filter: Variant = null) -> PackedInt64Array",
     gridwend_spatial_index_within,
     "The answers go end to end. `starts`, if given, gets the position of each place's "
     "first.\n[param filter] is a [GridwendFilter]."},
    {"GridwendSpatialIndex",
     "within_each(places: Variant, radius: float, filter: Variant = null) -> Dictionary",
     gridwend_spatial_index_within_each,
     "The answers go end to end. `starts`, if given, gets the position of each place's "
     "first.\n[param places] is a list, each item a Vector2.\n[param filter] is a "
     "[GridwendFilter].\nThe result has `starts`, a list, each item an int; `ids`, a list, each "
     "item an int."},
    {"GridwendSpatialIndex",
     "nearest(place: Vector2, wanted: int, filter: Variant = null, radius: float = INF) -> "
     "Array[GridwendHit]",
     gridwend_spatial_index_nearest,
     "As `within`, nearest first. The radius may be infinite.\n[param filter] is a "
     "[GridwendFilter]."},
    {"GridwendSpatialIndex",
     "nearest_each(places: Variant, wanted: int, filter: Variant = null, radius: float = INF) -> "
     "Dictionary",
     gridwend_spatial_index_nearest_each,
     "As `within`, nearest first. The radius may be infinite.\n[param places] is a list, each item "
     "a Vector2.\n[param filter] is a [GridwendFilter].\nThe result has `starts`, a list, each "
     "item an int; `hits`, a list, each item a [GridwendHit]."},
    {"GridwendSpatialIndex",
     "in_box(low: Vector2, high: Vector2, filter: Variant = null) -> PackedInt64Array",
     gridwend_spatial_index_in_box, "[param filter] is a [GridwendFilter]."},
    {"GridwendSpatialIndex",
     "nearest_first(at: Vector2, visit: Callable, filter: Variant = null, radius: float = INF) -> "
     "Error",
     gridwend_spatial_index_nearest_first, "[param filter] is a [GridwendFilter]."},
    {"GridwendSpatialIndex",
     "close_pairs(gap: float, filter: Variant = null) -> Array[GridwendPair]",
     gridwend_spatial_index_close_pairs, "[param filter] is a [GridwendFilter]."},
    {"GridwendSpatialIndex", "cells() -> Array[GridwendIndexCell]", gridwend_spatial_index_cells,
     "The tree's cells, for drawing."},
    {"GridwendKdTree",
     "static build(points: Variant, teams: Variant = null, space: Variant = null) -> "
     "GridwendKdTree",
     gridwend_kd_tree_build,
     "`teams`, if given, has a mask for each point.\n[param points] is a list, each item a "
     "Vector2.\n[param teams] is a list, each item an int.\n[param space] is a [GridwendSpace]."},
    {"GridwendKdTree", "points() -> PackedVector2Array", gridwend_kd_tree_points,
     "The points, by id."},
    {"GridwendKdTree", "teams() -> PackedInt64Array", gridwend_kd_tree_teams,
     "The mask of each point."},
    {"GridwendKdTree", "to_bytes() -> PackedByteArray", gridwend_kd_tree_to_bytes,
     "A save, which `from_bytes` loads."},
    {"GridwendKdTree", "static from_bytes(bytes: Variant) -> GridwendKdTree",
     gridwend_kd_tree_from_bytes, "Load a save. It gives the same hits in the same order."},
    {"GridwendKdTree", "clone() -> GridwendKdTree", gridwend_kd_tree_clone, "A copy."},
    {"GridwendKdTree", "copy_from(other: GridwendKdTree) -> Error", gridwend_kd_tree_copy_from,
     "Become a copy of `other`."},
    {"GridwendQuadtree", "static create(space: Variant = null) -> GridwendQuadtree",
     gridwend_quadtree_create, "[param space] is a [GridwendSpace]."},
    {"GridwendQuadtree", "add(object: Variant) -> int", gridwend_quadtree_add,
     "[param object] is a [GridwendSpatialObject]."},
    {"GridwendQuadtree", "add_each(objects: Variant) -> PackedInt64Array",
     gridwend_quadtree_add_each, "[param objects] is a list, each item a [GridwendSpatialObject]."},
    {"GridwendQuadtree", "move(id: int, place: Vector2) -> Error", gridwend_quadtree_move, ""},
    {"GridwendQuadtree", "move_each(ids: Variant, places: Variant) -> Error",
     gridwend_quadtree_move_each,
     "[param ids] is a list, each item an int.\n[param places] is a list, each item a Vector2."},
    {"GridwendQuadtree", "replace(id: int, object: Variant) -> Error", gridwend_quadtree_replace,
     "Change the radius and teams too.\n[param object] is a [GridwendSpatialObject]."},
    {"GridwendQuadtree", "remove(id: int) -> Error", gridwend_quadtree_remove,
     "Remove an object. Its id is never valid again."},
    {"GridwendQuadtree", "get_value(id: int) -> GridwendSpatialObject", gridwend_quadtree_get_value,
     "The object's place, radius and teams."},
    {"GridwendQuadtree", "contains(id: int) -> bool", gridwend_quadtree_contains,
     "Whether the id is that of an object in the tree."},
    {"GridwendQuadtree", "get_ids() -> PackedInt64Array", gridwend_quadtree_ids,
     "The ids of all objects.", "ids"},
    {"GridwendQuadtree", "to_bytes() -> PackedByteArray", gridwend_quadtree_to_bytes,
     "A save, which `from_bytes` loads."},
    {"GridwendQuadtree", "static from_bytes(bytes: Variant) -> GridwendQuadtree",
     gridwend_quadtree_from_bytes, "Load a save. It has the same ids, and goes on the same."},
    {"GridwendQuadtree", "clone() -> GridwendQuadtree", gridwend_quadtree_clone,
     "A copy, with the same ids."},
    {"GridwendQuadtree", "copy_from(other: GridwendQuadtree) -> Error", gridwend_quadtree_copy_from,
     "Become a copy of `other`, with its ids."},
    {"Gridwend", "static square_footprint(side: int) -> Array[Vector2i]", gridwend_square_footprint,
     "For a mover of `side` x `side` cells, positioned by the top left one."},
    {"GridwendWorld",
     "static create(width: int, height: int, terrain: Variant = null, options: Variant = null) -> "
     "GridwendWorld",
     gridwend_world_create,
     "Here and below, `terrain` goes row by row, and with none all is plain floor.\n[param "
     "terrain] is a list, each item an int.\n[param options] is a [GridwendWorldOptions]."},
    {"GridwendWorld", "add_floor(bounds: Rect2i, terrain: Variant = null) -> int",
     gridwend_world_add_floor, "[param terrain] is a list, each item an int."},
    {"GridwendWorld", "paste(area: Rect2i, terrain: Variant = null, floor: int = 0) -> Error",
     gridwend_world_paste, "[param terrain] is a list, each item an int."},
    {"GridwendWorld", "load_chunk(area: Rect2i, terrain: Variant = null, floor: int = 0) -> Error",
     gridwend_world_load_chunk, "[param terrain] is a list, each item an int."},
    {"GridwendWorld", "copy_terrain(area: Rect2i, floor: int = 0) -> PackedInt32Array",
     gridwend_world_copy_terrain, ""},
    {"GridwendWorld", "static empty(options: Variant = null) -> GridwendWorld",
     gridwend_world_empty,
     "A world with no floors yet.\n[param options] is a [GridwendWorldOptions]."},
    {"GridwendWorld", "static endless(options: Variant = null) -> GridwendWorld",
     gridwend_world_endless,
     "A world whose floor 0 is endless, and has no land yet.\n[param options] is a "
     "[GridwendWorldOptions]."},
    {"GridwendWorld", "clone() -> GridwendWorld", gridwend_world_clone,
     "An independent copy, in which this world's ids hold too."},
    {"GridwendWorld", "to_bytes() -> PackedByteArray", gridwend_world_to_bytes,
     "A save of all that the world holds, which `from_bytes` loads."},
    {"GridwendWorld",
     "static from_bytes(bytes: Variant, max_memory: int = 4294967296) -> GridwendWorld",
     gridwend_world_from_bytes,
     "Load a save, unless the world may take more bytes than `max_memory`."},
    {"GridwendWorld", "copy_from(other: GridwendWorld) -> Error", gridwend_world_copy_from,
     "Come level with `other`, in time for what differs. Fields see the change as edits."},
    {"GridwendWorld", "get_limits() -> GridwendWorldLimits", gridwend_world_limits,
     "The limits that the world was made with.", "limits"},
    {"GridwendWorld", "get_grid() -> GridwendGrid", gridwend_world_grid,
     "The kind of grid and its rules.", "grid"},
    {"GridwendWorld", "get_measures() -> GridwendMeasures", gridwend_world_measures,
     "The scale of the world and its narrow places.", "measures"},
    {"GridwendWorld", "steps(count: int, mover: int = 0) -> int", gridwend_world_steps,
     "The whole number that the library counts for so many straight steps on plain floor."},
    {"GridwendWorld", "add_endless_floor() -> int", gridwend_world_add_endless_floor,
     "Add a floor that spans every coordinate and has no land yet, and return its number."},
    {"GridwendWorld", "is_endless(floor: int = 0) -> bool", gridwend_world_is_endless,
     "Whether the floor is endless, and so has no bounds."},
    {"GridwendWorld", "fill_chunk(area: Rect2i, terrain: int, floor: int = 0) -> Error",
     gridwend_world_fill_chunk, "Load a rectangle of an endless floor, all of one terrain."},
    {"GridwendWorld", "unload_chunk(area: Rect2i, floor: int = 0) -> Error",
     gridwend_world_unload_chunk,
     "Forget a rectangle of an endless floor, and all that was on its cells."},
    {"GridwendWorld", "remove_floor(floor: int) -> Error", gridwend_world_remove_floor,
     "Remove a floor, and the ways that have a mouth on it."},
    {"GridwendWorld", "get_floors() -> PackedInt32Array", gridwend_world_floors,
     "The floor numbers in use, in order.", "floors"},
    {"GridwendWorld", "bounds(floor: int = 0) -> Rect2i", gridwend_world_bounds,
     "The floor's rectangle. Its arrays start at that corner."},
    {"GridwendWorld", "contains(cell: Variant) -> bool", gridwend_world_contains,
     "Whether the cell is on the map, and loaded.\n[param cell] is a cell."},
    {"GridwendWorld", "has_mover(id: int) -> bool", gridwend_world_has_mover,
     "Whether the mover is still in this world."},
    {"GridwendWorld", "has_way(id: int) -> bool", gridwend_world_has_way,
     "Whether the way is still in this world."},
    {"GridwendWorld", "has_lift(id: int) -> bool", gridwend_world_has_lift,
     "Whether the lift is still in this world."},
    {"GridwendWorld", "elevation(floor: int) -> int", gridwend_world_elevation,
     "In millimetres, upwards."},
    {"GridwendWorld", "set_elevation(floor: int, elevation: int) -> Error",
     gridwend_world_set_elevation,
     "Raise or lower a floor. At first floor n lies n floor heights below 0."},
    {"GridwendWorld", "set_terrain(cell: Variant, terrain: int) -> Error",
     gridwend_world_set_terrain,
     "Change one cell. Fields catch up in their `update`.\n[param cell] is a cell."},
    {"GridwendWorld", "set_terrain_each(edits: Variant) -> Error", gridwend_world_set_terrain_each,
     "Change many cells at once.\n[param edits] is a list, each item a [GridwendTerrainEdit]."},
    {"GridwendWorld", "fill(area: Rect2i, terrain: int, floor: int = 0) -> Error",
     gridwend_world_fill, "Change a rectangle."},
    {"GridwendWorld", "set_edge(from: Variant, to: Variant, edge: Gridwend.Edge) -> Error",
     gridwend_world_set_edge,
     "Set the side that two cells share.\n[param from] is a cell.\n[param to] is a cell."},
    {"GridwendWorld", "set_edges(edits: Variant) -> Error", gridwend_world_set_edges,
     "Set many edges. One bad edit refuses them all.\n[param edits] is a list, each item a "
     "[GridwendEdgeEdit]."},
    {"GridwendWorld",
     "set_edges_between(starts: Variant, ends: Variant, edge: Gridwend.Edge = 1) -> Error",
     gridwend_world_set_edges_between,
     "Set the side between each of `starts` and the same row of `ends`.\n[param starts] is a list, "
     "each item a cell.\n[param ends] is a list, each item a cell."},
    {"GridwendWorld", "is_barred(from: Variant, to: Variant) -> bool", gridwend_world_is_barred,
     "Whether a thin wall or a one-way edge forbids the crossing.\n[param from] is a cell.\n[param "
     "to] is a cell."},
    {"GridwendWorld", "set_crawl(cell: Variant, crawl: bool = true) -> Error",
     gridwend_world_set_crawl, "Give a cell a low roof.\n[param cell] is a cell."},
    {"GridwendWorld", "fill_crawl(area: Rect2i, crawl: bool = true, floor: int = 0) -> Error",
     gridwend_world_fill_crawl, "Give a rectangle a low roof."},
    {"GridwendWorld", "height(cell: Variant) -> int", gridwend_world_height,
     "The cell's height. At first it is 0.\n[param cell] is a cell."},
    {"GridwendWorld", "set_height(cell: Variant, height: int) -> Error", gridwend_world_set_height,
     "Raise or lower a cell. A mover's `climbing` says what that means to it.\n[param cell] is a "
     "cell."},
    {"GridwendWorld", "fill_height(area: Rect2i, height: int, floor: int = 0) -> Error",
     gridwend_world_fill_height, "Give a rectangle one height."},
    {"GridwendWorld", "paste_heights(area: Rect2i, heights: Variant, floor: int = 0) -> Error",
     gridwend_world_paste_heights,
     "Copy in the heights of a rectangle, row by row.\n[param heights] is a list, each item an "
     "int."},
    {"GridwendWorld", "set_side_cost(from: Variant, to: Variant, steps: int) -> Error",
     gridwend_world_set_side_cost,
     "Make crossing the side between two cells cost so many straight steps more, either "
     "way.\n[param from] is a cell.\n[param to] is a cell."},
    {"GridwendWorld", "set_side_costs(sides: Variant) -> Error", gridwend_world_set_side_costs,
     "Set many. One bad side refuses them all.\n[param sides] is a list, each item a "
     "[GridwendSideCost]."},
    {"GridwendWorld", "side_cost(from: Variant, to: Variant) -> int", gridwend_world_side_cost,
     "What `set_side_cost` has given the side.\n[param from] is a cell.\n[param to] is a cell."},
    {"GridwendWorld", "get_cost_layers() -> PackedInt64Array", gridwend_world_cost_layers,
     "The ids of all cost layers.", "cost_layers"},
    {"GridwendWorld", "has_cost_layer(id: int) -> bool", gridwend_world_has_cost_layer,
     "Whether the layer is still in this world."},
    {"GridwendWorld", "set_terrain_opaque(terrain: int, opaque: bool) -> Error",
     gridwend_world_set_terrain_opaque,
     "Say whether a terrain blocks sight. At first only 0 does."},
    {"GridwendWorld", "is_terrain_opaque(terrain: int) -> bool", gridwend_world_is_terrain_opaque,
     "Whether a terrain blocks sight."},
    {"GridwendWorld", "opacity(cell: Variant) -> Gridwend.Opacity", gridwend_world_opacity,
     "What `set_opacity` has given the cell.\n[param cell] is a cell."},
    {"GridwendWorld", "edge_opacity(from: Variant, to: Variant) -> Gridwend.Opacity",
     gridwend_world_edge_opacity,
     "What `set_edge_opacity` has given the side.\n[param from] is a cell.\n[param to] is a cell."},
    {"GridwendWorld", "set_opacity(cell: Variant, opacity: Gridwend.Opacity) -> Error",
     gridwend_world_set_opacity,
     "Override the terrain of one cell, as for smoke, until it is `usual` again.\n[param cell] is "
     "a cell."},
    {"GridwendWorld",
     "fill_opacity(area: Rect2i, opacity: Gridwend.Opacity, floor: int = 0) -> Error",
     gridwend_world_fill_opacity,
     "Override the terrain of a rectangle, or with `usual` stop doing so."},
    {"GridwendWorld", "paste_opacity(area: Rect2i, is_opaque: Variant, floor: int = 0) -> Error",
     gridwend_world_paste_opacity,
     "Override every cell of a rectangle, row by row: 0 is clear, and any other value "
     "opaque.\n[param is_opaque] is a list, each item an int."},
    {"GridwendWorld",
     "set_edge_opacity(from: Variant, to: Variant, opacity: Gridwend.Opacity) -> Error",
     gridwend_world_set_edge_opacity,
     "Override the opacity of the side that two cells share, as for a window.\n[param from] is a "
     "cell.\n[param to] is a cell."},
    {"GridwendWorld", "add_way(way: Variant) -> int", gridwend_world_add_way,
     "Join two cells, and return the way's id.\n[param way] is a [GridwendWay]."},
    {"GridwendWorld", "remove_way(way: int) -> Error", gridwend_world_remove_way,
     "Remove a way. Removing a lift's way removes the lift."},
    {"GridwendWorld", "add_ways(ways: Variant) -> PackedInt64Array", gridwend_world_add_ways,
     "Add many. One bad way refuses them all.\n[param ways] is a list, each item a [GridwendWay]."},
    {"GridwendWorld", "remove_ways(ways: Variant) -> Error", gridwend_world_remove_ways,
     "Remove many. One stale id refuses them all.\n[param ways] is a list, each item an int."},
    {"GridwendWorld", "way(way: int) -> GridwendWay", gridwend_world_way, "The way with this id."},
    {"GridwendWorld", "get_ways() -> PackedInt64Array", gridwend_world_ways, "The ids of all ways.",
     "ways"},
    {"GridwendWorld", "set_open(way: int, open: bool) -> Error", gridwend_world_set_open,
     "Open or shut a hatch or grate."},
    {"GridwendWorld", "add_lift(lift: Variant) -> int", gridwend_world_add_lift,
     "Add a lift, with a way for each pair of stops, and return its id.\n[param lift] is a "
     "[GridwendLift]."},
    {"GridwendWorld", "remove_lift(lift: int) -> Error", gridwend_world_remove_lift,
     "Remove a lift and its ways."},
    {"GridwendWorld", "lift(lift: int) -> GridwendLift", gridwend_world_lift,
     "The lift with this id."},
    {"GridwendWorld", "get_lifts() -> PackedInt64Array", gridwend_world_lifts,
     "The ids of all lifts.", "lifts"},
    {"GridwendWorld", "get_default_mover() -> int", gridwend_world_default_mover,
     "The mover of a call that names none.", "default_mover"},
    {"GridwendWorld", "add_mover(mover: Variant = null) -> int", gridwend_world_add_mover,
     "Add a kind of traveller; return its id.\n[param mover] is a [GridwendMover]."},
    {"GridwendWorld", "remove_mover(mover: int) -> Error", gridwend_world_remove_mover,
     "Remove any but the default mover."},
    {"GridwendWorld", "get_movers() -> PackedInt64Array", gridwend_world_movers,
     "The ids of all movers.", "movers"},
    {"GridwendWorld", "mover(id: int) -> GridwendMover", gridwend_world_mover,
     "The mover as it was given, with the changes of `set_cost`."},
    {"GridwendWorld", "body(mover: int) -> GridwendBody", gridwend_world_body,
     "The body of a mover that has one."},
    {"GridwendWorld", "set_cost(terrain: int, cost: int, mover: int = 0) -> Error",
     gridwend_world_set_cost,
     "Change what a terrain costs a mover, as in its `costs` or its `tiles`."},
    {"GridwendWorld", "move_cost(from: Variant, to: Variant, mover: int = 0) -> float",
     gridwend_world_move_cost,
     "The cost of the cheapest single move between two cells, if there is one.\n[param from] is a "
     "cell.\n[param to] is a cell."},
    {"GridwendWorld", "movers_that_fit(way: int) -> PackedInt64Array",
     gridwend_world_movers_that_fit, "The movers that would fit through a way if it were open."},
    {"GridwendWorld", "is_reachable(from: Variant, to: Variant, mover: int = 0) -> bool",
     gridwend_world_is_reachable,
     "Whether there is a route. It searches no cells.\n[param from] is a cell.\n[param to] is a "
     "cell."},
    {"GridwendWorld", "region_count(mover: int = 0) -> int", gridwend_world_region_count,
     "How many sets of cells two-way moves join. A connected level has one."},
    {"GridwendWorld", "would_cut_off(cell: Variant, mover: int = 0) -> bool",
     gridwend_world_would_cut_off,
     "Whether a wall on the cell would end a route between two others.\n[param cell] is a cell."},
    {"GridwendWorld", "cell_info(cell: Variant, mover: int = 0) -> GridwendCellInfo",
     gridwend_world_cell_info, "[param cell] is a cell."},
    {"GridwendWorld", "passage(way: int, mover: int = 0) -> GridwendPassage",
     gridwend_world_passage, ""},
    {"GridwendCostLayer", "static create(world: GridwendWorld) -> GridwendCostLayer",
     gridwend_cost_layer_create, "Add a layer that is 0 everywhere."},
    {"GridwendCostLayer", "static of(world: GridwendWorld, id: int) -> GridwendCostLayer",
     gridwend_cost_layer_of, "A handle to one of the world's `cost_layers`, as after loading."},
    {"GridwendCostLayer", "get_id() -> int", gridwend_cost_layer_id,
     "What names the layer, in this world and in its saves and copies.", "id"},
    {"GridwendCostLayer", "at(cell: Variant) -> int", gridwend_cost_layer_at,
     "The cell's extra cost, or `forbidden`.\n[param cell] is a cell."},
    {"GridwendCostLayer", "set_value(cell: Variant, extra: int) -> Error",
     gridwend_cost_layer_set_value,
     "Give a cell an extra cost, or make it `forbidden`.\n[param cell] is a cell."},
    {"GridwendCostLayer", "set_each(cells: Variant) -> Error", gridwend_cost_layer_set_each,
     "Set many cells. One bad value refuses them all.\n[param cells] is a list, each item a "
     "[GridwendSurcharge]."},
    {"GridwendCostLayer", "fill(area: Rect2i, extra: int, floor: int = 0) -> Error",
     gridwend_cost_layer_fill, "Set a rectangle."},
    {"GridwendCostLayer", "paste(area: Rect2i, extras: Variant, floor: int = 0) -> Error",
     gridwend_cost_layer_paste,
     "Copy in the values of a rectangle, row by row.\n[param extras] is a list, each item an int."},
    {"GridwendCostLayer", "assign(extras: Variant, floor: int = 0) -> Error",
     gridwend_cost_layer_assign,
     "Set a whole floor, row by row.\n[param extras] is a list, each item an int."},
    {"GridwendCostLayer", "clear(extra: int = 0) -> Error", gridwend_cost_layer_clear,
     "Give one value to every cell, on later floors too."},
    {"GridwendCostLayer", "remove() -> Error", gridwend_cost_layer_remove,
     "Take the layer out of its world, unless a mover names it."},
    {"GridwendRegionMap",
     "static create(world: GridwendWorld, mover: int = 0) -> GridwendRegionMap",
     gridwend_region_map_create, "Every read answers for the world as it is then."},
    {"GridwendRegionMap", "name_at(cell: Variant) -> Variant", gridwend_region_map_name_at,
     "The name of the cell's region, if the mover can stand there.\n[param cell] is a cell.\nThe "
     "result is an int or null."},
    {"GridwendRegionMap", "contains(name: int) -> bool", gridwend_region_map_contains,
     "Whether some region has the name."},
    {"GridwendRegionMap", "region(name: int) -> GridwendRegion", gridwend_region_map_region,
     "The size and bounds of the region with this name."},
    {"GridwendRegionMap", "names() -> PackedInt32Array", gridwend_region_map_names,
     "The names of all regions, in order."},
    {"GridwendRegionMap", "cells(name: int) -> Array", gridwend_region_map_cells,
     "The cells of the region with this name.\nThe result is a list, each item a cell."},
    {"GridwendRegionMap", "changed() -> PackedInt32Array", gridwend_region_map_changed,
     "The names of the regions that have come, gone, grown or shrunk since `clear_changed`."},
    {"GridwendRegionMap", "clear_changed() -> Error", gridwend_region_map_clear_changed,
     "Empty the list of `changed`."},
    {"GridwendRegionMap", "copy_labels(floor: int = 0) -> PackedInt32Array",
     gridwend_region_map_copy_labels, "One for each position, row by row."},
    {"GridwendRegionMap", "get_mover() -> int", gridwend_region_map_mover,
     "The mover that the map is for.", "mover"},
    {"GridwendRegionMap", "to_bytes() -> PackedByteArray", gridwend_region_map_to_bytes,
     "A save of what `changed` compares with, which `from_bytes` loads."},
    {"GridwendRegionMap",
     "static from_bytes(world: GridwendWorld, bytes: Variant) -> GridwendRegionMap",
     gridwend_region_map_from_bytes, "Load a save, onto the world that was saved with it."},
    {"GridwendRegionMap", "clone(world: GridwendWorld) -> GridwendRegionMap",
     gridwend_region_map_clone, "A copy, on a copy of its world."},
    {"GridwendRegionMap", "copy_from(other: GridwendRegionMap) -> Error",
     gridwend_region_map_copy_from, "Come level with `other`, after the worlds have."},
    {"GridwendSight", "static create(world: GridwendWorld) -> GridwendSight", gridwend_sight_create,
     "It sees nothing until `compute`."},
    {"GridwendSight", "compute(eye: Variant, options: Variant = null) -> Error",
     gridwend_sight_compute,
     "Replace the view with what `eye` sees now.\n[param eye] is a cell.\n[param options] is a "
     "[GridwendSightOptions]."},
    {"GridwendSight", "is_visible(cell: Variant) -> bool", gridwend_sight_is_visible,
     "Whether the view holds the cell.\n[param cell] is a cell."},
    {"GridwendSight", "visible_cells() -> Array", gridwend_sight_visible_cells,
     "The view, each cell once.\nThe result is a list, each item a cell."},
    {"GridwendSight", "copy_mask(floor: int = 0) -> PackedByteArray", gridwend_sight_copy_mask,
     "1 for each visible cell of the eye's floor, row by row."},
    {"GridwendSight", "sees(from: Variant, to: Variant, options: Variant = null) -> bool",
     gridwend_sight_sees,
     "Whether a view computed from the first cell would hold the second.\n[param from] is a "
     "cell.\n[param to] is a cell.\n[param options] is a [GridwendSightOptions]."},
    {"GridwendSight", "line(from: Variant, to: Variant, options: Variant = null) -> Array",
     gridwend_sight_line,
     "The cells by which the first sees the second, ends included. It is empty if `sees` is "
     "false.\n[param from] is a cell.\n[param to] is a cell.\n[param options] is a "
     "[GridwendSightOptions].\nThe result is a list, each item a cell."},
    {"GridwendSight", "vantage_cells(target: Variant, options: Variant = null) -> Array",
     gridwend_sight_vantage_cells,
     "The places to stand that are in range of `target` and see it.\n[param target] is a "
     "cell.\n[param options] is a [GridwendVantageOptions].\nThe result is a list, each item a "
     "cell."},
    {"GridwendField", "static create(world: GridwendWorld, mover: int = 0) -> GridwendField",
     gridwend_field_create, "An empty field. It keeps its memory from one `compute` to the next."},
    {"GridwendField", "add_goal(cell: Variant, start: float = 0.0) -> Error",
     gridwend_field_add_goal, "Add a goal, as of the next `update`.\n[param cell] is a cell."},
    {"GridwendField", "remove_goal(cell: Variant) -> Error", gridwend_field_remove_goal,
     "Drop every goal on the cell, as of the next `update`.\n[param cell] is a cell."},
    {"GridwendField", "update(budget: Variant = null) -> Error", gridwend_field_update,
     "Repair what edits and new goals have changed, and finish unfinished work.\n[param budget] is "
     "an int or null."},
    {"GridwendField", "blend(desires: Variant) -> Error", gridwend_field_blend,
     "Become the weighted sum of other fields.\n[param desires] is a list, each item a "
     "[GridwendDesire]."},
    {"GridwendField", "to_bytes() -> PackedByteArray", gridwend_field_to_bytes,
     "A save, which `from_bytes` loads."},
    {"GridwendField", "static from_bytes(world: GridwendWorld, bytes: Variant) -> GridwendField",
     gridwend_field_from_bytes, "Load a save, onto a copy of the world that it was made on."},
    {"GridwendField", "clone(world: GridwendWorld) -> GridwendField", gridwend_field_clone,
     "A copy, on a copy of its world."},
    {"GridwendField", "copy_from(other: GridwendField) -> Error", gridwend_field_copy_from,
     "Come level with `other`, in time for what differs."},
    {"GridwendField", "get_mover() -> int", gridwend_field_mover,
     "The mover that the field is for.", "mover"},
    {"GridwendField", "get_goals() -> Array[GridwendGoal]", gridwend_field_goals,
     "The goals in the order of their cells, each with its least start.", "goals"},
    {"GridwendField", "get_flow() -> Gridwend.Flow", gridwend_field_flow,
     "Whether costs are towards the goals or outward from them.", "flow"},
    {"GridwendField", "get_max_cost() -> float", gridwend_field_max_cost,
     "The limit that `compute` was given.", "max_cost"},
    {"GridwendField", "get_overlay() -> GridwendOverlay", gridwend_field_overlay,
     "The overlay that the field was given.", "overlay"},
    {"GridwendField", "is_final(cell: Variant) -> bool", gridwend_field_is_final,
     "False for a cell that work cut short by a budget has not settled.\n[param cell] is a cell."},
    {"GridwendField", "cost(cell: Variant) -> float", gridwend_field_cost,
     "The cost to the nearest goal, if there is a way.\n[param cell] is a cell."},
    {"GridwendField", "cost_each(cells: Variant) -> PackedFloat64Array", gridwend_field_cost_each,
     "The cost to the nearest goal, if there is a way.\n[param cells] is a list, each item a "
     "cell."},
    {"GridwendField", "next(cell: Variant) -> Variant", gridwend_field_next,
     "The first move of a cheapest route, if there is one.\n[param cell] is a cell.\nThe result is "
     "a cell or null."},
    {"GridwendField", "next_each(cells: Variant) -> Array", gridwend_field_next_each,
     "The first move of a cheapest route, if there is one.\n[param cells] is a list, each item a "
     "cell.\nThe result is a list, each item a cell or null."},
    {"GridwendField", "advance(cell: Variant) -> Variant", gridwend_field_advance,
     "Where `next` leads; a cell that has no move stays as it is.\n[param cell] is a cell.\nThe "
     "result is a cell."},
    {"GridwendField", "advance_each(cells: Variant) -> Array", gridwend_field_advance_each,
     "Where `next` leads; a cell that has no move stays as it is.\n[param cells] is a list, each "
     "item a cell.\nThe result is a list, each item a cell."},
    {"GridwendField", "next_free(cell: Variant, is_free: Callable) -> Variant",
     gridwend_field_next_free,
     "The best move to a nearer cell that `is_free` accepts, if there is one.\n[param cell] is a "
     "cell.\nThe result is a cell or null."},
    {"GridwendField", "best_steps(cell: Variant) -> Array", gridwend_field_best_steps,
     "Every move that ties for best, `next` first.\n[param cell] is a cell.\nThe result is a list, "
     "each item a cell."},
    {"GridwendField", "route(cell: Variant) -> Array", gridwend_field_route,
     "The cell and each `next` after it; empty with no way.\n[param cell] is a cell.\nThe result "
     "is a list, each item a cell."},
    {"GridwendField", "nearest_goal(cell: Variant) -> Variant", gridwend_field_nearest_goal,
     "The goal that `next` leads to.\n[param cell] is a cell.\nThe result is a cell or null."},
    {"GridwendField", "farthest() -> Variant", gridwend_field_farthest,
     "The reached cell with the highest cost.\nThe result is a cell or null."},
    {"GridwendField", "cells_between(least: float, most: float = INF) -> Array",
     gridwend_field_cells_between,
     "The cells that cost from `least` to `most`, both included.\nThe result is a list, each item "
     "a cell."},
    {"GridwendField", "to_text(floor: int = 0) -> String", gridwend_field_to_text,
     "The costs in columns: `#` is blocked and `.` unreached."},
    {"GridwendField", "get_work_done() -> int", gridwend_field_work_done, "", "work_done"},
    {"GridwendField", "get_memory_bytes() -> int", gridwend_field_memory_bytes, "", "memory_bytes"},
    {"GridwendField", "get_step_cost() -> int", gridwend_field_step_cost,
     "The whole number that stands for one step.", "step_cost"},
    {"GridwendField", "get_is_current() -> bool", gridwend_field_is_current, "", "is_current"},
    {"GridwendField", "compute(goals: Variant, options: Variant = null) -> Error",
     gridwend_field_compute,
     "Replace the goals and compute.\n[param goals] is a list, each item a [GridwendGoal].\n[param "
     "options] is a [GridwendFieldOptions]."},
    {"GridwendField",
     "compute_from_array(starts: Variant, floor: int = 0, options: Variant = null) -> Error",
     gridwend_field_compute_from_array,
     "Compute from a start value for each position, row by row. One with no way is no "
     "goal.\n[param starts] is a list, each item a float.\n[param options] is a "
     "[GridwendFieldOptions]."},
    {"GridwendField", "flee_from(threats: GridwendField, options: Variant = null) -> Error",
     gridwend_field_flee_from,
     "Become a map that leads away from the goals of `threats`: to exits, not corners.\n[param "
     "options] is a [GridwendFleeOptions]."},
    {"GridwendField", "copy_costs(floor: int = 0) -> PackedFloat64Array", gridwend_field_copy_costs,
     "One for each position, row by row."},
    {"GridwendField", "copy_arrows(floor: int = 0) -> PackedVector2Array",
     gridwend_field_copy_arrows, "One for each position, row by row."},
    {"Gridwend", "static most_desired_step(desires: Variant, cell: Variant) -> Variant",
     gridwend_most_desired_step,
     "One creature's move under its own weights, with no blend to compute; none to stay.\n[param "
     "desires] is a list, each item a [GridwendDesire].\n[param cell] is a cell.\nThe result is a "
     "cell or null."},
    {"GridwendHunts",
     "static create(world: GridwendWorld, options: Variant = null) -> GridwendHunts",
     gridwend_hunts_create,
     "It has no creatures yet.\n[param options] is a [GridwendHuntOptions]."},
    {"GridwendHunts", "add(at: Variant, mover: int = 0) -> int", gridwend_hunts_add,
     "Add a creature, and return its id.\n[param at] is a cell."},
    {"GridwendHunts", "move(creature: int, to: Variant) -> Error", gridwend_hunts_move,
     "Say where a creature is now.\n[param to] is a cell."},
    {"GridwendHunts", "remove(creature: int) -> Error", gridwend_hunts_remove,
     "Remove a creature; its hunters stop."},
    {"GridwendHunts", "hunt(hunter: int, target: int) -> Error", gridwend_hunts_hunt,
     "Set one creature on another."},
    {"GridwendHunts", "stop(hunter: int) -> Error", gridwend_hunts_stop, "Call a hunter off."},
    {"GridwendHunts", "update() -> Error", gridwend_hunts_update,
     "Bring every map that is needed up to date."},
    {"GridwendHunts", "next(hunter: int) -> Variant", gridwend_hunts_next,
     "The hunter's move, if it has one.\nThe result is a cell or null."},
    {"GridwendHunts", "next_each(hunters: Variant) -> Array", gridwend_hunts_next_each,
     "The hunter's move, if it has one.\n[param hunters] is a list, each item an int.\nThe result "
     "is a list, each item a cell or null."},
    {"GridwendHunts", "cost(hunter: int) -> float", gridwend_hunts_cost,
     "The cost to its target, if it has a route."},
    {"GridwendHunts", "copy_costs(hunter: int, floor: int = 0) -> Dictionary",
     gridwend_hunts_copy_costs,
     "Copy the map that the hunter follows. The result says whether one is kept.\nThe result has "
     "`costs`, a list, each item a float; `is_kept`, a bool."},
    {"GridwendHunts", "contains(id: int) -> bool", gridwend_hunts_contains,
     "Whether the id is still in use."},
    {"GridwendHunts", "get_counters() -> GridwendHuntCounters", gridwend_hunts_counters,
     "The work done so far, and the memory in use.", "counters"},
    {"GridwendHunts", "get_options() -> GridwendHuntOptions", gridwend_hunts_options,
     "The options that it was made with.", "options"},
    {"GridwendHunts", "get_creatures() -> PackedInt64Array", gridwend_hunts_creatures,
     "The ids of all creatures.", "creatures"},
    {"GridwendHunts", "cell(creature: int) -> Variant", gridwend_hunts_cell,
     "Where it is, unless it has gone.\nThe result is a cell or null."},
    {"GridwendHunts", "mover(creature: int) -> int", gridwend_hunts_mover,
     "Its mover, unless either has gone."},
    {"GridwendHunts", "target(hunter: int) -> int", gridwend_hunts_target,
     "The creature that it hunts, if any."},
    {"GridwendHunts", "to_bytes() -> PackedByteArray", gridwend_hunts_to_bytes,
     "A save, which `from_bytes` loads."},
    {"GridwendHunts", "static from_bytes(world: GridwendWorld, bytes: Variant) -> GridwendHunts",
     gridwend_hunts_from_bytes, "Load a save, onto the world that was saved with it."},
    {"GridwendHunts", "clone(world: GridwendWorld) -> GridwendHunts", gridwend_hunts_clone,
     "A copy, on a copy of its world."},
    {"GridwendHunts", "copy_from(other: GridwendHunts) -> Error", gridwend_hunts_copy_from,
     "Come level with `other`, after the worlds have."},
    {"GridwendScout", "static create(world: GridwendWorld, mover: int = 0) -> GridwendScout",
     gridwend_scout_create, "It keeps its memory from one search to the next."},
    {"GridwendScout",
     "nearest_cells(from: Variant, is_wanted: Callable, count: int = 1, max_cost: float = INF, "
     "overlay: Variant = null) -> Array[GridwendReached]",
     gridwend_scout_nearest_cells,
     "Finds up to `count` of them.\n[param from] is a cell.\n[param overlay] is a "
     "[GridwendOverlay]."},
    {"GridwendScout",
     "nearest_objects(from: Variant, floors: Variant, cell_of: Callable, count: int = 1, max_cost: "
     "float = INF, overlay: Variant = null) -> Array[GridwendReached]",
     gridwend_scout_nearest_objects,
     "The indexes of the floors are all kD-trees or all quadtrees. A floor may have none.\n[param "
     "from] is a cell.\n[param floors] is a list, each item a GridwendSpatialIndex.\n[param "
     "overlay] is a [GridwendOverlay]."},
    {"GridwendPath", "static create() -> GridwendPath", gridwend_path_create,
     "Use a path again for the next answer, and it keeps its memory."},
    {"GridwendPath", "get_status() -> Gridwend.PathStatus", gridwend_path_status, "", "status"},
    {"GridwendPath", "get_reason() -> Gridwend.PathReason", gridwend_path_reason, "", "reason"},
    {"GridwendPath", "get_cost() -> float", gridwend_path_cost, "", "cost"},
    {"GridwendPath", "get_cell_count() -> int", gridwend_path_cell_count, "", "cell_count"},
    {"GridwendPath", "get_waypoint_count() -> int", gridwend_path_waypoint_count, "",
     "waypoint_count"},
    {"GridwendPath", "assign(cells: Variant, waypoints: Variant) -> Error", gridwend_path_assign,
     "Take a route that the game has stored, for `first_broken_step`.\n[param cells] is a list, "
     "each item a cell.\n[param waypoints] is a list, each item a cell."},
    {"GridwendPath", "get_cells() -> Array", gridwend_path_cells,
     "Every cell, both ends included; empty if there is no route.\nThe result is a list, each item "
     "a cell.",
     "cells"},
    {"GridwendPath", "get_waypoints() -> Array", gridwend_path_waypoints,
     "Some of `cells`, if they were asked for.\nThe result is a list, each item a cell.",
     "waypoints"},
    {"GridwendPath", "get_goal() -> Variant", gridwend_path_goal,
     "The goal that `find_nearest` has found.\nThe result is a cell or null.", "goal"},
    {"GridwendLandmarks",
     "static create(world: GridwendWorld, mover: int = 0) -> GridwendLandmarks",
     gridwend_landmarks_create, "Empty until the first `update`."},
    {"GridwendLandmarks", "update(budget: Variant = null) -> Error", gridwend_landmarks_update,
     "Catch up with the world.\n[param budget] is an int or null."},
    {"GridwendLandmarks", "get_work_done() -> int", gridwend_landmarks_work_done,
     "All the work that `update` has ever done.", "work_done"},
    {"GridwendLandmarks", "get_is_current() -> bool", gridwend_landmarks_is_current, "",
     "is_current"},
    {"GridwendLandmarks", "get_is_safe() -> bool", gridwend_landmarks_is_safe, "", "is_safe"},
    {"GridwendLandmarks", "get_memory_bytes() -> int", gridwend_landmarks_memory_bytes, "",
     "memory_bytes"},
    {"GridwendHierarchy",
     "static create(world: GridwendWorld, mover: int = 0) -> GridwendHierarchy",
     gridwend_hierarchy_create, "Empty until the first `update`."},
    {"GridwendHierarchy", "update(budget: Variant = null) -> Error", gridwend_hierarchy_update,
     "Redo what edits have touched.\n[param budget] is an int or null."},
    {"GridwendHierarchy", "remember(area: Rect2i, floor: int = 0) -> Error",
     gridwend_hierarchy_remember,
     "Keep the picture of a chunk that is about to be unloaded, for `estimate` and `outline`."},
    {"GridwendHierarchy", "forget(area: Rect2i, floor: int = 0) -> Error",
     gridwend_hierarchy_forget, "Drop what it remembers of a rectangle."},
    {"GridwendHierarchy", "to_bytes() -> PackedByteArray", gridwend_hierarchy_to_bytes,
     "A save of what it remembers, which `from_bytes` loads."},
    {"GridwendHierarchy",
     "static from_bytes(world: GridwendWorld, bytes: Variant) -> GridwendHierarchy",
     gridwend_hierarchy_from_bytes, "Load a save. Call `update` next."},
    {"GridwendHierarchy", "get_is_current() -> bool", gridwend_hierarchy_is_current,
     "Whether `update` has nothing to do.", "is_current"},
    {"GridwendHierarchy", "get_work_done() -> int", gridwend_hierarchy_work_done,
     "All the work that `update` has ever done.", "work_done"},
    {"GridwendHierarchy", "get_memory_bytes() -> int", gridwend_hierarchy_memory_bytes,
     "The memory in use.", "memory_bytes"},
    {"GridwendGoalSet",
     "static create(world: GridwendWorld, options: Variant = null) -> GridwendGoalSet",
     gridwend_goal_set_create,
     "It has no goals yet.\n[param options] is a [GridwendGoalSetOptions]."},
    {"GridwendGoalSet", "add(cell: Variant) -> Error", gridwend_goal_set_add,
     "Add one goal. Its cell may be blocked.\n[param cell] is a cell."},
    {"GridwendGoalSet", "add_each(cells: Variant) -> Error", gridwend_goal_set_add_each,
     "Add many. One bad cell refuses them all.\n[param cells] is a list, each item a cell."},
    {"GridwendGoalSet", "remove(cell: Variant) -> Error", gridwend_goal_set_remove,
     "Remove one of the goals on a cell.\n[param cell] is a cell."},
    {"GridwendGoalSet", "clear() -> Error", gridwend_goal_set_clear, "Remove every goal."},
    {"GridwendGoalSet", "count(cell: Variant) -> int", gridwend_goal_set_count,
     "The number of goals on one cell.\n[param cell] is a cell."},
    {"GridwendGoalSet", "get_size() -> int", gridwend_goal_set_size, "The number of goals.",
     "size"},
    {"GridwendGoalSet", "get_cells() -> Array", gridwend_goal_set_cells,
     "The cell of each goal, in order.\nThe result is a list, each item a cell.", "cells"},
    {"GridwendGoalSet", "get_options() -> GridwendGoalSetOptions", gridwend_goal_set_options,
     "The options that it was made with.", "options"},
    {"GridwendGoalSet", "to_bytes() -> PackedByteArray", gridwend_goal_set_to_bytes,
     "A save, which `from_bytes` loads."},
    {"GridwendGoalSet",
     "static from_bytes(world: GridwendWorld, bytes: Variant) -> GridwendGoalSet",
     gridwend_goal_set_from_bytes, "Load a save, onto the world that was saved with it."},
    {"GridwendGoalSet", "clone(world: GridwendWorld) -> GridwendGoalSet", gridwend_goal_set_clone,
     "A copy, on a copy of its world."},
    {"GridwendGoalSet", "copy_from(other: GridwendGoalSet) -> Error", gridwend_goal_set_copy_from,
     "Come level with `other`, after the worlds have."},
    {"GridwendFinder", "static create(world: GridwendWorld, mover: int = 0) -> GridwendFinder",
     gridwend_finder_create, "It keeps its memory from one search to the next."},
    {"GridwendFinder", "get_work_done() -> int", gridwend_finder_work_done,
     "All the work of its searches with a budget, and some of the others'.", "work_done"},
    {"GridwendFinder", "can_walk_straight(from: Variant, to: Variant) -> bool",
     gridwend_finder_can_walk_straight,
     "Whether the line between the centres of two cells touches no wall and no barred "
     "edge.\n[param from] is a cell.\n[param to] is a cell."},
    {"GridwendFinder",
     "estimate(from: Variant, to: Variant, hierarchy: GridwendHierarchy) -> float",
     gridwend_finder_estimate,
     "The cost of some route, from the hierarchy alone. It is no less than the cheapest.\n[param "
     "from] is a cell.\n[param to] is a cell."},
    {"GridwendFinder",
     "outline(from: Variant, to: Variant, hierarchy: GridwendHierarchy, spacing: int = 64) -> "
     "Array",
     gridwend_finder_outline,
     "Stops along that route, about `spacing` cells apart, up to the goal; none with no "
     "route.\n[param from] is a cell.\n[param to] is a cell.\nThe result is a list, each item a "
     "cell."},
    {"GridwendFinder", "first_broken_step(path: GridwendPath) -> int",
     gridwend_finder_first_broken_step, "-1 if the route can still be walked."},
    {"Gridwend", "static turn_rules_preset(game: Gridwend.Game) -> GridwendTurnRules",
     gridwend_turn_rules_preset, "The rules of a well-known game."},
    {"GridwendTurnLayers", "static create(world: GridwendWorld) -> GridwendTurnLayers",
     gridwend_turn_layers_create, "No tile has a value yet."},
    {"GridwendTurnLayers",
     "assign(layer: Gridwend.TurnLayer, values: Variant, floor: int = 0) -> Error",
     gridwend_turn_layers_assign,
     "Set a whole floor, row by row.\n[param values] is a list, each item an int."},
    {"GridwendTurnLayers",
     "set_value(layer: Gridwend.TurnLayer, cell: Variant, value: int) -> Error",
     gridwend_turn_layers_set_value, "Set one tile.\n[param cell] is a cell."},
    {"GridwendTurnLayers", "get_value(layer: Gridwend.TurnLayer, cell: Variant) -> Variant",
     gridwend_turn_layers_get_value,
     "The tile's value, if it was ever set.\n[param cell] is a cell.\nThe result is an int or "
     "null."},
    {"GridwendTurnLayers", "clear(layer: Gridwend.TurnLayer) -> Error", gridwend_turn_layers_clear,
     "Forget the layer on every floor."},
    {"GridwendTurnLayers", "to_bytes() -> PackedByteArray", gridwend_turn_layers_to_bytes,
     "A save, which `from_bytes` loads."},
    {"GridwendTurnLayers",
     "static from_bytes(world: GridwendWorld, bytes: Variant) -> GridwendTurnLayers",
     gridwend_turn_layers_from_bytes, "Load a save, onto the world that was saved with it."},
    {"GridwendTurnLayers", "clone(world: GridwendWorld) -> GridwendTurnLayers",
     gridwend_turn_layers_clone, "A copy, on a copy of its world."},
    {"GridwendTurnLayers", "copy_from(other: GridwendTurnLayers) -> Error",
     gridwend_turn_layers_copy_from, "Come level with `other`, after the worlds have."},
    {"GridwendTurnSearch", "static create(world: GridwendWorld) -> GridwendTurnSearch",
     gridwend_turn_search_create, "It keeps its memory from one query to the next."},
    {"GridwendTurnSearch",
     "position(unit: Variant, goal: Variant, options: Variant = null) -> GridwendTurnStep",
     gridwend_turn_search_position,
     "Where the best path to `goal` would end, if there is one.\n[param unit] is a "
     "[GridwendUnit].\n[param goal] is a cell.\n[param options] is a [GridwendTurnOptions]."},
    {"GridwendTurnSearch",
     "arrivals(units: Variant, target: Variant, options: Variant = null) -> "
     "Array[GridwendTurnStep]",
     gridwend_turn_search_arrivals,
     "How soon each unit can reach `target`.\n[param units] is a list, each item a "
     "[GridwendUnit].\n[param target] is a cell.\n[param options] is a [GridwendTurnOptions]."},
    {"GridwendTurnSearch",
     "range(unit: Variant, options: Variant = null) -> Array[GridwendTurnStep]",
     gridwend_turn_search_range,
     "This turn's tiles in order of cost, with those that the unit can only pass through.\n[param "
     "unit] is a [GridwendUnit].\n[param options] is a [GridwendTurnOptions]."},
    {"GridwendTurnSearch",
     "threats(enemies: Variant, options: Variant = null, can_hit: Variant = null) -> "
     "Array[GridwendThreat]",
     gridwend_turn_search_threats,
     "Every tile that an enemy can strike this turn, if `can_hit` agrees.\n[param enemies] is a "
     "list, each item a [GridwendUnit].\n[param options] is a [GridwendTurnOptions].\n[param "
     "can_hit] is a Callable."},
    {"GridwendTurnSearch",
     "strikes(enemies: Variant, options: Variant = null, can_hit: Variant = null) -> "
     "Array[GridwendStrike]",
     gridwend_turn_search_strikes,
     "The same threats, with who makes each and from where.\n[param enemies] is a list, each item "
     "a [GridwendUnit].\n[param options] is a [GridwendTurnOptions].\n[param can_hit] is a "
     "Callable."},
    {"GridwendTurnSearch",
     "path(unit: Variant, goals: Variant, options: Variant = null) -> Array[GridwendTurnStep]",
     gridwend_turn_search_path,
     "To the best of the goals. The list is empty with no route, or if a budget is spent.\n[param "
     "unit] is a [GridwendUnit].\n[param goals] is a list, each item a cell.\n[param options] is a "
     "[GridwendTurnOptions]."},
    {"GridwendTurnSearch",
     "path_where(unit: Variant, wanted: Callable, options: Variant = null) -> "
     "Array[GridwendTurnStep]",
     gridwend_turn_search_path_where,
     "To the best tile that is `wanted`.\n[param unit] is a [GridwendUnit].\n[param options] is a "
     "[GridwendTurnOptions]."},
    {"GridwendTurnSearch",
     "attack_tiles(unit: Variant, listed: Variant, options: Variant = null) -> "
     "Array[GridwendTurnStep]",
     gridwend_turn_search_attack_tiles,
     "[param unit] is a [GridwendUnit].\n[param listed] is a list, each item a cell.\n[param "
     "options] is a [GridwendTurnOptions]."},
    {"GridwendTurnSearch",
     "attack_tiles_where(unit: Variant, can_attack: Callable, options: Variant = null) -> "
     "Array[GridwendTurnStep]",
     gridwend_turn_search_attack_tiles_where,
     "[param unit] is a [GridwendUnit].\n[param options] is a [GridwendTurnOptions]."},
    {"GridwendTurnSearch",
     "walk(unit: Variant, plan: Variant, options: Variant = null) -> Dictionary",
     gridwend_turn_search_walk,
     "[param unit] is a [GridwendUnit].\n[param plan] is a list, each item a "
     "[GridwendTurnStep].\n[param options] is a [GridwendTurnOptions].\nThe result has `outcome`, "
     "a [GridwendWalkOutcome]; `steps`, a list, each item a [GridwendTurnStep]."},
    {"GridwendTurnSearch", "explore(unit: Variant, options: Variant = null) -> Error",
     gridwend_turn_search_explore,
     "Begin a search whose tiles `read_tiles` takes, in order of cost.\n[param unit] is a "
     "[GridwendUnit].\n[param options] is a [GridwendTurnOptions]."},
    {"GridwendTurnSearch", "read_tiles(count: int = 1) -> Array[GridwendTurnStep]",
     gridwend_turn_search_read_tiles,
     "Take up to `count` more tiles; fewer means that there are no more. It cannot count."},
    {"GridwendTurnSearch", "read_slice(budget: Variant = null) -> bool",
     gridwend_turn_search_read_slice,
     "Find the tiles of about so much more work, for `slice`. True once there are no more.\n[param "
     "budget] is an int or null."},
    {"GridwendTurnSearch", "slice() -> Array[GridwendTurnStep]", gridwend_turn_search_slice,
     "The tiles that `read_slice` last found."},
    {"GridwendTurnSearch", "resume(budget: Variant = null) -> Error", gridwend_turn_search_resume,
     "Go on with a `path` that spent its budget.\n[param budget] is an int or null."},
    {"GridwendTurnSearch", "resume_where(wanted: Callable, budget: Variant = null) -> Error",
     gridwend_turn_search_resume_where,
     "Go on with a `path_where`.\n[param budget] is an int or null."},
    {"GridwendTurnSearch", "last_path() -> Dictionary", gridwend_turn_search_last_path,
     "The answer of the last `path` or `resume`, with its status.\nThe result has `outcome`, a "
     "[GridwendWalkOutcome]; `steps`, a list, each item a [GridwendTurnStep]."},
    {"GridwendTurnSearch", "path_to(cell: Variant) -> Array[GridwendTurnStep]",
     gridwend_turn_search_path_to,
     "To a tile that the last query reported. It fails if that query is out of date.\n[param cell] "
     "is a cell."},
    {"GridwendTurnSearch", "path_status(cell: Variant) -> Gridwend.TurnStatus",
     gridwend_turn_search_path_status, "The status of that path.\n[param cell] is a cell."},
    {"GridwendTurnSearch", "outline(stops_only: bool = false) -> Array[GridwendBorder]",
     gridwend_turn_search_outline, "The rim of the tiles that the last query reported."},
    {"GridwendTurnSearch", "status() -> Error", gridwend_turn_search_status,
     "Fail, with the cause, if `path_to` and `outline` have no current query to read."},
    {"GridwendTurnSearch", "get_work_done() -> int", gridwend_turn_search_work_done,
     "All the work that its queries have done.", "work_done"},
    {"GridwendCrowd", "static create(world: GridwendWorld) -> GridwendCrowd", gridwend_crowd_create,
     ""},
    {"GridwendCrowd", "set_options(options: Variant = null) -> Error", gridwend_crowd_set_options,
     "Change the options.\n[param options] is a [GridwendCrowdOptions]."},
    {"GridwendCrowd", "get_options() -> GridwendCrowdOptions", gridwend_crowd_options,
     "The options in force.", "options"},
    {"GridwendCrowd", "add(cell: Variant, agent: Variant = null, mover: int = 0) -> int",
     gridwend_crowd_add,
     "Add an agent on a free cell, and return its id.\n[param cell] is a cell.\n[param agent] is a "
     "[GridwendAgent]."},
    {"GridwendCrowd", "replace(id: int, agent: Variant = null) -> Error", gridwend_crowd_replace,
     "Set its priority, speed and team.\n[param agent] is a [GridwendAgent]."},
    {"GridwendCrowd", "set_layers(id: int, layers: Variant) -> Error", gridwend_crowd_set_layers,
     "Make it plan under these cost layers, and keep off the cells that they bar.\n[param layers] "
     "is a list, each item a [GridwendLayerWeight]."},
    {"GridwendCrowd", "layers(id: int) -> Array[GridwendLayerWeight]", gridwend_crowd_layers,
     "What `set_layers` has given it."},
    {"GridwendCrowd", "place(id: int, cell: Variant) -> Error", gridwend_crowd_place,
     "Make a move that the game has chosen.\n[param cell] is a cell."},
    {"GridwendCrowd", "withdraw(id: int) -> Error", gridwend_crowd_withdraw,
     "Free its cells until it is placed again."},
    {"GridwendCrowd", "remove(id: int) -> Error", gridwend_crowd_remove, "Remove an agent."},
    {"GridwendCrowd", "go_to(id: int, goal: Variant) -> Error", gridwend_crowd_go_to,
     "Send an agent to a cell, until its next order.\n[param goal] is a cell."},
    {"GridwendCrowd", "go_to_destination(id: int, goal: Variant) -> Error",
     gridwend_crowd_go_to_destination,
     "The same for any destination.\n[param goal] is a [GridwendTarget]."},
    {"GridwendCrowd", "go_next_to(id: int, target: Variant) -> Error", gridwend_crowd_go_next_to,
     "Send it to any cell beside `target`.\n[param target] is a cell."},
    {"GridwendCrowd", "hunt(id: int, target: int) -> Error", gridwend_crowd_hunt,
     "Send it to any cell beside another agent, wherever that goes."},
    {"GridwendCrowd", "follow(id: int, field: GridwendField) -> Error", gridwend_crowd_follow,
     "Send it down a field for its mover. The crowd keeps it alive, and the game up to date."},
    {"GridwendCrowd", "stop(id: int) -> Error", gridwend_crowd_stop, "End its order."},
    {"GridwendCrowd", "send_group(ids: Variant, goal: Variant) -> Error", gridwend_crowd_send_group,
     "March agents as a body to one place. They spread out round it, and all arrive.\n[param ids] "
     "is a list, each item an int.\n[param goal] is a [GridwendTarget]."},
    {"GridwendCrowd", "step(id: int = 0) -> Array[GridwendAgentMove]", gridwend_crowd_step,
     "Move everybody, or with an id that one agent."},
    {"GridwendCrowd", "advance(id: int = 0) -> Array", gridwend_crowd_advance,
     "As [method step], with only the `to` of each.\nThe result is a list, each item a cell."},
    {"GridwendCrowd", "agent(id: int) -> Dictionary", gridwend_crowd_agent,
     "The agent, and where it is.\nThe result has `agent`, a [GridwendAgent]; `cell`, a cell or "
     "null."},
    {"GridwendCrowd", "contains(id: int) -> bool", gridwend_crowd_contains,
     "Whether the id is still in use."},
    {"GridwendCrowd", "size() -> int", gridwend_crowd_size, "The number of agents."},
    {"GridwendCrowd", "get_agents() -> PackedInt64Array", gridwend_crowd_agents,
     "The ids of all agents, in the order of a step's results.", "agents"},
    {"GridwendCrowd", "mover(id: int) -> int", gridwend_crowd_mover,
     "Its mover, unless either has gone."},
    {"GridwendCrowd", "order(id: int) -> GridwendAgentOrder", gridwend_crowd_order,
     "Its order, if that still stands."},
    {"GridwendCrowd", "is_following(id: int) -> bool", gridwend_crowd_is_following,
     "Whether it follows a field. After loading, `follow` must give it the loaded one."},
    {"GridwendCrowd", "agent_at(cell: Variant) -> int", gridwend_crowd_agent_at,
     "The agent that covers the cell, if any.\n[param cell] is a cell."},
    {"GridwendCrowd", "get_work_done() -> int", gridwend_crowd_work_done,
     "All the work that steps with a budget have spent.", "work_done"},
    {"GridwendCrowd", "to_bytes() -> PackedByteArray", gridwend_crowd_to_bytes,
     "A save, which `from_bytes` loads."},
    {"GridwendCrowd", "static from_bytes(world: GridwendWorld, bytes: Variant) -> GridwendCrowd",
     gridwend_crowd_from_bytes, "Load a save, onto the world that was saved with it."},
    {"GridwendCrowd", "clone(world: GridwendWorld) -> GridwendCrowd", gridwend_crowd_clone,
     "A copy, on a copy of its world."},
    {"GridwendCrowd", "copy_from(other: GridwendCrowd) -> Error", gridwend_crowd_copy_from,
     "Come level with `other`, after the worlds have."},
    {"GridwendPursuit",
     "static create(world: GridwendWorld, options: Variant = null) -> GridwendPursuit",
     gridwend_pursuit_create, "A new chase.\n[param options] is a [GridwendPursuitOptions]."},
    {"GridwendPursuit",
     "static from_save(world: GridwendWorld, save: String, options: Variant = null) -> "
     "GridwendPursuit",
     gridwend_pursuit_from_save,
     "A chase that goes on from what `save` gave.\n[param options] is a [GridwendPursuitOptions]."},
    {"GridwendPursuit", "save() -> String", gridwend_pursuit_save, "The chase, as JSON."},
    {"GridwendPursuit", "restore(save: String) -> Error", gridwend_pursuit_restore,
     "Replace the chase, and set the hatches."},
    {"GridwendPursuit", "assign(other: GridwendPursuit) -> Error", gridwend_pursuit_assign,
     "Become a copy of `other`, with its ids: a rollback."},
    {"GridwendPursuit", "events() -> Array[GridwendChaseEvent]", gridwend_pursuit_events,
     "What happened in the last step, in order."},
    {"GridwendPursuit", "clone() -> GridwendPursuit", gridwend_pursuit_clone,
     "A copy with the same world and ids, which goes on as this would."},
    {"GridwendPursuit", "to_bytes() -> PackedByteArray", gridwend_pursuit_to_bytes,
     "A save, which `from_bytes` loads."},
    {"GridwendPursuit",
     "static from_bytes(world: GridwendWorld, bytes: Variant) -> GridwendPursuit",
     gridwend_pursuit_from_bytes, "Load a save, onto the world that was saved with it."},
    {"GridwendPursuit", "clone_onto(world: GridwendWorld) -> GridwendPursuit",
     gridwend_pursuit_clone_onto, "A copy, on a copy of its world."},
    {"GridwendPursuit", "copy_from(other: GridwendPursuit) -> Error", gridwend_pursuit_copy_from,
     "Come level with `other`, after the worlds have."},
    {"GridwendPursuit", "get_options() -> GridwendPursuitOptions", gridwend_pursuit_options,
     "The options that it was made with.", "options"},
    {"GridwendPursuit", "move_party(to: Variant, by: int = 0) -> Error",
     gridwend_pursuit_move_party,
     "Put the party on a cell. On a change of floor, `by` is the way that it took.\n[param to] is "
     "a cell."},
    {"GridwendPursuit", "get_party() -> Variant", gridwend_pursuit_party,
     "Where the party is, once it has been placed.\nThe result is a cell or null.", "party"},
    {"GridwendPursuit", "add(hunter: Variant) -> int", gridwend_pursuit_add,
     "Add a hunter, and return its id.\n[param hunter] is a [GridwendHunter]."},
    {"GridwendPursuit", "move(hunter: int, to: Variant) -> Error", gridwend_pursuit_move,
     "Report where the game has put a hunter.\n[param to] is a cell."},
    {"GridwendPursuit", "remove(hunter: int) -> Error", gridwend_pursuit_remove,
     "Remove a hunter, wherever it is."},
    {"GridwendPursuit", "hunt(hunter: int) -> Error", gridwend_pursuit_hunt,
     "Set it on the party."},
    {"GridwendPursuit", "go_home(hunter: int) -> Error", gridwend_pursuit_go_home, "Send it home."},
    {"GridwendPursuit", "lie_in_wait(hunter: int, vent: int) -> Error",
     gridwend_pursuit_lie_in_wait, "Put it into a ceiling vent, to drop when the party is below."},
    {"GridwendPursuit", "follow(hunter: int, field: GridwendField) -> Error",
     gridwend_pursuit_follow,
     "Send it down a field for its mover. The chase keeps it alive, and the game up to date."},
    {"GridwendPursuit", "contains(id: int) -> bool", gridwend_pursuit_contains,
     "Whether the id is still in use."},
    {"GridwendPursuit", "hunter_at(cell: Variant) -> int", gridwend_pursuit_hunter_at,
     "The hunter that covers the cell, if any.\n[param cell] is a cell."},
    {"GridwendPursuit", "get_time() -> int", gridwend_pursuit_time, "In milliseconds.", "time"},
    {"GridwendPursuit", "orders() -> Array[GridwendHunterOrder]", gridwend_pursuit_orders,
     "What each hunter is doing, or what the game should do with it."},
    {"GridwendPursuit", "cells() -> Array", gridwend_pursuit_cells,
     "As [method orders], with only the `cell` of each.\nThe result is a list, each item a cell."},
    {"GridwendPursuit", "order(hunter: int) -> GridwendHunterOrder", gridwend_pursuit_order,
     "One of `orders`."},
    {"GridwendPursuit", "hunter(hunter: int) -> GridwendHunter", gridwend_pursuit_hunter,
     "The hunter, as `add` would take it now."},
    {"GridwendPursuit", "call_car(lift: int, floor: int) -> bool", gridwend_pursuit_call_car,
     "Call the car. False if it refuses."},
    {"GridwendPursuit", "enter_car(lift: int) -> bool", gridwend_pursuit_enter_car,
     "The party steps in. False if it cannot."},
    {"GridwendPursuit", "press(lift: int, floor: int) -> bool", gridwend_pursuit_press,
     "The party presses a button in the car. False while monsters ride."},
    {"GridwendPursuit", "set_obstructed(lift: int, obstructed: bool) -> Error",
     gridwend_pursuit_set_obstructed,
     "Report a body in the shaft that the chase does not know of."},
    {"GridwendPursuit", "is_obstructed(lift: int) -> bool", gridwend_pursuit_is_obstructed,
     "What `set_obstructed` last said."},
    {"GridwendPursuit", "car(lift: int) -> GridwendCar", gridwend_pursuit_car,
     "Where the car is, and what it is doing."},
    {"GridwendPursuit", "riders(lift: int) -> PackedInt64Array", gridwend_pursuit_riders,
     "The hunters in the car, from its back to its door."},
    {"GridwendMapFile", "world() -> GridwendWorld", gridwend_map_file_world,
     "A new handle on the map's one world."},
    {"GridwendMapFile", "get_format() -> String", gridwend_map_file_format, "", "format"},
    {"GridwendMapFile", "get_wall_rule() -> String", gridwend_map_file_wall_rule, "", "wall_rule"},
    {"GridwendMapFile", "get_layers() -> Array[GridwendMapLayer]", gridwend_map_file_layers,
     "The tile or IntGrid layers.", "layers"},
    {"GridwendMapFile", "get_places() -> Array[GridwendPlace]", gridwend_map_file_places,
     "Named glyphs, objects and entities.", "places"},
    {"GridwendMapFile", "get_floor_names() -> Array[String]", gridwend_map_file_floor_names,
     "The storeys of Tiled, or the depths or levels of LDtk.", "floor_names"},
    {"GridwendMapFile", "find(name: String) -> Array", gridwend_map_file_find,
     "The cells of the places with this name, or else this class.\nThe result is a list, each item "
     "a cell."},
    {"Gridwend", "static load_map(path: String, options: Variant = null) -> GridwendWorld",
     gridwend_load_map,
     "`read_map`, for only the world.\n[param options] is a [GridwendMapOptions]."},
    {"Gridwend",
     "static read_map(path: String, bytes: Variant = null, options: Variant = null) -> "
     "GridwendMapFile",
     gridwend_read_map,
     "Read `size` bytes, which messages call `path`; with no `bytes`, the file at `path`.\n[param "
     "options] is a [GridwendMapOptions]."},
    {"Gridwend",
     "static check_level(map: GridwendMapFile, from: Variant, options: Variant = null) -> "
     "Array[GridwendFinding]",
     gridwend_check_level,
     "What is wrong with a level for a mover that starts on any of the cells. A sound one has "
     "nothing.\n[param from] is a list, each item a cell.\n[param options] is a "
     "[GridwendCheckOptions]."},
    {"Gridwend", "static read_points(path: String, options: Variant = null) -> GridwendPointsFile",
     gridwend_read_points,
     "Read a table of points.\n[param options] is a [GridwendPointsOptions]."},
    {"Gridwend",
     "static parse_points(text: Variant, name: String = \"the points\", options: Variant = null) "
     "-> GridwendPointsFile",
     gridwend_parse_points,
     "Read a table of points from memory. Errors call the text `name`.\n[param options] is a "
     "[GridwendPointsOptions]."},
    {"Gridwend",
     "static read_scenario(path: String, max_file_bytes: int = 1073741824) -> GridwendScenario",
     gridwend_read_scenario, "Read the queries of a Moving AI .scen file."},
    {"Gridwend", "static parse_scenario(text: Variant, path: String) -> GridwendScenario",
     gridwend_parse_scenario,
     "Read a Moving AI scenario from memory, as if the text were the file at `path`."},
    {"Gridwend", "static check_scenario(scenario: Variant, world: GridwendWorld) -> Error",
     gridwend_check_scenario,
     "Fail at the first line that is for a map of another size, or has an end off the map.\n[param "
     "scenario] is a [GridwendScenario]."},
    {"GridwendTurnScene", "get_name() -> String", gridwend_turn_scene_name, "The scene's own name.",
     "name"},
    {"GridwendTurnScene", "get_unit() -> GridwendUnit", gridwend_turn_scene_unit,
     "The unit that moves.", "unit"},
    {"GridwendTurnScene", "get_options() -> GridwendTurnOptions", gridwend_turn_scene_options,
     "The state of play, with no layers.", "options"},
    {"GridwendTurnScene", "copy_world() -> GridwendWorld", gridwend_turn_scene_copy_world,
     "A copy of its world, which is all plain floor."},
    {"GridwendTurnScene", "copy_layers(world: GridwendWorld) -> GridwendTurnLayers",
     gridwend_turn_scene_copy_layers, "Its prices and marks, on a `copy_world`."},
    {"Gridwend",
     "static read_turn_scene(path: String, options: Variant = null) -> GridwendTurnScene",
     gridwend_read_turn_scene,
     "Read a JSON scene.\n[param options] is a [GridwendTurnSceneOptions]."},
    {"Gridwend", "static parse_turn_scene(text: Variant) -> GridwendTurnScene",
     gridwend_parse_turn_scene, "Read a JSON scene from memory."},
    {"GridwendChaseScene", "advance() -> Error", gridwend_chase_scene_advance,
     "Play the script and the chase for one tick, for its events."},
    {"GridwendChaseScene", "events() -> Array[GridwendChaseEvent]", gridwend_chase_scene_events,
     "What happened in the last tick, in order."},
    {"GridwendChaseScene", "get_is_over() -> bool", gridwend_chase_scene_is_over,
     "Whether the scene has ended.", "is_over"},
    {"GridwendChaseScene", "get_name() -> String", gridwend_chase_scene_name,
     "The scene's own name.", "name"},
    {"GridwendChaseScene", "get_hunter_names() -> Array[String]", gridwend_chase_scene_hunter_names,
     "The hunters' names, by tag.", "hunter_names"},
    {"GridwendChaseScene", "get_party() -> Variant", gridwend_chase_scene_party,
     "Where it is.\nThe result is a cell or null.", "party"},
    {"GridwendChaseScene", "get_orders() -> Array[GridwendHunterOrder]",
     gridwend_chase_scene_orders, "What each hunter is doing.", "orders"},
    {"GridwendChaseScene", "copy_world() -> GridwendWorld", gridwend_chase_scene_copy_world,
     "A copy of the world as it is now."},
    {"GridwendChaseScene", "save() -> String", gridwend_chase_scene_save,
     "The chase as it is now, which a `Pursuit` on `copy_world()` can go on from."},
    {"Gridwend",
     "static read_chase_scene(path: String, options: Variant = null) -> GridwendChaseScene",
     gridwend_read_chase_scene,
     "Read a JSON scene.\n[param options] is a [GridwendChaseFileOptions]."},
    {"Gridwend", "static parse_chase_scene(text: Variant) -> GridwendChaseScene",
     gridwend_parse_chase_scene, "Read a JSON scene from memory."},
    {"Gridwend", "static write_chase_save(path: String, save: String) -> Error",
     gridwend_write_chase_save,
     "An earlier file is replaced only once the new one has been written."},
    {"Gridwend", "static read_chase_save(path: String, options: Variant = null) -> String",
     gridwend_read_chase_save,
     "A file that is cut, corrupted or too new is refused.\n[param options] is a "
     "[GridwendChaseFileOptions]."},
};

void declare_library(Class& library) {
  library.constants.push_back(
      {"", "FORBIDDEN", -1,
       "In a mover's `tiles`, and as a price or a reserve: it cannot be entered."});
  library.constants.push_back(
      {"", "NO_REGION", -1, "In an array of labels: the mover cannot stand there."});
  library.constants.push_back(
      {"", "FULL_PROGRESS", 1000, "The `progress` of a move that is over."});
  library.enumeration("ErrorCode", "error_code",
                      "out_of_bounds,stale_id,too_large,overflow,invalid_argument,bad_format,file_"
                      "error,out_of_memory",
                      "");
  library.enumeration(
      "Layout", "layout",
      "square,hex_odd_r,hex_even_r,hex_odd_q,hex_even_q,hex_axial,hex_doubled_odd,hex_doubled_even,"
      "staggered_odd_r,staggered_even_r,staggered_odd_q,staggered_even_q",
      "How coordinates map to cells: odd or even rows (r) or columns (q) are pushed along.");
  library.enumeration("Neighbourhood", "neighbourhood", "four,eight", "");
  library.enumeration(
      "Corners", "corners", "never,one,always",
      "When a diagonal step may pass the corner of a wall: never, past one, or between two.");
  library.enumeration("Wrap", "wrap", "none,x,y,xy", "");
  library.enumeration("Lean", "lean", "right,left",
                      "The side that a line takes where it runs exactly between two cells.");
  library.enumeration("Shape", "shape", "ring,spiral,range", "");
  library.enumeration("Metric", "metric", "euclidean,chebyshev,manhattan,hex", "");
  library.enumeration("Edge", "edge", "open,wall,one_way",
                      "The side that two cells share. A one-way edge leads from the first cell "
                      "named to the second.");
  library.enumeration("Opacity", "opacity", "usual,clear,opaque", "");
  library.enumeration("WayKind", "way_kind", "stairs,pit,portal,ladder,spiral,duct,vent,lift", "");
  library.enumeration("Cover", "cover", "none,open,shut", "A way's hatch or grate.");
  library.enumeration("Fit", "fit", "no,crouched,upright", "");
  library.enumeration(
      "Measure", "measure", "moves,straight",
      "By moves, which gives a square, a diamond or a hexagon; or straight, which gives a circle.");
  library.enumeration(
      "Flow", "flow", "towards,outward",
      "The cost of getting from each cell towards a goal, or outward from a goal to each cell.");
  library.enumeration("Waypoints", "waypoints", "none,bends,any_angle", "");
  library.enumeration("PathStatus", "path_status", "found,closest,unreachable,budget_spent", "");
  library.enumeration("PathReason", "path_reason",
                      "none,goal_blocked,no_route,over_limit,budget_spent,unloaded",
                      "Why the goal was not reached.");
  library.enumeration("DestinationKind", "destination_kind", "cell,any_of,next_to,within", "");
  library.enumeration("Shortfall", "shortfall", "forgiven,refused",
                      "What happens to a step that costs more than the unit has left.");
  library.enumeration("ZoneRule", "zone_rule", "off,bars_crossing,ends_on_entry,ends_on_crossing",
                      "What a zone of control does.");
  library.enumeration(
      "Attack", "attack", "by_price,needs_moves,after_move",
      "When a unit may attack: as `attack_price` says, only with moves left, or after any move.");
  library.enumeration(
      "Approach", "approach", "onto,cover,beside",
      "A unit has reached a goal when it is on it, covers it with any cell, or is beside it.");
  library.enumeration("Guess", "guess", "dearest,whole_move,impassable",
                      "What a step into an unknown tile is taken to cost.");
  library.enumeration("Behaviour", "behaviour",
                      "normal,dont_enter,dont_leave,dont_stop,entry_ends_turn,stop_ends_turn", "");
  library.enumeration("Zone", "zone", "free,controlled,occupied", "");
  library.enumeration("Side", "side", "friendly,enemy", "");
  library.enumeration(
      "TurnStatus", "turn_status",
      "found,unreachable,out_of_moves,obstructed,budget_spent,out_of_date,not_searched", "");
  library.enumeration("TurnLayer", "turn_layer",
                      "price,extra_cost,reserve,behaviour,zone,dangerous,unknown,unseen", "");
  library.enumeration("Game", "game", "freeciv,wesnoth,civilization5,fire_emblem", "");
  library.enumeration("AgentStatus", "agent_status",
                      "idle,moved,arrived,gave_way,resting,waiting,blocked,planning,at_way,no_"
                      "route,too_far,in_wall,off_map",
                      "");
  library.enumeration("OrderKind", "order_kind", "none,go_to,hunt,follow,group", "");
  library.enumeration("Aim", "aim", "resting,hunting,going_home,ambushing,stranded,following", "");
  library.enumeration("Activity", "activity", "standing,walking,balked,waiting,inside,held,riding",
                      "");
  library.enumeration("ChaseEventKind", "chase_event_kind",
                      "called,boarded,departed,entered,emerged,gave_up,home,stranded", "");
  library.enumeration("CarPhase", "car_phase", "open,closing,moving,opening", "");
  library.enumeration("FindingKind", "finding_kind",
                      "blocked_start,unreachable_place,unreachable_area,trap,narrow_gap", "");
  library.enumeration("DecimalMark", "decimal_mark", "detect,point,comma", "");
  declare_handle(spatial_index_type);
  declare_handle(kd_tree_type);
  declare_handle(quadtree_type);
  declare_handle(world_type);
  declare_handle(cost_layer_type);
  declare_handle(region_map_type);
  declare_handle(sight_type);
  declare_handle(field_type);
  declare_handle(hunts_type);
  declare_handle(scout_type);
  declare_handle(path_type);
  declare_handle(landmarks_type);
  declare_handle(hierarchy_type);
  declare_handle(goal_set_type);
  declare_handle(finder_type);
  declare_handle(turn_layers_type);
  declare_handle(turn_search_type);
  declare_handle(crowd_type);
  declare_handle(pursuit_type);
  declare_handle(map_file_type);
  declare_handle(turn_scene_type);
  declare_handle(chase_scene_type);
  declare_record(grid_record);
  declare_record(tile_shape_record);
  declare_record(filter_record);
  declare_record(hit_record);
  declare_record(pair_record);
  declare_record(index_cell_record);
  declare_record(space_record);
  declare_record(object_record);
  declare_record(terrain_cost_record);
  declare_record(body_record);
  declare_record(climbing_record);
  declare_record(layer_weight_record);
  declare_record(mover_record);
  declare_record(world_limits_record);
  declare_record(measures_record);
  declare_record(world_options_record);
  declare_record(terrain_edit_record);
  declare_record(edge_edit_record);
  declare_record(side_cost_record);
  declare_record(way_record);
  declare_record(lift_record);
  declare_record(cell_info_record);
  declare_record(passage_record);
  declare_record(surcharge_record);
  declare_record(region_record);
  declare_record(sight_options_record);
  declare_record(vantage_options_record);
  declare_record(desire_record);
  declare_record(goal_record);
  declare_record(overlay_record);
  declare_record(field_options_record);
  declare_record(flee_options_record);
  declare_record(hunt_options_record);
  declare_record(hunt_counters_record);
  declare_record(object_reached_record);
  declare_record(goal_set_options_record);
  declare_record(route_query_record);
  declare_record(path_options_record);
  declare_record(turn_rules_record);
  declare_record(terrain_rules_record);
  declare_record(unit_record);
  declare_record(occupant_record);
  declare_record(tile_rules_record);
  declare_record(turn_options_record);
  declare_record(turn_step_record);
  declare_record(threat_record);
  declare_record(strike_record);
  declare_record(walk_outcome_record);
  declare_record(border_record);
  declare_record(crowd_options_record);
  declare_record(agent_record);
  declare_record(target_record);
  declare_record(agent_move_record);
  declare_record(agent_order_record);
  declare_record(pursuit_options_record);
  declare_record(chase_event_record);
  declare_record(hunter_record);
  declare_record(hunter_order_record);
  declare_record(car_record);
  declare_record(map_layer_record);
  declare_record(place_record);
  declare_record(glyph_record);
  declare_record(map_rule_record);
  declare_record(load_limits_record);
  declare_record(property_rule_record);
  declare_record(map_options_record);
  declare_record(check_options_record);
  declare_record(finding_record);
  declare_record(points_options_record);
  declare_record(points_file_record);
  declare_record(scenario_query_record);
  declare_record(scenario_record);
  declare_record(turn_scene_options_record);
  declare_record(chase_file_options_record);
  declare_methods(methods);
}

}  // namespace gridwend::godot
