#pragma once

#include "grid/serializing.hpp"
#include "gridwend/world/overlay.hpp"
#include "gridwend/world/world.hpp"

// These describe the public structs of a world to an `Archive`. They check only enumerations.

namespace gridwend::detail {

void serialize(Archive& archive, Body& body);
void serialize(Archive& archive, Measures& measures);
void serialize(Archive& archive, WorldLimits& limits);
void serialize(Archive& archive, TerrainCost& cost);
void serialize(Archive& archive, Mover& mover);
void serialize(Archive& archive, Way& way);
void serialize(Archive& archive, Lift& lift);
void serialize(Archive& archive, Surcharge& surcharge);
void serialize(Archive& archive, Climbing& climbing);
void serialize(Archive& archive, LayerWeight& named);
void serialize(Archive& archive, Overlay& overlay);

}  // namespace gridwend::detail
