#pragma once

#include "field/sources.hpp"
#include "gridwend/base/function_ref.hpp"

namespace gridwend::detail {

/// Reads moves out of a wave's costs.
struct Descent {
  const Wave& wave;
  const Sources* sources = nullptr;  ///< A cell that holds its own start goes no further.
  Cost final_below = no_way;
  Spot aim = no_spot;          ///< Ties go towards it.
  bool pays_for_steps = true;  ///< False on a sum of fields, whose slope is not a cost.

  std::span<const Spot> goals = {};  ///< Instead of `sources`, if all start at 0.

  /// See `Field::next`. `no_spot` if there is no move.
  Spot next(Spot from) const;

  /// Calls `visit(spot)` for each best move, `next` first.
  void for_each_best(Spot from, FunctionRef<void(Spot)> visit) const;

  /// The best move that leads lower and that `is_allowed`; `no_spot` if there is none.
  Spot next_among(Spot from, FunctionRef<bool(Spot)> is_allowed) const;

  /// Which of these directions, all equally cheap, looks best.
  int prefer(const Floor& floor, Site from, unsigned directions) const {
    const unsigned straight = directions & 0x55;
    if (straight != 0 && !floor.lattice.grid().is_hex()) directions = straight;
    if ((directions & (directions - 1)) == 0 || aim == no_spot) return std::countr_zero(directions);
    return nearest_to_aim(floor, from, directions);
  }

 private:
  /// The moves that tie for the least total.
  struct Choice {
    std::int64_t total = no_way;
    unsigned directions = 0;
    Spot way = no_spot;  ///< The least far end.
  };

  Cost cost(Spot spot) const {
    const Cost known = wave.cost(spot);
    return known < final_below ? known : no_way;
  }
  std::int64_t total(const Move& move) const {
    return cost(move.other) + (pays_for_steps ? move.cost : 0);
  }

  template <class Allowed>
  Choice cheapest(Spot from, Allowed&& is_allowed) const;
  Choice best(Spot from) const;
  bool is_at_source(Spot spot) const;
  Spot pick(Spot from, const Choice& choice) const;
  [[gnu::noinline]] Spot next_in_general(Spot from) const;
  [[gnu::noinline]] Spot next_on_border(Spot from, Cost own) const;
  Spot free_hop(Spot from) const;
  [[gnu::noinline]] int nearest_to_aim(const Floor& floor, Site from, unsigned directions) const;
};

}  // namespace gridwend::detail
