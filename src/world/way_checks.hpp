#pragma once

#include "world/atlas.hpp"

namespace gridwend::detail {

/// A new way must end on loaded land. One from a save may have seen that unloaded since.
enum class Ends : bool { loaded, pinned };

Result<void> check_way(const Way& way, const Atlas& atlas, Ends ends = Ends::loaded);
Result<void> check_lift(const Lift& lift, const Atlas& atlas, Ends ends = Ends::loaded);

/// Fails unless the calls of a world could have made these ways and lifts on its floors.
Result<void> check_ways(const Slots<Way, Way>& ways, const Slots<Lift, Lift>& lifts,
                        const Atlas& atlas);

/// Returns the lift of two stops that a way of the kind `lift` stands for.
Lift lift_of(const Way& way);

/// Returns a lift's way between two of its stops, of which `from` is listed first.
Way ride_of(const Lift& lift, LiftId id, Cell from, Cell to);

}  // namespace gridwend::detail
