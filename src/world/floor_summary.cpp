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

BitLines::BitLines(int blocks_along, int blocks_across, bool is_tiled)
    : length_(blocks_along * block_side), pitch_(blocks_across * block_side + 2 * margin) {
  if (is_tiled) {
    tiles_ = decltype(tiles_)(0);
  } else {
    words_.resize(std::size_t(pitch_) * ((length_ - 1) / strip_step + 2));
  }
}

void BitLines::set_block(int along, int across, const BitRows& lines) {
  GW_ASSERT(along % block_side == 0 && across % block_side == 0 && along < length_);
  const auto write = [&](int strip) {
    const int shift = along - strip * strip_step;
    const auto write_lines = [&](Word* words, int first, int count) {
      for (int i = 0; i < count; ++i)
        words[i] = (words[i] & ~(Word{0xFFFF} << shift)) | Word{lines[first + i]} << shift;
    };
    if (tiles_.empty())
      return write_lines(const_cast<Word*>(word<false>(strip, across)), 0, block_side);
    const int tile = across >> 6;
    write_lines(tiles_.own({strip, tile}) + margin + (across & 63), 0, block_side);
    if (across % 64 == 0) write_lines(tiles_.own({strip, tile - 1}) + margin + 64, 0, margin);
    if (across % 64 == 48) write_lines(tiles_.own({strip, tile + 1}), block_side - margin, margin);
  };
  write(along / strip_step);
  // The first block of a strip is also the last of the strip before it.
  if (along % strip_step == 0 && along > 0) write(along / strip_step - 1);
}

FloorSummary::FloorSummary(const Floor& floor, bool with_lines) {
  if (!with_lines) return;
  const int across = (floor.lattice.width() + block_side - 1) / block_side;
  for (BitLines& rows : lines_[0]) rows = BitLines(across, floor.block_rows, floor.is_endless());
  for (BitLines& columns : lines_[1])
    columns = BitLines(floor.block_rows, across, floor.is_endless());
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
