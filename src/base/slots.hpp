#pragma once

#include <atomic>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/assert.hpp"
#include "base/memory.hpp"
#include "gridwend/base/id.hpp"

namespace gridwend::detail {

/// Returns a new generation, which is never 0. One counter serves the whole process, so an id from
/// another owner is stale too.
inline std::uint32_t next_generation() {
  static std::atomic<std::uint32_t> counter{0};
  const std::uint32_t generation = ++counter;
  return generation != 0 ? generation : ++counter;
}

/// Stores values under generational ids. A slot is used again after a removal, but with a new
/// generation, so old ids do not find the new value.
template <class Tag, class Value>
class Slots {
 public:
  Id<Tag> add(Value value) {
    if (first_vacant_ == slots_.size()) slots_.push_back({.next_vacant = first_vacant_ + 1});
    const Id<Tag> id{first_vacant_, next_generation()};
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

  /// Returns a copy with the same ids, in which each value is replaced by `convert(value)`.
  template <class Convert>
  Slots converted(Convert&& convert) const {
    Slots copy;
    copy.first_vacant_ = first_vacant_;
    for (const auto& [generation, next_vacant, value] : slots_)
      copy.slots_.push_back({generation, next_vacant, generation != 0 ? convert(value) : Value{}});
    return copy;
  }

 private:
  struct Slot {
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
};

}  // namespace gridwend::detail
