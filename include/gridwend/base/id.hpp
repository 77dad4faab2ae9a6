#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace gridwend {

/// A handle to something that can be removed. Removal advances the slot's generation, so old
/// copies get `stale_id` even after the slot is used again. `{}` is null.
///
/// An id depends only on what its owner has been given, so a replay, a copy and a loaded save all
/// give the same ones. An owner that holds other things nearly always refuses it.
///
/// Every owner of ids follows one rule. `contains(id)` says whether an id is live. Given one that
/// is not, a call that returns a `Result` fails with `stale_id`, and any other call answers as it
/// would for something that is not there: with an empty value, `Fit::no` or 0.
template <class Tag>
struct Id {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;

  explicit operator bool() const { return generation != 0; }
  auto operator<=>(const Id&) const = default;
};

}  // namespace gridwend

template <class Tag>
struct std::hash<gridwend::Id<Tag>> {
  std::size_t operator()(gridwend::Id<Tag> id) const noexcept {
    return hash<std::uint64_t>()(std::uint64_t{id.generation} << 32 | id.slot);
  }
};
