#include "field/kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "field/kernel.cpp"
#include <hwy/foreach_target.h>

#include "field/sweep-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

constexpr int narrow_window = 0xFFFF;

/// Narrow lanes are tried if this many of the block's dearest steps fit in them.
constexpr int steps_in_window = 40;

/// One solving of one tile, in lanes of type `T`.
template <class T>
class Visit {
 public:
  Visit(Wave& wave, Tile& tile, const MoveBlock& block, Cost horizon)
      : wave_(wave), graph_(wave.graph()), tile_(tile), block_(block), slack_{horizon} {}

  /// Returns the least slack of a reached cell, less one.
  HWY_INLINE T solve() {
    load();
    if (graph_.layer().rules().grid.is_hex() || graph_.layer().rules().grid.is_eight_way()) {
      solve_with<true>();
    } else {
      solve_with<false>();
    }
    Row<T> least = Row<T>::all(T(~T{0}));
    for (const Row<T>& row : solution_.rows.slack) least = min(least, row - Row<T>::all(1));
    return lowest(least);
  }

  HWY_INLINE void publish() {
    for (int row = 0; row < block_side; ++row)
      slack_.lower(tile_.cost + index_at(0, row), solution_.rows.slack[row]);
    tile_.stop_waiting();
    stride_ = graph_.atlas().place(tile_.id).stride;
    offer<east>();
    offer<south>();
    offer<west>();
    offer<north>();
    for (const int corner : Bits(block_.exits[wave_.sense()] & 0xAAU)) offer_corner(corner);
  }

 private:
  HWY_INLINE void load() {
    alignas(64) T east_side[block_side];
    alignas(64) T west_side[block_side];
    slack_.load(tile_.border(east)).store(east_side);
    slack_.load(tile_.border(west)).store(west_side);
    constexpr auto d = Row<T>::tag;
    constexpr int last = Row<T>::parts - 1;
    const auto first_lane = hn::FirstN(d, 1);
    const auto other_lanes = hn::FirstN(d, Row<T>::lanes - 1);
    Row<T>* rows = solution_.rows.slack;
    for (int y = 0; y < block_side; ++y) {
      Row<T> row = slack_.load(tile_.cost + index_at(0, y));
      row.part[0] = hn::Max(row.part[0], hn::IfThenElseZero(first_lane, hn::Set(d, west_side[y])));
      row.part[last] =
          hn::Max(row.part[last], hn::IfThenZeroElse(other_lanes, hn::Set(d, east_side[y])));
      rows[y] = row;
    }
    rows[0] = max(rows[0], slack_.load(tile_.border(north)));
    rows[block_side - 1] = max(rows[block_side - 1], slack_.load(tile_.border(south)));
  }

  template <bool Diagonals>
  HWY_INLINE void solve_with() {
    const Grid& grid = graph_.layer().rules().grid;
    if (block_.texture == Texture::open && !grid.is_hex() &&
        grid.lengths.diagonal >= grid.lengths.straight) {
      return settle<Diagonals>(stepper<Pricing::flat>(block_.dearest), solution_);
    }
    load_lines(block_.moves[wave_.sense()], solution_.rows.moves, solution_.columns.moves);
    if (block_.cheapest == block_.dearest)
      return settle<Diagonals>(stepper<Pricing::masked>(block_.dearest), solution_);
    load_lines(block_.entry, solution_.rows.entry, solution_.columns.entry);
    if (wave_.sense() == incoming)
      return settle<Diagonals>(stepper<Pricing::by_sender>(1), solution_);
    settle<Diagonals>(stepper<Pricing::by_receiver>(1), solution_);
  }

  template <class Stored>
  static HWY_INLINE void load_lines(const Stored* values, Row<T>* rows, Row<T>* columns) {
    for (int row = 0; row < block_side; ++row) rows[row] = Row<T>::load(values + index_at(0, row));
    transpose(rows, columns);
  }

  template <Pricing Priced>
  HWY_INLINE Stepper<T, Priced> stepper(int entry) const {
    return {Row<T>::all(T(graph_.length(east) * entry)),
            Row<T>::all(T(graph_.length(south_east) * entry))};
  }

  /// Takes one more step, from a side into the block beyond it.
  template <int Side>
  HWY_INLINE void offer() {
    const Row<T>& own = solution_.border(Side);
    slack_.lower(tile_.border(Side), own);
    if ((block_.exits[wave_.sense()] & bit(Side)) == 0) return;

    const BlockId id = block_beside(tile_.id, Side, stride_);
    const Row<T> moves = Row<T>::load(block_.border_moves(wave_.sense(), Side));
    const Row<T> given =
        wave_.sense() == incoming
            ? stepper<Pricing::by_sender>(1).template step<true>(
                  Side, own, moves, Row<T>::load(block_.border_entry(Side)))
            : stepper<Pricing::by_receiver>(1).template step<true>(
                  Side, own, moves, Row<T>::load(graph_.block(id).border_entry(opposite(Side))));

    Tile* neighbour = wave_.find_tile(id);
    const Row<T> better =
        neighbour == nullptr
            ? given
            : where(given, spend(given, slack_.load(neighbour->border(opposite(Side)))));
    if (is_zero(better)) return;
    if (neighbour == nullptr) blank(*(neighbour = &wave_.add_unfilled_tile(id)));
    slack_.lower(neighbour->border(opposite(Side)), better);
    neighbour->offered |= bit(opposite(Side));
    const Cost least = slack_.cost_of(highest(better));
    wave_.enqueue(*neighbour, least, least);
  }

  HWY_INLINE void offer_corner(int direction) {
    const int index = corner_index(direction);
    if (tile_.cost[index] == no_way) return;
    const Spot other = spot_in(block_beside(tile_.id, direction, stride_), block_cells - 1 - index);
    const int entry = wave_.sense() == incoming ? block_.entry[index] : graph_.entry(other);
    wave_.lower(other, tile_.cost[index] + std::int64_t{graph_.length(direction)} * entry);
  }

  Solution<T> solution_;
  Wave& wave_;
  const Graph& graph_;
  Tile& tile_;
  const MoveBlock& block_;
  Slack<T> slack_;
  int stride_ = 0;
};

/// The dearest step inside the block or out through a side.
HWY_INLINE std::int64_t dearest_step(const Wave& wave, BlockId id, const MoveBlock& block) {
  const Graph& graph = wave.graph();
  int entry = block.dearest;
  if (wave.sense() == outgoing) {
    for (const int side : Bits(block.exits[outgoing] & 0x55U)) {
      entry = std::max<int>(
          entry, graph.block(block_beside(id, side, graph.atlas().place(id).stride)).dearest);
    }
  }
  return std::int64_t{entry} * std::max(graph.length(east), graph.length(south_east));
}

/// Narrow lanes cover only a window above the least waiting cost. Returns false, with nothing
/// changed, if a cost that matters lies beyond it.
HWY_INLINE bool solve_narrow(Wave& wave, Tile& tile, const MoveBlock& block, std::int64_t step) {
  if (step * steps_in_window > narrow_window || tile.least > -lowest_cost) return false;
  const Cost horizon = std::min(tile.least + narrow_window, wave.limit() + 1);
  const bool covers_range = horizon > wave.limit();
  if (!covers_range) {
    const Row<Cost> ends = max(max(past(tile.borders[0]), past(tile.borders[1])),
                               max(past(tile.borders[2]), past(tile.borders[3])));
    if (tile.most >= horizon || highest(ends) > horizon) return false;
  }
  Visit<Narrow> visit(wave, tile, block, horizon);
  if (visit.solve() < step && !covers_range) return false;
  visit.publish();
  return true;
}

HWY_NOINLINE void solve_wide(Wave& wave, Tile& tile, const MoveBlock& block, std::int64_t step) {
  const Cost horizon = wave.limit() + 1;
  Visit<Wide> visit(wave, tile, block, horizon);
  wave.note(horizon - std::int64_t{visit.solve()} - 1 + step);
  visit.publish();
}

void solve_tile(Wave& wave, Tile& tile, const MoveBlock& block) {
  const std::int64_t step = dearest_step(wave, tile.id, block);
  if (!solve_narrow(wave, tile, block, step)) solve_wide(wave, tile, block, step);
}

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridwend::detail {

HWY_EXPORT(solve_tile);

void solve_tile(Wave& wave, Tile& tile, const MoveBlock& block) {
  HWY_DYNAMIC_DISPATCH(solve_tile)(wave, tile, block);
}

}  // namespace gridwend::detail
#endif
