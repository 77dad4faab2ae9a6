#include "capi/turns.hpp"

using namespace gridwend;
using namespace gridwend::capi;

struct gw_turn_search : Tenant<TurnSearch> {
  using Tenant::Tenant;

  /// Runs a query with these options, whose layers last until another query succeeds.
  template <class Query>
  auto run(const gw_turn_options* options, Query query) {
    auto answer = checked(query(object, turn_options(options)));
    layers = options != nullptr ? hold(options->layers) : nullptr;
    return answer;
  }

  std::shared_ptr<void> layers;
  std::optional<TurnTiles> tiles;
};

namespace {

gw_turn_step position_to_c(const TurnPosition& at) {
  return {at.move_cost,    at.extra_cost, at.combined_cost, to_c(at.cell), at.turn,
          at.arrival_turn, at.moves_left, at.fuel_left,     at.may_stop};
}

gw_turn_step step_to_c(const TurnStep& step) {
  gw_turn_step result = position_to_c(step);
  result.is_wait = step.is_wait;
  result.ends_turn = step.ends_turn;
  return result;
}

TurnStep step_from_c(const gw_turn_step& step) {
  return {{from_c(step.cell), step.turn, step.arrival_turn, step.moves_left, step.fuel_left,
           step.may_stop != 0, step.move_cost, step.extra_cost, step.combined_cost},
          step.is_wait != 0,
          step.ends_turn != 0};
}

}  // namespace

gw_status gw_turn_search_create(const gw_world* world, gw_turn_search** search) {
  return guarded([&] { create(search, world); });
}

void gw_turn_search_free(gw_turn_search* search) { release(search); }

gw_status gw_turn_search_path(gw_turn_search* search, const gw_unit* unit, const gw_cell* goals,
                              size_t goal_count, const gw_turn_options* options, gw_turn_step* out,
                              size_t capacity, size_t* count) {
  return guarded([&] {
    const TurnPath path = GW_AT(search).run(options, [&](TurnSearch& inner,
                                                         const TurnOptions& wish) {
      return inner.path(unit_of(GW_AT(unit)), twin<const Cell>(GW_LIST(goals, goal_count)), wish);
    });
    Buffer(out, capacity, count).fill(path.steps, step_to_c);
  });
}

gw_status gw_turn_search_arrivals(gw_turn_search* search, const gw_unit* units, size_t count,
                                  gw_cell target, const gw_turn_options* options,
                                  gw_turn_step* positions) {
  return guarded([&] {
    gw_turn_step* out = GW_LIST(positions, count).data();
    const auto arrivals =
        GW_AT(search).run(options, [&](TurnSearch& inner, const TurnOptions& wish) {
          return inner.arrivals(converted(GW_LIST(units, count), unit_of), from_c(target), wish);
        });
    for (const auto& arrival : arrivals)
      *out++ = position_to_c(arrival.value_or(TurnPosition{{0, 0, GW_NOWHERE}}));
  });
}

gw_status gw_turn_search_explore(gw_turn_search* search, const gw_unit* unit,
                                 const gw_turn_options* options) {
  return guarded([&] {
    GW_AT(search).tiles =
        GW_AT(search).run(options, [&](TurnSearch& inner, const TurnOptions& wish) {
          return inner.explore(unit_of(GW_AT(unit)), wish);
        });
  });
}

gw_status gw_turn_search_read_tiles(gw_turn_search* search, gw_turn_step* out, size_t capacity,
                                    size_t* count) {
  return guarded([&] {
    std::optional<TurnTiles>& tiles = GW_AT(search).tiles;
    if (!tiles) refuse({ErrorCode::invalid_argument, "gw_turn_search_explore has not been called"});
    checked(tiles->status());
    const std::span<gw_turn_step> room = GW_LIST(out, capacity);
    size_t& taken = GW_AT(count) = 0;
    for (auto tile = tiles->begin(); taken < room.size() && tile != tiles->end(); ++tile)
      room[taken++] = position_to_c(*tile);
    checked(tiles->status());
  });
}

gw_status gw_turn_search_range(gw_turn_search* search, const gw_unit* unit,
                               const gw_turn_options* options, gw_turn_step* out, size_t capacity,
                               size_t* count) {
  return guarded([&] {
    const auto tiles = GW_AT(search).run(options, [&](TurnSearch& inner, const TurnOptions& wish) {
      return inner.range(unit_of(GW_AT(unit)), wish);
    });
    Buffer(out, capacity, count).fill(tiles, position_to_c);
  });
}

gw_status gw_turn_search_attack_tiles(gw_turn_search* search, const gw_unit* unit,
                                      const gw_cell* listed, size_t listed_count,
                                      const gw_turn_options* options, gw_turn_step* out,
                                      size_t capacity, size_t* count) {
  return guarded([&] {
    const auto tiles = GW_AT(search).run(options, [&](TurnSearch& inner, const TurnOptions& wish) {
      return inner.attack_tiles(unit_of(GW_AT(unit)),
                                twin<const Cell>(GW_LIST(listed, listed_count)), wish);
    });
    Buffer(out, capacity, count).fill(tiles, position_to_c);
  });
}

gw_status gw_turn_search_threats(gw_turn_search* search, const gw_unit* enemies, size_t enemy_count,
                                 gw_bool (*can_hit)(void* user, gw_cell from, gw_cell target),
                                 void* user, const gw_turn_options* options, gw_threat* out,
                                 size_t capacity, size_t* count) {
  const auto hits = [&](Cell from, Cell target) {
    return can_hit == nullptr || can_hit(user, to_c(from), to_c(target)) != 0;
  };
  return guarded([&] {
    const auto threats =
        GW_AT(search).run(options, [&](TurnSearch& inner, const TurnOptions& wish) {
          return inner.threats(converted(GW_LIST(enemies, enemy_count), unit_of), hits, wish);
        });
    Buffer(out, capacity, count).fill(threats);
  });
}

gw_status gw_turn_search_walk(gw_turn_search* search, const gw_unit* unit, const gw_turn_step* plan,
                              size_t plan_count, const gw_turn_options* options,
                              gw_walk_outcome* outcome, gw_turn_step* out, size_t capacity,
                              size_t* count) {
  return guarded([&] {
    gw_walk_outcome& end = GW_AT(outcome);
    const TurnPath path =
        GW_AT(search).run(options, [&](TurnSearch& inner, const TurnOptions& wish) {
          return inner.walk(unit_of(GW_AT(unit)),
                            {TurnStatus::found, converted(GW_LIST(plan, plan_count), step_from_c)},
                            wish);
        });
    Buffer(out, capacity, count).fill(path.steps, step_to_c);
    end = {int(path.status), to_c(path.obstacle)};
  });
}

gw_status gw_turn_search_path_to(const gw_turn_search* search, gw_cell cell, gw_turn_step* out,
                                 size_t capacity, size_t* count) {
  return guarded([&] {
    Buffer(out, capacity, count).fill(GW_AT(search).object.path_to(from_c(cell)).steps, step_to_c);
  });
}

gw_status gw_turn_search_outline(gw_turn_search* search, gw_bool stops_only, gw_border* out,
                                 size_t capacity, size_t* count) {
  return guarded(
      [&] { Buffer(out, capacity, count).fill(GW_AT(search).object.outline(stops_only != 0)); });
}
