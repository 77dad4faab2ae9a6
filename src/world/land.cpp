#include "world/land.hpp"

namespace gridwend::detail {

void Land::set_loaded(Slot slot, const BitRows& loaded) {
  loaded_count_ += Slot(loaded != BitRows{}) - Slot(blocks_[slot].loaded != BitRows{});
  blocks_[slot].loaded = loaded;
  blocks_[slot].is_whole = std::ranges::count(loaded, 0xFFFF) == block_side;
}

void Land::add_slots(BlockId first, BlockId count) {
  index_.reserve(blocks_.size() + count);
  if (blocks_.capacity() < blocks_.size() + count)
    blocks_.reserve(blocks_.size() + std::max<std::size_t>(count, blocks_.size() / 2));
  for (BlockId id = first; id < first + count; ++id) blocks_.push_back({id});
}

Slot Land::first_vacant() {
  while (blocks_[first_vacant_].place != nowhere) ++first_vacant_;
  return first_vacant_;
}

void Land::bind(Slot slot, Coords place) {
  blocks_[slot].place = place;
  index_.insert(place, slot);
  ++bound_count_;
}

Vector<bool> Land::list_needed(std::span<const Coords> pinned) const {
  Vector<bool> is_needed(blocks_.size());
  const auto keep_around = [&](Coords place) {
    for_each_needed(place, place, [&](Coords needed) { is_needed[slot_at(needed)] = true; });
  };
  for (const Coords place : pinned) keep_around(place);
  for (const Block& block : blocks_) {
    if (block.loaded != BitRows{}) keep_around(block.place);
  }
  return is_needed;
}

bool Land::has_all_needed_at(Coords place) const {
  bool has_all = true;
  for_each_needed(place, place, [&](Coords needed) { has_all &= slot_at(needed) != 0; });
  return has_all;
}

void Land::sweep(const Vector<bool>& is_needed) {
  index_.clear();
  bound_count_ = 0;
  first_vacant_ = 1;
  for (Slot slot = 1; slot < slot_count(); ++slot) {
    const Coords place = std::exchange(blocks_[slot].place, nowhere);
    if (is_needed[slot]) bind(slot, place);
  }
}

bool Land::leads_to(const Land& other) const {
  return std::ranges::equal(blocks_, other.blocks_, [](const Block& own, const Block& theirs) {
    return own.id == theirs.id && (own.place == nowhere || own.place == theirs.place);
  });
}

}  // namespace gridwend::detail
