#include "base/hash.hpp"

#define XXH_INLINE_ALL
#define XXH_NO_XXH3
#include <xxhash.h>

namespace gridwend::detail {

std::uint64_t hashed_bytes(std::uint64_t seed, std::span<const std::byte> bytes) {
  return XXH64(bytes.data(), bytes.size(), seed);
}

}  // namespace gridwend::detail
