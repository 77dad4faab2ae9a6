#pragma once

#include <algorithm>
#include <limits>

#include "gridwend/turns/position.hpp"
#include "turns/label.hpp"

namespace gridwend::detail {

/// One unit's arithmetic of turns, fuel and costs. Hot loops work on a copy, which no store of
/// theirs can alias.
struct TurnArithmetic {
  static constexpr int unbounded = std::numeric_limits<int>::max();

  /// Whether every second diagonal costs double.
  bool alternates() const { return score_bias != 0; }

  std::int64_t move_cost(Clock clock) const {
    return std::int64_t{clock.turn} * rate + first_moves - clock.in_hand;
  }
  std::int64_t combined_cost(Clock clock, std::int64_t extra_cost) const {
    return move_cost(clock) * turn_factor + extra_cost * extra_weight;
  }
  int fuel_range(Clock clock) const { return clock.in_hand + clock.spare_turns * rate; }
  bool keeps_reserve(Clock clock, int reserve) const {
    return burn == 0 || unsigned(fuel_range(clock)) >= unsigned(reserve);
  }
  Score score(Clock clock, std::int64_t extra_cost) const {
    // A spent turn ranks before the next one begun by a free step, since only it can refuel.
    const std::int64_t time = move_cost(clock) + clock.turn + score_bias;
    // Moves above the rate do not last into another turn, so they are no stand-in for fuel.
    const int burnt = (tank - clock.spare_turns) * rate - std::min(clock.in_hand, rate);
    return Score(time, extra_cost, burn * burnt);
  }

  /// The clock `turns` (0 or 1) later, after giving up what is in hand.
  Clock after(Clock clock, int turns) const {
    return {clock.turn + turns, clock.in_hand + turns * (rate - clock.in_hand),
            clock.spare_turns - turns * burn};
  }
  /// The clock of a unit with no fuel that arrives at this move cost by a paid step.
  Clock clock_at(std::int64_t cost) const {
    const std::int64_t turn = cost <= first_moves ? 0 : (cost - first_moves + rate - 1) / rate;
    return {int(turn), int(turn * rate + first_moves - cost)};
  }
  /// The most that a wait and a step add to the move cost.
  int longest_step() const { return std::max(first_moves, 2 * rate); }
  Clock refilled(Clock clock) const { return {clock.turn + 1, rate, tank - 1}; }
  static Clock paying(Clock clock, int price) {
    return {clock.turn, clock.in_hand - std::min(clock.in_hand, price), clock.spare_turns};
  }
  bool can_move(Clock clock) const {
    return (int(clock.turn < max_turns) & int(clock.spare_turns >= 0)) != 0;
  }

  /// Whether `label` can match whatever `other` goes on to do, at no more cost. Having more in
  /// hand is never worse, since a unit can wait wherever another ends its turn. If `label` has less
  /// in hand, it must first wait here for a new turn.
  ///
  /// An odd label is no worse than an even one and no better, since it may double a cheap step and
  /// so spare a dear one. Only a wait makes it even.
  bool dominates(const Label& label, const Label& other) const {
    int waits = int(label.in_hand < other.in_hand);
    if (alternates()) [[unlikely]] {
      waits |= int(label.is_odd != other.is_odd && other.in_hand > 0);
      if (waits != 0 && other.is_odd) return false;
    }
    const std::int64_t turns_ahead = other.turn - label.turn - waits;
    const std::int64_t lead =
        turns_ahead * rate * turn_factor + (other.extra_cost - label.extra_cost) * extra_weight;
    return lead >= 0 && label.spare_turns - waits * burn >= other.spare_turns &&
           (waits == 0 || (label.may_wait && other.in_hand <= rate)) &&
           (turns_ahead >= 0 || max_turns == unbounded);
  }

  /// Sets everything but the cell.
  void describe(const Label& label, TurnPosition& position) const {
    const Clock clock = label.clock();
    position.turn = clock.turn + int(clock.in_hand == 0);
    position.arrival_turn = clock.turn + 1;
    // A free step at the start of a turn leaves the clock where the turn before ended.
    position.moves_left = clock.in_hand & ((int(clock.in_hand == rate) & int(clock.turn > 0)) - 1);
    position.fuel_left = burn != 0 && rate != 0 ? fuel_range(clock) / rate : 0;
    position.may_stop = label.may_wait;
    position.move_cost = move_cost(clock);
    position.extra_cost = label.extra_cost;
    position.combined_cost = combined_cost(clock, label.extra_cost);
  }

  int rate = 0;
  int first_moves = 0;
  int tank = 0;
  int burn = 0;  ///< Turns of fuel that a turn takes: 0 or 1.
  int max_turns = 0;
  /// A `Score` cannot tell odd labels from even ones. So where diagonals alternate, this is
  /// `Score::too_late`, which leaves every comparison to `dominates`.
  int score_bias = 0;
  std::int64_t turn_factor = 0;
  std::int64_t extra_weight = 0;
};

}  // namespace gridwend::detail
