// The packaged library has a C++ runtime to itself, so it can send that runtime's memory, such as
// strings and lists of results, to the game's allocator too. The game never sees these operators.
// Every form is here, since on macOS the runtime's own would be exported and merged with the
// game's.

#include "base/memory.hpp"

namespace {

using gridwend::detail::allocate_block;
using gridwend::detail::free_block;
using Alignment = std::align_val_t;
using NoThrow = const std::nothrow_t&;

/// The block's own address is kept just before the memory.
void* allocate_aligned(std::size_t size, Alignment alignment) {
  std::size_t room = size + std::size_t(alignment);
  void* const block = room > size ? allocate_block(sizeof(void*) + room) : nullptr;
  if (block == nullptr) return nullptr;
  void* memory = static_cast<void**>(block) + 1;
  std::align(std::size_t(alignment), size, memory, room);
  static_cast<void**>(memory)[-1] = block;
  return memory;
}

void free_aligned(void* memory) {
  if (memory != nullptr) free_block(static_cast<void**>(memory)[-1]);
}

void* or_throw(void* memory) {
  if (memory == nullptr) gridwend::detail::run_out_of_memory();
  return memory;
}

}  // namespace

// clang-format off
#define GW_REPLACE(NEW, DELETE)                                                                   \
  void* operator NEW(std::size_t size) { return or_throw(allocate_block(size)); }                 \
  void* operator NEW(std::size_t size, NoThrow) noexcept { return allocate_block(size); }         \
  void* operator NEW(std::size_t size, Alignment to) {                                            \
    return or_throw(allocate_aligned(size, to));                                                  \
  }                                                                                               \
  void* operator NEW(std::size_t size, Alignment to, NoThrow) noexcept {                          \
    return allocate_aligned(size, to);                                                            \
  }                                                                                               \
  void operator DELETE(void* memory) noexcept { free_block(memory); }                             \
  void operator DELETE(void* memory, std::size_t) noexcept { free_block(memory); }                \
  void operator DELETE(void* memory, Alignment) noexcept { free_aligned(memory); }                \
  void operator DELETE(void* memory, std::size_t, Alignment) noexcept { free_aligned(memory); }

GW_REPLACE(new, delete)
GW_REPLACE(new[], delete[])
// clang-format on
