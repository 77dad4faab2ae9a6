#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/archive.hpp"
#include "base/assert.hpp"
#include "base/hash.hpp"
#include "base/memory.hpp"
#include "gridwend/base/id.hpp"

namespace gridwend::detail {

/// Advances an owner's counter of generations, and returns it. It is never 0.
///
/// An id depends on its owner's history alone, so that a replay gives the same ones. `salt` is a
/// hash of what is being added, and sets the stride. Owners that hold different things so give
/// different ids, and nearly always refuse each other's.
inline std::uint32_t next_generation(std::uint32_t& counter, std::uint64_t salt) {
  counter += 1 + std::uint32_t(hashed(salt, counter) % 1024);
  return counter != 0 ? counter : ++counter;
}

/// Stores values under generational ids. A slot is used again after a removal, but with a new
/// generation, so old ids do not find the new value.
template <class Tag, class Value>
class Slots {
 public:
  /// See `next_generation` for the salt.
  Id<Tag> add(Value value, std::uint64_t salt) {
    if (first_vacant_ == slots_.size()) slots_.push_back({.next_vacant = first_vacant_ + 1});
    const Id<Tag> id{first_vacant_, next_generation(last_generation_, salt)};
    first_vacant_ = slots_[id.slot].next_vacant;
    slots_[id.slot] = {id.generation, 0, std::move(value)};
    return id;
  }

  /// `id` must be live. Removing never allocates.
  void remove(Id<Tag> id) {
    GW_ASSERT(is_live(id));
    slots_[id.slot] = {.next_vacant = std::exchange(first_vacant_, id.slot)};
  }

  /// Returns null for a stale id.
  Value* find(Id<Tag> id) { return is_live(id) ? &slots_[id.slot].value : nullptr; }
  const Value* find(Id<Tag> id) const { return is_live(id) ? &slots_[id.slot].value : nullptr; }

  /// This counts the vacant slots too.
  std::uint32_t slot_count() const { return std::uint32_t(slots_.size()); }
  /// Returns the slot that `add` will use.
  std::uint32_t next_slot() const { return first_vacant_; }
  /// Returns a null id if the slot is vacant or past the last.
  Id<Tag> id_in(std::size_t slot) const {
    const std::uint32_t generation = slot < slots_.size() ? slots_[slot].generation : 0;
    return generation != 0 ? Id<Tag>{std::uint32_t(slot), generation} : Id<Tag>();
  }

  /// Calls `visit(id, value)` in the order of the slots. It may remove what it visits.
  template <class Visit>
  void for_each(Visit&& visit) {
    visit_all(slots_, visit);
  }
  template <class Visit>
  void for_each(Visit&& visit) const {
    visit_all(slots_, visit);
  }

  std::vector<Id<Tag>> ids() const {
    std::vector<Id<Tag>> all;
    for_each([&](Id<Tag> id, const Value&) { all.push_back(id); });
    return all;
  }

  /// Returns a copy with the same ids, in which each value is replaced by `convert(id, value)`.
  template <class Convert>
  auto converted(Convert&& convert) const {
    using Converted = decltype(convert(Id<Tag>(), std::declval<const Value&>()));
    Slots<Tag, Converted> copy;
    copy.first_vacant_ = first_vacant_;
    copy.last_generation_ = last_generation_;
    copy.slots_.reserve(slots_.size());
    for (const auto& [generation, next_vacant, value] : slots_) {
      const Id<Tag> id = id_in(copy.slots_.size());
      copy.slots_.push_back({generation, next_vacant, id ? convert(id, value) : Converted{}});
    }
    return copy;
  }

  /// Returns whether the two have the same ids, and will give the same ones from now on.
  bool has_same_ids(const Slots& other) const {
    const auto ids_of = [](const Slot& slot) {
      return std::pair(slot.generation, slot.next_vacant);
    };
    return first_vacant_ == other.first_vacant_ && last_generation_ == other.last_generation_ &&
           std::ranges::equal(slots_, other.slots_, {}, ids_of, ids_of);
  }

  /// Becomes equal to `other`, given all the slots in which they may differ.
  void copy_from(const Slots& other, std::span<const std::uint32_t> differing) {
    slots_.resize(std::min(slots_.size(), other.slots_.size()));
    slots_.insert(slots_.end(), other.slots_.begin() + std::ssize(slots_), other.slots_.end());
    for (const std::uint32_t slot : differing) {
      if (slot < slots_.size()) slots_[slot] = other.slots_[slot];
    }
    first_vacant_ = other.first_vacant_;
    last_generation_ = other.last_generation_;
  }

  void serialize(Archive& archive) {
    archive(slots_, first_vacant_, last_generation_);
    if (!archive.is_loading()) return;
    auto vacant = std::ranges::count(slots_, 0U, &Slot::generation);
    std::size_t slot = first_vacant_;
    for (; vacant > 0 && slot < slots_.size() && slots_[slot].generation == 0; --vacant)
      slot = slots_[slot].next_vacant;
    archive.require(vacant == 0 && slot == slots_.size(), "the list of vacant ids is broken");
  }

 private:
  template <class, class>
  friend class Slots;

  struct Slot {
    void serialize(Archive& archive) {
      archive(generation);
      generation != 0 ? archive(value) : archive(next_vacant);
    }

    std::uint32_t generation = 0;  ///< It is 0 while the slot is vacant.
    std::uint32_t next_vacant = 0;
    Value value{};
  };

  bool is_live(Id<Tag> id) const {
    return id && id.slot < slots_.size() && slots_[id.slot].generation == id.generation;
  }

  template <class All, class Visit>
  static void visit_all(All& slots, Visit& visit) {
    for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
      if (slots[slot].generation != 0)
        visit(Id<Tag>{slot, slots[slot].generation}, slots[slot].value);
    }
  }

  Vector<Slot> slots_;
  std::uint32_t first_vacant_ = 0;  ///< It heads a list that ends at the slot past the last.
  std::uint32_t last_generation_ = 0;
};

}  // namespace gridwend::detail
