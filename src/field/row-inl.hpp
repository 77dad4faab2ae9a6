// Sixteen lanes as one value, on any instruction set. Highway includes this once for each.

#if defined(GRIDWEND_ROW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDWEND_ROW_INL
#undef GRIDWEND_ROW_INL
#else
#define GRIDWEND_ROW_INL
#endif

#include <hwy/highway.h>

#include "world/spot.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
struct Row {
  using Tag = hn::CappedTag<T, block_side>;
  using Vector = hn::Vec<Tag>;
  static constexpr Tag tag{};
  static constexpr int lanes = int(hn::MaxLanes(Tag{}));
  static constexpr int parts = block_side / lanes;

  Vector part[parts];

  static HWY_INLINE Row all(T value) {
    Row row;
    for (Vector& each : row.part) each = hn::Set(tag, value);
    return row;
  }

  /// Widens the values if they are narrower than `T`.
  template <class Stored>
  static HWY_INLINE Row load(const Stored* values) {
    Row row;
    for (int i = 0; i < parts; ++i) {
      const auto stored = hn::LoadU(hn::Rebind<Stored, Tag>(), values + i * lanes);
      if constexpr (std::is_same_v<Stored, T>) {
        row.part[i] = stored;
      } else {
        row.part[i] = hn::PromoteTo(tag, stored);
      }
    }
    return row;
  }

  HWY_INLINE void store(T* values) const {
    for (int i = 0; i < parts; ++i) hn::StoreU(part[i], tag, values + i * lanes);
  }
};

/// Defines `name(a, b)` on rows by what it does to their vectors `x` and `y`, with the tag `d`.
#ifndef GW_ROW_OPERATION
#define GW_ROW_OPERATION(name, ...)                          \
  template <class T>                                         \
  HWY_INLINE Row<T> name(const Row<T>& a, const Row<T>& b) { \
    [[maybe_unused]] constexpr auto d = Row<T>::tag;         \
    Row<T> row;                                              \
    for (int i = 0; i < Row<T>::parts; ++i) {                \
      const auto x = a.part[i];                              \
      const auto y = b.part[i];                              \
      row.part[i] = __VA_ARGS__;                             \
    }                                                        \
    return row;                                              \
  }
#endif

template <class Vector>
HWY_INLINE Vector subtract_to_zero(Vector x, Vector y) {
  if constexpr (sizeof(hn::TFromV<Vector>) == 2) {
    return hn::SaturatedSub(x, y);
  } else {
    return hn::Sub(hn::Max(x, y), y);
  }
}

GW_ROW_OPERATION(operator+, hn::Add(x, y))
GW_ROW_OPERATION(operator-, hn::Sub(x, y))
GW_ROW_OPERATION(operator*, hn::Mul(x, y))
GW_ROW_OPERATION(operator|, hn::Or(x, y))
GW_ROW_OPERATION(operator&, hn::And(x, y))
GW_ROW_OPERATION(operator^, hn::Xor(x, y))
GW_ROW_OPERATION(min, hn::Min(x, y))
GW_ROW_OPERATION(max, hn::Max(x, y))
/// a - b, or 0 where that is negative.
GW_ROW_OPERATION(spend, subtract_to_zero(x, y))
/// `a` where `b` is not 0, and 0 elsewhere.
GW_ROW_OPERATION(where, hn::IfThenZeroElse(hn::Eq(y, hn::Zero(d)), x))
/// All ones where a and b are equal.
GW_ROW_OPERATION(equal, hn::VecFromMask(d, hn::Eq(x, y)))
/// All ones where a < b.
GW_ROW_OPERATION(less, hn::VecFromMask(d, hn::Lt(x, y)))

/// `a` where `flags` has the bit `flag`, and all ones elsewhere.
template <class T>
HWY_INLINE Row<T> or_infinite(const Row<T>& a, const Row<T>& flags, unsigned flag) {
#if HWY_TARGET <= HWY_AVX3
  constexpr auto d = Row<T>::tag;
  const auto has_flag = hn::TestBit(flags.part[0], hn::Set(d, T(flag)));
  return {{hn::IfThenElse(has_flag, a.part[0], hn::Set(d, T(~T{0})))}};
#else
  return a | equal(flags & Row<T>::all(T(flag)), Row<T>::all(0));
#endif
}

template <class T>
HWY_INLINE bool is_zero(const Row<T>& row) {
  auto any = row.part[0];
  for (const auto& part : row.part) any = hn::Or(any, part);
  return hn::AllTrue(row.tag, hn::Eq(any, hn::Zero(row.tag)));
}

template <class T>
HWY_INLINE T highest(const Row<T>& row) {
  auto most = row.part[0];
  for (int i = 1; i < row.parts; ++i) most = hn::Max(most, row.part[i]);
  return hn::GetLane(hn::MaxOfLanes(row.tag, most));
}

template <class T>
HWY_INLINE T lowest(const Row<T>& row) {
  auto least = row.part[0];
  for (int i = 1; i < row.parts; ++i) least = hn::Min(least, row.part[i]);
  return hn::GetLane(hn::MinOfLanes(row.tag, least));
}

/// Moves each value one lane up (`By` = 1) or down (-1). A zero comes in at the end.
template <int By, class T>
HWY_INLINE Row<T> slide(const Row<T>& row) {
  using R = Row<T>;
  constexpr auto d = R::tag;
  R slid;
  for (int i = 0; i < R::parts; ++i) {
    const int source = i - By;
    const auto beyond = source >= 0 && source < R::parts ? row.part[source] : hn::Zero(d);
#if HWY_TARGET == HWY_SCALAR
    slid.part[i] = beyond;
#else
    constexpr int bytes = R::lanes * sizeof(T);
    constexpr int shift = By > 0 ? 16 - sizeof(T) : sizeof(T);
    const auto own = row.part[i];
    if constexpr (bytes == 64) {
      const auto from = hn::Sub(hn::Iota(d, 0), hn::Set(d, T(By)));
      const auto inside = hn::And(from, hn::Set(d, block_side - 1));
      slid.part[i] = hn::IfThenElseZero(hn::Eq(from, inside),
                                        hn::TableLookupLanes(own, hn::IndicesFromVec(d, inside)));
    } else {
      auto next = beyond;  // For each 128 bits of `own`, the 128 bits that the new lane comes from.
      if constexpr (bytes == 32)
        next = By > 0 ? hn::ConcatLowerUpper(d, own, beyond) : hn::ConcatLowerUpper(d, beyond, own);
      slid.part[i] = By > 0 ? hn::CombineShiftRightBytes<shift>(d, own, next)
                            : hn::CombineShiftRightBytes<shift>(d, next, own);
    }
#endif
  }
  return slid;
}

/// Transposes a square of as many vectors as each has lanes.
template <class T, int Lanes = Row<T>::lanes>
HWY_INLINE void transpose_square([[maybe_unused]] typename Row<T>::Vector (&square)[Lanes]) {
#if HWY_TARGET != HWY_SCALAR
  constexpr auto d = Row<T>::tag;
  constexpr bool is_512 = Lanes * sizeof(T) == 64;
  // Interleaving works inside 128 bits, where log2(group) perfect shuffles are a transposition.
  constexpr int group = is_512 ? Lanes : 16 / sizeof(T);
  typename Row<T>::Vector next[Lanes];
  HWY_UNROLL(4)
  for (int round = 1; round < group; round *= 2) {
    HWY_UNROLL(8)
    for (int pair = 0; pair < Lanes / 2; ++pair) {
      const int i = pair % (group / 2);
      const int first = pair / (group / 2) * group;
      if constexpr (is_512) {
        next[i] = hn::ConcatEven(d, square[2 * i + 1], square[2 * i]);
        next[i + group / 2] = hn::ConcatOdd(d, square[2 * i + 1], square[2 * i]);
      } else {
        next[first + 2 * i] =
            hn::InterleaveLower(d, square[first + i], square[first + i + group / 2]);
        next[first + 2 * i + 1] =
            hn::InterleaveUpper(d, square[first + i], square[first + i + group / 2]);
      }
    }
    HWY_UNROLL(16)
    for (int i = 0; i < Lanes; ++i) square[i] = next[i];
  }
  if constexpr (group < Lanes) {
    HWY_UNROLL(8)
    for (int i = 0; i < group; ++i) {
      square[i] = hn::ConcatLowerLower(d, next[i + group], next[i]);
      square[i + group] = hn::ConcatUpperUpper(d, next[i + group], next[i]);
    }
  }
#endif
}

template <class T>
HWY_NOINLINE void transpose(const Row<T>* HWY_RESTRICT rows, Row<T>* HWY_RESTRICT columns) {
  constexpr int lanes = Row<T>::lanes;
  for (int down = 0; down < Row<T>::parts; ++down) {
    for (int across = 0; across < Row<T>::parts; ++across) {
      typename Row<T>::Vector square[lanes];
      HWY_UNROLL(16)
      for (int i = 0; i < lanes; ++i) square[i] = rows[down * lanes + i].part[across];
      transpose_square<T>(square);
      HWY_UNROLL(16)
      for (int i = 0; i < lanes; ++i) columns[across * lanes + i].part[down] = square[i];
    }
  }
}

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
