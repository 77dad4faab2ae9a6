#include "gridwend/field/scout.hpp"

#include <array>
#include <bit>

#include "base/compiler.hpp"
#include "base/errors.hpp"
#include "base/memory.hpp"
#include "field/field_state.hpp"

namespace gridwend {

using namespace detail;

struct detail::Scouting {
  Field field;
  /// So far these blocks have had only offers.
  Vector<const CostBlock*> uncollected = {};
};

namespace {

auto rank(const ReachedCell& found) { return std::tuple(found.cost, found.cell); }

template <class Key>
auto rank(const Reached<Key>& found) {
  return std::tuple(found.cost, found.cell, found.id);
}

/// Grows a field from `from`, calls `collect(block)` once for each block that it solves, to add
/// what is there to `found`, and stops when enough of that is final.
template <class Found, class Collect>
Result<void> search(Scouting& scouting, Cell from, const ScoutOptions& options,
                    std::vector<Found>& found, Collect&& collect) {
  auto& [field, uncollected] = scouting;
  FieldState& state = FieldState::of(field);
  GW_TRY(CallbackScope::check_free(&scouting, "the scout"));
  GW_TRY(state.world.atlas.locate(from, "start"));
  const CallbackScope reading_world(&state.world);
  const CallbackScope searching(&scouting);
  GW_TRY(field.compute(from, {Flow::outward, options.max_cost, options.overlay, 0}));
  found.clear();
  const auto is_unreached = [](const Found& each) { return each.cost == no_way; };
  std::size_t touched = 0;
  uncollected.clear();
  // Each round is half as long again, so pricing what has been found costs no more than the search.
  for (Work budget = block_cells; options.count > 0; budget += budget / 2) {
    GW_TRY(field.update(budget));
    const std::span<CostBlock* const> cost_blocks = state.block_search.cost_blocks().entries();
    uncollected.insert(uncollected.end(),
                       cost_blocks.begin() + std::exchange(touched, cost_blocks.size()),
                       cost_blocks.end());
    std::erase_if(uncollected, [&](const CostBlock* cost_block) {
      if (!cost_block->is_blank) collect(cost_block->id);
      return !cost_block->is_blank;
    });
    for (Found& each : found) each.cost = field.cost(each.cell).value_or(no_way);
    if (field.is_current() ||
        found.size() - std::count_if(found.begin(), found.end(), is_unreached) >= options.count)
      break;
  }
  std::erase_if(found, is_unreached);
  const auto end = found.begin() + std::min(options.count, found.size());
  std::partial_sort(found.begin(), end, found.end(),
                    [](const Found& a, const Found& b) { return rank(a) < rank(b); });
  found.erase(end, found.end());
  return {};
}

GW_FLATTEN void collect_cells(const Graph& graph, BlockId id, FunctionRef<bool(Cell)> is_wanted,
                              std::vector<ReachedCell>& found) {
  const BitRows& open = graph.block(id).open;
  const Floor& floor = graph.atlas().floor_of(cell_id_in(id, 0));
  const Coords corner = graph.atlas().coords(cell_id_in(id, 0));
  for (int row = 0; row < block_side; ++row) {
    for (const int column : Bits(open[row])) {
      const Cell cell = floor.lattice.to_cell(corner + Offset{column, row}, floor.number);
      // GCC passes a named `Cell` through memory, where the load stalls. This joins it in a
      // register.
      const auto x_and_y = std::bit_cast<std::uint64_t>(std::array{cell.x, cell.y});
      const auto [x, y] = std::bit_cast<std::array<int, 2>>(x_and_y);
      if (is_wanted({x, y, cell.floor})) found.push_back({cell});
    }
  }
}

/// Returns a box that holds every position within 1 of a cell of the block.
Box box_around(const Atlas& atlas, BlockId id) {
  constexpr float huge = std::numeric_limits<float>::max();
  Box box{{huge, huge}, {-huge, -huge}};
  for (const int corner : {south_east, south_west, north_west, north_east}) {
    const Cell cell = atlas.cell(cell_id_in(id, corner_index(corner)));
    const auto [q, r] = atlas.grid().is_hex() ? atlas.grid().to_hex(cell) : Hex{cell.x, cell.y};
    box = {{std::min(box.low.x, float(q - 2)), std::min(box.low.y, float(r - 2))},
           {std::max(box.high.x, float(q + 2)), std::max(box.high.y, float(r + 2))}};
  }
  return box;
}

template <class Tree, class Key>
Result<void> search_objects(Scouting& scouting, Cell from, std::span<const Tree* const> floors,
                            FunctionRef<std::optional<Cell>(int, Key)> cell_of,
                            std::vector<Reached<Key>>& found, const ScoutOptions& options) {
  const Atlas& atlas = FieldState::of(scouting.field).world.atlas;
  return search(scouting, from, options, found, [&](BlockId id) {
    const std::size_t floor = atlas.place(id).floor;
    if (floor >= floors.size() || floors[floor] == nullptr) return;
    const auto take = [&](Key key) {
      const std::optional<Cell> cell = cell_of(int(floor), key);
      if (cell && block_of(atlas.find(*cell)) == id) found.push_back({key, *cell});
      return true;
    };
    floors[floor]->in_box(box_around(atlas, id), take).value();
  });
}

}  // namespace

Scout::Scout(const World& world, std::optional<MoverId> mover)
    : state_(make_owned<Scouting>(Field(world, mover))) {}
Scout::Scout(Scout&&) noexcept = default;
Scout& Scout::operator=(Scout&&) noexcept = default;
Scout::~Scout() = default;

Result<void> Scout::nearest_cells(Cell from, FunctionRef<bool(Cell)> is_wanted,
                                  std::vector<ReachedCell>& found, const ScoutOptions& options) {
  const Graph& graph = FieldState::of(state_->field).block_search.graph();
  return or_out_of_memory("the search", [&] {
    return search(*state_, from, options, found,
                  [&](BlockId id) { collect_cells(graph, id, is_wanted, found); });
  });
}

Result<void> Scout::nearest_objects(Cell from, std::span<const KdTree* const> floors,
                                    FunctionRef<std::optional<Cell>(int, std::uint32_t)> cell_of,
                                    std::vector<Reached<std::uint32_t>>& found,
                                    const ScoutOptions& options) {
  return or_out_of_memory(
      "the search", [&] { return search_objects(*state_, from, floors, cell_of, found, options); });
}

Result<void> Scout::nearest_objects(Cell from, std::span<const Quadtree* const> floors,
                                    FunctionRef<std::optional<Cell>(int, ObjectId)> cell_of,
                                    std::vector<Reached<ObjectId>>& found,
                                    const ScoutOptions& options) {
  return or_out_of_memory(
      "the search", [&] { return search_objects(*state_, from, floors, cell_of, found, options); });
}

}  // namespace gridwend
