#pragma once

#include <cstdint>

#include "base/memory.hpp"
#include "world/floor.hpp"
#include "world/move_block.hpp"

namespace gridwend::detail {

/// Holds a bit for each cell, in lines that all run one way, for the scans of jump point search.
///
/// The lines are cut into strips one word wide. Strips start 48 cells apart, so each shares 16
/// cells with the next, and a scan can start anywhere with at least 16 cells ahead in its word. The
/// words of a strip lie together, so one vector load reads the same stretch of several lines:
///
///     cell      0          48  63     96  111
///     strip 0   [--------------]
///     strip 1              [--------------]
///     strip 2                         [------ ...
///
///     memory    | margin, line 0, line 1, ..., margin | margin, line 0, ...
///               |<--------- strip 0: `pitch` -------->| strip 1
///
/// A shared cell has the same bit in both strips. The margins and one more strip at the end are
/// always 0, which reads as blocked, so scans need no bounds checks.
///
/// On an endless floor each strip is cut into tiles of 64 lines. A tile's margins repeat the lines
/// of its neighbours.
class BitLines {
 public:
  static constexpr int strip_step = 48;
  static constexpr int margin = 8;

  BitLines() = default;
  /// With `is_tiled` it takes no memory until blocks are set.
  BitLines(int blocks_along, int blocks_across, bool is_tiled);

  /// Returns the word whose bit `i` is the cell `strip * strip_step + i` along the line. The words
  /// of `margin` more lines lie on either side, as far as `margin` outside the floor. The strip may
  /// be the one after the last.
  template <bool IsTiled>
  const Word* word(int strip, int line) const {
    if constexpr (IsTiled) return tiles_.at({strip, line >> 6}) + margin + (line & 63);
    return words_.data() + std::size_t(strip) * pitch_ + margin + line;
  }
  int length() const { return length_; }
  int pitch() const { return pitch_; }

  /// Replaces the bits of the block that starts at cell `along` of line `across`.
  void set_block(int along, int across, const BitRows& lines);

 private:
  int length_ = 0;
  int pitch_ = 0;
  Vector<Word> words_;
  WordTiles<64 + 2 * margin> tiles_;
};

/// Holds what route searches need to know of a whole floor, for one mover: counts that help to pick
/// a method, and the bit lines that jump point search scans. It is updated block by block.
class FloorSummary {
 public:
  FloorSummary() = default;
  /// The bit lines are kept only if `with_lines`.
  FloorSummary(const Floor& floor, bool with_lines);

  /// Follows the replacement of the block whose top left cell is `corner`.
  void replace(Coords corner, const MoveBlock& old, const MoveBlock& fresh);

  /// Returns the cells where the mover can stand, in rows (axis 0) or columns (axis 1). If
  /// `backwards` is 1 the lines are reversed, so that every scan can run towards the higher bits.
  const BitLines& lines(int axis, int backwards) const { return lines_[axis][backwards]; }
  bool has_lines() const { return lines_[0][0].length() > 0; }

  /// These are totals over the floor's blocks.
  struct Census {
    std::int64_t blocks = 0;     ///< This many have somewhere to stand.
    std::int64_t corners = 0;    ///< They have this many corners of walls, where a route may turn.
    std::int64_t linked = 0;     ///< This many have links.
    std::int64_t irregular = 0;  ///< This many have ledges, or are uneven.
  };
  const Census& census() const { return census_; }

 private:
  std::array<std::array<BitLines, 2>, 2> lines_;
  Census census_;
};

}  // namespace gridwend::detail
