#include "field/repair.hpp"

#include "base/assert.hpp"
#include "field/cost_block_math.hpp"

namespace gridwend::detail {
namespace {

// These are in the units of `Work`, and follow the measured times.
constexpr Work work_per_suspect = 32;
constexpr Work work_per_retraction = 384;
constexpr Work work_per_rewind = 64;
constexpr Work suspects_per_edit = 16;

/// After this many cells have been dropped one at a time, costs are dropped by the block,
/// unless it is a winding one.
constexpr int most_single_drops = 64;
/// If a `Change` covers more cells of a block than this, its costs are dropped by the block.
constexpr int most_edited_cells = 48;

/// Returns the other side of the block that the first cell of `side` lies on.
constexpr int first_end(int side) { return side == east || side == west ? north : west; }

}  // namespace

void Repair::clear() {
  edits_.clear();
  suspects_.clear();
  loose_.clear();
  retracting_.clear();
  retracted_.clear();
  examined_ = retractions_ = rewound_ = 0;
  dropped_ = 0;
  spent_ = 0;
  rewind_to_ = no_way;
}

/// Returns whether the work done and in sight passes `per_block` for each block of the search. The
/// allowance of sixteen blocks keeps a small field from giving up at its first edit.
bool Repair::is_dearer_than(Work per_block) const {
  const auto suspects =
      Work(edits_.size() * suspects_per_edit + suspects_.size() - examined_ + loose_.size());
  return spent_ + suspects * work_per_suspect >
         16 * block_cells + std::ssize(block_search_.cost_blocks().entries()) * per_block;
}

Cost Repair::least_affected(const Change& change) const {
  if (!block_search_.is_near(change.block)) return no_way;
  Cost least = no_way;
  if (const CostBlock* cost_block = block_search_.cost_blocks().find(change.block))
    change.widened().for_each_cell(
        [&](CellId cell_id) { least = std::min(least, cost_block->cost[index_of(cell_id)]); });
  block_search_.graph().for_each_beyond(change, reversed(block_search_.sense()), [&](CellId other) {
    least = std::min(least, block_search_.cost(other));
  });
  return least;
}

Cost Repair::notice(const Change& change) {
  const Cost least = least_affected(change);
  // A rewind needs only the bound, since it drops everything from there up.
  if (least != no_way && !is_rewinding()) edits_.push_back({change, least});
  return least;
}

Cost Repair::notice(CellId cell_id) {
  const CostBlock& cost_block = *block_search_.find_cost_block(block_of(cell_id));
  const Cost least = std::min(cost_block.cost[index_of(cell_id)],
                              sources_.start_at(block_search_.graph(), cost_block, cell_id));
  if (least != no_way) suspects_.push_back(cell_id);
  return least;
}

// A changed entry cost also changes the moves of the cells around it.
void Repair::list_suspects(const Edit& edit) {
  const Change& change = edit.change;
  const auto suspect = [&](CellId cell_id) { suspects_.push_back(cell_id); };
  if (std::popcount(change.rows) * std::popcount(change.columns) > most_edited_cells) {
    plan_retraction(block_search_.cost_block(change.block), edit.least_affected);
  } else {
    change.widened().for_each_cell(suspect);
  }
  block_search_.graph().for_each_beyond(change, block_search_.sense(), suspect);
}

Repair::Support Repair::support(CellId cell_id) const {
  Support best;
  // Under an overlay, the moves of a cell are far quicker to read once its block is patched.
  block_search_.graph().block(block_of(cell_id));
  const CostBlock* cost_block = block_search_.cost_blocks().find(block_of(cell_id));
  if (cost_block != nullptr)
    best.any = best.firm = sources_.start_at(block_search_.graph(), *cost_block, cell_id);
  block_search_.graph().for_each_move(
      cell_id, reversed(block_search_.sense()), [&](const Move& move) {
        const bool is_inside = cost_block != nullptr && block_of(move.other) == cost_block->id;
        const Cost from =
            is_inside ? cost_block->cost[index_of(move.other)] : block_search_.cost(move.other);
        best.any = std::min(best.any, from + move.cost);
        if (move.cost > 0) best.firm = std::min(best.firm, from + move.cost);
        if (from != no_way && from + move.cost > highest_cost) block_search_.note(from + move.cost);
      });
  return best;
}

void Repair::examine(CellId cell_id, Cost exact_below) {
  const Cost cost = block_search_.cost(cell_id);
  if (cost < exact_below) return;
  const Support best = support(cell_id);
  if (cost != no_way && best.firm > cost)
    return drop(*block_search_.find_cost_block(block_of(cell_id)), cell_id);
  if (best.any < cost) loose_.push_back(cell_id);
}

void Repair::drop(CostBlock& cost_block, CellId cell_id) {
  const Graph& graph = block_search_.graph();
  const Cost old = cost_block.cost[index_of(cell_id)];
  if (++dropped_ > most_single_drops && graph.block(cost_block.id).kind != BlockKind::winding)
    return plan_retraction(cost_block, old);
  if (stale_ != nullptr) stale_->keep(cost_block);
  cost_block.drop(index_of(cell_id));
  loose_.push_back(cell_id);
  graph.for_each_move(cell_id, block_search_.sense(), [&](const Move& move) {
    const Cost theirs = block_search_.cost(move.other);
    if (theirs != no_way && theirs >= old + move.cost) suspects_.push_back(move.other);
  });
}

void Repair::plan_retraction(CostBlock& cost_block, Cost threshold) {
  GW_ASSERT(threshold != no_way);
  if (cost_block.retract_from == no_way) retracting_.push_back(cost_block.id);
  cost_block.retract_from = std::min(cost_block.retract_from, threshold);
}

/// Drops the costs of a block from its threshold up, and tells the blocks that leant on them.
void Repair::retract(CostBlock& cost_block) {
  const Graph& graph = block_search_.graph();
  const MoveBlock& block = graph.block(cost_block.id);
  const Cost threshold = std::exchange(cost_block.retract_from, no_way);
  const auto is_lost = [&](int index) {
    return cost_block.cost[index] >= threshold && cost_block.cost[index] != no_way;
  };
  const Sense sense = block_search_.sense();
  for (const int side : Bits(block.exits[sense])) {
    CostBlock* beyond =
        block_search_.find_cost_block(graph.atlas().block_beside(cost_block.id, side));
    if (beyond == nullptr) continue;
    const MoveBlock& theirs = graph.block(beyond->id);
    const auto pass_across = [&](int index, int direction) {
      const int other = index_of(graph.atlas().beside(cell_id_in(cost_block.id, index), direction));
      const std::int64_t price =
          sense == incoming
              ? graph.price(block, cell_id_in(cost_block.id, index), direction)
              : graph.price(theirs, cell_id_in(beyond->id, other), opposite(direction));
      if (beyond->cost[other] < beyond->retract_from &&
          beyond->cost[other] >= cost_block.cost[index] + price)
        pass_on(*beyond, other);
    };
    if (is_diagonal(side)) {
      const int corner = corner_index(side);
      if (is_lost(corner)) pass_across(corner, side);
      continue;
    }
    if (theirs.kind != BlockKind::winding && !theirs.is_uneven() && !block.is_uneven()) {
      const Cost least = least_supported({cost_block, *beyond, block, theirs, side, threshold},
                                         sense, {graph.length(east), graph.length(south_east)});
      if (least != no_way) plan_retraction(*beyond, least);
      continue;
    }
    for (int along = 0; along < block_side; ++along) {
      const int index = border_index(side, along);
      if (!is_lost(index)) continue;
      // From a corner, one of the diagonals leads into another block.
      const unsigned others = along == 0 || along == block_side - 1
                                  ? fan(along == 0 ? first_end(side) : opposite(first_end(side)))
                                  : 0;
      for (const int direction : Bits(block.moves[sense][index] & fan(side) & ~others))
        pass_across(index, direction);
    }
  }
  for (const Link& link : graph.links_in(cost_block.id)) {
    if (link.sense == block_search_.sense() && is_lost(link.index)) suspects_.push_back(link.other);
  }
  if (stale_ != nullptr) stale_->keep(cost_block);
  drop_from(cost_block, threshold);
  if (!cost_block.retracted) retracted_.push_back(cost_block.id);
  cost_block.retracted = true;
}

/// Tells a block that a cost which may have supported one of its cells is lost.
void Repair::pass_on(CostBlock& cost_block, int index) {
  // The corridors of a winding block have little to do with each other, so they are traced by the
  // cell.
  if (block_search_.graph().block(cost_block.id).kind == BlockKind::winding)
    return suspects_.push_back(cell_id_in(cost_block.id, index));
  plan_retraction(cost_block, cost_block.cost[index]);
}

void Repair::reseed(CostBlock& cost_block) {
  const Graph& graph = block_search_.graph();
  cost_block.retracted = false;
  block_search_.wake(cost_block);
  sources_.reseed(block_search_, cost_block);
  for (const int direction :
       Bits(graph.block(cost_block.id).exits[reversed(block_search_.sense())])) {
    CostBlock* neighbour =
        block_search_.find_cost_block(graph.atlas().block_beside(cost_block.id, direction));
    if (neighbour != nullptr && !neighbour->retracted) block_search_.wake(*neighbour);
  }
  for (const Link& link : graph.links_in(cost_block.id))
    loose_.push_back(cell_id_in(cost_block.id, link.index));
}

/// Takes one step of the first phase, and returns the work done.
Work Repair::drop_some(Cost exact_below) {
  if (!edits_.empty()) {
    list_suspects(edits_.back());
    edits_.pop_back();
    return work_per_suspect;
  }
  if (examined_ < suspects_.size()) {
    examine(suspects_[examined_++], exact_below);
    return work_per_suspect;
  }
  CostBlock& next = block_search_.cost_block(retracting_[retractions_++]);
  GW_ASSERT(next.retract_from >= exact_below);
  retract(next);
  return work_per_retraction;
}

// Takes the search back to the moment at which it had settled the costs below `exact_below`, which
// is like starting afresh but leaves those readable. Returns false if the budget runs out first.
bool Repair::rewind(Cost exact_below, Work budget, Work& work) {
  if (exact_below < rewind_to_) {
    rewind_to_ = exact_below;
    rewound_ = 0;
  }
  const Graph& graph = block_search_.graph();
  const std::int64_t dearest_step =
      graph.is_uneven() ? std::int64_t{no_way} - lowest_cost
                        : std::int64_t{std::max(graph.length(east), graph.length(south_east))} *
                              graph.layer().dearest();
  for (; rewound_ < block_search_.cost_blocks().entries().size();
       ++rewound_, work += work_per_rewind) {
    if (work >= budget) return false;
    CostBlock& cost_block = block_search_.mark(*block_search_.cost_blocks().entries()[rewound_]);
    cost_block.retract_from = no_way;
    cost_block.retracted = false;
    if (stale_ != nullptr) stale_->keep(cost_block);
    drop_from(cost_block, rewind_to_);
    // A block spreads again if a move from what it has kept may reach a cost that was dropped.
    if (span_of(cost_block).most + dearest_step >= rewind_to_ ||
        graph.block(cost_block.id).links != nullptr)
      block_search_.wake(cost_block);
    sources_.reseed(block_search_, cost_block);
  }
  rewind_to_ = no_way;
  return true;
}

// Whatever is dropped has to be computed again. So once dropping has taken a third of the work of a
// fresh search, starting afresh is quicker. Under a budget the repair is given longer: the game
// reads the field in the meantime, and only a repair lets the cells that it does not affect keep
// their moves.
Repair::Progress Repair::run(Cost exact_below, Work budget, Work& work, StaleCosts* stale) {
  stale_ = stale;
  if (is_rewinding() && !rewind(exact_below, budget, work)) return Progress::paused;
  while (!edits_.empty() || examined_ < suspects_.size() || retractions_ < retracting_.size()) {
    if (budget == no_budget && is_dearer_than(block_cells / 3)) return Progress::not_worth_it;
    if (is_dearer_than(2 * block_cells)) {
      clear();
      return rewind(exact_below, budget, work) ? Progress::done : Progress::paused;
    }
    if (work >= budget) return Progress::paused;
    const Work done = drop_some(exact_below);
    work += done;
    spent_ += done;
  }
  // The second phase starts only now, since a cost that was about to be dropped must not lower
  // another.
  while (!retracted_.empty() || !loose_.empty()) {
    if (work >= budget) return Progress::paused;
    if (!retracted_.empty()) {
      reseed(block_search_.cost_block(retracted_.back()));
      retracted_.pop_back();
    } else {
      const std::int64_t cost = support(loose_.back()).any;
      if (cost != no_way) block_search_.lower(loose_.back(), cost);
      loose_.pop_back();
    }
    work += work_per_suspect;
  }
  clear();
  return Progress::done;
}

void Repair::serialize(Archive& archive, Cost exact_below) {
  auto& [edits, suspects, examined, loose, retracting, retractions, retracted, dropped, spent,
         rewind_to, rewound] = static_cast<RepairState&>(*this);
  archive(edits, Packed{suspects}, examined, Packed{loose}, Packed{retracting}, retractions,
          Packed{retracted}, dropped, spent, rewind_to, rewound);
  if (!archive.is_loading()) return;
  const Atlas& atlas = block_search_.graph().atlas();
  bool is_sound = examined_ <= suspects_.size() && retractions_ <= retracting_.size() &&
                  dropped_ < 1 << 30 && spent_ >= 0 && spent_ < Work{1} << 60;
  for (const auto& [change, least] : edits_)
    is_sound &= change.lies_in(atlas) && least >= exact_below && least != no_way;
  for (const Vector<CellId>* cells : {&suspects_, &loose_}) {
    for (const CellId cell_id : *cells) is_sound &= atlas.holds_block(block_of(cell_id));
  }
  for (const Vector<BlockId>* blocks : {&retracting_, &retracted_}) {
    for (const BlockId id : *blocks) is_sound &= atlas.holds_block(id);
  }
  for (const CostBlock* cost_block : block_search_.cost_blocks().entries())
    is_sound &= cost_block->retract_from >= exact_below;
  archive.require(is_sound, "a repair is off the map, or out of step with its costs");
}

std::size_t Repair::bytes() const {
  return edits_.capacity() * sizeof(Edit) +
         (suspects_.capacity() + loose_.capacity()) * sizeof(CellId) +
         (retracting_.capacity() + retracted_.capacity()) * sizeof(BlockId);
}

}  // namespace gridwend::detail
