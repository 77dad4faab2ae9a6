// These are the members of NearestSearch that search outward from the start, with no estimates.
// That is the quicker way among many goals, and on ground that is dearer than estimates allow for.

#include "field/descent.hpp"
#include "path/nearest_search.hpp"

namespace gridwend::detail {
namespace {

/// Goals are dense if the start's node of the quadtree, of so many cells, has more than one.
constexpr Morton cells_round_start = Morton{64} * 64;
/// Among dense goals it works this long, before it takes them to be far away after all.
constexpr Work work_among_dense_goals = 16 * block_cells;

/// Returns by how many the cells that cost half as much again as the cheapest outnumber the others.
int excess_of_dear_cells(const MoveBlock& block, int cheapest) {
  const auto dear = std::uint16_t(std::min(cheapest + (cheapest + 1) / 2, max_entry_cost));
  std::int16_t excess = 0;
  for (const std::uint16_t entry : block.entry)
    excess = std::int16_t(excess + 2 * int(entry >= dear) - int(entry != 0));
  return excess;
}

}  // namespace

/// Returns false if the search is better begun from the goals.
bool NearestSearch::begin_outward() {
  const MoveLayer& layer = graph().layer();
  if (needs_costs_to_goals_ || graph().entry(start_) == 0 || margin() > block_side) return false;
  const Floor& floor = graph().atlas().floor_of(start_);
  const std::span<const Morton> codes = store_->on(floor.number);
  const Morton first = to_morton(graph().atlas().coords(start_)) & ~(cells_round_start - 1);
  const auto nearby = std::ranges::lower_bound(codes, first);
  const bool are_dense = codes.end() - nearby > 1 && nearby[1] < first + cells_round_start;
  outward_.allowance = are_dense ? work_among_dense_goals : 0;
  outward_.dear_cells = 0;
  if (!are_dense && excess_of_dear_cells(layer.block(block_of(start_)), layer.cheapest()) <= 0)
    return false;
  outward_.blocks_seen = 0;
  outward_.blank_blocks.clear();
  outward_.unchecked_work = 0;
  outward_.end = no_cell_id;
  outward_.cost = no_way;
  guided_.block_search().reset(outgoing, limit_);
  guided_.block_search().lower(start_, 0);
  return true;
}

/// Returns false if the budget runs out. It may leave the job to a search from the goals.
bool NearestSearch::run_outward(Work& budget) {
  BlockSearch& block_search = guided_.block_search();
  while (block_search.frontier() < outward_.cost) {
    if (budget <= 0) return false;
    const Work work = block_search.advance();
    outward_.allowance -= work;
    outward_.unchecked_work += work;
    budget -= work;
    // Looking through the lists must not take longer than the search does.
    if (block_search.frontier() < outward_.cost &&
        outward_.unchecked_work < std::ssize(ends_) + std::ssize(outward_.blank_blocks))
      continue;
    budget -= check_reached_ends();
    if (outward_.cost == no_way && outward_.allowance <= 0 && outward_.dear_cells <= 0 &&
        block_search.frontier() != no_way) {
      budget -= begin_from_goals();
      return true;
    }
  }
  if (outward_.cost != no_way) {
    try_straight(outward_.end);
  } else if (block_search.find_overflow() != no_cell_id) {
    budget -= begin_from_goals();  // That search can tell whether the overflow is on a route.
  }
  return true;
}

/// Lists the ends in the blocks that the search has entered, and notes the cheapest of all.
Work NearestSearch::check_reached_ends() {
  const BlockSearch& block_search = guided_.block_search();
  const std::span<CostBlock* const> blocks = block_search.cost_blocks().entries();
  for (; outward_.blocks_seen < blocks.size(); ++outward_.blocks_seen)
    outward_.blank_blocks.push_back(blocks[outward_.blocks_seen]);
  Work work = 0;
  std::erase_if(outward_.blank_blocks, [&](const CostBlock* block) {
    if (!block->is_blank) work += list_ends_in(block->id);
    return !block->is_blank;
  });
  for (const CellId end : ends_) {
    if (block_search.cost(end) >= outward_.cost) continue;
    outward_.cost = block_search.cost(end);
    outward_.end = end;
  }
  outward_.unchecked_work = 0;
  return work;
}

Work NearestSearch::list_ends_in(BlockId id) {
  const MoveLayer& layer = graph().layer();
  if (layer.cheapest() != layer.dearest())
    outward_.dear_cells += excess_of_dear_cells(layer.block(id), layer.cheapest());
  const Atlas& atlas = graph().atlas();
  const Floor& floor = atlas.floor_of(cell_id_in(id, 0));
  const std::span<const Morton> codes = store_->on(floor.number);
  const int reach = margin();
  const Coords corner = atlas.coords(cell_id_in(id, 0));
  const Coords last{std::min(corner.x + block_side, floor.lattice.width()) - 1,
                    std::min(corner.y + block_side, floor.lattice.height()) - 1};
  Work work = 0;
  const auto list_in = [&](BlockId nearby, std::uint16_t columns, std::uint16_t rows) {
    const Morton first = to_morton(atlas.coords(cell_id_in(nearby, 0)));
    for (auto code = std::ranges::lower_bound(codes, first);
         code != codes.end() && *code < first + block_cells; ++code) {
      const CellId goal = floor.cell_id(from_morton(*code));
      if (reach == 0) {
        positions_.assign(1, goal);
      } else if (Change{nearby, columns, rows}.covers(index_of(goal)) && joined_.insert(goal)) {
        work += list_ends(goal);
      } else {
        continue;
      }
      note_ends(goal);
    }
  };
  floor.for_each_block(corner + Offset{-reach, -reach}, last + Offset{reach, reach}, list_in);
  return work;
}

void NearestSearch::list_outward_cells(Vector<Cell>& cells) const {
  const Descent descent{
      .block_search = guided_.block_search(), .aim = start_, .goals = {&start_, 1}};
  cells.clear();
  for (CellId cell_id = outward_.end; cell_id != no_cell_id; cell_id = descent.next(cell_id))
    cells.push_back(graph().atlas().cell(cell_id));
  std::ranges::reverse(cells);
}

}  // namespace gridwend::detail
