#include "gridwend/sight/sight.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "sight/casting.hpp"
#include "world/proximity.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

struct detail::SightState {
  const WorldState& world;
  WorldRef keep_alive = world.shared_from_this();
  Beams beams;
  View view;
  /// This is a copy of the lattice of the view's floor, since the floor may be removed. It is empty
  /// until the first view is computed.
  std::optional<Lattice> lattice;
  int floor = 0;
  View scratch;  ///< Light is cast here, so that a call that fails leaves `view` as it was.

  /// Visits the cells of the view that are on the floor. A staggered floor is stored with the box
  /// around it, and the view may hold cells of that padding, lit as walls.
  template <class Visit>
  void for_each_visible(Visit&& visit) const {
    view.for_each([&](Coords coords) {
      if (lattice->contains(coords)) visit(coords);
    });
  }
};

namespace {

Result<void> check_distance(const char* name, int distance) {
  if (distance >= 0) return {};
  return fail(ErrorCode::invalid_argument, name, " is ", distance, "; it must not be negative");
}

/// `eye` must be on the map.
Viewpoint viewpoint_at(const WorldState& world, Cell eye, const SightOptions& options) {
  const Floor& floor = *world.atlas.floor(eye.floor);
  return {floor, floor.lattice.to_coords(eye), options};
}

/// Casts light into `state.scratch`.
void cast(const Viewpoint& viewpoint, SightState& state) {
  View& view = state.scratch;
  view.reset(viewpoint.window());
  state.view.reserve(view.capacity());  // The two are swapped, so they grow together.
  view.add(viewpoint.eye());
  const bool is_plain = !viewpoint.floor().lattice.grid().is_hex() && !viewpoint.reaches_a_seam();
  (is_plain ? cast_by_words : cast_by_cells)(viewpoint, state.beams, view);
}

bool is_nearer_than(int distance, Measure measure, const Lattice& lattice, Coords from, Coords to) {
  if (measure == Measure::moves) {
    return lattice.grid().distance(lattice.to_cell(from, 0), lattice.to_cell(to, 0),
                                   lattice.bounds()) < distance;
  }
  // On hexes `crow_distance` is in squared half cells.
  const std::int64_t squared = lattice.crow_distance(from, to) / (lattice.grid().is_hex() ? 4 : 1);
  return squared < std::int64_t{distance} * distance;
}

}  // namespace

Sight::Sight(const World& world) : state_(make_owned<SightState>(WorldState::of(world))) {}
Sight::Sight(Sight&&) noexcept = default;
Sight& Sight::operator=(Sight&&) noexcept = default;
Sight::~Sight() = default;

Result<void> Sight::compute(Cell eye, const SightOptions& options) {
  return or_out_of_memory("the view", [&]() -> Result<void> {
    GW_TRY(state_->world.atlas.locate(eye, "eye"));
    GW_TRY(check_distance("radius", options.radius));
    const Viewpoint viewpoint = viewpoint_at(state_->world, eye, options);
    cast(viewpoint, *state_);
    std::swap(state_->view, state_->scratch);
    state_->lattice = viewpoint.floor().lattice;
    state_->floor = eye.floor;
    return {};
  });
}

bool Sight::is_visible(Cell cell) const {
  const std::optional<Lattice>& lattice = state_->lattice;
  return lattice && cell.floor == state_->floor && lattice->contains(cell) &&
         state_->view.contains(lattice->to_coords(cell));
}

void Sight::visible_cells(std::vector<Cell>& cells) const {
  if (state_->lattice && !state_->lattice->is_verbatim()) {
    cells.clear();
    return state_->for_each_visible(
        [&](Coords coords) { cells.push_back(state_->lattice->to_cell(coords, state_->floor)); });
  }
  std::size_t listed = 0;
  state_->view.for_each_run([&](Coords first, Offset step, int count) {
    // Overwriting what `cells` held saves a check for room at each cell.
    if (cells.size() < listed + count) cells.resize(listed + count);
    Cell cell = state_->lattice->to_cell(first, state_->floor);

    for (Cell& slot : std::span(cells).subspan(listed, count)) {
      slot = cell;
      cell.x += step.x;
      cell.y += step.y;
    }
    listed += count;
  });
  cells.resize(listed);
}

Result<void> Sight::copy_mask(std::span<std::uint8_t> out) const {
  if (!state_->lattice) return fail(ErrorCode::invalid_argument, "no view has been computed");
  const Lattice lattice = *state_->lattice;
  const Rect bounds = lattice.bounds();
  if (const std::size_t size = std::size_t(bounds.width) * bounds.height; out.size() != size) {
    return fail(ErrorCode::invalid_argument, "the mask has ", out.size(), " values, but floor ",
                state_->floor, ", which is ", bounds, ", needs ", size);
  }
  std::ranges::fill(out, 0);
  state_->for_each_visible([&](Coords coords) { out[lattice.array_index(coords)] = 1; });
  return {};
}

Result<bool> Sight::sees(Cell from, Cell to, const SightOptions& options) const {
  GW_TRY(state_->world.atlas.locate(from, "eye"));
  GW_TRY(state_->world.atlas.locate(to, "target"));
  GW_TRY(check_distance("radius", options.radius));
  if (from.floor != to.floor) return false;
  const Viewpoint viewpoint = viewpoint_at(state_->world, from, options);
  return from == to || has_line_of_sight(viewpoint, viewpoint.floor().lattice.to_coords(to));
}

Result<void> Sight::vantage_cells(Cell target, const VantageOptions& options,
                                  std::vector<Cell>& cells) {
  return or_out_of_memory("the view", [&]() -> Result<void> {
    GW_TRY(state_->world.atlas.locate(target, "target"));
    GW_TRY(check_distance("min_radius", options.min_radius));
    if (options.max_radius < options.min_radius) {
      return fail(ErrorCode::invalid_argument, "max_radius is ", options.max_radius,
                  ", which is less than min_radius, ", options.min_radius);
    }
    const Result<const MoveLayer*> layer = state_->world.locate_layer(options.mover);
    if (!layer) return layer.error();

    // Sight is symmetric, so the cells that see the target are those that it sees.
    const Viewpoint viewpoint =
        viewpoint_at(state_->world, target, {options.max_radius, options.measure});
    const View& in_sight = state_->scratch;
    cast(viewpoint, *state_);
    const Floor& floor = viewpoint.floor();
    const Atlas& atlas = state_->world.atlas;
    const Proximity body(**layer);
    cells.clear();
    const auto is_too_near = [&](Coords coords) {
      return is_nearer_than(options.min_radius, options.measure, floor.lattice, viewpoint.eye(),
                            coords);
    };
    // A large mover may see the target from several of its cells. Its position is listed only from
    // the first of them, so that it appears once.
    const auto is_listed_from = [&](CellId position, CellId seeing) {
      CellId first = no_cell_id;
      bool has_near_part = false;
      body.for_each_covered(position, [&](CellId cell) {
        const Coords coords = atlas.coords(cell);
        if (first == no_cell_id && (cell == seeing || in_sight.contains(coords))) first = cell;
        has_near_part |= is_too_near(coords);
      });
      return first == seeing && !has_near_part;
    };
    in_sight.for_each([&](Coords coords) {
      if (!floor.lattice.contains(coords)) return;
      if (body.is_single_cell()) {
        if ((*layer)->entry(floor.cell_id(coords)) != 0 && !is_too_near(coords))
          cells.push_back(floor.lattice.to_cell(coords, floor.number));
        return;
      }
      body.for_each_position_over(floor.cell_id(coords), [&](CellId position) {
        if ((*layer)->entry(position) != 0 && is_listed_from(position, floor.cell_id(coords)))
          cells.push_back(atlas.cell(position));
      });
    });
    return {};
  });
}

}  // namespace gridwend
