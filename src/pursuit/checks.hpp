#pragma once

#include "gridwend/pursuit/pursuit.hpp"
#include "pursuit/fingerprint.hpp"

namespace gridwend::detail::chasing {

Result<void> check_options(const PursuitOptions& options);
Result<void> check_stop(const Lift& lift, int floor);
/// Fails if a way has a mouth on which no mover can stand.

Result<void> check_mouths(const World& world);
Result<void> check_hunter(const World& world, const Hunter& hunter);
/// The mover is live.
Result<void> check_vent(const World& world, WayId vent, MoverId mover);
/// Checks every count and index of a save against the world.
Result<void> check_save(const World& world, const Inventory& inventory, const PursuitState& saved);

}  // namespace gridwend::detail::chasing
