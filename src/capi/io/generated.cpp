// This file is generated from api/ by scripts/generate. Do not edit it.
#include "capi/io/generated.hpp"

#include "capi/io/helpers.hpp"

namespace gridwend::capi {

void read([[maybe_unused]] Call& call, const gw_glyph& from, Glyph& to, const char*) {
  read(call, from.text, to.text, "text");
  read(call, from.terrain, to.terrain, "terrain");
  read(call, from.place, to.place, "place");
}

void write([[maybe_unused]] Call& call, const Glyph& from, gw_glyph& to) {
  to = {};
  write(call, from.text, to.text);
  write(call, from.terrain, to.terrain);
  write(call, from.place, to.place);
}

void read([[maybe_unused]] Call& call, const gw_map_rule& from, MapRule& to, const char*) {
  read(call, from.pick, to.pick, "pick");
  read(call, from.terrain, to.terrain, "terrain");
}

void write([[maybe_unused]] Call& call, const MapRule& from, gw_map_rule& to) {
  to = {};
  write(call, from.pick, to.pick);
  write(call, from.terrain, to.terrain);
}

void read([[maybe_unused]] Call& call, const gw_property_rule& from, PropertyRule& to,
          const char*) {
  read(call, from.property, to.property, "property");
  read(call, from.meaning, to.meaning, "meaning");
}

void write([[maybe_unused]] Call& call, const PropertyRule& from, gw_property_rule& to) {
  to = {};
  write(call, from.property, to.property);
  write(call, from.meaning, to.meaning);
}

void read([[maybe_unused]] Call& call, const gw_load_limits& from, LoadLimits& to, const char*) {
  read(call, from.max_load_bytes, to.max_load_bytes, "max_load_bytes");
  read(call, from.max_files, to.max_files, "max_files");
  read(call, from.max_decoded_cells, to.max_decoded_cells, "max_decoded_cells");
  read(call, from.max_values, to.max_values, "max_values");
  read(call, from.max_layers, to.max_layers, "max_layers");
  read(call, from.max_levels, to.max_levels, "max_levels");
  read(call, from.max_nesting, to.max_nesting, "max_nesting");
  read(call, from.max_markup_depth, to.max_markup_depth, "max_markup_depth");
  read(call, from.max_reference_depth, to.max_reference_depth, "max_reference_depth");
}

void write([[maybe_unused]] Call& call, const LoadLimits& from, gw_load_limits& to) {
  to = {};
  write(call, from.max_load_bytes, to.max_load_bytes);
  write(call, from.max_files, to.max_files);
  write(call, from.max_decoded_cells, to.max_decoded_cells);
  write(call, from.max_values, to.max_values);
  write(call, from.max_layers, to.max_layers);
  write(call, from.max_levels, to.max_levels);
  write(call, from.max_nesting, to.max_nesting);
  write(call, from.max_markup_depth, to.max_markup_depth);
  write(call, from.max_reference_depth, to.max_reference_depth);
}

static_assert(offsetof(gw_load_limits, max_load_bytes) == offsetof(LoadLimits, max_load_bytes));
static_assert(offsetof(gw_load_limits, max_files) == offsetof(LoadLimits, max_files));
static_assert(offsetof(gw_load_limits, max_decoded_cells) ==
              offsetof(LoadLimits, max_decoded_cells));
static_assert(offsetof(gw_load_limits, max_values) == offsetof(LoadLimits, max_values));
static_assert(offsetof(gw_load_limits, max_layers) == offsetof(LoadLimits, max_layers));
static_assert(offsetof(gw_load_limits, max_levels) == offsetof(LoadLimits, max_levels));
static_assert(offsetof(gw_load_limits, max_nesting) == offsetof(LoadLimits, max_nesting));
static_assert(offsetof(gw_load_limits, max_markup_depth) == offsetof(LoadLimits, max_markup_depth));
static_assert(offsetof(gw_load_limits, max_reference_depth) ==
              offsetof(LoadLimits, max_reference_depth));
void read([[maybe_unused]] Call& call, const gw_map_options& from, MapOptions& to, const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.max_file_bytes, "gw_map_options", "max_file_bytes");
    refuse_if_zero(call, from.cost_scale, "gw_map_options", "cost_scale");
    refuse_if_zero(call, from.stair_steps, "gw_map_options", "stair_steps");
    refuse_if_zero(call, from.guess, "gw_map_options", "guess");
    refuse_if_zero(call, from.require_walls, "gw_map_options", "require_walls");
    refuse_if_zero(call, from.discover, "gw_map_options", "discover");
    refuse_if_zero(call, from.csv_labels, "gw_map_options", "csv_labels");
  }
  read_pointer(call, from.grid, to.grid);
  read_pointer(call, from.mover, to.mover);
  read_list(call, from.legend, from.legend_count, to.legend, "legend");
  read(call, from.stair_steps, to.stair_steps, "stair_steps");
  read_list(call, from.rules, from.rule_count, to.rules, "rules");
  read(call, from.guess, to.guess, "guess");
  read(call, from.require_walls, to.require_walls, "require_walls");
  read(call, from.cost_property, to.cost_property, "cost_property");
  read(call, from.cost_scale, to.cost_scale, "cost_scale");
  read(call, from.project, to.project, "project");
  read(call, from.world, to.world, "world");
  read(call, from.level, to.level, "level");
  read_callback(from.reader, from.user, to.reader);
  read(call, from.root, to.root, "root");
  read(call, from.limits, to.limits, "limits");
  read(call, from.load_limits, to.load_limits, "load_limits");
  read(call, from.max_file_bytes, to.max_file_bytes, "max_file_bytes");
  read_list(call, from.properties, from.property_count, to.properties, "properties");
  read(call, from.rules_file, to.rules_file, "rules_file");
  read(call, from.discover, to.discover, "discover");
  read(call, from.csv_labels, to.csv_labels, "csv_labels");
  read(call, from.own_cell_only, to.own_cell_only, "own_cell_only");
}

void write([[maybe_unused]] Call& call, const MapOptions& from, gw_map_options& to) {
  to = {};
  to.has_defaults = 1;
  write_pointer(call, from.grid, to.grid);
  write_pointer(call, from.mover, to.mover);
  write(call, from.legend, to.legend, to.legend_count);
  write(call, from.stair_steps, to.stair_steps);
  write(call, from.rules, to.rules, to.rule_count);
  write(call, from.guess, to.guess);
  write(call, from.require_walls, to.require_walls);
  write(call, from.cost_property, to.cost_property);
  write(call, from.cost_scale, to.cost_scale);
  write(call, from.project, to.project);
  write(call, from.world, to.world);
  write(call, from.level, to.level);
  write(call, from.root, to.root);
  write(call, from.limits, to.limits);
  write(call, from.load_limits, to.load_limits);
  write(call, from.max_file_bytes, to.max_file_bytes);
  write(call, from.properties, to.properties, to.property_count);
  write(call, from.rules_file, to.rules_file);
  write(call, from.discover, to.discover);
  write(call, from.csv_labels, to.csv_labels);
  write(call, from.own_cell_only, to.own_cell_only);
}

void read([[maybe_unused]] Call& call, const gw_map_layer& from, MapLayer& to, const char*) {
  read(call, from.name, to.name, "name");
  read(call, from.cells, to.cells, "cells");
  read(call, from.level, to.level, "level");
}

void write([[maybe_unused]] Call& call, const MapLayer& from, gw_map_layer& to) {
  to = {};
  write(call, from.name, to.name);
  write(call, from.cells, to.cells);
  write(call, from.level, to.level);
}

void read([[maybe_unused]] Call& call, const gw_place& from, Place& to, const char*) {
  read(call, from.name, to.name, "name");
  read(call, from.cell, to.cell, "cell");
  read(call, from.class_name, to.class_name, "class_name");
}

void write([[maybe_unused]] Call& call, const Place& from, gw_place& to) {
  to = {};
  write(call, from.name, to.name);
  write(call, from.cell, to.cell);
  write(call, from.class_name, to.class_name);
}

void read([[maybe_unused]] Call& call, const gw_finding& from, Finding& to, const char*) {
  read(call, from.kind, to.kind, "kind");
  read_list(call, from.cells, from.cell_count, to.cells, "cells");
  read(call, from.name, to.name, "name");
}

void write([[maybe_unused]] Call& call, const Finding& from, gw_finding& to) {
  to = {};
  write(call, from.kind, to.kind);
  write(call, from.cells, to.cells, to.cell_count);
  write(call, from.name, to.name);
}

void read([[maybe_unused]] Call& call, const gw_check_options& from, CheckOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.min_area, "gw_check_options", "min_area");
  }
  read_pointer(call, from.mover, to.mover);
  read(call, from.min_area, to.min_area, "min_area");
  read_list(call, from.ignore, from.ignore_count, to.ignore, "ignore");
}

void write([[maybe_unused]] Call& call, const CheckOptions& from, gw_check_options& to) {
  to = {};
  to.has_defaults = 1;
  write_pointer(call, from.mover, to.mover);
  write(call, from.min_area, to.min_area);
  write(call, from.ignore, to.ignore, to.ignore_count);
}

void read([[maybe_unused]] Call& call, const gw_points_options& from, PointsOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.max_file_bytes, "gw_points_options", "max_file_bytes");
    refuse_if_zero(call, from.max_points, "gw_points_options", "max_points");
  }
  read(call, from.x_column, to.x_column, "x_column");
  read(call, from.y_column, to.y_column, "y_column");
  read(call, from.decimal, to.decimal, "decimal");
  read(call, from.max_file_bytes, to.max_file_bytes, "max_file_bytes");
  read(call, from.max_points, to.max_points, "max_points");
}

void write([[maybe_unused]] Call& call, const PointsOptions& from, gw_points_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.x_column, to.x_column);
  write(call, from.y_column, to.y_column);
  write(call, from.decimal, to.decimal);
  write(call, from.max_file_bytes, to.max_file_bytes);
  write(call, from.max_points, to.max_points);
}

void read([[maybe_unused]] Call& call, const gw_points_file& from, PointsFile& to, const char*) {
  read_list(call, from.points, from.point_count, to.points, "points");
  read_list(call, from.floors, from.floor_count, to.floors, "floors");
  read_list(call, from.names, from.name_count, to.names, "names");
}

void write([[maybe_unused]] Call& call, const PointsFile& from, gw_points_file& to) {
  to = {};
  write(call, from.points, to.points, to.point_count);
  write(call, from.floors, to.floors, to.floor_count);
  write(call, from.names, to.names, to.name_count);
}

void read([[maybe_unused]] Call& call, const gw_scenario_query& from, ScenarioQuery& to,
          const char*) {
  read(call, from.from, to.from, "from");
  read(call, from.to, to.to, "to");
  read(call, from.length, to.length, "length");
  read(call, from.map_bounds, to.map_bounds, "map_bounds");
  read(call, from.line, to.line, "line");
}

void write([[maybe_unused]] Call& call, const ScenarioQuery& from, gw_scenario_query& to) {
  to = {};
  write(call, from.from, to.from);
  write(call, from.to, to.to);
  write(call, from.length, to.length);
  write(call, from.map_bounds, to.map_bounds);
  write(call, from.line, to.line);
}

static_assert(offsetof(gw_scenario_query, from) == offsetof(ScenarioQuery, from));
static_assert(offsetof(gw_scenario_query, to) == offsetof(ScenarioQuery, to));
static_assert(offsetof(gw_scenario_query, length) == offsetof(ScenarioQuery, length));
static_assert(offsetof(gw_scenario_query, map_bounds) == offsetof(ScenarioQuery, map_bounds));
static_assert(offsetof(gw_scenario_query, line) == offsetof(ScenarioQuery, line));
void read([[maybe_unused]] Call& call, const gw_scenario& from, Scenario& to, const char*) {
  read(call, from.name, to.name, "name");
  read(call, from.map, to.map, "map");
  read_list(call, from.queries, from.query_count, to.queries, "queries");
}

void write([[maybe_unused]] Call& call, const Scenario& from, gw_scenario& to) {
  to = {};
  write(call, from.name, to.name);
  write(call, from.map, to.map);
  write(call, from.queries, to.queries, to.query_count);
}

void read([[maybe_unused]] Call& call, const gw_chase_file_options& from, ChaseFileOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.max_file_bytes, "gw_chase_file_options", "max_file_bytes");
  }
  read(call, from.max_file_bytes, to.max_file_bytes, "max_file_bytes");
}

void write([[maybe_unused]] Call& call, const ChaseFileOptions& from, gw_chase_file_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.max_file_bytes, to.max_file_bytes);
}

void read([[maybe_unused]] Call& call, const gw_turn_scene_options& from, TurnSceneOptions& to,
          const char*) {
  if (from.has_defaults == 0) {
    refuse_if_zero(call, from.max_file_bytes, "gw_turn_scene_options", "max_file_bytes");
  }
  read(call, from.max_file_bytes, to.max_file_bytes, "max_file_bytes");
}

void write([[maybe_unused]] Call& call, const TurnSceneOptions& from, gw_turn_scene_options& to) {
  to = {};
  to.has_defaults = 1;
  write(call, from.max_file_bytes, to.max_file_bytes);
}

}  // namespace gridwend::capi

using namespace gridwend;
using namespace gridwend::capi;

void gw_glyph_defaults(gw_glyph* value) { write_defaults<Glyph>(value); }

void gw_map_rule_defaults(gw_map_rule* value) { write_defaults<MapRule>(value); }

void gw_load_limits_defaults(gw_load_limits* value) { write_defaults<LoadLimits>(value); }

void gw_map_options_defaults(gw_map_options* value) { write_defaults<MapOptions>(value); }

void gw_map_free(gw_map* handle) { release(handle); }

void gw_check_options_defaults(gw_check_options* value) { write_defaults<CheckOptions>(value); }

void gw_points_options_defaults(gw_points_options* value) { write_defaults<PointsOptions>(value); }

void gw_chase_file_options_defaults(gw_chase_file_options* value) {
  write_defaults<ChaseFileOptions>(value);
}

void gw_turn_scene_options_defaults(gw_turn_scene_options* value) {
  write_defaults<TurnSceneOptions>(value);
}

void gw_turn_scene_free(gw_turn_scene* handle) { release(handle); }

void gw_chase_scene_free(gw_chase_scene* handle) { release(handle); }

gw_status gw_pursuit_from_save(gw_world* c_world, const char* c_save,
                               const gw_pursuit_options* c_options, gw_pursuit** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_save, "save")) return;
    std::string save{};
    read(call, c_save, save, "save");
    PursuitOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(taken1, parse_chase_save(save));
    GW_TAKE(answer, Pursuit::from_save(world, handed_on(taken1), options));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_pursuit_save(const gw_pursuit* c_pursuit, char* c_out, size_t c_capacity,
                          size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, format_chase_save(self.save()));
    results.fill(answer);
  });
}

gw_status gw_pursuit_restore(gw_pursuit* c_pursuit, const char* c_save) {
  return guarded([&](Call& call) {
    if (call.lacks(c_pursuit, "pursuit")) return;
    auto& handle = *c_pursuit;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_save, "save")) return;
    std::string save{};
    read(call, c_save, save, "save");
    if (call.has_failed()) return;
    GW_TAKE(taken1, parse_chase_save(save));
    if (call.refuses(outcome_of([&] { return self.restore(handed_on(taken1)); }))) return;
  });
}

gw_status gw_map_get_info(const gw_map* c_map, gw_map_info* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, gw_map_info{self.format.c_str(), self.wall_rule.c_str()});
    write(call, answer, *c_result);
  });
}

gw_status gw_map_layers(const gw_map* c_map, gw_map_layer* c_out, size_t c_capacity,
                        size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.layers);
    results.fill(call.lasting(std::forward<decltype(answer)>(answer)));
  });
}

gw_status gw_map_places(const gw_map* c_map, gw_place* c_out, size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.places);
    results.fill(call.lasting(std::forward<decltype(answer)>(answer)));
  });
}

gw_status gw_map_floor_names(const gw_map* c_map, const char** c_out, size_t c_capacity,
                             size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.floor_names);
    results.fill(call.lasting(std::forward<decltype(answer)>(answer)));
  });
}

gw_status gw_map_find(const gw_map* c_map, const char* c_name, gw_cell* c_out, size_t c_capacity,
                      size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& handle = *c_map;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_name, "name")) return;
    std::string name{};
    read(call, c_name, name, "name");
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.find(name));
    results.copy(answer);
  });
}

gw_status gw_load_map(const char* c_path, const gw_map_options* c_options, gw_world** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    std::filesystem::path path{};
    read(call, c_path, path, "path");
    MapOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, load_map(path, options));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_read_map(const char* c_path, const char* c_bytes, size_t c_size,
                      const gw_map_options* c_options, gw_map** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    std::string path{};
    read(call, c_path, path, "path");
    const auto bytes = c_bytes;
    const auto size = c_size;
    MapOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, read_map_from(path, bytes, size, options));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_check_level(const gw_map* c_map, const gw_cell* c_from, size_t c_from_count,
                         const gw_check_options* c_options, gw_finding* c_out, size_t c_capacity,
                         size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_map, "map")) return;
    auto& map = *call.hold(c_map);
    GW_TAKE(taken1, list(c_from, c_from_count, "from"));
    const auto from = twin<const Cell>(handed_on(taken1));
    CheckOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, check_level(map, from, options));
    results.fill(call.lasting(std::forward<decltype(answer)>(answer)));
  });
}

gw_status gw_read_points(const char* c_path, const gw_points_options* c_options,
                         gw_points_file* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    std::filesystem::path path{};
    read(call, c_path, path, "path");
    PointsOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, read_points(path, options));
    write(call, call.lasting(std::forward<decltype(answer)>(answer)), *c_result);
  });
}

gw_status gw_parse_points(const uint8_t* c_text, size_t c_text_count, const char* c_name,
                          const gw_points_options* c_options, gw_points_file* c_result) {
  return guarded([&](Call& call) {
    GW_TAKE(text, list(c_text, c_text_count, "text"));
    std::string name{};
    read(call, c_name, name, "name");
    PointsOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, parse_points(std::string(text.begin(), text.end()), name, options));
    write(call, call.lasting(std::forward<decltype(answer)>(answer)), *c_result);
  });
}

gw_status gw_read_scenario(const char* c_path, uint64_t c_max_file_bytes, gw_scenario* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    std::filesystem::path path{};
    read(call, c_path, path, "path");
    std::uint64_t max_file_bytes{};
    read(call, c_max_file_bytes, max_file_bytes, "max_file_bytes");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, read_scenario(path, max_file_bytes));
    write(call, call.lasting(std::forward<decltype(answer)>(answer)), *c_result);
  });
}

gw_status gw_parse_scenario(const uint8_t* c_text, size_t c_text_count, const char* c_path,
                            gw_scenario* c_result) {
  return guarded([&](Call& call) {
    GW_TAKE(text, list(c_text, c_text_count, "text"));
    if (call.lacks(c_path, "path")) return;
    std::filesystem::path path{};
    read(call, c_path, path, "path");
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, parse_scenario(std::string(text.begin(), text.end()), path));
    write(call, call.lasting(std::forward<decltype(answer)>(answer)), *c_result);
  });
}

gw_status gw_check_scenario(const gw_scenario* c_scenario, const gw_world* c_world) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scenario, "scenario")) return;
    Scenario scenario{};
    read_pointer(call, c_scenario, scenario);
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.has_failed()) return;
    if (call.refuses(outcome_of([&] { return check_scenario(scenario, world); }))) return;
  });
}

gw_status gw_turn_scene_name(const gw_turn_scene* c_scene, char* c_out, size_t c_capacity,
                             size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.name);
    results.fill(answer);
  });
}

gw_status gw_turn_scene_unit(const gw_turn_scene* c_scene, gw_unit* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.unit);
    write(call, answer, *c_result);
  });
}

gw_status gw_turn_scene_get_options(const gw_turn_scene* c_scene, gw_turn_options* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.options);
    write(call, answer, *c_result);
  });
}

gw_status gw_turn_scene_copy_world(const gw_turn_scene* c_scene, gw_world** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.world.clone());
    hand_over(std::forward<decltype(answer)>(answer), handle.world, *c_result);
  });
}

gw_status gw_turn_scene_copy_layers(const gw_turn_scene* c_scene, const gw_world* c_world,
                                    gw_turn_layers** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_world, "world")) return;
    auto& world = *call.hold(c_world);
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.layers->clone(world));
    hand_over(std::forward<decltype(answer)>(answer), c_world->world, *c_result);
  });
}

gw_status gw_read_turn_scene(const char* c_path, const gw_turn_scene_options* c_options,
                             gw_turn_scene** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    std::filesystem::path path{};
    read(call, c_path, path, "path");
    TurnSceneOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, read_turn_scene(path, options));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_parse_turn_scene(const uint8_t* c_text, size_t c_text_count,
                              gw_turn_scene** c_result) {
  return guarded([&](Call& call) {
    GW_TAKE(text, list(c_text, c_text_count, "text"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, parse_turn_scene(std::string(text.begin(), text.end())));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_chase_scene_advance(gw_chase_scene* c_scene) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.refuses(outcome_of([&] { return self.advance(); }))) return;
  });
}

gw_status gw_chase_scene_events(const gw_chase_scene* c_scene, gw_chase_event* c_out,
                                size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.pursuit().events());
    results.fill(answer);
  });
}

gw_status gw_chase_scene_is_over(const gw_chase_scene* c_scene, gw_bool* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.is_over());
    write(call, answer, *c_result);
  });
}

gw_status gw_chase_scene_name(const gw_chase_scene* c_scene, char* c_out, size_t c_capacity,
                              size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.name());
    results.fill(answer);
  });
}

gw_status gw_chase_scene_hunter_names(const gw_chase_scene* c_scene, const char** c_out,
                                      size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.hunter_names());
    results.fill(call.lasting(std::forward<decltype(answer)>(answer)));
  });
}

gw_status gw_chase_scene_party(const gw_chase_scene* c_scene, gw_cell* c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.pursuit().party());
    write(call, answer, *c_result);
  });
}

gw_status gw_chase_scene_orders(const gw_chase_scene* c_scene, gw_hunter_order* c_out,
                                size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, self.pursuit().orders());
    results.fill(answer);
  });
}

gw_status gw_chase_scene_copy_world(const gw_chase_scene* c_scene, gw_world** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, self.world().clone());
    hand_over(std::forward<decltype(answer)>(answer), handle.world, *c_result);
  });
}

gw_status gw_chase_scene_save(const gw_chase_scene* c_scene, char* c_out, size_t c_capacity,
                              size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_scene, "scene")) return;
    auto& handle = *c_scene;
    [[maybe_unused]] auto& self = handle.object;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(answer, format_chase_save(self.pursuit().save()));
    results.fill(answer);
  });
}

gw_status gw_read_chase_scene(const char* c_path, const gw_chase_file_options* c_options,
                              gw_chase_scene** c_result) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    std::filesystem::path path{};
    read(call, c_path, path, "path");
    ChaseFileOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, read_chase_scene(path, options));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_parse_chase_scene(const uint8_t* c_text, size_t c_text_count,
                               gw_chase_scene** c_result) {
  return guarded([&](Call& call) {
    GW_TAKE(text, list(c_text, c_text_count, "text"));
    if (call.lacks(c_result, "result")) return;
    GW_TAKE(answer, parse_chase_scene(std::string(text.begin(), text.end())));
    hand_over(std::forward<decltype(answer)>(answer), nullptr, *c_result);
  });
}

gw_status gw_write_chase_save(const char* c_path, const char* c_save) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    std::filesystem::path path{};
    read(call, c_path, path, "path");
    if (call.lacks(c_save, "save")) return;
    std::string save{};
    read(call, c_save, save, "save");
    if (call.has_failed()) return;
    GW_TAKE(taken1, parse_chase_save(save));
    if (call.refuses(outcome_of([&] { return write_chase_save(path, handed_on(taken1)); }))) return;
  });
}

gw_status gw_read_chase_save(const char* c_path, const gw_chase_file_options* c_options,
                             char* c_out, size_t c_capacity, size_t* c_count) {
  return guarded([&](Call& call) {
    if (call.lacks(c_path, "path")) return;
    std::filesystem::path path{};
    read(call, c_path, path, "path");
    ChaseFileOptions options{};
    read_pointer(call, c_options, options);
    if (call.has_failed()) return;
    if (call.lacks(c_count, "count")) return;
    const Buffer results(call, c_out, c_capacity, *c_count);
    GW_TAKE(taken1, read_chase_save(path, options));
    GW_TAKE(answer, format_chase_save(handed_on(taken1)));
    results.fill(answer);
  });
}
