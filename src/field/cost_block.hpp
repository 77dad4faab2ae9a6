#pragma once

#include <algorithm>
#include <cstdint>

#include <utility>

#include "base/bits.hpp"
#include "gridwend/world/cost.hpp"
#include "world/cell_id.hpp"

namespace gridwend::detail {

/// No cost in a field is lower, so the difference of any two costs fits in 32 unsigned bits.
inline constexpr Cost lowest_cost = -1'000'000'000;

inline constexpr std::uint32_t no_source = ~std::uint32_t{0};

/// A search's costs in one block, row by row, and the block's state in the queue.
struct alignas(64) CostBlock {
  Cost cost[block_cells];
  /// These are copies of the east, south, west and north sides, each laid out as a row so that one
  /// vector loads it. Neighbours write their offers here, so while the block waits a border may be
  /// lower than its cells. The flood does not keep them up, so a border may also be higher.
  Cost borders[4][block_side];

  /// A bit is set for each cell that was lowered by itself and has not spread yet.
  std::uint64_t seeds[4];
  BlockId id;
  Cost least;     ///< This is the least cost that waits to spread, or `no_way`.
  Cost most;      ///< No cost that waits in `cost` is higher.
  Cost priority;  ///< This is its place in the queue, or `no_way` if it is not there.
  std::uint32_t first_source;
  std::uint32_t stale_copy;  ///< This is its place in `StaleCosts`, if it has one.
  Cost retract_from;         ///< A repair is about to drop the costs from this one up.
  std::uint8_t offered;      ///< Bit `side` is set if that border has had an offer.
  bool is_blank : 1;         ///< No cell is reached, so `cost` need not be read.
  bool retracted : 1;     ///< A repair has dropped costs here, and has yet to seed the block again.
  std::uint16_t written;  ///< These are the low bits of its search's clock at its last change.

  void reset_header() {
    first_source = no_source;
    stale_copy = 0;
    retract_from = no_way;
    retracted = false;
    is_blank = true;
    stop_waiting();
  }

  void stop_waiting() {
    std::fill_n(seeds, 4, 0);
    least = priority = no_way;
    most = lowest_cost;
    offered = 0;
  }

  Cost* border(int side) { return borders[side / 2]; }
  const Cost* border(int side) const { return borders[side / 2]; }

  /// Moves the offers from the borders into the cells.
  void accept_offers() {
    for (const int side : Bits(std::exchange(offered, 0))) {
      for (int along = 0; along < block_side; ++along) {
        const int index = border_index(side, along);
        if (border(side)[along] < cost[index]) seed(index, border(side)[along]);
      }
    }
  }

  /// Makes a cell unreached.
  void drop(int index) {
    cost[index] = no_way;
    if (column_of(index) == block_side - 1) border(east)[row_of(index)] = no_way;
    if (row_of(index) == block_side - 1) border(south)[column_of(index)] = no_way;
    if (column_of(index) == 0) border(west)[row_of(index)] = no_way;
    if (row_of(index) == 0) border(north)[column_of(index)] = no_way;
  }

  void seed(int index, Cost value) {
    cost[index] = value;
    is_blank = false;
    seeds[index / 64] |= std::uint64_t{1} << index % 64;
    most = std::max(most, value);
  }
};

}  // namespace gridwend::detail
