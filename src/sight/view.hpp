#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "base/assert.hpp"
#include "base/memory.hpp"
#include "grid/lattice.hpp"
#include "world/bit_plane.hpp"

namespace gridwend::detail {

/// Says whether the lines of a bit plane are the floor's rows or its columns.
enum class LineKind : std::uint8_t { rows, columns };

/// A set of cells within a window on a floor. It has one bit plane of rows and one of columns, so
/// that every quadrant can add a word at a time. A cell is in the set if either plane has it.
///
///   b r r r b      r  is added to the plane of rows,
///   c b r b c      c  to the plane of columns,
///   c c E c c      b  and a cell on a diagonal may be added to both.
///   c b r b c
///   b r r r b      The eye, and every cell that is added singly, goes to the rows.
class View {
 public:
  /// Empties the set, in time proportional to the words that it used, and moves the window.
  void reset(Rect window) {
    for (const std::uint32_t index : used()) words_[index] = 0;
    used_count_ = 0;
    // If `reserve` runs out of memory, the empty window keeps `contains` safe.
    window_ = {};
    rows_ = PlaneLayout(0, window.x, window.width, window.y, window.height);
    columns_ = PlaneLayout(rows_.end, window.y, window.height, window.x, window.width);
    reserve(columns_.end);
    window_ = window;
  }

  /// Returns how many words the two planes can take without allocating.
  std::size_t capacity() const { return words_.size(); }
  void reserve(std::size_t words) {
    if (capacity() >= words) return;
    used_.resize(words + 1);
    words_.resize(words);
  }

  /// Adds the bits of one word of a line, both numbered as on the floor. The cells must be within
  /// the window. In a word of a column, only the lowest and highest set bits may be in a row as
  /// well, which is all that `for_each_run` checks for duplicates.
  void add(LineKind kind, int line, int word, Word bits) {
    const std::uint32_t index = (kind == LineKind::rows ? rows_ : columns_).index(line, word);
    GW_ASSERT(kind == LineKind::rows ? index < rows_.end
                                     : index >= columns_.start && index < columns_.end);
    // The index is always written and only sometimes kept, as a branch would often be mispredicted.
    used_[used_count_] = index;
    used_count_ += std::size_t(words_[index] == 0) & std::size_t(bits != 0);
    words_[index] |= bits;
  }
  void add(Coords coords) {
    GW_ASSERT(window_.contains({coords.x, coords.y}));
    add(LineKind::rows, coords.y, coords.x >> 6, Word{1} << (coords.x & 63));
  }

  bool contains(Coords coords) const {
    return window_.contains({coords.x, coords.y}) &&
           (test(rows_, coords.y, coords.x) || test(columns_, coords.x, coords.y));
  }

  /// Keeps the cells of each word that are in `mask(first, step)`. Bit `i` of a mask is for the
  /// cell at `first` plus `i` times `step`.
  template <class Mask>
  void keep_only(Mask&& mask) {
    std::size_t kept = 0;
    for (const std::uint32_t index : used()) {
      const bool in_rows = index < rows_.end;
      const auto [line, base] = (in_rows ? rows_ : columns_).position(index);
      words_[index] &=
          in_rows ? mask(Coords{base, line}, Offset{1, 0}) : mask(Coords{line, base}, Offset{0, 1});
      if (words_[index] != 0) used_[kept++] = index;
    }
    used_count_ = kept;
  }

  /// Calls `visit(first, step, count)` for straight runs that together hold each cell once.
  template <class Visit>
  void for_each_run(Visit&& visit) const {
    for (const std::uint32_t index : used()) {
      const bool in_rows = index < rows_.end;
      const auto position = (in_rows ? rows_ : columns_).position(index);
      const int line = position.line;
      const int base = position.base;
      Word bits = words_[index];
      if (!in_rows) {
        for (const int end : {std::countr_zero(bits), 63 - std::countl_zero(bits)})
          bits &= ~(Word{test(rows_, base + end, line)} << end);
      }
      detail::for_each_run(bits, [&](int first, int count) {
        if (in_rows) {
          visit(Coords{base + first, line}, Offset{1, 0}, count);
        } else {
          visit(Coords{line, base + first}, Offset{0, 1}, count);
        }
      });
    }
  }

  template <class Visit>
  void for_each(Visit&& visit) const {
    for_each_run([&](Coords coords, Offset step, int count) {
      for (; count > 0; --count, coords = coords + step) visit(coords);
    });
  }

 private:
  /// Says where a plane lies in `words_`. Its words are aligned with those of the floor, so bits
  /// are copied with no shift.
  struct PlaneLayout {
    PlaneLayout() = default;
    PlaneLayout(std::uint32_t at, int along, int length, int line, int lines)
        : first_word(along >> 6),
          first_line(line),
          pitch(((along + length - 1) >> 6) - first_word + 1),
          start(at),
          end(at + pitch * lines) {}

    std::uint32_t index(int line, int word) const {
      return start + (line - first_line) * pitch + (word - first_word);
    }

    /// A word holds the cells of a line from `base` on.
    struct Position {
      int line;
      int base;
    };
    Position position(std::uint32_t word_index) const {
      return {first_line + int((word_index - start) / pitch),
              (first_word + int((word_index - start) % pitch)) * word_bits};
    }

    int first_word = 0;
    int first_line = 0;
    std::uint32_t pitch = 0;  ///< The number of words in a line.
    std::uint32_t start = 0;
    std::uint32_t end = 0;
  };

  std::span<const std::uint32_t> used() const { return {used_.data(), used_count_}; }

  bool test(const PlaneLayout& plane, int line, int along) const {
    return (words_[plane.index(line, along >> 6)] >> (along & 63) & 1) != 0;
  }

  Rect window_;
  PlaneLayout rows_;
  PlaneLayout columns_;
  Vector<Word> words_;
  /// The first `used_count_` items are the indices of the words that are not 0, each once. It is
  /// one longer than `words_`, for the write that `add` does not keep.
  Vector<std::uint32_t> used_;
  std::size_t used_count_ = 0;
};

}  // namespace gridwend::detail
