#include "io/zeroed.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gridwend::detail {

void* allocate_zeroed(std::size_t count, std::size_t size) {
  void* const memory = std::calloc(count, size);
#ifdef __linux__
  // Faulting a large layer in by small pages takes about as long as decoding it.
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  void* aligned = memory;
  std::size_t bytes = count * size;
  if (memory != nullptr && std::align(huge_page, huge_page, aligned, bytes) != nullptr)
    madvise(aligned, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
  return memory;
}

}  // namespace gridwend::detail
