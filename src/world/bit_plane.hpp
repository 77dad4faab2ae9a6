#pragma once

#include <bit>
#include <cstdint>

#include "base/assert.hpp"
#include "base/compiler.hpp"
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
  bool is_tiled() const { return pitch_ == 0; }
  /// A plane that is not tiled keeps the words of a line together.
  const Word* line(int number) const { return words_.data() + number * pitch_; }
  /// A tile has one word of each of 64 lines.
  const Word* tile(int index, int number) const { return tiles_.at({index, number >> 6}); }
  Word word(int index, int number) const {
    return is_tiled() ? tiled_word(index, number) : line(number)[index];
  }
  Word& own_word(int index, int number) {
    return is_tiled() ? own_tiled_word(index, number) : words_[number * pitch_ + index];
  }

  bool test(int along, int number) const {
    return (word(along >> 6, number) >> (along & 63) & 1) != 0;
  }
  void set(int along, int number) { own_word(along >> 6, number) |= Word{1} << (along & 63); }

  /// Replaces the 8x8 bits from (`along`, `number`), which must be multiples of 8. Byte `i` of
  /// `square` goes to line `number + i`.
  void set_square(int along, int number, Word square) {
    GW_ASSERT(along % 8 == 0 && number % 8 == 0);
    auto* bytes =
        reinterpret_cast<unsigned char*>(&own_word(along >> 6, number)) + (along >> 3 & 7);
    const std::size_t step = (is_tiled() ? 1 : pitch_) * sizeof(Word);
    for (int i = 0; i < 8; ++i) bytes[i * step] = static_cast<unsigned char>(square >> 8 * i);
  }

 private:
  GW_PURE GW_NOINLINE Word tiled_word(int index, int number) const {
    return tile(index, number)[number & 63];
  }
  GW_NOINLINE Word& own_tiled_word(int index, int number) {
    return tiles_.own({index, number >> 6})[number & 63];
  }

  std::size_t pitch_ = 0;
  Vector<Word> words_;
  WordTiles<word_bits> tiles_;
};

}  // namespace gridwend::detail
