#include "capi/pursuit.hpp"
#include "gridwend/capi/io.h"
#include "gridwend/io/chase_save.hpp"

using namespace gridwend;
using namespace gridwend::capi;

gw_status gw_pursuit_save(const gw_pursuit* pursuit, char* out, size_t capacity, size_t* count) {
  return guarded([&] {
    Buffer(out, capacity, count).fill(format_chase_save(GW_AT(pursuit).object.save()) + '\0');
  });
}

gw_status gw_pursuit_restore(gw_pursuit* pursuit, const char* save) {
  return guarded(
      [&] { checked(GW_AT(pursuit).object.restore(checked(parse_chase_save(&GW_AT(save))))); });
}

gw_status gw_pursuit_from_save(gw_world* world, const char* save, const gw_pursuit_options* options,
                               gw_pursuit** pursuit) {
  return guarded([&] {
    gw_pursuit*& made = GW_AT(pursuit);
    Pursuit chase = checked(Pursuit::from_save(
        world_at(world), checked(parse_chase_save(&GW_AT(save))), pursuit_options(options)));
    made = new gw_pursuit{world->shared, std::move(chase)};
  });
}
