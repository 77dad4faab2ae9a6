// This file has the members of World that read and change terrain, crawls and edges.

#include <algorithm>
#include <cstring>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "world/area_edit.hpp"

namespace gridwend {

using namespace detail;

namespace {

Terrain& terrain_at(Atlas& atlas, Cell cell) {
  Floor& floor = atlas.edit_floor(cell.floor);
  return floor.terrain[floor.own(floor.lattice.to_coords(cell))];
}

}  // namespace

std::optional<Terrain> World::terrain(Cell cell) const {
  if (!contains(cell)) return std::nullopt;
  const Floor& floor = *state_->atlas.floor(cell.floor);
  return floor.terrain[floor.offset(floor.lattice.to_coords(cell))];
}

Result<void> World::set_terrain(Cell cell, Terrain terrain) {
  // A game that mirrors its own map mostly sets what is there already.
  if (this->terrain(cell) == terrain) return state_->check_editable();
  return set_terrain(std::array{TerrainEdit{cell, terrain}});
}

Result<void> World::set_terrain(std::span<const TerrainEdit> edits) {
  return state_->if_editable([&]() -> Result<void> {
    WorldState& state = *state_;
    for (const auto& [cell, terrain] : edits) {
      GW_TRY(state.atlas.locate(cell, "cell"));
      GW_TRY(state.check_tiles(terrain, cell));
      // Its page is taken before any cell changes.
      if (state.atlas.floor(cell.floor)->is_paged()) terrain_at(state.atlas, cell);
    }
    state.patches.clear();
    state.patches.reserve(edits.size());
    state.replaced.resize(edits.size());
    for (std::size_t i = 0; i < edits.size(); ++i) {
      const Terrain old = std::exchange(terrain_at(state.atlas, edits[i].cell), edits[i].terrain);
      state.replaced[i] = std::uint16_t(old);
      if (old != edits[i].terrain) state.patches.push_back(patch_at(state.atlas, edits[i].cell));
    }
    if (state.patches.empty()) return {};
    state.edit([&] { state.renew(state.patches); },
               [&] {
                 for (std::size_t i = edits.size(); i-- > 0;)
                   terrain_at(state.atlas, edits[i].cell) = Terrain(state.replaced[i]);
               });
    for (std::size_t i = 0; i < edits.size(); ++i) {
      if (Terrain(state.replaced[i]) == edits[i].terrain) continue;
      const CellId cell_id = state.atlas.find(edits[i].cell);
      state.record(Edit::terrain, std::uint64_t{cell_id} << 16 | std::uint64_t(edits[i].terrain));
      state.block_stamps.set(block_of(cell_id), state.history);
    }
    return {};
  });
}

Result<void> World::fill(Rect area, Terrain terrain, int floor) {
  return state_->if_editable([&]() -> Result<void> {
    const Result<Patch> patch = patch_over(state_->atlas, area, floor);
    if (!patch) return patch.error();
    GW_TRY(state_->check_tiles(terrain, {area.x, area.y, floor}));
    edit_terrain(*state_, *patch, area,
                 [&](Terrain* first, Lattice::Run run) { std::fill_n(first, run.count, terrain); });
    return {};
  });
}

Result<void> World::paste(Rect area, TerrainArray terrain, int floor) {
  return state_->if_editable([&]() -> Result<void> {
    const Result<Patch> patch = patch_over(state_->atlas, area, floor);
    if (!patch) return patch.error();
    GW_TRY(state_->check_terrain(area, terrain, floor));
    edit_terrain(*state_, *patch, area, [&](Terrain* first, Lattice::Run run) {
      terrain.read(run.index, run.count, run.spacing, first);
    });
    return {};
  });
}

Result<void> World::copy_terrain(Rect area, std::span<std::uint16_t> out, int floor) const {
  GW_TRY(patch_over(state_->atlas, area, floor));
  if (out.size() != std::size_t(area.width) * area.height) {
    return fail(ErrorCode::invalid_argument, "there is room for ", out.size(),
                " terrains, but the area is ", area);
  }
  const Floor& source = *state_->atlas.floor(floor);
  if (!source.lattice.is_verbatim()) std::ranges::fill(out, std::uint16_t(Terrain::wall));
  source.for_each_run(area, [&](Lattice::Run run) {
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
  GW_TRY(atlas.check_spans(from, "cell"));
  GW_TRY(atlas.check_spans(to, "cell"));
  if (!atlas.is_loaded(to)) GW_TRY(atlas.locate(from, "cell"));
  const Floor& floor = *atlas.floor(from.floor);
  const Coords start = floor.lattice.to_coords(from);
  const unsigned sides =
      from.floor == to.floor ? floor.sides_between(start, floor.lattice.to_coords(to)) : 0;
  if (sides == 0)
    return fail(ErrorCode::invalid_argument, from, " and ", to, " do not share a side");
  return sides;
}

Result<void> World::set_edge(Cell from, Cell to, Edge edge) {
  return set_edges(std::array{EdgeEdit{from, to, edge}});
}

Result<void> World::set_edges(std::span<const EdgeEdit> edits) {
  return state_->if_editable([&]() -> Result<void> {
    WorldState& state = *state_;
    for (const EdgeEdit& edit : edits) GW_TRY(state.locate_sides(edit.from, edit.to));
    const auto write = [&](const EdgeEdit& edit, bool bars_out, bool bars_in) {
      Floor& floor = state.atlas.edit_floor(edit.from.floor);
      const Coords from = floor.lattice.to_coords(edit.from);
      floor.set_edges(from, floor.sides_between(from, floor.lattice.to_coords(edit.to)), bars_out,
                      bars_in);
    };
    state.patches.clear();
    state.replaced.clear();
    state.replaced.reserve(edits.size());
    state.edit(
        [&] {
          for (const auto& edit : edits) {
            const auto [from, to, edge] = edit;
            const int old = int(is_barred(from, to)) | int(is_barred(to, from)) << 1;
            write(edit, edge == Edge::wall, edge != Edge::open);
            state.replaced.push_back(std::uint16_t(old));
            state.patches.insert(state.patches.end(),
                                 {patch_at(state.atlas, from), patch_at(state.atlas, to)});
          }
          state.renew(state.patches);
          // An edge between blocked cells changes no move mask, but it decides how one may step off
          // them.
          state.layers.for_each([&](MoverId, auto& layer) {
            for (const EdgeEdit& edit : edits) layer->touch(change_at(state.atlas.find(edit.from)));
          });
        },
        [&] {
          for (std::size_t i = state.replaced.size(); i-- > 0;)
            write(edits[i], (state.replaced[i] & 1) != 0, (state.replaced[i] & 2) != 0);
        });
    for (const auto& [from, to, edge] : edits) {
      state.record(Edit::edge, std::uint64_t{state.atlas.find(from)} << 32 | state.atlas.find(to),
                   edge);
      state.stamp(patch_at(state.atlas, from), 1);
    }
    return {};
  });
}

bool World::is_barred(Cell from, Cell to) const {
  if (!state_->atlas.spans(from) || !state_->atlas.spans(to) || from.floor != to.floor)
    return false;
  const Floor& floor = *state_->atlas.floor(from.floor);
  const Coords start = floor.lattice.to_coords(from);
  const unsigned barred = floor.barriers_at(start)[outgoing];
  return barred != 0 && (barred & floor.sides_between(start, floor.lattice.to_coords(to))) != 0;
}

Result<void> World::set_crawl(Cell cell, bool crawl) {
  GW_TRY(state_->atlas.locate(cell, "crawl"));
  return fill_crawl({cell.x, cell.y, 1, 1}, crawl, cell.floor);
}

Result<void> World::fill_crawl(Rect area, bool crawl, int floor) {
  return state_->if_editable([&]() -> Result<void> {
    const Result<Patch> patch = patch_over(state_->atlas, area, floor);
    if (!patch) return patch.error();
    Floor& target = state_->atlas.edit_floor(floor);
    target.crawls.resize(target.terrain.size());
    edit_area(*state_, *patch, area, target.crawls,
              [&](std::uint8_t* first, Lattice::Run run) { std::fill_n(first, run.count, crawl); });
    return {};
  });
}

bool World::is_crawl(Cell cell) const {
  if (!contains(cell)) return false;
  const Floor& floor = *state_->atlas.floor(cell.floor);
  return floor.is_crawl(floor.lattice.to_coords(cell));
}

}  // namespace gridwend
