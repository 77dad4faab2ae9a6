#pragma once

#include <compare>
#include <cstdint>

namespace gridwend {

/// A handle to something that can be removed. Removal advances the slot's generation, so old
/// copies get `stale_id` even after the slot is used again. `{}` is null.
template <class Tag>
struct Id {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;

  explicit operator bool() const { return generation != 0; }
  auto operator<=>(const Id&) const = default;
};

}  // namespace gridwend
