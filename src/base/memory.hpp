#pragma once

// Containers and pointers whose memory comes from the game's `Allocator`, and the two helpers that
// turn a lack of it into an `out_of_memory` error.

#include <cstdint>
#include <functional>
#include <map>
#include <new>
#include <set>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>

#include "base/compiler.hpp"
#include "gridwend/base/result.hpp"
#include "gridwend/base/storage.hpp"

namespace gridwend::detail {

template <class Key, class Value, class Less = std::less<Key>>
using Map = std::map<Key, Value, Less, StdAllocator<std::pair<const Key, Value>>>;
template <class Key, class Value>
using HashMap = std::unordered_map<Key, Value, std::hash<Key>, std::equal_to<Key>,
                                   StdAllocator<std::pair<const Key, Value>>>;
template <class Key>
using OrderedSet = std::set<Key, std::less<Key>, StdAllocator<Key>>;

/// Gives back an array of `count` values that need no destructor.
template <class T>
struct FreeArray {
  std::size_t count = 0;
  void operator()(T* values) const { StdAllocator<T>().deallocate(values, count); }
};

template <class T>
using Buffer = std::unique_ptr<T[], FreeArray<T>>;

/// Returns an array whose values are initialised only as far as their type demands.
template <class T>
Buffer<T> make_buffer(std::size_t count) {
  static_assert(std::is_trivially_destructible_v<T>);
  Buffer<T> buffer(StdAllocator<T>().allocate(count), {count});
  std::uninitialized_default_construct_n(buffer.get(), count);
  return buffer;
}

template <class T, class... Arguments>
Owned<T> make_owned(Arguments&&... arguments) {
  std::unique_ptr<T, FreeArray<T>> memory(StdAllocator<T>().allocate(1), {1});
  if constexpr (std::is_aggregate_v<T>) {
    new (memory.get()) T{std::forward<Arguments>(arguments)...};
  } else {
    new (memory.get()) T(std::forward<Arguments>(arguments)...);
  }
  return Owned<T>(memory.release());
}

template <class T, class... Arguments>
std::shared_ptr<T> make_counted(Arguments&&... arguments) {
  return std::allocate_shared<T>(StdAllocator<T>(), std::forward<Arguments>(arguments)...);
}

struct FreeZeroed {
  std::size_t bytes = 0;
  void operator()(void* memory) const;
};

/// An array of plain values that start as zero bytes. With the default allocator, its pages cost
/// nothing until they are written.
template <class T>
using Zeroed = std::unique_ptr<T[], FreeZeroed>;

/// Returns null if there is no memory.
void* try_allocate_zeroed(std::size_t count, std::size_t size);

/// These stand in for `malloc`, `realloc` and `free`, for code that does not keep a block's size.
/// They use the C library's heap unless the game has set an allocator.
void* allocate_block(std::size_t bytes);
void* resize_block(void* block, std::size_t bytes);
void free_block(void* block);

/// Throws `std::bad_alloc`, or is fatal in a build without exceptions.
[[noreturn]] void run_out_of_memory();

template <class T>
Zeroed<T> make_zeroed(std::size_t count) {
  static_assert(alignof(T) <= alignof(std::max_align_t));
  void* const memory = try_allocate_zeroed(count, sizeof(T));
  if (memory == nullptr) run_out_of_memory();
  return Zeroed<T>(static_cast<T*>(memory), {count * sizeof(T)});
}

/// Makes the error "there is not enough memory for the floor" from "the floor". It cannot fail.
GW_COLD Error out_of_memory(std::string_view what) noexcept;

/// Returns the `Result` of `work()`, or an `out_of_memory` error if an allocation in it fails. The
/// work must leave its objects usable when it is cut short; see `Rollback`. The wrapper takes no
/// time unless that happens.
template <class Work>
GW_ALWAYS_INLINE auto or_out_of_memory([[maybe_unused]] std::string_view what, Work&& work)
    -> decltype(work()) {
#ifdef __cpp_exceptions
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return out_of_memory(what);
  }
#else
  return work();
#endif
}

/// Returns whether the allocator can give this much now. The memory goes straight back.
bool has_room_for(std::uint64_t bytes);

/// Without exceptions a failed allocation cannot be undone, so a step whose memory depends on input
/// first asks for all that it may take. With exceptions this does nothing, and `or_out_of_memory`
/// reports the allocation that fails.
inline Result<void> check_memory([[maybe_unused]] std::string_view what,
                                 [[maybe_unused]] std::uint64_t bytes) {
#ifndef __cpp_exceptions
  if (!has_room_for(bytes)) return out_of_memory(what);
#endif
  return {};
}

}  // namespace gridwend::detail
