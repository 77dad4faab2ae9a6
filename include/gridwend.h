/* The C99 interface to the whole library. Link gridwend::c.
 *
 * Each call does what the C++ call of the same name does. gridwend/capi/base.h has the conventions.
 */
#pragma once

#include "gridwend/capi/crowd.h"
#include "gridwend/capi/field.h"
#include "gridwend/capi/grid.h"
#include "gridwend/capi/io.h"
#include "gridwend/capi/path.h"
#include "gridwend/capi/pursuit.h"
#include "gridwend/capi/sight.h"
#include "gridwend/capi/spatial.h"
#include "gridwend/capi/turns.h"
#include "gridwend/capi/world.h"
