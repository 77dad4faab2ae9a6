// Solves one block by sweeps over its rows and columns. Highway includes this once for each target.

#if defined(GRIDWEND_SWEEP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDWEND_SWEEP_INL
#undef GRIDWEND_SWEEP_INL
#else
#define GRIDWEND_SWEEP_INL
#endif

#include "field/slack-inl.hpp"
#include "world/move_block.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

/// What a step inside a block depends on.
enum class Pricing {
  flat,         ///< Nothing: every move is allowed, at one price.
  masked,       ///< The move bits.
  by_sender,    ///< Those, and the entry cost of the cell that the wave leaves.
  by_receiver,  ///< Those, and the entry cost of the cell that the wave reaches.
};

/// A block seen as rows, or transposed, as columns.
template <class T>
struct Lines {
  Row<T> slack[block_side];
  Row<T> moves[block_side];
  Row<T> entry[block_side];
};

/// Steps from one line to the next. With one entry cost, the lengths include it.
template <class T, Pricing Priced>
struct Stepper {
  Row<T> straight;
  Row<T> diagonal;

  /// What `from` gives the line that lies in `direction` from it, by that move and, if `Fan`, by
  /// the two diagonals beside it. `entry` is that of the line that `Priced` names.
  template <bool Fan>
  HWY_INLINE Row<T> step(int direction, const Row<T>& from, const Row<T>& moves,
                         const Row<T>& entry) const {
    const int turn = direction == east || direction == north ? 1 : -1;  // Towards higher lanes.
    const unsigned up = bit(turned(direction, turn));
    const unsigned down = bit(turned(direction, -turn));
    if constexpr (Priced == Pricing::by_receiver) {
      const Row<T> ahead =
          spend(where(from, moves & Row<T>::all(bit(direction))), straight * entry);
      if constexpr (!Fan) return ahead;
      const Row<T> aside = max(slide<1>(where(from, moves & Row<T>::all(up))),
                               slide<-1>(where(from, moves & Row<T>::all(down))));
      return max(ahead, spend(aside, diagonal * entry));
    } else {
      const Row<T> ahead = spend(from, price(straight, bit(direction), moves, entry));
      if constexpr (!Fan) return ahead;
      return max(max(ahead, slide<1>(spend(from, price(diagonal, up, moves, entry)))),
                 slide<-1>(spend(from, price(diagonal, down, moves, entry))));
    }
  }

  /// Infinite where the move is forbidden. Masking the price, not the slack, keeps the mask out of
  /// the chain of dependent instructions that runs through a sweep.
  static HWY_INLINE Row<T> price(const Row<T>& length, unsigned move, const Row<T>& moves,
                                 const Row<T>& entry) {
    if constexpr (Priced == Pricing::flat) return length;
    return or_infinite(Priced == Pricing::masked ? length : length * entry, moves, move);
  }

  /// Relaxes each line from the one before it, forwards and backwards at once, so that two chains
  /// of latency overlap. Returns whether anything improved.
  template <bool Fan, int Forward>
  HWY_NOINLINE bool sweep(Lines<T>& lines) const {
    const Stepper stepper = *this;
    constexpr int payer = Priced == Pricing::by_receiver ? 0 : 1;
    Row<T> gain = Row<T>::all(0);
    Row<T> ahead = lines.slack[0];
    Row<T> behind = lines.slack[block_side - 1];
    HWY_UNROLL(3)
    for (int i = 1, j = block_side - 2; i < block_side; ++i, --j) {
      ahead = max(lines.slack[i],
                  stepper.step<Fan>(Forward, ahead, lines.moves[i - 1], lines.entry[i - payer]));
      gain = gain | (ahead ^ lines.slack[i]);
      lines.slack[i] = ahead;
      behind = max(lines.slack[j], stepper.step<Fan>(opposite(Forward), behind, lines.moves[j + 1],
                                                     lines.entry[j + payer]));
      gain = gain | (behind ^ lines.slack[j]);
      lines.slack[j] = behind;
    }
    return !is_zero(gain);
  }
};

/// A block's slack, as rows and as columns.
template <class T>
struct Solution {
  Lines<T> rows;
  Lines<T> columns;

  HWY_INLINE const Row<T>& border(int side) const {
    return ((side & 2) == 0 ? columns : rows).slack[side < west ? block_side - 1 : 0];
  }
  HWY_INLINE void rows_to_columns() { transpose(rows.slack, columns.slack); }
  HWY_INLINE void columns_to_rows() { transpose(columns.slack, rows.slack); }
};

/// Brings `solution.rows` to the state in which no move improves it, and `columns` with it.
template <bool Diagonals, class T, Pricing Priced>
HWY_INLINE void settle(const Stepper<T, Priced>& stepper, Solution<T>& solution) {
  // This alone solves open ground, where a route is diagonal first and then straight.
  stepper.template sweep<Diagonals, south>(solution.rows);
  solution.rows_to_columns();
  stepper.template sweep<false, east>(solution.columns);
  solution.columns_to_rows();
  if constexpr (Priced == Pricing::flat) return;

  // Straight sweeps leave no straight move to be made, so after one, a quiet sweep across is proof.
  while (stepper.template sweep<Diagonals, south>(solution.rows)) {
    solution.rows_to_columns();
    if (stepper.template sweep<Diagonals, east>(solution.columns)) {
      if constexpr (Diagonals) stepper.template sweep<false, east>(solution.columns);
      solution.columns_to_rows();
    } else if (!Diagonals || !stepper.template sweep<false, south>(solution.rows)) {
      return;
    } else {
      solution.rows_to_columns();
      stepper.template sweep<false, east>(solution.columns);
      solution.columns_to_rows();
    }
  }
}

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
