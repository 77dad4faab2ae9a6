#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

// These hashes are part of the save format, so they must stay as they are.

namespace gridwend::detail {

/// Mixes numbers or enumerators into a hash, each by the finaliser of SplitMix64.
template <class... Parts>
constexpr std::uint64_t hashed(std::uint64_t hash, Parts... parts) {
  const auto mix = [&hash](std::uint64_t part) {
    hash = (hash + 0x9E3779B97F4A7C15) ^ part;
    hash = (hash ^ hash >> 30) * 0xBF58476D1CE4E5B9;
    hash = (hash ^ hash >> 27) * 0x94D049BB133111EB;
    hash ^= hash >> 31;
  };
  (mix(std::uint64_t(parts)), ...);
  return hash;
}

/// Returns the XXH64 of the bytes.
std::uint64_t hashed_bytes(std::uint64_t seed, std::span<const std::byte> bytes);

}  // namespace gridwend::detail
