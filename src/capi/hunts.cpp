#include "gridwend/field/hunts.hpp"

#include "capi/field.hpp"

using namespace gridwend;
using namespace gridwend::capi;

struct gw_hunts : Tenant<Hunts> {
  using Tenant::Tenant;
};

void gw_hunt_options_defaults(gw_hunt_options* options) {
  if (options != nullptr) *options = {HuntOptions{}.max_bytes, GW_UNSET};
}

gw_status gw_hunts_create(const gw_world* world, const gw_hunt_options* options, gw_hunts** hunts) {
  return guarded([&] {
    const gw_hunt_options wish = given(options, gw_hunt_options_defaults);
    create(hunts, world, HuntOptions{if_set(wish.max_steps), wish.max_bytes});
  });
}

void gw_hunts_free(gw_hunts* hunts) { release(hunts); }

gw_status gw_hunts_add(gw_hunts* hunts, gw_cell at, gw_id mover, gw_id* creature) {
  return guarded([&] {
    gw_id& added = GW_AT(creature);
    added = to_c(checked(GW_AT(hunts).object.add(from_c(at), mover_of(mover))));
  });
}

gw_status gw_hunts_move(gw_hunts* hunts, gw_id creature, gw_cell to) {
  return guarded(
      [&] { checked(GW_AT(hunts).object.move(id_of<CreatureId>(creature), from_c(to))); });
}

gw_status gw_hunts_remove(gw_hunts* hunts, gw_id creature) {
  return guarded([&] { checked(GW_AT(hunts).object.remove(id_of<CreatureId>(creature))); });
}

gw_status gw_hunts_hunt(gw_hunts* hunts, gw_id hunter, gw_id target) {
  return guarded([&] {
    checked(GW_AT(hunts).object.hunt(id_of<CreatureId>(hunter), id_of<CreatureId>(target)));
  });
}

gw_status gw_hunts_stop(gw_hunts* hunts, gw_id hunter) {
  return guarded([&] { checked(GW_AT(hunts).object.stop(id_of<CreatureId>(hunter))); });
}

gw_status gw_hunts_update(gw_hunts* hunts) {
  return guarded([&] { checked(GW_AT(hunts).object.update()); });
}

gw_status gw_hunts_next(const gw_hunts* hunts, const gw_id* hunters, size_t count, gw_cell* steps) {
  return guarded([&] {
    gw_cell* out = GW_LIST(steps, count).data();
    for (const gw_id hunter : GW_LIST(hunters, count))
      *out++ = to_c(checked(GW_AT(hunts).object.next(id_of<CreatureId>(hunter))));
  });
}

gw_status gw_hunts_cost(const gw_hunts* hunts, const gw_id* hunters, size_t count, gw_cost* costs) {
  return guarded([&] {
    gw_cost* out = GW_LIST(costs, count).data();
    for (const gw_id hunter : GW_LIST(hunters, count))
      *out++ = checked(GW_AT(hunts).object.cost(id_of<CreatureId>(hunter))).value_or(no_way);
  });
}

gw_status gw_hunts_counters(const gw_hunts* hunts, gw_hunt_counters* counters) {
  return guarded(
      [&] { GW_AT(counters) = std::bit_cast<gw_hunt_counters>(GW_AT(hunts).object.counters()); });
}
