#pragma once

#include "world/block_math.hpp"
#include "world/floor.hpp"
#include "world/rules.hpp"
#include "world/tolls.hpp"

namespace gridwend::detail {

/// Applies heights and the costs of sides to one mover, over a square of positions that is at most
/// a block. Positions are counted from its top left.
class Relief {
 public:
  static bool matters(const Floor& floor, const Rules& rules) {
    return (!floor.heights.empty() && rules.feels_heights()) ||
           (!floor.side_costs.empty() && !rules.flies());
  }

  /// With `hidden`, a position that covers a hidden cell is taken for level with all others.
  Relief(const Floor& floor, const Rules& rules, Coords corner, int side,
         const HiddenCells* hidden = nullptr);

  /// Returns false if no limit on climbing or dropping can bar a move here.
  bool is_steep() const { return is_steep_; }
  /// Returns the directions of the moves from (or into) a position that its limits allow. `open`
  /// has the directions in which the mover can stand, for the corner rule.
  unsigned allowed(Offset at, Sense sense, unsigned open) const;

  /// Returns the toll of the move from (or into) a position.
  std::uint32_t toll(Offset at, int direction, Sense sense) const;
  /// Works out the tolls of a whole block's incoming moves, and returns the highest. If that is 0,
  /// `tolls` means nothing.
  std::uint32_t list_tolls(const MoveBlock& block, Tolls& tolls) const;

 private:
  static constexpr int unknown = std::numeric_limits<int>::min();

  int height(Offset at) const { return heights_[at.y + 1][at.x + 1]; }
  bool has_sides(Offset at) const { return has_sides_[at.y + 1][at.x + 1]; }
  /// Returns the height gained from one position to another.
  int rise(Offset from, Offset to) const {
    return height(from) == unknown || height(to) == unknown ? 0 : height(to) - height(from);
  }
  std::uint32_t climbing_toll(int gain) const {
    return std::uint32_t(std::max(gain, 0)) * up_cost_ +
           std::uint32_t(std::max(-gain, 0)) * down_cost_;
  }
  std::uint32_t crossing_toll(Offset at, int direction) const;

  const Floor& floor_;
  const Rules& rules_;
  Coords corner_;
  int max_up_;
  int max_down_;
  std::uint32_t up_cost_;
  std::uint32_t down_cost_;
  bool is_level_ = true;
  bool is_steep_ = false;
  bool has_any_sides_ = false;
  /// These have a ring round the square. A position off the floor has an `unknown` height.
  int heights_[window_side][window_side];
  bool has_sides_[window_side][window_side];  ///< A covered cell keeps the cost of some side.
};

}  // namespace gridwend::detail
