#include "gridwend/sight/sight.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/memory.hpp"
#include "sight/casting.hpp"
#include "sight/endless_view.hpp"
#include "world/proximity.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

struct detail::SightState {
  const WorldState& world;
  WorldRef keep_alive = world.shared_from_this();
  Beams beams;
  RaisedBeams raised_beams;
  View view;
  /// This is a copy of the lattice of the view's floor, since the floor may be removed. It is empty
  /// until the first view is computed.
  std::optional<Lattice> lattice;
  int floor = 0;
  LoadedWindow loaded_window;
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

Result<void> check_look(const WorldState& world, Cell from, Cell to, const SightOptions& options) {
  GW_TRY(world.atlas.locate(from, "eye"));
  GW_TRY(world.atlas.check_spans(to, "target"));
  return check_sight(options);
}

/// `eye` must be on the map.
Viewpoint viewpoint_at(const WorldState& world, Cell eye, const SightOptions& options) {
  const Floor& floor = *world.atlas.floor(eye.floor);
  return {floor, floor.lattice.to_coords(eye), options};
}

/// Casts light into `state.scratch`.
Result<void> cast(const Viewpoint& viewpoint, SightState& state) {
  const Floor& floor = viewpoint.floor();
  Rect window = viewpoint.window();
  if (floor.is_endless()) [[unlikely]]
    GW_TRY(state.loaded_window.fit(viewpoint, window));
  View& view = state.scratch;
  view.reset(window);
  state.view.reserve(view.capacity());  // The two are swapped, so they grow together.
  view.add(viewpoint.eye());
  if (viewpoint.has_heights()) {
    cast_over_heights(viewpoint, state.raised_beams, view);
  } else {
    const bool is_plain = !floor.lattice.grid().is_hex() && !viewpoint.reaches_a_seam();
    (is_plain ? cast_by_words : cast_by_cells)(viewpoint, state.beams, view);
  }
  if (floor.is_endless()) [[unlikely]]
    hide_unloaded(floor, window, view);
  return {};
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
    GW_TRY(check_sight(options));
    const Viewpoint viewpoint = viewpoint_at(state_->world, eye, options);
    GW_TRY(cast(viewpoint, *state_));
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
  if (bounds == Lattice::endless_bounds) return no_array_covers(state_->floor);
  if (const std::size_t size = std::size_t(bounds.width) * bounds.height; out.size() != size) {
    return fail(ErrorCode::invalid_argument, "the mask has ", out.size(), " values, but floor ",
                state_->floor, ", which is ", bounds, ", needs ", size);
  }
  std::ranges::fill(out, 0);
  if (!lattice.is_verbatim()) {
    state_->for_each_visible([&](Coords coords) { out[lattice.array_index(coords)] = 1; });
    return {};
  }
  state_->view.for_each_run(
      [out, width = std::size_t(bounds.width)](Coords first, Offset step, int count) {
        const std::size_t spacing = step.y * width + step.x;
        for (std::size_t i = first.y * width + first.x; count > 0; --count, i += spacing)
          out[i] = 1;
      });
  return {};
}

Result<bool> Sight::sees(Cell from, Cell to, const SightOptions& options) const {
  GW_TRY(check_look(state_->world, from, to, options));
  if (from.floor != to.floor) return false;
  const Viewpoint viewpoint = viewpoint_at(state_->world, from, options);
  const Coords target = viewpoint.floor().lattice.to_coords(to);
  return from == to || (viewpoint.floor().is_loaded(target) && line_of_sight(viewpoint, target));
}

Result<void> Sight::line(Cell from, Cell to, const SightOptions& options,
                         std::vector<Cell>& cells) const {
  return or_out_of_memory("the line", [&]() -> Result<void> {
    GW_TRY(check_look(state_->world, from, to, options));
    const Viewpoint viewpoint = viewpoint_at(state_->world, from, options);
    const Lattice& lattice = viewpoint.floor().lattice;
    std::optional<Ray> ray;
    if (from.floor == to.floor && from != to && state_->world.atlas.is_loaded(to))
      ray = line_of_sight(viewpoint, lattice.to_coords(to));
    cells.resize(ray ? ray->length + 1 : int(from == to));
    if (!cells.empty()) cells[0] = from;
    for (int depth = 1; ray && depth <= ray->length; ++depth)
      cells[depth] = lattice.to_cell(viewpoint.wrapped(ray->at(depth)), from.floor);
    return {};
  });
}

Result<void> Sight::vantage_cells(Cell target, const VantageOptions& options,
                                  std::vector<Cell>& cells) {
  return or_out_of_memory("the view", [&]() -> Result<void> {
    GW_TRY(state_->world.atlas.locate(target, "target"));
    if (options.min_radius < 0) {
      return fail(ErrorCode::invalid_argument, "min_radius is ", options.min_radius,
                  "; it must not be negative");
    }
    if (options.max_radius < options.min_radius) {
      return fail(ErrorCode::invalid_argument, "max_radius is ", options.max_radius,
                  ", which is less than min_radius, ", options.min_radius);
    }
    const SightOptions look{.radius = options.max_radius,
                            .measure = options.measure,
                            .straight_radius = options.straight_radius,
                            .block_diagonal_gaps = options.block_diagonal_gaps,
                            .eye_height = options.eye_height,
                            .opaque_height = options.opaque_height};
    GW_TRY(check_sight(look));
    const Result<const MoveLayer*> layer = state_->world.locate_layer(options.mover);
    if (!layer) return layer.error();

    // Sight is symmetric, so the cells that see the target are those that it sees.
    const Viewpoint viewpoint = viewpoint_at(state_->world, target, look);
    const View& in_sight = state_->scratch;
    GW_TRY(cast(viewpoint, *state_));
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
