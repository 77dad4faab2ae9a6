#pragma once

#include "crowd/roster.hpp"

// The swap rule of Okumura, "Improving LaCAM for Scalable Eventually Optimal Multi-Agent
// Pathfinding" (IJCAI 2023), with idle agents and obstacles added. Both agents cover one cell.

namespace gridwend::detail {

/// Whether pushing `other` on from `ahead`, with `pusher` at `behind`, would only trap it: the
/// corridor gives it nowhere to step aside before it ends, or before the pusher stops in its way.
bool pushing_traps(const Roster& roster, const Member& pusher, const Member& other, Spot behind,
                   Spot ahead);

/// Whether going on from `behind` through `ahead` leads to a place where two can pass.
bool leads_to_fork(const Roster& roster, const Member& walker, Spot behind, Spot ahead);

}  // namespace gridwend::detail
