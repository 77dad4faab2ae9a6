#include "world/area_edit.hpp"

namespace gridwend::detail {
namespace {

/// Returns a cell of an area that is not loaded, if there is one. It stops at the first block with
/// any, so it takes no longer than the loaded land is large.
std::optional<Cell> find_unloaded(const Floor& floor, Rect area) {
  std::optional<Cell> found;
  for (int y = 0; y < area.height && !found; y += block_side) {
    for (int x = 0; x < area.width && !found; x += block_side) {
      const Rect part{area.x + x, area.y + y, std::min(block_side, area.width - x),
                      std::min(block_side, area.height - y)};
      floor.lattice.for_each_run(part, [&](Lattice::Run run) {
        for (Coords at = run.first; at.x < run.first.x + run.count && !found; ++at.x) {
          if (!floor.is_loaded(at)) found = floor.lattice.to_cell(at, floor.number);
        }
      });
    }
  }
  return found;
}

}  // namespace

Result<Patch> patch_inside(const Atlas& atlas, Rect area, int floor) {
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

Result<Patch> patch_over(const Atlas& atlas, Rect area, int floor) {
  Result<Patch> patch = patch_inside(atlas, area, floor);
  if (!patch || !atlas.floor(floor)->is_endless()) return patch;
  const std::optional<Cell> unloaded = find_unloaded(*atlas.floor(floor), area);
  if (!unloaded) return patch;
  return fail(ErrorCode::out_of_bounds, "the area ", area, " is not all loaded: ", *unloaded,
              " is not");
}

Result<Patch> patch_over_chunk(const Atlas& atlas, Rect area, int floor) {
  const Result<const Floor*> found = atlas.locate_floor(floor);
  if (found && !(*found)->is_endless()) {
    return fail(ErrorCode::invalid_argument, "floor ", floor,
                " has edges, and only a floor from add_endless_floor takes chunks");
  }
  return patch_inside(atlas, area, floor);
}

Result<void> check_array(const Floor& floor, Rect area, std::span<const int> values,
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

void edit_pages(WorldState& state, const Patch& patch, Rect area,
                FunctionRef<void(Terrain*, Lattice::Run)> write) {
  Floor& floor = state.atlas.edit_floor(patch.floor);
  PageEdit edit(floor, state.earlier_pages);
  const std::uint64_t hash = edit.write_terrain(area, write);
  const bool loads_land = std::ranges::any_of(edit.drafted(), [&](const PageEdit::Earlier& block) {
    return block.loaded != floor.loaded_cells(block.slot);
  });
  const std::span patches(&patch, 1);
  state.edit([&] { loads_land ? state.renew_land(patches) : state.renew(patches); },
             [&] { edit.undo(); });
  edit.commit();
  state.record(Edit::area, patch.floor, area.x, area.y, area.width, area.height, hash);
  state.stamp(patch);
}

}  // namespace gridwend::detail
