#pragma once

#include <memory>
#include <span>
#include <vector>

#include "world/move_block.hpp"

namespace gridwend::detail {

using RegionId = std::uint32_t;
inline constexpr std::uint32_t unassigned = ~std::uint32_t{0};

/// Cells of one block that are joined inside it by two-way moves.
struct Piece {
  std::uint64_t border = 0;  ///< Bit `8 * side + along` is set if it may hold that border cell.
  RegionId region = unassigned;
  std::uint32_t group = unassigned;  ///< Scratch for `Regions`.
};

/// A block, cut into its pieces.
class Pieces {
 public:
  struct Split {
    std::uint8_t labels[block_cells + block_side];  // Runs are written sixteen at a time.
    std::vector<Piece> pieces;
  };
  /// Memory to use again, so that an edit need not allocate.
  using Spares = std::vector<std::unique_ptr<Split>>;

  Pieces() = default;
  Pieces(const MoveBlock& block, Spares& spares);
  void give_up(Spares& spares) && {
    if (split_) spares.push_back(std::move(split_));
  }

  bool is_open(int index) const { return (open_[row_of(index)] & bit(column_of(index))) != 0; }
  bool is_whole() const { return split_ == nullptr; }

  /// The number of an open cell's piece.
  int label(int index) const { return is_whole() ? 0 : split_->labels[index]; }
  /// Some cell of a piece.
  int cell_of(int label) const;

  std::span<Piece> all() {
    return is_whole() ? std::span(&whole_, whole_.border != 0 ? 1 : 0) : split_->pieces;
  }
  std::span<const Piece> all() const { return const_cast<Pieces*>(this)->all(); }

 private:
  BitRows open_{};
  Piece whole_;
  std::unique_ptr<Split> split_;  ///< Null unless there are several.
};

}  // namespace gridwend::detail
