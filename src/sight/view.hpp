#pragma once

#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "grid/lattice.hpp"
#include "world/bit_plane.hpp"

namespace gridwend::detail {

/// Which way the lines of a plane of bits run.
enum class LineKind : std::uint8_t { rows, columns };

/// A set of sites within a window on a floor. It has a plane of rows and one of columns, so that
/// light can add a word at a time whichever way it goes; a site is in the set if either has it.
class View {
 public:
  /// Empties the set, in time for what it held, and moves the window.
  void reset(Rect window) {
    for (const std::uint32_t index : used_) words_[index] = 0;
    used_.clear();
    window_ = window;
    rows_ = Plane(0, window.x, window.width, window.y, window.height);
    columns_ = Plane(rows_.end, window.y, window.height, window.x, window.width);
    if (words_.size() < columns_.end) words_.resize(columns_.end);
  }

  /// Adds the bits of one word of a line, numbered as on the floor. They are within the window.
  void add(LineKind kind, int line, int word, Word bits) {
    const std::uint32_t index = (kind == LineKind::rows ? rows_ : columns_).index(line, word);
    if (words_[index] == 0 && bits != 0) used_.push_back(index);
    words_[index] |= bits;
  }
  void add(Site site) { add(LineKind::rows, site.y, site.x >> 6, Word{1} << (site.x & 63)); }

  bool contains(Site site) const {
    return window_.contains({site.x, site.y}) &&
           (test(rows_, site.y, site.x) || test(columns_, site.x, site.y));
  }

  /// Visits each site once.
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (const std::uint32_t index : used_) {
      const bool in_rows = index < rows_.end;
      const Plane& plane = in_rows ? rows_ : columns_;
      const int line = plane.first_line + int((index - plane.start) / plane.pitch);
      const int base = (plane.first_word + int((index - plane.start) % plane.pitch)) * word_bits;
      for (const int place : Bits(words_[index])) {
        if (in_rows) {
          visit(Site{base + place, line});
        } else if (!test(rows_, base + place, line)) {
          visit(Site{line, base + place});
        }
      }
    }
  }

 private:
  /// Where a plane lies in `words_`.
  struct Plane {
    Plane() = default;
    Plane(std::uint32_t at, int along, int length, int line, int lines)
        : first_word(along >> 6),
          first_line(line),
          pitch(((along + length - 1) >> 6) - first_word + 1),
          start(at),
          end(at + pitch * lines) {}

    std::uint32_t index(int line, int word) const {
      return start + (line - first_line) * pitch + (word - first_word);
    }

    int first_word = 0;
    int first_line = 0;
    std::uint32_t pitch = 0;
    std::uint32_t start = 0;
    std::uint32_t end = 0;
  };

  bool test(const Plane& plane, int line, int along) const {
    return (words_[plane.index(line, along >> 6)] >> (along & 63) & 1) != 0;
  }

  Rect window_;
  Plane rows_;
  Plane columns_;
  std::vector<Word> words_;
  std::vector<std::uint32_t> used_;  ///< The words that are not 0.
};

}  // namespace gridwend::detail
