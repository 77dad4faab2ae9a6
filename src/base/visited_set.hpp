#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/assert.hpp"
#include "base/memory.hpp"

namespace gridwend::detail {

/// Holds the nodes that a breadth-first search has met, in the order in which it met them, so the
/// set is also its queue. Time and memory grow with the nodes met, not with the size of the graph.
class VisitedSet {
 public:
  std::span<const std::uint32_t> nodes() const { return nodes_; }
  bool contains(std::uint32_t node) const { return !slots_.empty() && slots_[probe(node)] != 0; }

  /// Returns whether the node is new.
  bool insert(std::uint32_t node) {
    GW_ASSERT(node + 1 != 0);
    if (2 * nodes_.size() >= slots_.size()) grow();
    std::uint32_t& slot = slots_[probe(node)];
    if (slot != 0) return false;
    nodes_.push_back(node);
    slot = node + 1;
    return true;
  }

  /// Empties the set and keeps its memory. The newest node goes first, so no removal breaks the
  /// chain of probes that leads to an older one.
  void clear() {
    for (; !nodes_.empty(); nodes_.pop_back()) slots_[probe(nodes_.back())] = 0;
  }

 private:
  /// Returns the slot that holds the node, or the vacant one where it belongs. Linear probing ends
  /// because the table is at most half full.
  std::size_t probe(std::uint32_t node) const {
    std::size_t slot = node * 0x9E3779B97F4A7C15 >> 32 & (slots_.size() - 1);
    while (slots_[slot] != 0 && slots_[slot] != node + 1) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  void grow() {
    slots_ = Vector<std::uint32_t>(std::max<std::size_t>(16, 2 * slots_.size()));
    for (const std::uint32_t node : nodes_) slots_[probe(node)] = node + 1;
  }

  Vector<std::uint32_t> nodes_;
  /// This hash table holds each node plus one, so that 0 can mark a vacant slot.
  Vector<std::uint32_t> slots_;
};

}  // namespace gridwend::detail
