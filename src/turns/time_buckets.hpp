#pragma once

#include <bit>
#include <span>
#include <utility>

#include "base/assert.hpp"
#include "base/memory.hpp"
#include "turns/label_queue.hpp"

namespace gridwend::detail {

/// A label that is yet to be made. Its bucket gives it its clock.
struct Arrival {
  std::uint32_t node;
  LabelId parent;  ///< `no_label` if the full rules have made the label; `node` is then its id.
  std::int64_t extra_cost;
};

/// Dial's queue of arrivals: a ring with one bucket for each move cost.
class TimeBuckets {
 public:
  /// No arrival will be more than `longest_step` ahead.
  void reset(int longest_step) {
    for (; now_ <= latest_; ++now_) list(now_).clear();
    const std::size_t size = std::bit_ceil(unsigned(longest_step) + 1);
    ring_.resize(std::max(ring_.size(), size));
    mask_ = size - 1;
    longest_step_ = longest_step;
    now_ = 0;
    latest_ = longest_step;
    taken_ = 0;
  }

  std::int64_t now() const { return now_; }
  Vector<Arrival>& list(std::int64_t move_cost) {
    GW_ASSERT(move_cost >= now_ && move_cost - now_ <= longest_step_);
    return ring_[std::size_t(move_cost) & mask_];
  }

  /// The earliest arrivals, which last until one is added; none if there are no more.
  std::span<const Arrival> take() {
    for (; taken_ == list(now_).size(); ++now_, taken_ = 0) {
      if (now_ == latest_) return {};
      list(now_).clear();
    }
    latest_ = now_ + longest_step_;
    return std::span(list(now_)).subspan(std::exchange(taken_, list(now_).size()));
  }

 private:
  Vector<Vector<Arrival>> ring_;
  std::size_t mask_ = 0;
  int longest_step_ = 0;
  std::int64_t now_ = 0;
  std::int64_t latest_ = -1;  ///< No list beyond it holds anything.
  std::size_t taken_ = 0;  ///< How many have left the bucket of `now_`; free steps still add to it.
};

}  // namespace gridwend::detail
