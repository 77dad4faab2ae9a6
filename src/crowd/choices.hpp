#pragma once

#include "crowd/roster.hpp"

namespace gridwend::detail {

/// Where an agent may move, best first. Only a cell with many ways has more than this holds.
using Choices = ShortList<Spot, 10>;

/// The moves other than `tried` that bring a member nearer its goal; or, if it has arrived, those
/// that keep it so.
Choices onward_choices(const Roster& roster, const Member& member, Spot tried);

/// Every move that a member can come back from or gains by, in order to let `passer` through its
/// cell. `shunned` comes last.
Choices yielding_choices(const Roster& roster, const Member& member, const Member& passer,
                         Spot shunned);

/// The moves that lead back from `partner`, which is to follow.
Choices retreat_choices(const Roster& roster, const Member& member, const Member& partner);

}  // namespace gridwend::detail
