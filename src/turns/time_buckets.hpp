#pragma once

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include "base/memory.hpp"
#include "turns/label.hpp"

namespace gridwend::detail {

/// Dial's queue of arrivals: a ring with one bucket for each move cost.
class TimeBuckets {
 public:
  /// A list that a hot loop can add to with no call, by writing at `end` while that is not `room`.
  struct List {
    void push(Arrival arrival) {
      if (end == room) grow();
      *end++ = arrival;
    }
    GW_NOINLINE void grow() {
      const std::size_t size = storage.size();
      storage.resize(2 * size + 16);
      end = storage.data() + size;
      room = storage.data() + storage.size();
    }

    Arrival* end = nullptr;
    Arrival* room = nullptr;
    Vector<Arrival> storage;
  };

  /// No arrival will be more than `longest_step` ahead.
  void reset(int longest_step) {
    for (; now_ <= latest_; ++now_) clear_first();
    const std::size_t size = std::bit_ceil(unsigned(longest_step) + 1);
    if (2 * size != ring_.size()) {
      ring_.clear();  // If an allocation fails, the next call comes here again.
      lists_.resize(std::max(lists_.size(), size));
      ring_.resize(2 * size);
      for (std::size_t i = 0; i < size; ++i) ring_[i] = ring_[size + i] = &lists_[i];
    }
    longest_step_ = longest_step;
    now_ = 0;
    latest_ = longest_step;
    taken_ = 0;
  }

  std::int64_t now() const { return now_; }
  /// The lists from `now` on, by how far ahead they are.
  List* const* ahead() const { return &ring_[std::size_t(now_) & (ring_.size() / 2 - 1)]; }

  /// The earliest arrivals, which last until one is added; none if there are no more.
  std::span<const Arrival> take() {
    for (;; clear_first(), ++now_, taken_ = 0) {
      List& first = **ahead();
      const std::span<const Arrival> all(first.storage.data(), first.end);
      if (taken_ < all.size()) {
        latest_ = now_ + longest_step_;
        return all.subspan(std::exchange(taken_, all.size()));
      }
      if (now_ == latest_) return {};
    }
  }

 private:
  void clear_first() { (*ahead())->end = (*ahead())->storage.data(); }

  Vector<List> lists_;
  Vector<List*> ring_;  ///< It goes round the lists twice, so that looking ahead never wraps.
  int longest_step_ = 0;
  std::int64_t now_ = 0;
  std::int64_t latest_ = -1;  ///< No list beyond it holds anything.
  std::size_t taken_ = 0;  ///< How many have left the bucket of `now_`; free steps still add to it.
};

}  // namespace gridwend::detail
