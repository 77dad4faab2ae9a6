#include "world/floor_saving.hpp"

#include "base/bits.hpp"

namespace gridwend::detail {
namespace {

static_assert(Archive::group_size == block_cells, "a group of a paged floor is one block");

/// Says which cells of a floor a save lists, and in which order. On a paged floor they are those of
/// the blocks that are not uniform, and otherwise all, row by row.
struct CellOrder {
  std::size_t size() const {
    return floor.is_paged() ? slots.size() * block_cells : floor.terrain.size();
  }
  /// The cells of a group of the archive lie together.
  std::size_t offset_of_group(std::size_t first) const {
    return floor.is_paged() ? floor.offset_of_slot(slots[first / block_cells]) : first;
  }
  Coords coords(std::size_t index) const {
    const auto width = std::size_t(floor.lattice.width());
    if (!floor.is_paged()) return {int(index % width), int(index / width)};
    return floor.corner_of(slots[index / block_cells]) +
           Offset{column_of(CellId(index)), row_of(CellId(index))};
  }

  Floor& floor;
  Vector<Slot> slots = {};
};

/// Transfers where the slots of an endless floor are bound, and what is loaded in them.
void serialize_land(Archive& archive, Floor& floor) {
  Land& land = floor.land;
  const Coords last{(floor.lattice.width() - 1) / block_side, floor.block_rows - 1};
  archive.list(land.slot_count() - 1, [&](std::size_t i) {
    const auto slot = Slot(i + 1);
    if (!archive.require(slot < land.slot_count(), "a floor has more blocks than ids")) return;
    std::optional<std::pair<int, int>> place;
    if (land[slot].place != Land::nowhere) place.emplace(land[slot].place.x, land[slot].place.y);
    archive(place);
    if (!archive.is_loading() || !place) return;
    const Coords at{place->first, place->second};
    if (archive.require(std::min(at.x, at.y) >= 0 && at.x <= last.x + 1 && at.y <= last.y + 1 &&
                            land.slot_at(at) == 0,
                        "a block is off its floor, or lies on another"))
      land.bind(slot, at);
  });
  archive.packed(std::size_t{land.slot_count()} * block_side,
                 [&](std::size_t first, std::span<std::uint32_t> rows) {
                   for (std::size_t i = 0; i < rows.size(); ++i) {
                     const auto slot = Slot((first + i) / block_side);
                     BitRows loaded = land[slot].loaded;
                     if (!archive.is_loading()) rows[i] = loaded[i % block_side];
                     loaded[i % block_side] = std::uint16_t(rows[i]);
                     if (archive.is_loading()) land.set_loaded(slot, loaded);
                   }
                 });
  for (Slot slot = 0; archive.is_loading() && slot < land.slot_count(); ++slot) {
    const Coords place = land[slot].place;
    archive.require(
        land[slot].loaded == BitRows{} || (place != Land::nowhere && land.has_all_needed_at(place)),
        "land is loaded where its floor has no blocks");
  }
}

/// Transfers the terrain of each uniform block of a paged floor, and lists the others.
void serialize_pages(Archive& archive, CellOrder& order) {
  constexpr std::uint32_t not_uniform = 0;
  Floor& floor = order.floor;
  archive.packed(floor.slot_count(), [&](std::size_t first, std::span<std::uint32_t> codes) {
    auto slot = Slot(first);
    for (std::uint32_t& code : codes) {
      if (!archive.is_loading()) {
        const std::optional<Terrain> fill = floor.uniform_terrain(slot);
        code = fill ? std::uint32_t(*fill) + 1 : not_uniform;
      } else {
        const bool is_vacant = floor.is_endless() && floor.land[slot].place == Land::nowhere;
        if (!archive.require(is_vacant ? code == 1 : code <= 0x10000, "a terrain is unknown"))
          return;
        code == not_uniform ? floor.own_page(slot)
                            : floor.set_page(slot, floor.shared_page(Terrain(code - 1)));
      }
      if (code == not_uniform) order.slots.push_back(slot);
      ++slot;
    }
  });
}

/// Returns whether every cell of an endless floor that is not loaded is wall, as searches assume.
bool is_walled_in(const Floor& floor) {
  bool is_walled = true;
  for (Slot slot = 0; slot < floor.land.slot_count(); ++slot) {
    const Terrain* terrain = &floor.terrain[floor.offset_of_slot(slot)];
    for (int row = 0; row < block_side; ++row) {
      for (const int column : Bits(floor.land[slot].loaded[row] ^ 0xFFFFU))
        is_walled &= terrain[index_at(column, row)] == Terrain::wall;
    }
  }
  return is_walled;
}

/// Each terrain is stored as its rank among those of its floor, so a few large ids take few bits.
void serialize_terrain(Archive& archive, const CellOrder& order, Vector<std::uint16_t>& ranks) {
  Vector<Terrain>& terrain = order.floor.terrain;
  const auto for_each_terrain = [&](auto&& visit) {
    for (std::size_t first = 0; first < order.size(); first += block_cells) {
      for (const Terrain one : std::span(&terrain[order.offset_of_group(first)],
                                         std::min<std::size_t>(block_cells, order.size() - first)))
        visit(one);
    }
  };
  Vector<std::uint16_t> palette;
  if (!archive.is_loading()) {
    std::uint16_t highest = 0;
    for_each_terrain([&](Terrain one) { highest = std::max(highest, std::uint16_t(one)); });
    ranks.assign(highest + 1, 0);
    for_each_terrain([&](Terrain one) { ranks[std::size_t(one)] = 1; });
    for (std::size_t one = 0; one <= highest; ++one) {
      if (std::exchange(ranks[one], std::uint16_t(palette.size())) != 0)
        palette.push_back(std::uint16_t(one));
    }
  }
  archive(Packed{palette});
  archive.packed(order.size(), [&](std::size_t first, std::span<std::uint32_t> values) {
    Terrain* const cells = &terrain[order.offset_of_group(first)];
    if (!archive.is_loading()) {
      for (std::size_t i = 0; i < values.size(); ++i) values[i] = ranks[std::size_t(cells[i])];
    } else if (archive.require(std::ranges::max(values) < palette.size(), "a terrain is unknown")) {
      for (std::size_t i = 0; i < values.size(); ++i) cells[i] = Terrain(palette[values[i]]);
    }
  });
}

/// Transfers something that few cells have, and nothing if none has. `get(cell)` gives it as a
/// number for an element of `plane`. `set(coords, number)` makes the edit that the game made, so
/// that a forged save cannot break a rule, and returns false if there is no such edit.
template <class Value, class Get, class Set>
void serialize_plane(Archive& archive, const CellOrder& order, const Vector<Value>& plane,
                     Get&& get, Set&& set) {
  bool is_used = false;
  for (std::size_t first = 0; first < order.size() && !plane.empty(); first += block_cells) {
    const Value* cells = &plane[order.offset_of_group(first)];
    is_used = is_used ||
              std::any_of(cells, cells + std::min<std::size_t>(block_cells, order.size() - first),
                          [&](const Value& cell) { return get(cell) != 0; });
  }
  archive(is_used);
  if (!is_used) return;
  archive.packed(order.size(), [&](std::size_t first, std::span<std::uint32_t> values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!archive.is_loading()) {
        values[i] = get(plane[order.offset_of_group(first) + i]);
      } else if (values[i] != 0) {
        archive.require(set(order.coords(first + i), values[i]),
                        "a cell has a crawl, edge, height or opacity that cannot be");
      }
    }
  });
}

/// Calls `set(sides, to)` for each side in a mask, or returns false if one leads to no other cell.
template <class Set>
bool set_sides(const Floor& floor, Coords from, unsigned directions, Set&& set) {
  if (directions > 0xFF || !floor.lattice.contains(from)) return false;
  for (const int direction : Bits(directions)) {
    const std::optional<Coords> to = floor.lattice.wrapped(from + compass[direction]);
    const unsigned sides = to ? floor.sides_between(from, *to) : 0;
    if ((sides & bit(direction)) == 0 || (!floor.is_loaded(from) && !floor.is_loaded(*to)))
      return false;
    set(sides, *to);
  }
  return true;
}

}  // namespace

void serialize_cells(Archive& archive, Floor& floor, Vector<std::uint16_t>& scratch) {
  CellOrder order{floor};
  if (floor.is_endless()) serialize_land(archive, floor);
  if (floor.is_paged() && archive.ok()) serialize_pages(archive, order);
  if (!archive.ok()) return;
  serialize_terrain(archive, order, scratch);
  archive.require(!archive.is_loading() || is_walled_in(floor), "land that is not loaded is open");
  const auto set_value = [&](auto& plane, Coords coords, auto value) {
    plane.resize(floor.terrain.size());
    plane[floor.offset(coords)] = value;
  };
  serialize_plane(
      archive, order, floor.crawls, [](std::uint8_t crawl) { return unsigned{crawl}; },
      [&](Coords coords, unsigned crawl) {
        set_value(floor.crawls, coords, std::uint8_t{1});
        return crawl == 1;
      });
  serialize_plane(
      archive, order, floor.opacity.cells, [](Opacity opacity) { return unsigned(opacity); },
      [&](Coords coords, unsigned opacity) {
        set_value(floor.opacity.cells, coords, Opacity(opacity & 0xFF));
        return opacity <= unsigned(Opacity::opaque);
      });
  // The lowest bit is the sign, so that small heights pack into few bits.
  serialize_plane(
      archive, order, floor.heights,
      [](std::int16_t height) { return 2 * unsigned(std::abs(height)) + unsigned(height < 0); },
      [&](Coords coords, unsigned coded) {
        const int size = int(coded / 2 & max_height);
        set_value(floor.heights, coords, std::int16_t(coded % 2 == 0 ? size : -size));
        return coded <= 2 * max_height + 1;
      });
  for (int direction = east; direction < west; ++direction) {
    serialize_plane(
        archive, order, floor.side_costs,
        [&](SideCosts costs) { return unsigned{costs[direction]}; },
        [&](Coords from, unsigned steps) {
          return steps <= max_entry_cost &&
                 set_sides(floor, from, bit(direction), [&](unsigned sides, Coords) {
                   floor.set_side_costs(from, sides, std::uint16_t(steps));
                 });
        });
  }

  // Barred diagonals and the incoming masks follow from the sides that are barred outwards.
  const unsigned all_sides = floor.lattice.grid().is_hex() ? 0xFF : 0x55;
  serialize_plane(
      archive, order, floor.barriers, [&](Barriers barred) { return barred[outgoing] & all_sides; },
      [&](Coords from, unsigned barred) {
        return set_sides(floor, from, barred, [&](unsigned sides, Coords) {
          floor.set_edges(from, sides, true, (floor.barriers_at(from)[incoming] & sides) != 0);
        });
      });
  serialize_plane(
      archive, order, floor.opacity.sides,
      [](SideOverrides sides) { return unsigned(sides.opaque) << 8 | sides.clear; },
      [&](Coords from, unsigned masks) {
        const auto set = [&](unsigned directions, Opacity opacity) {
          return set_sides(floor, from, directions, [&](unsigned sides, Coords) {
            set_side_opacity(floor, from, sides, opacity);
          });
        };
        return set(masks & 0xFF, Opacity::clear) && set(masks >> 8, Opacity::opaque);
      });
}

}  // namespace gridwend::detail
