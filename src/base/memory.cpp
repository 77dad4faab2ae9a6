#include "base/memory.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>

#include "base/errors.hpp"
#include "gridwend/base/hooks.hpp"

namespace gridwend {
namespace {

constinit Allocator game_allocator;
constinit std::atomic<std::size_t> bytes_held = 0;

constexpr std::size_t most_bytes = PTRDIFF_MAX;
constexpr std::size_t plain_alignment = __STDCPP_DEFAULT_NEW_ALIGNMENT__;

/// Comes before each block of `allocate_block`.
struct alignas(plain_alignment) BlockHeader {
  std::size_t bytes;
  bool is_games;  ///< A block may have been made before the game set its allocator.
};

void* count_as_held(void* memory, std::size_t bytes) {
  if (memory != nullptr) bytes_held.fetch_add(bytes, std::memory_order_relaxed);
  return memory;
}

void* try_allocate(std::size_t bytes, std::size_t alignment) {
  bytes = std::max<std::size_t>(bytes, 1);
  if (game_allocator.allocate != nullptr)
    return count_as_held(game_allocator.allocate(bytes, alignment, game_allocator.user), bytes);
  return count_as_held(alignment <= plain_alignment
                           ? ::operator new(bytes, std::nothrow)
                           : ::operator new (bytes, std::align_val_t{alignment}, std::nothrow),
                       bytes);
}

}  // namespace

Result<void> set_allocator(const Allocator& allocator) {
  if ((allocator.allocate == nullptr) != (allocator.deallocate == nullptr))
    return Error{ErrorCode::invalid_argument, "an allocator needs both allocate and deallocate"};
  if (const std::size_t held = allocated_bytes(); held != 0) {
    return detail::fail(ErrorCode::invalid_argument, "the allocator cannot be replaced while ",
                        held, " bytes of its memory are in use; destroy every object first");
  }
  game_allocator = allocator;
  return {};
}

std::size_t allocated_bytes() { return bytes_held.load(std::memory_order_relaxed); }

namespace detail {

void* allocate(std::size_t count, std::size_t size, std::size_t alignment) {
  void* const memory = count <= most_bytes / size ? try_allocate(count * size, alignment) : nullptr;
  if (memory == nullptr) run_out_of_memory();
  return memory;
}

void deallocate(void* memory, std::size_t bytes, std::size_t alignment) noexcept {
  bytes = std::max<std::size_t>(bytes, 1);
  bytes_held.fetch_sub(bytes, std::memory_order_relaxed);
  if (game_allocator.deallocate != nullptr) {
    game_allocator.deallocate(memory, bytes, alignment, game_allocator.user);
  } else if (alignment <= plain_alignment) {
    ::operator delete(memory);
  } else {
    ::operator delete (memory, std::align_val_t{alignment});
  }
}

void* try_allocate_zeroed(std::size_t count, std::size_t size) {
  if (count > most_bytes / size) return nullptr;
  const std::size_t bytes = std::max<std::size_t>(count * size, 1);
  if (game_allocator.allocate == nullptr) return count_as_held(std::calloc(bytes, 1), bytes);
  void* const memory = try_allocate(bytes, alignof(std::max_align_t));
  return memory != nullptr ? std::memset(memory, 0, bytes) : nullptr;
}

void FreeZeroed::operator()(void* memory) const {
  if (game_allocator.allocate != nullptr)
    return deallocate(memory, bytes, alignof(std::max_align_t));
  bytes_held.fetch_sub(std::max<std::size_t>(bytes, 1), std::memory_order_relaxed);
  std::free(memory);
}

void* allocate_block(std::size_t bytes) {
  if (bytes > most_bytes - sizeof(BlockHeader)) return nullptr;
  const std::size_t total = sizeof(BlockHeader) + bytes;
  const bool is_games = game_allocator.allocate != nullptr;
  void* const memory = is_games ? try_allocate(total, alignof(BlockHeader)) : std::malloc(total);
  return memory != nullptr ? new (memory) BlockHeader{bytes, is_games} + 1 : nullptr;
}

void* resize_block(void* block, std::size_t bytes) {
  void* const resized = allocate_block(bytes);
  if (resized == nullptr || block == nullptr) return resized;
  std::memcpy(resized, block, std::min(bytes, static_cast<BlockHeader*>(block)[-1].bytes));
  free_block(block);
  return resized;
}

void free_block(void* block) {
  if (block == nullptr) return;
  BlockHeader* const header = static_cast<BlockHeader*>(block) - 1;
  if (!header->is_games) return std::free(header);
  deallocate(header, sizeof(BlockHeader) + header->bytes, alignof(BlockHeader));
}

bool has_room_for(std::uint64_t bytes) {
  if (bytes == 0) return true;
  if (bytes > most_bytes) return false;
  // The pointer is volatile since a compiler may otherwise drop the pair of calls.
  void* const volatile memory = try_allocate(std::size_t(bytes), 1);
  if (memory == nullptr) return false;
  deallocate(memory, std::size_t(bytes), 1);
  return true;
}

void run_out_of_memory() {
#ifdef __cpp_exceptions
  throw std::bad_alloc();
#else
  stop("there is not enough memory");
#endif
}

Error out_of_memory(std::string_view what) noexcept {
  Error error{ErrorCode::out_of_memory, "no memory"};  // Every string has room for this in itself.
#ifdef __cpp_exceptions
  try {
    error.message = concat("there is not enough memory for ", what);
  } catch (const std::bad_alloc&) {
    return error;
  }
#else
  if (has_room_for(4 * what.size() + 256))
    error.message = concat("there is not enough memory for ", what);
#endif
  return error;
}

}  // namespace detail
}  // namespace gridwend
