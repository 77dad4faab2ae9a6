#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>

#include "base/memory.hpp"

namespace gridwend::detail {

using LabelId = std::uint32_t;  ///< Counts from 1 in order of making.
inline constexpr LabelId no_label = 0;

/// Labels by a 64-bit key that never falls below the last one popped.
///
/// Dial's buckets hold the keys a little way ahead, 65,536 to a bucket: by default one fragment. A
/// bucket is sorted when its time comes, so that extra costs need no heap. The heap takes the rest:
/// free steps, and keys far ahead.
class LabelQueue {
 public:
  static constexpr int bucket_width = 1 << 16;

  /// Equal keys leave oldest first, unless `newest_first` reverses that for those in the heap.
  void reset(bool newest_first);

  void push(std::int64_t key, LabelId label) {
    const std::int64_t bucket = key >> 16;
    if (std::uint64_t(bucket - current_ - 1) >= ring_size - 1) return push_to_heap(key, label);
    const auto slot = std::size_t(bucket) % ring_size;
    ring_[slot].push_back(Entry(key & 0xFFFF) << 32 | label);
    filled_[slot / 64] |= std::uint64_t{1} << slot % 64;
  }

  /// Fills `out` with the next labels: from one bucket if `may_differ`, and otherwise of one key.
  /// Returns how many; 0 when the queue is empty.
  std::size_t pop(std::span<LabelId> out, bool may_differ);
  /// The same, from a bucket whose keys are all below `end`.
  std::size_t pop_below(std::int64_t end, std::span<LabelId> out);

 private:
  using Entry = std::uint64_t;  ///< The low 16 bits of the key, then the label.
  using Ranked = std::pair<std::int64_t, LabelId>;
  static constexpr std::size_t ring_size = 256;
  static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

  void push_to_heap(std::int64_t key, LabelId label);
  Ranked first_in_bucket() const;
  bool is_heap_first() const;
  bool is_heap_due() const { return !heap_.empty() && heap_.front().first >> 16 <= current_; }
  std::int64_t next_bucket() const;
  void open_next_bucket();
  void sort(Vector<Entry>& entries);

  std::array<Vector<Entry>, ring_size> ring_;
  std::array<std::uint64_t, ring_size / 64> filled_{};
  std::int64_t current_ = 0;
  const Entry* next_ = nullptr;  ///< What is left of the current bucket.
  const Entry* end_ = nullptr;
  Vector<Ranked> heap_;
  LabelId flip_ = 0;  ///< Reverses the order of the labels in the heap.
  Vector<Entry> spare_;
};

}  // namespace gridwend::detail
