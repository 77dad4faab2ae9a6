#pragma once

#include <cstdint>
#include <vector>

#include "world/spot.hpp"

namespace gridwend::detail {

/// The cells of a block whose moves or costs may have changed: those in both masks.
struct Change {
  BlockId block = 0;
  std::uint16_t columns = 0;
  std::uint16_t rows = 0;

  bool covers(int index) const {
    return (columns >> column_of(index) & rows >> row_of(index) & 1) != 0;
  }
};

/// The latest changes to a mover's moves, for what is derived from them to catch up with.
class EditLog {
 public:
  static constexpr std::size_t capacity = 8192;

  /// Grows with every change.
  std::uint64_t revision() const { return revision_; }

  /// The revision after the last change that may have made some route cheaper.
  std::uint64_t last_eased() const { return last_eased_; }

  void record(Change change, bool eases) {
    if (eases) last_eased_ = revision_ + 1;
    if (ring_.size() < capacity) ring_.resize(std::min<std::size_t>(capacity, revision_ + 1));
    ring_[revision_++ % capacity] = change;
  }

  /// Records a change that the log cannot describe.
  void forget() {
    record({}, true);
    oldest_ = revision_;
  }

  /// Whether the log still has every change made since `revision`.
  bool reaches_back_to(std::uint64_t revision) const {
    return revision >= oldest_ && revision_ - revision <= capacity;
  }

  /// The change that ended `revision`.
  const Change& after(std::uint64_t revision) const { return ring_[revision % capacity]; }

 private:
  std::vector<Change> ring_;
  std::uint64_t revision_ = 0;
  std::uint64_t oldest_ = 0;
  std::uint64_t last_eased_ = 0;
};

}  // namespace gridwend::detail
