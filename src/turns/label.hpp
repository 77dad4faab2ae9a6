#pragma once

#include "turns/board.hpp"
#include "turns/label_queue.hpp"

namespace gridwend::detail {

/// Where a unit is in time.
struct Clock {
  int turn = 0;         ///< From 0. It moves on only when the unit does.
  int in_hand = 0;      ///< 0 once the turn is spent.
  int spare_turns = 0;  ///< Of fuel, after this one.
};

/// One way of arriving on a tile. A tile keeps every label that none of its others dominates.
struct Label {
  Clock clock() const { return {turn, in_hand, spare_turns}; }

  std::int64_t extra_cost;
  std::uint32_t node;  ///< The number of its page, then its index there.
  LabelId parent;
  LabelId next;  ///< On the same tile.
  int turn;
  std::uint16_t in_hand;
  std::uint16_t spare_turns;
  bool may_wait;
  bool is_dominated;
  bool is_best;  ///< The first of its tile to leave the queue.
};

/// A departure's move cost, extra cost and fuel burnt, in fields with a guard bit above each, so
/// that one subtraction compares all three.
class Gate {
 public:
  /// It stops nothing.
  static constexpr Gate open() { return Gate(~guards); }

  Gate() = default;
  /// Open, if a number is too large for its field.
  Gate(std::uint64_t move_cost, std::uint64_t extra_cost, std::uint64_t burnt)
      : fields_(((move_cost + 1) >> 22 | extra_cost >> 24 | burnt >> 15) == 0
                    ? move_cost << 41 | extra_cost << 16 | burnt
                    : ~guards) {}

  bool is_open() const { return fields_ == ~guards; }
  /// Whether a departure, which is not open, is better than this in any way.
  bool admits(Gate departure) const { return (~((departure.fields_ | guards) - fields_) & guards) != 0; }

 private:
  static constexpr std::uint64_t guards = 1ULL << 63 | 1ULL << 40 | 1ULL << 15;
  explicit constexpr Gate(std::uint64_t fields) : fields_(fields) {}

  std::uint64_t fields_;
};

/// A search's notes on one block.
struct Page {
  enum Progress : std::uint8_t { unread, read, settled };
  static constexpr int gate_side = block_side + 2;

  BlockId id;
  std::uint32_t number;
  Sector sector;
  Page* around[9];  ///< This page and its neighbours, in rows; null until they are needed.
  Progress progress[block_cells];
  LabelId first[block_cells];
  /// For each tile of the block and of a rim around it, the last departure for it from this block.
  Gate gates[gate_side * gate_side];
  TileRules tiles[block_cells];
};

}  // namespace gridwend::detail
