#pragma once

#include <array>
#include <span>

#include "base/memory.hpp"

namespace gridwend::detail {

/// A growing list that allocates only once it holds more than `Inline` values. A const call has no
/// scratch of its own, so it keeps its usually short lists in these, on the stack.
template <class T, std::size_t Inline>
class SmallVector {
 public:
  std::size_t size() const { return size_; }
  std::span<const T> all() const { return {size_ <= Inline ? few_.data() : many_.data(), size_}; }

  void push_back(T value) {
    if (size_ == Inline) many_.assign(few_.begin(), few_.end());
    size_ < Inline ? void(few_[size_] = value) : many_.push_back(value);
    ++size_;
  }
  void clear() { size_ = 0; }

 private:
  std::array<T, Inline> few_;
  Vector<T> many_;
  std::size_t size_ = 0;
};

}  // namespace gridwend::detail
