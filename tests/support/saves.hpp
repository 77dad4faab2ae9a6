#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "base/hash.hpp"
#include "tests/support/random.hpp"

namespace gridwend::test {

using Bytes = std::vector<std::uint8_t>;

/// Gives altered bytes the right checksum, as a forger would.
inline Bytes resealed(Bytes save) {
  constexpr std::size_t checksum_size = 8;
  if (save.size() < checksum_size) return save;
  const std::size_t checked = save.size() - checksum_size;
  const std::uint64_t checksum =
      detail::hashed_bytes(0, std::as_bytes(std::span(save).first(checked)));
  std::memcpy(&save[checked], &checksum, checksum_size);
  return save;
}

/// Changes a few bytes after the header, and reseals the save.
inline Bytes forged(Bytes save, Random& random) {
  constexpr std::size_t header_size = 16;
  for (int count = random.pick({1, 1, 1, 2, 4}); count > 0; --count) {
    std::uint8_t& byte = save[header_size + random.below(save.size() - header_size - 8)];
    const int flipped = byte ^ 1 << random.below(8);
    byte = std::uint8_t(random.pick({0, 0xFF, 0x7F, byte + 1, byte - 1, flipped, flipped}));
  }
  return resealed(std::move(save));
}

}  // namespace gridwend::test
