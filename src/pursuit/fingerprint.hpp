#pragma once

#include <cstdint>

#include "base/memory.hpp"
#include "world/atlas.hpp"

namespace gridwend::detail::chasing {

/// The ways and lifts of a world, in an order that does not depend on when they were added.
struct Inventory {
  explicit Inventory(const Atlas& atlas);

  Vector<WayId> ways;
  Vector<LiftId> lifts;
};

/// A hash of the grid, the floors and the ways, but not of which hatches and grates are open.
std::uint64_t fingerprint(const Atlas& atlas, const Inventory& inventory);

}  // namespace gridwend::detail::chasing
