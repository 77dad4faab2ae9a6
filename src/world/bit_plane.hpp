#pragma once

#include <bit>
#include <cstdint>

#include "base/assert.hpp"
#include "base/memory.hpp"

namespace gridwend::detail {

using Word = std::uint64_t;
inline constexpr int word_bits = 64;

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

  bool empty() const { return words_.empty(); }
  const Word* line(int number) const { return words_.data() + number * pitch_; }
  Word* line(int number) { return words_.data() + number * pitch_; }
  bool test(int along, int number) const {
    return (line(number)[along >> 6] >> (along & 63) & 1) != 0;
  }

  void set(int along, int number) {
    words_[number * pitch_ + (along >> 6)] |= Word{1} << (along & 63);
  }

  /// Replaces the 8x8 bits from (`along`, `number`), which must be multiples of 8. Byte `i` of
  /// `square` goes to line `number + i`.
  void set_square(int along, int number, Word square) {
    GW_ASSERT(along % 8 == 0 && number % 8 == 0);
    auto* bytes = reinterpret_cast<unsigned char*>(words_.data() + number * pitch_) + along / 8;
    const std::size_t step = pitch_ * sizeof(Word);
    for (int i = 0; i < 8; ++i) bytes[i * step] = static_cast<unsigned char>(square >> 8 * i);
  }

 private:
  std::size_t pitch_ = 0;
  Vector<Word> words_;
};

}  // namespace gridwend::detail
