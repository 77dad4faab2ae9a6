#pragma once

#include <algorithm>

#include "base/memory.hpp"

namespace gridwend::detail {

/// Hands out uninitialised objects that never move, and keeps returned ones for reuse. It grows by
/// an eighth at a time, but by at least `Least` objects and at most 32, so little memory lies idle.
template <class T, std::size_t Least = 1>
class Pool {
 public:
  /// Makes the pool grow by half instead, so that a demand that rises and falls soon stops
  /// allocating.
  void grow_boldly() { grows_by_half_ = true; }

  T* take() {
    if (spare_.empty()) grow();
    T* object = spare_.back();
    spare_.pop_back();
    return object;
  }

  void give_back(T* object) { spare_.push_back(object); }

  std::size_t bytes() const {
    return capacity_ * sizeof(T) + (spare_.capacity() + chunks_.capacity()) * sizeof(T*);
  }

 private:
  void grow() {
    const std::size_t count =
        grows_by_half_ ? capacity_ / 2 + 32 : std::clamp<std::size_t>(capacity_ / 8, Least, 32);
    // With room for every object on the list, giving one back never allocates.
    if (spare_.capacity() < capacity_ + count) spare_.reserve(2 * (capacity_ + count));
    T* chunk = chunks_.emplace_back(make_buffer<T>(count)).get();
    capacity_ += count;
    for (std::size_t i = count; i-- > 0;) spare_.push_back(chunk + i);
  }

  Vector<Buffer<T>> chunks_;
  Vector<T*> spare_;
  std::size_t capacity_ = 0;
  bool grows_by_half_ = false;
};

}  // namespace gridwend::detail
