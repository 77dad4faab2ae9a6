#include "world/move_block.hpp"

#include <algorithm>

namespace gridwend::detail {
namespace {

/// Whether few open cells are part of an open 2x2 square.
bool is_winding(const std::uint16_t* entry) {
  std::uint8_t open[block_cells];
  for (int i = 0; i < block_cells; ++i) open[i] = std::uint8_t(entry[i] != 0);
  std::uint8_t cells[block_side] = {};
  std::uint8_t squares[block_side] = {};
  for (int row = 0; row < block_side - 2; ++row) {
    for (int column = 0; column < block_side; ++column) {
      const std::uint8_t* at = open + index_at(column, row);
      cells[column] += at[0];
      squares[column] += at[0] & at[1] & at[block_side] & at[block_side + 1];
    }
  }
  int balance = 0;
  for (int column = 0; column < block_side - 1; ++column)
    balance += cells[column] - 5 * squares[column];
  return balance > 0;
}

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

void MoveBlock::summarise(const std::uint8_t* pattern) {
  std::uint16_t below_cheapest = 0xFFFF;  // A blocked cell's 0 wraps round and drops out.
  std::uint16_t most = 0;
  for (const std::uint16_t cost : entry) {
    below_cheapest = std::min(below_cheapest, std::uint16_t(cost - 1));
    most = std::max(most, cost);
  }
  cheapest = below_cheapest + 1;
  dearest = most;

  std::uint8_t missing = 0;
  for (int i = 0; i < block_cells; ++i) missing |= pattern[i] & ~leaving[i] & ~moves[outgoing][i];
  for (int row = 0; row < block_side; ++row) {
    for (const int side : {east, west}) {
      const int index = border_index(side, row);
      entry_columns[side / 4][row] = entry[index];
      move_columns[outgoing][side / 4][row] = moves[outgoing][index];
      move_columns[incoming][side / 4][row] = moves[incoming][index];
    }
  }
  for (const Sense sense : {outgoing, incoming}) exits[sense] = exits_of(*this, sense);

  if (dearest == 0) {
    texture = Texture::solid;
  } else if (missing != 0 && is_winding(entry)) {
    texture = Texture::winding;
  } else if (cheapest != dearest) {
    texture = Texture::mixed;
  } else {
    texture = missing == 0 ? Texture::open : Texture::walled;
  }
}

}  // namespace gridwend::detail
