#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "base/assert.hpp"
#include "base/memory.hpp"
#include "base/pool.hpp"
#include "base/rollback.hpp"
#include "world/cell_id.hpp"

namespace gridwend::detail {

/// Holds one `T` for each block that a search has touched; `T` has a member `id`. It is a hash
/// table with linear probing while few blocks are touched, and an array indexed by id after that,
/// so its size follows the search and not the map. Entries never move.
template <class T>
class BlockTable {
 public:
  /// Makes an empty table take its entries from `shared`, and reserves room to index `count` of
  /// them.
  void borrow(Pool<T>& shared, std::size_t count, BlockId block_count) {
    GW_ASSERT(empty());
    shared_ = &shared;
    entries_.reserve(count);
    slots_.reserve(block_count <= 8 * count ? block_count : 2 * count);
  }

  /// Returns null if the block has not been added.
  T* find(BlockId id) const {
    if (direct_) return id < slots_.size() ? slots_[id] : nullptr;
    return slots_.empty() ? nullptr : slots_[probe(id)];
  }

  /// Returns a new entry with only its id set. The block must not be in the table, and its id must
  /// be below `block_count`.
  T* add(BlockId id, BlockId block_count) {
    GW_ASSERT(id < block_count && find(id) == nullptr);
    if (direct_ ? id >= slots_.size() : 2 * entries_.size() >= slots_.size()) grow(block_count);
    reserve_more(entries_);
    T* entry = pool().take();
    entry->id = id;
    entries_.push_back(entry);
    return slots_[direct_ ? id : probe(id)] = entry;
  }

  /// Removes the newest entry. Its slot was vacant when each older entry was placed, so emptying it
  /// breaks no chain of probes.
  void pop_back() {
    GW_ASSERT(!empty());
    slots_[direct_ ? entries_.back()->id : probe(entries_.back()->id)] = nullptr;
    pool().give_back(entries_.back());
    entries_.pop_back();
  }

  /// Empties the table and keeps its memory.
  void clear() {
    while (!empty()) pop_back();
  }

  /// Returns the entries in the order in which they were added.
  std::span<T* const> entries() const { return entries_; }
  bool empty() const { return entries_.empty(); }
  std::size_t bytes() const {
    return pool_.bytes() + (slots_.capacity() + entries_.capacity()) * sizeof(T*);
  }

 private:
  Pool<T>& pool() { return shared_ != nullptr ? *shared_ : pool_; }

  std::size_t probe(BlockId id) const {
    std::size_t slot = (id * 0x9E3779B9U) >> shift_;
    while (slots_[slot] != nullptr && slots_[slot]->id != id)
      slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  void grow(BlockId block_count) {
    const std::size_t size = std::max<std::size_t>(32, 2 * slots_.size());
    const bool direct = direct_ || 4 * size >= block_count;
    slots_.assign(direct ? block_count : size, nullptr);
    direct_ = direct;
    shift_ = 32 - std::countr_zero(size);
    for (T* entry : entries_) slots_[direct_ ? entry->id : probe(entry->id)] = entry;
  }

  Vector<T*> slots_;
  Vector<T*> entries_;
  Pool<T> pool_;
  Pool<T>* shared_ = nullptr;
  int shift_ = 0;
  bool direct_ = false;  ///< It is set once `slots_` is indexed by block id.
};

}  // namespace gridwend::detail
