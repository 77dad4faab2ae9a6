#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "base/bits.hpp"
#include "base/compiler.hpp"
#include "base/memory.hpp"
#include "grid/lattice.hpp"
#include "gridwend/world/cost.hpp"

namespace gridwend::detail {

/// Holds the open and closed lists of a jump search: a queue by f-cost, and the best node at each
/// cell.
///
/// The queue is a ring of narrow buckets, last in first out. A node that leaves a little early is
/// replaced if a cheaper way to it turns up, so the search stays exact.
class JumpFrontier {
 public:
  /// The cells of one search must be fewer rows and columns apart than this.
  static constexpr int longest_side = 1 << 20;

  struct Node {
    Coords coords;
    Cost cost;
    Cost f_cost;  ///< No route through this node costs less.
    std::uint32_t parent;
    std::uint32_t quadrants;  ///< A bit is set for each one that is still to be scanned.
    std::uint32_t next = 0;   ///< This is the next node in its bucket.
  };

  /// Empties the lists. Node 0 stands for none, and a bucket spans `1 << shift` of f-cost.
  void reset(int shift, Cost least_f_cost) {
    count_ = 1;
    shift_ = shift;
    first_bucket_ = least_f_cost >> shift;
    empty_queue();
    if (++stamp_ >> (64 - stamp_shift) == 0) return;
    std::fill(seen_.begin(), seen_.end(), Seen{});
    stamp_ = 1;
  }

  /// Makes room for `more` calls of `add` and `offer`.
  void reserve(std::uint32_t more) {
    if (count_ + more > capacity_) grow();
  }

  Node& operator[](std::uint32_t index) { return nodes_[index]; }
  const Node& operator[](std::uint32_t index) const { return nodes_[index]; }

  void add(const Node& node) {
    nodes_[count_] = node;
    enqueue(count_++);
  }

  /// Returns whether this is the cheapest route to the cell so far. If it is, the caller must add a
  /// node next, and that replaces the cell's earlier one.
  bool offer(Coords coords, Cost cost) {
    // For a new cell, `known.node` is the unused node 0.
    Seen& known = seen(std::uint64_t(coords.y & (longest_side - 1)) * longest_side +
                       (coords.x & (longest_side - 1)));
    if (cost >= known.cost) return false;
    nodes_[known.node].quadrants = 0;
    known.cost = cost;
    known.node = count_;
    return true;
  }

  /// Takes a node whose f-cost is below `bound`, or returns 0.
  std::uint32_t take(Cost bound) {
    while (filled_ != 0) {
      first_bucket_ += std::countr_zero(std::rotr(filled_, first_bucket_));
      if (first_bucket_ << shift_ >= bound) break;
      const int slot = first_bucket_ % buckets;
      const std::uint32_t index = heads_[slot];
      const Node& node = nodes_[index];
      heads_[slot] = node.next;
      filled_ &= ~(std::uint64_t{node.next == 0} << slot);
      if (node.quadrants == 0 || node.f_cost >= bound) continue;
      if (node.f_cost >> shift_ <= first_bucket_) return index;
      enqueue(index);
    }
    return 0;
  }

  /// Gives each waiting node the f-cost that `judge` returns for it.
  template <class Judge>
  void reorder(Judge judge) {
    empty_queue();
    for (std::uint32_t index = 1; index < count_; ++index) {
      if (nodes_[index].quadrants == 0) continue;
      nodes_[index].f_cost = judge(nodes_[index]);
      enqueue(index);
    }
  }

 private:
  static constexpr int buckets = 64;
  static constexpr int stamp_shift = 40;

  struct Seen {
    /// It holds the search's stamp and then the cell, so a new stamp empties the table.
    std::uint64_t key = 0;
    Cost cost = no_way;
    std::uint32_t node = 0;
  };

  void empty_queue() {
    filled_ = 0;
    std::fill_n(heads_, buckets, 0);
  }

  /// A node beyond the ring waits in its last bucket, and is queued again from there.
  void enqueue(std::uint32_t index) {
    const int bucket =
        std::clamp(nodes_[index].f_cost >> shift_, first_bucket_, first_bucket_ + buckets - 1);
    const unsigned slot = unsigned(bucket) % buckets;
    nodes_[index].next = heads_[slot];
    heads_[slot] = index;
    filled_ |= std::uint64_t{1} << slot;
  }

  Seen& seen(std::uint64_t place) {
    const std::uint64_t key = stamp_ << stamp_shift | place;
    std::size_t slot = place * 0x9E3779B97F4A7C15 >> 32 & slot_mask_;
    // This holds only for a key with the same stamp and another cell, and takes one comparison.
    while ((seen_[slot].key ^ key) - 1 < (std::uint64_t{1} << stamp_shift) - 1)
      slot = (slot + 1) & slot_mask_;
    Seen& entry = seen_[slot];
    const std::uint32_t is_known = mask_if<std::uint32_t>(entry.key == key);
    return entry = {key, Cost((entry.cost & is_known) | (no_way & ~is_known)),
                    entry.node & is_known};
  }

  GW_NOINLINE void grow() {
    const std::uint32_t capacity = std::max(2 * capacity_, 128U);
    nodes_.resize(capacity);
    Vector<Seen> old(std::size_t{4} * capacity);
    capacity_ = capacity;
    old.swap(seen_);
    slot_mask_ = seen_.size() - 1;
    for (const Seen& entry : old) {
      if (entry.key >> stamp_shift == stamp_) seen(entry.key ^ stamp_ << stamp_shift) = entry;
    }
  }

  Vector<Node> nodes_;
  std::uint32_t count_ = 0;
  std::uint32_t capacity_ = 0;

  std::uint32_t heads_[buckets] = {};
  std::uint64_t filled_ = 0;  ///< A bit is set for each bucket that has nodes.
  int first_bucket_ = 0;
  int shift_ = 0;

  Vector<Seen> seen_;  ///< This is a hash table with linear probing.
  std::size_t slot_mask_ = 0;
  std::uint64_t stamp_ = 0;
};

}  // namespace gridwend::detail
