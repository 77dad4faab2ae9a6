#include "field/block_search.hpp"

#include "base/assert.hpp"
#include "base/errors.hpp"
#include "field/cost_block_math.hpp"
#include "field/flood.hpp"
#include "field/kernel.hpp"

namespace gridwend::detail {

Result<void> check_budget(Work budget) {
  if (budget >= 0) return {};
  return fail(ErrorCode::invalid_argument, "the budget is negative: ", budget);
}

void BlockSearch::reset(Sense spread, Cost limit, const Heuristic* heuristic) {
  heuristic_ = heuristic;
  sense_ = spread;
  set_limit(limit);
  is_fenced_ = false;
  highest_ = 0;
  ++clock_;
  cost_blocks_.clear();
  queue_.clear();
}

void BlockSearch::fence(std::span<const BlockId> blocks) {
  for (const BlockId id : blocks) {
    if (graph_.block(id).kind != BlockKind::solid) cost_block(id);
  }
  is_fenced_ = true;
}

CostBlock& BlockSearch::add_unfilled_cost_block(BlockId id) {
  CostBlock& added = *cost_blocks_.add(id, graph_.atlas().block_count());
  added.reset_header();
  return mark(added);
}

CostBlock& BlockSearch::add_cost_block(BlockId id) {
  CostBlock& added = add_unfilled_cost_block(id);
  blank_cost_block(added);
  return added;
}

Work BlockSearch::run(Work budget, Cost until) {
  Work work = 0;
  while (!queue_.empty() && work < budget && frontier() <= until) work += advance();
  return work;
}

CostBlock& BlockSearch::take_first() {
  CostBlock& first = *find_cost_block(first_waiting());
  GW_ASSERT(first.priority == frontier() && first.least != no_way);
  first.priority = no_way;
  do queue_.pop();
  while (!queue_.empty() && cost_blocks_.find(first_waiting())->priority != frontier());
  return first;
}

int BlockSearch::advance() {
  const Cost priority = frontier();
  CostBlock& next = take_first();
  const MoveBlock& block = graph_.block(next.id);
  GW_ASSERT(heuristic_ != nullptr || next.least == priority);
  int work = block_cells;
  if (floods(block)) {
    work = flood(*this, next, priority);
  } else {
    [[maybe_unused]] const Cost least = next.least;
    solve_block(*this, next, block);
    GW_ASSERT(is_solved(next, block, least));
    if (block.links != nullptr) spread_links(next);
  }
  return work;
}

/// Returns whether no move inside the block could lower a cost, which is what the kernel promises.
/// Costs that were not waiting are left out, since a repair may have dropped their neighbours.
bool BlockSearch::is_solved(const CostBlock& costs, const MoveBlock& block, Cost least) const {
  for (int index = 0; index < block_cells; ++index) {
    if (costs.cost[index] < least || costs.cost[index] == no_way) continue;
    for (const int direction : Bits(unsigned(block.moves[sense_][index] & ~leaving[index]))) {
      const int other = index + index_step[direction];
      const std::int64_t offer =
          costs.cost[index] +
          (sense_ == incoming
               ? graph_.price(block, cell_id_in(costs.id, index), direction)
               : graph_.price(block, cell_id_in(costs.id, other), opposite(direction)));
      if (offer <= limit_ && offer < costs.cost[other]) return false;
    }
  }
  return true;
}

void BlockSearch::spread_side(const CostBlock& from, int side) {
  for (int along = 0; along < block_side; ++along) {
    const int index = border_index(side, along);
    if (from.cost[index] == no_way) continue;
    graph_.for_each_move(cell_id_in(from.id, index), sense_, [&](const Move& move) {
      if (block_of(move.other) != from.id) lower(move.other, from.cost[index] + move.cost);
    });
  }
}

void BlockSearch::spread_links(const CostBlock& from) {
  for (const Link& link : graph_.links_in(from.id)) {
    if (link.sense != sense_ || from.cost[link.index] == no_way) continue;
    if (const auto move = graph_.follow(from.id, link))
      lower(move->other, from.cost[link.index] + move->cost);
  }
}

// The mover's own block has every exit that a patched one has, and takes no work or memory to read.
bool BlockSearch::is_near(BlockId id) const {
  const MoveBlock& block = graph_.layer().block(id);
  if (cost_blocks_.find(id) != nullptr || block.links != nullptr) return true;
  for (const int direction : Bits(block.exits[reversed(sense_)])) {
    if (cost_blocks_.find(graph_.atlas().block_beside(id, direction)) != nullptr) return true;
  }
  return false;
}

void BlockSearch::accept_offers() {
  queue_.for_each_item(
      [&](std::uint32_t item) { find_cost_block(item & 0xFFFFFF)->accept_offers(); });
}

void BlockSearch::ease(const Change& change) {
  change.for_each_cell([&](CellId cell_id) {
    graph_.for_each_move(cell_id, reversed(sense_), [&](const Move& move) {
      if (cost(move.other) != no_way) lower(cell_id, cost(move.other) + move.cost);
    });
    if (cost(cell_id) == no_way) return;
    graph_.for_each_move(cell_id, sense_,
                         [&](const Move& move) { lower(move.other, cost(cell_id) + move.cost); });
  });
}

void BlockSearch::wake(CostBlock& sleeper) {
  const CostSpan span = span_of(sleeper);
  if (span.least == no_way) return;
  std::fill_n(sleeper.seeds, 4, ~std::uint64_t{0});
  sleeper.most = span.most;
  sleeper.is_blank = false;
  enqueue(sleeper, span.least, span.least);
}

CellId BlockSearch::find_overflow() const {
  if (limit_ < highest_cost || highest_ <= highest_cost) return no_cell_id;
  for (const CostBlock* reached : cost_blocks_.entries()) {
    for (int index = 0; index < block_cells; ++index) {
      if (reached->cost[index] == no_way) continue;
      CellId found = no_cell_id;
      graph_.for_each_move_or_escape(cell_id_in(reached->id, index), sense_, [&](const Move& move) {
        if (reached->cost[index] + move.cost > highest_cost && cost(move.other) == no_way)
          found = move.other;
      });
      if (found != no_cell_id) return found;
    }
  }
  return no_cell_id;
}

}  // namespace gridwend::detail
