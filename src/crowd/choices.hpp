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

/// The first of several moves that take a member across the front of `passer` and out of its way,
/// where one of them is big; `no_spot` if one move will do, or none will.
Spot sidestep(const Roster& roster, const Member& member, const Member& passer);

/// The moves that lead back from `partner`, which is to follow.
Choices retreat_choices(const Roster& roster, const Member& member, const Member& partner);

}  // namespace gridwend::detail
