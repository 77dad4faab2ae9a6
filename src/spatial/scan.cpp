#include "spatial/kernels.hpp"

#include <array>
#include <optional>

#include "base/assert.hpp"
#include "base/bits.hpp"

// Highway 1.0.3 has no vectors of doubles for 32-bit ARM.
#if defined(__arm__)
#undef HWY_COMPILE_ONLY_STATIC
#define HWY_COMPILE_ONLY_SCALAR
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "spatial/scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "spatial/wasm_doubles.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::spatial::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Reals = hn::CappedTag<double, 8>;
using Labels = hn::Rebind<std::uint32_t, Reals>;
using Words = hn::RebindToUnsigned<Reals>;
using Ints = hn::RebindToSigned<Reals>;
using Real = hn::Vec<Reals>;
using Mask = hn::Mask<Reals>;

HWY_INLINE Real all(double value) { return hn::Set(Reals(), value); }

HWY_INLINE Real load(const float* values) {
  return hn::PromoteTo(Reals(), hn::LoadU(hn::Rebind<float, Reals>(), values));
}

HWY_INLINE hn::Vec<Words> load(const std::uint32_t* values) {
  return hn::PromoteTo(Words(), hn::LoadU(Labels(), values));
}

/// For each mask of eight lanes, this lists the lanes that are set, lowest first.
constexpr auto lanes_of_mask = [] {
  std::array<std::array<std::uint8_t, 8>, 256> table{};
  for (unsigned mask = 0; mask < table.size(); ++mask) {
    for (unsigned rest = mask, i = 0; rest != 0; rest &= rest - 1) {
      table[mask][i++] = std::countr_zero(rest);
    }
  }
  return table;
}();

/// Stores the lanes that are set in `mask` side by side, in order. It writes a whole vector, so the
/// items after them are overwritten with values of no meaning:
///
///   values   a b c d e f g h
///   mask     0 1 0 0 1 1 0 0     The lowest bit is on the left.
///   to       b e f ? ? ? ? ?
///
/// Highway has this as Compress, but version 1.0.3, built by GCC, copies a table of 2 KiB to the
/// stack on every call.
template <class Tag>
HWY_INLINE void store_packed(Tag tag, hn::Vec<Tag> values, unsigned mask, hn::TFromD<Tag>* to) {
  if constexpr (hn::MaxLanes(Tag()) == 2) {
    hn::StoreU(values, tag, to);
    to[mask & 1] = to[1];
    return;
  }
  const hn::Rebind<std::uint32_t, Tag> indices;
  const auto lanes = hn::PromoteTo(
      indices, hn::LoadU(hn::Rebind<std::uint8_t, Tag>(), lanes_of_mask[mask].data()));
  if constexpr (sizeof(*to) == sizeof(std::uint32_t)) {
#if HWY_TARGET == HWY_WASM
    // Highway 1.0.3 shuffles a byte at a time here.
    const v128_t firsts = wasm_i32x4_mul(lanes.raw, wasm_i32x4_const_splat(0x04040404));
    const v128_t bytes = wasm_i32x4_add(firsts, wasm_i32x4_const_splat(0x03020100));
    wasm_v128_store(to, wasm_i8x16_swizzle(values.raw, bytes));
#else
    hn::StoreU(hn::TableLookupLanes(values, hn::IndicesFromVec(tag, lanes)), tag, to);
#endif
  } else {
    const auto wide = hn::PromoteTo(Words(), lanes);
    hn::StoreU(hn::TableLookupLanes(values, hn::IndicesFromVec(tag, wide)), tag, to);
  }
}

template <class Tag = Reals>
HWY_INLINE unsigned bits_of(hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bytes;
  hn::StoreMaskBits(Tag(), mask, bytes.data());
  return bytes[0];
}

/// Returns the distance from `core`, squared if it is Euclidean. It is NaN for a spare entry, and
/// negative inside a box.
template <Shape shape>
HWY_INLINE Real measure(const Extent& core, Real x, Real y) {
  const Real dx = hn::Sub(x, all(core.left));
  const Real dy = hn::Sub(y, all(core.top));
  if constexpr (shape == Shape::euclidean) return hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy));
  if constexpr (shape == Shape::manhattan) return hn::Add(hn::Abs(dx), hn::Abs(dy));
  if constexpr (shape == Shape::box) {
    return hn::Max(hn::Max(hn::Neg(dx), hn::Sub(x, all(core.right))),
                   hn::Max(hn::Neg(dy), hn::Sub(y, all(core.bottom))));
  }
  const Real longer = hn::Max(hn::Abs(dx), hn::Abs(dy));
  return shape == Shape::hex ? hn::Max(longer, hn::Abs(hn::Add(dx, dy))) : longer;
}

HWY_INLINE Mask inside(const Window& window, Real x, Real y) {
  const Real column = hn::Add(x, hn::Mul(y, all(window.x_per_y)));
  const Real row = hn::Add(y, hn::Mul(x, all(window.y_per_x)));
  const auto [left, top, right, bottom] = window.sheared;
  return hn::And(hn::And(hn::Ge(column, all(left)), hn::Lt(column, all(right))),
                 hn::And(hn::Ge(row, all(top)), hn::Lt(row, all(bottom))));
}

HWY_INLINE Mask on_team(const Teams* teams, Teams wanted) {
  const auto shared = hn::And(load(teams), hn::Set(Words(), wanted));
  return hn::Not(hn::RebindMask(Reals(), hn::Eq(shared, hn::Zero(Words()))));
}

/// Implements `scan` for one shape. `plain` promises that there are no radii, no teams and no
/// window.
///
/// Every run is read as `max_lanes` entries whatever its length, and a mask drops those past its
/// end. They belong to other cells or to the tree's padding, so the loads stay within the arrays.
///
///   entries   a b _ c d | e f g     The run ends at the bar, and _ is a spare entry.
///   found     1 0 0 1 1   0 1 0
///   in_run    1 1 1 1 1   0 0 0
///   hits      1 0 0 1 1   0 0 0     The labels of a, c and d are stored.
template <Shape shape, bool plain>
std::size_t scan_as(const Tree& tree, const QueryRegion& region, std::span<const Run> runs,
                    std::uint32_t* HWY_RESTRICT labels, double* HWY_RESTRICT distances) {
  constexpr bool squared = shape == Shape::euclidean;
  const bool sized = !plain && tree.max_radius + region.own_radius > 0;
  const Real limit = all(squared && !sized ? squared_limit(region.limit) : region.limit);
  const Extent core = region.core;
  const float* xs = tree.xs.data();
  const float* ys = tree.ys.data();
  const std::uint32_t* all_labels = tree.labels.data();
  std::size_t count = 0;
  for (const Run run : runs) {
    const unsigned in_run = (1U << std::min(run.size(), max_lanes)) - 1;
    for (std::size_t lane = 0; lane < max_lanes; lane += hn::Lanes(Reals())) {
      const std::size_t entry = run.begin + lane;
      const Real x = load(xs + entry);
      const Real y = load(ys + entry);
      Real distance = measure<shape>(core, x, y);
      if (sized) {
        const Real radius = tree.radii.empty() ? all(0) : load(&tree.radii[entry]);
        distance = hn::Sub(squared ? hn::Sqrt(distance) : distance,
                           hn::Add(radius, all(region.own_radius)));
      }
      Mask found = hn::Le(distance, limit);
      if (!plain && region.window != nullptr) found = hn::And(found, inside(*region.window, x, y));
      if (!plain && !tree.teams.empty()) {
        found = hn::And(found, on_team(&tree.teams[entry], region.teams));
      }
      const unsigned hits = bits_of(found) & (in_run >> lane);
      store_packed(Labels(), hn::LoadU(Labels(), all_labels + entry), hits, labels + count);
      if (distances != nullptr) {
        // Abs turns -0 into 0, since `cutoff` and `rank` compare the bits of distances.
        store_packed(Reals(), hn::Abs(hn::Max(distance, all(0))), hits, distances + count);
      }
      count += hwy::PopCount(hits);
    }
  }
  // Squares were compared, so only the hits need a square root.
  if (distances != nullptr && squared && !sized) {
    for (std::size_t i = 0; i < count; i += hn::Lanes(Reals())) {
      hn::StoreU(hn::Sqrt(hn::LoadU(Reals(), distances + i)), Reals(), distances + i);
    }
  }
  return count;
}

/// Returns whether a ball is worth scanning in floats. They must hold its centre, and its squares
/// with room to spare. A centre with few digits is probably on a lattice, as are points on its rim.
HWY_INLINE bool suits_floats(const QueryRegion& region) {
  const auto x = float(region.core.left);
  const auto y = float(region.core.top);
  return region.limit >= 0x1p-50 && region.limit <= 0x1p50 && x == region.core.left &&
         y == region.core.top &&
         ((std::bit_cast<std::uint32_t>(x) | std::bit_cast<std::uint32_t>(y)) & 0xFF) != 0;
}

/// Does the work of the plain Euclidean scan in floats, which have twice the lanes. It returns
/// nothing if an object is so near the rim that their rounding could matter.
HWY_INLINE std::optional<std::size_t> scan_in_floats(const Tree& tree, const QueryRegion& region,
                                                     std::span<const Run> runs,
                                                     std::uint32_t* HWY_RESTRICT labels) {
  using Floats = hn::CappedTag<float, max_lanes>;
  const Floats floats;
  const hn::RebindToUnsigned<Floats> words;
  const auto x = hn::Set(floats, float(region.core.left));
  const auto y = hn::Set(floats, float(region.core.top));
  // A sum of squares is out by about 2^-22 of itself at most.
  const auto inner = hn::Set(floats, float(region.limit * region.limit * (1 - 0x1p-20)));
  const auto outer = hn::Set(floats, float(region.limit * region.limit * (1 + 0x1p-20)));
  const float* xs = tree.xs.data();
  const float* ys = tree.ys.data();
  const std::uint32_t* all_labels = tree.labels.data();
  auto doubts = hn::FirstN(floats, 0);
  std::size_t count = 0;
  for (const Run run : runs) {
    const std::uint32_t size = std::min(run.size(), max_lanes);
    for (std::size_t lane = 0; lane < max_lanes; lane += hn::Lanes(floats)) {
      const std::size_t entry = run.begin + lane;
      const auto dx = hn::Sub(hn::LoadU(floats, xs + entry), x);
      const auto dy = hn::Sub(hn::LoadU(floats, ys + entry), y);
      const auto square = hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy));
      const auto found = hn::Le(square, outer);
      doubts = hn::Or(doubts, hn::And(found, hn::Ge(square, inner)));
      const auto own = hn::LoadU(words, all_labels + entry);
#if HWY_TARGET <= HWY_AVX3
      const auto hits = hn::RebindMask(words, hn::And(found, hn::FirstN(floats, size)));
      hn::StoreU(hn::Compress(own, hits), words, labels + count);
      count += hn::CountTrue(words, hits);
#else
      const unsigned hits = bits_of<Floats>(found) & ((1U << size) - 1) >> lane;
      store_packed(words, own, hits, labels + count);
      count += hwy::PopCount(hits);
#endif
    }
  }
  return hn::AllFalse(floats, doubts) ? std::optional(count) : std::nullopt;
}

template <Shape shape>
constexpr std::array scans_of{scan_as<shape, false>, scan_as<shape, true>};

std::size_t scan(const Tree& tree, const QueryRegion& region, std::span<const Run> runs,
                 std::uint32_t* labels, double* distances) {
  static constexpr std::array scans{scans_of<Shape::euclidean>, scans_of<Shape::chebyshev>,
                                    scans_of<Shape::manhattan>, scans_of<Shape::hex>,
                                    scans_of<Shape::box>};
  const bool plain = tree.radii.empty() && tree.teams.empty() && region.own_radius == 0 &&
                     region.window == nullptr;
  if (plain && region.shape == Shape::euclidean && distances == nullptr && suits_floats(region)) {
    if (const auto count = scan_in_floats(tree, region, runs, labels)) return *count;
  }
  return scans[std::size_t(region.shape)][plain](tree, region, runs, labels, distances);
}

// The keys are dealt into more groups than `count`, and the result is the `count`th smallest of the
// groups' minima. Each minimum is a different item, so at least `count` keys are no greater. With a
// `count` of 2, and four groups for brevity:
//
//   keys     7 3 9 8
//            5 6 4 2
//   minima   5 3 4 2     The second smallest is 3.
double cutoff(const double* keys, std::size_t size, std::size_t count) {
  const std::size_t lanes = hn::Lanes(Reals());
  const std::size_t groups = (count + count / 2 + 8) & ~std::size_t{7};
  const Real infinity = all(std::numeric_limits<double>::infinity());
  std::array<double, 2 * max_cutoff_count> minima;
  for (std::size_t group = 0; group < groups; group += lanes) {
    Real least = infinity;
    for (std::size_t i = group; i < size; i += groups) {
      const Real key = hn::LoadU(Reals(), keys + i);
      least = hn::Min(least, hn::IfThenElse(hn::FirstN(Reals(), size - i), key, infinity));
    }
    hn::StoreU(least, Reals(), &minima[group]);
  }
  // `ahead` counts the smaller minima. The result is the greatest that has fewer than `count`.
  Real found = all(0);
  for (std::size_t group = 0; group < groups; group += lanes) {
    const Real own = hn::LoadU(Reals(), &minima[group]);
    auto ahead = hn::Zero(Ints());
    for (std::size_t other = 0; other < groups; ++other) {
      const auto lead = hn::Sub(hn::BitCast(Ints(), all(minima[other])), hn::BitCast(Ints(), own));
      ahead = hn::Sub(ahead, hn::BroadcastSignBit(lead));
    }
    const Mask counts = hn::RebindMask(Reals(), hn::Lt(ahead, hn::Set(Ints(), count)));
    found = hn::Max(found, hn::IfThenElseZero(counts, own));
  }
  return hn::GetLane(hn::MaxOfLanes(Reals(), found));
}

// As in `cutoff`, the labels are dealt into groups, whose minima give a limit. A second pass skips
// the stretches that have no label within it.
void for_each_lowest(std::span<const std::uint32_t> labels, std::size_t count,
                     FunctionRef<void(std::uint32_t)> visit) {
  const hn::CappedTag<std::uint32_t, max_lanes> tag;
  const std::size_t lanes = hn::Lanes(tag);
  const auto least_of_four = [&](std::size_t first, std::size_t stride) HWY_ATTR {
    const std::uint32_t* at = labels.data() + first;
    return hn::Min(hn::Min(hn::LoadU(tag, at), hn::LoadU(tag, at + stride)),
                   hn::Min(hn::LoadU(tag, at + 2 * stride), hn::LoadU(tag, at + 3 * stride)));
  };
  const std::size_t groups = (2 * count + max_lanes - 1) / max_lanes * max_lanes;
  const std::size_t dealt = labels.size() / (4 * groups) * (4 * groups);
  std::array<std::uint32_t, 2 * max_cutoff_count> minima;
  for (std::size_t group = 0; group < groups; group += lanes) {
    auto least = hn::Set(tag, none);
    for (std::size_t i = group; i < dealt; i += 4 * groups)
      least = hn::Min(least, least_of_four(i, groups));
    hn::StoreU(least, tag, &minima[group]);
  }
  std::array<double, 2 * max_cutoff_count + max_lanes> keys;
  std::copy_n(minima.begin(), groups, keys.begin());
  const auto limit = std::uint32_t(cutoff(keys.data(), groups, count));

  const auto visit_within = [&](std::size_t first, std::size_t size) HWY_ATTR {
    std::uint64_t within = 0;
    for (std::size_t i = 0; i < size; i += hn::Lanes(Reals())) {
      const auto beyond =
          hn::Lt(hn::Set(Ints(), limit), hn::BitCast(Ints(), load(labels.data() + first + i)));
      within |= std::uint64_t{bits_of(hn::Not(hn::RebindMask(Reals(), beyond)))} << i;
    }
    if (size < 64) within &= (std::uint64_t{1} << size) - 1;
    for (const int i : Bits(within)) visit(first + i);
  };
  for (std::size_t first = 0; first < dealt; first += 4 * lanes) {
    if (!hn::AllTrue(tag, hn::Lt(hn::Set(tag, limit), least_of_four(first, lanes))))
      visit_within(first, 4 * lanes);
  }
  for (std::size_t first = dealt; first < labels.size(); first += 64)
    visit_within(first, std::min<std::size_t>(labels.size() - first, 64));
}

std::size_t compact(std::span<const std::uint32_t> labels, const double* distances,
                    const double* keys, double limit, std::uint32_t* kept_labels,
                    double* kept_distances) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < labels.size(); i += hn::Lanes(Reals())) {
    const unsigned kept = bits_of(hn::Le(hn::LoadU(Reals(), keys + i), all(limit))) &
                          ((1U << std::min<std::size_t>(labels.size() - i, 8)) - 1);
    store_packed(Labels(), hn::LoadU(Labels(), labels.data() + i), kept, kept_labels + count);
    store_packed(Reals(), hn::LoadU(Reals(), distances + i), kept, kept_distances + count);
    count += hwy::PopCount(kept);
  }
  return count;
}

void rank(const std::uint32_t* labels, const double* distances, std::size_t count,
          std::uint32_t* ranks) {
  // A hit's rank is the number of hits ahead of it. Distances are not negative, so their bits sort
  // as they do, and adding one to the bits of the hit with the higher label settles a tie.
  const Ints ints;
  for (std::size_t i = 0; i < count; i += hn::Lanes(ints)) {
    const auto own_bits = hn::BitCast(ints, hn::LoadU(Reals(), distances + i));
    const auto own_label = hn::BitCast(ints, load(labels + i));
    auto ahead = hn::Zero(ints);
    for (std::size_t other = 0; other < count; ++other) {
      const auto bits = hn::BitCast(ints, all(distances[other]));
      const auto loses_tie = hn::BroadcastSignBit(hn::Sub(hn::Set(ints, labels[other]), own_label));
      ahead = hn::Sub(ahead, hn::BroadcastSignBit(hn::Sub(bits, hn::Sub(own_bits, loses_tie))));
    }
    hn::StoreU(hn::TruncateTo(Labels(), hn::BitCast(Words(), ahead)), Labels(), ranks + i);
  }
}

}  // namespace gridwend::detail::spatial::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridwend::detail::spatial {

HWY_EXPORT(scan);
HWY_EXPORT(cutoff);
HWY_EXPORT(for_each_lowest);
HWY_EXPORT(compact);
HWY_EXPORT(rank);

std::size_t scan(const Tree& tree, const QueryRegion& region, std::span<const Run> runs,
                 std::uint32_t* labels, double* distances) {
  GW_ASSERT(runs.size() * max_lanes <= max_scan_entries);
  return HWY_DYNAMIC_DISPATCH(scan)(tree, region, runs, labels, distances);
}

double cutoff(const double* keys, std::size_t size, std::size_t count) {
  GW_ASSERT(count >= 1 && count <= size && count <= max_cutoff_count);
  return HWY_DYNAMIC_DISPATCH(cutoff)(keys, size, count);
}

void for_each_lowest(std::span<const std::uint32_t> labels, std::size_t count,
                     FunctionRef<void(std::uint32_t)> visit) {
  GW_ASSERT(count >= 1 && count <= max_cutoff_count);
  HWY_DYNAMIC_DISPATCH(for_each_lowest)(labels, count, visit);
}

std::size_t compact(std::span<const std::uint32_t> labels, const double* distances,
                    const double* keys, double limit, std::uint32_t* kept_labels,
                    double* kept_distances) {
  return HWY_DYNAMIC_DISPATCH(compact)(labels, distances, keys, limit, kept_labels, kept_distances);
}

void rank(const std::uint32_t* labels, const double* distances, std::size_t count,
          std::uint32_t* ranks) {
  HWY_DYNAMIC_DISPATCH(rank)(labels, distances, count, ranks);
}

}  // namespace gridwend::detail::spatial
#endif
