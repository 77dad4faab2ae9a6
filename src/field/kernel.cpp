// The kernel solves one block of a search:
//
//   1. It loads the block's costs and the offers on its borders as slack (slack-inl.hpp), in 16-bit
//      lanes if the costs that matter fit, and otherwise in 32-bit ones.
//   2. It sweeps rows and columns until no move inside the block improves a cell (sweep-inl.hpp).
//   3. It stores the costs, and takes one more step from each side into the neighbouring block.
//      If that improves the neighbour's border, it writes the offer there and queues it.
//
// Seams and ways are not in a block's bytes, so the search follows them afterwards. A wide block's
// prices do not fit the lanes, so it is never solved here, and is entered a cell at a time.

#include "field/kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "field/kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>

#include "field/heuristic-inl.hpp"
#include "field/slack-inl.hpp"
#include "field/sweep-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

constexpr int narrow_window = 0xFFFF;

/// Narrow lanes are tried if this many of the block's dearest steps fit in them.
constexpr int steps_in_window = 40;

/// Solves one block once, in lanes of type `T`. Nothing is changed until `publish`.
template <class T>
class BlockVisit {
 public:
  BlockVisit(BlockSearch& block_search, CostBlock& cost_block, const MoveBlock& block, Cost horizon)
      : block_search_(block_search),
        graph_(block_search.graph()),
        cost_block_(cost_block),
        block_(block),
        slack_{horizon} {}

  /// Returns the least slack of any reached cell, less one. Subtracting 1 wraps the 0 of an
  /// unreached cell round to the top, where a minimum skips it.
  HWY_INLINE T solve() {
    load();
    const Grid& grid = graph_.layer().rules().grid;
    grid.is_hex() || grid.is_eight_way() ? solve_with<true>(grid) : solve_with<false>(grid);
    Fold<T> least = Fold<T>::all(T(~T{0}));
    for (const Fold<T>& rows : solver_.rows.slack) least = min(least, rows - Fold<T>::all(1));
    return lowest(min(unfold<false>(least), unfold<true>(least)));
  }

  HWY_INLINE void publish() {
    for (int y = 0; y < block_folds; ++y) {
      slack_.lower(cost_block_.cost + index_at(0, y), unfold<false>(solver_.rows.slack[y]));
      slack_.lower(cost_block_.cost + index_at(0, block_side - 1 - y),
                   unfold<true>(solver_.rows.slack[y]));
    }
    cost_block_.stop_waiting();
    cost_block_.is_blank = false;
    stride_ = graph_.atlas().place(cost_block_.id).stride;
    offer<east>();
    offer<south>();
    offer<west>();
    offer<north>();
  }

 private:
  HWY_INLINE void load() {
    Fold<T>* rows = solver_.rows.slack;
    Fold<T>* columns = solver_.columns.slack;
    for (int x = 1; x < block_folds; ++x) columns[x] = Fold<T>::all(0);
    columns[0] = fold(slack_.load(cost_block_.border(west)), slack_.load(cost_block_.border(east)));
    solver_.columns_to_rows();
    rows[0] = max(rows[0], fold(slack_.load(cost_block_.border(north)),
                                slack_.load(cost_block_.border(south))));
    if (cost_block_.is_blank) return;
    for (int y = 0; y < block_folds; ++y) {
      rows[y] = max(rows[y], fold(slack_.load(cost_block_.cost + index_at(0, y)),
                                  slack_.load(cost_block_.cost + index_at(0, block_side - 1 - y))));
    }
  }

  template <bool Diagonals>
  HWY_INLINE void solve_with(const Grid& grid) {
    const bool is_open =
        block_.kind == BlockKind::open && grid.lengths.diagonal >= grid.lengths.straight;
    const bool is_mixed = block_.cheapest != block_.dearest;
    const int entry = is_mixed ? 1 : block_.dearest;
    const StepCosts step_costs{block_search_.sense() == incoming ? Payer::sender : Payer::receiver,
                               is_mixed,
                               graph_.length(east) * entry,
                               graph_.length(south_east) * entry,
                               grid.is_hex() && !grid.is_flat_topped(),
                               tolls_of(block_, cost_block_.id),
                               graph_.length(east)};
    if (is_open && !grid.is_hex()) return solver_.template settle_flat<Diagonals>(step_costs);

    load_lines(block_.moves[incoming], solver_.rows.moves, solver_.columns.moves);
    if (is_mixed) load_lines(block_.entry, solver_.rows.entry, solver_.columns.entry);
    const bool leans = grid.is_hex() ? grid.is_flat_topped() : block_.kind == BlockKind::mixed;
    if (step_costs.payer == Payer::sender)
      return solver_.template settle<Diagonals, Payer::sender>(step_costs, is_open, leans);
    solver_.template settle<Diagonals, Payer::receiver>(step_costs, is_open, leans);
  }

  const Tolls* tolls_of(const MoveBlock& block, BlockId id) const {
    return block.dearest_toll != 0 ? graph_.layer().tolls(id) : nullptr;
  }

  template <class Stored>
  static HWY_INLINE void load_lines(const Stored* values, Fold<T>* rows, Fold<T>* columns) {
    for (int y = 0; y < block_folds; ++y) {
      rows[y] = fold(Row<T>::load(values + index_at(0, y)),
                     Row<T>::load(values + index_at(0, block_side - 1 - y)));
    }
    transpose(rows, columns);
  }

  /// Returns what a border gives the line beyond it. The prices are those of the side `paying_side`
  /// of `payer`, the block that holds the cells which the mover enters.
  template <Payer Pays>
  HWY_INLINE Row<T> step_out(int side, const Row<T>& own, const MoveBlock& payer, BlockId payer_id,
                             int paying_side) const {
    const Fan<T> flags = flags_of<T>(side, Pays);
    const Row<T> moves = Row<T>::load(payer.border_moves(incoming, paying_side));
    const Row<T> entry = Row<T>::load(payer.border_entry(paying_side));
    const Row<T> length = Row<T>::all(T(graph_.length(east)));
    const Row<T> diagonal = entry * Row<T>::all(T(graph_.length(south_east)));
    const Tolls* tolls = tolls_of(payer, payer_id);
    const auto price = [&](Row<T> base, T flag) HWY_ATTR {
      if (tolls != nullptr) {
        const int line = paying_side < west ? block_side - 1 : 0;
        base = base + length * Row<T>::load(
                                   tolls->line(std::countr_zero(flag), side % west == east, line));
      }
      return or_infinite(base, moves, Row<T>::all(flag));
    };
    return step<true, Pays>(own, Row<T>::all(0),
                            {price(entry * length, flags.ahead), price(diagonal, flags.up),
                             price(diagonal, flags.down)});
  }

  /// Takes one more step, from a side into the block beyond it, and from its clockwise corner into
  /// the block that lies diagonally.
  template <int Side>
  HWY_INLINE void offer() {
    const Row<T> own = solver_.template border<Side>();
    slack_.lower(cost_block_.border(Side), own);
    // A diagonal through a corner also counts as an exit through both of its sides.
    if ((block_.exits[block_search_.sense()] & bit(Side)) == 0) return;
    if ((block_.exits[block_search_.sense()] & bit(Side + 1)) != 0) offer_corner(Side + 1);

    const BlockId id = graph_.atlas().block_beside(cost_block_.id, Side, stride_);
    CostBlock* neighbour = block_search_.cost_blocks().find(id);
    if (neighbour == nullptr && block_search_.is_fenced()) return;
    const MoveBlock& payer = block_search_.sense() == incoming ? block_ : graph_.block(id);
    if (payer.is_wide) return block_search_.spread_side(cost_block_, Side);
    const Row<T> given = block_search_.sense() == incoming
                             ? step_out<Payer::sender>(Side, own, payer, cost_block_.id, Side)
                             : step_out<Payer::receiver>(Side, own, payer, id, opposite(Side));

    const Row<T> better =
        neighbour == nullptr
            ? given
            : where(given, saturating_sub(given, slack_.load(neighbour->border(opposite(Side)))));
    if (is_zero(better)) return;
    if (neighbour == nullptr) neighbour = &add_cost_block(id);
    slack_.lower(neighbour->border(opposite(Side)), better);
    neighbour->offered |= bit(opposite(Side));
    const Cost least = slack_.cost_of(highest(better));
    block_search_.enqueue(
        *neighbour, least,
        block_search_.heuristic() != nullptr ? guided_priority(id, opposite(Side), better) : least);
  }

  /// Returns the least cost plus estimate on a border. A lane with no offer counts as `no_way`.
  HWY_INLINE Cost guided_priority(BlockId id, int side, const Row<T>& offered) const {
    const Row<Cost> costs = slack_.costs_of(offered);
    const Row<Cost> totals =
        min(costs, Row<Cost>::all(highest_estimate)) +
        estimate_border(*block_search_.heuristic(), id, side, graph_.block(id).border_entry(side));
    return lowest(max(totals, equal(costs, Row<Cost>::all(no_way)) & costs));
  }

  HWY_INLINE void offer_corner(int direction) {
    const int index = corner_index(direction);
    const BlockId id = graph_.atlas().block_beside(cost_block_.id, direction, stride_);
    const std::int64_t cost =
        cost_block_.cost[index] +
        (block_search_.sense() == incoming
             ? graph_.price(block_, cell_id_in(cost_block_.id, index), direction)
             : graph_.price(graph_.block(id), cell_id_in(id, block_cells - 1 - index),
                            opposite(direction)));
    if (cost > highest_cost && cost_block_.cost[index] != no_way) block_search_.note(cost);
    const int side = compass[direction].y > 0 ? north : south;
    const int along = compass[direction].x > 0 ? 0 : block_side - 1;
    CostBlock* neighbour = block_search_.cost_blocks().find(id);
    if (cost > block_search_.limit() ||
        (neighbour != nullptr ? cost >= neighbour->border(side)[along] : block_search_.is_fenced()))
      return;
    if (neighbour == nullptr) neighbour = &add_cost_block(id);
    neighbour->border(side)[along] = Cost(cost);
    neighbour->offered |= bit(side);
    block_search_.enqueue(
        *neighbour, Cost(cost),
        block_search_.priority(cell_id_in(id, block_cells - 1 - index), Cost(cost)));
  }

  HWY_INLINE CostBlock& add_cost_block(BlockId id) {
    const MoveBlock& block = graph_.layer().block(id);
    for (int i = 0; i < block_cells; i += 64) hwy::Prefetch(block.moves[incoming] + i);
    // The block's own kind is not in the cache yet, but it is usually that of its neighbour.
    for (int i = 0; i < block_cells && block_.kind == BlockKind::mixed; i += 32)
      hwy::Prefetch(block.entry + i);
    hwy::Prefetch(block.entry_columns);
    hwy::Prefetch(block.move_columns);
    hwy::Prefetch(&block.kind);
    CostBlock& added = block_search_.add_unfilled_cost_block(id);
    blank(added);
    return added;
  }

  BlockSolver<T> solver_;
  BlockSearch& block_search_;
  const Graph& graph_;
  CostBlock& cost_block_;
  const MoveBlock& block_;
  Slack<T> slack_;
  int stride_ = 0;
};

/// Returns the cost of the dearest step inside the block or out through a side.
HWY_INLINE std::int64_t dearest_step(const BlockSearch& block_search, BlockId id,
                                     const MoveBlock& block) {
  const Graph& graph = block_search.graph();
  int entry = block.dearest;
  int toll = block.dearest_toll;
  if (block_search.sense() == outgoing) {
    for (const int side : Bits(block.exits[outgoing] & 0x55U)) {
      const MoveBlock& beyond = graph.block(graph.atlas().block_beside(id, side));
      entry = std::max<int>(entry, beyond.dearest);
      toll = std::max<int>(toll, beyond.dearest_toll);
    }
  }
  return std::int64_t{entry} * std::max(graph.length(east), graph.length(south_east)) +
         toll * graph.length(east);
}

/// Narrow lanes cover only a window of 65,535 above the least waiting cost. If every reached cell
/// ends at least one step below the top of that window, no cost was lost past it. Otherwise this
/// returns false with nothing changed, and the block is solved in wide lanes.
HWY_INLINE bool solve_narrow(BlockSearch& block_search, CostBlock& cost_block,
                             const MoveBlock& block, std::int64_t step) {
  // The second test keeps the horizon from overflowing.
  if (step * steps_in_window > narrow_window || cost_block.least > -lowest_cost) return false;
  const Cost horizon = std::min(cost_block.least + narrow_window, block_search.limit() + 1);
  const bool covers_range = horizon > block_search.limit();
  if (!covers_range) {
    const Row<Cost> ends = max(max(past(cost_block.borders[0]), past(cost_block.borders[1])),
                               max(past(cost_block.borders[2]), past(cost_block.borders[3])));
    if (cost_block.most >= horizon || highest(ends) > horizon) return false;
  }
  BlockVisit<Narrow> visit(block_search, cost_block, block, horizon);
  if (visit.solve() < step && !covers_range) return false;
  visit.publish();
  return true;
}

HWY_NOINLINE void solve_wide(BlockSearch& block_search, CostBlock& cost_block,
                             const MoveBlock& block, std::int64_t step) {
  const Cost horizon = block_search.limit() + 1;
  BlockVisit<Wide> visit(block_search, cost_block, block, horizon);
  // The dearest cell plus one step bounds every offer, so the search knows if one may overflow.
  block_search.note(horizon - std::int64_t{visit.solve()} - 1 + step);
  visit.publish();
}

/// The landmark costs that the block's offers will need are seldom in the cache.
HWY_INLINE void prefetch_landmarks(const BlockSearch& block_search, BlockId id,
                                   const MoveBlock& block) {
  for (const int side : Bits(block.exits[block_search.sense()] & 0x55U)) {
    const BlockId beyond = block_search.graph().atlas().block_beside(id, side);
    const LandmarkBlock* landmark_costs = block_search.heuristic()->landmark_block(beyond);
    if (landmark_costs == nullptr || block_search.cost_blocks().find(beyond) != nullptr) continue;
    for (int field = 0; field < most_landmarks; field += 2)
      hwy::Prefetch(landmark_costs->landmark_costs[opposite(side) / 2][field]);
  }
}

void solve_block(BlockSearch& block_search, CostBlock& cost_block, const MoveBlock& block) {
  if (block_search.heuristic() != nullptr && !block_search.heuristic()->active_landmarks.empty())
    prefetch_landmarks(block_search, cost_block.id, block);
  const std::int64_t step = dearest_step(block_search, cost_block.id, block);
  if (!solve_narrow(block_search, cost_block, block, step))
    solve_wide(block_search, cost_block, block, step);
}

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridwend::detail {

HWY_EXPORT(solve_block);

void solve_block(BlockSearch& block_search, CostBlock& cost_block, const MoveBlock& block) {
  HWY_DYNAMIC_DISPATCH(solve_block)(block_search, cost_block, block);
}

}  // namespace gridwend::detail
#endif
