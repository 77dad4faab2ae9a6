#pragma once

#include "capi/world.hpp"
#include "gridwend/capi/turns.h"
#include "gridwend/turns/turn_search.hpp"

struct gw_turn_layers : gridwend::capi::Tenant<gridwend::TurnLayers> {
  using Tenant::Tenant;
};

namespace gridwend::capi {

Unit unit_of(const gw_unit& unit);
TurnOptions turn_options(const gw_turn_options* options);

}  // namespace gridwend::capi
