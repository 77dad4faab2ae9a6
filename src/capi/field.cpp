#include "capi/field.hpp"

using namespace gridwend;
using namespace gridwend::capi;

static_assert(GW_NO_WAY == no_way && GW_UNLIMITED == unlimited && GW_NO_BUDGET == no_budget);

namespace {

struct Desires : Scratch<std::vector<Desire>> {
  Desires(const gw_desire* desires, size_t count) {
    clear();
    for (const gw_desire& desire : GW_LIST(desires, count))
      push_back({&GW_AT(desire.field).object, desire.weight});
  }
};

}  // namespace

void gw_field_options_defaults(gw_field_options* options) {
  const FieldOptions usual;
  if (options != nullptr) *options = {usual.budget, int(usual.flow), usual.max_cost};
}

void gw_flee_options_defaults(gw_flee_options* options) {
  const FleeOptions usual;
  if (options != nullptr) *options = {usual.numerator, usual.denominator, usual.avoid_threats};
}

gw_status gw_field_create(const gw_world* world, gw_id mover, gw_field** field) {
  return guarded([&] { create(field, world, mover_of(mover)); });
}

void gw_field_free(gw_field* field) { release(field); }

gw_status gw_field_compute(gw_field* field, const gw_goal* goals, size_t count,
                           const gw_field_options* options) {
  return guarded([&] {
    const gw_field_options wish = given(options, gw_field_options_defaults);
    Scratch<Overlay> overlay;
    checked(GW_AT(field).object.compute(twin<const Goal>(GW_LIST(goals, count)),
                                        {GW_CHOICE(wish.flow, Flow::outward), wish.max_cost,
                                         overlay_of(wish.overlay, overlay), wish.budget}));
  });
}

gw_status gw_field_add_goal(gw_field* field, gw_cell cell, gw_cost start) {
  return guarded([&] { checked(GW_AT(field).object.add_goal(from_c(cell), start)); });
}

gw_status gw_field_remove_goal(gw_field* field, gw_cell cell) {
  return guarded([&] { checked(GW_AT(field).object.remove_goal(from_c(cell))); });
}

gw_status gw_field_update(gw_field* field, int64_t budget) {
  return guarded([&] { checked(GW_AT(field).object.update(budget)); });
}

gw_status gw_field_flee_from(gw_field* field, const gw_field* threats,
                             const gw_flee_options* options) {
  return guarded([&] {
    const gw_flee_options wish = given(options, gw_flee_options_defaults);
    Scratch<Overlay> overlay;
    checked(GW_AT(field).object.flee_from(
        GW_AT(threats).object, {wish.numerator, wish.denominator, wish.avoid_threats != 0,
                                overlay_of(wish.overlay, overlay)}));
  });
}

gw_status gw_field_blend(gw_field* field, const gw_desire* desires, size_t count) {
  return guarded([&] { checked(GW_AT(field).object.blend(Desires(desires, count))); });
}

gw_status gw_field_get_info(const gw_field* field, gw_field_info* info) {
  return guarded([&] {
    const Field& map = GW_AT(field).object;
    GW_AT(info) = {map.work_done(), map.memory_bytes(), map.step_cost(), map.is_current()};
  });
}

gw_status gw_field_is_final(const gw_field* field, gw_cell cell, gw_bool* is_final) {
  return guarded([&] { GW_AT(is_final) = GW_AT(field).object.is_final(from_c(cell)); });
}

gw_status gw_field_cost(const gw_field* field, const gw_cell* cells, size_t count, gw_cost* costs) {
  return guarded([&] {
    const Field& map = GW_AT(field).object;
    gw_cost* out = GW_LIST(costs, count).data();
    for (const gw_cell cell : GW_LIST(cells, count))
      *out++ = map.cost(from_c(cell)).value_or(no_way);
  });
}

gw_status gw_field_next(const gw_field* field, const gw_cell* cells, size_t count, gw_cell* steps) {
  return guarded([&] {
    const Field& map = GW_AT(field).object;
    gw_cell* out = GW_LIST(steps, count).data();
    for (const gw_cell cell : GW_LIST(cells, count)) *out++ = to_c(map.next(from_c(cell)));
  });
}

gw_status gw_field_next_free(const gw_field* field, gw_cell from, gw_cell_test is_free, void* user,
                             gw_cell* step) {
  return guarded([&] {
    GW_AT(step) = to_c(GW_AT(field).object.next(from_c(from), cell_test(GW_AT(is_free), user)));
  });
}

gw_status gw_most_desired_step(const gw_desire* desires, size_t count, gw_cell from,
                               gw_cell* step) {
  return guarded([&] {
    GW_AT(step) = to_c(checked(most_desired_step(Desires(desires, count), from_c(from))));
  });
}

gw_status gw_field_nearest_goal(const gw_field* field, gw_cell from, gw_cell* goal) {
  return guarded([&] { GW_AT(goal) = to_c(GW_AT(field).object.nearest_goal(from_c(from))); });
}

gw_status gw_field_farthest(const gw_field* field, gw_cell* cell) {
  return guarded([&] { GW_AT(cell) = to_c(GW_AT(field).object.farthest()); });
}

gw_status gw_field_best_steps(const gw_field* field, gw_cell from, gw_cell* out, size_t capacity,
                              size_t* count) {
  return guarded([&] {
    CellScratch cells;
    GW_AT(field).object.best_steps(from_c(from), cells);
    Buffer(out, capacity, count).fill(cells);
  });
}

gw_status gw_field_route(const gw_field* field, gw_cell from, gw_cell* out, size_t capacity,
                         size_t* count) {
  return guarded([&] {
    CellScratch cells;
    GW_AT(field).object.route(from_c(from), cells);
    Buffer(out, capacity, count).fill(cells);
  });
}

gw_status gw_field_cells_between(const gw_field* field, gw_cost least, gw_cost most, gw_cell* out,
                                 size_t capacity, size_t* count) {
  return guarded([&] {
    CellScratch cells;
    GW_AT(field).object.cells_between(least, most, cells);
    Buffer(out, capacity, count).fill(cells);
  });
}

gw_status gw_field_copy_costs(const gw_field* field, gw_cost* costs, size_t size, int32_t floor) {
  return guarded([&] { checked(GW_AT(field).object.copy_costs(GW_LIST(costs, size), floor)); });
}

gw_status gw_field_copy_arrows(const gw_field* field, gw_arrow* arrows, size_t size,
                               int32_t floor) {
  return guarded(
      [&] { checked(GW_AT(field).object.copy_arrows(twin<Arrow>(GW_LIST(arrows, size)), floor)); });
}

gw_status gw_field_to_text(const gw_field* field, int32_t floor, char* out, size_t capacity,
                           size_t* count) {
  return guarded([&] {
    Buffer(out, capacity, count).fill(checked(GW_AT(field).object.to_text(floor)) + '\0');
  });
}
