// This file has the members of World that load and unload the land of an endless floor. land.hpp
// explains how its blocks get their ids.

#include "base/bits.hpp"
#include "world/area_edit.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// With fewer slots than this, a player's walk would call for a sweep every few chunks.
constexpr Slot least_slots = 1024;

Coords place_of(Coords coords) { return {coords.x / block_side, coords.y / block_side}; }

/// Returns the places of the cells on a floor that its ways and lifts name.
Vector<Coords> list_pinned(const Atlas& atlas, const Floor& floor) {
  Vector<Coords> places;
  const auto pin = [&](Cell cell) {
    if (cell.floor == floor.number) places.push_back(place_of(floor.lattice.to_coords(cell)));
  };
  for (const WayId id : floor.ways) {
    pin(atlas.ways().find(id)->from);
    pin(atlas.ways().find(id)->to);
  }
  atlas.lifts().for_each([&](LiftId, const Lift& lift) { std::ranges::for_each(lift.shaft, pin); });
  return places;
}

/// Sweeps a floor's slots, and adds more unless it then has `wanted` to spare and half are vacant.
Result<void> renumber(WorldState& state, Floor& floor, Slot wanted) {
  Atlas& atlas = state.atlas;
  const Vector<bool> is_needed = floor.land.list_needed(list_pinned(atlas, floor));
  const auto kept = Slot(1 + std::count(is_needed.begin() + 1, is_needed.end(), true));
  const Slot slots = floor.land.slot_count();
  const Slot enough = std::max(2 * kept + wanted, least_slots);
  const Slot added = enough > slots ? std::max(enough - slots, slots / 2) : 0;
  GW_TRY(atlas.check_block_ids(added));
  state.block_stamps.reserve(std::size_t{atlas.block_count()} + added);
  // Whatever a failure leaves done changes only ids, but those must not go unrecorded.
  const auto record = [&](Edit kind) {
    state.record(kind, floor.number, floor.land.slot_count(), floor.land.vacant_count());
    for (Slot slot = 0; slot < floor.land.slot_count(); ++slot)
      state.block_stamps.set(floor.block_at(slot), state.history);
  };
  state.edit(
      [&] {
        atlas.renumber(floor.number, is_needed, added);
        drop_unloaded_bits(floor);
        state.layers.for_each([&](MoverId, MoveLayer* layer) { layer->renumber(floor); });
      },
      [&] { record(Edit::failure); });
  record(Edit::renumber);
  return {};
}

/// Binds the blocks that a patch needs, which changes no answer.
Result<void> bind_blocks(WorldState& state, Floor& floor, const Patch& patch) {
  const auto for_each_unbound = [&](auto&& visit) {
    Land::for_each_needed(place_of(patch.first), place_of(patch.last), [&](Coords place) {
      if (floor.land.slot_at(place) == 0) visit(place);
    });
  };
  Slot unbound = 0;
  for_each_unbound([&](Coords) { ++unbound; });
  if (unbound > floor.land.vacant_count()) {
    // The sweep may free some of those that are bound now.
    Slot wanted = 0;
    Land::for_each_needed(place_of(patch.first), place_of(patch.last), [&](Coords) { ++wanted; });
    GW_TRY(renumber(state, floor, wanted));
  }
  for_each_unbound([&](Coords place) {
    const Slot slot = floor.land.first_vacant();
    state.atlas.bind(floor.number, slot, place);
    state.record(Edit::bind, floor.block_at(slot), place.x, place.y);
    state.block_stamps.set(floor.block_at(slot), state.history);
  });
  return {};
}

/// Gives the cells of a patch's blocks that are not loaded the background of each cost layer. They
/// are blocked, so no search needs to be told.
void clear_layers(WorldState& state, const Floor& floor, const Patch& patch) {
  state.atlas.cost_layers().ids.for_each([&](CostLayerId id, std::monostate) {
    LayerCosts& layer = state.atlas.edit_cost_layers().by_slot[id.slot];
    floor.for_each_slot(patch.first, patch.last, [&](Slot slot, Coords) {
      const BlockId block = floor.block_at(slot);
      const LayerCosts::Values old = layer.values(block);
      LayerCosts::Values values = old;
      for (int index = 0; index < block_cells; ++index) {
        if (!floor.land.is_loaded(slot, index)) values[index] = layer.background();
      }
      if (values == old) return;
      layer.write(block, values);
      state.record(Edit::layer_cleaned, id.slot, block);
      state.block_stamps.set(block, layer.edited_at = state.history);
    });
  });
}

/// `check()` fails unless the terrain is sound, and `write(first, run)` then gives it.
template <class Check, class Write>
Result<void> load(WorldState& state, Rect area, int number, Check&& check, Write&& write) {
  return state.if_editable([&]() -> Result<void> {
    const Result<Patch> patch = patch_over_chunk(state.atlas, area, number);
    if (!patch) return patch.error();
    const std::int64_t blocks = blocks_over(Lattice(state.atlas.grid(), area));
    GW_TRY(state.atlas.check_cells("a chunk of ", area, blocks));
    GW_TRY(check());
    GW_TRY(state.check_memory_for("the chunk", blocks));
    Floor& floor = state.atlas.edit_floor(number);
    GW_TRY(bind_blocks(state, floor, *patch));
    clear_layers(state, floor, *patch);
    edit_pages(state, *patch, area, write);
    return {};
  });
}

/// Takes away whatever lies on the sides of an unloaded cell, unless a loaded one shares the side.
void clear_sides(Floor& floor, Coords from) {
  const auto [out, in] = floor.barriers_at(from);
  const auto [clear, opaque] =
      floor.opacity.sides.empty() ? SideOverrides() : floor.opacity.sides[floor.offset(from)];
  unsigned priced = 0;
  for (int direction = 0; direction < 8 && !floor.side_costs.empty(); ++direction) {
    const Coords keeper = direction < west ? from : from + compass[direction];
    priced |= unsigned(floor.side_costs[floor.offset(keeper)][direction % west] != 0) << direction;
  }
  for (const int direction : Bits(out | in | clear | opaque | priced)) {
    const Coords to = from + compass[direction];
    if (!floor.lattice.contains(to) || floor.is_loaded(to)) continue;
    const unsigned side = floor.sides_between(from, to);
    if (((out | in) & side) != 0) floor.set_edges(from, side, false, false);
    if ((priced & side) != 0) floor.set_side_costs(from, side, 0);
    if (((clear | opaque) & side) != 0) set_side_opacity(floor, from, side, Opacity::usual);
  }
}

/// Unloads the cells of one block that are in an area, and returns those that were loaded.
Change unload_cells(Floor& floor, Slot slot, Coords corner, Rect area) {
  Change change{floor.block_at(slot)};
  BitRows loaded = floor.land[slot].loaded;
  floor.for_each_run_in(corner, area, [&](Lattice::Run run) {
    const int row = run.first.y & 15;
    const unsigned gone = loaded[row] & (bit(run.count) - 1) << (run.first.x & 15);
    loaded[row] &= ~gone;
    change.columns |= gone;
    change.rows |= unsigned(gone != 0) << row;
    const auto clear = [&](auto& plane) {
      const std::size_t first = floor.offset_of_slot(slot) + index_at(run.first.x & 15, row);
      if (!plane.empty()) std::fill_n(&plane[first], run.count, plane[0]);  // Page 0 is blank.
    };
    clear(floor.terrain);
    clear(floor.crawls);
    clear(floor.heights);
    clear(floor.opacity.cells);
  });
  floor.land.set_loaded(slot, loaded);
  return change;
}

}  // namespace

Result<World> World::endless(const WorldOptions& options) {
  Result<World> world = empty(options);
  if (world) GW_TRY(world->add_endless_floor());
  return world;
}

bool World::is_endless(int floor) const {
  const Floor* found = state_->atlas.floor(floor);
  return found != nullptr && found->is_endless();
}

Result<void> World::load_chunk(Rect area, TerrainArray terrain, int floor) {
  return load(
      *state_, area, floor, [&] { return state_->check_terrain(area, terrain, floor); },
      [&](Terrain* first, Lattice::Run run) {
        terrain.read(run.index, run.count, run.spacing, first);
      });
}

Result<void> World::fill_chunk(Rect area, Terrain terrain, int floor) {
  return load(
      *state_, area, floor,
      [&] {
        return state_->check_tiles(terrain, {area.x, area.y, floor});
      },
      [&](Terrain* first, Lattice::Run run) { std::fill_n(first, run.count, terrain); });
}

Result<void> World::unload_chunk(Rect area, int floor) {
  return state_->if_editable([&]() -> Result<void> {
    WorldState& state = *state_;
    const Result<Patch> patch = patch_over_chunk(state.atlas, area, floor);
    if (!patch) return patch.error();
    Floor& target = state.atlas.edit_floor(floor);
    // A side is kept by both of its cells, and bars the diagonals of their neighbours.
    const bool has_sides =
        !target.barriers.empty() || !target.side_costs.empty() || !target.opacity.sides.empty();
    const int margin = has_sides ? 2 : 0;
    PageEdit edit(target, state.earlier_pages);
    state.patches.clear();
    target.for_each_slot(patch->first + Offset{-margin, -margin},
                         patch->last + Offset{margin, margin}, [&](Slot slot, Coords corner) {
                           edit.draft(slot);
                           const Change gone = unload_cells(target, slot, corner, area);
                           if (gone.rows != 0) state.patches.push_back(patch_at(state.atlas, gone));
                           if (!has_sides) target.share_if_uniform(slot);
                         });
    if (state.patches.empty()) return {};
    if (has_sides) {
      for (const auto& [number, first, last] : state.patches) {
        for (Coords at = first; at.y <= last.y; ++at.y) {
          for (at.x = first.x; at.x <= last.x; ++at.x) {
            if (target.lattice.contains(at) && !target.is_loaded(at)) clear_sides(target, at);
          }
        }
      }
      for (const PageEdit::Earlier& block : edit.drafted()) target.share_if_uniform(block.slot);
    }
    state.edit([&] { state.renew_land(state.patches); }, [&] { edit.undo(); });
    edit.commit();
    state.record(Edit::unload, floor, area.x, area.y, area.width, area.height);
    state.stamp(*patch, margin);
    return {};
  });
}

}  // namespace gridwend
