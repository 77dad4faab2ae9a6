#include "capi/io/generated.hpp"

using namespace gridwend;
using namespace gridwend::capi;

gw_status gw_map_world(const gw_map* map, gw_world** result) {
  return guarded([&](Call& call) {
    if (call.lacks(map, "map") || call.lacks(result, "result")) return;
    auto& world = const_cast<World&>(map->object.world);
    hand_over(world, std::shared_ptr<World>(map->self, &world), *result);
  });
}
