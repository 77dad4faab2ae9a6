// This file keeps the bits that say what blocks sight, and has the members of World that set them.
// The bits are renewed in squares of 8x8 cells. A square fits in one word, a byte for each row, so
// it is cheap to transpose for the copy that is stored by columns.

#include "world/opacity.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/bits.hpp"
#include "base/errors.hpp"
#include "world/world_state.hpp"

namespace gridwend {

using namespace detail;

namespace {

static_assert(std::endian::native == std::endian::little, "words are read and written as bytes");

/// Returns a byte whose bit `i` says whether `terrain[i]` is a wall, for eight cells.
Word walls_in(const Terrain* terrain) {
  constexpr Word low_bits = 0x7FFF'7FFF'7FFF'7FFF;
  // This sets the top bit of each 16-bit lane that is 0. Adding 0x7FFF to the low 15 bits carries
  // into the top bit unless they are all 0, and never into the next lane.
  const auto zero_lanes = [](const Terrain* four) {
    Word lanes = 0;
    std::memcpy(&lanes, four, sizeof lanes);
    return ~(((lanes & low_bits) + low_bits) | lanes | low_bits);
  };
  // The product gathers the flags of lane `i` of the two words in bits 56 + i and 60 + i.
  return (zero_lanes(terrain) >> 15 | zero_lanes(terrain + 4) >> 11) * 0x0100'0200'0400'0800 >> 56;
}

/// Returns which of the 8x8 cells from `corner` are opaque. Cell (x, y) is bit `8 * y + x`.
Word opaque_square(const Floor& floor, const OpaqueTerrain& opaque, Coords corner) {
  const int width = std::min(8, floor.lattice.width() - corner.x);
  const int height = std::min(8, floor.lattice.height() - corner.y);
  const Vector<Opacity>& overrides = floor.opacity.cells;
  Word square = 0;
  if (width == 8 && height == 8 && overrides.empty() && opaque.is_only_walls()) {
    const Terrain* const first = &floor.terrain[floor.offset(corner)];
    const std::size_t pitch = floor.is_paged() ? block_side : floor.lattice.width();
    for (int y = 0; y < 8; ++y) square |= walls_in(first + y * pitch) << 8 * y;
    return square;
  }
  for (int y = 0; y < height; ++y) {
    const std::size_t start = floor.offset({corner.x, corner.y + y});
    for (int x = 0; x < width; ++x) {
      const Opacity own = overrides.empty() ? Opacity::usual : overrides[start + x];
      const bool blocks = own == Opacity::usual ? opaque.contains(floor.terrain[start + x])
                                                : own == Opacity::opaque;
      square |= Word{blocks} << (8 * y + x);
    }
  }
  return square;
}

/// Returns which of the 8x8 cells from `corner` are the padding of a turned floor. They stop light,
/// as walls do.
Word off_the_floor(const Lattice& lattice, Coords corner) {
  Word square = 0;
  for (int y = 0; y < 8; ++y) {
    const auto [first, end] = lattice.row_span(corner.y + y);
    const auto below = [&](int x) { return bit(std::clamp(x - corner.x, 0, 8)) - 1; };
    square |= Word{0xFF & (below(first) | ~below(end))} << 8 * y;
  }
  return square;
}

/// Returns which of them are not loaded, on an endless floor. They stop light too.
Word not_loaded(const Floor& floor, Coords corner) {
  const BitRows& loaded = floor.land[floor.slot_of(corner)].loaded;
  Word square = 0;
  for (int y = 0; y < 8; ++y)
    square |= Word{loaded[(corner.y & 15) + y] >> (corner.x & 15) & 0xFFU} << 8 * y;
  return ~square;
}

/// Transposes 8x8 bits by swapping the off-diagonal quarters of squares of 2, 4 and 8 bits a side,
/// as in Warren, "Hacker's Delight", section 7-3.
Word transposed_square(Word square) {
  const auto swap = [&](Word mask, int distance) {
    const Word difference = (square ^ square >> distance) & mask;
    square ^= difference | difference << distance;
  };
  swap(0x00AA'00AA'00AA'00AA, 7);
  swap(0x0000'CCCC'0000'CCCC, 14);
  swap(0x0000'0000'F0F0'F0F0, 28);
  return square;
}

/// On an endless floor, the words that are never written are `unwritten`.
CellBits blank_bits(const Floor& floor, Word unwritten) {
  if (floor.is_endless())
    return {BitPlane(unwritten), floor.lattice.grid().is_hex() ? BitPlane() : BitPlane(unwritten)};
  const int width = floor.stride * block_side;
  const int height = floor.block_rows * block_side;
  return {BitPlane(width, height),
          floor.lattice.grid().is_hex() ? BitPlane() : BitPlane(height, width)};
}

}  // namespace

Result<void> detail::check_opacity(Opacity opacity, Cell cell) {
  if (opacity <= Opacity::opaque) return {};
  return fail(ErrorCode::invalid_argument, "opacity ", int(opacity), " at ", cell,
              " is not usual, clear or opaque");
}

void OpaqueTerrain::set(Terrain terrain, bool opaque) {
  if (flags_.empty()) flags_.push_back(1);
  flags_.resize(std::max(flags_.size(), std::size_t(terrain) + 1));
  flags_[std::size_t(terrain)] = std::uint8_t(opaque);
}

void detail::note_edge(Floor& floor, Coords coords) {
  CellBits& bits = floor.opacity.near_edges;
  if (bits.rows.empty()) bits = blank_bits(floor, 0);
  const auto note = [&](Coords nearby) {
    bits.rows.set(nearby.x, nearby.y);
    if (!bits.columns.empty()) bits.columns.set(nearby.y, nearby.x);
  };
  note(coords);
  for (const Offset around : compass) {
    if (const std::optional<Coords> nearby = floor.lattice.wrapped(coords + around)) note(*nearby);
  }
}

void detail::set_side_opacity(Floor& floor, Coords from, unsigned sides, Opacity opacity) {
  floor.opacity.sides.resize(floor.terrain.size());
  if (floor.is_paged()) floor.own_around(from, 1);
  note_edge(floor, from);
  const auto set = [&](Coords coords, unsigned side) {
    auto& [clear, opaque] = floor.opacity.sides[floor.offset(coords)];
    clear = opacity == Opacity::clear ? clear | side : clear & ~side;
    opaque = opacity == Opacity::opaque ? opaque | side : opaque & ~side;
  };
  for (const int direction : Bits(sides)) {
    set(from, bit(direction));
    set(*floor.lattice.wrapped(from + compass[direction]), bit(opposite(direction)));
  }
}

void detail::renew_opacity(Floor& floor, const OpaqueTerrain& opaque, Coords first, Coords last) {
  auto& [rows, columns] = floor.opacity.opaque;
  for (int y = first.y & ~7; y <= last.y; y += 8) {
    for (int x = first.x & ~7; x <= last.x; x += 8) {
      Word square = opaque_square(floor, opaque, {x, y});
      if (floor.lattice.is_turned()) square |= off_the_floor(floor.lattice, {x, y});
      if (floor.is_endless()) square |= not_loaded(floor, {x, y});
      rows.set_square(x, y, square);
      if (!columns.empty()) columns.set_square(y, x, transposed_square(square));
    }
  }
}

void detail::renew_opacity(Floor& floor, const OpaqueTerrain& opaque) {
  if (floor.opacity.opaque.rows.empty()) floor.opacity.opaque = blank_bits(floor, ~Word{0});
  const Coords last{floor.lattice.width() - 1, floor.lattice.height() - 1};
  if (!floor.is_endless()) return renew_opacity(floor, opaque, {}, last);
  floor.for_each_slot([&](Slot slot, Coords corner) {
    if (floor.land[slot].loaded != BitRows{})
      renew_opacity(floor, opaque, corner, corner + Offset{block_side - 1, block_side - 1});
  });
}

void detail::drop_unloaded_bits(Floor& floor) {
  const auto kept = [&](const CellBits& old, Word unwritten) {
    CellBits bits = old.rows.empty() ? CellBits() : blank_bits(floor, unwritten);
    floor.for_each_slot([&](Slot, Coords corner) {
      const auto copy = [&](const BitPlane& from, BitPlane& to, int along, int first) {
        for (int line = first; line < first + block_side && !from.empty(); ++line)
          to.own_word(along >> 6, line) = from.word(along >> 6, line);
      };
      copy(old.rows, bits.rows, corner.x, corner.y);
      copy(old.columns, bits.columns, corner.y, corner.x);
    });
    return bits;
  };
  floor.opacity.opaque = kept(floor.opacity.opaque, ~Word{0});
  floor.opacity.near_edges = kept(floor.opacity.near_edges, 0);
}

void World::set_terrain_opaque(Terrain terrain, bool opaque) {
  if (state_->opaque_terrain.contains(terrain) == opaque) return;
  state_->opaque_terrain.set(terrain, opaque);
  state_->renew_all_opacity();
  state_->record(Edit::terrain_opacity, terrain);
}

bool World::is_terrain_opaque(Terrain terrain) const {
  return state_->opaque_terrain.contains(terrain);
}

Result<void> World::set_opacity(Cell cell, Opacity opacity) {
  return or_out_of_memory("the edit", [&]() -> Result<void> {
    GW_TRY(state_->atlas.locate(cell, "cell"));
    GW_TRY(check_opacity(opacity, cell));
    Floor& floor = state_->atlas.edit_floor(cell.floor);
    const Coords coords = floor.lattice.to_coords(cell);
    floor.opacity.cells.resize(floor.terrain.size());
    floor.opacity.cells[floor.own(coords)] = opacity;
    renew_opacity(floor, state_->opaque_terrain, coords, coords);
    state_->record(Edit::opacity,
                   std::uint64_t{floor.cell_id(coords)} << 8 | std::uint64_t(opacity));
    state_->block_stamps.set(block_of(floor.cell_id(coords)), state_->history);
    return {};
  });
}

Result<void> World::set_edge_opacity(Cell from, Cell to, Opacity opacity) {
  return or_out_of_memory("the edit", [&]() -> Result<void> {
    const Result<unsigned> sides = state_->locate_sides(from, to);
    if (!sides) return sides.error();
    GW_TRY(check_opacity(opacity, from));
    const Patch patch = patch_at(state_->atlas, from);
    set_side_opacity(state_->atlas.edit_floor(from.floor), patch.first, *sides, opacity);
    state_->record(Edit::side_opacity, state_->atlas.find(from), *sides, opacity);
    state_->stamp(patch, 1);
    return {};
  });
}

Result<Opacity> World::edge_opacity(Cell from, Cell to) const {
  const Result<unsigned> sides = state_->locate_sides(from, to);
  if (!sides) return sides.error();
  const Floor& floor = *state_->atlas.floor(from.floor);
  if (floor.opacity.sides.empty()) return Opacity::usual;
  const auto [clear, opaque] = floor.opacity.sides[floor.offset(floor.lattice.to_coords(from))];
  if ((clear & *sides) != 0) return Opacity::clear;
  return (opaque & *sides) != 0 ? Opacity::opaque : Opacity::usual;
}

Result<Opacity> World::opacity(Cell cell) const {
  GW_TRY(state_->atlas.locate(cell, "cell"));
  const Floor& floor = *state_->atlas.floor(cell.floor);
  const Vector<Opacity>& own = floor.opacity.cells;
  return own.empty() ? Opacity::usual : own[floor.offset(floor.lattice.to_coords(cell))];
}

bool World::is_opaque(Cell cell) const {
  if (!contains(cell)) return true;
  const Floor& floor = *state_->atlas.floor(cell.floor);
  return floor.is_opaque(floor.lattice.to_coords(cell));
}

}  // namespace gridwend
