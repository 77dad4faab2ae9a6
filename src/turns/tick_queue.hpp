#pragma once

#include <bit>
#include <span>
#include <utility>
#include <vector>

#include "turns/label_queue.hpp"

namespace gridwend::detail {

/// A label that is yet to be made. Its tick gives it its clock.
struct Arrival {
  std::uint32_t node;
  LabelId parent;  ///< `no_label` if the full rules have made the label; `node` is then its id.
  std::int64_t extra_cost;
};

/// Arrivals by move cost, in a ring of lists.
class TickQueue {
 public:
  /// No arrival will be more than `longest_step` ahead.
  void reset(int longest_step) {
    for (; now_ <= latest_; ++now_) list(now_).clear();
    mask_ = std::bit_ceil(unsigned(longest_step) + 1) - 1;
    ring_.resize(std::max(ring_.size(), mask_ + 1));
    longest_step_ = longest_step;
    now_ = 0;
    latest_ = longest_step;
    taken_ = 0;
  }

  std::int64_t now() const { return now_; }
  std::vector<Arrival>& list(std::int64_t move_cost) {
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
  std::vector<std::vector<Arrival>> ring_;
  std::size_t mask_ = 0;
  int longest_step_ = 0;
  std::int64_t now_ = 0;
  std::int64_t latest_ = -1;  ///< No list beyond it holds anything.
  std::size_t taken_ = 0;     ///< From the list of `now_`, to which free steps still add.
};

}  // namespace gridwend::detail
