#pragma once

#include "base/errors.hpp"
#include "base/memory.hpp"

namespace gridwend::detail {

/// Asks the system for large pages. Faulting a large layer in by small ones takes about as long as
/// decoding it.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// An array whose size a file asks for, so a lack of memory is an error.
template <class T>
Result<Zeroed<T>> zeroed(std::size_t count) {
  void* const memory = try_allocate_zeroed(count, sizeof(T));
  if (memory == nullptr) return out_of_memory("the map's cells");
  prefer_huge_pages(memory, count * sizeof(T));
  return Zeroed<T>(static_cast<T*>(memory), {count * sizeof(T)});
}

}  // namespace gridwend::detail
