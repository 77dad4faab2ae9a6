#include "world/move_block.hpp"

#include "world/block_math.hpp"

namespace gridwend::detail {
namespace {

/// Counts the set bits of all rows by adding ever wider fields, because baseline x86-64 has no
/// instruction for it.
int count_bits(const BitRows& rows) {
  std::uint16_t total = 0;
  for (std::uint16_t bits : rows) {
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    bits = (bits + (bits >> 4)) & 0x0F0F;
    total += (bits + (bits >> 8)) & 0x1F;
  }
  return total;
}

struct Shape {
  bool is_winding;  ///< Fewer than a fifth of the open cells start an open 2x2 square.
  int corners;      ///< This many 2x2 squares have exactly one blocked cell.
};

Shape shape_of(const BitRows& open) {
  BitRows cells{};
  BitRows squares{};
  BitRows corners{};
  for (int row = 0; row + 1 < block_side; ++row) {
    const std::uint16_t both = open[row] & open[row + 1];
    const std::uint16_t one = open[row] ^ open[row + 1];
    cells[row] = open[row] & 0x7FFF;
    squares[row] = both & both >> 1;
    corners[row] = (both & one >> 1) | (one & both >> 1);
  }
  return {count_bits(cells) > 5 * count_bits(squares), count_bits(corners)};
}

/// Returns `MoveBlock::exits`. A side counts if any move crosses its line, even one that goes on
/// into the diagonal block, so the mask may name a block that no move enters.
std::uint8_t exits_of(const MoveBlock& block, Sense sense) {
  unsigned exits = 0;
  for (const int side : {east, south, west, north}) {
    std::uint8_t any = 0;
    for (int along = 0; along < block_side; ++along) any |= block.border_moves(sense, side)[along];
    exits |= (any & fan(side)) != 0 ? bit(side) : 0;
    exits |= block.moves[sense][corner_index(side + 1)] & bit(side + 1);
  }
  return std::uint8_t(exits);
}

}  // namespace

constinit const MoveBlock solid_block{};

void MoveBlock::drop_moves_of_blocked_cells() {
  for (int i = 0; i < block_cells; ++i) {
    const std::uint8_t is_open = entry[i] != 0 ? 0xFF : 0;
    moves[outgoing][i] &= is_open;
    moves[incoming][i] &= is_open;
  }
}

void MoveBlock::summarise(const std::uint8_t* pattern) {
  kind = BlockKind::solid;
  summarise_costs(pattern);
  for (int row = 0; row < block_side; ++row) {
    for (const int side : {east, west}) {
      const int index = border_index(side, row);
      move_columns[outgoing][side / 4][row] = moves[outgoing][index];
      move_columns[incoming][side / 4][row] = moves[incoming][index];
    }
  }
  for (const Sense sense : {outgoing, incoming}) exits[sense] = exits_of(*this, sense);

  const Shape shape = shape_of(open);
  corners = std::uint8_t(shape.corners);
  if (shape.is_winding) kind = BlockKind::winding;
}

void MoveBlock::summarise_costs(const std::uint8_t* pattern) {
  const bool has_every_move = measure_block(*this, pattern);
  for (int row = 0; row < block_side; ++row) {
    for (const int side : {east, west})
      entry_columns[side / 4][row] = entry[border_index(side, row)];
  }
  if (dearest == 0) {
    kind = BlockKind::solid;
  } else if (is_wide || kind == BlockKind::winding) {
    kind = BlockKind::winding;
  } else if (cheapest != dearest || dearest_toll != 0) {
    kind = BlockKind::mixed;
  } else {
    kind = has_every_move ? BlockKind::open : BlockKind::walled;
  }
}

}  // namespace gridwend::detail
