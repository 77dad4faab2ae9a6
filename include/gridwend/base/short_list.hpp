#pragma once

#include <array>
#include <cstddef>

#include "gridwend/base/result.hpp"

namespace gridwend {

/// Holds up to `Capacity` values in place, for results that must not allocate.
template <class T, std::size_t Capacity>
class ShortList {
 public:
  void push_back(const T& value) {
#ifndef NDEBUG
    if (full()) detail::stop("push_back was called on a ShortList that is full");
#endif
    values_[size_++] = value;
  }

  void clear() { size_ = 0; }

  static constexpr std::size_t capacity() { return Capacity; }
  bool full() const { return size_ == Capacity; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const T& operator[](std::size_t index) const { return values_[index]; }
  const T* begin() const { return values_.data(); }
  const T* end() const { return values_.data() + size_; }

 private:
  std::array<T, Capacity> values_{};
  std::size_t size_ = 0;
};

}  // namespace gridwend
