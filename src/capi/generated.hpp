// This file is generated from api/ by scripts/generate. Do not edit it.
#pragma once

#include "capi/glue.hpp"

namespace gridwend::capi {

inline void read([[maybe_unused]] Call& call, const gw_cell& from, Cell& to, const char*) {
  read(call, from.x, to.x, "x");
  read(call, from.y, to.y, "y");
  read(call, from.floor, to.floor, "floor");
}

inline void write([[maybe_unused]] Call& call, const Cell& from, gw_cell& to) {
  to = {};
  write(call, from.x, to.x);
  write(call, from.y, to.y);
  write(call, from.floor, to.floor);
}

inline void read([[maybe_unused]] Call& call, const gw_rect& from, Rect& to, const char*) {
  read(call, from.x, to.x, "x");
  read(call, from.y, to.y, "y");
  read(call, from.width, to.width, "width");
  read(call, from.height, to.height, "height");
}

inline void write([[maybe_unused]] Call& call, const Rect& from, gw_rect& to) {
  to = {};
  write(call, from.x, to.x);
  write(call, from.y, to.y);
  write(call, from.width, to.width);
  write(call, from.height, to.height);
}

inline void read([[maybe_unused]] Call& call, const gw_offset& from, Offset& to, const char*) {
  read(call, from.x, to.x, "x");
  read(call, from.y, to.y, "y");
}

inline void write([[maybe_unused]] Call& call, const Offset& from, gw_offset& to) {
  to = {};
  write(call, from.x, to.x);
  write(call, from.y, to.y);
}

inline void read([[maybe_unused]] Call& call, const gw_pixel& from, Pixel& to, const char*) {
  read(call, from.x, to.x, "x");
  read(call, from.y, to.y, "y");
}

inline void write([[maybe_unused]] Call& call, const Pixel& from, gw_pixel& to) {
  to = {};
  write(call, from.x, to.x);
  write(call, from.y, to.y);
}

inline void read(Call& call, int32_t from, Layout& to, const char* name) {
  read_choice(call, from, to, Layout::staggered_even_q, name);
}
inline void read(Call& call, int32_t from, Neighbourhood& to, const char* name) {
  read_choice(call, from, to, Neighbourhood::eight, name);
}
inline void read(Call& call, int32_t from, Corners& to, const char* name) {
  read_choice(call, from, to, Corners::always, name);
}
inline void read(Call& call, int32_t from, Wrap& to, const char* name) {
  read_choice(call, from, to, Wrap::xy, name);
}
inline void read(Call& call, int32_t from, Lean& to, const char* name) {
  read_choice(call, from, to, Lean::left, name);
}
void read([[maybe_unused]] Call& call, const gw_grid& from, Grid& to, const char*);
void write([[maybe_unused]] Call& call, const Grid& from, gw_grid& to);
void read([[maybe_unused]] Call& call, const gw_tile_shape& from, TileShape& to, const char*);
void write([[maybe_unused]] Call& call, const TileShape& from, gw_tile_shape& to);
inline void read(Call& call, int32_t from, Metric& to, const char* name) {
  read_choice(call, from, to, Metric::hex, name);
}
inline void read([[maybe_unused]] Call& call, const gw_point& from, Point& to, const char*) {
  read(call, from.x, to.x, "x");
  read(call, from.y, to.y, "y");
}

inline void write([[maybe_unused]] Call& call, const Point& from, gw_point& to) {
  to = {};
  write(call, from.x, to.x);
  write(call, from.y, to.y);
}

void read([[maybe_unused]] Call& call, const gw_object& from, Object& to, const char*);
void write([[maybe_unused]] Call& call, const Object& from, gw_object& to);
void read([[maybe_unused]] Call& call, const gw_space& from, Space& to, const char*);
void write([[maybe_unused]] Call& call, const Space& from, gw_space& to);
using gw_index_base = Handle<std::variant<KdTree, Quadtree>>;
inline void read(Call& call, int32_t from, Edge& to, const char* name) {
  read_choice(call, from, to, Edge::one_way, name);
}
inline void read(Call& call, int32_t from, Opacity& to, const char* name) {
  read_choice(call, from, to, Opacity::opaque, name);
}
inline void read(Call& call, int32_t from, WayKind& to, const char* name) {
  read_choice(call, from, to, WayKind::lift, name);
}
inline void read(Call& call, int32_t from, Cover& to, const char* name) {
  read_choice(call, from, to, Cover::shut, name);
}
inline void read(Call& call, int32_t from, Fit& to, const char* name) {
  read_choice(call, from, to, Fit::upright, name);
}
void read([[maybe_unused]] Call& call, const gw_body& from, Body& to, const char*);
void write([[maybe_unused]] Call& call, const Body& from, gw_body& to);
void read([[maybe_unused]] Call& call, const gw_measures& from, Measures& to, const char*);
void write([[maybe_unused]] Call& call, const Measures& from, gw_measures& to);
void read([[maybe_unused]] Call& call, const gw_terrain_cost& from, TerrainCost& to, const char*);
void write([[maybe_unused]] Call& call, const TerrainCost& from, gw_terrain_cost& to);
void read([[maybe_unused]] Call& call, const gw_layer_weight& from, LayerWeight& to, const char*);
void write([[maybe_unused]] Call& call, const LayerWeight& from, gw_layer_weight& to);
void read([[maybe_unused]] Call& call, const gw_climbing& from, Climbing& to, const char*);
void write([[maybe_unused]] Call& call, const Climbing& from, gw_climbing& to);
void read([[maybe_unused]] Call& call, const gw_mover& from, Mover& to, const char*);
void write([[maybe_unused]] Call& call, const Mover& from, gw_mover& to);
void read([[maybe_unused]] Call& call, const gw_way& from, Way& to, const char*);
void write([[maybe_unused]] Call& call, const Way& from, gw_way& to);
void read([[maybe_unused]] Call& call, const gw_lift& from, Lift& to, const char*);
void write([[maybe_unused]] Call& call, const Lift& from, gw_lift& to);
void read([[maybe_unused]] Call& call, const gw_surcharge& from, Surcharge& to, const char*);
void write([[maybe_unused]] Call& call, const Surcharge& from, gw_surcharge& to);
void read([[maybe_unused]] Call& call, const gw_overlay& from, Overlay& to, const char*);
void write([[maybe_unused]] Call& call, const Overlay& from, gw_overlay& to);
void read([[maybe_unused]] Call& call, const gw_world_limits& from, WorldLimits& to, const char*);
void write([[maybe_unused]] Call& call, const WorldLimits& from, gw_world_limits& to);
void read([[maybe_unused]] Call& call, const gw_world_options& from, WorldOptions& to, const char*);
void write([[maybe_unused]] Call& call, const WorldOptions& from, gw_world_options& to);
void read([[maybe_unused]] Call& call, const gw_terrain_edit& from, TerrainEdit& to, const char*);
void write([[maybe_unused]] Call& call, const TerrainEdit& from, gw_terrain_edit& to);
void read([[maybe_unused]] Call& call, const gw_edge_edit& from, EdgeEdit& to, const char*);
void write([[maybe_unused]] Call& call, const EdgeEdit& from, gw_edge_edit& to);
void read([[maybe_unused]] Call& call, const gw_side_cost& from, SideCost& to, const char*);
void write([[maybe_unused]] Call& call, const SideCost& from, gw_side_cost& to);
using gw_world_base = Handle<World>;
using gw_cost_layer_base = Handle<CostLayer>;
void read([[maybe_unused]] Call& call, const gw_region& from, Region& to, const char*);
void write([[maybe_unused]] Call& call, const Region& from, gw_region& to);
using gw_region_map_base = Handle<RegionMap>;
inline void read(Call& call, int32_t from, Measure& to, const char* name) {
  read_choice(call, from, to, Measure::straight, name);
}
void read([[maybe_unused]] Call& call, const gw_sight_options& from, SightOptions& to, const char*);
void write([[maybe_unused]] Call& call, const SightOptions& from, gw_sight_options& to);
void read([[maybe_unused]] Call& call, const gw_vantage_options& from, VantageOptions& to,
          const char*);
void write([[maybe_unused]] Call& call, const VantageOptions& from, gw_vantage_options& to);
using gw_sight_base = Handle<Sight>;
inline void read(Call& call, int32_t from, Flow& to, const char* name) {
  read_choice(call, from, to, Flow::outward, name);
}
void read([[maybe_unused]] Call& call, const gw_field_options& from, FieldOptions& to, const char*);
void write([[maybe_unused]] Call& call, const FieldOptions& from, gw_field_options& to);
void read([[maybe_unused]] Call& call, const gw_flee_options& from, FleeOptions& to, const char*);
void write([[maybe_unused]] Call& call, const FleeOptions& from, gw_flee_options& to);
void read([[maybe_unused]] Call& call, const gw_desire& from, Desire& to, const char*);
void write([[maybe_unused]] Call& call, const Desire& from, gw_desire& to);
void read([[maybe_unused]] Call& call, const gw_goal& from, Goal& to, const char*);
void write([[maybe_unused]] Call& call, const Goal& from, gw_goal& to);
inline void read([[maybe_unused]] Call& call, const gw_arrow& from, Arrow& to, const char*) {
  read(call, from.x, to.x, "x");
  read(call, from.y, to.y, "y");
}

inline void write([[maybe_unused]] Call& call, const Arrow& from, gw_arrow& to) {
  to = {};
  write(call, from.x, to.x);
  write(call, from.y, to.y);
}

using gw_field_base = Handle<Field>;
void read([[maybe_unused]] Call& call, const gw_hunt_options& from, HuntOptions& to, const char*);
void write([[maybe_unused]] Call& call, const HuntOptions& from, gw_hunt_options& to);
void read([[maybe_unused]] Call& call, const gw_hunt_counters& from, HuntCounters& to, const char*);
void write([[maybe_unused]] Call& call, const HuntCounters& from, gw_hunt_counters& to);
using gw_hunts_base = Handle<Hunts>;
using gw_scout_base = Handle<Scout>;
inline void read(Call& call, int32_t from, Waypoints& to, const char* name) {
  read_choice(call, from, to, Waypoints::any_angle, name);
}
inline void read(Call& call, int32_t from, PathStatus& to, const char* name) {
  read_choice(call, from, to, PathStatus::budget_spent, name);
}
inline void read(Call& call, int32_t from, PathReason& to, const char* name) {
  read_choice(call, from, to, PathReason::unloaded, name);
}
void read([[maybe_unused]] Call& call, const gw_path_options& from, PathOptions& to, const char*);
void write([[maybe_unused]] Call& call, const PathOptions& from, gw_path_options& to);
inline void read(Call& call, int32_t from, Destination::Kind& to, const char* name) {
  read_choice(call, from, to, Destination::Kind::within, name);
}
using gw_path_base = Handle<Path>;
using gw_landmarks_base = Handle<Landmarks>;
using gw_hierarchy_base = Handle<Hierarchy>;
void read([[maybe_unused]] Call& call, const gw_goal_set_options& from, GoalSetOptions& to,
          const char*);
void write([[maybe_unused]] Call& call, const GoalSetOptions& from, gw_goal_set_options& to);
using gw_goal_set_base = Handle<GoalSet>;
using gw_finder_base = Handle<Finder>;
inline void read(Call& call, int32_t from, Shortfall& to, const char* name) {
  read_choice(call, from, to, Shortfall::refused, name);
}
inline void read(Call& call, int32_t from, ZoneRule& to, const char* name) {
  read_choice(call, from, to, ZoneRule::ends_on_crossing, name);
}
inline void read(Call& call, int32_t from, Attack& to, const char* name) {
  read_choice(call, from, to, Attack::after_move, name);
}
inline void read(Call& call, int32_t from, Approach& to, const char* name) {
  read_choice(call, from, to, Approach::beside, name);
}
inline void read(Call& call, int32_t from, Guess& to, const char* name) {
  read_choice(call, from, to, Guess::impassable, name);
}
inline void read(Call& call, int32_t from, Behaviour& to, const char* name) {
  read_choice(call, from, to, Behaviour::stop_ends_turn, name);
}
inline void read(Call& call, int32_t from, Zone& to, const char* name) {
  read_choice(call, from, to, Zone::occupied, name);
}
inline void read(Call& call, int32_t from, Side& to, const char* name) {
  read_choice(call, from, to, Side::enemy, name);
}
inline void read(Call& call, int32_t from, TurnStatus& to, const char* name) {
  read_choice(call, from, to, TurnStatus::not_searched, name);
}
inline void read(Call& call, int32_t from, TurnLayer& to, const char* name) {
  read_choice(call, from, to, TurnLayer::unseen, name);
}
void read([[maybe_unused]] Call& call, const gw_turn_rules& from, TurnRules& to, const char*);
void write([[maybe_unused]] Call& call, const TurnRules& from, gw_turn_rules& to);
void read([[maybe_unused]] Call& call, const gw_tile_rules& from, TileRules& to, const char*);
void write([[maybe_unused]] Call& call, const TileRules& from, gw_tile_rules& to);
void read([[maybe_unused]] Call& call, const gw_terrain_rules& from, TerrainRules& to, const char*);
void write([[maybe_unused]] Call& call, const TerrainRules& from, gw_terrain_rules& to);
void read([[maybe_unused]] Call& call, const gw_unit& from, Unit& to, const char*);
void write([[maybe_unused]] Call& call, const Unit& from, gw_unit& to);
void read([[maybe_unused]] Call& call, const gw_occupant& from, Occupant& to, const char*);
void write([[maybe_unused]] Call& call, const Occupant& from, gw_occupant& to);
void read([[maybe_unused]] Call& call, const gw_turn_options& from, TurnOptions& to, const char*);
void write([[maybe_unused]] Call& call, const TurnOptions& from, gw_turn_options& to);
void read([[maybe_unused]] Call& call, const gw_turn_step& from, TurnPosition& to, const char*);
void write([[maybe_unused]] Call& call, const TurnPosition& from, gw_turn_step& to);
void read([[maybe_unused]] Call& call, const gw_turn_step& from, TurnStep& to, const char*);
void write([[maybe_unused]] Call& call, const TurnStep& from, gw_turn_step& to);
void read([[maybe_unused]] Call& call, const gw_border& from, Border& to, const char*);
void write([[maybe_unused]] Call& call, const Border& from, gw_border& to);
void read([[maybe_unused]] Call& call, const gw_threat& from, Threat& to, const char*);
void write([[maybe_unused]] Call& call, const Threat& from, gw_threat& to);
void read([[maybe_unused]] Call& call, const gw_strike& from, Strike& to, const char*);
void write([[maybe_unused]] Call& call, const Strike& from, gw_strike& to);
using gw_turn_layers_base = Handle<TurnLayers>;
using gw_turn_search_base = Handle<Explorer>;
inline void read(Call& call, int32_t from, AgentStatus& to, const char* name) {
  read_choice(call, from, to, AgentStatus::off_map, name);
}
void read([[maybe_unused]] Call& call, const gw_agent& from, Agent& to, const char*);
void write([[maybe_unused]] Call& call, const Agent& from, gw_agent& to);
void read([[maybe_unused]] Call& call, const gw_crowd_options& from, CrowdOptions& to, const char*);
void write([[maybe_unused]] Call& call, const CrowdOptions& from, gw_crowd_options& to);
void read([[maybe_unused]] Call& call, const gw_agent_move& from, AgentMove& to, const char*);
void write([[maybe_unused]] Call& call, const AgentMove& from, gw_agent_move& to);
inline void read(Call& call, int32_t from, OrderKind& to, const char* name) {
  read_choice(call, from, to, OrderKind::group, name);
}
void read([[maybe_unused]] Call& call, const gw_agent_order& from, AgentOrder& to, const char*);
void write([[maybe_unused]] Call& call, const AgentOrder& from, gw_agent_order& to);
using gw_crowd_base = Handle<Crowd>;
inline void read(Call& call, int32_t from, Aim& to, const char* name) {
  read_choice(call, from, to, Aim::following, name);
}
inline void read(Call& call, int32_t from, Activity& to, const char* name) {
  read_choice(call, from, to, Activity::riding, name);
}
inline void read(Call& call, int32_t from, ChaseEventKind& to, const char* name) {
  read_choice(call, from, to, ChaseEventKind::stranded, name);
}
inline void read(Call& call, int32_t from, CarPhase& to, const char* name) {
  read_choice(call, from, to, CarPhase::opening, name);
}
void read([[maybe_unused]] Call& call, const gw_pursuit_options& from, PursuitOptions& to,
          const char*);
void write([[maybe_unused]] Call& call, const PursuitOptions& from, gw_pursuit_options& to);
void read([[maybe_unused]] Call& call, const gw_hunter& from, Hunter& to, const char*);
void write([[maybe_unused]] Call& call, const Hunter& from, gw_hunter& to);
void read([[maybe_unused]] Call& call, const gw_hunter_order& from, HunterOrder& to, const char*);
void write([[maybe_unused]] Call& call, const HunterOrder& from, gw_hunter_order& to);
void read([[maybe_unused]] Call& call, const gw_chase_event& from, ChaseEvent& to, const char*);
void write([[maybe_unused]] Call& call, const ChaseEvent& from, gw_chase_event& to);
void read([[maybe_unused]] Call& call, const gw_car& from, Car& to, const char*);
void write([[maybe_unused]] Call& call, const Car& from, gw_car& to);
using gw_pursuit_base = Handle<Pursuit>;

}  // namespace gridwend::capi

struct gw_index : gridwend::capi::gw_index_base {
  using Handle::Handle;
};
struct gw_world : gridwend::capi::gw_world_base {
  using Handle::Handle;
};
struct gw_cost_layer : gridwend::capi::gw_cost_layer_base {
  using Handle::Handle;
};
struct gw_region_map : gridwend::capi::gw_region_map_base {
  using Handle::Handle;
};
struct gw_sight : gridwend::capi::gw_sight_base {
  using Handle::Handle;
};
struct gw_field : gridwend::capi::gw_field_base {
  using Handle::Handle;
};
struct gw_hunts : gridwend::capi::gw_hunts_base {
  using Handle::Handle;
};
struct gw_scout : gridwend::capi::gw_scout_base {
  using Handle::Handle;
};
struct gw_path : gridwend::capi::gw_path_base {
  using Handle::Handle;
};
struct gw_landmarks : gridwend::capi::gw_landmarks_base {
  using Handle::Handle;
};
struct gw_hierarchy : gridwend::capi::gw_hierarchy_base {
  using Handle::Handle;
};
struct gw_goal_set : gridwend::capi::gw_goal_set_base {
  using Handle::Handle;
};
struct gw_finder : gridwend::capi::gw_finder_base {
  using Handle::Handle;
};
struct gw_turn_layers : gridwend::capi::gw_turn_layers_base {
  using Handle::Handle;
};
struct gw_turn_search : gridwend::capi::gw_turn_search_base {
  using Handle::Handle;
};
struct gw_crowd : gridwend::capi::gw_crowd_base {
  using Handle::Handle;
};
struct gw_pursuit : gridwend::capi::gw_pursuit_base {
  using Handle::Handle;
};
