// This file has the members of World that answer from regions.

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "world/graph.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// Pairs a cell near a trial wall with the region that it was in before the wall.
using Member = std::pair<RegionId, CellId>;

/// Lists the open cells whose moves a wall at `coords` could change, and the far ends of their
/// links, in the order of their regions.
void list_affected(const MoveLayer& layer, const Floor& floor, Coords coords,
                   Vector<Member>& members) {
  const Graph graph(layer);
  const int reach = layer.rules().reach + 1;
  const auto add = [&](CellId cell_id) {
    if (layer.entry(cell_id) != 0) members.emplace_back(layer.regions().at(cell_id), cell_id);
  };
  members.clear();
  floor.for_each_block(coords + Offset{-reach, -reach}, coords + Offset{reach, reach},
                       [&](BlockId id, std::uint16_t columns, std::uint16_t rows) {
                         Change{id, columns, rows}.for_each_cell([&](CellId cell_id) {
                           add(cell_id);
                           for (const Link& link : graph.links_at(cell_id)) add(link.other);
                         });
                       });
  std::ranges::sort(members);
}

/// Lists each ordered pair of the members' regions in which the first leads to the second, by
/// one-way moves.
void list_routes(const Regions& regions, std::span<const Member> members,
                 Vector<std::pair<RegionId, RegionId>>& routes) {
  const auto for_each_region = [&](auto&& visit) {
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (i == 0 || members[i].first != members[i - 1].first) visit(members[i].first);
    }
  };
  routes.clear();
  if (regions.is_two_way()) return;
  for_each_region([&](RegionId from) {
    for_each_region([&](RegionId to) {
      if (from != to && regions.leads_to(from, to)) routes.emplace_back(from, to);
    });
  });
}

/// Returns whether some member can no longer reach another that it reached before the wall. The
/// members must be open and sorted, and carry their earlier regions.
///
/// If all the members of an earlier region still reach its first member and are reached by it, that
/// one can stand for them all, and each of the earlier `routes` needs only one test.
bool has_lost_a_route(const Regions& regions, std::span<const Member> members,
                      std::span<const std::pair<RegionId, RegionId>> routes) {
  const auto first_of = [&](RegionId earlier) {
    const auto found = std::ranges::lower_bound(members, Member{earlier, 0});
    return found != members.end() && found->first == earlier ? regions.at(found->second)
                                                             : unassigned;
  };
  const auto is_lost = [&](RegionId from, RegionId to) {
    return from != unassigned && to != unassigned && !regions.leads_to(from, to);
  };
  return std::ranges::any_of(members,
                             [&](Member member) {
                               const RegionId own = regions.at(member.second);
                               return is_lost(own, first_of(member.first)) ||
                                      is_lost(first_of(member.first), own);
                             }) ||
         std::ranges::any_of(routes, [&](auto route) {
           return is_lost(first_of(route.first), first_of(route.second));
         });
}

}  // namespace

Result<bool> World::is_reachable(Cell from, Cell to, std::optional<MoverId> mover) const {
  const Result<const MoveLayer*> layer = state_->locate_layer(mover);
  if (!layer) return layer.error();
  const Result<CellId> start = state_->atlas.locate(from, "start");
  if (!start) return start.error();
  GW_TRY(state_->atlas.check_spans(to, "goal"));
  const CellId end = state_->atlas.find(to);
  if (end == no_cell_id) return false;
  return or_out_of_memory("the search", [&]() -> Result<bool> {
    return *start == end || ((*layer)->entry(end) != 0 && Graph(**layer).may_reach(*start, end));
  });
}

Result<std::size_t> World::region_count(std::optional<MoverId> mover) const {
  const Result<const MoveLayer*> layer = state_->locate_layer(mover);
  if (!layer) return layer.error();
  return (*layer)->regions().count();
}

// The wall changes moves only among the members, so a route that it breaks enters and leaves the
// changed area at members. If those still reach each other, the route can be mended. It is
// therefore enough to place the wall, let the regions follow, and compare the members.
Result<bool> World::would_cut_off(Cell cell, std::optional<MoverId> mover) {
  return state_->if_editable([&]() -> Result<bool> {
    GW_TRY(state_->locate_layer(mover));
    GW_TRY(state_->atlas.locate(cell, "cell"));
    MoveLayer& layer = **state_->layers.find(mover.value_or(default_mover()));
    Floor& floor = state_->atlas.edit_floor(cell.floor);
    const Coords coords = floor.lattice.to_coords(cell);
    auto& [members, routes] = state_->trial;
    list_affected(layer, floor, coords, members);
    list_routes(layer.regions(), members, routes);

    Terrain& terrain = floor.terrain[floor.own(coords)];
    const Terrain old = terrain;
    Rollback rollback([&] {
      terrain = old;
      state_->rebuild();
    });
    const auto try_terrain = [&](Terrain tried) {
      terrain = tried;
      layer.renew(std::array{Patch{cell.floor, coords, coords}}, MoveLayer::Logging::off);
    };
    try_terrain(layer.rules().wall());
    std::erase_if(members, [&](Member member) { return layer.entry(member.second) == 0; });
    const bool cuts = has_lost_a_route(layer.regions(), members, routes);
    try_terrain(old);
    rollback.commit();
    return cuts;
  });
}

}  // namespace gridwend
