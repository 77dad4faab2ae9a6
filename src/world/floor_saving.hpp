#pragma once

#include "base/archive.hpp"
#include "world/floor.hpp"

namespace gridwend::detail {

/// Transfers all that is on a floor's cells. A floor that is loaded must be all wall, and if it is
/// endless have its slots, all vacant.
void serialize_cells(Archive& archive, Floor& floor, Vector<std::uint16_t>& scratch);

}  // namespace gridwend::detail
