#include "turns/label_queue.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/assert.hpp"
#include "base/bits.hpp"

namespace gridwend::detail {

void LabelQueue::reset(bool newest_first) {
  ring_[std::size_t(current_) % ring_size].clear();
  for (std::size_t word = 0; word < filled_.size(); ++word) {
    for (const int slot : Bits(std::exchange(filled_[word], 0))) ring_[64 * word + slot].clear();
  }
  heap_.clear();
  current_ = 0;
  next_ = end_ = nullptr;
  flip_ = newest_first ? ~LabelId{0} : 0;
}

void LabelQueue::push_to_heap(std::int64_t key, LabelId label) {
  GW_ASSERT(key >> 16 >= current_);
  heap_.emplace_back(key, label ^ flip_);
  std::push_heap(heap_.begin(), heap_.end(), std::greater<>());
}

LabelQueue::Ranked LabelQueue::first_in_bucket() const {
  return {current_ << 16 | std::int64_t(*next_ >> 32), LabelId(*next_) ^ flip_};
}

bool LabelQueue::is_heap_first() const {
  return !heap_.empty() && (next_ == end_ || heap_.front() < first_in_bucket());
}

std::size_t LabelQueue::pop(std::span<LabelId> out, bool may_differ) {
  if (next_ == end_ && !is_heap_due()) open_next_bucket();
  std::size_t count = 0;
  if (!is_heap_due()) {
    count = std::min<std::size_t>(out.size(), end_ - next_);
    while (!may_differ && count > 1 && next_[count - 1] >> 32 != next_[0] >> 32) count /= 2;
    for (std::size_t i = 0; i < count; ++i) out[i] = LabelId(next_[i]);
    next_ += count;
    return count;
  }
  for (std::int64_t key = 0; count < out.size() && (next_ != end_ || !heap_.empty()); ++count) {
    const bool from_heap = is_heap_first();
    const Ranked first = from_heap ? heap_.front() : first_in_bucket();
    if (count > 0 && first.first != key) break;
    key = first.first;
    out[count] = first.second ^ flip_;
    if (from_heap) {
      std::pop_heap(heap_.begin(), heap_.end(), std::greater<>());
      heap_.pop_back();
    } else {
      ++next_;
    }
  }
  return count;
}

std::size_t LabelQueue::pop_below(std::int64_t end, std::span<LabelId> out) {
  const std::int64_t bucket = next_ != end_ || is_heap_due() ? current_ : next_bucket();
  return bucket < end >> 16 ? pop(out, true) : 0;
}

std::int64_t LabelQueue::next_bucket() const {
  std::int64_t next = heap_.empty() ? never : heap_.front().first >> 16;
  for (std::int64_t from = current_; from < current_ + std::int64_t{ring_size};
       from = (from | 63) + 1) {
    if (const std::uint64_t ahead = filled_[from % ring_size / 64] >> from % 64) {
      next = std::min(next, from + std::countr_zero(ahead));
      break;
    }
  }
  return next;
}

void LabelQueue::open_next_bucket() {
  ring_[std::size_t(current_) % ring_size].clear();
  const std::int64_t next = next_bucket();
  next_ = end_ = nullptr;
  if (next == never) return;

  current_ = next;
  const auto slot = std::size_t(next) % ring_size;
  filled_[slot / 64] &= ~(std::uint64_t{1} << slot % 64);
  sort(ring_[slot]);
  next_ = ring_[slot].data();
  end_ = next_ + ring_[slot].size();
}

/// Entries arrive in order of label, so a stable radix sort need look only at the keys.
void LabelQueue::sort(Vector<Entry>& entries) {
  Entry differing = 0;
  for (const Entry entry : entries) differing |= entry ^ entries.front();
  if (differing >> 32 == 0) return;
  if (entries.size() < 12) return std::sort(entries.begin(), entries.end());

  constexpr int digit_bits = 6;
  constexpr Entry digit_mask = (1 << digit_bits) - 1;
  spare_.resize(entries.size());
  Entry* from = entries.data();
  Entry* to = spare_.data();
  for (int shift = 32 + std::countr_zero(differing >> 32); differing >> shift != 0;
       shift += digit_bits) {
    std::array<std::uint32_t, digit_mask + 1> starts{};
    for (std::size_t i = 0; i < entries.size(); ++i) ++starts[from[i] >> shift & digit_mask];
    std::uint32_t sum = 0;
    for (std::uint32_t& start : starts) sum += std::exchange(start, sum);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      to[starts[from[i] >> shift & digit_mask]++] = from[i];
    }
    std::swap(from, to);
  }
  if (from != entries.data()) std::copy_n(from, entries.size(), entries.data());
}

}  // namespace gridwend::detail
