// The members of World that read and change terrain, crawls and edges.

#include <algorithm>
#include <cstring>

#include "base/errors.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

Result<Patch> patch_over(const Atlas& atlas, Rect area, int floor) {
  const Result<const Floor*> found = atlas.locate_floor(floor);
  if (!found) return found.error();
  const Lattice& lattice = (*found)->lattice;
  const Rect bounds = lattice.bounds();
  if (area.width < 1 || area.height < 1) {
    return fail(ErrorCode::invalid_argument, "an area of ", area, " has no cells");
  }
  if (!bounds.contains({area.x, area.y}) || area.width > bounds.x + bounds.width - area.x ||
      area.height > bounds.y + bounds.height - area.y) {
    return fail(ErrorCode::out_of_bounds, "the area ", area, " is not inside floor ", floor,
                ", which is ", bounds);
  }
  const auto [first, last] = lattice.corners(area);
  return Patch{floor, first, last};
}

/// Returns whether that changed the cell.
bool write_terrain(Atlas& atlas, Cell cell, Terrain terrain) {
  Floor& floor = atlas.edit_floor(cell.floor);
  return std::exchange(floor.terrain[floor.offset(floor.lattice.to_site(cell))], terrain) !=
         terrain;
}

template <class Value>
void fill_area(const Floor& floor, Rect area, std::vector<Value>& values, Value value) {
  floor.lattice.for_each_run(area, [&](Lattice::Run run) {
    std::fill_n(&values[floor.offset(run.first)], run.count, value);
  });
}

}  // namespace

std::optional<Terrain> World::terrain(Cell cell) const {
  if (!contains(cell)) return std::nullopt;
  const Floor& floor = *state_->atlas.floor(cell.floor);
  return floor.terrain[floor.offset(floor.lattice.to_site(cell))];
}

Result<void> World::set_terrain(Cell cell, Terrain terrain) {
  GW_TRY(state_->atlas.locate(cell, "cell"));
  if (write_terrain(state_->atlas, cell, terrain))
    state_->renew(std::array{patch_at(state_->atlas, cell)});
  return {};
}

Result<void> World::set_terrain(std::span<const TerrainEdit> edits) {
  for (const TerrainEdit& edit : edits) GW_TRY(state_->atlas.locate(edit.cell, "cell"));
  std::vector<Patch>& patches = state_->patches;
  patches.clear();
  for (const auto& [cell, terrain] : edits) {
    if (write_terrain(state_->atlas, cell, terrain))
      patches.push_back(patch_at(state_->atlas, cell));
  }
  state_->renew(patches);
  return {};
}

Result<void> World::fill(Rect area, Terrain terrain, int floor) {
  const Result<Patch> patch = patch_over(state_->atlas, area, floor);
  if (!patch) return patch.error();
  Floor& target = state_->atlas.edit_floor(floor);
  fill_area(target, area, target.terrain, terrain);
  state_->renew(std::array{*patch});
  return {};
}

Result<void> World::paste(Rect area, TerrainArray terrain, int floor) {
  const Result<Patch> patch = patch_over(state_->atlas, area, floor);
  if (!patch) return patch.error();
  // A floor of its own takes the first copy, so that a bad value leaves the real one untouched.
  GW_TRY(Floor(floor, Lattice(grid(), area), Terrain::wall).read(area, terrain));
  state_->atlas.edit_floor(floor).read(area, terrain).value();
  state_->renew(std::array{*patch});
  return {};
}

Result<void> World::copy_terrain(Rect area, std::span<std::uint16_t> out, int floor) const {
  GW_TRY(patch_over(state_->atlas, area, floor));
  if (out.size() != std::size_t(area.width) * area.height) {
    return fail(ErrorCode::invalid_argument, "there is room for ", out.size(),
                " terrains, but the area is ", area);
  }
  const Floor& source = *state_->atlas.floor(floor);
  if (!source.lattice.is_verbatim()) std::ranges::fill(out, std::uint16_t(Terrain::wall));
  source.lattice.for_each_run(area, [&](Lattice::Run run) {
    const Terrain* const row = &source.terrain[source.offset(run.first)];
    if (run.spacing == 1) {
      std::memcpy(&out[run.index], row, run.count * sizeof(Terrain));
      return;
    }
    for (int i = 0; i < run.count; ++i) out[run.index + i * run.spacing] = std::uint16_t(row[i]);
  });
  return {};
}

Result<unsigned> WorldState::locate_sides(Cell from, Cell to) const {
  GW_TRY(atlas.locate(from, "cell"));
  GW_TRY(atlas.locate(to, "cell"));
  const Floor& floor = *atlas.floor(from.floor);
  const Site start = floor.lattice.to_site(from);
  const unsigned sides =
      from.floor == to.floor ? floor.sides_between(start, floor.lattice.to_site(to)) : 0;
  if (sides == 0)
    return fail(ErrorCode::invalid_argument, from, " and ", to, " do not share a side");
  return sides;
}

Result<void> World::set_edge(Cell from, Cell to, Edge edge) {
  const Result<unsigned> sides = state_->locate_sides(from, to);
  if (!sides) return sides.error();
  Floor& floor = state_->atlas.edit_floor(from.floor);
  floor.set_edges(floor.lattice.to_site(from), *sides, edge);
  state_->renew(std::array{patch_at(state_->atlas, from), patch_at(state_->atlas, to)});
  state_->layers.for_each([&](MoverId, auto& layer) { layer->touch(state_->atlas.find(from)); });
  return {};
}

bool World::is_barred(Cell from, Cell to) const {
  if (!contains(from) || !contains(to) || from.floor != to.floor) return false;
  const Floor& floor = *state_->atlas.floor(from.floor);
  const Site start = floor.lattice.to_site(from);
  const unsigned barred = floor.barriers_at(start)[outgoing];
  return barred != 0 && (barred & floor.sides_between(start, floor.lattice.to_site(to))) != 0;
}

Result<void> World::set_crawl(Cell cell, bool crawl) {
  GW_TRY(state_->atlas.locate(cell, "crawl"));
  return fill_crawl({cell.x, cell.y, 1, 1}, crawl, cell.floor);
}

Result<void> World::fill_crawl(Rect area, bool crawl, int floor) {
  const Result<Patch> patch = patch_over(state_->atlas, area, floor);
  if (!patch) return patch.error();
  Floor& target = state_->atlas.edit_floor(floor);
  target.crawls.resize(target.terrain.size());
  fill_area(target, area, target.crawls, std::uint8_t{crawl});
  state_->renew(std::array{*patch});
  return {};
}

bool World::is_crawl(Cell cell) const {
  if (!contains(cell)) return false;
  const Floor& floor = *state_->atlas.floor(cell.floor);
  return floor.is_crawl(floor.lattice.to_site(cell));
}

}  // namespace gridwend
