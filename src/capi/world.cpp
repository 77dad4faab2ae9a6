#include "capi/world.hpp"

namespace gridwend::capi {

MoverId live_mover(const World& world, gw_id mover) {
  checked(world.region_count(mover_of(mover)));
  return mover_of(mover).value_or(world.default_mover());
}

void hand_over(World world, gw_world** handle) {
  gw_world*& made = GW_AT(handle);
  made = new gw_world{std::make_shared<World>(std::move(world))};
}

}  // namespace gridwend::capi

using namespace gridwend;
using namespace gridwend::capi;

namespace {

size_t area_of(gw_rect area) {
  return size_t(std::max(area.width, 0)) * size_t(std::max(area.height, 0));
}

}  // namespace

gw_status gw_world_create(int32_t width, int32_t height, const uint16_t* terrain,
                          const gw_world_options* options, gw_world** world) {
  return guarded([&] {
    const WorldOptions wish = world_options(options);
    hand_over(checked(terrain == nullptr
                          ? World::create(width, height, wish)
                          : World::from_array(std::span(terrain, area_of({0, 0, width, height})),
                                              width, height, wish)),
              world);
  });
}

gw_status gw_world_add_floor(gw_world* world, gw_rect bounds, const uint16_t* terrain,
                             int32_t* floor) {
  return guarded([&] {
    int32_t& added = GW_AT(floor);
    added = checked(terrain == nullptr ? world_at(world).add_floor(from_c(bounds))
                                       : world_at(world).add_floor(
                                             from_c(bounds), std::span(terrain, area_of(bounds))));
  });
}

gw_status gw_world_paste(gw_world* world, gw_rect area, const uint16_t* terrain, int32_t floor) {
  if (terrain == nullptr) return gw_world_fill(world, area, GW_TERRAIN_FLOOR, floor);
  return guarded([&] {
    checked(world_at(world).paste(from_c(area), std::span(terrain, area_of(area)), floor));
  });
}

gw_status gw_world_create_empty(const gw_world_options* options, gw_world** world) {
  return guarded([&] { hand_over(checked(World::empty(world_options(options))), world); });
}

gw_status gw_world_clone(const gw_world* world, gw_world** copy) {
  return guarded([&] { hand_over(world_at(world).clone(), copy); });
}

void gw_world_free(gw_world* world) { delete world; }

gw_status gw_world_grid(const gw_world* world, gw_grid* grid) {
  return guarded([&] { GW_AT(grid) = to_c(world_at(world).grid()); });
}

gw_status gw_world_steps(const gw_world* world, int32_t count, gw_id mover, gw_cost* cost) {
  return guarded(
      [&] { GW_AT(cost) = world_at(world).steps(count, live_mover(world_at(world), mover)); });
}

gw_status gw_world_remove_floor(gw_world* world, int32_t floor) {
  return guarded([&] { checked(world_at(world).remove_floor(floor)); });
}

gw_status gw_world_floors(const gw_world* world, int32_t* out, size_t capacity, size_t* count) {
  return guarded([&] { Buffer(out, capacity, count).fill(world_at(world).floors()); });
}

gw_status gw_world_bounds(const gw_world* world, int32_t floor, gw_rect* bounds) {
  return guarded([&] {
    GW_AT(bounds) =
        to_c(present(world_at(world).bounds(floor), ErrorCode::out_of_bounds, "floor ", floor));
  });
}

gw_status gw_world_elevation(const gw_world* world, int32_t floor, int32_t* elevation) {
  return guarded([&] {
    GW_AT(elevation) =
        present(world_at(world).elevation(floor), ErrorCode::out_of_bounds, "floor ", floor);
  });
}

gw_status gw_world_set_elevation(gw_world* world, int32_t floor, int32_t elevation) {
  return guarded([&] { checked(world_at(world).set_elevation(floor, elevation)); });
}

gw_status gw_world_copy_terrain(const gw_world* world, gw_rect area, uint16_t* terrain,
                                int32_t floor) {
  return guarded([&] {
    checked(world_at(world).copy_terrain(from_c(area), GW_LIST(terrain, area_of(area)), floor));
  });
}

gw_status gw_world_set_terrain(gw_world* world, gw_cell cell, int32_t terrain) {
  return guarded([&] { checked(world_at(world).set_terrain(from_c(cell), terrain_of(terrain))); });
}

gw_status gw_world_set_terrain_each(gw_world* world, const gw_terrain_edit* edits, size_t count) {
  return guarded([&] {
    checked(world_at(world).set_terrain(converted(GW_LIST(edits, count), [](gw_terrain_edit edit) {
      return TerrainEdit{from_c(edit.cell), terrain_of(edit.terrain)};
    })));
  });
}

gw_status gw_world_fill(gw_world* world, gw_rect area, int32_t terrain, int32_t floor) {
  return guarded([&] { checked(world_at(world).fill(from_c(area), terrain_of(terrain), floor)); });
}

gw_status gw_world_fill_crawl(gw_world* world, gw_rect area, gw_bool crawl, int32_t floor) {
  return guarded([&] { checked(world_at(world).fill_crawl(from_c(area), crawl != 0, floor)); });
}

gw_status gw_world_set_edge(gw_world* world, gw_cell from, gw_cell to, int32_t edge) {
  return guarded([&] {
    checked(world_at(world).set_edge(from_c(from), from_c(to), GW_CHOICE(edge, Edge::one_way)));
  });
}

gw_status gw_world_is_barred(const gw_world* world, gw_cell from, gw_cell to, gw_bool* barred) {
  return guarded([&] { GW_AT(barred) = world_at(world).is_barred(from_c(from), from_c(to)); });
}

gw_status gw_world_set_terrain_opaque(gw_world* world, int32_t terrain, gw_bool opaque) {
  return guarded([&] { world_at(world).set_terrain_opaque(terrain_of(terrain), opaque != 0); });
}

gw_status gw_world_set_opacity(gw_world* world, gw_cell cell, int32_t opacity) {
  return guarded([&] {
    checked(world_at(world).set_opacity(from_c(cell), GW_CHOICE(opacity, Opacity::opaque)));
  });
}

gw_status gw_world_set_edge_opacity(gw_world* world, gw_cell from, gw_cell to, int32_t opacity) {
  return guarded([&] {
    checked(world_at(world).set_edge_opacity(from_c(from), from_c(to),
                                             GW_CHOICE(opacity, Opacity::opaque)));
  });
}

gw_status gw_world_cell_info(const gw_world* world, gw_cell cell, gw_id mover, gw_cell_info* info) {
  return guarded([&] {
    const World& map = world_at(world);
    const MoverId who = live_mover(map, mover);
    const Cell at = from_c(cell);
    GW_AT(info) = {int(present(map.terrain(at), ErrorCode::out_of_bounds, "cell ", at)),
                   map.is_opaque(at),
                   map.is_crawl(at),
                   map.entry_cost(at, who).value_or(0),
                   int(map.fit_on(at, who)),
                   map.pace_on(at, who).value_or(GW_UNSET)};
  });
}

gw_status gw_world_add_mover(gw_world* world, const gw_mover* mover, gw_id* id) {
  return guarded([&] {
    gw_id& added = GW_AT(id);
    added = to_c(checked(world_at(world).add_mover(from_c(given(mover, gw_mover_defaults)))));
  });
}

gw_status gw_world_remove_mover(gw_world* world, gw_id id) {
  return guarded([&] { checked(world_at(world).remove_mover(live_mover(world_at(world), id))); });
}

gw_status gw_world_set_cost(gw_world* world, gw_id mover, int32_t terrain, int32_t cost) {
  return guarded([&] {
    checked(
        world_at(world).set_cost(live_mover(world_at(world), mover), terrain_of(terrain), cost));
  });
}

gw_status gw_world_move_cost(const gw_world* world, gw_cell from, gw_cell to, gw_id mover,
                             gw_cost* cost) {
  return guarded([&] {
    const World& map = world_at(world);
    GW_AT(cost) = map.move_cost(from_c(from), from_c(to), live_mover(map, mover)).value_or(no_way);
  });
}

gw_status gw_world_is_reachable(const gw_world* world, gw_cell from, gw_cell to, gw_id mover,
                                gw_bool* reachable) {
  return guarded([&] {
    GW_AT(reachable) =
        checked(world_at(world).is_reachable(from_c(from), from_c(to), mover_of(mover)));
  });
}

gw_status gw_world_region_count(const gw_world* world, gw_id mover, size_t* count) {
  return guarded([&] { GW_AT(count) = checked(world_at(world).region_count(mover_of(mover))); });
}

gw_status gw_world_would_cut_off(gw_world* world, gw_cell cell, gw_id mover, gw_bool* cuts) {
  return guarded(
      [&] { GW_AT(cuts) = checked(world_at(world).would_cut_off(from_c(cell), mover_of(mover))); });
}
