// This file solves one block by sweeps over its rows and columns. Highway includes it for each
// target.
//
// A sweep relaxes each line from the line before it, sixteen cells at once:
//
//     line y       a   b   c
//                   \  |  /       e = min(e, b + straight, a + diagonal, c + diagonal)
//     line y + 1   d   e   f
//
// One sweep down and up the rows therefore follows any route that never turns back vertically and
// has no horizontal step. The block is then transposed, so that the same code sweeps its columns.
// Costs only fall, and each is always that of a real route, so once no move improves anything they
// are exact. This is Gauss-Seidel iteration in alternating directions, as in Zhao, "A Fast Sweeping
// Method for Eikonal Equations" (2005), on a graph instead of a differential equation.

#if defined(GRIDWEND_SWEEP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDWEND_SWEEP_INL
#undef GRIDWEND_SWEEP_INL
#else
#define GRIDWEND_SWEEP_INL
#endif

#include "field/fold-inl.hpp"
#include "world/move_block.hpp"
#include "world/tolls.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

/// Says which end of a move holds its price. That is the cell which the mover enters.
enum class Payer {
  flat,      ///< Neither does: every move is allowed, at one price.
  sender,    ///< The search runs against the moves, so it is the cell that the search leaves.
  receiver,  ///< The search runs with the moves, so it is the cell that the search reaches.
};

/// Holds one value for each of the moves from a line to the next: straight, and one lane up or
/// down.
template <class Lanes>
struct Fan {
  Lanes ahead;
  Lanes up;
  Lanes down;
};

/// Returns the bits that a payer's incoming moves must have for a sweep that heads in `direction`.
template <class T>
constexpr Fan<T> flags_of(int direction, Payer payer) {
  const int turn = direction == east || direction == north ? 1 : -1;
  const int first = payer == Payer::receiver ? opposite(direction) : direction;
  return {T(bit(first)), T(bit(turned(first, turn))), T(bit(turned(first, -turn)))};
}

/// Improves the line `to` from the line `from`: straight and, if `Diagonals`, to both sides.
/// A forbidden move has an infinite price.
template <bool Diagonals, Payer Pays, class Lanes>
HWY_INLINE Lanes step(const Lanes& from, const Lanes& to, const Fan<Lanes>& price) {
  const Lanes ahead = max(to, saturating_sub(from, price.ahead));
  if constexpr (!Diagonals) {
    return ahead;
  } else if constexpr (Pays == Payer::receiver) {
    return max(max(ahead, saturating_sub(slide<1>(from), price.up)),
               saturating_sub(slide<-1>(from), price.down));
  } else {
    return max(max(ahead, slide<1>(saturating_sub(from, price.up))),
               slide<-1>(saturating_sub(from, price.down)));
  }
}

/// Holds a block as folded rows, or transposed, as folded columns.
template <class T>
struct alignas(64) Lines {
  Fold<T> slack[block_folds];
  Fold<T> moves[block_folds];
  Fold<T> entry[block_folds];
  /// These are the prices of the half of a sweep that heads for the middle.
  Fan<Fold<T>> inwards[block_folds];
  Fan<Fold<T>> outwards[block_folds];

  // An implicit constructor has no target, so Clang would call Row's for each member.
  HWY_INLINE Lines() {}
};

/// Relaxes each line from the one before it, forwards and backwards at once. The two fronts go in
/// to the middle, change halves of the fold there, and go out again. Returns whether anything
/// improved.
template <bool Diagonals, Payer Pays, class T>
HWY_NOINLINE HWY_FLATTEN bool sweep(Lines<T>& lines) {
  constexpr int middle = block_folds - 1;
  constexpr int behind = Pays == Payer::sender ? 1 : 0;
  const Fan<Fold<T>> flat = lines.inwards[0];
  Fold<T> gain = Fold<T>::all(0);
  Fold<T> front = lines.slack[0];
  const auto advance = [&](int i, const Fan<Fold<T>>& price) HWY_ATTR {
    front = step<Diagonals, Pays>(front, lines.slack[i], Pays == Payer::flat ? flat : price);
    gain = gain | (front ^ lines.slack[i]);
    lines.slack[i] = front;
  };
  HWY_UNROLL(1)
  for (int i = 1; i <= middle; ++i) advance(i, lines.inwards[i - behind]);
  if constexpr (Pays == Payer::sender) {
    const Fold<T> crossed =
        flipped(step<Diagonals, Pays>(front, flipped(front), lines.inwards[middle]));
    gain = gain | (crossed ^ front);
    lines.slack[middle] = front = crossed;
  } else {
    front = flipped(front);
    advance(middle, lines.outwards[middle]);
  }
  HWY_UNROLL(1)
  for (int i = middle - 1; i >= 0; --i) advance(i, lines.outwards[i + behind]);
  return !is_zero(gain);
}

/// Holds what the prices in a block are made of.
struct StepCosts {
  Payer payer;
  bool is_mixed;  ///< If it is false, the two lengths include the block's one entry cost.
  int straight;
  int diagonal;
  /// With hexes in rows, sweeps over the rows make all the moves but east and west.
  bool is_pointy;
  const Tolls* tolls;  ///< It is null if the block has none.
  int toll_length;
};

/// Adds tolls to the prices of sweeps that go `Forward` and back. An infinite price would wrap
/// round to a lower one, so the maximum keeps it.
template <bool Diagonals, int Forward, class T>
HWY_NOINLINE HWY_FLATTEN void add_tolls(Lines<T>& lines, const StepCosts& step_costs) {
  const Fold<T> length = Fold<T>::all(T(step_costs.toll_length));
  const auto lines_of = [&](T flag) {
    return step_costs.tolls->line(std::countr_zero(flag), Forward == east, 0);
  };
  const auto add = [&](Fan<Fold<T>>* fans, Fold<T> Fan<Fold<T>>::*part, T near_flag,
                       T far_flag) HWY_ATTR {
    const std::uint8_t* near_lines = lines_of(near_flag);
    const std::uint8_t* far_lines = lines_of(far_flag);
    for (int i = 0; i < block_folds; ++i) {
      const Fold<T> tolls = fold(Row<T>::load(near_lines + index_at(0, i)),
                                 Row<T>::load(far_lines + index_at(0, block_side - 1 - i)));
      Fold<T>& price = fans[i].*part;
      price = max(price, price + tolls * length);
    }
  };
  for (const int direction : {int{Forward}, opposite(Forward)}) {
    Fan<Fold<T>>* fans = direction == Forward ? lines.inwards : lines.outwards;
    const Fan<T> near_half = flags_of<T>(direction, step_costs.payer);
    const Fan<T> far_half = flags_of<T>(opposite(direction), step_costs.payer);
    add(fans, &Fan<Fold<T>>::ahead, near_half.ahead, far_half.ahead);
    if constexpr (!Diagonals) continue;
    add(fans, &Fan<Fold<T>>::up, near_half.up, far_half.up);
    add(fans, &Fan<Fold<T>>::down, near_half.down, far_half.down);
  }
}

/// Works out the prices of sweeps that go `Forward` and back. No value moves between lanes here,
/// so it can use vectors that hold a whole fold.
template <bool Diagonals, int Forward, class T>
HWY_NOINLINE HWY_FLATTEN void set_prices(Lines<T>& lines, const StepCosts& step_costs) {
  using Whole = Row<T, 2 * block_side, 2 * block_side>;
  const auto whole = [](const Fold<T>& folded)
                         HWY_ATTR { return Whole::load(reinterpret_cast<const T*>(&folded)); };
  const auto flags = [&](int direction) HWY_ATTR -> Fan<Whole> {
    const Fan<T> near_half = flags_of<T>(direction, step_costs.payer);
    const Fan<T> far_half = flags_of<T>(opposite(direction), step_costs.payer);
    const Whole is_far = Whole::load(far_lanes<T>.data());
    return {Whole::all(near_half.ahead) ^ (is_far & Whole::all(near_half.ahead ^ far_half.ahead)),
            Whole::all(near_half.up) ^ (is_far & Whole::all(near_half.up ^ far_half.up)),
            Whole::all(near_half.down) ^ (is_far & Whole::all(near_half.down ^ far_half.down))};
  };
  const Fan<Whole> inwards = flags(Forward);
  const Fan<Whole> outwards = flags(opposite(Forward));
  const Whole straight_length = Whole::all(T(step_costs.straight));
  const Whole diagonal_length = Whole::all(T(step_costs.diagonal));
  const bool is_mixed = step_costs.is_mixed;
  HWY_UNROLL(1)
  for (int i = 0; i < block_folds; ++i) {
    const Whole moves = whole(lines.moves[i]);
    const Whole straight = is_mixed ? straight_length * whole(lines.entry[i]) : straight_length;
    const Whole diagonal = is_mixed ? diagonal_length * whole(lines.entry[i]) : diagonal_length;
    const auto set = [&](Fan<Fold<T>>& prices, const Fan<Whole>& wanted) HWY_ATTR {
      or_infinite(straight, moves, wanted.ahead).store(reinterpret_cast<T*>(&prices.ahead));
      if constexpr (!Diagonals) return;
      or_infinite(diagonal, moves, wanted.up).store(reinterpret_cast<T*>(&prices.up));
      or_infinite(diagonal, moves, wanted.down).store(reinterpret_cast<T*>(&prices.down));
    };
    set(lines.inwards[i], inwards);
    set(lines.outwards[i], outwards);
  }
  if (step_costs.tolls != nullptr) add_tolls<Diagonals, Forward>(lines, step_costs);
}

/// Holds a block's slack as rows and as columns, and sweeps the two in turn. `border` reads both,
/// so every way out of the sweeps must leave them in agreement.
template <class T>
struct BlockSolver {
  Lines<T> rows;
  Lines<T> columns;

  HWY_INLINE BlockSolver() {}

  template <int Side>
  HWY_INLINE Row<T> border() const {
    return unfold<(Side < west)>(((Side & 2) == 0 ? columns : rows).slack[0]);
  }
  HWY_INLINE void rows_to_columns() { transpose(rows.slack, columns.slack); }
  HWY_INLINE void columns_to_rows() { transpose(columns.slack, rows.slack); }

  /// Solves open ground of a square grid. There some cheapest route takes its diagonal and vertical
  /// steps first and its horizontal ones last, so one sweep of the rows and one of the columns are
  /// enough.
  template <bool Diagonals>
  HWY_INLINE void settle_flat(const StepCosts& step_costs) {
    const Fold<T> diagonal = Fold<T>::all(T(step_costs.diagonal));
    rows.inwards[0] =
        columns.inwards[0] = {Fold<T>::all(T(step_costs.straight)), diagonal, diagonal};
    sweep<Diagonals, Payer::flat>(rows);
    rows_to_columns();
    sweep<false, Payer::flat>(columns);
    columns_to_rows();
  }

  /// Sweeps until no move improves anything. `is_open` promises that one sweep each way is enough.
  /// A block `leans` if routes in it often need diagonals while they run along the rows. If it does
  /// not, the first sweep of the columns leaves diagonals out, which is cheaper.
  template <bool Diagonals, Payer Pays>
  HWY_INLINE void settle(const StepCosts& step_costs, bool is_open, bool leans) {
    bool fans_across = Diagonals && leans;
    set_prices<Diagonals, south>(rows, step_costs);
    fans_across ? set_prices<true, east>(columns, step_costs)
                : set_prices<false, east>(columns, step_costs);
    sweep<Diagonals, Pays>(rows);
    rows_to_columns();
    fans_across ? sweep<true, Pays>(columns) : sweep<false, Pays>(columns);
    columns_to_rows();
    if (is_open) return;
    // Here a sweep of the columns makes only the moves east and west, and leaves none to be made.
    // So the block is solved as soon as a sweep of the rows changes nothing.
    if (step_costs.is_pointy) {
      while (sweep<Diagonals, Pays>(rows)) {
        rows_to_columns();
        if (sweep<false, Pays>(columns)) columns_to_rows();
      }
      return;
    }

    // The block is solved once each kind of move is known to improve nothing. Two facts show that:
    //
    //   - A sweep that changes nothing clears all the moves between its lines. For rows those are
    //     the vertical and diagonal moves, and for columns the horizontal and diagonal ones.
    //   - A sweep with no diagonals clears its straight moves, whatever it has changed.
    //
    // `across_is_proved` says that the horizontal moves are clear, and nothing has changed since.
    for (bool across_is_proved = !fans_across;;) {
      if (!sweep<Diagonals, Pays>(rows)) {
        if (across_is_proved || !sweep<false, Pays>(columns)) return;
        across_is_proved = true;
        columns_to_rows();
        continue;
      }
      rows_to_columns();
      if (Diagonals && !std::exchange(fans_across, true))
        set_prices<Diagonals, east>(columns, step_costs);
      if (sweep<Diagonals, Pays>(columns)) {
        columns_to_rows();
      } else if (!Diagonals || !sweep<false, Pays>(rows)) {
        return;
      } else {
        rows_to_columns();
      }
      across_is_proved = !Diagonals;
    }
  }
};

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
