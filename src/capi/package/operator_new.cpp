// The packaged library has a C++ runtime to itself, so it can send that runtime's memory, such as
// strings and lists of results, to the game's allocator too. The game never sees these operators.
// The runtime's array forms call them.

#include "base/memory.hpp"

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  return gridwend::detail::allocate_block(size);
}

void* operator new(std::size_t size) {
  void* const memory = gridwend::detail::allocate_block(size);
  if (memory == nullptr) gridwend::detail::run_out_of_memory();
  return memory;
}

void operator delete(void* memory) noexcept { gridwend::detail::free_block(memory); }
void operator delete(void* memory, std::size_t) noexcept { gridwend::detail::free_block(memory); }
