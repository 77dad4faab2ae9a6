#pragma once

// The functions that api/ names where a C call is more than its C++ namesake.

#include "capi/generated.hpp"

namespace gridwend::capi {

inline Result<void> shape_on(const Geometry& geometry, int shape, Cell centre, int radius,
                             std::vector<Cell>& cells) {
  constexpr std::array shapes{&Geometry::ring, &Geometry::spiral, &Geometry::range};
  return (geometry.*shapes[shape])(centre, radius, cells);
}

template <class Tree, class Index>
auto& part(Index& index) {
  auto* tree = std::get_if<Tree>(&index);
  const char* kind = std::is_same_v<Tree, Quadtree> ? "quadtree" : "kD-tree";
  if (tree == nullptr)
    refuse(detail::fail(ErrorCode::invalid_argument, "the index is not a ", kind));
  return *tree;
}

// Worlds

template <class T>
std::span<T> sheet_of(T* terrain, Rect area) {
  return list(terrain, size_t(std::max(area.width, 0)) * size_t(std::max(area.height, 0)),
              "terrain");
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

inline Result<void> paste_into(World& world, Rect area, const uint16_t* terrain, int floor) {
  if (terrain == nullptr) return world.fill(area, Terrain::floor, floor);
  return world.paste(area, sheet_of(terrain, area), floor);
}

/// 0 is the default mover, and a stale id is refused.
inline MoverId live_mover(const World& world, gw_id id) {
  if (id == 0) return world.default_mover();
  const MoverId mover{std::uint32_t(id), std::uint32_t(id >> 32)};
  check_mover(world, mover);
  return mover;
}

inline const World& live_way(const World& world, WayId way) {
  present(world.way(way), ErrorCode::stale_id, "way ", written<gw_id>(way));
  return world;
}

inline gw_cell_info cell_info(const World& world, Cell cell, MoverId mover) {
  return {int(present(world.terrain(cell), ErrorCode::out_of_bounds, "cell ", cell)),
          world.is_opaque(cell),
          world.is_crawl(cell),
          world.entry_cost(cell, mover).value_or(0),
          int(world.fit_on(cell, mover)),
          world.pace_on(cell, mover).value_or(GW_UNSET)};
}

inline gw_passage passage(const World& world, WayId way, MoverId mover) {
  return {live_way(world, way).time_through(way, mover).value_or(GW_UNSET),
          int(world.fit_through(way, mover)), world.pace_through(way, mover).value_or(GW_UNSET)};
}

inline bool copy_hunt(const Hunts& hunts, CreatureId hunter, std::span<Cost> costs, int floor) {
  take(hunts.cost(hunter));  // Refuses a stale id.
  const Field* map = hunts.map(hunter);
  if (map != nullptr) take(map->copy_costs(costs, floor));
  return map != nullptr;
}

// Routes

/// For a `gw_path_query` or a `gw_destination`.
template <class Query>
Destination destination_of(const Query& query) {
  const auto to = std::bit_cast<Cell>(query.to);
  switch (choice(query.kind, Destination::Kind::within, "kind")) {
    case Destination::Kind::any_of:
      return Destination::any_of(twin<const Cell>(list(query.goals, query.goal_count, "goals")));
    case Destination::Kind::next_to: return Destination::next_to(to);
    case Destination::Kind::within: return Destination::within(to, query.radius);
    default: return to;
  }
}

inline Result<void> find_route(Finder& finder, const gw_path_query& query,
                               const PathOptions& options, Path& path) {
  return finder.find(std::bit_cast<Cell>(query.from), destination_of(query), options, path);
}

inline void find_routes(Finder& finder, std::span<const gw_path_query> queries,
                        const PathOptions& options, gw_path* const* paths) {
  Scratch<std::vector<PathQuery>> ends;
  ends.clear();
  for (const gw_path_query& query : queries)
    ends.push_back({std::bit_cast<Cell>(query.from), destination_of(query)});
  for (const gw_path* path : list(paths, ends.size(), "paths")) required(path, "one of the paths");
  Scratch<std::vector<Path>> answers;
  answers.resize(ends.size());
  take(finder.find_each(ends, answers, options));
  for (size_t i = 0; i < ends.size(); ++i) std::swap(paths[i]->object, answers[i]);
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

inline int64_t index_or_none(Result<std::optional<size_t>> found) {
  const std::optional<size_t> index = take(std::move(found));
  return index ? int64_t(*index) : -1;
}

// Turns

inline TurnRules rules_of(int game) {
  return std::array{freeciv_rules(), wesnoth_rules(), civilization5_rules()}[game];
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
  };
}

inline std::vector<TurnStep> outcome_and_steps(TurnPath path, gw_walk_outcome& outcome) {
  outcome = {int(path.status), written<gw_cell>(path.obstacle)};
  return std::move(path.steps);
}

// Crowds and the chase

inline std::optional<Cell> agent_and_cell(const Crowd& crowd, AgentId id, gw_agent& agent) {
  agent = written<gw_agent>(
      present(crowd.agent(id), ErrorCode::stale_id, "agent ", written<gw_id>(id)));
  return crowd.cell(id);
}

inline Hunter with_live_mover(const World& world, Hunter hunter) {
  hunter.mover = live_mover(world, written<gw_id>(hunter.mover));
  return hunter;
}

}  // namespace gridwend::capi
