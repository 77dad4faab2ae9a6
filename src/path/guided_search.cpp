#include "path/guided_search.hpp"

#include "field/descent.hpp"
#include "path/rough_search.hpp"

namespace gridwend::detail {

void GuidedSearch::begin(CellId start, std::span<const CellId> goals, Cost limit,
                         const LandmarkTable* landmarks, Work& budget) {
  constexpr Work work_per_goal = 16;
  const Graph& graph = block_search_.graph();
  set_ends(start, goals, limit);
  budget -= heuristic_builder_.aim(graph.layer(), start, goals[0], budget) +
            (std::ssize(goals) - 1) * work_per_goal;
  if (landmarks != nullptr)
    heuristic_builder_.activate_landmarks(*landmarks, block_search_, start, goals[0]);
  block_search_.reset(incoming, limit, &heuristic_builder_.heuristic());
  for (const CellId goal : goals) block_search_.lower(goal, 0);
}

void GuidedSearch::begin_within(std::span<const BlockId> blocks, CellId start,
                                std::span<const CellId> goals, Cost limit) {
  set_ends(start, goals, limit);
  block_search_.reset(incoming, limit);
  block_search_.fence(blocks);
  prefetched_ = 0;
  for (const CellId goal : goals) block_search_.lower(goal, 0);
}

Work GuidedSearch::begin_without_goals(CellId start, Cost limit) {
  set_ends(start, {}, limit);
  block_search_.reset(incoming, limit, &heuristic_builder_.heuristic());
  return heuristic_builder_.begin(block_search_.graph().layer(), start);
}

void GuidedSearch::set_ends(CellId start, std::span<const CellId> goals, Cost limit) {
  start_ = start;
  goals_ = goals;
  limit_ = std::min(limit, highest_cost);
  cheapest_ = block_search_.graph().layer().cheapest();
  ends_ = ends_now();
  has_followed_edits_ = false;
}

ShortList<Move, 8> GuidedSearch::ends_now() const {
  if (block_search_.graph().entry(start_) == 0)
    return block_search_.graph().moves_of_blocked(start_, outgoing);
  ShortList<Move, 8> ends;
  ends.push_back({start_, 0});
  return ends;
}

std::pair<CellId, std::int64_t> GuidedSearch::best_end() const {
  std::pair<CellId, std::int64_t> best{no_cell_id, no_way};
  for (const Move& end : ends_) {
    const std::int64_t total = block_search_.cost(end.other) + end.cost;
    if (total <= limit_ && total < best.second) best = {end.other, total};
  }
  return best;
}

// A corridor lists its blocks from the start to the goal, so the search comes to them in about the
// reverse order. They are seldom in the cache.
int GuidedSearch::advance_in_corridor() {
  constexpr std::size_t lead = 6;
  const std::span<CostBlock* const> blocks = block_search_.cost_blocks().entries();
  const bool is_new = block_search_.cost_blocks().find(block_search_.first_waiting())->is_blank;
  const std::size_t wanted =
      std::min(std::max(prefetched_ + std::size_t(is_new), lead), blocks.size());
  for (; prefetched_ < wanted; ++prefetched_)
    prefetch(block_search_.graph().layer().block(blocks[blocks.size() - 1 - prefetched_]->id));
  return advance_roughly(block_search_);
}

bool GuidedSearch::run(Cost bound, Work& budget) {
  bound = std::min(bound, limit_ + 1);
  while (block_search_.frontier() < std::min(bound, cost())) {
    if (budget <= 0) return false;
    budget -= block_search_.is_fenced() ? advance_in_corridor() : block_search_.advance();
  }
  return true;
}

bool GuidedSearch::run_past(Cost most, Work& budget) {
  budget -= block_search_.run(budget, most);
  return block_search_.frontier() > most;
}

Cost GuidedSearch::list_cells(Vector<Cell>& cells) const {
  const std::int64_t total = descend(cells);
  if (!has_followed_edits_) return Cost(total);
  const CellId last = block_search_.graph().atlas().find(cells.back());
  return total <= cost() && std::ranges::count(goals_, last) > 0 ? Cost(total) : no_way;
}

/// Returns the cost of the cells that it lists.
std::int64_t GuidedSearch::descend(Vector<Cell>& cells) const {
  const Graph& graph = block_search_.graph();
  const Atlas& atlas = graph.atlas();
  const Descent descent{.block_search = block_search_,
                        .aim = goals_.size() == 1 ? goals_[0] : no_cell_id,
                        .goals = goals_};
  // Where a diagonal costs no more than a straight step, a route that kept to one would wander.
  const unsigned keepable = graph.length(south_east) > graph.length(east) ? 0xFF : 0x55;
  cells.clear();
  CellId cell_id = best_end().first;
  if (cell_id != start_) cells.push_back(atlas.cell(start_));
  Coords before{-2, -2};
  CellId last = start_;
  std::int64_t total = 0;
  const auto step_to = [&](CellId entered, const MoveBlock& block, int direction) {
    const bool is_plain = block.links == nullptr && direction != along_way;
    if (entered != last)
      total += is_plain ? graph.price(block, entered, opposite(direction))
                        : graph.move_cost(last, entered).value_or(no_way);
    last = entered;
  };
  for (; cell_id != no_cell_id; cell_id = descent.next(cell_id)) {
    const Floor& floor = atlas.floor_of(cell_id);
    Coords coords = atlas.coords(cell_id);
    cells.push_back(floor.lattice.to_cell(coords, floor.number));

    // Going straight on while that is as cheap makes few turns, and needs one comparison a step.
    const Offset step{coords.x - before.x, coords.y - before.y};
    const int direction = direction_of(step);
    const CostBlock* cost_block = block_search_.cost_blocks().find(block_of(cell_id));
    const MoveBlock* block = &graph.block(block_of(cell_id));
    step_to(cell_id, *block, direction);
    for (Cost own = cost_block->cost[index_of(cell_id)];
         (block->moves[outgoing][index_of(cell_id)] & keepable & bit(direction)) != 0;) {
      const CellId onward = floor.cell_id(coords + step);
      if (block_of(onward) != block_of(cell_id)) {
        cost_block = block_search_.cost_blocks().find(block_of(onward));
        block = &graph.block(block_of(onward));
        if (cost_block == nullptr) break;
      }
      const Cost theirs = cost_block->cost[index_of(onward)];
      if (theirs > own - graph.price(*block, onward, opposite(direction))) break;
      step_to(onward, *block, direction);
      own = theirs;
      cell_id = onward;
      coords = coords + step;
      cells.push_back(floor.lattice.to_cell(coords, floor.number));
    }
    before = coords;
  }
  return total;
}

bool GuidedSearch::has_overflowed() const {
  if (limit_ < highest_cost) return false;
  return block_search_.find_overflow() != no_cell_id ||
         std::any_of(ends_.begin(), ends_.end(),
                     [&](const Move& end) { return block_search_.cost(end.other) != no_way; });
}

// The search spreads what has become cheaper and ignores what has become dearer, so its costs are
// lower bounds. A route that can still be walked at its bound is a cheapest one.
bool GuidedSearch::follow_edits(const MoveCursor& cursor) {
  const MoveLayer& layer = block_search_.graph().layer();
  if (layer.cheapest() < cheapest_ || !std::ranges::equal(ends_, ends_now())) return false;
  cursor.for_each_unread(block_search_.graph().logs(), [&](const Change& change) {
    if (!block_search_.is_near(change.block)) return;
    block_search_.ease(change);
    has_followed_edits_ = true;
  });
  return true;
}

}  // namespace gridwend::detail
