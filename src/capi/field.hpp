#pragma once

#include "capi/world.hpp"
#include "gridwend/capi/field.h"
#include "gridwend/field/field.hpp"

struct gw_field : gridwend::capi::Tenant<gridwend::Field> {
  using Tenant::Tenant;
};
