#pragma once

#include <cstdint>
#include <limits>

namespace gridwend {

/// A cost is step length times entry cost, summed along a route. It is signed because goals may
/// start below zero.
using Cost = std::int32_t;

/// The greatest sum. A route that would cost more is an `overflow` error.
inline constexpr Cost highest_cost = (std::numeric_limits<Cost>::max)() - 1;

/// As a limit on cost, this means that there is none.
inline constexpr Cost unlimited = highest_cost + 1;

/// In an array of costs, this marks a cell that has no route.
inline constexpr Cost no_way = highest_cost + 1;

/// An amount of searching, for budgets. It is the same on every machine: 256 for a block of 16x16
/// cells that is solved once.
using Work = std::int64_t;
inline constexpr Work no_budget = (std::numeric_limits<Work>::max)();

/// No cell costs more than this to enter. An entry cost of 0 blocks the cell.
inline constexpr int max_entry_cost = 65'535;

/// In a mover's `tiles`, and as a price or a reserve of a turn, this means that the cell cannot be
/// entered.
inline constexpr int forbidden = -1;

}  // namespace gridwend
