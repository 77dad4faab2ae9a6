#pragma once

#include "turns/label.hpp"
#include "turns/tile_reader.hpp"

namespace gridwend::detail {

/// What a search knows of one block: the rules of its tiles, their labels, and which steps into
/// them have been tried.
///
/// As a rule, the outcome of a step depends on the tile entered and not on the tile left. So a
/// departure that tries a tile claims it, and departures that are no better skip it. The arrays of
/// claims have one tile of padding all round, so a tile's neighbours are always at the same
/// offsets.
struct LabelBlock {
  static constexpr int row_bits = 20;
  static constexpr int padded_side = block_side + 2;
  static constexpr int padded_index(int index) {
    return (row_of(index) + 1) * padded_side + column_of(index) + 1;
  }

  /// Adds a 3x3 square around a tile to `tried`, and returns the bits that it had, in rows of
  /// three.
  std::size_t try_square(std::size_t index, std::uint64_t square) {
    std::uint64_t* const own = tried + index / block_side + 2;
    const std::uint64_t before = *own >> index % block_side;
    square <<= index % block_side;
    own[0] |= square;
    own[-1] |= square << row_bits;
    own[-2] |= square << 2 * row_bits;
    own[1] |= square >> row_bits;
    own[2] |= square >> 2 * row_bits;
    // The product has the three rows side by side in its top nine bits.
    return (before & 0x700'0070'0007) * (1ULL << 55 | 1ULL << 38 | 1ULL << 21) >> 55;
  }

  /// Makes the search by time skip later steps into the tile, unless they have less extra cost.
  void mark_tried(int index, std::int64_t extra_cost, bool compares_extras) {
    if (compares_extras) {
      tried_extra[padded_index(index)] = std::min(tried_extra[padded_index(index)], extra_cost);
    } else {
      try_square(index, 2 << row_bits);
    }
  }

  CellId cell_id(int index) const { return cell_id_in(id, index); }

  BlockId id;
  std::uint32_t number;  ///< Counts the blocks in the order in which the search came to them.
  BlockSources sources;
  LabelBlock* around[9];  ///< This block and its neighbours, in rows; null until they are needed.
  unsigned rows_read;     ///< A bit for each row of `tiles` that has been filled.
  unsigned rows_priced;   ///< The same for `prices`, which can often be filled alone.
  /// A bit for each tile, while only time counts. Word `y + 2` has rows `y - 1` to `y + 1`, each in
  /// `row_bits` bits, so that one load has all of a tile's neighbours.
  std::uint64_t tried[block_side + 4];
  LabelId last[block_cells];  ///< The last label that each tile kept.
  TileRules tiles[block_cells];
  /// For the search by time: the `quick_price` of each tile, or 0 until its row is priced.
  int prices[block_cells];

  // The search by cost uses the first member of each union below. The search by time uses the
  // second, and only if it compares extra costs.
  struct CostRecord {
    Score best_score;     ///< That of the kept label with the least extra cost and fuel burnt.
    std::int64_t expiry;  ///< A label with this combined cost is a whole turn behind a kept one.
    /// The greatest fuel range noted so far, and the cost that is a whole turn behind its label.
    std::int64_t range_expiry;
    int range;
  };
  struct TimeRecord {
    std::int64_t least_extra;
    std::int64_t least_cost;
  };
  union {
    Score tried_with[padded_side * padded_side];
    std::int64_t tried_extra[padded_side * padded_side];
  };
  union {
    CostRecord cost_records[block_cells];
    TimeRecord time_records[block_cells];
  };

  bool has_offers;
  Score offered[block_cells];  ///< The last arrival by an irregular step, if `has_offers`.
};

}  // namespace gridwend::detail
