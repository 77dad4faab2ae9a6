#include "world/atlas.hpp"

#include <algorithm>

#include "base/assert.hpp"
#include "base/errors.hpp"
#include "base/rollback.hpp"

namespace gridwend::detail {

Result<void> Atlas::refusal() const {
  if (status_ == Status::suspended) return out_of_memory("the world's moves; any edit tries again");
  return fail(ErrorCode::stale_id, "the world has been destroyed, or another was assigned over it");
}

void Atlas::clear() {
  floors_.clear();
  std::ranges::fill(places_, BlockPlace{});
  blocks_in_use_ = first_gap_ = 0;
  floor_count_ = endless_floors_ = first_free_number_ = 0;
  ways_ = {};
  lifts_ = {};
  rides_.clear();
  edit_cost_layers().ids = {};
  for (LayerCosts& layer : cost_layers_.by_slot) layer.clear(0);
  way_count_ = free_ways_ = 0;
  ++layout_revision_;
}

Result<const Floor*> Atlas::locate_floor(int number) const {
  if (const Floor* found = floor(number)) return found;
  GW_TRY(check_alive());
  return fail(ErrorCode::out_of_bounds, "the world has no floor ", number);
}

Result<const Floor*> Atlas::locate_bounded_floor(int number) const {
  Result<const Floor*> found = locate_floor(number);
  if (!found || !(*found)->is_endless()) return found;
  return no_array_covers(number);
}

Error no_array_covers(int floor) {
  return fail(ErrorCode::invalid_argument, "floor ", floor,
              " is endless, so it has no bounds and no array covers it");
}

Result<CellId> Atlas::locate(Cell cell, std::string_view role) const {
  const CellId cell_id = find(cell);
  if (cell_id != no_cell_id && (!has_endless_floor() || is_loaded(cell))) return cell_id;
  GW_TRY(check_alive());
  const auto refuse = [&](const auto&... why) {
    return fail(ErrorCode::out_of_bounds, role, ' ', cell, why...);
  };
  const Floor* on = floor(cell.floor);
  if (on == nullptr) return refuse(" is on floor ", cell.floor, ", which the world does not have");
  if (spans(cell)) return refuse(" is on land that is not loaded");
  if (!on->lattice.bounds().contains(cell)) {
    return refuse(" is outside floor ", cell.floor, ", which is ", on->lattice.bounds());
  }
  return refuse(" is an unused position: this doubled map has its cells where x + y is ",
                grid_.layout == Layout::hex_doubled_odd ? "odd" : "even");
}

Result<int> Atlas::check_floor(Rect bounds) const {
  if (bounds.width < 1 || bounds.height < 1) {
    return fail(ErrorCode::invalid_argument, "a floor of ", bounds, " has no cells");
  }
  if (std::max(bounds.width, bounds.height) > limits_.max_side) {
    return fail(ErrorCode::too_large, "a floor of ", bounds, " is past the limit of ",
                limits_.max_side, " cells a side (raise max_side)");
  }
  if (std::min(bounds.x, bounds.y) < -max_coordinate || bounds.x > max_coordinate - bounds.width ||
      bounds.y > max_coordinate - bounds.height) {
    return fail(ErrorCode::too_large, "a floor of ", bounds, " has coordinates more than ",
                max_coordinate, " from 0");
  }
  GW_TRY(Lattice::check_seams(grid_, bounds));

  const std::int64_t blocks = blocks_over(Lattice(grid_, bounds));
  GW_TRY(check_cells("a floor of ", bounds, blocks));
  GW_TRY(check_block_ids(blocks));
  return next_floor_number();
}

Result<int> Atlas::check_endless_floor() const {
  if (grid_.wrap != Wrap::none)
    return fail(ErrorCode::invalid_argument, "a floor cannot be endless on a grid that wraps");
  GW_TRY(check_block_ids(1));
  return next_floor_number();
}

Result<void> Atlas::check_cells(std::string_view what, Rect area, std::int64_t blocks) const {
  blocks += blocks_in_use_;
  // An endless floor counts for its loaded blocks, and not for all that it has ids for.
  if (has_endless_floor()) {
    for_each_floor(
        [&](const Floor& floor) { blocks -= floor.land.slot_count() - floor.land.loaded_count(); });
  }
  if (blocks * block_cells <= limits_.max_cells) return {};
  return fail(ErrorCode::too_large, what, area, " brings the world to ", blocks * block_cells,
              " cells, past the limit of ", limits_.max_cells, " (raise max_cells)");
}

Result<void> Atlas::check_block_ids(std::int64_t count) const {
  if (find_room(BlockId(count)) + count < block_of(no_cell_id)) return {};
  return fail(ErrorCode::too_large, "removed floors have left no gap that fits ",
              count * block_cells, " cells");
}

Result<int> Atlas::next_floor_number() const {
  const int number =
      int(std::find(floors_.begin() + first_free_number_, floors_.end(), std::nullopt) -
          floors_.begin());
  if (number >= limits_.max_floors) {
    return fail(ErrorCode::too_large, "the world already has its limit of ", limits_.max_floors,
                " floors (raise max_floors)");
  }
  return number;
}

// Returns the start of the first run of `count` free block ids. That is a gap that removed floors
// have left, or else the free ids at the end.
BlockId Atlas::find_room(BlockId count) const {
  BlockId start = first_gap_;
  for (BlockId end = start; end < block_count() && end - start < count;) {
    const BlockPlace& taken = places_[end];
    if (taken.stride == 0) {
      ++end;
    } else {
      start = end += taken.stride == BlockPlace::scattered ? 1 : floors_[taken.floor]->slot_count();
    }
  }
  return start;
}

const Floor& Atlas::add_floor(Floor floor) {
  const auto [x, y, width, height] = floor.lattice.bounds();
  floor.first_block = find_room(std::max<BlockId>(floor.slot_count(), 1));
  if (floor.is_endless()) floor.add_slots(floor.first_block, 1);
  // With a stride that depends on the bounds, a floor is not taken for one that was rolled back.
  floor.born = floors_born_ + hashed(0, x, y, width, height) % 65'536;
  floor.elevation = -int(
      std::min<std::int64_t>(std::int64_t{floor.number} * measures_.floor_height, max_distance));
  first_free_number_ = floor.number;
  const Floor& added = place_floor(std::move(floor));
  floors_born_ = added.born + 1;
  return added;
}

bool Atlas::has_room_for(const Floor& floor) const {
  bool has_room = true;
  floor.for_each_id_range([&](BlockId first, BlockId count) {
    const std::uint64_t end = std::uint64_t{first} + count;
    for (BlockId id = first; id < std::min<std::uint64_t>(end, block_count()); ++id)
      has_room &= !holds_block(id);
    has_room &= end < block_of(no_cell_id);
  });
  return has_room;
}

void Atlas::reserve_ids(BlockId end, bool are_scattered) {
  if (are_scattered) around_.resize(std::max<std::size_t>(around_.size(), end));
  places_.resize(std::max(block_count(), end));
}

void Atlas::take_ids(BlockId first, BlockId count) {
  blocks_in_use_ += count;
  if (first == first_gap_) first_gap_ += count;
  if (blocks_in_use_ == block_count()) first_gap_ = block_count();
}

// Enters a block of an endless floor in the tables, and its id in those of the blocks around it.
void Atlas::place_block(const Floor& floor, Slot slot) {
  const BlockId id = floor.land[slot].id;
  const Coords place = floor.land[slot].place;
  places_[id] = {std::uint16_t(floor.number), BlockPlace::scattered, place.x, place.y};
  for (int direction = 0; direction < 8; ++direction) {
    const Slot other = place != Land::nowhere ? floor.land.slot_at(place + compass[direction]) : 0;
    around_[id][direction] = floor.land[other].id;
    if (other != 0) around_[floor.land[other].id][opposite(direction)] = id;
  }
}

const Floor& Atlas::place_floor(Floor floor) {
  floors_.resize(std::max<std::size_t>(floors_.size(), floor.number + 1));
  floor.for_each_id_range(
      [&](BlockId first, BlockId count) { reserve_ids(first + count, floor.is_endless()); });
  floor.for_each_id_range([&](BlockId first, BlockId count) { take_ids(first, count); });
  ++layout_revision_;
  if (floor.number == first_free_number_) ++first_free_number_;
  if (++floor_count_ == std::ssize(floors_)) first_free_number_ = floor_count_;
  if (floor.is_endless()) {
    ++endless_floors_;
    ++land_revision_;
    longest_side_ = std::max(longest_side_, Plane::longest_endless_gap);
    for (Slot slot = 0; slot < floor.slot_count(); ++slot) place_block(floor, slot);
  } else {
    longest_side_ = std::max({longest_side_, floor.lattice.width(), floor.lattice.height()});
    BlockPlace* place = &places_[floor.first_block];
    for (int row = 0; row < floor.block_rows; ++row) {
      for (int column = 0; column < floor.stride; ++column)
        *place++ = {std::uint16_t(floor.number), std::uint16_t(floor.stride), column, row};
    }
  }
  std::optional<Floor>& slot = floors_[floor.number];
  GW_ASSERT(!slot);
  return slot.emplace(std::move(floor));
}

void Atlas::remove_floor(int number) {
  const Floor& old = *floors_[number];
  GW_ASSERT(old.ways.empty());
  old.for_each_id_range([&](BlockId first, BlockId count) {
    std::fill_n(&places_[first], count, BlockPlace{});
    for (LayerCosts& layer : cost_layers_.by_slot) layer.reset(first, count);
    first_gap_ = std::min(first_gap_, first);
  });
  blocks_in_use_ -= old.slot_count();
  first_free_number_ = std::min(first_free_number_, number);
  --floor_count_;
  endless_floors_ -= int(old.is_endless());
  floors_[number].reset();
  ++layout_revision_;
}

void Atlas::bind(int number, Slot slot, Coords place) {
  floors_[number]->land.bind(slot, place);
  place_block(*floors_[number], slot);
}

void Atlas::renumber(int number, const Vector<bool>& is_needed, Slot added) {
  Floor& floor = *floors_[number];
  const BlockId first = find_room(added);
  Vector<bool> is_kept = is_needed;
  is_kept.resize(floor.slot_count() + added);
  reserve_ids(first + added, true);
  floor.add_slots(first, added);
  take_ids(first, added);
  floor.land.sweep(is_kept);
  for (Slot slot = 0; slot < floor.slot_count(); ++slot) {
    place_block(floor, slot);
    if (is_kept[slot]) continue;
    floor.set_page(slot, Floor::blank_page);
    for (LayerCosts& layer : cost_layers_.by_slot) layer.reset(floor.block_at(slot), 1);
  }
  ++floors_born_;
  ++layout_revision_;
}

void Atlas::set_elevation(int number, int elevation) {
  floors_[number]->elevation = elevation;
  ++layout_revision_;
}

WayId Atlas::add_way(const Way& way, std::uint64_t salt) {
  const WayId id = ways_.add(way, salt);
  Rollback rollback([&] { remove_way(id); });
  list_way(id);
  rollback.commit();
  return id;
}

/// If memory runs out half way, `remove_way` still takes the way out cleanly.
void Atlas::list_way(WayId id) {
  const Way& way = *ways_.find(id);
  ++way_count_;
  free_ways_ += int(way.steps == 0);
  ++layout_revision_;
  for (const Cell mouth : {way.from, way.to}) {
    OrderedSet<WayId>& listed = floors_[mouth.floor]->ways;
    listed.insert(listed.end(), id);
  }
  if (!way.lift) return;
  rides_.resize(std::max<std::size_t>(rides_.size(), way.lift.slot + 1));
  rides_[way.lift.slot].insert(id);
}

void Atlas::remove_way(WayId id) {
  const Way way = *ways_.find(id);
  ways_.remove(id);
  for (const Cell mouth : {way.from, way.to}) floors_[mouth.floor]->ways.erase(id);
  if (way.lift && way.lift.slot < rides_.size()) rides_[way.lift.slot].erase(id);
  --way_count_;
  free_ways_ -= int(way.steps == 0);
  ++layout_revision_;
}

void Atlas::set_ways(Slots<Way, Way> ways, Slots<Lift, Lift> lifts) {
  GW_ASSERT(!has_ways());
  ways_ = std::move(ways);
  lifts_ = std::move(lifts);
  ways_.for_each([&](WayId id, const Way&) { list_way(id); });
}

void Atlas::copy_ways(const Atlas& other, std::span<const std::uint32_t> slots,
                      Vector<WayId>& added) {
  for (const std::uint32_t slot : slots) {
    if (other.ways_.id_in(slot) && !ways_.id_in(slot)) added.push_back(other.ways_.id_in(slot));
  }
  ways_.copy_from(other.ways_, slots);
  if (!slots.empty()) lifts_ = other.lifts_;
  for (const WayId id : added) list_way(id);
}

}  // namespace gridwend::detail
