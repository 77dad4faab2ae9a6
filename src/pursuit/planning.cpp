// What a hunter on a floor does next.

#include "pursuit/chase.hpp"

namespace gridwend::detail::chasing {

void Chase::plan(Pursuer hunter) {
  auto& [order, mind] = hunter;
  mind.seen = epoch_;
  Router* router = router_of(mind.mover);
  const Spot spot = atlas().find(order.cell);
  if (router == nullptr || spot == no_spot) return strand(hunter);
  if (router->graph().entry(spot) == 0) {
    const ShortList<Move, 8> escapes = router->graph().moves_of_blocked(spot, outgoing);
    if (escapes.empty()) return strand(hunter);
    forget_way(hunter);
    mind.home_moves = 0;
    return walk(hunter, *router, atlas().cell(escapes[0].other));
  }
  if (order.aim == Aim::resting || (order.aim == Aim::hunting && !state_.party))
    return stand(hunter, *router);
  if (order.aim == Aim::hunting) {
    if (follow_party(hunter, *router)) return;
    give_up(hunter);
  }
  head_home(hunter, *router);
}

bool Chase::follow_party(Pursuer hunter, Router& router) {
  const Cell cell = hunter.order.cell;
  const Cell party = *state_.party;
  if (const int leg = trail_leg(hunter); router.can_take(leg, cell)) {
    make_for(hunter, router, leg);
    return true;
  }
  if (atlas().find(party) == no_spot) return false;
  router.aim_at(
      party, [this](LiftId lift) { return cabin(lift).is_given_up; }, epoch_);
  const auto [cost, leg] = router.best_heading(cell);
  if (leg != no_leg) {
    make_for(hunter, router, leg);
    return true;
  }
  forget_way(hunter);
  if (cost == no_way) return approach_crawl(hunter, router);
  const Cell next = router.to_party(party).next(cell).value_or(party);
  next == party ? stand(hunter, router) : walk(hunter, router, next);
  return true;
}

// Each departure is followed once, or a hunter that has to go back round would take it for ever.
int Chase::trail_leg(Pursuer hunter) const {
  const int floor = hunter.order.cell.floor;
  const auto [way, number] = state_.trail[floor];
  if (floor == state_.party->floor || number <= hunter.mind.trail_taken) return no_leg;
  const int leg = network_.find_leg(way, [&](Cell entry) { return entry.floor == floor; });
  const LiftId lift = leg != no_leg ? network_.legs()[leg].lift : LiftId{};
  return lift && state_.cabins[lift.slot].is_given_up ? no_leg : leg;
}

// A body too big for crawls goes the way of one that fits them, for as long as it can.
bool Chase::approach_crawl(Pursuer hunter, Router& router) {
  const Cell cell = hunter.order.cell;
  if (cell.floor != state_.party->floor || router.rules().crawl_pace != 0 ||
      atlas().floor(cell.floor)->crawls.empty()) {
    return false;
  }
  MoverId guide;
  world_state_.layers.for_each([&](MoverId id, const auto& layer) {
    if (!guide && layer->rules().crawl_pace != 0) guide = id;
  });
  if (!guide) return false;
  const Field& field = router_of(guide)->to_party(*state_.party);
  if (!field.cost(cell)) return false;

  const std::optional<Cell> next = field.next(cell, [&](Cell to) {
    return router.graph().move_cost(atlas().find(cell), atlas().find(to)).has_value();
  });
  if (next) {
    walk(hunter, router, *next);
  } else if (hunter.order.activity != Activity::balked) {
    hunter.mind.until = state_.now + state_.options.crawl_patience;
    stand(hunter, router, Activity::balked);
  }
  return true;
}

void Chase::head_home(Pursuer hunter, Router& router) {
  auto& [order, mind] = hunter;
  if (order.cell != mind.home && go_on_home(hunter, router)) return;
  forget_way(hunter);
  mind.home_moves = 0;
  stand(hunter, router);
  if (order.cell == mind.home) {
    order.aim = Aim::resting;
    return report(hunter, ChaseEventKind::home);
  }
  if (!can_stand(mind.mover, mind.home) ||
      !router.graph().may_reach(atlas().find(order.cell), atlas().find(mind.home))) {
    return strand(hunter);
  }
  if (searches_left_ == 0) {
    mind.seen = 0;
    return;
  }
  --searches_left_;
  const std::optional<HomeRoute> route = router.search(order.cell, mind.home);
  if (!route) return strand(hunter);
  order.aim = Aim::going_home;
  mind.home_moves = route->moves;
  route->leg != no_leg ? make_for(hunter, router, route->leg) : void(go_on_home(hunter, router));
}

// By the route of its last search, if that still holds.
bool Chase::go_on_home(Pursuer hunter, Router& router) {
  const Mind& mind = hunter.mind;
  const Cell cell = hunter.order.cell;
  const int leg =
      network_.find_leg(hunter.order.way, [&](Cell entry) { return entry == mind.mouth; });
  if (router.can_take(leg, cell)) {
    make_for(hunter, router, leg);
    return true;
  }
  if (mind.home_moves == 0) return false;
  Spot next = no_spot;
  router.graph().for_each_move(atlas().find(cell), outgoing, [&](const Move& move) {
    if (move.direction == int(mind.home_moves & 7)) next = move.other;
  });
  if (next != no_spot) walk(hunter, router, atlas().cell(next));
  return next != no_spot;
}

void Chase::make_for(Pursuer hunter, Router& router, int leg) {
  auto& [order, mind] = hunter;
  const auto& [way, entry, exit, lift] = network_.legs()[leg];
  const Cell far_mouth = network_.mouths()[exit].cell;
  const bool was_waiting = order.activity == Activity::waiting && order.way == way;
  order.way = way;
  mind.mouth = network_.mouths()[entry].cell;
  mind.far_floor = far_mouth.floor;
  mind.car = lift ? int(lift.slot) : no_car;
  if (lift) mind.share = router.rules().body->width + lift_of(cabin(lift)).rider_gap;
  if (order.cell != mind.mouth)
    return walk(hunter, router, *router.to_mouth(entry).next(order.cell));

  stand(hunter, router, Activity::waiting);
  order.next = far_mouth;
  mind.wanted_height = elevation(order.cell.floor);
  if (lift && !was_waiting) begin_waiting(hunter);
  if (!lift && order.height == mind.wanted_height) enter(hunter, router);
}

void Chase::forget_way(Pursuer hunter) {
  hunter.order.way = {};
  hunter.mind.car = no_car;
}

void Chase::give_up(Pursuer hunter) {
  set_aim(hunter, Aim::going_home);
  report(hunter, ChaseEventKind::gave_up);
}

void Chase::strand(Pursuer hunter) {
  HunterOrder& order = hunter.order;
  if (order.aim == Aim::hunting) give_up(hunter);
  if (!order.is_in_way()) {
    forget_way(hunter);
    halt(hunter, Activity::standing);
  }
  if (std::exchange(order.aim, Aim::stranded) != Aim::stranded)
    report(hunter, ChaseEventKind::stranded);
}

}  // namespace gridwend::detail::chasing
