#pragma once

#include "turns/board.hpp"

namespace gridwend::detail {

/// A lower bound on the move cost still to come: that of the fewest steps, all at the least price.
/// No real step lowers cost plus estimate, so where it is 0 the first arrival is still the best.
class Estimate {
 public:
  /// With no goals, too many of them or free steps, it is off.
  void reset(const Board& board, std::span<const Cell> goals, int move_rate);

  bool is_on() const { return !goals_.empty(); }
  void turn_off() { goals_.clear(); }
  /// No route to a goal has fewer, ways aside.
  int steps_from(Cell from) const;
  std::int64_t move_cost(Cell from, int in_hand) const;

 private:
  /// Past this many goals or mouths, measuring the way to each costs more than it saves.
  static constexpr std::size_t most_places = 32;
  static constexpr int far = 1 << 22;

  int steps_to_nearest(Cell from, std::span<const Cell> places) const;

  /// The known ones.
  std::span<const Cell> mouths_on(int floor) const;

  struct Mouths {
    std::uint64_t query = 0;  ///< That they were listed for.
    std::vector<Cell> cells;
  };

  const Board* board_ = nullptr;
  std::vector<Cell> goals_;
  mutable std::vector<Mouths> mouths_;  ///< By floor, as the search comes to it.
  std::uint64_t query_ = 0;
  int last_leg_ = far;  ///< The fewest steps from the mouth of a way to a goal.
  int rate_ = 0;
  int price_ = 0;
};

}  // namespace gridwend::detail
