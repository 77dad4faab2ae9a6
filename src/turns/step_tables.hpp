#pragma once

#include <array>
#include <cstring>

#include "turns/label_block.hpp"

namespace gridwend::detail {

/// Describes each set of directions.
struct DirectionSets {
  std::uint64_t members[256];  ///< A byte for each direction, straight ones first.
  std::uint64_t squares[256];  ///< What it covers of a 3x3 square, as in `LabelBlock::tried`.
  std::uint8_t sizes[256];
  std::uint8_t outside[512];  ///< For a 3x3 square of bits, in rows: the set whose bits are clear.
};

inline constexpr DirectionSets direction_sets = [] {
  DirectionSets sets{};
  for (const int d : {east, south, west, north, south_east, south_west, north_west, north_east}) {
    const auto [column, row] = Coords{1, 1} + compass[d];
    for (unsigned mask = 0; mask < 256; ++mask) {
      if ((mask & bit(d)) == 0) continue;
      sets.members[mask] |= std::uint64_t(d) << 8 * sets.sizes[mask]++;
      sets.squares[mask] |= std::uint64_t{1} << (row * LabelBlock::row_bits + column);
    }
    for (unsigned square = 0; square < 512; ++square)
      sets.outside[square] |= (square & bit(3 * row + column)) == 0 ? bit(d) : 0;
  }
  return sets;
}();

/// Where a step leads: which of the blocks around, and the index there.
struct Landing {
  std::uint8_t block;
  std::uint8_t index;
};

inline constexpr std::array<std::array<Landing, 8>, block_cells> landings = [] {
  std::array<std::array<Landing, 8>, block_cells> all{};
  for (int index = 0; index < block_cells; ++index) {
    for (int d = 0; d < 8; ++d) {
      const Coords to = Coords{column_of(index), row_of(index)} + compass[d];
      all[index][d] = {std::uint8_t(4 + 3 * (to.y >> 4) + (to.x >> 4)),
                       std::uint8_t(index_at(to.x & 15, to.y & 15))};
    }
  }
  return all;
}();

constexpr int padded_step(int direction) {
  return compass[direction].y * LabelBlock::padded_side + compass[direction].x;
}

/// Where a step leads in the padded arrays of the block that it starts in.
inline constexpr std::array<std::array<std::uint16_t, 8>, block_cells> padded_landings = [] {
  std::array<std::array<std::uint16_t, 8>, block_cells> all{};
  for (int index = 0; index < block_cells; ++index) {
    for (int d = 0; d < 8; ++d)
      all[index][d] = std::uint16_t(LabelBlock::padded_index(index) + padded_step(d));
  }
  return all;
}();

/// A departure's place in its batch of 32, times 8, plus a direction.
using Step = std::uint8_t;

/// Has a departure's first `Step` in each byte, if it is multiplied by the departure's place.
inline constexpr std::uint64_t next_departure = 0x0808'0808'0808'0808;

/// Appends the steps of the departure that is this multiple of `next_departure`. There is room for
/// eight.
inline Step* append_steps(Step* out, std::uint64_t departure, std::size_t directions) {
  const std::uint64_t members = direction_sets.members[directions] + departure;
  std::memcpy(out, &members, sizeof members);
  return out + direction_sets.sizes[directions];
}

}  // namespace gridwend::detail
