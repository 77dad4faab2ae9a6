#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/assert.hpp"
#include "base/small_vector.hpp"

namespace gridwend::detail {

/// Holds the nodes that a breadth-first search has met, in the order in which it met them, so the
/// set is also its queue. Time and memory grow with the nodes met, not with the size of the graph.
class VisitedSet {
 public:
  std::span<const std::uint32_t> nodes() const { return nodes_.all(); }
  bool contains(std::uint32_t node) const {
    return is_hashed() ? slots_[probe(node)] != 0 : std::ranges::count(nodes(), node) != 0;
  }

  /// Returns whether the node is new.
  bool insert(std::uint32_t node) {
    GW_ASSERT(node + 1 != 0);
    if (contains(node)) return false;
    const std::size_t count = nodes_.size();
    if (count >= few && 2 * count >= slots_.size()) grow();
    nodes_.push_back(node);
    if (is_hashed()) slots_[probe(node)] = node + 1;
    return true;
  }

  /// Empties the set and keeps its memory. The newest node goes first, so no removal breaks the
  /// chain of probes that leads to an older one.
  void clear() {
    for (std::size_t i = is_hashed() ? nodes_.size() : 0; i-- > 0;) slots_[probe(nodes()[i])] = 0;
    nodes_.clear();
  }

 private:
  /// This many nodes need no table, and so no allocation.
  static constexpr std::size_t few = 64;

  bool is_hashed() const { return !slots_.empty(); }

  /// Returns the slot that holds the node, or the vacant one where it belongs. Linear probing ends
  /// because the table is at most half full.
  std::size_t probe(std::uint32_t node) const {
    std::size_t slot = node * 0x9E3779B97F4A7C15 >> 32 & (slots_.size() - 1);
    while (slots_[slot] != 0 && slots_[slot] != node + 1) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  void grow() {
    slots_ = Vector<std::uint32_t>(std::max(4 * few, 2 * slots_.size()));
    for (const std::uint32_t node : nodes()) slots_[probe(node)] = node + 1;
  }

  SmallVector<std::uint32_t, few> nodes_;
  /// This hash table holds each node plus one, so that 0 can mark a vacant slot.
  Vector<std::uint32_t> slots_;
};

}  // namespace gridwend::detail
