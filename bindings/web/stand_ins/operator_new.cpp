// The library learns that memory has run out from `new (std::nothrow)`. Without exceptions, that of
// Emscripten's libc++ would stop the module instead.
#include <cstdlib>
#include <new>

void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return std::malloc(size); }

void* operator new(std::size_t size, std::align_val_t alignment, const std::nothrow_t&) noexcept {
  void* memory = nullptr;
  return posix_memalign(&memory, std::size_t(alignment), size) == 0 ? memory : nullptr;
}
