#pragma once

#include "syntax.hpp"

namespace packer {

/// The interval of an arithmetic code, less the leading bytes that its two ends agree on.
struct Range {
  Word low = 0, high = ~0u;

  /// The numbers up to this one stand for a choice of 1, whose chance is in 65,536ths.
  Word middle(Word chance) const { return low + Word(std::uint64_t(high - low) * chance >> 16); }

  /// Keeps the part for `choice`, and calls `settle` with each byte that this decides.
  template <class Settle>
  void narrow(Word middle, bool choice, Settle settle) {
    high = choice ? middle : high;
    low = choice ? low : middle + 1;
    for (; (low ^ high) >> 24 == 0; low <<= 8, high = high << 8 | 0xFF) settle(Byte(low >> 24));
  }
};

}  // namespace packer
