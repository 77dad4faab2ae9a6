#pragma once

// What a game can replace for the whole process: where memory comes from, and what a fatal error
// does. Set both at the start, while no other thread is in the library.

#include <cstddef>

#include "gridwend/base/result.hpp"

namespace gridwend {

/// The source of the library's memory. Each thread that uses the library may call it. The default,
/// with both functions null, is the standard library's heap.
struct Allocator {
  /// Returns memory of that size and alignment, or null if there is none. The size is never 0, and
  /// the alignment is a power of two.
  void* (*allocate)(std::size_t size, std::size_t alignment, void* user) = nullptr;
  /// Gets memory back, with the size and alignment that it was asked for. It never gets null.
  void (*deallocate)(void* memory, std::size_t size, std::size_t alignment, void* user) = nullptr;
  void* user = nullptr;
};

/// Fails while the library holds memory from the allocator that this would replace.
Result<void> set_allocator(const Allocator& allocator);

/// How much of the allocator's memory the library holds. It is 0 when every object has gone.
std::size_t allocated_bytes();

/// Hears of a broken assertion, of `value()` on an error, and of a lack of memory that a call has
/// no way to report. The program is aborted if the handler returns.
using FatalHandler = void (*)(const char* message, void* user);

/// The default handler, which null brings back, prints the message to stderr.
void set_fatal_handler(FatalHandler handler, void* user = nullptr);

}  // namespace gridwend
