#pragma once

#include <span>

#include "base/memory.hpp"
#include "world/move_block.hpp"

namespace gridwend::detail {

using RegionId = std::uint32_t;
inline constexpr std::uint32_t unassigned = ~std::uint32_t{0};

/// A piece is a largest set of cells of one block that two-way moves join without leaving the
/// block.
struct Piece {
  /// Bit `8 * side + along` is set for each border cell of the piece, which gives sixteen bits to
  /// each of east, south, west and north. A block's only piece has every bit set.
  std::uint64_t border = 0;
  RegionId region = unassigned;
  std::uint32_t group = unassigned;  ///< `Regions` uses this during an update.
};

/// Holds the pieces of one block. Most blocks have one piece or none, and then no labels are
/// stored.
class Pieces {
 public:
  struct Split {
    std::uint8_t labels[block_cells + block_side];  // Runs are written sixteen at a time.
    Vector<Piece> pieces;
  };
  /// Holds memory for reuse, so that an edit need not allocate.
  using Spares = Vector<Owned<Split>>;

  Pieces() = default;
  Pieces(const MoveBlock& block, Spares& spares);
  void give_up(Spares& spares) && {
    if (split_) spares.push_back(std::move(split_));
  }

  bool is_open(int index) const { return (open_[row_of(index)] & bit(column_of(index))) != 0; }
  bool is_whole() const { return split_ == nullptr; }

  /// Returns the number of an open cell's piece. For a blocked cell the result means nothing.
  int label(int index) const { return is_whole() ? 0 : split_->labels[index]; }
  /// Returns the index of the first cell of a piece.
  int cell_of(int label) const;

  std::span<Piece> all() {
    return is_whole() ? std::span(&whole_, whole_.border != 0 ? 1 : 0) : split_->pieces;
  }
  std::span<const Piece> all() const { return const_cast<Pieces*>(this)->all(); }

 private:
  BitRows open_{};
  Piece whole_;
  Owned<Split> split_;  ///< It is null unless there are several pieces.
};

}  // namespace gridwend::detail
