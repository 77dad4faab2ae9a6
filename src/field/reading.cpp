// These are the members of Field that answer for one cell, or list cells.

#include "base/compiler.hpp"
#include "base/memory.hpp"
#include "field/cost_block_math.hpp"
#include "field/field_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// Returns the blocks that may have a cost from `least` to `most`, column by column. The list lasts
/// until the thread's next call.
std::span<const CostBlock* const> cost_blocks_between(const FieldState& state, Cost least,
                                                      Cost most) {
  thread_local Vector<const CostBlock*> cost_blocks;
  cost_blocks.clear();
  state.for_each_cost_block([&](const CostBlock& cost_block) {
    const CostSpan span = span_of(cost_block);
    if (span.most >= least && span.least <= most) cost_blocks.push_back(&cost_block);
  });
  std::ranges::sort(cost_blocks, {}, [&](const CostBlock* cost_block) {
    return std::uint64_t{state.world.atlas.place(cost_block->id).column} << 32 | cost_block->id;
  });
  return cost_blocks;
}

/// Calls `visit(cell, cost)` for each final cost from `least` to `most`. On one floor that is
/// stored as it is drawn, they come in `Cell` order.
template <class Visit>
void for_each_between(const FieldState& state, Cost least, Cost most, Visit&& visit) {
  const Atlas& atlas = state.world.atlas;
  most = std::min(most, state.final_below - 1);
  for (std::span<const CostBlock* const> rest = cost_blocks_between(state, least, most);
       !rest.empty();) {
    const auto is_in_column = [&](const CostBlock* cost_block) {
      return atlas.place(cost_block->id).column == atlas.place(rest[0]->id).column;
    };
    const std::span column(rest.begin(), std::ranges::partition_point(rest, is_in_column));
    for (int x = 0; x < block_side; ++x) {
      for (const CostBlock* cost_block : column) {
        const Floor& floor = atlas.floor_of(cell_id_in(cost_block->id, 0));
        const Coords top = atlas.coords(cell_id_in(cost_block->id, x));
        for (int y = 0; y < block_side; ++y) {
          const Cost cost = cost_block->cost[index_at(x, y)];
          if (cost >= least && cost <= most)
            visit(floor.lattice.to_cell(top + Offset{0, y}, floor.number), cost);
        }
      }
    }
    rest = rest.subspan(column.size());
  }
}

}  // namespace

GW_FLATTEN std::optional<Cost> Field::cost(Cell cell) const {
  const CellId cell_id = state_->find(cell);
  const Cost cost = cell_id != no_cell_id ? state_->cost(cell_id) : no_way;
  return cost != no_way ? std::optional(cost) : std::nullopt;
}

bool Field::is_final(Cell cell) const {
  return (state_->final_below == no_way && !state_->overflowed) || cost(cell);
}

Cost Field::step_cost() const { return std::max(1, state_->block_search.graph().length(east)); }

GW_FLATTEN std::optional<Cell> Field::next(Cell from) const {
  const CellId cell_id = state_->find(from);
  return cell_id != no_cell_id
             ? state_->world.atlas.cell_if_any(state_->descent_from(cell_id).next(cell_id))
             : std::nullopt;
}

std::optional<Cell> Field::next(Cell from, FunctionRef<bool(Cell)> is_free) const {
  const Atlas& atlas = state_->world.atlas;
  const CellId cell_id = state_->find(from);
  if (cell_id == no_cell_id) return std::nullopt;
  const CallbackScope reading_world(&state_->world);
  const CallbackScope reading_field(state_.get());
  return atlas.cell_if_any(state_->descent_from(cell_id).next_among(
      cell_id, [&](CellId to) { return is_free(atlas.cell(to)); }));
}

void Field::best_steps(Cell from, std::vector<Cell>& steps) const {
  steps.clear();
  const CellId cell_id = state_->find(from);
  if (cell_id == no_cell_id) return;
  // Parallel ways and seams can lead to one cell twice. The first few steps are checked one by one,
  // and the many of a hub are sorted.
  constexpr std::ptrdiff_t few = 16;
  const auto after_few = [&] { return steps.begin() + std::min(few, std::ssize(steps)); };
  state_->descent_from(cell_id).for_each_best(cell_id, [&](CellId to) {
    const Cell step = state_->world.atlas.cell(to);
    if (std::find(steps.begin(), after_few(), step) == after_few()) steps.push_back(step);
  });
  std::sort(after_few(), steps.end());
  steps.erase(std::unique(after_few(), steps.end()), steps.end());
}

GW_FLATTEN void Field::route(Cell from, std::vector<Cell>& cells) const {
  cells.clear();
  const Descent descent = state_->descent();
  for (CellId cell_id = state_->find(from); cell_id != no_cell_id;
       cell_id = descent.next(cell_id)) {
    cells.push_back(state_->world.atlas.cell(cell_id));
  }
  if (cells.size() == 1 && !cost(from)) cells.clear();
}

std::optional<Cell> Field::nearest_goal(Cell from) const {
  const Descent descent = state_->descent();
  CellId end = no_cell_id;
  for (CellId cell_id = state_->find(from); cell_id != no_cell_id; cell_id = descent.next(cell_id))
    end = cell_id;
  if (end == no_cell_id || state_->cost(end) == no_way) return std::nullopt;
  const CostBlock& cost_block = *state_->block_search.cost_blocks().find(block_of(end));
  if (!state_->sources.holds_own(cost_block, end)) return std::nullopt;
  return state_->world.atlas.cell(state_->sources.best_at(cost_block, end)->goal);
}

std::optional<Cell> Field::farthest() const {
  std::optional<Cell> best;
  Cost highest = lowest_cost;
  // Finding a high cost first lets the search by cell skip nearly every block.
  state_->for_each_cost_block([&](const CostBlock& cost_block) {
    if (const Cost most = span_of(cost_block).most; most < state_->final_below)
      highest = std::max(highest, most);
  });
  for_each_between(*state_, highest, highest_cost, [&](Cell cell, Cost cost) {
    if (!best || cost > highest || (cost == highest && cell < *best)) best = cell;
    highest = std::max(highest, cost);
  });
  return best;
}

void Field::cells_between(Cost least, Cost most, std::vector<Cell>& cells) const {
  cells.clear();
  for_each_between(*state_, least, most, [&](Cell cell, Cost) { cells.push_back(cell); });
  if (!std::ranges::is_sorted(cells)) std::ranges::sort(cells);
}

}  // namespace gridwend
