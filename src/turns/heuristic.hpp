#pragma once

#include "base/memory.hpp"
#include "turns/tile_reader.hpp"

namespace gridwend::detail {

/// A lower bound on the move cost still to come: that of the fewest steps, all at the least price.
/// It is consistent, which means that no move lowers the sum of cost and bound. So the first label
/// to be settled on a tile where the bound is 0 is still the best.
class TurnHeuristic {
 public:
  /// The heuristic is off with no goals, with too many, or if steps may be free.
  void reset(TileReader& reader, std::span<const Cell> goals, int move_rate);

  bool is_on() const { return !goals_.empty(); }
  void turn_off() { goals_.clear(); }
  /// No route to a goal has fewer paid steps, not counting those along ways.
  int steps_from(Cell from);
  std::int64_t move_cost(Cell from, int in_hand);

 private:
  /// Past this many goals or mouths, measuring the way to each costs more than it saves.
  static constexpr std::size_t most_places = 32;
  static constexpr int unreached = 1 << 22;

  struct Mouths {
    std::uint64_t search = 0;  ///< The number of the search that they were listed for.
    Vector<Cell> cells;
  };

  /// The known mouths of the floor's ways. The list stops once it has more than `most_places`.
  std::span<const Cell> mouths_on(int floor);
  int steps_to_nearest(Cell from, std::span<const Cell> places) const;
  int steps_to_mouth(Cell from);

  TileReader* reader_ = nullptr;
  Vector<Cell> goals_;
  Vector<Mouths> mouths_;  ///< By floor. A floor's are listed when the search comes to it.
  std::uint64_t search_ = 0;
  int last_leg_ = unreached;  ///< The fewest steps from the mouth of a way to a goal.
  int attack_reach_ = 0;      ///< The steps that an attack on a goal may cover without paying.
  int rate_ = 0;
  int price_ = 0;
};

}  // namespace gridwend::detail
