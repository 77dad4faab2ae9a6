#pragma once

#include "turns/board.hpp"
#include "turns/label.hpp"

namespace gridwend::detail {

/// A search's notes on one block.
///
/// As a rule a step's outcome depends on the tile entered and not on the tile left. So once one
/// departure has tried a tile, those that are no better need not. The notes of that cover a rim
/// around the block too, so that a tile's neighbours are always at the same offsets.
struct Page {
  static constexpr int rimmed_side = block_side + 2;
  static constexpr int rimmed_index(int index) {
    return (row_of(index) + 1) * rimmed_side + column_of(index) + 1;
  }

  /// In order of time: no later step into the tile need be tried, unless it has less extra cost.
  void vouch_for(int index, std::int64_t extra_cost, bool weighs) {
    tried[row_of(index) + 1] |= bit(column_of(index) + 1);
    if (weighs)
      tried_extra[rimmed_index(index)] = std::min(tried_extra[rimmed_index(index)], extra_cost);
  }

  BlockId id;
  std::uint32_t number;
  Sector sector;
  Page* around[9];  ///< This page and its neighbours, in rows; null until they are needed.
  unsigned rows_read;
  std::uint32_t tried[rimmed_side];  ///< A bit for each tile, while only time counts.
  LabelId last[block_cells];         ///< The last label that each tile kept.
  TileRules tiles[block_cells];
  /// In order of time: the price of a tile that is read, ordinary and paid for; else 0.
  std::uint32_t prices[block_cells];

  // A search that weighs more than time uses the first of each pair in order of cost, and the
  // second in order of time.
  struct Record {
    Score thriftiest;     ///< Of the labels kept.
    std::int64_t expiry;  ///< A label with this combined cost is a whole turn behind one of them.
  };
  struct Standing {
    std::int64_t least_extra;
    std::int64_t least_cost;
  };
  union {
    Score tried_with[rimmed_side * rimmed_side];
    std::int64_t tried_extra[rimmed_side * rimmed_side];
  };
  union {
    Record records[block_cells];
    Standing standings[block_cells];
  };

  bool has_offers;
  Score offered[block_cells];  ///< The last arrival by an irregular step, if `has_offers`.
};

}  // namespace gridwend::detail
