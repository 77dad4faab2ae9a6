// This file folds a block across its middle. Highway includes it once for each target.

#if defined(GRIDWEND_FOLD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDWEND_FOLD_INL
#undef GRIDWEND_FOLD_INL
#else
#define GRIDWEND_FOLD_INL
#endif

#include "world/row-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

/// A fold holds line `i` of a block (the near one) with line `15 - i` (the far one):
///
///     fold     0   1   2   3   4   5   6   7
///     near     0   1   2   3   4   5   6   7     Going from fold 0 to fold 7 takes one sweep
///     far     15  14  13  12  11  10   9   8     down the block and another one up it.
///
/// A sweep is a chain of dependent operations, so the second comes almost free.
template <class T>
using Fold = Row<T, 2 * block_side>;

inline constexpr int block_folds = block_side / 2;

constexpr int fold_of(int line) { return line < block_folds ? line : block_side - 1 - line; }

/// Where a line fills exactly one 256-bit vector, a fold is split by halves and not by lines. No
/// slide then has to cross the middle of a vector, which is slow.
///
///     whole lines   part 0: near 0..15              part 1: far 0..15
///     split         part 0: near 0..7 | far 0..7    part 1: near 8..15 | far 8..15
template <class T>
constexpr bool is_split = sizeof(T) == 2 && Row<T>::parts == 1;

/// This is a fold as it lies in memory, with all ones in the far line and zeros in the near one.
template <class T>
alignas(64) inline constexpr std::array<T, 2 * block_side> far_lanes = [] {
  std::array<T, 2 * block_side> lanes{};
  for (int i = 0; i < 2 * block_side; ++i)
    lanes[i] = (i & (is_split<T> ? 8 : 16)) != 0 ? T(~T{0}) : 0;
  return lanes;
}();

template <class T>
HWY_INLINE Fold<T> fold(const Row<T>& near_half, const Row<T>& far_half) {
  Fold<T> both;
  if constexpr (is_split<T>) {
    both.part[0] = ConcatLowerLower(near_half.tag, far_half.part[0], near_half.part[0]);
    both.part[1] = ConcatUpperUpper(near_half.tag, far_half.part[0], near_half.part[0]);
  } else {
    for (int i = 0; i < near_half.parts; ++i) {
      both.part[i] = near_half.part[i];
      both.part[near_half.parts + i] = far_half.part[i];
    }
  }
  return both;
}

template <bool Far, class T>
HWY_INLINE Row<T> unfold(const Fold<T>& both) {
  Row<T> line;
  if constexpr (is_split<T>) {
    line.part[0] = Far ? ConcatUpperUpper(line.tag, both.part[1], both.part[0])
                       : ConcatLowerLower(line.tag, both.part[1], both.part[0]);
  } else {
    for (int i = 0; i < line.parts; ++i) line.part[i] = both.part[Far ? line.parts + i : i];
  }
  return line;
}

/// Exchanges the near line and the far one.
template <class T>
HWY_INLINE Fold<T> flipped(const Fold<T>& both) {
  if constexpr (is_split<T>) {
    return {ConcatLowerUpper(both.tag, both.part[0], both.part[0]),
            ConcatLowerUpper(both.tag, both.part[1], both.part[1])};
  } else {
    return fold(unfold<true>(both), unfold<false>(both));
  }
}

/// Slides both lines by one lane, as `slide` does for one row.
template <int By, class T>
HWY_INLINE Fold<T> slide(const Fold<T>& both) {
  if constexpr (!is_split<T>) {
    return fold(slide<By>(unfold<false>(both)), slide<By>(unfold<true>(both)));
  } else if constexpr (By > 0) {
    return {join<14>(both.tag, both.part[0], hn::Zero(both.tag)),
            join<14>(both.tag, both.part[1], both.part[0])};
  } else {
    return {join<2>(both.tag, both.part[1], both.part[0]),
            join<2>(both.tag, hn::Zero(both.tag), both.part[1])};
  }
}

/// Transposes each square of `Side` x `Side` values in `Side` vectors, by perfect shuffles.
/// Interleaving stays within 128 bits; 512-bit vectors are one square and are dealt out instead.
template <int Side, class Tag>
HWY_INLINE void transpose_squares(Tag d, hn::Vec<Tag>* vectors) {
  HWY_UNROLL(4)
  for (int round = 1; round < Side; round *= 2) {
    hn::Vec<Tag> next[Side];
    HWY_UNROLL(8)
    for (int i = 0; i < Side / 2; ++i) {
      if constexpr (Side == block_side) {
        next[i] = ConcatEven(d, vectors[2 * i + 1], vectors[2 * i]);
        next[i + Side / 2] = ConcatOdd(d, vectors[2 * i + 1], vectors[2 * i]);
      } else if constexpr (Side > 1) {
        next[2 * i] = InterleaveLower(d, vectors[i], vectors[i + Side / 2]);
        next[2 * i + 1] = InterleaveUpper(d, vectors[i], vectors[i + Side / 2]);
      }
    }
    HWY_UNROLL(16)
    for (int i = 0; i < Side; ++i) vectors[i] = next[i];
  }
}

template <class T>
HWY_INLINE void transpose_split(const Fold<T>* HWY_RESTRICT rows, Fold<T>* HWY_RESTRICT columns) {
  constexpr auto d = Fold<T>::tag;
  typename Fold<T>::Vector left[block_folds];
  typename Fold<T>::Vector right[block_folds];
  HWY_UNROLL(8)
  for (int i = 0; i < block_folds; ++i) {
    left[i] = rows[i].part[0];
    right[i] = rows[i].part[1];
  }
  transpose_squares<block_folds>(d, left);
  transpose_squares<block_folds>(d, right);
  // The far lines ran from the bottom up, so their halves of each column come out reversed.
  alignas(16) static constexpr T reversal[8] = {0x0F0E, 0x0D0C, 0x0B0A, 0x0908,
                                                0x0706, 0x0504, 0x0302, 0x0100};
  HWY_UNROLL(8)
  for (int i = 0; i < block_folds; ++i) {
    columns[i].part[0] = ConcatLowerLower(d, right[7 - i], left[i]);
    columns[i].part[1] =
        TableLookupBytes(ConcatUpperUpper(d, right[7 - i], left[i]), hn::LoadDup128(d, reversal));
  }
}

template <class T>
HWY_INLINE void transpose_lines(const Fold<T>* HWY_RESTRICT rows, Fold<T>* HWY_RESTRICT columns) {
  constexpr auto d = Row<T>::tag;
  constexpr int lanes = Row<T>::lanes;
  constexpr int parts = Row<T>::parts;

  HWY_UNROLL(2)
  for (int down = 0; down < parts; ++down) {
    HWY_UNROLL(2)
    for (int across = 0; across < parts; ++across) {
      typename Row<T>::Vector square[lanes];
      HWY_UNROLL(16)
      for (int i = 0; i < lanes; ++i) {
        const int line = down * lanes + i;
        square[i] = rows[fold_of(line)].part[line / block_folds * parts + across];
      }
      if constexpr (lanes * sizeof(T) == 32) {
        transpose_squares<4>(d, square);
        transpose_squares<4>(d, square + 4);
        for (int i = 0; i < 4; ++i) {
          const auto upper = ConcatUpperUpper(d, square[i + 4], square[i]);
          square[i] = ConcatLowerLower(d, square[i + 4], square[i]);
          square[i + 4] = upper;
        }
      } else {
        transpose_squares<lanes>(d, square);
      }
      HWY_UNROLL(16)
      for (int i = 0; i < lanes; ++i) {
        const int line = across * lanes + i;
        columns[fold_of(line)].part[line / block_folds * parts + down] = square[i];
      }
    }
  }
}

template <class T>
HWY_NOINLINE void transpose(const Fold<T>* HWY_RESTRICT rows, Fold<T>* HWY_RESTRICT columns) {
  if constexpr (is_split<T>) {
    transpose_split(rows, columns);
  } else {
    transpose_lines(rows, columns);
  }
}

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
