#include "capi/world.hpp"

namespace gridwend::capi {
namespace {

Body body_of(const gw_body& body) {
  return {body.width,        body.height,     body.move_speed,  body.climb_speed,
          body.hover_height, body.flies != 0, body.climbs != 0, body.opens_hatches != 0,
          body.drops != 0};
}

TerrainCost terrain_cost(gw_terrain_cost cost) { return {terrain_of(cost.terrain), cost.cost}; }

}  // namespace

Terrain terrain_of(int terrain) { return GW_CHOICE(terrain, Terrain(UINT16_MAX)); }

Mover from_c(const gw_mover& mover) {
  Mover result{.costs = converted(GW_LIST(mover.costs, mover.cost_count), terrain_cost)};
  const auto footprint = twin<const Offset>(GW_LIST(mover.footprint, mover.footprint_count));
  if (!footprint.empty()) result.footprint.assign(footprint.begin(), footprint.end());
  for (int kind = 0; kind <= GW_WAY_LIFT; ++kind) {
    if ((mover.shuns >> kind & 1) != 0) result.shuns.push_back(WayKind(kind));
  }
  if (mover.neighbourhood != GW_UNSET)
    result.neighbourhood = GW_CHOICE(mover.neighbourhood, Neighbourhood::eight);
  if (mover.corners != GW_UNSET) result.corners = GW_CHOICE(mover.corners, Corners::always);
  if (mover.straight_length != GW_UNSET || mover.diagonal_length != GW_UNSET)
    result.lengths = StepLengths{mover.straight_length, mover.diagonal_length};
  if (mover.body != nullptr) result.body = body_of(*mover.body);
  return result;
}

WorldLimits from_c(const gw_world_limits& limits) {
  return {limits.max_side, limits.max_cells, limits.max_floors};
}

gw_world_limits to_c(const WorldLimits& limits) {
  return {limits.max_cells, limits.max_side, limits.max_floors};
}

WorldOptions world_options(const gw_world_options* options) {
  if (options == nullptr) return {};
  return {from_c(options->grid), from_c(options->mover), from_c(options->limits),
          std::bit_cast<Measures>(options->measures)};
}

const Overlay* overlay_of(const gw_overlay* overlay, Overlay& room) {
  if (overlay == nullptr) return nullptr;
  const auto blocked = twin<const Cell>(GW_LIST(overlay->blocked, overlay->blocked_count));
  const auto dearer = twin<const Surcharge>(GW_LIST(overlay->dearer, overlay->dearer_count));
  room.blocked.assign(blocked.begin(), blocked.end());
  room.dearer.assign(dearer.begin(), dearer.end());
  room.closed_ways.clear();
  for (const gw_id way : GW_LIST(overlay->closed_ways, overlay->closed_way_count))
    room.closed_ways.push_back(id_of<WayId>(way));
  room.only_floor = overlay->one_floor != 0 ? std::optional(overlay->floor) : std::nullopt;
  return &room;
}

}  // namespace gridwend::capi

using namespace gridwend;
using namespace gridwend::capi;

void gw_body_defaults(gw_body* body) {
  const Body usual;
  if (body != nullptr)
    *body = {usual.width, usual.height, usual.move_speed, usual.climb_speed, usual.hover_height};
}

void gw_mover_defaults(gw_mover* mover) {
  if (mover == nullptr) return;
  *mover = {.neighbourhood = GW_UNSET,
            .corners = GW_UNSET,
            .straight_length = GW_UNSET,
            .diagonal_length = GW_UNSET};
}

void gw_world_options_defaults(gw_world_options* options) {
  if (options == nullptr) return;
  *options = {to_c(WorldLimits{}), to_c(Grid{}), {}, std::bit_cast<gw_measures>(Measures{})};
  gw_mover_defaults(&options->mover);
}
