#pragma once

#include "capi/world.hpp"
#include "gridwend/capi/pursuit.h"
#include "gridwend/pursuit/pursuit.hpp"

struct gw_pursuit {
  std::shared_ptr<gridwend::World> world;
  gridwend::Pursuit object;
};

namespace gridwend::capi {

inline PursuitOptions pursuit_options(const gw_pursuit_options* options) {
  return std::bit_cast<PursuitOptions>(given(options, gw_pursuit_options_defaults));
}

}  // namespace gridwend::capi
