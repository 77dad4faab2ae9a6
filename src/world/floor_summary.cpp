#include "world/floor_summary.hpp"

#include "base/assert.hpp"

namespace gridwend::detail {
namespace {

/// Transposes a 16x16 matrix of bits by swapping ever smaller off-diagonal squares, as in Warren,
/// "Hacker's Delight", section 7-3.
BitRows transposed(BitRows rows) {
  unsigned mask = 0x00FF;
  for (int size = 8; size > 0; size /= 2, mask ^= mask << size) {
    for (int first = 0; first < block_side; first += 2 * size) {
      for (int row = first; row < first + size; ++row) {
        const unsigned differing = ((rows[row] >> size) ^ rows[row + size]) & mask;
        rows[row + size] ^= differing;
        rows[row] ^= differing << size;
      }
    }
  }
  return rows;
}

/// Reverses the bits of each row.
BitRows mirrored(BitRows rows) {
  for (std::uint16_t& row : rows) {
    row = std::uint16_t(row << 8 | row >> 8);
    row = std::uint16_t((row & 0x0F0F) << 4 | (row >> 4 & 0x0F0F));
    row = std::uint16_t((row & 0x3333) << 2 | (row >> 2 & 0x3333));
    row = std::uint16_t((row & 0x5555) << 1 | (row >> 1 & 0x5555));
  }
  return rows;
}

}  // namespace

void BitLines::set_block(int along, int across, const BitRows& lines) {
  GW_ASSERT(along % block_side == 0 && across % block_side == 0 && along < length_);
  const auto write = [&](int strip) {
    auto* words = const_cast<std::uint64_t*>(word(strip, across));
    const int shift = along - strip * strip_step;
    for (int i = 0; i < block_side; ++i)
      words[i] = (words[i] & ~(std::uint64_t{0xFFFF} << shift)) | std::uint64_t{lines[i]} << shift;
  };
  write(along / strip_step);
  // The first block of a strip is also the last of the strip before it.
  if (along % strip_step == 0 && along > 0) write(along / strip_step - 1);
}

FloorSummary::FloorSummary(int stride, int block_rows, bool with_lines) {
  if (!with_lines) return;
  for (BitLines& rows : lines_[0]) rows = BitLines(stride, block_rows);
  for (BitLines& columns : lines_[1]) columns = BitLines(block_rows, stride);
}

void FloorSummary::replace(Coords corner, const MoveBlock& old, const MoveBlock& fresh) {
  census_.blocks += int(fresh.dearest != 0) - int(old.dearest != 0);
  census_.corners += fresh.corners - old.corners;
  census_.linked += int(fresh.links != nullptr) - int(old.links != nullptr);
  census_.irregular +=
      int(fresh.has_ledges || fresh.is_uneven()) - int(old.has_ledges || old.is_uneven());
  if (!has_lines() || old.open == fresh.open) return;
  const auto set = [](std::array<BitLines, 2>& both, int along, int across, const BitRows& lines) {
    both[0].set_block(along, across, lines);
    both[1].set_block(both[1].length() - block_side - along, across, mirrored(lines));
  };
  set(lines_[0], corner.x, corner.y, fresh.open);
  // An open block has every bit set, so it is its own transpose.
  set(lines_[1], corner.y, corner.x,
      fresh.kind == BlockKind::open ? fresh.open : transposed(fresh.open));
}

}  // namespace gridwend::detail
