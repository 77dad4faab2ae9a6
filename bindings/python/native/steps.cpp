#include "steps.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "refusal.hpp"

namespace gridwend::python {
namespace {

Cost clamped_cost(double whole) {
  if (std::isnan(whole)) refuse({ErrorCode::invalid_argument, "a number of steps is NaN"});
  return Cost(std::clamp<double>(whole, -highest_cost, unlimited));
}

}  // namespace

std::span<Cost> room_for_costs(std::span<double> steps) {
  static_assert(sizeof(double) == 2 * sizeof(Cost));
  return {reinterpret_cast<Cost*>(steps.data()) + steps.size(), steps.size()};
}

void widen_to_steps(std::span<double> steps, Cost unit) {
  const std::span<const Cost> costs = room_for_costs(steps);
  Cost taken[1024];  // Out of the way of the steps that will overwrite them.
  for (std::size_t first = 0; first < costs.size(); first += std::size(taken)) {
    const std::size_t count = std::min(std::size(taken), costs.size() - first);
    std::memcpy(taken, &costs[first], count * sizeof(Cost));
    for (std::size_t i = 0; i < count; ++i) {
      const double quotient = double(taken[i]) / unit;
      steps[first + i] = taken[i] == no_way ? HUGE_VAL : quotient;
    }
  }
}

Cost cost_limit(std::optional<double> steps, Cost unit) {
  // The margin lets a cost that was read in steps come back as itself.
  return steps ? clamped_cost(std::floor(*steps * unit + 1e-6)) : unlimited;
}

Cost nearest_cost(double steps, Cost unit) { return clamped_cost(std::round(steps * unit)); }

void nearest_costs(std::span<const double> steps, Cost unit, std::span<Cost> costs) {
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const double exact = steps[i] * unit;
    // `std::round` is a call on the baseline CPU, and far slower than this.
    costs[i] = std::abs(exact) < highest_cost ? Cost(exact + std::copysign(0.5, exact))
               : steps[i] == HUGE_VAL         ? no_way
                                              : std::min(clamped_cost(exact), highest_cost);
  }
}

}  // namespace gridwend::python
