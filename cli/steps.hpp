#pragma once

#include <nlohmann/json.hpp>

#include "gridwend/world/cost.hpp"

namespace gridwend::cli {

using Json = nlohmann::ordered_json;

/// A cost in steps: a whole number if it is one, and null for `no_way`.
inline Json json_steps(Cost cost, Cost unit) {
  if (cost == no_way) return nullptr;
  return cost % unit == 0 ? Json(cost / unit) : Json(double(cost) / unit);
}

}  // namespace gridwend::cli
