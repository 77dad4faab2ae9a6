#include "world/outline.hpp"

namespace gridwend::detail {
namespace {

/// Swaps ever smaller off-diagonal squares, as in Warren, "Hacker's Delight", section 7-3.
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

}  // namespace

void BitLines::set_block(int along, int across, const BitRows& lines) {
  auto* bytes = const_cast<std::uint8_t*>(line(across)) + along / 8;
  for (const unsigned bits : lines) {
    bytes[0] = std::uint8_t(bits);
    bytes[1] = std::uint8_t(bits >> 8);
    bytes += pitch_;
  }
}

Outline::Outline(int stride, int block_rows, bool with_lines) {
  if (!with_lines) return;
  rows_ = BitLines(stride, block_rows);
  columns_ = BitLines(block_rows, stride);
}

void Outline::replace(Site corner, const MoveBlock& old, const MoveBlock& fresh) {
  census_.blocks += int(fresh.dearest != 0) - int(old.dearest != 0);
  census_.corners += fresh.corners - old.corners;
  census_.linked += int(fresh.links != nullptr) - int(old.links != nullptr);
  if (!has_lines() || old.open == fresh.open) return;
  rows_.set_block(corner.x, corner.y, fresh.open);
  columns_.set_block(corner.y, corner.x,
                     fresh.texture == Texture::open ? fresh.open : transposed(fresh.open));
}

}  // namespace gridwend::detail
