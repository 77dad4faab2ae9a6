#include "world/block_math.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "world/block_math.cpp"
#include <hwy/foreach_target.h>

#include "world/row-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridwend::detail::HWY_NAMESPACE {

/// Holds the entry costs of one row of a block, a lane for each cell.
using Entries = Row<std::uint16_t>;
/// Holds a byte for each cell of four rows of a block. The rows are adjacent in memory, so four
/// bands cover the block:
///
///     lane    0 ... 15 | 16 ... 31 | 32 ... 47 | 48 ... 63
///     row        r     |   r + 1   |   r + 2   |   r + 3
using Band = Row<std::uint8_t, 64, 64>;

/// Writes all ones for each of sixteen cells that is blocked, and 0 for the others.
HWY_INLINE void mark_blocked(const Entries& entries, std::uint8_t* marks) {
  const hn::RebindToSigned<Entries::Tag> words;
  const hn::Rebind<std::int8_t, Entries::Tag> bytes;
  const Entries blocked = equal(entries, Entries::all(0));
  for (int i = 0; i < Entries::parts; ++i) {
    hn::StoreU(hn::DemoteTo(bytes, hn::BitCast(words, blocked.part[i])), bytes,
               reinterpret_cast<std::int8_t*>(marks) + i * Entries::lanes);
  }
}

/// Sets the four `rows` from `first` to one bit for each byte of the band, which says whether the
/// byte has `flag`. On a little-endian machine those four rows are one 64-bit word.
HWY_INLINE void pack_flags(const Band& band, std::uint8_t flag, BitRows& rows, int first) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t bits = 0;
  for (int i = 0; i < Band::parts; ++i) {
    std::uint64_t part = 0;
    hn::StoreMaskBits(Band::tag, hn::TestBit(band.part[i], hn::Set(Band::tag, flag)),
                      reinterpret_cast<std::uint8_t*>(&part));
    bits |= part << i * Band::lanes;
  }
  hwy::CopyBytes<sizeof bits>(&bits, &rows[first]);
}

bool is_blocked_inside(const Window& entry) {
  Entries any = Entries::all(0);
  for (int row = 1; row <= block_side; ++row) any = any | Entries::load(entry[row] + 1);
  return is_zero(any);
}

// Works out the move masks of 64 cells at a time. The window's rows are 18 cells long and a block's
// are 16, so the window is first cut into three planes of 16 columns, with a byte of all ones for
// each blocked cell:
//
//     column of the block   -1  0  1 ... 14 15 16
//     blocked[0]             [------------]          western neighbours
//     blocked[1]                [------------]       the cells' own columns
//     blocked[2]                   [------------]    eastern neighbours
//
// The neighbour of cell (x, y) at (dx, dy) is then `blocked[dx + 1]` at (x, y + dy + 1). So for
// each direction, one load puts every cell's neighbour in that cell's own lane.
//
// A move is barred if that neighbour is blocked, or if it is a diagonal and the corner rule objects
// to the two cells beside it. Both tests give the same answer for the move back, so the outgoing
// and incoming masks are equal until the caller applies one-way edges.
void find_moves(const Window& entry, Corners corners, const std::uint8_t* pattern,
                MoveBlock& block) {
  alignas(64) std::uint8_t blocked[3][window_side * block_side];
  for (int row = 0; row < window_side; ++row) {
    for (int shift = 0; shift < 3; ++shift)
      mark_blocked(Entries::load(entry[row] + shift), blocked[shift] + index_at(0, row));
  }
  for (int row = 0; row < block_side; ++row)
    Entries::load(entry[row + 1] + 1).store(block.entry + index_at(0, row));

  // These are all ones if one blocked cell beside a diagonal bars it, and if two do.
  const Band one_bars = Band::all(corners == Corners::never ? 0xFF : 0);
  const Band two_bar = Band::all(corners == Corners::always ? 0 : 0xFF);
  for (int start = 0; start < block_cells; start += 64) {
    const auto is_blocked = [&](int direction) HWY_ATTR {
      return Band::load(blocked[compass[direction].x + 1] + start +
                        index_at(0, compass[direction].y + 1));
    };
    Band barred = Band::all(0);
    HWY_UNROLL(4)
    for (int side = 0; side < 8; side += 2) {
      const Band left = is_blocked(side);
      const Band right = is_blocked(turned(side, 2));
      const Band diagonal =
          is_blocked(side + 1) | ((left | right) & one_bars) | (left & right & two_bar);
      barred = barred | (left & Band::all(std::uint8_t(bit(side)))) |
               (diagonal & Band::all(std::uint8_t(bit(side + 1))));
    }
    for (std::uint8_t* moves : block.moves)
      without(Band::load(pattern + start), barred).store(moves + start);
  }
}

void add_weighted(const std::uint16_t* extras, int weight, int count, std::uint16_t* costs) {
  const Entries top = Entries::all(0xFFFF);
  const Entries zero = Entries::all(0);
  // The product of any greater extra does not fit.
  const Entries most = Entries::all(std::uint16_t(0xFFFF / std::max(weight, 1)));
  const auto add = [&](const std::uint16_t* from, std::uint16_t* to) HWY_ATTR {
    const Entries extra = Entries::load(from);
    const Entries cost = Entries::load(to);
    const Entries product =
        extra * Entries::all(std::uint16_t(weight)) | where(top, saturating_sub(extra, most));
    without(saturating_add(cost, product), equal(cost, zero) | equal(extra, top)).store(to);
  };
  int done = 0;
  for (; done + block_side <= count; done += block_side) add(extras + done, costs + done);
  for (; done < count; ++done) {
    const unsigned sum = std::min(costs[done] + extras[done] * unsigned(weight), 0xFFFFU);
    costs[done] = costs[done] == 0 || extras[done] == 0xFFFF ? 0 : std::uint16_t(sum);
  }
}

BitRows odd_cells(const std::uint8_t* bytes) {
  BitRows rows;
  for (int start = 0; start < block_cells; start += 64)
    pack_flags(Band::load(bytes + start), 1, rows, row_of(start));
  return rows;
}

bool measure_block(MoveBlock& block, const std::uint8_t* pattern) {
  Entries below_cheapest = Entries::all(0xFFFF);  // A blocked cell's 0 wraps round and drops out.
  Entries dearest = Entries::all(0);
  alignas(64) std::uint8_t blocked[block_cells];
  for (int start = 0; start < block_cells; start += block_side) {
    const Entries entries = Entries::load(block.entry + start);
    below_cheapest = min(below_cheapest, entries - Entries::all(1));
    dearest = max(dearest, entries);
    mark_blocked(entries, blocked + start);
  }
  block.cheapest = lowest(below_cheapest) + 1;
  block.dearest = highest(dearest);

  // This collects the moves of the pattern that stay inside the block and that the block lacks.
  Band missing = Band::all(0);
  for (int start = 0; start < block_cells; start += 64) {
    pack_flags(Band::load(blocked + start) ^ Band::all(0xFF), 1, block.open, row_of(start));
    missing = missing |
              without(Band::load(pattern + start), Band::load(leaving.data() + start) |
                                                       Band::load(block.moves[outgoing] + start));
  }
  return is_zero(missing);
}

void two_way_moves(const MoveBlock& block, std::array<BitRows, 4>& rows) {
  for (int start = 0; start < block_cells; start += 64) {
    const Band mutual = without(
        Band::load(block.moves[outgoing] + start) & Band::load(block.moves[incoming] + start),
        Band::load(leaving.data() + start));
    for (int direction = east; direction < west; ++direction)
      pack_flags(mutual, std::uint8_t(bit(direction)), rows[direction], row_of(start));
  }
}

}  // namespace gridwend::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridwend::detail {

HWY_EXPORT(is_blocked_inside);
HWY_EXPORT(find_moves);
HWY_EXPORT(add_weighted);
HWY_EXPORT(odd_cells);
HWY_EXPORT(measure_block);
HWY_EXPORT(two_way_moves);

bool is_blocked_inside(const Window& entry) {
  return HWY_DYNAMIC_DISPATCH(is_blocked_inside)(entry);
}
void find_moves(const Window& entry, Corners corners, const std::uint8_t* pattern,
                MoveBlock& block) {
  HWY_DYNAMIC_DISPATCH(find_moves)(entry, corners, pattern, block);
}
void add_weighted(const std::uint16_t* extras, int weight, int count, std::uint16_t* costs) {
  HWY_DYNAMIC_DISPATCH(add_weighted)(extras, weight, count, costs);
}
BitRows odd_cells(const std::uint8_t* bytes) { return HWY_DYNAMIC_DISPATCH(odd_cells)(bytes); }
bool measure_block(MoveBlock& block, const std::uint8_t* pattern) {
  return HWY_DYNAMIC_DISPATCH(measure_block)(block, pattern);
}
std::array<BitRows, 4> two_way_moves(const MoveBlock& block) {
  std::array<BitRows, 4> rows;
  HWY_DYNAMIC_DISPATCH(two_way_moves)(block, rows);
  return rows;
}

}  // namespace gridwend::detail
#endif
