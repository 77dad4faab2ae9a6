#pragma once

// The functions that api/ names where a C call is more than its C++ namesake.

#include "capi/generated.hpp"
#include "world/world_state.hpp"

namespace gridwend::capi {

inline Result<void> shape_on(const Geometry& geometry, int shape, Cell centre, int radius,
                             std::vector<Cell>& cells) {
  constexpr std::array shapes{&Geometry::ring, &Geometry::spiral, &Geometry::range};
  return (geometry.*shapes[shape])(centre, radius, cells);
}

template <class Tree, class Index>
auto part(Index& index) -> Result<decltype(std::get_if<Tree>(&index))> {
  if (auto* tree = std::get_if<Tree>(&index)) return tree;
  const char* kind = std::is_same_v<Tree, Quadtree> ? "quadtree" : "kD-tree";
  return detail::fail(ErrorCode::invalid_argument, "the index is not a ", kind);
}

// Worlds

/// The caller's array for an area. One that is null counts as empty, which the world refuses.
template <class T>
std::span<T> sheet_of(T* terrain, Rect area) {
  const auto cells = std::uint64_t(std::max(area.width, 0)) * std::max(area.height, 0);
  return {terrain, terrain != nullptr && cells <= PTRDIFF_MAX / sizeof(T) ? size_t(cells) : 0};
}

inline Result<World> world_of(int width, int height, const uint16_t* terrain,
                              const WorldOptions& options) {
  if (terrain == nullptr) return World::create(width, height, options);
  return World::from_array(sheet_of(terrain, {0, 0, width, height}), width, height, options);
}

inline Result<int> add_floor_of(World& world, Rect bounds, const uint16_t* terrain) {
  if (terrain == nullptr) return world.add_floor(bounds);
  return world.add_floor(bounds, sheet_of(terrain, bounds));
}

inline Result<Rect> bounds_of(const World& world, int floor) {
  const Result<const detail::Floor*> found =
      detail::WorldState::of(world).atlas.locate_bounded_floor(floor);
  if (!found) return found.error();
  return (*found)->lattice.bounds();
}

inline Result<void> paste_into(World& world, Rect area, const uint16_t* terrain, int floor) {
  if (terrain == nullptr) return world.fill(area, Terrain::floor, floor);
  return world.paste(area, sheet_of(terrain, area), floor);
}

/// 0 is the default mover, and a stale id is refused.
inline Result<MoverId> live_mover(const World& world, gw_id id) {
  if (id == 0) return world.default_mover();
  return checked_mover(world, {std::uint32_t(id), std::uint32_t(id >> 32)});
}

inline Result<void> check_way(const World& world, WayId way) {
  if (world.contains(way)) return {};
  return detail::fail(ErrorCode::stale_id, "there is no way ", written<gw_id>(way));
}

inline Result<gw_cell_info> cell_info(const World& world, Cell cell, MoverId mover) {
  const Result<Terrain> terrain =
      present(world.terrain(cell), ErrorCode::out_of_bounds, "cell ", cell);
  if (!terrain) return terrain.error();
  return gw_cell_info{int(*terrain),
                      world.is_opaque(cell),
                      world.is_crawl(cell),
                      world.entry_cost(cell, mover).value_or(0),
                      int(world.fit_on(cell, mover)),
                      world.pace_on(cell, mover).value_or(GW_UNSET)};
}

inline Result<gw_passage> passage(const World& world, WayId way, MoverId mover) {
  GW_TRY(check_way(world, way));
  return gw_passage{world.time_through(way, mover).value_or(GW_UNSET),
                    int(world.fit_through(way, mover)),
                    world.pace_through(way, mover).value_or(GW_UNSET)};
}

inline Result<bool> copy_hunt(const Hunts& hunts, CreatureId hunter, std::span<Cost> costs,
                              int floor) {
  GW_TRY(hunts.cost(hunter));  // Refuses a stale id.
  const Field* map = hunts.map(hunter);
  if (map != nullptr) GW_TRY(map->copy_costs(costs, floor));
  return map != nullptr;
}

// Routes

/// For a `gw_path_query` or a `gw_destination`.
template <class Query>
Result<Destination> destination_of(const Query& query) {
  const auto to = std::bit_cast<Cell>(query.to);
  GW_TRY(choice(query.kind, Destination::Kind::within, "kind"));
  switch (Destination::Kind(query.kind)) {
    case Destination::Kind::any_of:
      GW_TRY(list(query.goals, query.goal_count, "goals"));
      return Destination::any_of(twin<const Cell>(std::span(query.goals, query.goal_count)));
    case Destination::Kind::next_to: return Destination::next_to(to);
    case Destination::Kind::within: return Destination::within(to, query.radius);
    default: return Destination(to);
  }
}

inline Result<void> find_route(Finder& finder, const gw_path_query& query,
                               const PathOptions& options, Path& path) {
  const Result<Destination> to = destination_of(query);
  if (!to) return to.error();
  return finder.find(std::bit_cast<Cell>(query.from), *to, options, path);
}

inline Result<void> find_routes(Call& call, Finder& finder, std::span<const gw_path_query> queries,
                                const PathOptions& options, gw_path* const* paths) {
  GW_TRY(list(paths, queries.size(), "paths"));
  auto& ends = call.scratch<detail::Vector<PathQuery>>();
  auto& answers = call.scratch<detail::Vector<Path>>();
  if (queries.size() > answers.capacity())
    GW_TRY(detail::check_memory(
        "the queries", std::uint64_t{3 * sizeof(PathQuery) + 2 * sizeof(Path)} * queries.size()));
  ends.clear();
  for (const gw_path_query& query : queries) {
    const Result<Destination> to = destination_of(query);
    if (!to) return to.error();
    if (paths[ends.size()] == nullptr) return null_argument("one of the paths");
    ends.push_back({std::bit_cast<Cell>(query.from), *to});
  }
  answers.resize(ends.size());
  GW_TRY(finder.find_each(ends, answers, options));
  for (size_t i = 0; i < ends.size(); ++i) std::swap(paths[i]->object, answers[i]);
  return {};
}

inline gw_path_info path_info(const Path& path) {
  return {int(path.status), int(path.reason), path.cost, path.cells.size(), path.waypoints.size()};
}

inline void assign_route(Path& path, std::span<const Cell> cells, std::span<const Cell> waypoints) {
  path = {.cells = {cells.begin(), cells.end()}, .waypoints = {waypoints.begin(), waypoints.end()}};
  if (cells.empty()) return;
  path.status = PathStatus::found;
  path.reason = PathReason::none;
}

inline Result<int64_t> index_or_none(const Result<std::optional<size_t>>& found) {
  if (!found.ok()) return found.error();
  return *found ? int64_t(**found) : -1;
}

// Turns

inline TurnRules rules_of(int game) {
  return std::array{freeciv_rules(), wesnoth_rules(), civilization5_rules(),
                    fire_emblem_rules()}[game];
}

inline void read_callback(gw_tile_rule adjust, void* user,
                          std::function<void(Cell, TileRules&)>& to) {
  to = nullptr;
  if (adjust == nullptr) return;
  to = [=](Cell cell, TileRules& rules) {
    Call call;
    auto tile = written<gw_tile_rules>(rules);
    adjust(user, written<gw_cell>(cell), &tile);
    read(call, tile, rules, "");
    // This may run in a later call, which learns of a bad value from the search's own check.
    if (call.has_failed()) {
      rules.behaviour = Behaviour(std::min(unsigned(tile.behaviour), 255U));
      rules.zone = Zone(std::min(unsigned(tile.zone), 255U));
    }
  };
}

inline std::vector<TurnStep> outcome_and_steps(TurnPath path, gw_walk_outcome& outcome) {
  outcome = {int(path.status), written<gw_cell>(path.obstacle)};
  return std::move(path.steps);
}

// Crowds and the chase

inline Result<std::optional<Cell>> agent_and_cell(const Crowd& crowd, AgentId id, gw_agent& agent) {
  const Result<Agent> found =
      present(crowd.agent(id), ErrorCode::stale_id, "agent ", written<gw_id>(id));
  if (!found) return found.error();
  agent = written<gw_agent>(*found);
  return crowd.cell(id);
}

/// Steps one agent, or all of them if the id is null.
inline Result<std::span<const AgentMove>> step_of(Crowd& crowd, AgentId id) {
  if (id) return crowd.step(id);
  return crowd.step();
}

inline Result<Hunter> with_live_mover(const World& world, Hunter hunter) {
  const Result<MoverId> mover = live_mover(world, written<gw_id>(hunter.mover));
  if (!mover) return mover.error();
  hunter.mover = *mover;
  return hunter;
}

}  // namespace gridwend::capi
