#pragma once

#include "base/memory.hpp"
#include "field/goal_map.hpp"

namespace gridwend::detail {

/// One map for each mover and each thing that is gone to, kept for as long as anybody uses it.
/// Hunts, crowds and the chase keep their fields here.
///
/// An `Entry` holds the `GoalMap`, with whatever else its users share. It is made from the world
/// and the memory, and has `begin(key, mover)`, `key()`, `mover()`, a count of `users`, and
/// `end()`, which says whether it is worth using again.
template <class Key, class Entry>
class MapCache {
 public:
  enum class Memory : bool {
    own,     ///< Each map has its own, which is freed with it.
    shared,  ///< Maps draw on one store, and ended entries are used again.
  };

  MapCache(const WorldState& world, Memory memory) : world_(world), kind_(memory) {
    memory_.grow_boldly();
  }

  /// The mover exists.
  Entry& join(const Key& key, MoverId mover) {
    auto found = entries_.find(std::tie(key, mover));
    if (found == entries_.end()) {
      if (spares_.empty()) add_spares();
      spares_.back().key() = std::tie(key, mover);
      found = entries_.insert(std::move(spares_.back())).position;
      spares_.pop_back();
      found->second.begin(std::get<Key>(found->first), mover);
    }
    ++found->second.users;
    return found->second;
  }

  /// `entry` may be null.
  void leave(Entry* entry) {
    if (entry == nullptr || --entry->users > 0) return;
    const bool is_worth_keeping = entry->end();
    const MoverId mover = entry->mover();
    auto node = entries_.extract(entries_.find(std::tie(entry->key(), mover)));
    if (kind_ == Memory::shared && is_worth_keeping) spares_.push_back(std::move(node));
  }

  /// Drops every entry, whoever uses it.
  void clear() {
    for_each([](Entry& entry) { entry.end(); });
    entries_.clear();
  }

  template <class Visit>
  void for_each(Visit&& visit) {
    for (auto& [key, entry] : entries_) visit(entry);
  }
  template <class Visit>
  void for_each(Visit&& visit) const {
    for (const auto& [key, entry] : entries_) visit(entry);
  }

  /// Visits the entries of all movers for one key.
  template <class Visit>
  void for_each_with(const Key& key, Visit&& visit) {
    const MoverId least;
    auto entry = entries_.lower_bound(std::tie(key, least));
    for (; entry != entries_.end() && std::get<Key>(entry->first) == key; ++entry)
      visit(entry->second);
  }

 private:
  using Table = Map<std::tuple<Key, MoverId>, Entry, std::less<>>;

  // Several are added at once, so that a count of entries that wavers soon stops allocating.
  void add_spares() {
    const bool is_shared = kind_ == Memory::shared;
    const std::size_t count = is_shared ? std::min<std::size_t>(entries_.size() / 4 + 1, 64) : 1;
    spares_.reserve(std::bit_ceil(entries_.size() + count));
    while (spares_.size() < count) {
      const auto added = entries_.try_emplace({}, world_, is_shared ? &memory_ : nullptr).first;
      spares_.push_back(entries_.extract(added));
    }
  }

  const WorldState& world_;
  Memory kind_;
  MapMemory memory_;
  Table entries_;
  Vector<typename Table::node_type> spares_;
};

}  // namespace gridwend::detail
