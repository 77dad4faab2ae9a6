#pragma once

#include <wasm_simd128.h>

#include <array>

#include "syntax.hpp"

namespace packer {

using Floats = float __attribute__((vector_size(16)));
using Words = Word __attribute__((vector_size(16)));
using Ints = std::int32_t __attribute__((vector_size(16)));

inline constexpr int group_count = 2;
/// A value for each context, in groups of four.
template <class Group>
using Each = std::array<Group, group_count>;

/// Gives the chance of a choice from what was chosen before in each of several contexts, by
/// logistic mixing: Mahoney, "Adaptive Weighing of Context Models for Lossless Data Compression",
/// 2005. WebAssembly rounds floats alike everywhere, so the packer and every unpacker agree.
class Mixer {
 public:
  static constexpr int most_bits = 21;

  /// Only 2^`bits` counters are used, since a page of memory costs nothing until it is touched.
  void resize(int bits) { shift_ = 32 - (bits < most_bits ? bits : most_bits); }

  /// Has `choose` make one choice, given its chance of being 1 in 65,536ths, and learns from that.
  /// The weights of the contexts are the sum of `first` and `second`, which are trained too.
  template <class Choose>
  bool choose(const Each<Words>& contexts, Word fork, Each<Floats>& first, Each<Floats>& second,
              Choose choose) {
    Each<Words> places, counters;
    Each<Floats> odds;
    Floats terms{};
    for (int i = 0; i < group_count; ++i) {
      places[i] = (contexts[i] >> shift_) ^ fork;  // The busiest forks share a line of the cache.
      const Words found = gather(places[i]);
      const Words check = (contexts[i] & check_mask) | 1;
      counters[i] = (found & check_mask) == check ? found : even | check;
      odds[i] = log_odds(Floats(counters[i]));
      terms += odds[i] * (first[i] + second[i] + 0.25f);
    }
    const Floats chance = squashed(terms);
    const Word scaled = Words(chance + 128.0f)[0] & 0xFFFF;  // That sum's last bit is worth 2^-16.
    const bool choice = choose(scaled);
    if ((choice ? 0x10000 - scaled : scaled) < least_surprise) return choice;

    const Floats outcome = Floats(wasm_f32x4_splat(choice ? 1 - margin : margin));
    const Floats error = (outcome - chance) * learning_rate;
    for (int i = 0; i < group_count; ++i) {
      first[i] += odds[i] * error;
      second[i] += odds[i] * error;
      scatter(places[i], taught(counters[i], outcome));
    }
    return choice;
  }

 private:
  // A counter is its chance as a float, but for the last 12 bits. Four of them say how often it was
  // seen, and eight tell apart the contexts that hash to its place.
  static constexpr Word seen_mask = 0xF00, check_mask = 0xFF, even = 0x3F00'0000;
  /// A choice that was this well foreseen teaches nothing, which saves both time and counters.
  static constexpr Word least_surprise = 1000;
  static constexpr int most_seen = 6;
  static constexpr float margin = 1.0f / 2048, learning_rate = 0.0035f;
  /// The bits of a float, read as an integer, are nearly its logarithm times this, plus a constant.
  static constexpr float octave = 1 << 23;

  static Floats log_odds(Floats chance) {
    return __builtin_convertvector(Ints(chance) - Ints(1 - chance), Floats) * (1 / octave);
  }

  /// Returns, in every lane, the chance whose log odds are the sum of the terms. It is never 0
  /// or 1.
  static Floats squashed(Floats terms) {
    terms += __builtin_shufflevector(terms, terms, 2, 3, 0, 1);
    terms += __builtin_shufflevector(terms, terms, 1, 0, 3, 2);
    const v128_t limited = wasm_f32x4_pmin(
        wasm_f32x4_pmax(v128_t(terms), wasm_f32x4_const_splat(-14)), wasm_f32x4_const_splat(14));
    // Between 256 and 512 a float's last bit is worth 2^-15, so the shift makes an exponent of it.
    return 1 / (1 + Floats(Words(256 + 127 - Floats(limited)) << 8 & 0x7FFF'FFFF));
  }

  static Words taught(Words counter, Floats outcome) {
    const Ints seen = Ints(counter & seen_mask);
    const Floats share = 256 / (__builtin_convertvector(seen, Floats) + 1.25f * 256);
    const Floats chance = Floats(counter) + (outcome - Floats(counter)) * share;
    const Words rest = (counter & (seen_mask | check_mask)) + Words((seen < most_seen * 256) & 256);
    return (Words(chance) & ~(seen_mask | check_mask)) | rest;
  }

  Words gather(Words at) const {
    return Words{counters_[at[0]], counters_[at[1]], counters_[at[2]], counters_[at[3]]};
  }
  void scatter(Words at, Words values) {
    for (int i = 0; i < 4; ++i) counters_[at[i]] = values[i];
  }

  int shift_ = 0;
  alignas(64) Word counters_[1 << most_bits]{};
};

}  // namespace packer
