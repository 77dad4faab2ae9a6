// This file has the members of World that read and change heights and the costs of sides.

#include "world/area_edit.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// The moves off a blocked cell and onto it are in no block, so the logs must be told that they may
/// change.
void touch_movers(WorldState& state, std::span<const Patch> patches, bool is_height) {
  state.layers.for_each([&](MoverId, MoveLayer* layer) {
    if (is_height ? layer->rules().feels_heights() : !layer->rules().flies()) layer->touch(patches);
  });
}

template <class Write>
void edit_heights(WorldState& state, const Patch& patch, Rect area, Write&& write) {
  Floor& floor = state.atlas.edit_floor(patch.floor);
  floor.heights.resize(floor.terrain.size());
  touch_movers(state, {&patch, 1}, true);
  edit_area(state, patch, area, floor.heights, write, Edit::height);
}

}  // namespace

std::optional<int> World::height(Cell cell) const {
  if (!contains(cell)) return std::nullopt;
  const Floor& floor = *state_->atlas.floor(cell.floor);
  return floor.height_at(floor.lattice.to_coords(cell));
}

Result<void> World::set_height(Cell cell, int height) {
  GW_TRY(state_->atlas.locate(cell, "cell"));
  if (this->height(cell) == height) return state_->check_editable();
  return fill_height({cell.x, cell.y, 1, 1}, height, cell.floor);
}

Result<void> World::fill_height(Rect area, int height, int floor) {
  return state_->if_editable([&]() -> Result<void> {
    const Result<Patch> patch = patch_over(state_->atlas, area, floor);
    if (!patch) return patch.error();
    GW_TRY(check_between("a height", height, -max_height, max_height));
    edit_heights(*state_, *patch, area, [&](std::int16_t* first, Lattice::Run run) {
      std::fill_n(first, run.count, std::int16_t(height));
    });
    return {};
  });
}

Result<void> World::paste_heights(Rect area, std::span<const int> heights, int floor) {
  return state_->if_editable([&]() -> Result<void> {
    const Result<Patch> patch = patch_over(state_->atlas, area, floor);
    if (!patch) return patch.error();
    GW_TRY(
        check_array(*state_->atlas.floor(floor), area, heights, "height", -max_height, max_height));
    edit_heights(*state_, *patch, area, [&](std::int16_t* first, Lattice::Run run) {
      for (int i = 0; i < run.count; ++i)
        first[i] = std::int16_t(heights[run.index + i * run.spacing]);
    });
    return {};
  });
}

Result<int> World::side_cost(Cell from, Cell to) const {
  const Result<unsigned> sides = state_->locate_sides(from, to);
  if (!sides) return sides.error();
  const Floor& floor = *state_->atlas.floor(from.floor);
  return floor.crossing_cost(floor.lattice.to_coords(from), std::countr_zero(*sides));
}

Result<void> World::set_side_cost(Cell from, Cell to, int steps) {
  return set_side_costs(std::array{SideCost{from, to, steps}});
}

Result<void> World::set_side_costs(std::span<const SideCost> sides) {
  return state_->if_editable([&]() -> Result<void> {
    WorldState& state = *state_;
    for (const auto& [from, to, steps] : sides) {
      GW_TRY(state.locate_sides(from, to));
      if (steps < 0 || steps > max_entry_cost) {
        return fail(ErrorCode::invalid_argument, "the cost ", steps, " of the side between ", from,
                    " and ", to, " is not between 0 and ", max_entry_cost);
      }
    }
    const auto write = [&](const SideCost& side, int steps) {
      Floor& floor = state.atlas.edit_floor(side.from.floor);
      const Coords from = floor.lattice.to_coords(side.from);
      floor.set_side_costs(from, floor.sides_between(from, floor.lattice.to_coords(side.to)),
                           std::uint16_t(steps));
    };
    state.patches.clear();
    state.replaced.clear();
    state.replaced.reserve(sides.size());
    state.edit(
        [&] {
          for (const SideCost& side : sides) {
            const int old = *side_cost(side.from, side.to);
            write(side, side.steps);
            state.replaced.push_back(std::uint16_t(old));
            for (const Cell cell : {side.from, side.to})
              state.patches.push_back(patch_at(state.atlas, cell));
          }
          touch_movers(state, state.patches, false);
          state.renew(state.patches);
        },
        [&] {
          for (std::size_t i = state.replaced.size(); i-- > 0;) write(sides[i], state.replaced[i]);
        });
    for (const auto& [from, to, steps] : sides) {
      state.record(Edit::side_cost, state.atlas.find(from), state.atlas.find(to), steps);
      state.stamp(patch_at(state.atlas, from), 1);
    }
    return {};
  });
}

}  // namespace gridwend
