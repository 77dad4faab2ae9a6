// This file has the members of Floor that share its pages out among its blocks.

#include "base/rollback.hpp"
#include "world/floor.hpp"

namespace gridwend::detail {
namespace {

template <class Value>
std::span<Value, block_cells> cells_of(Vector<Value>& plane, Page page) {
  return std::span<Value, block_cells>(&plane[std::size_t{page} * block_cells], block_cells);
}

template <class Value>
bool is_all(const Vector<Value>& plane, Page page, Value value) {
  unsigned differs = 0;
  const Value* cells = &plane[std::size_t{page} * block_cells];
  for (int i = 0; i < block_cells; ++i) differs |= unsigned(cells[i] != value);
  return differs == 0;
}

}  // namespace

GW_NOINLINE BlockId Floor::scattered_block(Coords coords) const { return land[slot_of(coords)].id; }

GW_NOINLINE bool Floor::has_land_at(Coords coords) const {
  return land.is_loaded(slot_of(coords), index_at(coords.x & 15, coords.y & 15));
}

GW_NOINLINE std::size_t Floor::paged_offset(Coords coords) const {
  return offset_of_slot(slot_of(coords)) + index_at(coords.x & 15, coords.y & 15);
}

Page Floor::copy_of_page(Page original) {
  if (pages_.first_vacant == blank_page) {
    // All the memory is taken first, so that the planes never differ in length.
    const auto make_room = [](auto& plane) {
      if (!plane.empty()) reserve_more(plane, block_cells);
    };
    const auto lengthen = [](auto& plane) {
      if (!plane.empty()) plane.resize(plane.size() + block_cells);
    };
    const auto added = Page(pages_.next_vacant.size());
    make_room(terrain);
    for_each_extra_plane(*this, make_room);
    pages_.next_vacant.push_back(blank_page);
    lengthen(terrain);
    for_each_extra_plane(*this, lengthen);
    pages_.first_vacant = added;
  }
  const Page page = pages_.first_vacant;
  pages_.first_vacant = pages_.next_vacant[page];
  const auto copy = [&](auto& plane) {
    if (!plane.empty()) std::ranges::copy(cells_of(plane, original), cells_of(plane, page).begin());
  };
  copy(terrain);
  for_each_extra_plane(*this, copy);
  return page;
}

Page Floor::shared_page(Terrain fill) {
  Page& page = pages_.shared[fill];
  if (page == blank_page && fill != Terrain::wall) {
    page = copy_of_page(blank_page);
    std::ranges::fill(cells_of(terrain, page), fill);
    pages_.next_vacant[page] = Pages::is_shared;
  }
  return page;
}

void Floor::own_page(Slot slot) {
  Page& page = pages_.of_slot[slot];
  GW_ASSERT(slot != 0 || !is_endless());
  if (pages_.next_vacant[page] == Pages::is_shared) page = copy_of_page(page);
}

void Floor::own_around(Coords coords, int margin) {
  for (int y = -margin; y <= margin; ++y) {
    for (int x = -margin; x <= margin; ++x) {
      if (const std::optional<Coords> other = lattice.wrapped(coords + Offset{x, y})) own(*other);
    }
  }
}

Page Floor::draft_page(Slot slot) {
  return std::exchange(pages_.of_slot[slot], copy_of_page(pages_.of_slot[slot]));
}

void Floor::set_page(Slot slot, Page page) { free_page(std::exchange(pages_.of_slot[slot], page)); }

void Floor::free_page(Page page) {
  if (pages_.next_vacant[page] != Pages::is_shared)
    pages_.next_vacant[page] = std::exchange(pages_.first_vacant, page);
}

std::optional<Terrain> Floor::uniform_terrain(Slot slot) const {
  const Page page = pages_.of_slot[slot];
  const Terrain first = terrain[std::size_t{page} * block_cells];
  if (pages_.next_vacant[page] == Pages::is_shared) return first;
  bool is_uniform = is_all(terrain, page, first);
  for_each_extra_plane(*this, [&](const auto& plane) {
    is_uniform = is_uniform && (plane.empty() || is_all(plane, page, {}));
  });
  return is_uniform ? std::optional(first) : std::nullopt;
}

void Floor::share_if_uniform(Slot slot) {
  if (const std::optional<Terrain> fill = uniform_terrain(slot)) set_page(slot, shared_page(*fill));
}

void Floor::add_slots(BlockId first, BlockId count) {
  reserve_more(pages_.of_slot, count);
  land.add_slots(first, count);
  pages_.of_slot.resize(land.slot_count(), blank_page);
  first_block = land[0].id;
}

}  // namespace gridwend::detail
