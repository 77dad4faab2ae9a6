#pragma once

// The types in which public classes hold memory from the `Allocator`. They are not for users.

#include <cstddef>
#include <memory>
#include <vector>

namespace gridwend::detail {

/// Returns room for `count` values of `size` bytes. A failure throws `std::bad_alloc`, or is fatal
/// in a build without exceptions.
void* allocate(std::size_t count, std::size_t size, std::size_t alignment);
void deallocate(void* memory, std::size_t bytes, std::size_t alignment) noexcept;

/// Lets a standard container use the `Allocator`.
template <class T>
struct StdAllocator {
  using value_type = T;

  StdAllocator() = default;
  template <class Other>
  StdAllocator(const StdAllocator<Other>&) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(detail::allocate(count, sizeof(T[1]), alignof(T)));
  }
  void deallocate(T* values, std::size_t count) noexcept {
    detail::deallocate(values, count * sizeof(T[1]), alignof(T));
  }

  friend bool operator==(const StdAllocator&, const StdAllocator&) { return true; }
};

template <class T>
using Vector = std::vector<T, StdAllocator<T>>;

struct Delete {
  template <class T>
  void operator()(T* object) const {
    std::destroy_at(object);
    deallocate(object, sizeof(T), alignof(T));
  }
};

/// A `std::unique_ptr` that `make_owned` fills.
template <class T>
using Owned = std::unique_ptr<T, Delete>;

}  // namespace gridwend::detail
