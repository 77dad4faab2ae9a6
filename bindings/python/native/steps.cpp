#include "steps.hpp"

#include <algorithm>
#include <cmath>

#include "refusal.hpp"

namespace gridwend::python {
namespace {

Cost clamped_cost(double whole) {
  if (std::isnan(whole)) refuse({ErrorCode::invalid_argument, "a number of steps is NaN"});
  return Cost(std::clamp<double>(whole, -max_cost, unlimited));
}

}  // namespace

void in_steps(std::span<const Cost> costs, Cost unit, double* steps) {
  for (const Cost cost : costs) {
    const double quotient = double(cost) / unit;
    *steps++ = cost == no_way ? HUGE_VAL : quotient;
  }
}

Cost cost_limit(std::optional<double> steps, Cost unit) {
  // The margin lets a cost that was read in steps come back as itself.
  return steps ? clamped_cost(std::floor(*steps * unit + 1e-6)) : unlimited;
}

Cost nearest_cost(double steps, Cost unit) { return clamped_cost(std::round(steps * unit)); }

}  // namespace gridwend::python
