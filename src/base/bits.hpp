#pragma once

#include <bit>

namespace gridwend::detail {

/// Returns a word of ones if the condition holds and of zeros if not, to choose without a branch.
template <class Word>
constexpr Word mask_if(bool condition) {
  return Word{0} - Word{condition};
}

/// Lets a range-for visit the positions of the set bits of a word, lowest first.
template <class Word>
class Bits {
 public:
  explicit constexpr Bits(Word word) : word_(word) {}

  constexpr Bits begin() const { return *this; }
  constexpr Bits end() const { return Bits(0); }
  constexpr int operator*() const { return std::countr_zero(word_); }
  constexpr void operator++() { word_ &= word_ - 1; }
  constexpr bool operator==(const Bits&) const = default;

 private:
  Word word_;
};

}  // namespace gridwend::detail
