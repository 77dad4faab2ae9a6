#pragma once

// Python counts costs in steps. `unit` is the cost of one.

#include <optional>
#include <span>

#include "gridwend/world/cost.hpp"

namespace gridwend::python {

inline std::optional<double> in_steps(std::optional<Cost> cost, Cost unit) {
  return cost ? std::optional(double(*cost) / unit) : std::nullopt;
}

/// The second half of the memory of `steps`, which spares a floor's costs an array of their own.
std::span<Cost> room_for_costs(std::span<double> steps);

/// Fills `steps` from the costs in that room. `no_way` becomes infinity.
void widen_to_steps(std::span<double> steps, Cost unit);

/// The greatest cost that is at most so many steps; `unlimited` for none.
Cost cost_limit(std::optional<double> steps, Cost unit);

/// The least cost that is at least so many steps.
inline Cost cost_floor(double steps, Cost unit) { return -cost_limit(-steps, unit); }

/// The cost that is nearest to so many steps.
Cost nearest_cost(double steps, Cost unit);

/// Does the same for many, of which infinity becomes `no_way`.
void nearest_costs(std::span<const double> steps, Cost unit, std::span<Cost> costs);

}  // namespace gridwend::python
