#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>

#include "base/memory.hpp"
#include "base/min_heap.hpp"
#include "gridwend/world/cost.hpp"
#include "world/cell_id.hpp"

namespace gridwend::detail {

/// A best-first search over the few states near an agent. A `State` is one or more spots. It keeps
/// its memory, and clearing it takes time only for what the last search touched.
template <class State>
class LocalSearch {
 public:
  struct Node {
    State state;
    std::uint32_t parent;  ///< The first node is its own.
    std::uint32_t slot;
    std::int64_t paid;
    bool is_closed;
  };

  /// What one node comes to against a budget, by its measured time.
  static constexpr Work work_per_node = 64;

  void reserve(std::size_t count) {
    while (table_.size() <= 2 * count) grow();
  }

  void clear() {
    for (const Node& node : nodes_) table_[node.slot] = 0;
    nodes_.clear();
    queue_.clear();
  }

  std::size_t size() const { return nodes_.size(); }
  const Node& operator[](std::uint32_t number) const { return nodes_[number]; }

  /// Of equal priorities the newest goes first, which crosses open ground without widening.
  void offer(const State& state, std::uint32_t parent, std::int64_t paid, std::int64_t priority) {
    if (2 * nodes_.size() >= table_.size()) grow();
    const std::uint32_t slot = find_slot(state);
    if (table_[slot] == 0) {
      nodes_.push_back({state, parent, slot, paid, false});
      table_[slot] = std::uint32_t(nodes_.size());
    } else if (Node& node = nodes_[table_[slot] - 1]; !node.is_closed && paid < node.paid) {
      node.parent = parent;
      node.paid = paid;
    } else {
      return;
    }
    queue_.push(Cost(std::clamp<std::int64_t>(priority, -highest_cost, highest_cost)),
                ~(table_[slot] - 1));
  }

  /// Closes the best open node and gives its number; empty if there is none.
  std::optional<std::uint32_t> take() {
    while (!queue_.empty()) {
      const std::uint32_t number = ~queue_.top().item;
      queue_.pop();
      if (!std::exchange(nodes_[number].is_closed, true)) return number;
    }
    return std::nullopt;
  }

 private:
  static std::uint32_t hash_of(CellId cell_id) { return cell_id * 0x9E3779B9U; }
  template <std::size_t Count>
  static std::uint32_t hash_of(const std::array<CellId, Count>& cell_ids) {
    std::uint32_t hash = 0;
    for (const CellId cell_id : cell_ids) hash = hash_of(std::rotl(hash, 13) + cell_id);
    return hash;
  }

  static bool are_equal(CellId a, CellId b) { return a == b; }
  // The standard's comparison is a call to memcmp.
  template <std::size_t Count>
  static bool are_equal(const std::array<CellId, Count>& a, const std::array<CellId, Count>& b) {
    CellId difference = 0;
    for (std::size_t i = 0; i < Count; ++i) difference |= a[i] ^ b[i];
    return difference == 0;
  }

  std::uint32_t find_slot(const State& state) const {
    auto slot = std::uint32_t(std::uint64_t{hash_of(state)} * table_.size() >> 32);
    while (table_[slot] != 0 && !are_equal(nodes_[table_[slot] - 1].state, state))
      slot = (slot + 1) & std::uint32_t(table_.size() - 1);
    return slot;
  }

  void grow() {
    table_.assign(std::max<std::size_t>(1024, 2 * table_.size()), 0);
    nodes_.reserve(table_.size() / 2);
    queue_.reserve(table_.size());
    for (std::uint32_t number = 0; number < nodes_.size(); ++number)
      table_[nodes_[number].slot = find_slot(nodes_[number].state)] = number + 1;
  }

  Vector<Node> nodes_;
  Vector<std::uint32_t> table_;  ///< A node's number plus one, or 0.
  MinHeap queue_;
};

}  // namespace gridwend::detail
