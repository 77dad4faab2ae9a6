// These are the members of Field that answer for one cell, or list cells.

#include "base/compiler.hpp"
#include "base/memory.hpp"
#include "field/cost_block_math.hpp"
#include "field/field_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

bool may_have_costs(const CostBlock& cost_block, Cost least, Cost most) {
  const CostSpan span = span_of(cost_block);
  return span.most >= least && span.least <= most;
}

/// Calls `visit(cell, cost)` for each cost from `least` to `most` in one column of a block.
template <class Visit>
void for_each_in_column(const Atlas& atlas, const CostBlock& cost_block, int x, Cost least,
                        Cost most, Visit&& visit) {
  const Floor& floor = atlas.floor_of(cell_id_in(cost_block.id, 0));
  const Coords top = atlas.coords(cell_id_in(cost_block.id, x));
  for (int y = 0; y < block_side; ++y) {
    const Cost cost = cost_block.cost[index_at(x, y)];
    if (cost >= least && cost <= most)
      visit(floor.lattice.to_cell(top + Offset{0, y}, floor.number), cost);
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
  return state_->world.atlas.cell(state_->sources.goal_of(cost_block, end));
}

std::optional<Cell> Field::farthest() const {
  std::optional<Cell> best;
  Cost highest = lowest_cost;
  // Finding a high cost first lets the search by cell skip nearly every block.
  state_->for_each_cost_block([&](const CostBlock& cost_block) {
    if (const Cost most = span_of(cost_block).most; most < state_->final_below)
      highest = std::max(highest, most);
  });
  const Cost most = state_->final_below - 1;
  const auto consider = [&](Cell cell, Cost cost) {
    if (!best || cost > highest || (cost == highest && cell < *best)) best = cell;
    highest = std::max(highest, cost);
  };
  state_->for_each_cost_block([&](const CostBlock& cost_block) {
    if (!may_have_costs(cost_block, highest, most)) return;
    for (int x = 0; x < block_side; ++x)
      for_each_in_column(state_->world.atlas, cost_block, x, highest, most, consider);
  });
  return best;
}

// The blocks are read column by column, so that on one floor which is stored as it is drawn the
// cells come in order. A const call has no scratch, so the front of `cells` lists the blocks
// meanwhile, each as its column and its id.
void Field::cells_between(Cost least, Cost most, std::vector<Cell>& cells) const {
  const Atlas& atlas = state_->world.atlas;
  most = std::min(most, state_->final_below - 1);
  cells.clear();
  state_->for_each_cost_block([&](const CostBlock& cost_block) {
    if (may_have_costs(cost_block, least, most))
      cells.push_back({atlas.place(cost_block.id).column, int(cost_block.id)});
  });
  std::ranges::sort(cells);
  const auto blocks = std::ssize(cells);
  for (std::ptrdiff_t first = 0, end = 0; first < blocks; first = end) {
    while (end < blocks && cells[end].x == cells[first].x) ++end;
    for (int x = 0; x < block_side; ++x) {
      for (std::ptrdiff_t i = first; i < end; ++i) {
        for_each_in_column(atlas, *state_->block_search.cost_blocks().find(cells[i].y), x, least,
                           most, [&](Cell cell, Cost) { cells.push_back(cell); });
      }
    }
  }
  cells.erase(cells.begin(), cells.begin() + blocks);
  if (!std::ranges::is_sorted(cells)) std::ranges::sort(cells);
}

}  // namespace gridwend
