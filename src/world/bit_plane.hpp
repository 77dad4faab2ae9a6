#pragma once

#include <bit>
#include <cstdint>

#include "base/assert.hpp"
#include "world/word_tiles.hpp"

namespace gridwend::detail {

/// Calls `visit(first, count)` for each run of set bits, lowest first.
template <class Visit>
void for_each_run(Word bits, Visit&& visit) {
  for (Word starts = bits & ~(bits << 1), ends = bits & ~(bits >> 1); starts != 0;
       starts &= starts - 1, ends &= ends - 1) {
    visit(std::countr_zero(starts), std::countr_zero(ends) - std::countr_zero(starts) + 1);
  }
}

/// Holds a bit for each cell, line by line. A line is a row or a column, and starts a new word.
/// Cell `along` of a line is bit `along % 64` of its word `along / 64`.
class BitPlane {
 public:
  BitPlane() = default;
  BitPlane(int length, int lines)
      : pitch_((length + word_bits - 1) / word_bits), words_(pitch_ * lines) {}

  /// Makes a plane for an endless floor, in which every word starts as `blank`.
  explicit BitPlane(Word blank) : tiles_(blank) {}

  bool empty() const { return words_.empty() && tiles_.empty(); }
  Word word(int index, int line) const {
    if (pitch_ == 0) [[unlikely]]
      return tiles_.at({index, line >> 6})[line & 63];
    return words_[line * pitch_ + index];
  }
  Word& own_word(int index, int line) {
    return pitch_ == 0 ? tiles_.own({index, line >> 6})[line & 63] : words_[line * pitch_ + index];
  }

  bool test(int along, int line) const { return (word(along >> 6, line) >> (along & 63) & 1) != 0; }
  void set(int along, int line) { own_word(along >> 6, line) |= Word{1} << (along & 63); }

  /// Replaces the 8x8 bits from (`along`, `line`), which must be multiples of 8. Byte `i` of
  /// `square` goes to line `line + i`.
  void set_square(int along, int line, Word square) {
    GW_ASSERT(along % 8 == 0 && line % 8 == 0);
    auto* bytes = reinterpret_cast<unsigned char*>(&own_word(along >> 6, line)) + along / 8 % 8;
    const std::size_t step = std::max<std::size_t>(pitch_, 1) * sizeof(Word);
    for (int i = 0; i < 8; ++i) bytes[i * step] = static_cast<unsigned char>(square >> 8 * i);
  }

 private:
  std::size_t pitch_ = 0;  ///< It is 0 if the words are in tiles.
  Vector<Word> words_;
  WordTiles<word_bits> tiles_;
};

}  // namespace gridwend::detail
