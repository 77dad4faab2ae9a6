#pragma once

#include <cstdint>
#include <vector>

#include "world/move_block.hpp"

namespace gridwend::detail {

/// A bit for each cell, line by line, with blocked margins so that a scan needs no bounds check.
class BitLines {
 public:
  BitLines() = default;
  BitLines(int blocks_along, int blocks_across)
      : pitch_(2 * blocks_along + 2 * margin),
        bytes_(std::size_t(pitch_) * (blocks_across * block_side + 2)) {}

  /// Bit `x % 8` of byte `x / 8` is cell `x`. Lines and cells a little off the floor read as 0.
  const std::uint8_t* line(int number) const {
    return bytes_.data() + std::size_t(number + 1) * pitch_ + margin;
  }
  int pitch() const { return pitch_; }

  void set_block(int along, int across, const BitRows& lines);

 private:
  static constexpr int margin = 8;

  int pitch_ = 0;
  std::vector<std::uint8_t> bytes_;
};

/// What picking a method for a route needs to know of a floor, kept current block by block.
class Outline {
 public:
  Outline() = default;
  /// The bit lines are kept only if `with_lines`.
  Outline(int stride, int block_rows, bool with_lines);

  void replace(Site corner, const MoveBlock& old, const MoveBlock& fresh);

  /// Where the mover can stand.
  const BitLines& rows() const { return rows_; }
  const BitLines& columns() const { return columns_; }
  bool has_lines() const { return rows_.pitch() > 0; }

  /// Counts over the blocks that have somewhere to stand.
  struct Census {
    std::int64_t blocks = 0;
    std::int64_t corners = 0;  ///< Of walls, where a route may have to turn.
    std::int64_t linked = 0;
  };
  const Census& census() const { return census_; }

 private:
  BitLines rows_;
  BitLines columns_;
  Census census_;
};

}  // namespace gridwend::detail
