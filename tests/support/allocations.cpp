#include "tests/support/allocations.hpp"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "gridwend/base/hooks.hpp"

namespace {
thread_local std::size_t count = 0;
thread_local std::size_t failing = 0;
thread_local std::size_t last_failing = 0;

void* try_allocate(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
  if (++count >= failing && count <= last_failing) return nullptr;
#ifdef _WIN32
  return _aligned_malloc(size, alignment);
#else
  void* memory = nullptr;
  return posix_memalign(&memory, alignment, size) == 0 ? memory : nullptr;
#endif
}

void release(void* memory) {
#ifdef _WIN32
  _aligned_free(memory);
#else
  std::free(memory);
#endif
}

void* or_throw(void* memory) { return memory != nullptr ? memory : throw std::bad_alloc(); }

void throw_if_failed(const char* message, void*) {
  if (std::string_view(message).find("memory") != std::string_view::npos) throw std::bad_alloc();
  std::fprintf(stderr, "gridwend: %s\n", message);
}
}  // namespace

std::size_t gridwend::test::allocation_count() { return count; }

void gridwend::test::fail_allocation(std::size_t number, Shortage shortage) {
  failing = number;
  last_failing = number != 0 && shortage == Shortage::lasting ? SIZE_MAX : number;
  set_fatal_handler(number != 0 ? throw_if_failed : nullptr);
}

// Every scalar form is replaced, since a sanitizer's own forms do not forward to these.
void* operator new(std::size_t size) { return or_throw(try_allocate(size)); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return try_allocate(size); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return or_throw(try_allocate(size, std::size_t(alignment)));
}
void* operator new(std::size_t size, std::align_val_t alignment, const std::nothrow_t&) noexcept {
  return try_allocate(size, std::size_t(alignment));
}
void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t) noexcept { release(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { release(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { release(memory); }
