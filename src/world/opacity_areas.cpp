// This file has the members of World that override the opacity of a whole area.
//
// A game may paste its whole map before every view, so a paste first compares. It renews the bits
// of a row only where cells changed, and does the rest by tiles of 64x64 cells, again only where
// cells changed.

#include <algorithm>
#include <array>
#include <cstring>

#include "world/area_edit.hpp"

namespace gridwend {

using namespace detail;

namespace {

/// Overrides `count` cells from the game's flags, which are `spacing` apart, and returns whether
/// that changed any. It has no branch, so that the compiler takes a vector of cells at a time.
bool overwrite_cells(Opacity* __restrict cells, const std::uint8_t* __restrict is_opaque, int count,
                     std::size_t spacing) {
  std::uint8_t difference = 0;
  for (int i = 0; i < count; ++i) {
    const Opacity wanted = is_opaque[i * spacing] != 0 ? Opacity::opaque : Opacity::clear;
    difference |= std::uint8_t(cells[i]) ^ std::uint8_t(wanted);
    cells[i] = wanted;
  }
  return difference != 0;
}

/// Returns a word whose bit `i` says whether `cells[i]` is opaque, for up to 64 cells.
Word opaque_bits(const Opacity* cells, int count) {
  static_assert(int(Opacity::opaque) == 2);
  Word bits = 0;
  int done = 0;
  for (; done + 8 <= count; done += 8) {
    Word eight = 0;
    std::memcpy(&eight, cells + done, sizeof eight);
    // The product gathers bit 1 of byte `i` in bit 56 + i.
    bits |= (eight & 0x0202'0202'0202'0202) * 0x0081'0204'0810'2040 >> 56 << done;
  }
  for (; done < count; ++done) bits |= Word{cells[done] == Opacity::opaque} << done;
  return bits;
}

using BitTile = std::array<Word, word_bits>;

/// Transposes 64x64 bits by swapping the off-diagonal quarters of ever smaller squares, as in
/// Warren, "Hacker's Delight", section 7-3. `Half` is the side of a quarter.
template <int Half = word_bits / 2>
void transpose_tile(BitTile& tile) {
  constexpr Word low_halves = ~Word{0} / ((Word{1} << Half) + 1);
  for (int square = 0; square < word_bits; square += 2 * Half) {
    for (int i = square; i < square + Half; ++i) {
      const Word difference = (tile[i] >> Half ^ tile[i + Half]) & low_halves;
      tile[i] ^= difference << Half;
      tile[i + Half] ^= difference;
    }
  }
  if constexpr (Half > 1) transpose_tile<Half / 2>(tile);
}

/// Pastes one run, and renews its bits in the plane of rows. `has_changed` has a flag for each tile
/// that the run meets.
void paste_run(Floor& floor, Lattice::Run run, const std::uint8_t* is_opaque,
               std::uint16_t* has_changed) {
  Opacity* cells = &floor.opacity.cells[floor.offset(run.first)];
  Word* word = &floor.opacity.opaque.rows.own_word(run.first.x / word_bits, run.first.y);
  int place = run.first.x % word_bits;
  for (int left = run.count;; ++word, ++has_changed, place = 0) {
    const int count = std::min(word_bits - place, left);
    // The first two cases give the compiler constants to work with.
    if (run.spacing == 1 && count == word_bits) {
      if (overwrite_cells(cells, is_opaque, word_bits, 1)) {
        *word = opaque_bits(cells, word_bits);
        *has_changed = 1;
      }
    } else if (run.spacing == 1 ? overwrite_cells(cells, is_opaque, count, 1)
                                : overwrite_cells(cells, is_opaque, count, run.spacing)) {
      const Word covered = ~Word{0} >> (word_bits - count) << place;
      *word = (*word & ~covered) | opaque_bits(cells, count) << place;
      *has_changed = 1;
    }
    left -= count;
    if (left == 0) break;
    cells += count;
    is_opaque += std::size_t(count) * run.spacing;
  }
}

/// Brings the plane of columns in line with the rows of a tile that a paste changed, and records
/// it.
void finish_tile(WorldState& state, Floor& floor, Coords corner, Rect area) {
  auto& [rows, columns] = floor.opacity.opaque;
  const int width = std::min(word_bits, floor.lattice.width() - corner.x);
  const int height = std::min(word_bits, floor.lattice.height() - corner.y);
  BitTile tile{};
  for (int y = 0; y < height; ++y) tile[y] = rows.word(corner.x / word_bits, corner.y + y);
  // The corner of a tile on an endless floor may have no id.
  const std::uint64_t name =
      floor.is_endless() ? hashed(0, floor.number, corner.x, corner.y) : floor.cell_id(corner);
  // With the area, the tile's new bits say all that the paste did to it.
  state.record(Edit::opacity_tile, name, area.x, area.y, area.width, area.height,
               hashed_bytes(0, std::as_bytes(std::span(tile))));
  state.stamp({floor.number, corner, corner + Offset{width - 1, height - 1}});
  if (columns.empty()) return;
  transpose_tile(tile);
  for (int x = 0; x < width; ++x) columns.own_word(corner.y / word_bits, corner.x + x) = tile[x];
}

}  // namespace

Result<void> World::fill_opacity(Rect area, Opacity opacity, int floor) {
  return or_out_of_memory("the edit", [&]() -> Result<void> {
    const Result<Patch> patch = patch_over(state_->atlas, area, floor);
    if (!patch) return patch.error();
    GW_TRY(check_opacity(opacity, {area.x, area.y, floor}));
    Floor& target = state_->atlas.edit_floor(floor);
    if (opacity != Opacity::usual || !target.opacity.cells.empty()) {
      target.opacity.cells.resize(target.terrain.size());
      target.own(*patch);
      target.for_each_run(area, [&](Lattice::Run run) {
        std::fill_n(&target.opacity.cells[target.offset(run.first)], run.count, opacity);
      });
      renew_opacity(target, state_->opaque_terrain, patch->first, patch->last);
    }
    state_->record(Edit::opacity_area, floor, area.x, area.y, area.width, area.height, opacity);
    state_->stamp(*patch);
    return {};
  });
}

Result<void> World::paste_opacity(Rect area, std::span<const std::uint8_t> is_opaque, int floor) {
  return or_out_of_memory("the edit", [&]() -> Result<void> {
    const Result<Patch> patch = patch_over(state_->atlas, area, floor);
    if (!patch) return patch.error();
    if (const std::size_t size = std::size_t(area.width) * area.height; is_opaque.size() != size) {
      return fail(ErrorCode::invalid_argument, "the array has ", is_opaque.size(), " values, but ",
                  area, " needs ", size);
    }
    Floor& target = state_->atlas.edit_floor(floor);
    const Coords corner{patch->first.x & -word_bits, patch->first.y & -word_bits};
    const std::size_t across = (patch->last.x - corner.x) / word_bits + 1;
    Vector<std::uint16_t>& has_changed = state_->replaced;
    has_changed.assign(across * ((patch->last.y - corner.y) / word_bits + 1), 0);
    target.opacity.cells.resize(target.terrain.size());

    target.own(*patch);
    target.for_each_run(area, [&](Lattice::Run run) {
      const std::size_t tile =
          (run.first.y - corner.y) / word_bits * across + (run.first.x - corner.x) / word_bits;
      paste_run(target, run, &is_opaque[run.index], &has_changed[tile]);
    });
    for (std::size_t i = 0; i < has_changed.size(); ++i) {
      const Offset offset{int(i % across) * word_bits, int(i / across) * word_bits};
      if (has_changed[i] != 0) finish_tile(*state_, target, corner + offset, area);
    }
    return {};
  });
}

}  // namespace gridwend
