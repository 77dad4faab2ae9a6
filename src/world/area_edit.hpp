#pragma once

#include <cstring>

#include "base/errors.hpp"
#include "world/world_state.hpp"

namespace gridwend::detail {

/// Returns the box of storage that holds an area, or an error if the area is not inside the floor.
inline Result<Patch> patch_over(const Atlas& atlas, Rect area, int floor) {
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

/// Fails unless `values` has a number for each cell of an area, and those on the floor are from
/// `least` to `most`. `what` names one of them.
inline Result<void> check_array(const Floor& floor, Rect area, std::span<const int> values,
                                std::string_view what, int least, int most) {
  if (values.size() != std::size_t(area.width) * area.height) {
    return fail(ErrorCode::invalid_argument, "the array has ", values.size(), " values, but ", area,
                " needs ", std::size_t(area.width) * area.height);
  }
  std::optional<std::size_t> bad;
  floor.lattice.for_each_run(area, [&](Lattice::Run run) {
    for (std::size_t i = run.index, left = run.count; left > 0 && !bad; --left, i += run.spacing) {
      if (values[i] < least || values[i] > most) bad = i;
    }
  });
  if (!bad) return {};
  const Cell cell{area.x + int(*bad % area.width), area.y + int(*bad / area.width), floor.number};
  return fail(ErrorCode::invalid_argument, what, ' ', values[*bad], " at ", cell,
              " is not between ", least, " and ", most);
}

/// Changes an area in one of a floor's arrays, by calling `write(first, run)` for each run of it,
/// and tells the movers. The old values are saved, so that a failed edit can be undone.
template <class Value, class Write>
void edit_area(WorldState& state, const Patch& patch, Rect area, Vector<Value>& values,
               Write&& write, Edit kind = Edit::area) {
  const Floor& floor = *state.atlas.floor(patch.floor);
  const auto for_each_run = [&](auto&& visit) {
    floor.lattice.for_each_run(
        area, [&](Lattice::Run run) { visit(&values[floor.offset(run.first)], run); });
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

}  // namespace gridwend::detail
