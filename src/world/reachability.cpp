// The members of World that answer from regions.

#include "base/errors.hpp"
#include "world/graph.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// Lists the open cells whose moves a wall at `site` could change, and the far ends of their links.
void list_affected(const MoveLayer& layer, const Floor& floor, Site site,
                   std::vector<Spot>& spots) {
  const Graph graph(layer);
  const int reach = layer.rules().reach + 1;
  spots.clear();
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const std::optional<Site> near = floor.lattice.wrapped(site + Offset{x, y});
      if (!near) continue;
      spots.push_back(floor.spot(*near));
      for (const Link& link : graph.links_at(spots.back())) spots.push_back(link.other);
    }
  }
  std::erase_if(spots, [&](Spot spot) { return layer.entry(spot) == 0; });
}

}  // namespace

Result<bool> World::is_reachable(Cell from, Cell to, std::optional<MoverId> mover) const {
  const Result<const MoveLayer*> layer = state_->locate_layer(mover);
  if (!layer) return layer.error();
  const Result<Spot> start = state_->atlas.locate(from, "start");
  if (!start) return start.error();
  const Result<Spot> end = state_->atlas.locate(to, "goal");
  if (!end) return end.error();
  return *start == *end || ((*layer)->entry(*end) != 0 && Graph(**layer).may_reach(*start, *end));
}

Result<std::size_t> World::region_count(std::optional<MoverId> mover) const {
  const Result<const MoveLayer*> layer = state_->locate_layer(mover);
  if (!layer) return layer.error();
  return (*layer)->regions().count();
}

Result<bool> World::would_cut_off(Cell cell, std::optional<MoverId> mover) {
  GW_TRY(state_->locate_layer(mover));
  GW_TRY(state_->atlas.locate(cell, "cell"));
  MoveLayer& layer = **state_->layers.find(mover.value_or(default_mover()));
  Floor& floor = state_->atlas.edit_floor(cell.floor);
  const Site site = floor.lattice.to_site(cell);
  auto& [spots, connected] = state_->trial;
  list_affected(layer, floor, site, spots);
  const Regions& regions = layer.regions();

  connected.clear();
  for (const Spot from : spots) {
    for (const Spot to : spots) {
      if (from != to && regions.leads_to(regions.at(from), regions.at(to)))
        connected.emplace_back(from, to);
    }
  }
  const auto try_terrain = [&](Terrain terrain) {
    std::swap(floor.terrain[floor.offset(site)], terrain);
    layer.renew(std::array{Patch{cell.floor, site, site}}, MoveLayer::Logging::off);
    return terrain;
  };
  const Terrain old = try_terrain(Terrain::wall);
  const bool cuts = std::any_of(connected.begin(), connected.end(), [&](const auto& pair) {
    const auto [from, to] = pair;
    return layer.entry(from) != 0 && layer.entry(to) != 0 &&
           !regions.leads_to(regions.at(from), regions.at(to));
  });
  try_terrain(old);
  return cuts;
}

}  // namespace gridwend
