#pragma once

#include <cstring>

#include "base/errors.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// Returns the box of storage that holds an area, or an error if the area is not inside the floor.
Result<Patch> patch_inside(const Atlas& atlas, Rect area, int floor);
/// Does the same, and fails too unless all of the area is loaded.
Result<Patch> patch_over(const Atlas& atlas, Rect area, int floor);
/// Works as `patch_inside`, and fails too unless the floor is endless.
Result<Patch> patch_over_chunk(const Atlas& atlas, Rect area, int floor);

/// Fails unless `values` has a number for each cell of an area, and those on the floor are from
/// `least` to `most`. `what` names one of them.
Result<void> check_array(const Floor& floor, Rect area, std::span<const int> values,
                         std::string_view what, int least, int most);

/// Changes an area in one of a floor's arrays, by calling `write(first, run)` for each run of it,
/// and tells the movers. The old values are saved, so that a failed edit can be undone.
template <class Value, class Write>
void edit_area(WorldState& state, const Patch& patch, Rect area, Vector<Value>& values,
               Write&& write, Edit kind = Edit::area) {
  Floor& floor = state.atlas.edit_floor(patch.floor);
  floor.own(patch);
  const auto for_each_run = [&](auto&& visit) {
    floor.for_each_run(area,
                       [&](Lattice::Run run) { visit(&values[floor.offset(run.first)], run); });
  };
  // The scratch is kept only for small areas, so that a world stays as small as its cells.
  const std::size_t size = std::size_t(area.width) * area.height;
  Vector<std::uint16_t> large;
  Vector<std::uint16_t>& replaced = size <= 16 * block_cells ? state.replaced : large;
  replaced.resize(size);
  for_each_run([&](Value* first, Lattice::Run run) {
    std::memcpy(&replaced[run.index], first, run.count * sizeof(Value));
    write(first, run);
  });
  state.edit(
      [&] {
        state.renew({&patch, 1});
      },
      [&] {
        for_each_run([&](Value* first, Lattice::Run run) {
          std::memcpy(first, &replaced[run.index], run.count * sizeof(Value));
        });
      });
  std::uint64_t hash = sizeof(Value);
  for_each_run([&](const Value* first, Lattice::Run run) {
    hash = hashed_bytes(hash, std::as_bytes(std::span(first, std::size_t(run.count))));
  });
  state.record(kind, patch.floor, area.x, area.y, area.width, area.height, hash);
  state.stamp(patch);
}

/// Does the same for the terrain of a paged floor. On an endless one it also loads the area, whose
/// blocks must be bound.
void edit_pages(WorldState& state, const Patch& patch, Rect area,
                FunctionRef<void(Terrain*, Lattice::Run)> write);

template <class Write>
void edit_terrain(WorldState& state, const Patch& patch, Rect area, Write&& write) {
  Floor& floor = state.atlas.edit_floor(patch.floor);
  floor.is_paged() ? edit_pages(state, patch, area, write)
                   : edit_area(state, patch, area, floor.terrain, write);
}

}  // namespace gridwend::detail
