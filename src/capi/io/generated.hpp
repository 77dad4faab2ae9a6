// This file is generated from api/ by scripts/generate. Do not edit it.
#pragma once

#include "capi/generated.hpp"
#include "gridwend/io.hpp"

namespace gridwend::capi {

void read([[maybe_unused]] Call& call, const gw_glyph& from, Glyph& to, const char*);
void write([[maybe_unused]] Call& call, const Glyph& from, gw_glyph& to);
void read([[maybe_unused]] Call& call, const gw_map_rule& from, MapRule& to, const char*);
void write([[maybe_unused]] Call& call, const MapRule& from, gw_map_rule& to);
void read([[maybe_unused]] Call& call, const gw_property_rule& from, PropertyRule& to, const char*);
void write([[maybe_unused]] Call& call, const PropertyRule& from, gw_property_rule& to);
void read([[maybe_unused]] Call& call, const gw_load_limits& from, LoadLimits& to, const char*);
void write([[maybe_unused]] Call& call, const LoadLimits& from, gw_load_limits& to);
void read([[maybe_unused]] Call& call, const gw_map_options& from, MapOptions& to, const char*);
void write([[maybe_unused]] Call& call, const MapOptions& from, gw_map_options& to);
void read([[maybe_unused]] Call& call, const gw_map_layer& from, MapLayer& to, const char*);
void write([[maybe_unused]] Call& call, const MapLayer& from, gw_map_layer& to);
void read([[maybe_unused]] Call& call, const gw_place& from, Place& to, const char*);
void write([[maybe_unused]] Call& call, const Place& from, gw_place& to);
using gw_map_base = Handle<MapFile>;
inline void read(Call& call, int32_t from, FindingKind& to, const char* name) {
  read_choice(call, from, to, FindingKind::narrow_gap, name);
}
void read([[maybe_unused]] Call& call, const gw_finding& from, Finding& to, const char*);
void write([[maybe_unused]] Call& call, const Finding& from, gw_finding& to);
void read([[maybe_unused]] Call& call, const gw_check_options& from, CheckOptions& to, const char*);
void write([[maybe_unused]] Call& call, const CheckOptions& from, gw_check_options& to);
inline void read(Call& call, int32_t from, DecimalMark& to, const char* name) {
  read_choice(call, from, to, DecimalMark::comma, name);
}
void read([[maybe_unused]] Call& call, const gw_points_options& from, PointsOptions& to,
          const char*);
void write([[maybe_unused]] Call& call, const PointsOptions& from, gw_points_options& to);
void read([[maybe_unused]] Call& call, const gw_points_file& from, PointsFile& to, const char*);
void write([[maybe_unused]] Call& call, const PointsFile& from, gw_points_file& to);
void read([[maybe_unused]] Call& call, const gw_scenario_query& from, ScenarioQuery& to,
          const char*);
void write([[maybe_unused]] Call& call, const ScenarioQuery& from, gw_scenario_query& to);
void read([[maybe_unused]] Call& call, const gw_scenario& from, Scenario& to, const char*);
void write([[maybe_unused]] Call& call, const Scenario& from, gw_scenario& to);
void read([[maybe_unused]] Call& call, const gw_chase_file_options& from, ChaseFileOptions& to,
          const char*);
void write([[maybe_unused]] Call& call, const ChaseFileOptions& from, gw_chase_file_options& to);
void read([[maybe_unused]] Call& call, const gw_turn_scene_options& from, TurnSceneOptions& to,
          const char*);
void write([[maybe_unused]] Call& call, const TurnSceneOptions& from, gw_turn_scene_options& to);
using gw_turn_scene_base = Handle<TurnScene>;
using gw_chase_scene_base = Handle<ChaseScene>;

}  // namespace gridwend::capi

struct gw_map : gridwend::capi::gw_map_base {
  using Handle::Handle;
};
struct gw_turn_scene : gridwend::capi::gw_turn_scene_base {
  using Handle::Handle;
};
struct gw_chase_scene : gridwend::capi::gw_chase_scene_base {
  using Handle::Handle;
};
